"""Taking a table away as a file, and bringing one in."""

import asyncio

from fastapi import APIRouter, Request
from starlette.responses import JSONResponse, Response

from dicehall.engine import Refused
from dicehall.tables.export import export_for
from dicehall.tables.storage import archive
from dicehall.tables.storage.records import Access
from dicehall.web.deps import Visit
from dicehall.web.table_access import CurrentParticipant

router = APIRouter()


@router.post("/tables/{id}/{place}/export")
async def export(me: CurrentParticipant, visit: Visit) -> Response:
    table = me.table
    data = await export_for(table, me.held, await visit.is_operator())
    name = f"{table.setup.game}-{table.setup.id}{archive.SUFFIX}"
    headers = {"content-disposition": f'attachment; filename="{name}"'}
    return Response(data, media_type="application/json", headers=headers)


@router.post("/restore")
async def restore(request: Request, visit: Visit) -> Response:
    """Only for the operator, because a table's content has not been through the checks that a file gets."""
    if not await visit.is_operator():
        raise Refused("not-operator")
    hall = visit.hall
    id, _ = await asyncio.to_thread(
        archive.restore_table, hall.store, await request.body(), hall.limits.tables
    )
    return JSONResponse({"address": f"{visit.address(Access(id, None))}/sit"}, 201)
