"""The pictures of settings that change a score."""

import pytest

from lib import show
from lib.show.charts import waterfall_chart

STEPS = {
    "spaces": {"tokenizer": "whitespace", "max_order": 1},
    "13a": {"tokenizer": "13a"},
    "lowercase": {"lowercase": True},
    "smooth": {"smoothing": "exp"},
}


def test_each_step_adds_to_the_settings_before_it():
    steps = show.bleu_settings("The dog barked.", "the dog barked .", STEPS)._steps
    frames = [steps.frame(step) for step in range(4)]
    assert [frame.picture.count("tok match") for frame in frames] == [2, 6, 8, 8]
    assert [frame.sentence.partition("BLEU ")[2] for frame in frames] == [
        "is 0.250.",
        "goes from 0.250 to 0.750.",
        "goes from 0.750 to 1.000.",
        "stays at 1.000.",
    ]


@pytest.mark.parametrize(
    ("text", "shown"), [("", "no tokens"), ("<i>x", "&lt;i&gt;x"), ("人人 生而", "<bdi>人人</bdi>")]
)
def test_any_text_stays_text(text, shown):
    assert shown in show.bleu_settings("a b", text, STEPS).still(0).html


def test_a_long_text_gets_a_message():
    with pytest.raises(ValueError, match="Shorten"):
        show.bleu_settings("a b", "a " * 200, STEPS)


def test_each_bar_of_a_waterfall_starts_where_the_last_ended(monkeypatch):
    monkeypatch.setattr(waterfall_chart, "finish", lambda ax, *_: ax)
    ax = show.waterfall({"a": 0.5, "up": 0.75, "down": 0.625}, end="b", x_label="", caption="")
    spans = [(bar.get_x(), bar.get_width()) for bar in ax.patches]
    assert spans == [(0, 0.5), (0.5, 0.25), (0.75, -0.125), (0, 0.625)]
    assert [text.get_text() for text in ax.texts] == ["0.500", "+0.250", "−0.125", "0.625"]
    with pytest.raises(ValueError, match="at least one step"):
        show.waterfall({"a": 0.5}, end="b", x_label="", caption="")
