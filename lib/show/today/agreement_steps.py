"""The κ picture: two raters' agreement as an area, beside the area that chance would give."""

from collections.abc import Iterator
from functools import partial
from typing import Literal

import numpy as np

from ...core.arrays import Floats
from ...core.columns import Column, as_column, plain
from ...files.labels import Label
from ...files.pasted import read_pasted_ratings
from ...locale import _, join
from ...stats.kappa import Kappa, credits, kappa
from ..classifiers.matrix_table import counts_table
from ..classifiers.typed_cases import MOST_CASES
from ..toolkit import svg
from ..toolkit.inputs import Choice, Inputs
from ..toolkit.interactive import Interactive
from ..toolkit.markup import footnote, fraction, number, panels, readout, shorten
from ..toolkit.steps import Frame, Steps

Weighting = Literal["linear", "quadratic"] | None
WEIGHTS: dict[str, Weighting] = {"none": None, "linear": "linear", "quadratic": "quadratic"}
_MOST_LABELS = 10
_MOST_EDITED = 200
_SIDE, _TOP, _LEFTS = 144, 22, (12, 174)
_BAR_TOP, _BAR_WIDTH = 218, 306


def chance_agreement(
    a: Column, b: Column, *, weights: Weighting = None, caption: str = ""
) -> Interactive:
    """Build the agreement that chance would give, one label at a time, and take it away.

    Parameters
    ----------
    a, b, weights
        As in ``lib.kappa``, with up to 10 labels. Up to 200 items can be edited in the picture.

    Examples
    --------
    >>> chance_agreement(["yes", "yes", "no", "no"], ["yes", "no", "no", "no"]).still(0)
    Figure: The raters agree on 3/4 of the items: the blue area is 0.750.
    """
    steps = agreement_steps(kappa(a, b, weights=weights), weights)
    first, second = ([plain(label) for label in as_column(given, "labels")] for given in (a, b))
    text = "\n".join(f"{x}, {y}" for x, y in zip(first, second, strict=False))
    if len(first) > _MOST_EDITED or not _reads_back(text, first, second):
        return Interactive(lambda: steps, caption)

    def build(ratings: str, weights: str) -> Steps:
        return agreement_steps(
            kappa(*typed_ratings(ratings, weights), weights=WEIGHTS[weights]), WEIGHTS[weights]
        )

    chosen = weights or "none"
    link = {"metric": "kappa", "ratings": text, "weights": chosen}
    inputs: Inputs = {"ratings": text, "weights": Choice(chosen, list(WEIGHTS))}
    return Interactive(build, caption, inputs, link)


def _reads_back(text: str, a: list[object], b: list[object]) -> bool:
    """Labels with a comma in them, or that differ only in case, would not survive the box."""
    try:
        return read_pasted_ratings(text, header=False) == (a, b)
    except ValueError:
        return False


def typed_ratings(ratings: str, weights: str) -> tuple[list[Label], list[Label]]:
    """Two raters' labels from a box, if they suit these weights."""
    if weights not in WEIGHTS:
        raise ValueError(f"weights must be one of {', '.join(WEIGHTS)}, not {weights!r}.")
    if ratings.strip().count("\n") > MOST_CASES:
        raise ValueError(
            f"This box takes {MOST_CASES:,} items, and there are more. Paste fewer, or score the "
            "whole file with the command `metricbook agree`."
        )
    a, b = read_pasted_ratings(ratings)
    if WEIGHTS[weights] and any(isinstance(label, str) for label in a + b):
        raise ValueError("Weights need grades that are numbers. Type numbers, or choose none.")
    return a, b


def agreement_steps(result: Kappa, weights: Weighting) -> Steps:
    """What was observed, then each label's part of chance agreement, and then κ."""
    if (size := len(result.labels)) > _MOST_LABELS:
        raise ValueError(f"The picture draws up to {_MOST_LABELS} labels, and there are {size:,}.")
    credit = credits(result.labels, weights, in_order=False)
    return Steps(_("Step"), size + 2, partial(_frame, result, credit))


def _frame(result: Kappa, credit: Floats, step: int) -> Frame:
    size, names = len(result.labels), [str(label) for label in result.labels]
    shares = result.counts / result.counts.sum()
    by_chance = np.outer(shares.sum(axis=1), shares.sum(axis=0))
    so_far = float((credit * by_chance)[:step].sum())
    sentence = _sentence(result, credit, by_chance, step)
    parts = [
        *_square(_LEFTS[0], _("observed"), names, shares, credit, size + 1),
        *_square(_LEFTS[1], _("by chance"), names, by_chance, credit, step),
        *_bar(result.observed, so_far, finished=step > size),
    ]
    table = counts_table(
        names,
        result.counts,
        lambda i, j: (f"blue shade{int(np.ceil(3 * credit[i, j]))}", ""),
        axes=(_("rater A"), _("rater B")),
    )
    numbers = readout(
        (_("observed"), number(result.observed)),
        (_("by chance") if step >= size else _("by chance, so far"), number(so_far)),
        ("κ", number(result.score) if step > size else "?"),
    )
    key = footnote(
        _("Each label of A is a column, divided among the labels of B. Blue is agreement.")
    )
    return Frame(panels(table, svg.drawing(parts, 266, sentence) + key) + numbers, sentence)


def _sentence(result: Kappa, credit: Floats, by_chance: Floats, step: int) -> str:
    counts, total, i = result.counts, result.counts.sum(), step - 1
    observed, expected = number(result.observed), number(result.expected)
    partly = bool(np.triu(credit, 1).any())
    if not step:
        fields = {"agreed": fraction(counts.trace(), total), "area": observed}
        if partly:
            return _(
                "The raters agree on {agreed} of the items, and a near miss counts in part: "
                "the blue area is {area}.",
                **fields,
            )
        return _("The raters agree on {agreed} of the items: the blue area is {area}.", **fields)
    if i < len(counts):
        a, b = fraction(counts[i].sum(), total), fraction(counts[:, i].sum(), total)
        both = _(
            "A gives “{label}” to {a} of the items, and B to {b}. By chance both "
            "would give it to {a} × {b} = {both}.",
            label=result.labels[i],
            a=a,
            b=b,
            both=number(by_chance[i, i]),
        )
        near = _("With near misses it is {share}.", share=number(credit[i] @ by_chance[i]))
        return join(" ", [both, near * partly])
    if np.isnan(result.score):
        return _("Chance alone gives complete agreement, so κ is 0/0.")
    formula = f"({observed} − {expected}) / (1 − {expected}) = {number(result.score)}"
    return _(
        "Chance gives {expected}, which leaves {rest} to gain. κ = {formula}.",
        expected=expected,
        rest=number(1 - result.expected),
        formula=formula,
    )


def _square(
    left: float, title: str, names: list[str], shares: Floats, credit: Floats, step: int
) -> Iterator[str]:
    """Each pair of labels has an area of its share. The first `step` columns are filled in."""
    yield svg.text(left + _SIDE / 2, _TOP - 8, title)
    x, outline = left, ""
    for i, column in enumerate(shares):
        if not (width := _SIDE * column.sum()):
            continue
        if i < step:
            y = float(_TOP)
            for height, part in zip(_SIDE * column / column.sum(), credit[i], strict=True):
                if height:
                    yield svg.rect(x, y, width * part, height, "agreed") if part else ""
                    yield svg.rect(x, y, width, height)
                y += height
        yield svg.rect(x, _TOP, width, _SIDE, "box grey")
        if i == step - 1:
            outline = svg.rect(x, _TOP, width, _SIDE, "box current now")
        if width >= 8:
            label = shorten(names[i], max(2, width / 4.5))
            yield svg.text(x + width / 2, _TOP + _SIDE + 14, label, "small", translate=False)
        x += width
    yield outline


def _bar(observed: float, expected: float, finished: bool) -> Iterator[str]:
    """Agreement from 0 to 1. κ is the part of the way from chance to 1 that the raters went."""
    left, right = _LEFTS[0], _LEFTS[0] + _BAR_WIDTH
    seen, chance = (left + _BAR_WIDTH * value for value in (observed, expected))
    yield svg.rect(left, _BAR_TOP, chance - left, 20, "agreed grey")
    beyond = "agreed" if seen >= chance else "agreed red"
    yield svg.rect(min(seen, chance), _BAR_TOP, abs(seen - chance), 20, beyond)
    yield svg.rect(left, _BAR_TOP, _BAR_WIDTH, 20, "box grey")
    if finished:
        yield svg.rect(chance, _BAR_TOP, right - chance, 20, "box current now")
    yield svg.line([(seen, _BAR_TOP - 8), (seen, _BAR_TOP + 20)])
    yield svg.text(min(max(seen, 40), 290), _BAR_TOP - 12, _("observed"))
    yield svg.line([(chance, _BAR_TOP), (chance, _BAR_TOP + 28)])
    yield svg.text(min(max(chance, 40), 290), _BAR_TOP + 42, _("by chance"))
    yield svg.text(left - 3, _BAR_TOP + 15, "0", "faint small end")
    yield svg.text(right + 3, _BAR_TOP + 15, "1", "faint small start")
