"""The library as `floor.html` draws it: all that stays the same while a game is played."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import count
from math import atan2, degrees
from typing import NamedTuple

from dicehall.games.duel.formats.borders import DOORSTEP, Borders
from dicehall.games.duel.formats.geometry import Box, Segment, depth
from dicehall.games.duel.rules.model.board import Board, Flooring, Point
from dicehall.games.duel.table.floor_decor import Decor, Plaque, Spot
from dicehall.i18n.messages import Words

_MARGIN = 30


class Run(NamedTuple):
    """A straight piece of wall. It is drawn along the x axis, with its field below."""

    transform: str
    length: int


class RoomFloor(NamedTuple):
    flooring: Flooring
    path: str
    heart: Spot


@dataclass(frozen=True)
class Floor:
    bounds: tuple[float, float, float, float]
    """Left, top, width and height, with a margin."""
    rooms: list[RoomFloor]
    shades: list[tuple[str, int]]
    """Each field's path, and a shade that none of the fields open to it has."""
    walls: str
    borders: str
    shelves: list[Run]
    windows: list[Run]
    cobwebs: list[Run]
    doors: list[Run]
    exits: list[Run]
    starts: list[Spot]
    specials: list[Spot]
    numbers: list[Spot]
    furniture: list[tuple[str, Spot]]
    shrubs: list[Spot]
    plaques: list[Plaque]
    signs: list[Plaque]


def floor(board: Board, words: Words) -> Floor:
    """Worked out once for each board and language, because placing the furniture is slow."""
    if (key := ("floor", words.language)) not in board.memo:
        board.memo[key] = _lay_floor(board, words)
    laid: Floor = board.memo[key]
    return laid


def _lay_floor(board: Board, words: Words) -> Floor:
    borders = Borders([field.outline for field in board.fields])
    fields = range(len(board.fields))
    walls = [_stretches(board, borders, field, walled=True) for field in fields]
    openings = [_stretches(board, borders, field, walled=False) for field in fields]
    doors = [door for ends in board.doors() if (door := borders.doorway(*ends))]
    exits = [way for field in board.exits if (way := borders.way_out(field))]
    outer = [wall for field in fields for wall in borders.stretches[field].get(None, [])]
    signs = [_sign(words("board-exit"), way) for way in exits]

    decor = Decor(board, walls, openings, doors + exits, signs)
    plaques = [decor.plaque(number, words.text(room.name)) for number, room in enumerate(board.rooms)]
    numbers = [decor.number(field) for field in fields]
    furniture = [piece for room in range(len(board.rooms)) for piece in decor.furnish(room)]
    return Floor(
        bounds=_bounds(decor.building, exits, plaques + signs),
        rooms=[_room(board, room) for room in range(len(board.rooms))],
        shades=list(zip((_path(field.outline) + "z" for field in board.fields), _shades(board), strict=True)),
        walls="".join(_path(wall) for field in walls for wall in field),
        borders=_once(border for field in openings for border in field),
        shelves=[_run(wall) for field in walls for wall in field],
        windows=list(map(_run, decor.windows(outer))),
        cobwebs=list(map(_run, decor.cobwebs())),
        doors=list(map(_run, doors)),
        exits=list(map(_run, exits)),
        starts=[_space(board, field) for field in board.starts],
        specials=[_space(board, field) for field in board.specials],
        numbers=numbers,
        furniture=sorted(furniture, key=lambda piece: piece[1].y),
        shrubs=list(decor.shrubs(outer)),
        plaques=plaques,
        signs=signs,
    )


def _stretches(board: Board, borders: Borders, field: int, walled: bool) -> list[Segment]:
    """Whether one is open is asked of the rules' links, so a stored board is drawn as it is played."""
    open_to = [other for other in board.fields[field].links if not board.is_door(field, other)]
    stretches = borders.stretches[field].items()
    return [part for beyond, parts in stretches if (beyond not in open_to) == walled for part in parts]


def _once(borders: Iterable[Segment]) -> str:
    """The two fields at a border each list it, in opposite directions."""
    return "".join(_path(border) for border in borders if _whole(border.start) < _whole(border.end))


def _shades(board: Board) -> Iterator[int]:
    shades: list[int] = []
    for number, field in enumerate(board.fields):
        taken = {shades[link] for link in field.links if link < number and not board.is_door(number, link)}
        shades.append(next(shade for shade in count() if shade not in taken))
        yield shades[-1]


def _room(board: Board, room: int) -> RoomFloor:
    outlines = [field.outline for field in board.fields if field.room == room]
    box = Box.holding(list(map(Box.round, outlines)))
    heart = Spot(*_whole(box.middle), round(max(box.width, box.height) / 2))
    return RoomFloor(board.rooms[room].floor, "".join(_path(outline) + "z" for outline in outlines), heart)


def _space(board: Board, field: int) -> Spot:
    outline, middle = board.fields[field].outline, board.fields[field].middle
    return Spot(*_whole(middle), round(depth(outline, middle)))


def _sign(text: str, way: Segment) -> Plaque:
    """At the foot of the steps, whichever way they face."""
    reach = DOORSTEP - 6 + abs(way.heading[1]) * (Plaque.of(text).width / 2 - 12)
    return Plaque.of(text, way.at(way.length / 2, -reach))


def _bounds(building: Box, exits: list[Segment], plaques: list[Plaque]) -> tuple[float, float, float, float]:
    steps = [Box.round(way).grown(DOORSTEP) for way in exits]
    boxes = [building.grown(_MARGIN), *steps, *(plaque.box.grown(6) for plaque in plaques)]
    left, top, right, bottom = map(round, Box.holding(boxes))
    return left, top, right - left, bottom - top


def _run(wall: Segment) -> Run:
    (x, y), (east, south) = _whole(wall.start), wall.heading
    return Run(f"translate({x} {y})rotate({round(degrees(atan2(south, east)), 1):g})", round(wall.length))


def _path(points: Iterable[Point]) -> str:
    return "M" + " ".join(f"{x} {y}" for x, y in map(_whole, points))


def _whole(point: Point) -> tuple[int, int]:
    return round(point[0]), round(point[1])
