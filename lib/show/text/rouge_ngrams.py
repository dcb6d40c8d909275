"""ROUGE-N step by step: each n-gram of the reference looks for a partner in the candidate."""

from collections.abc import Sequence

from ... import rouge_n
from ...locale import N_, _, join
from ...text.results.rouge import RougeResult
from ...text.tokens import ngrams
from ..toolkit.interactive import Interactive
from ..toolkit.markup import marked_row
from ..toolkit.steps import Frame, Steps
from .rouge_shared import drawable_evidence, figures, which_reference, worked_out
from .text_inputs import editable
from .wording import gram_name, grams_name


def rouge_n_walk(
    references: str | Sequence[str],
    candidate: str,
    *,
    n: int = 1,
    beta: float = 1.0,
    stem: bool = False,
    caption: str = N_("One count of matches gives both recall and precision."),
) -> Interactive:
    """Step through ROUGE-N for one candidate, one n-gram of the reference at a time.

    Parameters
    ----------
    references, candidate, n, beta, stem
        As in ``lib.rouge_n``, for one segment.

    Examples
    --------
    >>> rouge_n_walk("happy birthday", "happy new year").still(2)
    Figure: “birthday” is not in the candidate.
    """
    inputs = {"candidate": candidate, "references": references, "n": n, "beta": float(beta)}
    return editable(rouge_n, rouge_n_steps, inputs | {"stem": stem}, caption)


def rouge_n_steps(result: RougeResult) -> Steps:
    """The frames for a result of one segment."""
    evidence, n = drawable_evidence(result), result.settings.n or 1
    wanted = [" ".join(gram) for gram in ngrams(evidence.references[evidence.reference], n)]
    offered = [" ".join(gram) for gram in ngrams(evidence.candidate, n)]
    partner = {j: i for i, j in evidence.links}

    def fate(j: int) -> str:
        if j in partner:
            return "match"
        return "clipped" if wanted[j] in offered else "miss"

    def sentence(step: int) -> str:
        if step == 0:
            sizes = _(
                "The reference has {n:,} {grams} and the candidate {other:,}. "
                "Each can be matched once.",
                n=len(wanted),
                grams=gram_name(n) if len(wanted) == 1 else grams_name(n),
                other=len(offered),
            )
            return join(" ", [which_reference(evidence), sizes])
        if step > len(wanted):
            return worked_out(result, evidence, f"ROUGE-{n}")
        return _(_FATES[fate(step - 1)], text=wanted[step - 1])

    def draw(step: int) -> Frame:
        done = step > len(wanted)
        seen = {j: fate(j) + " now" * (j == step - 1) for j in range(len(wanted))[:step]}
        used = {i: seen[j] for j, i in partner.items() if j in seen}
        picture = marked_row(_("reference"), wanted, seen)
        picture += marked_row(_("candidate"), offered, used, "miss" if done else "")
        picture += figures(evidence, (_("matches"), f"{len(used):,}"), done=done)
        return Frame(picture, sentence(step))

    return Steps(_("Step"), len(wanted) + 2, draw)


_FATES = {
    "match": N_("“{text}” is in the candidate: a match."),
    "clipped": N_("“{text}” is in the candidate, but every copy there is already matched."),
    "miss": N_("“{text}” is not in the candidate."),
}
