"""The workshop's pages: the library, and the frame that every editor sits in."""

import asyncio
import re
from collections.abc import Sequence
from pathlib import PurePath
from typing import Annotated
from urllib.parse import quote

from fastapi import APIRouter, Body, Request
from starlette.responses import JSONResponse, Response

from dicehall.catalog import editor_of, manifest, manifests
from dicehall.display.editor import Editor, RunningTable, Starter
from dicehall.display.labels import field_labels
from dicehall.display.presenter import Setup
from dicehall.files.bundles import write_bundle
from dicehall.files.importing import Upload
from dicehall.files.xlsx_writing import XLSX
from dicehall.tables.storage.pictures import Holder
from dicehall.web.assets.pages import compressed
from dicehall.web.deps import Visit
from dicehall.web.editor_requests import EditRequest, ViewRequest, answer_edit, changed_regions
from dicehall.web.file_names import add_numbered, marks_for
from dicehall.web.import_preview import preview_response
from dicehall.web.library_access import LibraryAccess, MyLibrary
from dicehall.web.pictures.access import MyPictures
from dicehall.web.pictures.files import add_upload, bodies_in
from dicehall.web.printouts import printers, printouts_of
from dicehall.web.table_access import claim_seats
from dicehall.web.table_list import mastered_tables
from dicehall.workshop import editing
from dicehall.workshop.editing import EditorRef
from dicehall.workshop.importing import importers
from dicehall.workshop.library import FileRecord, Sharing

router = APIRouter(prefix="/workshop")


@router.get("")
async def library_page(visit: Visit, access: MyLibrary) -> Response:
    def editors_with_starters() -> list[tuple[EditorRef, Editor, Sequence[Starter]]]:
        refs = [
            EditorRef(game.id, format, visit.words.language, visit.root)
            for game in manifests().values()
            for format in game.editors
        ]
        return [(ref, editor, editor.starts()) for ref in refs if (editor := ref.editor())]

    entries, operator = await access.entries(), visit.person.operator
    page = visit.page(
        "workshop/library.html",
        entries=entries,
        editors=await asyncio.to_thread(editors_with_starters),
        operator=operator,
        printers=await asyncio.to_thread(printers, visit),
        importers=await asyncio.to_thread(lambda: list(importers(visit.words.language))),
    )
    return visit.with_cookie(compressed(page, unless=entries))


@router.post("/new")
async def new(fields: dict[str, str], visit: Visit, access: MyLibrary) -> Response:
    game_manifest = manifest(fields.get("game", ""))
    visit.use_words_of(game_manifest)
    ref = EditorRef(game_manifest.id, fields.get("format", ""), visit.words.language, visit.root)
    with field_labels(visit.words.attributes("setup-field")):
        text, summary = await visit.work("files").in_process(
            editing.begin, ref, fields.get("start", ""), fields
        )
    return _created(access, await add_numbered(access, text, summary))


@router.post("/upload")
async def upload(request: Request, access: MyLibrary) -> Response:
    with field_labels(access.visit.words.attributes("workshop-upload")):
        return _created(access, *await add_upload(access, await _upload(request)))


@router.post("/preview")
async def preview(request: Request, access: MyLibrary, into: str = "") -> Response:
    """What `upload` would do, or an import into that file."""
    before = (await access.text(await access.record(into, to_change=True))).encode() if into else None
    return await preview_response(access.visit, await _upload(request, before))


@router.get("/schemas/{kind}.json")
async def schema(kind: str) -> Response:
    return JSONResponse(await asyncio.to_thread(editor_of(kind).schema))


@router.get("/{id}")
async def file_page(id: str, visit: Visit, access: MyLibrary) -> Response:
    """Whoever it is shared with sees only its title, until they ask for more."""
    record = await access.record(id)
    entry, game_manifest = access.entry(record), manifest(record.summary.game)
    page = visit.page(
        "workshop/editor.html" if entry.own else "workshop/shared.html",
        entry=entry,
        game=visit.presenter(game_manifest),
        printouts=[
            name for name, each in printouts_of(game_manifest).items() if entry.format in each.formats
        ],
        editor=access.editor_ref(record.summary).editor(),
        address=access.address(record),
        link=visit.link(f"/workshop/{id}"),
    )
    return visit.with_cookie(page)


@router.post("/{id}/edit")
async def edit(id: str, asked: EditRequest, access: MyLibrary, pictures: MyPictures) -> Response:
    return JSONResponse(await answer_edit(access, pictures, id, asked))


@router.post("/{id}/slow")
async def slow(id: str, asked: ViewRequest, visit: Visit, access: MyLibrary) -> Response:
    record = await access.record(id, to_change=True)
    text = await access.text(record)
    ref, seconds = access.editor_ref(record.summary), visit.hall.limits.estimate_seconds
    tables: Sequence[RunningTable] = ()
    if (editor := ref.editor()) and editor.uses_tables:
        tables = await asyncio.to_thread(mastered_tables, visit, ref.game, asked.view.get("table"))
    regions = await visit.work("estimates").in_process(
        editing.slow_regions, ref, text, asked.view, seconds, tables
    )
    return JSONResponse({"regions": changed_regions(regions, {})})


@router.post("/{id}/play")
async def play(id: str, asked: ViewRequest, visit: Visit, access: MyLibrary) -> Response:
    record = await access.record(id)
    game_manifest, editor = manifest(record.summary.game), access.editor_ref(record.summary).editor()
    seats = list(game_manifest.quick_seats or ["human"] * game_manifest.game.default_seats)
    setup = Setup(seats, {**game_manifest.quick_options, "content": (await access.content(id))[1]})
    seats, options, invited = editor.playtest_setup(setup, asked.view) if editor else setup
    options = visit.options_for(game_manifest, options)
    opened = await visit.hall.open_table(game_manifest.id, seats, options, invited, marks=marks_for(id))
    address = await claim_seats(visit, opened)
    return visit.with_cookie(JSONResponse({"address": address}, 201))


@router.get("/{id}/file")
async def download(id: str, access: MyLibrary) -> Response:
    record = await access.record(id)
    text = await access.text(record)
    stem = "-".join(re.findall(r"\w+", access.entry(record).title.lower().replace("'", "")))[:80] or id
    suffix = "json" if re.match(r'\s*\{\s*"', text) else "yaml"
    body = text.encode()
    if pictures := await bodies_in(access, record, text):
        body, suffix = await asyncio.to_thread(write_bundle, f"{stem}.{suffix}", text, pictures), "zip"
    headers = {"content-disposition": f"attachment; filename*=UTF-8''{quote(stem)}.{suffix}"}
    return Response(body, media_type=f"application/{suffix}", headers=headers)


@router.get("/{id}/sheets/{name}.{ending}")
async def sheet(id: str, name: str, ending: str, access: MyLibrary) -> Response:
    record = await access.record(id)
    text = await access.text(record)
    data = await access.work(len(text), editing.sheet, access.editor_ref(record.summary), text, name, ending)
    media_type = XLSX if ending == "xlsx" else "text/csv"
    return Response(data, media_type=media_type, headers={"content-disposition": "attachment"})


@router.post("/{id}/import")
async def import_into(id: str, request: Request, access: MyLibrary) -> Response:
    """Nothing is saved. The editor puts the new text in, as a step that can be undone."""
    before = await access.text(await access.record(id, to_change=True))
    text, notes = await access.imported(await _upload(request, before.encode()))
    return JSONResponse({"text": text, "notes": notes})


@router.post("/{id}/copy")
async def copy(id: str, access: MyLibrary, pictures: MyPictures) -> Response:
    record = await access.record(id)
    made = await add_numbered(access, text := await access.text(record), record.summary)
    await pictures.allow(Holder("file", made.id), text)
    return _created(access, made)


@router.post("/{id}/share")
async def share(id: str, sharing: Annotated[Sharing, Body(embed=True)], access: MyLibrary) -> Response:
    await asyncio.to_thread(access.library.share, id, access.owners, sharing)
    return JSONResponse({"sharing": sharing})


@router.post("/{id}/delete")
async def delete(id: str, visit: Visit, access: MyLibrary) -> Response:
    await asyncio.to_thread(access.library.delete, id, access.owners)
    return JSONResponse({"address": f"{visit.root}/workshop"})


async def _upload(request: Request, into: bytes | None = None) -> Upload:
    """The body is the file, and the query has its `name` and an importer's options."""
    options = {key: value for key, value in request.query_params.items() if value}
    return Upload(await request.body(), PurePath(options.pop("name", "")).stem, options, into)


def _created(access: LibraryAccess, record: FileRecord, notes: Sequence[str] = ()) -> Response:
    made = {"id": record.id, "address": access.address(record), "notes": notes}
    return access.visit.with_cookie(JSONResponse(made, 201))
