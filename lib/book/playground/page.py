"""The playground's HTML: the form, and the answers that are ready before Python has loaded."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from urllib.parse import parse_qsl

from ..._templates import environment
from ...show.toolkit.figure import json_script
from ..opening import opening_picture
from .answers import answer
from .form import FIELDS, METRICS, complete, option_name


def page_html(chapters: Path, unavailable: str) -> str:
    """``unavailable`` says why this copy of the book has no Python, if it has none."""
    template = environment(__package__).get_template("playground.html")
    ready = json_script(list(_ready_answers(chapters)))
    return template.render(
        metrics=METRICS,
        fields=FIELDS,
        option_name=option_name,
        ready_answers=ready,
        unavailable=unavailable,
    )


def _ready_answers(chapters: Path) -> Iterator[dict[str, object]]:
    """Every frame of the opening example, and one of each other default and linked example."""
    opening = complete({})
    first = answer(opening)
    yield {"fields": opening, **first.opening(range(first.steps.count))}
    for fields in [*({"metric": name} for name in METRICS), *linked_examples(chapters)]:
        if complete(fields) != opening:
            # A learner's own example in a chapter may be one that the playground refuses.
            with suppress(ValueError):
                yield {"fields": complete(fields), **answer(fields).opening()}


def linked_examples(chapters: Path) -> Iterator[dict[str, str]]:
    """The fields of every "try your own" link in the book."""
    stored = [opening_picture()._repr_html_()]
    for path in sorted(chapters.glob("*/*.ipynb")):
        cells = json.loads(path.read_text(encoding="utf-8"))["cells"]
        outputs = (output.get("data", {}) for cell in cells for output in cell.get("outputs", []))
        stored += ["".join(data.get("text/html", "")) for data in outputs]
    for link in re.findall(r'"playground": "([^"]+)"', "".join(stored)):
        yield dict(parse_qsl(link, keep_blank_values=True))
