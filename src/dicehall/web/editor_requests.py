"""One request from an editor's page: its operations are done and saved, and the answer says what to draw."""

import asyncio
from collections.abc import Mapping
from functools import partial
from typing import Annotated
from zlib import crc32

from msgspec.structs import replace
from pydantic import BaseModel, Field

from dicehall.display.labels import field_labels
from dicehall.engine import Refused
from dicehall.engine.pictures import mentioned_in
from dicehall.files.json_types import JsonMap
from dicehall.tables.storage.pictures import Holder
from dicehall.web.library_access import LibraryAccess
from dicehall.web.pictures.access import MyPictures
from dicehall.workshop import editing
from dicehall.workshop.library import revision

Regions = list[tuple[str, int, str | None]]
"""Each one's name and checksum, with its HTML unless the page has it."""


class ViewRequest(BaseModel):
    view: Annotated[dict[str, Annotated[str, Field(max_length=1000)]], Field(max_length=50)] = {}


class EditRequest(ViewRequest):
    revision: str = ""
    operations: Annotated[list[JsonMap], Field(max_length=1000)] = []
    have: dict[str, int] = {}
    """The checksum of each region that the browser has, which need not be sent again."""
    with_text: bool = False
    base: str | None = None
    """The text at `revision`, from a page that is asking again because it got no answer.

    If the operations turn it into the file as it stands, the first try was saved, and is answered as such.
    """


async def answer_edit(
    access: LibraryAccess, pictures: MyPictures, id: str, asked: EditRequest
) -> dict[str, object]:
    """With no operations, it only draws."""
    record = await access.record(id, to_change=True)
    before = asked.base if asked.operations and asked.base is not None else await access.text(record)
    was = revision(before)
    if asked.operations and asked.revision != was:
        raise Refused("changed-elsewhere")
    size = len(before) + len(str(asked.operations))
    apply_edit = partial(_edit, access.editor_ref(record.summary), before, asked)
    with field_labels(access.visit.words.attributes("editing-key")):
        # A last change is saved even if its tab has been closed.
        edited, regions = await access.work(size, apply_edit, outlives_request=bool(asked.operations))
    summary = replace(edited.summary, title=edited.summary.title or record.summary.title)
    if edited.text != before or summary != record.summary:
        try:
            await asyncio.to_thread(access.library.save, id, access.owners, was, edited.text, summary)
        except Refused as refusal:
            if refusal.key != "changed-elsewhere" or await access.text(record) != edited.text:
                raise
    # Such as those of an entry that was pasted from another file.
    await pictures.allow(Holder("file", id), sorted(mentioned_in(edited.text) - mentioned_in(before)))
    undo: list[JsonMap] = []
    change: JsonMap | None = {"value": edited.text} if asked.revision != was else None
    if edited.text != before:
        start, end, value = await asyncio.to_thread(editing.undo_splice, before, edited.text)
        undo = [{"op": "splice", "start": start, "end": end, "value": value}]
        change = {"start": start, "end": start + len(value), "value": edited.text[start:end]}
    faults = access.visit.page("workshop/faults.html", turn=edited, as_text=asked.with_text)
    return {
        "revision": revision(edited.text),
        "undo": undo,
        "change": change,  # What brings the page's copy of the text up to date.
        "view": edited.view,
        "title": access.entry(replace(record, summary=summary)).title,
        "problems": summary.problems,
        "drawn": edited.drawn,
        "regions": regions + changed_regions({"faults": bytes(faults.body).decode()}, asked.have),
        "text": edited.text if asked.with_text or not edited.drawn else None,
    }


def _edit(ref: editing.EditorRef, text: str, asked: EditRequest) -> tuple[editing.EditResult, Regions]:
    """Only the regions that have changed come back from the worker."""
    edited = editing.apply_edit(ref, text, asked.operations, asked.view)
    return edited._replace(regions={}), changed_regions(edited.regions, asked.have)


def changed_regions(regions: Mapping[str, str], have: Mapping[str, int]) -> Regions:
    """A list, because a region must come before those inside it."""
    sums = {name: crc32(html.encode()) for name, html in regions.items()}
    return [
        (name, sums[name], None if have.get(name) == sums[name] else html) for name, html in regions.items()
    ]
