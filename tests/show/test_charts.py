"""What a chart is stored as, and where a line chart puts its names."""

import warnings
from xml.etree import ElementTree

import pytest

from lib import show
from lib.show.charts.canvas import End, axes, label_ends


def test_a_line_that_stops_early_is_named_at_its_own_end():
    with axes() as ax:
        label_ends(ax, [End(0.6, 0.5, "short", "blue"), End(1, 0.5, "whole", "red")], right=1)
        short, whole = ax.texts
    assert (short.get_text(), short.xy) == ("short", (0.6, 0.5))
    assert (whole.get_text(), whole.get_position()) == ("whole", pytest.approx((1.02, 0.5)))


def test_names_in_the_margin_do_not_overlap():
    with axes() as ax:
        label_ends(ax, [End(1, 0.99, name, "blue") for name in "abc"], right=1)
        boxes = [text.get_window_extent() for text in ax.texts]
    assert [box.count_overlaps(boxes) for box in boxes] == [1, 1, 1]


def test_chinese_is_left_to_the_browser_and_the_same_chart_is_the_same_text():
    def chart():
        return show.bars(["垃圾邮件"], {"F1": [0.5]}, x_label="召回率", caption='"a" <b>')

    with warnings.catch_warnings(action="error"):
        drawn = chart()
    texts = [text.text for text in ElementTree.fromstring(drawn.svg).findall(".//{*}text")]
    assert {"垃圾邮件", "召回率"} <= set(texts)
    assert "<b>" not in drawn._repr_html_()
    assert drawn.svg == chart().svg


def test_a_chart_can_be_saved_as_png():
    assert show.bars(["a"], {"F1": [0.5]}, x_label="F1", caption="A.").png.startswith(b"\x89PNG")
