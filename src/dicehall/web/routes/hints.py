"""What a seat may ask about its own choices: their odds, and what the guide or the best bot would do."""

from itertools import takewhile

import msgspec
from fastapi import APIRouter
from starlette.responses import JSONResponse, Response

from dicehall.bots import Turn
from dicehall.display.oracle import Odds, percent
from dicehall.engine import Command, Move, Refused
from dicehall.tables.position import Position
from dicehall.tables.table import HINT_BOT
from dicehall.web.deps import Visit, Visitor
from dicehall.web.table_access import CurrentParticipant, Participant

router = APIRouter(prefix="/tables/{id}/{place}")


@router.get("/odds")
async def odds(me: CurrentParticipant, visit: Visit) -> Response:
    """Asked for apart from the update, so that no move waits for it."""
    position, oracle = me.table.position, me.table.manifest.consult(visit.words.language)
    (view, moves, _), step = position.observe(me.seat), position.counter(me.seat).step
    told: dict[str, object] = {}
    if moves and me.seat != position.state.gm:
        # Once the table has moved on, the page has no use for the rest.
        wanted = takewhile(
            lambda _: me.table.position.counter(me.seat).step == step, oracle.odds(view, moves)
        )
        weighed = await visit.work("odds").collect(wanted, visit.hall.limits.estimate_seconds)
        weighed += [Odds(notes=[oracle.words("caveat-no-time")])] * (len(moves) - len(weighed))
        for move, (stakes, notes) in zip(moves, weighed, strict=True):
            lines = [
                {"chance": percent(oracle.words, stake.chance), "text": stake.text, "good": stake.good}
                for stake in stakes
            ]
            if stakes or notes:
                told[move.id] = {"stakes": lines, "notes": notes}
    return JSONResponse({"step": step, "odds": told})


@router.post("/hint")
async def hint(me: CurrentParticipant, visit: Visit) -> Response:
    position, presenter = me.table.position, visit.presenter(me.table.manifest)
    view, moves, waited_for = position.observe(me.seat)
    if (pending_roll := position.checkpoint.pending_roll) is not None and pending_roll.seat == me.seat:
        raise Refused("no-hint-for-a-die")
    if not (moves and waited_for) or me.seat == position.state.gm:
        raise Refused("no-hint-now")
    if (place := me.table.place_in_guide(position)) and (step := place.step):
        if step.seat != me.seat:
            raise Refused("no-hint-now")
        # The guide's card lets a command through only in its full form.
        move, says, by_id = step.move, "hint-of-guide", not isinstance(step.move, Command)
    else:
        move = await _bots_choice(me, visit, position)
        says, by_id = "hint.is", move in moves
    return JSONResponse(
        {
            "step": position.counter(me.seat).step,
            "text": presenter.words(says, move=presenter.label(view, move)),
            "move": move.id if by_id else msgspec.to_builtins(move),
        }
    )


async def _bots_choice(me: Participant, visit: Visitor, position: Position) -> Move:
    """Only one that the table would accept."""
    turn = Turn(me.seat, *position.observe(me.seat))
    bot = me.table.manifest.bot(HINT_BOT)(position.counter(me.seat).step)
    move = await visit.work("hints").in_process(turn.put_to, bot, live=True)
    assert move is not None
    try:
        position.state.clone().begin(me.seat, move)
    except Refused as refusal:
        raise Refused("no-hint-found") from refusal
    return move
