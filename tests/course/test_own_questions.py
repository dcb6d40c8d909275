"""The teaching guide's assignment, built from nothing, released, answered and graded."""

import json
import re

import pytest

from lib._paths import book_root
from lib.course import check, data_for
from lib.course.advice import doubts
from lib.course.folder import open_course
from lib.course.sources import read_assignments
from tests.course import classroom
from tests.course.classroom import cell_named, grades, hand_in, handed_out, run, solved

GUIDE = (book_root() / "chapters" / "appendix" / "teaching.md").read_text(encoding="utf-8")
[CODE] = re.findall(r"```python\n(# my-course/questions.py\n.*?)```", GUIDE, re.S)
NAME = "screening"
RIGHT = """def specificity(truth, predicted):
    return sum(t == p == 0 for t, p in zip(truth, predicted)) / truth.count(0)"""
WRONG = RIGHT.replace("truth.count(0)", "len(truth)")


def course_with(folder, code, *kept):
    (classroom.new_course(folder, *kept) / "questions.py").write_text(code, encoding="utf-8")
    return folder


@pytest.fixture(scope="module")
def course(tmp_path_factory):
    folder = course_with(tmp_path_factory.mktemp("own"), CODE)
    released = run("release", folder)
    assert released.exit_code == 0, released.output
    return folder


def released(course):
    return (course / "release" / NAME / f"{NAME}.ipynb").read_bytes()


def work(course, student, code, numbers_of=None):
    """The released notebook, with this id, this function, and the numbers right for an id."""
    classroom.load_checks_of(released(course))
    data = data_for("my-screening", numbers_of or student)
    tp, fp, tn = data["tp"], data["fp"], data["tn"]
    numbers = {"specificity": round(tn / (tn + fp), 3), "precision": round(tp / (tp + fp), 3)}
    notebook = json.loads(released(course).replace(b'ID = \\"\\"', f"ID = '{student}'".encode()))
    cell_named(notebook, "specificity-answer")["source"] = code
    cell_named(notebook, "my-screening-answer")["source"] = f"def my_screening(): return {numbers}"
    return notebook


def test_the_release_is_one_notebook_without_the_solutions(course):
    assert [path.name for path in (course / "release").rglob("*.*")] == [f"{NAME}.ipynb"]
    text = released(course).decode()
    assert "Specificity (3 points)" in text
    assert not re.search(r"SOLUTION|seed=|tn / \(tn|negatives\.count", text)


def test_a_student_is_told_the_instructors_misconception(course, capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    classroom.load_checks_of(released(course))
    for code in (RIGHT, WRONG):
        exec(f"{code}\ncheck('specificity', specificity)", {"check": check})
    out, err = capsys.readouterr()
    assert "✓ specificity: passed" in out
    assert "Divided by all cases. Specificity is" in err
    assert "03-roc.html#two-rates" in out


def test_a_class_is_graded_on_it(course):
    hand_in(course, "right", NAME, work(course, "ab123", RIGHT))
    copier = work(course, "cd456", WRONG, numbers_of="ab123")
    install = 'import os\nos.environ["METRICBOOK_SITE"] = "https://example.org/book/"'
    copier["cells"].insert(0, {"cell_type": "code", "id": "metricbook-install", "source": install})
    hand_in(course, "copier", NAME, copier)
    hand_in(course, "twin", NAME, work(course, "AB 123", RIGHT))
    assert run("grade", course).exit_code == 0
    rows = grades(course)
    assert {name: row["score"] for name, row in rows.items()} == {
        "right": "5",
        "copier": "0",
        "twin": "5",
    }
    assert (rows["right"]["id"], rows["right"]["max_written_score"]) == ("ab123", "2")
    assert rows["right"]["note"] == rows["twin"]["note"] == "2 submissions give the id ab123."
    assert rows["copier"]["note"] == ""
    for page in ("feedback/copier.html", "summary.html"):
        text = (course / page).read_text(encoding="utf-8")
        assert "Divided by all cases" in text
        # An address from a student's file goes into their own page alone.
        assert ('href="https://example.org/book/chapters/' in text) == ("copier" in page)


def test_a_question_changed_after_its_release_is_pointed_out(course, tmp_path):
    changed = course_with(tmp_path, CODE.replace("randint(5, 60)", "randint(70, 90)"))
    hand_in(changed, "al", NAME, work(course, "ab123", RIGHT))
    run("grade", changed)
    assert "Has the question changed since its release?" in grades(changed)["al"]["note"]


def test_questions_join_one_of_the_books_assignments_and_the_sites_notebook_is_graded(tmp_path):
    course = course_with(tmp_path, CODE.replace(f'"{NAME}"', '"2-roc"'), "2-roc")
    notebook = solved("2-roc", {"roc-written": "Mine."}, secret="")
    notebook["cells"].insert(0, json.loads(handed_out("2-roc"))["cells"][0])
    notebook["cells"].append({"cell_type": "code", "source": RIGHT})
    cell = cell_named(notebook, "roc-partial-answer")
    cell["source"] = cell["source"].replace("area = 0\n", "area  =  0  # my own comment\n\n")
    cell_named(notebook, "roc-grades-answer")["source"] = (
        "def graded_auc(p, n):\n"
        "    return sum(x * (sum(n[:i]) + n[i] / 2) for i, x in enumerate(p)) / sum(p) / sum(n)"
    )
    hand_in(course, "al", "2-roc", notebook)
    hand_in(course, "source", "2-roc", classroom.SOURCES["2-roc"].read_bytes())
    run("grade", course)
    al, copy = grades(course)["al"], grades(course)["source"]
    assert (al["score"], al["max_score"]) == ("23", "25")
    assert "the book's public edition" in al["note"]
    assert "solution: roc-weighted, roc-partial, roc-precision, roc-fool, roc-groups." in al["note"]
    assert copy["score"] == "15"
    assert "has no id" in copy["note"]
    assert "lacks the question my-screening" in al["note"]
    assert "roc-written" in copy["note"]
    assert "load_checks" not in (course / "feedback" / "al.html").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        (
            "def draw_cases(random):",
            "def draw_cases(random)",
            r"questions.py, line \d+: SyntaxError",
        ),
        ("random.randint(5, 60)", "__import__('random').random()", "not the same twice"),
        ("return truth, predicted", "return truth, [set(truth)]", "only numbers, text"),
        ("points=3", "points=0", r"line \d+: ValueError: points must be"),
        ("chapter=3", "chapter=99", "chapter must be from 1"),
        (f'"{NAME}"', '"../up"', "cannot be a name"),
        (
            "return truth, predicted",
            "return truth",
            r"must each give a tuple of \(truth, predicted",
        ),
        ("return truth, predicted", "return truth, None", "only numbers, text"),
        ("negatives.count(0) / len(negatives)", "1 / 0", "ZeroDivisionError.*question specificity"),
        ("negatives.count(0) / len(truth)", "negatives.count(0) / len(negatives)", "never differs"),
        ("my_screening", "roc_by_hand", "already a question roc-by-hand"),
        ('{"specificity": fp / (tn + fp)}', "{}", "a misconception of my-screening"),
        ("fp / (tn + fp)}", "tn / (tn + fp)}", "my-screening: none of 5000 draws"),
        ('"why-specificity"', '"specificity"', "two cells named specificity"),
    ],
)
def test_a_mistake_in_the_file_is_refused_with_its_cause(tmp_path, old, new, said):
    assert old in CODE
    refused = run("release", course_with(tmp_path, CODE.replace(old, new)))
    assert refused.exit_code == 2
    assert re.search(said, refused.stderr)
    assert not (tmp_path / "release").exists()


def test_a_solution_that_leans_on_the_rest_of_the_file_is_refused_by_name(tmp_path):
    code = CODE.replace("negatives.count(0) / len(negatives)", "HELPER(negatives)")
    code += "\nHELPER = lambda negatives: negatives.count(0) / len(negatives)"
    refused = run("release", course_with(tmp_path, code))
    assert "its own solution to specificity earns 0 of 3" in refused.stderr
    assert "HELPER" in refused.stderr
    assert "Put any other helper or constant inside the function" in refused.stderr


def test_students_get_the_imports_that_a_signature_uses(tmp_path):
    code = CODE.replace("def specificity(truth,", "def specificity(truth: Sequence,")
    course = open_course(course_with(tmp_path, f"from typing import Sequence\n{code}"))
    imports = cell_named(read_assignments(course)[NAME].notebook, f"{NAME}-imports")
    assert "from typing import Sequence" in imports.source


def test_the_release_warns_of_a_draw_that_lets_copies_pass_and_of_a_wrong_heading(tmp_path, course):
    assert list(doubts(course)) == []
    code = re.sub(r"random.randint\((\d\d?0?), \d\d+\)", r"\1", CODE).replace(
        "Two rates", "Two rate"
    )
    released = run("release", course_with(tmp_path, code))
    assert "my-screening: a classmate's numbers would pass in 100% of pairs" in released.stderr
    assert "The nearest is “Two rates”" in released.stderr
    assert released.exit_code == 0


def test_the_file_is_not_handed_out_from_a_sources_folder(tmp_path):
    course = classroom.new_course(tmp_path, "2-roc")
    (course / "source" / "2-roc" / "questions.py").write_text(CODE, encoding="utf-8")
    assert "would be handed out, with its solutions" in run("release", course).stderr
    assert not (course / "release").exists()
