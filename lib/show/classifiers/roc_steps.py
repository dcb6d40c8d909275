"""The ROC picture: the sorted list of cases beside the curve that it draws."""

from collections.abc import Hashable, Iterator
from dataclasses import dataclass

import numpy as np

from ...classification.roc import RocCurve, roc_curve
from ...core.arrays import Array
from ...core.columns import Column
from ...locale import N_, _, join, ngettext
from ..toolkit import svg
from ..toolkit.interactive import Interactive
from ..toolkit.markup import amount, fraction, number, readout, worked_ratio
from ..toolkit.steps import Frame, Steps
from .case_weights import (
    band_edges,
    case_counts,
    some_negatives,
    some_positives,
    weights_note,
    with_weight,
)
from .curve_plots import GUESSING, ROC_PLOT, labelled, shaded, thinned
from .typed_cases import over_cases

_ROWS, _ROW_HEIGHT, _TOP, _LIST_WIDTH = 20, 14, 20, 100
_MOST_GRID_LINES = 25
# Without ties, and with them.
_WINS = (
    N_("The positive scores higher in {right}, so the area is {area}."),
    N_("The positive scores higher in {right} and ties in {tied}, so the area is {area}."),
)
_WEIGHTED_WINS = (
    N_("The positive scores higher in a weight of {right}, so the area is {area}."),
    N_(
        "The positive scores higher in a weight of {right} and ties in {tied}, "
        "so the area is {area}."
    ),
)


def roc_sweep(
    y_true: Column,
    scores: Column,
    *,
    positive: Hashable = None,
    sample_weight: Column | None = None,
    caption: str = "",
) -> Interactive:
    """Lower the threshold past each case, and watch the ROC curve grow.

    Parameters
    ----------
    y_true, scores, positive, sample_weight
        As in ``lib.roc_curve``. Weighted cases cannot be edited in the picture.

    Examples
    --------
    >>> roc_sweep([1, 0, 1], [0.9, 0.6, 0.3]).still(1)
    Figure: At 0.9, 1 positive is added: up by 1/2.
    """
    curve = roc_curve(y_true, scores, positive=positive, sample_weight=sample_weight)
    return over_cases("roc", roc_steps, curve, caption)


def roc_steps(curve: RocCurve) -> Steps:
    """A frame for each point of the curve, and a last one that works out the area."""
    sweep = _Sweep(curve, np.argsort(curve.scores, kind="stable")[::-1], *case_counts(curve))
    return Steps(_("Threshold"), len(curve.tp) + 1, sweep.frame)


def pair_counts(curve: RocCurve, point: int = -1) -> tuple[float, float]:
    """The pairs in the right order and the tied pairs, beneath the curve as far as ``point``."""
    across = np.diff(curve.fp)[: point % len(curve.fp)]
    heights = curve.tp[: len(across) + 1]
    return float(across @ heights[:-1]), float(across @ np.diff(heights))


def area_sum(curve: RocCurve) -> str:
    """The area as arithmetic on pairs, such as ``(3 + ½ × 1)/4 = 0.875``."""
    right, tied = pair_counts(curve)
    top = f"({amount(right)} + ½ × {amount(tied)})" if tied else amount(right)
    return f"{top}/{amount(curve.tp[-1] * curve.fp[-1])} = {number(curve.auc)}"


def score_text(score: float) -> str:
    text = f"{score:.6g}"
    return (text if len(text) <= 8 else f"{score:.2g}").replace("-", "−").replace("inf", "∞")


@dataclass(frozen=True)
class _Sweep:
    curve: RocCurve
    order: Array
    """The cases' positions, by falling score."""
    positives: Array
    negatives: Array
    """How many cases of each class reach each threshold."""

    def frame(self, step: int) -> Frame:
        curve = self.curve
        done = step == len(curve.tp)
        step -= done
        before = step if done else max(step - 1, 0)
        tp, fp, reached = curve.tp[step], curve.fp[step], self.positives + self.negatives
        listed = self._list(int(reached[before]), int(reached[step]))
        alt = _("The ROC curve as far as TP {tp} and FP {fp}.", tp=amount(tp), fp=amount(fp))
        cases = svg.drawing(listed, 320, _("The cases, by falling score."), width=_LIST_WIDTH)
        plot = labelled(ROC_PLOT).drawing(self._plot(before, step, done), alt)
        picture = f'<div class="list-and-plot">{cases}{plot}</div>'
        if done:
            return Frame(
                picture + readout(("AUC", area_sum(curve))), self._verdict(), _("below all")
            )
        value = score_text(curve.thresholds[step]) if step else _("above all")
        rates = readout(
            (_("true positive rate"), worked_ratio(tp, curve.tp[-1])),
            (_("false positive rate"), worked_ratio(fp, curve.fp[-1])),
        )
        return Frame(picture + rates + weights_note(curve.weights), self._move(step, value), value)

    def _list(self, before: int, above: int) -> Iterator[str]:
        """A window of the sorted cases, with a rule under the last predicted positive."""
        cases = len(self.order)
        first = max(0, min(above - _ROWS // 2, cases - _ROWS))
        window = self.order[first : first + _ROWS]
        new, cut = (_TOP + max(rank - first, 0) * _ROW_HEIGHT for rank in (before, above))
        yield svg.text(2, 13, _("{n:,} above", n=first) if first else _("score"), "faint start")
        yield svg.rect(0, _TOP, _LIST_WIDTH - 6, cut - _TOP, "area")
        yield svg.rect(0, new, _LIST_WIDTH - 6, cut - new, "solid now")
        yield svg.line([(0, cut), (_LIST_WIDTH - 6, cut)])
        for row, case in enumerate(window):
            y = _TOP + (row + 0.5) * _ROW_HEIGHT
            kind, arrow = ("positive", "↑") if self.curve.actual[case] else ("negative", "→")
            yield svg.marks([(9, y)], kind, 9)
            yield svg.text(18, y + 4.5, score_text(self.curve.scores[case]), "start")
            if first + row < above:
                yield svg.text(_LIST_WIDTH - 14, y + 4.5, arrow)
        if below := cases - first - len(window):
            yield svg.text(2, 315, _("{n:,} below", n=below), "faint start")

    def _plot(self, before: int, step: int, done: bool) -> Iterator[str]:
        curve, plot = self.curve, ROC_PLOT
        if np.isnan(curve.auc):
            yield svg.text(*plot.at(0.5, 0.5), _("no curve: it needs both classes"), "faint")
            return
        xs, ys = thinned(curve.fpr[: step + 1], curve.tpr[: step + 1])
        yield from grid(plot, curve)
        yield plot.line((0, 1), (0, 1), GUESSING)
        yield shaded(plot, xs, ys)
        if done:
            yield plot.line(xs, ys)
            area = _("area {area:.3f}", area=curve.auc)
            yield svg.text(*plot.at(0.95, 0.13), area, "end large halo")
            return
        yield plot.line(curve.fpr[[before, step]], curve.tpr[[before, step]], "line now wide")
        yield plot.line(xs, ys)
        yield plot.marks(xs[-1:], ys[-1:], "dot", 8)

    def _move(self, step: int, value: str) -> str:
        if not step:
            return _("No case is predicted positive yet, so the curve starts at the origin.")
        curve, before = self.curve, step - 1
        up, right = curve.tp[step] - curve.tp[before], curve.fp[step] - curve.fp[before]
        new = [int(cases[step] - cases[before]) for cases in (self.positives, self.negatives)]
        fields = {
            "value": value,
            "positives": with_weight(curve, some_positives(new[0]), up),
            "negatives": with_weight(curve, some_negatives(new[1]), right),
            "rise": fraction(up, curve.tp[-1]),
            "run": fraction(right, curve.fp[-1]),
        }
        return _added(new[0], new[1], fields)

    def _verdict(self) -> str:
        curve, positives, negatives = self.curve, int(self.positives[-1]), int(self.negatives[-1])
        if not positives:
            return _("No case is positive, so the area is undefined. Add a positive case.")
        if not negatives:
            return _("No case is negative, so the area is undefined. Add a negative case.")
        right, tied = pair_counts(curve)
        message = (_WINS if curve.weights is None else _WEIGHTED_WINS)[bool(tied)]
        wins = _(message, right=amount(right), tied=amount(tied), area=number(curve.auc))
        return join(" ", [_pairs(curve, positives, negatives), wins])


def _added(positives: int, negatives: int, fields: dict[str, str]) -> str:
    if positives and negatives:
        return _(
            "At {value}, {positives} and {negatives} tie: one diagonal, "
            "up by {rise} and right by {run}.",
            **fields,
        )
    if positives:
        return ngettext(
            "At {value}, {positives} is added: up by {rise}.",
            "At {value}, {positives} are added: up by {rise}.",
            positives,
            **fields,
        )
    return ngettext(
        "At {value}, {negatives} is added: right by {run}.",
        "At {value}, {negatives} are added: right by {run}.",
        negatives,
        **fields,
    )


def _pairs(curve: RocCurve, positives: int, negatives: int) -> str:
    fields = {
        "positives": some_positives(positives),
        "negatives": some_negatives(negatives),
        "pairs": ngettext("{n:,} pair", "{n:,} pairs", positives * negatives),
    }
    if curve.weights is None:
        return _("{positives} and {negatives} make {pairs}.", **fields)
    return _(
        "{positives} and {negatives} make {pairs}, each weighing the product of its two weights, "
        "{total} in all.",
        total=amount(curve.tp[-1] * curve.fp[-1]),
        **fields,
    )


def grid(plot: svg.Plot, curve: RocCurve) -> Iterator[str]:
    """A column for each negative and a row for each positive, where they are few."""
    if max(curve.actual.sum(), (~curve.actual).sum()) <= _MOST_GRID_LINES:
        for x in band_edges(curve, positives=False)[1:-1]:
            yield plot.line((x, x), (0, 1), "grid")
        for y in band_edges(curve, positives=True)[1:-1]:
            yield plot.line((0, 1), (y, y), "grid")
