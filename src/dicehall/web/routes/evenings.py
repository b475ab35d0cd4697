"""Ending an evening, and its recap at the next."""

import asyncio
from collections import Counter

from fastapi import APIRouter
from starlette.responses import JSONResponse, Response

from dicehall.engine import Refused
from dicehall.engine.gm import Narrated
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
    """The host's words, and the names and headings in what this viewer saw."""
    table, game = me.table, visit.presenter(me.table.manifest)
    if not table.meta.evenings:
        raise Refused("nothing-asked")
    view = table.position.observe(me.place).view

    def recall() -> dict[str, object]:
        events = evenings.last_evening(table, me.place)
        beats, names = (game.line(view, event) for event in events), game.recap(view, events)
        voices = (event.speaker for event in events if isinstance(event, Narrated) and event.speaker)
        return {
            "beats": [beat for beat in beats if beat.notable][-_LINES_RECAPPED:],
            "met": game.words.listed(dict.fromkeys([*names.met, *voices])),
            "slain": game.words.listed(
                game.words("recap-several", name=name, count=count) if count > 1 else name
                for name, count in Counter(names.slain).items()
            ),
        }

    number, evening = len(table.meta.evenings), table.meta.evenings[-1]
    return visit.page(
        "participants/recap.html", number=number, evening=evening, **await asyncio.to_thread(recall)
    )
