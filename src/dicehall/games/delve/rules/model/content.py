"""A dungeon as the rules read it. All of it is secret until a hero sees it."""

from itertools import groupby
from math import atan2, degrees
from typing import Final, Literal, get_args

from msgspec import Struct

from dicehall.games.delve.rules.model.floor_plan import SQUARES_TO_A_ROOM, Footprint, Route

Text = str | dict[str, str]
"""An author's words, or a map of language to words."""

Setting = Literal["dungeon", "forest", "swamp", "castle"]
Check = Literal["combat", "agility", "perception", "charisma"]
TreasureKind = Literal["relic", "cursed", "captive", "trophy", "hoard"]
TrapEffect = Literal["wound", "snare"]
Danger = Literal["gentle", "fair", "hard", "deadly"]
Shape = Literal["square", "round", "hall", "cave"]

CHECKS: Final[tuple[Check, ...]] = get_args(Check)

QUOTE: Final = "> "
"""Starts a line of a note that is in the words of the map's original."""

OUTSIDE: Final = "@outside"
"""D6: the safe place where heroes start. It is kept as a room, whose parleys are the town's."""


class Thing(Struct, frozen=True, gc=False, order=True):
    """A find. `peace` and `heal` are only ever given by a parley, and a `boon` is never carried."""

    kind: Literal["potion", "elixir", "boon", "key", "charm", "treasure", "peace", "heal"]
    name: str = ""
    """A key's lock, or the check that a charm helps."""


POTION: Final = Thing("potion")
ELIXIR: Final = Thing("elixir")
BOON: Final = Thing("boon")
TREASURE: Final = Thing("treasure")
PEACE: Final = Thing("peace")
HEAL: Final = Thing("heal")


class Monster(Struct, frozen=True):
    """Its lives are kept apart, because Tracking does not learn them."""

    name: Text | None
    """Wanderers have none."""
    strength: int
    art: str | None = None
    unique: bool = False


class Trap(Struct, frozen=True):
    difficulty: int
    effect: TrapEffect = "wound"
    name: Text | None = None


class Obstacle(Struct, frozen=True):
    difficulty: int
    falls_to: str | None = None
    name: Text | None = None


class Parley(Struct, frozen=True):
    difficulty: int
    gives: tuple[Thing, ...]
    name: Text | None = None
    text: Text | None = None
    art: str | None = None


class Cache(Struct, frozen=True):
    difficulty: int
    finds: tuple[Thing, ...]


class Chest(Struct, frozen=True):
    lock: str | None
    finds: tuple[Thing, ...]


class Treasure(Struct, frozen=True):
    kind: TreasureKind
    name: Text | None
    room: str
    lock: str | None = None


class Passage(Struct, frozen=True):
    ends: tuple[str, str]
    lock: str | None = None
    secret: int | None = None
    route: Route | None = None
    note: Text | None = None

    def beyond(self, room: str) -> str:
        near, far = self.ends
        return far if near == room else near

    def mouth(self, room: str) -> Route | None:
        return self.route and self.route.mouth(room == self.ends[0])


class RoomPlan(Struct, frozen=True):
    name: Text
    at: tuple[float, float]
    """Its place on the map, in rooms east and south of the entrance."""
    passages: tuple[int, ...]
    text: Text | None = None
    shape: Shape | None = None
    props: tuple[str, ...] = ()
    trap: Trap | None = None
    obstacle: Obstacle | None = None
    monsters: tuple[Monster, ...] = ()
    lives: tuple[int, ...] = ()
    parleys: tuple[Parley, ...] = ()
    finds: tuple[Thing, ...] = ()
    cache: Cache | None = None
    chest: Chest | None = None
    footprint: Footprint | None = None
    note: Text | None = None
    """For the GM alone, like every note."""
    hint: Text | None = None
    """What can be noticed at its doors, before it has been seen."""

    def bands(self) -> list[tuple[tuple[Monster, int], int]]:
        """Each run of like monsters with their lives, and how many there are."""
        return [(kind, len(list(run))) for kind, run in groupby(zip(self.monsters, self.lives, strict=True))]


class Party(Struct, frozen=True):
    """As much of a party as a dungeon is fitted to."""

    heroes: int
    experience: int = 0
    combat_charm: bool = False


class Dungeon(Struct, frozen=True):
    title: Text
    setting: Setting
    entrance: str
    treasure: Treasure
    rooms: dict[str, RoomPlan]
    passages: tuple[Passage, ...]
    text: Text | None = None
    ending: Text | None = None
    danger: Danger | None = None
    byways: Footprint | None = None
    """Floor where no hero goes, such as dead ends."""
    note: Text | None = None
    made_for: Party | None = None
    """Without it, the dungeon is the same for every party."""

    def heading(self, here: str, there: str) -> int:
        """In steps of 15°, so that it points the way without telling how far."""
        (x, y), (to_x, to_y) = self.rooms[here].at, self.rooms[there].at
        return _heading(to_x - x, to_y - y)

    def bearing(self, here: str, passage: Passage) -> int:
        """Where its door is, seen from the middle of the room. The corridor may then turn any way."""
        if here == OUTSIDE or (mouth := passage.mouth(here)) is None:
            return self.heading(here, passage.beyond(here))
        (x, y), (door_x, door_y) = self.rooms[here].at, mouth.corners[1]
        return _heading(door_x - x * SQUARES_TO_A_ROOM[0], door_y - y * SQUARES_TO_A_ROOM[1])


def _heading(east: float, south: float) -> int:
    return round(degrees(atan2(south, east)) / 15) * 15 % 360


WANDERERS: Final[dict[int, tuple[Monster, ...]]] = {1: (Monster(None, 5),), 2: (Monster(None, 4),) * 2}
"""D18: who comes on each face."""
