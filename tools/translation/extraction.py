"""Find every English message, and the catalogue that it belongs in."""

import json
import tomllib
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from importlib import import_module
from pathlib import Path

import yaml
from babel.messages.extract import extract_from_file

from lib._paths import PACKAGE, book_root
from lib.book.translated import reword_pictures
from lib.exercises.kinds import Example, Function, Values
from lib.locale import prose
from lib.locale.rewording import Rewording, as_label

Id = str | tuple[str, str]  # A message, or its singular and its plural.
Found = Iterable[tuple[Id, str]]  # with the file that has it

LABELS = "labels"
# The package's catalogues, and the folders of lib/ whose words each holds.
_FOLDERS = {
    "pictures-toolkit": ["show/toolkit/**/*", "show/charts/*"],
    "pictures-classifiers": ["show/classifiers/*"],
    "pictures-text": ["show/text/*"],
    "pictures-trust": ["show/trust/*"],
    "pictures-today": ["show/today/*"],
    "exercises": ["exercises/*"],
    "checks": ["course/*", "course/checking/*"],
    "feedback": ["course/grading/**/*", "course/questions/*"],
    "quiz": ["course/quiz/**/*"],
    "site": ["book/**/*", "files/*", "*"],
}
_METHODS = {
    ".py": "python",
    ".js": "javascript",
    ".mjs": "javascript",
    ".html": "jinja2.ext:babel_extract",
    ".xml": "jinja2.ext:babel_extract",
}
_KEYWORDS = {"_": None, "N_": None, "gettext": None, "ngettext": (1, 2)}


def sources() -> dict[str, Callable[[], Found]]:
    """Each catalogue's name, and the function that finds its messages."""
    root = book_root()
    files = [*root.glob("chapters/**/*.md"), *notebooks(), *root.glob("assignments/*.ipynb")]
    pages = {_name(path).rpartition(".")[0]: partial(_in_page, path) for path in sorted(files)}
    package = {name: partial(_in_package, name) for name in _FOLDERS}
    return {**package, LABELS: _labels, **pages}


def notebooks() -> list[Path]:
    found = book_root().glob("chapters/**/*.ipynb")
    return sorted(path for path in found if ".ipynb_checkpoints" not in path.parts)


def _name(path: Path) -> str:
    return path.relative_to(book_root()).as_posix()


def _in_page(path: Path) -> Found:
    texts = [path.read_text(encoding="utf-8")]
    if path.suffix == ".ipynb":
        cells = [cell for cell in json.loads(texts[0])["cells"] if cell["cell_type"] == "markdown"]
        # A list of sources stays as the papers were published, under a translated heading.
        lists = [cell for cell in cells if "sources" in cell["metadata"]]
        texts = ["".join(cell["source"][:1] if cell in lists else cell["source"]) for cell in cells]
    return ((passage.text, "") for text in texts for passage in prose.passages(text))


def _in_package(name: str) -> Found:
    paths = {path for pattern in _FOLDERS[name] for path in PACKAGE.glob(pattern)}
    for path in sorted(path for path in paths if "node_modules" not in path.parts):
        yield from ((message, _name(path)) for message in _in_file(path))
    if name == "site":
        toc = yaml.safe_load((book_root() / "_toc.yml").read_bytes())
        config = yaml.safe_load((book_root() / "_config.yml").read_bytes())
        yield from ((part["caption"], "_toc.yml") for part in toc["parts"])
        yield from ((text, "_config.yml") for text in [config["title"], config["author"]])
        yield config["html"]["extra_footer"], "_config.yml"


def _in_file(path: Path) -> Iterator[Id]:
    if path.name == "misconceptions.toml":
        for row in tomllib.loads(path.read_text(encoding="utf-8")).values():
            yield from (row["title"], row["advice"])
    elif path.suffix in _METHODS and path.is_file():
        options = {"silent": "false", "trimmed": "true", "template_string": "true"}
        for _, message, *_ in extract_from_file(
            _METHODS[path.suffix], path, _KEYWORDS, (), options
        ):
            yield message if isinstance(message, str) else (message[0], message[1])
        if path.parent.name == "exercises":
            yield from _advice(f"lib.exercises.{path.stem}")


def _advice(module: str) -> Iterator[str]:
    for exercise in vars(import_module(module)).values():
        if isinstance(exercise, Values | Function):
            yield from exercise.mistakes
        elif isinstance(exercise, Example):
            yield from exercise.needs


def _labels() -> Found:
    """The words in the stored pictures that the chapters' code gave: captions, headers, names."""
    known = {
        english: english
        for name in _FOLDERS
        if name.startswith("pictures") or name == "exercises"
        for message, _ in _in_package(name)
        for english in ([message] if isinstance(message, str) else message)
    }
    rewording, shown, labels = Rewording(known), _shown_texts(), set()
    for text in sorted(shown, key=len):  # A long text may be a message around a short label.
        if rewording.whole(text) is None:
            known[as_label(text)] = as_label(text)
            rewording.whole.cache_clear()
            labels.add(text)
    return ((as_label(text), file) for text, file in shown.items() if text in labels)


def _shown_texts() -> dict[str, str]:
    """Each piece of text in the stored pictures, with the first notebook that shows it."""
    shown: dict[str, str] = {}

    def note(file: str, text: str) -> str:
        shown.setdefault(text.strip(), file)
        return text

    for path in notebooks():
        reword_pictures(json.loads(path.read_bytes()), partial(note, _name(path)))
    return shown
