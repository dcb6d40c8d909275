"""Cut Markdown into the passages that are translated, and put their translations back.

A passage is a heading, a paragraph, an item of a list or a row of a table. Code and displayed
formulas are no passages, so they exist only in the English source.
"""

import re
from collections.abc import Iterator, Mapping
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from markdown_it import MarkdownIt
from markdown_it.token import Token
from mdit_py_plugins.dollarmath import dollarmath_plugin


class Passage(NamedTuple):
    text: str
    start: int
    end: int
    """It fills the lines from `start` up to this one."""
    prefix: str
    """What stands before it on its first line, such as a bullet or a heading's marks."""

    @property
    def is_heading(self) -> bool:
        return self.prefix.startswith("#")


@cache
def parser() -> MarkdownIt:
    return MarkdownIt("commonmark").enable("table").use(dollarmath_plugin, double_inline=True)


def passages(markdown: str) -> Iterator[Passage]:
    lines, tokens = markdown.split("\n"), parser().parse(markdown)
    for opening, token in pairwise(tokens):
        start, end = opening.map or (0, 0)
        if opening.type == "tr_open":
            text = lines[start].strip()
        elif opening.type in ("heading_open", "paragraph_open"):
            text = token.content
        else:
            continue
        if _has_words(text):
            prefix = lines[start].partition(text.partition("\n")[0])[0]
            yield Passage(re.sub(r"\s*\n\s*", " ", text), start, end, prefix)


def inline_tokens(text: str) -> list[Token]:
    return parser().parseInline(text)[0].children or []


def _has_words(text: str) -> bool:
    words = (token.content for token in inline_tokens(text) if token.type == "text")
    return not text.startswith(":::") and bool(re.search("[A-Za-z]{2}", " ".join(words)))


def translated(
    markdown: str, words: Mapping[str, str], *, headings: bool = True, anchors: bool = True
) -> str:
    """With `anchors`, a translated heading follows the English one's id, for links to reach."""
    lines = markdown.split("\n")
    for passage in reversed([*passages(markdown)]):
        if passage.text in words and (headings or not passage.is_heading):
            new = passage.prefix + words[passage.text]
            if anchors and passage.is_heading:
                new = f'<a id="{slug(passage.text)}"></a>\n\n{new}'
            lines[passage.start : passage.end] = [new]
    return "\n".join(lines)


def slug(heading: str) -> str:
    """The id by which the book's links name a heading.

    >>> slug("Where scores come from: a model")
    'where-scores-come-from-a-model'
    """
    return re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-")


def plain(text: str) -> str:
    """A passage's words without their markup."""
    return "".join(token.content for token in inline_tokens(text))
