"""The ranking picture: walk down one query's list, beside the ideal list."""

import warnings
from collections.abc import Iterable, Iterator, Mapping
from functools import partial
from math import log2
from typing import Any

from ...core import options
from ...locale import _, join
from ...retrieval import ranking as formulas
from ...retrieval.inputs import read_lists, refuse_huge_grades
from ...retrieval.ranked_list import RankedList
from ..toolkit import svg
from ..toolkit.inputs import Choice, Inputs
from ..toolkit.interactive import Interactive
from ..toolkit.markup import amount, footnote, number, readout, shorten, worked_ratio
from ..toolkit.steps import Frame, Steps
from . import typed_ranking as typed

_MOST_NAMED = 3
_TOP, _ROW = 24, 26
_GRADE, _OURS, _IDEAL, _BAR = 140, 170, 252, 74


def ranking_walk(
    judgments: Mapping[Any, int] | Iterable[Any],
    ranking: Mapping[Any, float] | Iterable[Any],
    *,
    gain: str = "linear",
    relevant: int = 1,
    caption: str = "",
) -> Interactive:
    """Walk down one query's ranked list, and watch five metrics change.

    Parameters
    ----------
    judgments, ranking
        One query's entries in the judgments and the run of ``lib.ndcg``. It draws 30 ranks at most.
    gain, relevant
        As in ``lib.ndcg`` and ``lib.mrr``.

    Examples
    --------
    >>> ranking_walk({"oak": 2, "fir": 0}, ["fir", "oak"]).still()
    Figure: Rank 2: oak has grade 2. Its gain of 2, divided by log₂ 3, adds 1.262 to DCG.
    """
    ranked = one_list(judgments, ranking, gain, relevant)
    if not (ranked.judged and typed.can_be_typed([*ranked.judged, *ranked.documents])):
        return Interactive(lambda: ranking_steps(ranked, gain), caption)

    def build(judgments: str, ranking: str, gain: str, relevant: int) -> Steps:
        inputs = typed.typed_judgments(judgments), typed.typed_ranking(ranking)
        return ranking_steps(one_list(*inputs, gain, relevant), gain)

    listed = ranking if isinstance(ranking, Mapping) else ranked.documents
    boxes = {"judgments": typed.as_typed(ranked.judged), "ranking": typed.as_typed(listed)}
    link = {"metric": "ranking", **boxes, "gain": gain, "relevant": relevant}
    settings: Inputs = {"gain": Choice(gain, formulas.GAINS), "relevant": ranked.relevant}
    return Interactive(build, caption, {**boxes, **settings}, link)


def one_list(judgments: Any, ranking: Any, gain: str, relevant: int) -> RankedList:
    with warnings.catch_warnings(action="ignore"):  # The picture shows what they would say.
        lists = read_lists({"query": judgments}, {"query": ranking}, None, None, relevant)
    if options.one_of("gain", gain, formulas.GAINS) == "exponential":
        refuse_huge_grades(lists)
    return lists["query"]


def ranking_steps(ranked: RankedList, gain: str) -> Steps:
    if not 0 < len(ranked.documents) <= typed.MOST_RANKED:
        raise ValueError(
            f"This picture draws from 1 to {typed.MOST_RANKED} documents, not "
            f"{len(ranked.documents):,}. Give it the top of the ranking."
        )
    return Steps(_("Rank k"), len(ranked.documents), partial(_frame, ranked, gain))


def _frame(ranked: RankedList, gain: str, step: int) -> Frame:
    k = step + 1
    top = ranked._replace(documents=ranked.documents[:k])
    found, all_relevant = sum(top.hits), top.all_relevant
    dcg, ideal = formulas.dcg(top.grades, gain), formulas.dcg(top.ideal_grades[:k], gain)
    ndcg = number(formulas.normalised_dcg(top, k, gain))
    numbers = readout(
        (f"P@{k}", worked_ratio(found, k)),
        (f"R@{k}", worked_ratio(found, all_relevant) if all_relevant else "0"),
        (f"RR@{k}", number(formulas.reciprocal_rank(top))),
        (f"AP@{k}", number(formulas.average_precision(top))),
        (f"nDCG@{k}", f"{number(dcg)}/{number(ideal)} = {ndcg}" if ideal else "0"),
    )
    parts = [
        svg.rect(0, _TOP + step * _ROW, svg.WIDTH, _ROW, "area now"),
        svg.text(26, 15, _("document"), "faint start"),
        svg.text(_GRADE, 15, _("grade"), "faint"),
        svg.text(_OURS, 15, _("this list"), "faint start"),
        svg.text(_IDEAL, 15, _("ideal list"), "faint start"),
        *_rows(ranked, gain, k),
        svg.line([(0, _TOP + k * _ROW), (svg.WIDTH, _TOP + k * _ROW)], "line thin"),
    ]
    alt = _(
        "Of the first {k} documents, {found} are relevant. nDCG at {k} is {ndcg}.",
        k=k,
        found=found,
        ndcg=ndcg,
    )
    drawing = svg.drawing(parts, _TOP + len(ranked.documents) * _ROW + 2, alt)
    return Frame(drawing + footnote(_key(ranked)) + numbers, _sentence(ranked, gain, k), str(k))


def _rows(ranked: RankedList, gain: str, k: int) -> Iterator[str]:
    grades, hits, ideal = ranked.grades, ranked.hits, ranked.ideal_grades
    largest = formulas.gain_of(max([*ideal, 1]), gain)
    for at, name in enumerate(ranked.documents):
        rank, y = at + 1, _TOP + at * _ROW
        look = "faint" if rank > k else "positive bold" if hits[at] else ""
        grade = number(grades[at]) if name in ranked.judged else "?"
        yield svg.text(18, y + 18, str(rank), "faint end")
        yield svg.text(26, y + 18, shorten(str(name), 14), f"start {look}", translate=False)
        yield svg.text(_GRADE, y + 18, grade, look)
        for x, column, colour in (_OURS, grades, "blue"), (_IDEAL, ideal, "grey"):
            if at < len(column) and column[at] > 0:
                width = _BAR * formulas.gain_of(column[at], gain) / largest
                yield svg.rect(x, y + 6, width, 14, f"box {colour}")
                if rank <= k:
                    yield svg.rect(x, y + 6, width / log2(rank + 1), 14, f"solid {colour}")


def _key(ranked: RankedList) -> str:
    bars = _("A whole bar is a gain, and its filled part is what the discount leaves.")
    return join(" ", [bars, _missed(ranked)])


def _missed(ranked: RankedList) -> str:
    relevant = {name: grade for name, grade in ranked.judged.items() if grade >= ranked.relevant}
    if not relevant:
        return _("No document has a grade of {grade} or more.", grade=ranked.relevant)
    missed = [
        _("{document!s} (grade {grade})", document=shorten(str(name), 30), grade=grade)
        for name, grade in relevant.items()
        if name not in ranked.documents
    ]
    named, more = join(", ", missed[:_MOST_NAMED]), len(missed) - _MOST_NAMED
    if more > 0:
        return _("Relevant but not retrieved: {documents} and {n:,} more.", documents=named, n=more)
    return _("Relevant but not retrieved: {documents}.", documents=named) if missed else ""


def _sentence(ranked: RankedList, gain: str, k: int) -> str:
    tie = _("Its score is tied, so its id decides its rank.") if ranked.tied[k - 1] else ""
    return join(" ", [_contribution(ranked, gain, k), tie])


def _contribution(ranked: RankedList, gain: str, k: int) -> str:
    document = ranked.documents[k - 1]
    fields = {"k": k, "document": shorten(str(document), 40)}
    if document not in ranked.judged:
        return _(
            "Rank {k}: {document!s} is unjudged. It counts as not relevant, and adds nothing.",
            **fields,
        )
    grade = ranked.judged[document]
    if grade <= 0:
        return _(
            "Rank {k}: {document!s} has grade {grade}, and adds nothing.",
            grade=number(grade),
            **fields,
        )
    earned = formulas.gain_of(grade, gain)
    fields |= {
        "grade": grade,
        "gain": amount(earned),
        "next": k + 1,
        "added": number(earned / log2(k + 1)),
    }
    if grade < ranked.relevant:
        return _(
            "Rank {k}: {document!s} has grade {grade}, too low to count as relevant. "
            "Its gain of {gain}, divided by log₂ {next}, adds {added} to DCG.",
            **fields,
        )
    return _(
        "Rank {k}: {document!s} has grade {grade}. "
        "Its gain of {gain}, divided by log₂ {next}, adds {added} to DCG.",
        **fields,
    )
