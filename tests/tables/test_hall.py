import asyncio
import sqlite3
from contextlib import closing
from random import Random

import pytest

from dicehall.engine import Refused, State
from dicehall.tables import table as table_module
from dicehall.tables.hall import Hall
from dicehall.tables.storage.database import FILE_NAME

pytestmark = [pytest.mark.anyio, pytest.mark.usefixtures("with_bluff")]

PAIR = ["human", "human"]


def sql(folder, statement):
    with closing(sqlite3.connect(folder / FILE_NAME)) as db, db:
        return db.execute(statement).fetchall()


async def shuffle_order(table, moves):
    """Moves that roll nothing and never end the game."""
    for _ in range(moves):
        lead = next(move for move in table.position.observe(0).moves if move.tag == "lead")
        await table.submit(0, table.position.counter(0).step, lead.id)


async def wander(table, moves, seed=0):
    random = Random(seed)
    for _ in range(moves):
        if listed := table.position.observe(0).moves:
            await table.submit(0, table.position.counter(0).step, random.choice(listed).id)


async def test_a_table_resumes_after_every_move_without_running_a_rule(hall, monkeypatch):
    table = (await hall.open_table("delve", ["human"], {"seed": 4})).table
    await shuffle_order(table, 40)
    for seed in range(25):  # Past a snapshot.
        await wander(table, 1, seed)
        with monkeypatch.context() as patch:
            patch.delattr(State, "advance")
            _, resumed = hall.read(table.setup.id)
        assert resumed.checkpoint == table.position.checkpoint
        assert resumed.observe(0) == table.position.observe(0)
    assert resumed.checkpoint.number > 50


async def test_a_seeded_table_goes_the_same_way_across_a_restart(tmp_path):
    states = []
    for restarts in (False, True):
        hall = Hall(tmp_path)
        table = (await hall.open_table("delve", ["human"], {"seed": 7, "generate": {}})).table
        await wander(table, 15)
        if restarts:
            await hall.close()
            hall = Hall(tmp_path)
            table = await hall.table(table.setup.id)
        await wander(table, 15)
        states.append(table.position.checkpoint)
        await hall.close()
    assert states[0] == states[1]
    assert states[0].rolled[0] > 0


async def test_a_move_that_cannot_be_saved_is_refused_and_never_shown(hall, tmp_path):
    table = (await hall.open_table("bluff", PAIR, {})).table
    sql(tmp_path, "CREATE TRIGGER full BEFORE UPDATE ON tables BEGIN SELECT RAISE(ABORT, 'disk full'); END")
    with table.watch() as positions:
        before = await positions.get()
        with pytest.raises(Refused, match="disk full"):
            await table.submit(0, 1, "stake:0:1")
        assert (table.position, len(positions)) == (before, 0)
    sql(tmp_path, "DROP TRIGGER full")
    assert (await table.submit(0, 1, "stake:0:1")).checkpoint.number == 1


async def test_two_seats_can_act_at_once(hall):
    table = (await hall.open_table("bluff", PAIR, {})).table
    await asyncio.gather(table.submit(0, 1, "stake:0:2"), table.submit(1, 1, "stake:1:3"))
    assert table.position.state.stakes == [2, 3]


async def test_another_seats_move_leaves_a_prompt_open(hall):
    table = (await hall.open_table("delve", PAIR, {})).table
    await table.submit(1, 1, "part:1")
    assert table.position.counter(0) == (2, 1)
    assert (await table.submit(0, 1, "go:0:@outside:0")).state.heroes[0].room == "steps"


async def test_a_request_sent_twenty_times_applies_once(hall):
    table = (await hall.open_table("delve", ["human"], {})).table
    answers = await asyncio.gather(
        *(table.submit(0, 1, "go:0:@outside:0") for _ in range(20)), return_exceptions=True
    )
    assert [answer.key for answer in answers if isinstance(answer, Refused)] == ["stale-step"] * 19
    assert table.position.checkpoint.number == 1


async def test_a_hidden_move_shows_in_nobody_elses_step_or_log(hall):
    table = (await hall.open_table("bluff", PAIR, {})).table
    position = await table.submit(0, 1, "stake:0:2")
    assert [position.counter(seat).step for seat in (0, 1, None)] == [2, 1, 1]
    assert [len((await table.log(position, seat)).entries) for seat in (0, 1, None)] == [1, 0, 0]


async def test_the_log_comes_in_pages_that_add_up_to_the_whole(hall, monkeypatch):
    table = (await hall.open_table("delve", ["human"], {"seed": 1})).table
    await wander(table, 15)
    whole = await table.log(table.position, 0)
    monkeypatch.setattr(table_module, "LOG_PAGE", 3)
    pages = [await table.log(table.position, 0)]
    while pages[0].cursor:
        pages.insert(0, await table.log(table.position, 0, pages[0].cursor))
    assert (whole.cursor, len(pages) > 2) == (None, True)
    assert [entry for page in pages for entry in page.entries] == whole.entries


async def test_again_is_the_same_dungeon_and_party_from_the_start(hall, tmp_path):
    table = (await hall.open_table("delve", ["human"], {"generate": {}})).table
    start = table.position
    await wander(table, 3)
    with pytest.raises(Refused, match="game not over"):
        await hall.rematch(table, 0)
    await table.submit(0, table.position.counter(0).step, {"type": "give_up"})
    again = await hall.table(await hall.rematch(table, 0))
    assert (again.position.checkpoint.state, again.position.state.content) == (
        start.checkpoint.state,
        start.state.content,
    )
    assert sql(tmp_path, "SELECT count(*) FROM contents") == [(1,)]


async def test_keys_are_stored_only_as_hashes(hall, tmp_path):
    opened = await hall.open_table("bluff", PAIR, {})
    await hall.claim("a-guests-cookie", opened.keys[1])
    stored = b"".join(path.read_bytes() for path in tmp_path.iterdir())
    assert opened.table.setup.id.encode() in stored
    assert not any(
        key.encode() in stored for key in (*opened.keys.values(), opened.watch_key, "a-guests-cookie")
    )
    assert hall.store.keys.unlock(opened.keys[1]) == (opened.table.setup.id, 1)


async def until(table, done):
    with table.watch() as positions:
        async with asyncio.timeout(60):
            while not done((await positions.get()).state):
                pass
