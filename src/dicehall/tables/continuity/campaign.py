"""The next table of a campaign."""

import asyncio

from msgspec.structs import replace

from dicehall.display.campaign import Chapter
from dicehall.engine import Refused
from dicehall.tables.hall import Hall
from dicehall.tables.storage.results import PRACTICE
from dicehall.tables.table import Table, locked

PROGRESS = "campaign"
"""Kept with a table's options, so that an export holds the whole campaign."""


async def next_chapter(table: Table, hall: Hall) -> str | None:
    """The id of the table that the party has gone on to. A rematch is not one."""
    if (id := table.meta.rematch_id) is None or not await hall.has(id):
        return None
    progress = (await asyncio.to_thread(hall.store.load, id)).setup.options.get(PROGRESS)
    return id if progress != table.setup.options.get(PROGRESS) else None


@locked
async def begin_chapter(table: Table, hall: Hall, chapter: Chapter) -> str:
    """Its id. Everyone keeps their seat, and if two set out at once, the second joins the first."""
    if table.position.state.outcome is None:
        raise Refused("game-not-over")
    if (id := await next_chapter(table, hall)) is None:
        setup = table.setup
        marks = {PROGRESS: chapter.progress} | ({PRACTICE: True} if setup.options.get(PRACTICE) else {})
        opened = await hall.open_table(setup.game, setup.seats, chapter.options, after=table, marks=marks)
        await table.commit(replace(table.meta, rematch_id=(id := opened.table.setup.id)))
    return id
