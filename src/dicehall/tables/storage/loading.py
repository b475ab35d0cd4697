"""A stored table as its game's content and state."""

from functools import lru_cache

from msgspec import Struct

from dicehall.catalog import manifest
from dicehall.engine import State
from dicehall.engine.decoding import reading
from dicehall.tables.storage.records import Checkpoint, TableSetup


def state_of(setup: TableSetup, checkpoint: Checkpoint) -> State:
    content = content_of(setup.game, setup.content)
    with reading("move", checkpoint.number):
        state = manifest(setup.game).game.restore(content, checkpoint.state)
        if len(checkpoint.counters) != state.seats + 1:
            raise ValueError("clocks")
        return state


def check_playable(setup: TableSetup, checkpoint: Checkpoint) -> State:
    """Raises `Damaged` unless it loads, and gives every viewer a view and their moves."""
    state = state_of(setup, checkpoint)
    with reading("move", checkpoint.number):
        state.to_act()
        state.view(None)
        for seat in range(state.seats):
            state.view(seat)
            state.moves(seat)
    return state


@lru_cache(maxsize=32)
def content_of(game: str, saved: bytes) -> Struct:
    """Content is frozen, so tables share it, and whatever a game has worked out from it."""
    return manifest(game).game.read_content(saved)
