"""Quiz questions on probabilities: chapter 17."""

import math
from random import Random
from statistics import fmean

from ... import brier, calibration, log_loss, perplexity
from ...locale import N_, _
from ..checking.question import Arguments
from .problem import Problem, Template


def _forecasts(random: Random) -> Arguments:
    truth = random.sample([0, 0, 1, 1], 4)
    return truth, [random.randint(*((3, 9) if y else (1, 7))) / 10 for y in truth]


def mean_surprise(truth: list[int], chances: list[float]) -> Problem:
    text = _(
        "A model gives each case its probability of being positive, and a label of 1 is a "
        "positive. What is the log loss, with natural logarithms?"
    )
    loss = log_loss(truth, chances).score
    given = [p if y else 1 - p for y, p in zip(truth, chances, strict=True)]
    wrong = {
        "loss-ignores-outcome": -fmean(map(math.log, chances)),
        "negatives-cost-nothing": -fmean(
            y * math.log(p) for y, p in zip(truth, chances, strict=True)
        ),
        "log-of-the-mean": -math.log(fmean(given)),
        "another-base": loss / math.log(2),
        "losses-added": loss * len(truth),
        "brier-for-log-loss": brier(truth, chances).score,
    }
    return Problem(text, loss, wrong, [[_("Label"), *truth], [_("Probability"), *chances]])


def _bins(random: Random) -> Arguments:
    sizes = random.sample([10, 20, 30, 40, 50, 60], 3)
    chances = [random.choice(pair) for pair in ((0.1, 0.2), (0.4, 0.6), (0.8, 0.9))]
    rates = [min(max(p + random.uniform(-0.3, 0.3), 0), 1) for p in chances]
    return sizes, chances, [round(n * rate) for n, rate in zip(sizes, rates, strict=True)]


def calibration_error(sizes: list[int], chances: list[float], positives: list[int]) -> Problem:
    """The three probabilities lie in different thirds of the range."""
    negatives = [n - k for n, k in zip(sizes, positives, strict=True)]
    weights = positives + negatives
    error = calibration([1, 1, 1, 0, 0, 0], chances * 2, bins=3, sample_weight=weights).score
    gaps = [k / n - p for n, p, k in zip(sizes, chances, positives, strict=True)]
    wrong = {
        "bins-count-equally": fmean(map(abs, gaps)),
        "bins-count-equally/added": sum(map(abs, gaps)),
        "gaps-cancel": abs(fmean(gaps, sizes)),
        "gaps-squared": fmean([gap**2 for gap in gaps], sizes),
        "largest-gap-alone": max(map(abs, gaps)),
    }
    table: list[list[object]] = [[_("Bin"), 1, 2, 3], [_("Cases"), *sizes]]
    table += [[_("Mean probability"), *chances], [_("Positives"), *positives]]
    return Problem(
        _("What is the expected calibration error over these bins?"), error, wrong, table
    )


def _text_sizes(random: Random) -> Arguments:
    tokens = random.randrange(20, 90, 5)
    return random.randint(6, 60), tokens, random.randint(2 * tokens, 5 * tokens)


def bits_per_byte(per_token: int, tokens: int, size: int) -> Problem:
    text = _(
        "A language model has a perplexity of {per_token} on a text of {size} bytes, which its "
        "tokeniser cuts into {tokens} tokens. How many bits per byte is that?",
        per_token=per_token,
        size=size,
        tokens=tokens,
    )
    right = perplexity([[-math.log(per_token)] * tokens], texts=["x" * size]).bits_per_byte
    assert right is not None  # It is None only without the texts.
    bits = math.log2(per_token)
    wrong = {
        "another-base": right * math.log(2),
        "another-base/ten": right * math.log10(2),
        "bits-per-token": bits,
        "tokens-and-bytes-swapped": bits * size / tokens,
        "mean-for-total-surprise": bits / size,
        "perplexity-for-surprise": per_token * tokens / size,
    }
    return Problem(text, right, wrong)


TEMPLATES = [
    Template(17, N_("Log loss"), _forecasts, mean_surprise),
    Template(17, N_("Expected calibration error"), _bins, calibration_error),
    Template(17, N_("From perplexity to bits per byte"), _text_sizes, bits_per_byte),
]
