"""Which of a student's notebooks to grade: the one with the most answers, and then the latest."""

from dataclasses import dataclass

from nbgrader.utils import is_solution

from ..._wording import listing
from ...locale import N_, _, ngettext
from ..sources import Assignment
from .notebooks import Cell, cells_in_common, read_cells, typed_id
from .recognition import OWN, Released, language_of, recognise
from .statements import functions_in
from .uploads import original_of
from .written import written_answer


@dataclass(frozen=True)
class Notebook:
    name: str
    cells: list[Cell]  # as `recognise` gives them
    is_assignment: bool  # whether it has any of the assignment's cells
    answers: int
    language: str


def notebooks_in(
    files: dict[str, bytes], assignment: Assignment, releases: dict[str, Released]
) -> list[Notebook]:
    """The notebooks under any name, the best first. `files` runs from the oldest to the newest."""
    found = []
    for name, content in files.items():
        if cells := read_cells(content):
            is_assignment = cells_in_common(cells, assignment) > 0
            language = language_of(cells, releases)
            cells = recognise(cells, given := releases[language])
            found.append(Notebook(name, cells, is_assignment, _answers(cells, given), language))
    # Copying changes a file's time, so roc (1).ipynb is later than roc.ipynb whatever that says.
    last_place = {original_of(notebook.name)[0]: at for at, notebook in enumerate(found)}

    def merit(notebook: Notebook) -> tuple[int, bool, int, int]:
        first_name, copy = original_of(notebook.name)
        return notebook.answers, notebook.is_assignment, last_place[first_name], copy

    return sorted(found, key=merit)[::-1]


def _answers(cells: list[Cell], released: Released) -> int:
    changed = {cell.name for cell in cells if not cell.untouched and cell.source.strip()}
    defined = {name for cell in cells if cell.name == OWN for name in functions_in(cell.source)}
    return sum(
        name in changed or bool(defined & functions_in(stub.source))
        if stub.cell_type == "code"
        else bool(written_answer(name, cells, released))
        for name, stub in released.items()
        if is_solution(stub)
    )


def notes_on_choice(notebooks: list[Notebook]) -> list[str]:
    chosen, *others = notebooks
    notes = []
    if not chosen.is_assignment:
        notes.append(_("{file!s} has none of this assignment's cells.", file=chosen.name))
    elif not chosen.answers:
        notes.append(
            _("{file!s} has no answers. Was it saved before it was handed in?", file=chosen.name)
        )
    if others:
        notes.append(_why_chosen(chosen, others))
    if len({typed_id(notebook.cells) for notebook in notebooks} - {""}) > 1:
        notes.append(_("The notebooks give different ids. Are they one student's?"))
    return notes


def _why_chosen(chosen: Notebook, others: list[Notebook]) -> str:
    latest = N_(
        "Of {n:d} notebooks, {file!s} was graded, as the latest ({answers}). Not graded: {rest}."
    )
    fullest = N_(
        "Of {n:d} notebooks, {file!s} was graded, as the fullest ({answers}). Not graded: {rest}."
    )
    return _(
        latest if others[0].answers == chosen.answers else fullest,
        n=len(others) + 1,
        file=chosen.name,
        answers=number_of_answers(chosen),
        rest=listing(others, 3, _with_answers),
    )


def number_of_answers(notebook: Notebook) -> str:
    return ngettext("{n:,} answer", "{n:,} answers", notebook.answers)


def _with_answers(notebook: Notebook) -> str:
    return ngettext(
        "{file!s} ({n:,} answer)", "{file!s} ({n:,} answers)", notebook.answers, file=notebook.name
    )


def notes_on_damage(files: dict[str, bytes]) -> list[str]:
    """Work that is passed over because it cannot be read. It may be the latest."""
    named = (name for name in files if name.lower().endswith(".ipynb"))
    damaged = [name for name in named if not read_cells(files[name])]
    note = N_(
        "Not read, being empty, cut short or no notebook: {files}. "
        "Save it from Jupyter and hand it in again."
    )
    return [_(note, files=listing(damaged, 3, str))] if damaged else []


def assignment_of(content: bytes, assignments: list[Assignment]) -> str | None:
    """The assignment that a notebook's cells belong to. In a tie, the earlier in the list."""
    cells = read_cells(content) or []
    best = max(assignments, key=lambda assignment: cells_in_common(cells, assignment))
    return best.name if cells_in_common(cells, best) else None
