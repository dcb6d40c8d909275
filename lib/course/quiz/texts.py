"""Quiz questions on text metrics: chapters 6 to 12, and 14. All the texts are made up."""

import math
from random import Random
from statistics import fmean
from typing import Any

from ... import bleu, chrf, meteor, rouge_l, rouge_n
from ...locale import N_, _
from ..checking.question import Arguments
from ..questions import bleu as bleu_slips
from ..questions import meteor as meteor_slips
from ..questions import rouge as rouge_slips
from ..questions.common import SENTENCES, f_beta, overlap, spliced
from .problem import Problem, Template, one_side

_CHINESE = (
    ("我", "我们", "他们", "妈妈", "学生们"),
    ("今天", "明天", "每天", "天天", "常常"),
    ("在家看书", "去学校上学", "在图书馆看书", "去公园看看", "在学校学习"),
)
_STEMS = ("protect", "direct", "collect", "invent", "connect", "select", "construct", "correct")
_UNFINISHED = "a and behind extra for in last long main of old on second since the to"
_ENDINGS = ("", "s", "ed", "ing", "ion", "ions")


def _table(candidate: str, *references: str) -> list[list[object]]:
    names = [_("Reference")] if len(references) == 1 else [_("Reference 1"), _("Reference 2")]
    named = zip([_("Candidate"), *names], [candidate, *references], strict=True)
    return [[name, text] for name, text in named]


def _opening(random: Random, words: list[str], shortest: int, longest: int) -> list[str]:
    """A sentence cut short, where it can end."""
    ends = [
        end for end in range(shortest, longest + 1) if words[end - 1] not in _UNFINISHED.split()
    ]
    return words[: random.choice(ends)]


def _pair(random: Random) -> Arguments:
    long, other = (text.split() for text in random.choice(SENTENCES))
    reference = _opening(random, long, 7, 12)
    candidate = spliced(random, [reference, reference, other], random.randint(6, 10))
    return " ".join(candidate), " ".join(reference)


def _triple(random: Random) -> Arguments:
    long, short = (text.split() for text in random.choice(SENTENCES))
    references = [_opening(random, long, 8, 13), _opening(random, short, 5, 9)]
    candidate = spliced(random, references, random.randint(7, 10))
    return " ".join(candidate), *map(" ".join, references)


def _made_up(matches: int, c: int, r: int) -> tuple[str, str]:
    """A reference and a candidate with these counts, for a question that gives only counts."""
    shared = [f"w{i}" for i in range(matches)]
    return " ".join(shared + ["r"] * (r - matches)), " ".join(shared + ["c"] * (c - matches))


def count_ngrams(text: str, n: int) -> Problem:
    length = len(text.split())
    wrong: dict[str, float] = {
        "last-ngram-lost": length - n,
        "ngrams-do-not-overlap": length // n,
        "one-ngram-for-each-word": length,
        "ngrams-padded": length + n - 1,
        "all-orders-counted": sum(length - i for i in range(n)),
    }
    right = bleu([text], [text], max_order=n).totals[n - 1]
    return Problem(
        _("How many {n}-grams of words does this text have?", n=n),
        right,
        wrong,
        [[_("Text"), text]],
    )


def _chinese(random: Random) -> Arguments:
    return tuple("".join(map(random.choice, _CHINESE)) for _ in "cr")


def by_character(candidate: str, reference: str) -> Problem:
    text = _("With each character as a token, what is the ROUGE-1 recall?")
    result = rouge_n([reference], [candidate], tokenizer="char")
    matches = overlap(list(reference), list(candidate), 1, ["no-clipping/reference"])[0]
    wrong = {
        "split-at-spaces": rouge_n([reference], [candidate], tokenizer="whitespace").recall,
        "precision-recall-swapped": result.precision,
        "no-clipping": matches / len(reference),
        "f-for-one-side": result.score,
    }
    return Problem(text, result.recall, wrong, _table(candidate, reference))


def _unigram_precision(candidate: str, references: list[str], slip: str) -> float:
    split = [reference.split() for reference in references]
    return fmean(bleu_slips.marks(split, candidate.split(), 1, [slip]))


def clipped_precision(candidate: str, reference: str) -> Problem:
    wrong = {
        slip: _unigram_precision(candidate, [reference], slip)
        for slip in ("no-clipping", "sets-for-counts")
    }
    unigrams = rouge_n([reference], [candidate])
    wrong |= {"precision-recall-swapped": unigrams.recall, "f-for-one-side": unigrams.score}
    right = bleu([reference], [candidate], max_order=1).precisions[0]
    text = _("What is BLEU's precision of unigrams, p₁?")
    return Problem(text, right, wrong, _table(candidate, reference))


def several_references(candidate: str, *references: str) -> Problem:
    slips = ("clipping-by-sum", "first-reference-only", "no-clipping")
    wrong = {slip: _unigram_precision(candidate, list(references), slip) for slip in slips}
    right = bleu([list(references)], [candidate], max_order=1).precisions[0]
    alone = [bleu([text], [candidate], max_order=1).precisions[0] for text in references]
    wrong["precisions-averaged"] = fmean(alone)
    matches = right * len(candidate.split())
    wrong["precision-recall-swapped"] = matches / len(references[0].split())
    text = _("With both references, what is BLEU's precision of unigrams, p₁?")
    return Problem(text, right, wrong, _table(candidate, *references))


def _penalty(c: int, lengths: list[int]) -> float:
    references = [_made_up(1, c, r)[0] for r in lengths]
    return float(bleu([references], [_made_up(1, c, 1)[1]], max_order=1).brevity_penalty)


def _wrong_penalties(c: int, r: int) -> dict[str, float]:
    return {
        "penalty-inverted": math.exp(1 - c / r),
        "penalty-as-ratio": c / r,
        "penalty-as-loss": 1 - _penalty(c, [r]),
        "penalty-without-one": math.exp(-r / c),
        "penalty-from-difference": math.exp(c - r),
    }


def _two_lengths(random: Random) -> Arguments:
    c = random.randint(6, 30)
    return c, c + random.randint(2, c - 2)


def brevity_penalty(c: int, r: int) -> Problem:
    text = _(
        "A candidate has {c} words, and its reference has {r}. What is the brevity penalty?",
        c=c,
        r=r,
    )
    return Problem(text, _penalty(c, [r]), _wrong_penalties(c, r) | {"penalty-missing": 1})


def _four_lengths(random: Random) -> Arguments:
    c, gap = random.randint(10, 25), random.randint(1, 4)
    return c, [c - gap - random.randint(1, 3), c + gap, c + gap + random.randint(6, 14)]


def closest_reference(c: int, lengths: list[int]) -> Problem:
    first, second, third = lengths
    text = _(
        "A candidate has {c} words, and its three references have {first}, {second} and "
        "{third}. What is the brevity penalty?",
        c=c,
        first=first,
        second=second,
        third=third,
    )
    wrong = {
        slip: bleu_slips.corpus_penalty([lengths], [c], [slip])
        for slip in ("shortest-reference", "average-reference", "penalty-inverted")
    }
    wrong["longest-reference"] = _penalty(c, lengths[-1:])
    wrong["penalty-without-one"] = _penalty(c, lengths) / math.e
    return Problem(text, _penalty(c, lengths), wrong)


def sentence_bleu(candidate: str, reference: str) -> Problem:
    result = bleu([reference], [candidate], max_order=2)
    (p1, p2), penalty = result.precisions, result.brevity_penalty
    c, r = result.candidate_length, result.reference_length
    wrong = {
        "arithmetic-bleu": penalty * (p1 + p2) / 2,
        "penalty-missing": math.sqrt(p1 * p2),
        "root-missing": penalty * p1 * p2,
        "highest-order-alone": penalty * p2,
        "penalty-without-one": result.score / math.e,
        "penalty-inverted": math.sqrt(p1 * p2) * math.exp(1 - c / r),
    }
    text = _("What is BLEU with unigrams and bigrams, weighted equally and with no smoothing?")
    return Problem(text, result.score, wrong, _table(candidate, reference))


def _segments(random: Random) -> Arguments:
    lengths = random.randint(3, 7), random.randint(15, 30)
    return ([(random.randint(1, c - 1), c, c + random.randint(-1, 4)) for c in lengths],)


def _corpus(rows: list[tuple[int, int, int]]) -> tuple[Any, list[list[object]]]:
    references, candidates = zip(*(_made_up(*row) for row in rows), strict=True)
    names = (_("Matching unigrams"), _("Candidate's words"), _("Reference's words"))
    table: list[list[object]] = [[_("Segment"), 1, 2]]
    table += [[name, *values] for name, *values in zip(names, *rows, strict=True)]
    return bleu(list(references), list(candidates), max_order=1), table


def corpus_bleu(rows: list[tuple[int, int, int]]) -> Problem:
    result, table = _corpus(rows)
    penalties = _wrong_penalties(result.candidate_length, result.reference_length)
    del penalties["penalty-as-ratio"]  # It is too near the right one, where few words are missing.
    wrong = {slip: penalty * result.precisions[0] for slip, penalty in penalties.items()}
    wrong["penalty-missing"] = result.precisions[0]
    wrong["averaged-segments"] = fmean(result.segment_scores)
    return Problem(_("What is the corpus BLEU, with unigrams alone?"), result.score, wrong, table)


def corpus_penalty(rows: list[tuple[int, int, int]]) -> Problem:
    result, table = _corpus(rows)
    references, candidates = [[r] for _, _, r in rows], [c for _, c, _ in rows]
    wrong = _wrong_penalties(result.candidate_length, result.reference_length)
    slip = "averaged-segments"
    wrong[slip] = bleu_slips.corpus_penalty(references, candidates, [slip])
    text = _("What is the brevity penalty of this corpus?")
    return Problem(text, result.brevity_penalty, wrong, [table[0], *table[2:]])


def _two_forms(random: Random) -> Arguments:
    stem = random.choice(_STEMS)
    return tuple(stem + ending for ending in random.sample(_ENDINGS, 2))


def character_recall(candidate: str, reference: str) -> Problem:
    singles, pairs = chrf([reference], [candidate], char_order=2).evidence().orders
    wrong = {
        "words-for-characters": 0,
        "precision-recall-swapped": pairs.matches / pairs.candidate_total,
        "wrong-order": singles.matches / singles.reference_total,
        "f-for-one-side": 2 * pairs.matches / (pairs.candidate_total + pairs.reference_total),
    }
    text = _("chrF counts n-grams of characters. What is its recall for n = 2?")
    return Problem(text, pairs.matches / pairs.reference_total, wrong, _table(candidate, reference))


def character_f(candidate: str, reference: str) -> Problem:
    matches, r, c = overlap(list(reference), list(candidate), 1)
    wrong = {
        slip: f_beta(matches, c - matches, r - matches, 2, [slip])
        for slip in ("beta-inverted", "beta-not-squared")
    }
    wrong |= {"words-for-characters": 0, "beta-ignored": 2 * matches / (r + c)}
    wrong["one-side-for-f"] = matches / r
    text = _("What is chrF with single characters alone (n = 1), and β = 2?")
    right = chrf([reference], [candidate], char_order=1).score
    return Problem(text, right, wrong, _table(candidate, reference))


def _meteor(candidate: str, reference: str, key: str, *slips: str) -> dict[str, float]:
    return {slip: meteor_slips.by_hand(candidate, reference, [slip])[key] for slip in slips}


def chunks(candidate: str, reference: str) -> Problem:
    result = meteor([reference], [candidate], stages=["exact"])
    slips = ("chunks-one-side/candidate", "chunks-one-side/ordered")
    wrong = _meteor(candidate, reference, "chunks", *slips) | {
        "chunk-for-each-match": result.matches,
        "chunks-of-both-texts": 2 * result.chunks,
        "breaks-for-chunks": result.chunks - 1,
    }
    text = _("METEOR links the equal words of these texts. How many chunks do the links form?")
    return Problem(text, result.chunks, wrong, _table(candidate, reference))


def meteor_mean(matches: int, c: int, r: int) -> Problem:
    reference, candidate = _made_up(matches, c, r)
    result = meteor([reference], [candidate], stages=["exact"])
    wrong = {
        "alpha-on-precision": matches / (0.9 * c + 0.1 * r),
        "arithmetic-f": 0.9 * result.recall + 0.1 * result.precision,
        "alpha-ignored": 2 * matches / (c + r),
        **one_side(result),
    }
    text = _(
        "A candidate of {c} words has {matches} matches with a reference of {r}. What is METEOR's "
        "weighted mean of precision and recall, with α = 0.9?",
        c=c,
        matches=matches,
        r=r,
    )
    return Problem(text, result.f_mean, wrong)


def meteor_score(candidate: str, reference: str) -> Problem:
    result = meteor([reference], [candidate], stages=["exact"])
    slips = ("penalty-subtracted", "chunks-over-length", "alpha-on-precision")
    text = _("With exact matches alone, α = 0.9, β = 3 and γ = 0.5, what is METEOR?")
    wrong = _meteor(candidate, reference, "meteor", *slips)
    wrong["fragmentation-missing"] = result.f_mean
    wrong["fragmentation-not-cubed"] = result.f_mean * (1 - 0.5 * result.chunks / result.matches)
    return Problem(text, result.score, wrong, _table(candidate, reference))


def _rouge(candidate: str, reference: str, key: str, *slips: str) -> dict[str, float]:
    return {slip: rouge_slips.by_hand(candidate, reference, [slip])[key] for slip in slips}


def rouge_recall(candidate: str, reference: str) -> Problem:
    slips = ("precision-recall-swapped", "sets-for-counts", "no-clipping/reference")
    wrong = _rouge(candidate, reference, "rouge_1_recall", *slips)
    result = rouge_n([reference], [candidate])
    wrong["f-for-one-side"] = result.score
    return Problem(
        _("What is the ROUGE-1 recall?"), result.recall, wrong, _table(candidate, reference)
    )


def rouge_2(candidate: str, reference: str) -> Problem:
    result = rouge_n([reference], [candidate], n=2)
    matches, r, c = overlap(reference.split(), candidate.split(), 2)
    wrong = {
        "recall-alone": result.recall,
        "wrong-order": rouge_n([reference], [candidate]).score,
        "f-without-factor": result.score / 2,
        "one-side-for-f": result.precision,
        "arithmetic-f": fmean([result.precision, result.recall]),
        "one-ngram-for-each-word": 2 * matches / (r + c + 2),
    }
    return Problem(_("What is the ROUGE-2 F1?"), result.score, wrong, _table(candidate, reference))


def rouge_best(candidate: str, *references: str) -> Problem:
    alone = [rouge_n([reference], [candidate]) for reference in references]
    best = rouge_n([list(references)], [candidate], combine="best")
    wrong = {
        "references-averaged": fmean(result.score for result in alone),
        "first-reference-kept": alone[0].score,
        "recall-alone": best.recall,
        "one-side-for-f": best.precision,
        "arithmetic-f": fmean([best.precision, best.recall]),
    }
    text = _("With the rule of the rouge-score package for several references, what is ROUGE-1 F1?")
    return Problem(text, best.score, wrong, _table(candidate, *references))


def lcs_length(candidate: str, reference: str) -> Problem:
    slips = ("substring-for-subsequence", "greedy-subsequence", "order-ignored")
    right = round(rouge_l([reference], [candidate]).recall * len(reference.split()))
    text = _("How many words are in a longest common subsequence of these texts?")
    wrong = _rouge(candidate, reference, "lcs", *slips)
    wrong["no-clipping"] = sum(word in reference.split() for word in candidate.split())
    wrong["same-places-alone"] = sum(map(str.__eq__, candidate.split(), reference.split()))
    return Problem(text, right, wrong, _table(candidate, reference))


def rouge_l_f(candidate: str, reference: str) -> Problem:
    result = rouge_l([reference], [candidate])
    wrong = _rouge(candidate, reference, "rouge_l_f1", "substring-for-subsequence", "order-ignored")
    wrong |= {
        "recall-alone": result.recall,
        "one-side-for-f": result.precision,
        "arithmetic-f": fmean([result.precision, result.recall]),
        "f-without-factor": result.score / 2,
    }
    return Problem(_("What is the ROUGE-L F1?"), result.score, wrong, _table(candidate, reference))


def _punctuated(random: Random) -> Arguments:
    long, other = (text.split() for text in random.choice(SENTENCES))
    words = _opening(random, long, 5, 12)
    changed = [*words[:-1], random.choice(other)] if random.random() < 0.5 else words
    opening = random.choice(
        ["Yes,", "Well,", "Then,", "In fact,", "At last,", "Even so,", "Well, yes,", "As we know,"]
    )
    if random.random() < 0.5:  # A candidate that stops early, and whose full stop matches
        return f"{' '.join(changed).capitalize()}.", f"{opening} {' '.join(long)}."
    return f"{opening} {' '.join(changed)}.", f"{' '.join(words).capitalize()}{random.choice('.!')}"


def tool_defaults(candidate: str, reference: str) -> Problem:
    def precision(**settings: Any) -> float:
        return float(bleu([reference], [candidate], max_order=1, **settings).precisions[0])

    wrong = {
        "case-assumed-away": precision(lowercase=True),
        "split-at-spaces": precision(tokenizer="whitespace", lowercase=False),
        "punctuation-dropped": precision(tokenizer="words", lowercase=False),
        "score-for-precision": bleu([reference], [candidate], like="sacrebleu").score,
    }
    text = _(
        "What precision of unigrams does sacreBLEU find with its defaults, on a scale of 0 to 1?"
    )
    return Problem(text, precision(like="sacrebleu"), wrong, _table(candidate, reference))


def _matches_and_lengths(random: Random) -> Arguments:
    matches = random.randint(4, 14)
    return matches, *(matches + extra for extra in random.sample(range(1, 14), 2))


TEMPLATES = [
    Template(
        6,
        N_("Counting n-grams"),
        lambda r: (r.choice(_triple(r)[1:]), r.randint(2, 4)),
        count_ngrams,
        ranks=(0, 1, 2),
    ),
    Template(6, N_("Chinese by character"), _chinese, by_character),
    Template(7, N_("Clipped precision"), _pair, clipped_precision),
    Template(7, N_("Clipping with two references"), _triple, several_references),
    Template(7, N_("The brevity penalty"), _two_lengths, brevity_penalty),
    Template(7, N_("The closest reference"), _four_lengths, closest_reference),
    Template(7, N_("BLEU of a sentence"), _pair, sentence_bleu),
    Template(8, N_("Corpus BLEU"), _segments, corpus_bleu),
    Template(8, N_("The penalty of a corpus"), _segments, corpus_penalty),
    Template(9, N_("Recall of character bigrams"), _two_forms, character_recall),
    Template(9, "chrF", _two_forms, character_f),
    Template(10, N_("Chunks"), meteor_slips.draw_sentence, chunks, ranks=(1, 2, 3)),
    Template(10, N_("METEOR's weighted mean"), _matches_and_lengths, meteor_mean),
    Template(10, N_("METEOR of a sentence"), meteor_slips.draw_sentence, meteor_score),
    Template(11, N_("ROUGE-1 recall"), _pair, rouge_recall, ranks=(0, 1, 2)),
    Template(11, "ROUGE-2", _pair, rouge_2),
    Template(11, N_("ROUGE with two references"), _triple, rouge_best, ranks=(1, 2, 3)),
    Template(12, N_("The longest common subsequence"), _pair, lcs_length, ranks=(1, 2, 3)),
    Template(12, "ROUGE-L", _pair, rouge_l_f),
    Template(14, N_("sacreBLEU's tokens"), _punctuated, tool_defaults),
]
