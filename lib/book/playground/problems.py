"""What is wrong with a form, in the page's language.

The library's errors are English. These are the ones that a pasted table meets most, as patterns
by which rewording.py knows them. Any other is shown as the library words it.
"""

from ...locale import N_
from ...locale.rewording import reword

_OF_THE_LIBRARY = (
    N_(
        "Line {line}, column 'score': {cell!s} is not a number. Write it like 0.25, 0,25 or 25%, "
        "with no thousands separator, or delete the row."
    ),
    N_("Line {line}, column 'score': the cell is blank. Fill it in or delete the row."),
    N_("Line {line}, column 'label': the label is blank. Fill it in or delete the row."),
    N_(
        "Line {line}, column 'score': the mark in {cell!s} could be a decimal mark or a thousands "
        "separator. Write the whole column with decimal points and no separators."
    ),
    N_(
        "Line {line}, column 'score': {cell!s} stands among percentages such as {other!s}. Write "
        "the whole column on one scale."
    ),
    N_(
        "Line {line}, column {column!s}: {cell!s} looks like a missing label. Fill it in or delete "
        "the row. If it is a class, use another name."
    ),
    N_(
        "Line {line}, column {column!s}: the labels {labels!s} differ only in case, spacing or "
        "form (the second is at Line {second}, column {other!s}). Spell the class one way. If "
        "they are two classes, use another name."
    ),
)


def problem(error: Exception | str) -> str:
    return reword(str(error))
