"""A confusion matrix as a shaded HTML table, which takes labels in any script."""

import math
from collections.abc import Callable, Sequence
from html import escape

import numpy as np

from ...classification.matrix import ConfusionMatrix
from ...core.arrays import Array
from ...locale import N_, _
from ..toolkit.figure import Figure
from ..toolkit.markup import amount, footnote
from ..toolkit.tables import assemble, cell, row
from .case_weights import weights_note

MOST_CLASSES = 40
_SHORT_LABEL = 4  # Longer labels are turned on their side above the columns.
_FEW_COLUMNS = 3


def matrix(result: ConfusionMatrix, *, caption: str = "") -> Figure:
    """A confusion matrix, with the right answers in blue and the mistakes in red.

    Parameters
    ----------
    result
        From ``lib.confusion_matrix``. Of more than 40 classes, the 40 largest are drawn.

    Examples
    --------
    >>> import lib
    >>> matrix(lib.confusion_matrix(["cat", "dog"], ["dog", "dog"]), caption="A cat is missed.")
    Figure: A cat is missed.
    """
    return Figure(matrix_html(result), caption)


def matrix_html(result: ConfusionMatrix) -> str:
    """The matrix, with each cell shaded by its share of its row."""
    require_matrix(result)
    sizes = result.counts.sum(axis=1)
    shown = np.sort(np.argsort(-sizes, kind="stable")[:MOST_CLASSES])
    counts = result.counts[np.ix_(shown, shown)]

    def look(i: int, j: int) -> tuple[str, str]:
        share = min(counts[i, j] / (sizes[shown[i]] or 1), 1)
        # The root keeps a few mistakes visible beside a full diagonal.
        return f"{'blue' if i == j else 'red'} shade{math.ceil(4 * math.sqrt(share))}", ""

    html = counts_table([str(result.labels[i]) for i in shown], counts, look)
    if len(shown) < len(sizes):
        html += footnote(
            _("These are the {n:d} largest of {total:,} classes.", n=len(shown), total=len(sizes))
        )
    return html + weights_note(result.weights)


def require_matrix(result: object) -> None:
    if not isinstance(result, ConfusionMatrix):
        raise TypeError(
            f"Give the result of lib.confusion_matrix(y_true, y_pred), not {type(result).__name__}."
        )


def counts_table(
    labels: Sequence[str | None],
    counts: Array,
    look: Callable[[int, int], tuple[str, str]],
    axes: tuple[str, str] = (N_("truth"), N_("predicted")),
) -> str:
    """Rows of truth by columns of prediction. ``look`` gives each cell's classes and name.

    The label ``None`` stands for the rest of the classes.
    """
    turned = len(labels) > _FEW_COLUMNS and any(len(label or "") > _SHORT_LABEL for label in labels)
    names = [_heading(label) for label in labels]
    down, across = (f"<span>{_(axis)}</span>" for axis in axes)
    head = [
        row([cell(), cell(f"{across}&nbsp;→", colspan=len(labels))]),
        row([cell(f"{down}<br>↓"), *(cell(name, tag="th", scope="col") for name in names)]),
    ]
    body = []
    for i, line in enumerate(counts.tolist()):
        cells = (_count_cell(count, *look(i, j)) for j, count in enumerate(line))
        body.append(row([cell(names[i], tag="th", scope="row"), *cells]))
    return assemble("matrix turned" if turned else "matrix", head, body, _("Confusion matrix"))


def _heading(label: str | None) -> str:
    """A user's label is in <bdi>, where it is never translated."""
    if label and label.strip():
        return f"<bdi>{escape(label)}</bdi>"
    return "<span>" + (_("rest") if label is None else _("(blank)")) + "</span>"


def _count_cell(count: float, kind: str, name: str) -> str:
    return cell(f"<b>{name}</b> " * bool(name) + amount(count), kind if count else f"{kind} zero")
