"""Painting a campaign's map. It copes with one that is ragged or misspelt, as a file being typed may be."""

import re
from collections.abc import Iterable

from dicehall.files.json_types import Json, JsonMap
from dicehall.files.operations import listed, value_at
from dicehall.games.saga.formats.binding import growing_danger
from dicehall.games.saga.formats.validation.geography import LAND_LIMIT
from dicehall.games.saga.rules.model.campaign import LETTERS, ROAD_LETTERS, Cell
from dicehall.games.saga.rules.model.chart import BLANK, CHUNK, TERRAINS, Chart, chunk_number

ROAD, NO_ROAD = "road", "no-road"
DANGERS = "012345"
WILD = {terrain: letter for letter, terrain in LETTERS.items()}
BRUSHES = (*WILD, ROAD, NO_ROAD, *DANGERS)
_PAVED = {terrain: letter for letter, terrain in ROAD_LETTERS.items()}
_GRASS = WILD["plain"]
_STRANGE = re.compile(f"[^{re.escape(''.join(TERRAINS))}]")


def as_int(written: Json, otherwise: int = 0) -> int:
    try:
        return int(written) if isinstance(written, str | int | float) else otherwise
    except ValueError:
        return otherwise


def cell_of(entry: Json) -> Cell:
    return as_int(value_at(entry, ["at", 0])), as_int(value_at(entry, ["at", 1]))


def around(cell: Cell) -> list[Cell]:
    return [(cell[0] + east, cell[1] + south) for east, south in ((0, -1), (1, 0), (0, 1), (-1, 0))]


def rows_of(written: Json) -> list[str]:
    rows = written.splitlines() if isinstance(written, str) else listed(written)
    return [row.strip()[:LAND_LIMIT] for row in rows[:LAND_LIMIT] if isinstance(row, str)]


def size_of(data: JsonMap) -> Cell:
    rows = rows_of(data.get("land"))
    return max([1, *map(len, rows)]), max(1, len(rows))


def _fitted(rows: list[str], size: Cell, filler: str) -> list[str]:
    return [row[: size[0]].ljust(size[0], filler) for row in (*rows, *[""] * size[1])[: size[1]]]


def danger_of(data: JsonMap) -> list[str]:
    """As it is written, or as the reader would make it."""
    size = size_of(data)
    if data.get("danger"):
        return _fitted(rows_of(data["danger"]), size, DANGERS[0])
    home = value_at(data, ["sites", str(value_at(data, ["starts", 0]))])
    return growing_danger(_fitted([], size, _GRASS), cell_of(home))


def chart_of(data: JsonMap) -> Chart:
    width, height = (-(-side // CHUNK) * CHUNK for side in size_of(data))
    known = [_STRANGE.sub(BLANK, row) for row in rows_of(data.get("land"))]
    rows = _fitted(known, (width, height), BLANK)
    return {
        chunk_number(x, y): "".join(row[x : x + CHUNK] for row in rows[y : y + CHUNK])
        for y in range(0, height, CHUNK)
        for x in range(0, width, CHUNK)
    }


def _painted(letter: str, brush: str) -> str:
    """A road survives a change of the ground under it, except by the sea, which has none."""
    if brush in DANGERS:
        return brush
    under = TERRAINS.get(letter, "plain")
    terrain = next((each for each in WILD if each == brush), under)
    paved = brush == ROAD or (brush != NO_ROAD and letter in ROAD_LETTERS)
    return _PAVED.get(terrain, WILD[terrain]) if paved else WILD[terrain]


def paint(data: JsonMap, cells: Iterable[Cell], brush: str) -> None:
    layer, (width, height) = "danger" if brush in DANGERS else "land", size_of(data)
    before = (
        danger_of(data) if layer == "danger" else _fitted(rows_of(data.get("land")), (width, height), _GRASS)
    )
    rows = [list(row) for row in before]
    for x, y in cells:
        if 0 <= x < width and 0 <= y < height:
            rows[y][x] = _painted(rows[y][x], brush)
    _store(data, layer, ["".join(row) for row in rows])


def resize(data: JsonMap, size: Cell) -> None:
    """It grows or shrinks to the east and south, so that every site keeps its cell."""
    if data.get("danger"):
        _store(data, "danger", _fitted(danger_of(data), size, DANGERS[1]))
    _store(data, "land", _fitted(rows_of(data.get("land")), size, _GRASS))


def _store(data: JsonMap, layer: str, rows: list[str]) -> None:
    data[layer] = rows if isinstance(data.get(layer), list) else "\n".join(rows)
