"""The built Chinese edition, as files, against the English."""

import json

import nbformat
import pytest

from lib.book.addresses import site_address
from lib.locale.catalogues import page_words
from lib.locale.prose import plain
from tests.book.pages import CHAPTERS, PAGES
from tests.book.test_site import broken_links, parse


def articles(site, name):
    return [parse(site / edition / f"{name}.html").article for edition in ("", "zh")]


@pytest.mark.parametrize("name", PAGES)
def test_a_page_has_the_same_sections_formulas_and_code(site, name):
    english, chinese = articles(site, name)
    for selector, part in [
        ("section", lambda section: section["id"]),
        ("div.math, .cell_input pre", lambda block: block.get_text()),
    ]:
        assert [*map(part, chinese.select(selector))] == [*map(part, english.select(selector))]


@pytest.mark.parametrize("name", PAGES)
def test_every_translated_passage_is_on_its_page(site, name):
    shown = "".join(articles(site, name)[1].get_text().split())
    simple = [text for text in page_words("zh", name).values() if not set(text) & set("$|<[")]
    assert simple
    assert [text for text in simple if "".join(plain(text).split()) not in shown] == []


@pytest.mark.parametrize("name", PAGES)
def test_links_lead_somewhere_and_the_switch_to_the_same_page(site, name):
    english, chinese = site / f"{name}.html", site / "zh" / f"{name}.html"
    assert broken_links(chinese) == []
    assert parse(chinese).html["lang"] == "zh-CN"
    for page, other in [(english, chinese), (chinese, english)]:
        assert (page.parent / parse(page).select_one("a.mb-language")["href"]).samefile(other)


def test_a_chapter_downloads_in_chinese_with_links_to_the_chinese_site(site):
    page = site / "zh" / f"{CHAPTERS[1]}.html"
    link = parse(page).select_one("a.btn-download-source-button")["href"]
    cells = nbformat.read(page.parent / link, as_version=4).cells
    assert "%pip install" in cells[0].source
    assert '["METRICBOOK_LANGUAGE"] = "zh"' in cells[1].source
    text = " ".join(cell.source for cell in cells if cell.cell_type == "markdown")
    assert f"[第 1 章]({site_address()}zh/{CHAPTERS[0]}.html" in text


def test_the_first_page_says_who_translated_it(site):
    said = articles(site, PAGES[0])[1].get_text()
    assert "模型翻译" in said
    assert "母语" in said


def test_jupyter_in_the_browser_has_its_chinese_menus(site):
    if not (site / "zh/jupyter").is_dir():
        pytest.skip("This copy of the book has no JupyterLite.")
    pack = json.loads((site / "zh/jupyter/api/translations/zh_CN.json").read_bytes())
    assert pack["data"]["jupyterlab"]["Open"] == ["打开"]
