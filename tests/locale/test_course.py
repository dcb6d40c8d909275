"""A course in Chinese: what it hands out, and that a notebook's language changes no mark."""

import json
import re
import shutil
from string import Formatter

import nbformat
import pytest

from lib.course import check, load_checks
from lib.course.checking import recorded, sections
from lib.course.folder import open_course
from lib.course.grading.choosing import notebooks_in
from lib.course.grading.gradescope import run_autograder
from lib.course.grading.notes import spoken_note
from lib.course.grading.recognition import releases_of
from lib.course.grading.written import stray_text, written_answer
from lib.course.sources import read_assignments, translated
from lib.course.stripping import student_version
from lib.locale import speaking
from lib.locale.catalogues import page_words
from tests.course.classroom import SOURCES, cell_named, grades, hand_in, rows, run, solved, source

NAME = "2-roc"
CHINESE = re.compile(r"[\u4e00-\u9fff]")
ESSAY = "模型的AUC=0.8，说的是样本对的顺序，而不是召回率；定了阈值，才谈得上召回率。"
IGNORES_PREVALENCE = "def precision_at(tpr, fpr, share):\n    return tpr / (tpr + fpr)"
KEPT = ("roc-setup", "roc-by-hand", "roc-precision", "roc-written")


def small_course(folder, *options):
    """One calculation, one function and the written answer, each after its prompt."""
    assert run("init", folder, *options).exit_code == 0
    for name in SOURCES.keys() - {NAME}:
        shutil.rmtree(folder / "source" / name)
    path = folder / "source" / NAME / f"{NAME}.ipynb"
    notebook = nbformat.read(path, as_version=4)
    names = [cell.metadata.get("nbgrader", {}).get("grade_id", "") for cell in notebook.cells]
    last = names.index("roc-by-hand")
    notebook.cells = [
        cell
        for at, cell in enumerate(notebook.cells)
        if at <= last or any(name.startswith(KEPT) for name in names[at : at + 2])
    ]
    nbformat.write(notebook, path)
    return folder


def answered(content, secret, written=None):
    """A released notebook with the calculation right, the function wrong, and a failing cell."""
    notebook, right = json.loads(content), solved(NAME, secret=secret)
    for cell in notebook["cells"]:
        cell["source"] = "".join(cell["source"]).replace('STUDENT_ID = ""', 'STUDENT_ID = "ab123"')
    cell_named(notebook, "roc-by-hand-answer").update(cell_named(right, "roc-by-hand-answer"))
    cell_named(notebook, "roc-precision-answer")["source"] = IGNORES_PREVALENCE
    if written:
        cell_named(notebook, "roc-written")["source"] = written
    notebook["cells"].insert(5, {"cell_type": "code", "source": "1 / 0", "metadata": {}})
    return notebook


@pytest.fixture(scope="module")
def course(tmp_path_factory):
    """A Chinese course, with the same answers in its own notebook and in an English one."""
    folder = small_course(tmp_path_factory.mktemp("course"), "--language", "zh")
    assert run("release", folder).exit_code == 0
    secret = open_course(folder).secret
    chinese = (folder / "release" / NAME / f"{NAME}.ipynb").read_bytes()
    english = json.loads(chinese)
    prompts = {cell.id: cell for cell in student_version(read(folder)).cells}
    english["cells"] = [prompts.get(cell["id"], cell) for cell in english["cells"][1:]]
    hand_in(folder, "li", NAME, answered(chinese, secret))
    hand_in(folder, "ann", NAME, answered(json.dumps(english), secret))
    with speaking("zh"):  # as an instructor's shell may be
        assert run("grade", folder).exit_code == 0
    return folder


def read(folder):
    return read_assignments(open_course(folder))[NAME]


def released_cells(course):
    return nbformat.read(course / "release" / NAME / f"{NAME}.ipynb", as_version=4).cells


def test_a_folder_keeps_its_language_and_is_english_without_one(tmp_path):
    english, chinese = tmp_path / "en", tmp_path / "zh"
    run("init", english)
    run("init", chinese, "--language", "zh")
    assert json.loads((english / "course.json").read_bytes()).keys() == {"format", "secret"}
    assert run("init", chinese).exit_code == 0
    assert "another language" in run("init", english, "--language", "zh").output
    assert [open_course(folder).language for folder in (english, chinese)] == ["en", "zh"]


def test_the_released_notebook_is_chinese_and_has_no_model_answer(course):
    cells = released_cells(course)
    prose = [cell.source for cell in cells if cell.cell_type == "markdown"]
    assert 'os.environ["METRICBOOK_LANGUAGE"] = "zh"' in cells[0].source
    assert prose[0].startswith("# 作业 2") and all(map(CHINESE.search, prose))
    assert prose[-1] == "请在此作答"


def test_a_check_names_the_chinese_section_without_the_chapters(course, capsys, monkeypatch):
    monkeypatch.setattr(sections, "page_words", lambda *_: {})  # as in the site's package
    monkeypatch.setattr(recorded, "RECORDED", {})
    monkeypatch.setattr(sections, "CARRIED_HEADINGS", carried := {})
    monkeypatch.setattr(recorded, "CARRIED_HEADINGS", carried)
    load_checks(released_cells(course)[1].source.split('"')[1])
    with speaking("zh"):
        check("roc-precision", lambda tpr, fpr, share: tpr / (tpr + fpr))
    link, said = capsys.readouterr()
    assert "还不对" in said and "忽略了正例比例。" in said
    assert re.search(r"第 4 章“[^”]*[\u4e00-\u9fff].*/zh/chapters/.*\.html#[a-z-]+$", link)


def test_both_languages_earn_the_same_row_of_grades(course):
    li, ann = (grades(course)[student] for student in ("li", "ann"))
    assert li | {"student": "ann"} == ann
    assert (li["roc-by-hand"], li["score"], li["written_score"]) == ("3", "3", "0")
    assert li["note"] == (
        "The cell that begins “1 / 0” ended in ZeroDivisionError: division by zero. "
        "2 submissions give the id ab123."
    )
    assert rows(course / "marks.csv") == []  # Neither stub is taken for an answer.


def test_feedback_is_in_the_language_of_the_notebook(course):
    li, ann = ((course / "feedback" / f"{name}.html").read_text("utf-8") for name in ("li", "ann"))
    for part in (
        'lang="zh-CN"',
        "忽略了正例比例",
        "预期  ",
        "以“1 / 0”开头",
        "/zh/chapters/",
        "手算",
    ):
        assert part in li
    assert "METRICBOOK_LANGUAGE" not in li
    assert "The prevalence ignored" in ann and not CHINESE.search(ann)


def test_gradescope_takes_a_chinese_notebook_into_an_english_course(course, tmp_path):
    folder = small_course(tmp_path / "source" / "course")
    settings = json.dumps({"assignment": NAME, "timeout": 300})
    (folder.parent / "autograder.json").write_text(settings, "utf-8")
    model = translated(source(NAME), "zh").notebook.cells[-1].source
    content = (course / "release" / NAME / f"{NAME}.ipynb").read_bytes()
    notebook = answered(content, open_course(course).secret, model)
    (tmp_path / "submission").mkdir()
    (tmp_path / "submission" / "roc.ipynb").write_text(json.dumps(notebook), "utf-8")
    run_autograder(tmp_path)
    results = json.loads((tmp_path / "results" / "results.json").read_bytes())
    said = {test["name"]: test["output"] for test in results["tests"]}
    assert CHINESE.search(model) and results["score"] == 3
    assert "与公开的解答相同：roc-written。" in said["备注"] and "另一门课程" in said["备注"]


def without_metadata(edit):
    """The cells of a Chinese notebook from an editor that keeps only each cell's text."""
    cells = [
        {"cell_type": cell.cell_type, "source": cell.source}
        for cell in student_version(source(NAME), "zh").cells
    ]
    edit(cells)
    releases, content = releases_of(source(NAME)), json.dumps({"cells": cells}).encode()
    [notebook] = notebooks_in({"roc.ipynb": content}, source(NAME), releases)
    assert notebook.language == "zh"
    return notebook.cells, releases["zh"]


@pytest.mark.parametrize("essay", [ESSAY, "精确率高,召回率低.所以不行"])
def test_chinese_in_a_code_cell_is_part_of_the_written_answer(essay):
    def edit(cells):
        cells[-1]["source"] = "见下。"
        cells.append({"cell_type": "code", "source": essay})

    assert written_answer("roc-written", *without_metadata(edit)) == f"见下。\n\n{essay}"


def test_a_chinese_prompt_that_was_typed_in_is_still_the_prompt():
    def edit(cells):
        cells[-2]["source"] = cells[-2]["source"].replace(" ", "").replace("##", "## ")
        cells[-1]["source"] = ESSAY

    assert written_answer("roc-written", *without_metadata(edit)) == ESSAY


def test_a_short_chinese_essay_in_the_wrong_place_is_noticed():
    essay = {"cell_type": "markdown", "source": ESSAY}
    cells, _ = without_metadata(lambda cells: cells.insert(0, essay))
    assert "模型的AUC" in stray_text(cells, [])[0]


def test_each_note_is_found_again_from_its_english():
    for english, chinese in page_words("zh", "feedback").items():
        fields = {name: 7 if spec else "Mr. Li" for _, name, spec, _ in Formatter().parse(english)}
        fields.pop(None, None)
        if fields:
            with speaking("zh"):
                assert spoken_note(english.format(**fields)) == chinese.format(**fields)


def test_a_list_in_a_note_is_translated_but_for_the_students_own_words():
    with speaking("zh"):
        note = spoken_note(
            "Of 6 notebooks, late was graded, as the latest (1 answer). "
            "Not graded: a b.ipynb (1 answer), c.ipynb (0 answers) and 3 more."
        )
    assert note == (
        "共有 6 份笔记本，评的是最新的 late（1 处作答）。"
        "未评：a b.ipynb（1 处作答），c.ipynb（0 处作答），另有 3 个。"
    )
