"""What the playground shows for a filled-in form. This module runs in the reader's browser."""

import json
import math
import warnings
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace

from ... import confusion, kappa, ndcg
from ...classification.roc import RocCurve
from ...files.numbers import parse_number
from ...files.source import quoted
from ...locale import _, join
from ...show.classifiers.roc_steps import roc_steps
from ...show.classifiers.threshold_steps import threshold_steps
from ...show.classifiers.typed_cases import typed_curve, warnings_of
from ...show.text.by_metric import STEPS
from ...show.text.text_inputs import NO_REFERENCE
from ...show.today.agreement_steps import WEIGHTS, agreement_steps, typed_ratings
from ...show.today.ranking_steps import one_list, ranking_steps
from ...show.today.typed_ranking import typed_judgments, typed_ranking
from ...show.toolkit.markup import number
from ...show.toolkit.steps import Steps, single
from .form import CASES, TEXT, complete
from .problems import problem

MOST_CHARACTERS = 10_000
_MOST_CASES_IN_A_CALL = 100
_ABOVE_ALL = "above"


@dataclass(frozen=True)
class Answer:
    steps: Steps
    summary: Callable[[int], tuple[str, str, str]]
    """For a step: the result in words, the Python that gives it, and its threshold for a link."""
    note: str = ""

    def frame(self, step: int) -> list[str]:
        frame = self.steps.frame(step)
        return [frame.picture, frame.sentence, frame.value, *self.summary(step)]

    def opening(self, also: Iterable[int] = ()) -> dict[str, object]:
        """What the page needs to show the starting frame, and any others ahead of time."""
        steps = self.steps
        frames = {step: self.frame(step) for step in (steps.first, *also)}
        shape = {"control": steps.control, "count": steps.count, "start": steps.first}
        return {**shape, "frames": frames, "note": self.note}


def answer(given: Mapping[str, str]) -> Answer:
    fields = complete(given)
    metric = fields.pop("metric")
    with warnings.catch_warnings(record=True, action="always") as caught:
        if metric in CASES:
            found = _for_cases(metric, **fields)
        elif metric == "kappa":
            found = _for_ratings(**fields)
        elif metric == "ranking":
            found = _for_ranking(**fields)
        else:
            found = _for_text(metric, **fields)
    notes = dict.fromkeys([found.note, *(problem(warning.message) for warning in caught)])
    return replace(found, note=join(" ", notes))


def _for_text(metric: str, candidate: str, references: str, **settings: str) -> Answer:
    if (size := len(candidate) + len(references)) > MOST_CHARACTERS:
        raise ValueError(
            _(
                "The boxes hold {size:,} characters, and the playground takes {most:,}. "
                "Shorten the text, or use `metricbook score` or lib.{metric}.",
                size=size,
                most=MOST_CHARACTERS,
                metric=metric,
            )
        )
    alternatives = [line for line in references.split("\n") if line.strip()]
    if not alternatives:
        raise ValueError(NO_REFERENCE)
    options = {name: _setting(name, text) for name, text in settings.items() if text != "default"}
    result = TEXT[metric](alternatives, candidate, **options)
    arguments = [repr(alternatives), repr(candidate), *(f"{k}={v!r}" for k, v in options.items())]
    call = f"lib.{metric}({', '.join(arguments)}).score"
    summary = f"{result.title} {number(result.score, 4)}", call, ""
    try:
        return Answer(STEPS[TEXT[metric].function](result), lambda step: summary)
    except ValueError as error:  # Too long to draw, but the score still stands.
        return Answer(single("", ""), lambda step: summary, problem(error))


def _setting(name: str, text: str) -> object:
    if name in ("smoothing", "tokenizer"):
        return text
    if name == "stem":
        if text not in ("yes", "no"):
            raise ValueError(f"stem must be yes or no, not {text!r}.")
        return text == "yes"
    if (value := parse_number(text)) is None or math.isinf(value):
        raise ValueError(
            _("{name} must be a number, such as 0.5, not {text!r}.", name=name, text=text)
        )
    return int(value) if value.is_integer() else value


def _for_ranking(judgments: str, ranking: str, gain: str, relevant: str) -> Answer:
    grades, documents = typed_judgments(judgments), typed_ranking(ranking)
    if not (relevant.strip().isdecimal() and int(relevant)):
        raise ValueError(
            _("The least relevant grade must be 1 or more, not {grade!s}.", grade=quoted(relevant))
        )
    steps = ranking_steps(one_list(grades, documents, gain, int(relevant)), gain)
    inputs = {"q": grades}, {"q": documents}

    def summary(step: int) -> tuple[str, str, str]:
        with warnings.catch_warnings(action="ignore"):  # The picture shows what they would say.
            score = ndcg(*inputs, k=step + 1, gain=gain).score
        call = f"lib.ndcg({inputs[0]}, {inputs[1]}, k={step + 1}, gain={gain!r}).score"
        return f"nDCG@{step + 1} {number(score, 4)}", call, ""

    return Answer(steps, summary)


def _for_ratings(ratings: str, weights: str) -> Answer:
    a, b = typed_ratings(ratings, weights)
    result = kappa(a, b, weights=WEIGHTS[weights])
    arguments = f"{a}, {b}" if len(a) <= _MOST_CASES_IN_A_CALL else "a, b"
    option = f", weights={weights!r}" if WEIGHTS[weights] else ""
    words = _("Cohen's κ") + f" {number(result.score, 4)}"
    summary = words, f"lib.kappa({arguments}{option}).score", ""
    try:
        return Answer(agreement_steps(result, WEIGHTS[weights]), lambda step: summary)
    except ValueError as error:  # Too many labels to draw, but the score still stands.
        return Answer(single("", ""), lambda step: summary, problem(error))


def _for_cases(metric: str, cases: str, positive: str, threshold: str) -> Answer:
    with warnings_of(metric):
        curve = typed_curve(cases, positive)
    steps = threshold_steps(curve) if metric == "threshold" else roc_steps(curve)
    if threshold:
        steps = replace(steps, start=_step_at(curve, threshold))

    def summary(step: int) -> tuple[str, str, str]:
        words, call = _at_threshold(curve, step) if metric == "threshold" else _area(curve)
        if step == len(curve.thresholds):  # The ROC picture's last frame shows the whole curve.
            return words, call, ""
        return words, call, str(curve.thresholds[step]) if step else _ABOVE_ALL

    return Answer(steps, summary)


def _step_at(curve: RocCurve, threshold: str) -> int:
    if threshold == _ABOVE_ALL:
        return 0
    if (value := parse_number(threshold)) is None:
        raise ValueError(
            _(
                "The link's threshold, {threshold!s}, is not a number. Edit any box to drop it.",
                threshold=quoted(threshold),
            )
        )
    return int((curve.thresholds[1:] >= value).sum())


def _area(curve: RocCurve) -> tuple[str, str]:
    return f"AUC {number(curve.auc, 4)}", f"lib.roc_auc({', '.join(_columns(curve))})"


def _at_threshold(curve: RocCurve, step: int) -> tuple[str, str]:
    truth, scores = _columns(curve)
    threshold = curve.thresholds[step]
    predicted = (curve.scores >= threshold) & (step > 0)  # Step 0 is above an infinite score too.
    result = confusion(curve.actual, predicted)
    rule = f"s >= {_literal(float(threshold))}" if step else "False"
    words = _(
        "precision {precision}, recall {recall}",
        precision=number(result.precision, 4),
        recall=number(result.recall, 4),
    )
    return words, f"lib.confusion({truth}, [{rule} for s in {scores}])"


def _columns(curve: RocCurve) -> tuple[str, str]:
    """The cases as Python, or two names for them when they would fill the screen."""
    if len(curve.actual) > _MOST_CASES_IN_A_CALL:
        return f"[label == {curve.positive!r} for label in labels]", "scores"
    return repr(curve.actual.astype(int).tolist()), _literal(curve.scores.tolist())


def _literal(numbers: float | list[float]) -> str:
    return repr(numbers).replace("inf", "float('inf')")


class RequestHandler:
    """The worker's side of the page: JSON in and JSON out, about the latest form."""

    _latest: Answer

    def __call__(self, request: str) -> str:
        asked = json.loads(request)
        try:
            if "fields" in asked:
                self._latest = answer(asked["fields"])
                return json.dumps(self._latest.opening())
            return json.dumps({"frame": self._latest.frame(asked["step"])})
        except (ValueError, TypeError) as error:
            return json.dumps({"error": problem(error)})
