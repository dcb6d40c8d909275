"""The folder in which a notebook runs: copies, so that its code cannot spoil a submission."""

import re
from contextlib import suppress
from pathlib import Path, PurePosixPath

from ...locale import _
from ..folder import files_in, save
from ..sources import Assignment
from .uploads import original_of

# A file of one of these names would be imported in place of a package that the checks need.
_NEEDED = ("lib", "metricbook", "numpy", "snowballstemmer", "nltk", "ipykernel_launcher")
_OWN_LIB = "_students_lib"
_JOIN_LIBS = f"""import lib, {_OWN_LIB}
vars(lib).update({{k: v for k, v in vars({_OWN_LIB}).items() if not hasattr(lib, k)}})"""


def prepare(
    scratch: Path, files: dict[str, bytes], notebook: str, assignment: Assignment, notes: list[str]
) -> tuple[Path, list[str]]:
    """Write the files. Return the notebook's folder, and the cells to run before its own."""
    home = PurePosixPath(notebook).parent
    texts = (files[name] for name in files if name == notebook or name.endswith(".py"))
    code = b"\n".join(texts).decode(errors="replace")
    files = files | _under_first_names(files, code, notes)
    files = _brought_home(files, home, code) | files
    files = _without_impostors(files, home, notes)
    source = assignment.path.parent
    for path in files_in(source):
        if path.suffix != ".ipynb":
            files[str(home / path.relative_to(source).as_posix())] = path.read_bytes()
    (scratch / home).mkdir(parents=True, exist_ok=True)
    for name, content in reversed(files.items()):  # the instructor's first, in case of a clash
        with suppress(IsADirectoryError, NotADirectoryError, FileExistsError):
            save(scratch / name, content)
    return scratch / home, [_JOIN_LIBS] * (str(home / f"{_OWN_LIB}.py") in files)


def _under_first_names(files: dict[str, bytes], code: str, notes: list[str]) -> dict[str, bytes]:
    """A file handed in again comes back as helper-1.py, which the notebook does not ask for."""
    latest = {}
    for name in sorted(files, key=lambda name: original_of(name)[1]):
        first, number = original_of(name)
        is_asked_for = _is_named(first, code) and PurePosixPath(name).name not in code
        replaces = first not in files or (name.endswith(".py") and files[first] != files[name])
        if number and is_asked_for and replaces and not name.endswith(".ipynb"):
            latest[first] = name
    notes += [
        _("{file!s} was used as {other!s}.", file=name, other=first)
        for first, name in latest.items()
    ]
    return {first: files[name] for first, name in latest.items()}


def _brought_home(files: dict[str, bytes], home: PurePosixPath, code: str) -> dict[str, bytes]:
    """Files that were zipped apart from the notebook go beside it, and so do their packages."""
    brought = {}
    for name, content in files.items():
        parts = PurePosixPath(name).parts
        start = next((at for at, part in enumerate(parts) if _is_named(part, code)), None)
        if start is not None:
            brought[str(home.joinpath(*parts[start:]))] = content
    return brought


def _is_named(name: str, code: str) -> bool:
    """Whether the code imports a file or a folder, or has its name in a path."""
    base = re.escape(PurePosixPath(name).name)
    module = base.removesuffix(r"\.py")
    pattern = rf"(?:from|import)\s(?:[\w, ]+, *)?{module}\b|[\"'/ ]{base}(?:/|\\?[\"'n])"
    return PurePosixPath(name).stem in code and bool(re.search(pattern, code))


def _without_impostors(
    files: dict[str, bytes], home: PurePosixPath, notes: list[str]
) -> dict[str, bytes]:
    files = dict(files)
    if own_lib := files.pop(str(home / "lib.py"), None):
        files[str(home / f"{_OWN_LIB}.py")] = own_lib
        notes.append(
            _(
                "lib.py has the name of the book's package. "
                "Only what the package lacks was taken from it."
            )
        )
    for module in _NEEDED:
        for name in (f"{module}.py", f"{module}/__init__.py"):
            if files.pop(str(home / name), None) is not None:
                notes.append(
                    _(
                        "{file!s} was left out: the checks need the installed {module!s}.",
                        file=name,
                        module=module,
                    )
                )
    return files
