"""gettext's calls, under the names by which Babel finds them in the code.

A message is a whole sentence or label, with named fields as in ``str.format``, since another
language puts them in another order. A field that holds the user's own text is written in
“quotes” or as ``{name!s}``, which tells rewording.py to leave it alone. The exception is
``“{given_label}”``, a name from a chapter's code. A field with a format, ``{n:d}``, is a number.
"""

from collections.abc import Iterable

from .catalogues import package_words
from .choice import language

# What stands between two sentences or two items in English, and in Chinese.
SEPARATORS = {" ": "", ", ": "，", "; ": "；", ": ": "：", "\n": "\n"}


def _(message: str, /, **fields: object) -> str:
    """
    >>> _("At {value:.1f}, nothing moves.", value=0.54)
    'At 0.5, nothing moves.'
    """
    if language() != "en":
        message = package_words(language()).get(message, message)
    return message.format(**fields) if fields else message


def ngettext(one: str, many: str, n: float, /, **fields: object) -> str:
    """A message about `n` things, which it may name as the field ``n``.

    >>> ngettext("{n} tie", "{n:,} ties", 1200)
    '1,200 ties'
    """
    return _(one if n == 1 else many, **{"n": n, **fields})


def N_(message: str) -> str:
    """Mark a constant for the catalogue. Pass it to ``_`` where it is shown."""
    return message


def join(separator: str, parts: Iterable[str]) -> str:
    """Sentences or items in a row, with the language's own punctuation. Empty ones are dropped."""
    return (separator if language() == "en" else SEPARATORS[separator]).join(filter(None, parts))
