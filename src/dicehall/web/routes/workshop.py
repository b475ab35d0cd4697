"""The workshop's pages: the library, and the frame that every editor sits in."""

import asyncio
import re
from collections.abc import Sequence
from functools import partial
from pathlib import PurePath
from typing import Annotated, Any
from urllib.parse import quote
from zlib import crc32

from fastapi import APIRouter, Body, Request
from msgspec.structs import replace
from pydantic import BaseModel, Field
from starlette.responses import JSONResponse, Response

from dicehall.catalog import editor_of, manifest, manifests
from dicehall.display.labels import field_labels
from dicehall.display.presenter import Setup
from dicehall.engine import Refused
from dicehall.files.importing import Upload
from dicehall.web.deps import Visit
from dicehall.web.library_access import LibraryAccess, MyLibrary
from dicehall.web.routes.printing import printers, printouts_of
from dicehall.web.routes.seating import sit_down
from dicehall.workshop import editing
from dicehall.workshop.editing import Desk
from dicehall.workshop.importing import importers
from dicehall.workshop.library import OPERATOR, Card, Sharing, revision

router = APIRouter(prefix="/workshop")


class Look(BaseModel):
    view: Annotated[dict[str, Annotated[str, Field(max_length=1000)]], Field(max_length=50)] = {}


class Edit(Look):
    revision: str = ""
    operations: Annotated[list[dict[str, Any]], Field(max_length=1000)] = []
    have: dict[str, int] = {}
    """The checksum of each region that the browser has, which need not be sent again."""
    with_text: bool = False


@router.get("")
async def library_page(visit: Visit, shelf: MyLibrary) -> Response:
    def benches() -> list[tuple[Desk, Any, Any]]:
        desks = [
            Desk(game.id, format, visit.words.language, visit.root)
            for game in manifests().values()
            for format in game.editors
        ]
        return [(desk, editor, editor.starts()) for desk in desks if (editor := desk.editor())]

    entries, operator = await shelf.entries(), OPERATOR in shelf.keys
    page = visit.page(
        "workshop/library.html",
        entries=entries,
        benches=await asyncio.to_thread(benches),
        operator=operator,
        printers=await asyncio.to_thread(printers, visit),
        importers=await asyncio.to_thread(lambda: list(importers(visit.words.language))),
    )
    return visit.remembered(page)


@router.post("/new")
async def new(fields: dict[str, str], visit: Visit, shelf: MyLibrary) -> Response:
    parts = manifest(fields.get("game", ""))
    visit.turn_to(parts)
    desk = Desk(parts.id, fields.get("format", ""), visit.words.language, visit.root)
    with field_labels(visit.words.attributes("setup-field")):
        text, label = await visit.work("files").in_process(
            editing.begin, desk, fields.get("start", ""), fields
        )
    return _made(shelf, await shelf.keep(text, label))


@router.post("/upload")
async def upload(request: Request, shelf: MyLibrary) -> Response:
    with field_labels(shelf.visit.words.attributes("workshop-upload")):
        return _made(shelf, *await shelf.bring(await _upload(request)))


@router.get("/schemas/{kind}.json")
async def schema(kind: str) -> Response:
    return JSONResponse(await asyncio.to_thread(editor_of(kind).schema))


@router.get("/{id}")
async def file_page(id: str, visit: Visit, shelf: MyLibrary) -> Response:
    """Whoever it is shared with sees only its title, until they ask for more."""
    card = await shelf.card(id)
    entry, parts = shelf.entry(card), manifest(card.label.game)
    page = visit.page(
        "workshop/editor.html" if entry.own else "workshop/shared.html",
        entry=entry,
        game=visit.presenter(parts),
        printouts=[name for name, each in printouts_of(parts).items() if entry.format in each.formats],
        editor=shelf.desk(card.label).editor(),
        address=shelf.address(card),
        link=visit.link(f"/workshop/{id}"),
    )
    return visit.remembered(page)


@router.post("/{id}/edit")
async def edit(id: str, asked: Edit, shelf: MyLibrary) -> Response:
    """With no operations, it only draws."""
    card = await shelf.card(id, to_change=True)
    before = await shelf.text(card)
    was = revision(before)
    if asked.operations and asked.revision != was:
        raise Refused("changed-elsewhere")
    size = len(before) + len(str(asked.operations))
    take_turn = partial(editing.take_turn, shelf.desk(card.label), before, asked.operations, asked.view)
    with field_labels(shelf.visit.words.attributes("editing-key")):
        # A last change is saved even if its tab has been closed.
        turn = await shelf.work(size, take_turn, outlives_request=bool(asked.operations))
    label = replace(turn.label, title=turn.label.title or card.label.title)
    if turn.text != before or label != card.label:
        await asyncio.to_thread(shelf.library.save, id, shelf.keys, was, turn.text, label)
    undo = []
    if turn.text != before:
        start, end, value = await asyncio.to_thread(editing.way_back, before, turn.text)
        undo = [{"op": "splice", "start": start, "end": end, "value": value}]
    faults = bytes(shelf.visit.page("workshop/faults.html", turn=turn).body).decode()
    regions = turn.regions | {"faults": faults}
    return JSONResponse(
        {
            "revision": revision(turn.text),
            "undo": undo,
            "view": turn.view,
            "title": shelf.entry(replace(card, label=label)).title,
            "problems": label.problems,
            "drawn": turn.drawn,
            "regions": _news(regions, asked.have),
            "text": turn.text if asked.with_text or not turn.drawn else None,
        }
    )


@router.post("/{id}/slow")
async def slow(id: str, asked: Look, visit: Visit, shelf: MyLibrary) -> Response:
    card = await shelf.card(id, to_change=True)
    text = await shelf.text(card)
    desk, seconds = shelf.desk(card.label), visit.hall.limits.estimate_seconds
    regions = await visit.work("estimates").in_process(editing.slow_regions, desk, text, asked.view, seconds)
    return JSONResponse({"regions": _news(regions, {})})


@router.post("/{id}/play")
async def play(id: str, asked: Look, visit: Visit, shelf: MyLibrary) -> Response:
    card = await shelf.card(id)
    parts, editor = manifest(card.label.game), shelf.desk(card.label).editor()
    seats = list(parts.quick_seats or ["human"] * parts.game.default_seats)
    setup = Setup(seats, {**parts.quick_options, "content": (await shelf.content(id))[1]})
    seats, options, invited = editor.trial(setup, asked.view) if editor else setup
    address = await sit_down(visit, await visit.hall.open_table(parts.id, seats, options, invited))
    return visit.remembered(JSONResponse({"address": address}, 201))


@router.get("/{id}/file")
async def download(id: str, shelf: MyLibrary) -> Response:
    card = await shelf.card(id)
    text = await shelf.text(card)
    stem = "-".join(re.findall(r"\w+", shelf.entry(card).title.lower().replace("'", "")))[:80] or id
    suffix = "json" if re.match(r'\s*\{\s*"', text) else "yaml"
    headers = {"content-disposition": f"attachment; filename*=UTF-8''{quote(stem)}.{suffix}"}
    return Response(text, media_type=f"application/{suffix}", headers=headers)


@router.get("/{id}/sheets/{name}.csv")
async def sheet(id: str, name: str, shelf: MyLibrary) -> Response:
    card = await shelf.card(id)
    text = await shelf.text(card)
    data = await shelf.work(len(text), editing.sheet, shelf.desk(card.label), text, name)
    return Response(data, media_type="text/csv", headers={"content-disposition": "attachment"})


@router.post("/{id}/import")
async def import_into(id: str, request: Request, shelf: MyLibrary) -> Response:
    """Nothing is saved. The editor puts the new text in, as a step that can be undone."""
    before = await shelf.text(await shelf.card(id, to_change=True))
    text, notes = await shelf.imported(await _upload(request, before.encode()))
    return JSONResponse({"text": text, "notes": notes})


@router.post("/{id}/copy")
async def copy(id: str, shelf: MyLibrary) -> Response:
    card = await shelf.card(id)
    return _made(shelf, await shelf.keep(await shelf.text(card), card.label))


@router.post("/{id}/share")
async def share(id: str, sharing: Annotated[Sharing, Body(embed=True)], shelf: MyLibrary) -> Response:
    await asyncio.to_thread(shelf.library.share, id, shelf.keys, sharing)
    return JSONResponse({"sharing": sharing})


@router.post("/{id}/delete")
async def delete(id: str, visit: Visit, shelf: MyLibrary) -> Response:
    await asyncio.to_thread(shelf.library.delete, id, shelf.keys)
    return JSONResponse({"address": f"{visit.root}/workshop"})


async def _upload(request: Request, into: bytes | None = None) -> Upload:
    """The body is the file, and the query has its `name` and an importer's options."""
    options = {key: value for key, value in request.query_params.items() if value}
    return Upload(await request.body(), PurePath(options.pop("name", "")).stem, options, into)


def _made(shelf: LibraryAccess, card: Card, notes: Sequence[str] = ()) -> Response:
    made = {"id": card.id, "address": shelf.address(card), "notes": notes}
    return shelf.visit.remembered(JSONResponse(made, 201))


def _news(regions: dict[str, str], have: dict[str, int]) -> list[tuple[str, int, str | None]]:
    """A list, because a region must come before those inside it."""
    sums = {name: crc32(html.encode()) for name, html in regions.items()}
    return [
        (name, sums[name], None if have.get(name) == sums[name] else html) for name, html in regions.items()
    ]
