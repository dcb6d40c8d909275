"""The general charts: lines and bars."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import ArrayLike

from ...core.arrays import Floats
from ..toolkit.style import PALETTE
from .canvas import DASHES, Chart, End, axes, finish, label_ends
from .numbers import number

if TYPE_CHECKING:
    from matplotlib.axes import Axes

_FEW_POINTS = 12


def lines(
    x: ArrayLike,
    series: Mapping[str, ArrayLike],
    *,
    x_label: str,
    y_label: str,
    caption: str,
    alt: str = "",
    y_range: tuple[float | None, float | None] = (0, 1),
    log_x: bool = False,
    marks: Mapping[str, float] | None = None,
    diagonal: bool = False,
) -> Chart:
    """Up to six named lines over the same ``x``.

    Parameters
    ----------
    x, series
        The positions, and for each line's name its value at each of them.
    y_range
        The ends of the vertical axis. ``None`` fits that end to the data.
    log_x
        Space ``x`` by ratios.
    marks
        Positions on the horizontal axis to point out, by name.
    diagonal
        Draw the line y = x in grey.

    Examples
    --------
    >>> lines([0, 1], {"recall": [1, 0]}, x_label="threshold", y_label="share", caption="It falls.")
    Chart: It falls.
    """
    xs = np.asarray(x, dtype=np.float64)
    marker = "o" if len(xs) <= _FEW_POINTS else ""
    with axes() as ax:
        if diagonal:
            ax.plot(xs, xs, color=PALETTE["grey"], linewidth=1)
        ends = []
        for (name, values), colour, dash in zip(
            series.items(), _colours(series), DASHES, strict=False
        ):
            ys = np.asarray(values, dtype=np.float64)
            ax.plot(xs, ys, color=colour, linestyle=dash, marker=marker, markersize=5)
            drawn = np.isfinite(ys)
            if drawn.any():
                last = xs[drawn].argmax()
                ends.append(End(float(xs[drawn][last]), float(ys[drawn][last]), name, colour))
        _x_axis(ax, xs, log_x, marks or {})
        low, high = y_range
        # A little room, so that a line along the edge is not cut in half.
        room = 0.02 * (high - low) if low is not None and high is not None else 0
        ax.set_ylim(None if low is None else low - room, None if high is None else high + room)
        ax.set(xlabel=x_label, ylabel=y_label)
        if len(series) > 1:
            label_ends(ax, ends, float(xs.max()))
        return finish(ax, caption, alt)


def bars(
    names: Sequence[object],
    series: Mapping[str, ArrayLike],
    *,
    x_label: str,
    caption: str,
    alt: str = "",
    x_range: tuple[float | None, float | None] = (0, 1),
    digits: int = 2,
) -> Chart:
    """Horizontal bars with their values: one group per name, one bar per series.

    Parameters
    ----------
    names, series
        The groups, and for each series' name its value in each of them.
    x_range
        The ends of the axis. ``None`` fits that end to the data.
    digits
        The decimal places of the values.

    Examples
    --------
    >>> bars(["a", "b"], {"F1": [0.4, 0.7]}, x_label="F1", caption="b is ahead.")
    Chart: b is ahead.
    """
    count = len(series)
    rows = np.arange(len(names)) * (count + 0.6)
    with axes(height=0.9 + 0.3 * (count > 1) + 0.22 * len(names) * (count + 0.6)) as ax:
        for i, (name, colour) in enumerate(zip(series, _colours(series), strict=True)):
            values = np.asarray(series[name])
            hatch = ("", "////", "....", "\\\\\\\\", "xxxx", "||||")[i]
            drawn = ax.barh(
                rows + i, values, 0.9, label=name, color=colour, hatch=hatch, ec="white"
            )
            ax.bar_label(drawn, [number(value, digits) for value in values], padding=3, size=11)
        ax.set_yticks(rows + (count - 1) / 2, [str(name) for name in names], color="black")
        ax.tick_params(axis="y", length=0)
        ax.invert_yaxis()
        ax.margins(x=0.18, y=0.03)
        ax.set_xlim(*x_range)
        ax.set_xlabel(x_label)
        if count > 1:
            ax.figure.legend(loc="outside upper center", ncols=min(count, 3), columnspacing=1)
        return finish(ax, caption, alt)


def _colours(series: Mapping[str, object]) -> list[str]:
    if not 0 < len(series) <= len(PALETTE):
        raise ValueError(f"A chart shows 1 to {len(PALETTE)} series, not {len(series)}: split it.")
    return list(PALETTE.values())[: len(series)]


def _x_axis(ax: "Axes", xs: Floats, log: bool, marks: Mapping[str, float]) -> None:
    if log:
        ax.set_xscale("log")
        ax.minorticks_off()
        ax.xaxis.set_major_formatter("{x:,g}")
    if len(xs) <= 7:
        ax.set_xticks(xs, [f"{value:,g}" for value in xs])
    ax.margins(x=0.02)
    for name, position in marks.items():
        ax.axvline(position, color=PALETTE["grey"], linewidth=1, zorder=0)
        ax.text(position, 1.02, name, ha="center", size=11, transform=ax.get_xaxis_transform())
