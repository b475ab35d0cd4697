"""What a GM has written into a running delve. The dungeon itself is frozen, so play goes on in a copy."""

from msgspec import Struct
from msgspec.structs import asdict, replace

from dicehall.games.delve.rules.model.content import Dungeon, Passage, RoomPlan


class Filed(Struct, frozen=True):
    """The GM's file, as far as the table has taken it in or written it."""

    source: str
    """The hall's mark of that file."""
    aliases: dict[str, str]
    """The table's id for each room that the file calls otherwise."""
    edits: "Rewrites"
    """They lie under the GM's own."""


class Rewrites(Struct, frozen=True):
    """Each replaces the dungeon's own, or else is new."""

    rooms: dict[str, RoomPlan] = {}
    passages: dict[int, Passage] = {}
    # These come with an update from a file.
    outline: Dungeon | None = None
    """All but its rooms and passages."""
    removed: tuple[str, ...] = ()
    """Rooms."""
    fewer: int = 0
    """How many passages are gone from the end of the list."""
    filed: Filed | None = None


class _Copy(Dungeon, frozen=True, kw_only=True):
    original: Dungeon


def original(dungeon: Dungeon) -> Dungeon:
    return dungeon.original if isinstance(dungeon, _Copy) else dungeon


def as_filed(dungeon: Dungeon, rewrites: Rewrites | None) -> Dungeon:
    """Without what the GM has written at the table and not saved."""
    first = original(dungeon)
    return _overlaid(first, rewrites.filed.edits) if rewrites and rewrites.filed else first


def rewritten(dungeon: Dungeon, rewrites: Rewrites) -> Dungeon:
    """From the original, whichever copy is given, so that an undone change is gone."""
    return _Copy(**asdict(_overlaid(as_filed(dungeon, rewrites), rewrites)), original=original(dungeon))


def _overlaid(dungeon: Dungeon, rewrites: Rewrites) -> Dungeon:
    passages = dict(enumerate(dungeon.passages[: len(dungeon.passages) - rewrites.fewer])) | rewrites.passages
    rooms = {id: plan for id, plan in dungeon.rooms.items() if id not in rewrites.removed} | rewrites.rooms
    in_order = tuple(passages[number] for number in range(len(passages)))
    return replace(rewrites.outline or dungeon, rooms=rooms, passages=in_order)


def difference(old: Dungeon, new: Dungeon) -> Rewrites:
    """What makes the one into the other."""
    return Rewrites(
        {id: plan for id, plan in new.rooms.items() if old.rooms.get(id) != plan},
        {n: way for n, way in enumerate(new.passages) if old.passages[n : n + 1] != (way,)},
        None if _outline(old) == _outline(new) else _outline(new),
        tuple(id for id in old.rooms if id not in new.rooms),
        max(0, len(old.passages) - len(new.passages)),
    )


def _outline(dungeon: Dungeon) -> Dungeon:
    fields = {name: getattr(dungeon, name) for name in Dungeon.__struct_fields__}
    return replace(Dungeon(**fields), rooms={}, passages=())
