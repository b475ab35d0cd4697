"""What lies beyond each stretch of a field's outline. Both the links and the picture come from this."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from math import dist

from dicehall.games.duel.formats.geometry import SLACK, Box, Outline, Segment, depth, edges

DOOR_WIDTH = 48
DOORSTEP = 60
"""How far an exit's steps reach out from the wall."""
_TOUCH = 8
"""Fields that share less than this only meet at a corner."""


class Borders:
    def __init__(self, outlines: Sequence[Outline]) -> None:
        self.outlines = outlines
        self.stretches: list[dict[int | None, list[Segment]]] = []
        """Each field's outline, by the field that lies beyond it. None is the outside."""
        sides = [[(edge, Box.round(edge)) for edge in edges(outline)] for outline in outlines]
        boxes = [Box.round(outline) for outline in outlines]
        for field, box in enumerate(boxes):
            near = [other for other in range(len(boxes)) if other != field and box.meets(boxes[other])]
            stretches = defaultdict(list)
            for edge, span in sides[field]:
                facing = [(other, side) for other in near for side, its in sides[other] if span.meets(its)]
                for beyond, stretch in _divide(edge, facing):
                    stretches[beyond].append(stretch)
            self.stretches.append(dict(stretches))

    def between(self, one: int, other: int) -> list[Segment]:
        return self.stretches[min(one, other)].get(max(one, other), [])

    def length(self, one: int, other: int) -> float:
        return sum(stretch.length for stretch in self.between(one, other))

    def touching(self, field: int) -> list[int]:
        return [other for other in range(len(self.outlines)) if self.length(field, other) >= _TOUCH]

    def doorway(self, one: int, other: int) -> Segment | None:
        """Where a door between them stands, if they share enough straight wall for one."""
        return _opening(self.between(one, other))

    def way_out(self, field: int) -> Segment | None:
        """Where an exit from this field stands, if it has an outer wall with space for steps."""
        return _opening([wall for wall in self.stretches[field].get(None, []) if self._faces_open_air(wall)])

    def _faces_open_air(self, wall: Segment) -> bool:
        step = wall.at(wall.length / 2, -DOORSTEP * 2 / 3)
        return all(depth(outline, step) < -DOOR_WIDTH / 2 for outline in self.outlines)


def _divide(edge: Segment, facing: list[tuple[int, Segment]]) -> Iterator[tuple[int | None, Segment]]:
    reached = 0.0
    for (begin, end), beyond in sorted(
        (span, other) for other, side in facing if (span := edge.shared(side))
    ):
        if begin - reached > SLACK:
            yield None, edge.part(reached, begin)
        yield beyond, edge.part(begin, end)
        reached = end
    if edge.length - reached > SLACK:
        yield None, edge.part(reached, edge.length)


def _opening(walls: list[Segment]) -> Segment | None:
    """In the longest wall or, as on a curve, the middlemost and squarest of several as long."""
    walls = [wall for wall in walls if round(wall.length) >= DOOR_WIDTH]
    if not walls:
        return None
    longest = max(wall.length for wall in walls)
    best = [wall for wall in walls if wall.length >= longest - SLACK]
    wall = min(
        best, key=lambda wall: (round(sum(dist(wall.middle, other.middle) for other in best)), _slant(wall))
    )
    return wall.centred(DOOR_WIDTH)


def _slant(wall: Segment) -> float:
    return min(map(abs, wall.heading))
