"""The geometry of the known map: where rooms lie, and how passages run between them."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import product
from math import atan2, cos, degrees, dist, radians, sin
from typing import NamedTuple

from dicehall.games.delve.formats.squares import stretches
from dicehall.games.delve.rules.model.content import OUTSIDE
from dicehall.games.delve.rules.model.floor_plan import SQUARES_TO_A_ROOM, Doorway, Route
from dicehall.games.delve.rules.model.room import Exit
from dicehall.games.delve.rules.view import DelveView, ExitView, RoomView
from dicehall.games.delve.table.map.scenery import Ground, ground
from dicehall.games.delve.table.map.stonework import SQUARE, corridor, outline, scaled, true_ground
from dicehall.games.delve.table.names import twin_number

CELL = scaled(SQUARES_TO_A_ROOM)
_MARGIN = 77
CLEARANCE = 135
_BEND = 330
_SECTOR = 4 * CELL[0], 4 * CELL[1]

Point = tuple[float, float]
Sector = tuple[int, int]


class Box(NamedTuple):
    west: int
    north: int
    east: int
    south: int

    def bounds(self, margin: int = _MARGIN) -> tuple[int, int, int, int]:
        """Left, top, width and height."""
        left, top = self.west - margin, self.north - margin
        return left, top, self.east + margin - left, self.south + margin - top


def box_around(points: Iterable[tuple[int, int]]) -> Box:
    xs, ys = zip(*points, strict=True)
    return Box(min(xs), min(ys), max(xs), max(ys))


def box_of_all(boxes: Iterable[Box]) -> Box:
    west, north, east, south = zip(*boxes, strict=True)
    return Box(min(west), min(north), max(east), max(south))


class Door(NamedTuple):
    """Where an exit's marker stands, just outside its room."""

    exit: Exit
    way: ExitView
    x: int
    y: int
    heading: int
    twin: int | None
    """Its number among the exits that point the same way."""


class Trail(NamedTuple):
    path: str
    secret: bool
    end: tuple[int, int] | None
    """Where it fades into the unknown, if it does."""
    veiled: bool = False
    """Only the GM knows of it."""


class Corridor(NamedTuple):
    """A passage in its true shape, as far as it is known."""

    outline: str
    veiled: bool


@dataclass
class Chart:
    centres: dict[str, tuple[int, int]] = field(default_factory=dict)
    grounds: dict[str, Ground] = field(default_factory=dict)
    doors: list[Door] = field(default_factory=list)
    trails: list[Trail] = field(default_factory=list)
    unfound: list[tuple[int, int, int]] = field(default_factory=list)
    """For the GM: where each secret passage is marked, and its difficulty."""
    corridors: list[Corridor] = field(default_factory=list)
    doorways: dict[tuple[int, int], Doorway] = field(default_factory=dict)
    mists: list[tuple[int, int]] = field(default_factory=list)
    """Where corridors lead into the unknown."""
    footpath: str = ""
    """From the village to the gate, above the ground."""
    outposts: list[tuple[int, int]] = field(default_factory=list)
    """The far corners of corridors, which the map must hold too."""
    halfway: dict[Exit, tuple[int, int]] = field(default_factory=dict)
    """The middle of each trail, by one of its two exits."""

    @property
    def box(self) -> Box:
        points = list(self.outposts)
        for id, (x, y) in self.centres.items():
            west, north, east, south = self.grounds[id].extent
            points += [(x + west, y + north), (x + east, y + south)]
        return box_around(points)

    @property
    def bounds(self) -> tuple[int, int, int, int]:
        return self.box.bounds()


def centre_of(room: RoomView) -> tuple[int, int]:
    return round(room.at[0] * CELL[0]), round(room.at[1] * CELL[1])


def sector_of(point: Point) -> Sector:
    return int(point[0] // _SECTOR[0]), int(point[1] // _SECTOR[1])


class Places:
    """Where the rooms lie, and which lie in each sector of the map."""

    def __init__(self, centres: dict[str, tuple[int, int]]) -> None:
        self.centres, self.sectors = centres, dict[Sector, list[str]]()
        for id, centre in centres.items():
            self.sectors.setdefault(sector_of(centre), []).append(id)

    def near(self, one: Point, other: Point) -> Iterator[tuple[int, int]]:
        """At least the centres of those that could be in the way of a passage between these points."""
        xs, ys = sorted((one[0], other[0])), sorted((one[1], other[1]))
        west, north = sector_of((xs[0] - CLEARANCE, ys[0] - CLEARANCE))
        east, south = sector_of((xs[1] + CLEARANCE, ys[1] + CLEARANCE))
        across, down = range(west, east + 1), range(north, south + 1)
        for sector in product(across, down) if len(across) * len(down) < len(self.sectors) else self.sectors:
            yield from map(self.centres.__getitem__, self.sectors.get(sector, ()))


def chart(view: DelveView) -> Chart:
    places = Places({id: centre_of(room) for id, room in view.rooms.items()})
    return merged([*(room_chart(view, room, places) for room in view.rooms.values()), byways_chart(view)])


def merged(charts: Iterable[Chart]) -> Chart:
    whole = Chart()
    for part in charts:
        whole.centres |= part.centres
        whole.grounds |= part.grounds
        whole.doors += part.doors
        whole.trails += part.trails
        whole.unfound += part.unfound
        whole.corridors += part.corridors
        whole.doorways |= part.doorways
        whole.mists += part.mists
        whole.footpath += part.footpath
        whole.outposts += part.outposts
        whole.halfway |= part.halfway
    return whole


def room_chart(view: DelveView, room: RoomView, places: Places) -> Chart:
    """One room and its exits. A passage between two rooms belongs to the one with the lesser id."""
    centres, start = places.centres, places.centres[room.id]
    drawn = Chart({room.id: start})
    trails = [way for way in room.exits if way.mouth is None]
    bends = {way.number: _bend(places, room, way) for way in trails if way.to is not None}
    headings = {number: _heading(start, bend) for number, bend in bends.items()}
    for way in trails:
        if way.to is None:
            heading = _heading(
                (0, 0), (cos(radians(way.heading)) * CELL[0], sin(radians(way.heading)) * CELL[1])
            )
            for _ in range(12):  # Two exits may point the same way.
                if any(abs((heading - other + 180) % 360 - 180) < 20 for other in headings.values()):
                    heading += 25
            headings[way.number] = heading
    headings |= {way.number: way.heading for way in room.exits if way.mouth}
    floor = drawn.grounds[room.id] = _ground(view, room, tuple(headings.values()))
    for way in room.exits:
        if way.mouth:
            _add_corridor(drawn, view, room, way, way.mouth)
    for way in trails:
        heading = headings[way.number]
        x, y = _along(start, heading, floor.reach(heading) + 34)
        drawn.doors.append(
            Door(Exit(room.id, way.number), way, x, y, round(heading), twin_number(way, room.exits))
        )
        if way.to is None:
            end = _along(start, heading, floor.reach(heading) + 84)
            drawn.trails.append(Trail("M{} {}L{} {}".format(*start, *end), way.secret, end))
        elif room.id < way.to:
            path = "M{} {}Q{:.0f} {:.0f} {} {}".format(*start, *bends[way.number], *centres[way.to])
            drawn.trails.append(Trail(path, way.secret, None, _is_veiled(view, room, way)))
            points = zip(start, bends[way.number], centres[way.to], strict=True)
            x, y = (round((near + 2 * bend + far) / 4) for near, bend, far in points)
            drawn.halfway[Exit(room.id, way.number)] = x, y
            if way.unfound is not None:
                drawn.unfound.append((x, y, way.unfound))
    return drawn


def byways_chart(view: DelveView) -> Chart:
    drawn = Chart()
    if view.byways:
        drawn.corridors.append(Corridor(outline(view.byways.blocks), view.behind is not None))
        drawn.doorways |= {scaled(door.at): door for door in view.byways.doors}
        for west, north, width, height in view.byways.blocks:
            drawn.outposts += [scaled((west, north)), scaled((west + width - 1, north + height - 1))]
    return drawn


def _ground(view: DelveView, room: RoomView, headings: tuple[float, ...]) -> Ground:
    if room.footprint:
        return true_ground(view.setting, room.id, room.shape, room.props, room.footprint)
    return ground(
        "village" if room.id == OUTSIDE else view.setting, room.id, room.shape, room.props, headings
    )


def _add_corridor(drawn: Chart, view: DelveView, room: RoomView, way: ExitView, mouth: Route) -> None:
    inside, door = map(scaled, mouth.corners)
    heading = _heading(inside, door)
    if room.id == OUTSIDE:
        start = drawn.centres[OUTSIDE]
        drawn.footpath = "M{} {}L{} {}".format(*start, *inside)
        heading = _heading(start, inside)
        x, y = _along(start, heading, drawn.grounds[OUTSIDE].reach(heading) + 34)
    else:
        # The passages that share a door stand side by side beyond it.
        forks = [other.number for other in room.exits if other.mouth == mouth]
        aside = (forks.index(way.number) - (len(forks) - 1) / 2) * 44
        x, y = _along(_along(door, heading, SQUARE / 2), heading + 90, aside)
    drawn.doors.append(
        Door(Exit(room.id, way.number), way, x, y, round(heading), twin_number(way, room.exits))
    )

    known, veiled = way.route or mouth, _is_veiled(view, room, way)
    drawn.doorways |= {scaled(each.at): each for each in known.doors}
    if room.shape == "round":  # Its wall curves away from the square where the corridor starts.
        drawn.corridors.append(Corridor(outline(tuple(stretches(_inwards(room, mouth)))), veiled))
    if way.to is None:
        drawn.corridors.append(Corridor(corridor(mouth), veiled))
        drawn.outposts.append((x, y))
        drawn.mists.append(_along(door, heading, SQUARE * 0.7))
    elif room.id < way.to:
        drawn.corridors.append(Corridor(corridor(known), veiled))
        drawn.outposts += map(scaled, known.corners)
        if way.unfound is not None:
            hidden = next((each.at for each in known.doors if each.kind == "secret"), mouth.corners[1])
            drawn.unfound.append((*scaled(hidden), way.unfound))


def _inwards(room: RoomView, mouth: Route) -> tuple[Point, Point]:
    """From a door's threshold to the line through the middle of its room."""
    (x, y), (door_x, _) = mouth.corners
    east, south = room.at[0] * SQUARES_TO_A_ROOM[0], room.at[1] * SQUARES_TO_A_ROOM[1]
    return (x, y), ((x, y + int(south - y)) if door_x == x else (x + int(east - x), y))


def _is_veiled(view: DelveView, room: RoomView, way: ExitView) -> bool:
    if view.behind is None:
        return False
    return way.unfound is not None or view.behind.known.isdisjoint((room.id, way.to))


def _bend(places: Places, room: RoomView, way: ExitView) -> Point:
    """The passage's control point: halfway, or off to one side if a room or a twin is in the way."""
    assert way.to is not None
    (ax, ay), (bx, by) = a, b = places.centres[min(room.id, way.to)], places.centres[max(room.id, way.to)]
    length = dist(a, b) or 1
    twins = sum(other.to == way.to for other in room.exits[: way.number])
    blocked = any(
        0 < (x - ax) * (bx - ax) + (y - ay) * (by - ay) < (bx - ax) ** 2 + (by - ay) ** 2
        and abs((x - ax) * (by - ay) - (y - ay) * (bx - ax)) / length < CLEARANCE
        for x, y in places.near(a, b)
    )
    aside = _BEND * blocked + 130 * ((twins + 1) // 2) * (-1) ** twins
    return (ax + bx) / 2 + aside * (by - ay) / length, (ay + by) / 2 - aside * (bx - ax) / length


def _heading(start: Point, end: Point) -> float:
    return degrees(atan2(end[1] - start[1], end[0] - start[0]))


def _along(start: Point, heading: float, distance: float) -> tuple[int, int]:
    (x, y), angle = start, radians(heading)
    return round(x + distance * cos(angle)), round(y + distance * sin(angle))
