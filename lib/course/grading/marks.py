"""marks.csv, which the instructor fills in. Nothing that they typed there is ever dropped."""

import io
import re
import unicodedata
from collections import UserString, defaultdict
from dataclasses import replace
from pathlib import Path

from ..._warn import warn
from ...files.columns import names_found, position
from ...files.decoding import decode
from ...files.delimited import split_rows
from ...files.numbers import parse_number
from ...files.source import load
from ...files.spreadsheet import csv_bytes, without_guard
from ...locale import _
from ..folder import save
from ..sources import Assignment, Item
from .results import Outcome, Result

_KEY = ("student", "assignment", "question")
_NEEDED = (*_KEY, "mark")
_COLUMNS = [*_NEEDED, "max_mark", "comment", "answer"]

Row = list[str]


class Marks:
    """The sheet as it was typed, with any titles, blank rows and columns that have no heading."""

    def __init__(self, path: Path, assignments: dict[str, Assignment]) -> None:
        self.path = path
        self.items = {(a.name, item.name): item for a in assignments.values() for item in a.items}
        self.separator = ","
        self.titles: list[Row] = []
        self.header, self.places = list(_COLUMNS), {name: at for at, name in enumerate(_COLUMNS)}
        self.rows: list[Row] = []
        self.unused: defaultdict[tuple[str, str], dict[str, Row]] = defaultdict(dict)
        if path.exists() and (text := decode(load(path))).strip():
            self._read(text)

    def _read(self, text: str) -> None:
        self.separator, lines = split_rows(str(self.path), text, _NEEDED)
        start, typed = next(lines)
        above = io.StringIO(text, newline="").readlines()[: start - 1]
        self.titles = [line.rstrip("\r\n").split(self.separator) for line in above]
        if missing := [name for name in _NEEDED if not names_found(typed, [name])]:
            raise ValueError(f"{self.path} lacks the column {missing[0]!r}. Put it back.")
        self.header = typed + [name for name in _COLUMNS if not names_found(typed, [name])]
        self.places = {name: position(self.header, name, str(self.path)) for name in _COLUMNS}
        for number, (__, cells) in enumerate(lines, start=start + 1):
            where = f"{self.path}, row {number}"
            if any(cell.strip() for cell in cells[len(typed) :]):
                raise ValueError(
                    f"{where} has more cells than the header. Put quotes round text with commas, "
                    "and give a new column a heading."
                )
            row = [without_guard(cell) for cell in cells[: len(typed)]]
            self.rows.append(row + [""] * (len(self.header) - len(row)))
            self._check(self.rows[-1], where)

    def _check(self, row: Row, where: str) -> None:
        if any(self._is_row(line) for cell in row for line in cell.split("\n")[1:]):
            raise ValueError(
                f"{where}: a quotation mark is not closed, and takes in the rows below it. "
                "Close it, or remove it."
            )
        student, assignment, question = (_plain(self._cell(row, name)) for name in _KEY)
        item, mark = self.items.get((assignment, question)), self._cell(row, "mark")
        if not (student or assignment or question):
            return
        if question in self.unused[student, assignment]:
            key = f"{student}, {assignment}, {question}"
            raise ValueError(f"{where} repeats {key}. Keep one of the two rows.")
        if item and mark and not 0 <= _points(mark) <= item.points:
            raise ValueError(
                f"{where}: the mark {mark!r} is not a number from 0 to {item.points:g}."
            )
        self.unused[student, assignment][question] = row

    def _is_row(self, line: str) -> bool:
        """Whether a line within a cell is really a row. An answer's lookalike is indented."""
        cells = [cell.strip('" \r') for cell in line.split(self.separator)]
        at = [self.places["assignment"], self.places["question"]]
        is_key = len(cells) > max(at) and (cells[at[0]], cells[at[1]]) in self.items
        return is_key and not line.startswith(" ")

    def _cell(self, row: Row, column: str) -> str:
        return row[self.places[column]].strip()

    def apply(self, result: Result) -> None:
        """Put a submission's marks into its result, and add rows for answers that await one."""
        rows = self.unused.pop((_plain(result.student), result.assignment), {})
        if result.problem == "not graded":
            return
        for name, outcome in result.outcomes.items():
            row = rows.pop(name, None)
            if row is None and outcome.state == "written":
                row = self._new_row(result, name)
            if row is not None:
                item = self.items[result.assignment, name]
                result.outcomes[name] = self._marked(row, item, outcome, result.notes)
        for question, row in rows.items():
            if self._cell(row, "mark"):
                result.notes.append(
                    _(
                        "A mark for {question!s} was not used: no question is so named.",
                        question=repr(question),
                    )
                )

    def _new_row(self, result: Result, question: str) -> Row:
        row = [""] * len(self.header)
        for column, cell in zip(_KEY, (result.student, result.assignment, question), strict=True):
            row[self.places[column]] = cell
        self.rows.append(row)
        return row

    def _marked(self, row: Row, item: Item, outcome: Outcome, notes: list[str]) -> Outcome:
        mark, seen = self._cell(row, "mark"), self._cell(row, "answer")
        row[self.places["max_mark"]] = f"{item.points:g}"
        if not mark or not seen:
            lines = outcome.answer.split("\n")
            row[self.places["answer"]] = "\n".join(" " * self._is_row(x) + x for x in lines)
        elif seen.split() != outcome.answer.split():
            notes.append(
                _("The answer to {question!s} has changed since it was marked.", question=item.name)
            )
        outcome = replace(outcome, comment=self._cell(row, "comment"))
        return outcome.marked(_points(mark), item) if mark else outcome

    def warn_of_unused(self) -> None:
        for place, rows in self.unused.items():
            for question, row in rows.items():
                if self._cell(row, "mark"):
                    key = ", ".join([*place, question])
                    warn(f"{self.path} has a mark for {key}, which matches no submission.")

    def save(self) -> None:
        rows = [*self.titles, self.header, *self.rows]
        # Only a str is guarded against being a formula, and a typed -1 is to stay a number.
        cells = ([c if parse_number(c) is None else UserString(c) for c in row] for row in rows)
        save(self.path, csv_bytes(cells, self.separator))


def _plain(name: str) -> str:
    """macOS spells the ë in a folder's name as two characters, and a keyboard as one."""
    return " ".join(unicodedata.normalize("NFC", name).split())


def _points(mark: str) -> float:
    """-1 for what is no number of points. A percentage is not, as 80% would be read as 0.8."""
    number = None if re.search("[%％]", mark) else parse_number(mark)
    return -1 if number is None else number
