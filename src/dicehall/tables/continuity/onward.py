"""A party that goes on from one table to a new one."""

from collections.abc import Callable, Mapping

from msgspec.structs import replace

from dicehall.engine import State
from dicehall.tables.hall import Hall
from dicehall.tables.table import Table, locked


@locked
async def take_on(
    table: Table, hall: Hall, options: Callable[[State], Mapping[str, object]], marks: Mapping[str, object]
) -> Table:
    """Everyone keeps their seat. The old table stays as it is, and points to the new one."""
    setup, chosen = table.setup, options(table.position.state)
    new = (await hall.open_table(setup.game, setup.seats, chosen, after=table, marks=marks)).table
    notes, seat_notes = table.meta.notes, table.meta.seat_notes
    if notes or seat_notes:
        await new.run_locked(lambda: new.commit(replace(new.meta, notes=notes, seat_notes=seat_notes)))
    await table.commit(replace(table.meta, rematch_id=new.setup.id))
    return new
