"""The corpus BLEU picture: segments add their counts to a pool, one at a time."""

import re
from collections.abc import Sequence
from functools import partial

import numpy as np

from ..._wording import plural
from ...core.arrays import Floats
from ...locale import _, join
from ...text.bleu import bleu
from ...text.inputs.corpus import read_corpus
from ...text.inputs.settings import SMOOTHING
from ...text.results.bleu import BleuResult
from ..toolkit.inputs import Choice
from ..toolkit.interactive import Interactive
from ..toolkit.markup import fraction, number, readout, token, token_row
from ..toolkit.steps import Frame, Steps
from ..toolkit.tables import assemble, cell, row
from .text_inputs import one_line, refuse_long
from .wording import candidate_chips

_MOST_SEGMENTS = 20
_MOST_CHARACTERS = 600
_HEADER = ("", "p₁", "p₂", "p₃", "p₄", "c/r", "BLEU")


def bleu_pool(
    references: Sequence[str],
    candidates: Sequence[str],
    *,
    smoothing: str = "none",
    caption: str = "",
) -> Interactive:
    """Add segments to a corpus, and compare its pooled BLEU with the mean of their scores.

    Parameters
    ----------
    references, candidates
        Up to 20 segments, with one reference each.
    smoothing
        As in ``lib.bleu``.

    Examples
    --------
    >>> bleu_pool(["a b c d", "e f"], ["a b c d", "e f"]).still(0)
    Figure: With one segment the pool is that segment, and both scores are 1.000.
    """
    corpus = read_corpus("bleu", references, candidates)
    if any(len(alternatives) > 1 for alternatives in corpus.references):
        raise ValueError("This picture takes one reference for each candidate.")
    # Each box is one string, because a box for a list drops blank lines and shifts the pairing.
    boxes = {
        "references": "\n".join(one_line(only, bleu) for (only,) in corpus.references),
        "candidates": "\n".join(one_line(text, bleu) for text in corpus.candidates),
    }
    return Interactive(_build, caption, {**boxes, "smoothing": Choice(smoothing, SMOOTHING)})


def _build(references: str, candidates: str, smoothing: str) -> Steps:
    if not references.strip():
        raise ValueError("There are no references. Type one on each line.")
    wanted, said = (re.split(r"\r\n?|\n", box) for box in (references.rstrip(), candidates))
    while len(said) > len(wanted) and not said[-1].strip():
        said.pop()
    if len(said) != len(wanted):
        raise ValueError(
            f"The boxes hold {plural(len(wanted), 'reference')} and "
            f"{plural(len(said), 'candidate')}. Give each candidate's line a reference's line."
        )
    refuse_long("The corpus", len(said), _MOST_SEGMENTS, "segments")
    refuse_long("A line", max(map(len, wanted + said)), _MOST_CHARACTERS, "characters")
    return Steps(_("Segments"), len(said), partial(_frame, bleu(wanted, said, smoothing=smoothing)))


def _frame(result: BleuResult, step: int) -> Frame:
    evidence, scores = result.evidence(step), result.segment_scores
    statistic = result.statistic()
    counts = statistic.outcomes
    # Row k gives a weight of 1 to each of the first k segments, and of 0 to the others.
    pooled = statistic.evaluate(counts, np.tri(len(counts)))
    rows = [_row(str(i + 1), counts[i], scores[i], "now" * (i == step)) for i in range(step + 1)]
    rows += [row([cell(str(i + 1)), cell(colspan=6)], "idle") for i in range(step + 1, len(counts))]
    rows.append(_row(_("pool"), counts[: step + 1].sum(axis=0), pooled[step], "sum"))
    head = row(cell(name, tag="th") for name in _HEADER)
    table = assemble("results pool", [head], rows, _("Each segment's counts, and their sums"))
    figures = readout(
        (_("pooled BLEU"), number(pooled[step])),
        (_("mean of sentence scores"), number(scores[: step + 1].mean())),
    )
    texts = token_row(_("reference {n:d}", n=step + 1), map(token, evidence.references[0]))
    texts += token_row(_("candidate {n:d}", n=step + 1), candidate_chips(evidence))
    matches = [int(count) for count in counts[step, :4]]
    return Frame(table + figures + texts, _sentence(step, scores[step], matches, pooled))


def _row(name: str, counts: Floats, score: float, kind: str) -> str:
    pairs = [*zip(counts[:4], counts[4:8], strict=True), (counts[8], counts[9])]
    return row(map(cell, [name, *(fraction(*pair) for pair in pairs), number(score)]), kind)


def _sentence(step: int, score: float, matches: list[int], pooled: Floats) -> str:
    if not step:
        return _(
            "With one segment the pool is that segment, and both scores are {score}.",
            score=number(score),
        )
    fields = {
        "n": step + 1,
        "score": number(score) if score else "0",
        **dict(zip("abcd", matches, strict=True)),
    }
    if any(matches) and not score:
        added = _(
            "Segment {n} scores 0, yet adds {a}, {b}, {c} and {d} matches to the four orders.",
            **fields,
        )
    else:
        added = _(
            "Segment {n} scores {score}, and adds {a}, {b}, {c} and {d} matches "
            "to the four orders.",
            **fields,
        )
    return join(" ", [added, _movement(pooled[step - 1], pooled[step])])


def _movement(before: float, after: float) -> str:
    if number(before) == number(after):
        return _("Pooled BLEU stays at {score}.", score=number(after))
    if after > before:
        return _("Pooled BLEU rises to {score}.", score=number(after))
    return _("Pooled BLEU falls to {score}.", score=number(after))
