"""One sentence's BLEU, as the settings change one at a time."""

from collections.abc import Iterator, Mapping
from functools import partial
from typing import Any

from ...locale import N_, _, join
from ...locale.rewording import reword
from ...text.bleu import bleu
from ...text.results.bleu import BleuResult
from ..text.wording import candidate_chips, grams_name
from ..toolkit import svg
from ..toolkit.interactive import Interactive
from ..toolkit.markup import marked_row, number, readout, token_row
from ..toolkit.steps import Frame, Steps

_MOST_TOKENS = 150
_LEFT, _LONGEST, _ROW = 128, 155, 24
Options = Mapping[str, Mapping[str, Any]]


def bleu_settings(
    reference: str, candidate: str, steps: Options, *, caption: str = ""
) -> Interactive:
    """Change BLEU's settings one at a time, and watch the tokens and the score follow.

    Parameters
    ----------
    reference, candidate
        One segment.
    steps
        For each step's name, the options of ``lib.bleu`` that it adds to those before it.

    Examples
    --------
    >>> steps = {"unigrams": {"max_order": 1}, "lowercase": {"lowercase": True}}
    >>> bleu_settings("The cat", "the cat", steps).still()
    Figure: With lowercase=True, 2 of 2 tokens match, and BLEU goes from 0.500 to 1.000.
    """
    if not steps:
        raise ValueError('Give at least one step, such as {"the defaults": {}}.')
    texts = {"reference": reference, "candidate": candidate}
    return Interactive(partial(_steps, steps), caption, texts)


def _steps(steps: Options, reference: str, candidate: str) -> Steps:
    options: dict[str, Any] = {}
    results = []
    for change in steps.values():
        options.update(change)
        result = bleu(reference, candidate, **options)
        if max(result.candidate_length, result.reference_length) > _MOST_TOKENS:
            raise ValueError(
                _("The picture has room for {most:d} tokens. Shorten the text.", most=_MOST_TOKENS)
            )
        results.append(result)
    return Steps(_("Setting"), len(results), partial(_frame, steps, results))


def _frame(steps: Options, results: list[BleuResult], step: int) -> Frame:
    name, result = list(steps)[step], results[step]
    evidence = result.evidence()
    used = {gram.position: "match" for gram in evidence.ngrams[0] if gram.position is not None}
    texts = marked_row(_("reference"), evidence.references[0], used)
    texts += token_row(_("candidate"), candidate_chips(evidence))
    counts = enumerate(zip(result.matches, result.totals, strict=True), start=1)
    figures = readout(*((grams_name(n), f"{m}/{t}") for n, (m, t) in counts))
    scores = [r.score for r in results]
    names = [reword(name) for name in steps]
    so_far = (join(": ", [names[i], number(scores[i])]) for i in range(step + 1))
    alt = _("BLEU. {scores}.", scores=join(", ", so_far))
    bars = svg.drawing(_bars(names, scores, step), _ROW * len(scores) + 4, alt)
    return Frame(texts + figures + bars, _sentence(steps[name], results, step), names[step])


def _bars(names: list[str], scores: list[float], step: int) -> Iterator[str]:
    scale = _LONGEST / max(*scores, 0.01)
    yield svg.line([(_LEFT, 0), (_LEFT, _ROW * len(scores) + 4)], "line thin grey")
    for row, (name, score) in enumerate(zip(names, scores, strict=True)):
        y, now = _ROW * row + 4, row == step
        yield svg.text(_LEFT - 6, y + 14, name, "end bold" if now else "end faint")
        if row <= step:
            yield svg.rect(_LEFT, y + 2, score * scale, 16, "solid " + ("blue" if now else "grey"))
            yield svg.text(_LEFT + score * scale + 5, y + 14, number(score), "start")


def _sentence(change: Mapping[str, Any], results: list[BleuResult], step: int) -> str:
    result = results[step]
    setting = ", ".join(f"{key}={value!r}" for key, value in change.items())
    before, now = number(results[step - 1].score), number(result.score)
    first, same, changed = _WITH_A_SETTING if setting else _WITH_THE_DEFAULTS
    message = first if not step else same if before == now else changed
    counts = {"matches": result.matches[0], "n": result.candidate_length}
    return _(message, setting=setting, before=before, now=now, **counts)


_WITH_A_SETTING = (
    N_("With {setting!s}, {matches:d} of {n:d} tokens match, and BLEU is {now}."),
    N_("With {setting!s}, {matches:d} of {n:d} tokens match, and BLEU stays at {now}."),
    N_(
        "With {setting!s}, {matches:d} of {n:d} tokens match, and BLEU goes from {before} to {now}."
    ),
)
_WITH_THE_DEFAULTS = (
    N_("With the defaults, {matches:d} of {n:d} tokens match, and BLEU is {now}."),
    N_("With the defaults, {matches:d} of {n:d} tokens match, and BLEU stays at {now}."),
    N_(
        "With the defaults, {matches:d} of {n:d} tokens match, "
        "and BLEU goes from {before} to {now}."
    ),
)
