"""The party's map as regions of the page, one for each chunk, so that a step sends only what it uncovered."""

from collections.abc import Iterable
from functools import lru_cache
from zlib import crc32

from markupsafe import Markup

from dicehall.games.saga.rules.model.campaign import Cell
from dicehall.games.saga.rules.model.chart import BLANK, CHUNK, Chart, chunk_corner, chunk_number
from dicehall.games.saga.table.map.chart import CELL, draw_chunk

_AROUND = [(east, south) for south in (-1, 0, 1) for east in (-1, 0, 1)]
_UNKNOWN = BLANK * CHUNK * CHUNK
_FARTHEST = 3
"""Cells from a traveller at which the drawing can change: their sight, and the margin of a chunk."""
_HOLDER = Markup('<template id="chunk-{}-{}" data-chunk="{}"><svg><g>{}</g></svg></template>')
"""Inert until `sight.js` lays it on the map. A patch cannot reach inside, so a new drawing has a new id."""


def middle(cell: Cell) -> Cell:
    return cell[0] * CELL + CELL // 2, cell[1] * CELL + CELL // 2


def chunk_regions(chart: Chart) -> dict[str, Markup]:
    regions = {}
    for number in chart:
        left, top = chunk_corner(number)
        near = tuple(chart.get(chunk_number(left + x * CHUNK, top + y * CHUNK), _UNKNOWN) for x, y in _AROUND)
        regions[f"chunk-{number}"] = _region(number, near)
    return regions


def regions_near(cells: Iterable[Cell]) -> list[str]:
    near = {
        chunk_number(x + east * _FARTHEST, y + south * _FARTHEST) for x, y in cells for east, south in _AROUND
    }
    return [f"chunk-{number}" for number in sorted(near)]


@lru_cache(maxsize=1024)
def _region(number: int, near: tuple[str, ...]) -> Markup:
    rows = []
    for y in range(CHUNK - 1, 2 * CHUNK + 1):
        start, band = y % CHUNK * CHUNK, near[y // CHUNK * 3 :][:3]
        rows.append("".join(chunk[start : start + CHUNK] for chunk in band)[CHUNK - 1 : 2 * CHUNK + 1])
    return _drawn(number, tuple(rows))


@lru_cache(maxsize=1024)
def _drawn(number: int, rows: tuple[str, ...]) -> Markup:
    """Kept apart from `_region`, because most of a neighbour's changes do not reach the margin."""
    left, top = chunk_corner(number)
    version, box = crc32("".join(rows).encode()), [left * CELL, top * CELL, CHUNK * CELL]
    return _HOLDER.format(number, version, box, draw_chunk(left, top, rows))
