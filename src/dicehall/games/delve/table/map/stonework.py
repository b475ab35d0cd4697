"""The outlines of a true floor plan, in the map's units."""

from collections import defaultdict
from collections.abc import Iterable, Set
from functools import lru_cache
from itertools import takewhile
from random import Random

from dicehall.games.delve.formats.squares import middle, squares_of, stretches
from dicehall.games.delve.rules.model.content import Setting, Shape
from dicehall.games.delve.rules.model.floor_plan import Block, Footprint, Point, Route
from dicehall.games.delve.table.map.scenery import USUAL_PROPS, Ground, Sprite

SQUARE = 60

_ROOMY = (205, 170)
"""What a room's pieces need, at their full size."""
_SMALLEST_PIECES = 0.62


def scaled(point: Point) -> tuple[int, int]:
    return round(point[0] * SQUARE), round(point[1] * SQUARE)


@lru_cache(maxsize=4096)
def outline(blocks: tuple[Block, ...], centre: Point = (0, 0), smooth: bool = False) -> str:
    """One path around all their squares, with no line where two of them meet."""
    squares = squares_of((x - centre[0], y - centre[1], width, height) for x, y, width, height in blocks)
    return "".join(map(_curved if smooth else _angular, _rings(squares)))


def corridor(route: Route) -> str:
    return outline((*stretches(route.corners), *route.nooks))


def _rings(squares: Set[Point]) -> Iterable[list[tuple[int, int]]]:
    """The corners of each wall, with the floor always on the right hand."""
    walls: dict[Point, list[Point]] = defaultdict(list)
    for x, y in sorted(squares):
        for dx, dy in ((0, -1), (1, 0), (0, 1), (-1, 0)):
            if (x + dx, y + dy) not in squares:
                walls[x + (dx + dy) / 2, y + (dy - dx) / 2].append((x + (dx - dy) / 2, y + (dy + dx) / 2))
    for start in list(walls):
        ring = [start]
        while walls[ring[-1]]:
            ring.append(walls[ring[-1]].pop())
        if ring := ring[:-1]:
            around = zip([ring[-1], *ring], ring, [*ring[1:], ring[0]], strict=False)
            yield [scaled(b) for a, b, c in around if a[0] != c[0] and a[1] != c[1]]


def _angular(ring: list[tuple[int, int]]) -> str:
    return "M" + "L".join(f"{x} {y}" for x, y in ring) + "Z"


def _curved(ring: list[tuple[int, int]]) -> str:
    """Each corner is rounded off over half a square."""

    def towards(corner: tuple[int, int], other: tuple[int, int]) -> str:
        steps = zip(corner, other, strict=True)
        return " ".join(str(at + SQUARE // 2 * ((to > at) - (to < at))) for at, to in steps)

    around = zip([ring[-1], *ring], ring, [*ring[1:], ring[0]], strict=False)
    return "M" + "L".join(f"{towards(b, a)}Q{b[0]} {b[1]} {towards(b, c)}" for a, b, c in around) + "Z"


@lru_cache(maxsize=4096)
def true_ground(
    setting: Setting, id: str, shape: Shape | None, props: tuple[str, ...], footprint: Footprint
) -> Ground:
    centre = x, y = middle(footprint.blocks)
    squares = squares_of(footprint.blocks)
    xs, ys = [square[0] - x for square in squares], [square[1] - y for square in squares]
    west, north = scaled((min(xs) - 0.5, min(ys) - 0.5))
    east, south = scaled((max(xs) + 0.5, max(ys) + 0.5))
    if shape == "round":
        arc = f"A{(east - west) // 2} {(south - north) // 2} 0 0 1"
        level = (north + south) // 2
        path = f"M{west} {level}{arc} {east} {level}{arc} {west} {level}Z"
    else:
        path = outline(footprint.blocks, centre, shape == "cave")

    # Pieces stand in the solid floor around the middle, which is less than all of a winding room.
    near = min(squares, key=lambda square: (abs(square[0] - x) + abs(square[1] - y), square))
    width = min(_reach(squares, near, (step, 0)) - step * (x - near[0]) for step in (1, -1)) * SQUARE
    height = min(_reach(squares, near, (0, step)) - step * (y - near[1]) for step in (1, -1)) * SQUARE
    scale = max(_SMALLEST_PIECES, min(1.0, 2 * width / _ROOMY[0], 2 * height / _ROOMY[1]))

    random, size = Random(f"{setting}/{id}"), round(46 * scale)
    inset = (width * 0.62, height * 0.62) if shape == "round" else (width - size * 0.6, height - size * 0.6)
    arts = sorted(props or random.sample(USUAL_PROPS[setting], 2), key=lambda art: art != "cobweb")
    spots = [(round(dx * inset[0]), round(dy * inset[1])) for dx, dy in ((-1, -1), (1, 1), (1, -1), (-1, 1))]
    spots = [s for s in spots if (near[0] + int(s[0] / SQUARE), near[1] + int(s[1] / SQUARE)) in squares]
    return Ground(
        path,
        round(width),
        round(height),
        boxy=False,
        props=tuple(Sprite(art, *spot, size) for art, spot in zip(arts, spots, strict=False)),
        border=(),
        scale=round(scale, 2),
        extent=(west, north, east, south),
        columns=tuple(scaled((column[0] - x, column[1] - y)) for column in footprint.columns),
        water=outline(footprint.water, centre, smooth=True),
    )


def _reach(squares: Set[Point], start: Point, step: tuple[int, int]) -> float:
    """From the middle of a square to the wall."""
    ahead = ((start[0] + step[0] * far, start[1] + step[1] * far) for far in range(len(squares) + 1))
    return len(list(takewhile(squares.__contains__, ahead))) - 0.5
