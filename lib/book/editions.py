"""A Sphinx extension that builds the Chinese edition beside the English one, and puts it in zh/.

The English build starts a second build of the same sources, so the two take a core each.
"""

import os
import re
import shutil
import subprocess
import sys
from functools import partial
from pathlib import Path
from typing import Any

import yaml
from sphinx.application import Sphinx
from sphinx.errors import ExtensionError

from ..locale import _, language, speaking

JUPYTER_BOOK = [sys.executable, "-P", "-c", "from jupyter_book.cli.main import main; main()"]
STRICTLY = ["--all", "-q", "-W", "--keep-going"]
# The one address in a page that leads to each file of _static.
_STATIC = re.compile(r'\b(href|src)="((?:\.\./)*_static/([^"?#]*))')


def setup(app: Sphinx) -> dict[str, bool]:
    if language() == "en":
        app.connect("builder-inited", _start_chinese, priority=100)
    app.connect("html-page-context", _add_switch)
    return {"parallel_read_safe": True, "parallel_write_safe": True}


def _start_chinese(app: Sphinx) -> None:
    if app.builder.name != "html":
        return
    work = Path(app.outdir).with_name("zh")
    shutil.rmtree(work, ignore_errors=True)
    work.mkdir(parents=True)
    config, log = work / "_config.yml", work / "log.txt"
    command = [*JUPYTER_BOOK, "build", str(app.srcdir), "--path-output", str(work), *STRICTLY]
    with speaking("zh"), log.open("wb") as errors:
        config.write_text(yaml.safe_dump(_chinese_config(Path(app.srcdir))), encoding="utf-8")
        build = subprocess.Popen(
            [*command, "--config", str(config)],
            stdout=subprocess.DEVNULL,
            stderr=errors,
            env={**os.environ, "PYTHONUTF8": "1"},
        )
    app.connect("build-finished", partial(_add_chinese, build, work), priority=900)


def _chinese_config(root: Path) -> dict[str, Any]:
    config: dict[str, Any] = yaml.safe_load((root / "_config.yml").read_bytes())
    config.update(title=_(config["title"]), author=_(config["author"]))
    config["html"]["extra_footer"] = _(config["html"]["extra_footer"])
    # Sphinx would curl Chinese quotes the wrong way round.
    config["sphinx"]["config"].update(language="zh_CN", smartquotes=False)
    return config


def _add_chinese(
    build: subprocess.Popen[bytes], work: Path, app: Sphinx, error: Exception | None
) -> None:
    if error:
        build.kill()
        build.wait()
        return
    if build.wait():
        log = (work / "log.txt").read_text(encoding="utf-8", errors="replace")
        raise ExtensionError(f"In the Chinese edition: {cause_in(log)}")
    site = Path(app.outdir)
    shutil.rmtree(site / "zh", ignore_errors=True)
    shutil.move(work / "_build" / "html", site / "zh")
    _share_static_files(site)


def cause_in(log: str) -> str:
    """Sphinx names the page and the cause. Jupyter Book then adds a traceback of its own."""
    before, __, traceback = log.partition("Traceback (most recent")
    errors = re.findall(r"^[\w.]+: .+", traceback, flags=re.MULTILINE)
    return before.strip() or "\n".join(errors[:1])


def _share_static_files(site: Path) -> None:
    """A reader fetches each script, font and style once, and both editions find one Python."""
    edition = site / "zh"
    for own in [path for path in (edition / "_static").rglob("*") if path.is_file()]:
        english = site / own.relative_to(edition)
        if english.is_file() and english.read_bytes() == own.read_bytes():
            own.unlink()

    def shared(link: re.Match[str]) -> str:
        return link[0] if (edition / "_static" / link[3]).is_file() else f'{link[1]}="../{link[2]}'

    for page in edition.rglob("*.html"):
        page.write_bytes(_STATIC.sub(shared, page.read_bytes().decode()).encode())


def _add_switch(app: Sphinx, page: str, __: str, context: dict[str, Any], ___: object) -> None:
    """The address of this page in the other language. Its sections have the same ids there."""
    to_root = "../" * page.count("/")
    other = f"{to_root}zh/" if language() == "en" else f"../{to_root}"
    context["other_edition"] = f"{other}{page}.html"
