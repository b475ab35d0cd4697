"""Opening the data folder's database, and bringing it up to date."""

import sqlite3
from contextlib import closing
from pathlib import Path
from typing import Any

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import URL, Engine, create_engine, event
from sqlalchemy.exc import DBAPIError

from dicehall.engine import Refused

FILE_NAME = "dicehall.sqlite3"
MIGRATIONS = Path(__file__).parent / "migrations"


def open_database(folder: Path, migrations: Path = MIGRATIONS) -> Engine:
    engine = create_engine(URL.create("sqlite", database=str(folder / FILE_NAME)))
    event.listen(engine, "connect", _configure)
    event.listen(engine, "begin", lambda connection: connection.exec_driver_sql("BEGIN"))
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        _migrate(engine, folder, migrations)
    except (OSError, DBAPIError, sqlite3.Error) as error:
        engine.dispose()
        cause = getattr(error, "strerror", None) or getattr(error, "orig", error)
        raise Refused("data-unusable", folder=str(folder), cause=str(cause)) from error
    return engine


def _configure(connection: sqlite3.Connection, _: Any) -> None:
    connection.isolation_level = None  # We send BEGIN ourselves, so that a migration is all or nothing.
    connection.execute("PRAGMA journal_mode = WAL")
    connection.execute("PRAGMA synchronous = FULL")
    connection.execute("PRAGMA foreign_keys = ON")


def _migrate(engine: Engine, folder: Path, migrations: Path) -> None:
    config = Config()
    config.set_main_option("script_location", str(migrations).replace("%", "%%"))
    known = [script.revision for script in ScriptDirectory.from_config(config).walk_revisions()]
    with engine.connect() as connection:
        current = MigrationContext.configure(connection).get_current_revision()
    if current == known[0]:
        return
    if current is not None:
        if current not in known:
            engine.dispose()
            raise Refused("data-too-new")
        with (
            closing(sqlite3.connect(folder / FILE_NAME)) as live,
            closing(sqlite3.connect(folder / f"backup-{current}.sqlite3")) as backup,
        ):
            live.backup(backup)
    with engine.begin() as connection:
        config.attributes["connection"] = connection
        command.upgrade(config, "head")
