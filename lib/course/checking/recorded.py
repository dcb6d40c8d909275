"""The visible checks that a released notebook carries. They need no solution to run.

A function's check is its visible inputs, with the right result and that of each misconception.
A calculation's is the data of every version, with its numbers sealed. recording.py writes them.
"""

import base64
import json
import zlib
from dataclasses import dataclass
from typing import Any

from .misconceptions import MISCONCEPTIONS, Misconception
from .puzzles import FAULTS
from .question import Puzzle, Question, Slips, explanations
from .sections import CARRIED_HEADINGS, Section
from .versions import Sealed, Version

FORMAT = 1
_CONTAINERS = {"tuple": tuple, "dict": dict}


@dataclass(frozen=True)
class RecordedCalculation:
    name: str
    edition: str
    parameters: tuple[str, ...]
    keys: list[str]
    slips: tuple[str, ...]
    rows: list[Any]  # for each version, and last for the example: its data, and lines of digests

    def version(self, number: int) -> Version:
        data, *lines = self.rows[number]
        right, *slipped = (
            {
                key: Sealed(salt(self.name, number, key), digest)
                for key, digest in zip(self.keys, line.split(), strict=True)
            }
            for line in lines
        )
        by_slip = dict(zip(explanations(self.slips), slipped, strict=False))  # single slips only
        return Version(dict(zip(self.parameters, data, strict=False)), right, by_slip)


RECORDED: dict[str, Question | Puzzle | RecordedCalculation] = {}


def load_checks(recording: str) -> None:
    """Load an assignment's visible checks. A released notebook calls this in a folded cell.

    Parameters
    ----------
    recording : str
        What ``metricbook course release`` wrote there. Anything else is refused.

    Examples
    --------
    >>> from lib.course import load_checks
    >>> load_checks("cut short")
    Traceback (most recent call last):
    ValueError: This cell has been changed. Copy it from a fresh copy of the assignment.
    """
    try:
        text = zlib.decompress(base64.b64decode(recording))
        content = json.loads(text, object_hook=_container)
    except (ValueError, TypeError, zlib.error):
        raise ValueError(
            "This cell has been changed. Copy it from a fresh copy of the assignment."
        ) from None
    if content["format"] > FORMAT:
        raise ValueError("This notebook was made by a later release. Install a newer metricbook.")
    for name, (title, advice, place) in content["misconceptions"].items():
        MISCONCEPTIONS[name] = Misconception(title, advice, Section(*place) if place else None)
    CARRIED_HEADINGS.update(content.get("headings", {}))
    for name, cases in content["puzzles"].items():
        RECORDED[name] = Puzzle(FAULTS[name], cases)
    for name, fields in content["functions"].items():
        RECORDED[name] = _replayed(**fields)
    for name, fields in content["calculations"].items():
        RECORDED[name] = RecordedCalculation(name, content["edition"], **fields)


def salt(name: str, number: int, key: str) -> str:
    return f"{name}/{number}/{key}"


def _container(tagged: dict[str, list[Any]]) -> Any:
    """JSON has no tuple, and only text for keys, so each is stored under its type."""
    [(kind, items)] = tagged.items()
    return _CONTAINERS[kind](items)


def _replayed(parameters: tuple[str, ...], slips: tuple[str, ...], rows: list[Any]) -> Question:
    columns = [(), *explanations(slips)]
    results = {repr(row[0]): dict(zip(columns, row[1:], strict=True)) for row in rows}

    def look_up(*arguments: Any, slips: Slips = ()) -> Any:
        return results[repr(arguments)][tuple(slips)]

    return Question(look_up, slips, tuple(row[0] for row in rows), names=parameters)
