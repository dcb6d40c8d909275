"""Quiz questions on raters and judges: chapter 22."""

from random import Random

from ... import kappa, mean
from ...locale import N_, _
from ..checking.question import Arguments
from .problem import Problem, Template


def _verdicts(random: Random) -> Arguments:
    only_a, only_b, neither = *random.sample(range(2, 22), 2), random.randint(6, 45)
    return 100 - only_a - only_b - neither, only_a, only_b, neither


def cohens_kappa(*counts: int) -> Problem:
    both, only_a, only_b, neither = counts
    found = kappa([1, 1, 0, 0], [1, 0, 1, 0], sample_weight=counts)
    observed, expected, n = found.observed, found.expected, sum(counts)
    a, b = (both + only_a) / n, (both + only_b) / n

    def beyond(chance: float) -> float:
        return float((observed - chance) / (1 - chance))

    wrong = {
        "agreement-for-kappa": observed,
        "gain-not-scaled": observed - expected,
        "gain-not-scaled/observed": (observed - expected) / observed,
        "labels-equally-likely": beyond(0.5),
        "chance-of-one-label": beyond(a * b),
        "chance-from-one-rater": beyond(a**2 + (1 - a) ** 2),
    }
    table: list[list[object]] = [[_("Items"), _("B says yes"), _("B says no")]]
    table += [[_("A says yes"), both, only_a], [_("A says no"), only_b, neither]]
    text = _("Two raters, A and B, labelled the same items. What is Cohen's κ?")
    return Problem(text, found.score, wrong, table)


def _choices(random: Random) -> Arguments:
    wins, first, second = random.randint(10, 45), random.randint(12, 35), random.randint(2, 9)
    return wins, first, second, 100 - wins - first - second


def win_rate(wins: int, first: int, second: int, losses: int) -> Problem:
    text = _(
        "A model judge compares your system's answers with a rival's. It sees each pair twice, "
        "once in each order. Which win rate should you report, if a tie counts a half?"
    )
    outcomes = [1.0] * wins + [0.5] * (first + second) + [0.0] * losses
    n = len(outcomes)
    wrong = {
        "one-order-alone/first": (wins + first) / n,
        "one-order-alone/second": (wins + second) / n,
        "changed-verdicts-dropped": wins / (wins + losses),
        "changed-verdicts-decided/won": 1 - losses / n,
        "changed-verdicts-decided/lost": wins / n,
    }
    table: list[list[object]] = [
        [_("The judge chooses"), _("Pairs")],
        [_("yours both times"), wins],
        [_("the rival's both times"), losses],
        [_("whichever is shown first"), first],
        [_("whichever is shown second"), second],
    ]
    return Problem(text, mean(outcomes).score, wrong, table)


TEMPLATES = [
    Template(22, N_("Cohen's κ"), _verdicts, cohens_kappa),
    Template(22, N_("A judge asked in both orders"), _choices, win_rate),
]
