"""The commands of `metricbook course` that grade a class and pass its marks on."""

import time
from collections.abc import Callable
from contextlib import closing
from copy import deepcopy
from pathlib import Path
from typing import TYPE_CHECKING

import click

from .._extras import require
from .._warn import warn

if TYPE_CHECKING:
    from ..course.folder import Course
    from ..course.sources import Assignment

folder_argument = click.argument(
    "folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path)
)
_timeout = click.option(
    "--timeout",
    type=click.IntRange(min=1),
    default=30,
    show_default=True,
    metavar="SECONDS",
    help="How long one cell may run.",
)


def _out(help: str) -> Callable[[Callable[..., None]], Callable[..., None]]:
    file = click.Path(dir_okay=False, path_type=Path)
    return click.option("--out", type=file, required=True, help=help)


@click.command()
@folder_argument
@click.option(
    "--from",
    "export",
    type=click.Path(exists=True, path_type=Path),
    help="First take in this folder or zip, exported from Canvas or Moodle.",
)
@click.option(
    "--assignment",
    metavar="NAME",
    help="What the export is for, where a file does not show it. By default, what most are for.",
)
@_timeout
@click.option(
    "--jobs",
    type=click.IntRange(min=1),
    metavar="N",
    help="Notebooks to run at once. By default one for each core.",
)
def grade(
    folder: Path, export: Path | None, assignment: str | None, timeout: int, jobs: int | None
) -> None:
    """Grade DIR/submitted/<student>/<assignment>/.

    Writes grades.csv, summary.html and feedback/ in DIR, and lists the written answers in
    marks.csv for you to mark. Run it again after an interruption, or to take in your marks: only
    what has changed is run again.

    This runs the students' code with your rights.

    \b
    Examples:
      metricbook course grade my-course
      metricbook course grade my-course --from submissions.zip
    """
    if assignment and not export:
        raise click.UsageError("--assignment says what an export is for, so it needs --from.")
    started = time.monotonic()
    opened, assignments = _open(folder, assignment)
    from joblib import cpu_count

    from ..course.grading import batch, intake, marks, originality, pages, sheets, terminal

    so_far = marks.Marks(folder / "marks.csv", assignments)  # Refuses a typo before the long wait.
    if export:
        taken = intake.take_in(opened, assignments, export, assignment)
        click.echo(f"Submissions taken from {export}: {taken}", err=True)
    folders, results = batch.submissions(opened, assignments), []
    jobs = jobs or cpu_count()  # Unlike os.cpu_count, it knows a container's quota.
    with closing(batch.grade(opened, assignments, folders, timeout=timeout, jobs=jobs)) as run:
        for result, kept in run:
            results.append(deepcopy(result))
            so_far.apply(result)
            line = terminal.progress(result, assignments[result.assignment], kept)
            click.echo(f"[{len(results)}/{len(folders)}] {line}", err=True)
    results.sort(key=lambda result: (result.student, result.assignment))
    originality.note_shared_ids(results)
    sheet = marks.Marks(folder / "marks.csv", assignments)  # with any marks typed during the wait
    for result in results:
        sheet.apply(result)
    sheet.warn_of_unused()
    sheet.save()
    sheets.write_grades(folder / "grades.csv", assignments, results)
    pages.write_pages(opened, assignments, results)
    terminal.conclude(folder, results, time.monotonic() - started)


@click.command()
@folder_argument
@click.option(
    "--into",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    required=True,
    metavar="GRADEBOOK.csv",
    help="The gradebook that Canvas exported, or Moodle's offline grading worksheet.",
)
@_out("The filled copy, to import.")
@click.option(
    "--assignment", metavar="NAME", help="Only this one. By default, those it recognises."
)
@click.option("--column", metavar="HEADING", help="The column to fill, if it is not recognised.")
@click.option("--scale", is_flag=True, help="Write totals in proportion to the column's maximum.")
def export(
    folder: Path, into: Path, out: Path, assignment: str | None, column: str | None, scale: bool
) -> None:
    """Write each student's total into a copy of a gradebook from Canvas or Moodle.

    No other cell changes. Students who match no row or await a mark are listed, and get no 0.

    \b
    Examples:
      metricbook course export my-course --into Grades.csv --out filled.csv
    """
    course, assignments = _open(folder, assignment)
    from ..course.folder import save
    from ..course.grading import export, gradebooks, terminal

    marks, grades = folder / "marks.csv", folder / "grades.csv"
    if out.exists() and any(path.exists() and out.samefile(path) for path in (into, marks, grades)):
        raise ValueError(f"That would overwrite {out}. Give --out a new name.")
    book = gradebooks.read_gradebook(into)
    report = export.fill(book, course, assignments, assignment, column, scale=scale)
    save(out, book.as_bytes())
    for line in report:
        click.echo(terminal.printable(line))
    click.echo(f"Import this into {'Moodle' if book.is_moodle else 'Canvas'}: {out}")
    if marks.exists() and grades.exists() and marks.stat().st_mtime > grades.stat().st_mtime:
        warn("These totals have marks that the feedback may lack. Grade again before you send it.")


@click.command()
@folder_argument
@click.option("--assignment", metavar="NAME", required=True, help="The one that it grades.")
@_out("The zip to upload.")
@_timeout
def gradescope(folder: Path, assignment: str, out: Path, timeout: int) -> None:
    """Write an autograder for Gradescope, which gives the same marks as `grade`.

    The zip holds your solutions and the course's secret. Give it to no student.

    \b
    Examples:
      metricbook course gradescope my-course --assignment 2-roc --out autograder.zip
    """
    course, assignments = _open(folder, assignment)
    from ..course.folder import save
    from ..course.grading.gradescope import autograder_zip

    if out.suffix.lower() != ".zip":
        raise ValueError("Gradescope takes a .zip file. Give --out a name that ends so.")
    save(out, autograder_zip(course, assignments[assignment], timeout))
    points = assignments[assignment].points(written=False)
    click.echo(f"Upload {out} as the autograder, and set its points to {points:g}.")


def _open(folder: Path, assignment: str | None) -> "tuple[Course, dict[str, Assignment]]":
    require("course")
    from ..course.folder import open_course

    course = open_course(folder)
    from ..course.sources import read_assignments

    assignments = read_assignments(course)
    if assignment is not None and assignment not in assignments:
        raise ValueError(f"--assignment must be one of {', '.join(assignments)}.")
    return course, assignments
