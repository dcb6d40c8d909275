"""Cases as people type them, or paste them from a spreadsheet."""

import pytest

from lib.files.pasted import read_pasted_cases

pytestmark = pytest.mark.filterwarnings("error")


@pytest.mark.parametrize(
    "text",
    [
        "1 0.9\n0 0.25",
        "1,0.9\r\n0,0.25\r\n",
        "1, 0.9\r0, 0.25",
        "1   0,9\n0 0,25",
        "1 0.9\n0,0.25",
        "label\tmy score\n1\t0,9\n\n0\t0,25",
        "true label, my score\n1, 0.9\n0, 0.25",
        "1;0,9\n0;0,250",
        "1.0 90%\n0.0 25%",
        "1\t90 %\n0\t25 %",
        "TRUE\t.9\nfalse\t2.5e-1",
        '"1","0.9"\n"0","0.25"',
        "\ufeff1\t0.9\t\n0\t0.25\t",
        "score\tlabel\n0.9\t1\n0.25\t0",
        "0,9 1\n0,25 0",
    ],
)
def test_every_spelling_gives_the_same_cases(text):
    assert read_pasted_cases(text) == ([1, 0], [0.9, 0.25])


@pytest.mark.parametrize(
    "form", ["{0},{1}", "{0} {1}", "{0}, {1}", "{1} {0}", "{1},{0}", "{1}, {0}"]
)
def test_a_label_may_hold_a_space(form):
    text = "\n".join([form.format("spam", 0.9), form.format("not spam", 0.1)])
    assert read_pasted_cases(text) == (["spam", "not spam"], [0.9, 0.1])


def test_a_label_may_hold_a_number():
    assert read_pasted_cases("class 1,0.9\n2 stars 0,1") == (["class 1", "2 stars"], [0.9, 0.1])


def test_whole_numbers_are_scores_where_they_are_many_or_come_second():
    assert read_pasted_cases("90 1\n45 0\n70 1") == ([1, 0, 1], [90, 45, 70])
    assert read_pasted_cases("2 1\n1 0") == ([2, 1], [1, 0])


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "no cases"),
        ("label score", "no cases"),
        ("1 0.9\n0", "Line 2 needs two columns"),
        ("1,0,9", "Line 1 needs two columns"),
        ("1\t0.9\n0\t", "Line 2, column 'score': the cell is blank"),
        ("1\t0.9\n\t0.2", "Line 2, column 'label': the label is blank"),
        ("1 high\n0 0.2", "Line 1, column 'score': 'high' is not a number"),
        ("spam n/a\nspam 0.2", "Line 1, column 'score'"),
        ("1 0.5\n0 nan", "Line 2, column 'score'"),
        ("1\t2,500\n0\t900", "Line 1.*thousands separator"),
        ("1 1,234.5\n0 900", "Line 1.*thousands separator"),
        ("1 90%\n0 45", "Line 2.*among percentages"),
        ("1\t0.9\n#N/A\t0.2", "Line 2.*missing label.*use another name"),
        ("spam 0.9\nSpam 0.2", "Line 2.*differ only in case.*use another name"),
    ],
)
def test_what_cannot_be_read_is_refused_by_line(text, message):
    with pytest.raises(ValueError, match=message):
        read_pasted_cases(text)


@pytest.mark.parametrize("comma", ["，", "， "])
def test_a_chinese_keyboards_comma_parts_the_columns(comma):
    assert read_pasted_cases(f"是{comma}0.9\n否{comma}0.2") == (["是", "否"], [0.9, 0.2])
