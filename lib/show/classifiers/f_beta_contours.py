"""The contours of F-beta, which turn as beta changes until two models change places."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from typing import NamedTuple

import numpy as np

from ...classification.confusion import Confusion
from ...core.arrays import Floats
from ...locale import N_, _
from ...locale.rewording import reword
from ..toolkit import svg
from ..toolkit.interactive import Interactive
from ..toolkit.markup import number, panels, readout, shorten
from ..toolkit.steps import Frame, Steps
from .curve_plots import PR_PLOT, labelled

BETAS = tuple(2 ** (quarter / 4) for quarter in range(-8, 9))
_LEVELS = (0.2, 0.4, 0.6, 0.8)
_STYLES = (("blue", "line blue", "dot blue"), ("orange", "line orange dashed", "dot square orange"))
_COUNT = r"\s*(\d{1,16}(?:\.\d*)?(?:e[-+]\d\d)?)"  # A sum of weights need not be whole.
_TYPED = re.compile(rf"(.+):\s*TP{_COUNT}\W+FP{_COUNT}\W+FN{_COUNT}\s*", re.I)
# Its horizontal axis is log2(beta), so that beta and 1/beta mirror each other.
_RACE = svg.Plot("β", "Fβ", x_range=(-2, 2), x_ticks=(), height=150)


def f_contours(models: Mapping[str, Confusion], *, caption: str = "") -> Interactive:
    """Change beta, and watch the lines of equal F turn under two models.

    Parameters
    ----------
    models
        For each of two names, a result of ``lib.confusion`` with at least one true positive.

    Examples
    --------
    >>> import lib
    >>> truth = [1, 1, 0, 0]
    >>> bold, shy = lib.confusion(truth, [1, 1, 1, 1]), lib.confusion(truth, [1, 0, 0, 0])
    >>> f_contours({"bold": bold, "shy": shy}).still(-1)
    Figure: At β = 4 recall has 16 times the weight of precision, and bold scores higher.
    """
    if not isinstance(models, Mapping) or {type(c) for c in models.values()} != {Confusion}:
        raise TypeError('Name two confusions: {"a": lib.confusion(y_true, y_pred), "b": ...}.')
    lines = [f"{k}: TP {c.tp:.12g}, FP {c.fp:.12g}, FN {c.fn:.12g}" for k, c in models.items()]
    return Interactive(contour_steps, caption, {"models": lines})


class _Model(NamedTuple):
    name: str
    recall: float
    precision: float

    def f(self, beta: float) -> float:
        return (1 + beta**2) / (beta**2 / self.recall + 1 / self.precision)


def contour_steps(models: Sequence[str]) -> Steps:
    """One frame per beta, from two lines like ``forest: TP 9, FP 4, FN 2``."""
    typed = [match for line in models if (match := _TYPED.fullmatch(line))]
    if not len(typed) == len(models) == 2:
        raise ValueError(_("Give two models, each on a line like this: forest: TP 9, FP 4, FN 2"))
    pair = []
    for match in typed:
        name, (tp, fp, fn) = match[1], map(float, match.groups()[1:])
        if not tp:
            raise ValueError(
                _(
                    "{name!s} has no true positive, so its F is never above 0. Give it one.",
                    name=repr(name),
                )
            )
        pair.append(_Model(reword(shorten(name, 16)), tp / (tp + fn), tp / (tp + fp)))
    return Steps("β", len(BETAS), partial(_frame, pair), BETAS.index(1))


def contour(level: float, beta: float) -> tuple[Floats, Floats]:
    """Recalls and precisions whose F is ``level``, from the right edge to the top one."""
    weight = beta**2 / (1 + beta**2)  # 1/F = weight/R + (1 - weight)/P
    least_p, least_r = (1 - weight) / (1 / level - weight), weight / (1 / level - 1 + weight)
    slopes = np.geomspace(least_p, 1 / least_r, 25)  # P/R: equal ratios crowd into the bend.
    recall = level * (weight + (1 - weight) / slopes)
    return recall, recall * slopes


def _frame(models: list[_Model], step: int) -> Frame:
    beta = BETAS[step]
    scores = [(_("F of {model}", model=model.name), number(model.f(beta))) for model in models]
    plane = labelled(PR_PLOT).drawing(_plane(models, beta), _alt(models, beta))
    race = _RACE.drawing(_race(models, beta), _("Each model's F as β runs from 0.25 to 4."))
    return Frame(panels(plane, race + readout(*scores)), _sentence(models, beta), f"{beta:.3g}")


def _alt(models: list[_Model], beta: float) -> str:
    a, b = models
    return _(
        "Lines of equal F at β = {beta:.3g}: F of {a} is {f_a} and F of {b} is {f_b}.",
        beta=beta,
        a=a.name,
        f_a=number(a.f(beta)),
        b=b.name,
        f_b=number(b.f(beta)),
    )


def _plane(models: list[_Model], beta: float) -> Iterator[str]:
    for level in _LEVELS:
        yield PR_PLOT.line(*contour(level, beta), "line thin grey")
    for model, (_colour, stroke, _dot) in zip(models, _STYLES, strict=True):
        yield PR_PLOT.line(*contour(model.f(beta), beta), stroke)
    for level in _LEVELS:
        x, y = PR_PLOT.at(level, level)  # Whatever beta is, F is P where P is R.
        # A contour falls to the right, so a label fits on either side. Avoid a model's line.
        crowded = any(0 <= model.f(beta) - level < 0.09 for model in models)
        dx, dy, side = (-2, 11, "end") if crowded else (2, -3, "start")
        yield svg.text(x + dx, y + dy, f"{level}", f"small faint halo {side}")
    ahead = max(models, key=lambda model: model.f(beta))  # Names go outside the two contours.
    for model, (colour, _stroke, dot) in zip(models, _STYLES, strict=True):
        name, recall, precision = model
        x, y = PR_PLOT.at(recall, precision)
        above = precision < 0.92 and (model is ahead or precision < 0.08)
        right = recall < 0.3 or (above and recall <= 0.7)
        side, dx, rise = ("start", 6, 10) if right else ("end", -6, 20)
        yield svg.marks([(x, y)], dot, 12)
        yield svg.text(x + dx, y + (-rise if above else 18), name, f"{colour} bold halo {side}")


def _race(models: list[_Model], beta: float) -> Iterator[str]:
    for power in range(-2, 3):
        x, y = _RACE.at(power, 0)
        yield svg.text(x, y + 17, f"{2**power:g}", "faint")
    now = float(np.log2(beta))
    yield _RACE.line((now, now), (0, 1), "line thick now")
    for model, (_colour, stroke, dot) in zip(models, _STYLES, strict=True):
        yield _RACE.line(np.log2(BETAS), map(model.f, BETAS), stroke)
        yield _RACE.marks([now], [model.f(beta)], dot)
    x, y = _RACE.at(-2, 0)
    yield svg.text(x + 5, y - 7, _("← precision"), "faint start")
    yield svg.text(x + _RACE.width - 5, y - 7, _("recall →"), "faint end")


def _sentence(models: list[_Model], beta: float) -> str:
    first, second = sorted(models, key=lambda model: -model.f(beta))
    level = first.f(beta) - second.f(beta) < 1e-12
    messages = _EQUAL if beta == 1 else _MORE_RECALL if beta > 1 else _MORE_PRECISION
    return _(messages[level], beta=beta, times=max(beta**2, beta**-2), model=first.name)


# With a winner, and with a tie.
_EQUAL = (
    N_("At β = {beta:.3g} precision and recall have equal weight, and {model} scores higher."),
    N_("At β = {beta:.3g} precision and recall have equal weight, and they tie."),
)
_MORE_RECALL = (
    N_(
        "At β = {beta:.3g} recall has {times:.3g} times the weight of precision, "
        "and {model} scores higher."
    ),
    N_("At β = {beta:.3g} recall has {times:.3g} times the weight of precision, and they tie."),
)
_MORE_PRECISION = (
    N_(
        "At β = {beta:.3g} precision has {times:.3g} times the weight of recall, "
        "and {model} scores higher."
    ),
    N_("At β = {beta:.3g} precision has {times:.3g} times the weight of recall, and they tie."),
)
