"""The JSON routes. They are public surface: see `docs/api.md`."""

import asyncio
from typing import Annotated, Any

import msgspec
from fastapi import APIRouter, Depends, Query, Request
from pydantic import BaseModel, ConfigDict, StrictInt
from starlette.responses import Response

from dicehall.catalog import manifest
from dicehall.engine import Refused
from dicehall.tables.position import Position
from dicehall.tables.table import Table, roll_answers
from dicehall.web.deps import Visit, Visitor
from dicehall.web.people.identity import bearer_of

router = APIRouter(prefix="/api/tables")


class NewTable(BaseModel):
    model_config = ConfigDict(extra="forbid")

    game: str
    seats: list[str] | None = None
    options: dict[str, Any] = {}


class Submission(BaseModel):
    model_config = ConfigDict(extra="forbid")

    step: StrictInt
    move: str | dict[str, Any]


async def _bearer(id: str, request: Request, visit: Visit) -> tuple[Table, int | None]:
    if not (key := bearer_of(request)):
        raise Refused("no-key")
    held = await asyncio.to_thread(visit.hall.store.keys.unlock, key)
    if held is None or held.table != id:
        raise Refused("wrong-key" if await visit.hall.has(id) else "no-such-table")
    table = await visit.hall.table(id)
    visit.use_words_of(table.manifest)
    return table, held.seat


Bearer = Annotated[tuple[Table, int | None], Depends(_bearer)]


@router.post("")
async def open_table(new: NewTable, visit: Visit) -> Response:
    visit.use_words_of(manifest(new.game))
    table, keys, watch_key = await visit.hall.open_table(new.game, new.seats, new.options)
    links = {key: visit.link(f"/join/{key}") for key in (*keys.values(), watch_key)}
    body = {
        "id": table.setup.id,
        "seats": [
            {"seat": seat, "token": keys.get(seat), "url": links.get(keys.get(seat, ""))}
            for seat in range(len(new.seats or table.setup.seats))  # Not the spare ones that the hall adds.
        ],
        "watch_url": links[watch_key],
        "watch_token": watch_key,
    }
    return _json(body, 201)


@router.get("/{id}")
async def look(bearer: Bearer, visit: Visit, cursor: Annotated[int | None, Query(ge=1)] = None) -> Response:
    table, seat = bearer
    return await _report(visit, table, table.position, seat, cursor)


@router.post("/{id}/moves")
async def play(bearer: Bearer, submission: Submission, visit: Visit) -> Response:
    table, seat = bearer
    if seat is None:
        raise Refused("only-watching")
    return await _report(visit, table, await table.submit(seat, submission.step, submission.move), seat)


async def _report(
    visit: Visitor, table: Table, position: Position, seat: int | None, cursor: int | None = None
) -> Response:
    presenter, (view, moves, waited_for) = visit.presenter(table.manifest), position.observe(seat)
    log = await table.log(position, seat, cursor)
    entries = [{"step": step, "text": presenter.line(view, e).text, "event": e} for step, e in log.entries]
    labelled = [(move, presenter.label(view, move)) for move in moves]
    labelled += [
        (roll, str(roll.face or presenter.words("roll-for-me"))) for roll in roll_answers(position, seat)
    ]
    body = {
        "step": position.counter(seat).step,
        "view": view,
        "moves": [{"id": move.id, "label": label} for move, label in labelled],
        "log": {"entries": entries, "cursor": log.cursor},
        "outcome": position.state.outcome,
        "waited_for": waited_for,
        "seeded": table.setup.seed is not None,
    }
    return _json(body)


def _json(body: object, status: int = 200) -> Response:
    return Response(msgspec.json.encode(body), status, media_type="application/json")
