"""Finding a way on a party's own map, which is all that it has to go by."""

from heapq import heappop, heappush

from dicehall.games.saga.rules.model.campaign import Cell
from dicehall.games.saga.rules.model.chart import BLANK, TERRAINS, Chart, letter_at
from dicehall.games.saga.rules.travel.pace import DIAGONAL, STRAIGHT, Pace, walkable

DIRECTIONS = ((0, -1), (1, 0), (0, 1), (-1, 0), (1, -1), (1, 1), (-1, 1), (-1, -1))

_SEARCH_LIMIT = 12_000
_HASTE = 1.05
"""Across blank paper all ways are alike, so a slight overestimate keeps the search to one of them."""


def find_route(chart: Chart, size: Cell, pace: Pace, start: Cell, goal: Cell) -> tuple[Cell, ...] | None:
    """The quickest way over known cells or, failing that, a likely one through the unknown."""
    letter = letter_at(chart, *goal)
    if not (pace.flying or walkable(letter)):
        return None
    costs = {each: pace.factor(each) / pace.speed_on(each) for each in (*TERRAINS, BLANK)}
    if letter != BLANK and not pace.flying:
        known = {each: cost for each, cost in costs.items() if each != BLANK}
        if (route := _search(chart, size, pace, start, goal, known, min(known.values()))) is not None:
            return route
    return _search(chart, size, pace, start, goal, costs, costs[BLANK] * _HASTE)


def _search(
    chart: Chart, size: Cell, pace: Pace, start: Cell, goal: Cell, costs: dict[str, float], hope: float
) -> tuple[Cell, ...] | None:
    """A*, where `hope` is the cost expected of each fathom still to go."""
    firm = {letter: cost for letter, cost in costs.items() if pace.flying or walkable(letter)}
    reached: dict[Cell, tuple[float, Cell]] = {start: (0, start)}
    frontier, done = [(0.0, start)], set[Cell]()
    while frontier and len(done) < _SEARCH_LIMIT:
        _, cell = heappop(frontier)
        if cell == goal:
            route = []
            while cell != start:
                route.append(cell)
                cell = reached[cell][1]
            return tuple(reversed(route))
        if cell in done:
            continue
        done.add(cell)
        so_far, open_to = reached[cell][0], firm if letter_at(chart, *cell) in firm else costs
        for east, south in DIRECTIONS:
            x, y = step = cell[0] + east, cell[1] + south
            if step in done or not (0 <= x < size[0] and 0 <= y < size[1]):
                continue
            if (cost := open_to.get(letter_at(chart, x, y))) is None:
                continue
            total = so_far + cost * (DIAGONAL if east and south else STRAIGHT)
            if step not in reached or total < reached[step][0]:
                reached[step] = total, cell
                heappush(frontier, (total + hope * fathoms_between(step, goal), step))
    return None


def fathoms_between(one: Cell, other: Cell) -> int:
    east, south = abs(one[0] - other[0]), abs(one[1] - other[1])
    return STRAIGHT * max(east, south) + (DIAGONAL - STRAIGHT) * min(east, south)
