"""The map on paper: how large it is drawn, over how many sheets, and what the players' copy leaves out."""

from itertools import pairwise, product
from math import ceil, dist
from typing import NamedTuple

from msgspec.structs import replace

from dicehall.games.delve.rules.model.content import OUTSIDE
from dicehall.games.delve.rules.view import DelveView
from dicehall.games.delve.table.map.chart import Chart
from dicehall.games.delve.table.map.stonework import SQUARE

_SHEET = 186, 228
"""Millimetres that both A4 and Letter have, between a heading and a legend."""
_ABOVE_KEY = 186, 120
_SMALLEST, _ROOMY, _LARGEST = 3 / SQUARE, 4.5 / SQUARE, 12 / SQUARE
"""Millimetres to a unit of the map. Below the second, a room has space for its number alone."""
_OVERLAP = 3 * SQUARE


class Tile(NamedTuple):
    row: int
    column: int
    left: float
    top: float
    width: float
    height: float

    def holds(self, x: float, y: float) -> bool:
        return 0 <= x - self.left <= self.width and 0 <= y - self.top <= self.height


class Tiling(NamedTuple):
    scale: float
    tiles: list[Tile]
    above_key: bool = False

    @property
    def roomy(self) -> bool:
        return self.scale >= _ROOMY

    def sheet_of(self, x: float, y: float) -> int:
        """Counted from 1. Where two overlap, the one that shows more around the place."""
        middles = [(tile.left + tile.width / 2, tile.top + tile.height / 2) for tile in self.tiles]
        return 1 + middles.index(min(middles, key=lambda middle: dist(middle, (x, y))))


def tiling(chart: Chart, with_key: bool) -> Tiling:
    """On the fewest sheets where it can be read, and as large as they allow. Empty ones are left out."""
    left, top, *size = chart.bounds
    shared = min(_LARGEST, *(room / needed for room, needed in zip(_ABOVE_KEY, size, strict=True)))
    if with_key and shared >= _ROOMY:
        return Tiling(shared, [Tile(1, 1, *chart.bounds)], above_key=True)
    counts = [
        ceil((far - _OVERLAP) / (room / _SMALLEST - _OVERLAP)) for room, far in zip(_SHEET, size, strict=True)
    ]
    across, down = ((far - _OVERLAP) / count for far, count in zip(size, counts, strict=True))
    width, height = across + _OVERLAP, down + _OVERLAP

    def sheets(low: float, high: float, step: float, count: int) -> range:
        return range(max(0, int((low - _OVERLAP) // step)), min(count, int(high // step) + 1))

    used: set[tuple[int, int]] = set()
    for west, north, east, south in _inked(chart):
        rows = sheets(north - top, south - top, down, counts[1])
        used.update(product(rows, sheets(west - left, east - left, across, counts[0])))
    tiles = [Tile(r + 1, c + 1, left + c * across, top + r * down, width, height) for r, c in sorted(used)]
    return Tiling(min(_LARGEST, _SHEET[0] / width, _SHEET[1] / height), tiles)


def _inked(chart: Chart) -> list[tuple[float, float, float, float]]:
    """Boxes around the rooms, and around the stretches of true corridors."""
    boxes: list[tuple[float, float, float, float]] = [(x, y, x, y) for x, y in chart.outposts]
    for id, (x, y) in chart.centres.items():
        west, north, east, south = chart.grounds[id].extent
        boxes.append((x + west, y + north, x + east, y + south))
    for corners in (door.way.route.corners for door in chart.doors if door.way.route):
        for xs, ys in (zip(*stretch, strict=True) for stretch in pairwise(corners)):
            boxes.append((min(xs) * SQUARE, min(ys) * SQUARE, max(xs) * SQUARE, max(ys) * SQUARE))
    return boxes


def without_secrets(view: DelveView) -> DelveView:
    """No secret passage, nothing that lies only beyond one, and no dead end, which might."""
    known = {OUTSIDE}
    for id in (queue := [OUTSIDE]):
        fresh = {way.to for way in view.rooms[id].exits if way.to and not way.secret} - known
        known |= fresh
        queue += fresh
    rooms = {}
    for id, room in view.rooms.items():
        if id in known:
            ways = (way for way in room.exits if not way.secret)
            exits = tuple(replace(way, number=number, lock=None) for number, way in enumerate(ways))
            rooms[id] = replace(room, exits=exits)
    return replace(view, rooms=rooms, byways=None)
