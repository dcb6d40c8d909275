"""The results in .cache/. Each holds for as long as nothing that it depends on has changed."""

import hashlib
import json
from dataclasses import asdict
from pathlib import Path

from ...locale.catalogues import FOLDER as CATALOGUES
from ..folder import Course, files_in, save
from ..sources import Assignment
from .receipts import read_receipt
from .results import Outcome, Result


class Records:
    def __init__(self, course: Course, assignments: dict[str, Assignment]) -> None:
        self._cache = course.root / ".cache"
        checks = _digest(Path(__file__).parents[1])  # A new release may judge differently.
        checks += _digest(CATALOGUES) + course.language + _digest_of_own(course)
        self._sources = {name: checks + _digest(a.path.parent) for name, a in assignments.items()}

    def key(self, folder: Path) -> str:
        return f"{self._sources[folder.name]} {_digest(folder)} {read_receipt(folder).files}"

    def read(self, folder: Path, key: str) -> Result | None:
        try:
            stored = json.loads(self._path(folder).read_text(encoding="utf-8"))
            outcomes = {name: Outcome(**o) for name, o in stored["result"]["outcomes"].items()}
            result = Result(**stored["result"] | {"outcomes": outcomes})
            return result if stored["key"] == key else None
        except (OSError, ValueError, KeyError, TypeError):
            return None

    def write(self, folder: Path, key: str, result: Result) -> None:
        save(self._path(folder), json.dumps({"key": key, "result": asdict(result)}))

    def _path(self, folder: Path) -> Path:
        return self._cache / folder.parent.name / f"{folder.name}.json"


def _digest(folder: Path) -> str:
    digest = hashlib.sha256()
    for path in files_in(folder):
        digest.update(ascii(path.relative_to(folder).as_posix()).encode())
        with path.open("rb") as file:
            digest.update(hashlib.file_digest(file, "sha256").digest())
    return digest.hexdigest()


def _digest_of_own(course: Course) -> str:
    own = course.root / "questions.py"
    content = own.read_bytes() if own.is_file() else b""
    return hashlib.sha256(ascii(course.secret).encode() + content).hexdigest()
