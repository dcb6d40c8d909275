"""A Sphinx extension that indexes the site with Pagefind, one record for each section."""

import json
import re
import shutil
import subprocess
import sys
import tempfile
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from urllib.parse import urldefrag, urljoin

from bs4 import BeautifulSoup, Tag
from bs4.filter import SoupStrainer
from sphinx.application import Sphinx

from .._templates import environment
from ..text.tokens.scripts import HAN

_GLOSSARY = "chapters/appendix/glossary.html"
_NOT_PROSE = (
    "script, style, svg, textarea, select, button, summary, .headerlink, .toctree-wrapper, "
    "div.math, .cell_output, .mb, .doctest"
)
_SECTIONS = "section[id], section > dl.py"
_FULL_WIDTH = "，。；：？！、（）"
_PASSAGES = "p, pre, tr, dt"
# These mention a term, where the other sections explain it.
_MENTIONS = re.compile(r"/(api|data|bibliography|formulas)\.html|#(sources|exercises)$")


def setup(app: Sphinx) -> dict[str, bool]:
    app.connect("build-finished", _write_index)
    return {"parallel_read_safe": True, "parallel_write_safe": True}


def _write_index(app: Sphinx, error: Exception | None) -> None:
    if error or app.builder.name != "html":
        return
    site = Path(app.outdir)
    shutil.rmtree(site / "pagefind", ignore_errors=True)
    template = environment(__package__).get_template("search-record.html")
    records = (
        record for page in sorted(app.env.found_docs) for record in _records(site, f"{page}.html")
    )
    with tempfile.TemporaryDirectory() as folder:
        for number, record in enumerate(records):
            Path(folder, f"{number}.html").write_text(template.render(record), encoding="utf-8")
        options = ["--site", folder, "--output-path", str(site / "pagefind"), "--silent"]
        subprocess.run([sys.executable, "-m", "pagefind", *options], check=True)
    for unused in [*site.glob("pagefind/*-ui.*"), *site.glob("pagefind/*-highlight.js")]:
        unused.unlink()
    (site / "pagefind/glossary.json").write_text(json.dumps([*_glossary(site)]), encoding="utf-8")


def _prose_of(page: Path) -> Tag:
    html = page.read_text(encoding="utf-8")
    article = BeautifulSoup(html, "html.parser", parse_only=SoupStrainer("article"))
    for unwanted in article.select(_NOT_PROSE):
        unwanted.extract()
    for formula in article.select("span.math"):
        formula.replace_with(_plain_formula(formula.get_text()))
    for boundary in article.select("br, td, th"):
        boundary.insert_before("\n")
    return article


def _records(site: Path, page: str) -> Iterator[dict[str, object]]:
    article = _prose_of(site / page)
    chapter = _words(article.select("h1")[0])
    # Backwards, so that an inner section is taken out before the one that holds it.
    for place, section in reversed(list(enumerate(article.select(_SECTIONS)))):
        heading = section.extract().select("h1, h2, h3, h4, h5, dt")[0].extract()
        address = f"{page}#{section.get('id') or heading.get('id', '')}"
        yield {
            "address": address,
            "chapter": chapter,
            "place": place,
            "heading": _words(heading.select_one(".sig-name") or heading),
            "weight": 0.4 if _MENTIONS.search(address) else 1,
            # A cell's code is searched, but would make a poor excerpt.
            "code": " ".join(_words(cell.extract()) for cell in section.select(".cell_input")),
            "passages": [_words(p) for p in section.select(_PASSAGES) if not p.find_parent("tr")],
        }


def _glossary(site: Path) -> Iterator[dict[str, object]]:
    """Each entry's names, its meaning, and the page that explains it."""
    for row in _prose_of(site / _GLOSSARY).select("tbody tr:has(a)"):
        names, meaning = row.select("td")[:2]
        link = urljoin(_GLOSSARY, str(row.select("a")[0]["href"]))
        yield {
            "names": re.split(r"\s*[\n,，、]\s*", names.get_text().strip()),
            "meaning": re.sub(r" ?[(（][\d, ，、]+[)）]$", "", meaning.get_text().strip()),
            "page": urldefrag(link).url,
        }


def _words(element: Tag) -> str:
    """Each Chinese character is a word, so that a phrase is found wherever it starts."""
    return " ".join(re.sub(f"[{HAN}{_FULL_WIDTH}]", r" \g<0> ", element.get_text()).split())


def _plain_formula(tex: str) -> str:
    """A symbol or a short sum as plain text. Anything that needs typesetting becomes dots."""
    text = re.sub(r"\\(?:mathrm|text|operatorname)\b|\\[(),;!]", "", tex)
    text = re.sub(r"\\([a-z]+) ?", _greek_letter, text)
    return "…" if re.search(r"[\\^]", text) else re.sub(r"[{}_]", "", text)


def _greek_letter(command: re.Match[str]) -> str:
    with suppress(KeyError):
        return unicodedata.lookup(f"GREEK SMALL LETTER {command[1]}")
    return command[0]
