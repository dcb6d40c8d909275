"""Grade one student's folder for one assignment."""

import tempfile
from pathlib import Path

from nbgrader.utils import is_task

from ..._site import language_code
from ..._wording import listing
from ...locale import _
from ..sources import Assignment
from .choosing import Notebook, assignment_of, notebooks_in, notes_on_choice, notes_on_damage
from .execution import Runner
from .joining import code_cell, join_with_source
from .notebooks import Cell, site_of
from .notes import NO_ANSWER_CELL
from .originality import note_origin
from .receipts import read_receipt
from .recognition import Released, releases_of
from .results import Outcome, Result
from .scoring import score_tests, shortened
from .statements import is_prose
from .uploads import folder_entries, read_upload
from .workspace import prepare
from .written import answer_cells, stray_documents, stray_text, written_answer


def grade_submission(
    folder: Path, assignment: Assignment, others: list[Assignment], runner: Runner
) -> Result:
    blank = {item.name: Outcome() for item in assignment.items}
    result = Result(folder.parent.name, assignment.name, blank, language=assignment.language)
    releases = releases_of(assignment)
    files = _own_files(folder, [assignment, *others], result.notes)
    notebooks = notebooks_in(files, assignment, releases)
    result.notes += notes_on_damage(files)
    if not notebooks:
        names = [entry.name for entry in folder_entries(folder)]
        result.problem = "unreadable" if names else "missing"
        cause = _(
            "No notebook of this assignment could be read from {files}.",
            files=listing(names, 5, str),
        )
        result.notes.append(cause if names else _("The folder is empty."))
        return result
    result.notes += notes_on_choice(notebooks)
    written = [item for item in assignment.items if item.written]
    result.language = notebooks[0].language
    _grade_notebook(notebooks[0], files, assignment, releases[result.language], runner, result)
    if any(result.outcomes[item.name].state == "unanswered" for item in written):
        result.notes += stray_documents(files, assignment)
    return result


def _own_files(folder: Path, assignments: list[Assignment], notes: list[str]) -> dict[str, bytes]:
    """The files from the oldest to the newest, without the notebooks of other assignments."""
    upload, order = read_upload(folder_entries(folder)), read_receipt(folder).files
    notes += upload.notes
    files = {}
    for name in sorted(upload.files, key=lambda name: [*order, name].index(name)):
        found = assignment_of(upload.files[name], assignments)
        if found in (None, assignments[0].name):
            files[name] = upload.files[name]
        else:
            notes.append(
                _("{file!s} is the assignment {assignment!s}.", file=name, assignment=found)
            )
    return files


def _grade_notebook(
    chosen: Notebook,
    files: dict[str, bytes],
    assignment: Assignment,
    released: Released,
    runner: Runner,
    result: Result,
) -> None:
    prose = _take_written(chosen.cells, assignment, released, result)
    code = [cell for cell in chosen.cells if cell not in prose]
    notebook = join_with_source(assignment, released, code, result.notes)
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        home, first = prepare(Path(scratch), files, chosen.name, assignment, result.notes)
        # In place of the notebook's own language cell, which the student may have deleted.
        speak = [] if result.language == "en" else [language_code(result.language)]
        notebook.cells[:0] = map(code_cell, speak + first)
        runner.run(notebook, home)
    score_tests(notebook, result)
    note_origin(result, assignment, chosen.cells, notebook)
    result.site = site_of(files[chosen.name])
    if any(cell.metadata.get("timed_out") for cell in notebook.cells):
        result.timed_out_after = runner.timeout


def _take_written(
    cells: list[Cell], assignment: Assignment, released: Released, result: Result
) -> list[Cell]:
    """Put the written answers in the result, and return the cells of prose that they came from."""
    names = [item.name for item in assignment.items if item.written]
    claimed = []
    for name in names:
        answer = "" if is_task(released[name]) else written_answer(name, cells, released)
        if not answer and (is_task(released[name]) or all(cell.name != name for cell in cells)):
            answer = NO_ANSWER_CELL
        if answer:
            result.outcomes[name] = Outcome(None, "written", answer=shortened(answer))
        claimed += answer_cells(name, cells, released)
    if any(result.outcomes[name].state == "unanswered" for name in names):
        result.notes += stray_text(cells, claimed)
    return [cell for cell in claimed if cell.name not in released and is_prose(cell.source)]
