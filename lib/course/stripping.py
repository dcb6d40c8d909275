"""The students' version of an assignment: no solution, hidden test, mark scheme or output."""

import re
from copy import deepcopy
from itertools import zip_longest

from nbgrader import preprocessors as steps

from ..locale import N_
from .folder import FORMAT
from .sources import Assignment, Node, name_of
from .translation import say, translate_cells

TEXT_STUB = N_("YOUR ANSWER HERE")
_STUB = "# YOUR CODE HERE\nraise NotImplementedError()"
_REGIONS = ("SOLUTION", "HIDDEN TESTS", "MARK SCHEME")
_KERNEL = {"display_name": "Python 3", "language": "python", "name": "python3"}


def student_version(assignment: Assignment, language: str = "en") -> Node:
    notebook = deepcopy(assignment.notebook)
    notebook.nbformat_minor = max(notebook.nbformat_minor, 5)  # the first with cell ids
    notebook.metadata = {
        "kernelspec": _KERNEL,
        "metricbook": {"format": FORMAT, "assignment": assignment.name},
    }
    for number, cell in enumerate(notebook.cells):
        _check_markers(cell.source, f"{assignment.path}, cell {number + 1}")
    for step in (
        steps.ClearSolutions(code_stub={"python": _STUB}, text_stub=say(language, TEXT_STUB)),
        steps.ClearHiddenTests(),
        steps.ClearMarkScheme(enforce_metadata=False),
        steps.ClearOutput(),
        steps.LockCells(),
    ):
        try:
            step.preprocess(notebook, {})
        except RuntimeError as error:
            raise ValueError(f"{assignment.path}: {' '.join(str(error).split())}") from None
    if language != "en":  # Only now, since a translation joins lines, and a marker needs its own.
        translate_cells(notebook.cells, assignment.name, language)
    for number, cell in enumerate(notebook.cells):
        _tidy(cell, number)
    return steps.ComputeChecksums().preprocess(notebook, {})[0]


def _check_markers(source: str, where: str) -> None:
    """nbgrader passes over a misspelt or unopened region, and would release what is in it."""
    found = re.findall(
        r"^[ #=]*((?:BEGIN|END)[ _]+(?:SOLUTION|HIDDEN|MARK SCH).*?)[ #=]*$", source, re.I | re.M
    )
    for begin, end in zip_longest(found[::2], found[1::2]):
        if (begin, end) not in [(f"BEGIN {region}", f"END {region}") for region in _REGIONS]:
            raise ValueError(
                f"{where}: {begin!r} does not open a region that is then closed. Write BEGIN and "
                f"END, in capitals, before one of: {', '.join(_REGIONS)}."
            )


def _tidy(cell: Node, number: int) -> None:
    kept = ("nbgrader", "deletable", "editable", "tags")
    cell.metadata = {key: value for key, value in cell.metadata.items() if key in kept}
    cell.id = name_of(cell)[:64] or f"cell-{number}"
    pictures = cell.pop("attachments", {})
    if shown := {name: data for name, data in pictures.items() if name in cell.source}:
        cell.attachments = shown
    # Outside a function the stub would raise as soon as its cell ran.
    cell.source = f"\n{cell.source}".replace(f"\n{_STUB}", "\n# YOUR CODE HERE")[1:]
    # A calculation by hand has blanks to fill, and no code to write.
    indented = "\n    " + _STUB.replace("\n", "\n    ")
    if ": ...,\n" in cell.source:
        cell.source = cell.source.replace(indented, "")
