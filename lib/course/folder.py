"""The course folder: what lies where, and the version of that layout."""

import json
import secrets
from dataclasses import dataclass
from pathlib import Path

from .._paths import book_root
from .._saving import save_whole
from ..locale import LANGUAGES

FORMAT = 2  # Format 1 had no secret and no questions.py, and its notebooks no recorded checks.
# What the site's copy of the package leaves out, below lib/: solutions, and the instructor's tools.
NOT_FOR_STUDENTS = (
    "course/questions",
    "course/grading",
    "course/quiz",
    "course/recording.py",
    "_book/assignments",
)
# Where `metricbook read` serves the book, which needs no network.
LOCAL_BOOK = "http://127.0.0.1:8000/"


@dataclass(frozen=True)
class Course:
    """An open course folder, and the address of the book that its feedback links to."""

    root: Path
    book: str = LOCAL_BOOK
    secret: str = ""  # Without one, students get the data of the book's public edition.
    language: str = "en"  # of its released notebooks and its summary

    @property
    def environment(self) -> dict[str, str]:
        """What tells a check, in a kernel that grades, whose questions and secret to use."""
        return {"METRICBOOK_COURSE": str(self.root.resolve())}

    def sources(self) -> dict[str, Path]:
        """Each assignment's name and its source notebook."""
        found = {}
        for folder in subfolders(self.root / "source"):
            notebooks = [path for path in files_in(folder) if path.suffix == ".ipynb"]
            if len(notebooks) != 1:
                raise ValueError(
                    f"{folder} holds {len(notebooks)} notebooks. An assignment is one notebook: "
                    "give each its own folder under source/, and remove a folder you do not use."
                )
            found[folder.name] = notebooks[0]
        if not found and not (self.root / "questions.py").is_file():
            raise ValueError(
                f"{self.root / 'source'} holds no assignment. "
                f"Run: metricbook course init {self.root}"
            )
        return found


def open_course(root: Path) -> Course:
    settings_file = root / "course.json"
    if not settings_file.is_file():
        raise ValueError(
            f"{root} is not a course folder, as it has no course.json. "
            f"Make it one with: metricbook course init {root}"
        )
    try:
        settings = json.loads(settings_file.read_text(encoding="utf-8-sig"))
        version, book = int(settings["format"]), settings.get("book", LOCAL_BOOK)
    except (ValueError, KeyError, TypeError) as error:
        raise ValueError(
            f"{settings_file} is damaged ({error}). It should read like "
            f'{{"format": {FORMAT}, "secret": "…"}}, with the secret that it had.'
        ) from None
    if version > FORMAT:
        raise ValueError(
            f"{root} has format {version}, and this metricbook reads up to {FORMAT}. "
            "Install a newer metricbook."
        )
    if not isinstance(book, str) or not book.startswith(("http://", "https://", "file://")):
        raise ValueError(f'"book" in {settings_file} must start with https://, http:// or file://.')
    if (language := settings.get("language", "en")) not in LANGUAGES:
        raise ValueError(f'"language" in {settings_file} must be {" or ".join(LANGUAGES)}.')
    return Course(root, book.rstrip("/") + "/", str(settings.get("secret", "")), language)


def create(root: Path, language: str | None = None) -> list[str]:
    """Add to ``root`` whatever a course folder lacks, and name the assignments added."""
    if not (root / "course.json").exists():
        settings = {"format": FORMAT, "secret": secrets.token_hex(16)}
        settings |= {} if language in (None, "en") else {"language": language}
        save(root / "course.json", json.dumps(settings) + "\n")
    if language not in (None, open_course(root).language):
        raise ValueError(
            f"{root} is already a course in another language. To change that, set "
            f'"language": "{language}" in {root / "course.json"}, and release again.'
        )
    (root / "submitted").mkdir(exist_ok=True)
    added = []
    for notebook in bundled_assignments():
        folder = root / "source" / notebook.stem
        # An instructor may have renamed the notebook inside its folder.
        if not any(folder.glob("*.ipynb")):
            save(folder / notebook.name, notebook.read_bytes())
            added.append(notebook.stem)
    return added


def bundled_assignments() -> list[Path]:
    return sorted((book_root() / "assignments").glob("*.ipynb"))


def is_clutter(name: str) -> bool:
    """Whether an editor or an operating system, and not a person, made a file of this name."""
    return name.startswith(".") or name in ("__MACOSX", "__pycache__", "Thumbs.db", "desktop.ini")


def subfolders(folder: Path) -> list[Path]:
    return sorted(path for path in folder.glob("*") if path.is_dir() and not is_clutter(path.name))


def files_in(folder: Path) -> list[Path]:
    """The ordinary files at any depth, without links, which could point anywhere."""
    return sorted(
        path
        for path in folder.rglob("*")
        if path.is_file()
        and not path.is_symlink()
        and not any(map(is_clutter, path.relative_to(folder).parts))
    )


def save(path: Path, content: str | bytes) -> None:
    """Write a file whole or not at all, so that an interruption loses nothing."""
    try:
        save_whole(
            path, content.encode("utf-8", "replace") if isinstance(content, str) else content
        )
    except PermissionError:
        raise ValueError(
            f"Cannot write {path}. If a spreadsheet has it open, close it and run this again."
        ) from None
