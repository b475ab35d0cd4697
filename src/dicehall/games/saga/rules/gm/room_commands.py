"""Rooms, doors and chests (W24, W25). A field that is `None` stays as it was."""

from typing import Literal

from msgspec.structs import replace

from dicehall.engine import Refused
from dicehall.engine.forms import Checkbox, Hidden, NumberInput, Select, TextArea, TextInput, form
from dicehall.engine.gm import require_between, require_one_of, require_text
from dicehall.engine.text import trimmed
from dicehall.games.saga.rules.gm.command import (
    NAME_LIMIT,
    TEXT_LIMIT,
    require_change,
    require_effects,
    unmark,
)
from dicehall.games.saga.rules.gm.place_commands import SPOT, ForSpot
from dicehall.games.saga.rules.model.campaign import Cell, Chest, Door, Effect, Lock, Room, Site
from dicehall.games.saga.rules.state import Saga
from dicehall.games.saga.rules.story.here import SETTLEMENTS
from dicehall.games.saga.rules.story.marks import marked

Bearing = Literal["n", "e", "s", "w"]
_STEPS: dict[Bearing, Cell] = {"n": (0, -1), "e": (1, 0), "s": (0, 1), "w": (-1, 0)}
_ROOM_LIMIT, _PLAN_REACH = 100, 50
"""As in a campaign's file."""
USUAL_LOCK = Lock(9, 10)


def free_sides(site: Site, room: str) -> dict[Bearing, Cell]:
    (x, y), taken = site.rooms[room].at, {each.at for each in site.rooms.values()}
    sides = {bearing: (x + east, y + south) for bearing, (east, south) in _STEPS.items()}
    return {
        bearing: at for bearing, at in sides.items() if at not in taken and max(map(abs, at)) <= _PLAN_REACH
    }


def walled_off(site: Site, room: str) -> list[str]:
    """The neighbours that no door leads to."""
    (x, y), joined = (
        site.rooms[room].at,
        {id for door in site.doors if room in door.rooms for id in door.rooms},
    )
    beside = (id for id, each in site.rooms.items() if abs(each.at[0] - x) + abs(each.at[1] - y) == 1)
    return [id for id in beside if id not in joined]


def with_room(site: Site, name: str, text: str, at: Cell = (0, 0), beside: str = "") -> Site:
    id = next(id for n in range(len(site.rooms) + 1) if (id := f"gm.{n}") not in site.rooms)
    rooms = site.rooms | {id: Room(trimmed(name), trimmed(text), at)}
    return replace(site, kind="place", rooms=rooms, doors=site.doors + (Door((beside, id)),) * bool(beside))


_NEW_ROOM = TextInput("name"), TextArea("text", label="description")


@form("square-plus", SPOT, Select("side", "free_sides"), *_NEW_ROOM, order=60, on="spot")
@form("square-plus", SPOT, *_NEW_ROOM, order=60, on="spot", key="add_entrance", when="lacks_entrance")
class AddRoom(ForSpot, frozen=True):
    """Beside a room, with a door between them, or as the entrance of a landmark."""

    name: str
    text: str
    side: Bearing = "e"

    def validate_entry(self, saga: Saga, entry: Site | Room) -> None:
        site = saga.content.sites[self.site_id]
        require_text(self.name, NAME_LIMIT)
        require_text(self.text, TEXT_LIMIT)
        if len(site.rooms) >= _ROOM_LIMIT:
            raise Refused("no-room-for-more", limit=_ROOM_LIMIT)
        if self.room_id:
            require_one_of("side", self.side, free_sides(site, self.room_id))
        elif site.rooms or site.kind in SETTLEMENTS:
            raise Refused("no-entrance-here")

    def rewritten(self, saga: Saga, entry: Site | Room) -> Site:
        site, room = saga.content.sites[self.site_id], self.room_id
        return with_room(
            site, self.name, self.text, free_sides(site, room)[self.side] if room else (0, 0), room
        )


@form("door-open", SPOT, Select("to", "walled_off", label="beyond"), order=70, on="spot")
class AddDoor(ForSpot, frozen=True):
    to: str

    def validate_entry(self, saga: Saga, entry: Site | Room) -> None:
        site = saga.content.sites[self.site_id]
        require_one_of("to", self.to, walled_off(site, self.room_id) if self.room_id else ())

    def rewritten(self, saga: Saga, entry: Site | Room) -> Site:
        site = saga.content.sites[self.site_id]
        return replace(site, doors=(*site.doors, Door((self.room_id, self.to))))


class _Locking(ForSpot, frozen=True, kw_only=True):
    strength: int | None = None
    resistance: int | None = None

    def validate_lock(self) -> None:
        require_between("strength", self.strength or 0, 0, 99)
        require_between("resistance", self.resistance or 0, 0, 99)

    def lock(self, was: Lock) -> Lock:
        strength = was.strength if self.strength is None else self.strength
        return Lock(strength, was.resistance if self.resistance is None else self.resistance, was.key)


_LOCK = NumberInput("strength"), NumberInput("resistance")


@form(
    "lock",
    SPOT,
    Hidden("door", "door"),
    Checkbox("locked", label="is_locked"),
    *_LOCK,
    NumberInput("secret", label="secret_door"),
    order=10,
    on="door",
)
class EditDoor(_Locking, frozen=True):
    door: int
    locked: bool | None = None
    secret: int | None = None
    """The number that a search must reach, or 0 for a door in plain sight."""

    @property
    def key(self) -> str:
        return f"{self.site_id}#{self.door}"

    def _lock(self, saga: Saga, door: Door) -> Lock | None:
        """The one that will be shut."""
        is_shut = door.lock is not None and not marked(saga, "opened", self.key)
        return (
            self.lock(door.lock or USUAL_LOCK) if (is_shut if self.locked is None else self.locked) else None
        )

    def validate_entry(self, saga: Saga, entry: Site | Room) -> None:
        doors = saga.content.sites[self.site_id].doors
        require_one_of("door", self.door, range(len(doors)))
        require_change(self.locked, self.strength, self.resistance, self.secret)
        self.validate_lock()
        require_between("secret", self.secret or 0, 0, 99)
        door = doors[self.door]
        if self.locked is None and self.secret is None and self._lock(saga, door) is None:
            raise Refused("changes-nothing")

    def rewritten(self, saga: Saga, entry: Site | Room) -> Site:
        site = saga.content.sites[self.site_id]
        was = site.doors[self.door]
        secret = was.secret if self.secret is None else self.secret or None
        door = replace(was, lock=self._lock(saga, was), secret=secret)
        if self.locked:
            unmark(saga, f"opened:{self.key}", f"jammed:{self.key}")
        for party in saga.parties.values():
            has_seen = was.secret is None and any(f"{self.site_id}/{id}" in party.visited for id in was.rooms)
            if secret and has_seen and self.key not in party.doors:
                party.doors += (self.key,)
            if party.room is not None and party.place == self.site_id:  # Its way may now be barred.
                party.course, party.leaving = (), False
        return replace(site, doors=(*site.doors[: self.door], door, *site.doors[self.door + 1 :]))


@form(
    "package",
    SPOT,
    TextInput("name", label="locked"),
    *_LOCK,
    TextInput("effects", label="opening", optional=True, notation="earn 20, give healing_potion"),
    order=30,
    on="spot",
    when="is_room",
)
class EditChest(_Locking, frozen=True):
    """The room's own, or a new one if that has been opened."""

    name: str | None = None
    effects: tuple[Effect, ...] | None = None

    def validate_entry(self, saga: Saga, entry: Site | Room) -> None:
        require_one_of("spot", self.spot, (self.spot,) if self.room_id else ())
        require_change(self.name, self.strength, self.resistance, self.effects)
        if self.name is not None or _shut_chest(saga, self.spot, entry) is None:
            require_text(self.name or "", NAME_LIMIT)
        self.validate_lock()
        require_effects(saga, self.effects or ())

    def rewritten(self, saga: Saga, entry: Site | Room) -> Site | Room:
        if (was := _shut_chest(saga, self.spot, entry)) is None:
            was = Chest("", USUAL_LOCK, ())
            unmark(saga, f"opened:{self.spot}", f"jammed:{self.spot}")
        effects = was.effects if self.effects is None else self.effects
        return replace(entry, chest=Chest(trimmed(self.name or "") or was.name, self.lock(was.lock), effects))


@form("package-x", SPOT, order=35, on="spot", when="has_chest")
class RemoveChest(ForSpot, frozen=True):
    def validate_entry(self, saga: Saga, entry: Site | Room) -> None:
        if _shut_chest(saga, self.spot, entry) is None:
            raise Refused("changes-nothing")

    def rewritten(self, saga: Saga, entry: Site | Room) -> Site | Room:
        return replace(entry, chest=None)


def _shut_chest(saga: Saga, spot: str, entry: Site | Room) -> Chest | None:
    return entry.chest if isinstance(entry, Room) and not marked(saga, "opened", spot) else None
