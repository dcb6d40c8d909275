"""A feedback page for each student and a summary of the class, each one file with no script."""

from collections import defaultdict
from functools import cache
from itertools import groupby
from statistics import median
from urllib.parse import quote

from jinja2 import Environment

from ..._templates import environment
from ...locale import speaking
from ..checking.misconceptions import MISCONCEPTIONS
from ..folder import LOCAL_BOOK, Course, save
from ..sources import Assignment, translated
from .notes import spoken_answer, spoken_note
from .results import Result, total


def write_pages(course: Course, assignments: dict[str, Assignment], results: list[Result]) -> None:
    """Write the pages, from results that are in order of student."""
    pages = environment(str(__package__))
    pages.filters["points"] = lambda points: "–" if points is None else f"{points:g}"
    pages.filters["page"] = lambda name: f"feedback/{quote(name, errors='replace')}.html"
    pages.filters["median_score"] = _median_score
    pages.filters["note"], pages.filters["answer"] = spoken_note, spoken_answer
    pages.globals.update(
        assignment_of=cache(lambda name, language: translated(assignments[name], language)),
        misconceptions=MISCONCEPTIONS,
        book=course.book,
        local=course.book == LOCAL_BOOK,
        total=total,
    )
    for student, own in groupby(results, key=lambda result: result.student):
        page = _feedback(pages, course, student, list(own))
        save(course.root / "feedback" / f"{student}.html", page)
    with speaking(course.language):
        page = pages.get_template("summary.html").render(results=results, ranked=commonest(results))
    save(course.root / "summary.html", page)


def _feedback(pages: Environment, course: Course, student: str, results: list[Result]) -> str:
    """A student's page is in the language of their notebooks, or if those differ, the course's.

    If the course names no book, it links to the site that they used.
    """
    addresses = [course.book, *(result.site for result in results if result.site)]
    book = next((address for address in addresses if address != LOCAL_BOOK), LOCAL_BOOK)
    template = pages.get_template("feedback.html")
    used = {result.language for result in results}
    with speaking(used.pop() if len(used) == 1 else course.language):
        return template.render(
            student=student, results=results, book=book, local=book == LOCAL_BOOK
        )


def commonest(results: list[Result]) -> list[tuple[str, list[str]]]:
    """Each misconception and the students who showed it, the most widespread first."""
    students: defaultdict[str, set[str]] = defaultdict(set)
    for result in results:
        for outcome in result.outcomes.values():
            for mistake in MISCONCEPTIONS.keys() & outcome.mistakes:
                students[mistake].add(result.student)
    ranked = sorted(students, key=lambda mistake: (-len(students[mistake]), mistake))
    return [(mistake, sorted(students[mistake])) for mistake in ranked]


def _median_score(results: list[Result], assignment: Assignment) -> float | None:
    scores = [total(result, assignment, written=False) or 0 for result in results]
    return median(scores) if scores else None
