"""The cells that go before a notebook's own: one installs this package, one sets the language."""

from importlib.metadata import version
from typing import Any

from .locale import language
from .locale.choice import VARIABLE

INSTALL_CELL = "metricbook-install"
LANGUAGE_CELL = "metricbook-language"
_SOURCE = """\
# Run this first. In Colab or a bare Jupyter, it installs the book's package.
import os

os.environ["METRICBOOK_SITE"] = "{site}"  # where links to the chapters lead
try:
    import metricbook
except ModuleNotFoundError:
    %pip install -q "{requirement}\""""


def requirement(site: str) -> str:
    """What pip needs to install the wheel that `site` serves."""
    wheel = f"metricbook-{version('metricbook')}-py3-none-any.whl"
    return f"metricbook[notebooks] @ {site}_static/python/{wheel}"


def install_cell(site: str) -> dict[str, Any]:
    """A notebook's first cell. `site` ends in a slash."""
    return _cell(INSTALL_CELL, _SOURCE.format(site=site, requirement=requirement(site)))


def language_cell() -> dict[str, Any]:
    """With it, a translated notebook's pictures and checks speak its language in any Jupyter."""
    return _cell(LANGUAGE_CELL, language_code(language()))


def language_code(chosen: str) -> str:
    return f'import os\n\nos.environ["{VARIABLE}"] = "{chosen}"  # for pictures and checks'


def _cell(name: str, source: str) -> dict[str, Any]:
    return {
        "cell_type": "code",
        "id": name,
        "metadata": {"tags": [name]},
        "source": source,
        "execution_count": None,
        "outputs": [],
    }
