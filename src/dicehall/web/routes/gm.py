"""At a real table: typed dice, the game master's book and notes, and the end of an evening."""

import asyncio
from typing import Annotated

from fastapi import APIRouter, Body
from starlette.responses import JSONResponse, Response

from dicehall.display.presenter import Beat
from dicehall.engine import Move, Refused
from dicehall.tables import evenings, notes, seats
from dicehall.tables.manual_dice import TypeRoll
from dicehall.tables.position import Position
from dicehall.tables.storage.records import Access
from dicehall.web.deps import Visit
from dicehall.web.routes.participants import Answer, CurrentParticipant, Number, Participant, Text

router = APIRouter(prefix="/tables/{id}/{place}")

_LINES_RECAPPED = 25


def _require_gm(me: Participant) -> None:
    if me.place is None or me.place != me.table.position.state.gm:
        raise Refused("only-gm")


@router.post("/own-dice")
async def own_dice(yes: Answer, me: CurrentParticipant) -> Response:
    await seats.own_dice(me.table, me.seat, yes)
    return JSONResponse({})


@router.post("/roll")
async def roll(
    step: Number, face: Annotated[int | None, Body(embed=True)], me: CurrentParticipant
) -> Response:
    """The host can have the hall roll for someone who has wandered off, but cannot name the face."""

    def pick(position: Position) -> Move:
        if (asked := position.checkpoint.asked) is None:
            raise Refused("no-roll-asked")
        if step != position.clock(me.seat).step:
            raise Refused("stale-step", step=str(step))
        if asked.seat != me.seat and not (me.hosting and face is None):
            raise Refused("not-your-roll")
        return TypeRoll(face)

    await me.table.play(me.seat, pick)
    return JSONResponse({})


@router.get("/book")
async def book(me: CurrentParticipant, visit: Visit) -> Response:
    _require_gm(me)
    game, view = visit.presenter(me.table.manifest), me.table.position.sight(me.seat).view
    text = me.table.company.notes
    return visit.page(
        "table/book.html",
        book=await asyncio.to_thread(game.book, view),
        notes=text,
        revision=notes.revision(text),
        limit=notes.NOTES_LIMIT,
        address=visit.address(Access(me.table.setup.id, me.seat)),
    )


@router.get("/notes")
async def read_notes(me: CurrentParticipant) -> Response:
    _require_gm(me)
    text = me.table.company.notes
    return JSONResponse({"text": text, "revision": notes.revision(text)})


@router.post("/notes")
async def save_notes(text: Text, me: CurrentParticipant, was: Text = notes.BLANK) -> Response:
    _require_gm(me)
    return JSONResponse({"revision": await notes.keep_notes(me.table, text, was)})


@router.post("/evening")
async def end_evening(words: Text, me: CurrentParticipant) -> Response:
    me.require_host()
    await evenings.end_evening(me.table, me.place, words)
    return JSONResponse({})


@router.post("/recap")
async def recap(me: CurrentParticipant, visit: Visit) -> Response:
    """The host's words, and the headings of what this viewer saw."""
    table, game = me.table, visit.presenter(me.table.manifest)
    if not table.company.evenings:
        raise Refused("nothing-asked")
    view = table.position.sight(me.place).view

    def headings() -> list[Beat]:
        beats = (game.line(view, event) for event in evenings.last_evening(table, me.place))
        return [beat for beat in beats if beat.notable][-_LINES_RECAPPED:]

    number, evening = len(table.company.evenings), table.company.evenings[-1]
    return visit.page(
        "participants/recap.html", number=number, evening=evening, beats=await asyncio.to_thread(headings)
    )
