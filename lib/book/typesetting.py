"""Where a page's lines may break and where they may not, which matters most on a phone.

Only markup is changed, so code that is copied from the page is unchanged.
"""

import html
import re

from ..locale import language
from ..text.tokens.scripts import HAN

_BLOCK = re.compile(r"(<pre\b[^>]*>)(.*?)(</pre>)", re.DOTALL)
_PIECE = re.compile(r"<[^>]*>|&#?\w+;|.")  # a tag, or one character
_NARROWEST = 30  # So many characters fit on a line of any screen.
_LONG_RUN = re.compile(r"\S{28,}")  # A shorter one is moved down whole.
# After a signature's bar or an opening bracket, and before an attribute's dot.
_JOINT = re.compile(r"(?<=[|(\[])(?=[^)\]])|(?<=[\w)\]])(?=\.[^\W\d])")
_OPTION = re.compile(r"(?<![\w-])--[a-z][a-z-]*")

# A tag, or a whole element that may hold no markup of ours, or else the prose between them.
_PROSE = re.compile(r"<(script|style|svg|textarea|select|pre)\b.*?</\1>|<[^>]*>|([^<]+)", re.DOTALL)
_FORMULA_AND_STOP = re.compile(
    r'[（“]*<span class="math [^"]*">[^<]*</span>[.,;:?)，。；：？！、）”]+'
    r'|[（“]+<span class="math [^"]*">[^<]*</span>'
)
_NUMBERED = re.compile(r"(\b[Cc]hapters?|\b[Ee]xercise|第|练习|作业) (?=\d)")
_COUNTED = re.compile(r"(?<=\d) (?=[章步题])")
_CHINESE = re.compile(f"[{HAN}]+")
_WHOLE = r'<span class="mb-whole">\g<0></span>'
# Sphinx wraps each word of a signature twice, which is a tenth of the API page's size.
_WRAPPED_TWICE = re.compile(r'<span class="([^"]+)"><span class="pre">([^<]*)</span></span>')


def typeset(page: str) -> str:
    page = _WRAPPED_TWICE.sub(r'<span class="\1 pre">\2</span>', page)
    page = _FORMULA_AND_STOP.sub(_WHOLE, page)
    page = _PROSE.sub(lambda part: _prose(part[2]) if part[2] else part[0], page)
    return _BLOCK.sub(_code, page)


def _prose(text: str) -> str:
    if language() == "en":  # Unmarked, Chinese may be drawn in Japanese letterforms.
        text = _CHINESE.sub(r'<span lang="zh">\g<0></span>', text)
    return _COUNTED.sub("&nbsp;", _NUMBERED.sub(r"\1&nbsp;", text))


def _code(block: re.Match[str]) -> str:
    opening, lines, closing = block.groups()  # Pygments closes its tags on every line.
    return opening + "\n".join(map(_line, lines.split("\n"))) + closing


def _line(line: str) -> str:
    """Let a long line wrap at its joints, and hang from its own indent."""
    pieces = _PIECE.findall(line)
    places = [i for i, piece in enumerate(pieces) if not piece.startswith("<")]
    text = "".join(html.unescape(pieces[i])[0] for i in places)
    if len(text) <= _NARROWEST:
        return line
    for run in _LONG_RUN.finditer(text):
        for joint in _JOINT.finditer(run[0]):
            pieces[places[run.start() + joint.start() - 1]] += "<wbr>"
    indent = len(text) - len(text.lstrip(" "))
    marked = _OPTION.sub(_WHOLE, "".join(pieces))
    return f'<span class="mb-line" style="--indent:{indent}ch">{marked}</span>'
