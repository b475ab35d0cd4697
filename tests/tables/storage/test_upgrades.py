"""A game renames everything that it stores, and its tables go on: from the database, and from a file."""

import sys
from itertools import count
from pathlib import Path
from types import ModuleType

import pytest
from msgspec.structs import astuple

from dicehall import catalog
from dicehall.engine import Refused, Upgrade
from dicehall.tables import seats, votes
from dicehall.tables.hall import Hall
from dicehall.tables.manual_dice import TypeRoll
from dicehall.tables.replay import Replay
from dicehall.tables.storage import archive
from dicehall.tables.storage.loading import content_of
from tests.formats.listing import breaks, game_list
from tests.tables.storage import mine
from tests.tables.test_hall import sql

pytestmark = pytest.mark.anyio

RENAMES = {
    "coins": "gold",
    "richness": "worth",
    "Struck": "Found",
    "Dig": "Hew",
    "Shift": "Day",
    "dig": "hew",
}
MOVES = 55
SERIAL = count()


class Renamed(Upgrade):
    def content(self, content):
        content["worth"] = content.pop("richness")

    def state(self, state):
        state["purse"] = {"gold": state["purse"].get("coins", 0)}

    def task(self, task):
        task["type"] = {"dig": "hew", "shift": "day"}.get(task["type"], task["type"])

    def event(self, event):
        if event["type"] == "struck":
            event.update(type="found", found={"gold": event["found"]["coins"]})

    def question(self, question):
        question["why"] = "hew"


@pytest.fixture
def install(monkeypatch):
    def install(renames, *upgrades):
        source = Path(mine.__file__).read_text(encoding="utf-8")
        for old, new in renames.items():
            source = source.replace(old, new)
        module = ModuleType(f"mine_{next(SERIAL)}")
        module.__file__ = mine.__file__
        monkeypatch.setitem(sys.modules, module.__name__, module)
        exec(source, vars(module))
        module.MineGame.upgrades = upgrades
        monkeypatch.setitem(catalog.manifests(), "mine", module.manifest)
        content_of.cache_clear()
        return module.manifest.game

    return install


def story(table):
    """The purse at each stop of the replay, and each find."""
    replay = Replay(table, 0)
    purses = [astuple(replay.frame(place).view)[0] for place in range(len(replay))]
    events = table.history(table.position, 0)
    return purses, [astuple(event.found)[0] for event in events if hasattr(event, "found")]


async def play(table, times=1):
    for _ in range(times):
        await table.submit(0, table.position.counter(0).step, table.position.observe(0).moves[0].id)


async def undo(table):
    await votes.take_back(table, 0, table.position.counter(0).step)


@pytest.fixture
async def old(install, tmp_path):
    """A table with a takeback in it, that waits for a typed die. Its id, its file and its story."""
    install({})
    hall = Hall(tmp_path)
    table = (await hall.open_table("mine", None, {"seed": 1})).table
    await play(table, MOVES + 1)
    await undo(table)
    told = story(table)
    await seats.own_dice(table, 0, True)
    await play(table)
    saved = table.setup.id, archive.export_table(hall.store, table.setup.id), told
    await hall.close()
    return saved


@pytest.mark.parametrize("source", ["database", "file"])
async def test_a_table_is_played_undone_and_replayed_across_an_upgrade(old, install, tmp_path, source):
    id, file, (purses, finds) = old
    assert (len(finds), purses[0], purses[-1]) == (MOVES, 3, 3 + sum(finds))
    game, folder = install(RENAMES, Renamed()), tmp_path / ("elsewhere" if source == "file" else "")
    hall = Hall(folder)
    table = await hall.table(archive.restore_table(hall.store, file, 9)[0] if source == "file" else id)
    assert (table.position.state.content.worth, table.position.checkpoint.pending_roll.question.why) == (
        10,
        "hew",
    )
    assert game.restore(table.position.state.content, table.setup.opening).purse.gold == 3
    assert sql(folder, "SELECT DISTINCT move FROM moves WHERE move NOT NULL") == [(b'{"type":"hew"}',)]
    assert sql(folder, "SELECT count(*) FROM moves WHERE CAST(rolls AS TEXT) LIKE '%dig%'") == [(0,)]

    await table.play(0, lambda _: TypeRoll(4))
    assert table.position.state.purse.gold == purses[-1] + 40
    for _ in range(11):  # Back past a snapshot.
        await undo(table)
    assert story(table) == (purses[:-10], finds[:-10])
    assert table.position.state.purse.gold == purses[-11]
    await hall.close()

    hall = Hall(folder)  # It is not upgraded twice.
    assert story(await hall.table(table.setup.id)) == (purses[:-10], finds[:-10])
    assert sql(folder, "SELECT format, (SELECT count(*) FROM contents) FROM tables") == [(2, 1)]
    assert (folder / "backup-mine-1.sqlite3").exists() == (source == "database")
    await hall.close()


async def test_steps_run_in_order_from_the_format_that_a_table_is_in(old, install, tmp_path):
    class Doubled(Upgrade):
        def state(self, state):
            state["purse"]["gold"] *= 2

    id, file, (purses, _) = old
    install(RENAMES, Renamed())
    await Hall(tmp_path).close()
    install(RENAMES, Renamed(), Doubled())
    hall = Hall(tmp_path)
    for each in (id, archive.restore_table(hall.store, file, 9)[0]):
        assert hall.read(each)[1].state.purse.gold == 2 * purses[-1]
    await hall.close()


@pytest.mark.parametrize("name", ["coins", "richness", "Shift"])
async def test_a_rename_with_no_step_is_an_error_and_never_a_default(old, install, tmp_path, name):
    id, file, _ = old
    released = game_list(install({}))
    assert breaks([released], game_list(install({name: RENAMES[name]})))
    hall = Hall(tmp_path)
    with pytest.raises(Refused, match=f"table damaged.*{name.lower()}"):
        await hall.table(id)
    with pytest.raises(Refused, match=f"table file damaged.*{name.lower()}"):
        archive.restore_table(hall.store, file, 9)
    await hall.close()


async def test_a_step_that_fails_leaves_the_table_as_it_was(old, install, tmp_path):
    class Faulty(Renamed):
        def question(self, question):
            raise KeyError("slip")

    id, _, (purses, _) = old
    before = sql(tmp_path, "SELECT * FROM moves")
    install(RENAMES, Faulty())
    hall = Hall(tmp_path)
    with pytest.raises(Refused, match="table not upgraded"):
        await hall.table(id)
    await hall.close()
    assert sql(tmp_path, "SELECT * FROM moves") == before
    install(RENAMES, Renamed())
    hall = Hall(tmp_path)
    assert hall.read(id)[1].state.purse.gold == purses[-1]
    await hall.close()


async def test_damage_to_an_early_move_does_not_stop_an_upgrade(old, install, tmp_path):
    id, _, (purses, _) = old
    sql(tmp_path, "UPDATE moves SET patch = substr(patch, 1, 9) WHERE number = 5")
    install(RENAMES, Renamed())
    hall = Hall(tmp_path)
    assert hall.read(id)[1].state.purse.gold == purses[-1]
    await hall.close()


async def test_the_older_release_refuses_what_the_newer_has_upgraded(old, install, tmp_path):
    install(RENAMES, Renamed())
    hall = Hall(tmp_path)
    file = archive.export_table(hall.store, old[0])
    install({})
    for opening in (lambda: hall.read(old[0]), lambda: archive.restore_table(hall.store, file, 9)):
        with pytest.raises(Refused, match="data too new"):
            opening()
    await hall.close()
