"""The dungeon file, key by key. `docs/dungeons.md` describes it for authors."""

from itertools import pairwise
from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator, Field, PlainValidator, ValidationInfo

from dicehall.engine import Refused
from dicehall.files.forms import Form, Some, Words, fold, one_of, pick
from dicehall.files.problems import hint
from dicehall.games.delve.art import FOLK, MONSTERS, PROPS
from dicehall.games.delve.rules.model.content import (
    CHECKS,
    Danger,
    Setting,
    Shape,
    Thing,
    TrapEffect,
    TreasureKind,
)
from dicehall.games.delve.rules.model.fitting import MOST_EXPERIENCE, MOST_HEADS, MOST_LIVES
from dicehall.games.delve.rules.model.floor_plan import DoorKind
from dicehall.games.delve.rules.model.hero import BIG_PARTY_LIMIT, PARTY_LIMIT

ROOM_LIMIT = 2000
SQUARE_LIMIT = 5000
"""How far from zero a floor plan may reach."""
_HINT_LIMIT = 100

_PLAIN_FINDS = ("potion", "elixir", "boon")


class RoomNames:
    """The ids under `rooms`, known before the rest is read, so that a wrong one is reported with the rest."""

    def __init__(self, ids: list[str]) -> None:
        self.ids = set(ids)
        self.folded = {id.casefold(): id for id in ids}
        self.hints = 0

    def resolve(self, name: str) -> str:
        if name in self.ids or not self.ids:
            return name
        if name.casefold() in self.folded:
            return self.folded[name.casefold()]
        self.hints += 1  # Each hint searches every room, which a huge broken file could make slow.
        advice = hint(name, self.folded.values()) if self.hints <= _HINT_LIMIT else {}
        raise Refused("unknown-room", word=name, **advice)


def _room(name: str, info: ValidationInfo) -> str:
    assert isinstance(info.context, RoomNames)
    return info.context.resolve(name)


def _room_id(id: str) -> str:
    if not id or id.startswith("@") or len(id) > 80:
        raise Refused("bad-room-id", word=id[:80])
    return id


def _thing(value: object, plain: tuple[str, ...]) -> Thing:
    if isinstance(value, dict) and len(value) == 1:
        ((kind, name),) = value.items()
        if pick(kind, ("key", "charm"), "unknown-find") == "charm":
            return Thing("charm", pick(name, CHECKS))
        if isinstance(name, str) and 0 < len(name) <= 80:
            return Thing("key", name.casefold())
    elif isinstance(value, str) and fold(value) not in ("key", "charm"):
        word: Any = pick(value, plain, "unknown-find")
        return Thing(word)
    raise Refused("bad-find")


def _lock(name: str) -> str:
    if name.casefold() in ("true", "false", "yes", "no", "none"):
        raise Refused("not-a-lock", word=name)
    return name.casefold()


def _pair(value: object) -> object:
    if not isinstance(value, list) or len(value) != 2:
        raise Refused("not-a-pair")
    return value


def _block(value: object) -> object:
    if not isinstance(value, list) or len(value) != 4:
        raise Refused("plan-bad-block")
    return value


def _blocks(value: object) -> object:
    """One block needs no second pair of brackets."""
    return value if isinstance(value, list) and all(isinstance(item, list) for item in value) else [value]


def _straight(corners: list[tuple[int, int]]) -> list[tuple[int, int]]:
    if len(corners) < 2 or any((a[0] == b[0]) == (a[1] == b[1]) for a, b in pairwise(corners)):
        raise Refused("plan-bad-route")
    return corners


Find = Annotated[Thing, PlainValidator(lambda value: _thing(value, _PLAIN_FINDS))]
Gift = Annotated[Thing, PlainValidator(lambda value: _thing(value, (*_PLAIN_FINDS, "peace", "heal")))]
Finds = Annotated[Some[Find], Field(max_length=50)]
Number = Annotated[int, Field(ge=1, le=99)]
Lock = Annotated[str, Field(min_length=1, max_length=80), AfterValidator(_lock)]
RoomName = Annotated[str, AfterValidator(_room)]
Coordinate = Annotated[float, Field(ge=-1000, le=1000)]
Step = Annotated[int, Field(ge=-SQUARE_LIMIT, le=SQUARE_LIMIT)]
Length = Annotated[int, Field(ge=1, le=SQUARE_LIMIT)]
Fraction = Annotated[float, Field(ge=-SQUARE_LIMIT, le=SQUARE_LIMIT)]
Square = Annotated[tuple[Step, Step], BeforeValidator(_pair)]
Blocks = Annotated[
    list[Annotated[tuple[Step, Step, Length, Length], BeforeValidator(_block)]], BeforeValidator(_blocks)
]
Corners = Annotated[list[Square], AfterValidator(_straight)]


class DoorForm(Form):
    at: Square
    kind: Annotated[DoorKind, one_of(DoorKind)] = "door"


class RouteForm(Form):
    route: Corners | None = None
    doors: Some[DoorForm] = []
    nooks: Blocks = []


class BywaysForm(Form):
    floor: Blocks
    doors: Some[DoorForm] = []


class TrapForm(Form):
    difficulty: Number
    effect: Annotated[TrapEffect, one_of(TrapEffect)] = "wound"
    name: Words | None = None


class ObstacleForm(Form):
    difficulty: Number
    falls_to: RoomName | None = None
    name: Words | None = None


class MonsterForm(Form):
    name: Words
    strength: Number
    lives: Annotated[int, Field(ge=1, le=MOST_LIVES)] = 1
    count: Annotated[int, Field(ge=1, le=MOST_HEADS)] = 1
    art: Annotated[str, one_of(MONSTERS)] | None = None
    unique: bool = False


class ParleyForm(Form):
    difficulty: Number
    gives: Annotated[Some[Gift], Field(min_length=1, max_length=50)]
    name: Words | None = None
    text: Words | None = None
    art: Annotated[str, one_of(FOLK)] | None = None


class CacheForm(Form):
    difficulty: Number
    finds: Finds


class ChestForm(Form):
    lock: Lock | None = None
    finds: Finds


class TreasureForm(Form):
    kind: Annotated[TreasureKind, one_of(TreasureKind)]
    name: Words | None = None
    lock: Lock | None = None


class RoomForm(Form):
    name: Words | None = None
    text: Words | None = None
    hint: Words | None = None
    at: Annotated[tuple[Coordinate, Coordinate], BeforeValidator(_pair)] | None = None
    shape: Annotated[Shape, one_of(Shape)] | None = None
    props: Annotated[Some[Annotated[str, one_of(PROPS)]], Field(max_length=4)] = []
    trap: TrapForm | None = None
    obstacle: ObstacleForm | None = None
    monsters: Annotated[Some[MonsterForm], Field(max_length=20)] = []
    parley: ParleyForm | None = None
    finds: Finds = []
    cache: CacheForm | None = None
    chest: ChestForm | None = None
    treasure: TreasureForm | None = None
    note: Words | None = None
    floor: Blocks = []
    columns: list[Annotated[tuple[Fraction, Fraction], BeforeValidator(_pair)]] = []
    water: Blocks = []


def _two_rooms(ends: tuple[str, str]) -> tuple[str, str]:
    if ends[0] == ends[1]:
        raise Refused("passage-to-itself", word=ends[0])
    return ends


class PassageForm(RouteForm):
    between: Annotated[tuple[RoomName, RoomName], BeforeValidator(_pair), AfterValidator(_two_rooms)]
    lock: Lock | None = None
    secret: Number | None = None
    note: Words | None = None


def _passage(value: object) -> object:
    if not isinstance(value, list | dict):
        raise Refused("bad-passage")
    return {"between": value} if isinstance(value, list) else value


class StockedRoomForm(Form):
    might: Annotated[float, Field(ge=0.01, le=1000)] = 1
    heads: Annotated[list[Annotated[int, Field(ge=1)]], Field(max_length=20)] = []
    sums: dict[str, str] = {}


class StockedForm(Form):
    """What restocking needs to tell our numbers from the author's. Play never reads it."""

    danger: Annotated[Danger, one_of(Danger)]
    party_size: Annotated[int, Field(ge=1, le=PARTY_LIMIT)] = PARTY_LIMIT
    rooms: dict[str, StockedRoomForm] = {}


class PartyForm(Form):
    heroes: Annotated[int, Field(ge=1, le=BIG_PARTY_LIMIT)]
    experience: Annotated[int, Field(ge=0, le=MOST_EXPERIENCE)] = 0
    combat_charm: bool = False


class DungeonForm(Form):
    format: str | None = None
    """Whoever chose this reader has checked it."""
    title: Words
    text: Words | None = None
    ending: Words | None = None
    setting: Annotated[Setting, one_of(Setting)] = "dungeon"
    danger: Annotated[Danger, one_of(Danger)] | None = None
    made_for: PartyForm | None = None
    note: Words | None = None
    entrance: RoomName
    way_in: RouteForm | None = None
    town: Annotated[Some[ParleyForm], Field(max_length=20)] = []
    rooms: Annotated[
        dict[Annotated[str, AfterValidator(_room_id)], RoomForm], Field(min_length=1, max_length=ROOM_LIMIT)
    ]
    passages: Annotated[
        list[Annotated[PassageForm, BeforeValidator(_passage)]], Field(max_length=4 * ROOM_LIMIT)
    ] = []
    byways: BywaysForm | None = None
    stocked: StockedForm | None = None
