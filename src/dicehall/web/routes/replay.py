"""The page that steps through a table's story."""

from typing import Annotated

from fastapi import APIRouter, Query
from markupsafe import Markup
from msgspec import UNSET, Struct, UnsetType
from starlette.responses import Response

from dicehall.display.oracle import percent
from dicehall.display.presenter import Presenter
from dicehall.engine import Refused
from dicehall.tables.replay import Replay, Viewpoint
from dicehall.tables.storage.records import Access
from dicehall.tables.win_chart import Point, chart_points, turning_points
from dicehall.web.deps import Visit, Visitor
from dicehall.web.live.messages import RenderedBeat, encode
from dicehall.web.live.page_updates import render_beat
from dicehall.web.live.presence import seat_names
from dicehall.web.table_access import CurrentParticipant, Participant

router = APIRouter(prefix="/tables/{id}/{place}/replay")


class FrameUpdate(Struct):
    at: int
    regions: dict[str, Markup | None]
    beats: list[RenderedBeat]
    log: Markup | UnsetType = UNSET


def _allowed(me: Participant) -> dict[str, Viewpoint]:
    """One's own and, for those who played, every seat's and all at once when the game is over."""
    own = {"watch" if me.place is None else str(me.place): me.place}
    if me.table.position.state.outcome is None or not (me.held or me.hosting):
        return dict(own)
    return {
        **own,
        **{
            str(seat): seat
            for seat in range(len(me.table.setup.seats))
            if me.table.position.state.attendance(seat) != "unused"
        },
        "all": "all",
    }


def _viewpoint(me: Participant, written: str | None) -> Viewpoint:
    if written is None:
        return me.place
    if written not in _allowed(me):
        raise Refused("still-secret")
    return _allowed(me)[written]


def _update(visit: Visitor, me: Participant, replay: Replay, at: int, shown: int | None) -> FrameUpdate:
    """The regions that differ from the frame on show, and its beats if it is the very next."""
    at = min(at, len(replay) - 1)
    frame, id = replay.frame(at), me.table.setup.id
    game, address = visit.presenter(me.table.manifest), visit.address(Access(id, me.place))
    visit.connection.app.state.sent_frames.note(visit.guest, id, frame.view)
    # With no moves, since none can be played here.
    regions = game.regions(frame.view, (), address)
    gone: set[str] = set()
    if shown is not None and shown < len(replay):
        before = game.regions(replay.frame(shown).view, (), address)
        gone = before.keys() - regions.keys()
        regions = {name: html for name, html in regions.items() if html != before.get(name)}
    update = FrameUpdate(at, {**regions, **dict.fromkeys(gone)}, [])
    if shown == at - 1:
        update.beats = [render_beat(game, game.line(frame.view, event)) for event in replay.events(at, 1)]
    else:
        beats = [game.line(frame.view, event) for event in replay.events(at)]
        update.log = game.render("log.html", beats=beats, earlier=None)
    return update


@router.get("")
async def replay_page(
    me: CurrentParticipant, visit: Visit, eyes: str | None = None, at: Annotated[int, Query(ge=0)] = 0
) -> Response:
    table, game, chosen = me.table, visit.presenter(me.table.manifest), _viewpoint(me, eyes)
    address = visit.address(Access(table.setup.id, me.place))
    replay = await visit.work("pages").in_thread(Replay, table, chosen)
    return visit.page(
        "table/table.html",
        game=game,
        title=game.summary(table.position.observe(me.place).view).title,
        address=address,
        update=await visit.work("pages").in_thread(_update, visit, me, replay, at, None),
        replay={
            "last": len(replay) - 1,
            "eyes": chosen,
            "allowed": _allowed(me),
            "occupants": table.meta.occupants,
            "charted": table.manifest.oracle and table.position.state.outcome is not None,
        },
        seat_name=seat_names(game, table),
        seeded=table.setup.seed is not None,
        watching=False,
        advised=None,
        sharing={},
    )


@router.get("/chart")
async def chart(me: CurrentParticipant, visit: Visit, eyes: str | None = None) -> Response:
    table, game, chosen = me.table, visit.presenter(me.table.manifest), _viewpoint(me, eyes)
    if (outcome := table.position.state.outcome) is None:
        raise Refused("still-secret")
    seat, together = chosen if isinstance(chosen, int) else 0, table.manifest.game.cooperative
    winners = outcome.winners
    score = float(bool(winners)) if together else float(seat in winners) if len(winners) == 1 else 0.5

    replay = await visit.work("pages").in_thread(Replay, table, chosen)
    points = await visit.work("pages").collect(
        chart_points(replay, table.manifest.consult(visit.words.language), score)
    )

    def draw() -> Response:
        turns = [(was, now, _cause(game, replay, was, now)) for was, now in turning_points(points)]
        whose = "" if together else game.seat_name(seat)
        return visit.page("replay/win_chart.html", points=points, turns=turns, whose=whose, percent=percent)

    return await visit.work("pages").in_thread(draw)


def _cause(game: Presenter, replay: Replay, was: Point, now: Point) -> str:
    """The last thing of weight that the story tells between them."""
    view = replay.frame(now.at).view
    beats = [game.line(view, event) for event in replay.events(now.at, now.at - was.at)][::-1]
    told = (beat for beat in beats if beat.text or beat.heading)
    best = max(told, key=lambda beat: (beat.notable, beat.tone in ("good", "bad")), default=None)
    return " – ".join(filter(None, (best.heading, best.text))) if best else ""


@router.get("/{at}")
async def frame(
    at: int,
    me: CurrentParticipant,
    visit: Visit,
    eyes: str | None = None,
    shown: Annotated[int | None, Query(ge=0)] = None,
) -> Response:
    replay = await visit.work("pages").in_thread(Replay, me.table, _viewpoint(me, eyes))
    update = await visit.work("pages").in_thread(_update, visit, me, replay, max(0, at), shown)
    return Response(encode(update), media_type="application/json")
