"""BERTScore's picture: each token takes the most similar token of the other sentence."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ...locale import N_, _, join
from ..toolkit import svg
from ..toolkit.inputs import Choice
from ..toolkit.interactive import Interactive
from ..toolkit.markup import number, readout
from ..toolkit.steps import Frame, Steps

Comparison = tuple[Sequence[str], Sequence[str], ArrayLike]
_MOST_TOKENS, _LONGEST_TOKEN = 20, 10
_LEFT, _TOP, _ROOM = 76, 80, 222
# What is said at each step of a pass, and what is added at its last.
_RECALL = (
    N_("For recall, the reference's “{reference}” takes “{candidate}”, at {similarity}."),
    N_("Recall is the mean of the blue numbers."),
)
_PRECISION = (
    N_("For precision, the candidate's “{candidate}” takes “{reference}”, at {similarity}."),
    N_("Precision is the mean of the blue numbers."),
)


@dataclass(frozen=True)
class _Grid:
    reference: Sequence[str]
    candidate: Sequence[str]
    similarity: NDArray[np.float64]

    @property
    def cell(self) -> float:
        return min(18, _ROOM / len(self.candidate))

    def centre(self, row: float, column: float) -> svg.Point:
        return _LEFT + (column + 0.5) * self.cell, _TOP + (row + 0.5) * self.cell


def best_matches(comparisons: dict[str, Comparison], *, caption: str = "") -> Interactive:
    """Give each reference token its most similar candidate token, and then the reverse.

    Parameters
    ----------
    comparisons
        For each name, the reference's tokens, the candidate's tokens, and their similarities, with
        a row per reference token. The first is shown, and a live notebook offers the others.

    Examples
    --------
    >>> best_matches({"a": (["big", "dog"], ["large"], [[0.9], [0.4]])}).still(0)
    Figure: For recall, the reference's “big” takes “large”, at 0.90.
    """
    grids = {name: _checked(*comparison) for name, comparison in comparisons.items()}
    if not grids:
        raise ValueError("Give at least one comparison: {name: (tokens, tokens, similarities)}.")
    choice = Choice(next(iter(grids)), list(grids))
    return Interactive(lambda candidate: _steps(grids[candidate]), caption, {"candidate": choice})


def _checked(reference: Sequence[str], candidate: Sequence[str], similarity: ArrayLike) -> _Grid:
    shape, grid = (len(reference), len(candidate)), np.asarray(similarity, dtype=np.float64)
    if not 1 <= min(shape) <= max(shape) <= _MOST_TOKENS:
        raise ValueError(f"The picture takes sentences of 1 to {_MOST_TOKENS} tokens.")
    if grid.shape != shape or not np.isfinite(grid).all():
        raise ValueError(
            f"The similarities must be finite numbers in {shape[0]} rows, one per reference token, "
            f"and {shape[1]} columns."
        )
    return _Grid(reference, candidate, grid)


def _steps(grid: _Grid) -> Steps:
    rows = len(grid.reference)
    return Steps(_("Token"), rows + len(grid.candidate), partial(_frame, grid), start=rows - 1)


def _frame(grid: _Grid, step: int) -> Frame:
    rows, columns = grid.similarity.shape
    for_recall = step < rows
    # The cells taken so far in this pass: one per row for recall, one per column for precision.
    if for_recall:
        taken = list(enumerate(grid.similarity.argmax(axis=1).tolist()))[: step + 1]
    else:
        best = grid.similarity.argmax(axis=0).tolist()
        taken = [(best[column], column) for column in range(step - rows + 1)]
    row, column = taken[-1]
    sentence = _sentence(grid, row, column, for_recall, step in (rows - 1, rows + columns - 1))
    parts = [*_band(grid, row, column, for_recall), *_tokens(grid), *_dots(grid)]
    parts += _taken(grid, taken, for_recall)
    figures = readout(
        (_("recall"), _mean(grid.similarity.max(axis=1), step >= rows - 1)),
        (_("precision"), _mean(grid.similarity.max(axis=0), step == rows + columns - 1)),
    )
    return Frame(svg.drawing(parts, _TOP + rows * grid.cell + 32, sentence) + figures, sentence)


def _sentence(grid: _Grid, row: int, column: int, for_recall: bool, last: bool) -> str:
    takes, mean = _RECALL if for_recall else _PRECISION
    tokens = {"reference": grid.reference[row], "candidate": grid.candidate[column]}
    taken = _(takes, similarity=number(grid.similarity[row, column], 2), **tokens)
    return join(" ", [taken, _(mean) if last else ""])


def _mean(best: NDArray[np.float64], known: bool) -> str:
    return f"{number(best.sum(), 2)}/{len(best)} = {number(best.mean())}" if known else "…"


def _band(grid: _Grid, row: int, column: int, for_recall: bool) -> Iterator[str]:
    height, width = (count * grid.cell for count in grid.similarity.shape)
    if for_recall:
        yield svg.rect(_LEFT, _TOP + row * grid.cell, width, grid.cell, "solid now")
    else:
        yield svg.rect(_LEFT + column * grid.cell, _TOP, grid.cell, height, "solid now")
    yield svg.rect(_LEFT, _TOP, width, height)


def _short(token: str) -> str:
    return token if len(token) <= _LONGEST_TOKEN else token[: _LONGEST_TOKEN - 1] + "…"


def _tokens(grid: _Grid) -> Iterator[str]:
    yield svg.text(_LEFT - 5, _TOP - 26, _("candidate →"), "faint small end")
    yield svg.text(_LEFT - 5, _TOP - 8, _("reference ↓"), "faint small end")
    for i, token in enumerate(grid.reference):
        yield svg.text(_LEFT - 5, grid.centre(i, 0)[1] + 4, _short(token), "end", translate=False)
    for j, token in enumerate(grid.candidate):
        yield svg.upright(
            grid.centre(0, j)[0] + 4, _TOP - 5, _short(token), "start", translate=False
        )


def _width(grid: _Grid, similarity: float) -> float:
    """A dot's width is its similarity, to the nearest tenth."""
    return round(min(1, max(0, similarity)), 1) * (grid.cell - 4)


def _dots(grid: _Grid) -> Iterator[str]:
    by_width: dict[float, list[svg.Point]] = {}
    for (i, j), similarity in np.ndenumerate(grid.similarity):
        by_width.setdefault(_width(grid, float(similarity)), []).append(grid.centre(i, j))
    for width, points in by_width.items():
        yield svg.marks(points, "dot grey", width)


def _taken(grid: _Grid, cells: list[tuple[int, int]], for_recall: bool) -> Iterator[str]:
    rows, columns = grid.similarity.shape
    for i, j in cells:
        similarity = float(grid.similarity[i, j])
        yield svg.rect(*grid.centre(i - 0.5, j - 0.5), grid.cell, grid.cell, "box blue")
        yield svg.marks([grid.centre(i, j)], "dot blue", _width(grid, similarity))
        if for_recall:
            x, y = grid.centre(i, columns - 0.5)
            yield svg.text(x + 4, y + 4, number(similarity, 2), "small start blue")
        else:
            x, y = grid.centre(rows - 0.5, j)
            yield svg.upright(x + 4, y + 4, number(similarity, 2), "small end blue")
