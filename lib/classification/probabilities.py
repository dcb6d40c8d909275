"""How good a model's probabilities are: log loss, the Brier score and calibration (chapter 17)."""

from collections.abc import Hashable
from dataclasses import dataclass
from typing import Literal, Self

import numpy as np

from .._warn import warn
from .._wording import plural
from ..core import options
from ..core.arrays import Array, Floats, frozen, ratio, totals_by_kind
from ..core.columns import Column
from ..core.mean import Loss
from ..core.pooled import Setup
from ..core.result import Result, Statistic, refuse_unknown
from .inputs.cases import read_scored
from .inputs.class_scores import ClassScores
from .inputs.probabilities import checked, place_of, read_probabilities

MAX_BINS = 10_000


def log_loss(
    y_true: Column,
    probabilities: Column,
    *,
    positive: Hashable = None,
    labels: Column | None = None,
    sample_weight: Column | None = None,
) -> Loss:
    """Log loss, or cross-entropy: the mean of −ln p, where p was given to the true class.

    Nothing is clipped. A true class that was given 0 costs ``inf``, with a warning.

    Parameters
    ----------
    y_true : list, array or Series
        The true label of each case.
    probabilities : list, array, Series or DataFrame
        Each case's probability of the positive class, or a row with one for every class.
    positive, sample_weight
        As in `confusion`.
    labels : list, optional
        The class of each column, as in `multiclass_auc`.

    Examples
    --------
    >>> log_loss([1, 0], [0.5, 0.5])
    log loss 0.6931  (2 cases)
    """
    cases = read_probabilities(y_true, probabilities, positive, labels, sample_weight)
    p = np.zeros(len(cases.truth))
    for code, column in enumerate(cases.columns):
        np.copyto(p, column, where=cases.truth == code)
    if not p.all():
        _warn_of_certain_misses(cases, p == 0)
    with np.errstate(divide="ignore"):
        losses = 0 - np.log(p)
    return Loss.of(losses, _setup("log_loss", "log loss", cases))


def brier(
    y_true: Column,
    probabilities: Column,
    *,
    positive: Hashable = None,
    labels: Column | None = None,
    sample_weight: Column | None = None,
) -> Loss:
    """The Brier score: the mean squared gap between a probability and what happened, 0 or 1.

    It takes what `log_loss` takes. With two classes it runs from 0 to 1. With more it adds every
    class's squared gap, as Brier (1950) and scikit-learn do, and runs from 0 to 2.

    Examples
    --------
    >>> brier([1, 0], [0.9, 0.3])
    Brier score 0.0500  (2 cases)
    """
    cases = read_probabilities(y_true, probabilities, positive, labels, sample_weight)
    losses = np.zeros(len(cases.truth))
    for code, column in enumerate(cases.columns):
        losses += (column - (cases.truth == code)) ** 2
    if len(cases.columns) == 2:  # The two gaps are one gap, seen from either side.
        losses /= 2
    return Loss.of(losses, _setup("brier", "Brier score", cases))


def calibration(
    y_true: Column,
    probabilities: Column,
    *,
    positive: Hashable = None,
    bins: int = 10,
    strategy: Literal["uniform", "quantile"] = "uniform",
    sample_weight: Column | None = None,
) -> "Calibration":
    """Sort the cases into bins by probability, and see how often those of each bin are positive.

    The score is the expected calibration error (ECE): the mean gap between the two, with each bin
    weighted by its cases. Chance alone opens a gap, and a resample opens it further, so the
    interval of a well calibrated model can lie above its score. Resamples keep the bins' edges.

    Parameters
    ----------
    y_true, positive, sample_weight
        As in `confusion`.
    probabilities : list, array or Series
        Each case's probability of the positive class.
    bins : int
        How many bins to make, up to 10,000. A probability on an edge goes in the lower bin.
    strategy : {"uniform", "quantile"}
        Bins of equal width, or with equal numbers of cases, whatever their weights.

    Examples
    --------
    >>> found = calibration([0, 1, 1, 1], [0.25, 0.25, 0.75, 0.75], bins=2)
    >>> found.predicted.tolist(), found.observed.tolist(), found.score
    ([0.25, 0.75], [0.5, 1.0], 0.25)
    """
    bins = options.whole("bins", bins, 1, MAX_BINS)
    options.one_of("strategy", strategy, ("uniform", "quantile"))
    actual, scores, _, weights = read_scored(
        y_true, probabilities, positive, sample_weight, "probabilities"
    )
    p = checked(scores)
    edges = np.linspace(0, 1, bins + 1)
    if strategy == "quantile":
        edges = np.percentile(p, 100 * edges)
    bin_of = edges[1:-1].searchsorted(p)

    w = np.ones(len(p), dtype=np.int64) if weights.values is None else weights.values
    sizes = np.bincount(bin_of, w)
    filled = sizes > 0
    counts = sizes[filled].astype(w.dtype)
    predicted = ratio(np.bincount(bin_of, w * p)[filled], counts)
    observed = ratio(np.bincount(bin_of, w * actual)[filled], counts)
    settings = {"bins": bins, "strategy": strategy}
    setup = Setup("calibration", "ECE", settings, truth=actual, weights=weights)
    gaps = np.column_stack([bin_of, actual - p])
    predicted, observed, counts, edges = map(frozen, (predicted, observed, counts, edges))
    return Calibration(predicted, observed, counts, edges, gaps, setup)


@dataclass(frozen=True, repr=False, eq=False)
class Calibration(Result):
    """The filled bins, from low to high, from `calibration`."""

    predicted: Floats
    """The mean probability in each."""
    observed: Floats
    """The fraction of each one's cases that are positive."""
    counts: Array
    """The number of cases in each, or the sum of their weights."""
    edges: Floats
    """The edges of all the bins, empty ones included."""
    # Each case's bin, and what happened less its probability.
    _gaps: Floats
    _setup: Setup

    higher_is_better = False

    @property
    def score(self) -> float:
        """The expected calibration error."""
        gaps = np.abs(self.observed - self.predicted)
        return float((self.counts * gaps).sum() / self.counts.sum())

    @property
    def signature(self) -> str:
        return self._setup.signature

    def statistic(self, of: str | None = None) -> Statistic:
        if of not in (None, "score"):
            refuse_unknown(str(of), ["score"])
        bins = len(self.edges) - 1

        def evaluate(gaps: Array, weights: Floats) -> Floats:
            in_each_bin = totals_by_kind(gaps[:, 0], weights * gaps[:, 1], bins)
            return np.asarray(np.abs(in_each_bin).sum(axis=1) / weights.sum(axis=1))

        weights = self._setup.weights
        return Statistic("ECE", self.score, self._gaps, evaluate, width=bins, weights=weights)

    def paired_with(self, other: Self, of: str | None = None) -> tuple[Statistic, Statistic]:
        self._setup.require_same(other._setup, (len(self._gaps), len(other._gaps)))
        return self.statistic(of), other.statistic(of)

    def __repr__(self) -> str:
        cases, bins = self._setup.size(len(self._gaps)), plural(len(self.counts), "filled bin")
        return f"ECE {self.score:.4f}  ({cases} in {bins})"


def _setup(metric: str, title: str, cases: ClassScores) -> Setup:
    # Each case's truth is the first case of its class, whatever the order of the columns.
    first = [(cases.truth == code).argmax() for code in range(len(cases.classes))]
    truth = np.array(first, dtype=np.min_scalar_type(max(first)))[cases.truth]
    return Setup(metric, title, truth=truth, weights=cases.weights)


def _warn_of_certain_misses(cases: ClassScores, missed: Array) -> None:
    first = place_of(int(missed.argmax()), cases.weights)
    warn(
        f"Log loss is inf: the true class has probability 0 in {plural(missed.sum(), 'case')}, "
        f"first at {first}. If rounding did that, use the unrounded probabilities; or use the "
        "Brier score, which is bounded."
    )
