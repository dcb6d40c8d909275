"""A confusion matrix folds into one class's four counts."""

import math
from collections.abc import Hashable, Sequence
from functools import partial

import numpy as np

from ...classification.confusion import Confusion
from ...classification.matrix import ConfusionMatrix
from ...core.arrays import Array
from ...locale import _
from ..toolkit.inputs import Choice
from ..toolkit.interactive import Interactive
from ..toolkit.markup import amount, number, panels, readout, token, worked_ratio
from ..toolkit.steps import Frame, Steps
from .case_weights import weights_note
from .matrix_table import counts_table, require_matrix

MOST_CLASSES = 20
# By whether the truth, and then the prediction, is the chosen class.
_CELLS = {
    (True, True): ("TP", "blue", 4),
    (True, False): ("FN", "red", 2),
    (False, True): ("FP", "orange", 2),
    (False, False): ("TN", "grey", 1),
}


def fold(result: ConfusionMatrix, *, label: Hashable = None, caption: str = "") -> Interactive:
    """Pick a class, and watch the matrix fold into its four counts.

    Parameters
    ----------
    result
        From ``lib.confusion_matrix``, with 2 to 20 classes.
    label
        A class for which to merge the others one at a time. Without it, the slider picks the class.

    Examples
    --------
    >>> import lib
    >>> result = lib.confusion_matrix(["cat", "dog", "fox"], ["cat", "cat", "dog"])
    >>> fold(result, label="cat").still()
    Figure: Every other class is now “rest”, and four counts are left: TP 1, FN 0, FP 1, TN 1.
    """
    _check(result)
    if label is None:
        mistakes = [c.fp + c.fn for c in result.per_class.values()]
        worst = mistakes.index(max(mistakes))
        steps = Steps(_("Class"), len(result.labels), partial(_class_frame, result), worst)
        return Interactive(lambda: steps, caption)
    if label not in result.labels:
        raise ValueError(f"label must be one of {list(result.labels)}, not {label!r}.")
    return Interactive(partial(_folds, result), caption, {"label": Choice(label, result.labels)})


def _check(result: ConfusionMatrix) -> None:
    require_matrix(result)
    if not 2 <= len(result.labels) <= MOST_CLASSES:
        raise ValueError(
            f"This picture needs 2 to {MOST_CLASSES} classes, not {len(result.labels):,}. "
            "Use show.matrix, and read the four counts from .per_class."
        )
    c = result.per_class[result.labels[0]]
    if not math.isclose(result.counts.sum(), c.tp + c.fp + c.fn + c.tn, rel_tol=1e-12):
        raise ValueError("Some cases lie outside this matrix. Make it without labels=.")


def _class_frame(result: ConfusionMatrix, own: int) -> Frame:
    names = [str(label) for label in result.labels]
    c = result.per_class[result.labels[own]]
    rates = readout(
        (_("precision"), worked_ratio(c.tp, c.tp + c.fp)),
        (_("recall"), worked_ratio(c.tp, c.tp + c.fn)),
        ("F1", number(c.f1, 2)),
    )
    four = _coloured([names[own], None], np.array([[c.tp, c.fn], [c.fp, c.tn]]), 0)
    picture = panels(_coloured(names, result.counts, own), four + rates)
    sentence = _(
        "The rest of row {label!s} adds up to FN {fn}, and the rest of its column to FP {fp}.",
        label=names[own],
        fn=amount(c.fn),
        fp=amount(c.fp),
    )
    return Frame(picture + weights_note(result.weights), sentence, names[own])


def _folds(result: ConfusionMatrix, label: Hashable) -> Steps:
    draw = partial(_fold_frame, result, result.labels.index(label))
    return Steps(_("Fold"), len(result.labels), draw)


def _fold_frame(result: ConfusionMatrix, own: int, step: int) -> Frame:
    """Frame 1 moves the class to the corner. From then on, the last ``step`` classes are one."""
    names = [str(label) for label in result.labels]
    c, name = result.per_class[result.labels[own]], names[own]
    four = {f"{x} {amount(getattr(c, x.lower()))}": colour for x, colour, shade in _CELLS.values()}
    totals = f'<div class="readout">{" ".join(map(token, four, four.values()))}</div>'
    totals += weights_note(result.weights)
    if not step:
        sentence = _(
            "The row and the column of {label!s} cut the matrix into four parts.", label=name
        )
        return Frame(_coloured(names, result.counts, own) + totals, sentence)
    order = [own, *(i for i in range(len(names)) if i != own)]
    apart = len(names) - step
    starts = np.arange(apart + 1, dtype=np.intp)
    counts = result.counts[np.ix_(order, order)]
    counts = np.add.reduceat(np.add.reduceat(counts, starts, axis=0), starts, axis=1)
    last = names[order[apart]]
    if apart == 1:
        sentence = _folded(c)
    elif step == 1:
        sentence = _("Move {label!s} to the first row and column. No count changes.", label=name)
    else:
        sentence = _(
            "Merge {label!s} into “rest”: add its row to the last row, and its column likewise.",
            label=last,
        )
    heads = [*(names[i] for i in order[:apart]), last if step == 1 < apart else None]
    return Frame(_coloured(heads, counts, 0) + totals, sentence)


def _folded(c: Confusion) -> str:
    return _(
        "Every other class is now “rest”, and four counts are left: "
        "TP {tp}, FN {fn}, FP {fp}, TN {tn}.",
        tp=amount(c.tp),
        fn=amount(c.fn),
        fp=amount(c.fp),
        tn=amount(c.tn),
    )


def _coloured(names: Sequence[str | None], counts: Array, own: int) -> str:
    def look(row: int, column: int) -> tuple[str, str]:
        name, colour, shade = _CELLS[row == own, column == own]
        return f"{colour} shade{shade}", name if len(names) == 2 else ""

    return counts_table(names, counts, look)
