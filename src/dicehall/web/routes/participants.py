"""What people do around a table, as opposed to in its game."""

import asyncio
from typing import Annotated, Literal

from fastapi import APIRouter, Body
from starlette.responses import JSONResponse, Response

from dicehall.engine import Refused
from dicehall.engine.dice_notation import read_roll
from dicehall.tables import chat_dice, notes, seats, votes
from dicehall.tables.storage.records import Access
from dicehall.web.deps import Visit, Visitor
from dicehall.web.json_body import Answer, Number, Text
from dicehall.web.qr_code import qr_svg
from dicehall.web.table_access import CurrentParticipant, Participant

router = APIRouter(prefix="/tables/{id}/{place}")


def _done() -> Response:
    return JSONResponse({})


async def _show_link(visit: Visitor, me: Participant, kind: str, key: str, name: str = "") -> Response:
    visit.use_words_of(me.table.manifest)
    link = visit.link(f"/join/{key}")
    operator = await visit.is_operator()
    return visit.page(
        "participants/link.html",
        kind=kind,
        link=link,
        qr=qr_svg(link),
        name=name,
        reach=visit.reach,
        operator=operator,
        key=key,
        address=visit.address(Access(me.table.setup.id, me.place)),
    )


@router.post("/link")
async def new_link(
    kind: Annotated[Literal["invite", "watch", "own"], Body(embed=True)], me: CurrentParticipant, visit: Visit
) -> Response:
    """Keys are stored hashed, so each showing is a new one. The earlier ones still work."""
    if not me.held:
        me.require_host()
    key = await seats.new_link(
        me.table, me.require_keys, me.seat if kind == "own" else None, invites=kind == "invite"
    )
    return await _show_link(visit, me, kind, key)


@router.post("/show-link")
async def show_link_again(
    kind: Annotated[Literal["invite", "watch", "own", "reissued"], Body(embed=True)],
    key: Text,
    name: Text,
    me: CurrentParticipant,
    visit: Visit,
) -> Response:
    """A key that the page already has, at the hall's new address."""
    held = await asyncio.to_thread(visit.hall.store.keys.unlock, key)
    if held is None or held.table != me.table.setup.id:
        raise Refused("no-such-link")
    return await _show_link(visit, me, kind, key, name)


@router.post("/reissue")
async def reissue(seat: Number, me: CurrentParticipant, visit: Visit) -> Response:
    """Anyone may replace their own seat's links, and then keeps the seat."""
    if seat not in me.held:
        me.require_host()
    key = await seats.reissue(me.table, me.require_keys, seat, visit.guest if seat in me.held else None)
    name = me.table.meta.occupants[seat].name or visit.presenter(me.table.manifest).seat_name(seat)
    return await _show_link(visit, me, "reissued", key, name)


@router.post("/knock")
async def answer_seat_request(knock: Text, yes: Answer, me: CurrentParticipant) -> Response:
    me.require_host()
    await seats.answer_seat_request(me.table, me.require_keys, knock, yes)
    return _done()


@router.post("/name")
async def rename(name: Text, me: CurrentParticipant, visit: Visit) -> Response:
    await seats.rename(me.table, me.seat, name)
    await visit.adopt_name(me.table.meta.occupants[me.seat].name)
    return _done()


@router.post("/say")
async def say(text: Text, me: CurrentParticipant, visit: Visit) -> Response:
    line = seats.one_line(text, limit := visit.hall.limits.text)
    if typed := read_roll(line):
        await chat_dice.roll_typed(me.table, me.seat, typed)
    else:
        await seats.say(me.table, me.seat, line, limit)
    return _done()


@router.post("/sheet-roll")
async def sheet_roll(of: Text, me: CurrentParticipant, visit: Visit) -> Response:
    view = me.table.position.observe(me.seat).view
    if (roll := visit.presenter(me.table.manifest).sheet_roll(view, of)) is None:
        raise Refused("move-not-legal")
    await chat_dice.roll_from_sheet(me.table, me.seat, roll)
    return _done()


@router.post("/notebook")
async def notebook(me: CurrentParticipant, visit: Visit) -> Response:
    text = notes.notes_of(me.table, me.own_seat)
    return visit.page(
        "participants/notes.html",
        notes=text,
        revision=notes.revision(text),
        limit=notes.NOTES_LIMIT,
        address=visit.address(Access(me.table.setup.id, me.seat)),
    )


@router.get("/notes")
async def read_notes(me: CurrentParticipant) -> Response:
    text = notes.notes_of(me.table, me.own_seat)
    return JSONResponse({"text": text, "revision": notes.revision(text)})


@router.post("/notes")
async def save_notes(text: Text, me: CurrentParticipant, was: Text = notes.BLANK) -> Response:
    return JSONResponse({"revision": await notes.keep_notes(me.table, me.own_seat, text, was)})


@router.post("/stand-in")
async def stand_in(seat: Number, yes: Answer, me: CurrentParticipant, visit: Visit) -> Response:
    if seat not in me.held:
        me.require_host()
    if yes:
        visit.hall.require_room_for_bots()
    await seats.stand_in(me.table, seat, yes)
    return _done()


@router.post("/ask-export")
async def ask_export(me: CurrentParticipant) -> Response:
    await votes.ask_for_export(me.table, me.seat, me.held)
    return _done()


@router.post("/vote")
async def vote(matter: Text, by: Number, yes: Answer, me: CurrentParticipant) -> Response:
    await votes.answer(me.table, me.seat, (matter, by), yes, me.held)
    return _done()
