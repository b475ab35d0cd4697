"""A seat's costliest choices in a game that is over, and trying one of them again."""

from collections import OrderedDict
from typing import Annotated

from fastapi import APIRouter, Form
from starlette.responses import Response

from dicehall.bots.review import Review, review
from dicehall.display.oracle import percent
from dicehall.tables.continuity.retry import decisions, require_reviewable, retry
from dicehall.tables.storage.records import Access
from dicehall.web.deps import Visit, Visitor
from dicehall.web.table_access import CurrentParticipant, Participant, claim_seats

_KEPT = 16

router = APIRouter(prefix="/tables/{id}/{place}")


@router.get("/review")
async def review_page(me: CurrentParticipant, visit: Visit) -> Response:
    """It asks for the findings by itself, since they take a while."""
    game, table = visit.presenter(me.table.manifest), me.table
    table.manifest.judging()
    require_reviewable(table, me.seat)
    return visit.page(
        "records/review.html",
        game=game,
        summary=game.summary(table.position.observe(me.seat).view),
        address=visit.address(Access(table.setup.id, me.seat)),
    )


@router.post("/review")
async def findings(me: CurrentParticipant, visit: Visit) -> Response:
    table, game = me.table, visit.presenter(me.table.manifest)
    require_reviewable(table, me.seat)
    found, oracle = await _review(me, visit), table.manifest.consult(visit.words.language)
    odds = await visit.work("odds").collect(
        list(oracle.odds(each.decision.view, [each.decision.played, each.better])) for each in found.mistakes
    )
    require_reviewable(table, me.seat)  # Its GM may have undone the ending meanwhile.
    return visit.page(
        "records/findings.html",
        game=game,
        judge=table.manifest.judging(),
        review=found,
        odds=odds,
        percent=percent,
        address=visit.address(Access(table.setup.id, me.seat)),
        retries=table.position.state.gm is None,
    )


@router.post("/retry")
async def try_again(me: CurrentParticipant, visit: Visit, number: Annotated[int, Form()]) -> Response:
    return visit.redirect(await claim_seats(visit, await retry(me.table, visit.hall, me.seat, number)))


async def _review(me: Participant, visit: Visitor) -> Review:
    """The last few are kept, so that coming back from a retry shows the same at once."""
    table = me.table
    kept: OrderedDict[tuple[str, int, int], Review] = visit.connection.app.state.reviews
    key = table.setup.id, table.position.checkpoint.number, me.seat
    if (found := kept.get(key)) is None:
        judge, seconds = table.manifest.judging(), visit.hall.limits.review_seconds
        made = await visit.work("pages").collect(decisions(table, me.seat))
        found = kept[key] = await visit.work("estimates").in_process(review, judge, me.seat, made, seconds)
        while len(kept) > _KEPT:
            kept.popitem(last=False)
    return found
