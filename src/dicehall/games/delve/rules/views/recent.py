"""The rooms of a large dungeon's last view, so that the next one builds only those that have changed."""

from collections.abc import Callable, Collection, Hashable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import zip_longest
from typing import Final, NamedTuple

from dicehall.games.delve.rules.model.content import Dungeon
from dicehall.games.delve.rules.model.room import Room
from dicehall.games.delve.rules.state import Delve
from dicehall.games.delve.rules.view import RoomView

FEW_ROOMS: Final = 40
"""These are built afresh in under a millisecond."""

Builder = Callable[[Delve, str], RoomView]


class _Built(NamedTuple):
    """Views, and all that they were built from. It is never changed, so threads can share it."""

    views: dict[str, RoomView]
    content: Dungeon
    rooms: dict[str, Room]
    found: tuple[int, ...]
    unlocked: tuple[int, ...]


@dataclass
class _Slot:
    built: _Built | None = None


@lru_cache(maxsize=32)
def _slot(build: Builder, dungeon: Hashable) -> _Slot:
    """Each builder has its own, so the GM's rooms are never among the players'."""
    return _Slot()


def room_views(delve: Delve, ids: Collection[str], build: Builder) -> dict[str, RoomView]:
    """The same as building each one, whichever table or position was looked at last."""
    if len(ids) <= FEW_ROOMS:
        return {id: build(delve, id) for id in ids}
    slot = _slot(build, (str(delve.content.title), delve.content.entrance))
    last, kept = slot.built, dict[str, RoomView]()
    if last is not None and _outline(last.content) == _outline(delve.content):
        kept = last.views.copy()
        for id in _stale(last, delve):
            kept.pop(id, None)
    views = {id: kept.get(id) or build(delve, id) for id in ids}
    rooms = {id: room.__copy__() for id, room in delve.rooms.items()}  # type: ignore[attr-defined]
    slot.built = _Built(views, delve.content, rooms, delve.found, delve.unlocked)
    return views.copy()


def _outline(dungeon: Dungeon) -> tuple[object, ...]:
    """What any room's view may depend on."""
    return dungeon.setting, dungeon.treasure


def _stale(last: _Built, delve: Delve) -> Iterator[str]:
    """A room's view depends on itself, its passages, and the plans of the rooms beyond and who knows them."""
    was, now = last.content, delve.content
    yield from (id for id, room in delve.rooms.items() if room != last.rooms.get(id))
    rooms, passages = last.rooms.keys() ^ delve.rooms.keys(), {*last.unlocked} ^ {*delve.unlocked}
    if last.found != delve.found:  # Their order too numbers the exits.
        passages |= {*last.found, *delve.found}
    if was is not now:
        rooms |= {id for id, plan in now.rooms.items() if plan != was.rooms.get(id)}
        pairs = enumerate(zip_longest(was.passages, now.passages))
        passages |= {number for number, (old, new) in pairs if old != new}
    yield from rooms
    passages |= {number for id in rooms if id in now.rooms for number in now.rooms[id].passages}
    for number in passages:
        if number < len(now.passages):
            yield from now.passages[number].ends
