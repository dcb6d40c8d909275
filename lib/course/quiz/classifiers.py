"""Quiz questions on classifiers: chapters 1 to 5."""

import math
from collections.abc import Sequence
from itertools import accumulate, pairwise
from random import Random
from statistics import fmean
from typing import Any

from ... import confusion, confusion_matrix, pr_curve, roc_auc
from ...locale import N_, _, join
from ..checking.question import Arguments
from ..questions.common import f_beta
from ..questions.roc import graded_auc
from .problem import Problem, Template, one_side

_NAMES = ("A", "B", "C")
_ONE_ANSWER = {
    "no": N_(
        "Of {cases} payments, {positives} are frauds. A model predicts that no payment is a "
        "fraud. What is its accuracy?"
    ),
    "every": N_(
        "Of {cases} payments, {positives} are frauds. A model predicts that every payment is a "
        "fraud. What is its accuracy?"
    ),
}


def _counts(random: Random) -> Arguments:
    return random.randint(20, 150), *random.sample(range(4, 60), 2), random.randint(30, 200)


def _confusion(tp: float, fp: float, fn: float, tn: float) -> Any:
    return confusion([1, 0, 1, 0], [1, 1, 0, 0], sample_weight=[tp, fp, fn, tn])


def _about(counts: Sequence[int], question: str) -> str:
    fields = dict(zip(("tp", "fp", "fn", "tn"), counts, strict=True))
    has = _("A classifier has TP = {tp}, FP = {fp}, FN = {fn} and TN = {tn}.", **fields)
    return join(" ", [has, question])


def precision(*counts: int) -> Problem:
    c = _confusion(*counts)
    wrong = {
        "precision-recall-swapped": c.recall,
        "accuracy-instead": c.accuracy,
        "over-all-cases": c.tp / sum(counts),
        "classes-swapped": c.tn / (c.tn + c.fn),
    }
    return Problem(_about(counts, _("What is its precision?")), c.precision, wrong)


def recall(*counts: int) -> Problem:
    c = _confusion(*counts)
    wrong = {
        "precision-recall-swapped": c.precision,
        "accuracy-instead": c.accuracy,
        "classes-swapped": c.specificity,
    }
    return Problem(_about(counts, _("What is its recall?")), c.recall, wrong)


def _payments(random: Random) -> Arguments:
    return random.randint(15, 90), random.randrange(400, 2001, 100), random.choice(["no", "every"])


def one_answer(positives: int, cases: int, which: str) -> Problem:
    text = _(_ONE_ANSWER[which], cases=cases, positives=positives)
    classes = positives, cases - positives
    c = _confusion(0, 0, *classes) if which == "no" else _confusion(*classes, 0, 0)
    wrong = {
        "recall-for-accuracy": c.recall,
        "recall-for-accuracy/negatives": c.specificity,
        "chance-is-a-half": 0.5,
        "error-rate": 1 - c.accuracy,
    }
    return Problem(text, c.accuracy, wrong)


def _scored_cases(random: Random) -> Arguments:
    scores = [step / 20 for step in sorted(random.sample(range(1, 20), 10), reverse=True)]
    return random.sample([1] * 6 + [0] * 4, 10), scores, random.choice(scores[2:8])


def recall_at_threshold(truth: list[int], scores: list[float], threshold: float) -> Problem:
    text = _(
        "A label of 1 is a positive. A case is predicted positive when its score is at least "
        "{threshold}. What is the recall?",
        threshold=threshold,
    )
    c = confusion(truth, [int(score >= threshold) for score in scores])
    wrong = {
        "precision-recall-swapped": c.precision,
        "strict-threshold": confusion(truth, [int(s > threshold) for s in scores]).recall,
        "accuracy-instead": c.accuracy,
        "classes-swapped": c.specificity,
    }
    return Problem(text, c.recall, wrong, [[_("Label"), *truth], [_("Score"), *scores]])


def f1(*counts: int) -> Problem:
    c = _confusion(*counts)
    wrong = {
        "arithmetic-f": fmean([c.precision, c.recall]),
        "f-without-factor": c.f1 / 2,
        "accuracy-instead": c.accuracy,
        **one_side(c),
    }
    return Problem(_about(counts, _("What is its F1?")), c.f1, wrong)


def weighted_f(tp: int, fp: int, fn: int, tn: int, beta: float) -> Problem:
    slips = ("beta-inverted", "beta-not-squared", "arithmetic-f")
    wrong = {slip: f_beta(tp, fp, fn, beta, [slip]) for slip in slips}
    c = _confusion(tp, fp, fn, tn)
    wrong |= {"beta-ignored": c.f1, **one_side(c)}
    text = _about((tp, fp, fn, tn), _("What is its Fβ, with β = {beta}?", beta=beta))
    return Problem(text, c.f_beta(beta), wrong)


def _errors(random: Random) -> Arguments:
    """Errors that fall quickly and then slowly, so that each pair of costs has its own best."""
    fp, fn = (
        [*accumulate(random.randint(2**i, 3 * 2**i // 2 + 1) for i in range(6))] for _ in "pn"
    )
    thresholds = [step / 20 for step in sorted(random.sample(range(1, 20), 6))]
    return thresholds, fp[::-1], fn, *random.sample([1, random.randint(3, 9)], 2)


def cheapest_threshold(
    thresholds: list[float], fp: list[int], fn: list[int], fn_cost: int, fp_cost: int
) -> Problem:
    text = _(
        "A validation set has 100 positives and 400 negatives. A false negative costs {fn_cost}, "
        "and a false positive costs {fp_cost}. Which threshold costs least?",
        fn_cost=fn_cost,
        fp_cost=fp_cost,
    )
    rows = [_confusion(100 - n, p, n, 400 - p) for p, n in zip(fp, fn, strict=True)]

    def lowest(values: list[float]) -> float:
        is_tied = sorted(values)[1] - min(values) < 1e-9
        return math.nan if is_tied else thresholds[values.index(min(values))]

    wrong = {
        "costs-swapped": lowest([fn_cost * c.fp + fp_cost * c.fn for c in rows]),
        "costs-ignored": lowest([c.fp + c.fn for c in rows]),
        "one-cost-alone": lowest([c.fn for c in rows]),
        "one-cost-alone/positives": lowest([c.fp for c in rows]),
    }
    table: list[list[object]] = [[_("Threshold"), *thresholds], ["FP", *fp], ["FN", *fn]]
    return Problem(text, lowest([fp_cost * c.fp + fn_cost * c.fn for c in rows]), wrong, table)


def false_positive_rate(*counts: int) -> Problem:
    c = _confusion(*counts)
    wrong = {
        "fpr-denominator": 1 - c.precision,
        "fpr-denominator/all": c.fp / sum(counts),
        "specificity-for-fpr": c.specificity,
        "misses-for-fpr": 1 - c.recall,
    }
    return Problem(_about(counts, _("What is its false positive rate?")), c.fpr, wrong)


def _grades(random: Random) -> Arguments:
    return tuple([random.randint(1, most) for most in row] for row in ((3, 5, 7), (7, 5, 3)))


def _auc(positives: list[int], negatives: list[int]) -> float:
    """From the number of each class at each score, the lowest first."""
    size = len(positives)
    truth, scores = [1] * size + [0] * size, [*range(size)] * 2
    return roc_auc(truth, scores, sample_weight=positives + negatives)


def auc_with_ties(positives: list[int], negatives: list[int]) -> Problem:
    text = _("The table gives the number of cases with each score. What is the AUC?")
    slips = ("ties-not-half/win", "ties-not-half/loss", "ascending-sort")
    wrong = {slip: graded_auc(positives, negatives, [slip]) for slip in slips}
    wins, losses = wrong["ties-not-half/loss"], 1 - wrong["ties-not-half/win"]
    wrong["ties-dropped"] = wins / (wins + losses)
    wrong["auc-of-predictions"] = _auc(*([sum(row[:2]), row[2]] for row in (positives, negatives)))
    table: list[list[object]] = [
        [_("Score"), 1, 2, 3],
        [_("Positives"), *positives],
        [_("Negatives"), *negatives],
    ]
    return Problem(text, _auc(positives, negatives), wrong, table)


def _corners(random: Random) -> Arguments:
    return sorted(random.sample(range(1, 7), 2)), sorted(random.sample(range(4, 10), 2))


def area_from_points(fp: list[int], tp: list[int]) -> Problem:
    """`fp` and `tp` are those of the curve's two inner points, out of ten."""
    widths, rises = ([b - a for a, b in pairwise([0, *inner, 10])] for inner in (fp, tp))
    auc = _auc(rises[::-1], widths[::-1])
    wrong = {
        "rectangles/left": sum(w * y for w, y in zip(widths, [0, *tp], strict=True)) / 100,
        "rectangles/right": sum(w * y for w, y in zip(widths, [*tp, 10], strict=True)) / 100,
        "axes-swapped": 1 - auc,
        "heights-averaged": fmean(tp) / 10,
        "area-above-diagonal": abs(auc - 0.5),
    }
    table: list[list[object]] = [
        [name, 0, *(count / 10 for count in inner), 1]
        for name, inner in ((_("False positive rate"), fp), (_("True positive rate"), tp))
    ]
    text = _("A ROC curve joins these points with straight lines. What is the area under it?")
    return Problem(text, auc, wrong, table)


def _rates(random: Random) -> Arguments:
    return random.randint(70, 98), random.randint(2, 20), random.randint(1, 10)


def precision_when_rare(tpr: int, fpr: int, prevalence: int) -> Problem:
    text = _(
        "A screening has a true positive rate of {tpr}% and a false positive rate of {fpr}%. "
        "Where the prevalence is {prevalence}%, what is its precision?",
        tpr=tpr,
        fpr=fpr,
        prevalence=prevalence,
    )
    well = 100 - prevalence
    c = _confusion(tpr * prevalence, fpr * well, (100 - tpr) * prevalence, (100 - fpr) * well)
    wrong = {
        "base-rate-ignored": tpr / (tpr + fpr),
        "precision-recall-swapped": c.recall,
        "accuracy-instead": c.accuracy,
        "prevalence-for-precision": prevalence / 100,
        "over-all-cases": c.tp / 100**2,
        "errors-for-precision": 1 - c.precision,
    }
    return Problem(text, c.precision, wrong)


def more_negatives(tp: int, fp: int, fn: int, tn: int, times: int) -> Problem:
    question = _(
        "It is then used where there are as many positives and {times} "
        "times as many negatives. Its two rates stay the same. What is its precision there?",
        times=times,
    )
    before, after = _confusion(tp, fp, fn, tn), _confusion(tp, fp * times, fn, tn * times)
    wrong = {
        "base-rate-ignored": before.precision,
        "precision-in-proportion": before.precision / times,
        "precision-recall-swapped": after.recall,
        "accuracy-instead": after.accuracy,
        "over-all-cases": tp / (tp + fn + (fp + tn) * times),
    }
    return Problem(_about((tp, fp, fn, tn), question), after.precision, wrong)


def _ranking(random: Random) -> Arguments:
    positives = random.randint(3, 4)
    return (random.sample([1] * positives + [0] * (9 - positives), 9),)


def average_precision(truth: list[int]) -> Problem:
    text = _(
        "These cases are in order of score, the highest first, with no ties. A label of 1 is a "
        "positive. What is the average precision?"
    )
    scores = list(range(len(truth), 0, -1))
    at_each_rank = [found / rank for rank, found in enumerate(accumulate(truth), start=1)]
    wrong = {
        "precision-at-every-rank": fmean(at_each_rank),
        "roc-for-precision-recall": roc_auc(truth, scores),
        "ascending-sort": pr_curve(truth, scores[::-1]).average_precision,
        "first-positive-alone": at_each_rank[truth.index(1)],
        "one-precision-for-all": at_each_rank[sum(truth) - 1],
    }
    table: list[list[object]] = [[_("Rank"), *scores[::-1]], [_("Label"), *truth]]
    return Problem(text, pr_curve(truth, scores).average_precision, wrong, table)


def _matrix(random: Random) -> Arguments:
    sizes = random.sample([12, 25, 60], 3)
    cells = [[random.randint(0, 9) for _ in _NAMES] for _ in _NAMES]
    for i, size in enumerate(sizes):
        cells[i][i] = random.randint(size // 3, size)
    return (cells,)


def _read_matrix(cells: list[list[int]], question: str) -> tuple[Any, str, list[list[object]]]:
    truth, predicted = [name for name in _NAMES for _ in _NAMES], [*_NAMES] * 3
    matrix = confusion_matrix(truth, predicted, sample_weight=[n for row in cells for n in row])
    table: list[list[object]] = [[_("Predicted"), *_NAMES]]
    table += [
        [_("True {name!s}", name=name), *row] for name, row in zip(_NAMES, cells, strict=True)
    ]
    return matrix, join(" ", [_("Here is a confusion matrix."), question]), table


def class_precision(cells: list[list[int]]) -> Problem:
    matrix, text, table = _read_matrix(cells, _("What is the precision of class B?"))
    b = matrix.per_class["B"]
    wrong = {
        "precision-recall-swapped": b.recall,
        "accuracy-instead": matrix.accuracy,
        "over-all-cases": b.tp / sum(map(sum, cells)),
        "accuracy-instead/class": b.accuracy,
    }
    return Problem(text, b.precision, wrong, table)


def macro_f1(cells: list[list[int]]) -> Problem:
    matrix, text, table = _read_matrix(
        cells, _("What is the macro F1, the mean of the classes' F1?")
    )
    p, r = matrix.macro.precision, matrix.macro.recall
    wrong = {
        "macro-micro-swapped": matrix.micro.f1,
        "f-of-means": 2 * p * r / (p + r),
        "weighted-average": matrix.weighted.f1,
        "f-without-factor": matrix.macro.f1 / 2,
        **one_side(matrix.macro),
    }
    return Problem(text, matrix.macro.f1, wrong, table)


def micro_precision(cells: list[list[int]]) -> Problem:
    matrix, text, table = _read_matrix(cells, _("What is the micro average of precision?"))
    correct = sum(row[i] for i, row in enumerate(cells))
    wrong = {
        "macro-micro-swapped": matrix.macro.precision,
        "weighted-average": matrix.weighted.precision,
        "errors-counted-twice": correct / (2 * sum(map(sum, cells)) - correct),
        "true-negatives-pooled": fmean(c.accuracy for c in matrix.per_class.values()),
    }
    return Problem(text, matrix.micro.precision, wrong, table)


TEMPLATES = [
    Template(1, N_("Precision"), _counts, precision),
    Template(1, N_("Recall"), _counts, recall),
    Template(1, N_("The accuracy of a baseline"), _payments, one_answer),
    Template(1, N_("Recall at a threshold"), _scored_cases, recall_at_threshold),
    Template(2, "F1", _counts, f1),
    Template(2, "Fβ", lambda random: (*_counts(random), random.choice([0.5, 2, 3])), weighted_f),
    Template(2, N_("The cheapest threshold"), _errors, cheapest_threshold),
    Template(3, N_("The false positive rate"), _counts, false_positive_rate),
    Template(3, N_("AUC with ties"), _grades, auc_with_ties),
    Template(3, N_("The area from a curve's points"), _corners, area_from_points, ranks=(1, 2, 3)),
    Template(4, N_("Precision when positives are rare"), _rates, precision_when_rare),
    Template(
        4,
        N_("Precision with more negatives"),
        lambda random: (*_counts(random), random.choice([3, 5, 10])),
        more_negatives,
    ),
    Template(4, N_("Average precision"), _ranking, average_precision, ranks=(1, 2, 3)),
    Template(5, N_("One class's precision"), _matrix, class_precision),
    Template(5, N_("Macro F1"), _matrix, macro_f1, ranks=(0, 1, 2)),
    Template(5, N_("Micro precision"), _matrix, micro_precision),
]
