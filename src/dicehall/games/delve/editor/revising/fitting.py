"""A table's dungeon was fitted to its party, and its file is written for another."""

from msgspec.structs import replace

from dicehall.games.delve.rules.model.content import Dungeon
from dicehall.games.delve.rules.model.fitting import fitted

_FITTED = (("monsters", "lives"), ("finds",), ("parleys",), ("cache",), ("chest",))


def fitted_as(file: Dungeon, base: Dungeon, table: Dungeon) -> Dungeon:
    """Fitting rounds, so what the table saved comes back a little different. That is no change."""
    party = base.made_for
    rooms = dict(fitted(file, party).rooms)
    for known in (base, table) if party and file.made_for not in (None, party) else ():
        echo = fitted(fitted(known, file.made_for), party)
        for id in rooms.keys() & known.rooms.keys():
            for fields in _FITTED:
                if all(getattr(rooms[id], name) == getattr(echo.rooms[id], name) for name in fields):
                    rooms[id] = replace(
                        rooms[id], **{name: getattr(known.rooms[id], name) for name in fields}
                    )
    return replace(file, rooms=rooms, made_for=party)


def unfitted(saved: Dungeon, filed: Dungeon, file: Dungeon) -> Dungeon:
    """With monsters for the file's party: its own, wherever they are still as they were `filed`."""
    scaled, rooms = fitted(saved, file.made_for).rooms, {}
    for id, plan in saved.rooms.items():
        same = id in filed.rooms and filed.rooms[id].bands() == plan.bands()
        source = file.rooms[id] if same else scaled[id]
        rooms[id] = replace(plan, monsters=source.monsters, lives=source.lives)
    return replace(saved, rooms=rooms)
