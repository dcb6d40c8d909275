"""The BLEU picture: each n-gram of the candidate uses up a match in a reference."""

from collections.abc import Iterable, Sequence
from functools import partial

from ...locale import N_, _, join
from ...text.bleu import bleu
from ...text.inputs.settings import SMOOTHING
from ...text.results.bleu import BleuEvidence, BleuResult, NgramMatch
from ..toolkit.inputs import Choice
from ..toolkit.interactive import Interactive
from ..toolkit.markup import fraction, marked_row, readout, token, token_row
from ..toolkit.steps import Frame, Steps, single
from .bleu_formula import working
from .text_inputs import editable, one_segment
from .wording import STATES, candidate_chips, grams_name

# A page stores every frame, and each frame draws every token.
_MOST_CHIPS = 60_000
_MOST_CHARACTERS = 4_000
_MARKS = {"matched": "✓", "clipped": N_("clip"), "absent": "✗"}
_PLACES = {
    1: N_("unigram {at:d} of {count:d}"),
    2: N_("bigram {at:d} of {count:d}"),
    3: N_("trigram {at:d} of {count:d}"),
}
_LONGER_PLACE = N_("{n:d}-gram {at:d} of {count:d}")
_NO_MARK = "\N{NO-BREAK SPACE}"  # Keeps the row's height as the marks arrive.


def bleu_walk(
    references: str | Sequence[str],
    candidate: str,
    *,
    max_order: int = 4,
    smoothing: str = "none",
    caption: str = "",
) -> Interactive:
    """Walk through a candidate's n-grams, each using up a match, and work out its BLEU.

    Parameters
    ----------
    references, candidate, max_order, smoothing
        As in ``lib.bleu``, for one segment. A text too long to walk gets the last step alone.

    Examples
    --------
    >>> bleu_walk("the cat", "the the").still(1)
    Figure: “the” is clipped: the reference has it only once, and that is used up.
    """
    if not isinstance(candidate, str):
        raise TypeError("This picture draws one segment: give the candidate as one string.")
    options = {"max_order": max_order, "smoothing": Choice(smoothing, SMOOTHING)}
    inputs = {"references": references, "candidate": candidate, **options}
    return editable(bleu, bleu_steps, inputs, caption)


def bleu_steps(result: BleuResult) -> Steps:
    """One frame per n-gram of a one-segment result, and a last that works out the score."""
    last = bleu_still(result)
    if _too_long(result):
        return single(last.picture, join(" ", [_("The text is too long to draw."), last.sentence]))
    evidence = result.evidence()
    orders = [n for n, weight in enumerate(result.weights, 1) if weight]
    walk = [gram for n in orders for gram in evidence.ngrams[n - 1]]
    if len(walk) * sum(map(len, (evidence.candidate, *evidence.references))) > _MOST_CHIPS:
        return single(
            last.picture, join(" ", [_("The text is too long to step through."), last.sentence])
        )
    draw = partial(_frame, evidence, orders)
    return Steps(_("Step"), len(walk) + 1, lambda i: draw(walk[i]) if i < len(walk) else last)


def bleu_still(result: BleuResult) -> Frame:
    """The last frame alone: the tokens, marked as unigrams, above the score's working."""
    html, sentence = working(result)
    if not _too_long(result):
        evidence = result.evidence()
        rows = _reference_rows(evidence, evidence.ngrams[0], [])
        html = rows + token_row(_("candidate"), candidate_chips(evidence)) + html
    return Frame(html, sentence, _("the score"))


def _too_long(result: BleuResult) -> bool:
    return sum(map(len, one_segment(result.corpus))) > _MOST_CHARACTERS


def _frame(evidence: BleuEvidence, orders: list[int], gram: NgramMatch) -> Frame:
    n = len(gram.tokens)
    walked = evidence.ngrams[n - 1][: gram.start + 1]
    spent = [old for old in walked if old.tokens == gram.tokens and old.status == "matched"]
    counts = []
    for order in orders:
        seen = evidence.ngrams[order - 1] if order < n else walked if order == n else ()
        matches = sum(old.status == "matched" for old in seen)
        counts.append((grams_name(order), fraction(matches, len(seen)) if seen else "–"))
    picture = (
        _reference_rows(evidence, walked, [gram] if gram.status == "matched" else spent)
        + token_row(_("candidate"), _walked_chips(evidence.candidate, walked))
        + readout(*counts)
    )
    value = _(
        _PLACES.get(n, _LONGER_PLACE), n=n, at=gram.start + 1, count=len(evidence.ngrams[n - 1])
    )
    return Frame(picture, _sentence(gram, len(spent), len(evidence.references) > 1), value)


def _walked_chips(words: Sequence[str], walked: Sequence[NgramMatch]) -> Iterable[str]:
    """The current n-gram is outlined. Each one so far leaves a mark under its first token."""
    gram = walked[-1]
    for i, word in enumerate(words):
        state = ""
        if gram.start <= i < gram.start + len(gram.tokens):
            state = f"{STATES[gram.status]} now"
        elif i < gram.start and len(gram.tokens) == 1:
            state = STATES[walked[i].status]
        yield token(word, state, _(_MARKS[walked[i].status]) if i < len(walked) else _NO_MARK)


def _reference_rows(
    evidence: BleuEvidence, walked: Sequence[NgramMatch], current: Sequence[NgramMatch]
) -> str:
    rows = []
    for k, words in enumerate(evidence.references):
        states = _covered(walked, k, "match") | _covered(current, k, "match now")
        name = _("reference {n:d}", n=k + 1) if len(evidence.references) > 1 else _("reference")
        rows.append(marked_row(name, words, states))
    return "".join(rows)


def _covered(grams: Sequence[NgramMatch], reference: int, state: str) -> dict[int, str]:
    """A state for the place of every token that these n-grams have used in one reference."""
    here = [gram for gram in grams if gram.reference == reference]
    return {(gram.position or 0) + i: state for gram in here for i in range(len(gram.tokens))}


def _sentence(gram: NgramMatch, spent: int, several: bool) -> str:
    text = " ".join(gram.tokens)
    if gram.reference is not None:
        where = _("reference {n:d}", n=gram.reference + 1) if several else _("the reference")
        if spent == 1:
            return _("“{text}” uses up a match in {reference}.", text=text, reference=where)
        return _("“{text}” uses up another match in {reference}.", text=text, reference=where)
    if gram.status == "clipped":
        messages = _CLIPPED_BY_SEVERAL if several else _CLIPPED_BY_ONE
        return _(messages[min(spent, 3) - 1], text=text, n=spent)
    if several:
        return _("“{text}” is in no reference.", text=text)
    return _("“{text}” is not in the reference.", text=text)


_CLIPPED_BY_ONE = (
    N_("“{text}” is clipped: the reference has it only once, and that is used up."),
    N_("“{text}” is clipped: the reference has it only twice, and those are used up."),
    N_("“{text}” is clipped: the reference has it only {n:,} times, and those are used up."),
)
_CLIPPED_BY_SEVERAL = (
    N_("“{text}” is clipped: no reference has it more than once, and that is used up."),
    N_("“{text}” is clipped: no reference has it more than twice, and those are used up."),
    N_("“{text}” is clipped: no reference has it more than {n:,} times, and those are used up."),
)
