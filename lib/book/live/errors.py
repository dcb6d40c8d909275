"""An error as the page shows it: its message, and the lines of the page's own cells."""

import re
import traceback
from itertools import groupby

from ...locale import _
from .obstacles import proper_name
from .outputs import Message, TooMuchOutput

_FILE_NAME = re.compile(r"<cell (\d+)>")
_MOST_FRAMES = 8
_LONGEST = 2000


def file_name(cell: int) -> str:
    return f"<cell {cell}>"


def describe(error: BaseException) -> Message:
    if isinstance(error, TooMuchOutput):
        return {"kind": "notice", "text": str(error)}
    frames = traceback.extract_tb(error.__traceback__)
    if isinstance(error, SyntaxError) and error.filename:
        frames.append(traceback.FrameSummary(error.filename, error.lineno, "<module>"))
    own = [
        {"cell": int(name[1]), "line": frame.lineno, "function": frame.name, "code": frame.line}
        for frame in frames
        if (name := _FILE_NAME.fullmatch(frame.filename))
    ]
    distinct = [frame for frame, __ in groupby(own)]  # A recursion repeats one many times.
    return {"kind": "error", "text": _message(error)[:_LONGEST], "frames": distinct[-_MOST_FRAMES:]}


def _message(error: BaseException) -> str:
    if isinstance(error, ModuleNotFoundError) and error.name and "." not in error.name:
        # Pyodide's own message, and lib's, would send the reader to an installer.
        return _(
            "ModuleNotFoundError: {name} is not among the packages that run "
            "in a browser. Check its spelling, or download the notebook to use it.",
            name=proper_name(error.name),
        )
    if isinstance(error, SyntaxError) and (error.text or "").lstrip().startswith(("%", "!")):
        return _(
            "SyntaxError: a line that begins with % or ! is for IPython. This is plain Python."
        )
    if isinstance(error, SyntaxError):
        return f"{type(error).__name__}: {error.msg}"
    if isinstance(error, AssertionError) and not error.args:
        return _("AssertionError: the condition on this line is false.")
    # With the traceback, Python can add "Did you mean ...?".
    return "".join(
        traceback.TracebackException.from_exception(error).format_exception_only()
    ).strip()
