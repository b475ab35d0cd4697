"""Taking moves back: a player's last, or for the GM, all since a point of their choosing."""

import asyncio
from typing import Annotated

from fastapi import APIRouter, Body
from starlette.responses import JSONResponse, Response

from dicehall.engine import Refused
from dicehall.tables import rewind, votes
from dicehall.tables.storage.records import Access
from dicehall.web.deps import Visit, Visitor
from dicehall.web.json_body import Number
from dicehall.web.live.presence import seat_names
from dicehall.web.table_access import CurrentParticipant, Participant

router = APIRouter(prefix="/tables/{id}/{place}")

_LINES_OF_A_POINT = 2


@router.post("/undo")
async def undo(step: Number, me: CurrentParticipant, visit: Visit) -> Response:
    if me.seat == me.table.position.state.gm:
        return await _points(me, visit, None)
    await votes.take_back(me.table, me.seat, step, me.held)
    return JSONResponse({})


@router.post("/undo-points")
async def earlier_points(
    before: Annotated[int, Body(embed=True, ge=1, lt=2**63)], me: CurrentParticipant, visit: Visit
) -> Response:
    _require_gm(me)
    return await _points(me, visit, before)


@router.post("/undo-from")
async def undo_from(number: Number, me: CurrentParticipant) -> Response:
    _require_gm(me)
    await rewind.undo_as_gm(me.table, me.seat, number)
    return JSONResponse({})


def _require_gm(me: Participant) -> None:
    if me.seat != me.table.position.state.gm:
        raise Refused("only-gm")


async def _points(me: Participant, visit: Visitor, before: int | None) -> Response:
    table, game = me.table, visit.presenter(me.table.manifest)
    if not (points := await asyncio.to_thread(rewind.undo_choices, table, before)):
        raise Refused("nothing-to-take-back")
    view, seat_name = table.position.observe(me.seat).view, seat_names(game, table)

    def told(point: rewind.UndoChoice) -> str:
        beats = [game.line(view, event) for event in point.events]
        lines = [line for beat in beats if (line := beat.heading or beat.text)]
        return " ".join(lines[:_LINES_OF_A_POINT])

    return visit.page(
        "participants/undo_points.html",
        points=[
            (each, table.meta.occupants[each.seat].name or seat_name(each.seat), told(each))
            for each in points
        ],
        more=len(points) == rewind.CHOICES_SHOWN and points[-1].number > 1,
        address=visit.address(Access(table.setup.id, me.seat)),
    )
