"""Whichever move is damaged, what is salvaged is a game that really happened."""

from random import Random

import pytest
from msgspec.structs import replace

from dicehall.catalog import manifests
from dicehall.tables import votes
from dicehall.tables.replay import Replay
from dicehall.tables.storage import archive
from dicehall.tables.storage.rows import read_record
from dicehall.tables.storage.salvage import first_fault, salvage

pytestmark = pytest.mark.anyio


def told(table):
    return list(table.history(table.position, 0))


@pytest.mark.parametrize("game", manifests())
async def test_in_a_game_with_takebacks(hall, game):
    table, random = (await hall.open_table(game, None, {"seed": 3})).table, Random(3)
    moments = {0: (table.position.checkpoint.state, told(table))}
    for _ in range(58):
        position = table.position
        seat = position.state.to_act()[0]
        if position.checkpoint.number % 5 == 0 and (
            undo_points := [n for n in table.people if position.undo_point(n)]
        ):
            await votes.take_back(table, undo_points[0], position.counter(undo_points[0]).step)
            if table.meta.votes:
                await votes.answer(table, 1 - undo_points[0], ("takeback", undo_points[0]), True)
        else:
            await table.submit(
                seat, position.counter(seat).step, random.choice(position.observe(seat).moves).id
            )
        moments[table.position.checkpoint.number] = table.position.checkpoint.state, told(table)
    with hall.store.database.reading() as db:
        record = read_record(db, table.setup.id)
    assert (first_fault(record), record.rows[50].withdrawn) == (None, True)

    for number, last in ((0, 58), (5, 58), (6, 58), (50, 58), (51, 49), (55, 54), (56, 54), (58, 57)):
        rows = [replace(row, patch=b"") if n == number else row for n, row in enumerate(record.rows)]
        assert first_fault(record._replace(rows=rows)).details["move"] == str(number)
        way = salvage(record._replace(rows=rows))
        copy = await hall.table(
            archive.restore_table(hall.store, archive.encode(way.record, table.meta, []), 99)[0]
        )
        assert (way.last, (copy.position.checkpoint.state, told(copy))) == (last, moments[last])
        assert copy.position.counter(0).step >= table.position.counter(0).step
        replay = Replay(copy, 0)
        assert replay.frame(len(replay) - 1).view == copy.position.observe(0).view
