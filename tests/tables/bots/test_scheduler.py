"""No bot can stall its table, hold up the others, or run for ever."""

import asyncio
import multiprocessing
from dataclasses import replace

import pytest

from dicehall import catalog
from dicehall.engine import Refused
from dicehall.tables.bots import pool, scheduler
from dicehall.tables.hall import Hall
from dicehall.tables.limits import Limits
from tests.engine import bluff
from tests.tables.test_hall import PAIR, sql, until

pytestmark = pytest.mark.anyio

BOTS = ("Raises", "Cheats", "Babbles", "Dies", "Sleeps", "Spins", "Bold")


@pytest.fixture(autouse=True)
def hung(monkeypatch, tmp_path_factory):
    """Seats the bad bots, and lists the processes in which one has hung."""
    bots = {name: f"tests.tables.bots.bad_bots:{name}" for name in BOTS}
    monkeypatch.setitem(catalog.manifests(), "bluff", replace(bluff.manifest, bots=bots))
    monkeypatch.setenv("HUNG_BOTS", str(folder := tmp_path_factory.mktemp("hung")))
    return lambda: {int(path.name) for path in folder.iterdir()}


def workers():
    return {child.pid for child in multiprocessing.active_children()}


async def against(hall, bot):
    return (await hall.open_table("bluff", [f"bot:{bot}", "human"], {})).table


async def eventually(done):
    async with asyncio.timeout(60):
        while not done():
            await asyncio.sleep(0.02)


async def staked(table):
    await until(table, lambda state: state.stakes[0])
    return table.position.state.stakes[0]


async def test_bots_play_a_table_to_its_end(hall):
    table = (await hall.open_table("delve", ["bot:normal"] * 3, {"seed": 1})).table
    await until(table, lambda state: state.outcome)
    assert table.position.state.outcome.reason == "escaped"


@pytest.mark.parametrize("game", ["delve", "duel", "saga"])
async def test_the_hard_bot_plays_at_a_table_without_failing(hall, caplog, game):
    table = (await hall.open_table(game, ["bot:hard"] * 2, {"seed": 1})).table
    await eventually(lambda: table.position.checkpoint.number > 15)
    assert not caplog.records


async def test_a_bot_picks_up_after_a_restart(tmp_path):
    hall = Hall(tmp_path)
    id = (await against(hall, "Bold")).setup.id
    await hall.close()
    hall = Hall(tmp_path)
    assert hall.read(id)[1].state.stakes == [0, 0]
    assert await staked(await hall.table(id)) == 3
    await hall.close()


async def test_a_bot_that_fails_plays_a_legal_move_and_harms_no_other(hall):
    tables = [await against(hall, bot) for bot in ("Raises", "Cheats", "Babbles", "Dies", "Bold")]
    assert [await staked(table) for table in tables] == [1, 1, 1, 1, 3]


async def test_a_move_that_breaks_a_rule_is_passed_over(hall, monkeypatch):
    run = bluff.Stake.run
    monkeypatch.setattr(bluff.Stake, "run", lambda move, *on: run(move, *on) if move.stake == 2 else 1 / 0)
    assert await staked(await against(hall, "Bold")) == 2


@pytest.mark.parametrize("bot", ["Sleeps", "Spins"])
async def test_a_bot_that_hangs_is_ended_and_plays_a_legal_move(hall, monkeypatch, bot):
    monkeypatch.setattr(scheduler, "THINKING_TIME", 1)
    assert await staked(await against(hall, bot)) == 1
    assert not workers()


async def test_while_a_bot_hangs_people_and_other_bots_play_on_and_closing_ends_it(
    tmp_path, monkeypatch, hung
):
    monkeypatch.setattr(scheduler, "THINKING_TIME", 600)
    hall = Hall(tmp_path)
    stuck = await against(hall, "Sleeps")
    await eventually(hung)
    assert await staked(await against(hall, "Bold")) == 3
    assert (await stuck.submit(1, 1, "stake:1:2")).state.stakes == [0, 2]
    assert hung() < workers()
    await hall.close()
    assert not workers()


async def test_tables_that_have_hung_before_share_one_process(hall, monkeypatch, hung):
    monkeypatch.setattr(scheduler, "THINKING_TIME", 600)
    monkeypatch.setattr(pool, "MOST", 2)
    for _ in range(3):
        hall._bots._hung.add(table := (await hall.open_table("bluff", PAIR, {})).table)
        table.setup.seats[0] = "bot:Sleeps"
        hall._bots.wake(table)
    await eventually(hung)
    assert await staked(await against(hall, "Bold")) == 3
    assert len(hung()) == 1


async def test_a_bot_tries_again_when_its_move_could_not_be_saved(hall, tmp_path, monkeypatch):
    monkeypatch.setattr(scheduler, "RETRY_AFTER", 0.01)
    sql(
        tmp_path,
        "CREATE TRIGGER full BEFORE INSERT ON moves WHEN new.number BEGIN SELECT RAISE(ABORT, 'full'); END",
    )
    table = await against(hall, "Bold")
    await eventually(lambda: hall._bots._unwatched[table.setup.id] > 2)
    sql(tmp_path, "DROP TRIGGER full")
    assert await staked(table) == 3


async def test_past_the_limit_new_bots_are_refused_and_seated_ones_still_move(hall, tmp_path):
    begun = (await hall.open_table("bluff", ["human", "bot:Bold"], {})).table
    await until(begun, lambda state: state.stakes[1])
    await against(hall, "Sleeps")
    hall.limits = Limits(bot_work=1)
    with pytest.raises(Refused, match="hall busy"):
        await against(hall, "Bold")
    assert (await hall.open_table("bluff", PAIR, {})).keys
    await begun.submit(0, 1, "stake:0:1")
    await until(begun, lambda state: state.outcome)
    assert sql(tmp_path, "SELECT count(*) FROM tables") == [(3,)]


async def test_bots_rest_when_nobody_looks_and_go_on_when_someone_does(hall, monkeypatch):
    monkeypatch.setattr(scheduler, "UNWATCHED_MOVES", 3)
    monkeypatch.setattr(scheduler, "STAND_IN_PAUSE", 0)
    table = (await hall.open_table("saga", ["bot:normal"], {"endless": True, "seed": 1})).table
    for moves in (3, 6):
        await eventually(lambda: not hall._bots.work)
        assert table.position.checkpoint.number == moves
        await hall.table(table.setup.id)
    with table.track_presence(None):
        await eventually(lambda: table.position.checkpoint.number > 12)
    await eventually(lambda: not hall._bots.work)
    assert table.position.state.outcome is None
