"""Dice that people roll themselves, and type in."""

from typing import Annotated

from fastapi import APIRouter, Body
from starlette.responses import JSONResponse, Response

from dicehall.engine import Move, Refused
from dicehall.tables import seats
from dicehall.tables.manual_dice import TypeRoll
from dicehall.tables.position import Position
from dicehall.web.json_body import Answer, Number
from dicehall.web.table_access import CurrentParticipant

router = APIRouter(prefix="/tables/{id}/{place}")


@router.post("/own-dice")
async def own_dice(yes: Answer, me: CurrentParticipant) -> Response:
    await seats.own_dice(me.table, me.seat, yes)
    return JSONResponse({})


@router.post("/roll")
async def roll(
    step: Number, face: Annotated[int | None, Body(embed=True)], me: CurrentParticipant
) -> Response:
    """The host can have the hall roll for someone who has wandered off, but cannot name the face."""

    def pick(position: Position) -> Move:
        if (pending_roll := position.checkpoint.pending_roll) is None:
            raise Refused("no-roll-asked")
        if step != position.counter(me.seat).step:
            raise Refused("stale-step", step=str(step))
        if pending_roll.seat != me.seat and not (me.hosting and face is None):
            raise Refused("not-your-roll")
        return TypeRoll(face)

    await me.table.play(me.seat, pick)
    return JSONResponse({})
