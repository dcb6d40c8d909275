"""Estimates with their intervals, one under another."""

from collections.abc import Mapping, Sequence

from ..toolkit.style import PALETTE
from .canvas import Chart, axes, finish
from .numbers import number


def intervals(
    estimates: Mapping[str, Sequence[float]],
    *,
    x_label: str,
    caption: str,
    alt: str = "",
    x_range: tuple[float, float] = (0, 1),
    digits: int = 2,
) -> Chart:
    """A dot for each estimate on a bar for its interval, with a line at 0 if the axis crosses it.

    Parameters
    ----------
    estimates
        For each name, the estimate and the low and high ends of its interval.
    x_range
        The ends of the axis.
    digits
        The decimal places of the estimates.

    Examples
    --------
    >>> intervals({"recall": (0.5, 0.2, 0.8)}, x_label="share", caption="It is uncertain.")
    Chart: It is uncertain.
    """
    if not estimates or any(len(row) != 3 or row[1] > row[2] for row in estimates.values()):
        raise ValueError("Give each name three numbers, in the order (estimate, low, high).")
    with axes(height=0.9 + 0.42 * len(estimates)) as ax:
        for row, (estimate, low, high) in enumerate(estimates.values()):
            ax.plot([low, high], [row, row], color=PALETTE["blue"], marker="|", clip_on=False)
            ax.plot(estimate, row, "o", color=PALETTE["blue"], clip_on=False)
            label = ax.text(estimate, row - 0.2, number(estimate, digits), ha="center", size=11)
            label.set_bbox({"color": "white", "pad": 0})  # hides the line at 0 behind it
        if x_range[0] < 0 < x_range[1]:
            ax.axvline(0, color=PALETTE["grey"], linewidth=1, zorder=0)
        ax.set_yticks(range(len(estimates)), list(estimates), color="black")
        ax.tick_params(axis="y", length=0)
        ax.set(xlim=x_range, ylim=(len(estimates) - 0.5, -0.7), xlabel=x_label)
        return finish(ax, caption, alt)
