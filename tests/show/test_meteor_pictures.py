"""METEOR's pictures, against hand counts."""

import re
from html import unescape

import pytest

import lib
from lib import show
from lib.show.text.meteor_links import meteor_chips, meteor_steps
from lib.show.toolkit.markup import shorten

REFERENCE, MOVED = "the doctor walked to a large house", "to a big house the physician walks"


def frames(steps):
    return [steps.frame(step) for step in range(steps.count)]


def words(html):
    return " ".join(unescape(re.sub(r"<[^>]*>", " ", html)).split())


def test_links_arrive_stage_by_stage_and_the_sums_follow():
    found = frames(meteor_steps(lib.meteor(REFERENCE, MOVED)))
    links = [frame.picture.split("</svg>")[0].count('class="line') for frame in found]
    assert links == [0, 4, 5, 7, 7, 7, 7, 7]
    assert "walks – walked" in found[2].sentence
    assert "exact: 4 stem: 1 synonym: ?" in words(found[2].picture)
    assert "7 links in 2 chunks" in found[4].sentence
    assert (found[4].picture.count("area blue"), found[4].picture.count("area orange")) == (4, 3)
    assert words(found[4].picture).endswith("chunks 2 mean ? penalty ? METEOR ?")
    assert found[-1].sentence.endswith("METEOR = 1.000 × (1 − 0.5 × (2/7)³) = 0.988.")


def test_the_settings_and_the_best_reference_show():
    result = lib.meteor(["x", "a b c d"], "a b", alpha=0.5, beta=1, gamma=1, stages=["exact"])
    found = frames(meteor_steps(result))
    assert [frame.value for frame in found[:3]] == ["no links", "exact", "chunks"]
    assert "0.000, 0.333, so number 2 counts" in found[0].sentence
    assert "1 / (0.5 / R + 0.5 / P) = 0.667" in found[3].sentence
    assert "R = 2/4" in found[-1].sentence
    assert "against reference 2" in found[-1].sentence


@pytest.mark.parametrize(
    ("reference", "candidate", "ending"),
    [
        ("a cat", "", "METEOR = 0."),
        ("...", "...", "METEOR = 0."),
        ("我喜欢猫", "我喜欢狗", "= 0.736."),
        ("word " * 100, "word " * 100, "= 1.000."),
    ],
)
@pytest.mark.filterwarnings("ignore:.*no letter or digit")
def test_any_text_ends_on_its_score(reference, candidate, ending):
    assert frames(meteor_steps(lib.meteor(reference, candidate)))[-1].sentence.endswith(ending)


@pytest.mark.parametrize("repeats", [1, 40])
def test_markup_stays_text(repeats):
    text = '<img> "x" ' * repeats
    result = lib.meteor(text, text, tokenizer="whitespace")
    pictures = [frame.picture for frame in frames(meteor_steps(result))]
    pictures += [meteor_chips(result), show.meteor_ranking(text, [text, "b"]).still().html]
    for picture in pictures:
        assert "<img" not in picture
        assert "&lt;img&gt;" in picture


def test_a_text_too_long_to_draw_gets_a_message():
    with pytest.raises(ValueError, match="too long to draw"):
        show.meteor_alignment("word " * 401, "word")
    with pytest.raises(ValueError, match="too long to draw"):
        show.meteor_ranking("word " * 401, ["a", "b"])


def test_chips_carry_chunk_and_stage():
    chips = words(meteor_chips(lib.meteor("a large dog barked", "barks a big cat")))
    assert chips.startswith("candidate barks 1 stem a 2 big 2 synonym cat reference a 2")


def test_long_words_are_cut_by_their_width():
    assert [shorten(word, 6) for word in ("abcdef", "abcdefg", "一二三", "一二三四")] == [
        *("abcdef", "abcde…", "一二三", "一二…")
    ]


def test_the_ranking_flips_with_alpha():
    picture = show.meteor_ranking("a b c d", ["a b", "a b c d e f"])
    assert picture.still(0).caption == "At α = 0, A leads with 0.938, ahead of B with 0.661."
    assert picture.still(-1).caption == "At α = 1, B leads with 0.992, ahead of A with 0.469."
    assert "tie at 0.000" in show.meteor_ranking("a", ["", "b"], parameter="beta").still().caption


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: show.meteor_ranking("a", ["a"]), "two or three"),
        (lambda: show.meteor_ranking("a", "ab"), "not one string"),
        (lambda: show.meteor_ranking("a", ["a", "b"], parameter="delta"), "alpha"),
        (lambda: show.alignments("a b", "a b", {}, caption=""), "lists of tokens"),
        (lambda: show.alignments(["a"], ["a"], {"x": [(0, 1)]}, caption=""), "outside"),
    ],
)
def test_bad_arguments_are_refused(call, message):
    with pytest.raises((ValueError, TypeError), match=message):
        call()


def test_alignments_number_their_chunks():
    figure = show.alignments([*"abc"], [*"cab"], {"<t>": [(0, 2), (1, 0), (2, 1)]}, caption="")
    assert words(figure.html) == "<t> candidate reference 1 1 2 2 2 2 c a b a b c"


def test_a_long_word_is_set_small_before_it_is_cut():
    html = show.alignments(["unemployment"], ["rate"], {"t": []}, caption="").html
    assert 'small" translate="no">unemployment<' in html
    assert 'faint" translate="no">rate<' in html
