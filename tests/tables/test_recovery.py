"""A game in progress outlives a fix to its rules, and an edit to its content."""

import subprocess
import sys

import pytest

from dicehall.catalog import manifests
from dicehall.engine import Offers
from dicehall.tables import votes
from dicehall.tables.hall import Hall
from dicehall.tables.replay import Replay
from tests.engine import bluff
from tests.tables.test_hall import PAIR

pytestmark = pytest.mark.anyio

WITHOUT_CONTENT_FILES = """
import asyncio, re, sys
from pathlib import Path
from dicehall.tables.hall import Hall

def forbid(event, arguments):
    if event == "open" and re.search(r"content[/\\\\].*yaml$", str(arguments[0])):
        raise FileNotFoundError(arguments[0])

async def play_on():
    hall = Hall(Path(sys.argv[1]))
    for id in sys.argv[2:]:
        table = await hall.table(id)
        for _ in range(5):
            view, moves, _ = table.position.observe(seat := table.position.state.to_act()[0])
            table.manifest.present("en").regions(view, moves, "/t")
            await table.submit(seat, table.position.counter(seat).step, moves[0].id)
        print(table.position.checkpoint.number)
    await hall.close()

sys.addaudithook(forbid)
asyncio.run(play_on())
"""


async def test_a_running_game_never_reads_a_content_file(tmp_path):
    hall = Hall(tmp_path)
    ids = [(await hall.open_table(game, None, {"seed": 1})).table.setup.id for game in manifests()]
    await hall.close()
    command = [sys.executable, "-c", WITHOUT_CONTENT_FILES, tmp_path, *ids]
    played = subprocess.run(command, capture_output=True, text=True, timeout=120)
    assert played.stdout.split() == ["5"] * len(ids), played.stderr


@pytest.mark.usefixtures("with_bluff")
@pytest.mark.parametrize("left", [[], [bluff.Stake(1, 1)]], ids=["nobody is asked", "one answer is left"])
async def test_a_game_goes_on_when_a_fix_takes_away_the_choice_it_waits_for(tmp_path, monkeypatch, left):
    hall = Hall(tmp_path)
    table = (await hall.open_table("bluff", PAIR, {})).table
    id, steps = table.setup.id, (await table.submit(0, 1, "stake:0:2")).checkpoint.counters
    await hall.close()
    monkeypatch.setattr(
        bluff.Staking,
        "offers",
        lambda _, s: Offers.to(1, left) if left and not s.stakes[1] else Offers((), {}),
    )
    hall = Hall(tmp_path)
    table = await hall.table(id)
    position = table.position
    assert (position.state.to_act(), position.state.stakes) == ((1,), [2, len(left)])
    assert all(now.prompt > was.step for now, was in zip(position.checkpoint.counters, steps, strict=True))
    assert (hall.read(id)[1].checkpoint, len(Replay(table, 0))) == (position.checkpoint, 3)
    assert (await table.submit(1, position.counter(1).step, position.observe(1).moves[0].id)).state.outcome
    await hall.close()


@pytest.mark.usefixtures("with_bluff")
async def test_so_does_one_that_is_taken_back_to_such_a_choice(hall, monkeypatch):
    table = (await hall.open_table("bluff", PAIR, {})).table
    for seat in (0, 1):
        await table.submit(seat, 1, f"stake:{seat}:2")
    monkeypatch.setattr(bluff.Staking, "offers", lambda *_: Offers((), {}))
    await votes.take_back(table, 1, table.position.counter(1).step)
    await votes.answer(table, 0, ("takeback", 1), True)
    assert (table.position.state.to_act(), table.position.state.stakes) == ((1,), [2, 0])
