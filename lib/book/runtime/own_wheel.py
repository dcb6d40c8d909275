"""The wheel of this very package that the site serves. It holds no assignment and no solution."""

import tomllib
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from ..._paths import PACKAGE, book_root
from ...course.folder import NOT_FOR_STUDENTS
from .wheels import write_wheel

_PROJECT = tomllib.loads((book_root() / "pyproject.toml").read_text(encoding="utf-8"))["project"]
_RELEASE = f"{_PROJECT['name']}-{_PROJECT['version']}"
WHEEL = f"{_RELEASE}-py3-none-any.whl"

# The catalogues of what is left out, which would give the solutions away in Chinese.
_THEIR_WORDS = ("chapters", "assignments", "quiz.po", "feedback.po")
_LEFT_OUT = ("_book", *NOT_FOR_STUDENTS, *(f"locale/zh/{name}" for name in _THEIR_WORDS))


def own_wheel(folder: Path) -> Path:
    info = f"{_RELEASE}.dist-info"
    files = dict(_code())
    for licence in _PROJECT["license-files"]:
        files[f"{info}/licenses/{licence}"] = (book_root() / licence).read_bytes()
    scripts = [f"{name} = {function}\n" for name, function in _PROJECT["scripts"].items()]
    files[f"{info}/entry_points.txt"] = "".join(["[console_scripts]\n", *scripts]).encode()
    files[f"{info}/METADATA"] = "".join(f"{line}\n" for line in _metadata(_PROJECT)).encode()
    return write_wheel(folder / WHEEL, files)


def _code() -> Iterator[tuple[str, bytes]]:
    for path in [*PACKAGE.parent.glob("metricbook.py"), *PACKAGE.rglob("*")]:
        inside = path.relative_to(PACKAGE.parent)
        is_stray = any(part.startswith((".", "__pycache__")) for part in inside.parts)
        is_left_out = any(path.is_relative_to(PACKAGE / part) for part in _LEFT_OUT)
        if path.is_file() and not is_stray and not is_left_out:
            yield inside.as_posix(), path.read_bytes()


def _metadata(project: dict[str, Any]) -> Iterator[str]:
    yield "Metadata-Version: 2.4"
    yield f"Name: {project['name']}"
    yield f"Version: {project['version']}"
    yield f"Summary: {project['description']}"
    yield f"Requires-Python: {project['requires-python']}"
    yield from (f"License-File: {licence}" for licence in project["license-files"])
    yield from (f"Requires-Dist: {need}" for need in project["dependencies"])
    for extra, needs in project["optional-dependencies"].items():
        yield f"Provides-Extra: {extra}"
        for need, _, marker in (need.partition(";") for need in needs):
            condition = f"({marker.strip()}) and " if marker else ""
            yield f"Requires-Dist: {need}; {condition}extra == '{extra}'"
