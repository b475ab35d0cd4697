"""What a seat may ask about its own choices: their odds, and what the best bot would do."""

import asyncio
from typing import Any

import msgspec
from fastapi import APIRouter
from starlette.responses import JSONResponse, Response

from dicehall.bots import Turn
from dicehall.display.oracle import percent
from dicehall.engine import Refused
from dicehall.web.company import Sitting
from dicehall.web.visit import Visit

ADVISER = "hard"

router = APIRouter(prefix="/tables/{id}/{place}")


@router.get("/odds")
async def odds(me: Sitting, visit: Visit) -> Response:
    """Asked for apart from the update, so that no move waits for it."""
    position, oracle = me.table.position, me.table.parts.consult(visit.words.language)
    view, moves, _ = position.sight(me.seat)
    weighed = await asyncio.to_thread(oracle.weigh, view, moves if me.seat != position.state.gm else ())
    told: dict[str, Any] = {}
    for id, (stakes, notes) in weighed.items():
        lines = [
            {"chance": percent(oracle.words, stake.chance), "text": stake.text, "good": stake.good}
            for stake in stakes
        ]
        told[id] = {"stakes": lines, "notes": notes}
    return JSONResponse({"step": position.clock(me.seat).step, "odds": told})


@router.post("/hint")
async def hint(me: Sitting, visit: Visit) -> Response:
    position, parts = me.table.position, me.table.parts
    presenter, (view, moves, waited_for) = visit.presenter(parts), position.sight(me.seat)
    if not (moves and waited_for) or me.seat == position.state.gm:
        raise Refused("no-hint-now")
    with visit.back_room.serving(visit.guest):
        turn, bot = Turn(me.seat, view, moves, waited_for), parts.bot(ADVISER)(position.clock(me.seat).step)
        move = await visit.back_room.run(turn.put_to, bot, live=True)
    assert move is not None
    return JSONResponse(
        {
            "step": position.clock(me.seat).step,
            "text": presenter.words("hint.is", move=presenter.label(view, move)),
            "move": move.id if move in moves else msgspec.to_builtins(move),
        }
    )
