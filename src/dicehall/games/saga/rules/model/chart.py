"""A party's map (W5), in square chunks, so that what has not changed is shared and is not drawn again."""

from collections.abc import Iterator, Mapping

from dicehall.games.saga.rules.model.almanac import Terrain
from dicehall.games.saga.rules.model.campaign import LETTERS, ROAD_LETTERS, Cell

CHUNK = 16
BLANK = " "
EMPTY = BLANK * CHUNK * CHUNK
TERRAINS: dict[str, Terrain] = LETTERS | ROAD_LETTERS

Chart = Mapping[int, str]
"""Each chunk's letters, row by row, under its `chunk_number`."""

_ACROSS = 100


def chunk_number(x: int, y: int) -> int:
    return y // CHUNK * _ACROSS + x // CHUNK


def chunk_corner(number: int) -> Cell:
    return number % _ACROSS * CHUNK, number // _ACROSS * CHUNK


def letter_at(chart: Chart, x: int, y: int) -> str:
    return chart.get(chunk_number(x, y), EMPTY)[y % CHUNK * CHUNK + x % CHUNK]


def inked(chart: Chart, letters: Mapping[Cell, str]) -> Chart:
    """The very same chart if it already shows these."""
    changed: dict[int, str] = {}
    for (x, y), letter in letters.items():
        number, place = chunk_number(x, y), y % CHUNK * CHUNK + x % CHUNK
        chunk = changed.get(number) or chart.get(number, EMPTY)
        if chunk[place] != letter:
            changed[number] = chunk[:place] + letter + chunk[place + 1 :]
    return {**chart, **changed} if changed else chart


def pooled(one: Chart, other: Chart) -> Chart:
    """Where they disagree, the first stands."""
    both = {**other, **one}
    for number in one.keys() & other.keys():
        pairs = zip(one[number], other[number], strict=True)
        both[number] = "".join(theirs if ours == BLANK else ours for ours, theirs in pairs)
    return both


def around(cell: Cell, reach: int, size: Cell) -> Iterator[Cell]:
    x, y = cell
    for south in range(max(0, y - reach), min(size[1], y + reach + 1)):
        for east in range(max(0, x - reach), min(size[0], x + reach + 1)):
            yield east, south
