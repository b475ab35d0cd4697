"""The outlines of the chart's regions, drawn as if by hand.

Every wobble comes from a hash of its place, so two chunks agree on a line that crosses between them.
"""

from collections.abc import Iterable
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from dicehall.games.saga.rules.model.campaign import Cell
from dicehall.games.saga.rules.model.chart import CHUNK

CELL = 48

Point = tuple[int, int]
Edge = tuple[Cell, Cell]
"""A side of a cell: the corner where it starts, and its direction. The region is on its right."""


class Bend(NamedTuple):
    """The curve round one corner, from the middle of one edge to the middle of the next."""

    start: Point
    control: Point
    end: Point
    before: Edge
    after: Edge


def scatter(x: int, y: int, salt: int = 0) -> int:
    """32 well-mixed bits."""
    bits = (x * 0x9E3779B1 + y * 0x85EBCA77 + salt * 0xC2B2AE3D + 0x27D4EB2F) & 0xFFFFFFFF
    bits = (bits ^ bits >> 15) * 0x2C1B3C6D & 0xFFFFFFFF
    bits = (bits ^ bits >> 13) * 0x297A2D39 & 0xFFFFFFFF
    return bits ^ bits >> 16


def jitter(bits: int, reach: int) -> Point:
    return (bits & 255) * (2 * reach + 1) // 256 - reach, (bits >> 8 & 255) * (2 * reach + 1) // 256 - reach


@lru_cache(maxsize=4096)
def wobble(x: int, y: int, salt: int) -> Point:
    """Up to 11 units each way. It leans to each side in turn, which a smooth curve does not average away."""
    jx, jy = jitter(scatter(x, y, salt), 7)
    return jx + (4 if y & 1 else -4), jy + (4 if x & 1 else -4)


def outside(edge: Edge) -> Cell:
    """The cell on an edge's left."""
    (x, y), (dx, dy) = edge
    return x + (dx + dy - 1) // 2, y + (dy - dx - 1) // 2


def _loops(cells: set[Cell]) -> list[list[Edge]]:
    edges: dict[Edge, None] = {}
    for x, y in sorted(cells):
        if (x, y - 1) not in cells:
            edges[(x, y), (1, 0)] = None
        if (x + 1, y) not in cells:
            edges[(x + 1, y), (0, 1)] = None
        if (x, y + 1) not in cells:
            edges[(x + 1, y + 1), (-1, 0)] = None
        if (x - 1, y) not in cells:
            edges[(x, y + 1), (0, -1)] = None
    loops = []
    while edges:
        first = edge = next(iter(edges))
        loop: list[Edge] = []
        while not loop or edge != first:
            loop.append(edge)
            (x, y), (dx, dy) = edge
            corner = x + dx, y + dy
            # Left first joins cells that touch at a corner, as water that bars the way does.
            for way in ((dy, -dx), (dx, dy), (-dy, dx)):
                if (corner, way) in edges:
                    edge = corner, way
                    break
            del edges[edge]
        loops.append(loop)
    return loops


def outline(cells: set[Cell], left: int, top: int) -> list[list[Bend]]:
    """Closed curves round these cells, for the chunk that starts at `left`, `top`."""
    curves = []
    for loop in _loops(cells):
        pairs = list(pairwise([loop[-1], *loop]))
        turns = [ax * by - ay * bx for (_, (ax, ay)), (_, (bx, by)) in pairs]
        points = []
        for i, ((_, (ax, ay)), ((x, y), (bx, by))) in enumerate(pairs):
            jx, jy = wobble(x, y, 0)
            # Stairs are eased into a slope, but not by the border, where the neighbour cannot see them.
            inner = 1 < x - left < CHUNK - 1 and 1 < y - top < CHUNK - 1
            ease = 9 if inner and -turns[i] in (turns[i - 1], turns[(i + 1) % len(loop)]) else 0
            points.append((x * CELL + jx + ease * (bx - ax), y * CELL + jy + ease * (by - ay)))
        middles = [((ax + bx) // 2, (ay + by) // 2) for (ax, ay), (bx, by) in pairwise([*points, points[0]])]
        curves.append([Bend(middles[i - 1], points[i], middles[i], *pairs[i]) for i in range(len(loop))])
    return curves


def offset(bend: Bend, by: int) -> Bend:
    """The same curve, further into its region."""
    (sx, sy), (cx, cy), (ex, ey), before, after = bend
    (ax, ay), (bx, by_) = before[1], after[1]
    corner = by // 2 if (ax, ay) == (bx, by_) else by * 3 // 4
    control = cx - (ay + by_) * corner, cy + (ax + bx) * corner
    return Bend((sx - ay * by, sy + ax * by), control, (ex - by_ * by, ey + bx * by), before, after)


def trace(bends: Iterable[Bend]) -> str:
    """Path data. The pen is lifted wherever one bend does not lead into the next."""
    parts = []
    pen = None
    for start, (cx, cy), end, _, _ in bends:
        x, y = start
        parts.append(" " if start == pen else f"M{x} {y}q")
        parts.append(f"{cx - x} {cy - y} {end[0] - x} {end[1] - y}")
        pen = end
    return "".join(parts).replace(" -", "-")
