"""The page between two tables of a campaign."""

from collections.abc import Mapping

from fastapi import APIRouter, Request
from starlette.responses import Response

from dicehall.display.campaign import Campaign
from dicehall.engine import Refused, Seat
from dicehall.tables.continuity.campaign import PROGRESS, begin_chapter, next_chapter
from dicehall.tables.storage.records import Access
from dicehall.web.deps import Visit, Visitor
from dicehall.web.live.presence import seat_names
from dicehall.web.table_access import CurrentParticipant, Participant

router = APIRouter(prefix="/tables/{id}/{place}/campaign")


@router.get("")
async def campaign_page(me: CurrentParticipant, visit: Visit) -> Response:
    return await _page(me, visit, {}, [])


@router.post("")
async def set_out(request: Request, me: CurrentParticipant, visit: Visit) -> Response:
    campaign = _campaign(me, visit)
    async with request.form() as form:
        fields = {name: [value for value in form.getlist(name) if isinstance(value, str)] for name in form}
    try:
        id = await next_chapter(me.table, visit.hall) or await begin_chapter(
            me.table, visit.hall, campaign.read(_players(me, visit), fields)
        )
    except Refused as refusal:
        return await _page(me, visit, fields, visit.words.explain(refusal))
    return visit.redirect(visit.address(Access(id, me.seat)))


def _campaign(me: Participant, visit: Visitor) -> Campaign:
    table, view = me.table, me.table.position.observe(me.seat).view
    if table.position.state.outcome is None:
        raise Refused("game-not-over")
    options = table.setup.options
    return table.manifest.campaign_of(visit.presenter(table.manifest), view, options, options.get(PROGRESS))


def _players(me: Participant, visit: Visitor) -> dict[int, str]:
    table, words = me.table, visit.words
    seat_name = seat_names(visit.presenter(table.manifest), table)

    def name(number: int, seat: Seat) -> str:
        note = words("seat-bot") if seat.bot else words("seat-you") if number == me.seat else ""
        known = table.meta.occupants[number].name or seat_name(number)
        return f"{known} ({note})" if note else known

    sitting = enumerate(map(Seat.parse, table.setup.seats))
    return {number: name(number, seat) for number, seat in sitting if seat.role == "player"}


async def _page(
    me: Participant, visit: Visitor, fields: Mapping[str, list[str]], problems: list[str]
) -> Response:
    campaign, onward = _campaign(me, visit), await next_chapter(me.table, visit.hall)
    return visit.page(
        "records/campaign.html",
        422 if problems else 200,
        game=campaign.presenter,
        form=campaign.form(_players(me, visit), fields),
        address=visit.address(Access(me.table.setup.id, me.seat)),
        onward=onward and visit.address(Access(onward, me.seat)),
        problems=problems,
    )
