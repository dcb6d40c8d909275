"""Finished ROC and precision-recall curves, as SVG."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any, NamedTuple

import numpy as np

from ...classification.precision_recall import PrCurve
from ...classification.roc import RocCurve
from ...core.arrays import Floats
from ...locale import N_, _, join
from ...locale.rewording import reword
from ..toolkit import svg
from ..toolkit.figure import Figure
from ..toolkit.markup import number, shorten

ROC_PLOT = svg.Plot(N_("false positive rate"), N_("true positive rate"))
PR_PLOT = svg.Plot(N_("recall"), N_("precision"))
_ALTS = {
    ROC_PLOT: N_("true positive rate against false positive rate."),
    PR_PLOT: N_("precision against recall."),
}
STROKES = ("line blue", "line orange dashed", "line green dotted", "line purple thin")
GUESSING = "line thin dashed grey"
_STRIPS = 130  # Each is two pixels wide.
_KEY_ROW = 18
_FEW_POINTS = 25


class Trace(NamedTuple):
    """What is drawn of a curve of either kind."""

    plot: svg.Plot
    outline: tuple[Floats, Floats]
    """The corners, from left to right."""
    area: str
    area_in_full: str
    guessing: svg.Point
    """The heights, at the left and the right, of the curve of scores drawn at random."""
    dots: tuple[Floats, Floats] | None = None


def labelled(plot: svg.Plot) -> svg.Plot:
    """The same axes, named in the language that is spoken."""
    return replace(plot, x_label=_(plot.x_label), y_label=_(plot.y_label))


def roc_trace(curve: RocCurve) -> Trace:
    area = f"AUC {number(curve.auc)}"
    return Trace(ROC_PLOT, thinned(curve.fpr, curve.tpr), area, area, (0, 1))


def pr_trace(curve: PrCurve) -> Trace:
    """Each rise in recall at the precision where it ends, so the area is the average precision."""
    recall, precision = curve.recall[::-1], curve.precision[::-1]
    rises = np.flatnonzero(np.diff(recall) > 0)
    xs = np.column_stack([recall[rises], recall[rises + 1]]).ravel()
    stairs = thinned(xs, precision[rises + 1].repeat(2))
    area, chance = number(curve.average_precision), float(precision[-1])  # The prevalence.
    # The stairs miss the points of the negatives, so each threshold has a dot where they are few.
    few = chance > 0 and len(curve.thresholds) <= _FEW_POINTS
    dots = (curve.recall[:-1], curve.precision[:-1]) if few else None
    in_full = _("average precision {area}", area=area)
    return Trace(PR_PLOT, stairs, f"AP {area}", in_full, (chance, chance), dots)


_TRACES: dict[type, Callable[[Any], Trace]] = {RocCurve: roc_trace, PrCurve: pr_trace}


def curves(named: Mapping[str, RocCurve] | Mapping[str, PrCurve], *, caption: str = "") -> Figure:
    """Up to four ROC curves, or four precision-recall curves, on one pair of axes.

    Parameters
    ----------
    named
        For each curve's name, a result of ``lib.roc_curve`` or of ``lib.pr_curve``.

    Examples
    --------
    >>> import lib
    >>> curves({"model": lib.roc_curve([1, 0, 1], [0.9, 0.6, 0.3])}, caption="Two of three.")
    Figure: Two of three.
    """
    kinds = set(map(type, named.values())) if isinstance(named, Mapping) else set()
    if len(kinds) != 1 or not kinds <= _TRACES.keys():
        raise TypeError('Name curves of one kind: {"model": lib.roc_curve(y_true, scores)}.')
    if len(named) > len(STROKES):
        raise ValueError(f"One picture takes {len(STROKES)} curves, not {len(named)}: split it.")
    return Figure(_drawing(named), caption)


def curve_drawing(curve: RocCurve | PrCurve) -> str:
    """One curve, with its area shaded and stated, and the line that guessing would give."""
    return _drawing({"": curve})


def _drawing(named: Mapping[str, RocCurve | PrCurve]) -> str:
    traces = [_TRACES[type(curve)](curve) for curve in named.values()]
    first, alone = traces[0], len(traces) == 1
    plot = replace(labelled(first.plot), top=8 + _KEY_ROW * (len(traces) + 1))
    keys = [
        reword(f"{shorten(name, 20)}: {trace.area}") if name else trace.area_in_full
        for name, trace in zip(map(str, named), traces, strict=True)
    ]
    legend = list(zip(keys, STROKES, strict=False))
    parts = [shaded(plot, *first.outline)] if alone else []
    if np.allclose([trace.guessing for trace in traces], first.guessing, rtol=1e-9, atol=0):
        parts.append(plot.line((0, 1), first.guessing, GUESSING))
        legend.append((_("random guessing"), GUESSING))
    parts += [plot.line(*trace.outline, STROKES[i]) for i, trace in enumerate(traces)]
    if alone and first.dots:
        parts.append(plot.marks(*first.dots, "dot", 7))
    alt = join(" ", [_(_ALTS[first.plot]), join("; ", keys)])
    for row, (key, stroke) in enumerate(legend):
        y = 10 + row * _KEY_ROW
        parts.append(svg.line([(plot.left, y), (plot.left + 24, y)], stroke))
        parts.append(svg.text(plot.left + 30, y + 4, key, "start"))
    return plot.drawing(parts, alt)


def thinned(xs: Floats, ys: Floats) -> tuple[Floats, Floats]:
    """The same picture from fewer points: each narrow strip keeps its ends and its extremes."""
    if not len(xs) or np.isnan(xs[0] + ys[0]):  # With one class absent there is no curve.
        return xs[:0], ys[:0]
    if len(xs) <= _STRIPS:
        return xs, ys
    starts = np.flatnonzero(np.diff(np.floor(xs * _STRIPS), prepend=-1)).tolist()
    kept: set[int] = set()
    for start, end in zip(starts, [*starts[1:], len(xs)], strict=True):
        strip = ys[start:end]
        # The last of equal highs, so that a rising curve needs only the two ends.
        kept |= {start, start + int(strip.argmin()), end - 1 - int(strip[::-1].argmax()), end - 1}
    return xs[sorted(kept)], ys[sorted(kept)]


def shaded(plot: svg.Plot, xs: Floats, ys: Floats) -> str:
    """The area under a curve."""
    return plot.line([xs[0], *xs, xs[-1]], [0, *ys, 0], "area blue") if len(xs) else ""
