"""An autograder for Gradescope: this package and one assignment, and what it runs there."""

import io
import json
import sys
import zipfile
from importlib import metadata
from importlib.resources import files as resources
from pathlib import Path
from typing import Any

from ..._paths import PACKAGE
from ...locale import _, join, speaking
from ..checking.misconceptions import MISCONCEPTIONS
from ..folder import Course, files_in, open_course, save
from ..sources import Assignment, Item, read_assignments, translated
from .execution import Runner
from .notes import spoken_answer, spoken_note
from .results import Outcome, Result, total
from .submission import grade_submission

# What grading imports, and what an answer may. They are pinned to the versions that are here.
_PACKAGES = (
    *("numpy", "snowballstemmer", "chardet", "jinja2", "openpyxl", "platformdirs", "pooch"),
    *("nbgrader", "nbclient", "ipykernel", "ipywidgets", "matplotlib", "scipy", "scikit-learn"),
    *("nltk", "sacrebleu", "rouge-score", "rouge", "rjieba"),
    *("polib", "markdown-it-py", "mdit-py-plugins"),
)
_SCRIPTS = ("setup.sh", "run_autograder")


def autograder_zip(course: Course, assignment: Assignment, timeout: int) -> bytes:
    scripts = resources(str(__package__)) / "templates"
    files = {name: (scripts / name).read_text(encoding="utf-8").encode() for name in _SCRIPTS}
    settings = {"assignment": assignment.name, "timeout": timeout}
    files["autograder.json"] = json.dumps(settings).encode()
    files["python-version"] = b"%d.%d\n" % sys.version_info[:2]
    pins = (f"{name}=={metadata.version(name)}\n" for name in _PACKAGES)
    files["requirements.txt"] = "".join(pins).encode()
    own = [course.root / "course.json", *course.root.glob("questions.py")]
    for path in [*own, *files_in(assignment.path.parent)]:
        files[f"course/{path.relative_to(course.root).as_posix()}"] = path.read_bytes()
    for path in [*files_in(PACKAGE), PACKAGE.parent / "metricbook.py"]:
        if not path.is_relative_to(PACKAGE / "_book"):
            files[path.relative_to(PACKAGE.parent).as_posix()] = path.read_bytes()
    return _zipped(files)


def _zipped(files: dict[str, bytes]) -> bytes:
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for name, data in files.items():
            member = zipfile.ZipInfo(name)
            member.create_system = 3  # Unix, so that the modes are read wherever it was written
            member.external_attr = (0o100755 if name in _SCRIPTS else 0o100644) << 16
            archive.writestr(member, data, zipfile.ZIP_DEFLATED)
    return content.getvalue()


def run_autograder(root: Path) -> None:
    """Grade root/submission, where `root` is laid out as /autograder is."""
    settings = json.loads((root / "source" / "autograder.json").read_bytes())
    course = open_course(root / "source" / "course")
    assignments = read_assignments(course)
    assignment, runner = (
        assignments[settings["assignment"]],
        Runner(settings["timeout"], course.environment),
    )
    with speaking("en"):
        result = grade_submission(root / "submission", assignment, [*assignments.values()], runner)
    with speaking(result.language):
        results = _results(result, translated(assignment, result.language), course)
    save(root / "results" / "results.json", json.dumps(results, indent=1))


def _results(result: Result, assignment: Assignment, course: Course) -> dict[str, Any]:
    """Feedback gives a calculation's right numbers, so it waits until the grades are published."""
    read = (
        _("No notebook was found. Hand in the .ipynb file.")
        if result.problem
        else _("It was read.")
    )
    tests = [{"name": _("Your notebook"), "output": read, "visibility": "visible"}]
    if result.notes:
        tests.append({"name": _("Notes"), "output": "\n".join(map(spoken_note, result.notes))})
    tests += [_test(item, result.outcomes[item.name], course) for item in assignment.items]
    return {
        "score": total(result, assignment, written=False),
        "visibility": "after_published",
        "stdout_visibility": "hidden",
        "tests": tests,
        "extra_data": {"id": result.student_id},
    }


def _test(item: Item, outcome: Outcome, course: Course) -> dict[str, Any]:
    if item.written:  # It is shown to whoever marks it, and has no points here.
        return {
            "name": _("{question!s} (marked by hand)", question=item.title),
            "output": spoken_answer(outcome.answer) or _("Not answered."),
        }
    said = [_("Not answered.")] if outcome.state == "unanswered" else []
    for mistake in (MISCONCEPTIONS[name] for name in outcome.mistakes if name in MISCONCEPTIONS):
        link = mistake.section.reference(course.book) if mistake.section else ""
        said.append(join(" ", [str(mistake), link]))
    output = "\n\n".join(filter(None, [*said, *outcome.errors, outcome.message]))
    return {"name": item.title, "score": outcome.points, "max_score": item.points, "output": output}


if __name__ == "__main__":
    run_autograder(Path(sys.argv[1]))
