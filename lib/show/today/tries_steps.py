"""The picture of pass@k and pass^k: every way to draw k of one task's n tries."""

from collections.abc import Sequence
from functools import partial
from itertools import combinations
from math import comb

from ...core.columns import Column
from ...locale import _, join, ngettext
from ...stats.tries import pass_at_k
from ..toolkit.inputs import Choice
from ..toolkit.interactive import Interactive
from ..toolkit.markup import footnote, readout, token, token_row, worked_ratio
from ..toolkit.steps import Frame, Steps

MOST_TRIES, MOST_DRAWS = 20, 45
Draw = tuple[int, ...]


def draw_tries(tries: Column, *, k: int = 2, caption: str = "") -> Interactive:
    """Draw k of one task's tries in every way, and count the draws in which any, or all, succeed.

    Parameters
    ----------
    tries, k
        One task's entry in the tries of ``lib.pass_at_k``, and its k. There may be up to 20 tries,
        and 45 ways to draw them.

    Examples
    --------
    >>> draw_tries([True, False, True], k=2).still()
    Figure: Draw 3 of 3 takes tries 2 and 3, with 1 success. It counts for pass@2, not for pass^2.
    """
    pass_at_k([tries], k=k)  # It refuses what is not a list of successes and failures.
    outcomes = [str(int(outcome)) for outcome in tries]

    def build(tries: str, k: int) -> Steps:
        if not set(tries.split()) <= {"0", "1"}:
            raise ValueError("Write 1 for a success and 0 for a failure, with spaces between them.")
        return tries_steps([word == "1" for word in tries.split()], k)

    sizes = range(1, max(len(outcomes), 10) + 1)
    return Interactive(build, caption, {"tries": " ".join(outcomes), "k": Choice(k, sizes)})


def tries_steps(tries: Sequence[bool], k: int) -> Steps:
    n = len(tries)
    if not k <= n <= MOST_TRIES:
        raise ValueError(f"Give from k = {k} to {MOST_TRIES} tries, not {n:,}.")
    if comb(n, k) > MOST_DRAWS:
        raise ValueError(
            f"There are {comb(n, k):,} ways to draw {k} of {n}, and this picture shows up to "
            f"{MOST_DRAWS}. Give fewer tries, or another k."
        )
    draws = list(combinations(range(n), k))
    return Steps(_("Draw"), len(draws), partial(_frame, tries, draws))


def _frame(tries: Sequence[bool], draws: list[Draw], step: int) -> Frame:
    draw, k = draws[step], len(draws[step])
    successes = [sum(tries[i] for i in one) for one in draws[: step + 1]]
    chips = (
        token(_mark(success), _look(success, 1) + " now" * (i in draw), _("try {n:d}", n=i + 1))
        for i, success in enumerate(tries)
    )
    cards = (
        token(
            "".join(_mark(tries[i]) for i in one),
            _look(successes[at], k) + " now" * (at == step) if at <= step else "idle",
            " ".join(str(i + 1) for i in one),
        )
        for at, one in enumerate(draws)
    )
    picture = (
        token_row(_("the tries"), chips)
        + token_row(_("draws of {k:d}", k=k), cards)
        + footnote(_("Underlined: all succeed. Dashed: none does. Solid border: some do."))
        + readout(
            (_("pass@{k}: any succeeds", k=k), worked_ratio(sum(map(bool, successes)), step + 1)),
            (_("pass^{k}: all succeed", k=k), worked_ratio(successes.count(k), step + 1)),
        )
    )
    said = _taken(draws, step, successes[-1]), _counts_for(k, successes[-1])
    return Frame(picture, join(" ", said))


def _mark(success: bool) -> str:
    return "✓" if success else "✗"


def _look(successes: int, k: int) -> str:
    return "match" if successes == k else "blue" if successes else "miss"


def _taken(draws: list[Draw], step: int, successes: int) -> str:
    *others, last = (str(i + 1) for i in draws[step])
    won = ngettext("{n:,} success", "{n:,} successes", successes) if successes else _("no success")
    fields = {"at": step + 1, "count": len(draws), "last": last, "successes": won}
    if not others:
        return _("Draw {at} of {count} takes try {last}, with {successes}.", **fields)
    return _(
        "Draw {at} of {count} takes tries {others} and {last}, with {successes}.",
        others=", ".join(others),
        **fields,
    )


def _counts_for(k: int, successes: int) -> str:
    if not successes:
        return _("It counts for neither metric.")
    if successes == k:
        return _("It counts for both pass@{k} and pass^{k}.", k=k)
    return _("It counts for pass@{k}, not for pass^{k}.", k=k)
