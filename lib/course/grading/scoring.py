"""Read the points, and what went wrong, from a notebook that has been run."""

import re

from nbgrader.utils import determine_grade

from ...locale import N_, _
from ..sources import Node, is_test, name_of
from ..translation import say
from .notebooks import writable
from .notes import CUT_SHORT
from .recognition import OWN
from .results import Outcome, Result
from .statements import names_in, opening

_LONGEST_TEXT = 10_000
_MOST_NOTES = 3  # on errors outside the answers
# For each reason to stop a cell: the note, and what is said with an answer and with its test.
_NOTE = {
    "slow": N_("The cell that begins “{start!s}” ran for more than {seconds:d} seconds."),
    "crashed": N_("The cell that begins “{start!s}” crashed the kernel."),
    "endless": N_("The cell that begins “{start!s}” printed without end."),
}
_WITH_ANSWER = {
    "slow": N_("It ran for more than {seconds:d} seconds, so grading went on without it."),
    "crashed": N_("It crashed the kernel, so grading went on without it."),
    "endless": N_("It printed without end, so grading went on without it."),
}
_WITH_TEST = {
    "slow": N_(
        "The test of your answer ran for more than {seconds:d} seconds, "
        "so grading went on without it."
    ),
    "crashed": N_("The test of your answer crashed the kernel, so grading went on without it."),
    "endless": N_("The test of your answer printed without end, so grading went on without it."),
}
_ONLY_HIDDEN = N_("It passed the check in the notebook, but not on other inputs.")
_ENDED_IN = N_("The cell that begins “{start!s}” ended in {error!s}.")


def score_tests(notebook: Node, result: Result) -> None:
    own: list[Node] = []
    elsewhere: list[Node] = []
    for index, cell in enumerate(notebook.cells):
        if is_test(cell):
            answer = [mine for mine in own if _is_answer(mine, cell)]
            elsewhere += [mine for mine in own if not _is_answer(mine, cell)]
            outcome = result.outcomes[name_of(cell)] = _test_outcome(cell, result.language)
            outcome.answer = shortened("\n\n".join(mine.source.strip() for mine in own))
            outcome.errors = [error for mine in answer for error in _errors(mine, result.language)]
            follows = outcome.state == "unanswered" or outcome.message.startswith("NameError")
            if outcome.errors and follows:  # The error in the student's cell says it all.
                outcome.state, outcome.message = "failed", ""
            own = []
        elif "student" in cell.metadata:
            own.append(cell)
        elif any(map(is_test, notebook.cells[index:])):
            elsewhere.append(cell)
        if reason := cell.metadata.get("stopped"):
            seconds = cell.metadata.get("timed_out")
            result.notes.append(_(_NOTE[reason], start=opening(cell.source), seconds=seconds))
    result.notes += _notes_on_errors(elsewhere)[:_MOST_NOTES]


def shortened(answer: str) -> str:
    if len(answer) <= _LONGEST_TEXT:
        return answer
    return f"{answer[:_LONGEST_TEXT]}\n{CUT_SHORT}"


def _is_answer(cell: Node, test: Node) -> bool:
    """An answer's own cell is, and so is any that defines what the test uses."""
    used = set(re.findall(r"\w+", test.source))
    return cell.metadata.student != OWN or bool(names_in(cell.source) & used)


def _notes_on_errors(cells: list[Node]) -> list[str]:
    """An error in scratch work or in a read-only cell belongs to no question."""
    return [
        _sentence(_ENDED_IN.format(start=opening(cell.source), error=f"{out.ename}: {out.evalue}"))
        for cell in cells
        for out in cell.outputs
        if out.output_type == "error" and out.ename not in ("NotImplementedError", "KernelExit")
    ]


def _sentence(text: str) -> str:
    return writable(text)[:200].rstrip(". ") + "."


def _test_outcome(cell: Node, language: str) -> Outcome:
    marked = (out.get("metadata", {}).get("metricbook") for out in cell.outputs)
    verdicts = [verdict for verdict in marked if verdict]
    if failed := next((verdict for verdict in verdicts if verdict["state"] != "passed"), None):
        message = failed["message"]
        if verdicts[0] is not failed:
            message = f"{say(language, _ONLY_HIDDEN)}\n{message}"
        return Outcome(0.0, failed["state"], message[:_LONGEST_TEXT], failed["mistakes"])
    if errors := _errors(cell, language):
        return Outcome(0.0, "failed", errors[0])
    try:
        points, most = determine_grade(cell)
    except (ValueError, KeyError) as error:  # a last line that is not a possible number of points
        return Outcome(0.0, "failed", str(error))
    complaint = "".join(out.text for out in cell.outputs if out.get("name") == "stderr")
    return Outcome(float(points), "passed" if points == most else "failed", complaint)


def _errors(cell: Node, language: str) -> list[str]:
    if reason := cell.metadata.get("stopped"):
        message = (_WITH_TEST if is_test(cell) else _WITH_ANSWER)[reason]
        return [say(language, message, seconds=cell.metadata.get("timed_out"))]
    return [_explain(out) for out in cell.outputs if out.output_type == "error"]


def _explain(error: Node) -> str:
    # A syntax error's traceback shows the line. Others show paths of the grader's machine.
    shown = f"{error.ename}: {error.evalue}"
    if error.ename in ("SyntaxError", "IndentationError", "TabError") and error.traceback:
        shown = re.sub(r"\x1b\[[0-9;]*m", "", error.traceback[-1])
        shown = re.sub(r"^ *(Cell In ?\[\d+\]|File .*?)[,:] ?(line )?", "Line ", shown)
    return shown.strip()[:1000]
