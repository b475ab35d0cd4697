"""Taking a table away as a file, and bringing one in."""

import asyncio

from fastapi import APIRouter, Request
from starlette.responses import JSONResponse, Response

from dicehall.engine import Refused
from dicehall.tables.storage import archive
from dicehall.tables.storage.records import Access, Remark
from dicehall.tables.votes import may_export, without_export_votes
from dicehall.web.deps import Visit
from dicehall.web.routes.participants import CurrentParticipant

router = APIRouter()


@router.post("/tables/{id}/{place}/export")
async def export(me: CurrentParticipant, visit: Visit) -> Response:
    """A copy of a running game shows every secret, so the others are told of it."""
    table, operator = me.table, await visit.is_operator()

    async def change() -> bytes:
        if not (operator or may_export(table, me.held)):
            raise Refused("needs-consent")
        with_notes = operator or table.position.state.gm in me.held
        data = await asyncio.to_thread(archive.export_table, table.store, table.setup.id, with_notes)
        said = []
        if table.position.state.outcome is None and not set(table.people) <= set(me.held):
            seat = next(iter(me.held), None)
            said = [Remark("exported", seat, "" if seat is None else table.company.chairs[seat].name)]
        if (company := without_export_votes(table.company)) != table.company or said:
            try:
                await table.commit(company, *said)
            except Refused:  # A full disk is when a copy matters most. The others are still told.
                table.company, table.remarks = company, (*table.remarks, *said)
        return data

    name = f"{table.setup.game}-{table.setup.id}{archive.SUFFIX}"
    headers = {"content-disposition": f'attachment; filename="{name}"'}
    return Response(await table.in_turn(change), media_type="application/json", headers=headers)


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
