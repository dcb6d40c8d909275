"""What a check says about an answer, as text and as a box in a notebook or on the page."""

from dataclasses import dataclass
from html import escape
from typing import Literal

from ..locale import N_, _

State = Literal["unanswered", "failed", "passed"]

_HEADINGS = {
    "unanswered": N_("Not answered yet."),
    "failed": N_("✗ Not right yet."),
    "passed": N_("✓ Passed."),
}
# Each can be seen on white and on black, since a notebook does not load the site's styles.
_COLOURS = {"unanswered": "#8a929c", "failed": "#d9822b", "passed": "#1a9e77"}


@dataclass(frozen=True, repr=False)
class Verdict:
    state: State
    findings: str = ""
    """What was right and what was wrong."""
    advice: tuple[str, ...] = ()
    """The mistakes that would give this answer."""

    def __repr__(self) -> str:
        return "\n".join(self._said())

    def _repr_html_(self) -> str:
        box = f"border-left: 4px solid {_COLOURS[self.state]}; padding: 4px 12px"
        line = '<div style="white-space: pre-wrap; margin-top: 4px">{}</div>'
        heading, *texts = map(escape, self._said())
        said = "".join(map(line.format, texts))
        return f'<div class="mb-verdict {self.state}" style="{box}"><b>{heading}</b>{said}</div>'

    def _said(self) -> list[str]:
        """Constants, such as the advice, are translated only now: the language may have changed."""
        return [_(text) for text in (_HEADINGS[self.state], self.findings, *self.advice) if text]


UNANSWERED = Verdict("unanswered", N_("Put your answer in place of each ... and run the cell."))
PASSED = Verdict("passed")
