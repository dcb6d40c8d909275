"""Add the site's markup to a notebook.

Chapters are plain Markdown and tags, so that they read well in JupyterLab too. The folds and
boxes that only the site can show are added here, as each notebook is read.
"""

import re
from collections.abc import Iterator
from itertools import groupby
from typing import Any

from nbformat.v4 import new_markdown_cell

from ..locale import N_, _

Cell = Any

# Neighbouring cells with one of these tags fold together.
_FOLDS = {
    "solution": ("mb-solution", N_("Solution")),
    "depth": ("mb-solution mb-depth", N_("More detail")),
}


def add_site_markup(notebook: Any) -> None:
    for cell in notebook.cells:
        for output in cell.get("outputs", []):
            _prepare_output(output)
    cells = [part for cell in notebook.cells for part in _with_card_boxed(cell)]
    notebook.cells = list(_with_folds(cells))


def without_style(html: str) -> str:
    """A figure without its own copy of the stylesheet, which the site loads once."""
    return re.sub(r"^<style>[^<]*</style>", "", html)


def _has_tag(cell: Cell, tag: str) -> bool:
    return tag in cell.metadata.get("tags", [])


def _markdown(text: str) -> Cell:
    return new_markdown_cell(text)  # type: ignore[no-untyped-call]


def _prepare_output(output: Any) -> None:
    data = output.get("data", {})
    if "text/html" in data:
        data["text/html"] = without_style(data["text/html"])


def _with_card_boxed(cell: Cell) -> Iterator[Cell]:
    if not _has_tag(cell, "card"):
        yield cell
        return
    # The heading stays outside the box, since it opens a section.
    heading, __, body = cell.source.partition("\n")
    yield _markdown(f'{heading}\n\n<div class="mb-card">\n\n{body}\n\n</div>')


def _fold_of(cell: Cell) -> str | None:
    for tag, (classes, name) in _FOLDS.items():
        if _has_tag(cell, tag):
            return f'<details class="{classes}"><summary>{_(name)}</summary>'
    return None


def _with_folds(cells: list[Cell]) -> Iterator[Cell]:
    for opening, run in groupby(cells, _fold_of):
        if opening:
            yield _markdown(opening)
        yield from run
        if opening:
            yield _markdown("</details>")
