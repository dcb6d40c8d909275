"""The whole book as one PDF."""

import re
import subprocess
import sys
import unicodedata

import pytest
from bs4 import BeautifulSoup
from pypdf import PdfReader

from lib.book.whole_book import anchor, contents
from tests.book.pages import CHAPTERS


@pytest.fixture(scope="module")
def out(site, tmp_path_factory):
    out = tmp_path_factory.mktemp("pdf")
    command = [sys.executable, "-m", "lib.cli", "build", "--pdf", "--out", str(out)]
    run = subprocess.run(command, capture_output=True, text=True, check=False)
    if "Chromium was not found" in run.stderr or "no Chinese font" in run.stderr:
        pytest.skip(run.stderr.splitlines()[-1])
    assert run.returncode == 0, run.stderr
    return out


@pytest.fixture(scope="module")
def book(out):
    return PdfReader(out / "metricbook.pdf")


@pytest.mark.parametrize("edition", ["", "zh"])
@pytest.mark.parametrize("name", ["search", CHAPTERS[0]])
def test_a_page_links_to_its_editions_pdf(out, edition, name):
    page = out / edition / f"{name}.html"
    link = BeautifulSoup(page.read_bytes(), "html.parser").select_one("a.mb-pdf")
    assert (page.parent / link["href"]).samefile(out / edition / "metricbook.pdf")


def text(*pages):
    return unicodedata.normalize(
        "NFKC", " ".join(" ".join(p.extract_text() for p in pages).split())
    )


def test_the_contents_give_each_chapters_page(book, site):
    assert book.metadata.title.startswith("metricbook")
    listed = text(*book.pages[1:3])
    titles = [entry.title for entry in contents(site)][1:]
    assert len(titles) > len(CHAPTERS)
    links = [link for page in book.pages[1:3] for link in page.annotations or []]
    assert {link.get_object()["/Dest"] for link in links} >= {f"/{anchor(CHAPTERS[0])}"}
    for title in titles:
        number = int(re.search(re.escape(title) + r" ?(\d+)", listed)[1])
        assert text(book.pages[number - 1]).startswith(f"{number} {title[:20]}")


def test_a_chapter_has_its_formulas_chinese_solutions_and_picture(book):
    first, second = (book.get_destination_page_number(item) for item in book.outline[2][:2])
    chapter = text(*book.pages[first:second])
    assert "查全率" in chapter.replace(" ", "")
    assert "The remaining 154 are true negatives" in chapter
    assert "2/5 = 0.40" in chapter
    assert "TP + FP" in chapter
    assert "\\frac" not in chapter


def test_the_chinese_book_is_chinese_and_carries_its_fonts(out):
    book = PdfReader(out / "zh" / "metricbook.pdf")
    first, second = (book.get_destination_page_number(item) for item in book.outline[2][:2])
    assert f"混淆矩阵、精确率与召回率{first + 1}" in text(book.pages[1]).replace(" ", "")
    chapter = text(*book.pages[first:second]).replace(" ", "")
    assert "坏账" in chapter
    assert "2/5=0.40" in chapter
    assert "\\frac" not in chapter
    used = [font for page in book.pages for font in page["/Resources"].get("/Font", {}).values()]
    fonts = [font.get_object() for font in used]
    assert fonts
    assert all(map(is_embedded, fonts))


def is_embedded(font):
    """It is a file inside the PDF, or each of its characters is a drawing there."""
    own = font["/DescendantFonts"][0].get_object() if "/DescendantFonts" in font else font
    return "/CharProcs" in own or any("FontFile" in key for key in own["/FontDescriptor"])
