"""Opening a table from a browser, and taking a seat at one."""

import asyncio
from typing import Annotated

from fastapi import APIRouter, Form, Request
from pydantic import BaseModel
from starlette.datastructures import FormData
from starlette.responses import JSONResponse, Response

from dicehall.catalog import manifest
from dicehall.display.labels import field_labels
from dicehall.engine import Refused
from dicehall.tables import seats
from dicehall.tables.storage.records import Access
from dicehall.tables.storage.text import NAME_LIMIT
from dicehall.tables.table import Table
from dicehall.web.assets.pages import compressed
from dicehall.web.chosen_file import chosen_file
from dicehall.web.deps import Visit, Visitor
from dicehall.web.file_names import marks_for
from dicehall.web.json_body import Number
from dicehall.web.library_access import MyLibrary, is_about_the_file
from dicehall.web.live.presence import seat_names
from dicehall.web.pictures.files import furnish_table
from dicehall.web.table_access import CurrentParticipant, claim_seats

router = APIRouter()


class SitRequest(BaseModel):
    seat: int
    name: str
    knock: bool = False


@router.post("/games/{game}/play")
async def play_now(game: str, visit: Visit) -> Response:
    game_manifest = manifest(game)
    options = visit.options_for(game_manifest, game_manifest.quick_options)
    opened = await visit.hall.open_table(game, game_manifest.quick_seats, options)
    return visit.redirect(await claim_seats(visit, opened))


@router.post("/games/{game}/friends")
async def play_with_friends(
    game: str, visit: Visit, friends: Annotated[int, Form()], gm: Annotated[bool, Form()] = False
) -> Response:
    game_manifest = manifest(game)
    if (sitting := game_manifest.seats_by_friends(gm).get(friends)) is None:
        raise Refused("no-table-for-friends")
    free = [number for number, seat in enumerate(sitting) if number and seat == "human"]
    options = visit.options_for(game_manifest, game_manifest.quick_options)
    opened = await visit.hall.open_table(game, sitting, options, free)
    return visit.redirect(await claim_seats(visit, opened))


@router.post("/games/{game}/learn")
async def learn(game: str, visit: Visit) -> Response:
    opened = await visit.hall.open_guided_table(game, visit.options_for(manifest(game), {}))
    return visit.redirect(await claim_seats(visit, opened))


@router.get("/games/{game}/new")
async def setup_page(game: str, visit: Visit, library_access: MyLibrary, library: str = "") -> Response:
    entries, presenter = await library_access.entries(game, library), visit.presenter(manifest(game))
    page = visit.page("seating/setup.html", game=presenter, previous=None, entries=entries, chosen=library)
    return compressed(page, unless=entries)


@router.get("/tables/{id}/{place}/next")
async def next_game_page(id: str, place: str, visit: Visit, library_access: MyLibrary) -> Response:
    table, seat = await visit.seated(id, place)
    previous, entries = table.position.observe(seat).view, await library_access.entries(table.manifest.id)
    return visit.page(
        "seating/setup.html",
        game=visit.presenter(table.manifest),
        previous=previous,
        entries=entries,
        chosen="",
    )


def _typed_fields(form: FormData) -> dict[str, list[str]]:
    return {name: [value for value in form.getlist(name) if isinstance(value, str)] for name in form}


@router.post("/games/{game}/new")
async def set_up(game: str, request: Request, visit: Visit, library_access: MyLibrary) -> Response:
    """Sent by script, so that a refusal leaves the form as it was filled in."""
    game_manifest = manifest(game)
    presenter = visit.presenter(game_manifest)
    async with request.form() as form:
        fields = _typed_fields(form)
        sitting, options, invited = presenter.read_setup(fields)
        content, pictures = await chosen_file(library_access, game_manifest, form)
        if content is not None:
            options["content"] = content
    marks = marks_for("".join(fields.get("library", [])))
    if seed := "".join(fields.get("seed", [])).strip():
        options["seed"] = seed
    options = visit.options_for(game_manifest, options)
    with field_labels(visit.words.attributes("setup-field")):
        opened = await visit.hall.open_table(game, sitting, options, invited, marks=marks)
        await furnish_table(visit, opened.table.setup.id, pictures)
        address = await claim_seats(visit, opened)
    return visit.with_cookie(JSONResponse({"address": address}, 201))


@router.post("/games/{game}/new/values")
async def setup_values(game: str, request: Request, visit: Visit, library_access: MyLibrary) -> Response:
    """What the form should show for the file chosen in it. A faulty one is refused when the form is sent."""
    game_manifest, content = manifest(game), None
    async with request.form() as form:
        fields = _typed_fields(form)
        try:
            content, _ = await chosen_file(library_access, game_manifest, form)
        except Refused as refusal:
            if not is_about_the_file(refusal):
                raise
    values = await asyncio.to_thread(visit.presenter(game_manifest).setup_values, content, fields)
    return JSONResponse({"values": values})


@router.post("/tables/{id}/{place}/again")
async def rematch(id: str, place: str, visit: Visit) -> Response:
    table, seat = await visit.seated(id, place)
    if seat is None:
        raise Refused("only-watching")
    return visit.redirect(visit.address(Access(await visit.hall.rematch(table, seat), seat)))


@router.post("/tables/{id}/watch/follow")
async def follow_rematch(id: str, visit: Visit) -> Response:
    table, _ = await visit.seated(id, "watch")
    rematch_id = await visit.hall.watch_rematch(table, visit.guest)
    return JSONResponse({"address": visit.address(Access(rematch_id, None))})


@router.get("/tables/{id}")
async def own_place(id: str, visit: Visit) -> Response:
    """One address for everyone at a table, which holds no key."""
    await visit.seated(id, "watch")
    return visit.redirect(visit.address(Access(id, next(iter(await visit.seats_at(id)), None))))


@router.get("/join/{key}")
async def join(key: str, visit: Visit) -> Response:
    """Any link to a table. It redirects at once, which takes the key out of the address bar."""
    keys = visit.hall.store.keys
    if (held := await asyncio.to_thread(keys.unlock, key)) is None:
        raise Refused("no-such-link")
    await visit.hall.claim(visit.guest, key)
    if held.seat is None and await asyncio.to_thread(keys.is_invited, visit.guest, held.table):
        own = await visit.seats_at(held.table)
        return visit.redirect(
            visit.address(Access(held.table, own[0])) if own else f"{visit.address(held)}/sit"
        )
    return visit.redirect(visit.address(held))


@router.get("/tables/{id}/watch/sit")
async def seats_page(id: str, visit: Visit) -> Response:
    table = await _invited(visit, id)
    game = visit.presenter(table.manifest)
    return visit.page(
        "seating/sit.html",
        seat_name=seat_names(game, table),
        table=table,
        summary=game.summary(table.position.observe(None).view),
        address=visit.address(Access(id, None)),
        name_limit=NAME_LIMIT,
        shareable=table.meta.host is None and len(table.people) > 1 and await visit.is_operator(),
    )


@router.post("/tables/{id}/watch/sit-all")
async def sit_all(id: str, visit: Visit) -> Response:
    """For a restored game that was played on one screen."""
    table = await _invited(visit, id)
    if not await visit.is_operator():
        raise Refused("not-operator")
    for seat in table.people:
        if table.meta.occupants[seat].free:
            await seats.sit(table, seat, None, visit.guest)
    held = await visit.seats_at(id)
    return visit.redirect(visit.address(Access(id, table.meta.host if table.meta.host in held else None)))


@router.post("/tables/{id}/{place}/sit-here")
async def sit_here(seat: Number, me: CurrentParticipant, visit: Visit) -> Response:
    """The host takes a free seat as well, for someone at the same screen. It is announced."""
    me.require_host()
    await seats.sit(me.table, seat, None, visit.guest)
    return JSONResponse({"address": visit.address(Access(me.table.setup.id, me.place))})


@router.post("/tables/{id}/watch/sit")
async def sit(id: str, request: SitRequest, visit: Visit) -> Response:
    """A seat that is taken can be asked of the host."""
    table = await _invited(visit, id)
    if request.knock:
        seats.request_seat(table, request.seat, request.name, visit.guest)
        return JSONResponse({"knocking": True})
    await seats.sit(table, request.seat, request.name, visit.guest)
    await visit.adopt_name(table.meta.occupants[request.seat].name)
    return JSONResponse({"address": visit.address(Access(id, request.seat))})


@router.get("/tables/{id}/watch/knock/{seat}")
async def seat_request_answered(id: str, seat: int, visit: Visit) -> Response:
    table = await _invited(visit, id)
    pending = any(each.guest == visit.guest for each in table.seat_requests)
    if seat in await visit.seats_at(id):
        return JSONResponse({"address": visit.address(Access(id, seat))})
    if not pending:
        raise Refused("not-let-in")
    return JSONResponse({"knocking": True})


async def _invited(visit: Visitor, id: str) -> Table:
    if not await asyncio.to_thread(visit.hall.store.keys.is_invited, visit.guest, id):
        raise Refused("not-your-table")
    return await visit.hall.table(id)
