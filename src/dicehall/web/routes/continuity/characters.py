"""Downloading a character, and bringing one to a table in a file or on paper."""

import asyncio
import re
import secrets
from functools import partial
from urllib.parse import quote

from fastapi import APIRouter, Request, UploadFile
from pydantic import BaseModel
from starlette.responses import JSONResponse, Response

from dicehall.catalog import read_content
from dicehall.display.continuity import Continuity
from dicehall.engine import Refused
from dicehall.engine.pictures import mentioned_in
from dicehall.files.bundles import write_bundle
from dicehall.files.text import decode, likely_language
from dicehall.tables.continuity import arrivals
from dicehall.tables.storage.pictures import Holder
from dicehall.tables.storage.records import Access, Arrival
from dicehall.tables.table import Table
from dicehall.web.deps import Visit, Visitor
from dicehall.web.library_access import on_lines
from dicehall.web.pictures.access import MyPictures
from dicehall.web.pictures.files import unbundled
from dicehall.web.table_access import CurrentParticipant, Participant

router = APIRouter(prefix="/tables/{id}/{place}")


class Answer(BaseModel):
    arrival: str
    yes: bool


def _continuity(visit: Visitor, table: Table) -> Continuity:
    return table.manifest.continuing(visit.presenter(table.manifest))


@router.get("/characters/{number}")
async def download(number: int, me: CurrentParticipant, visit: Visit) -> Response:
    """One of the seat's own."""
    state, continuity = me.table.position.state, _continuity(visit, me.table)
    if number not in range(len(names := state.characters(me.seat))):
        raise Refused("no-such-page")
    text, stem = (
        continuity.character_file(state, me.seat, number),
        re.sub(r"\W+", "-", names[number]).strip("-"),
    )
    body, stem, suffix = text.encode(), stem or "character", "yaml"
    if named := mentioned_in(text):
        held = await asyncio.to_thread(visit.hall.store.pictures.bodies, Holder("table", me.table.setup.id))
        pictures = {id: picture for id, picture in held.items() if id in named}
        body, suffix = await asyncio.to_thread(write_bundle, f"{stem}.yaml", text, pictures), "zip"
    headers = {"content-disposition": f"attachment; filename*=UTF-8''{quote(stem)}.{suffix}"}
    return Response(body, media_type=f"application/{suffix}", headers=headers)


@router.get("/characters")
async def bring_page(me: CurrentParticipant, visit: Visit) -> Response:
    _continuity(visit, me.table)
    return _page(me, visit, "seating/bring.html")


@router.get("/paper-sheet")
async def paper_sheet_page(me: CurrentParticipant, visit: Visit) -> Response:
    fields = _continuity(visit, me.table).sheet_form(me.table.position.state)
    return _page(me, visit, "seating/paper_sheet.html", fields=fields)


def _page(me: Participant, visit: Visitor, template: str, **more: object) -> Response:
    table = me.table
    return visit.page(
        template,
        **more,
        address=visit.address(Access(table.setup.id, me.seat)),
        decides=arrivals.decides(table, me.held, me.hosting),
        has_gm=table.position.state.gm is not None,
    )


@router.post("/characters")
async def bring(file: UploadFile, me: CurrentParticipant, visit: Visit, pictures: MyPictures) -> Response:
    table, seat, continuity = me.table, me.seat, _continuity(visit, me.table)
    _require_player(me)
    data, brought = await unbundled(visit, await file.read())
    if len(data) > arrivals.ARRIVAL_KB * 2**10:
        raise Refused("arrival-too-big", limit=arrivals.ARRIVAL_KB)
    language = likely_language(visit.words.language)
    read = partial(read_content, characters=True)
    _, report = await visit.work("pages").in_thread(read, data, table.manifest, language)
    if report.problems:
        raise on_lines(visit, report.problems)
    continuity.introduce(table.position.state, report.content)
    text, own = decode(data, language), Holder.seat(table.setup.id, seat)
    if brought:
        await pictures.add(own, brought)
    await pictures.allow(own, text)
    if mentioned_in(text) - await asyncio.to_thread(pictures.store.held_by, own):
        raise Refused("arrival-lacks-pictures")
    return await _arrive(me, visit, text)


@router.post("/paper-sheet")
async def type_in(request: Request, me: CurrentParticipant, visit: Visit) -> Response:
    table, continuity = me.table, _continuity(visit, me.table)
    _require_player(me)
    async with request.form() as form:
        fields = {name: [value for value in form.getlist(name) if isinstance(value, str)] for name in form}
    text = await visit.work("pages").in_thread(continuity.typed_file, table.position.state, fields)
    await visit.work("pages").in_thread(arrivals.content_of, Arrival("", me.seat, text), table.setup.game)
    return await _arrive(me, visit, text)


def _require_player(me: Participant) -> None:
    if me.seat == me.table.position.state.gm:
        raise Refused("gm-brings-nobody")
    if me.table.position.state.outcome is not None:
        raise Refused("game-is-over")


async def _arrive(me: Participant, visit: Visitor, text: str) -> Response:
    """Whoever decides needs nobody's word for their own."""
    table, seat = me.table, me.seat
    me.require_keys()
    await arrivals.announce(table, arrival := Arrival(secrets.token_hex(8), seat, text))
    if arrivals.decides(table, me.held, me.hosting):
        try:
            await _admit(visit, table, arrival)
        except Refused:
            await arrivals.withdraw(table, arrival.id)
            raise
    return JSONResponse({"address": visit.address(Access(table.setup.id, seat))}, 201)


@router.post("/arrival")
async def answer(request: Answer, me: CurrentParticipant, visit: Visit) -> Response:
    """Whoever brought the character may think better of it."""
    table = me.table
    arrival = arrivals.find(table, request.arrival)
    if not arrivals.decides(table, me.held, me.hosting) and (request.yes or arrival.seat not in me.held):
        raise Refused("not-host" if table.position.state.gm is None else "only-gm")
    if request.yes:
        await _admit(visit, table, arrival)
    else:
        await arrivals.withdraw(table, arrival.id, refused=arrival.seat not in me.held)
    return JSONResponse({})


async def _admit(visit: Visitor, table: Table, arrival: Arrival) -> None:
    continuity, content = _continuity(visit, table), arrivals.content_of(arrival, table.setup.game)
    own, whole = Holder.seat(table.setup.id, arrival.seat), Holder("table", table.setup.id)
    if named := mentioned_in(arrival.text):
        await asyncio.to_thread(visit.hall.store.pictures.share, own, whole, named)
    await arrivals.admit(
        table, arrival.id, lambda now: continuity.admission(now.state, arrival.seat, content)
    )
