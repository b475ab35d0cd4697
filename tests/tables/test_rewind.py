"""The GM's undo."""

import asyncio

import pytest

from dicehall.engine import Refused
from dicehall.tables import rewind
from tests.tables.test_votes import ENTER, gm_undo, play

pytestmark = pytest.mark.anyio


async def with_gm(hall, *players):
    table = (await hall.open_table("delve", [*players, "gm"], {"seed": 1})).table
    await play(table, len(players), {"type": "delegate", "kind": "all"})
    return table


async def bots_done(hall):
    while hall._bots.work:
        await asyncio.gather(*hall._bots._playing.values())


async def test_the_gm_gets_past_the_moves_of_bots_to_a_persons(hall):
    table = (
        await hall.open_table("saga", ["human", "bot:normal", "gm"], {"seed": 1, "party": ["ready"] * 2})
    ).table
    await play(table, 2, {"type": "delegate", "kind": "all"})
    await bots_done(hall)
    start = table.position.checkpoint
    await play(table, 2, {"type": "adjust", "hero": 1, "what": "coins", "by": 500})
    await bots_done(hall)
    bots, gift, *_ = rewind.undo_choices(table)
    assert (bots.seat, bots.bots) == (1, table.position.checkpoint.number - gift.number)
    assert (gift.seat, gift.bots, gift.number) == (2, 0, start.number + 1)
    await rewind.undo_as_gm(table, 2, gift.number)
    await bots_done(hall)
    assert table.position.checkpoint.state == start.state


async def test_a_point_is_returned_to_once_and_the_opening_never(hall):
    table = await with_gm(hall, "human")
    number = (await play(table, 0, ENTER)).checkpoint.number
    await rewind.undo_as_gm(table, 1, number)
    for gone in (number, number + 1, 0, -1, 99):
        with pytest.raises(Refused, match="already undone"):
            await rewind.undo_as_gm(table, 1, gone)


async def test_points_come_in_pages_that_leave_none_out(hall, monkeypatch):
    monkeypatch.setattr(rewind, "CHOICES_SHOWN", 3)
    table = await with_gm(hall, "human")
    for _ in range(4):
        await play(table, 0, "lead")
    assert [point.number for point in rewind.undo_choices(table)] == [5, 4, 3]
    assert [point.number for point in rewind.undo_choices(table, 3)] == [2, 1]


@pytest.mark.parametrize(
    ("command", "told"),
    [
        ({"type": "narrate", "text": "Hark!"}, [0, 1, None]),
        ({"type": "narrate", "text": "Psst", "to": [1]}, [1]),
        ({"type": "delegate", "kind": "all", "automatic": False}, []),
    ],
    ids=["said aloud", "whispered", "unseen"],
)
async def test_those_who_saw_a_move_are_told_that_it_is_undone_and_no_others(hall, command, told):
    table = await with_gm(hall, "human", "human")
    before = await play(table, 2, command)
    await gm_undo(table)
    viewers, chat = (0, 1, None), hall.store.chat(table.setup.id)
    assert [seat for seat in viewers if any(message.heard_by(seat) for message in chat)] == told
    assert [seat for seat in viewers if table.position.counter(seat) != before.counter(seat)] == told
