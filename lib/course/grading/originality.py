"""Notes on work that may not be the student's own. A note never changes a mark."""

import ast
import re
from collections import defaultdict

from nbgrader.utils import is_solution

from ..._wording import listing
from ...locale import LANGUAGES, _
from ..sources import Assignment, Node, is_test, name_of, translated
from .notebooks import Cell
from .results import Outcome, Result
from .statements import checked_function, parse
from .words import length_of

# Many students would write a shorter solution in the same way. This counts its syntax tree's nodes.
_DISTINCTIVE = 35
_SOLUTION = re.compile(r"#+ *BEGIN SOLUTION.*?END SOLUTION", re.S)


def note_origin(result: Result, assignment: Assignment, cells: list[Cell], ran: Node) -> None:
    """Take the id, and any doubt about the release, from the checks of the notebook that `ran`."""
    outputs = (output for cell in filter(is_test, ran.cells) for output in cell.outputs)
    verdicts = [output.get("metadata", {}).get("metricbook", {}) for output in outputs]
    ids = list(dict.fromkeys(str(v["student"])[:100] for v in verdicts if v.get("student")))
    result.student_id = ids[0] if ids else ""
    if len(ids) > 1:
        result.notes.append(_("The notebook gives several ids: {ids!s}.", ids=", ".join(ids)))
    result.notes += dict.fromkeys(str(v["note"])[:300] for v in verdicts if v.get("note"))
    result.notes += _other_release(result, assignment, cells)
    result.notes += _published_answers(assignment, cells)


def _other_release(result: Result, assignment: Assignment, cells: list[Cell]) -> list[str]:
    """A note if points were lost on questions that the notebook did not ask as the source does."""
    names = {cell.name for cell in cells}
    text = "\n".join(cell.source for cell in cells if cell.kind == "code")
    lacks = []
    if assignment.asks_for_id and "STUDENT_ID" not in text:
        lacks.append("STUDENT_ID")
    for test in filter(is_test, assignment.notebook.cells):
        name, function = name_of(test), checked_function(test.source)
        is_absent = function and name not in names and function not in text
        if is_absent and result.outcomes[name].state != "passed":
            lacks.append(_("the question {question!s}", question=name))
            result.outcomes[name] = Outcome()
    if not lacks or not names & assignment.names:  # A stranger's notebook has its own note.
        return []
    return [
        _(
            "The notebook lacks {parts}: it is of another release, or cells were deleted. "
            "To earn those points, copy the answers into the course's own notebook, finish "
            "it and hand it in again. The instructor can also give them in marks.csv.",
            parts=listing(lacks, 4, str),
        )
    ]


def _published_answers(assignment: Assignment, cells: list[Cell]) -> list[str]:
    """A note if any answer is the source's own solution, comments and spacing aside."""
    functions = {
        code for cell in cells if cell.kind == "code" for code in _functions(cell.source, 0)
    }
    text = "".join(_squeezed(cell.source) for cell in cells)
    copied = []
    editions = (translated(assignment, language).notebook.cells for language in LANGUAGES)
    for cell, *others in zip(*editions, strict=True):
        if not is_solution(cell):
            continue
        if cell.cell_type == "code":
            # A function outside the marked regions was given to everyone.
            given, regions = _SOLUTION.subn("pass", cell.source)
            hidden = _functions(cell.source, _DISTINCTIVE) - _functions(given if regions else "", 0)
            is_copy = bool(functions & hidden)
        else:
            models = (model.source for model in (cell, *others))
            is_copy = any(length_of(model) > 100 and _squeezed(model) in text for model in models)
        if is_copy:
            copied.append(name_of(cell).removesuffix("-answer"))
    note = _("The same as the published solution: {questions}.", questions=", ".join(copied))
    return [note] if copied else []


def note_shared_ids(results: list[Result]) -> None:
    """Count the others and do not name them, since a student reads these notes too."""
    owners: defaultdict[tuple[str, str], list[Result]] = defaultdict(list)
    for result in results:
        if result.student_id:
            owners[result.assignment, result.student_id].append(result)
    for (__, student_id), sharing in owners.items():
        for result in sharing if len(sharing) > 1 else ():
            result.notes.append(
                _("{n:d} submissions give the id {id!s}.", n=len(sharing), id=student_id)
            )


def _functions(source: str, least: int) -> frozenset[str]:
    """Each function of at least this size, without its comments, docstrings and layout."""
    try:
        tree = ast.Module(parse(source) or [], [])
        functions = [node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)]
        for function in functions:
            function.body = function.body[ast.get_docstring(function) is not None :]
        whole = (node for node in tree.body if isinstance(node, ast.FunctionDef))
        return frozenset(ast.dump(f) for f in whole if sum(1 for _ in ast.walk(f)) >= least)
    except RecursionError:
        return frozenset()


def _squeezed(text: str) -> str:
    return "".join(text.split())
