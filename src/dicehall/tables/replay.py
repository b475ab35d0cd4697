"""Looking back through a table's story, one step at a time. It reads the store, so keep it off the loop."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from msgspec import Struct

from dicehall.engine import Event, Move
from dicehall.tables.manual_dice import at_roll
from dicehall.tables.table import Table

Viewpoint = int | None | Literal["all"]
"""A seat's, a spectator's, or with every secret laid open."""

_MOVES_TOLD = 40


class Frame(NamedTuple):
    view: Struct
    moves: Sequence[Move]


class Replay:
    """It has a frame only for the moves that those eyes noticed, so the count gives nothing away."""

    def __init__(self, table: Table, viewpoint: Viewpoint) -> None:
        self._table, self._viewpoint = table, viewpoint
        viewer = None if viewpoint == "all" else table.position.viewer(viewpoint)
        self._stops = table.store.stops(table.setup.id, viewer)

    def __len__(self) -> int:
        return len(self._stops)

    def frame(self, place: int) -> Frame:
        table, viewpoint = self._table, self._viewpoint
        checkpoint = table.store.checkpoint(table.setup.id, self._stops[place])
        state = table.manifest.game.restore(table.position.state.content, checkpoint.state)
        if checkpoint.pending_roll is not None:
            state, _ = at_roll(state, checkpoint.pending_roll)
        if viewpoint == "all":
            return Frame(state.revealed(), ())
        return Frame(state.view(viewpoint), () if viewpoint is None else state.moves(viewpoint))

    def events(self, place: int, moves: int = _MOVES_TOLD) -> list[Event]:
        """Of the moves that led to that frame."""
        table, viewpoint = self._table, self._viewpoint
        saved = table.store.events(table.setup.id, self._stops[max(0, place + 1 - moves) : place + 1])
        told = (event for each in saved for event in table.manifest.game.read_events(each))
        return [
            event for event in told if (not event.is_veil if viewpoint == "all" else event.seen_by(viewpoint))
        ]
