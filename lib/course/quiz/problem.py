"""What a quiz question is made from."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from ...locale import _
from ..checking.question import Draw


@dataclass(frozen=True)
class Problem:
    """`wrong` is what each misconception gives. One made in two ways is "name" and "name/way".

    A variant shows three of them, so give some above the right answer and some below it.
    """

    text: str
    right: float
    wrong: dict[str, float]
    table: Sequence[Sequence[object]] = ()  # Each row begins with its name.


@dataclass(frozen=True)
class Template:
    chapter: int
    title: str  # In English. It seeds the draw, so every language gets the same numbers.
    draw: Draw
    pose: Callable[..., Problem]  # from what `draw` gives
    ranks: tuple[int, ...] = (0, 1, 2, 3)  # How many wrong options can lie below the right one

    @property
    def name(self) -> str:
        return _(self.title)


def one_side(result: Any) -> dict[str, float]:
    """Precision and recall as wrong answers for their F, which lies between them."""
    return {"one-side-for-f/precision": result.precision, "one-side-for-f/recall": result.recall}
