"""Quiz questions on significance tests, correlation and BERTScore: chapters 13, 15 and 16."""

from math import comb
from random import Random
from statistics import fmean, harmonic_mean

from ... import compare, kendall, mean, pearson, spearman
from ...locale import N_, _, join
from ..checking.question import Arguments
from ..questions.capstone import exact_p
from .problem import Problem, Template


def _four_segments(random: Random) -> Arguments:
    a = random.sample(range(20, 70), 4)
    return a, [score + random.choice([-4, -3, -2, -1, *range(1, 10)]) for score in a]


def permutation_test(a: list[int], b: list[int]) -> Problem:
    text = _(
        "Two systems are scored on four segments. A permutation test tries all 16 ways to swap "
        "their scores within segments. What is the two-sided p-value of the mean difference?"
    )
    p = compare(a, b, method="permutation").p_value
    wrong = {slip: exact_p(a, b, [slip]) for slip in ("one-sided", "p-excludes-observed")}
    table: list[list[object]] = [
        [_("Segment"), 1, 2, 3, 4],
        [_("System A"), *a],
        [_("System B"), *b],
    ]
    losses = fmean(x > y for x, y in zip(a, b, strict=True))
    wrong |= {"p-complement": 1 - p, "p-doubled": 2 * p, "losses-for-p": min(losses, 1 - losses)}
    return Problem(text, p, wrong, table)


def _disagreements(random: Random) -> Arguments:
    only_a = random.randint(1, 3)
    return random.randint(40, 90), only_a, random.randint(only_a + 3, 8), random.randint(3, 20)


def mcnemar_test(both: int, only_a: int, only_b: int, neither: int) -> Problem:
    text = _(
        "On one test set, two classifiers are both right on {both} cases and both wrong on "
        "{neither}. Only A is right on {only_a}, and only B on {only_b}. What is the two-sided "
        "p-value of McNemar's exact test?",
        both=both,
        neither=neither,
        only_a=only_a,
        only_b=only_b,
    )
    a = [1] * (both + only_a) + [0] * (only_b + neither)
    b = [1] * both + [0] * only_a + [1] * only_b + [0] * neither
    p, differing = compare(a, b, method="mcnemar", resamples=200).p_value, only_a + only_b
    observed = 2 * comb(differing, only_a) / 2**differing
    wrong = {"one-sided": p / 2, "p-excludes-observed": p - observed, "p-complement": 1 - p}
    wrong |= {"p-doubled": 2 * p, "losses-for-p": only_a / differing}
    return Problem(text, p, wrong)


def _five_systems(random: Random) -> Arguments:
    return sorted(random.sample(range(40, 95), 5)), random.sample(range(15, 50), 5)


def _correlation(human: list[int], metric: list[int], asked: str) -> tuple[str, list[list[object]]]:
    text = join(" ", [_("People and a metric have scored five systems."), asked])
    return text, [[_("System"), *"ABCDE"], [_("People"), *human], [_("Metric"), *metric]]


def kendalls_tau(human: list[int], metric: list[int]) -> Problem:
    tau = kendall(human, metric)
    wrong = {
        "agreeing-pairs-alone": (1 + tau) / 2,
        "another-correlation/pearson": pearson(human, metric),
        "another-correlation/spearman": spearman(human, metric),
        "ranks-opposed": -tau,
    }
    text, table = _correlation(human, metric, _("What is Kendall's τ between their scores?"))
    return Problem(text, tau, wrong, table)


def spearmans_rho(human: list[int], metric: list[int]) -> Problem:
    rho = spearman(human, metric)
    wrong = {
        "ranks-opposed": -rho,
        "another-correlation/pearson": pearson(human, metric),
        "another-correlation/kendall": kendall(human, metric),
    }
    text, table = _correlation(human, metric, _("What is Spearman's ρ between their scores?"))
    return Problem(text, rho, wrong, table)


def _similarities(random: Random) -> Arguments:
    return ([[random.randint(2, 9) / 10 for _ in range(4)] for _ in range(3)],)


def bertscore_recall(grid: list[list[float]]) -> Problem:
    text = _(
        "Here is the cosine similarity of each token of a reference (r) to each token of a "
        "candidate (c). What is BERTScore's recall, with no weights and no rescaling?"
    )
    recall = mean([max(row) for row in grid]).score
    precision = fmean(map(max, zip(*grid, strict=True)))
    wrong = {
        "precision-recall-swapped": precision,
        "f-for-one-side": harmonic_mean([precision, recall]),
        "all-similarities-averaged": fmean(map(fmean, grid)),
        "best-pair-alone": max(map(max, grid)),
    }
    table: list[list[object]] = [[_("Token"), *(f"c{j + 1}" for j in range(len(grid[0])))]]
    table += [[f"r{i}", *row] for i, row in enumerate(grid, start=1)]
    return Problem(text, recall, wrong, table)


TEMPLATES = [
    Template(13, N_("A permutation test"), _four_segments, permutation_test, ranks=(1, 2, 3)),
    Template(13, N_("McNemar's test"), _disagreements, mcnemar_test),
    Template(15, N_("Kendall's τ"), _five_systems, kendalls_tau, ranks=(0, 1, 2)),
    Template(15, N_("Spearman's ρ"), _five_systems, spearmans_rho),
    Template(16, N_("BERTScore's recall"), _similarities, bertscore_recall),
]
