"""Read a student's notebook, however it was saved."""

import json
import re
from dataclasses import dataclass
from typing import Any

from nbgrader.utils import compute_checksum

from ..._site import INSTALL_CELL
from ...locale.choice import VARIABLE
from ..checking.versions import plain_id
from ..sources import CHECKS_CELL, Assignment, notebook_format

# A NUL in an answer would make marks.csv unreadable, and half a surrogate pair cannot be saved.
_UNWRITABLE = re.compile(r"[\x00-\x08\x0e-\x1f\ud800-\udfff]")
_SITE = re.compile(r'METRICBOOK_SITE"\] = "(https?://[^"\s]{1,300}/)"')
_LANGUAGE = re.compile(rf'import os\s+os\.environ\["{VARIABLE}"\] = "(\w+)".*\s*')


@dataclass(frozen=True)
class Cell:
    """All that grading takes from a student's cell. Its outputs and points are never trusted."""

    name: str
    kind: str
    source: str
    untouched: bool = False  # as it was released, even if the instructor has changed it since


def read_cells(content: bytes) -> list[Cell] | None:
    """A student's cells, or None if this is no notebook. Other damage is forgiven."""
    try:
        return [_cell(cell) for cell in json.loads(content)["cells"]]
    except (ValueError, KeyError, TypeError, AttributeError, RecursionError):
        return None


def _cell(cell: dict[str, Any]) -> Cell:
    source = writable("".join(cell.get("source") or ""))
    return Cell(
        _name(cell, source), str(cell.get("cell_type")), source, _has_checksum(cell, source)
    )


def site_of(content: bytes) -> str:
    """The address in a notebook's install cell, if it has one."""
    sources = (cell.source for cell in read_cells(content) or [] if cell.name == INSTALL_CELL)
    return next((found for source in sources for found in _SITE.findall(source)), "")


def language_named(cells: list[Cell]) -> str:
    """What a notebook's language cell sets, if it has one."""
    return next((found for cell in cells for found in _LANGUAGE.findall(cell.source)), "")


def is_language_cell(cell: Cell) -> bool:
    """With anything added to it, it is a student's own."""
    return bool(_LANGUAGE.fullmatch(cell.source))


def writable(text: str) -> str:
    return _UNWRITABLE.sub("?", text)


def _name(cell: dict[str, Any], source: str) -> str:
    if 'load_checks("' in source:
        return CHECKS_CELL
    if INSTALL_CELL in str(cell.get("metadata")):
        return INSTALL_CELL
    try:
        return str(cell["metadata"]["nbgrader"]["grade_id"])
    except (KeyError, TypeError):
        # Some editors drop metadata. Release repeats the name as the cell's id for that case.
        return str(cell.get("id", ""))


def _has_checksum(cell: dict[str, Any], source: str) -> bool:
    try:
        node = notebook_format.from_dict({**cell, "source": source, "outputs": []})
        return bool(compute_checksum(node) == node.metadata.nbgrader.checksum)
    except (ValueError, KeyError, TypeError, AttributeError):
        return False


def cells_in_common(cells: list[Cell], assignment: Assignment) -> int:
    """How many of an assignment's named cells, or failing that its checks, a notebook has."""
    text = "\n".join(cell.source for cell in cells)
    checks = sum(f'check("{item.name}"' in text for item in assignment.items)
    return len({cell.name for cell in cells} & assignment.names) or checks


def typed_id(cells: list[Cell]) -> str:
    """The id as far as it can be read without running the notebook."""
    code = "\n".join(cell.source for cell in cells if cell.kind == "code")
    typed = re.findall(r"""(?m)^STUDENT_ID *= *["']?([^"'#\n]{0,100})""", code)
    return plain_id(typed[-1]) if typed else ""
