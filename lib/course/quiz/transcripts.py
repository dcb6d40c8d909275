"""Quiz questions on error rates: chapter 20. All the texts are made up."""

from itertools import zip_longest
from random import Random
from statistics import fmean

from ... import rouge_l, wer
from ...locale import N_, _
from ..checking.question import Arguments
from .problem import Problem, Template

_SAID = (
    "our sales will grow again this year",
    "please send me the report by friday",
    "the next train leaves at half past nine",
    "we opened two new shops in march",
    "turn left after the old bridge",
)
_HEARD = ("a", "and", "so", "then", "to", "um", "well", "you")


def _misheard(random: Random) -> Arguments:
    reference = random.choice(_SAID)
    words = reference.split()
    noise = random.sample(_HEARD, 3)
    words[random.randrange(len(words))] = noise.pop()
    for _edit in range(random.randint(1, 2)):
        if random.random() < 0.5:
            del words[random.randrange(len(words))]
        else:
            words.insert(random.randrange(len(words)), noise.pop())
    return " ".join(words), reference


def sentence_wer(candidate: str, reference: str) -> Problem:
    found, said, heard = wer([reference], [candidate]), reference.split(), candidate.split()
    r, c = len(said), len(heard)
    kept = rouge_l([reference], [candidate]).recall * r
    wrong = {
        "words-by-position": sum(a != b for a, b in zip_longest(said, heard)) / r,
        "no-substitution": (r + c - 2 * kept) / r,
        "wer-over-candidate": found.score * r / c,
        "errors-over-both-lengths": found.score * r / (r + c),
        "substitutions-alone": found.substitutions / r,
        "word-accuracy-for-wer": 1 - found.score,
    }
    table = [[_("Reference"), reference], [_("Candidate"), candidate]]
    return Problem(_("What is the word error rate?"), found.score, wrong, table)


def _edit_counts(random: Random) -> Arguments:
    short = random.randint(4, 7), random.randint(0, 2), random.randint(0, 1), random.randint(0, 4)
    return ([short, (random.randint(15, 30), *(random.randint(1, 5) for _ in "sdi"))],)


def _made_up(r: int, s: int, d: int, i: int) -> list[tuple[str, str]]:
    """References and candidates with these counts, in two parts so that no edits can merge."""
    return [("a " * (r - 1), "b " * s + "a " * (r - 1 - s - d)), ("a", "a" + " b" * i)]


def corpus_wer(rows: list[tuple[int, int, int, int]]) -> Problem:
    references, candidates = zip(*(pair for row in rows for pair in _made_up(*row)), strict=True)
    right = wer(list(references), list(candidates)).score
    r, s, d, i = map(sum, zip(*rows, strict=True))
    rates = [sum(edits) / length for length, *edits in rows]
    wrong = {
        "rates-averaged": fmean(rates),
        "wer-over-candidate": (s + d + i) / (r - d + i),
        "insertions-cost-nothing": (s + d) / r,
        "insertions-in-the-length": (s + d + i) / (r + i),
        "no-substitution": (2 * s + d + i) / r,
        "word-accuracy-for-wer": 1 - right,
    }
    names = (_("Reference's words"), _("Substitutions"), _("Deletions"), _("Insertions"))
    table: list[list[object]] = [[_("Segment"), 1, 2]]
    table += [[name, *values] for name, *values in zip(names, *rows, strict=True)]
    return Problem(_("What is the word error rate of this test set?"), right, wrong, table)


TEMPLATES = [
    Template(20, N_("WER of a sentence"), _misheard, sentence_wer),
    Template(20, N_("WER of a test set"), _edit_counts, corpus_wer),
]
