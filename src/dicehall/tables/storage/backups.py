"""Each table's last few evenings, as files in the data folder."""

from pathlib import Path
from typing import NamedTuple

from dicehall.engine import Refused
from dicehall.files.atomic_write import write_over
from dicehall.tables.storage import archive
from dicehall.tables.storage.records import TableMeta, TableSetup
from dicehall.tables.storage.rows import TableRecord
from dicehall.tables.storage.store import Store

BACKUPS_KEPT = 10
FOLDER_NAME = "backups"


class Backup(NamedTuple):
    path: Path
    evening: int
    record: TableRecord
    meta: TableMeta


def back_up(store: Store, setup: TableSetup, evening: int) -> None:
    """An older one goes only once this one is known to restore, and has been read back from the disk."""
    data = archive.export_table(store, setup.id)
    path = keep(store, setup, f"evening-{evening}{archive.SUFFIX}", data)
    try:
        if path.read_bytes() != data:
            raise Refused("backup-not-verified")
        for number, older in _evenings(store, setup.id):
            if number <= evening - BACKUPS_KEPT:
                older.unlink()
    except OSError as error:
        raise Refused("not-saved", cause=error.strerror) from error


def keep(store: Store, setup: TableSetup, name: str, data: bytes) -> Path:
    """A file that goes when the table does. A visitor is not told where the data folder is."""
    path = _folder(store) / f"{setup.game}-{setup.id}-{name}"
    try:
        path.parent.mkdir(exist_ok=True)
        write_over(path, data)
    except OSError as error:
        raise Refused("not-saved", cause=error.strerror) from error
    except Refused as refusal:
        raise Refused("not-saved", cause=refusal.details["cause"]) from refusal
    return path


def latest_good(store: Store, table: str) -> Backup | None:
    for evening, path in sorted(_evenings(store, table), reverse=True):
        try:
            record, meta, _ = archive.unpacked(path.read_bytes())
        except (OSError, Refused):
            continue
        return Backup(path, evening, record._replace(setup=record.setup._replace(id=table)), meta)
    return None


def delete_backups(store: Store, table: str) -> None:
    try:
        for path in _folder(store).glob(f"*-{table}-*"):
            path.unlink(missing_ok=True)
    except OSError as error:
        raise Refused("backups-not-deleted", cause=error.strerror) from error


def _folder(store: Store) -> Path:
    return store.database.folder / FOLDER_NAME


def _evenings(store: Store, table: str) -> list[tuple[int, Path]]:
    paths = _folder(store).glob(f"*-{table}-evening-*{archive.SUFFIX}")
    return [(int(number), path) for path in paths if (number := path.stem.rpartition("-")[2]).isdecimal()]
