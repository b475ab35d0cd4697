"""Random rooms, cut into fields, for one half of a library. The other half is its opposite."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from math import dist
from random import Random
from typing import Literal

from dicehall.games.duel.formats import fairness
from dicehall.games.duel.formats.geometry import Box, Outline, Segment, area, depth, edges, tidy
from dicehall.games.duel.rules.model.board import Point

_ROOMS = 6
_NARROWEST_ROOM = 150
_CLEARANCE = 47
_START_CLEARANCE = 74
_SNAP = 24
"""A cut that would end this near a corner ends in it."""
_APART = 36
"""Cuts end at least this far apart, which leaves no border too short to see."""

_Heading = tuple[int, int]
_FANS: tuple[tuple[_Heading, ...], ...] = (((0, 1), (5, -3), (-5, -3)), ((1, 1), (-1, 0), (0, -1)))
_CUTS: tuple[tuple[_Heading, ...], ...] = (
    *[((0, 1), (0, -1))] * 3,
    *[((0, 1), (1, 0))] * 3,
    ((1, 3), (1, -3)),
    ((0, 1), (1, -1)),
)
"""Straight across, round a corner, in a chevron, and with a bend. Each is turned at random."""


@dataclass
class Wing:
    kind: Literal["heart", "tower", "hall"]
    fields: list[Outline]
    joints: list[Point] = field(default_factory=list)
    """Where its cuts end."""


class FloorPlan:
    def __init__(self, random: Random) -> None:
        self.random = random
        south = random.randrange(190, 221, 10)
        east = south + random.choice((0, 0, 30))
        self.heart = Box(-east, -south, east, south)
        self.grounds = Box(-730, -500, 730, 500)
        self.centre = _bevelled(Box(-80, -80, 80, 80), 46)
        self.wings = [self._heart(), *map(self._wing, self._plots())]
        towers = [wing.fields for wing in self.wings if wing.kind == "tower"]
        roomy = [[outline for outline in tower if _holds(outline, _START_CLEARANCE)] for tower in towers]
        self.starts = [random.choice(outlines) for outlines in roomy if outlines]
        """Fields that are kept large enough to start on."""
        self._divide(random.choice(fairness.FIELDS) // 2)

    @property
    def outlines(self) -> list[Outline]:
        return [outline for wing in self.wings for outline in wing.fields]

    def _heart(self) -> Wing:
        """Half a ring of wedges round the centre."""
        curved = self.random.random() < 0.6
        rim = _bevelled(
            self.heart, self.heart.bottom - self.random.randrange(62, 76) if curved else 100, curved
        )
        on_rim = (0, 2, 3, 5, 6) if curved else (0, 1, 2, 3, 4)
        spokes = self.random.choice([(0, 1, 2, 3, 4), (0, 1, 2, 3, 4), (0, 1, 3, 4), (0, 2, 3, 4)])
        wedges = [
            tidy(rim[on_rim[first] : on_rim[last] + 1] + self.centre[first : last + 1][::-1])
            for first, last in pairwise(spokes)
        ]
        return Wing("heart", wedges)

    def _plots(self) -> list[Box]:
        """The west and north of the grounds, which with their opposites surround the heart."""
        (left, top, right, bottom), heart = self.grounds, self.heart
        plots = self.random.choice(
            [
                [Box(left, top, right, heart.top), Box(left, heart.top, heart.left, heart.bottom)],
                [Box(left, top, heart.left, bottom), Box(heart.left, top, heart.right, heart.top)],
                [Box(left, top, heart.right, heart.top), Box(left, heart.top, heart.left, bottom)],
                [Box(heart.left, top, right, heart.top), Box(left, top, heart.left, heart.bottom)],
            ]
        )
        while len(plots) < _ROOMS:
            plots.sort(key=lambda plot: plot.width * plot.height)
            plot, share = plots.pop(), self.random.randrange(35, 66)
            if plot.width > plot.height:
                wall = plot.left + max(plot.width * share // 100, _NARROWEST_ROOM)
                plots += [plot._replace(right=wall), plot._replace(left=wall)]
            else:
                wall = plot.top + max(plot.height * share // 100, _NARROWEST_ROOM)
                plots += [plot._replace(bottom=wall), plot._replace(top=wall)]
        return plots

    def _wing(self, plot: Box) -> Wing:
        outer = [side for side in range(4) if plot[side] == self.grounds[side]]
        if len(outer) > 1:
            return self._tower(plot)
        if not outer:
            return Wing("hall", [_bevelled(plot)])
        return self._hall(plot, outer[0])

    def _tower(self, plot: Box) -> Wing:
        cut = min(plot.width, plot.height) * self.random.randrange(28, 39) // 100
        rim = _bevelled(plot, cut, curved=self.random.random() < 0.5)
        # Its inner corner stays square, to leave long walls for its doors.
        x, y = (min(sides, key=abs) for sides in (plot[::2], plot[1::2]))
        rim = tidy([(x, y) if dist(corner, (x, y)) <= cut else corner for corner in rim])
        wing = Wing("tower", [rim])
        self._cut(wing, rim, plot.middle, self.random.choice(_FANS))
        return wing

    def _hall(self, plot: Box, side: int) -> Wing:
        """Its outer wall is set back, sometimes to make space for an apse."""
        span, reach = (plot.width, plot.height) if side % 2 else (plot.height, plot.width)
        has_apse = span >= 200 and reach >= 240 and self.random.random() < 0.7
        back = 95 if has_apse else min(self.random.randrange(20, 81, 20), reach - _NARROWEST_ROOM)
        sides = list(plot)
        sides[side] += back if side < 2 else -back
        body = _bevelled(Box(*sides))
        if not has_apse:
            return Wing("hall", [body])
        wall = edges(body)[side - 1].centred(min(span - 40, self.random.randrange(170, 231, 20)))
        arch = self.random.choice([((0, 65), (0.25, 110)), ((0.03, 48), (0.15, 88), (0.37, 112))])
        shares = [*arch, *((1 - share, out) for share, out in reversed(arch))]
        corners = [wall.start, *(wall.at(wall.length * share, -out) for share, out in shares), wall.end]
        return Wing("hall", [body, tidy(list(map(_whole, corners)))], list(wall))

    def _divide(self, size: int) -> None:
        """Cuts the largest field in two, again and again, until there are enough or none can be cut."""
        whole = set(self.starts)
        while len(self.outlines) < size:
            fields = [(wing, field) for wing in self.wings[1:] for field in wing.fields if field not in whole]
            if not fields:
                return
            wing, outline = max(fields, key=lambda pair: area(pair[1]))
            inner = Box.round(outline).grown(-_CLEARANCE)
            for _ in range(20):
                x = inner.left + inner.width * self.random.randrange(30, 71) // 100
                y = inner.top + inner.height * self.random.randrange(30, 71) // 100
                inside = depth(outline, (x, y)) >= _APART
                if inside and self._cut(wing, outline, (x, y), self.random.choice(_CUTS)):
                    break
            whole.add(outline)

    def _cut(self, wing: Wing, outline: Outline, pivot: Point, headings: Sequence[_Heading]) -> bool:
        """From the pivot outwards, unless that would leave a part too small."""
        for _ in range(self.random.randrange(4)):
            headings = [(-south, east) for east, south in headings]
        pivot = _whole(pivot)
        ends = sorted(_reach(outline, pivot, heading) for heading in headings)
        if any(dist(end, joint) < _APART for _, _, end in ends for joint in wing.joints):
            return False
        (first_edge, first_along, first_end), twice = ends[0], outline * 2
        parts = [
            tidy([pivot, begin, *twice[begin_edge + 1 : end_edge + 1], end])
            for (begin_edge, _, begin), (end_edge, _, end) in pairwise(
                [*ends, (first_edge + len(outline), first_along, first_end)]
            )
        ]
        if not all(len(part) > 2 and _holds(part, _CLEARANCE) for part in parts):
            return False
        wing.fields.remove(outline)
        wing.fields += parts
        wing.joints += [pivot, *(end for _, _, end in ends)]
        return True


def _reach(outline: Outline, pivot: Point, heading: _Heading) -> tuple[int, float, Point]:
    """The edge that a cut from the pivot first meets, how far along that edge, and the point itself."""
    ray, sides = Segment(pivot, (pivot[0] + 2000 * heading[0], pivot[1] + 2000 * heading[1])), edges(outline)
    far, edge = min((far, edge) for edge, side in enumerate(sides) if (far := ray.crossing(side)) is not None)
    end = ray.at(far)
    corner = min(sides[edge], key=lambda corner: dist(corner, end))
    square_on = 0 in heading and 0 in sides[edge].heading
    end = corner if dist(corner, end) < _SNAP and not square_on else _whole(end)
    return edge, dist(sides[edge].start, end), end


def _holds(outline: Outline, radius: int) -> bool:
    """A quick test that may miss a place where the circle would fit."""
    inner = Box.round(outline).grown(-radius)
    if inner.width < 0 or inner.height < 0:
        return False
    xs, ys = (inner.middle[0], inner.left, inner.right), (inner.middle[1], inner.top, inner.bottom)
    return any(depth(outline, (x, y)) >= radius for x in xs for y in ys)


def _bevelled(box: Box, cut: float = 0, curved: bool = False) -> Outline:
    """A box's outline with this much cut off each corner, starting from the north-west."""
    left, top, right, bottom = box
    corners: list[Point] = []
    for side in edges(((left, top), (right, top), (right, bottom), (left, bottom))):
        corners += [side.at(0, cut), *[side.at(cut * 0.3, cut * 0.3)] * curved, side.at(cut)]
    return tuple(dict.fromkeys(map(_whole, corners)))


def _whole(point: Point) -> Point:
    return round(point[0]), round(point[1])
