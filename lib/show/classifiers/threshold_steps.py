"""The threshold picture: cases cross between the four cells as the threshold falls."""

import re
from collections.abc import Hashable, Iterator
from functools import partial
from typing import NamedTuple

import numpy as np

from ...classification.roc import RocCurve, roc_curve
from ...core.arrays import Array
from ...core.columns import Column
from ...locale import N_, _, ngettext
from ..toolkit import svg
from ..toolkit.interactive import Interactive
from ..toolkit.markup import amount, panels, readout, worked_ratio
from ..toolkit.steps import Frame, Steps
from .case_weights import case_counts, weights_note, with_weight
from .typed_cases import over_cases, warnings_of

_MOST_DOTS = 48  # In one cell. Past that, a cell shows its count alone.
_MOST_IN_ROW = 400
_CELL_WIDTH, _CELL_HEIGHT, _LEFT, _TOP = 148, 88, 28, 22
# By how many positives and how many negatives move: none, one, or more.
_MOVES = {
    (1, 0): N_("At {value:.6g}, {positives} moves from FN to TP."),
    (2, 0): N_("At {value:.6g}, {positives} move from FN to TP."),
    (0, 1): N_("At {value:.6g}, {negatives} moves from TN to FP."),
    (0, 2): N_("At {value:.6g}, {negatives} move from TN to FP."),
    (1, 1): N_(
        "At {value:.6g}, {positives} moves from FN to TP and {negatives} moves from TN to FP."
    ),
    (1, 2): N_(
        "At {value:.6g}, {positives} moves from FN to TP and {negatives} move from TN to FP."
    ),
    (2, 1): N_(
        "At {value:.6g}, {positives} move from FN to TP and {negatives} moves from TN to FP."
    ),
    (2, 2): N_(
        "At {value:.6g}, {positives} move from FN to TP and {negatives} move from TN to FP."
    ),
}


def threshold(
    y_true: Column,
    scores: Column,
    *,
    positive: Hashable = None,
    sample_weight: Column | None = None,
    caption: str = "",
) -> Interactive:
    """Lower the threshold, and watch cases cross between the four cells.

    Parameters
    ----------
    y_true, scores, positive, sample_weight
        As in ``lib.roc_curve``. Weighted cases cannot be edited in the picture.

    Examples
    --------
    >>> threshold([1, 0, 1], [0.9, 0.6, 0.3]).still(1)
    Figure: At 0.9, 1 positive case moves from FN to TP.
    """
    with warnings_of("threshold"):
        curve = roc_curve(y_true, scores, positive=positive, sample_weight=sample_weight)
    return over_cases("threshold", threshold_steps, curve, caption)


def threshold_steps(curve: RocCurve) -> Steps:
    """One frame per threshold. The first predicts no case positive."""
    above_half = int(np.count_nonzero(curve.thresholds >= 0.5))
    start = above_half - 1 if 1 < above_half < len(curve.tp) else len(curve.tp) // 2
    return Steps(_("Threshold"), len(curve.tp), partial(_frame, curve), start)


class _Cell(NamedTuple):
    name: str
    total: float
    """The number of its cases, or the sum of their weights."""
    cases: int
    new: int = 0
    """How many of them have just arrived."""


def _frame(curve: RocCurve, step: int) -> Frame:
    positives, negatives = case_counts(curve)
    tp, fn = _either_side("TP", "FN", curve.tp, positives, step)
    fp, tn = _either_side("FP", "TN", curve.fp, negatives, step)
    rates = readout(
        (_("precision"), worked_ratio(tp.total, tp.total + fp.total)),
        (_("recall"), worked_ratio(tp.total, curve.tp[-1])),
        (_("accuracy"), worked_ratio(tp.total + tn.total, curve.tp[-1] + curve.fp[-1])),
    )
    ranking = _ranking(curve, tp.cases + fp.cases, tp.new + fp.new)
    picture = panels(ranking, _matrix(tp, fn, fp, tn)) + rates + weights_note(curve.weights)
    if not step:
        return Frame(
            picture, _("No case is predicted positive, so precision is 0/0."), _("above all")
        )
    return Frame(picture, _moves(curve, step, tp.new, fp.new), f"{curve.thresholds[step]:.6g}")


def _moves(curve: RocCurve, step: int, to_tp: int, to_fp: int) -> str:
    positives = ngettext("{n:,} positive case", "{n:,} positive cases", to_tp)
    negatives = ngettext("{n:,} negative case", "{n:,} negative cases", to_fp)
    return _(
        _MOVES[min(to_tp, 2), min(to_fp, 2)],
        value=curve.thresholds[step],
        positives=with_weight(curve, positives, curve.tp[step] - curve.tp[step - 1]),
        negatives=with_weight(curve, negatives, curve.fp[step] - curve.fp[step - 1]),
    )


def _either_side(above: str, below: str, counts: Array, cases: Array, step: int) -> list[_Cell]:
    """The two cells of one class."""
    new = int(cases[step] - cases[max(step - 1, 0)])
    return [
        _Cell(above, counts[step], int(cases[step]), new),
        _Cell(below, counts[-1] - counts[step], int(cases[-1] - cases[step])),
    ]


def _ranking(curve: RocCurve, above: int, new: int) -> str:
    """The cases in two rows, by falling score, with the threshold between them."""
    cases = len(curve.actual)
    gap = 2 * _CELL_WIDTH / cases
    cut = _LEFT + above * gap
    parts = [
        svg.rect(_LEFT, _TOP, cut - _LEFT, 124, "area"),
        svg.rect(_LEFT, _TOP, 2 * _CELL_WIDTH, 124),
        svg.rect(cut - new * gap, _TOP, new * gap, 124, "solid now"),
        svg.line([(cut, _TOP - 4), (cut, _TOP + 128)]),
        svg.text(cut - 5, 14, _("← predicted positive") if cut > 140 else "", "end"),
        svg.text(cut + 5, 14, _("predicted negative →") if cut < 190 else "", "start"),
        svg.text(_LEFT, 164, _("highest score"), "faint start"),
        svg.text(_LEFT + 2 * _CELL_WIDTH, 164, _("lowest score"), "faint end"),
    ]
    ranked = curve.actual[np.argsort(curve.scores, kind="stable")[::-1]]
    ranks = np.arange(0, cases, -(-cases // _MOST_IN_ROW))  # Evenly thinned when they overlap.
    rows = [(_TOP + 31, N_("positive"), ranked), (_TOP + 93, N_("negative"), ~ranked)]
    for y, kind, members in rows:
        points = [(_LEFT + (rank + 0.5) * gap, y) for rank in ranks[members[ranks]]]
        parts += [
            svg.upright(18, y, _(kind), kind),
            svg.marks(points, kind, max(2, min(11, gap - 1))),
        ]
    labels = [re.sub(r"^0\.", ".", f"{score:g}") for score in np.sort(curve.scores)[::-1][:11]]
    if cases <= 10 and max(map(len, labels)) <= 4:
        for rank, label in enumerate(labels):
            parts.append(svg.text(_LEFT + (rank + 0.5) * gap, _TOP + 66, label, "small"))
    alt = _(
        "{n:,} cases by falling score, with {above:,} predicted positive.", n=cases, above=above
    )
    return svg.drawing(parts, 170, alt)


def _matrix(*cells: _Cell) -> str:
    parts = [
        svg.rect(_LEFT, _TOP, _CELL_WIDTH, 2 * _CELL_HEIGHT, "area"),
        svg.text(_LEFT + _CELL_WIDTH * 0.5, 14, _("predicted positive")),
        svg.text(_LEFT + _CELL_WIDTH * 1.5, 14, _("predicted negative")),
        svg.upright(18, _TOP + _CELL_HEIGHT * 0.5, _("positive"), "positive"),
        svg.upright(18, _TOP + _CELL_HEIGHT * 1.5, _("negative"), "negative"),
        *(part for at, cell in enumerate(cells) for part in _draw(*divmod(at, 2), cell)),
    ]
    alt = ", ".join(f"{cell.name} {amount(cell.total)}" for cell in cells)
    return svg.drawing(parts, _TOP + 2 * _CELL_HEIGHT + 2, f"{alt}.")


def _draw(row: int, column: int, cell: _Cell) -> Iterator[str]:
    name, total, cases, new = cell
    x, y = _LEFT + column * _CELL_WIDTH, _TOP + row * _CELL_HEIGHT
    kind = "start bold" if row == column else "start bold red"
    yield svg.rect(x, y, _CELL_WIDTH, _CELL_HEIGHT)
    yield svg.text(x + 8, y + 19, f"{name} {amount(total)}", kind)
    if cases > _MOST_DOTS:
        yield svg.text(x + 8, y + 44, _("too many to draw"), "start faint")
        return
    across, gap, size = (8, 17, 11) if cases <= 24 else (12, 11.5, 8)
    points = [(x + 14 + i % across * gap, y + 35 + i // across * gap) for i in range(cases)]
    yield svg.marks(points[cases - new :], "dot now" + " square" * row, size + 7)
    yield svg.marks(points, ("positive", "negative")[row], size)
