"""Links to a section of the book that work without a network."""

import json
import os
import re
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import quote

from ...catalogue import METRICS
from ...locale import _, language, site_folder
from ...locale.catalogues import page_words
from ..folder import LOCAL_BOOK

# The chapters that no row of the catalogue names.
_OTHERS = (
    "classification/02-f-beta",
    "text/06-tokens",
    "text/08-bleu-corpus",
    "trust/14-tools-disagree",
    "trust/15-human-judgment",
    "trust/16-beyond-overlap",
)
PAGES = {int(Path(page).name[:2]): page for page in (*_OTHERS, *(m.chapter for m in METRICS))}
# The site's package has no chapters, so a translated notebook brings the headings that it links to.
CARRIED_HEADINGS: dict[tuple[str, int, str], str] = {}  # by language, chapter and English heading


@dataclass(frozen=True)
class Section:
    chapter: int
    heading: str

    def __str__(self) -> str:
        if not self.heading:
            return _("chapter {chapter:d}", chapter=self.chapter)
        return _("chapter {chapter:d}, “{heading}”", chapter=self.chapter, heading=self.title)

    @property
    def title(self) -> str:
        """The heading as the reader's edition of the book has it."""
        carried = CARRIED_HEADINGS.get((language(), self.chapter, self.heading))
        return carried or page_words(language(), self.page).get(self.heading, self.heading)

    @property
    def page(self) -> str:
        return f"chapters/{PAGES[self.chapter]}"

    def url(self, book: str = "") -> str:
        """The section in the built book, whose anchors keep only ASCII letters and digits."""
        # A notebook from the site, or of a course that names its book, says where that is.
        book = book or os.getenv("METRICBOOK_SITE") or LOCAL_BOOK
        words = re.findall(r"[a-z0-9]+", re.sub(r"[^\x00-\x7f]", "", self.heading.lower()))
        return f"{book}{site_folder()}{self.page}.html#{'-'.join(words).lstrip('0123456789-')}"

    def reference(self, book: str = "") -> str:
        return _("See {section}: {address}", section=self, address=self.url(book))

    def link_from_notebook(self) -> str:
        """The chapter's notebook if `metricbook lab` put it nearby, or else the built book."""
        for path in (f"{self.page}.ipynb", f"../{self.page}.ipynb"):
            if Path(path).is_file():
                return path + self._cell_in(Path(path))
        return self.url()

    def _cell_in(self, notebook: Path) -> str:
        """JupyterLab finds a cell by its id, but not a heading with a Greek letter in it."""
        try:
            cells = json.loads(notebook.read_bytes())["cells"]
            heading = re.compile(f"(?m)## ({re.escape(self.heading)}|{re.escape(self.title)})$")
            cell = next(c for c in cells if heading.search("".join(c["source"])))
            return f"#cell-id={quote(cell['id'])}"
        except (OSError, ValueError, KeyError, TypeError, StopIteration):
            return ""  # It is the reader's own copy, which they may have changed.
