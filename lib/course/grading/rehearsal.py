"""Grade each assignment's own solution, before any student meets it."""

import os
import tempfile
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path

from ..folder import Course, save
from ..own_questions import own_questions
from ..sources import Assignment, notebook_format
from .execution import Runner
from .submission import grade_submission

_SECONDS = 300  # for a cell: a slow machine must not refuse a right solution
_NO_HELPERS = (
    "Of questions.py, a solution can use only the imports and the solutions above it. "
    "Put any other helper or constant inside the function."
)


def rehearse(course: Course, assignments: dict[str, Assignment]) -> None:
    """Raise ValueError, naming each question on which a solution loses points."""
    runner = Runner(_SECONDS, {**course.environment, "METRICBOOK_REHEARSAL": "1"})
    own = set(own_questions(course.root))
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        try:
            found = list(
                pool.map(lambda source: _faults(source, runner, own), assignments.values())
            )
        finally:
            runner.stop()
    if faults := [fault for some in found for fault in some]:
        raise ValueError("\n\n".join(["Nothing was released.", *faults]))


def _faults(assignment: Assignment, runner: Runner, own: set[str]) -> list[str]:
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch, "solution", assignment.name)
        save(folder / assignment.path.name, notebook_format.writes(assignment.notebook))
        result = grade_submission(folder, replace(assignment, language="en"), [assignment], runner)
    faults = []
    for item in assignment.items:
        outcome = result.outcomes[item.name]
        if not item.written and outcome.points != item.points:
            earned = f"earns {outcome.points or 0:g} of {item.points:g} points"
            causes = list(filter(None, [*outcome.errors, outcome.message]))
            if item.name in own and "NameError" in outcome.message:
                causes.append(_NO_HELPERS)
            heading = f"{assignment.name}: its own solution to {item.name} {earned}."
            faults.append("\n".join([heading, *causes]))
    return faults
