"""Opening the data folder's database, and bringing it up to date."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import URL, Connection, Engine, create_engine, event
from sqlalchemy.exc import DBAPIError

from dicehall.engine import Refused

FILE_NAME = "dicehall.sqlite3"
EMPTIED_NAME = "database-was-emptied"
_LOCK_NAME = "lock"
LOCK_WAIT_MS = 1000
"""Long enough for a restore from a terminal, and short enough that a move is refused promptly."""
MIGRATIONS = Path(__file__).parent / "migrations"


class Database:
    def __init__(self, folder: Path, alone: bool = True) -> None:
        """A command that only adds or reads whole tables need not be `alone`, and can work beside a hall."""
        self.folder = folder
        with _usable(folder):
            was_used = (folder / FILE_NAME).exists() or (folder / _LOCK_NAME).exists()
        try:
            self._lock: sqlite3.Connection | None = lock_folder(folder)
        except Refused as refusal:
            if alone or refusal.key != "data-in-use":
                raise
            self._lock = None
        try:
            if was_used and self._lock is not None:
                _note_if_emptied(folder)
            self._engine = self._open(alone)
        except Refused:
            self._unlock()
            raise
        self._writes = self._engine.execution_options(writes=True)

    def close(self) -> None:
        self._engine.dispose()
        self._unlock()

    @property
    def was_emptied(self) -> bool:
        """Whether it was found empty or missing in a folder that had been used. It lasts until dismissed."""
        return (self.folder / EMPTIED_NAME).exists()

    def dismiss_emptied(self) -> None:
        (self.folder / EMPTIED_NAME).unlink(missing_ok=True)

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        try:
            with self._engine.connect() as db:
                yield db
        except DBAPIError as error:
            raise Refused("data-unreadable", cause=str(error.orig)) from error

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        """All or nothing."""
        try:
            with self._writes.begin() as db:
                yield db
        except DBAPIError as error:
            raise Refused("not-saved", cause=str(error.orig)) from error

    def _open(self, alone: bool) -> Engine:
        locked = self._lock is not None
        try:
            return open_database(self.folder, may_migrate=locked)
        except Refused as refusal:
            if alone or not locked or refusal.key != "data-unusable":
                raise
        # A full disk has no room for the index that connections share. A single connection needs none.
        return open_database(self.folder, shared=False)

    def _unlock(self) -> None:
        if self._lock is not None:
            self._lock.close()


def lock_folder(folder: Path) -> sqlite3.Connection:
    """Held until it is closed or the process dies. Two halls would each think their own position current."""
    with _usable(folder):
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        # SQLite's own lock, because it works alike on every system.
        lock = sqlite3.connect(folder / _LOCK_NAME, timeout=1, isolation_level=None, check_same_thread=False)
    try:
        lock.execute("PRAGMA journal_mode = OFF")  # So that it needs no room on the disk.
        lock.execute("BEGIN EXCLUSIVE")
    except sqlite3.Error as error:
        lock.close()
        key = "data-in-use" if error.sqlite_errorcode == sqlite3.SQLITE_BUSY else "data-unusable"
        raise Refused(key, folder=str(folder), cause=str(error)) from error
    return lock


def open_database(
    folder: Path, migrations: Path = MIGRATIONS, may_migrate: bool = True, shared: bool = True
) -> Engine:
    engine = create_engine(URL.create("sqlite", database=str(folder / FILE_NAME)))
    if not shared:
        event.listen(engine, "connect", lambda db, _: db.execute("PRAGMA locking_mode = EXCLUSIVE"))
    event.listen(engine, "connect", _configure)
    event.listen(engine, "begin", _begin)
    try:
        with _usable(folder):
            _migrate(engine, folder, migrations, may_migrate)
    except Refused:
        engine.dispose()
        raise
    return engine


def _note_if_emptied(folder: Path) -> None:
    file, journal = folder / FILE_NAME, folder / f"{FILE_NAME}-wal"
    with _usable(folder):
        if not file.exists() or file.stat().st_size == 0:
            (folder / EMPTIED_NAME).touch()
            if journal.exists():  # SQLite would delete it, and it may be all that is left.
                journal.replace(folder / "emptied-database.wal")


def copy_database(folder: Path, version: str, again: bool = True) -> None:
    """Before anything in it is rewritten for a new release."""
    copy, draft = folder / f"backup-{version}.sqlite3", folder / "backup.part"
    if again or not copy.exists():
        with _usable(folder):
            try:
                draft.unlink(missing_ok=True)
                with (
                    closing(sqlite3.connect(folder / FILE_NAME)) as live,
                    closing(sqlite3.connect(draft)) as new,
                ):
                    live.backup(new)
                draft.replace(copy)
            finally:
                draft.unlink(missing_ok=True)


@contextmanager
def _usable(folder: Path) -> Iterator[None]:
    try:
        yield
    except (OSError, DBAPIError, sqlite3.Error) as error:
        cause = getattr(error, "strerror", None) or getattr(error, "orig", error)
        raise Refused("data-unusable", folder=str(folder), cause=str(cause)) from error


def _configure(connection: sqlite3.Connection, _: object) -> None:
    connection.isolation_level = None  # We send BEGIN ourselves, so that a migration is all or nothing.
    connection.execute(f"PRAGMA busy_timeout = {LOCK_WAIT_MS}")
    connection.execute("PRAGMA journal_mode = WAL")
    connection.execute("PRAGMA synchronous = FULL")
    connection.execute("PRAGMA foreign_keys = ON")


def _begin(connection: Connection) -> None:
    """A writer takes the lock at once, and so waits for another process instead of failing on its change."""
    connection.exec_driver_sql(
        "BEGIN IMMEDIATE" if connection.get_execution_options().get("writes") else "BEGIN"
    )


def _migrate(engine: Engine, folder: Path, migrations: Path, may_migrate: bool) -> None:
    config = Config()
    config.set_main_option("script_location", str(migrations).replace("%", "%%"))
    known = [script.revision for script in ScriptDirectory.from_config(config).walk_revisions()]
    with engine.connect() as connection:
        current = MigrationContext.configure(connection).get_current_revision()
    if current == known[0]:
        return
    if not may_migrate or (current is not None and current not in known):
        raise Refused("data-in-use" if current in (None, *known) else "data-too-new", folder=str(folder))
    if current is not None:
        copy_database(folder, current)
    with engine.begin() as connection:
        config.attributes["connection"] = connection
        command.upgrade(config, "head")
