"""The game master's own notes, which may be open in several windows."""

from hashlib import sha256

from msgspec.structs import replace

from dicehall.engine import Refused
from dicehall.engine.gm import require_text
from dicehall.tables.table import Table, locked

NOTES_LIMIT = 50_000


def revision(notes: str) -> str:
    return sha256(notes.encode()).hexdigest()[:16]


BLANK = revision("")


@locked
async def keep_notes(table: Table, notes: str, was: str) -> str:
    """`was` is the revision that was edited. If there has been another since, it is refused."""
    require_text(notes := notes.replace("\r", "").expandtabs(4), NOTES_LIMIT, may_be_empty=True)
    if notes != table.meta.notes:
        if was != revision(table.meta.notes):
            raise Refused("notes-changed-elsewhere")
        await table.commit(replace(table.meta, notes=notes))
    return revision(notes)
