"""Getting a saved game going again when a rules fix has taken away the choice that it was waiting for."""

from dicehall.tables.position import Position
from dicehall.tables.storage.records import Clock
from dicehall.tables.storage.store import record_move
from dicehall.tables.table import Table

_NOBODYS_MOVE = b"null"
"""A row with no move at all is a takeback, which a replay leaves out."""


def is_stranded(table: Table) -> bool:
    state = table.position.state
    return state.busy and bool(state.agenda)


async def mend(table: Table) -> None:
    """Run the rules on to the next choice. Call it in the table's turn."""
    if not is_stranded(table):
        return
    before = table.position
    ran, happening = before.after(table.parts.game, table.charter.seed)
    clocks = [Clock(clock.step + 1, clock.step + 1) for clock in before.mark.clocks]
    # Nothing is taken back past here, because it would only be run again, with new dice.
    mark = ran.mark._replace(clocks=clocks, backs=[])
    happening = happening._replace(move=_NOBODYS_MOVE)
    await table.commit(
        table.company, also=lambda db: record_move(db, table.charter.id, happening, before.mark.state, mark)
    )
    table.position = Position(ran.state, mark, ran.events)
