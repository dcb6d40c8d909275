"""The built site, as files."""

import re
from functools import cache
from importlib import import_module
from urllib.parse import unquote, urlsplit

import nbformat
import pytest
from bs4 import BeautifulSoup

from lib.book.addresses import site_address
from tests.book.pages import CHAPTERS, PAGES, ROOT

LINK = re.compile(r"\]\(<?([^)>\s]+)>?\)")


@cache
def parse(path):
    return BeautifulSoup(path.read_text(encoding="utf-8"), "html.parser")


@cache
def ids(path):
    return {element["id"] for element in parse(path).select("[id]")}


def test_every_page_is_in_the_contents():
    sources = [*(ROOT / "chapters").rglob("*.md"), *(ROOT / "chapters").rglob("*.ipynb")]
    names = [path.relative_to(ROOT).with_suffix("").as_posix() for path in sources]
    assert sorted(name for name in names if "checkpoint" not in name) == sorted(PAGES)


def broken_links(page):
    def leads_somewhere(link):
        target = (page.parent / unquote(link.path)).resolve() if link.path else page
        is_place = link.fragment and "=" not in link.fragment
        return target.is_file() and (not is_place or unquote(link.fragment) in ids(target))

    elements = parse(page).select("[href], [src]")
    links = [urlsplit(element.get("href") or element.get("src") or "") for element in elements]
    return [link for link in links if not link.scheme and not leads_somewhere(link)]


@pytest.mark.parametrize("name", PAGES)
def test_links_and_anchors_lead_somewhere(site, name):
    assert broken_links(site / f"{name}.html") == []


@pytest.mark.parametrize("name", PAGES)
def test_a_page_is_small_and_its_figures_have_captions_and_alt_text(site, name):
    page = site / f"{name}.html"
    assert page.stat().st_size < 600_000
    article = parse(page).select_one("article.bd-article")
    assert all(image.get("alt") for image in article.select("img"))
    assert all(figure.select_one("figcaption") for figure in article.select("figure.mb"))


@pytest.mark.parametrize("name", CHAPTERS)
def test_a_chapter_downloads_as_the_notebook_that_nbval_ran(site, name):
    page = site / f"{name}.html"
    link = parse(page).select_one("a.btn-download-source-button")["href"]
    downloaded = nbformat.read(page.parent / link, as_version=4)
    nbformat.validate(downloaded)
    install, *cells = downloaded.cells
    assert "%pip install" in install.source
    for cell, stored in zip(cells, nbformat.read(ROOT / f"{name}.ipynb", 4).cells, strict=True):
        if cell.cell_type == "code":
            assert cell == stored
            continue
        # The same text, but that its links lead to the site.
        assert LINK.sub("", cell.source) == LINK.sub("", stored.source)
        for target in LINK.findall(cell.source):
            path = urlsplit(target.removeprefix(site_address()))
            assert path.scheme or not path.path or (site / path.path).is_file(), target


def test_the_chapters_are_numbered_as_their_files(site):
    for name in CHAPTERS:
        number = parse(site / f"{name}.html").select_one("article h1 .section-number").text
        assert number.strip(". ") == str(int(name.rpartition("/")[2][:2]))


@pytest.mark.parametrize("package", ["lib", "lib.datasets", "lib.show", "lib.course"])
def test_the_reference_has_every_public_name_with_an_example(site, package):
    reference = parse(site / "chapters" / "appendix" / "api.html")
    for name in import_module(package).__all__:
        assert ">>>" in reference.find(id=f"{package}.{name}").parent.text, name


def test_no_sentence_of_the_reference_was_taken_for_a_type(site):
    """Sphinx reads what precedes a colon in a property's docstring as its type."""
    reference = parse(site / "chapters" / "appendix" / "api.html")
    assert [field.text for field in reference.select("dl.property dl.field-list")] == []
