"""Going back to a choice in a game that is over."""

import asyncio
from collections.abc import Iterator

import msgspec
from sqlalchemy import select

from dicehall.bots.review import Decision
from dicehall.engine import Refused, State
from dicehall.tables.hall import CreatedTable, Hall
from dicehall.tables.storage.schema import moves
from dicehall.tables.table import STAND_IN, Table

MOVES_REVIEWED = 300


def require_reviewable(table: Table, seat: int) -> None:
    if table.position.state.outcome is None:
        raise Refused("game-not-over")
    if seat == table.position.state.gm:
        raise Refused("review-for-players")


def decisions(table: Table, seat: int) -> Iterator[Decision]:
    """This seat's last listed moves, the oldest first. It reads the store, so keep it off the loop."""
    for number, saved in _own_moves(table, seat).items():
        if (state := _state_before(table, number)) is not None and seat in state.to_act():
            listed = state.moves(seat)
            if (played := next((m for m in listed if msgspec.json.encode(m) == saved), None)) is not None:
                yield Decision(number, state.view(seat), listed, played)


async def retry(table: Table, hall: Hall, seat: int, number: int) -> CreatedTable:
    """A table that begins just before that move, with fresh dice, and bots in the other seats."""
    require_reviewable(table, seat)
    if table.position.state.gm is not None:
        raise Refused("retry-needs-no-gm")
    own = await asyncio.to_thread(_own_moves, table, seat)
    if number not in own or (state := await asyncio.to_thread(_state_before, table, number)) is None:
        raise Refused("retry-no-such-choice")
    table.manifest.judging().leave_to_bots(state, seat)
    seats = [
        "human" if n == seat else f"bot:{table.bots.get(n, STAND_IN)}" for n in range(len(table.setup.seats))
    ]
    return await hall.open_from(table, state, seats)


def _own_moves(table: Table, seat: int) -> dict[int, bytes]:
    own = (
        moves.c.table_id == table.setup.id,
        moves.c.seat == seat,
        ~moves.c.withdrawn,
        moves.c.move.is_not(None),
    )
    query = select(moves.c.number, moves.c.move).where(*own).order_by(moves.c.number.desc())
    with table.store.database.reading() as db:
        return {row.number: row.move for row in reversed(db.execute(query.limit(MOVES_REVIEWED)).all())}


def _state_before(table: Table, number: int) -> State | None:
    """Unless a die was awaited then."""
    checkpoint = table.store.checkpoint(table.setup.id, number - 1)
    if checkpoint.pending_roll is not None:
        return None
    return table.manifest.game.restore(table.position.state.content, checkpoint.state)
