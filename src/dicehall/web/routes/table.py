"""The table's page."""

import asyncio
from typing import Annotated

from fastapi import APIRouter, Query
from starlette.responses import Response

from dicehall.catalog import static_folders
from dicehall.engine import Refused
from dicehall.tables.storage.records import Access
from dicehall.tables.storage.results import PRACTICE
from dicehall.tables.table import HINT_BOT
from dicehall.web.assets.pages import compressed
from dicehall.web.deps import Visit
from dicehall.web.file_names import editor_address
from dicehall.web.library_access import MyLibrary
from dicehall.web.live.page_updates import updates_for

router = APIRouter(prefix="/tables/{id}/{place}")


@router.get("")
async def table_page(
    id: str,
    place: str,
    visit: Visit,
    library_access: MyLibrary,
    screen_kind: Annotated[str, Query(alias="screen")] = "",
) -> Response:
    table, seat = await visit.seated(id, place)
    # Rivals who share a screen start behind the curtain, which shows what a spectator sees.
    sharing = [] if seat is None or table.manifest.game.cooperative else await visit.seats_at(id)
    sharing = sharing if len(sharing) > 1 else []
    game, position, shown = visit.presenter(table.manifest), table.position, None if sharing else seat
    await table.log(position, shown)  # If the story is damaged, only a page can offer the repair.
    editor = await editor_address(library_access, table.setup)
    page = visit.page(
        "table/table.html",
        game=game,
        title=game.summary(position.observe(None).view).title,
        address=visit.address(Access(id, shown)),
        version=static_folders().version,
        guided=table.guided,
        guiding=table.guided and shown is not None and table.place_in_guide(position) is not None,
        mastered=seat is not None and position.state.gm is not None,
        replay=None,
        editor_address=editor,
        television=seat is None and screen_kind == "shared",
        seeded=table.setup.seed is not None,
        practice=PRACTICE in table.setup.options,
        watching=seat is None,
        advised=seat not in (None, position.state.gm)
        and {"odds": table.manifest.oracle, "hints": HINT_BOT in table.manifest.bots},
        sharing={visit.address(Access(id, each)): game.seat_name(each) for each in sharing},
    )
    # It is drawn from a spectator's view, so the one secret that it may hold is the id of a file.
    return visit.with_cookie(compressed(page, unless=editor))


@router.get("/log")
async def earlier_log(id: str, place: str, before: Annotated[int, Query(ge=1)], visit: Visit) -> Response:
    table, seat = await visit.seated(id, place)
    return Response(await updates_for(visit, table, seat).log(table.position, before), media_type="text/html")


@router.get("/journal.md")
async def journal(id: str, place: str, visit: Visit) -> Response:
    table, seat = await visit.seated(id, place)
    position, write = table.position, visit.presenter(table.manifest).journal
    if (
        text := await asyncio.to_thread(write, position.observe(seat).view, table.history(position, seat))
    ) is None:
        raise Refused("no-such-page")
    return Response(text, media_type="text/markdown", headers={"content-disposition": "attachment"})


@router.get("/in-words")
async def in_words(id: str, place: str, visit: Visit) -> Response:
    table, seat = await visit.seated(id, place)
    sections = visit.presenter(table.manifest).in_words(table.position.observe(seat).view)
    return visit.page("table/in_words.html", sections=sections)
