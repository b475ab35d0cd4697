"""The front page, the list of one's tables, and the rulebooks."""

import asyncio
from typing import Annotated

from fastapi import APIRouter, Form, Query
from starlette.responses import Response

from dicehall.catalog import manifest, manifests
from dicehall.display.rulebook import rulebook
from dicehall.engine import Refused
from dicehall.tables.put_away import put_away
from dicehall.tables.storage import backups
from dicehall.web import table_list
from dicehall.web.assets.pages import compressed
from dicehall.web.deps import Visit
from dicehall.web.table_access import CurrentParticipant

CARDS = 4
"""Tables above the games, and finished ones below them."""

router = APIRouter()


@router.get("/")
async def front_page(visit: Visit) -> Response:
    held = await asyncio.to_thread(table_list.held_tables, visit)
    listings = await asyncio.to_thread(table_list.front_listings, visit, held)
    playing = [listing for listing in listings if not listing.over]
    page = visit.page(
        "home/home.html",
        games=[(each.present(visit.words.language, visit.root), each) for each in manifests().values()],
        playing=playing[:CARDS],
        also_awaited=[listing for listing in playing[CARDS:] if listing.awaited],
        finished=[listing for listing in listings if listing.over][:CARDS],
        table_count=len(held),
        operator=await visit.is_operator(),
        emptied=visit.hall.store.database.was_emptied and visit.hall.folder / backups.FOLDER_NAME,
    )
    return visit.with_cookie(compressed(page, unless=held))


@router.get("/tables")
async def tables_page(visit: Visit, skip: Annotated[int, Query(ge=0)] = 0) -> Response:
    held, end = await asyncio.to_thread(table_list.held_tables, visit), skip + table_list.PAGE
    listings = await asyncio.to_thread(table_list.listings, visit, held[skip:end])
    return visit.page("home/tables.html", listings=listings, older=len(held) > end and end)


@router.post("/tables/{id}/{place}/put-away")
async def put_table_away(
    me: CurrentParticipant,
    visit: Visit,
    yes: Annotated[bool, Form()],
    from_list: Annotated[bool, Form()] = False,
) -> Response:
    await put_away(me.table, visit.person, me.held, yes)
    return visit.redirect(f"{visit.root}/tables" if from_list else f"{visit.root}/")


@router.post("/dismiss-emptied")
async def dismiss_emptied(visit: Visit) -> Response:
    if not await visit.is_operator():
        raise Refused("not-operator")
    visit.hall.store.database.dismiss_emptied()
    return visit.redirect(f"{visit.root}/")


@router.get("/games/{game}/rules")
async def rules_page(game: str, visit: Visit) -> Response:
    game_manifest = manifest(game)
    presenter = visit.presenter(game_manifest)
    book = rulebook(game_manifest.folder, presenter.words)
    return compressed(visit.page("home/rulebook.html", game=presenter, book=book))
