"""Running a page's cells, apart from the browser: what each needs, and what the reader is shown."""

import json
import re

import pytest
from nbformat.v4 import new_code_cell, new_output

from lib import show
from lib.book.live.graph import needs_of
from lib.book.live.obstacles import obstacles
from lib.book.live.page import describe_cells
from lib.book.live.session import Session
from tools.in_browser import chapters, code_cells


@pytest.mark.parametrize(
    ("cells", "needed"),
    [
        (["x = 1", "y = 2", "x"], (0,)),
        (["x = 1", "x = 2", "x"], (1,)),
        (["x = 1", "y = x", "x = 2", "y"], (0, 1)),
        (["x = 1", "x = x + 1"], (0,)),
        (["x = 1", "x += 1", "x"], (0, 1)),
        (["x = 1", "for x in 'ab':\n    print(x)"], ()),
        (["x = 1", "[x for x in 'ab'], lambda x: x"], ()),
        (["x = 'ab'", "[x for x in x]"], (0,)),
        (["x = 1", "def f(x):\n    return x"], ()),
        (["x = 1", "def f(x=x):\n    return x"], (0,)),
        (["x = 1", "f'{x}'"], (0,)),
        (["def f():\n    return g()", "def g():\n    return x", "x = 1", "f()"], (0, 1, 2)),
        (["f = lambda: x", "x = 1", "f()"], (0, 1)),
        (["x = []", "x.append(1)", "x"], (0, 1)),
        (["x = {}", "x['a'] = 1", "x"], (0, 1)),
        (["x = []", "def f():\n    x.append(1)", "f()", "x"], (0, 1, 2)),
        (["x = []", "def f():\n    x.append(1)\nf()", "x"], (0, 1)),
        (["x = 0", "def f():\n    global x\n    x += 1", "f()", "x"], (0, 1, 2)),
        (["x = 'a b'", "x.split()", "x"], (0,)),
        (["import numpy as np", "y = np.sort([2, 1])", "np"], (0,)),
        (["rng = default_rng(0)", "y = draw(rng)", "rng.random()"], (0, 1)),
        (["import random", "random.seed(1)", "random.random()"], (0, 1)),
    ],
)
def test_what_the_last_cell_needs(cells, needed):
    assert needs_of(cells)[-1].before == needed


def test_every_later_cell_needs_a_setup_cell():
    assert [needs.before for needs in needs_of(["1", "2", "3"], setup=[1])] == [(), (), (1,)]


def test_a_cell_that_cannot_run_says_why_and_so_do_those_that_need_it():
    bars = show.bars(["a"], {"F1": [1]}, x_label="F1", caption="It is whole.")
    chart = new_output("display_data", {"text/html": bars._repr_html_()})
    cells = [
        new_code_cell("import numpy, math, lib, sacrebleu"),
        new_code_cell("from sklearn.metrics import f1_score\nx = 1"),
        new_code_cell("x"),
        new_code_cell("lib.show.lines()", outputs=[chart]),
        new_code_cell("lib.datasets.mqm()", metadata={"no_browser": "downloads the ratings"}),
        new_code_cell("%timeit 1"),
        new_code_cell("lib"),
    ]
    assert obstacles(cells) == [
        "",
        "it needs scikit-learn",
        "it builds on a cell that needs scikit-learn",
        "it draws with matplotlib",
        "it downloads the ratings",
        "it uses a command of IPython",
        "",
    ]


def test_nine_cells_in_ten_can_run_and_so_can_every_exercise_and_function_of_a_chapter():
    can_run = []
    for path in chapters():
        cells = code_cells(path)
        for cell, obstacle in zip(cells, obstacles(cells), strict=True):
            can_run.append(not obstacle)
            is_exercise = re.search(r"\bcheck\(", cell.source)
            builds = path.name[:2].isdigit() and re.search("^def ", cell.source, re.M)
            assert not (obstacle and (is_exercise or builds)), f"{path.name} {cell.id}: {obstacle}"
    assert can_run.count(False) <= len(can_run) / 10


def test_only_a_starter_can_pass_an_exercise():
    tagged = [
        new_code_cell('check("a.b")', metadata={"tags": [t]}) for t in ("exercise", "solution")
    ]
    assert [cell["exercise"] for cell in describe_cells(tagged)] == ["a.b", ""]


class Page:
    def __init__(self, *sources):
        self.originals, self.sources, self.messages = list(sources), list(sources), []
        self.session = Session(lambda text: self.messages.append(json.loads(text)))

    def outputs(self, cell=-1):
        self.messages.clear()
        self.session.run(cell % len(self.sources), self.sources, self.originals, [])
        return [message["output"] for message in self.messages if "output" in message]

    def text(self, cell=-1):
        return "".join(output["text"] for output in self.outputs(cell)).strip()

    @property
    def ran(self):
        return [message["running"] for message in self.messages if "running" in message]


def test_a_needed_cell_runs_quietly_and_again_only_after_an_edit():
    page = Page("x = 1\nprint('first')", "y = 5", "x + 1")
    assert (page.text(), page.ran) == ("2", [0, 2])
    assert (page.text(), page.ran) == ("2", [2])
    page.sources[0] = "x = 10"
    assert (page.text(), page.ran) == ("11", [0, 2])


def test_the_order_of_runs_does_not_matter():
    page = Page("x = [1]\nn = 1", "x.append(2)\nx", "x", "n = 1", "n", "x = 'new'", "x")
    expected = {1: "[1, 2]", 2: "[1, 2]", 4: "1", 6: "'new'"}
    for cell in (6, 2, 1, 1, 4, 6, 2):
        assert page.text(cell) == expected[cell]


def test_an_edit_that_is_taken_back_leaves_no_trace():
    page = Page("x = [1]", "x", "y = 1")
    page.sources[1:] = ["x.clear()\nz = 1", "z"]
    assert page.text() == "1"
    page.sources[1] = "x"
    assert page.text(1) == "[1]"
    assert page.text().startswith("NameError")


def test_a_traceback_has_the_pages_lines_alone():
    (error,) = Page("import lib\ndef f():\n    return lib.bleu([], [])", "x = 1\nf()").outputs()
    assert error["text"].startswith("ValueError")
    assert error["frames"] == [
        {"cell": 1, "line": 2, "function": "<module>", "code": "f()"},
        {"cell": 0, "line": 3, "function": "f", "code": "return lib.bleu([], [])"},
    ]


def test_a_syntax_error_in_a_needed_cell_is_reported_and_no_older_name_is_used():
    page = Page("x = 1", "x = 2", "x")
    page.sources[1] = "\nx = (2"
    (error,) = page.outputs()
    assert (error["cell"], error["text"]) == (1, "SyntaxError: '(' was never closed")
    assert [(frame["line"], frame["code"]) for frame in error["frames"]] == [(2, "x = (2")]


@pytest.mark.parametrize(
    ("source", "said"),
    [
        ("while True:\n    print('x')", "stopped after 500 lines"),
        ("while True:\n    print('x' * 999, end='')", "stopped after 50,000 characters"),
        ("'x' * 10**6", "stopped after 50,000 characters"),
        ("from lib import show\nwhile True:\n    display(show.table('a', []))", "30 pictures"),
        ("def f():\n    f()\nf()", "RecursionError"),
        ("raise SystemExit(3)", "SystemExit: 3"),
        ("input()", "Write the value in the code"),
        ("import no_such_thing", "not among the packages that run in a browser"),
        ("%pip install x", "IPython"),
        ("x = '\0'", "null bytes"),
    ],
)
def test_a_cell_that_goes_wrong_ends_with_a_short_reason(source, said):
    outputs = Page(source).outputs()
    assert said in outputs[-1]["text"]
    assert len(outputs[-1].get("frames", [])) < 3
    assert sum(len(output.get("text", "")) for output in outputs) < 51_000


@pytest.mark.filterwarnings("default")
def test_a_warning_is_shown_on_every_run():
    page = Page("import warnings\nwarnings.warn('careful')")
    assert (
        page.outputs() == page.outputs() == [{"kind": "stderr", "text": "UserWarning: careful\n"}]
    )
