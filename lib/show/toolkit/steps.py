"""What a step picture is, apart from the page, notebook or playground that hosts it."""

from collections.abc import Callable
from dataclasses import dataclass

from ...locale import _
from ...locale.rewording import reword
from .translation import in_language


@dataclass(frozen=True)
class Frame:
    """One state of a picture."""

    picture: str
    """HTML or SVG, with every piece of the user's text escaped."""
    sentence: str
    """Plain text that says what just happened. Hosts escape it and screen readers speak it."""
    value: str = ""
    """Plain text for the slider's position, such as ``0.54``. Blank means "3 of 12"."""


@dataclass(frozen=True)
class Steps:
    """A sequence of frames, each drawn when it is asked for."""

    control: str
    """The slider's name, such as ``Threshold``."""
    count: int
    draw: Callable[[int], Frame]
    start: int = -1
    """The frame that is shown first, and printed. Negative counts from the end."""

    @property
    def first(self) -> int:
        return self.start % self.count

    def frame(self, step: int) -> Frame:
        step = range(self.count)[step]
        frame = self.draw(step)
        value = frame.value or _("{step:d} of {count:d}", step=step + 1, count=self.count)
        # The names that a chapter's code gave to things are in English still.
        return Frame(in_language(frame.picture), reword(frame.sentence), reword(value))


def single(picture: str, sentence: str) -> Steps:
    """One frame alone: the answer to an input with nothing to step through."""
    return Steps(_("Step"), 1, lambda step: Frame(picture, sentence))
