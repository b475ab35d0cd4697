"""What the map and the forms ask for, beyond setting and removing a value."""

import re
from itertools import count
from typing import Annotated

from msgspec import Meta

from dicehall.display.editor import EditorView
from dicehall.engine import Refused
from dicehall.files.document import Document
from dicehall.files.forms import fill
from dicehall.files.json_types import Json, JsonMap
from dicehall.files.operations import At, Operation, append_at, as_map, listed, remove_at, set_at, value_at
from dicehall.games.delve.editor.partial_dungeon import partial_dungeon
from dicehall.games.delve.editor.stocking import restock_file
from dicehall.games.delve.formats.floor_builder import FloorBuilder
from dicehall.games.delve.formats.form import ROOM_LIMIT, RoomForm
from dicehall.games.delve.rules.model.content import Dungeon
from dicehall.games.delve.rules.model.floor_plan import SQUARES_TO_A_ROOM
from dicehall.i18n.messages import Words

Reach = Annotated[float, Meta(ge=-ROOM_LIMIT, le=ROOM_LIMIT)]
Step = tuple[Reach, Reach]
"""East and south, counted in rooms."""
_PLAN = ("route", "doors", "nooks")
_NEAR = re.compile(r"-?[0-9]{1,3}(\.[0-9]+)?")


def ends_of(passage: Json) -> list[str]:
    """In lower case, as the reader matches them."""
    return [str(end).casefold() for end in listed(as_map(passage).get("between", passage))]


class DungeonOperation(Operation):
    def do(self, data: JsonMap, words: Words) -> EditorView | None:
        raise NotImplementedError


def _rooms(data: JsonMap) -> JsonMap:
    return as_map(data.get("rooms"))


def _with_room(data: JsonMap, *ids: str) -> Dungeon:
    dungeon = partial_dungeon(data)
    if dungeon is None or any(id not in dungeon.rooms or id not in _rooms(data) for id in ids):
        raise Refused("bad-operation")
    return dungeon


def _spots(data: JsonMap, dungeon: Dungeon) -> dict[str, tuple[float, float]]:
    """Each room's place in the file's own terms. Those that had none are pinned, so that they stay put."""
    entrance, (x, y) = as_map(_rooms(data)[dungeon.entrance]), dungeon.rooms[dungeon.entrance].at
    if (origin := _written_spot(entrance)) is not None:
        x, y = origin
    spots = {id: (room.at[0] + x, room.at[1] + y) for id, room in dungeon.rooms.items() if id in _rooms(data)}
    for id, spot in spots.items():
        if not _is_placed(as_map(_rooms(data)[id])):
            set_at(data, ["rooms", id, "at"], _rounded(spot))
    return spots


def _is_placed(room: JsonMap) -> bool:
    """The usual way of writing it is known at a glance, since every room is asked."""
    match room:
        case {"at": [str(x), str(y)]} if "floor" not in room and _NEAR.fullmatch(x) and _NEAR.fullmatch(y):
            return True
    return _written_spot(room) is not None


def _written_spot(room: JsonMap) -> tuple[float, float] | None:
    form, _ = fill(RoomForm, Document.of({key: room.get(key) for key in ("at", "floor")}))
    return None if form is None else FloorBuilder.spot(form)


def _rounded(spot: tuple[float, float]) -> list[float]:
    return [round(each, 2) + 0 for each in spot]


class Dig(DungeonOperation):
    """A new room, joined to the one that it is a step from. With no rooms, the first."""

    beside: str = ""
    by: Step = (0, 0)

    def do(self, data: JsonMap, words: Words) -> EditorView:
        rooms, (x, y) = _rooms(data), (0.0, 0.0)
        if rooms:
            x, y = _spots(data, _with_room(data, self.beside))[self.beside]
        taken = {id.casefold() for id in rooms}
        number = next(n for n in count(len(rooms) + 1) if f"room{n}" not in taken)
        id, at = f"room{number}", _rounded((x + self.by[0], y + self.by[1]))
        if rooms:
            append_at(data, ["passages"], [self.beside, id])
        else:
            data["entrance"] = id
        set_at(data, ["rooms", id], {"name": words("editing-new-room", number=number), "at": at})
        return {"room": id, "passage": ""}


class Move(DungeonOperation):
    room: str
    by: Step

    def do(self, data: JsonMap, words: Words) -> EditorView:
        dungeon = _with_room(data, self.room)
        (x, y), room = _spots(data, dungeon)[self.room], as_map(_rooms(data)[self.room])
        if dungeon.rooms[self.room].footprint is None:
            room["at"] = _rounded((x + self.by[0], y + self.by[1]))
        else:
            self._shift_floor(data, room, dungeon)
        return {"room": self.room, "passage": ""}

    def _shift_floor(self, data: JsonMap, room: JsonMap, dungeon: Dungeon) -> None:
        """Its corridors would no longer meet it, so they become plain passages."""
        east, south = (
            round(step * squares) for step, squares in zip(self.by, SQUARES_TO_A_ROOM, strict=True)
        )
        form, _ = fill(RoomForm, Document.of({key: room.get(key) for key in ("floor", "water", "columns")}))
        if form is None:
            raise Refused("edit-as-text")
        for key in ("floor", "water", "columns"):
            if parts := getattr(form, key):
                room[key] = [[x + east, y + south, *size] for x, y, *size in parts]
        for passage in listed(data.get("passages")):
            for key in _PLAN if self.room.casefold() in ends_of(passage) else ():
                as_map(passage).pop(key, None)
        if self.room == dungeon.entrance:
            data.pop("way_in", None)


class Join(DungeonOperation):
    room: str
    value: str

    def do(self, data: JsonMap, words: Words) -> EditorView:
        _spots(data, _with_room(data, self.room, self.value))
        ends = {self.room.casefold(), self.value.casefold()}
        passages = listed(data.get("passages"))
        number = next((n for n, each in enumerate(passages) if set(ends_of(each)) == ends), len(passages))
        if number == len(passages):
            data["passages"] = [*passages, [self.room, self.value]]
        return {"passage": str(number), "room": ""}


class Demolish(DungeonOperation):
    """A room, with its passages and the falls that end in it."""

    room: str

    def do(self, data: JsonMap, words: Words) -> EditorView:
        _spots(data, _with_room(data, self.room))
        name = self.room.casefold()
        del _rooms(data)[self.room]
        if "passages" in data:
            data["passages"] = [each for each in listed(data["passages"]) if name not in ends_of(each)]
        for room in _rooms(data).values():
            if str(value_at(room, ["obstacle", "falls_to"])).casefold() == name:
                remove_at(as_map(room), ["obstacle", "falls_to"])
        if str(data.get("entrance")).casefold() == name:
            Enter(next(iter(_rooms(data)), "")).do(data, words)
        return {"room": ""}


class Enter(DungeonOperation):
    """Another entrance, which the old way in no longer leads to."""

    value: str

    def do(self, data: JsonMap, words: Words) -> None:
        set_at(data, ["entrance"], self.value)
        data.pop("way_in", None)


class Hoard(DungeonOperation):
    """There is one treasure, so it moves."""

    room: str

    def do(self, data: JsonMap, words: Words) -> None:
        _with_room(data, self.room)
        held = [as_map(room).pop("treasure", None) for room in _rooms(data).values()]
        set_at(data, ["rooms", self.room, "treasure"], next(filter(None, held), {"kind": "hoard"}))


class Find(DungeonOperation):
    """Another kind of find in this place: a word, `key`, or `charm-CHECK`."""

    at: At
    value: str

    def do(self, data: JsonMap, words: Words) -> None:
        kind, _, check = self.value.partition("-")
        find = {"key": words("example-lock")} if kind == "key" else {kind: check} if check else kind
        set_at(data, self.at, find)


class Restock(DungeonOperation):
    """To the danger that the file now names."""

    def do(self, data: JsonMap, words: Words) -> None:
        restock_file(data)


DUNGEON_OPERATIONS = Restock | Dig | Move | Join | Demolish | Enter | Hoard | Find
