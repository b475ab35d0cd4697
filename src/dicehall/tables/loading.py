"""A stored table as a position."""

from functools import lru_cache

from msgspec import Struct

from dicehall.catalog import manifest
from dicehall.engine.decoding import reading
from dicehall.tables.position import Position
from dicehall.tables.storage.store import Stored


def position_of(stored: Stored) -> Position:
    setup = stored.setup
    content = content_of(setup.game, setup.content)
    with reading("move", stored.checkpoint.number):
        position = Position(
            manifest(setup.game).game.restore(content, stored.checkpoint.state), stored.checkpoint
        )
        if len(stored.checkpoint.clocks) != position.state.seats + 1:
            raise ValueError("clocks")
        return position


@lru_cache(maxsize=32)
def content_of(game: str, saved: bytes) -> Struct:
    """Content is frozen, so tables share it, and whatever a game has worked out from it."""
    return manifest(game).game.read_content(saved)
