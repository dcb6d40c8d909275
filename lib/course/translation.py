"""The course's words in a language that is named, and not the one that is spoken.

A class's notebooks are graded side by side in threads, and each has a language of its own.
"""

import re
import threading
from functools import cache
from typing import Any

from ..locale import N_, prose
from ..locale.catalogues import FOLDER, package_words, page_words
from .own_cells import ID_PROMPT

_POINTS = re.compile(r"(?m)^(#+ .+) \(([\d.]+) points?\)$")
_WITH_POINTS = N_("{heading} ({points} points)")
_PARSING = threading.Lock()  # The Markdown parser is shared, and sets itself up on its first use.


def say(language: str, message: str, /, **fields: object) -> str:
    """As ``_``, for a message that is marked with ``N_``."""
    return package_words(language).get(message, message).format(**fields)


def translate_cells(cells: list[Any], assignment: str, language: str) -> None:
    """A passage that an instructor wrote or changed stays as they wrote it."""
    for cell in cells:
        if cell.cell_type == "markdown":
            cell.source = _translated(cell.source, assignment, language)


@cache
def _translated(source: str, assignment: str, language: str) -> str:
    # Nothing links to an assignment's headings, and an anchor would hide how a prompt begins.
    with _PARSING:
        text = prose.translated(source, _words(assignment, language), anchors=False)
    return _POINTS.sub(lambda m: say(language, _WITH_POINTS, heading=m[1], points=m[2]), text)


@cache
def _words(assignment: str, language: str) -> dict[str, str]:
    """Its own come last and so prevail. The others' serve one that was renamed, or put together."""
    words = {ID_PROMPT: say(language, ID_PROMPT)}
    catalogues = sorted((FOLDER / language / "assignments").glob("*.po"))
    for name in [*(path.stem for path in catalogues), assignment]:
        words |= page_words(language, f"assignments/{name}")
    return words
