"""What the party knows (D8). `views/` builds it."""

from msgspec import Struct

from dicehall.engine import Outcome, Prompt
from dicehall.engine.gm import Ruling
from dicehall.games.delve.rules.model.content import (
    TREASURE,
    Cache,
    Dungeon,
    Monster,
    Parley,
    Setting,
    Shape,
    Text,
    Thing,
    Trap,
    TreasureKind,
)
from dicehall.games.delve.rules.model.floor_plan import Footprint, Route
from dicehall.games.delve.rules.model.hero import Figure
from dicehall.games.delve.rules.model.skills import HeroClass


class HeroView(Struct, frozen=True):
    id: int
    seat: int
    bot: bool
    name: str
    hero_class: HeroClass
    look: str
    lives: int
    max_lives: int
    skills: dict[str, int]
    charges: dict[str, int]
    bonuses: dict[str, int]
    cursed: bool
    followers: int
    things: tuple[Thing, ...]
    room: str
    came_by: int | None
    """The number of the exit that they came in by."""
    apart: bool
    holds_fire: bool
    looked_in: tuple[str, ...] = ()
    heir_of: int | None = None
    fed: bool = False


class ExitView(Struct, frozen=True):
    number: int
    heading: int
    """Degrees clockwise from east."""
    to: str | None
    """The room beyond, once that has been seen too."""
    lock: str | None = None
    secret: bool = False
    tracks: tuple[Monster, ...] | None = None
    unfound: int | None = None
    """Only in a revealed view: the difficulty of a secret passage that nobody has found."""
    mouth: Route | None = None
    route: Route | None = None
    """Once the room beyond has been seen."""
    hint: Text | None = None
    """Until then."""


class Foe(Struct, frozen=True):
    slot: int
    monster: Monster
    lives: int
    max_lives: int


class ObstacleView(Struct, frozen=True):
    name: Text | None
    difficulty: int
    falls: bool
    falls_to: str | None = None
    """Only in a revealed view."""


class ChestView(Struct, frozen=True):
    shut: bool
    lock: str | None


class RoomView(Struct, frozen=True):
    id: str
    name: Text
    text: Text | None
    at: tuple[float, float]
    shape: Shape | None
    props: tuple[str, ...]
    entered: bool
    exits: tuple[ExitView, ...]
    trap: Trap | None
    """Spent, once the room has been entered."""
    obstacle: ObstacleView | None
    foes: tuple[Foe, ...]
    wanderers: bool
    parleys: dict[int, Parley]
    floor: tuple[Thing, ...]
    chest: ChestView | None
    cage: str | None
    """The lock that holds the treasure."""
    snared: Figure | None
    unseen: tuple[int, ...]
    cache: Cache | None = None
    """Only in a revealed view, like `in_chest`."""
    in_chest: tuple[Thing, ...] = ()
    footprint: Footprint | None = None

    @property
    def has_treasure(self) -> bool:
        return self.cage is not None or TREASURE in self.floor


class Behind(Struct, frozen=True):
    """What only the GM's view has."""

    dungeon: Dungeon
    known: frozenset[str]
    """The rooms on the players' map."""
    found: tuple[int, ...]
    unlocked: tuple[int, ...]
    rulings: dict[str, bool]
    """Whether each kind is automatic."""
    ruling: Ruling | None

    def unfound(self) -> list[int]:
        secret = (number for number, way in enumerate(self.dungeon.passages) if way.secret is not None)
        return [number for number in secret if number not in self.found]


class DelveView(Struct, frozen=True):
    seat: int | None
    title: Text
    text: Text | None
    setting: Setting
    treasure: TreasureKind
    treasure_name: Text | None
    once_a_room: bool
    heroes: tuple[HeroView, ...]
    order: tuple[Figure, ...]
    leader: int | None
    """The seat that speaks for the whole party."""
    rooms: dict[str, RoomView]
    waiting: tuple[int, ...]
    prompt: Prompt | None
    """Never a ruling. Every other prompt of this game holds public facts only."""
    landings: tuple[ExitView, ...]
    outcome: Outcome | None
    ending: Text | None
    revealed: bool = False
    gm: int | None = None
    behind: Behind | None = None
    byways: Footprint | None = None
    """Only in a revealed view."""
    rolling: bool = False
    """The seat that is waited for owes a die."""

    def party(self) -> list[HeroView]:
        """Without the dead whose places others have taken."""
        replaced = {hero.heir_of for hero in self.heroes}
        return [hero for hero in self.heroes if hero.id not in replaced]

    def present(self, room: str) -> list[HeroView]:
        return [hero for hero in self.heroes if hero.lives and hero.room == room]

    def occupied(self) -> list[str]:
        """The rooms with a living hero in them."""
        return list(dict.fromkeys(hero.room for hero in self.heroes if hero.lives))

    def carrier(self) -> HeroView | None:
        return next((hero for hero in self.heroes if TREASURE in hero.things), None)

    def foe(self, hero: int, slot: int) -> Foe:
        """The monster in that slot of this hero's room."""
        return next(foe for foe in self.rooms[self.heroes[hero].room].foes if foe.slot == slot)
