"""Check that an optional part of the project is installed, and say how to get it if not."""

import json
import sys
from importlib import metadata, util

# For each extra of pyproject.toml, the modules that show it to be installed.
_NLTK = ("nltk",)
_LAB = (
    *_NLTK,
    "jupyterlab",
    "ipywidgets",
    "matplotlib",
    "sklearn",
    "sacrebleu",
    "rouge_score",
    "rouge",
    "nbgrader",
    "filelock",
)
_BOOK = ("jupyter_book", "filelock", "pagefind", "nbgrader", "jupyterlite_core")
MODULES = {
    "nltk": _NLTK,
    "lab": _LAB,
    "book": _BOOK,
    "pdf": (*_BOOK, "playwright", "pypdf"),
    "course": _LAB,
}


def require(extra: str) -> None:
    """Raise ModuleNotFoundError, with the command that mends it, unless `extra` is installed."""
    missing = [name for name in MODULES[extra] if util.find_spec(name) is None]
    if missing:
        raise ModuleNotFoundError(
            f'this needs the "{extra}" extra of metricbook (missing: {", ".join(missing)}). '
            f"Install it with:\n  {_install_command(extra)}",
            name=missing[0],
        )


def _install_command(extra: str) -> str:
    # The name on PyPI is not ours, so the command names where this copy came from.
    python = f'"{sys.executable}"' if " " in sys.executable else sys.executable
    installer = f"{python} -m pip install"
    if util.find_spec("pip") is None and _record("INSTALLER").strip() == "uv":
        installer = f"uv pip install --python {python}"
    origin = json.loads(_record("direct_url.json") or "{}")
    if "url" not in origin:
        return f'{installer} ".[{extra}]"   (in a clone of the project)'
    url = origin["url"]
    if vcs := origin.get("vcs_info"):
        url = f"{vcs['vcs']}+{url}@{vcs['commit_id']}"
    editable = "-e " if origin.get("dir_info", {}).get("editable") else ""
    return f'{installer} {editable}"metricbook[{extra}] @ {url}"'


def _record(name: str) -> str:
    """One of the files that the installer left beside the package, or an empty string."""
    try:
        return metadata.distribution("metricbook").read_text(name) or ""
    except metadata.PackageNotFoundError:
        return ""
