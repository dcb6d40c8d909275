"""Translate English that is already written out, by finding the message that it was made from.

Notebooks store their pictures once, in English, and the site is built with no kernel. So the
Chinese pictures are those same pictures, with the same numbers, reworded. The captions and labels
that a chapter's code gives are found here too, with each number as a field: ``{0} loans``.
"""

import re
from collections.abc import Mapping
from functools import cache, lru_cache
from itertools import count
from string import Formatter
from typing import NamedTuple

from .catalogues import package_words
from .choice import language
from .messages import SEPARATORS

NUMBER = re.compile(r"(?<![A-Za-z\d_.])\d+(?:,\d{3})*(?:\.\d+)?(?=s\b|(?![A-Za-z\d_]))")
CHINESE = re.compile(r"[\u4e00-\u9fff]")
# BLEU, chrF, F1 and x are the same in every language.
_WORD = re.compile(r"\b(?:[A-Za-z][a-z]{2,}|an|at|by|in|is|[Nn]o|of|on|or|to|up|vs)\b", re.ASCII)
_JOINT = re.compile(r"(?<=[.?!]) |[,;:] |\n")
_FIELD = re.compile(r"\{\{|\}\}|\{([A-Za-z_]\w*)[^{}]*\}")
_QUOTED = re.compile(r"“[^”]*”")
# What a field may match. Unquoted text of the user's must not run on into the next sentence.
_A_NUMBER = r"[+-]?(?:\d[\d,.]*(?:e[+-]\d+)?|inf|nan)%?"
_IN_ONE_SENTENCE = r"(?:(?!\. [A-Z“]).)*?"
_LONGEST = 600  # The search for joints grows quickly with a text's length.


def reword(text: str) -> str:
    """`text` in the language that is spoken. What no catalogue has stays as it is."""
    if language() == "en":
        return text
    core = text.strip()
    return text.replace(core, _rewording(language()).whole(core) or core)


def as_label(text: str) -> str:
    """The key under which a caption or a label is in the catalogue.

    >>> as_label("F1 on 1,000 loans, at 0.5")
    'F1 on {0} loans, at {1}'
    """
    place = count()
    return NUMBER.sub(lambda _: f"{{{next(place)}}}", text.replace("{", "{{").replace("}", "}}"))


@cache
def _rewording(language: str) -> "Rewording":
    return Rewording(package_words(language))


class Rewording:
    """
    >>> words = {"{n:d} of {all:d}": "{all:d} 个中的 {n:d} 个", "Step {0}.": "第 {0} 步。"}
    >>> Rewording(words).whole("Step 2. 3 of 12")
    '第 2 步。12 个中的 3 个'
    """

    def __init__(self, words: Mapping[str, str]) -> None:
        self.words = words
        with_fields = [english for english in words if any(_FIELD.findall(english))]
        with_fields.sort(key=lambda english: -len(_FIELD.sub("", english)))  # The closest first.
        self._templates = [_template(english, words[english]) for english in with_fields]
        self.whole = lru_cache(maxsize=50_000)(self._whole)

    def _whole(self, text: str) -> str | None:
        """None if some of its words are in no catalogue."""
        if text in self.words:
            return self.words[text]
        if (label := as_label(text)) in self.words:
            return self.words[label].format(*NUMBER.findall(text))
        if len(text) > _LONGEST:
            return None
        if found := self._from_template(text):
            return found
        return self._from_parts(text) if _WORD.search(text) else text

    def _from_template(self, text: str) -> str | None:
        for template in self._templates:
            if template.clue in text and (found := template.pattern.fullmatch(text)):
                fields = {
                    name: value if name in template.verbatim else self.whole(value)
                    for name, value in found.groupdict().items()
                }
                if None not in fields.values():
                    return template.translation.format(**fields)
        return None

    def _from_parts(self, text: str) -> str | None:
        unquoted = _QUOTED.sub(lambda quoted: "_" * len(quoted[0]), text)
        for joint in _JOINT.finditer(unquoted):
            head = self.whole(text[: joint.start()])
            if head is not None and (tail := self.whole(text[joint.end() :])) is not None:
                between = SEPARATORS[joint[0]] if CHINESE.search(head + tail) else joint[0]
                return head + between + tail
        return None


class _Template(NamedTuple):
    clue: str
    """Its longest fixed part, which rules out most texts at once."""
    pattern: re.Pattern[str]
    verbatim: frozenset[str]
    translation: str


def _template(english: str, translation: str) -> _Template:
    pattern, fixed, verbatim = "", [], set()
    for literal, name, spec, conversion in Formatter().parse(english):
        fixed.append(literal)
        pattern += re.escape(literal)
        if name:
            value = _IN_ONE_SENTENCE if conversion else _A_NUMBER if spec else ".*?"
            pattern += f"(?P={name})" if f"(?P<{name}>" in pattern else f"(?P<{name}>{value})"
            if conversion or (literal.endswith("“") and name != "given_label"):
                verbatim.add(name)
    # What a field matches is formatted already.
    bare = _FIELD.sub(lambda field: f"{{{field[1]}}}" if field[1] else field[0], translation)
    return _Template(max(fixed, key=len), re.compile(pattern, re.S), frozenset(verbatim), bare)
