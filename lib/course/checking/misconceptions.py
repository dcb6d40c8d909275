"""The misconceptions that the checks recognise: what each is, its cure, and where it is taught."""

import tomllib
from dataclasses import dataclass
from importlib.resources import files

from ...locale import _, language
from .sections import Section

# No message, since one of fields alone would also match the text of a picture.
_FULL_STOP = {"en": ". ", "zh": "。"}


@dataclass(frozen=True)
class Misconception:
    """Its title and advice are read in the language that is spoken at the time."""

    written_title: str
    written_advice: str
    section: Section | None  # An instructor's own need not have one.

    def __str__(self) -> str:
        return self.title + _FULL_STOP[language()] + self.advice

    @property
    def title(self) -> str:
        return _(self.written_title)

    @property
    def advice(self) -> str:
        return _(self.written_advice)


def read_misconceptions(package: str) -> dict[str, Misconception]:
    table = tomllib.loads((files(package) / "misconceptions.toml").read_text(encoding="utf-8"))
    return {
        name: Misconception(row["title"], row["advice"], Section(row["chapter"], row["section"]))
        for name, row in table.items()
    }


# A course's questions.py, and a released notebook's checks, add their own.
MISCONCEPTIONS = read_misconceptions(str(__package__))
BOOKS_OWN = frozenset(MISCONCEPTIONS)
