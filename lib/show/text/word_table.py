"""A table with a row for each reference token and a column for each of the candidate's."""

from collections.abc import Collection, Mapping, Sequence
from html import escape
from itertools import pairwise
from typing import NamedTuple

from ...locale import _
from ..toolkit.markup import shorten
from ..toolkit.tables import assemble, cell, row

Place = tuple[int, int]

MOST_IN_TABLE = 30
# With more columns than this, the cells shrink to fit a phone.
_ROOMY_COLUMNS = 8
_ARROWS = {(1, 1): "diagonal", (1, 0): "up", (0, 1): "left"}


class WordTable(NamedTuple):
    label: str
    rows: Sequence[str]
    columns: Sequence[str]
    values: Sequence[Sequence[int]]
    """With a first row and column for no tokens."""

    def draw(
        self,
        filled: int,
        marks: Mapping[Place, str],
        rows: Collection[int] = (),
        columns: Collection[int] = (),
    ) -> str:
        """The table with its first cells filled, and some cells and words picked out."""
        width = len(self.columns)
        corner = cell(_("candidate →") + "<br>" + _("reference ↓"), colspan=2)
        top = row([corner, *(_heading(w, j in columns) for j, w in enumerate(self.columns, 1))])
        lines = []
        for i, values in enumerate(self.values):
            cells = [_heading(self.rows[i - 1], i in rows) if i else cell()]
            for j, value in enumerate(values):
                known = not i or not j or (i - 1) * width + j <= filled
                same = i > 0 and j > 0 and self.rows[i - 1] == self.columns[j - 1]
                kind = ("match " * same + marks.get((i, j), "")).strip()
                cells.append(cell(str(value), kind) if known else cell())
            lines.append(row(cells))
        return assemble("lcs tight" if width > _ROOMY_COLUMNS else "lcs", [top], lines, self.label)


def arrows(path: Sequence[Place]) -> dict[Place, str]:
    """The marks that point from each cell of a path to the next."""
    return {(i, j): f"path {_ARROWS[i - k, j - m]}" for (i, j), (k, m) in pairwise(path)}


def _heading(word: str, picked: bool) -> str:
    return cell(f"<bdi>{escape(shorten(word, 11))}</bdi>", "picked" if picked else "", tag="th")
