"""Which of a notebook's code cells cannot run in a browser, and why."""

import sys
from collections.abc import Sequence
from typing import Any, NamedTuple

from ...locale import _, language
from .graph import needs_of
from .names import names_in

Cell = Any

# Beside the standard library, these can be imported in the browser.
PACKAGES = {"lib", "metricbook", "numpy", "snowballstemmer"}
PACKAGES |= {"nltk", "sacrebleu", "rouge", "rouge_score"}
_NO_PROCESSES = {"subprocess", "multiprocessing"}
_PROPER_NAMES = {"sklearn": "scikit-learn", "scipy": "SciPy"}


class _Obstacle(NamedTuple):
    own: str
    inherited: str
    """What is said of the cells that need this one."""


def proper_name(module: str) -> str:
    return _PROPER_NAMES.get(module, module)


def setup_cells(cells: Sequence[Cell]) -> list[int]:
    return [n for n, cell in enumerate(cells) if "setup" in cell.metadata.get("tags", [])]


def obstacles(cells: Sequence[Cell]) -> list[str]:
    """For each code cell, the rest of "Cannot run in a browser: ...", or an empty string."""
    own = list(map(_own_obstacle, cells))
    needs = needs_of([cell.source for cell in cells], setup_cells(cells))
    reasons = []
    for obstacle, needed in zip(own, needs, strict=True):
        earlier = next(filter(None, (own[cell] for cell in needed.before)), None)
        reasons.append(obstacle.own if obstacle else earlier.inherited if earlier else "")
    return reasons


def _own_obstacle(cell: Cell) -> _Obstacle | None:
    if does := cell.metadata.get("no_browser"):  # The author's own words, which stay English.
        return _Obstacle(f"it {does}", f"it builds on a cell that {does}")
    try:
        packages = names_in(cell.source).packages
    except SyntaxError:
        return _Obstacle(
            _("it uses a command of IPython"),
            _("it builds on a cell that uses a command of IPython"),
        )
    if missing := sorted(packages - PACKAGES - sys.stdlib_module_names):
        names = (" and " if language() == "en" else "、").join(map(proper_name, missing))
        return _Obstacle(
            _("it needs {packages}", packages=names),
            _("it builds on a cell that needs {packages}", packages=names),
        )
    if packages & _NO_PROCESSES:
        return _Obstacle(
            _("it starts another program"), _("it builds on a cell that starts another program")
        )
    if any(_is_chart(output.get("data", {})) for output in cell.outputs):
        return _Obstacle(
            _("it draws with matplotlib"), _("it builds on a cell that draws with matplotlib")
        )
    return None


def _is_chart(data: dict[str, str]) -> bool:
    return "image/png" in data or 'class="mb-chart"' in data.get("text/html", "")
