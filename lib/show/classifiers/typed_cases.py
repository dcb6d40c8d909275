"""Scored cases as text: what a learner types into a box, or pastes from a spreadsheet."""

import re
import warnings
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import combinations

from ..._warn import warn
from ...classification.roc import RocCurve, roc_curve
from ...files.labels import Label, find_label
from ...files.pasted import read_pasted_cases
from ...files.source import listed, quoted
from ...locale import _, join
from ..toolkit.interactive import Interactive
from ..toolkit.steps import Steps

MOST_CASES = 20_000
_MOST_COMPARED = 30
_MOST_LISTED = 12


def typed_curve(cases: str, positive: str = "") -> RocCurve:
    """The ROC curve of typed cases, which holds the counts at every threshold."""
    _refuse_many(sum(bool(line.strip()) for line in cases.splitlines()) - 1)  # One may be a header.
    labels, scores = read_pasted_cases(cases)
    _refuse_many(len(labels))
    classes = Counter(labels)
    if len(classes) > 2:
        _refuse_misspelt(classes, cases)
    chosen = _positive_label(positive.strip(), list(classes))
    if len(negative := [label for label in classes if label != chosen]) > 1:
        warn(
            _(
                "There are {n:,} different labels. All but {positive!s} count as negative: "
                "{labels!s}. If one is a mistake, correct it.",
                n=len(classes),
                positive=quoted(chosen),
                labels=_listed(negative),
            )
        )
    return roc_curve(labels, scores, positive=chosen)


def _listed(labels: list[Label]) -> str:
    first, more = listed(labels[:_MOST_LISTED]), len(labels) - _MOST_LISTED
    return _("{labels} and {n:,} more", labels=first, n=more) if more > 0 else first


def _refuse_many(cases: int) -> None:
    if cases > MOST_CASES:
        raise ValueError(
            _(
                "This box takes {most:,} cases, and there are more. Paste fewer, or score the "
                "whole file with the command `metricbook classify`.",
                most=MOST_CASES,
            )
        )


def _positive_label(typed: str, classes: list[Label]) -> Label:
    chosen = find_label(typed, classes) if typed else 1
    if set(classes) <= {0, 1} or set(classes) <= {-1, 1}:
        known = chosen in (1, *classes) or (len(classes) == 1 and chosen in (0, -1))
    elif len(classes) == 1 and typed and isinstance(chosen, str) == isinstance(classes[0], str):
        known = chosen in classes or not _alike(chosen, classes[0])  # They may all be negative.
    else:
        known = bool(typed) and chosen in classes
    if not known:
        absent = _("No case has the label {label!s}.", label=quoted(typed))
        advice = _("Type one of these as the positive label: {labels!s}.", labels=_listed(classes))
        raise ValueError(join(" ", [absent if typed else _("Which label is positive?"), advice]))
    return chosen


def _refuse_misspelt(classes: Counter[Label], cases: str) -> None:
    """A misspelt label would count as one more negative class."""
    commonest = [label for label, count in classes.most_common(_MOST_COMPARED)]
    for usual, odd in combinations(commonest, 2):
        if _alike(usual, odd):
            found = re.search(rf"(?<!\w){re.escape(str(odd))}(?!\w)", cases)
            line = _("Line {line}", line=len(cases[: found.end()].splitlines())) if found else ""
            problem = _(
                "{odd!s} looks like another spelling of {usual!s}. Spell them alike or, if they "
                "are two classes, give one a more distinct name.",
                odd=quoted(odd),
                usual=quoted(usual),
            )
            raise ValueError(join(": ", [line, problem]))


def _alike(a: Label, b: Label) -> bool:
    """Whether one letter is lost, added, changed or moved. "type 2" and "type B" are no typos."""
    first, second = (re.sub(r"\d|(?<=[\W_])[a-z]$", "", str(label).casefold()) for label in (a, b))
    shared = (Counter(first) & Counter(second)).total()
    return first != second and shared >= max(len(first) - 1, len(second) - 1, 3)


@contextmanager
def warnings_of(picture: str) -> Iterator[None]:
    """The threshold picture takes only counts from its curve, so an undefined AUC is no matter."""
    with warnings.catch_warnings():
        if picture == "threshold":
            warnings.filterwarnings("ignore", "AUC is ")
        yield


def over_cases(
    picture: str, steps: Callable[[RocCurve], Steps], curve: RocCurve, caption: str
) -> Interactive:
    """An interactive whose cases can be edited, and opened in the playground as ``picture``."""
    if len(curve.actual) > MOST_CASES:
        raise ValueError(
            f"This picture steps through up to {MOST_CASES:,} cases, not {len(curve.actual):,}. "
            "Give it a sample, or draw them all with show.curves."
        )
    if curve.weights is not None:  # The boxes and the playground have no column for weights.
        return Interactive(lambda: steps(curve), caption)
    pairs = zip(curve.actual.tolist(), curve.scores.tolist(), strict=True)
    text = "\n".join(f"{int(actual)} {score}" for actual, score in pairs)

    def build(cases: str, positive: str) -> Steps:
        with warnings_of(picture):
            return steps(typed_curve(cases, positive))

    inputs = {"cases": text, "positive": "1"}
    return Interactive(build, caption, inputs, {"metric": picture, **inputs})
