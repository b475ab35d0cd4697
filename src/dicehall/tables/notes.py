"""Each seat's private notes, which may be open in several windows."""

from hashlib import sha256

from msgspec.structs import replace

from dicehall.engine import Refused
from dicehall.engine.gm import require_text
from dicehall.tables.table import Table, locked

NOTES_LIMIT = 50_000


def revision(notes: str) -> str:
    return sha256(notes.encode()).hexdigest()[:16]


BLANK = revision("")


def notes_of(table: Table, seat: int) -> str:
    return table.meta.notes if seat == table.position.state.gm else table.meta.seat_notes.get(seat, "")


@locked
async def keep_notes(table: Table, seat: int, notes: str, was: str) -> str:
    """`was` is the revision that was edited. If there has been another since, it is refused."""
    require_text(notes := notes.replace("\r", "").expandtabs(4), NOTES_LIMIT, may_be_empty=True)
    if notes != (kept := notes_of(table, seat)):
        if was != revision(kept):
            raise Refused("notes-changed-elsewhere")
        if seat == table.position.state.gm:
            await table.commit(replace(table.meta, notes=notes))
        else:
            await table.commit(replace(table.meta, seat_notes={**table.meta.seat_notes, seat: notes}))
    return revision(notes)
