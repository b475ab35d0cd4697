"""A person's own records. No page shows them to anyone else."""

import asyncio
from functools import partial

from fastapi import APIRouter
from starlette.responses import Response

from dicehall.catalog import manifests
from dicehall.tables.continuity.standings import feats, others, tallies, verdict
from dicehall.tables.storage.results import results_of
from dicehall.web.deps import Visit

LATEST = 8

router = APIRouter()


@router.get("/records")
async def records_page(visit: Visit) -> Response:
    person, store = visit.person.id, visit.hall.store
    results = await asyncio.to_thread(results_of, store.database, person)
    held = {access.table for access, _ in await asyncio.to_thread(store.keys.held_by, visit.guest)}
    books = []
    for game in manifests().values():
        if game.scorer:
            own, together = [result for result in results if result.game == game.id], game.game.cooperative
            books.append(
                {
                    "game": game.present(visit.words.language, visit.root),
                    "weekly": bool(game.weekly),
                    "together": together,
                    "feats": feats(own, person, together),
                    "tallies": tallies(own, person, together),
                    "latest": [(each, verdict(each, person, together)) for each in own[::-1][:LATEST]],
                }
            )
    return visit.page("records/records.html", books=books, held=held, others=partial(others, person=person))
