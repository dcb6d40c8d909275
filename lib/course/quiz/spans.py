"""Quiz questions on sets and spans: chapter 19."""

import re
from random import Random
from statistics import fmean

from ... import multilabel, spans
from ...locale import N_, _
from ..checking.question import Arguments
from .problem import Problem, Template, one_side

_TOPICS = ("art", "law", "money", "sport")
_TYPES = ("PER", "LOC", "ORG")


def _topics(random: Random) -> Arguments:
    return tuple([set(random.sample(_TOPICS, random.randint(1, 3))) for _ in "123"] for _ in "tp")


def samples_f1(truth: list[set[str]], predicted: list[set[str]]) -> Problem:
    found = multilabel(truth, predicted)
    wrong = {
        "another-average-of-sets/micro": found.micro.f1,
        "another-average-of-sets/macro": found.macro.f1,
        "whole-sets-alone": found.exact_match,
        "true-negatives-of-sets": 1 - found.hamming_loss,
        "one-side-for-f": found.samples.precision,
    }
    table: list[list[object]] = [[_("Article"), _("True topics"), _("Predicted topics")]]
    for number, pair in enumerate(zip(truth, predicted, strict=True), start=1):
        table.append([number, *(", ".join(sorted(topics)) for topics in pair)])
    return Problem(
        _("What is the samples F1 of these predictions?"), found.samples.f1, wrong, table
    )


def _tags(random: Random, fates: list[str]) -> Arguments:
    """True and predicted tags, with a name for each of the things that a tagger does to one."""
    truth: list[str] = []
    predicted: list[str] = []
    for fate in random.sample(fates, len(fates)):
        kind, other = random.sample(_TYPES, 2)
        name = [f"B-{kind}"] + [f"I-{kind}"] * (fate in ("cut", "split") or random.random() < 0.3)
        nothing = ["O"] * len(name)
        guesses = {
            "cut": [name[0], "O"],
            "split": [name[0]] * 2,
            "retyped": [tag.replace(kind, other) for tag in name],
            "missed": nothing,
            "broken": [f"I-{kind}"] * len(name),
        }
        truth += [*(nothing if fate == "invented" else name), "O"]
        predicted += [*guesses.get(fate, name), "O"]
    return truth[:-1], predicted[:-1]


def _table(truth: list[str], predicted: list[str]) -> list[list[object]]:
    """A row for each token, since a phone is too narrow for a column each."""
    rows = enumerate(zip(truth, predicted, strict=True), start=1)
    return [[_("Token"), _("True"), _("Predicted")], *([number, *tags] for number, tags in rows)]


def _token_accuracy(truth: list[str], predicted: list[str]) -> float:
    return fmean(a == b for a, b in zip(truth, predicted, strict=True))


def _sound_tags(random: Random) -> Arguments:
    others = random.choices(["found", "cut", "split", "missed", "invented"], k=2)
    return _tags(random, ["found", "retyped", *others])


def _rewritten_f1(truth: list[str], predicted: list[str], pattern: str, by: str) -> float:
    wanted, given = ([re.sub(pattern, by, tag) for tag in tags] for tags in (truth, predicted))
    return float(spans([wanted], [given]).f1)


def entity_f1(truth: list[str], predicted: list[str]) -> Problem:
    found = spans([truth], [predicted])
    wrong = {
        "tags-for-spans": _token_accuracy(truth, predicted),
        "span-for-each-token": _rewritten_f1(truth, predicted, "I-", "B-"),
        "type-ignored": _rewritten_f1(truth, predicted, "-.*", "-NAME"),
        "f-without-factor": found.f1 / 2,
        **one_side(found),
    }
    text = _("These tags follow the scheme IOB2. What is the entity F1?")
    return Problem(text, found.f1, wrong, _table(truth, predicted))


def _broken_tags(random: Random) -> Arguments:
    others = random.choices(["found", "cut", "split", "retyped", "missed", "invented"], k=2)
    return _tags(random, ["found", "broken", *others])


def strict_precision(truth: list[str], predicted: list[str]) -> Problem:
    strict = spans([truth], [predicted], strict=True)
    wrong = {
        "lenient-for-strict": spans([truth], [predicted]).precision,
        "precision-recall-swapped": strict.recall,
        "f-for-one-side": strict.f1,
        "tags-for-spans": _token_accuracy(truth, predicted),
    }
    text = _("With the strict reading of the scheme IOB2, what is the precision of the spans?")
    return Problem(text, strict.precision, wrong, _table(truth, predicted))


TEMPLATES = [
    Template(19, N_("Samples F1"), _topics, samples_f1),
    Template(19, N_("Entity F1"), _sound_tags, entity_f1),
    Template(19, N_("The strict reading"), _broken_tags, strict_precision, ranks=(0, 1, 2)),
]
