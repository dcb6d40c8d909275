"""Reword the text in a picture's HTML or SVG, and leave its markup and the user's tokens alone."""

import json
import re
from base64 import b64decode, b64encode
from collections.abc import Callable
from html import escape, unescape

from ...locale import language
from ...locale.rewording import reword

Reword = Callable[[str], str]

_PART = re.compile(
    r"""<(?P<kept>style|bdi|code)\b.*?</(?P=kept)>
    | <(?P<marked>\w+)[^>]*\ translate="no".*?</(?P=marked)>
    | (?<=<script\ type="application/json">)(?P<steps>.*?)(?=</script>)
    | (?P<tag><[^>]*>)
    | (?P<text>[^<]+)""",
    re.DOTALL | re.VERBOSE,
)
_SPOKEN = re.compile(r'\b(aria-label|alt|title)="([^"]*)"')
_IMAGE = re.compile(r'(?<=src="data:image/svg\+xml;base64,)[^"]+')


def in_language(html: str) -> str:
    return html if language() == "en" else reworded_html(html, reword)


def reworded_html(html: str, reword: Reword) -> str:
    def text(escaped: str) -> str:
        plain = unescape(escaped)
        return escaped if (new := reword(plain)) == plain else escape(new)

    def image(encoded: re.Match[str]) -> str:
        return b64encode(reworded_html(b64decode(encoded[0]).decode(), reword).encode()).decode()

    def part(found: re.Match[str]) -> str:
        if found["steps"]:
            return _reworded_steps(found["steps"], reword)
        if found["tag"]:
            return _SPOKEN.sub(lambda a: f'{a[1]}="{text(a[2])}"', _IMAGE.sub(image, found["tag"]))
        return text(found["text"]) if found["text"] else found[0]

    return _PART.sub(part, html)


def _reworded_steps(stored: str, reword: Reword) -> str:
    steps = json.loads(stored)
    steps["control"] = reword(steps["control"])
    steps["frames"] = [
        [reworded_html(picture, reword), reword(sentence), reword(value)]
        for picture, sentence, value in steps["frames"]
    ]
    return json_text(steps)


def json_text(data: object) -> str:
    """JSON for a script element, which only "</" and "<!" could end or unbalance."""
    return json.dumps(data, ensure_ascii=False).replace("</", r"<\/").replace("<!", r"<\u0021")
