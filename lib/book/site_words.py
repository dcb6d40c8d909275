"""A Sphinx extension that gives a translated edition the words of its scripts and its theme."""

import json
import re
from pathlib import Path
from typing import Any

import polib
from sphinx.application import Sphinx

from ..locale import N_, _, language
from ..locale.catalogues import page_path, page_words

_CATALOGUE = "site"
_SCRIPT = "words.js"
# What Sphinx and the theme write in attributes with no translation, or with a poor one.
_UNTRANSLATED = (
    N_("Color mode"),
    N_("Link to this definition"),
    N_("Link to this heading"),
    N_("Main"),
    N_("Page"),
    N_("Search this book..."),
    N_("System Settings"),
    N_("Toggle primary sidebar"),
    N_("Toggle secondary sidebar"),
)
_THEME_WORDS = {"列印成 PDF": N_("Print to PDF")} | {words: words for words in _UNTRANSLATED}
_ATTRIBUTE = re.compile(rf'\b(title|aria-label|placeholder)="({"|".join(_THEME_WORDS)})"')


def setup(app: Sphinx) -> dict[str, bool]:
    app.add_js_file("gettext.js", priority=400)
    if language() != "en":
        app.add_js_file(_SCRIPT, priority=400)
        app.connect("builder-inited", _write_script)
        app.connect("html-page-context", _translate_templates)
        app.connect("build-finished", _translate_attributes)
    return {"parallel_read_safe": True, "parallel_write_safe": True}


def _write_script(app: Sphinx) -> None:
    words = page_words(language(), _CATALOGUE)
    in_scripts = {
        english: words[english]
        for entry in polib.pofile(str(page_path(language(), _CATALOGUE))).translated_entries()
        for english in filter(None, [entry.msgid, entry.msgid_plural])
        if any(file.endswith((".js", ".mjs")) for file, __ in entry.occurrences)
    }
    script = Path(app.outdir, "_static", _SCRIPT)
    script.parent.mkdir(parents=True, exist_ok=True)
    script.write_text(f"window.translations = {json.dumps(in_scripts)};\n", encoding="utf-8")


def _translate_templates(
    app: Sphinx, __: str, ___: str, context: dict[str, Any], *____: Any
) -> None:
    """The templates in theme/ find our catalogue before Sphinx's."""
    words = page_words(language(), _CATALOGUE)
    context["gettext"] = lambda message: words.get(message) or app.translator.gettext(message)


def _translate_attributes(app: Sphinx, error: Exception | None) -> None:
    def translated(attribute: re.Match[str]) -> str:
        return f'{attribute[1]}="{_(_THEME_WORDS[attribute[2]])}"'

    for page in [] if error else Path(app.outdir).rglob("*.html"):
        page.write_bytes(_ATTRIBUTE.sub(translated, page.read_bytes().decode()).encode())
