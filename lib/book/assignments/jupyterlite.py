"""Build JupyterLite on the site's own Python runtime, so that it asks for nothing outside."""

import json
import shutil
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from ..._templates import environment
from ...locale import language
from .. import runtime
from . import pins

FOLDER = "jupyter"  # inside the site

_KERNEL = "@jupyterlite/pyodide-kernel-extension"
# Named here, the kernel's parts load side by side from the runtime, and none is sought on PyPI.
_AT_START = ["micropip", "piplite", "ipykernel", "comm", "pyodide-kernel", "jedi", "ipython"]
_SETTINGS = {
    "appName": "metricbook",
    "appUrl": "./tree",
    "faviconUrl": "./tree/favicon.ico",
    "disabledExtensions": ["@jupyter-notebook/notebook-extension:trusted"],
    "exposeAppInBrowser": True,  # for student-bar.js
    "litePluginSettings": {
        f"{_KERNEL}:kernel": {
            "pyodideUrl": "./python.mjs",
            "disablePyPIFallback": True,
            "loadPyodideOptions": {"packages": [*_AT_START, "metricbook"]},
        }
    },
}
_TRANSLATION = "@jupyterlab/translation-extension:plugin"
_LOCALES = {"en": "en", "zh": "zh_CN"}  # of Jupyter's own menus
_PREFERENCES = {
    "@jupyterlab/notebook-extension:tracker": {
        "autoStartDefaultKernel": True,  # There is only one to choose from.
        "codeCellConfig": {"lineWrap": True},
    }
}


def obstacle() -> str:
    """Fetch the kernel, and say what stood in the way, if anything did."""
    try:
        with ThreadPoolExecutor(4) as pool:
            list(pool.map(runtime.fetch, [pins.KERNEL, *pins.KERNEL_NEEDS]))
    except runtime.UnavailableError as error:
        return str(error)
    return ""


def install(site: Path, files: Path) -> None:
    """Add JupyterLite to a ``site`` that has the runtime. It starts with a copy of ``files``."""
    app = site / FOLDER
    _build(app, files)
    shutil.copytree(Path(__file__).parent / "static", app, dirs_exist_ok=True)
    if language() == "en":
        own = (app / "extensions" / _KERNEL / "static" / "pypi").glob("[ip]*.whl")
        runtime.add_wheels(site / runtime.FOLDER, [*own, *map(runtime.fetch, pins.KERNEL_NEEDS)])
    else:  # It borrows the English edition's Python.
        (app / "python.mjs").write_text(f'export * from "../../{FOLDER}/python.mjs";\n', "utf-8")
    page = app / "notebooks" / "index.html"
    bar = environment(__package__).get_template("student-bar.html").render()
    page.write_text(page.read_text("utf-8").replace("</body>", f"{bar}</body>"), "utf-8")


def _build(app: Path, files: Path) -> None:
    build = {
        "output_dir": str(app),
        "contents": [str(files)],
        "apps": ["notebooks", "tree", "edit"],
        "federated_extensions": [str(runtime.fetch(pins.KERNEL))],
        # Whatever extensions this machine has are not the book's. Its language pack is.
        "ignore_sys_prefix": language() == "en" or ["federated_extensions", "icons"],
        "no_sourcemaps": True,
        "no_unused_shared_packages": True,
    }
    with tempfile.TemporaryDirectory() as folder:
        for name, settings in [
            ("jupyter_lite_config.json", {"LiteBuildConfig": build}),
            ("jupyter-lite.json", {"jupyter-config-data": _SETTINGS}),
            ("overrides.json", {**_PREFERENCES, _TRANSLATION: {"locale": _LOCALES[language()]}}),
        ]:
            Path(folder, name).write_text(json.dumps(settings), "utf-8")
        command = [sys.executable, "-m", "jupyterlite_core", "build"]
        run = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False)
    if run.returncode:
        raise ValueError(f"JupyterLite did not build:\n{run.stderr}")
