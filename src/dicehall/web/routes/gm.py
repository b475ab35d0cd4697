"""The game master's book and cards."""

import asyncio

from fastapi import APIRouter
from starlette.responses import HTMLResponse, Response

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
