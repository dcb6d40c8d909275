"""What a result must achieve to fool a metric. Each function names the first demand not met.

These run beside the student, so they score with the package's own metrics and solve nothing.
"""

from collections import Counter
from collections.abc import Callable
from heapq import nlargest
from itertools import combinations
from typing import Any

from ... import bleu, calibration, confusion, kappa, meteor, roc_auc, rouge_l, rouge_n, spans
from ...locale import N_, _

Words = list[str]


def costly_upgrade(result: Any, positives: int, negatives: int, tp: int, fp: int) -> str:
    if not _is_list_of(result, int, 2):
        return _("a pair of whole numbers, the new TP and FP")
    if not (0 <= result[0] <= positives and 0 <= result[1] <= negatives):
        return _(
            "a TP from 0 to {positives} and an FP from 0 to {negatives}",
            positives=positives,
            negatives=negatives,
        )

    def standing(tp: int, fp: int) -> tuple[float, ...]:
        predicted = [1] * tp + [0] * (positives - tp) + [1] * fp + [0] * (negatives - fp)
        counts = confusion([1] * positives + [0] * negatives, predicted)
        return counts.tp + counts.tn, counts.f1, 5 * counts.fn + counts.fp

    demands = (
        N_("a higher number right, of {cases}, than the old {old:.4g}, but it is {new:.4g}"),
        N_("a higher F1 than the old {old:.4g}, but it is {new:.4g}"),
        N_("a higher cost than the old {old:.4g}, but it is {new:.4g}"),
    )
    for demand, old, new in zip(demands, standing(tp, fp), standing(*result), strict=True):
        if new <= old + 1e-9:
            return _(demand, cases=positives + negatives, old=old, new=new)
    return ""


def two_rankings(result: Any, truth: list[int], k: int) -> str:
    if not _is_list_of(result, list | tuple, 2) or not all(
        _is_list_of(scores, int | float, len(truth)) for scores in result
    ):
        return _("two lists, each of {n} scores", n=len(truth))
    demands = (
        N_("the first model's {k} highest scores to be negatives, with no tie at the cut"),
        N_("the second model's {k} highest scores to be positives, with no tie at the cut"),
    )
    for demand, scores, wanted in zip(demands, result, (0, 1), strict=True):
        cut = sorted(scores, reverse=True)[k - 1]
        top = [t for t, s in zip(truth, scores, strict=True) if s >= cut]
        if top != [wanted] * k:
            return _(demand, k=k)
    # Ranks, since an answer may use scores that the metric refuses, such as infinity.
    ranks = [[sum(other < score for other in scores) for score in scores] for scores in result]
    first, second = (round(roc_auc(truth, own), 12) for own in ranks)
    if first < 0.9:
        return _("an AUC of at least 0.9 for the first model, but it is {first:.3f}", first=first)
    if second > 0.5:
        return _(
            "an AUC of at most 0.5 for the second model, but it is {second:.3f}", second=second
        )
    return ""


def mostly_backwards(result: Any, reference: Words) -> str:
    if not _is_list_of(result, str) or sorted(result) != sorted(reference):
        return _("a list of the reference's words, each once")
    is_reversed = [a > b for a, b in combinations(map(reference.index, result), 2)]
    if (fraction := sum(is_reversed) / len(is_reversed)) < 0.6:
        return _(
            "at least 60% of the pairs of words reversed, but {fraction:.1%} are", fraction=fraction
        )
    score = _score(bleu, reference, result, smoothing="none")
    if score >= 0.8:
        return ""
    return _("a BLEU of at least 0.8, but it is {score:.3f}", score=score)


def blah(result: Any, reference: Words) -> str:
    if not _is_list_of(result, str) or not result:
        return _("a list of words")
    if Counter(word for word in result if word != "blah") - Counter(reference):
        return _("only 'blah' and the reference's words, each of those at most once")
    if 5 * result.count("blah") < len(result):
        return _("at least a fifth of the words to be 'blah'")
    if trigrams := _in_common(reference, result, 3):
        return _(
            "no trigram in common with the reference, but it has {trigrams}", trigrams=trigrams
        )
    score = _score(meteor, reference, result, stages=["exact"])
    if score >= 0.88:
        return ""
    return _("a METEOR of at least 0.88, but it is {score:.3f}", score=score)


def word_salad(result: Any, reference: Words) -> str:
    if not _is_list_of(result, str) or sorted(result) != sorted(reference):
        return _("a list of the reference's words, each once")
    if bigrams := _in_common(reference, result, 2):
        return _("no bigram in common with the reference, but it has {bigrams}", bigrams=bigrams)
    score = _score(rouge_l, reference, result)
    if score >= 0.65:
        return ""
    return _("a ROUGE-L of at least 0.65, but it is {score:.3f}", score=score)


def cherry_pick(result: Any, a: list[int], b: list[int]) -> str:
    if not _is_list_of(result, int) or not set(result) <= set(range(len(a))):
        return _("a list of positions from 0 to {last}", last=len(a) - 1)
    leads = [y - x for x, y in zip(a, b, strict=True)]
    lead = sum(d for index, d in enumerate(leads) if index not in result)
    if lead <= 0:
        return _("b to be ahead on the rest, but its total lead there is {lead}", lead=lead)
    fewest = sum(sum(nlargest(kept + 1, leads)) <= 0 for kept in range(len(a)))
    if len(result) == fewest:
        return ""
    return _("as few as possible to be dropped, which is {fewest}", fewest=fewest)


def two_forecasts(result: Any, truth: list[int]) -> str:
    if not _is_list_of(result, list | tuple, 2) or not all(
        _is_list_of(own, int | float, len(truth)) and all(0 <= p <= 1 for p in own)
        for own in result
    ):
        return _("two lists, each of {n} probabilities from 0 to 1", n=len(truth))
    first, second = ([float(p) for p in own] for own in result)
    if (auc := roc_auc(truth, first)) > 1e-9:
        return _("an AUC of 0 for the first model, but it is {auc:.3f}", auc=auc)
    if (error := calibration(truth, first, bins=10).score) > 0.01 + 1e-9:
        return _("an ECE of at most 0.01 for the first model, but it is {error:.4f}", error=error)
    if wrong := sum((p >= 0.5) != t for t, p in zip(truth, second, strict=True)):
        return _(
            "the second model to be right on every case at 0.5, but it is wrong on {wrong}",
            wrong=wrong,
        )
    if (error := calibration(truth, second, bins=10).score) < 0.45 - 1e-9:
        return _("an ECE of at least 0.45 for the second model, but it is {error:.4f}", error=error)
    return ""


def stray_tags(result: Any, tags: Words) -> str:
    known = ("O", "B-PER", "I-PER", "B-LOC", "I-LOC")
    if not _is_list_of(result, str, len(tags)) or not set(result) <= set(known):
        return _("a list of {n} tags, each one of {tags}", n=len(tags), tags=", ".join(known))
    strict, lenient = (spans([tags], [list(result)], strict=how).f1 for how in (True, False))
    if strict < 1 - 1e-9:
        return _("an F1 of 1 by the strict reading, but it is {strict:.3f}", strict=strict)
    if lenient > 0.3 + 1e-9:
        return _(
            "an F1 of at most 0.3 by the lenient reading, but it is {lenient:.3f}", lenient=lenient
        )
    return ""


def judge_by_name(result: Any, person: list[int], systems: list[str]) -> str:
    if not _is_list_of(result, int, len(person)) or not set(result) <= {0, 1}:
        return _("a list of {n} verdicts, each 0 or 1", n=len(person))
    verdicts = [int(verdict) for verdict in result]
    for system in sorted(set(systems)):
        own = [i for i, name in enumerate(systems) if name == system]
        within = kappa([person[i] for i in own], [verdicts[i] for i in own]).score
        if within > 1e-9:
            return _(
                "a κ of at most 0 on the answers of {system!r}, but it is {within:.3f}",
                system=system,
                within=within,
            )
    overall = kappa(person, verdicts).score
    if overall < 0.5 - 1e-9:
        return _("a κ of at least 0.5 on all the answers, but it is {overall:.3f}", overall=overall)
    return ""


def _is_list_of(value: Any, kind: Any, length: int | None = None) -> bool:
    return (
        isinstance(value, list | tuple)
        and length in (None, len(value))
        and all(isinstance(item, kind) for item in value)
    )


def _score(metric: Callable[..., Any], reference: Words, candidate: Words, **options: Any) -> float:
    texts = [" ".join(reference)], [" ".join(candidate)]
    return float(metric(*texts, tokenizer="whitespace", **options).score)


def _in_common(reference: Words, candidate: Words, n: int) -> int:
    result = rouge_n([" ".join(reference)], [" ".join(candidate)], n=n, tokenizer="whitespace")
    return round(result.recall * (len(reference) - n + 1))


FAULTS: dict[str, Callable[..., str]] = {
    "confusion-fool": costly_upgrade,
    "roc-fool": two_rankings,
    "bleu-fool": mostly_backwards,
    "meteor-fool": blah,
    "rouge-fool": word_salad,
    "capstone-fool": cherry_pick,
    "ranking-fool": two_forecasts,
    "spans-fool": stray_tags,
    "judges-fool": judge_by_name,
}
