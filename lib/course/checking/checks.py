"""Try a student's answer, and tell them the verdict."""

import dis
import os
import sys
import textwrap
from collections.abc import Callable
from dataclasses import asdict, replace
from types import BuiltinFunctionType, CodeType, FunctionType, ModuleType
from typing import Any
from weakref import WeakSet

import numpy as np

from ...locale import N_, _, language
from .judge import Verdict, judge, judge_numbers
from .lookup import doubt_about, find_question, find_version, is_grading
from .misconceptions import MISCONCEPTIONS, Misconception
from .question import Calculation, Puzzle, Question
from .recorded import RECORDED, RecordedCalculation
from .versions import plain_id

_NOT_PASSED: WeakSet[FunctionType] = WeakSet()


def check(
    question: str,
    answer: Callable[..., Any],
    *,
    seed: int | None = None,
    student: str | int | None = None,
) -> None:
    """Try an answer to an assignment's question, and say what is wrong with it, if anything.

    A wrong answer gets a small input on which it fails, with the expected and the returned value.
    If it behaves like a known misconception, that is named, with the section that explains it.
    An answer that calls a metric of ``lib`` or of another library fails.

    A wrong answer raises nothing, so the rest of the notebook still runs. It goes to standard
    error, which nbgrader counts as a failed test.

    Parameters
    ----------
    question : str
        The question's name, as the assignment has it.
    answer : callable
        The function that answers it. What it prints during the check is discarded.
    seed : int, optional
        Try other inputs than the usual ones, drawn with this seed. The hidden tests do so.
    student : str, optional
        For a calculation, the id whose data it answers: see `data_for`.

    Examples
    --------
    >>> from lib.course import check
    >>> def precision_at(tpr, fpr, share):
    ...     return share * tpr / (share * tpr + (1 - share) * fpr)
    >>> check("roc-precision", precision_at)
    ✓ roc-precision: passed.
    """
    found = find_question(question, hidden=seed is not None)
    if not callable(answer):
        raise TypeError("Give check the function itself, without brackets, and not its result.")
    if seed is not None and not isinstance(seed, int):
        raise TypeError(f"seed must be a whole number, not {seed!r}.")
    if isinstance(found, Question | Puzzle):
        verdict = judge(found, answer, seed)
    else:
        verdict = _judge_calculation(question, found, answer, student)
    verdict = _blame_earlier_answer(answer, verdict)
    subject = question if seed is None else _("{question} on other inputs", question=question)
    _announce(subject, verdict)


def _judge_calculation(
    name: str,
    question: Calculation | RecordedCalculation,
    answer: Callable[..., Any],
    student: str | int | None,
) -> Verdict:
    if student is None:  # Everyone has the example's data.
        return judge_numbers(find_version(name, question, ""), answer, reveal=is_grading())
    student = plain_id(student)
    version = find_version(name, question, student)
    verdict = judge_numbers(version, answer, reveal=is_grading())
    # A source notebook's own solution is for the example, and is public.
    is_source = os.getenv("METRICBOOK_REHEARSAL") or not (is_grading() or name in RECORDED)
    if verdict.state != "unanswered" and not student and not is_source:
        said = _(
            "Enter your id at the top of the notebook, and answer for the data that you then get."
        )
        note = N_("The notebook has no id, so {question!s} earns 0.")
        if verdict.state == "passed":
            note = N_(
                "The notebook has no id, so {question!s} earns 0. "
                "Its numbers are right for the example's data, whose answers are public."
            )
        return Verdict("failed", said, note=note.format(question=name))
    if computed := _variables_read(answer):
        said = _(
            "It reads {variable}. Type each number itself, or an expression such as 2 / 3.",
            variable=computed[0],
        )
        verdict = Verdict("failed", said)
    return replace(verdict, student=student, note=doubt_about(name, student, version))


def _variables_read(answer: Callable[..., Any]) -> list[str]:
    """An answer that computed its numbers from the data would be right for whoever copied it."""
    if not isinstance(answer, FunctionType):
        return []
    read = (name for name in _globals_in(answer.__code__) if name in answer.__globals__)
    tools = ModuleType | BuiltinFunctionType | type | np.ufunc  # math, sqrt, Fraction
    return [name for name in read if not isinstance(answer.__globals__[name], tools)]


def _blame_earlier_answer(answer: Callable[..., Any], verdict: Verdict) -> Verdict:
    """Say so when a failing answer builds on an earlier one that has not passed."""
    if not isinstance(answer, FunctionType):
        return verdict
    if verdict.state == "passed":
        _NOT_PASSED.discard(answer)
        return verdict
    used = {name: answer.__globals__.get(name) for name in _globals_in(answer.__code__)}
    failing = [other for other in _NOT_PASSED if other is not answer]
    earlier = [name for name, value in used.items() if any(value is other for other in failing)]
    _NOT_PASSED.add(answer)
    if not earlier:
        return verdict
    hint = _(
        "It uses {function}, which has not passed its check. Start there.", function=earlier[0]
    )
    return replace(verdict, state="failed", message=f"{verdict.message}\n{hint}".strip())


def _globals_in(code: CodeType) -> list[str]:
    own = [step.argval for step in dis.get_instructions(code) if step.opname == "LOAD_GLOBAL"]
    inner = (constant for constant in code.co_consts if isinstance(constant, CodeType))
    return [*own, *(name for part in inner for name in _globals_in(part))]


def _announce(subject: str, verdict: Verdict) -> None:
    mistakes = [MISCONCEPTIONS[name] for name in verdict.mistakes]
    if verdict.state == "unanswered":
        print(_("{question}: not answered yet.", question=subject), file=sys.stderr, flush=True)
    elif verdict.state == "failed":
        heading = _("✗ {question}: not right yet.", question=subject)
        said = "\n\n".join([f"{heading}\n{verdict.message}", *map(_advice, mistakes)])
        print(said, file=sys.stderr, flush=True)
    sections = list(dict.fromkeys(mistake.section for mistake in mistakes if mistake.section))
    text = "\n".join(section.reference() for section in sections)
    passed = _("✓ {question}: passed.", question=subject)
    shown = {"text/plain": passed if verdict.state == "passed" else text}
    if sections:
        links = [f"[{section}]({section.link_from_notebook()})" for section in sections]
        # An answer is explained by two misconceptions at most.
        see = N_("See {link}.") if len(links) == 1 else N_("See {link} and {another}.")
        shown["text/markdown"] = _(see, link=links[0], another=links[-1])
    _display(shown, verdict)


def _advice(mistake: Misconception) -> str:
    """textwrap breaks lines at spaces, so Chinese is left for the notebook to wrap."""
    return textwrap.fill(str(mistake), 78) if language() == "en" else str(mistake)


def _display(shown: dict[str, str], verdict: Verdict) -> None:
    ipython = sys.modules.get("IPython")
    if ipython and getattr(ipython.get_ipython(), "kernel", None):
        # Grading reads the verdict from the output's metadata.
        ipython.display.display(shown, raw=True, metadata={"metricbook": asdict(verdict)})
    elif shown["text/plain"]:
        print(shown["text/plain"])
