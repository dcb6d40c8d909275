"""Tell the assignment's cells from a student's own, after any copying, moving and renaming."""

import re
from collections import Counter
from dataclasses import replace
from difflib import SequenceMatcher

from nbgrader.utils import is_solution

from ..._site import INSTALL_CELL
from ...locale import LANGUAGES
from ..sources import CHECKS_CELL, Assignment, Node, name_of
from ..stripping import student_version
from .notebooks import Cell, is_language_cell, language_named
from .words import words_in

OWN = ""  # the name of a cell that the student added
REWORDED = "a prompt"  # of one whose text the source no longer has
Released = dict[str, Node]  # an assignment's cells as students get them, by name and in order


def by_name(notebook: Node) -> Released:
    """A cell with no name, such as a prompt, goes by its id."""
    return {name_of(cell) or cell.id: cell for cell in notebook.cells}


def releases_of(assignment: Assignment) -> dict[str, Released]:
    """By language, the course's own first. A student may hand in any of them."""
    languages = dict.fromkeys([assignment.language, *LANGUAGES])
    return {language: by_name(student_version(assignment, language)) for language in languages}


def language_of(cells: list[Cell], releases: dict[str, Released]) -> str:
    """That of the prompts, which outlast any metadata. Failing that its cell's, or the course's."""
    lines = {line for cell in cells for line in cell.source.splitlines()}

    def likeness(language: str) -> tuple[int, bool]:
        given = {line for cell in releases[language].values() for line in cell.source.splitlines()}
        return len(lines & given), language == language_named(cells)

    return max(releases, key=likeness)


def is_students(given: Node) -> bool:
    """Code that was released without a name is the student's to change, as their own cells are."""
    return bool(given.cell_type == "code" and not name_of(given))


def recognise(cells: list[Cell], released: Released) -> list[Cell]:
    """The cells, each released name on one of them at most, and without idle copies."""
    cells = [cell for cell in cells if cell.name != INSTALL_CELL and not is_language_cell(cell)]
    named = [_named(cell, released) for cell in cells]
    answered = {cell.name for cell in named if not cell.untouched}
    named = [
        c for c in named if not (_is_answer(c, released) and c.untouched and c.name in answered)
    ]
    expected = [name for name, given in released.items() if not is_students(given)]
    in_place = _in_order([cell.name for cell in named], expected)
    placed = {named[index].name for index in in_place}
    recognised = []
    for index, cell in enumerate(named):
        is_moved_answer = _is_answer(cell, released) and cell.name not in placed
        if index in in_place or is_moved_answer or cell.name not in released:
            recognised.append(cell)
            placed.add(cell.name)
        elif not cell.untouched:
            recognised.append(replace(cell, name=OWN))
    return recognised


def _is_answer(cell: Cell, released: Released) -> bool:
    return cell.name in released and bool(is_solution(released[cell.name]))


def _named(cell: Cell, released: Released) -> Cell:
    words = cell.source.split()
    if cell.name == CHECKS_CELL:
        return cell
    if cell.name in released and name_of(released[cell.name]):
        return replace(
            cell, untouched=cell.untouched or words == released[cell.name].source.split()
        )
    same = [name for name, given in released.items() if given.source.split() == words]
    if any(is_students(released[name]) for name in same):
        return replace(cell, name=OWN, untouched=True)
    if len(same) == 1 and words:
        return replace(cell, name=same[0], untouched=True)
    if cell.kind == "code":
        return replace(cell, name=OWN, untouched=False)
    for name, given in released.items():
        if given.cell_type != "code" and not is_solution(given) and _holds(cell, given):
            return replace(cell, name=name, untouched=bool(same))
    is_prompt = cell.untouched or re.fullmatch(r"cell-\d+", cell.name)
    return replace(cell, name=REWORDED if is_prompt else OWN)


def _holds(cell: Cell, prompt: Node) -> bool:
    """Whether a cell starts as a prompt does, and has nearly all its words."""
    given, found = words_in(prompt.source), words_in(cell.source)
    shared = (Counter(given) & Counter(found)).total()
    return bool(given) and given[0] in found[:1] and shared > 0.8 * len(given)


def _in_order(names: list[str], released: list[str]) -> set[int]:
    """Where the names keep the released order. The others are copies, or were moved."""
    places = [index for index, name in enumerate(names) if name in released]
    matcher = SequenceMatcher(None, [names[index] for index in places], released, autojunk=False)
    blocks = matcher.get_matching_blocks()
    return {index for start, _, size in blocks for index in places[start : start + size]}
