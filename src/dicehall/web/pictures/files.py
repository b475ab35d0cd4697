"""A content file that comes in or goes out with its pictures."""

import asyncio
from collections.abc import Sequence
from dataclasses import replace

from dicehall.catalog import manifests
from dicehall.engine import Refused
from dicehall.engine.pictures import mentioned_in
from dicehall.files.bundles import Bundle, is_bundle, read_bundle
from dicehall.files.importing import Upload
from dicehall.files.pictures import Picture, looks_like_a_picture, read_picture
from dicehall.tables.storage.pictures import Holder
from dicehall.web.deps import Visitor
from dicehall.web.library_access import LibraryAccess
from dicehall.web.pictures.access import PictureAccess
from dicehall.workshop.editing import EditorRef
from dicehall.workshop.library import FileRecord, FileSummary
from dicehall.workshop.reading import identify


async def add_upload(access: LibraryAccess, upload: Upload) -> tuple[FileRecord, list[str]]:
    """A text or another tool's file, a bundle, or a picture to begin a new file from."""
    visit = access.visit
    if await asyncio.to_thread(looks_like_a_picture, upload.data):
        return await _begin_from_picture(access, upload)
    text, pictures = await unbundled(visit, upload.data)
    record, notes = await access.add_upload(replace(upload, data=text))
    if missing := await _furnish(access, record, pictures):
        notes = [*notes, visit.words("pictures-missing", count=missing)]
    return record, notes


async def unbundled(visit: Visitor, data: bytes) -> Bundle:
    """Any other file comes back as it is, with no pictures."""
    if not await asyncio.to_thread(is_bundle, data):
        return Bundle(data, [])
    return await visit.work("files").in_process(read_bundle, data, visit.hall.limits.pictures_held_mb)


async def furnish_table(visit: Visitor, table: str, new: Sequence[Picture]) -> None:
    """One that has just been opened from a bundle is kept with its pictures or not at all."""
    if not new:
        return
    await visit.enrol()
    pictures, holder = PictureAccess(visit), Holder("table", table)
    try:
        await pictures.add(holder, new)
        await asyncio.to_thread(pictures.store.keep, holder, [each.id for each in new])
    except Refused:
        await visit.hall.delete(table)
        raise


async def bodies_in(access: LibraryAccess, record: FileRecord, text: str) -> dict[str, bytes]:
    if not (named := mentioned_in(text)):
        return {}
    held = await asyncio.to_thread(access.visit.hall.store.pictures.bodies, Holder("file", record.id))
    return {id: body for id, body in held.items() if id in named}


async def _furnish(access: LibraryAccess, record: FileRecord, new: Sequence[Picture]) -> int:
    """A new file is kept with its pictures or not at all. Returns how many more it names."""
    pictures, holder = PictureAccess(access.visit), Holder("file", record.id)
    if not (named := mentioned_in(text := await access.text(record))):
        return 0
    try:
        if new:
            await pictures.add(holder, new)
        await pictures.allow(holder, text)
        await asyncio.to_thread(pictures.store.keep, holder, named)
    except Refused:
        await asyncio.to_thread(access.library.delete, record.id, access.owners)
        raise
    return len(named - await asyncio.to_thread(pictures.store.held_by, holder))


async def _begin_from_picture(access: LibraryAccess, upload: Upload) -> tuple[FileRecord, list[str]]:
    visit = access.visit
    if len(upload.data) > (most := visit.hall.limits.picture_mb) * 2**20:
        raise Refused("body-too-large", size=most, unit="MB")
    picture = await visit.work("files").in_process(read_picture, upload.data)
    text, summary, note = await visit.work("pages").in_thread(
        _first_draft, picture, upload.name, visit.words.language, visit.root
    )
    await _furnish(access, record := await access.add(text, summary), [picture])
    return record, [note]


def _first_draft(picture: Picture, name: str, language: str, root: str) -> tuple[str, FileSummary, str]:
    for game in manifests().values():
        for format in game.editors:
            editor = EditorRef(game.id, format, language, root).editor()
            if editor and (
                text := editor.begin_from_picture(picture.id, picture.width, picture.height, name)
            ):
                return *identify(text.encode()), editor.words(f"editor-{editor.kind}-from-picture")
    raise Refused("picture-has-no-use")
