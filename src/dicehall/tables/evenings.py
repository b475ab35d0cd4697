"""Ending an evening: a backup, and a recap for the next."""

import asyncio

from msgspec.structs import replace

from dicehall.engine import Event
from dicehall.engine.gm import SPEECH_LIMIT, require_text
from dicehall.engine.text import trimmed
from dicehall.tables.storage.backups import back_up
from dicehall.tables.storage.records import ChatMessage, Evening
from dicehall.tables.table import Table, locked

_MOVES_RECAPPED = 5000


@locked
async def end_evening(table: Table, seat: int | None, words: str) -> None:
    """Ending it again before any move only changes the words."""
    require_text(words, SPEECH_LIMIT, may_be_empty=True)
    number, meta = table.position.checkpoint.number, table.meta
    evenings = (
        *(each for each in meta.evenings if each.number != number),
        Evening(number, trimmed(words)),
    )
    await asyncio.to_thread(back_up, table.store, table.setup, len(evenings))
    name = "" if seat is None else meta.occupants[seat].name
    await table.commit(replace(meta, evenings=evenings), ChatMessage("evening", seat, name))


def last_evening(table: Table, seat: int | None) -> list[Event]:
    """What this viewer saw of it. It reads the store, so keep it off the loop."""
    id, (begun, ended) = table.setup.id, [-1, *(evening.number for evening in table.meta.evenings)][-2:]
    stops = [stop for stop in table.store.stops(id, table.position.viewer(seat)) if begun < stop <= ended]
    saved = table.store.events(id, stops[-_MOVES_RECAPPED:])
    return [event for each in saved for event in table.manifest.game.read_events(each) if event.seen_by(seat)]
