"""The lab's experiments in the data folder: what was asked in `ID.json`, and the result in `ID.report`."""

import logging
from contextlib import suppress
from pathlib import Path

import msgspec

from dicehall.engine import Refused
from dicehall.files.atomic_write import write_over
from dicehall.lab.job_process import JobFiles

_log = logging.getLogger(__name__)


class JobRecord(msgspec.Struct, frozen=True):
    guest: str
    game: str
    study: str
    games: int
    fields: dict[str, list[str]]
    sources: list[str]
    asked: float
    cancelled: bool = False
    refusal: tuple[str, dict[str, str | int]] | None = None


class LabStore:
    """Every method may wait for the disk. What cannot be written is logged."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def records(self) -> list[tuple[str, JobRecord]]:
        """The oldest first."""
        found = []
        for path in self._folder.glob("*.json"):
            try:
                found.append((path.stem, msgspec.json.decode(path.read_bytes(), type=JobRecord)))
            except (OSError, msgspec.MsgspecError, UnicodeDecodeError) as error:
                _log.warning("%s is left out of the lab: %s", path, error)
        return sorted(found, key=lambda each: each[1].asked)

    def has_report(self, id: str) -> bool:
        return (self._folder / f"{id}.report").is_file()

    def report(self, id: str) -> JobFiles:
        try:
            return msgspec.msgpack.decode((self._folder / f"{id}.report").read_bytes(), type=JobFiles)
        except (OSError, msgspec.MsgspecError, UnicodeDecodeError) as error:
            _log.warning("The lab's report %s cannot be read: %s", id, error)
            raise Refused("lab-no-such-job") from error

    def save_record(self, id: str, record: JobRecord) -> None:
        self._write(f"{id}.json", msgspec.json.encode(record))

    def save_report(self, id: str, report: JobFiles) -> bool:
        return self._write(f"{id}.report", msgspec.msgpack.encode(report))

    def delete(self, id: str) -> None:
        for suffix in ("report", "json"):
            with suppress(OSError):
                (self._folder / f"{id}.{suffix}").unlink()

    def _write(self, name: str, data: bytes) -> bool:
        try:
            self._folder.mkdir(mode=0o700, exist_ok=True)
            write_over(self._folder / name, data)
        except (OSError, Refused):
            _log.exception("The lab could not save %s", name)
            return False
        return True
