"""Quiz questions on ranked lists: chapter 18."""

import math
from random import Random
from statistics import fmean

from ... import mean_average_precision, mrr, ndcg, precision_at, recall_at
from ...locale import N_, _
from ..checking.question import Arguments
from .problem import Problem, Template


def _judged(lists: list[list[int]], missed: int) -> tuple[dict[str, list[str]], ...]:
    """Judgments and a run, from each query's marks and the relevant documents not in its list."""
    judgments, run = {}, {}
    for query, marks in enumerate(lists):
        run[str(query)] = [f"d{rank}" for rank in range(len(marks))]
        found = [f"d{rank}" for rank, mark in enumerate(marks) if mark]
        judgments[str(query)] = found + [f"missed{i}" for i in range(missed)]
    return judgments, run


def _marks(random: Random, relevant: int, length: int) -> list[int]:
    return random.sample([1] * relevant + [0] * (length - relevant), length)


def _three_queries(random: Random) -> Arguments:
    return ([_marks(random, relevant, 5) for relevant in random.sample(range(3), 3)],)


def reciprocal_rank(lists: list[list[int]]) -> Problem:
    text = _(
        "A system returns five documents for each of three queries. A 1 marks a relevant "
        "document. Every query has one somewhere in the collection. What is the MRR?"
    )
    judged = _judged(lists, missed=1)
    ranks = [[rank for rank, mark in enumerate(marks, start=1) if mark] for marks in lists]
    found = [row for row in ranks if row]
    wrong = {
        "failed-queries-dropped": fmean(1 / row[0] for row in found),
        "reciprocal-of-mean-rank": 1 / fmean(row[0] for row in found),
        "not-the-first-relevant/all": sum(1 / rank for row in found for rank in row) / len(lists),
        "not-the-first-relevant/last": sum(1 / row[-1] for row in found) / len(lists),
        "not-the-first-relevant/mean": sum(fmean(1 / r for r in row) for row in found) / len(lists),
        "ranks-ignored": precision_at(*judged, k=5).score,
    }
    table: list[list[object]] = [[_("Rank"), 1, 2, 3, 4, 5]]
    table += [[_("Query {n:d}", n=i), *marks] for i, marks in enumerate(lists, start=1)]
    return Problem(text, mrr(*judged).score, wrong, table)


def average_precision(marks: list[int], missed: int) -> Problem:
    relevant = sum(marks) + missed
    text = _(
        "A query has {relevant} relevant documents. A system returns this list, in "
        "which a 1 marks a relevant one. What is its average precision?",
        relevant=relevant,
    )
    judged, length = _judged([marks], missed), len(marks)
    right = mean_average_precision(*judged).score
    wrong = {
        "ap-over-retrieved": mean_average_precision(*_judged([marks], 0)).score,
        "ap-over-the-list": right * relevant / length,
        "ranks-ignored/precision": precision_at(*judged, k=length).score,
        "ranks-ignored/recall": recall_at(*judged, k=length).score,
        "first-positive-alone": mrr(*judged).score,
        "reciprocals-for-precisions": sum(m / rank for rank, m in enumerate(marks, start=1))
        / relevant,
    }
    return Problem(
        text, right, wrong, [[_("Rank"), *range(1, length + 1)], [_("Relevant"), *marks]]
    )


def _graded(random: Random) -> Arguments:
    grades = random.sample([3, 2, 1, 0, random.randint(1, 3)], 5)
    return dict(zip("ABCDE", grades, strict=True)), random.sample("ABCDE", 3)


def _dcg(grades: list[int]) -> float:
    return sum(grade / math.log2(rank + 1) for rank, grade in enumerate(grades, start=1))


def normalised_gain(grades: dict[str, int], returned: list[str]) -> Problem:
    first, second, third = returned
    text = _(
        "These are all the judgments for a query. A system returns {first}, {second}, {third}, in "
        "that order. With the grade as the gain, what is its nDCG@3?",
        first=first,
        second=second,
        third=third,
    )

    def score(judgments: dict[str, int]) -> float:
        return float(ndcg({"q": judgments}, {"q": returned}, k=3).score)

    gains, ideal = [grades[name] for name in returned], sorted(grades.values(), reverse=True)
    wrong = {
        "ideal-from-retrieved": score({name: grades[name] for name in returned}),
        "ideal-not-cut": _dcg(gains) / _dcg(ideal),
        "ideal-not-discounted": _dcg(gains) / sum(ideal[:3]),
        "discount-missing": sum(gains) / sum(ideal[:3]),
        "grades-ignored": score({name: min(grade, 1) for name, grade in grades.items()}),
    }
    return Problem(
        text, score(grades), wrong, [[_("Document"), *grades], [_("Grade"), *grades.values()]]
    )


TEMPLATES = [
    Template(18, N_("Mean reciprocal rank"), _three_queries, reciprocal_rank),
    Template(
        18,
        N_("Average precision of a query"),
        lambda random: (_marks(random, random.randint(2, 4), 7), random.randint(1, 2)),
        average_precision,
    ),
    Template(18, "nDCG", _graded, normalised_gain),
]
