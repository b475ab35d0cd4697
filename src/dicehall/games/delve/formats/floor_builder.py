"""The floor plan of a dungeon file: what is wrong with it, and what is built from it."""

from collections.abc import Iterable, Iterator, Sequence, Set
from itertools import count
from math import dist

from dicehall.files.document import Document, Place
from dicehall.files.problems import Problem
from dicehall.games.delve.formats.form import DoorForm, DungeonForm, RoomForm, RouteForm
from dicehall.games.delve.formats.squares import STEPS, Square, middle, squares_of, stretches
from dicehall.games.delve.rules.model.floor_plan import (
    SQUARES_TO_A_ROOM,
    Block,
    Doorway,
    Footprint,
    Point,
    Route,
)

FLOOR_LIMIT = 500_000
"""Squares, counted each time that they are written."""

_VILLAGE = 3
"""The squares that the village needs on each side of its middle."""

Written = tuple[int, int, int, int]


def plan_problems(form: DungeonForm, document: Document) -> Iterator[Problem]:
    wet = (block for room in form.rooms.values() for block in room.water)
    if sum(width * height for _, _, width, height in (*_all_blocks(form), *wet)) > FLOOR_LIMIT:
        yield document.problem(["rooms"], "plan-too-large", limit=FLOOR_LIMIT)
        return
    floors = {id: squares_of(room.floor) for id, room in form.rooms.items()}
    for id, room in form.rooms.items():
        if room.floor and room.at:
            yield document.problem(("rooms", id, "at"), "plan-floor-and-at")
        for key in ("columns", "water"):
            if getattr(room, key) and not room.floor:
                yield document.problem(("rooms", id, key), "plan-needs", field=key, word="floor")
    if form.way_in:
        yield from _route_problems(form.way_in, {-1: form.entrance}, floors, document, ["way_in"])
    for number, passage in enumerate(form.passages):
        ends = dict(zip((0, -1), passage.between, strict=True))
        yield from _route_problems(passage, ends, floors, document, ["passages", number])


def _route_problems(
    way: RouteForm, ends: dict[int, str], floors: dict[str, set[Square]], document: Document, place: Place
) -> Iterator[Problem]:
    if way.route is None:
        for key in ("doors", "nooks"):
            if getattr(way, key):
                yield document.problem([*place, key], "plan-needs", field=key, word="route")
        return
    for end, id in ends.items():
        if way.route[end] not in floors[id]:
            yield document.problem([*place, "route"], "plan-route-misses", word=id, starts=end == 0)
    walked = squares_of(stretches(way.route))
    for number, door in enumerate(way.doors):
        if door.at not in walked:
            yield document.problem([*place, "doors", number], "plan-door-astray")


def _all_blocks(form: DungeonForm) -> Iterator[Written]:
    for room in form.rooms.values():
        yield from room.floor
    for way in filter(None, (form.way_in, *form.passages)):
        yield from (*stretches(way.route or ()), *way.nooks)
    yield from form.byways.floor if form.byways else ()


class FloorBuilder:
    """Moves everything, so that the middle of the entrance is at zero."""

    def __init__(self, form: DungeonForm) -> None:
        self.form = form
        x, y = self.spot(form.rooms[form.entrance]) or (0, 0)
        # To the nearest half, which a float holds exactly, so that squares can still be compared.
        self.origin = round(x * SQUARES_TO_A_ROOM[0] * 2) / 2, round(y * SQUARES_TO_A_ROOM[1] * 2) / 2

    @staticmethod
    def spot(room: RoomForm) -> Point | None:
        """Where the file puts a room, counted in rooms."""
        return _in_rooms(middle(room.floor)) if room.floor else room.at

    def footprint(self, room: RoomForm) -> Footprint | None:
        if not room.floor:
            return None
        # A column is written where it stands on the lines of the grid, half a square from a middle.
        columns = tuple(self._point((x - 0.5, y - 0.5)) for x, y in room.columns)
        return Footprint(self._blocks(room.floor), columns, self._blocks(room.water))

    def route(self, way: RouteForm | None) -> Route | None:
        if way is None or way.route is None:
            return None
        doors = self._doors(way.doors, squares_of(stretches(way.route)))
        return Route(tuple(map(self._point, way.route)), doors, self._blocks(way.nooks))

    def byways(self) -> Footprint | None:
        if (byways := self.form.byways) is None:
            return None
        doors = self._doors(byways.doors, squares_of(_all_blocks(self.form)))
        return Footprint(self._blocks(byways.floor), doors=doors)

    def village(self) -> Point | None:
        """The nearest open ground before the gate, counted in rooms from the entrance."""
        form = self.form
        if not form.rooms[form.entrance].floor:
            return None
        floor = squares_of(_all_blocks(form))
        gate = form.way_in.route[0] if form.way_in and form.way_in.route else tuple(map(round, self.origin))
        inward = form.way_in.route[1] if form.way_in and form.way_in.route else self.origin
        steps = sorted(STEPS, key=lambda step: -dist((gate[0] + step[0], gate[1] + step[1]), inward))
        spots = ((gate[0] + dx * far, gate[1] + dy * far) for far in count(_VILLAGE + 1) for dx, dy in steps)
        side = 2 * _VILLAGE + 1
        free = (
            (x, y)
            for x, y in spots
            if floor.isdisjoint(squares_of([(x - _VILLAGE, y - _VILLAGE, side, side)]))
        )
        return _in_rooms(self._point(next(free)))

    def _point(self, point: Point) -> Point:
        return point[0] - self.origin[0], point[1] - self.origin[1]

    def _blocks(self, blocks: Iterable[Written]) -> tuple[Block, ...]:
        return tuple((*self._point((x, y)), width, height) for x, y, width, height in blocks)

    def _doors(self, doors: Sequence[DoorForm], floor: Set[Square]) -> tuple[Doorway, ...]:
        def eastward(x: int, y: int) -> bool:
            return len({(x - 1, y), (x + 1, y)} & floor) > len({(x, y - 1), (x, y + 1)} & floor)

        return tuple(Doorway(self._point(door.at), door.kind, eastward(*door.at)) for door in doors)


def _in_rooms(point: Point) -> Point:
    return point[0] / SQUARES_TO_A_ROOM[0], point[1] / SQUARES_TO_A_ROOM[1]
