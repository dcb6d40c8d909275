"""The one matplotlib style of the book, and the captioned image that every chart becomes."""

import warnings
from base64 import b64encode
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from html import escape
from importlib.util import find_spec
from io import BytesIO
from typing import TYPE_CHECKING, Any, NamedTuple

from ..toolkit.figure import Figure as Captioned
from ..toolkit.style import PALETTE

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure

# Five inches of 12-point type can still be read when a phone shrinks it to 350 pixels.
WIDTH = 5.0
_DPI = 200
_SHOWN_DPI = 104
_CHINESE_FONTS = ["PingFang SC", "Microsoft YaHei", "Noto Sans CJK SC"]
_NO_METADATA = dict.fromkeys(["Creator", "Date", "Format", "Type"])
_STYLE: Any = {
    "font.size": 12,
    "font.sans-serif": ["DejaVu Sans", "Verdana", *_CHINESE_FONTS],  # The first two are as wide.
    "svg.fonttype": "none",
    "svg.hashsalt": "metricbook",  # The same chart is the same text.
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.edgecolor": PALETTE["grey"],
    "axes.titlesize": 12,
    "xtick.color": PALETTE["grey"],
    "ytick.color": PALETTE["grey"],
    "lines.linewidth": 2,
    "legend.frameon": False,
    "figure.constrained_layout.use": True,
    "text.parse_math": False,  # A label with two dollar signs is text.
}
# A series differs from the next in its dashes as well as its colour.
DASHES: Sequence[Any] = ("-", (0, (5, 2)), (0, (1, 1.2)), (0, (5, 1.5, 1, 1.5)), (0, (8, 2)), "-")


@dataclass(frozen=True, repr=False)
class Chart:
    """A finished chart: its image, the caption that states its point, and its alt text.

    The image is SVG with its text as text. So it can be translated once it is stored, and the
    browser draws Chinese, for which matplotlib may have no font.
    """

    figure: "Figure"
    svg: str
    caption: str
    alt: str

    def __repr__(self) -> str:
        return f"Chart: {self.caption}"

    @property
    def png(self) -> bytes:
        return _rendered(self.figure, format="png")

    def _repr_html_(self) -> str:
        # JupyterLab strips SVG from a notebook that it has not run, but keeps an image of it.
        source = "data:image/svg+xml;base64," + b64encode(self.svg.encode()).decode()
        width = round(self.figure.get_figwidth() * _SHOWN_DPI)
        image = f'<img class="mb-chart" src="{source}" alt="{escape(self.alt)}" width="{width}">'
        return Captioned(image, self.caption)._repr_html_()


@contextmanager
def axes(height: float = 3.4, width: float = WIDTH) -> Iterator["Axes"]:
    """Axes in the book's style. It leaves the reader's own pyplot settings alone."""
    if find_spec("matplotlib") is None:
        advice = "A chart needs matplotlib. Install it with: pip install matplotlib"
        raise ModuleNotFoundError(advice, name="matplotlib")
    import matplotlib.style
    from matplotlib.figure import Figure

    with matplotlib.style.context(["default", _STYLE]):
        yield Figure(figsize=(width, height), dpi=_DPI).subplots()


def finish(ax: "Axes", caption: str, alt: str) -> Chart:
    """Render the figure of ``ax``. Call it inside the ``axes`` block."""
    figure: Any = ax.figure
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing")  # matplotlib only measures the text.
        document = _rendered(figure, format="svg", metadata=_NO_METADATA).decode()
    return Chart(figure, document[document.index("<svg") :], caption, alt or caption)


def _rendered(figure: "Figure", **options: Any) -> bytes:
    import matplotlib.style

    image = BytesIO()
    with matplotlib.style.context(["default", _STYLE]):
        figure.savefig(image, **options)
    return image.getvalue()


class End(NamedTuple):
    """The last point of a line."""

    x: float
    y: float
    name: str
    colour: str


def label_ends(ax: "Axes", ends: Sequence[End], right: float) -> None:
    """Name each line: in the margin if it reaches ``right``, or else above its last point."""
    for x, y, name, colour in ends:
        if x < right:
            ax.annotate(name, (x, y), (4, 8), textcoords="offset points", color=colour, ha="right")
    ends = [end for end in ends if end.x >= right]  # Their names are moved apart if they touch.
    to_axes = ax.transData + ax.transAxes.inverted()
    placed = sorted((float(to_axes.transform(end[:2])[1]), end.name, end.colour) for end in ends)
    gap = 0.25 / ax.figure.bbox.height * _DPI
    heights: list[float] = []
    for height, _, _ in placed:
        heights.append(max(height, heights[-1] + gap if heights else 0.02))
    for rank, (_, name, colour) in enumerate(placed):
        height = min(heights[rank], 1 - gap * (len(placed) - 1 - rank))
        ax.text(1.02, height, name, color=colour, va="center", transform=ax.transAxes)
