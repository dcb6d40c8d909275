"""Write each total into a gradebook, and list whatever could not be written."""

import re
from collections import defaultdict
from pathlib import Path

from ..._wording import plural
from ...files.columns import plain_name
from ...files.numbers import parse_number
from ...files.source import listed
from ...locale import LANGUAGES
from ..folder import Course
from ..sources import Assignment, translated
from . import batch, matching
from .gradebooks import Column, Gradebook, Person
from .marks import Marks
from .records import Records
from .results import Result, total

Report = list[str]


def fill(
    book: Gradebook,
    course: Course,
    assignments: dict[str, Assignment],
    only: str | None,
    heading: str | None,
    *,
    scale: bool,
) -> Report:
    """Fill one assignment's column, or in Canvas each one that is found. No notebook is run."""
    folders: defaultdict[str, list[Path]] = defaultdict(list)
    for folder in batch.submissions(course, assignments):
        folders[folder.name].append(folder)
    if only and only not in folders:
        raise ValueError(f"Nothing was handed in for {only}, only for {', '.join(folders)}.")
    names = [only] if only else sorted(folders)
    headings = _headings(book, [assignments[name] for name in names], folders, heading)
    records, marks = Records(course, assignments), Marks(course.root / "marks.csv", assignments)
    report = []
    for name, found in headings.items():
        column, results = book.column(found), _results(folders[name], records, marks, course)
        report += _fill_column(book, column, assignments[name], results, scale)
    if not book.is_moodle:
        advice = "no column was recognised. Name it with --assignment and --column."
        report += [f"{name}: {advice}" for name in names if name not in headings]
    return report


def _headings(
    book: Gradebook, wanted: list[Assignment], folders: dict[str, list[Path]], heading: str | None
) -> dict[str, str]:
    names = [assignment.name for assignment in wanted]
    if book.is_moodle and len(names) > 1:  # A worksheet's numbers are those of one assignment.
        seen = {n: sum(map(bool, matching.by_number(book, folders[n]).values())) for n in names}
        names = [name for name in names if seen[name] == max(seen.values())]
    if book.is_moodle or heading:
        if len(names) > 1:
            raise ValueError(f"Say with --assignment which this is for: {', '.join(names)}.")
        return {names[0]: heading or "Grade"}
    alike = {a.name: [h for h, title in book.titles.items() if _is_title(title, a)] for a in wanted}
    shared = [heading for found in alike.values() for heading in found]
    if sure := {n: f[0] for n, f in alike.items() if len(f) == 1 and shared.count(f[0]) == 1}:
        return sure
    raise ValueError(
        f"No column of {book.name} is plainly for {' or '.join(names)}. Name it with --assignment "
        f"and --column. Its assignments are {listed(book.titles, 20) or 'none'}."
    )


def _is_title(title: str, assignment: Assignment) -> bool:
    """Whether a title has each word of the assignment's name, or is its notebook's heading."""
    firsts = (translated(assignment, language).notebook.cells[0] for language in LANGUAGES)
    own = [cell.source.partition("\n")[0] for cell in firsts]
    words, name, *headings = (
        set(re.findall(r"\d+|[^\W\d_]+", plain_name(text)))
        for text in (title, assignment.name, *own)
    )
    return name <= words or words in headings


def _results(
    folders: list[Path], records: Records, marks: Marks, course: Course
) -> dict[Path, Result | None]:
    """What grading last found, with today's marks. None where the work has changed since."""
    results: dict[Path, Result | None] = {}
    for folder in folders:
        results[folder] = None
        if stored := records.read(folder, records.key(folder)):
            result = results[folder] = batch.with_receipt(stored, folder)
            marks.apply(result)
    if not any(results.values()):
        raise ValueError(
            f"{folders[0].name} has not been graded as it now stands. "
            f"Run: metricbook course grade {course.root}"
        )
    return results


def _fill_column(
    book: Gradebook,
    column: Column,
    assignment: Assignment,
    results: dict[Path, Result | None],
    scale: bool,
) -> Report:
    factor = _factor(column, assignment, scale)
    typed_ids = {folder: result.student_id if result else "" for folder, result in results.items()}
    matched, by_id = matching.match(book, typed_ids)
    if not matched:
        raise ValueError(f"No student who handed in {assignment.name} was found in {book.name}.")
    lists: defaultdict[str, list[str]] = defaultdict(list)
    written = 0
    for folder, result in results.items():
        student, person = folder.parent.name, matched.get(folder)
        if obstacle := _obstacle(result, person, column):
            lists[f"Not written, {obstacle}"].append(student)
        elif result and person:
            before, points = person.row[column.place].strip(), total(result, assignment) or 0
            after = person.row[column.place] = _spelt(points * factor, book, column)
            written += 1
            if before and parse_number(before) != parse_number(after):
                lists["Changed"].append(f"{student} ({before} to {after})")
            lists["Late, and written with no penalty"] += [student] * bool(result.late)
            if result.notes and points < sum(item.points for item in assignment.items):
                lists["Short of full marks, with a note in grades.csv"].append(student)
            lists["Matched by the id in the notebook alone"] += [student] * (folder in by_id)
    found = set(matched.values())
    absent = [p.name or f"Participant {p.number}" for p in book.people if p not in found]
    lists["Left as they were, with no submission"] = absent
    head = f"{assignment.name}: wrote {plural(written, 'total')} into {column.heading!r}."
    return [
        head,
        *(f"  {why} ({len(who)}): {'; '.join(who)}" for why, who in sorted(lists.items()) if who),
    ]


def _factor(column: Column, assignment: Assignment, scale: bool) -> float:
    theirs, ours = parse_number(column.most) or 0, sum(item.points for item in assignment.items)
    if round(theirs, 2) != round(ours, 2) and not scale:
        raise ValueError(
            f"{column.heading!r} is out of {theirs:g}, and {assignment.name} out of {ours:g}. "
            "Make them the same, or add --scale to write each total in proportion."
        )
    return theirs / ours if scale and ours else 1


def _obstacle(result: Result | None, person: Person | None, column: Column) -> str:
    if result is None:
        return "since the work must be graded again"
    if person is None:
        return "matching no row, or a row that is in doubt"
    if person.is_locked or person.row[column.place].strip().upper() in ("EX", "N/A"):
        return "excused, locked or not assigned"
    if result.problem and not any(outcome.by_hand for outcome in result.outcomes.values()):
        return "with no notebook that could be read"
    return "awaiting a mark" if result.status == "awaiting mark" else ""


def _spelt(points: float, book: Gradebook, column: Column) -> str:
    """With the sheet's own decimal mark, which its system will expect."""
    has_comma = "," in column.most or ("." not in column.most and book.separator == ";")
    return f"{points:.2f}".replace(".", "," if has_comma else ".")
