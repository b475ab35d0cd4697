"""Rolls that people make of their own accord. Being no moves, they touch no seed, undo or awaited die."""

import msgspec

from dicehall.engine import Dice, Question
from dicehall.engine.dice_notation import SheetRoll, TypedRoll
from dicehall.tables.storage.records import ChatMessage, ChatRoll
from dicehall.tables.table import Table, locked


def _throw(sides: int) -> int:
    face = Dice().roll(Question("chat", abs(sides)))
    return face if sides > 0 else -face


@locked
async def roll_typed(table: Table, seat: int, typed: TypedRoll) -> None:
    await _tell(
        table, seat, ChatRoll(typed.notation, tuple(map(_throw, typed.dice)), typed.bonus, typed.about)
    )


@locked
async def roll_from_sheet(table: Table, seat: int, roll: SheetRoll) -> None:
    """It names a character and one of their numbers, so it carries no further than their voice."""
    state = table.position.state
    near = state.earshot(seat)
    to = near if near is None or state.gm is None else (*near, state.gm)
    await _tell(table, seat, ChatRoll("", (_throw(roll.sides),), roll.bonus, roll.character, roll.label, to))


async def _tell(table: Table, seat: int, roll: ChatRoll) -> None:
    text = msgspec.json.encode(roll).decode()
    await table.commit(table.meta, ChatMessage("rolled", seat, table.meta.occupants[seat].name, text))
