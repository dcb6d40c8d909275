"""Print each edition of the built site as one PDF, through Chromium."""

import re
import warnings
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path

from playwright.sync_api import Error, Page, sync_playwright
from pypdf import PdfReader, PdfWriter
from pypdf.generic import NameObject

from ..locale import LANGUAGES, _, site_folder, speaking
from .chromium import launch
from .server import serving
from .whole_book import ContentsEntry, anchor, book_html, contents

_TYPESET = "MathJax.startup.promise.then(() => document.fonts.ready).then(() => true)"
_NUMBER_CONTENTS = """pages => document.querySelectorAll(".contents-page a").forEach(
    link => link.lastChild.textContent = pages[link.hash.slice(1)])"""
_DROP_CHAPTERS = "document.querySelectorAll('article').forEach(article => article.remove())"
# With no font for them, two different characters are drawn as the same empty box.
_HAS_CHINESE = """() => new Set([..."查率"].map(character => {
    const canvas = document.createElement("canvas");
    canvas.getContext("2d").fillText(character, 5, 20);
    return canvas.toDataURL();
})).size > 1"""


def write_pdfs(site: Path, out: Path) -> Iterator[Path]:
    """Print the editions of ``site`` into its copy ``out``, whose pages then link to them."""
    for each in LANGUAGES:
        with speaking(each):
            target = out / site_folder() / "metricbook.pdf"
            _write_pdf(site, target)
        yield target
    _link_pdfs(out)


def _write_pdf(site: Path, target: Path) -> None:
    edition = site / site_folder()
    try:
        with serving(site) as address, sync_playwright() as playwright:
            page = launch(playwright).new_page()
            _open_book(page, edition, f"{address}{site_folder()}chapters/whole-book.html")
            printed = _print(page)
            # Chromium cannot print "see page N", so the contents are printed again with numbers.
            numbers = _page_numbers(printed)
            page.evaluate(_NUMBER_CONTENTS, numbers)
            page.evaluate(_DROP_CHAPTERS)
            front = _print(page)
    except Error as error:
        raise ValueError(f"Chromium could not print the book: {error.message}") from None
    book = PdfWriter(printed, incremental=True)
    _redraw_first_pages(book, front)
    book.add_metadata({"/Title": _("metricbook: how models are scored")})
    _add_bookmarks(book, contents(edition), numbers)
    book.write(target)


def _link_pdfs(site: Path) -> None:
    """Show the link to metricbook.pdf that each page holds in a comment."""
    for path in site.rglob("*.html"):
        page, links = re.subn(rb"<!--if-pdf (.*?) -->", rb"\1", path.read_bytes())
        if links:
            path.write_bytes(page)


def _open_book(page: Page, site: Path, address: str) -> None:
    html = book_html(site)
    page.set_default_timeout(300_000)
    page.emulate_media(media="print")
    page.route(address, lambda route: route.fulfill(body=html, content_type="text/html"))
    page.goto(address)
    page.evaluate(_TYPESET)
    if not page.evaluate(_HAS_CHINESE):
        warnings.warn(
            "This machine has no Chinese font, so the PDF shows boxes for Chinese. "
            "Install one, such as Noto Sans CJK, and print it again.",
            stacklevel=1,
        )


def _print(page: Page) -> PdfReader:
    return PdfReader(BytesIO(page.pdf(prefer_css_page_size=True, print_background=True)))


def _page_numbers(book: PdfReader) -> dict[str, int]:
    return {
        name.lstrip("/"): (book.get_destination_page_number(place) or 0) + 1
        for name, place in book.named_destinations.items()
    }


def _redraw_first_pages(book: PdfWriter, front: PdfReader) -> None:
    """They keep their links to the chapters, which the second printing lacks."""
    for old, new in zip(book.pages, front.pages, strict=False):
        for key in map(NameObject, ["/Contents", "/Resources"]):
            old[key] = new.raw_get(key).clone(book)


def _add_bookmarks(book: PdfWriter, entries: list[ContentsEntry], numbers: dict[str, int]) -> None:
    part, parent = "", None
    for entry in entries:
        index = numbers[anchor(entry.page)] - 1
        if entry.part != part:
            part, parent = entry.part, book.add_outline_item(title=entry.part, page_number=index)
        book.add_outline_item(title=entry.title, page_number=index, parent=parent)
