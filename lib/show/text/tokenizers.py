"""The tokeniser picture: one pair of texts, split in several ways."""

from collections.abc import Mapping
from functools import partial

from ...core import options
from ...locale import _
from ...locale.rewording import reword
from ...text.tokens import TokenizerChoice, choose_tokenizer, ngrams
from ..toolkit.inputs import Choice
from ..toolkit.interactive import Interactive
from ..toolkit.markup import fraction, readout, token, token_row
from ..toolkit.steps import Frame, Steps
from .text_inputs import refuse_long
from .wording import gram_name, grams_name

_MOST_CHARACTERS = 400
_ORDERS = (1, 2, 3, 4)
_USUAL = {name: name for name in ("whitespace", "13a", "zh", "words", "char")}


def tokens(
    reference: str,
    candidate: str,
    *,
    tokenizers: Mapping[str, TokenizerChoice] | None = None,
    n: int = 1,
    caption: str = "",
) -> Interactive:
    """Split two texts with one tokeniser after another, and mark what they share.

    Parameters
    ----------
    reference, candidate
        One text each, of up to 400 characters.
    tokenizers
        The slider's stops: for each label, a ``tokenizer`` as in ``lib.tokenize``. By default,
        the five usual ones.
    n
        Draw n-grams of this many tokens, from 1 to 4.

    Examples
    --------
    >>> tokens("Go home.", "go home", tokenizers={"spaces": "whitespace"}).still()
    Figure: With “spaces”, the reference has 0 of the candidate's 2 tokens.
    """
    return Interactive(
        partial(token_steps, tokenizers=tokenizers or _USUAL),
        caption,
        {"reference": reference, "candidate": candidate, "n": Choice(n, _ORDERS)},
    )


def token_steps(
    reference: str, candidate: str, n: int, tokenizers: Mapping[str, TokenizerChoice]
) -> Steps:
    """One frame per tokeniser."""
    n = options.whole("n", n, _ORDERS[0], _ORDERS[-1])
    for name, text in [("reference", reference), ("candidate", candidate)]:
        if not isinstance(text, str):
            raise TypeError(f"{name} must be one string, not {type(text).__name__}.")
        refuse_long(f"The {name}", len(text), _MOST_CHARACTERS, "characters")
    frames = []
    for label, choice in tokenizers.items():
        split = choose_tokenizer(choice, None, [[reference]])
        frames.append(_frame(label, split(reference), split(candidate), n))
    return Steps(_("Tokeniser"), len(frames), frames.__getitem__)


def _frame(label: str, reference: list[str], candidate: list[str], n: int) -> Frame:
    known, grams = list(ngrams(reference, n)), list(ngrams(candidate, n))
    wanted = (token(" ".join(gram), "match" if gram in grams else "") for gram in known)
    said = (token(" ".join(gram), "match" if gram in known else "miss") for gram in grams)
    rows = token_row(_("reference"), wanted) + token_row(_("candidate"), said)
    shares = [(grams_name(k), fraction(*_found(reference, candidate, k))) for k in _ORDERS]
    sentence = _sentence(label, n, *_found(reference, candidate, n))
    return Frame(rows + readout(*shares), sentence, label)


def _sentence(label: str, n: int, found: int, total: int) -> str:
    one, many = (gram_name(n), grams_name(n)) if n > 1 else (_("token"), _("tokens"))
    fields = {"given_label": reword(label), "units": one if total == 1 else many}
    if not total:
        return _(
            "With “{given_label}”, the candidate has no {units}, so nothing can match.", **fields
        )
    return _(
        "With “{given_label}”, the reference has {found} of the candidate's {total:,} {units}.",
        found=found,
        total=total,
        **fields,
    )


def _found(reference: list[str], candidate: list[str], n: int) -> tuple[int, int]:
    """Not clipped: this is the plain overlap that comes before any metric."""
    known, grams = set(ngrams(reference, n)), list(ngrams(candidate, n))
    return sum(gram in known for gram in grams), len(grams)
