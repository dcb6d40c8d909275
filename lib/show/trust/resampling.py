"""The bootstrap picture: test sets are drawn one by one, and their scores pile up."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial

import numpy as np

from ..._wording import plural
from ...core.arrays import Floats
from ...core.result import Result, Statistic
from ...locale import N_, _, ngettext
from ...locale.rewording import reword
from ...stats.bootstrap import NEVER_MERGED, batches
from ...stats.estimates import Comparison, Interval
from ...stats.uncertainty import compare, interval, paired_statistics, statistic_of
from ...stats.units import read_units
from ..toolkit import svg
from ..toolkit.inputs import Choice, Input
from ..toolkit.interactive import Interactive
from ..toolkit.markup import number, panels, readout
from ..toolkit.steps import Frame, Steps, single

_STOPS = (*range(1, 11), 15, 20, 30, 50, 75, 100, 150, 200, 300, 500, 750, 1000)
_BINS = 20
_LEFT, _WIDTH, _FLOOR = 15, 300, 150
# The library's own words that this picture repeats, for the catalogue.
_UNITS = (
    N_("case"), N_("item"), N_("query"), N_("segment"), N_("sentence"), N_("task"), N_("text"),
    N_("{n:,} cases"), N_("{n:,} items"), N_("{n:,} queries"), N_("{n:,} segments"),
    N_("{n:,} sentences"), N_("{n:,} tasks"), N_("{n:,} texts"),
)  # fmt: skip
_STATISTICS = (
    N_("average precision"), N_("balanced accuracy"), N_("macro F1"), N_("micro F1"),
    N_("specificity"), N_("weighted F1"),
)  # fmt: skip
_REASONS = (
    N_("{name} is nan (0/0) on the test set itself"),
    N_("{name} is infinite on the test set itself"),
    N_("one case says nothing of how cases vary"),
    N_("one item says nothing of how items vary"),
    N_("one query says nothing of how queries vary"),
    N_("one segment says nothing of how segments vary"),
    N_("one sentence says nothing of how sentences vary"),
    N_("one task says nothing of how tasks vary"),
    N_("one text says nothing of how texts vary"),
)


def bootstrap(
    a: Result, b: Result | None = None, *, of: str | None = None, seed: int = 0, caption: str = ""
) -> Interactive:
    """Draw resamples, and watch the distribution of a score form.

    Parameters
    ----------
    a, b
        One result, as in ``lib.interval``, or two for their difference, as in ``lib.compare``.
    of, seed
        As in ``lib.interval``. The last frame shows that function's interval.

    Examples
    --------
    >>> from lib import confusion
    >>> bootstrap(confusion([1, 1, 0], [1, 0, 0]), caption="F1 could be almost anything.")
    Interactive: F1 could be almost anything.
    """
    levels = Choice(0.95, (0.5, 0.8, 0.9, 0.95, 0.99))
    inputs: dict[str, Input] = {"metric": of or "", "level": levels, "seed": seed}
    return Interactive(partial(_steps, a, b), caption, inputs)


@dataclass(frozen=True)
class _Evidence:
    name: str
    estimate: float
    found: Interval | Comparison
    statistic: Statistic
    # The kinds of outcome by which to sort the cases, if they are few.
    cells: Mapping[int, str] | None
    # How often each resample drew each case, if they are few enough to show.
    weights: Floats | None
    edges: Floats


def _steps(a: Result, b: Result | None, metric: str, level: float, seed: int) -> Steps:
    of = metric.strip() or None
    found: Interval | Comparison
    statistics: tuple[Statistic, ...]
    if b is None:
        found, statistics = interval(a, of=of, level=level, seed=seed), (statistic_of(a, of),)
        name = reword(statistics[0].name)
        estimate, cells = found.estimate, statistics[0].outcome_names
    else:
        found, statistics = (
            compare(a, b, of=of, level=level, seed=seed),
            paired_statistics(a, b, of),
        )
        name = _("gain in {name}", name=reword(statistics[0].name))
        estimate, cells = found.difference, None
    if not len(found.samples):
        return single("", _("There is nothing to draw: {reason}.", reason=reword(found.notes[0])))
    units, times = read_units(statistics[0], None), None
    if units.size <= NEVER_MERGED:
        times = np.concatenate([batch[0] for batch in batches(statistics, units, _STOPS[-1], seed)])
    # A difference is judged against zero, so zero stays in view.
    edges = _edges([estimate, *found.samples.tolist(), estimate if b is None else 0])
    evidence = _Evidence(name, estimate, found, statistics[0], cells, times, edges)
    return Steps(_("Resamples"), len(_STOPS), partial(_frame, evidence))


def _edges(values: Sequence[float]) -> Floats:
    """Bins between round numbers."""
    low, high = round(min(values), 9), round(max(values), 9)
    rough = max(high - low, 0.002) / 4
    power = 10.0 ** np.floor(np.log10(rough))
    for tick in (power * factor for factor in (1, 2, 2.5, 5, 10, 20)):
        start = np.floor(round(low / tick, 6)) * tick
        if start + 4 * tick >= high - 1e-12:
            break
    start = min(start, 1 - 4 * tick) if tick <= 0.25 and high <= 1 else start
    return np.linspace(start, start + 4 * tick, _BINS + 1).round(9)


def _frame(e: _Evidence, step: int) -> Frame:
    count = _STOPS[step]
    samples, done = e.found.samples[:count], count == _STOPS[-1]
    ends = {"low": number(e.found.low), "high": number(e.found.high)}
    pictures = [_histogram(e, samples, done)]
    if e.weights is not None:
        pictures.insert(0, _draws(e, e.weights[count - 1], count))
    sentence = _sentence(e, count, number(samples[-1]))
    if done:
        sentence = _(
            "The middle {level:.0%} of the {count:,} resamples runs from {low} to {high}.",
            level=e.found.level,
            count=count,
            **ends,
        )
    span = _("{low} to {high}", **ends) if done else _("not yet")
    figures = readout(
        (_("test set"), number(e.estimate)),
        (_("this resample"), number(samples[-1])),
        (_("{level:.0%} interval", level=e.found.level), span),
    )
    return Frame(panels(*pictures) + figures, sentence, f"{count:,}")


def _sentence(e: _Evidence, count: int, score: str) -> str:
    size = reword(plural(len(e.statistic.outcomes), e.statistic.unit))
    fields = {"count": count, "size": size, "name": e.name, "score": score}
    if e.weights is None:
        return _("Resample {count:,} draws {size}. Its {name} is {score}.", **fields)
    return _(
        "Resample {count:,} draws {size}, leaving out {missed:d} of the originals. "
        "Its {name} is {score}.",
        missed=np.count_nonzero(e.weights[count - 1] == 0),
        **fields,
    )


def _draws(e: _Evidence, times: Floats, count: int) -> str:
    """A column for each case, with a mark for each time that it was drawn."""
    outcomes, unit = e.statistic.outcomes, _(e.statistic.unit)
    cases = reword(plural(len(times), e.statistic.unit))
    order = np.argsort(-outcomes, kind="stable") if e.cells else np.arange(len(times))
    gap = _WIDTH / len(times)
    size, rise = min(10.0, gap - 1), min(14.0, 108 / times.max())
    marks: dict[str, list[svg.Point]] = {}
    for column, case in enumerate(order.tolist()):
        kind = ("negative", "positive")[int(outcomes[case] >= 2)] if e.cells else "dot blue"
        x = _LEFT + (column + 0.5) * gap
        heights = [_FLOOR + 2, *(_FLOOR - 24 - i * rise for i in range(int(times[case])))]
        marks.setdefault(kind, []).extend((x, y) for y in heights)
    parts = [
        svg.text(svg.WIDTH / 2, 14, _("resample {count:,}: a mark for each draw", count=count)),
        svg.line([(_LEFT, _FLOOR - 11), (_LEFT + _WIDTH, _FLOOR - 11)], "line thin grey"),
        *(svg.marks(points, kind, size) for kind, points in marks.items()),
        *(_cell_names(e.cells, outcomes.tolist(), gap) if e.cells else ()),
        svg.text(svg.WIDTH / 2, _FLOOR + 38, _("the test set's {size}", size=cases)),
    ]
    drawn = ", ".join(f"{n:.0f}" for n in times[order])
    alt = _("How often each {unit} was drawn: {times}.", unit=unit, times=drawn)
    return svg.drawing(parts, _FLOOR + 44, alt)


def _cell_names(cells: Mapping[int, str], outcomes: list[int], gap: float) -> Iterator[str]:
    x = float(_LEFT)
    for code, name in cells.items():
        if width := outcomes.count(code) * gap:
            yield svg.rect(x, _FLOOR - 126, width, 135)
            yield svg.text(x + width / 2, _FLOOR + 22, name, "small faint")
        x += width


def _histogram(e: _Evidence, samples: Floats, done: bool) -> str:
    low, high = e.edges[0], e.edges[-1]

    def x(value: float) -> float:
        return float(_LEFT + _WIDTH * (value - low) / (high - low))

    bins = np.clip(np.digitize(samples.round(9), e.edges) - 1, 0, _BINS - 1)
    heights, width = np.bincount(bins, minlength=_BINS), _WIDTH / _BINS
    unit = 120 / max(int(heights.max()), 10)
    parts = []
    if done:
        parts.append(svg.rect(x(e.found.low), 22, x(e.found.high) - x(e.found.low), 128, "area"))
    for i in np.flatnonzero(heights).tolist():
        tall = heights[i] * unit
        parts.append(svg.rect(_LEFT + i * width, _FLOOR - tall, width - 1, tall, "solid green"))
    if not done:
        top = (_LEFT + (bins[-1] + 0.5) * width - 0.5, _FLOOR - heights[bins[-1]] * unit + unit / 2)
        parts += [svg.marks([top], "dot now square", 13), svg.marks([top], "dot green square", 7)]
    axis = ngettext(
        "{name} of {n:,} resample", "{name} of {n:,} resamples", len(samples), name=e.name
    )
    parts += [
        svg.line([(_LEFT, _FLOOR), (_LEFT + _WIDTH, _FLOOR)], "line thin grey"),
        svg.line([(x(e.estimate), 18), (x(e.estimate), _FLOOR)], "line thin dashed"),
        svg.text(min(max(x(e.estimate), 30), 300), 14, _("test set")),
        *(svg.text(x(t), _FLOOR + 18, svg.tick(t), "small faint") for t in e.edges[:: _BINS // 4]),
        svg.text(svg.WIDTH / 2, _FLOOR + 38, axis),
    ]
    ends = {"low": number(samples.min()), "high": number(samples.max())}
    alt = _("A histogram of the {name}, from {low} to {high}.", name=e.name, **ends)
    return svg.drawing(parts, _FLOOR + 44, alt)
