"""`metricbook course`: hand out the assignments, and grade a class."""

import secrets
from pathlib import Path

import click
from click.core import ParameterSource

from .._extras import require
from ..locale import speaking
from .grading import export, folder_argument, grade, gradescope
from .options import language as language_option


@click.group(commands=[grade, export, gradescope])
def course() -> None:
    """Hand out the assignments, and grade a class.

    \b
    Examples:
      metricbook course init my-course
      metricbook course release my-course
      metricbook course grade my-course --from submissions.zip
      metricbook course export my-course --into Grades.csv --out filled.csv
    """


@course.command()
@folder_argument
@language_option
def init(folder: Path, language: str) -> None:
    """Make a course folder, with the assignments' sources to edit. Never overwrites.

    The sources are English. The course's notebooks are released in its language.
    """
    from ..course.folder import create

    chosen = click.get_current_context().get_parameter_source("language")
    added = create(folder, None if chosen == ParameterSource.DEFAULT else language)
    source = folder / "source"
    click.echo(f"Added to {source}: {', '.join(added)}" if added else f"{source} is complete.")
    click.echo(f"Edit or remove any of them, then run: metricbook course release {folder}")


@course.command()
@folder_argument
def release(folder: Path) -> None:
    """Write the students' versions to DIR/release, without solutions or hidden tests.

    It first grades each assignment's own solution, and writes nothing if one loses a point.
    """
    require("course")
    from ..course.release import release as write_release

    for path in write_release(folder):
        click.echo(path)


@course.command()
@click.option("--for", "system", type=click.Choice(["moodle", "canvas"]), required=True)
@click.option(
    "--variants",
    type=click.IntRange(1, 30),
    default=5,
    show_default=True,
    metavar="N",
    help="How many versions of each question, up to 30.",
)
@click.option(
    "--out",
    type=click.Path(dir_okay=False, path_type=Path),
    required=True,
    help="The file to write: .xml for Moodle, .zip for Canvas.",
)
@click.option("--chapter", type=int, multiple=True, metavar="N", help="Only this one. Repeatable.")
@click.option("--book", metavar="URL", help="The published book, for links in the feedback.")
@click.option(
    "--seed", type=click.IntRange(min=0), metavar="N", help="Draw an earlier bank's numbers again."
)
@language_option
def quiz(
    system: str,
    variants: int,
    out: Path,
    chapter: tuple[int, ...],
    book: str | None,
    seed: int | None,
    language: str,
) -> None:
    """Write a bank of multiple-choice questions, to import into Moodle or Canvas.

    Each wrong option is a misconception, and has its own feedback.

    \b
    Examples:
      metricbook course quiz --for moodle --variants 10 --out bank.xml
      metricbook course quiz --for canvas --chapter 1 --chapter 2 --out week-1.zip
      metricbook course quiz --for moodle --language zh --out bank-zh.xml
    """
    from ..course.folder import save
    from ..course.quiz.bank import canvas_zip, draw_bank, moodle_xml

    suffix = ".xml" if system == "moodle" else ".zip"
    if out.suffix.lower() != suffix:
        raise ValueError(
            f"{system.title()} imports a {suffix} file. Give --out a name that ends so."
        )
    if book and not book.startswith(("https://", "http://")):
        raise ValueError("--book must start with https:// or http://.")
    # A fixed default would let a student draw the same bank, with its answers.
    seed = secrets.randbelow(10**9) if seed is None else seed
    book = f"{book.rstrip('/')}/" if book else ""
    with speaking(language):
        bank = draw_bank(variants, seed, chapter)
        save(out, moodle_xml(bank, book) if system == "moodle" else canvas_zip(bank, book, seed))
    click.echo(f"{out}: {len(bank)} questions in {variants} variants each, with --seed {seed}")
