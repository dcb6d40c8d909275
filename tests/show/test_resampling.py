"""The bootstrap picture."""

import re

import numpy as np
import pytest

import lib
from lib import show

# Already in the picture's order: TP, FN, FP, TN.
TRUTH = np.array([1] * 8 + [0] * 12)
FLAGS = np.array([1] * 5 + [0] * 3 + [1] * 2 + [0] * 10)


def test_each_frame_shows_its_own_draws_and_their_score():
    steps = show.bootstrap(lib.confusion(TRUTH, FLAGS), seed=4)._steps
    for step, rows in enumerate(np.random.default_rng(4).choice(20, size=(10, 20))):
        times, frame = np.bincount(rows, minlength=20), steps.frame(step)
        tp, mistakes = times[:5].sum(), times[5:10].sum()
        assert f"drawn: {', '.join(map(str, times))}." in frame.picture
        assert f"leaving out {20 - len(set(rows))} of" in frame.sentence
        assert frame.sentence.endswith(f"F1 is {2 * tp / (2 * tp + mistakes):.3f}.")


def test_the_last_frame_has_the_percentiles():
    draws = np.random.default_rng(0).choice(20, size=(1000, 20))
    low, high = np.percentile((TRUTH == FLAGS)[draws].mean(axis=1), [2.5, 97.5])
    picture = show.bootstrap(lib.confusion(TRUTH, FLAGS), of="accuracy").still()
    assert picture.caption.endswith(f"from {low:.3f} to {high:.3f}.")


@pytest.mark.parametrize(
    "results",
    [
        [lib.confusion(TRUTH, TRUTH)],
        [lib.confusion(TRUTH, 1 - TRUTH)],
        [lib.confusion(TRUTH, FLAGS)] * 2,
        [lib.confusion([1, 0, 1], [1, 1, 0]), lib.confusion([1, 0, 1], [0, 0, 1])],
        [lib.roc_curve(np.tile(TRUTH, 9), np.tile(FLAGS, 9))],
        [lib.rouge_l(["<b> 人 人", "a b c"], ["<b> 人", "a c"])],
    ],
)
def test_every_bar_stays_inside_the_drawing(results):
    picture = show.bootstrap(*results).still().html
    bars = re.findall(r'x="([^"]*)" y="([^"]*)" width="([^"]*)"[^>]*(?:solid|area)', picture)
    assert bars and "nan" not in picture
    assert all(0 <= float(x) <= 330 - float(width) and float(y) >= 0 for x, y, width in bars)


def test_one_segment_gets_a_reason_and_no_picture():
    with pytest.warns(UserWarning):
        assert "one segment" in show.bootstrap(lib.chrf("a b", "a c")).still().caption


def test_the_draws_name_the_test_sets_size():
    judgments = {query: {"a": 1} for query in "pqr"}
    run = {"p": ["a"], "q": ["b", "a"], "r": ["b"]}
    assert "3 queries" in show.bootstrap(lib.mrr(judgments, run))._steps.frame(0).picture
