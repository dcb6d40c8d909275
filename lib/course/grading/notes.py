"""Notes are written and stored in English, for grades.csv and the terminal.

A page shows one in its reader's language by finding the message that it was made from. In a
note's message, ``{name!s}`` and a number stay as they are, and a bare ``{names}`` is a list whose
items may be messages too. The pictures' rewording gives up on text as free as a student's.
"""

import re
from functools import cache
from string import Formatter
from typing import Any

from ...locale import N_, _, join, language
from ...locale.catalogues import page_words

# What stands in marks.csv for an answer, or for the end of one.
NO_ANSWER_CELL = N_("[No answer cell. Look at the notebook.]")
CUT_SHORT = N_("[The notebook has the rest.]")
_END_OF_LISTING = N_("{names} and {others:,} more")


def spoken_note(note: str) -> str:
    """A note in the language that is spoken. One that no message fits stays as it is."""
    for pattern, message in _messages(language()):
        if found := pattern.fullmatch(note):
            return _Filler().format(_(message), **found.groupdict())
    return note


def spoken_answer(answer: str) -> str:
    return answer.replace(NO_ANSWER_CELL, _(NO_ANSWER_CELL)).replace(CUT_SHORT, _(CUT_SHORT))


class _Filler(Formatter):
    """What a field matched is formatted already."""

    def convert_field(self, value: Any, conversion: str | None) -> Any:
        return value if conversion else _spoken_part(value)

    def format_field(self, value: Any, format_spec: str) -> str:
        return str(value)


def _spoken_part(part: str) -> str:
    # A lone word is someone's name for a thing.
    return join(", ", (spoken_note(item) if " " in item else item for item in part.split(", ")))


@cache
def _messages(language: str) -> list[tuple[re.Pattern[str], str]]:
    """The closest first. The checks write notes too."""
    messages = [*page_words(language, "feedback"), *page_words(language, "checks")]
    fixed = {m: "".join(part[0] for part in Formatter().parse(m)) for m in messages}
    worded = [message for message in fixed if re.search("[a-z]{4}", fixed[message])]
    return [(_pattern(m), m) for m in sorted(worded, key=lambda m: -len(fixed[m]))]


def _pattern(message: str) -> re.Pattern[str]:
    pattern = ""
    for literal, name, spec, __ in Formatter().parse(message):
        value = r"[\d.,]+" if spec else ".*?"
        pattern += re.escape(literal) + (f"(?P<{name}>{value})" if name else "")
    return re.compile(pattern, re.S)
