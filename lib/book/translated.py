"""A chapter in the language that is spoken: its prose translated, and its pictures reworded."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from .._site import language_cell
from ..locale import language, prose
from ..locale.catalogues import page_words
from ..locale.rewording import reword
from ..show.toolkit.translation import Reword, reworded_html

Notebook = dict[str, Any]


def chapter_to_run(source: Path, page: str) -> Notebook:
    """The notebook that a reader is given, to download or to open in JupyterLab."""
    notebook: Notebook = json.loads(source.read_bytes())
    if language() != "en":
        translate_notebook(notebook, page)
        notebook["cells"].insert(0, language_cell())
    return notebook


def notebook_bytes(notebook: Notebook) -> bytes:
    return json.dumps(notebook, indent=1, ensure_ascii=False).encode() + b"\n"


def translate_notebook(notebook: Notebook, page: str, *, headings: bool = True) -> None:
    """Its code, and what that prints, stay English."""
    if language() == "en":
        return
    words = page_words(language(), page)
    for cell in notebook["cells"]:
        if cell["cell_type"] == "markdown":
            cell["source"] = prose.translated("".join(cell["source"]), words, headings=headings)
    reword_pictures(notebook, reword)


def reword_pictures(notebook: Notebook, reword: Reword) -> None:
    for output in _outputs(notebook):
        data = output.get("data", {})
        if "text/html" in data:
            data["text/html"] = reworded_html("".join(data["text/html"]), reword)


def _outputs(notebook: Notebook) -> Iterator[dict[str, Any]]:
    return (output for cell in notebook["cells"] for output in cell.get("outputs", []))
