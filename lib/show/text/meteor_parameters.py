"""The scores of a few candidates as one of METEOR's parameters moves."""

from collections.abc import Sequence
from html import escape
from typing import Any

from ... import meteor
from ...core.options import one_of
from ...locale import N_, _
from ...text.inputs.presets import PRESETS
from ..toolkit import svg
from ..toolkit.inputs import Choice, Inputs
from ..toolkit.interactive import Interactive
from ..toolkit.markup import number
from ..toolkit.steps import Frame, Steps
from ..toolkit.tables import assemble, cell, row
from .text_inputs import refuse_long

_MOST_CHARACTERS = 600
_LOOKS = {"A": "blue", "B": "orange dashed", "C": "green dotted"}
# For each parameter: its letter, its axis's label, and the top of the slider.
_AXES = {
    "alpha": ("α", N_("α, the weight of recall"), 1),
    "beta": ("β", N_("β, the power of the penalty"), 5),
    "gamma": ("γ", N_("γ, the largest penalty"), 1),
}
_STOPS = 20


def meteor_ranking(
    reference: str,
    candidates: Sequence[str],
    *,
    parameter: str = "alpha",
    caption: str = N_("A parameter can change which candidate wins."),
) -> Interactive:
    """Move one parameter of METEOR, with the others at their defaults, and see who leads.

    Parameters
    ----------
    reference, candidates
        One reference, and two or three candidates, which are called A, B and C.
    parameter
        ``"alpha"``, ``"beta"`` or ``"gamma"``.

    Examples
    --------
    >>> meteor_ranking("a b c d", ["a b", "a b c d e f"]).still(0)
    Figure: At α = 0, A leads with 0.938, ahead of B with 0.661.
    """
    if isinstance(candidates, str):
        raise TypeError("candidates must be a list of two or three strings, not one string.")
    choice = Choice(one_of("parameter", parameter, _AXES), tuple(_AXES))
    inputs: Inputs = {"reference": reference, "candidates": list(candidates), "parameter": choice}
    return Interactive(_steps, caption, inputs)


def _steps(reference: str, candidates: list[str], parameter: str) -> Steps:
    if not 2 <= len(candidates) <= len(_LOOKS):
        raise ValueError(f"Give two or three candidates, one a line, not {len(candidates)}.")
    longest = max(map(len, [reference, *candidates]))
    refuse_long("The longest text", longest, _MOST_CHARACTERS, "characters")
    letter, label, top = _AXES[parameter]
    values = [top * stop / _STOPS for stop in range(_STOPS + 1)]
    texts = dict(zip(_LOOKS, candidates, strict=False))
    settings: list[dict[str, Any]] = [{parameter: value} for value in values]
    scores = {
        name: [meteor(reference, text, **options).score for options in settings]
        for name, text in texts.items()
    }
    ticks = (0, top / 2, top)
    plot = svg.Plot(_(label), "METEOR", (0, top), x_ticks=ticks, height=200)
    curves = [plot.line(values, scores[name], f"line {_LOOKS[name]}") for name in texts]
    curves += _labels(plot, {name: scores[name][-1] for name in texts})

    def draw(step: int) -> Frame:
        value, now = values[step], {name: scores[name][step] for name in texts}
        parts = [plot.line([value, value], [0, 1], "line thin grey"), *curves]
        parts += [plot.marks([value], [now[name]], f"dot {_colour(name)}") for name in texts]
        sentence = _standing(f"{letter} = {value:g}", now)
        return Frame(plot.drawing(parts, sentence) + _key(texts, now), sentence, f"{value:g}")

    return Steps(letter, len(values), draw, start=values.index(PRESETS["meteor"][None][parameter]))


def _colour(name: str) -> str:
    return _LOOKS[name].split()[0]


def _labels(plot: svg.Plot, scores: dict[str, float]) -> list[str]:
    """Each letter at the right end of its curve, pushed down where two would overlap."""
    labels, lowest = [], 0.0
    for name in sorted(scores, key=lambda name: -round(scores[name], 9)):
        x, y = plot.at(plot.x_range[1], scores[name])
        lowest = max(y + 3, lowest + 12)
        labels.append(svg.text(x + 11, lowest, name, f"bold {_colour(name)}"))
    return labels


def _standing(setting: str, scores: dict[str, float]) -> str:
    first, second = sorted(scores, key=lambda name: -round(scores[name], 9))[:2]
    fields = {"setting": setting, "first": first, "second": second, "best": number(scores[first])}
    if round(scores[first] - scores[second], 9) == 0:
        return _("At {setting}, {first} and {second} tie at {best}.", **fields)
    return _(
        "At {setting}, {first} leads with {best}, ahead of {second} with {score}.",
        score=number(scores[second]),
        **fields,
    )


def _key(texts: dict[str, str], scores: dict[str, float]) -> str:
    rows = []
    for name, text in texts.items():
        letter, score = f'<span class="tok {_colour(name)}">{name}</span>', number(scores[name])
        rows.append(row([cell(letter), cell(score, "num"), cell(f"<bdi>{escape(text)}</bdi>")]))
    return assemble("results ranking", [], rows)
