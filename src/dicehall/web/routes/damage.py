"""What must work on a table that will not open: seeing its damage, repairing, deleting and leaving it."""

import asyncio
from contextlib import suppress
from typing import Annotated, NamedTuple

from fastapi import APIRouter, Body, Depends
from starlette.responses import JSONResponse, Response

from dicehall.engine import Refused
from dicehall.tables import repair, seats
from dicehall.tables.storage.records import Access
from dicehall.web.deps import Visit
from dicehall.web.errors import sentences

router = APIRouter(prefix="/tables/{id}/{place}")


class KeyHolder(NamedTuple):
    """A browser with a key to the table, which has not been opened to find that out."""

    table: str
    seat: int | None
    hosting: bool

    def require_host(self) -> None:
        if not self.hosting:
            raise Refused("not-host")


async def _key_holder(id: str, visit: Visit) -> KeyHolder:
    store = visit.hall.store
    if not (accesses := await asyncio.to_thread(store.keys.held_by, visit.guest, id)):
        raise Refused("not-your-table")
    held = sorted(each.seat for each, _ in accesses if each.seat is not None)
    if (host := await asyncio.to_thread(store.host, id)) in held:
        return KeyHolder(id, host, True)
    return KeyHolder(id, next(iter(held), None), await visit.is_operator())


CurrentKeyHolder = Annotated[KeyHolder, Depends(_key_holder)]


@router.get("/damage")
async def damage_page(me: CurrentKeyHolder, visit: Visit) -> Response:
    hall = visit.hall
    found = await asyncio.to_thread(repair.examine, hall.store, me.table, hall.checkpoint_in_memory(me.table))
    return visit.page(
        "home/damage.html",
        reasons=sentences(visit.words, found.damage) if found.damage else [],
        ways=found.ways,
        evening=found.backup and found.backup.evening,
        hosting=me.hosting,
        address=visit.address(Access(me.table, me.seat)),
    )


@router.post("/repair")
async def repair_table(
    source: Annotated[repair.Source, Body(embed=True)], me: CurrentKeyHolder, visit: Visit
) -> Response:
    me.require_host()
    hall = visit.hall
    await hall.rewrite(
        me.table, lambda checkpoint: repair.repair(hall.store, me.table, source, me.seat, checkpoint)
    )
    return JSONResponse({"address": visit.address(Access(me.table, me.seat))})


@router.post("/delete")
async def delete(me: CurrentKeyHolder, visit: Visit) -> Response:
    me.require_host()
    await visit.hall.delete(me.table)
    return JSONResponse({"address": f"{visit.root}/"})


@router.post("/forget")
async def forget(me: CurrentKeyHolder, visit: Visit) -> Response:
    """The seat stays taken, and its link still opens it."""
    held = await visit.seats_at(me.table)
    await visit.hall.run_on_writer(visit.hall.store.keys.forget, visit.guest, me.table)
    if held:
        with suppress(Refused):  # A table that will not open can still be left.
            await seats.announce_leaving(await visit.hall.table(me.table), held)
    return JSONResponse({"address": f"{visit.root}/"})
