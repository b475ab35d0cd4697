"""What can be clicked and dragged on the editor's map."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from dicehall.files.json_types import Json
from dicehall.files.operations import as_map
from dicehall.games.delve.editor.operations import ends_of
from dicehall.games.delve.table.map.chart import CELL, Chart, Door, Point
from dicehall.games.delve.table.map.stonework import scaled

WAYS = {"north": (0, -1), "east": (1, 0), "south": (0, 1), "west": (-1, 0)}
_NEW_ROOM = 90, 75
"""About half the width and height of one."""


class Way(NamedTuple):
    number: int
    ends: tuple[str, str]
    middle: tuple[int, int]


class Plot(NamedTuple):
    """Free ground beside a room."""

    heading: str
    by: tuple[int, int]
    middle: tuple[int, int]


def ways(passages: Sequence[Json], chart: Chart) -> Iterator[Way]:
    """Numbered as in the file, where some may be too faulty to draw."""
    ids = {id.casefold(): id for id in chart.centres}
    doors: dict[tuple[str, str | None], list[Door]] = defaultdict(list)
    for door in chart.doors:
        doors[door.exit.room, door.way.to].append(door)
    crossings = Counter(square for door in chart.doors for square in _corridor(door))
    for number, passage in enumerate(passages):
        if len(ends := ends_of(passage)) == 2 and all(end in ids for end in ends):
            one, other = ids[ends[0]], ids[ends[1]]
            if not (twins := doors[min(one, other), max(one, other)]):
                continue
            secret, routed = (bool(as_map(passage).get(key)) for key in ("secret", "route"))
            twins.remove(
                door := min(twins, key=lambda d: (d.way.secret != secret, bool(d.way.route) != routed))
            )
            if squares := _corridor(door):
                # Where passages share a corridor, each ring stands on a stretch that is its own.
                middle = (len(squares) - 1) / 2
                _, best = min(
                    enumerate(squares), key=lambda each: (crossings[each[1]], abs(each[0] - middle))
                )
                crossings[best] += len(chart.doors)
                yield Way(number, (one, other), scaled(best))
            else:
                yield Way(number, (one, other), chart.halfway[door.exit])


def _corridor(door: Door) -> list[Point]:
    """The squares of its route in order, less the two that are in rooms if there are others."""
    if door.way.route is None:
        return []
    corners = door.way.route.corners
    squares = [corners[0]]
    for (x, y), (to_x, to_y) in pairwise(corners):
        east, south = (to_x > x) - (to_x < x), (to_y > y) - (to_y < y)
        squares += [(x + east * n, y + south * n) for n in range(1, round(abs(to_x - x) + abs(to_y - y)) + 1)]
    return squares[1:-1] or [((corners[0][0] + corners[-1][0]) / 2, (corners[0][1] + corners[-1][1]) / 2)]


def plots(room: str, chart: Chart) -> Iterator[Plot]:
    (x, y), (west, north, east, south) = chart.centres[room], chart.grounds[room].extent
    far = (
        max(1, round((max(-west, east) + _NEW_ROOM[0]) / CELL[0] + 0.3)),
        max(1, round((max(-north, south) + _NEW_ROOM[1]) / CELL[1] + 0.3)),
    )
    for heading, (across, down) in WAYS.items():
        by = across * far[0], down * far[1]
        middle = round(x + by[0] * CELL[0]), round(y + by[1] * CELL[1])
        if not any(_crowds(chart, other, middle) for other in chart.centres if other != room):
            yield Plot(heading, by, middle)


def _crowds(chart: Chart, room: str, middle: tuple[int, int]) -> bool:
    (x, y), (west, north, east, south) = chart.centres[room], chart.grounds[room].extent
    across, down = middle[0] - x, middle[1] - y
    return (
        west - _NEW_ROOM[0] < across < east + _NEW_ROOM[0]
        and north - _NEW_ROOM[1] < down < south + _NEW_ROOM[1]
    )
