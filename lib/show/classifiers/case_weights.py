"""Cases that may have weights. A mark stands for a case, and a count for a sum of weights."""

import numpy as np

from ...classification.roc import RocCurve
from ...core.arrays import Array, Floats
from ...locale import N_, _, ngettext
from ..toolkit.markup import amount, footnote

_SUMS = N_("Each count is a sum of the cases' weights.")


def case_counts(curve: RocCurve) -> tuple[Array, Array]:
    """How many positive and how many negative cases reach each threshold, whatever they weigh."""
    if curve.weights is None:
        return curve.tp, curve.fp

    def reaching(scores: Array) -> Array:
        return np.append(0, len(scores) - np.sort(scores).searchsorted(curve.thresholds[1:]))

    return reaching(curve.scores[curve.actual]), reaching(curve.scores[~curve.actual])


def band_edges(curve: RocCurve, *, positives: bool) -> Floats:
    """From 0 to 1, the edges of each case's row or column of the ROC square, by falling score."""
    weights = np.ones(len(curve.actual)) if curve.weights is None else curve.weights
    chosen = curve.actual == positives
    ranked = weights[chosen][np.argsort(curve.scores[chosen], kind="stable")[::-1]]
    return np.append(0.0, ranked.cumsum() / ranked.sum())


def some_positives(count: int) -> str:
    return ngettext("{n:,} positive", "{n:,} positives", count)


def some_negatives(count: int) -> str:
    return ngettext("{n:,} negative", "{n:,} negatives", count)


def with_weight(curve: RocCurve, cases: str, weight: float) -> str:
    """``2 positives``, or ``2 positives (weight 3.5)``."""
    if curve.weights is None:
        return cases
    return _("{cases} (weight {weight})", cases=cases, weight=amount(weight))


def weights_note(weights: Floats | None, meaning: str = _SUMS) -> str:
    return "" if weights is None else footnote(_(meaning))
