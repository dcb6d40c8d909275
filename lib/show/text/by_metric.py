"""The picture of each text metric, for hosts that start from the catalogue."""

from collections.abc import Callable, Sequence
from html import escape
from typing import Any

from ... import bleu, cer, chrf, meteor, rouge_l, rouge_lsum, rouge_n, rouge_s, rouge_w, wer
from ...catalogue import Metric
from ...locale import _
from ...text.answers import answer_f1, exact_match
from ...text.results.base import TextResult
from ...text.results.chrf import ChrfResult
from ..today.answers import answer_chips
from ..today.edits import edit_chips, edit_steps
from ..toolkit.markup import token_row
from ..toolkit.steps import Steps
from .bleu_matches import bleu_steps, bleu_still
from .chrf_ngrams import chrf_steps
from .meteor_links import meteor_chips, meteor_steps
from .rouge_lcs import rouge_l_steps
from .rouge_ngrams import rouge_n_steps
from .rouge_shared import rouge_chips

_LONGEST_QUOTED = 800


def segment_picture(metric: Metric, result: TextResult) -> str:
    """A still of a result of one segment. A metric that has none gets the plain texts."""
    if metric.function in _STILLS:
        return _STILLS[metric.function](result)
    return plain_texts(result.corpus.references[0], result.corpus.candidates[0])


def plain_texts(references: Sequence[str], candidate: str) -> str:
    rows = []
    texts = [*((_("reference"), text) for text in references), (_("candidate"), candidate)]
    for role, text in texts:
        opening = text[:_LONGEST_QUOTED] + "…" * (len(text) > _LONGEST_QUOTED)
        rows.append(token_row(role, [f"<bdi>{escape(opening)}</bdi>"] if text.strip() else []))
    return "".join(rows)


def _chrf_still(result: ChrfResult) -> str:
    [references], [candidate] = result.corpus
    used = references[result.evidence().reference]
    return plain_texts([used], candidate) + chrf_steps(result).frame(-1).picture


STEPS: dict[object, Callable[[Any], Steps]] = {
    bleu: bleu_steps,
    chrf: chrf_steps,
    meteor: meteor_steps,
    rouge_n: rouge_n_steps,
    rouge_l: rouge_l_steps,
    wer: edit_steps,
    cer: edit_steps,
}
_STILLS: dict[object, Callable[[Any], str]] = {
    bleu: lambda result: bleu_still(result).picture,
    chrf: _chrf_still,
    meteor: meteor_chips,
    **dict.fromkeys([rouge_n, rouge_l, rouge_lsum, rouge_w, rouge_s], rouge_chips),
    **dict.fromkeys([wer, cer], edit_chips),
    **dict.fromkeys([exact_match, answer_f1], answer_chips),
}
