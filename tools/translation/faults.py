"""What can be told to be wrong with a translation by someone who has no Chinese."""

import re
from collections import Counter
from collections.abc import Iterator

from lib.locale.prose import inline_tokens
from lib.locale.rewording import NUMBER

_FIELD = re.compile(r"\{\{|\}\}|\{[^{}]*\}|%\(\w+\)s")
_HALF_WIDTH = re.compile(r"[\u4e00-\u9fff][,;:?!(]|[,;:?!)][\u4e00-\u9fff]|[\u4e00-\u9fff]\.(?!\.)")
# Many Chinese sources blur these, and the book must not.
_KEPT_APART = {"准确率": "accuracy|accurate", "精确率": "precision|precise", "查准率": "precision"}
_KINDS = {
    "code_inline": "code spans",
    "math_inline": "formulas",
    "math_inline_double": "formulas",
    "html_inline": "HTML tags",
}


def faults(english: str, chinese: str, *, is_prose: bool) -> Iterator[str]:
    ours, theirs = (_fixed_parts(text, is_prose) for text in (english, chinese))
    for kind in sorted({kind for kind, _ in (ours - theirs) + (theirs - ours)}):
        lost, added = ([t for k, t in gap if k == kind] for gap in (ours - theirs, theirs - ours))
        yield f"its {kind} differ from the English: lacks {lost}, adds {added}"
    found = _HALF_WIDTH.search(re.sub(r"`[^`]*`|\]\([^)]*\)", " ", chinese))
    if found and found[0] not in english:
        yield f"it has half-width punctuation: {found[0]}"
    for term, meaning in _KEPT_APART.items():
        if term in chinese and not re.search(f"{meaning}|{term}", english, re.IGNORECASE):
            yield f"it says {term}, which is {meaning}, and the English does not"


def _fixed_parts(text: str, is_prose: bool) -> Counter[tuple[str, str]]:
    """What a translation may move, but not change."""
    parts: list[tuple[str, str]] = []
    words = ""
    if is_prose:
        for token in inline_tokens(text):
            if token.type in _KINDS:
                parts.append((_KINDS[token.type], token.content))
            elif token.type == "link_open":
                parts.append(("links", str(token.attrs["href"])))
            elif token.type == "strong_open":  # It fails to open next to full-width punctuation.
                parts.append(("bold marks", "**"))
            words += token.content if token.type == "text" else " "
        parts += [("stray marks", mark) for mark in re.findall(r"[*|]", words)]
    else:
        parts += [("fields", field) for field in set(_FIELD.findall(text))]
        parts += [("code spans", code) for code in re.findall("`[^`]*`", text)]
        parts += [("HTML tags", tag) for tag in re.findall(r"</?[a-z][^<>]*>", text)]
        words = _FIELD.sub(" ", text)
    return Counter([*parts, *(("numbers", number) for number in NUMBER.findall(words))])
