"""The chrF picture: character n-grams, one order at a time."""

from functools import partial

from ...core import options
from ...locale import _, join, ngettext
from ...text.chrf import chrf
from ...text.results.bleu import walk_ngrams
from ...text.results.chrf import ChrfEvidence, ChrfResult, OrderCounts
from ...text.tokens import ngrams
from ..toolkit.interactive import Interactive
from ..toolkit.markup import marked_row, number, readout, token, token_row, worked_ratio
from ..toolkit.steps import Frame, Steps, single
from ..toolkit.tables import table_html
from .text_inputs import one_line, one_segment
from .wording import STATES, gram_name

_MOST_CHARACTERS = 200


def chrf_orders(
    reference: str, candidate: str, *, beta: float = 2, caption: str = ""
) -> Interactive:
    """Match the character n-grams of each order in turn, and work out chrF.

    Parameters
    ----------
    reference, candidate, beta
        As in ``lib.chrf``, for one pair of texts. Past 200 characters, only the counts are shown.

    Examples
    --------
    >>> chrf_orders("cats", "cat").still(1)
    Figure: Order 2: 2 matches, out of the candidate's 2 n-grams and the reference's 3.
    """
    if not isinstance(reference, str) or not isinstance(candidate, str):
        raise TypeError("This picture draws one pair: give the reference and candidate as strings.")
    inputs = {"reference": reference, "candidate": candidate}
    beta = options.number("beta", beta, 0)
    line = one_line(reference, chrf)
    link = {"metric": "chrf", "candidate": candidate, "references": line, "beta": f"{beta:g}"}
    return Interactive(_build, caption, {**inputs, "beta": beta}, link)


def _build(reference: str, candidate: str, beta: float) -> Steps:
    if not reference.strip():
        raise ValueError("There is no reference. Type one to compare the candidate with.")
    return chrf_steps(chrf(reference, candidate, beta=beta))


def chrf_steps(result: ChrfResult) -> Steps:
    """One frame per order of a one-segment result, and a last that works out the score."""
    one_segment(result.corpus)
    evidence, last = result.evidence(), _working(result)
    texts = (evidence.candidate, evidence.references[evidence.reference])
    if max(len("".join(words)) for words in texts) > _MOST_CHARACTERS:
        return single(last.picture, join(" ", [_("The text is too long to draw."), last.sentence]))
    frames = [*map(partial(_frame, evidence), evidence.orders), last]
    return Steps(_("Order"), len(frames), frames.__getitem__, start=min(2, len(frames) - 1))


def _frame(evidence: ChrfEvidence, order: OrderCounts) -> Frame:
    candidate, reference, glue = evidence.candidate, evidence.references[evidence.reference], " "
    if order.unit == "character":
        candidate, reference, glue = tuple("".join(candidate)), tuple("".join(reference)), ""
    walk = list(walk_ngrams(candidate, [reference], order.n))
    used = {gram.position: "match" for gram in walk if gram.position is not None}
    wanted = map(glue.join, ngrams(reference, order.n))
    said = (token(glue.join(gram.tokens), STATES[gram.status]) for gram in walk)
    picture = marked_row(_("reference"), wanted, used, "miss") + token_row(_("candidate"), said)
    if order.candidate_total:
        picture += readout(*zip((_("precision"), _("recall")), _shares(order), strict=True))
    return Frame(picture, _sentence(order), _length(order))


def _sentence(order: OrderCounts) -> str:
    n = order.n
    title = _("Order {n:d}", n=n) if order.unit == "character" else _("Word order {n:d}", n=n)
    if not order.candidate_total:
        return _(
            "{order}: a text is too short for a {gram}, so this order is left out.",
            order=title,
            gram=gram_name(n),
        )
    return ngettext(
        "{order}: {matches}, out of the candidate's {n:,} n-gram and the reference's {total}.",
        "{order}: {matches}, out of the candidate's {n:,} n-grams and the reference's {total}.",
        order.candidate_total,
        order=title,
        matches=ngettext("{n:,} match", "{n:,} matches", order.matches),
        total=order.reference_total,
    )


def _length(order: OrderCounts) -> str:
    if order.unit == "character":
        return ngettext("{n:,} character", "{n:,} characters", order.n)
    return ngettext("{n:,} word", "{n:,} words", order.n)


def _shares(order: OrderCounts) -> list[str]:
    if not order.candidate_total:
        return [_("left out")] * 2
    return [worked_ratio(order.matches, n) for n in (order.candidate_total, order.reference_total)]


def _working(result: ChrfResult) -> Frame:
    p, r, score = number(result.precision), number(result.recall), number(result.score)
    rows = [[_length(order), *_shares(order)] for order in result.orders]
    rows.append([_("mean"), f"P = {p}", f"R = {r}"])
    table = table_html([_("n-gram"), _("precision"), _("recall")], rows, label=_("Orders"))
    if not result.score:
        product, says = "<b>0</b>", _("Nothing matches, so chrF is 0.")
    else:
        beta = result.settings.beta
        square = f"{beta:g}<sup>2</sup>"
        product = f"(1 + {square}) × {p} × {r} / ({square} × {p} + {r}) = <b>{score}</b>"
        says = _(
            "The F-score of the two means, with β = {beta:g}, is {score}.", beta=beta, score=score
        )
    return Frame(f'<div class="working">{table}<p>chrF = {product}</p></div>', says, _("all"))
