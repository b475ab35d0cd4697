"""Handing a player a copy of a table that is open."""

import asyncio
from collections.abc import Sequence

from dicehall.engine import Refused
from dicehall.tables.storage import archive
from dicehall.tables.storage.records import ChatMessage
from dicehall.tables.table import Table, locked
from dicehall.tables.votes import may_export, without_export_votes


@locked
async def export_for(table: Table, held: Sequence[int], operator: bool) -> bytes:
    """For a browser with these seats. A copy of a running game shows every secret, so the others are told."""
    if not (operator or may_export(table, held)):
        raise Refused("needs-consent")
    data = await asyncio.to_thread(archive.export_table, table.store, table.setup.id, held)
    messages = []
    if table.position.state.outcome is None and not set(table.people) <= set(held):
        seat = next(iter(held), None)
        messages = [ChatMessage("exported", seat, "" if seat is None else table.meta.occupants[seat].name)]
    if (meta := without_export_votes(table.meta)) != table.meta or messages:
        await table.commit(meta, *messages, must_save=False)  # A full disk is when a copy matters most.
    return data
