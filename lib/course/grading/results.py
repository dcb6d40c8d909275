"""What grading found in one submission."""

from dataclasses import dataclass, field, replace

from ..sources import Assignment, Item


@dataclass
class Outcome:
    """One question of one submission."""

    points: float | None = 0.0  # None while a written answer awaits its mark
    state: str = "unanswered"  # or passed, failed, written; or partly, by the instructor's mark
    message: str = ""
    mistakes: list[str] = field(default_factory=list)
    answer: str = ""
    errors: list[str] = field(default_factory=list)  # from the student's cells before the test
    comment: str = ""
    by_hand: bool = False  # whether the points are from marks.csv
    overruled: float | None = None  # the points of a test, where the instructor gave others

    def marked(self, points: float, item: Item) -> "Outcome":
        """With the instructor's mark, and without whatever a test said against it."""
        outcome = replace(self, points=points, by_hand=True)
        if item.written:
            return replace(outcome, state="written") if points else outcome
        if points == self.points:
            return outcome
        state = "passed" if points == item.points else "partly" if points else "failed"
        outcome = replace(outcome, state=state, overruled=self.points)
        return (
            replace(outcome, message="", mistakes=[], errors=[]) if state == "passed" else outcome
        )


@dataclass
class Result:
    student: str
    assignment: str
    outcomes: dict[str, Outcome]
    problem: str = ""  # missing, unreadable, or not graded when the grader itself failed
    notes: list[str] = field(default_factory=list)
    student_id: str = ""  # as typed in the notebook, without capitals or spaces
    site: str = ""  # the address of the book that the notebook came from, if it says
    timed_out_after: int = 0  # seconds, if a cell was stopped for its time
    late: bool | None = None  # None where the export does not say
    language: str = "en"  # of the notebook, and so of the outcomes. The notes are English.

    @property
    def status(self) -> str:
        awaiting = any(outcome.points is None for outcome in self.outcomes.values())
        return self.problem or ("awaiting mark" if awaiting else "graded")


def total(result: Result, assignment: Assignment, *, written: bool | None = None) -> float | None:
    """The written points, the automatic ones or all. None while any of them is unknown."""
    items = [item for item in assignment.items if written in (None, item.written)]
    points = [result.outcomes[item.name].points for item in items]
    return None if None in points else sum(filter(None, points))
