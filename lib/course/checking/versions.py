"""Each student's own version of a calculation.

A course's secret gives its *edition*, the edition gives a calculation's versions, and a student's
id picks one of them. Picking takes only a hash, so it comes out the same on every machine.
"""

import hashlib
import math
import unicodedata
from contextlib import suppress
from dataclasses import dataclass
from random import Random
from typing import Any

from .question import Arguments, Calculation, explanations, parameters
from .values import same

VERSIONS = 500
TOLERANCE = 0.002  # three decimals, and a little for rounding along the way
_STEPS = 10_000  # A sealed number is kept to four decimals.
_MOST_TRIES = 5000


@dataclass(frozen=True)
class Sealed:
    """A number that cannot be read, only compared with a guess."""

    salt: str
    digest: str

    @classmethod
    def of(cls, salt: str, number: float) -> "Sealed":
        return cls(salt, _digest(salt, math.floor(number * _STEPS))[:6])

    def is_near(self, guess: Any) -> bool:
        """Never true beyond the tolerance, so what passes here also passes in grading."""
        if not isinstance(guess, int | float) or not abs(guess) < 1e12:
            return False
        low, high = math.ceil((guess - TOLERANCE) * _STEPS), int((guess + TOLERANCE) * _STEPS // 1)
        return any(_digest(self.salt, step)[:6] == self.digest for step in range(low, high))


Numbers = dict[str, Any]  # floats, or in a released notebook Sealed


@dataclass(frozen=True)
class Version:
    data: dict[str, Any]
    right: Numbers
    slipped: dict[tuple[str, ...], Numbers]  # what each misconception, or pair of them, gives


def is_near(guess: Any, number: float | Sealed) -> bool:
    return number.is_near(guess) if isinstance(number, Sealed) else same(guess, number, TOLERANCE)


def plain_id(student: str | int) -> str:
    """An id without what its owner might type differently: capitals, spaces, wide digits."""
    if not isinstance(student, str | int):
        raise TypeError(f'Write your id between quotes, as in "ab123", and not as {student!r}.')
    return "".join(unicodedata.normalize("NFKC", str(student)).casefold().split())


def edition_of(secret: str) -> str:
    return _digest("edition", secret)[:16]


def version_number(edition: str, name: str, student: str) -> int:
    return int(_digest(edition, name, student), 16) % VERSIONS


def draw_data(name: str, calculation: Calculation, edition: str, number: int) -> Arguments:
    return draw_version(name, calculation, edition, number)[0]


def draw_version(
    name: str, calculation: Calculation, edition: str, number: int
) -> tuple[Arguments, Version]:
    """The first draw that has an answer, and on which every known misconception shows."""
    random = Random(f"{edition}/{name}/{number}")
    for _ in range(_MOST_TRIES):
        data = calculation.draw(random)
        with suppress(ArithmeticError):
            if version := _if_fair(calculation, data):
                return data, version
    raise ValueError(
        f"{name}: none of {_MOST_TRIES} draws has an answer of finite numbers that differs from "
        "the answer of each misconception. Change the draw, or the misconceptions."
    )


def work_out(calculation: Calculation, data: Arguments, *, pairs: bool = True) -> Version:
    slipped = {}
    for slips in explanations(calculation.slips)[: None if pairs else len(calculation.slips)]:
        try:
            slipped[slips] = calculation.solve(*data, slips=slips)
        except ArithmeticError:
            continue
    named = dict(zip(parameters(calculation), data, strict=False))
    return Version(named, calculation.solve(*data), slipped)


def _if_fair(calculation: Calculation, data: Arguments) -> Version | None:
    right, slipped = calculation.solve(*data), dict[tuple[str, ...], Numbers]()
    if not all(map(math.isfinite, right.values())):
        return None
    for slip in calculation.slips:
        wrong = calculation.solve(*data, slips=(slip,))
        if not all(map(math.isfinite, wrong.values())) or same(wrong, right, 2 * TOLERANCE):
            return None
        slipped[(slip,)] = wrong
    return Version(dict(zip(parameters(calculation), data, strict=False)), right, slipped)


def _digest(*parts: object) -> str:
    return hashlib.sha256("/".join(map(str, parts)).encode("utf-8", "replace")).hexdigest()
