"""The challenge of the week, and how friends have done at it."""

import asyncio
from typing import Annotated

from fastapi import APIRouter, Form
from starlette.responses import Response

from dicehall.catalog import manifest
from dicehall.engine import Refused
from dicehall.tables.continuity.standings import standings
from dicehall.tables.continuity.weekly import Week, preview
from dicehall.tables.storage.results import WEEK, results_of_weeks
from dicehall.web.deps import Visit
from dicehall.web.table_access import claim_seats

FRIENDS = (1, 2)

router = APIRouter(prefix="/games/{game}/weekly")


@router.get("")
async def weekly_page(game: str, visit: Visit) -> Response:
    presenter, week = visit.presenter(manifest(game)), Week.now()
    view, weeks = await visit.work("pages").in_thread(preview, game, week), (week.id, week.previous.id)
    results, friends = await asyncio.to_thread(
        results_of_weeks, visit.hall.store.database, visit.person.id, weeks
    )
    board, last_board = (
        standings([each for each in results if (each.game, each.week) == (game, id)], friends) for id in weeks
    )
    return visit.page(
        "records/weekly.html",
        game=presenter,
        summary=presenter.summary(view),
        week=week,
        board=board,
        last_board=last_board,
        own=next((each for each in board if each.person == visit.person.id), None),
        friends=FRIENDS,
    )


@router.post("")
async def play_weekly(game: str, visit: Visit, friends: Annotated[int, Form()] = 0) -> Response:
    if friends and friends not in FRIENDS:
        raise Refused("no-table-for-friends")
    week = Week.now()
    options = visit.options_for(manifest(game), week.options(game))
    seats = ["human"] * (1 + friends)
    opened = await visit.hall.open_table(game, seats, options, range(1, len(seats)), marks={WEEK: week.id})
    return visit.redirect(await claim_seats(visit, opened))
