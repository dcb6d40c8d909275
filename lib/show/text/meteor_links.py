"""METEOR step by step: the links of each stage, the chunks, and the arithmetic."""

from collections.abc import Iterator, Sequence

from ... import meteor
from ...locale import N_, _, join, ngettext
from ...text.results.meteor import MeteorEvidence, MeteorResult
from ..toolkit import svg
from ..toolkit.inputs import Choice
from ..toolkit.interactive import Interactive
from ..toolkit.markup import fraction, number, readout, token, token_row
from ..toolkit.steps import Frame, Steps
from .text_inputs import editable, one_segment, refuse_long
from .word_links import MOST_ROWS, Line, chunk_lines, columns

_MOST_TOKENS = 400
_MOST_NAMED = 4
_LOOKS = {"exact": ("blue", ""), "stem": ("green", "dashed"), "synonym": ("purple", "dotted")}
_STAGES = {"exact": N_("exact"), "stem": N_("stem"), "synonym": N_("synonym")}
_RULES = {"exact": N_("the same word"), "stem": N_("the same stem"), "synonym": N_("synonyms")}


def meteor_alignment(
    references: str | Sequence[str],
    candidate: str,
    *,
    alpha: float = 0.9,
    beta: float = 3.0,
    gamma: float = 0.5,
    caption: str = N_("METEOR links words in three stages, then charges for each chunk."),
) -> Interactive:
    """Step through METEOR for one candidate: three stages of links, the chunks, the score.

    Parameters
    ----------
    references, candidate, alpha, beta, gamma
        As in ``lib.meteor``, for one segment.

    Examples
    --------
    >>> meteor_alignment("a large movie", "a big film").still(3)
    Figure: Stage 3, synonyms: 2 new links (big – large, film – movie).
    """
    settings = {"alpha": float(alpha), "beta": float(beta), "gamma": float(gamma)}
    rule = Choice("chunks", ("chunks", "greedy"))
    inputs = {"candidate": candidate, "references": references, **settings, "alignment": rule}
    return editable(meteor, meteor_steps, inputs, caption, unlinked=["alignment"])


def meteor_steps(result: MeteorResult) -> Steps:
    """The frames for a result of one segment."""
    one_segment(result.corpus)
    evidence = result.evidence()
    longest = max(len(evidence.candidate), len(evidence.references[evidence.reference]))
    refuse_long("The longer text", longest, _MOST_TOKENS, "tokens")
    stages = result.settings.stages
    sentences = [_opening(evidence), *_stage_sentences(evidence, stages), *_sums(result, evidence)]
    sums = _("chunks"), _("mean"), _("penalty")
    names = [_("no links"), *(_(_STAGES[stage]) for stage in stages), *sums, _("score")]
    totals = result.chunks, result.f_mean, result.penalty, result.score

    def draw(step: int) -> Frame:
        if step <= len(stages):
            shown = [link for link in evidence.links if link.stage in stages[:step]]
            lines = [Line(link.candidate, link.reference, *_LOOKS[link.stage]) for link in shown]
            key = _stage_key(evidence, stages, done=step)
        else:
            lines = chunk_lines((link.candidate, link.reference) for link in evidence.links)
            key = _stage_key(evidence, stages, done=len(stages), samples=False)
        known = [number(x) if step > len(stages) + i else "?" for i, x in enumerate(totals)]
        figures = readout(*zip((*sums, "METEOR"), known, strict=True))
        return Frame(_picture(evidence, lines) + key + figures, sentences[step], names[step])

    return Steps(_("Step"), len(names), draw)


def meteor_chips(result: MeteorResult) -> str:
    """A compact still of one segment: each matched token, with its chunk and any later stage."""
    evidence = result.evidence()
    lines = chunk_lines((link.candidate, link.reference) for link in evidence.links)
    later = _later_stages(evidence)
    noted = [x._replace(note=f"{x.note} {later.get(x.left, '')}".strip()) for x in lines]
    return _chips(evidence, noted)


def _later_stages(evidence: MeteorEvidence) -> dict[int, str]:
    """The stage's name, for each place in the candidate whose link is not exact."""
    return {x.candidate: _(_STAGES[x.stage]) for x in evidence.links if x.stage != "exact"}


def _picture(evidence: MeteorEvidence, lines: list[Line]) -> str:
    candidate, reference = evidence.candidate, evidence.references[evidence.reference]
    if max(len(candidate), len(reference)) <= MOST_ROWS:
        return columns(candidate, reference, lines)
    # Too many rows for a screen: a note below each word stands in for its line.
    later = _later_stages(evidence)
    noted = [line._replace(note=line.note or later.get(line.left, "")) for line in lines]
    return _chips(evidence, noted)


def _chips(evidence: MeteorEvidence, lines: list[Line]) -> str:
    rows = []
    reference = evidence.references[evidence.reference]
    texts = {_("candidate"): evidence.candidate, _("reference"): reference}
    for side, (label, words) in enumerate(texts.items()):
        looks = {line[side]: (line.colour, line.note) for line in lines}
        chips = (token(word, *looks.get(at, ("idle", ""))) for at, word in enumerate(words))
        rows.append(token_row(label, chips))
    return "".join(rows)


def _stage_key(
    evidence: MeteorEvidence, stages: Sequence[str], done: int, samples: bool = True
) -> str:
    """Each stage's count so far, beside a sample of its line while the lines are by stage."""
    parts, labels = [], []
    for at, stage in enumerate(stages):
        count = sum(link.stage == stage for link in evidence.links)
        labels.append(join(": ", [_(_STAGES[stage]), str(count) if at < done else "?"]))
        x = svg.WIDTH * (at + 0.5) / len(stages)
        colour, style = _LOOKS[stage]
        parts.append(svg.text(x, 26, labels[-1], colour if samples else "faint"))
        if samples:
            parts.append(svg.line([(x - 22, 9), (x + 22, 9)], f"line {colour} {style}"))
    return svg.drawing(parts, 32, _("Links by stage. {counts}.", counts=join(", ", labels)))


def _opening(evidence: MeteorEvidence) -> str:
    reference = evidence.references[evidence.reference]
    lengths = ngettext(
        "The candidate has {n:,} token and the reference {other:,}. "
        "Each may take one link at most.",
        "The candidate has {n:,} tokens and the reference {other:,}. "
        "Each may take one link at most.",
        len(evidence.candidate),
        other=len(reference),
    )
    if len(evidence.references) == 1:
        return lengths
    scores = ", ".join(map(number, evidence.reference_scores))
    best = _(
        "The references give {scores}, so number {n} counts.",
        scores=scores,
        n=evidence.reference + 1,
    )
    return join(" ", [best, lengths])


def _stage_sentences(evidence: MeteorEvidence, stages: Sequence[str]) -> Iterator[str]:
    reference = evidence.references[evidence.reference]
    for count, stage in enumerate(stages, start=1):
        links = [link for link in evidence.links if link.stage == stage]
        pairs = [f"{evidence.candidate[x.candidate]} – {reference[x.reference]}" for x in links]
        named = ", ".join(pairs[:_MOST_NAMED] + ["…"] * (len(pairs) > _MOST_NAMED))
        fields = {"stage": count, "rule": _(_RULES[stage]), "pairs": named}
        if links and stage != "exact":
            yield ngettext(
                "Stage {stage}, {rule}: {n:,} new link ({pairs!s}).",
                "Stage {stage}, {rule}: {n:,} new links ({pairs!s}).",
                len(links),
                **fields,
            )
        else:
            yield ngettext(
                "Stage {stage}, {rule}: {n:,} new link.",
                "Stage {stage}, {rule}: {n:,} new links.",
                len(links),
                **fields,
            )


def _sums(result: MeteorResult, evidence: MeteorEvidence) -> list[str]:
    matches, chunks, settings = result.matches, result.chunks, result.settings
    if not matches:
        return [
            _("With no links there are no chunks."),
            _("Nothing matches, so precision, recall and their mean are 0."),
            _("With no chunks there is no penalty."),
            _("Nothing matches, so {metric} = 0.", metric="METEOR"),
        ]
    precision = fraction(matches, len(evidence.candidate))
    recall = fraction(matches, len(evidence.references[evidence.reference]))
    mean = f"1 / ({settings.alpha:g} / R + {1 - settings.alpha:.6g} / P) = {result.f_mean:.3f}"
    penalty = f"{settings.gamma:g} × ({fraction(chunks, matches)}){_power(settings.beta)}"
    score = f"{result.f_mean:.3f} × (1 − {penalty}) = {result.score:.3f}"
    both = {"p": precision, "r": recall, "mean": f"{result.f_mean:.3f}", "score": score}
    if len(evidence.references) > 1:
        last = _(
            "P = {p} and R = {r} have the mean {mean}, against reference {n}. METEOR = {score}.",
            n=evidence.reference + 1,
            **both,
        )
    else:
        last = _("P = {p} and R = {r} have the mean {mean}. METEOR = {score}.", **both)
    return [
        _chunk_sentence(result, evidence),
        _(
            "Precision P = {p} and recall R = {r}. Their weighted mean is {mean}.",
            p=precision,
            r=recall,
            mean=mean,
        ),
        _(
            "The penalty is γ times chunks/matches to the power β: {formula} = {penalty:.3f}.",
            formula=penalty,
            penalty=result.penalty,
        ),
        last,
    ]


def _chunk_sentence(result: MeteorResult, evidence: MeteorEvidence) -> str:
    counted = ngettext(
        "Links that are neighbours, in order, on both sides form a chunk: {links} in {n:,} chunk.",
        "Links that are neighbours, in order, on both sides form a chunk: {links} in {n:,} chunks.",
        result.chunks,
        links=ngettext("{n:,} link", "{n:,} links", result.matches),
    )
    doubt = "" if evidence.proven else _("The search reached its limit, so fewer may be possible.")
    return join(" ", [counted, doubt])


def _power(exponent: float) -> str:
    """Raised digits for a whole number. Plain text has no raised decimal point."""
    digits = f"{exponent:g}"
    raised = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")
    return digits.translate(raised) if digits.isdigit() else f"^{digits}"
