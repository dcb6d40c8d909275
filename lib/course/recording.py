"""Record an assignment's visible checks, for checking/recorded.py to replay without solutions."""

import base64
import hashlib
import json
import sys
import zlib
from collections.abc import Mapping
from functools import cache
from typing import Any

import numpy as np
from filelock import FileLock
from platformdirs import user_cache_path

from .._paths import PACKAGE
from .._saving import save_whole
from ..locale import language
from .checking import recorded
from .checking.misconceptions import BOOKS_OWN, MISCONCEPTIONS
from .checking.question import (
    AnyQuestion,
    Arguments,
    Calculation,
    Question,
    explanations,
    inputs,
    parameters,
)
from .checking.versions import VERSIONS, Sealed, draw_version, work_out


def record(questions: Mapping[str, AnyQuestion], edition: str) -> str:
    content: dict[str, Any] = {"functions": {}, "calculations": {}, "puzzles": {}}
    slips: list[str] = []
    for name, question in questions.items():
        if isinstance(question, Question):
            content["functions"][name] = _function(question)
        elif isinstance(question, Calculation):
            content["calculations"][name] = _calculation(name, question, edition)
        else:
            content["puzzles"][name] = inputs(question, None)
        slips += getattr(question, "slips", ())
    own = [name for name in slips if name.partition("/")[0] not in BOOKS_OWN]
    content["misconceptions"] = {name: _misconception(name) for name in own}
    content |= {"format": recorded.FORMAT, "edition": edition}
    return _packed(_tagged(content))


def with_headings(recording: str, questions: Mapping[str, AnyQuestion]) -> str:
    """With the headings that its checks link to, in the language that is spoken."""
    slips = (slip for question in questions.values() for slip in getattr(question, "slips", ()))
    names = ["zero-over-zero", *(slip.partition("/")[0] for slip in slips)]  # Any answer may do it.
    sections = filter(None, (MISCONCEPTIONS[name].section for name in names))
    headings = {(language(), s.chapter, s.heading): s.title for s in sections}
    tagged = json.loads(zlib.decompress(base64.b64decode(recording)))
    return _packed({"dict": [*tagged["dict"], _tagged(["headings", headings])]})


def _packed(tagged: Any) -> str:
    text = json.dumps(tagged, separators=(",", ":"))
    return base64.b64encode(zlib.compress(text.encode())).decode()


def record_once(assignment: str, questions: Mapping[str, AnyQuestion], edition: str) -> str:
    """For the book's own questions, whose recording takes seconds and follows from the code alone.

    The site's two editions and `lab` share it, through the user's cache.
    """
    inputs_used = [[*questions], edition, np.__version__, sys.version, _code_digest()]
    key = hashlib.sha256(repr(inputs_used).encode()).hexdigest()
    path = user_cache_path("metricbook") / "checks" / assignment
    path.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(f"{path}.lock"):
        if not (path.is_file() and path.read_bytes().startswith(key.encode())):
            save_whole(path, (key + record(questions, edition)).encode())
        return path.read_bytes().decode().removeprefix(key)


@cache
def _code_digest() -> str:
    code = b"".join(source.read_bytes() for source in sorted(PACKAGE.rglob("*.py")))
    return hashlib.sha256(code).hexdigest()


def _function(question: Question) -> dict[str, Any]:
    def result(arguments: Arguments, slips: tuple[str, ...]) -> Any:
        try:
            return question.solve(*arguments, slips=slips)
        except ArithmeticError:  # as the judge takes it
            return question.solve(*arguments)

    columns = [(), *explanations(question.slips)]
    rows = [[case, *(result(case, slips) for slips in columns)] for case in inputs(question, None)]
    return {"parameters": parameters(question), "slips": question.slips, "rows": rows}


def _calculation(name: str, calculation: Calculation, edition: str) -> dict[str, Any]:
    drawn = [draw_version(name, calculation, edition, number) for number in range(VERSIONS)]
    drawn.append((calculation.example, work_out(calculation, calculation.example, pairs=False)))
    keys, rows = list(calculation.solve(*calculation.example)), []
    for number, (data, version) in enumerate(drawn):
        lines = (
            " ".join(Sealed.of(recorded.salt(name, number, key), line[key]).digest for key in keys)
            for line in (version.right, *version.slipped.values())
        )
        rows.append([list(data), *lines])
    named = parameters(calculation)
    return {"parameters": named, "keys": keys, "slips": calculation.slips, "rows": rows}


def _misconception(name: str) -> list[Any]:
    mistake = MISCONCEPTIONS[name]
    place = mistake.section and [mistake.section.chapter, mistake.section.heading]
    return [mistake.written_title, mistake.written_advice, place]


def _tagged(value: Any) -> Any:
    if isinstance(value, dict):
        return {"dict": [_tagged([key, item]) for key, item in value.items()]}
    if isinstance(value, list):
        return [_tagged(item) for item in value]
    if isinstance(value, tuple):
        return {"tuple": [_tagged(item) for item in value]}
    return value
