"""The Chinese quiz bank is the English one in other words."""

import io
import re
import zipfile
from xml.etree import ElementTree

import pytest

from lib.course.quiz.bank import canvas_zip, draw_bank, moodle_xml
from lib.locale import speaking
from lib.locale.rewording import CHINESE, NUMBER
from tests.course.classroom import run

BOOK = "https://example.org/"
# The Latin words that a Chinese sentence keeps: names, parts of formulas and quoted examples.
KEPT = re.compile(
    r"“[A-Za-z]+”|BERTScore|sacreBLEU|rouge-score|metricbook|Counter|chrF|pass|exp|log|rank"
)
HEADING = re.compile(r"(?<=章)“.*”(?=。$)")  # It comes from the chapter's own catalogue.


@pytest.fixture(scope="module")
def files():
    """For each language, Moodle's file and the parsed files of Canvas's zip."""
    written = {}
    for language in ("en", "zh"):
        with speaking(language):
            bank = draw_bank(2, seed=0)
            moodle = ElementTree.fromstring(moodle_xml(bank, BOOK).decode("utf-8"))
            archive = zipfile.ZipFile(io.BytesIO(canvas_zip(bank, BOOK, 0)))
        texts = [archive.read(name).decode("utf-8") for name in archive.namelist()]
        written[language] = moodle, [*map(ElementTree.fromstring, texts)]
    return written


def html(text):
    return ElementTree.fromstring(f"<div>{text}</div>")


def substance(question):
    """Its numbers, its data, and each option with its credit and the section that it links to."""
    stem = html(question.findtext("questiontext/text"))
    cells = [cell.text for row in stem.findall("table/tr")[1:] for cell in row.findall("td")]
    options = [
        (a.findtext("text"), a.get("fraction"), re.findall('chapters/[^"]+', "".join(a.itertext())))
        for a in question.findall("answer")
    ]
    return sorted(NUMBER.findall(" ".join(stem.itertext()))), cells, options


def test_both_banks_have_the_same_numbers_options_and_keys(files):
    english, chinese = (moodle.findall("*[@type='multichoice']") for moodle, _ in files.values())
    assert len(chinese) == 2 * 57
    assert list(map(substance, chinese)) == list(map(substance, english))


def test_no_english_is_left_but_the_texts_that_are_scored(files):
    moodle, canvas = files["zh"]
    texts = [e.text for e in moodle.findall("*/name/text")]
    texts += [e.text.removeprefix("$course$/top/") for e in moodle.findall("*/category/text")]
    texts += [e.get("title") for file in canvas for e in file.findall(".//*[@title]")]
    marked_up = moodle.findall(".//*[@format='html']/text")
    marked_up += [e for file in canvas for e in file.findall(".//*[@texttype='text/html']")]
    for part in (html(element.text) for element in marked_up):
        sentences = ["".join(paragraph.itertext()) for paragraph in part.findall("p")]
        assert all(map(CHINESE.search, sentences))
        texts += [*sentences, *(heading.text for heading in part.iter("th"))]
        if len(first_row := part.findall("table/tr[1]/td")) > 1:  # A single cell is a scored text.
            texts += [cell.text for cell in first_row]
    left = {KEPT.sub("", HEADING.sub("", text)) for text in texts}
    assert [text for text in left if re.search("[a-z]{3}", text)] == []


def test_the_feedback_links_to_the_chinese_pages(files):
    links = re.findall('href="([^"]*)chapters/', "".join(files["zh"][0].itertext()))
    assert set(links) == {"https://example.org/zh/"}


def test_both_banks_fit_in_one_course(files):
    def identifiers(moodle, canvas):
        found = [category.text for category in moodle.findall("*/category/text")]
        named = [e.get("ident") or e.get("identifier", "") for file in canvas for e in file.iter()]
        return {*found, *(name for name in named if name.startswith("metricbook"))}

    english, chinese = (identifiers(*both) for both in files.values())
    # Categories, groups and items, the chapters' quizzes, and the manifest
    assert len(english) == len(chinese) == 57 + 57 + 2 * 57 + 22 + 1
    assert not english & chinese


@pytest.mark.parametrize(
    ("spoken", "options", "asked"),
    [
        ("en", ["--language", "zh"], "它的精确率是多少？"),
        ("zh", [], "What is its precision?"),
        ("zh", ["--language", "en"], "What is its precision?"),
    ],
)
def test_the_option_alone_chooses_the_language(tmp_path, spoken, options, asked):
    out = tmp_path / "bank.xml"
    with speaking(spoken):
        run("quiz", "--for", "moodle", "--chapter", 1, "--variants", 1, "--out", out, *options)
    assert asked in out.read_text(encoding="utf-8")
