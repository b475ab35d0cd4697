"""What can be clicked and dragged on the editor's map."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from dicehall.files.json_types import Json
from dicehall.games.delve.editor.operations import ends_of
from dicehall.games.delve.table.map.chart import CELL, Chart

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
    for number, passage in enumerate(passages):
        if len(ends := ends_of(passage)) == 2 and all(end in ids for end in ends):
            one, other = ids[ends[0]], ids[ends[1]]
            (x, y), (to_x, to_y) = chart.centres[one], chart.centres[other]
            yield Way(number, (one, other), ((x + to_x) // 2, (y + to_y) // 2))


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
