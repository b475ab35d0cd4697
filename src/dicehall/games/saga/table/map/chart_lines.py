"""Rivers and roads, as lines from cell to cell.

Each cell draws only its own stretch, and hands over at a point on which both cells agree.
"""

from collections.abc import Set
from itertools import combinations

from dicehall.games.saga.rules.model.campaign import Cell
from dicehall.games.saga.table.map.chart_shapes import CELL, Point, wobble

WAYS = ((1, 0), (0, 1), (-1, 0), (0, -1), (1, 1), (-1, 1), (-1, -1), (1, -1))


def links(cell: Cell, network: Set[Cell]) -> list[Cell]:
    """The directions in which a line leaves a cell, less those that would close a triangle or a square."""
    x, y = cell
    ways = []
    for dx, dy in WAYS:
        if (x + dx, y + dy) not in network:
            continue
        if dx and dy and ((x + dx, y) in network or (x, y + dy) in network):
            continue
        if not dy and (x, y + 1) in network and (x + dx, y + 1) in network:
            continue
        ways.append((dx, dy))
    return ways


def middle(cell: Cell) -> Point:
    """Where lines aim for in this cell."""
    x, y = cell
    jx, jy = wobble(x, y, 1)
    return x * CELL + CELL // 2 + jx * 3 // 4, y * CELL + CELL // 2 + jy * 3 // 4


def joint(cell: Cell, way: Cell) -> Point:
    """Where the line passes to the next cell."""
    (x, y), (dx, dy) = cell, way
    (ax, ay), (bx, by) = middle(cell), middle((x + dx, y + dy))
    return (
        max(x, x + dx) * CELL if not dy else (ax + bx) // 2,
        max(y, y + dy) * CELL if not dx else (ay + by) // 2,
    )


def through(ways: list[Cell]) -> tuple[Cell, Cell]:
    """The two directions that make the straightest line."""
    return min(combinations(ways, 2), key=lambda pair: pair[0][0] * pair[1][0] + pair[0][1] * pair[1][1])


def _curve(start: Point, control: Point, end: Point) -> str:
    x, y = start
    return f"M{x} {y}q{control[0] - x} {control[1] - y} {end[0] - x} {end[1] - y}".replace(" -", "-")


def stretch(cell: Cell, ways: list[Cell], *, pinned: bool = False, overrun: int = 0) -> str:
    """Path data for one cell. A `pinned` line keeps to the middle, and a loose end has an `overrun`."""
    x, y = centre = middle(cell)
    if not ways:
        return f"M{x - 14} {y + 4}q7-12 14-4t14-4"
    if len(ways) == 1:
        ((dx, dy),) = ways
        sway = overrun // 3
        end = x - dx * overrun + dy * sway, y - dy * overrun - dx * sway
        return _curve(joint(cell, ways[0]), centre, end)
    main = through(ways)
    (ax, ay), (bx, by) = joint(cell, main[0]), joint(cell, main[1])
    if pinned:
        path, fork = f"M{ax} {ay}L{x} {y} {bx} {by}", centre
    else:
        path, fork = _curve((ax, ay), centre, (bx, by)), ((ax + bx + 2 * x) // 4, (ay + by + 2 * y) // 4)
    return path + "".join(_curve(joint(cell, way), centre, fork) for way in ways if way not in main)


def mouth(cell: Cell, way: Cell) -> str:
    """The end of a river that comes from that direction into this cell of open water."""
    x, y = joint(cell, way)
    reach = 20 if all(way) else 15
    return f"M{x} {y}l{-way[0] * reach} {-way[1] * reach}"
