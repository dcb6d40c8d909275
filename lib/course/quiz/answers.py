"""Quiz questions on answers and tries: chapter 21. All the answers are made up."""

from random import Random
from statistics import fmean

from ... import answer_f1, exact_match, pass_all_k, pass_at_k, rouge_n
from ...locale import N_, _
from ..checking.question import Arguments
from .problem import Problem, Template, one_side

_PLACES = (
    "old stone bridge",
    "north harbour wall",
    "royal music school",
    "great salt lake",
    "city art museum",
    "west railway station",
)
_OPENINGS = ("The", "At the", "Near the", "It was the", "It is at the", "I think it was the")


def _answer(random: Random) -> Arguments:
    words = random.choice(_PLACES).split()
    candidate = f"{random.choice(_OPENINGS)} {' '.join(words[random.randint(0, 1) :])}."
    return candidate, *random.sample([f"the {' '.join(words)}", words[-1]], 2)


def best_answer_f1(candidate: str, *references: str) -> Problem:
    alone = [answer_f1([reference], [candidate]).score for reference in references]
    found = answer_f1([list(references)], [candidate])
    words = found.evidence()
    best = rouge_n([" ".join(words.references[words.reference])], [" ".join(words.candidate)])
    wrong = {
        "articles-kept": rouge_n([list(references)], [candidate], combine="best").score,
        "best-reference-not-taken/mean": fmean(alone),
        "best-reference-not-taken/other": min(alone),
        "exact-match-for-f1": exact_match([list(references)], [candidate]).score,
        "arithmetic-f": fmean([best.precision, best.recall]),
        **one_side(best),
    }
    table = [[_("Candidate"), candidate], [_("Reference 1"), references[0]]]
    table += [[_("Reference 2"), references[1]]]
    return Problem(_("What is the answer F1, by SQuAD's rule?"), found.score, wrong, table)


def _successes(random: Random) -> Arguments:
    n = random.randint(5, 10)
    return n, random.sample(range(1, n), 2), random.randint(2, 3)


def _tried(n: int, successes: list[int], name: str) -> tuple[list[list[bool]], str]:
    first, second = successes
    text = _(
        "A model made {n} tries at each of two tasks. At the first task {first} succeeded, "
        "and at the second {second}. What is the unbiased estimate of its {name}?",
        n=n,
        first=first,
        second=second,
        name=name,
    )
    return [[True] * c + [False] * (n - c) for c in successes], text


def at_least_one(n: int, successes: list[int], k: int) -> Problem:
    tries, text = _tried(n, successes, f"pass@{k}")
    wrong = {
        "drawn-with-replacement": fmean(1 - (1 - c / n) ** k for c in successes),
        "tasks-pooled": pass_at_k([tries[0] + tries[1]], k=k).score,
        "one-try-for-k": pass_at_k(tries, k=1).score,
        "any-and-all-swapped": pass_all_k(tries, k=k).score,
        "all-n-tries-used": pass_at_k(tries, k=n).score,
        "chances-added": fmean(min(1, k * c / n) for c in successes),
    }
    return Problem(text, pass_at_k(tries, k=k).score, wrong)


def every_try(n: int, successes: list[int], k: int) -> Problem:
    tries, text = _tried(n, successes, f"pass^{k}")
    wrong = {
        "drawn-with-replacement": fmean((c / n) ** k for c in successes),
        "tasks-pooled": pass_all_k([tries[0] + tries[1]], k=k).score,
        "tasks-pooled/shortcut": (fmean(successes) / n) ** k,
        "one-try-for-k": pass_all_k(tries, k=1).score,
        "any-and-all-swapped": pass_at_k(tries, k=k).score,
        "all-n-tries-used": pass_all_k(tries, k=n).score,
    }
    return Problem(text, pass_all_k(tries, k=k).score, wrong)


TEMPLATES = [
    Template(21, N_("Answer F1"), _answer, best_answer_f1),
    Template(21, "pass@k", _successes, at_least_one),
    Template(21, "pass^k", _successes, every_try),
]
