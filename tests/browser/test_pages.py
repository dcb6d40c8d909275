"""Every page of the built site, at the width of a phone, with no kernel."""

import re
from io import BytesIO

import nbformat
import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from tests.book.pages import CHAPTERS, PAGES, ROOT
from tests.browser.visit import DESKTOP, OVERFLOW, PHONE, serious_findings, visiting

PROSE = """() => {
    const copy = document.querySelector("article.bd-article").cloneNode(true);
    copy.querySelectorAll("pre, code, script, textarea, mjx-container").forEach(e => e.remove());
    return copy.textContent;
}"""
SPLIT_NAMES = """() => {
    const split = [], range = document.createRange();
    for (const block of document.querySelectorAll("article pre")) {
        const texts = document.createTreeWalker(block, NodeFilter.SHOW_TEXT);
        while (texts.nextNode())
            for (const name of texts.currentNode.data.matchAll(/\\w+/g)) {
                range.setStart(texts.currentNode, name.index);
                range.setEnd(texts.currentNode, name.index + name[0].length);
                const lines = new Set([...range.getClientRects()].map(box => box.top));
                if (lines.size > 1) split.push(name[0]);
            }
    }
    return split;
}"""
EVERY_FRAME_OVERFLOWS_BY = """async figure => {
    const slider = figure.querySelector("input"), picture = figure.querySelector(".picture");
    let most = 0;
    for (let step = 0; step <= slider.max; step++) {
        slider.value = step;
        slider.dispatchEvent(new Event("input"));
        await Promise.resolve();
        most = Math.max(most, picture.scrollWidth - picture.clientWidth);
    }
    return most;
}"""
# Axe takes time for each element, and most are words of code or glyphs that repeat another.
DROP_REPEATS = """() => {
    const seen = new Set(), article = document.querySelector("article.bd-article");
    const kind = e => e === article ? "" : kind(e.parentNode) + e.cloneNode().outerHTML;
    const plain = e => kind(e).replace(/ (id|data-[\\w-]+)="[^"]*"/g, "")
        + (e.innerText.length > 1); // Axe gives no verdict on a single character.
    const words = [...article.querySelectorAll(":is(pre, .sig) span:not(:has(span))")];
    const repeats = words.map(plain).map(look => seen.has(look) || !seen.add(look));
    words.forEach((word, index) => repeats[index] && word.remove());
    document.querySelectorAll("mjx-math > *, .bd-sidebar-primary, .bd-sidebar-secondary")
        .forEach(e => e.remove());
}"""


@pytest.fixture(scope="module", params=PAGES)
def name(request):
    return request.param


@pytest.fixture(scope="module")
def visit(chromium, address, name):
    with visiting(chromium, address, f"{name}.html") as opened:
        opened.page.evaluate("document.querySelectorAll('.mb-solution').forEach(s => s.open = 1)")
        yield opened


def test_every_formula_is_rendered(visit):
    page = visit.page
    assert page.locator("article .math:not(:has(mjx-container))").count() == 0
    assert page.locator("mjx-merror, mjx-mtext[style*='red']").count() == 0
    assert not re.findall(r"\$\S*|\\[a-z(\[]+", page.evaluate(PROSE))


@pytest.mark.parametrize("screen", [DESKTOP, PHONE], ids=["desktop", "phone"])
def test_the_page_does_not_scroll_sideways(visit, screen):
    visit.page.set_viewport_size(screen)
    assert visit.page.evaluate(OVERFLOW) <= 0
    article = visit.page.locator(".bd-article-container")
    assert article.evaluate("box => box.scrollWidth - box.clientWidth") <= 1


def test_code_and_output_wrap_between_names_on_a_phone(visit):
    visit.page.set_viewport_size(PHONE)
    assert visit.page.evaluate(SPLIT_NAMES) == []


def test_a_chapters_tables_and_drawings_fit_a_phone(visit):
    visit.page.set_viewport_size(PHONE)
    too_wide = "all => all.filter(b => b.scrollWidth > b.clientWidth + 1).map(b => b.ariaLabel)"
    assert visit.page.locator(".mb .scroll").evaluate_all(too_wide) == []


def test_interactives_move_by_keyboard_and_mouse(visit, name):
    figures = visit.page.locator(".mb-steps").all()
    assert figures or name not in [PAGES[0], *CHAPTERS]
    for figure in figures:
        slider, picture = figure.get_by_role("slider"), figure.locator(".picture")
        slider.press("Home")
        first = picture.inner_html()
        slider.press("ArrowRight")
        second = picture.inner_html()
        assert second != first
        figure.get_by_role("button", name="Previous step").click()
        assert picture.inner_html() == first
        figure.get_by_role("button", name="Next step").press("Enter")
        assert picture.inner_html() == second
        slider.press("Home")
        slider.click(position={"x": slider.bounding_box()["width"] - 2, "y": 12})
        assert picture.inner_html() != first
        assert figure.evaluate(EVERY_FRAME_OVERFLOWS_BY) <= 1


def test_nothing_failed_or_left_the_site(visit, name):
    assert visit.problems == []
    if name != "chapters/playground":
        assert [url for url in visit.requests if "_static/playground" in url] == []


def test_axe_finds_nothing_serious(visit, axe):
    """The last test of a page, since it takes the page apart."""
    visit.page.evaluate(DROP_REPEATS)
    assert serious_findings(visit.page, axe) == []


def test_axe_finds_one_faint_word_among_many(chromium, address, axe):
    with visiting(chromium, address, f"{CHAPTERS[0]}.html") as visit:
        word = visit.page.locator("article pre span:visible", has_text="precision").last
        word.evaluate("word => word.style.color = '#ccc'")
        visit.page.evaluate(DROP_REPEATS)
        [finding] = serious_findings(visit.page, axe)
        assert finding.startswith("light color-contrast")


def test_play_runs_until_it_is_paused(chromium, address):
    with visiting(chromium, address, f"{CHAPTERS[0]}.html") as visit:
        page = visit.page
        page.clock.install()
        page.clock.pause_at("2100-01-01")
        slider, play = page.get_by_role("slider").first, page.locator(".play").first
        slider.press("End")
        play.press("Enter")
        page.clock.run_for(3000)
        expect(slider).to_have_value("2")
        play.press("Enter")
        page.clock.run_for(3000)
        expect(slider).to_have_value("2")


def test_the_slider_follows_a_tall_picture_on_a_phone(chromium, address):
    with visiting(chromium, address, f"{CHAPTERS[3]}.html", {"width": 390, "height": 600}) as visit:
        figure = visit.page.locator(".mb-steps").first
        figure.locator(".says").evaluate("e => e.scrollIntoView({block: 'end'})")
        expect(figure.locator(".says")).to_be_in_viewport()
        expect(figure.locator("svg").first).not_to_be_in_viewport(ratio=1)
        header = visit.page.locator(".bd-header-article").bounding_box()
        below = figure.locator(".controls").bounding_box()["y"] - header["y"] - header["height"]
        assert -1 < below < 10


def test_wrapped_code_is_copied_as_it_was_written(chromium, address):
    cells = nbformat.read(ROOT / f"{CHAPTERS[11]}.ipynb", as_version=4).cells
    written = next(cell.source for cell in cells if "def lcs_table" in cell.source)
    with visiting(chromium, address, f"{CHAPTERS[11]}.html") as visit:
        block = visit.page.locator(".cell_input pre", has_text="def lcs_table")
        selected = block.evaluate("b => (getSelection().selectAllChildren(b), `${getSelection()}`)")
        assert selected.rstrip() == block.inner_text().rstrip() == written


def test_a_chapter_works_from_a_file(chromium, site):
    with visiting(chromium, f"{site.as_uri()}/", f"{CHAPTERS[0]}.html") as visit:
        visit.page.get_by_role("slider").first.press("Home")
        expect(visit.page.locator(".says").first).to_contain_text("precision is 0/0")
        assert visit.page.locator("mjx-container").count() > 0
        assert visit.problems == []


def test_the_first_screen_has_a_picture_to_move(chromium, address):
    with visiting(chromium, address, f"{PAGES[0]}.html", DESKTOP) as visit:
        expect(visit.page.locator(".mb-steps .picture")).to_be_in_viewport(ratio=1)


def test_the_menu_opens_on_a_phone(chromium, address):
    with visiting(chromium, address, f"{PAGES[0]}.html") as visit:
        visit.page.locator(".primary-toggle:visible").click()
        expect(visit.page.locator(".bd-docs-nav a:visible").first).to_be_in_viewport()


@pytest.mark.parametrize("screen", [DESKTOP, PHONE], ids=["desktop", "phone"])
def test_the_headers_buttons_show_the_focus_and_keep_it(chromium, address, screen):
    with visiting(chromium, address, f"{CHAPTERS[0]}.html#the-card", screen) as visit:
        page = visit.page
        heading = page.locator("#the-card h2")
        buttons = page.locator(".bd-header-article button:visible").all()
        assert len(buttons) >= 3
        for button in buttons:
            place = heading.bounding_box()["y"]
            button.focus()
            assert heading.bounding_box()["y"] == pytest.approx(place, abs=50)  # It did not jump.
            expect(button).to_have_css("outline-style", "solid")
            page.keyboard.press("Enter")
            page.keyboard.press("Escape")
            expect(button).to_be_focused()


def test_a_dark_page_prints_as_a_light_one(chromium, address):
    def colours(page):
        printed = PdfReader(BytesIO(page.pdf(page_ranges="1-2")))
        drawn = [step for sheet in printed.pages for step in sheet.get_contents().operations]
        return {tuple(colour) for colour, operator in drawn if operator == b"rg"}

    with visiting(chromium, address, f"{CHAPTERS[0]}.html", DESKTOP) as visit:
        from_light = colours(visit.page)
        visit.page.locator(".theme-switch-button:visible").click()
        expect(visit.page.locator("html")).to_have_attribute("data-theme", "dark")
        assert colours(visit.page) == from_light != set()
        expect(visit.page.locator("html")).to_have_attribute("data-theme", "dark")
