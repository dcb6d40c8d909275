"""Join a student's cells with the instructor's source, into the notebook that is run."""

import re
from collections import defaultdict
from copy import deepcopy

from nbgrader.utils import is_solution

from ..._wording import listing
from ...locale import N_, _
from ..sources import CHECKS_CELL, Assignment, Node, is_test, name_of, notebook_format
from .notebooks import Cell, typed_id
from .ordering import needed_early
from .recognition import OWN, Released
from .statements import (
    additions,
    checked_function,
    functions_in,
    names_in,
    only_checks,
    opening,
    parse,
)

_RUN_AS_CODE = N_("The answer that begins “{start!s}” is in a text cell, and was run as code.")
_NOT_PYTHON = N_("The answer that begins “{start!s}” is in a text cell, and is not Python.")
_RUN_IN_ITS_PLACE = N_(
    "The read-only cell {cell!s} was changed. The original was run in its place."
)
_RUN_WITH_ADDITIONS = N_(
    "The read-only cell {cell!s} was changed. "
    "The original was run, with the imports and definitions that were added."
)


def join_with_source(
    assignment: Assignment, released: Released, cells: list[Cell], notes: list[str]
) -> Node:
    """The source's tests and read-only cells, with all the student's other code between them.

    The source gives the order too, so deleting, editing or moving a test changes nothing. The
    student's cells have ``metadata.student``: the name of an answer's cell, or else `OWN`.
    """
    source = {name_of(cell): deepcopy(cell) for cell in assignment.notebook.cells}
    before: defaultdict[str, list[Node]] = defaultdict(list)
    after: defaultdict[str, list[Node]] = defaultdict(list)
    last = ""
    for cell in cells:
        last = cell.name if cell.name in released else last
        if cell.name == CHECKS_CELL:  # It tells `check` which data the student saw.
            after[""].append(code_cell(cell.source))
        elif cell.name == OWN and cell.kind == "code" and not only_checks(cell.source):
            after[last].append(code_cell(cell.source, student=OWN))
        elif cell.name in released and released[cell.name].cell_type == "code":
            side = before if is_test(source[cell.name]) else after
            side[cell.name] += _students_part(cell, source[cell.name], notes)
            if is_test(source[cell.name]):
                side[cell.name] += _under_the_tests_name(cell, source[cell.name], cells)
                if not assignment.asks_for_id and typed_id(cells):
                    _use_students_data(source[cell.name], cell)
    joined = after[""]
    for name, given in released.items():
        joined += before[name]
        if given.cell_type == "code" and name_of(given) and not is_solution(given):
            joined.append(source[name])
            joined[-1].outputs = []
        joined += after[name]
    for stub in [cell for cell in joined if cell.metadata.get("student")]:
        _use_own_definition(stub, joined, notes)
    notebook = notebook_format.v4.new_notebook()
    notebook.cells = _in_working_order(joined, notes)
    if assignment.asks_for_id:  # A notebook without one is then told so by its calculations.
        notebook.cells.insert(0, code_cell('STUDENT_ID = ""'))
    return notebook


def code_cell(source: str, **metadata: object) -> Node:
    cell = {"cell_type": "code", "source": source, "metadata": metadata, "execution_count": None}
    return notebook_format.from_dict({**cell, "outputs": []})


def _students_part(cell: Cell, original: Node, notes: list[str]) -> list[Node]:
    """What is run of a cell that was released as code."""
    if is_solution(original):
        if cell.kind != "code" and not cell.untouched:
            note = _RUN_AS_CODE if parse(cell.source) else _NOT_PYTHON
            notes.append(_(note, start=opening(cell.source)))
        return [code_cell(cell.source, student=cell.name, untouched=cell.untouched)]
    # An untouched cell of another release may have imports and functions that an answer uses.
    added = additions(cell.source, original.source, variables=not cell.untouched)
    if not cell.untouched:
        notes.append(_(_RUN_WITH_ADDITIONS if added else _RUN_IN_ITS_PLACE, cell=cell.name))
    return [code_cell(added, student=OWN)] if added else []


def _under_the_tests_name(check: Cell, test: Node, cells: list[Cell]) -> list[Node]:
    """The student, or another release, may have renamed a function both in it and in its check."""
    theirs, ours = checked_function(check.source), checked_function(test.source)
    defined = {name for cell in cells for name in names_in(cell.source)}
    is_renamed = ours and theirs in defined and ours not in defined
    return [code_cell(f"{ours} = {theirs}", student=OWN)] if is_renamed else []


def _use_students_data(test: Node, check: Cell) -> None:
    """A source of format 1 has one set of data, and a later notebook showed the student theirs."""
    if "student=STUDENT_ID" in check.source:
        call = r"""(?m)^(check\("[\w-]+", \w+)"""
        test.source = re.sub(call, r"\1, student=STUDENT_ID", test.source)


def _in_working_order(joined: list[Node], notes: list[str]) -> list[Node]:
    sources, is_students = [c.source for c in joined], ["student" in c.metadata for c in joined]
    early, ordered = list(needed_early(sources, is_students)), list(joined)
    for at, _name, code in reversed(early):
        ordered.insert(at, code_cell(code, student=OWN))
    if early:
        names = listing([name for _at, name, _code in early], 5, str)
        notes.append(
            _("Defined below a cell that needs it, and so run earlier: {names}.", names=names)
        )
    return ordered


def _use_own_definition(answer: Node, joined: list[Node], notes: list[str]) -> None:
    """At home cells run in any order, so an answer may be above its stub or below its test."""
    wanted = functions_in(answer.source)
    places = {id(cell): index for index, cell in enumerate(joined)}
    own = [
        c for c in joined if c.metadata.get("student") == OWN and wanted & functions_in(c.source)
    ]
    tests = [c for c in joined if is_test(c) and wanted & set(re.findall(r"\w+", c.source))]
    if not own:
        return
    name = min(wanted & functions_in(own[-1].source))
    is_early = places[id(own[-1])] < places[id(answer)]
    is_late = bool(tests) and places[id(own[-1])] > places[id(tests[0])]
    if answer.metadata.untouched and (is_early or is_late):
        answer.source += f"\n\n{own[-1].source}"
        own[-1].source = own[-1].source if is_early else ""  # Cells below it may need an early one.
    elif is_early or is_late:
        notes.append(
            _(
                "{function!s} is defined twice. The one in the answer's own cell was graded.",
                function=name,
            )
        )
