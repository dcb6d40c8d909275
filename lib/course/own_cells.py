"""The notebook cells of what a course's questions.py defines."""

import ast
import inspect
import textwrap
from typing import Any

from ..locale import N_
from .authoring import Draft, Task, Written
from .checking.question import AnyQuestion, Calculation
from .checking.versions import edition_of

Cell = dict[str, Any]

ID_PROMPT = N_(
    "Some questions have data of their own for each student. Enter your student id between the "
    "quotes, and run the cell."
)


def cells_of(
    draft: Draft, questions: dict[str, AnyQuestion], secret: str, *, has_id: bool
) -> list[Cell]:
    """The cells in nbgrader's format. `has_id` says that earlier cells ask for the student's."""
    tasks = [part for part in draft.parts if isinstance(part, Task)]
    cells = [_cell("markdown", draft.introduction)] if draft.introduction else []
    imports = dict.fromkeys(line for task in tasks for line in _imports(task))
    setup = "\n".join([*imports, "from lib.course import check, data_for"])
    cells.append(_cell("code", setup, f"{draft.name}-imports", locked=True))
    if not has_id and any(task.examples is None for task in tasks):
        cells += [_cell("markdown", ID_PROMPT), _cell("code", 'STUDENT_ID = ""')]
    for part in draft.parts:
        if isinstance(part, Written):
            answer = _cell("markdown", "The answer.", part.name, part.points, solution=True)
            cells += [_prompt(part.text, part.points), answer]
        elif isinstance(question := questions[part.name], Calculation):
            cells += _calculation(part, question)
        else:
            cells += _function(part, secret)
    return cells


def _function(task: Task, secret: str) -> list[Cell]:
    definition = _definition(task)
    body = textwrap.indent("\n".join(map(ast.unparse, definition.body[1:])), "    ")
    answer = (
        f"def {definition.name}({ast.unparse(definition.args)}):\n"
        f"    # BEGIN SOLUTION\n{body}\n    # END SOLUTION"
    )
    call = f'check("{task.name}", {definition.name}'
    seed = int(edition_of(f"{secret}/{task.name}"), 16)
    test = f"{call})\n# BEGIN HIDDEN TESTS\n{call}, seed={seed})\n# END HIDDEN TESTS"
    return [_task_prompt(task), *_answer_and_test(task, answer, test)]


def _calculation(task: Task, question: Calculation) -> list[Cell]:
    name, numbers = task.solution.__name__, question.solve(*question.example)
    blanks = "".join(f"        {key!r}: ...,\n" for key in numbers)
    answer = (
        f"def {name}():\n    answers = {{\n{blanks}    }}\n    # BEGIN SOLUTION\n"
        f"    answers.update({numbers})\n    # END SOLUTION\n    return answers"
    )
    data = f'data_for("{task.name}", STUDENT_ID)'
    return [
        _task_prompt(task),
        _cell("code", data, f"{task.name}-given", locked=True),
        *_answer_and_test(task, answer, f'check("{task.name}", {name}, student=STUDENT_ID)'),
    ]


def _answer_and_test(task: Task, answer: str, test: str) -> list[Cell]:
    return [
        _cell("code", answer, f"{task.name}-answer", solution=True),
        _cell("code", test, task.name, task.points, locked=True),
    ]


def _task_prompt(task: Task) -> Cell:
    return _prompt(inspect.getdoc(task.solution) or "", task.points)


def _prompt(text: str, points: float) -> Cell:
    heading, _, rest = text.partition("\n")
    worth = f"{points:g} point{'s' * (points != 1)}"
    return _cell("markdown", f"## {heading.strip('#. ')} ({worth})\n\n{rest.strip()}".strip())


def _cell(kind: str, source: str, name: str = "", points: float = 0, **roles: bool) -> Cell:
    cell: Cell = {"cell_type": kind, "source": source, "metadata": {}}
    if kind == "code":
        cell |= {"outputs": [], "execution_count": None}
    if name:
        marks = {"grade": bool(points), "solution": False, "locked": False, "task": False, **roles}
        marks |= {"points": points} if points else {}  # type: ignore[dict-item]
        cell["metadata"]["nbgrader"] = {**marks, "grade_id": name, "schema_version": 3}
    return cell


def _file_of(task: Task) -> ast.Module:
    return ast.parse("".join(inspect.findsource(task.solution)[0]))


def _definition(task: Task) -> ast.FunctionDef:
    functions = (node for node in ast.walk(_file_of(task)) if isinstance(node, ast.FunctionDef))
    first_line = task.solution.__code__.co_firstlineno
    return min((f for f in functions if f.lineno >= first_line), key=lambda f: f.lineno)


def _imports(task: Task) -> list[str]:
    """The file's imports that a function's solution uses. Students get them too."""
    if task.examples is None:
        return []
    definition = _definition(task)
    nodes = (node for part in (definition.args, *definition.body) for node in ast.walk(part))
    used = {node.id for node in nodes if isinstance(node, ast.Name)}
    return [
        ast.unparse(node)
        for node in _file_of(task).body
        if isinstance(node, ast.Import | ast.ImportFrom)
        and any((alias.asname or alias.name).partition(".")[0] in used for alias in node.names)
    ]
