"""Find a question by its name: in the notebook's recording, or else among those with solutions."""

import os
from difflib import get_close_matches
from importlib.util import find_spec
from pathlib import Path

from ...locale import N_
from ..folder import Course, open_course
from ..own_questions import own_questions
from .question import AnyQuestion, Calculation
from .recorded import RECORDED, RecordedCalculation
from .versions import VERSIONS, Version, draw_data, edition_of, version_number, work_out

_LOAD = "Run the folded cell at the top of the notebook, which loads its checks."


def is_grading() -> bool:
    return os.getenv("NBGRADER_EXECUTION") == "autograde"


def find_question(name: str, *, hidden: bool = False) -> AnyQuestion | RecordedCalculation:
    """Grading never judges by a recording, since that comes from the student's file."""
    if isinstance(name, str) and name in RECORDED and not hidden and not is_grading():
        return RECORDED[name]
    known = with_solutions(_course())
    if isinstance(name, str) and name in known:
        return known[name]
    if isinstance(name, str) and name in RECORDED:
        raise ValueError("Only grading can try other inputs. Leave out the seed.")
    near = get_close_matches(str(name), {**known, **RECORDED}, n=1)
    advice = "Its name is the first argument." if RECORDED else _LOAD
    raise ValueError(
        f"There is no question {name!r}. " + (f"Did you mean {near[0]!r}?" if near else advice)
    )


def with_solutions(course: Course | None) -> dict[str, AnyQuestion]:
    """The book's questions, which the site's copy of the package lacks, and a course's own."""
    if find_spec("..questions", __package__) is None:
        return {}
    from ..questions import QUESTIONS

    return {**QUESTIONS, **(own_questions(course.root) if course else {})}


def find_version(name: str, question: Calculation | RecordedCalculation, student: str) -> Version:
    """The version of a student with this id, or with no id the example."""
    if isinstance(question, RecordedCalculation):
        number = version_number(question.edition, name, student) if student else VERSIONS
        return question.version(number)
    if not student:
        return work_out(question, question.example)
    edition = _edition(name)
    number = version_number(edition, name, student)
    return work_out(question, draw_data(name, question, edition, number))


def doubt_about(name: str, student: str, version: Version) -> str:
    """What an instructor should know if the student's notebook is not of this course's release."""
    recorded, course = RECORDED.get(name), _course()
    if not (student and course and isinstance(recorded, RecordedCalculation)):
        return ""
    if find_version(name, recorded, student).data != version.data:
        return N_(
            "The notebook showed other data for {question!s} than it was graded on. "
            "Has the question changed since its release?"
        ).format(question=name)
    if recorded.edition == edition_of(course.secret):
        return ""
    if recorded.edition == edition_of(""):
        return N_(
            "The notebook is the book's public edition, and was graded on the data that it showed."
        )
    return N_(
        "The notebook is another course's edition, and was graded on the data that it showed."
    )


def _edition(name: str) -> str:
    """A student is graded on the data that they saw, whichever release showed them."""
    if isinstance(recorded := RECORDED.get(name), RecordedCalculation):
        return recorded.edition
    if course := _course():
        return edition_of(course.secret)
    raise ValueError(_LOAD)


def _course() -> Course | None:
    """The course that is being graded, or the one whose source notebook this is."""
    if root := os.getenv("METRICBOOK_COURSE"):
        return open_course(Path(root))
    source = Path.cwd().parent
    is_source = source.name == "source" and (source.parent / "course.json").is_file()
    return open_course(source.parent) if is_source else None
