"""Systems as points, a metric's score against people's: the pictures behind a correlation."""

import math
import warnings
from collections.abc import Callable, Sequence
from functools import partial
from itertools import combinations
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from ...locale import N_, _
from ...locale.rewording import reword
from ...stats.correlation import kendall, pearson
from ..toolkit import svg
from ..toolkit.interactive import Interactive
from ..toolkit.markup import number, readout
from ..toolkit.steps import Frame, Steps

_MOST_SYSTEMS = 40
_LONGEST_NAME = 24
_WRONG_COUNT = N_(
    "The picture takes 2 to {most:d} lines, each with a name, the human score and the metric's "
    "score, such as: A 4.5 0.31"
)
_WRONG_LINE = N_(
    "Line {line:d} needs a name, the human score and the metric's score, such as: A 4.5 0.31"
)
_WRONG_SCORE = N_(
    "Line {line:d} has a score that cannot be drawn. It needs a name, the human score and the "
    "metric's score, such as: A 4.5 0.31"
)


class _System(NamedTuple):
    name: str
    human: float
    metric: float


def kendall_pairs(
    systems: Sequence[str],
    human: ArrayLike,
    metric: ArrayLike,
    *,
    x_label: str = "metric",
    caption: str = "",
) -> Interactive:
    """Visit every pair of systems, and see whether people and the metric order it alike.

    Parameters
    ----------
    systems, human, metric
        Each system's name and its two scores.

    Examples
    --------
    >>> kendall_pairs(["a", "b"], [1, 2], [0.4, 0.3]).still(0)
    Figure: People prefer b and the metric prefers a: they disagree.
    """
    return _editable(partial(_pair_steps, x_label), systems, human, metric, caption)


def leave_one_out(
    systems: Sequence[str],
    human: ArrayLike,
    metric: ArrayLike,
    *,
    x_label: str = "metric",
    caption: str = "",
) -> Interactive:
    """Plot every system, then leave out one at a time and watch the correlations move.

    The arguments are those of `kendall_pairs`.

    Examples
    --------
    >>> leave_one_out(["a", "b", "c"], [1, 2, 3], [0.1, 0.3, 0.2]).still(-1)
    Figure: Without b, r goes from 0.50 to 1.00.
    """
    return _editable(partial(_leaving_steps, x_label), systems, human, metric, caption)


def _editable(
    steps: Callable[[list[_System]], Steps],
    names: Sequence[str],
    human: ArrayLike,
    metric: ArrayLike,
    caption: str,
) -> Interactive:
    humans, metrics = np.asarray(human).tolist(), np.asarray(metric).tolist()
    if not len(names) == len(humans) == len(metrics):
        raise ValueError("Give one name, one human score and one metric score for each system.")
    lines = [f"{n} {h} {m}" for n, h, m in zip(names, humans, metrics, strict=True)]
    return Interactive(lambda systems: steps(_read(systems)), caption, {"systems": lines})


def _read(lines: list[str]) -> list[_System]:
    if not 2 <= len(lines) <= _MOST_SYSTEMS:
        raise ValueError(_(_WRONG_COUNT, most=_MOST_SYSTEMS))
    systems = []
    for n, line in enumerate(lines, 1):
        try:
            name, human, metric = line.strip().replace("−", "-").rsplit(maxsplit=2)
            system = _System(name[:_LONGEST_NAME], float(human), float(metric))
        except ValueError:
            raise ValueError(_(_WRONG_LINE, line=n)) from None
        if not (abs(system.human) < 1e100 and abs(system.metric) < 1e100):
            raise ValueError(_(_WRONG_SCORE, line=n))
        systems.append(system)
    return systems


def _correlations(systems: Sequence[_System]) -> tuple[float, float]:
    """Pearson's r and Kendall's tau. The picture itself says when they are undefined."""
    if len(systems) < 2:
        return math.nan, math.nan
    human, metric = [s.human for s in systems], [s.metric for s in systems]
    with warnings.catch_warnings(action="ignore"):
        return pearson(human, metric), kendall(human, metric)


def _axis(values: list[float]) -> tuple[svg.Point, list[float]]:
    """A range with room around the values, and a few round ticks inside it."""
    span = max(max(values) - min(values), 1e-6 * abs(values[0])) or 1
    low, high = min(values) - 0.17 * span, max(values) + 0.17 * span
    unit = 10.0 ** math.floor(math.log10((high - low) / 6))
    gap = next(unit * k for k in (1, 2, 5, 10) if (high - low) / (unit * k) <= 6)
    return (low, high), [k * gap for k in range(math.ceil(low / gap), math.floor(high / gap) + 1)]


def _plot(systems: list[_System], x_label: str) -> svg.Plot:
    x_range, x_ticks = _axis([s.metric for s in systems])
    y_range, y_ticks = _axis([s.human for s in systems])
    labels = reword(x_label), _("human score")
    return svg.Plot(*labels, x_range, y_range, x_ticks, y_ticks, height=220, left=56)


def _dots(plot: svg.Plot, systems: Sequence[_System], kind: str, size: float = 9) -> str:
    return plot.marks([s.metric for s in systems], [s.human for s in systems], kind, size)


def _name(plot: svg.Plot, system: _System) -> str:
    """The label goes on the side away from the rising diagonal, where fewer lines run."""
    x, y = plot.at(system.metric, system.human)
    above = (x - plot.left) / plot.width + (y - plot.top) / plot.height < 0.99
    half = 4 * len(system.name)
    inside = min(max(x + (-8 if above else 8), plot.left + half), plot.left + plot.width - half)
    return svg.text(inside, y - 12 if above else y + 20, system.name, "halo", translate=False)


def _pair_steps(x_label: str, systems: list[_System]) -> Steps:
    pairs = list(combinations(systems, 2))
    signs = [int(np.sign(a.human - b.human) * np.sign(a.metric - b.metric)) for a, b in pairs]
    plot, tau = _plot(systems, x_label), _correlations(systems)[1]
    kinds = {1: "line blue", -1: "line red dashed", 0: "line grey"}

    def draw(step: int) -> Frame:
        seen = signs[: step + 1]
        links = []
        for i, (a, b) in enumerate(pairs[: step + 1]):
            kind = f"{kinds[signs[i]]} {'thick' if i == step else 'thin'}"
            links.append(plot.line([a.metric, b.metric], [a.human, b.human], kind))
        named = systems if len(systems) <= 6 else pairs[step]
        dots = [_dots(plot, pairs[step], "dot now", 18), _dots(plot, systems, "dot")]
        sentence = _verdict(*pairs[step])
        figures = readout(
            (_("agree"), str(seen.count(1))),
            (_("disagree"), str(seen.count(-1))),
            (_("tied"), str(seen.count(0))),
            (_("Kendall's τ"), number(tau, 2) if step == len(pairs) - 1 else "…"),
        )
        drawing = plot.drawing([*links, *dots, *(_name(plot, s) for s in named)], sentence)
        return Frame(drawing + figures, sentence)

    return Steps(_("Pair"), len(pairs), draw)


def _verdict(a: _System, b: _System) -> str:
    if a.human == b.human:
        return _("People give {a!s} and {b!s} the same score: a tie.", a=a.name, b=b.name)
    if a.metric == b.metric:
        return _("The metric gives {a!s} and {b!s} the same score: a tie.", a=a.name, b=b.name)
    liked, other = (a, b) if a.human > b.human else (b, a)
    names = {"a": liked.name, "b": other.name}
    if liked.metric > other.metric:
        return _("Both prefer {a!s} to {b!s}: they agree.", **names)
    return _("People prefer {a!s} and the metric prefers {b!s}: they disagree.", **names)


def _leaving_steps(x_label: str, systems: list[_System]) -> Steps:
    plot, whole = _plot(systems, x_label), _correlations(systems)[0]
    ranked = sorted(systems, key=lambda s: s.metric)

    def draw(step: int) -> Frame:
        out = ranked[step - 1 : step] if step else []
        kept = [s for s in systems if not out or s is not out[0]]
        r, tau = _correlations(kept)
        before, after = number(whole, 2), number(r, 2)
        sentence = _("With all {n:d} systems, r is {r}.", n=len(systems), r=after)
        if out:
            sentence = _without(out[0].name, before, after)
        parts = [
            _trend(plot, kept, r),
            _dots(plot, out, "dot now", 18),
            _dots(plot, out, "dot grey square", 5),
            _dots(plot, kept, "dot blue"),
        ]
        figures = readout((_("Pearson's r"), number(r, 2)), (_("Kendall's τ"), number(tau, 2)))
        value = out[0].name if out else _("none")
        return Frame(plot.drawing(parts, sentence) + figures, sentence, value)

    return Steps(_("Left out"), len(systems) + 1, draw, start=0)


def _without(system: str, before: str, after: str) -> str:
    if before == after:
        return _("Without {system!s}, r is still {r}.", system=system, r=after)
    return _(
        "Without {system!s}, r goes from {before} to {r}.", system=system, before=before, r=after
    )


def _trend(plot: svg.Plot, systems: list[_System], r: float) -> str:
    """The least-squares line across the systems, as far as it stays inside the axes."""
    x, y = np.array([(s.metric, s.human) for s in systems]).T
    if math.isnan(r) or not x.std():
        return ""
    slope = r * y.std() / x.std()
    ends = np.clip(y.mean() + slope * (np.array([x.min(), x.max()]) - x.mean()), *plot.y_range)
    level = abs(r) < 1e-9
    xs = [x.min(), x.max()] if level else x.mean() + (ends - y.mean()) / slope
    return plot.line(xs, ends, "line grey dashed")
