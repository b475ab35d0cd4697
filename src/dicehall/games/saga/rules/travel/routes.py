"""Finding a way on a party's own map, which is all that it has to go by."""

from collections.abc import Mapping
from functools import lru_cache
from heapq import heappop, heappush
from math import inf

from dicehall.games.saga.rules.model.campaign import Cell
from dicehall.games.saga.rules.model.chart import (
    BLANK,
    CHUNK,
    EMPTY,
    TERRAINS,
    Chart,
    chunk_number,
    letter_at,
)
from dicehall.games.saga.rules.travel.pace import DIAGONAL, STRAIGHT, Pace, walkable

DIRECTIONS = ((0, -1), (1, 0), (0, 1), (-1, 0), (1, -1), (1, 1), (-1, 1), (-1, -1))

_SEARCH_LIMIT = 12_000
_HASTE = 1.05
"""Across blank paper all ways are alike, so a slight overestimate keeps the search to one of them."""
_BORDER = b"\0"
_DONE = -1.0
"""As the cost of reaching a cell, it is less than that of any other way there."""


def find_route(chart: Chart, size: Cell, pace: Pace, start: Cell, goal: Cell) -> tuple[Cell, ...] | None:
    """The quickest way over known cells or, failing that, a likely one through the unknown."""
    letter = letter_at(chart, *goal)
    if not (pace.flying or walkable(letter)):
        return None
    costs = {each: pace.factor(each) / pace.speed_on(each) for each in (*TERRAINS, BLANK)}
    grid = _Grid(chart, size)
    if letter != BLANK and not pace.flying:
        known = {each: cost for each, cost in costs.items() if each != BLANK}
        if (route := _search(grid, pace, start, goal, known, min(known.values()))) is not None:
            return route
    return _search(grid, pace, start, goal, costs, costs[BLANK] * _HASTE)


class _Grid:
    """The letters in one run, column by column, inside a border that nobody enters.

    A search across a great land looks at thousands of cells, and an index is far cheaper than a pair.
    """

    def __init__(self, chart: Chart, size: Cell) -> None:
        (width, height), self.span = size, size[1] + 1
        bands = (
            _band(tuple(chart.get(chunk_number(x, y), EMPTY) for y in range(0, height, CHUNK)), height)
            for x in range(0, width, CHUNK)
        )
        border = _BORDER * (self.span + 1)
        self.letters = border + b"".join(bands)[: width * self.span] + border

    def index(self, cell: Cell) -> int:
        return (cell[0] + 1) * self.span + cell[1] + 1

    def cell(self, index: int) -> Cell:
        return divmod(index - self.span - 1, self.span)


@lru_cache(maxsize=256)
def _band(chunks: tuple[str, ...], height: int) -> bytes:
    """The columns of chunks that lie one below another."""
    rows = "".join(chunks).encode()
    return b"".join(rows[column::CHUNK][:height] + _BORDER for column in range(CHUNK))


def _steps(costs: Mapping[str, float], span: int) -> list[tuple[int, int, int, list[float]]]:
    """For each direction: its offset in the grid, east and south, and the cost of entering each letter."""
    prices = {length: [inf] * 128 for length in (STRAIGHT, DIAGONAL)}
    for length, by_letter in prices.items():
        for letter, cost in costs.items():
            by_letter[ord(letter)] = cost * length
    return [(x * span + y, x, y, prices[DIAGONAL if x and y else STRAIGHT]) for x, y in DIRECTIONS]


def _search(
    grid: _Grid, pace: Pace, start: Cell, goal: Cell, costs: dict[str, float], hope: float
) -> tuple[Cell, ...] | None:
    """A*, where `hope` is the cost expected of each fathom still to go."""
    firm = {letter: cost for letter, cost in costs.items() if pace.flying or walkable(letter)}
    on_foot, stranded, footing = _steps(firm, grid.span), _steps(costs, grid.span), set(map(ord, firm))
    letters, span, first, last = grid.letters, grid.span, grid.index(start), grid.index(goal)
    (goal_x, goal_y), slant = divmod(last, span), DIAGONAL - STRAIGHT
    came_from: dict[int, int] = {}
    best, frontier, left = [inf] * len(letters), [(0.0, first)], _SEARCH_LIMIT
    best[first] = 0
    while frontier and left:
        at = heappop(frontier)[1]
        if at == last:
            route = []
            while at != first:
                route.append(grid.cell(at))
                at = came_from[at]
            return tuple(reversed(route))
        if (so_far := best[at]) == _DONE:
            continue
        best[at], left, x, y = _DONE, left - 1, at // span - goal_x, at % span - goal_y
        for offset, east, south, prices in on_foot if letters[at] in footing else stranded:
            step = at + offset
            if (total := so_far + prices[letters[step]]) < best[step]:
                best[step], came_from[step] = total, at
                across, down = abs(x + east), abs(y + south)
                if across < down:
                    across, down = down, across
                fathoms = STRAIGHT * across + slant * down  # `fathoms_between`, without the call.
                heappush(frontier, (total + hope * fathoms, step))
    return None


def fathoms_between(one: Cell, other: Cell) -> int:
    east, south = abs(one[0] - other[0]), abs(one[1] - other[1])
    return STRAIGHT * max(east, south) + (DIAGONAL - STRAIGHT) * min(east, south)
