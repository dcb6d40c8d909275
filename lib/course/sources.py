"""An assignment as its instructor wrote it: a notebook in nbgrader's format."""

import re
from collections import Counter
from copy import deepcopy
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import nbformat
from nbgrader.nbgraderformat import MetadataValidator, ValidationError
from nbgrader.utils import is_grade, is_solution, is_task

from .folder import FORMAT, Course
from .own_cells import cells_of
from .own_questions import own_drafts, own_questions
from .translation import translate_cells

# nbformat has no annotations, and its nodes are dictionaries with attributes.
Node = Any
notebook_format: Any = nbformat

# The cells that a release adds before an assignment's own. Each has this as its id and as a tag.
CHECKS_CELL = "metricbook-checks"

_HEADING = re.compile(r"^#+ +(.+?)(?: \([\d.]+ points?\)|（[\d.]+ 分）)?$", re.M)
_AUTOTEST = re.compile(r"^[ \t]*#+ *(HASHED +)?AUTOTEST\b", re.M)


@dataclass(frozen=True)
class Item:
    """A cell that carries points."""

    name: str
    title: str
    points: float
    written: bool


@dataclass(frozen=True)
class Assignment:
    name: str
    path: Path
    notebook: Node
    items: list[Item]
    language: str = "en"  # of its course

    @property
    def names(self) -> set[str]:
        return {name for cell in self.notebook.cells if (name := name_of(cell))}

    @property
    def asks_for_id(self) -> bool:
        return any("STUDENT_ID" in cell.source for cell in self.notebook.cells)

    def points(self, *, written: bool) -> float:
        return sum(item.points for item in self.items if item.written == written)


def translated(assignment: Assignment, language: str) -> Assignment:
    """The same assignment, with its prose and its questions' titles in another language."""
    if language == "en":
        return assignment
    notebook = deepcopy(assignment.notebook)
    translate_cells(notebook.cells, assignment.name, language)
    return replace(assignment, notebook=notebook, items=_items(notebook))


def name_of(cell: Node) -> str:
    return str(cell.metadata.get("nbgrader", {}).get("grade_id", ""))


def is_test(cell: Node) -> bool:
    return bool(cell.cell_type == "code" and is_grade(cell) and not is_solution(cell))


def read_assignments(course: Course) -> dict[str, Assignment]:
    """The notebooks in source/, with the cells of questions.py at their ends or on their own."""
    paths = course.sources()
    notebooks = {name: _read_notebook(path) for name, path in paths.items()}
    for draft in own_drafts(course.root):
        paths.setdefault(draft.name, course.root / "source" / draft.name / f"{draft.name}.ipynb")
        notebook = notebooks.setdefault(draft.name, notebook_format.v4.new_notebook())
        has_id = any("STUDENT_ID =" in cell.source for cell in notebook.cells)
        for cell in cells_of(draft, own_questions(course.root), course.secret, has_id=has_id):
            notebook.cells.append(notebook_format.from_dict(cell))
            notebook.cells[-1].id = f"own-{len(notebook.cells)}"
        notebook.nbformat_minor = max(notebook.nbformat_minor, 5)  # the first with cell ids
        names = Counter(filter(None, map(name_of, notebook.cells)))
        if repeated := [name for name, count in names.items() if count > 1]:
            raise ValueError(
                f"{course.root / 'questions.py'}: {draft.name} has two cells named {repeated[0]}. "
                "Call assignment() once for each, and give each question its own name."
            )
    if not notebooks:
        raise ValueError(f"{course.root} has no assignment, in source/ or in questions.py.")
    return {
        name: Assignment(name, paths[name], notebook, _items(notebook), course.language)
        for name, notebook in sorted(notebooks.items())
    }


def read_source(name: str, path: Path) -> Assignment:
    notebook = _read_notebook(path)
    return Assignment(name, path, notebook, _items(notebook))


def _read_notebook(path: Path) -> Node:
    try:
        notebook = notebook_format.reads(path.read_text(encoding="utf-8-sig"), as_version=4)
        MetadataValidator().validate_nb(notebook)
    except (ValueError, AttributeError, ValidationError, nbformat.ValidationError) as error:
        cause = str(error).partition("\n")[0]
        raise ValueError(f"{path} is not a notebook in nbgrader's format: {cause}") from None
    if notebook.metadata.get("metricbook", {}).get("format", FORMAT) > FORMAT:
        raise ValueError(f"{path} was written for a later release. Install a newer metricbook.")
    for number, cell in enumerate(notebook.cells, start=1):
        if cell.cell_type == "code" and _AUTOTEST.search(cell.source):
            raise ValueError(
                f"{path}, cell {name_of(cell) or number}: an AUTOTEST line is a comment here, and "
                "would give its points for no answer. Write an assert in its place, or use the "
                "notebook that `nbgrader generate_assignment --source_with_tests` writes."
            )
    return notebook


def _items(notebook: Node) -> list[Item]:
    items, title = [], ""
    for cell in notebook.cells:
        if cell.cell_type == "markdown" and not is_solution(cell):
            title = [title, *_HEADING.findall(cell.source)][-1]
        if is_grade(cell) or is_task(cell):
            points = float(cell.metadata.nbgrader.get("points", 0))
            items.append(Item(name_of(cell), title or name_of(cell), points, not is_test(cell)))
    return items
