"""Revisions that rewrite what is stored."""

import json
import shutil
from contextlib import closing

import pytest

from dicehall.engine.decoding import Damaged
from dicehall.tables.storage.database import FILE_NAME
from dicehall.tables.storage.people import hashed
from dicehall.tables.storage.records import Occupant, TableMeta
from dicehall.tables.storage.store import Store, read_meta
from tests.tables.storage.test_saved import SAVED
from tests.tables.test_hall import sql

ALL = "SELECT id, company FROM tables ORDER BY id"


@pytest.fixture
def stored(tmp_path):
    shutil.copy(SAVED / "format-1-schema-0003.sqlite3", tmp_path / FILE_NAME)
    return sql(tmp_path, ALL)


def as_before_0002(folder, id, seats):
    sql(folder, f"UPDATE tables SET company = NULL, seats = '{seats}' WHERE id = '{id}'")


@pytest.mark.parametrize(
    ("seats", "host"),
    [(["human", "human"], 0), (["bot:hard", "human"], 1), (["human", "gm"], 1), (["bot:a", "bot:b"], None)],
)
def test_an_early_table_gets_its_seats_and_host_and_no_other_changes(tmp_path, stored, seats, host):
    as_before_0002(tmp_path, id := stored[0][0], json.dumps(seats))
    with closing(Store(tmp_path)) as store, store.database.reading() as db:
        assert read_meta(db, id) == TableMeta((Occupant(), Occupant()), host)
    assert sql(tmp_path, ALL)[1:] == stored[1:]


@pytest.mark.parametrize("seats", ["[", "7", "[1]"])
def test_an_early_table_that_is_damaged_does_not_stop_the_migration(tmp_path, stored, seats):
    as_before_0002(tmp_path, id := stored[0][0], seats)
    with closing(Store(tmp_path)) as store:
        with pytest.raises(Damaged):
            store.load(id)
        assert store.load(stored[1][0]).setup.id == stored[1][0]


def test_guests_become_people_and_the_operators_browsers_one(tmp_path, stored):
    (id, _), (laptop, phone, player, watcher, maker) = stored[0], map(hashed, "abcde")
    company = json.dumps({"chairs": [{}, {"name": "Ola"}], "host": 0})
    for statement in (
        f"UPDATE tables SET company = CAST('{company}' AS BLOB) WHERE id = '{id}'",
        f"INSERT INTO keys VALUES ('k0', '{id}', 0, 0), ('k1', '{id}', 1, 0), ('kw', '{id}', NULL, 0)",
        f"INSERT INTO hosts VALUES ('{laptop}'), ('{phone}')",
        f"INSERT INTO claims VALUES ('{laptop}', 'k0'), ('{player}', 'k1'), ('{watcher}', 'kw')",
    ):
        sql(tmp_path, statement)
    (tmp_path / "library").mkdir()
    for owner in (laptop, player, maker):
        (tmp_path / "library" / f"{owner[:24]}.card").write_text(f'{{"owner":"{owner}"}}')
    with closing(Store(tmp_path)) as store:
        people = [store.people.of_browser(cookie) for cookie in "abcde"]
        assert [each.id for each in people] == ["operator", "operator", player, watcher, maker]
        assert [each.member for each in people] == [True, True, True, False, True]
        assert (people[2].name, laptop in people[1].ids) == ("Ola", True)
        held = [[access.seat for access, _ in store.keys.held_by(cookie)] for cookie in "abcde"]
        assert held == [[0], [0], [1], [None], []]
