"""What a click on the plan asks for. A wall is wherever two rooms meet, so it moves by moving a field."""

from collections.abc import Iterable
from itertools import count

from dicehall.display.editor import EditorView
from dicehall.engine import Refused
from dicehall.files.forms import fold
from dicehall.files.json_types import Json, JsonMap
from dicehall.files.operations import Operation, as_map, listed, set_at, value_at
from dicehall.games.duel.editor.sketch import Sketch, fields_of
from dicehall.i18n.messages import Words


class BoardOperation(Operation, kw_only=True):
    mirrored: bool = False
    """Whether the same is done on the other half, to keep the board fair."""

    def do(self, data: JsonMap, words: Words) -> EditorView | None:
        raise NotImplementedError

    def _halves(self, data: JsonMap, *ids: str) -> tuple[Sketch, list[tuple[int, ...]]]:
        """These fields' numbers, and then their twins', if those are other fields."""
        if (sketch := Sketch.of(data)) is None or None in (found := [sketch.number(id) for id in ids]):
            raise Refused("bad-operation")
        fields = tuple(number for number in found if number is not None)
        twins = tuple(twin for field in fields if (twin := sketch.twin(field)) is not None)
        mirrored = self.mirrored and len(twins) == len(fields) and twins[0] not in fields
        return sketch, [fields, twins] if mirrored else [fields]


class Door(BoardOperation):
    between: tuple[str, str]
    open: bool

    def do(self, data: JsonMap, words: Words) -> None:
        sketch, halves = self._halves(data, *self.between)
        ways = [(min(ends), max(ends)) for ends in halves]
        if ways[0] not in sketch.doorways:
            raise Refused("bad-operation")
        for way in filter(sketch.doorways.__contains__, ways):
            _set_door(data, [sketch.ids[field] for field in way], self.open)


class Annex(BoardOperation):
    """A field joins the room of the one beside it."""

    field: str
    beside: str

    def do(self, data: JsonMap, words: Words) -> EditorView:
        sketch, halves = self._halves(data, self.field, self.beside)
        for field, beside in halves:
            if sketch.room_of(beside) in as_map(data["rooms"]):  # The first move may have emptied it.
                _move(data, sketch.ids[field], sketch.room_of(beside))
        rooms = {fold(id): room for id, room in fields_of(data)}
        if "doors" in data:
            doors = listed(data["doors"])
            data["doors"] = [door for door in doors if not _is_indoors(_ends(door), rooms)]
        return {"room": rooms[fold(self.beside)]}


class Partition(BoardOperation):
    """A field becomes a room of its own, with a door to the one that it was part of."""

    field: str

    def do(self, data: JsonMap, words: Words) -> EditorView:
        sketch, halves = self._halves(data, self.field)
        ((first,), *_), fields = halves, sketch.board.fields
        ways = [link for link in fields[first].links if not sketch.board.is_door(first, link)]
        door = next((link for link in ways if sketch.borders.doorway(first, link)), None)
        for (field,), beyond in zip(
            halves, (door, None if door is None else sketch.twin(door)), strict=False
        ):
            rooms, old = as_map(data["rooms"]), ["rooms", sketch.room_of(field)]
            if len(as_map(value_at(data, [*old, "fields"]))) < 2:
                continue
            number = next(n for n in count(len(rooms) + 1) if f"room{n}" not in map(fold, rooms))
            rooms[f"room{number}"] = {"name": words("editing-new-room", number=number)}
            set_at(data, ["rooms", f"room{number}", "floor"], value_at(data, [*old, "floor"]))
            _move(data, sketch.ids[field], f"room{number}")
            if beyond is not None and sketch.borders.doorway(field, beyond):
                _set_door(data, [sketch.ids[field], sketch.ids[beyond]], True)
        return {"room": dict(fields_of(data))[sketch.ids[first]]}


def _move(data: JsonMap, field: str, room: str) -> None:
    """A room goes with its last field."""
    if (old := dict(fields_of(data))[field]) == room:
        return
    fields = as_map(value_at(data, ["rooms", old, "fields"]))
    set_at(data, ["rooms", room, "fields", field], fields.pop(field))
    if not fields:
        del as_map(data["rooms"])[old]


def _ends(door: Json) -> set[str]:
    return {fold(str(end)) for end in listed(door)}


def _is_indoors(ends: Iterable[str], rooms: dict[str, str]) -> bool:
    return len({rooms.get(end, end) for end in ends}) == 1


def _set_door(data: JsonMap, ends: list[str], open: bool) -> None:
    doors = listed(data.get("doors"))
    others = [door for door in doors if _ends(door) != set(map(fold, ends))]
    if not open:
        data["doors"] = others
    elif len(others) == len(doors):
        data["doors"] = [*doors, list(ends)]


BOARD_OPERATIONS = Door | Annex | Partition
