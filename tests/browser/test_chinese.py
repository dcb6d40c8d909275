"""The Chinese edition, on a phone, with every outside request blocked."""

import re

import pytest
from playwright.sync_api import expect

from lib.book import runtime
from tests.book.pages import CHAPTERS, PAGES
from tests.browser.test_live import cell, write
from tests.browser.test_pages import EVERY_FRAME_OVERFLOWS_BY, PROSE
from tests.browser.test_search import search
from tests.browser.visit import OVERFLOW, visiting


@pytest.fixture(scope="module")
def visit(chromium, address):
    with visiting(chromium, address, "zh/search.html") as opened:
        yield opened


@pytest.fixture
def go(visit, address):
    def go(path):
        visit.page.goto(address + path)
        visit.page.evaluate("window.MathJax?.startup?.promise?.then(() => true)")
        return visit.page

    yield go
    problems, visit.problems[:] = visit.problems[:], []
    assert problems == []


@pytest.fixture
def python():
    if obstacle := runtime.obstacle():
        pytest.skip(f"There is no Python for the browser: {obstacle}.")


@pytest.mark.parametrize("name", [name for name in PAGES if not name.endswith("/api")])
def test_a_page_is_typeset_and_fits(go, name):
    page = go(f"zh/{name}.html")
    page.evaluate("document.querySelectorAll('.mb-solution').forEach(s => s.open = 1)")
    assert page.locator("article .math:not(:has(mjx-container)), mjx-merror").count() == 0
    assert not re.findall(r"\$\S*|\\[a-z(\[]+|\*\*", page.evaluate(PROSE))
    assert page.evaluate(OVERFLOW) <= 0
    for figure in page.locator(".mb-steps").all():
        assert figure.evaluate(EVERY_FRAME_OVERFLOWS_BY) <= 1


def test_the_switch_lands_on_the_section_that_is_being_read(go):
    page = go(f"{CHAPTERS[0]}.html")
    heading = page.locator("#what-0-0-means h2, #what-0-0-means h3").first
    for switch, title in [("中文", "是什么意思"), ("English", "What 0/0 means")]:
        heading.evaluate("heading => heading.scrollIntoView()")
        page.get_by_role("link", name=switch, exact=True).click()
        expect(heading).to_contain_text(title)
        expect(heading).to_be_in_viewport()


@pytest.mark.parametrize(
    ("words", "chapter", "marked"),
    [
        ("查准率", "01-confusion", "查准率"),
        ("什么是简短惩罚？", "07-bleu-sentence", "简短惩罚"),
        ("AUC", "03-roc", "AUC"),
        ("打电话", "04-imbalance", "打电话"),  # This is not the glossary's doing.
    ],
)
def test_search_finds_the_chapter_that_explains_the_words(go, words, chapter, marked):
    page = go("zh/search.html")
    search(page, words)
    first = page.locator("#search-results ul").first
    assert re.search(f"/zh/.*/{chapter}.html", first.locator("a").first.evaluate("a => a.href"))
    assert marked in first.locator("mark").all_inner_texts()


@pytest.mark.usefixtures("python")
def test_an_exercise_is_checked_in_chinese_by_the_english_editions_python(go, visit, address):
    page = go(f"zh/{CHAPTERS[6]}.html")
    page.wait_for_selector("html[data-live]")
    starter = cell(page, "p1 = ...")
    write(starter, 'check("bleu_sentence.by_hand", p1=0, p2=0, penalty=0, bleu2=0)')
    starter.get_by_role("button", name="检查").click()
    expect(starter.locator(".cell_output")).to_contain_text("不对", timeout=180_000)
    fetched = [url for url in visit.requests if "/python/" in url]
    assert {url.partition("/python/")[0] for url in fetched} == {f"{address}_static"}


@pytest.mark.usefixtures("python")
def test_the_playground_explains_in_chinese_and_leaves_typed_words_alone(go):
    page = go("zh/chapters/playground.html#metric=wer&references=the+candidate+step")
    page.wait_for_selector(".mb-playground[data-ready]", timeout=180_000)
    page.get_by_role("textbox", name="候选文本").fill("the reference step")
    expect(page.locator(".score")).to_contain_text("0.333")  # One substitution in three words.
    expect(page.locator(".picture")).to_contain_text("reference")
    expect(page.locator(".says")).to_contain_text("有 3 个词")
