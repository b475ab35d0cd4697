"""Plane geometry, with x to the east and y to the south.

There is no trigonometry here, because its last digit differs between machines and a seed's board must not.
"""

from collections.abc import Iterator, Sequence
from heapq import heappop, heappush
from itertools import combinations, pairwise
from math import dist, inf, sqrt
from typing import NamedTuple

from dicehall.games.duel.rules.model.board import Point

Outline = tuple[Point, ...]
"""A polygon's corners, clockwise on the screen."""

SLACK = 2
"""Lines this close are one line, so that a corner on a slanting wall can be written in whole numbers."""

_PULL = 1 / 12
"""How much clear space a field's middle gives up for each unit nearer to halfway."""
_PATIENCE = 250
"""Along a huge ring every point is as good as the next, and the search would go on for seconds."""
_QUARTERS = ((-1, -1), (1, -1), (-1, 1), (1, 1))


class Segment(NamedTuple):
    """Places are measured `along` it and `aside` to its right, which for an outline's edge is inwards."""

    start: Point
    end: Point

    @property
    def length(self) -> float:
        return dist(self.start, self.end)

    @property
    def middle(self) -> Point:
        return (self.start[0] + self.end[0]) / 2, (self.start[1] + self.end[1]) / 2

    @property
    def heading(self) -> Point:
        (x, y), (to_x, to_y), length = self.start, self.end, dist(*self)
        return (to_x - x) / length, (to_y - y) / length

    def at(self, along: float, aside: float = 0) -> Point:
        (x, y), (east, south) = self.start, self.heading
        return x + east * along - south * aside, y + south * along + east * aside

    def locate(self, point: Point) -> tuple[float, float]:
        """The reverse of `at`."""
        x, y, (east, south) = point[0] - self.start[0], point[1] - self.start[1], self.heading
        return x * east + y * south, y * east - x * south

    def part(self, begin: float, end: float) -> "Segment":
        return Segment(self.at(begin), self.at(end))

    def centred(self, length: float) -> "Segment":
        return self.part((self.length - length) / 2, (self.length + length) / 2)

    def distance(self, point: Point) -> float:
        along, _ = self.locate(point)
        return dist(point, self.at(min(max(along, 0), self.length)))

    def crossing(self, other: "Segment") -> float | None:
        """How far along this one the other passes through it."""
        (first, before), (last, after) = self.locate(other.start), self.locate(other.end)
        if before * after > 0 or before == after:
            return None
        along = first + (last - first) * before / (before - after)
        return along if 0 <= along <= self.length else None

    def shared(self, other: "Segment") -> tuple[float, float] | None:
        """From where to where a neighbour's edge, which runs the other way, lies on this one."""
        (first, before), (last, after) = self.locate(other.end), self.locate(other.start)
        begin, end = max(first, 0), min(last, self.length)
        if end - begin <= SLACK:
            return None
        slope = (after - before) / (last - first)
        close = all(abs(before + slope * (along - first)) <= SLACK for along in (begin, end))
        return (begin, end) if close else None


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @staticmethod
    def round(points: Sequence[Point]) -> "Box":
        xs, ys = zip(*points, strict=True)
        return Box(min(xs), min(ys), max(xs), max(ys))

    @staticmethod
    def holding(boxes: Sequence["Box"]) -> "Box":
        return Box.round([corner for box in boxes for corner in (box[:2], box[2:])])

    @property
    def middle(self) -> Point:
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    def grown(self, by: float) -> "Box":
        return Box(self.left - by, self.top - by, self.right + by, self.bottom + by)

    def holds(self, point: Point) -> bool:
        return self.left <= point[0] <= self.right and self.top <= point[1] <= self.bottom

    def meets(self, other: "Box", within: float = SLACK) -> bool:
        return (
            self.left - within <= other.right
            and other.left - within <= self.right
            and self.top - within <= other.bottom
            and other.top - within <= self.bottom
        )


def edges(outline: Outline) -> list[Segment]:
    return [Segment(*ends) for ends in pairwise((*outline, outline[0]))]


def area(outline: Outline) -> float:
    """Negative if the corners run anticlockwise."""
    return sum(x * next_y - next_x * y for (x, y), (next_x, next_y) in pairwise(outline + outline[:1])) / 2


def half_turn(outline: Outline) -> Outline:
    # Unlike -x, this never gives a negative zero.
    return tuple((0 - x, 0 - y) for x, y in outline)


def tidy(corners: Sequence[Point]) -> Outline:
    """Clockwise, and without corners that repeat or lie on a straight line."""
    kept = list(corners)
    for index in reversed(range(len(kept))):
        before, corner, after = kept[index - 1], kept[index], kept[(index + 1) % len(kept)]
        if len(kept) > 1 and (
            corner == before or dist(before, corner) + dist(corner, after) - dist(before, after) < 1e-9
        ):
            del kept[index]
    return tuple(kept if area(tuple(kept)) >= 0 else reversed(kept))


def knot(outline: Outline) -> Point | None:
    """A place where the outline crosses or touches itself."""
    for (first, one), (second, other) in combinations(enumerate(edges(outline)), 2):
        if 1 < second - first < len(outline) - 1 and (along := one.crossing(other)) is not None:
            return one.at(along)
    return None


def depth(outline: Outline, point: Point) -> float:
    """How far inside the outline a point is. Outside, it is negative."""
    (x, y), nearest, inside = point, inf, False
    from_x, from_y = outline[-1]
    for to_x, to_y in outline:
        run, rise, east, south = to_x - from_x, to_y - from_y, x - from_x, y - from_y
        if (from_y > y) != (to_y > y) and east < run * south / rise:
            inside = not inside
        share = (east * run + south * rise) / (run * run + rise * rise)
        share = 0 if share < 0 else 1 if share > 1 else share
        east, south = east - share * run, south - share * rise
        if (square := east * east + south * south) < nearest:
            nearest = square
        from_x, from_y = to_x, to_y
    return sqrt(nearest) if inside else -sqrt(nearest)


def roomiest(outline: Outline) -> Point:
    """The point farthest from every edge and, where a long field has many, the one halfway along.

    Squares are quartered, the most promising first, until none can hold a point that is much better.
    """
    box = Box.round(outline)
    halfway = box.middle
    best, chosen = depth(outline, halfway), halfway
    squares = [(-inf, halfway, max(box.width, box.height) / 2)]
    for _ in range(_PATIENCE):
        promise, (x, y), reach = heappop(squares)
        if -promise <= best + 1:
            break
        for point in ((x + east * reach / 2, y + south * reach / 2) for east, south in _QUARTERS):
            merit = depth(outline, point) - dist(point, halfway) * _PULL
            best, chosen = max((best, chosen), (merit, point))
            heappush(squares, (-merit - (1 + _PULL) * reach / sqrt(2), point, reach / 2))
    return float(round(chosen[0])), float(round(chosen[1]))


def intrusion(outline: Outline, other: Outline) -> Point | None:
    """A point of the outline that lies inside the other."""
    box = Box.round(other)
    near = [edge for edge in edges(outline) if Box.round(edge).meets(box, -SLACK)]
    points = (point for edge in near for point in _between_crossings(edge, other))
    return next((point for point in points if depth(other, point) > SLACK), None)


def _between_crossings(edge: Segment, outline: Outline) -> Iterator[Point]:
    crossings = [along for other in edges(outline) if (along := edge.crossing(other)) is not None]
    yield edge.start
    for begin, end in pairwise([0, *sorted(crossings), edge.length]):
        yield edge.at((begin + end) / 2)
