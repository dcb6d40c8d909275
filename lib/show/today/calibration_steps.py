"""The calibration picture: cases fall into bins, and each bin is held against the diagonal."""

from collections.abc import Hashable, Iterator
from functools import partial

import numpy as np

from ...classification.probabilities import Calibration, calibration
from ...classification.roc import RocCurve, roc_curve
from ...core import options
from ...core.arrays import Array
from ...core.columns import Column
from ...locale import N_, _
from ..classifiers.curve_plots import labelled
from ..classifiers.typed_cases import typed_curve, warnings_of
from ..toolkit import svg
from ..toolkit.interactive import Interactive
from ..toolkit.markup import fraction, number, readout, worked_ratio
from ..toolkit.steps import Frame, Steps

_MOST_BINS = 20
_MOST_EDITED = 200
_MOST_DOTS = 20  # In the fullest bin. Past that, the two colours show each fraction alone.
_MOST_WAITING = 150
_PLOT = svg.Plot(N_("probability"), N_("fraction positive"), height=230, top=76)
_ROWS = {"positive": 40, "negative": 20}


def calibration_bins(
    y_true: Column,
    probabilities: Column,
    *,
    positive: Hashable = None,
    bins: int = 10,
    caption: str = "",
) -> Interactive:
    """Drop the cases into bins, one bin at a time, and add up the expected calibration error.

    Parameters
    ----------
    y_true, probabilities, positive
        As in ``lib.calibration``. Up to 200 cases can be edited in the picture.
    bins
        How many bins of equal width, up to 20.

    Examples
    --------
    >>> calibration_bins([0, 1, 1], [0.2, 0.4, 0.9], bins=2).still(1)
    Figure: From 0 to 0.5, the mean probability is 0.30 and the fraction positive is 1/2 = 0.50. ...
    """
    calibration(y_true, probabilities, positive=positive)  # Its refusals name these arguments.
    with warnings_of("threshold"):  # As there, the curve only carries the cases.
        given = roc_curve(y_true, probabilities, positive=positive)
    if len(given.actual) > _MOST_EDITED:
        return Interactive(partial(_steps, given), caption, {"bins": bins})

    def build(cases: str, bins: int) -> Steps:
        with warnings_of("threshold"):
            return _steps(typed_curve(cases), bins)

    pairs = zip(given.actual.tolist(), given.scores.tolist(), strict=True)
    text = "\n".join(f"{int(actual)} {p}" for actual, p in pairs)
    return Interactive(build, caption, {"cases": text, "bins": bins})


def _steps(cases: RocCurve, bins: int) -> Steps:
    bins = options.whole("bins", bins, 1, _MOST_BINS)
    result = calibration(cases.actual, cases.scores, bins=bins)
    bin_of = result.edges[1:-1].searchsorted(cases.scores)
    return Steps(_("Bins filled"), len(result.counts) + 2, partial(_frame, result, cases, bin_of))


def _frame(result: Calibration, cases: RocCurve, bin_of: Array, step: int) -> Frame:
    filled = np.unique(bin_of)
    done, total = min(step, len(filled)), len(bin_of)
    parts = list(_waiting(result, cases, ~np.isin(bin_of, filled[:done])))
    for i in range(done):
        parts += _column(result, i, filled[i], now=i == step - 1)
    parts.append(_PLOT.line([0, 1], [0, 1], "line thin dashed"))
    for p, observed in zip(result.predicted[:done], result.observed, strict=False):
        parts.append(_PLOT.line([p, p], [p, observed], "line thick red"))
    parts.append(_PLOT.marks(result.predicted[:done], result.observed[:done], "dot", 7))

    gaps = np.abs(result.observed - result.predicted)
    so_far = number((gaps * result.counts)[:done].sum() / total)
    numbers = readout(
        (_("cases in bins"), fraction(result.counts[:done].sum(), total)),
        ("ECE" if done == len(filled) else _("ECE so far"), so_far),
    )
    sentence = _sentence(result, filled, step)
    return Frame(
        labelled(_PLOT).drawing(parts, sentence) + numbers,
        sentence,
        _("{step:d} of {count:d}", step=done, count=len(filled)) if step == done else _("all"),
    )


def _sentence(result: Calibration, filled: Array, step: int) -> str:
    if not step:
        return _(
            "Each case waits above its probability. Positives are discs, and negatives squares."
        )
    if step > len(filled):
        return _(
            "Each red line is a bin's gap from the diagonal. Their mean, weighted by the cases "
            "in each bin, is the ECE: {ece}.",
            ece=number(result.score),
        )
    low, high = result.edges[filled[step - 1] :][:2]
    p, observed, n = (of[step - 1] for of in (result.predicted, result.observed, result.counts))
    return _(
        "From {low:.2g} to {high:.2g}, the mean probability is {p} and the fraction "
        "positive is {observed}. The gap of {gap} has weight {weight}.",
        low=low,
        high=high,
        p=number(p, 2),
        observed=worked_ratio(round(observed * n), n),
        gap=number(abs(observed - p), 2),
        weight=fraction(n, result.counts.sum()),
    )


def _waiting(result: Calibration, cases: RocCurve, waiting: Array) -> Iterator[str]:
    """The walls of the bins, and above them the cases that have not yet fallen."""
    for edge in result.edges:
        x, bottom = _PLOT.at(edge, 0)
        yield svg.line([(x, 8), (x, bottom)], "grid")
    shown = np.argsort(cases.scores, kind="stable")[:: -(-len(waiting) // _MOST_WAITING)]
    shown = shown[waiting[shown]]
    for kind, members in [("positive", cases.actual), ("negative", ~cases.actual)]:
        points = [(_PLOT.at(p, 0)[0], _ROWS[kind]) for p in cases.scores[shown[members[shown]]]]
        yield svg.marks(points, kind, 9 if len(waiting) <= 40 else 4)
    if not waiting.all():
        yield svg.text(_PLOT.left - 6, _PLOT.top - 10, _("cases"), "faint end small")


def _column(result: Calibration, i: int, place: int, now: bool) -> Iterator[str]:
    """A bin's cases fill its height, positives first, so their border is the observed fraction."""
    low, high = result.edges[place : place + 2]
    n, observed = int(result.counts[i]), result.observed[i]
    (left, top), (right, border) = _PLOT.at(low, 1), _PLOT.at(high, observed)
    width, bottom = right - left, top + _PLOT.height
    yield svg.rect(left, top, width, border - top, "area negative")
    yield svg.rect(left, border, width, bottom - border, "area positive")
    if now:
        yield svg.line(
            [(left, top), (right, top), (right, bottom), (left, bottom), (left, top)],
            "line thick now",
        )
    label = str(n) if n < 1000 else f"{n / 1000:.0f}k"
    x = left + width / 2
    if len(result.edges) <= 11:
        yield svg.text(x, top - 10, label, "small")
    else:
        yield svg.upright(x + 4, top - 4, label, "small start")
    if result.counts.max() <= _MOST_DOTS:
        # At the side of the bin that is further from its red line.
        x = left + width * (0.2 if result.predicted[i] > (low + high) / 2 else 0.8)
        points = [(x, bottom - (k + 0.5) * _PLOT.height / n) for k in range(n)]
        positives, size = round(observed * n), min(9, width / 3)
        yield svg.marks(points[:positives], "positive", size)
        yield svg.marks(points[positives:], "negative", size)
