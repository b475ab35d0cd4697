"""Returning a table to an earlier position, and the points that its GM can return it to."""

import asyncio
from itertools import groupby, islice
from typing import NamedTuple

from msgspec.structs import replace
from sqlalchemy import select

from dicehall.engine import Event, Refused
from dicehall.tables.position import Position
from dicehall.tables.recovery import needs_advancing, run_to_next_choice
from dicehall.tables.storage.records import ChatMessage, MoveRecord, TableMeta
from dicehall.tables.storage.schema import moves
from dicehall.tables.storage.store import withdraw_moves
from dicehall.tables.table import Table, locked

CHOICES_SHOWN = 20


class UndoChoice(NamedTuple):
    """A person's move or a run of bots' moves, to be undone with all that came after it."""

    number: int
    """Of its first move."""
    seat: int
    bots: int
    """How many moves of bots it stands for. They would be played again at once."""
    events: list[Event]


def undo_choices(table: Table, before: int | None = None) -> list[UndoChoice]:
    """A page of them, the latest first. It reads the store, so keep it off the loop."""
    id, bots, gm = table.setup.id, table.bots, table.position.state.gm
    standing = (
        moves.c.table_id == id,
        ~moves.c.withdrawn,
        moves.c.move.is_not(None),
        moves.c.seat.is_not(None),
    )
    query = select(moves.c.number, moves.c.seat).where(*standing).order_by(moves.c.number.desc())
    with table.store.database.reading() as db:
        rows = db.execute(query if before is None else query.where(moves.c.number < before))
        runs = groupby(rows, lambda row: None if row.seat in bots else row.number)
        page = [list(run) for _, run in islice(runs, CHOICES_SHOWN)]
    points = []
    for run in page:
        number, seat = run[-1]
        events = [event for event in _events(table, [number]) if event.seen_by(gm)]
        points.append(UndoChoice(number, seat, len(run) if seat in bots else 0, events))
    return points


@locked
async def undo_as_gm(table: Table, gm: int, number: int) -> None:
    """The move with this number and all since, whoever made them, with nobody asked."""
    if number not in (await asyncio.to_thread(table.store.stops, table.setup.id, None))[1:]:
        raise Refused("already-undone")
    await rewind(table, table.meta, gm, number - 1)


async def rewind(table: Table, meta: TableMeta, seat: int, number: int, *messages: ChatMessage) -> None:
    """To the position after the move with this number. Call it with the lock held."""
    id, before = table.setup.id, table.position

    def returned() -> Position:
        undone = _events(table, [each for each in table.store.stops(id, None) if each > number])
        return before.returned(table.manifest.game, table.store.checkpoint(id, number), seat, undone)

    after = await asyncio.to_thread(returned)
    if seat == before.state.gm:
        messages += _told_of_undo(before, after, seat, meta.occupants[seat].name)
    # An undo that a proposer cannot see leaves their question open, or it would give itself away.
    votes = tuple(
        vote
        for vote in meta.votes
        if vote.matter == "export"
        or (after.counter(vote.by) == before.counter(vote.by) and after.undo_point(vote.by))
    )
    await table.commit(
        replace(meta, votes=votes),
        *messages,
        move=(after, MoveRecord(seat, None, b"[]", b"[]")),
        also=lambda db: withdraw_moves(db, id, range(number + 1, after.checkpoint.number)),
    )
    if needs_advancing(table):
        table.notify()  # Pages must hear of the takeback before what follows it.
        await run_to_next_choice(table)


def _told_of_undo(before: Position, after: Position, gm: int, name: str) -> tuple[ChatMessage, ...]:
    """Only those who saw a move are told that it is undone."""
    saw = [seat for seat in range(before.state.seats) if after.counter(seat) != before.counter(seat)]
    if after.counter(None) != before.counter(None):
        return (ChatMessage("undid", gm, name),)
    return () if saw == [gm] else (ChatMessage("undid", gm, name, " ".join(map(str, saw))),)


def _events(table: Table, numbers: list[int]) -> list[Event]:
    saved = table.store.events(table.setup.id, numbers)
    return [event for each in saved for event in table.manifest.game.read_events(each)]
