"""A student's files: unpacked from their zips, within limits, under names that any disk accepts."""

import io
import re
import unicodedata
import zipfile
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path, PurePosixPath
from typing import IO

from ..._wording import listing
from ...locale import N_, _
from ..folder import files_in, is_clutter

LARGEST_FILE = 50 * 2**20
LARGEST_SUBMISSION = 100 * 2**20
MOST_FILES = 500
_DEEPEST_ZIP = 2
_LONGEST_PATH = 180  # bytes
# What a browser, Canvas, JupyterLab or a file manager adds to the name of a second copy.
_COPY = re.compile(
    r"(?: ?\((\d{1,3})\)|-(?:Copy)?(\d{1,3})|(?: -? ?copy| - 副本|的副本)(?: (\d{1,3}))?)$", re.I
)
_INSTALLED = {"site-packages", "node_modules"}


@dataclass(frozen=True)
class Entry:
    """A file that has not been read yet."""

    name: str
    size: int
    time: tuple[float, ...]
    open: Callable[[], IO[bytes]]


def folder_entries(folder: Path) -> list[Entry]:
    entries = []
    for path in files_in(folder):
        name, status = path.relative_to(folder).as_posix(), path.stat()
        entries.append(Entry(name, status.st_size, (status.st_mtime,), partial(io.FileIO, path)))
    return entries


def zip_entries(archive: zipfile.ZipFile, refuse: Callable[[str], None]) -> Iterator[Entry]:
    for member in archive.infolist():
        name = _member_name(member).replace("\\", "/")
        parts = [part for part in name.split("/") if part not in (".", "")]
        if ".." in parts or re.match(r"/|[A-Za-z]:", name):
            refuse(_("Refused {file!s}: its path leads out of the zip.", file=repr(name[:100])))
        elif parts and not name.endswith("/") and not any(map(is_clutter, parts)):
            opener = partial(archive.open, member)
            yield Entry("/".join(parts), member.file_size, member.date_time, opener)


def _member_name(member: zipfile.ZipInfo) -> str:
    """The name as it was meant: many zips hold UTF-8 or Chinese Windows names, unflagged."""
    if not member.flag_bits & 0x800:
        for encoding in ("utf-8", "gb18030"):
            try:
                return member.orig_filename.encode("cp437").decode(encoding)
            except UnicodeError:
                continue
    return member.filename


@dataclass
class Upload:
    """The files that could be read, from the oldest to the newest, and notes on the others."""

    files: dict[str, bytes] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)
    size: int = 0  # of all that was unpacked
    _count: int = 0

    def add(self, entries: list[Entry], depth: int = 0) -> None:
        chosen = self._within_limits(entries)
        for entry in sorted(chosen, key=lambda entry: entry.time):
            content = self._read(entry)
            if not (entry.name.lower().endswith(".zip") and self._unzip(entry, content, depth)):
                self._keep(entry.name, content)

    def _within_limits(self, entries: list[Entry]) -> list[Entry]:
        """Notebooks and code first, so that a folder of data does not crowd them out."""
        chosen, left_out = [], []
        for entry in sorted(entries, key=_importance):
            size = entry.size if entry.size <= LARGEST_FILE else 0  # A larger one is not read.
            if _INSTALLED & set(entry.name.split("/")):
                continue
            if self._count < MOST_FILES and self.size + size <= LARGEST_SUBMISSION:
                chosen.append(entry)
                self._count, self.size = self._count + 1, self.size + size
            else:
                left_out.append(safe_path(entry.name))
        if left_out:
            note = N_("Left out {files}: the limit is {n:d} files and {size:d} MB.")
            files, size = listing(left_out, 3, str), LARGEST_SUBMISSION // 2**20
            self.notes.append(_(note, files=files, n=MOST_FILES, size=size))
        return chosen

    def _read(self, entry: Entry) -> bytes:
        name = safe_path(entry.name)
        if entry.size > LARGEST_FILE:
            note = N_("{file!s} is larger than {size:d} MB, and was not read.")
            self.notes.append(_(note, file=name, size=LARGEST_FILE // 2**20))
            return b""
        try:
            with entry.open() as file:
                return file.read(entry.size + 1)
        except Exception:  # Each of a zip's codecs has an error of its own.
            self.notes.append(
                _("{file!s} could not be read: it is damaged, or has a password.", file=name)
            )
            return b""

    def _unzip(self, entry: Entry, content: bytes, depth: int) -> bool:
        """Unpack a zip beside itself. One without a notebook may be data, and is kept as well."""
        if depth == _DEEPEST_ZIP or not content:
            return False
        try:
            archive = zipfile.ZipFile(io.BytesIO(content))
        except Exception:  # as above
            self.notes.append(_("{file!s} is not a whole zip file.", file=safe_path(entry.name)))
            return False
        with archive:
            folder = entry.name[: entry.name.rfind("/") + 1]
            inner = list(zip_entries(archive, self.notes.append))
            self.add([Entry(folder + e.name, e.size, e.time, e.open) for e in inner], depth + 1)
        return any(e.name.lower().endswith((".ipynb", ".zip")) for e in inner)

    def _keep(self, name: str, content: bytes) -> None:
        path = PurePosixPath(safe_path(name))
        if self.files.get(str(path)) == content:
            return
        taken = {other.casefold() for other in self.files}
        if any(str(parent).casefold() in taken for parent in path.parents):
            path = PurePosixPath(path.name)  # A file has the name of its folder.
        taken |= {other[:at] for other in taken for at, sign in enumerate(other) if sign == "/"}
        free, number = path, 0
        while str(free).casefold() in taken:
            number += 1
            free = path.with_name(f"{path.stem} ({number}){path.suffix}")
        self.files[str(free)] = content


def _importance(entry: Entry) -> tuple[bool, bool, int]:
    suffix = PurePosixPath(entry.name).suffix.lower()
    return suffix != ".ipynb", suffix not in (".py", ".zip"), entry.name.count("/")


def read_upload(entries: list[Entry]) -> Upload:
    upload = Upload()
    upload.add(entries)
    if len(upload.notes) > 5:
        upload.notes[4:] = [_("{n:,} more files could not be taken.", n=len(upload.notes) - 4)]
    return upload


def safe_name(name: str) -> str:
    """A name that every file system accepts, and that stays inside its folder."""
    name = re.sub(r'[<>:"/\\|?*\x00-\x1f\ud800-\udfff]', "_", unicodedata.normalize("NFC", name))
    # The end has the student's number or the file's suffix, so a long name loses its start.
    name = name.encode("utf-8")[-_LONGEST_PATH:].decode("utf-8", "ignore").strip(". ") or "_"
    return f"_{name}" if re.match(r"(?i)(con|prn|aux|nul|com\d|lpt\d)(\.|$)", name) else name


def safe_path(name: str) -> str:
    parts = [safe_name(part) for part in name.split("/")]
    return "/".join(parts) if len("/".join(parts).encode()) <= _LONGEST_PATH else parts[-1]


def original_of(name: str) -> tuple[str, int]:
    """For ``helper (2).py`` or ``helper-2.py``, ``helper.py`` and 2. An original is copy 0."""
    path = PurePosixPath(name)
    stem, number = path.stem, 0
    while (found := _COPY.search(stem)) and found.start():
        stem = stem[: found.start()]
        number += int(next(filter(None, found.groups()), 1))
    return str(path.with_name(stem + path.suffix)), number
