"""The mean of any per-case scores, as a result that can be resampled and compared."""

from typing import Self

import numpy as np

from .arrays import Array, Floats
from .columns import Column, read_numbers
from .pooled import Pooled, Setup
from .result import Result, Statistic


def mean(values: Column) -> "Mean":
    """The arithmetic mean of scores from anywhere: a judge's marks, BERTScore, right or wrong.

    Parameters
    ----------
    values : list, array or Series
        A finite number for each case. True and False count as 1 and 0.

    Examples
    --------
    >>> mean([4, 5, 2, 4])
    mean 3.7500  (4 cases)
    """
    scores = read_numbers(values, "values").astype(np.float64)
    if not len(scores):
        raise ValueError("values is empty. Give at least one case's score.")
    if (infinite := np.isinf(scores)).any():
        raise ValueError(
            f"values is infinite at position {infinite.argmax()}, and so is the mean. "
            "Mend that score, or drop the case."
        )
    return Mean.of(scores, Setup("mean", "mean", truth_name="cases"))


def as_result(given: Result | Column) -> Result:
    """A result as it is, and a plain list of scores as its mean."""
    if isinstance(given, Result):
        return given
    is_record = hasattr(type(given), "_fields")  # such as a precision, a recall and an F1
    if isinstance(given, str) or is_record or not np.iterable(given):
        raise TypeError(
            f"Expected the result of a metric or a list of scores, not {type(given).__name__}: a "
            "bare number holds no cases to resample. Pass bleu(...) rather than its .score, "
            "roc_curve(...) rather than roc_auc(...), multiclass_roc(...) rather than "
            'multiclass_auc(...), and a matrix with of="macro.f1" rather than its .macro.'
        )
    return mean(given)


class Mean(Pooled):
    """The mean of a score for each case."""

    @classmethod
    def of(cls, scores: Array, setup: Setup) -> Self:
        # The 1s add up to the number of cases, in a resample too.
        counts = np.ones((len(scores), 2), order="F")
        counts[:, 0] = scores
        return cls(counts, setup)

    @property
    def case_scores(self) -> Floats:
        """Each case's score, in the order given."""
        return self.counts[:, 0]

    def formula(self, *sums: Floats) -> dict[str, Floats]:
        total, cases = sums
        return {"score": total / cases}

    def statistic(self, of: str | None = None) -> Statistic:
        right_or_wrong = np.isin(self.case_scores, (0, 1)).all()
        return (
            super()
            .statistic(of)
            ._replace(correct=self.case_scores == 1 if right_or_wrong else None)
        )


class Loss(Mean):
    """The mean of a loss for each case. Lower is better."""

    higher_is_better = False
