"""What a GM has written into a running delve. The dungeon itself is frozen, so play goes on in a copy."""

from typing import Any

from msgspec import Struct
from msgspec.structs import asdict

from dicehall.games.delve.rules.model.content import Dungeon, Passage, RoomPlan


class Rewrites(Struct, frozen=True):
    """Each replaces the dungeon's own, or else is new."""

    rooms: dict[str, RoomPlan] = {}
    passages: dict[int, Passage] = {}


class _Copy(Dungeon, frozen=True, kw_only=True):
    original: Dungeon


def original(dungeon: Dungeon) -> Dungeon:
    return dungeon.original if isinstance(dungeon, _Copy) else dungeon


def rewritten(dungeon: Dungeon, rewrites: Rewrites) -> Dungeon:
    """From the original, whichever copy is given, so that an undone change is gone."""
    dungeon = original(dungeon)
    passages = dict(enumerate(dungeon.passages)) | rewrites.passages
    changed: dict[str, Any] = {
        "rooms": dungeon.rooms | rewrites.rooms,
        "passages": tuple(passages[number] for number in range(len(passages))),
    }
    return _Copy(**(asdict(dungeon) | changed), original=dungeon)
