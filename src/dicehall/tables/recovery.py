"""Getting a saved game going again when a rules fix has taken away the choice that it was waiting for."""

from dicehall.tables.position import Position
from dicehall.tables.storage.records import StepCounter
from dicehall.tables.table import Table

_NOBODYS_MOVE = b"null"
"""A row with no move at all is a takeback, which a replay leaves out."""


def needs_advancing(table: Table) -> bool:
    state = table.position.state
    return state.busy and bool(state.agenda)


async def run_to_next_choice(table: Table) -> None:
    """Run the rules on to the next choice. Call it with the lock held."""
    if not needs_advancing(table):
        return
    before = table.position
    ran, move_record = before.after(table.manifest.game, table.setup.seed)
    counters = [StepCounter(counter.step + 1, counter.step + 1) for counter in before.checkpoint.counters]
    # Nothing is taken back past here, because it would only be run again, with new dice.
    checkpoint = ran.checkpoint._replace(counters=counters, undo_points=[])
    after = Position(ran.state, checkpoint, ran.events)
    await table.commit(table.meta, move=(after, move_record._replace(move=_NOBODYS_MOVE)))
