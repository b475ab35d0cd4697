"""Telling the library's copies and versions apart, and finding the file that a table was opened from."""

import asyncio
import re
from datetime import datetime
from hashlib import sha256
from itertools import count

from babel.dates import format_datetime

from dicehall.tables.storage.records import TableSetup
from dicehall.web.library_access import LibraryAccess
from dicehall.workshop import editing
from dicehall.workshop.library import FileRecord, FileSummary

_NUMBERED = re.compile(r" \(\d+\)$")


async def add_numbered(access: LibraryAccess, text: str, summary: FileSummary) -> FileRecord:
    """Keep a new file or a copy. If its maker has one with that title, it becomes “Title (2)”."""
    words = access.visit.words
    records = await asyncio.to_thread(access.library.visible_to, access.owners)
    taken = {words.text(each.summary.title) for each in records if each.owner in access.owners}
    if (title := words.text(summary.title)) and title in taken:
        number = next(n for n in count(2) if _with_number(title, n) not in taken)
        written = summary.title if isinstance(summary.title, dict) else {}
        versions = {language: _with_number(each, number) for language, each in written.items()}
        ref = access.editor_ref(summary)
        text, summary = await access.work(
            len(text), editing.retitle, ref, text, versions or _with_number(title, number)
        )
    return await access.add(text, summary)


def _with_number(title: str, number: int) -> str:
    return f"{_NUMBERED.sub('', title)} ({number})"


async def version_of(access: LibraryAccess, record: FileRecord) -> str:
    """Its name in the library, and when it was last changed."""
    words = access.visit.words
    title = next(each.title for each in await access.entries(linked=record.id) if each.id == record.id)
    saved = datetime.fromtimestamp(await asyncio.to_thread(access.library.changed_at, record)).astimezone()
    time = f"{format_datetime(saved, 'medium', locale=words.language)} {saved:%Z}"
    return words("file-version", title=title, time=time)


def source_mark(file_id: str) -> str:
    """What a table keeps of its file. The id itself may be a key, and an export would hand it to everyone."""
    return sha256(f"source:{file_id}".encode()).hexdigest()[:16]


def marks_for(file_id: str | None) -> dict[str, str]:
    """For a table that plays this file of the library, if it plays one."""
    return {"source": source_mark(file_id)} if file_id else {}


async def editor_address(access: LibraryAccess, setup: TableSetup) -> str | None:
    """Only for the file's maker, and while the file exists."""
    if not (mark := setup.options.get("source")):
        return None
    records = await asyncio.to_thread(access.library.visible_to, access.owners)
    own = (each for each in records if each.owner in access.owners and source_mark(each.id) == mark)
    return next(map(access.address, own), None)
