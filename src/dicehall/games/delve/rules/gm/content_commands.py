"""Changing the rooms that the players have not seen, and adding new ones."""

from itertools import count
from math import dist
from typing import Literal

from dicehall.engine import Dice, Refused
from dicehall.engine.forms import (
    NumberInput,
    Select,
    TextArea,
    TextInput,
    WordSelect,
    form,
)
from dicehall.engine.gm import require_between, require_text
from dicehall.engine.text import trimmed
from dicehall.games.delve.rules.gm.command import (
    NAME_LIMIT,
    NUMBER_LIMIT,
    TEXT_LIMIT,
    USUAL_NUMBER,
    Improvisation,
    amend_room,
    require_find,
    require_inside,
    settle,
    write_passage,
    write_room,
)
from dicehall.games.delve.rules.gm.events import RoomChange, RoomChanged
from dicehall.games.delve.rules.gm.world_commands import tell_of_way
from dicehall.games.delve.rules.model.content import Dungeon, Passage, RoomPlan, Thing, Trap, TrapEffect
from dicehall.games.delve.rules.state import Delve

Part = Literal["monsters", "trap", "finds"]

_AROUND = ((0, -1), (1, 0), (-1, 0), (0, 1), (1, -1), (-1, -1), (1, 1), (-1, 1))


class Rewrite(Improvisation, frozen=True):
    room: str

    def validate_state(self, delve: Delve) -> None:
        require_inside(delve, self.room)
        if self.room in delve.rooms:
            raise Refused("room-is-seen")
        super().validate_state(delve)

    def write(self, delve: Delve, change: RoomChange, **fields: object) -> None:
        amend_room(delve, self.room, **fields)
        delve.tell(RoomChanged(self.room, change, only=delve.gm))


@form(
    "pen-line",
    Select("room", "unseen_rooms"),
    TextInput("name", optional=True),
    TextArea("text", label="description", optional=True),
    order=180,
)
class DescribeRoom(Rewrite, frozen=True):
    """What is left empty stays as it was."""

    name: str = ""
    text: str = ""

    def validate_fields(self, delve: Delve) -> None:
        require_text(self.name, NAME_LIMIT, may_be_empty=True)
        require_text(self.text, TEXT_LIMIT, may_be_empty=bool(trimmed(self.name)))

    def run(self, delve: Delve, dice: Dice) -> None:
        plan = delve.content.rooms[self.room]
        name, text = trimmed(self.name) or plan.name, trimmed(self.text) or plan.text
        self.write(delve, "described", name=name, text=text)


@form(
    "triangle-alert",
    Select("room", "unseen_rooms"),
    NumberInput("difficulty", USUAL_NUMBER),
    WordSelect("effect", "field-effect."),
    TextInput("name", optional=True),
    order=190,
)
class SetTrap(Rewrite, frozen=True):
    difficulty: int
    effect: TrapEffect = "wound"
    name: str = ""

    def validate_fields(self, delve: Delve) -> None:
        require_between("difficulty", self.difficulty, 1, NUMBER_LIMIT)
        require_text(self.name, NAME_LIMIT, may_be_empty=True)

    def run(self, delve: Delve, dice: Dice) -> None:
        self.write(delve, "trapped", trap=Trap(self.difficulty, self.effect, trimmed(self.name) or None))


@form("gem", Select("room", "unseen_rooms"), Select("thing", "finds"), order=200)
class PlaceFind(Rewrite, frozen=True):
    thing: Thing

    def validate_fields(self, delve: Delve) -> None:
        require_find(self.thing)

    def run(self, delve: Delve, dice: Dice) -> None:
        self.write(delve, "stocked", finds=(*delve.content.rooms[self.room].finds, self.thing))


@form("eraser", Select("room", "unseen_rooms"), WordSelect("part", "field-part."), order=210)
class EmptyRoom(Rewrite, frozen=True):
    part: Part

    def validate_fields(self, delve: Delve) -> None:
        if not getattr(delve.content.rooms[self.room], self.part):
            raise Refused("nothing-to-remove")

    def run(self, delve: Delve, dice: Dice) -> None:
        if self.part == "monsters":  # The offer to talk was theirs.
            self.write(delve, "emptied", monsters=(), lives=(), parleys=())
        elif self.part == "trap":
            self.write(delve, "emptied", trap=None)
        else:
            self.write(delve, "emptied", finds=())


@form(
    "square-plus",
    TextInput("name"),
    TextArea("text", label="description", optional=True),
    Select("room", "rooms", label="joined"),
    NumberInput("secret", label="secret-way", optional=True),
    order=220,
)
class AddRoom(Improvisation, frozen=True):
    room: str
    """The one that it is joined to."""
    name: str
    text: str = ""
    secret: int | None = None

    def validate_fields(self, delve: Delve) -> None:
        require_inside(delve, self.room)
        require_text(self.name, NAME_LIMIT)
        require_text(self.text, TEXT_LIMIT, may_be_empty=True)
        if self.secret is not None:
            require_between("secret", self.secret, 1, NUMBER_LIMIT)

    def run(self, delve: Delve, dice: Dice) -> None:
        at, passage = free_spot(delve.content, self.room), len(delve.content.passages)
        id = "@{}_{}".format(*at)  # No file can use it, and unlike a count it betrays no other room.
        write_room(delve, id, RoomPlan(trimmed(self.name), at, (passage,), trimmed(self.text) or None))
        write_passage(delve, passage, Passage((self.room, id), secret=self.secret))
        amend_room(delve, self.room, passages=(*delve.content.rooms[self.room].passages, passage))
        delve.tell(RoomChanged(id, "added", only=delve.gm))
        if self.secret is None and self.room in delve.rooms:
            delve.show_exit(delve.rooms[self.room], passage)
            tell_of_way(delve, passage, "revealed")
            settle(delve, self.room)


def free_spot(dungeon: Dungeon, near: str) -> tuple[float, float]:
    x, y = dungeon.rooms[near].at
    spots = ((x + dx * reach, y + dy * reach) for reach in count(1) for dx, dy in _AROUND)
    return next(spot for spot in spots if all(dist(spot, plan.at) > 0.95 for plan in dungeon.rooms.values()))
