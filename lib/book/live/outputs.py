"""Collect what a cell prints, displays and warns of, up to a limit."""

import builtins
import io
import warnings
from collections.abc import Callable
from contextlib import ExitStack, redirect_stderr, redirect_stdout
from typing import Any, NoReturn, Self

from ...locale import _

Message = dict[str, Any]

MOST_LINES = 500
MOST_CHARACTERS = 50_000
MOST_PICTURES = 30


class TooMuchOutput(BaseException):
    """Not an Exception, so that a loop which catches those is ended too."""


class Outputs:
    """While it is entered, each output goes to ``send``. With no ``send``, it is dropped."""

    def __init__(self, send: Callable[[Message], None] | None) -> None:
        self._send = send
        self._lines = self._characters = self._pictures = 0
        self._undo = ExitStack()

    def __enter__(self) -> Self:
        self._undo.enter_context(redirect_stdout(_Stream(lambda t: self._text("stdout", t))))
        self._undo.enter_context(redirect_stderr(_Stream(lambda t: self._text("stderr", t))))
        # Entering this also makes Python repeat a warning that an earlier run has given.
        self._undo.enter_context(warnings.catch_warnings())
        warnings.showwarning = self._warn
        self._replace_builtin("display", self._display)
        self._replace_builtin("input", _no_input)
        return self

    def __exit__(self, *_: object) -> None:
        self._undo.close()

    def _replace_builtin(self, name: str, function: Callable[..., object]) -> None:
        names = vars(builtins)
        if name in names:
            self._undo.callback(names.__setitem__, name, names[name])
        else:
            self._undo.callback(names.pop, name)
        names[name] = function

    def _warn(self, message: object, category: type[Warning], *_: object, **__: object) -> None:
        self._text("stderr", f"{category.__name__}: {message}\n")

    def _display(self, *values: object) -> None:
        for value in values if self._send else ():
            as_html = None if isinstance(value, type) else getattr(value, "_repr_html_", None)
            if html := as_html and as_html():
                self._picture(html)
            else:
                self._text("value", f"{value!r}\n")

    def _picture(self, html: str) -> None:
        self._pictures += 1
        if self._pictures > MOST_PICTURES:
            raise TooMuchOutput(
                _("The cell was stopped after {n} pictures of output.", n=MOST_PICTURES)
            )
        if self._send:
            self._send({"kind": "html", "html": html})

    def _text(self, kind: str, text: str) -> None:
        if not self._send or not text:
            return
        lines = text[: MOST_CHARACTERS - self._characters].splitlines(keepends=True)
        kept = "".join(lines[: max(0, MOST_LINES - self._lines)])
        self._lines += kept.count("\n")
        self._characters += len(kept)
        if kept:
            self._send({"kind": kind, "text": kept})
        if kept != text:
            is_wide = self._characters == MOST_CHARACTERS
            raise TooMuchOutput(
                _("The cell was stopped after {n:,} characters of output.", n=MOST_CHARACTERS)
                if is_wide
                else _("The cell was stopped after {n} lines of output.", n=MOST_LINES)
            )


class _Stream(io.TextIOBase):
    def __init__(self, take: Callable[[str], None]) -> None:
        self._take = take

    def write(self, text: str) -> int:
        self._take(text)
        return len(text)


def _no_input(*__: object) -> NoReturn:
    raise RuntimeError(_("input() cannot ask for anything here. Write the value in the code."))
