"""The Sphinx extension behind the site: its notebooks' markup, styles, scripts and MathJax."""

import shutil
from importlib.resources import files
from pathlib import Path
from typing import Any

import nbformat
from docutils import nodes
from sphinx.application import Sphinx
from sphinx.util.docutils import SphinxDirective

from ..show.toolkit.style import stylesheet
from .addresses import repository_url
from .api import MetricEntries
from .cells import add_site_markup, without_style
from .opening import opening_picture
from .translated import translate_notebook
from .typesetting import typeset

STATIC = Path(__file__).parent / "static"
# Of MathJax's 24 MB, the one bundle that the pages load, and its fonts.
_MATHJAX = "tex-chtml-full.js"
_MATHJAX_FONTS = "output/chtml/fonts/woff-v2"


class OpeningPicture(SphinxDirective):
    def run(self) -> list[nodes.Node]:
        return [nodes.raw("", without_style(opening_picture()._repr_html_()), format="html")]


def setup(app: Sphinx) -> dict[str, bool]:
    app.setup_extension(f"{__package__}.runtime.extension")
    app.setup_extension(f"{__package__}.live.extension")
    app.setup_extension(f"{__package__}.playground.directive")
    app.setup_extension(f"{__package__}.source_pages")
    app.add_directive("metrics", MetricEntries)
    app.add_directive("metric-results", MetricEntries)
    app.setup_extension(f"{__package__}.search")
    app.setup_extension(f"{__package__}.standalone")
    app.setup_extension(f"{__package__}.assignments.extension")
    app.setup_extension(f"{__package__}.editions")
    app.setup_extension(f"{__package__}.translated_pages")
    app.setup_extension(f"{__package__}.site_words")
    app.add_directive("opening-picture", OpeningPicture)
    app.connect("config-inited", _configure)
    app.connect("builder-inited", _write_assets)
    app.connect("source-read", _read_notebook)
    app.connect("html-page-context", _typeset_page)
    app.connect("html-page-context", _drop_thebe, priority=900)
    app.add_css_file("pictures.css")
    app.add_css_file("book.css")
    app.add_js_file("editions.js")
    app.add_js_file("steps.js")
    app.add_js_file("book.js")
    return {"parallel_read_safe": True, "parallel_write_safe": True}


def _configure(_: Sphinx, config: Any) -> None:
    config.html_static_path.append(str(STATIC))
    config.templates_path.append(str(Path(__file__).parent / "theme"))
    config.mathjax_path = f"mathjax/{_MATHJAX}"
    # The menu offers renderers and speech rules that the site does not carry.
    config.mathjax3_config = {"options": {"enableMenu": False}}
    # For a site opened as files. Sphinx's rules for Chinese would index no Chinese without jieba.
    config.html_search_language = "en"
    config.html_theme_options.update(
        article_header_end=["language-switch.html", "article-header-buttons.html"],
        repository_url=repository_url(),
        repository_provider="github",
        use_repository_button=bool(repository_url()),
    )


def _write_assets(app: Sphinx) -> None:
    static = Path(app.outdir) / "_static"
    mathjax = Path(str(files("sphinx-mathjax-offline"))) / "static" / "mathjax"
    shutil.copytree(
        mathjax / _MATHJAX_FONTS, static / "mathjax" / _MATHJAX_FONTS, dirs_exist_ok=True
    )
    shutil.copy(mathjax / _MATHJAX, static / "mathjax")
    (static / "pictures.css").write_text(stylesheet(), encoding="utf-8")


def _read_notebook(app: Sphinx, docname: str, source: list[str]) -> None:
    if str(app.env.doc2path(docname)).endswith(".ipynb"):
        format_: Any = nbformat
        notebook = format_.reads(source[0], as_version=4)
        translate_notebook(notebook, docname, headings=False)
        add_site_markup(notebook)
        source[0] = format_.writes(notebook)


def _typeset_page(_: Sphinx, __: str, ___: str, context: dict[str, Any], ____: object) -> None:
    if "body" in context:
        context["body"] = typeset(context["body"])


def _drop_thebe(_: Sphinx, __: str, ___: str, context: dict[str, Any], ____: object) -> None:
    """Jupyter Book always loads Thebe, which needs a remote kernel and logs an error."""

    def is_thebe(asset: Any) -> bool:
        return "thebe" in f"{asset.filename} {asset.attributes.get('body', '')}".lower()

    for kind in ("script_files", "css_files"):
        assets = context.get(kind, [])
        assets[:] = [asset for asset in assets if not is_thebe(asset)]
