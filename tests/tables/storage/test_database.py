import shutil
import sqlite3
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext

from dicehall.engine import Refused
from dicehall.tables.hall import Hall
from dicehall.tables.storage.database import FILE_NAME, MIGRATIONS, open_database
from dicehall.tables.storage.schema import metadata
from tests.tables.test_hall import sql

NEXT_REVISION = """
from alembic import op
revision, down_revision = "next", "{head}"
def upgrade():
    op.execute("CREATE TABLE chat (line TEXT)")
    {then}
"""


def later_migrations(folder, then):
    open_database(folder).dispose()
    ((head,),) = sql(folder, "SELECT * FROM alembic_version")
    migrations = shutil.copytree(MIGRATIONS, folder / "migrations")
    (migrations / "versions/next.py").write_text(NEXT_REVISION.format(head=head, then=then))
    return migrations, head


def test_the_migrations_make_the_schema(tmp_path):
    (folder := tmp_path / "Šperhák 100% #").mkdir()
    engine = open_database(folder)
    with engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []
    engine.dispose()


@pytest.mark.anyio
async def test_a_second_hall_on_one_folder_is_refused_until_the_first_closes(tmp_path):
    first = Hall(tmp_path)
    with pytest.raises(Refused, match="data in use"):
        Hall(tmp_path)
    await first.close()
    await Hall(tmp_path).close()


def test_a_backup_is_made_before_a_migration(tmp_path):
    migrations, head = later_migrations(tmp_path, "pass")
    open_database(tmp_path, migrations).dispose()
    assert sql(tmp_path, "SELECT * FROM chat") == []
    with closing(sqlite3.connect(tmp_path / f"backup-{head}.sqlite3")) as backup:
        assert backup.execute("SELECT * FROM alembic_version").fetchall() == [(head,)]


def test_a_migration_that_fails_leaves_nothing_half_done(tmp_path):
    migrations, _ = later_migrations(tmp_path, 'op.execute("nonsense")')
    with pytest.raises(Refused, match="data unusable"):
        open_database(tmp_path, migrations)
    assert sql(tmp_path, "SELECT name FROM sqlite_master WHERE name = 'chat'") == []


def test_a_newer_releases_data_is_refused_and_left_untouched(tmp_path):
    open_database(tmp_path, later_migrations(tmp_path, "pass")[0]).dispose()
    before = (tmp_path / FILE_NAME).read_bytes()
    with pytest.raises(Refused, match="data too new"):
        open_database(tmp_path)
    assert (tmp_path / FILE_NAME).read_bytes() == before
