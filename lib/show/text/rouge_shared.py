"""What the pictures of ROUGE-N and ROUGE-L share: the marked tokens, and the closing arithmetic."""

from collections.abc import Sequence

from ...locale import _, join
from ...text.results.rouge import RougeEvidence, RougeResult
from ..toolkit.markup import fraction, marked_row, number, readout
from .text_inputs import one_segment, refuse_long

_MOST_TOKENS = 400


def drawable_evidence(result: RougeResult) -> RougeEvidence:
    """The evidence of a one-segment result, if it is short enough to draw."""
    longest = max(len(result.tokenizer(text)) for text in one_segment(result.corpus))
    refuse_long("The longest text", longest, _MOST_TOKENS, "tokens")
    return result.evidence()


def which_reference(evidence: RougeEvidence) -> str:
    """A sentence to start with, when there was a choice."""
    if (count := len(evidence.references)) == 1:
        return ""
    return _(
        "Reference {n} of {count} has the best F, so it counts.",
        n=evidence.reference + 1,
        count=count,
    )


def figures(evidence: RougeEvidence, counted: tuple[str, str], *, done: bool) -> str:
    """The running count, then the three figures, which are unknown until it is done."""
    known = {_("recall"): evidence.recall, _("precision"): evidence.precision, "F": evidence.score}
    return readout(counted, *((name, number(x) if done else "?") for name, x in known.items()))


def worked_out(result: RougeResult, evidence: RougeEvidence, name: str) -> str:
    """The score in numbers."""
    if not evidence.matches:
        return _("Nothing matches, so {metric} = 0.", metric=name)
    recall = fraction(evidence.matches, evidence.reference_total)
    precision = fraction(evidence.matches, evidence.candidate_total)
    beta = result.settings.beta
    formula = "2PR / (P + R)" if beta == 1 else f"(1 + {beta:g}²)PR / ({beta:g}²P + R)"
    equation = f"{name} = {formula} = {number(evidence.score)}"
    worked = _(
        "Recall R = {r} of the reference, and precision P = {p} of the candidate. {formula}.",
        r=recall,
        p=precision,
        formula=equation,
    )
    return join(" ", [which_reference(evidence), worked])


def rouge_chips(result: RougeResult) -> str:
    """A compact still of one segment: every token, with those inside a match marked."""
    return matched_tokens(result.evidence(), result.settings.n or 1)


def matched_tokens(evidence: RougeEvidence, n: int = 1) -> str:
    def row(label: str, words: Sequence[str], side: int) -> str:
        inside = {link[side] + step: "match" for link in evidence.links for step in range(n)}
        return marked_row(label, words, inside, "idle")

    reference = evidence.references[evidence.reference]
    return row(_("reference"), reference, 1) + row(_("candidate"), evidence.candidate, 0)
