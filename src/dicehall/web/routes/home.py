"""The front page and the rulebooks."""

import asyncio
import logging
import time
from collections import defaultdict
from datetime import timedelta
from typing import Annotated, NamedTuple

from babel.dates import format_timedelta
from fastapi import APIRouter, Query
from starlette.responses import Response

from dicehall.catalog import manifest, manifests
from dicehall.display.presenter import Summary
from dicehall.display.rulebook import rulebook
from dicehall.engine import Refused
from dicehall.tables.storage import backups
from dicehall.tables.storage.records import Access
from dicehall.tables.waiting import Waiting
from dicehall.web.deps import Visit, Visitor
from dicehall.web.errors import sentences

TABLES_SHOWN = 30

router = APIRouter()
_log = logging.getLogger(__name__)


class Listing(NamedTuple):
    address: str
    game: str
    summary: Summary
    playing_with: str
    played: str
    your_move: bool
    over: bool


@router.get("/")
async def front_page(visit: Visit, skip: Annotated[int, Query(ge=0)] = 0) -> Response:
    games = [game.present(visit.words.language, visit.root) for game in manifests().values()]
    listings, more = await asyncio.to_thread(_listings, visit, skip)
    return visit.with_cookie(
        visit.page(
            "home/home.html",
            games=games,
            guided=[
                game.home
                for game, game_manifest in zip(games, manifests().values(), strict=True)
                if game_manifest.guide
            ],
            playing=sorted((each for each in listings if not each.over), key=lambda each: not each.your_move),
            finished=[listing for listing in listings if listing.over],
            older=more and skip + TABLES_SHOWN,
            operator=await visit.is_operator(),
            emptied=visit.hall.store.database.was_emptied and visit.hall.folder / backups.FOLDER_NAME,
        )
    )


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
    return visit.page(
        "home/rulebook.html", game=presenter, book=rulebook(game_manifest.folder, presenter.words)
    )


def _listings(visit: Visitor, skip: int) -> tuple[list[Listing], bool]:
    """A page of this browser's tables, the latest first, and whether there are more."""
    held: defaultdict[tuple[str, float], list[int | None]] = defaultdict(list)
    for (table, seat), played_at in visit.hall.store.keys.held_by(visit.guest):
        held[table, played_at].append(seat)
    listings = []
    for (table, played_at), seats in list(held.items())[skip : skip + TABLES_SHOWN]:
        try:
            listings.append(_listing(visit, table, seats, played_at))
        except Exception as error:  # One table that will not open must not close the hall.
            if not (why := sentences(visit.words, error) if isinstance(error, Refused) else []):
                _log.exception("Table %s cannot be read", table)
            summary = Summary(visit.words("table-unreadable"), " ".join(why), f"{visit.root}/static/die.svg")
            listings.append(
                Listing(visit.address(Access(table, seats[0])), "", summary, "", "", False, False)
            )
    return listings, len(held) > skip + TABLES_SHOWN


def _listing(visit: Visitor, table: str, seats: list[int | None], played_at: float) -> Listing:
    """Of several seats, one that is waited for is best, and watching is worst."""
    (setup, _, meta), position = visit.hall.read(table)
    calls = Waiting(setup, meta, position).calls
    words, state = visit.words, position.state
    held = Access(table, max(seats, key=lambda seat: (calls(seat), seat is not None)))
    others = [
        occupant.name
        for n, occupant in enumerate(meta.occupants)
        if n not in seats and occupant.name and not occupant.free
    ]
    game = manifest(setup.game).present(words.language, visit.root)
    since = timedelta(seconds=played_at - time.time())
    ago = format_timedelta(since, add_direction=True, locale=words.language)
    return Listing(
        address=visit.address(held),
        game=game.words("game"),
        summary=game.summary(state.view(held.seat)),
        playing_with=words("playing-with", names=words.listed(others)) if others else "",
        played=words("last-played", ago=words("just-now") if since > timedelta(minutes=-1) else ago),
        your_move=calls(held.seat),
        over=state.outcome is not None,
    )
