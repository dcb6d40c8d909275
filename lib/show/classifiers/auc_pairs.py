"""Why the area under the ROC curve is a share of pairs: each cell of the square is one pair."""

from collections.abc import Hashable, Iterator
from functools import partial
from itertools import pairwise

import numpy as np

from ...classification.roc import RocCurve, roc_curve
from ...core.columns import Column
from ...locale import N_, _
from ..toolkit import svg
from ..toolkit.interactive import Interactive
from ..toolkit.markup import amount, readout
from ..toolkit.steps import Frame, Steps
from .case_weights import band_edges, case_counts, some_negatives, some_positives, weights_note
from .curve_plots import shaded
from .roc_steps import area_sum, grid, pair_counts, score_text
from .typed_cases import over_cases

MOST_IN_CLASS = 20
_PLOT = svg.Plot("", "", width=250, height=250, left=74, top=6)
_BOTTOM = _PLOT.top + _PLOT.height
_LEVEL, _UPRIGHT, _NARROWEST = 22, 66, 11
_WEIGHTED = N_("A pair counts as the product of its two weights, which is the area of its cell.")
# Without ties, and with them.
_ONE_COLUMN = (
    N_("The negative at {score} scores below {above:d} of the {positives}."),
    N_(
        "The negative at {score} scores below {above:d} of the {positives}, and ties with {tied:d}."
    ),
)
_SEVERAL_COLUMNS = (
    N_("Each of the {n:d} negatives at {score} scores below {above:d} of the {positives}."),
    N_(
        "Each of the {n:d} negatives at {score} scores below {above:d} of the {positives}, "
        "and ties with {tied:d}."
    ),
)


def ordered_pairs(
    y_true: Column,
    scores: Column,
    *,
    positive: Hashable = None,
    sample_weight: Column | None = None,
    caption: str = "",
) -> Interactive:
    """Compare each negative with every positive, and watch the pairs fill the ROC curve's area.

    Parameters
    ----------
    y_true, scores, positive, sample_weight
        As in ``lib.roc_curve``, with 1 to 20 cases of each class. A weight widens its case's row
        or column. Weighted cases cannot be edited in the picture.

    Examples
    --------
    >>> ordered_pairs([1, 0, 1], [0.9, 0.6, 0.3]).still(1)
    Figure: The negative at 0.6 scores below 1 of the 2 positives.
    """
    curve = roc_curve(y_true, scores, positive=positive, sample_weight=sample_weight)
    return over_cases("roc", pair_steps, curve, caption)


def pair_steps(curve: RocCurve) -> Steps:
    """The empty square, a frame for each distinct negative score, and the total."""
    positives, negatives = (int(cases[-1]) for cases in case_counts(curve))
    if not 0 < min(positives, negatives) <= max(positives, negatives) <= MOST_IN_CLASS:
        raise ValueError(
            _(
                "This picture needs 1 to {most:d} cases of each class, and there are "
                "{positives} and {negatives}.",
                most=MOST_IN_CLASS,
                positives=some_positives(positives),
                negatives=some_negatives(negatives),
            )
        )
    points = [0, *(np.flatnonzero(np.diff(case_counts(curve)[1])) + 1).tolist()]
    return Steps(_("Columns"), len(points) + 1, partial(_frame, curve, points))


def _frame(curve: RocCurve, points: list[int], step: int) -> Frame:
    done = step == len(points)
    point = len(curve.tp) - 1 if done else points[step]
    right, tied = pair_counts(curve, point)
    wrong = np.diff(curve.fp)[:point] @ (curve.tp[-1] - curve.tp[1 : point + 1])
    negatives = case_counts(curve)[1]
    xs, ys = curve.fpr[: point + 1], curve.tpr[: point + 1]
    parts = [*_square(curve, 0 if done else point), shaded(_PLOT, xs, ys), _PLOT.line(xs, ys)]
    counts, alt = _tally(amount(right), amount(tied), amount(wrong))
    parts += _verdicts(curve, curve.fpr[point])
    picture = svg.drawing(parts, _BOTTOM + _room_below(curve) + 22, alt)
    picture += counts + weights_note(curve.weights, _WEIGHTED)
    if done:
        sentence = _(
            "The pairs in order are the cells under the curve: {area}.", area=area_sum(curve)
        )
        return Frame(picture, sentence, _("all"))
    value = _("{step:d} of {count:d}", step=negatives[point], count=negatives[-1])
    return Frame(picture, _sentence(curve, point), value)


def _tally(right: str, tied: str, wrong: str) -> tuple[str, str]:
    """The pairs so far, as a readout and as alt text."""
    counts = readout((_("✓ in order"), right), (_("½ tied"), tied), (_("× out of order"), wrong))
    alt = _(
        "A cell for each pair. So far {right} are in order, {tied} tie and {wrong} "
        "are out of order.",
        right=right,
        tied=tied,
        wrong=wrong,
    )
    return counts, alt


def _sentence(curve: RocCurve, point: int) -> str:
    if not point:
        return _("Each cell pairs the positive of its row with the negative of its column.")
    tp, fp = case_counts(curve)
    negatives, above, tied = fp[point] - fp[point - 1], tp[point - 1], tp[point] - tp[point - 1]
    message = (_ONE_COLUMN if negatives == 1 else _SEVERAL_COLUMNS)[bool(tied)]
    score, positives = score_text(curve.thresholds[point]), some_positives(int(tp[-1]))
    return _(message, n=negatives, score=score, above=above, positives=positives, tied=tied)


def _square(curve: RocCurve, point: int) -> Iterator[str]:
    """The grid, each row's and column's score, and the columns that ``point`` adds."""
    if point:
        left, right = (_PLOT.at(x, 0)[0] for x in curve.fpr[point - 1 : point + 1])
        yield svg.rect(left, _BOTTOM, right - left, _room_below(curve), "solid now")
    yield from grid(_PLOT, curve)
    yield svg.rect(_PLOT.left, _PLOT.top, _PLOT.width, _PLOT.height)
    for y, score in _ranked(curve, positives=True):
        yield svg.text(_PLOT.left - 5, _PLOT.at(0, y)[1] + 4, score_text(score), "end")
    for x, score in _ranked(curve, positives=False):
        across = _PLOT.at(x, 0)[0]
        if _room_below(curve) == _LEVEL:
            yield svg.text(across, _BOTTOM + 16, score_text(score))
        else:
            yield svg.upright(across + 4, _BOTTOM + 5, score_text(score), "end")
    yield svg.upright(13, _PLOT.top + _PLOT.height / 2, _("the positives' scores"), "positive")
    baseline = _BOTTOM + _room_below(curve) + 16
    yield svg.text(_PLOT.left + _PLOT.width / 2, baseline, _("the negatives' scores"), "negative")


def _room_below(curve: RocCurve) -> int:
    """The height of the columns' scores, which turn upright if they would touch."""
    longest = max(8 * len(score_text(score)) for score in curve.scores[~curve.actual])
    narrowest = _PLOT.width * np.diff(band_edges(curve, positives=False)).min()
    return _LEVEL if longest <= round(narrowest, 6) else _UPRIGHT


def _ranked(curve: RocCurve, *, positives: bool) -> list[tuple[float, float]]:
    """The middle of each row or column that has room for a label, with its case's score."""
    scores = sorted(curve.scores[curve.actual == positives].tolist(), reverse=True)
    bands = zip(pairwise(band_edges(curve, positives=positives)), scores, strict=True)
    return [((a + b) / 2, score) for (a, b), score in bands if (b - a) * _PLOT.width >= _NARROWEST]


def _verdicts(curve: RocCurve, reached: float) -> Iterator[str]:
    for x, negative in _ranked(curve, positives=False):
        if x > reached:
            break
        for y, positive in _ranked(curve, positives=True):
            sign, kind = ("✓", "blue") if positive > negative else ("×", "red")
            across, down = _PLOT.at(x, y)
            yield svg.text(
                across, down + 4, *(("½", "halo") if positive == negative else (sign, kind))
            )
