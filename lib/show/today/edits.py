"""WER step by step: fill the table of edit distances, then read the edits from the path back."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from html import escape
from itertools import groupby

from ... import cer, rouge_l, wer
from ...core import options
from ...locale import N_, _, join, ngettext
from ...text.results.wer import Edit, EditEvidence, ErrorRate
from ...text.tokens import TOKENIZERS
from ..text.text_inputs import editable, one_segment, refuse_long
from ..text.word_table import MOST_IN_TABLE, Place, WordTable, arrows
from ..toolkit.figure import Figure
from ..toolkit.inputs import Choice
from ..toolkit.interactive import Interactive
from ..toolkit.markup import footnote, number, panels, readout
from ..toolkit.steps import Frame, Steps, single

_ERRORS = {
    "substitution": N_("substitutions"),
    "deletion": N_("deletions"),
    "insertion": N_("insertions"),
}
_MOVES = {
    "hit": N_("Both are “{wanted}”: a hit. Step along the diagonal."),
    "substitution": N_("The diagonal is 1 less: “{said}” is a substitution for “{wanted}”."),
    "deletion": N_("The cell above is 1 less: “{wanted}” is left out, a deletion."),
    "insertion": N_("The cell to the left is 1 less: “{said}” is added, an insertion."),
}
_MOST_CHIPS = 400
_KEY = N_("The reference is above and the candidate below. S, D and I mark the errors.")


def edit_table(
    references: str | Sequence[str],
    candidate: str,
    *,
    characters: bool = False,
    tokenizer: str = "whitespace",
    caption: str = N_("The last cell is the edit distance, and the path back finds the edits."),
) -> Interactive:
    """Step through WER for one candidate: each cell with its rule, then the trace back.

    Parameters
    ----------
    references, candidate, tokenizer
        As in ``lib.wer``, for one segment.
    characters
        Show CER.

    Examples
    --------
    >>> edit_table("happy birthday", "happy new year").still(1)
    Figure: Both are “happy”, so no edit is needed. Copy the diagonal: 0.
    """
    metric = cer if options.flag("characters", characters) else wer
    choice = Choice(options.one_of("tokenizer", tokenizer, TOKENIZERS), TOKENIZERS)
    inputs = {"candidate": candidate, "references": references, "tokenizer": choice}
    return editable(metric, edit_steps, inputs, caption)


def lcs_and_edits(
    reference: str,
    candidate: str,
    *,
    caption: str = N_("One table counts the words that are kept, and the other the edits."),
) -> Figure:
    """ROUGE-L's finished table beside WER's, for the same words, each with its path.

    Examples
    --------
    >>> lcs_and_edits("happy birthday", "happy new year", caption="Two tables.")
    Figure: Two tables.
    """
    result = wer(reference, candidate)
    longest = max(len(text.split()) for text in one_segment(result.corpus))
    refuse_long("The longer text", longest, MOST_IN_TABLE, "words")
    walk = _Walk(result)
    lcs = rouge_l(" ".join(walk.rows), candidate, tokenizer="whitespace").evidence()
    kept = WordTable(_("The LCS table"), walk.rows, walk.columns, lcs.table)
    left = kept.draw(walk.cells, arrows(lcs.path)) + readout(("LCS", f"{lcs.matches:.0f}"))
    right = walk.table.draw(walk.cells, walk.marks(len(walk.edits)))
    return Figure(panels(left, right + readout((_("edit distance"), str(result.errors)))), caption)


def edit_steps(result: ErrorRate) -> Steps:
    """The frames for a result of one segment."""
    one_segment(result.corpus)
    walk = _Walk(result)
    if not walk.cells or max(len(walk.rows), len(walk.columns)) > MOST_IN_TABLE:
        why = _(
            "The table is drawn for up to {n} tokens, so here are the edits alone.", n=MOST_IN_TABLE
        )
        picture = edit_chips(result) + footnote(_(_KEY)) + walk.tally(walk.edits)
        return single(picture, join(" ", [why * bool(walk.cells), walk.ending]))
    return Steps(_("Step"), walk.cells + len(walk.edits) + 2, walk.frame)


def edit_chips(result: ErrorRate) -> str:
    """A compact still of one segment: each reference token above the candidate's."""
    edits = list(_joined(result.evidence().alignment, result.settings.metric))
    more = _("Only the first {n:,} pieces of {count:,} are shown.", n=_MOST_CHIPS, count=len(edits))
    return _chips(edits[:_MOST_CHIPS]) + (footnote(more) if len(edits) > _MOST_CHIPS else "")


def _joined(edits: Iterable[Edit], metric: str) -> Iterator[Edit]:
    """For CER, a run of right characters, up to the end of its word, makes one piece."""
    if metric == "wer":
        yield from edits
        return
    for right, run in groupby(edits, lambda edit: edit.kind == "hit"):
        if right:
            pieces = re.findall(r"\S*\s|\S+", "".join(edit.reference or "" for edit in run))
            yield from (Edit("hit", piece, piece) for piece in pieces)
        else:
            yield from run


def _chips(edits: Sequence[Edit], now: int | None = None) -> str:
    chips = " ".join(_chip(edit, at == now) for at, edit in enumerate(edits))
    return f'<div class="edits">{chips}</div>'


def _chip(edit: Edit, now: bool) -> str:
    state = ("match" if edit.kind == "hit" else "miss") + " now" * now
    lines = "".join(f"<bdi>{escape(_visible(text))}</bdi>" for text in edit[1:])
    letter = "" if edit.kind == "hit" else f"<small>{edit.kind[0].upper()}</small>"
    return f'<span><span class="tok {state}">{lines}</span>{letter}</span>'


def _visible(token: str | None) -> str:
    return "∅" if token is None else re.sub(r"\s", "␣", token)


class _Walk:
    """The reference down the side, the candidate along the top."""

    def __init__(self, result: ErrorRate) -> None:
        evidence, self.title = result.evidence(), result.title
        self.rows, self.columns = evidence.references[evidence.reference], evidence.candidate
        self.cells, self.path = len(self.rows) * len(self.columns), evidence.path
        self.edits, self.score = evidence.alignment, result.score
        side, top = (list(map(_visible, tokens)) for tokens in (self.rows, self.columns))
        self.table = WordTable(_("The table of edit distances"), side, top, evidence.table)
        self.opening = _which_reference(evidence)
        self.ending = join(" ", [self.opening, _worked_out(result)])

    def frame(self, step: int) -> Frame:
        if step == 0:
            start = _("Against no tokens, each token costs one edit, so the edges count 0, 1, 2, …")
            return Frame(self.table.draw(0, {}), join(" ", [self.opening, start]), _("start"))
        if step <= self.cells:
            return self._filling(step)
        return self._tracing(step - self.cells)

    def tally(self, edits: Sequence[Edit]) -> str:
        kinds = Counter(edit.kind for edit in edits)
        rate = number(self.score) if len(edits) == len(self.edits) else "?"
        counts = ((_(name), number(kinds[kind])) for kind, name in _ERRORS.items())
        return readout(*counts, (self.title, rate))

    def marks(self, steps: int) -> dict[Place, str]:
        """The arrows of the first steps of the trace back, with the edits set apart."""
        pairs = zip(arrows(self.path[: steps + 1]).items(), reversed(self.edits), strict=False)
        return {place: mark + " edit" * (edit.kind != "hit") for (place, mark), edit in pairs}

    def _filling(self, step: int) -> Frame:
        i, j = (part + 1 for part in divmod(step - 1, len(self.columns)))
        word, other, values = self.table.rows[i - 1], self.table.columns[j - 1], self.table.values
        if self.rows[i - 1] == self.columns[j - 1]:
            sources = [(i - 1, j - 1)]
            rule = _(
                "Both are “{word}”, so no edit is needed. Copy the diagonal: {value}.",
                word=word,
                value=values[i][j],
            )
        else:
            sources = [(i - 1, j - 1), (i - 1, j), (i, j - 1)]
            three = ", ".join(str(values[k][m]) for k, m in sources)
            rule = _(
                "“{word}” is not “{other}”, so add one edit to the smallest of diagonal, above "
                "and left: 1 + min({three}) = {value}.",
                word=word,
                other=other,
                three=three,
                value=values[i][j],
            )
        marks = dict.fromkeys(sources, "source") | {(i, j): "now"}
        picture = self.table.draw(step, marks, rows={i}, columns={j})
        return Frame(picture, rule, _("fill {at:d} of {count:d}", at=step, count=self.cells))

    def _tracing(self, step: int) -> Frame:
        found, done = self.edits[-step:], step > len(self.edits)
        marks = self.marks(step)
        hits = [place for place, mark in marks.items() if "edit" not in mark]
        if not done:
            marks[self.path[step - 1]] += " now"
        table = self.table.draw(self.cells, marks, {i for i, j in hits}, {j for i, j in hits})
        picture = table + _chips(found, None if done else 0) + footnote(_(_KEY)) + self.tally(found)
        if done:
            return Frame(picture, self.ending, _("score"))
        value = _("trace {at:d} of {count:d}", at=step, count=len(self.edits))
        return Frame(picture, _move(found[0]), value)


def _move(edit: Edit) -> str:
    wanted, said = map(_visible, edit[1:])
    return _(_MOVES[edit.kind], wanted=wanted, said=said)


def _which_reference(evidence: EditEvidence) -> str:
    if (count := len(evidence.references)) == 1:
        return ""
    return _(
        "Reference {n} of {count} is the closest, so it counts.",
        n=evidence.reference + 1,
        count=count,
    )


def _worked_out(result: ErrorRate) -> str:
    if not result.reference_length:
        return _(
            "The reference has no tokens, so {metric} is the number of insertions.",
            metric=result.title,
        )
    counts = f"{result.substitutions:,} + {result.deletions:,} + {result.insertions:,}"
    size = result.reference_length
    formula = f"({counts}) / {size:,} = {number(result.score)}"
    if result.title == "WER":
        return ngettext(
            "The reference has {n:,} word, so WER = {formula}.",
            "The reference has {n:,} words, so WER = {formula}.",
            size,
            formula=formula,
        )
    return ngettext(
        "The reference has {n:,} character, so CER = {formula}.",
        "The reference has {n:,} characters, so CER = {formula}.",
        size,
        formula=formula,
    )
