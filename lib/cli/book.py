"""The commands for the book itself: read, build and lab."""

import os
import sys
from pathlib import Path

import click

from .._extras import require
from .._paths import book_root, in_checkout
from ..locale import site_folder, speaking
from .options import language as language_option

_PORT = click.IntRange(0, 65535)
_FOLDER = click.Path(file_okay=False, path_type=Path)
_no_browser = click.option(
    "--no-browser", is_flag=True, help="Print the address, and open nothing."
)


@click.command()
@click.option("--port", type=_PORT, metavar="N", help="By default 8000, or a free one.")
@_no_browser
def read(port: int | None, no_browser: bool) -> None:
    """Build the book, serve it to this machine and open it.

    \b
    Examples:
      metricbook read
      metricbook read --port 8080 --no-browser
    """
    require("book")
    import threading
    import webbrowser

    from ..book.server import address, server
    from ..book.site import build_site

    with server(build_site(), port) as running:
        click.echo(f"The book is at {address(running)} (Ctrl-C stops it)")
        if not no_browser:  # A browser in the terminal would wait for a page that is not served.
            threading.Thread(target=webbrowser.open, args=[address(running)], daemon=True).start()
        try:
            running.serve_forever()
        except KeyboardInterrupt:
            click.echo()


@click.command()
@click.option("--out", type=_FOLDER, metavar="DIR", help="Put the result in this folder.")
@click.option("--pdf", is_flag=True, help="Also print each edition as a PDF (needs Chromium).")
@click.option(
    "--course", type=_FOLDER, metavar="DIR", help="Publish this course's assignments, not ours."
)
def build(out: Path | None, pdf: bool, course: Path | None) -> None:
    """Build the book as a static site, and as one PDF.

    Assignments are published as students get them, with no solution or hidden test.

    \b
    Examples:
      metricbook build
      metricbook build --out public --pdf
      metricbook build --out public --course my-course
    """
    require("pdf" if pdf else "book")
    from ..book.site import build_site, copy_site

    site = build_site(course)
    if out:
        copy_site(site, out)
    click.echo((out or site) / "index.html")
    if pdf:
        from ..book.pdf import write_pdfs

        click.echo("Printing the PDFs", err=True)
        for printed in write_pdfs(site, out or site):
            click.echo(printed)


@click.command()
@click.argument("folder", type=_FOLDER, metavar="[DIR]", required=False)
@click.option("--port", type=_PORT, metavar="N", help="By default 8888, or a free one.")
@_no_browser
@language_option
def lab(folder: Path | None, port: int | None, no_browser: bool, language: str) -> None:
    """Open the chapters and the assignments in JupyterLab.

    With DIR they are copied there first, and files that exist are left as they are. Without it,
    a clone opens its own chapters and an installed package uses ./metricbook-notebooks.
    The Chinese notebooks go in that folder's zh/.

    \b
    Examples:
      metricbook lab
      metricbook lab my-notes
      metricbook lab --language zh
    """
    require("lab")
    from ..book.workspace import copy_chapters
    from ..course.release import student_versions

    folder = (folder or (book_root() if in_checkout() else Path("metricbook-notebooks"))).resolve()
    with speaking(language):
        folder /= site_folder()  # So that neither language's files take the place of the other's.
        if copied := copy_chapters(folder):
            click.echo(f"Copied {copied} files to {folder / 'chapters'}", err=True)
        student_versions(folder / "my-assignments")
    options = [
        f"--ServerApp.root_dir={folder}",
        "--LabApp.default_url=/lab/tree/chapters/classification/01-confusion.ipynb",
        # JupyterLab would otherwise ask the internet for news and updates.
        "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
    ]
    options += [] if port is None else [f"--port={port}", "--ServerApp.port_retries=0"]
    options += ["--no-browser"] if no_browser else []
    # Jupyter refuses root by default, which is the only user in many containers.
    options += ["--allow-root"] if sys.platform != "win32" and os.geteuid() == 0 else []
    from jupyterlab.labapp import main

    os.chdir(folder)  # nbgrader's extension logs an error unless it starts inside the root.
    with speaking(language):  # Its kernels inherit that.
        main(argv=options)  # type: ignore[no-untyped-call]
