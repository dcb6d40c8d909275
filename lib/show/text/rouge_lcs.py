"""ROUGE-L step by step: fill the LCS table, then trace the path back through it."""

from collections.abc import Collection, Sequence

from ... import rouge_l
from ...locale import N_, _, join, ngettext
from ...text.results.rouge import RougeEvidence, RougeResult
from ..toolkit.interactive import Interactive
from ..toolkit.steps import Frame, Steps, single
from .rouge_shared import drawable_evidence, figures, matched_tokens, which_reference, worked_out
from .text_inputs import editable
from .word_table import MOST_IN_TABLE, Place, WordTable, arrows


def lcs_table(
    references: str | Sequence[str],
    candidate: str,
    *,
    beta: float = 1.0,
    stem: bool = False,
    caption: str = N_("The last cell is the length of the LCS, and the path back finds its words."),
) -> Interactive:
    """Step through ROUGE-L for one candidate: each cell with its rule, then the trace back.

    Parameters
    ----------
    references, candidate, beta, stem
        As in ``lib.rouge_l``, for one segment.

    Examples
    --------
    >>> lcs_table("happy birthday", "happy new year").still(1)
    Figure: Both words are “happy”, so add 1 to the diagonal: 0 + 1 = 1.
    """
    inputs = {"candidate": candidate, "references": references, "beta": float(beta), "stem": stem}
    return editable(rouge_l, rouge_l_steps, inputs, caption)


def rouge_l_steps(result: RougeResult) -> Steps:
    """The frames for a result of one segment."""
    evidence = drawable_evidence(result)
    table = _Table(evidence, worked_out(result, evidence, "ROUGE-L"))
    if not table.cells or max(len(table.rows), len(table.columns)) > MOST_IN_TABLE:
        why = _(
            "The table is drawn for up to {n} tokens, so here is the LCS alone.", n=MOST_IN_TABLE
        )
        picture = matched_tokens(evidence) + table.figures(filled=True, done=True)
        return single(picture, join(" ", [why * bool(table.cells), table.ending]))
    return Steps(_("Step"), table.cells + len(evidence.path) + 1, table.frame)


class _Table:
    """The reference down the side, the candidate along the top."""

    def __init__(self, evidence: RougeEvidence, ending: str) -> None:
        self.evidence, self.ending, self.values = evidence, ending, evidence.table
        self.rows, self.columns = evidence.references[evidence.reference], evidence.candidate
        self.cells = len(self.rows) * len(self.columns)

    def frame(self, step: int) -> Frame:
        if step == 0:
            start = _("Against no words the LCS is 0, so the first row and column are zeros.")
            return Frame(
                self._draw(0, {}), join(" ", [which_reference(self.evidence), start]), _("start")
            )
        if step <= self.cells:
            return self._filling(step)
        return self._tracing(step - self.cells)

    def figures(self, *, filled: bool, done: bool) -> str:
        length = f"{self.evidence.matches:,.0f}" if filled else "?"
        return figures(self.evidence, ("LCS", length), done=done)

    def _same(self, i: int, j: int) -> bool:
        return i > 0 and j > 0 and self.rows[i - 1] == self.columns[j - 1]

    def _filling(self, step: int) -> Frame:
        i, j = (part + 1 for part in divmod(step - 1, len(self.columns)))
        word, other, values = self.rows[i - 1], self.columns[j - 1], self.values
        if self._same(i, j):
            sources = [(i - 1, j - 1)]
            rule = _(
                "Both words are “{word}”, so add 1 to the diagonal: {diagonal} + 1 = {value}.",
                word=word,
                diagonal=values[i - 1][j - 1],
                value=values[i][j],
            )
        else:
            sources = [(i - 1, j), (i, j - 1)]
            rule = _(
                "“{word}” is not “{other}”, so take the larger of above and left: "
                "max({above}, {left}) = {value}.",
                word=word,
                other=other,
                above=values[i - 1][j],
                left=values[i][j - 1],
                value=values[i][j],
            )
        marks = dict.fromkeys(sources, "source") | {(i, j): "now"}
        picture = self._draw(step, marks, rows={i}, columns={j})
        return Frame(picture, rule, _("fill {at:d} of {count:d}", at=step, count=self.cells))

    def _tracing(self, step: int) -> Frame:
        path = self.evidence.path
        marks = arrows(path[: step + 1])
        kept = [place for place in marks if self._same(*place)]
        done = step == len(path)
        if not done:
            marks[path[step - 1]] += " now"
        picture = self._draw(self.cells, marks, {i for i, j in kept}, {j for i, j in kept}, done)
        if not done:
            value = _("trace {at:d} of {count:d}", at=step, count=len(path) - 1)
            return Frame(picture, self._move(*path[step - 1]), value)
        words = " ".join(self.rows[i - 1] for i, j in reversed(kept))
        found = ngettext(
            "The LCS is “{words}”, {n:,} token.",
            "The LCS is “{words}”, {n:,} tokens.",
            len(kept),
            words=words,
        )
        return Frame(picture, join(" ", [found * bool(kept), self.ending]), _("score"))

    def _move(self, i: int, j: int) -> str:
        word, other = self.rows[i - 1], self.columns[j - 1]
        if self._same(i, j):
            return _(
                "Both words are “{word}”: keep it, and step back along the diagonal.", word=word
            )
        above, left = self.values[i - 1][j], self.values[i][j - 1]
        if left > above:
            return _(
                "The {value} came from the left: step there, and skip the candidate's “{word}”.",
                value=left,
                word=other,
            )
        if left == above:
            return _("Above and left tie: step up, and skip the reference's “{word}”.", word=word)
        return _(
            "The {value} came from above: step up, and skip the reference's “{word}”.",
            value=above,
            word=word,
        )

    def _draw(
        self,
        filled: int,
        marks: dict[Place, str],
        rows: Collection[int] = (),
        columns: Collection[int] = (),
        done: bool = False,
    ) -> str:
        """The table with its first cells filled, and some cells and words picked out."""
        table = WordTable(_("The LCS table"), self.rows, self.columns, self.values)
        figures = self.figures(filled=filled == self.cells, done=done)
        return table.draw(filled, marks, rows, columns) + figures
