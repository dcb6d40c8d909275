"""Two texts as columns of words, which fit a phone, with lines between the linked ones."""

from collections.abc import Iterable, Mapping, Sequence
from html import escape
from typing import NamedTuple

from ...locale import _
from ..toolkit import svg
from ..toolkit.figure import Figure
from ..toolkit.markup import panels, shorten, width

MOST_ROWS = 30
_ROW, _TOP, _LEFT, _RIGHT = 21, 24, 118, 212
# In Latin letters: a wider word is set small, and one that is still too wide is cut.
_WIDEST_IN_FULL_SIZE, _WIDEST_WORD = 11.5, 14
_CHUNK_COLOURS = ("blue", "orange", "green", "purple", "ink")


class Line(NamedTuple):
    """A link as it is drawn: its two rows, a colour, a style of line, and a note by each word."""

    left: int
    right: int
    colour: str
    style: str = ""
    note: str = ""


def chunk_lines(links: Iterable[tuple[int, int]]) -> list[Line]:
    """Lines coloured and numbered by chunk."""
    linked, lines, chunk = set(links), [], 0
    for i, j in sorted(linked):
        chunk += (i - 1, j - 1) not in linked
        lines.append(Line(i, j, _CHUNK_COLOURS[(chunk - 1) % len(_CHUNK_COLOURS)], "", str(chunk)))
    return lines


def columns(candidate: Sequence[str], reference: Sequence[str], lines: Sequence[Line]) -> str:
    """The drawing. Lines with the same note are one chunk, and share a band."""
    parts = [
        svg.text(_LEFT - 6, 13, _("candidate"), "end bold"),
        svg.text(_RIGHT + 6, 13, _("reference"), "start bold"),
    ]
    left_notes, right_notes = _LEFT - _reach(candidate), _RIGHT + _reach(reference)
    for line in lines:
        start, end = _middle(line.left), _middle(line.right)
        if line.note:
            edge = [(_LEFT, start), (_RIGHT, end)]
            above = [(x, y - _ROW / 2) for x, y in edge]
            below = [(x, y + _ROW / 2) for x, y in reversed(edge)]
            parts.append(svg.line(above + below, f"area {line.colour}"))
            parts.append(svg.text(left_notes, start + 4, line.note, f"small {line.colour}"))
            parts.append(svg.text(right_notes, end + 4, line.note, f"small {line.colour}"))
        parts.append(svg.line([(_LEFT, start), (_RIGHT, end)], f"line {line.colour} {line.style}"))
    sides = [
        (candidate, {line.left: line.colour for line in lines}, _LEFT - 6, "end"),
        (reference, {line.right: line.colour for line in lines}, _RIGHT + 6, "start"),
    ]
    for words, colours, x, anchor in sides:
        for row, word in enumerate(words):
            size = " small" if width(word) > _WIDEST_IN_FULL_SIZE else ""
            kind = f"{anchor} {colours.get(row, 'faint')}{size}"
            parts.append(
                svg.text(x, _middle(row) + 4, shorten(word, _WIDEST_WORD), kind, translate=False)
            )
    pairs = ", ".join(f"{candidate[line.left]} – {reference[line.right]}" for line in lines)
    height = _TOP + _ROW * max(len(candidate), len(reference)) + 2
    if not lines:
        return svg.drawing(parts, height, _("Links from candidate to reference: none."))
    return svg.drawing(
        parts, height, _("Links from candidate to reference: {pairs!s}.", pairs=pairs)
    )


def _reach(words: Sequence[str]) -> float:
    """How far from the links a column's notes stand: just beyond its widest word."""
    return min(22 + 7.5 * max(map(width, words), default=0), _LEFT - 9)


def _middle(row: int) -> float:
    return _TOP + _ROW * (row + 0.5)


def alignments(
    reference: Sequence[str],
    candidate: Sequence[str],
    choices: Mapping[str, Iterable[tuple[int, int]]],
    *,
    caption: str,
) -> Figure:
    """Some ways of linking the same two texts, with the chunks of each coloured and numbered.

    Parameters
    ----------
    reference, candidate
        Lists of tokens.
    choices
        For each title, its links, as pairs of a candidate position and a reference position.

    Examples
    --------
    >>> alignments(["a", "b"], ["b", "a"], {"crossed": [(0, 1), (1, 0)]}, caption="Two chunks.")
    Figure: Two chunks.
    """
    if isinstance(reference, str) or isinstance(candidate, str):
        raise TypeError("alignments takes lists of tokens. Split each text with lib.tokenize.")
    pictures = []
    for title, links in choices.items():
        lines = chunk_lines(links)
        for i, j in (line[:2] for line in lines):
            if not (0 <= i < len(candidate) and 0 <= j < len(reference)):
                raise ValueError(
                    f"The link {i, j} of {title!r} lies outside the texts. A link is a position "
                    "in the candidate, then one in the reference, counting from 0."
                )
        heading = f'<div class="readout"><b>{escape(title)}</b></div>'
        pictures.append(heading + columns(candidate, reference, lines))
    return Figure(panels(*pictures), caption)
