"""Both curves of one model, on test sets of different prevalence."""

import math
from collections.abc import Hashable, Iterable
from functools import partial
from numbers import Real

import numpy as np

from ...classification.precision_recall import PrCurve, pr_curve
from ...classification.roc import RocCurve, roc_curve
from ...core.columns import Column
from ...locale import N_, _
from ..toolkit import svg
from ..toolkit.interactive import Interactive
from ..toolkit.markup import amount, number, panels, readout
from ..toolkit.steps import Frame, Steps
from .case_weights import weights_note
from .curve_plots import GUESSING, PR_PLOT, ROC_PLOT, Trace, labelled, pr_trace, roc_trace, shaded

_Test = tuple[RocCurve, PrCurve]
_ALTS = {
    ROC_PLOT: N_("true positive rate against false positive rate at {share}: {area}."),
    PR_PLOT: N_("precision against recall at {share}: {area}."),
}


def imbalance(
    tests: Iterable[tuple[Column, Column]],
    *,
    threshold: float = 0.5,
    positive: Hashable = None,
    sample_weight: Iterable[Column | None] | None = None,
    caption: str = "",
) -> Interactive:
    """Change the prevalence, and watch the ROC and the precision-recall curve.

    Parameters
    ----------
    tests
        A ``(y_true, scores)`` for each position of the slider. The first stays behind the others.
    threshold
        The threshold to mark on both curves.
    positive
        As in ``lib.roc_curve``.
    sample_weight
        For each of ``tests``, its cases' weights or None. Weights can stand in for rarer positives.

    Examples
    --------
    >>> imbalance([([1, 0], [0.9, 0.6]), ([1, 0, 0, 0], [0.9, 0.6, 0.6, 0.6])]).still(1)
    Figure: At prevalence 25%, threshold 0.5 (the dot) gives TP = 1 and FP = 3.
    """
    tests = list(tests)
    weights = [None] * len(tests) if sample_weight is None else list(sample_weight)
    if len(weights) != len(tests) or any(isinstance(entry, Real) for entry in weights):
        raise ValueError(
            "sample_weight needs a list of weights, or None, for each (y_true, scores): "
            "imbalance([(y_true, scores)], sample_weight=[weights])."
        )
    drawn = []
    for (y_true, scores), entry in zip(tests, weights, strict=True):
        roc = roc_curve(y_true, scores, positive=positive, sample_weight=entry)
        drawn.append((roc, pr_curve(y_true, scores, positive=positive, sample_weight=entry)))
    if not drawn or any(math.isnan(roc.auc) for roc, pr in drawn):
        raise ValueError("Give at least one (y_true, scores), each with cases of both classes.")
    return Interactive(partial(_steps, drawn), caption, {"threshold": float(threshold)})


def _steps(tests: list[_Test], threshold: float) -> Steps:
    if math.isnan(threshold):
        raise ValueError(_("The threshold is nan. Give a number, such as 0.5."))
    return Steps(
        _("Prevalence"), len(tests), partial(_frame, tests, threshold), len(tests) * 2 // 3
    )


def _frame(tests: list[_Test], threshold: float, step: int) -> Frame:
    (roc, pr), (first_roc, first_pr) = tests[step], tests[0]
    point = int(np.count_nonzero(roc.thresholds[1:] >= threshold))
    tp, fp = amount(roc.tp[point]), amount(roc.fp[point])
    fpr, recall = roc.fpr[point], roc.tpr[point]
    precision = pr.precision[-1 - point] if point else math.nan
    share = _prevalence(pr)
    picture = panels(
        _panel(roc_trace(roc), roc_trace(first_roc), (fpr, recall), share, label_height=0.05),
        _panel(pr_trace(pr), pr_trace(first_pr), (recall, precision), share, label_height=0.91),
    )
    rates = [(_("false positive rate"), fpr), (_("recall"), recall), (_("precision"), precision)]
    picture += readout(*((name, number(rate, 2)) for name, rate in rates))
    picture += weights_note(roc.weights)
    sentence = _(
        "At prevalence {share}, threshold {threshold:g} (the dot) gives TP = {tp} and FP = {fp}.",
        share=share,
        threshold=threshold,
        tp=tp,
        fp=fp,
    )
    return Frame(picture, sentence, share)


def _prevalence(curve: PrCurve) -> str:
    """The share of positives, with the rarer class's share rounded to two digits."""
    share = 100 * float(curve.precision[0])
    rarer = float(f"{min(share, 100 - share):.2g}")
    return f"{rarer if share < 50 else 100 - rarer:g}%"


def _panel(trace: Trace, first: Trace, dot: svg.Point, share: str, label_height: float) -> str:
    plot = labelled(trace.plot)
    parts = [
        shaded(plot, *trace.outline),
        plot.line((0, 1), trace.guessing, GUESSING),
        plot.line(*first.outline, "line thin grey"),
        plot.line(*trace.outline),
        "" if math.isnan(dot[1]) else plot.marks(dot[:1], dot[1:], "dot"),
        svg.text(*plot.at(0.97, label_height), trace.area, "end large halo"),
    ]
    return plot.drawing(parts, _(_ALTS[trace.plot], share=share, area=trace.area))
