"""Grade every submission of a course, keeping each result as soon as it is known."""

from collections.abc import Generator
from concurrent.futures import ThreadPoolExecutor, as_completed
from dataclasses import replace
from pathlib import Path

from ..._warn import warn
from ...locale import _
from ..folder import Course, files_in, subfolders
from ..sources import Assignment
from .execution import Runner
from .receipts import read_receipt
from .records import Records
from .results import Outcome, Result
from .submission import grade_submission


def submissions(course: Course, assignments: dict[str, Assignment]) -> list[Path]:
    """Each folder submitted/<student>/<assignment>/, with a warning for whatever lies astray."""
    submitted = course.root / "submitted"
    folders = [folder for student in subfolders(submitted) for folder in subfolders(student)]
    astray = [folder for folder in folders if folder.name not in assignments]
    astray += [path for path in files_in(submitted) if len(path.relative_to(submitted).parts) < 3]
    for path in astray:
        warn(
            f"Not graded: {path}. Work belongs in submitted/<student>/<assignment>/, where the "
            f"assignment is one of {', '.join(assignments)}."
        )
    if found := [folder for folder in folders if folder.name in assignments]:
        return found
    raise ValueError(
        f"There is nothing to grade in {submitted}. Give an export from Canvas or Moodle with "
        "--from, or put notebooks in submitted/<student>/<assignment>/."
    )


def grade(
    course: Course,
    assignments: dict[str, Assignment],
    folders: list[Path],
    *,
    timeout: int,
    jobs: int,
) -> Generator[tuple[Result, bool], None, None]:
    """Yield each result as it comes, and whether it was kept from an earlier run."""
    runner, records = Runner(timeout, course.environment), Records(course, assignments)

    def one(folder: Path) -> tuple[Result, bool]:
        assignment = assignments[folder.name]
        try:
            key = records.key(folder)
            kept = records.read(folder, key)
            if kept and not 0 < kept.timed_out_after < timeout:  # More time might change it.
                return with_receipt(kept, folder), True
            result = grade_submission(folder, assignment, list(assignments.values()), runner)
            records.write(folder, key, result)
        except Exception as error:  # No fault in one submission may stop the others.
            unknown = {item.name: Outcome(None) for item in assignment.items}
            cause = f"{type(error).__name__}: {error}"
            note = _("The grader failed ({error!s}). Grade again to retry.", error=cause)
            result = Result(folder.parent.name, folder.name, unknown, "not graded", [note])
            result.language = course.language
        return with_receipt(result, folder), False

    pool = ThreadPoolExecutor(jobs)
    try:
        for finished in as_completed([pool.submit(one, folder) for folder in folders]):
            yield finished.result()
    finally:
        pool.shutdown(wait=False, cancel_futures=True)
        runner.stop()
        pool.shutdown()


def with_receipt(result: Result, folder: Path) -> Result:
    receipt = read_receipt(folder)
    notes = list(dict.fromkeys([*receipt.notes, *result.notes]))
    return replace(result, notes=notes, late=receipt.late)
