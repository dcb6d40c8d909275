"""The picture of entity F1: read the tags one at a time, then compare the spans that they make."""

from collections.abc import Iterator, Sequence
from functools import partial
from html import escape

from ...locale import N_, _, join
from ...text.inputs.tags import SCHEMES
from ...text.results.spans import Span, SpansEvidence
from ...text.spans import spans
from ..toolkit.inputs import Choice, Inputs
from ..toolkit.interactive import Interactive
from ..toolkit.markup import readout, shorten, worked_ratio
from ..toolkit.steps import Frame, Steps
from ..toolkit.tables import assemble, cell, row

MOST_TOKENS = 30
Words = str | Sequence[str]
# What a tag does, said of the true one and of the predicted one.
_READINGS = {
    "outside": (
        N_("“{token}”: the true tag O is outside every span."),
        N_("The predicted tag O is outside every span."),
    ),
    "dropped": (
        N_("“{token}”: the true {tag!s} is in a span that breaks the scheme, and is dropped."),
        N_("The predicted {tag!s} is in a span that breaks the scheme, and is dropped."),
    ),
    "extends": (
        N_("“{token}”: the true {tag!s} extends the span above."),
        N_("The predicted {tag!s} extends the span above."),
    ),
    "stray": (
        N_("“{token}”: the true {tag!s} has no span to extend, so it opens one."),
        N_("The predicted {tag!s} has no span to extend, so it opens one."),
    ),
    "opens": (
        N_("“{token}”: the true {tag!s} opens a span."),
        N_("The predicted {tag!s} opens a span."),
    ),
}


def span_walk(
    tokens: Words,
    true_tags: Words,
    predicted_tags: Words,
    *,
    scheme: str = "iob2",
    strict: bool = False,
    caption: str = "",
) -> Interactive:
    """Watch one sentence's tags become spans, and then see which predicted spans are correct.

    Parameters
    ----------
    tokens, true_tags, predicted_tags
        Each is a list, or a string to split at spaces. It draws 30 tokens at most.
    scheme, strict
        As in ``lib.spans``.

    Examples
    --------
    >>> span_walk("Ada Lovelace", "B-PER I-PER", "B-PER O").still()
    Figure: The true PER “Ada Lovelace” was not found: a false negative.
    """

    def build(tokens: str, true_tags: str, predicted_tags: str, scheme: str, strict: bool) -> Steps:
        return span_steps(tokens.split(), true_tags.split(), predicted_tags.split(), scheme, strict)

    given = {"tokens": tokens, "true_tags": true_tags, "predicted_tags": predicted_tags}
    boxes = {name: _typed(name, words) for name, words in given.items()}
    settings: Inputs = {"scheme": Choice(scheme, list(SCHEMES)), "strict": strict}
    return Interactive(build, caption, {**boxes, **settings})


def _typed(name: str, words: Words) -> str:
    if isinstance(words, str):
        return words
    if not all(isinstance(word, str) for word in words):
        raise TypeError(f"{name} must be a list of strings. Give the picture one sentence.")
    return " ".join("_".join(word.split()) or "_" for word in words)


def span_steps(
    tokens: list[str], true: list[str], predicted: list[str], scheme: str, strict: bool
) -> Steps:
    if not len(tokens) == len(true) == len(predicted):
        raise ValueError(
            f"The tokens, true tags and predicted tags number {len(tokens)}, {len(true)} and "
            f"{len(predicted)}. Give each token one tag of each kind."
        )
    if len(tokens) > MOST_TOKENS:
        raise ValueError(f"This picture draws up to {MOST_TOKENS} tokens. Give a shorter sentence.")
    found = spans([true], [predicted], scheme=scheme, strict=strict).evidence()
    count = len(tokens) + len(_to_judge(found))
    return Steps(_("Step"), count, partial(_frame, tokens, true, predicted, found))


def _to_judge(found: SpansEvidence) -> list[Span]:
    """Every predicted span, then the true ones that none of them equals."""
    return found.predicted + [span for span in found.true if span not in found.correct]


def _frame(
    tokens: list[str], true: list[str], predicted: list[str], found: SpansEvidence, step: int
) -> Frame:
    read = min(step + 1, len(tokens))
    judged = _to_judge(found)[: step + 1 - read]
    sides = (true, found.true), (predicted, found.predicted)
    left, right = (list(_column(*side, read, judged, found)) for side in sides)
    body = [
        row(
            [cell(f"<bdi>{escape(shorten(word, 14))}</bdi>", tag="th"), left[i], right[i]],
            "now" if i == step else "unread" if i >= read else None,
        )
        for i, word in enumerate(tokens)
    ]
    names = _("true"), _("predicted")
    head = row([cell(), *(cell(name, tag="th", colspan=2) for name in names)])
    picture = assemble("spans", [head], body, _("Tags and their spans")) + _numbers(found, judged)
    if judged:
        return Frame(picture, _verdict(tokens, judged[-1], found))
    said = (
        _(_READINGS[_reading(tags[step], own, step)][side], token=tokens[step], tag=tags[step])
        for side, (tags, own) in enumerate(sides)
    )
    return Frame(picture, join(" ", said))


def _column(
    tags: list[str], own: list[Span], read: int, judged: list[Span], found: SpansEvidence
) -> Iterator[str]:
    """Each token's tag and, where a span starts, a box as tall as the part that has been read."""
    for i, tag in enumerate(tags):
        html = cell(f"<bdi>{escape(shorten(tag, 16))}</bdi>", "tag")
        span = next((span for span in own if span.start <= i < min(span.end, read)), None)
        if span is None:
            html += cell(kind="gap")
        elif span.start == i:
            right, wrong = (_("found"), "FN") if own is found.true else ("TP", "FP")
            look, note = "open", _("span")
            if span in judged:
                look, note = ("match", right) if span in found.correct else ("miss", wrong)
            now = " now" * (judged[-1:] == [span])
            html += cell(note, f"span {look}{now}", rowspan=min(span.end, read) - i)
        yield html


def _numbers(found: SpansEvidence, judged: list[Span]) -> str:
    tp = sum(span in found.correct for span in judged)
    fp = sum(span in found.predicted for span in judged) - tp
    fn = len(judged) - tp - fp
    if len(judged) < len(_to_judge(found)):
        return readout(("TP", str(tp)), ("FP", str(fp)), ("FN", str(fn)))
    fractions = {_("precision"): (tp, tp + fp), _("recall"): (tp, tp + fn)}
    fractions["F1"] = 2 * tp, 2 * tp + fp + fn
    return readout(
        *((name, worked_ratio(a, b) if b else "0") for name, (a, b) in fractions.items())
    )


def _reading(tag: str, own: list[Span], i: int) -> str:
    span = next((span for span in own if span.start <= i < span.end), None)
    if tag == "O":
        return "outside"
    if span is None:
        return "dropped"
    if span.start < i:
        return "extends"
    if tag[0] in "IEL":
        return "stray"
    return "opens"


def _verdict(tokens: list[str], span: Span, found: SpansEvidence) -> str:
    words = shorten(" ".join(tokens[span.start : span.end]), 60)
    fields = {"type": span.type or _("span"), "words": words}
    if span in found.correct:
        return _(
            "The predicted {type!s} “{words}” has the right type, start and end: a true positive.",
            **fields,
        )
    if span in found.true:
        return _("The true {type!s} “{words}” was not found: a false negative.", **fields)
    near = [true for true in found.true if true.start < span.end and span.start < true.end]
    if not near:
        return _("The predicted {type!s} “{words}” is not an entity: a false positive.", **fields)
    if near[0][1:] == span[1:]:
        return _("The predicted {type!s} “{words}” has the wrong type: a false positive.", **fields)
    return _(
        "The predicted {type!s} “{words}” starts or ends in the wrong place: a false positive.",
        **fields,
    )
