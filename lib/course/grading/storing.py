"""Put an upload in its folder. Whatever it displaces, or fails to, is kept under replaced/."""

import hashlib
from collections.abc import Callable
from functools import partial
from pathlib import Path

from ..._warn import warn
from ...locale import N_, _
from ..folder import files_in, save
from ..sources import Assignment
from .choosing import notebooks_in, number_of_answers
from .notebooks import read_cells
from .receipts import Receipt, read_receipt, write_receipt
from .recognition import releases_of
from .senders import Sender
from .uploads import Upload, original_of

Files = dict[str, bytes]

_OLDER = N_(
    "An export held an older submission, "
    "so the work taken in before was graded. The other is in {folder!s}."
)
_UNREADABLE = N_(
    "A later submission has no notebook that can be read, "
    "so the work taken in before was graded. The other is in {folder!s}."
)
_EMPTIER = N_(
    "A later notebook, {file!s}, has {answers} against {n:d}, "
    "so the work taken in before was graded. The other is in {folder!s}."
)


class Store:
    def __init__(self, root: Path, assignments: dict[str, Assignment]) -> None:
        self.root, self.assignments = root, assignments
        self.releases = {name: releases_of(a) for name, a in assignments.items()}

    def put(
        self, student: str, assignment: str, upload: Upload, sender: Sender, typed_id: str
    ) -> None:
        """An upload is taken in once, so an old export undoes neither new work nor a repair."""
        place = Path(student, assignment)
        folder = self.root / "submitted" / place
        earlier = {p.relative_to(folder).as_posix(): p.read_bytes() for p in files_in(folder)}
        receipt = read_receipt(folder) if earlier else Receipt()
        digest = _digest(upload.files)
        if digest not in receipt.seen:
            receipt.seen.append(digest)
            if reason := self._reason_to_keep(earlier, upload.files, assignment, sender, receipt):
                aside = self._set_aside(place, upload.files)
                note = reason(folder=aside)
                receipt.notes = [*receipt.notes[-2:], note]
                warn(f"Kept the notebook in {folder}. {note}")
            else:
                self._replace(place, earlier, upload, receipt)
                receipt.typed_id = typed_id or receipt.typed_id
                receipt.attachment, receipt.late = sender.attachment, sender.late
        elif sender.attachment == receipt.attachment:
            receipt.late = sender.late  # An extension makes the same work punctual.
        receipt.numbers = sorted({*receipt.numbers, sender.number} - {""})
        write_receipt(folder, receipt)

    def _reason_to_keep(
        self, earlier: Files, new: Files, assignment: str, sender: Sender, receipt: Receipt
    ) -> Callable[..., str] | None:
        """The note that says why, which still needs the `folder` that the new work is put in."""
        if not earlier:
            return None
        old, fresh = (
            notebooks_in(files, self.assignments[assignment], self.releases[assignment])
            for files in (earlier, new)
        )
        if 0 < sender.attachment < receipt.attachment:
            return partial(_, _OLDER)
        suffixes = {Path(name).suffix.lower() for name in new}
        is_helper = ".py" in suffixes and ".ipynb" not in suffixes
        if old and not fresh and not is_helper:
            return partial(_, _UNREADABLE)
        if old and fresh and fresh[0].answers < old[0].answers:
            answers = number_of_answers(fresh[0])
            return partial(_, _EMPTIER, file=fresh[0].name, answers=answers, n=old[0].answers)
        return None

    def _replace(self, place: Path, earlier: Files, upload: Upload, receipt: Receipt) -> None:
        folder = self.root / "submitted" / place
        files = _still_needed(earlier, upload.files) | upload.files
        receipt.files, receipt.notes = list(files), list(upload.notes)
        if files == earlier:
            return
        if earlier:
            aside = self._set_aside(place, earlier)
            receipt.notes.append(
                _("This replaces an earlier submission, which is in {folder!s}.", folder=aside)
            )
            warn(f"Replaced the files in {folder}. The earlier ones are in {aside}.")
        for name in earlier.keys() - files.keys():
            (folder / name).unlink()
        for name, content in files.items():
            try:
                save(folder / name, content)
            except (IsADirectoryError, NotADirectoryError, FileExistsError):
                aside = self._set_aside(place, {name: content})
                receipt.notes.append(
                    _(
                        "{file!s} clashes with an earlier folder, and is in {folder!s}.",
                        file=name,
                        folder=aside,
                    )
                )

    def _set_aside(self, place: Path, files: Files) -> str:
        number = 1
        while (self.root / "replaced" / place / str(number)).exists():
            number += 1
        aside = Path("replaced", place, str(number))
        for name, content in files.items():
            save(self.root / aside / name, content)
        return aside.as_posix()


def _still_needed(earlier: Files, new: Files) -> Files:
    """A student who hands in a notebook again often leaves out its helpers, or the reverse."""
    renewed = {original_of(name)[0].casefold() for name in new}
    has_notebook = any(map(read_cells, new.values()))
    return {
        name: content
        for name, content in earlier.items()
        if original_of(name)[0].casefold() not in renewed
        and not (has_notebook and (name.endswith(".ipynb") or read_cells(content)))
    }


def _digest(files: Files) -> str:
    listed = sorted((name, hashlib.sha256(content).hexdigest()) for name, content in files.items())
    return hashlib.sha256(ascii(listed).encode()).hexdigest()
