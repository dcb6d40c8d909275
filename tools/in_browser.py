"""Run chapters' cells in Chromium, as their pages do, and compare them with the stored outputs.

python tools/in_browser.py [--list] [NOTEBOOK ...]      (every chapter by default)

It also names the cells that cannot run in a browser. With --list it does no more than that.
"""

import re
import shutil
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import groupby, zip_longest
from pathlib import Path
from typing import Any

import nbformat
from playwright.sync_api import Browser, Page, sync_playwright

from lib.book import runtime
from lib.book.chromium import launch
from lib.book.live.extension import STATIC
from lib.book.live.obstacles import Cell, obstacles, setup_cells
from lib.book.server import serving
from tools.refresh import notebooks

Output = dict[str, Any]

_WHAT_A_PAGE_HAS = 'edition = {language: "en"}; gettext = String'
_RUN = """async (request) => {
    const python = await import("./live/python.mjs");
    const outputs = [];
    const patience = setTimeout(() => python.stop({failed: "It took over 3 minutes."}), 180_000);
    const {failed} = await python.run(() => request, ({output}) => output && outputs.push(output));
    clearTimeout(patience);
    return failed ? [{kind: "error", text: failed}] : outputs;
}"""
# As for nbval: the stylesheet and the image of the starting frame are not results.
_NOT_COMPARED = re.compile(r'<style>[^<]*</style>|data:image/svg\+xml;base64,[^"]*')


def chapters() -> list[Path]:
    return [path for path in notebooks() if "chapters" in path.parts[-3:]]


def code_cells(path: Path) -> list[Cell]:
    format_: Any = nbformat
    return [cell for cell in format_.read(path, as_version=4).cells if cell.cell_type == "code"]


@contextmanager
def blank_page(browser: Browser) -> Iterator[Page]:
    """A page that can run cells, without the wait for a whole site."""
    with tempfile.TemporaryDirectory() as name, serving(Path(name)) as address:
        runtime.install(Path(name) / "python")
        shutil.copytree(STATIC, Path(name) / "live")
        with browser.new_page() as page:
            page.goto(address)
            page.add_script_tag(content=_WHAT_A_PAGE_HAS)
            yield page


def differences(page: Page, cells: list[Cell]) -> Iterator[str]:
    """Run each cell that can run, after only the cells that it needs."""
    sources = [cell.source for cell in cells]
    request = {"sources": sources, "originals": sources, "setup": setup_cells(cells)}
    for number, (cell, obstacle) in enumerate(zip(cells, obstacles(cells), strict=True)):
        if obstacle:
            continue
        outputs = page.evaluate(_RUN, {**request, "cell": number})
        stored, got = _as_text(list(map(_as_sent, cell.outputs))), _as_text(outputs)
        if stored != got:
            yield f"{cell.id}{_where_they_part(stored, got)}"


def _where_they_part(stored: str, got: str) -> str:
    first = next(i for i, (a, b) in enumerate(zip_longest(stored, got)) if a != b)
    part = slice(max(0, first - 80), first + 300)
    return f"\n    stored:  {stored[part]}\n    browser: {got[part]}"


def _as_sent(stored: Output) -> Output:
    if stored["output_type"] == "stream":
        return {"kind": stored["name"], "text": stored["text"]}
    if "text/html" in stored["data"]:
        return {"kind": "html", "html": stored["data"]["text/html"]}
    return {"kind": "value", "text": stored["data"]["text/plain"] + "\n"}


def _as_text(outputs: list[Output]) -> str:
    parts = []
    for kind, run in groupby(outputs, lambda output: output["kind"]):
        text = "".join(
            o["html" if kind == "html" else "text"] + str(o.get("frames", "")) for o in run
        )
        # IPython breaks a long list over lines, where the page lets it wrap.
        parts += [f"[{kind}]", " ".join(text.split()) if kind == "value" else text]
    return _NOT_COMPARED.sub("", " ".join(parts))


def _list_obstacles(path: Path) -> None:
    cells = code_cells(path)
    stuck = [(cell, why) for cell, why in zip(cells, obstacles(cells), strict=True) if why]
    print(f"{path.name}: {len(stuck)} of {len(cells)} code cells cannot run")
    for cell, why in stuck:
        print(f"  {cell.id} {' '.join(cell.metadata.get('tags', []))}: {why}")


def main() -> None:
    paths = [Path(name) for name in sys.argv[1:] if name != "--list"] or chapters()
    for path in paths:
        _list_obstacles(path)
    if "--list" in sys.argv:
        return
    if obstacle := runtime.obstacle():
        sys.exit(f"There is no Python for the browser: {obstacle}.")
    found = []
    with sync_playwright() as playwright, blank_page(launch(playwright)) as page:
        for path in paths:
            started = time.monotonic()
            differing = list(differences(page, code_cells(path)))
            took = f"{time.monotonic() - started:.0f} s"
            print(
                f"{path.name}: {len(differing)} differ ({took})", *differing, sep="\n  ", flush=True
            )
            found += differing
    sys.exit(bool(found))


if __name__ == "__main__":
    main()
