"""What students are given: each notebook with its visible checks, and the files beside it."""

import re
from pathlib import Path

from .._site import install_cell, language_cell
from .._warn import warn
from ..locale import language, speaking
from .advice import doubts
from .checking.lookup import with_solutions
from .checking.versions import edition_of
from .folder import LOCAL_BOOK, Course, bundled_assignments, files_in, open_course, save
from .grading.rehearsal import rehearse
from .recording import record, record_once, with_headings
from .sources import CHECKS_CELL, Assignment, Node, notebook_format, read_assignments, read_source
from .stripping import student_version

Handout = dict[str, bytes]  # an assignment's files by their paths, the notebook first


def handouts(course: Path | None = None) -> dict[str, Handout]:
    """What students get of each assignment: a course's, or by default the book's own.

    It is in the language that is spoken, since each edition of the site hands out its own.
    """
    if course is None:
        return {path.stem: _bundled(path) for path in bundled_assignments()}
    opened = open_course(course)
    assignments = read_assignments(opened)
    written = {name: _handout(assignment, opened) for name, assignment in assignments.items()}
    with speaking("en"):
        rehearse(opened, assignments)
        for doubt in doubts(opened.root):
            warn(doubt)
    return written


def student_versions(destination: Path) -> None:
    """Write the bundled assignments that ``destination`` lacks, as a student gets them."""
    for source in bundled_assignments():
        if not (destination / source.name).exists():
            save(destination / source.name, _bundled(source)[source.name])


def release(root: Path) -> list[Path]:
    """Write release/<assignment>/ for every assignment, or for none, and return the notebooks."""
    with speaking(open_course(root).language):
        written = handouts(root)
    notebooks = []
    for name, files in written.items():
        for path, content in files.items():
            save(root / "release" / name / path, content)
        notebooks.append(root / "release" / name / next(iter(files)))
    return notebooks


def _bundled(path: Path) -> Handout:
    return {path.name: _notebook_file(read_source(path.stem, path), None)}


def _handout(assignment: Assignment, course: Course) -> Handout:
    folder = assignment.path.parent
    others = [path for path in files_in(folder) if path != assignment.path]
    data = {path.relative_to(folder).as_posix(): path.read_bytes() for path in others}
    for name, content in data.items():
        if re.search(rb"(?m)^from (lib|metricbook)\.course import .*\bassignment\b", content):
            raise ValueError(
                f"{folder / name} would be handed out, with its solutions. "
                f"Questions of your own belong in {course.root / 'questions.py'}."
            )
    return {assignment.path.name: _notebook_file(assignment, course), **data}


def _notebook_file(assignment: Assignment, course: Course | None) -> bytes:
    notebook = student_version(assignment, language())
    code = "\n".join(cell.source for cell in notebook.cells if cell.cell_type == "code")
    # Only the questions that a student's own cells name, and not those of hidden tests alone.
    asked = {
        name: question
        for name, question in with_solutions(course).items()
        if f'"{name}"' in code or f"'{name}'" in code
    }
    if asked:
        edition = edition_of(course.secret if course else "")
        recording = (
            record(asked, edition) if course else record_once(assignment.name, asked, edition)
        )
        if language() != "en":
            recording = with_headings(recording, asked)
        notebook.cells.insert(0, _checks_cell(recording))
    if language() != "en":
        notebook.cells.insert(0, notebook_format.from_dict(language_cell()))
    if course and course.book != LOCAL_BOOK:  # The site serves the package too.
        notebook.cells.insert(0, notebook_format.from_dict(install_cell(course.book)))
    return f"{notebook_format.writes(notebook)}\n".encode()


def _checks_cell(recording: str) -> Node:
    source = (
        "#@title Run this cell first. It loads the checks.\n"
        f'from lib.course import load_checks\n\nload_checks("{recording}")'
    )
    # JupyterLab and VS Code fold it for "jupyter", and Colab for "cellView" and its @title.
    folded = {"jupyter": {"source_hidden": True}, "cellView": "form"}
    metadata = {**folded, "editable": False, "deletable": False, "tags": [CHECKS_CELL]}
    return notebook_format.v4.new_code_cell(source, id=CHECKS_CELL, metadata=metadata)
