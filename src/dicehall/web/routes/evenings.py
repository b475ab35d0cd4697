"""Ending an evening, and its recap at the next."""

import asyncio

from fastapi import APIRouter
from starlette.responses import JSONResponse, Response

from dicehall.display.presenter import Beat
from dicehall.engine import Refused
from dicehall.tables import evenings
from dicehall.web.deps import Visit
from dicehall.web.json_body import Text
from dicehall.web.table_access import CurrentParticipant

router = APIRouter(prefix="/tables/{id}/{place}")

_LINES_RECAPPED = 25


@router.post("/evening")
async def end_evening(words: Text, me: CurrentParticipant) -> Response:
    me.require_host()
    await evenings.end_evening(me.table, me.place, words)
    return JSONResponse({})


@router.post("/recap")
async def recap(me: CurrentParticipant, visit: Visit) -> Response:
    """The host's words, and the headings of what this viewer saw."""
    table, game = me.table, visit.presenter(me.table.manifest)
    if not table.meta.evenings:
        raise Refused("nothing-asked")
    view = table.position.observe(me.place).view

    def headings() -> list[Beat]:
        beats = (game.line(view, event) for event in evenings.last_evening(table, me.place))
        return [beat for beat in beats if beat.notable][-_LINES_RECAPPED:]

    number, evening = len(table.meta.evenings), table.meta.evenings[-1]
    return visit.page(
        "participants/recap.html", number=number, evening=evening, beats=await asyncio.to_thread(headings)
    )
