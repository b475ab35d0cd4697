"""The files that people have made, in the data folder: `ID.yaml`, with `ID.card` to say whose it is."""

import logging
import re
import secrets
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import cached_property
from hashlib import sha256
from pathlib import Path
from typing import Literal

import msgspec
from msgspec.structs import replace

from dicehall.engine import Refused
from dicehall.engine.decoding import decode as decode_json
from dicehall.engine.pictures import mentioned_in
from dicehall.files.atomic_write import write_over
from dicehall.files.text import check_size, decode, read_bytes
from dicehall.tables.limits import Limits
from dicehall.tables.storage.people import OPERATOR
from dicehall.tables.storage.pictures import Holder, Pictures

FORMAT = 1

Sharing = Literal["private", "link", "everyone"]
OwnerIds = tuple[str, ...]
"""A person's ids. What they make belongs to the first."""

_ID = re.compile(r"[0-9a-f]{24}")
_OWNER = re.compile(rb'"owner":"([0-9a-f]{64})"')
_log = logging.getLogger(__name__)


class FileSummary(msgspec.Struct, frozen=True):
    """What a list of files says of one, as it was when last checked."""

    game: str
    format: str
    title: str | dict[str, str] = ""
    problems: int = 0


class _Version(msgspec.Struct):
    version: int = FORMAT


class FileRecord(msgspec.Struct, frozen=True):
    id: str
    owner: str
    summary: FileSummary = msgspec.field(name="label")
    sharing: Sharing = "private"
    version: int = FORMAT


def revision(text: str) -> str:
    """It goes by the text alone, so a change made by hand in the folder counts like any other."""
    return sha256(text.encode()).hexdigest()[:16]


class Library:
    """Every method may wait for the disk."""

    def __init__(
        self,
        folder: Path,
        limits: Limits,
        summary_of: Callable[[bytes], FileSummary | None],
        pictures: Pictures | None = None,
    ) -> None:
        self._pictures = pictures
        self._folder, self._limits, self._summary_of = folder, limits, summary_of
        self._lock = threading.RLock()
        self._sizes: dict[str, int] = {}
        self._last_written: tuple[bytes | None, str] = None, ""
        """A file being edited is read back several times an edit, and a large one is slow to decode."""

    def record(self, id: str, owners: OwnerIds, *, to_change: bool = False) -> FileRecord:
        """Someone else's private file is refused just as one that does not exist."""
        with self._lock:
            record = self._records.get(id)
        if record is None or (record.owner not in owners and record.sharing == "private"):
            raise Refused("not-in-library")
        if to_change and record.owner not in owners:
            raise Refused("not-your-file")
        return record

    def visible_to(self, owners: OwnerIds) -> list[FileRecord]:
        """One's own files, and then those shared with everyone, each with the latest first."""
        with self._lock:
            records = [c for c in self._records.values() if c.owner in owners or c.sharing == "everyone"]
        return sorted(records, key=lambda record: (record.owner not in owners, -self.changed_at(record)))

    def everything(self) -> list[FileRecord]:
        """For the operator, the latest first."""
        with self._lock:
            records = list(self._records.values())
        return sorted(records, key=self.changed_at, reverse=True)

    def count(self, owners: OwnerIds) -> int:
        with self._lock:
            return sum(record.owner in owners for record in self._records.values())

    def changed_at(self, record: FileRecord) -> float:
        try:
            return self._file(record.id).stat().st_mtime
        except OSError:
            return 0

    def text(self, record: FileRecord) -> str:
        data, (saved, text) = read_bytes(self._file(record.id)), self._last_written
        return text if data == saved else decode(data)

    def add(self, owners: OwnerIds, text: str, summary: FileSummary) -> FileRecord:
        record, limits = FileRecord(secrets.token_hex(12), owners[0], summary), self._limits
        with self._writing():
            if self.count(owners) >= limits.library_each:
                raise Refused("shelf-full", limit=limits.library_each)
            if len(self._records) >= limits.library:
                raise Refused("library-full")
            self._folder.mkdir(mode=0o700, exist_ok=True)
            self._write(record.id, text)
            try:
                return self._write_record(record)
            except Refused:
                self._delete_files(record.id)
                raise

    def save(self, id: str, owners: OwnerIds, was: str, text: str, summary: FileSummary) -> None:
        """`was` is the revision that was changed. If there has been another since, it is refused."""
        with self._writing():
            record = self.record(id, owners, to_change=True)
            if revision(kept := self.text(record)) != was:
                raise Refused("changed-elsewhere")
            if text != kept:
                if self._pictures and (named := mentioned_in(text)) != (before := mentioned_in(kept)):
                    # Both until the text is safe, so that a failed save lets go of none that is in use.
                    self._pictures.keep(Holder("file", id), named | before)
                    self._write(id, text)
                    with suppress(Refused):
                        self._pictures.keep(Holder("file", id), named)
                else:
                    self._write(id, text)
            if summary != record.summary:
                try:
                    self._write_record(replace(record, summary=summary))
                except Refused:  # The work is saved, and the summary is put right when it is next opened.
                    _log.exception("The card of %s was not written", id)

    def share(self, id: str, owners: OwnerIds, sharing: Sharing) -> None:
        with self._writing():
            self._write_record(replace(self.record(id, owners, to_change=True), sharing=sharing))

    def hand_over(self, id: str, owner: str) -> None:
        with self._writing():
            self._write_record(replace(self._any_record(id), owner=owner))

    def delete(self, id: str, owners: OwnerIds) -> None:
        """The operator may delete anyone's."""
        with self._writing():
            record = self._any_record(id) if OPERATOR in owners else self.record(id, owners, to_change=True)
            self._delete_files(record.id)
            if self._pictures:
                with suppress(Refused):  # The file is gone, even if the disk is too full to say so.
                    self._pictures.release(Holder("file", id))

    def _any_record(self, id: str) -> FileRecord:
        if (record := self._records.get(id)) is None:
            raise Refused("not-in-library")
        return record

    @cached_property
    def _records(self) -> dict[str, FileRecord]:
        records = {}
        for path in self._folder.glob("*.yaml"):
            try:
                if record := self._read_record(path):
                    self._sizes[record.id], records[record.id] = path.stat().st_size, record
            except (OSError, Refused) as error:  # One bad file must not close the library.
                _log.warning("%s is left out of the library: %s", path, error)
        return records

    def _read_record(self, file: Path) -> FileRecord | None:
        """One that is damaged or missing is made afresh: private, and the operator's if it names no owner."""
        saved = b""
        with suppress(OSError, msgspec.MsgspecError, UnicodeDecodeError):
            saved = file.with_suffix(".card").read_bytes()
            if msgspec.json.decode(saved, type=_Version).version > FORMAT:
                return None
            return replace(decode_json(saved, FileRecord), id=file.stem)
        if not (saved or _ID.fullmatch(file.stem)):
            return None
        if (summary := self._summary_of(read_bytes(file))) is None:
            _log.warning("%s has no card, and does not say what format it is in", file)
            return None
        owner = _OWNER.search(saved)
        return FileRecord(file.stem, owner[1].decode() if owner else OPERATOR, summary)

    @contextmanager
    def _writing(self) -> Iterator[None]:
        """A visitor is told the cause of a failure, but not where the data folder is."""
        with self._lock:
            try:
                yield
            except OSError as error:
                raise Refused("library-not-saved", cause=error.strerror) from error
            except Refused as refusal:
                if refusal.key != "file-not-written":
                    raise
                raise Refused("library-not-saved", cause=refusal.details["cause"]) from refusal

    def _file(self, id: str) -> Path:
        return self._folder / f"{id}.yaml"

    def _write(self, id: str, text: str) -> None:
        data = text.encode()
        check_size(data)  # Or it could not be read again.
        growth = len(data) - self._sizes.get(id, 0)
        if growth > 0 and sum(self._sizes.values()) + growth > self._limits.library_mb * 2**20:
            raise Refused("library-full")
        write_over(self._file(id), data)
        self._sizes[id], self._last_written = len(data), (data, text)

    def _write_record(self, record: FileRecord) -> FileRecord:
        write_over(self._file(record.id).with_suffix(".card"), msgspec.json.encode(record))
        self._records[record.id] = record
        return record

    def _delete_files(self, id: str) -> None:
        self._file(id).unlink(missing_ok=True)  # First, or a crash could leave it to be given a new record.
        self._records.pop(id, None)
        self._sizes.pop(id, None)
        self._file(id).with_suffix(".card").unlink(missing_ok=True)
