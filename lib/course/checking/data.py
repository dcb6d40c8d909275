"""Show a student the data of their own version of a calculation."""

from copy import deepcopy
from typing import Any

from ...locale import N_, _, join
from .lookup import find_question, find_version
from .question import Puzzle, Question
from .versions import plain_id

# What `_label` makes of the names in the book's calculations, listed here for the catalogue.
_LABELS = (
    *(N_("**Score**"), N_("**Frauds**"), N_("**Honest**"), N_("**Threshold**"), N_("**Rows**")),
    *(N_("**Rating**"), N_("**Ill**"), N_("**Healthy**"), N_("**Posts**"), N_("**Sentences**")),
    *(N_("**Candidate**"), N_("**Reference**"), N_("**Reference 1**"), N_("**Reference 2**")),
    *(N_("**Rank**"), N_("**Grade**"), N_("**Probability**"), N_("**Missed grade**")),
    *(N_("**Token**"), N_("**True**"), N_("**Predicted**"), N_("**Both accept**")),
    *(N_("**Only the person**"), N_("**Only the judge**"), N_("**Both reject**")),
)


class Data(dict[str, Any]):
    """A dict that a notebook shows as a table."""

    caption = ""

    def _repr_markdown_(self) -> str:
        lists = {name: value for name, value in self.items() if isinstance(value, list | tuple)}
        if len({len(value) for value in lists.values()}) > 1:
            lists = {}
        rows = [[_label(name), *map(str, values)] for name, values in lists.items()]
        if rows:
            rows.insert(1, ["---", *["--:"] * (len(rows[0]) - 1)])
        table = "\n".join(f"| {' | '.join(row)} |" for row in rows)
        others = (
            "- " + join(": ", [_label(name), f"`{self[name]}`"])
            for name in self
            if name not in lists
        )
        return "\n\n".join(filter(None, [self.caption, table, "\n".join(others)]))


def data_for(question: str, student: str | int) -> dict[str, Any]:
    """A student's own data for a calculation, by name. A notebook shows them as a table.

    Parameters
    ----------
    question : str
        The question's name, as the assignment has it.
    student : str
        The student's id. Capitals and spaces do not matter. An empty id gives the example.

    Examples
    --------
    >>> from lib.course import data_for
    >>> data_for("capstone-by-hand", "")
    {'a': [30, 52, 41, 18], 'b': [34, 51, 47, 21]}
    """
    found, student = find_question(question), plain_id(student)
    if isinstance(found, Question | Puzzle):
        raise ValueError(f"{question} asks for a function, and has no data of your own.")
    data = Data(deepcopy(find_version(question, found, student).data))
    if not student:
        data.caption = _("**These data are only an example. Enter your id above to get your own.**")
    return data


def _label(name: str) -> str:
    label = f"**{name.replace('_', ' ').capitalize() if len(name) > 1 else name}**"
    return _(label) if label in _LABELS else label
