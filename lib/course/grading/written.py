"""Find a written answer, in its own cell or wherever else a student would type it."""

import re
from itertools import takewhile
from pathlib import PurePosixPath

from nbgrader.utils import is_solution

from ..._wording import listing
from ...locale import LANGUAGES, N_, _
from ..folder import files_in
from ..sources import Assignment
from ..stripping import TEXT_STUB
from ..translation import say
from .notebooks import Cell, read_cells
from .recognition import OWN, REWORDED, Released, is_students
from .statements import is_prose, opening
from .words import length_of

_ESSAY = 80  # letters, more than a name or a heading has
_DOCUMENTS = re.compile(r"\.(docx?|odt|rtf|pages|pdf|txt|md|html?|jpe?g|png|heic)$", re.I)


def answer_cells(name: str, cells: list[Cell], released: Released) -> list[Cell]:
    """An answer's own cell and the text added round it. Code counts only if nothing else does."""
    near = [cell for cell in _between_prompts(name, cells, released) if cell.source.strip()]
    added = [cell for cell in near if not cell.untouched]
    text = [c for c in added if c.name == name or c.kind != "code" or is_prose(c.source)]
    return text or added


def written_answer(name: str, cells: list[Cell], released: Released) -> str:
    parts = [cell.source.strip() for cell in answer_cells(name, cells, released)]
    answer = "\n\n".join(parts).replace(released[name].source, "")
    if answer.strip() in (say(language, TEXT_STUB) for language in LANGUAGES):
        answer = ""  # The stub is of another language than the rest of the notebook.
    return answer.strip() or _typed_into_prompt(name, cells, released)


def _between_prompts(name: str, cells: list[Cell], released: Released) -> list[Cell]:
    names = [cell.name for cell in cells]
    if name not in names:  # The stub was deleted, so the answer follows what came before it.
        before = _before(name, released)
        return _own(cells[names.index(before) + 1 :]) if before in names else []
    at = names.index(name)
    above = _own(cells[:at][::-1])[::-1]
    previous = released.get(names[at - len(above) - 1]) if at > len(above) else None
    if previous is not None and previous.cell_type != "code" and is_solution(previous):
        above = []  # They continue that answer.
    return [*above, cells[at], *_own(cells[at + 1 :])]


def _own(cells: list[Cell]) -> list[Cell]:
    return list(takewhile(lambda cell: cell.name == OWN, cells))


def _before(name: str, released: Released) -> str | None:
    names = [other for other, given in released.items() if not is_students(given)]
    return names[names.index(name) - 1] if names.index(name) else None


def _typed_into_prompt(name: str, cells: list[Cell], released: Released) -> str:
    prompt = next((cell for cell in cells if cell.name == _before(name, released)), None)
    if prompt is None or prompt.untouched or is_solution(released[prompt.name]):
        return ""
    given = {line.strip() for line in released[prompt.name].source.splitlines()}
    return "\n".join(line for line in prompt.source.splitlines() if line.strip() not in given)


def stray_text(cells: list[Cell], claimed: list[Cell]) -> list[str]:
    """A note on text that no question took, for a notebook in which a written answer is missing."""
    for cell in cells:
        is_text = cell.kind != "code" or is_prose(cell.source)
        is_stray = cell.name in (OWN, REWORDED) and not cell.untouched and cell not in claimed
        if is_text and is_stray and length_of(cell.source) > _ESSAY:
            note = N_("A written answer is blank. Is it the cell that begins “{start!s}”?")
            return [_(note, start=opening(cell.source))]
    return []


def stray_documents(files: dict[str, bytes], assignment: Assignment) -> list[str]:
    """Likewise for an essay in a file of its own, or in the text box of Canvas or Moodle."""
    given = {path.name for path in files_in(assignment.path.parent)}
    found = [
        name
        for name, content in files.items()
        if _DOCUMENTS.search(name) and PurePosixPath(name).name not in given
        if not read_cells(content)
    ]
    note = _("A written answer is blank. Is it in {files}?", files=listing(found, 3, str))
    return [note] if found else []
