"""BLEU's formula with one result's numbers in it."""

from ...locale import _, join, ngettext
from ...text.results.bleu import BleuResult
from ..toolkit.markup import fraction, number
from ..toolkit.tables import table_html
from .wording import gram_name, grams_name


def working(result: BleuResult) -> tuple[str, str]:
    """The table of orders with the arithmetic below it, and a sentence on the outcome."""
    smoothed, weights = result.fractions, list(result.exponents)
    rows = []
    for n, weight in enumerate(weights):
        counts = fraction(result.matches[n], result.totals[n])
        if smoothed[n] != (result.matches[n], result.totals[n]):
            counts += f" → {fraction(*smoothed[n])}"
        power = f"{weight:.3g}" if weight else _("left out")
        rows.append([grams_name(n + 1), counts, _figure(result.precisions[n]), power])
    header = [_("order"), _("matches"), _("precision"), _("weight")]
    table = table_html(header, rows, label=_("BLEU's counts"))
    lines = f"<p>{_penalty(result)}</p><p>BLEU = {_product(result, weights)}</p>"
    return f'<div class="working">{table}{lines}</div>', _sentence(result, weights)


def _figure(value: float) -> str:
    """Rounding must not make a small factor look like the 0 that would end the product."""
    return f"{value:.1e}" if 0 < value < 0.0005 else number(float(value))


def _penalty(result: BleuResult) -> str:
    c, r = result.candidate_length, result.reference_length
    if c >= r:
        return _("BP = 1, since c = {c:,} is not below r = {r:,}", c=c, r=r)
    if not c:
        return _("BP = 0, since the candidate has no tokens")
    return f"BP = e<sup>1 − {r:,}/{c:,}</sup> = {_figure(result.brevity_penalty)}"


def _product(result: BleuResult, weights: list[float]) -> str:
    if not result.matches[0] or not any(weights):
        return "<b>0</b>"
    zero = _("tiny") if result.settings.tiny_zero else "0"
    factors = [
        f"{_figure(precision) if precision else zero}<sup>{weight:.3g}</sup>"
        for precision, weight in zip(result.precisions, weights, strict=True)
        if weight
    ]
    penalty = "1" if result.brevity_penalty == 1 else _figure(result.brevity_penalty)
    return f"{' × '.join([penalty, *factors])} = <b>{_figure(result.score)}</b>"


def _sentence(result: BleuResult, weights: list[float]) -> str:
    c, r, score = result.candidate_length, result.reference_length, _figure(result.score)
    if not c:
        return _("The candidate has no tokens, so BLEU is 0.")
    if not result.matches[0]:
        return _("No token matches, so BLEU is 0.")
    if not any(weights):
        return _("The candidate is too short for every order that has a weight, so BLEU is 0.")
    for n, (precision, weight) in enumerate(zip(result.precisions, weights, strict=True), 1):
        if weight and not precision:
            return _zero_order(result, n)
    if c < r:
        return ngettext(
            "The candidate is {n:,} token short, so the brevity penalty (BP) applies, "
            "and BLEU is {score}.",
            "The candidate is {n:,} tokens short, so the brevity penalty (BP) applies, "
            "and BLEU is {score}.",
            r - c,
            score=score,
        )
    return _(
        "The candidate is long enough for a brevity penalty (BP) of 1, and BLEU is {score}.",
        score=score,
    )


def _zero_order(result: BleuResult, n: int) -> str:
    gram, too_short = gram_name(n), result.candidate_length < n
    if result.settings.tiny_zero:
        cause = (
            _("The candidate is too short for a {gram}.", gram=gram)
            if too_short
            else _("No {gram} matches.", gram=gram)
        )
        tiny = _(
            "NLTK puts a tiny number for that 0, so BLEU is {score}.", score=_figure(result.score)
        )
        return join(" ", [cause, tiny])
    if too_short:
        return _(
            "The candidate is too short for a {gram}, and one precision of 0 makes BLEU 0.",
            gram=gram,
        )
    return _("No {gram} matches, and one precision of 0 makes BLEU 0.", gram=gram)
