"""The game master's book, cards and long lists."""

import asyncio
import json

from fastapi import APIRouter
from starlette.responses import HTMLResponse, JSONResponse, Response

from dicehall.engine import Refused
from dicehall.tables import notes
from dicehall.tables.storage.records import Access
from dicehall.web.deps import Visit
from dicehall.web.table_access import CurrentParticipant

router = APIRouter(prefix="/tables/{id}/{place}")


@router.get("/book")
async def book(me: CurrentParticipant, visit: Visit) -> Response:
    me.require_gm()
    game, view = visit.presenter(me.table.manifest), me.table.position.observe(me.seat).view
    text = me.table.meta.notes
    return visit.page(
        "table/book.html",
        book=await asyncio.to_thread(game.book, view),
        notes=text,
        revision=notes.revision(text),
        limit=notes.NOTES_LIMIT,
        address=visit.address(Access(me.table.setup.id, me.seat)),
    )


@router.get("/card")
async def card(of: str, me: CurrentParticipant, visit: Visit) -> Response:
    """Empty if the thing is gone, which is no fault: it may have been slain under the GM's finger."""
    me.require_gm()
    game, view = visit.presenter(me.table.manifest), me.table.position.observe(me.seat).view
    return HTMLResponse(await asyncio.to_thread(game.card, view, of) or "")


@router.get("/options")
async def options(of: str, me: CurrentParticipant, visit: Visit) -> Response:
    """Each value is JSON with its keys in order, as in the palette."""
    me.require_gm()
    game, view = visit.presenter(me.table.manifest), me.table.position.observe(me.seat).view
    if (found := await visit.work("pages").in_thread(game.options, view, of)) is None:
        raise Refused("no-such-page")
    return JSONResponse([(json.dumps(value, sort_keys=True), name) for value, name in found])
