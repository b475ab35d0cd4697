"""What a GM has written into a running delve. The dungeon itself is frozen, so play goes on in a copy."""

from msgspec import Struct
from msgspec.structs import asdict, replace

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
    in_order = tuple(passages[number] for number in range(len(passages)))
    changed = replace(dungeon, rooms=dungeon.rooms | rewrites.rooms, passages=in_order)
    return _Copy(**asdict(changed), original=dungeon)
