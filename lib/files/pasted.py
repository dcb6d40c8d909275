"""Cases or ratings typed into a box or pasted from a spreadsheet, which may have no header."""

import re
from collections.abc import Sequence

from .._warn import warn
from ..locale import _
from .columns import Columns
from .delimited import find_separator, first_row
from .labels import Label, as_label, read_labels
from .numbers import parse_number, read_numbers
from .source import quoted

# A comma comes last, since it may be a decimal comma.
_SEPARATORS = "\t;|,，"
_NUMBER = r"[-+−]?\d*[.,]?\d+%?"
# Lines in which a space parts the cells.
_SPACED = [
    rf"([^,]+) ({_NUMBER})",  # not spam 0,1
    rf"({_NUMBER}) ([^,]+|[\d.,]+)",  # 0,1 not spam
    r"([^,]+) ([^, ]+)",  # true label score
]


def read_pasted_cases(text: str) -> tuple[list[Label], list[float]]:
    """The labels and the scores of lines like ``spam 0.9``, in either order."""
    lines = enumerate(re.split(r"\r\n?|\n", text.removeprefix("\ufeff")), 1)
    rows = {number: _two_cells(number, line) for number, line in lines if line.strip()}
    if rows and _has_header(list(rows.values())):
        del rows[min(rows)]
    if not rows:
        raise ValueError(_("There are no cases. Put a label and a score on each line: 1 0.9"))
    labels, scores = sorted(map(list, zip(*rows.values(), strict=True)), key=_like_scores)
    cells = {"label": labels, "score": scores}
    table = Columns("Line", list(rows), cells, ";" in text, advice_on_odd_labels="use another name")
    return read_labels(table, ["label"], exact=False)["label"], read_numbers(table, "score")


def read_pasted_ratings(text: str, header: bool = True) -> tuple[list[Label], list[Label]]:
    """Two raters' labels, from lines like ``yes, no``. With `header`, the first may be one."""
    lines = enumerate(re.split(r"\r\n?|\n", text.removeprefix("\ufeff")), 1)
    rows = {number: _two_labels(number, line) for number, line in lines if line.strip()}
    if not rows:
        raise ValueError(_("There are no items. Put two raters' labels on each line: yes, no"))
    first = rows[min(rows)]
    if header and len(rows) > 1 and first[0] != first[1] and _has_header(list(rows.values())):
        warn(
            _(
                "{a!s} and {b!s} are taken as the raters' names.",
                a=quoted(first[0]),
                b=quoted(first[1]),
            )
        )
        del rows[min(rows)]
    a, b = map(list, zip(*rows.values(), strict=True))
    cells = {"A": a, "B": b}
    table = Columns("Line", list(rows), cells, ";" in text, advice_on_odd_labels="use another name")
    labels = read_labels(table, ["A", "B"], exact=False)
    return labels["A"], labels["B"]


def _two_labels(number: int, line: str) -> list[str]:
    """Spaces part the cells only if nothing else does, since a label may have two words."""
    separator = find_separator([line], lambda row: len(row) > 1, _SEPARATORS)
    cells = [cell.strip() for cell in first_row([line], separator)] if separator else line.split()
    if len(cells) != 2 or not all(cells):
        raise ValueError(
            _(
                "Line {number} needs two labels, with a comma or a tab between them: {line!s}. "
                "For more raters, or gaps, use the command `metricbook agree`.",
                number=number,
                line=quoted(line),
            )
        )
    return cells


def _two_cells(number: int, line: str) -> list[str]:
    spaced = (re.fullmatch(pattern, line.strip()) for pattern in _SPACED)
    if not re.search("[\t;|]", line.strip()) and (found := next(filter(None, spaced), None)):
        return [cell.strip().strip('"，') for cell in found.groups()]
    separator = find_separator([line], lambda row: len(row) > 1, _SEPARATORS) or ","
    cells = [cell.strip() for cell in first_row([line], separator)]
    cells = cells if len(cells) == 2 else list(filter(None, cells))
    if len(cells) != 2:
        raise ValueError(
            _(
                "Line {number} needs two columns, a label and a score: {line!s}",
                number=number,
                line=quoted(line),
            )
        )
    return cells


def _has_header(rows: Sequence[list[str]]) -> bool:
    """A first line of words is a header, unless one is a class: then its score is at fault."""
    below = {cell for row in rows[1:] for cell in row}
    words = (cell for cell in rows[0] if isinstance(as_label(cell), str) and cell not in below)
    return sum(parse_number(word) is None for word in words) == 2


def _like_scores(cells: Sequence[object]) -> tuple[bool, bool, bool]:
    """Orders columns: words, two whole numbers, more whole numbers, fractions. A tie is kept."""
    values = [value for value in map(parse_number, cells) if value is not None]
    if 2 * len(values) < len(cells):
        return False, False, False
    return True, not all(value.is_integer() for value in values), len(set(values)) > 2
