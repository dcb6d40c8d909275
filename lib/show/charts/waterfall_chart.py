"""A waterfall: how one score turns into another, a setting at a time."""

from collections.abc import Mapping

from ..toolkit.style import PALETTE
from .canvas import Chart, axes, finish
from .numbers import number


def waterfall(
    scores: Mapping[str, float], *, end: str, x_label: str, caption: str, alt: str = ""
) -> Chart:
    """A bar for the first score, a floating bar for each change, and a bar for the last score.

    Parameters
    ----------
    scores
        The starting score under its name, then the score after each step under the step's name.
    end
        The name of the last score.

    Examples
    --------
    >>> steps = {"theirs": 0.25, "lowercase": 0.27}
    >>> waterfall(steps, end="ours", x_label="BLEU", caption="Case explains the gap.")
    Chart: Case explains the gap.
    """
    if len(scores) < 2:
        raise ValueError(
            "A waterfall needs a starting score and the score after at least one step."
        )
    values = [float(value) for value in scores.values()]
    spans = list(zip([0, *values[:-1], 0], [*values, values[-1]], strict=True))
    with axes(height=0.9 + 0.38 * len(spans)) as ax:
        for row, (start, stop) in enumerate(spans):
            total, change = row in (0, len(values)), stop - start
            colour = "grey" if total else "blue" if change > 0 else "orange"
            hatch = "////" if change < 0 else ""
            ax.barh(row, change, 0.66, start, color=PALETTE[colour], hatch=hatch, ec="white", lw=0)
            label = number(change) if total or change < 0 else f"+{number(change)}"
            tip = max(start, stop), row
            ax.annotate(label, tip, (4, 0), textcoords="offset points", va="center", size=11)
            if row < len(values):
                ax.plot([stop, stop], [row - 0.33, row + 1.33], color=PALETTE["grey"], lw=0.8)
        ax.set_yticks(range(len(spans)), [*scores, end], color="black")
        ax.tick_params(axis="y", length=0)
        ax.set(xlabel=x_label, xlim=(0, 1.3 * max(values) or 1), ylim=(len(spans) - 0.5, -0.5))
        return finish(ax, caption, alt)
