"""A dungeon's true floor plan. No rule depends on it: it is what the heroes' map is drawn from.

All is measured in squares, east and south of the middle of the entrance, so that a place tells nothing of how
far the dungeon reaches.
"""

from typing import Final, Literal

from msgspec import Struct

Point = tuple[float, float]
Block = tuple[float, float, int, int]
"""The middle of its north-west square, then its width and height."""

DoorKind = Literal["door", "arch", "double", "portcullis", "secret", "stairs"]

SQUARES_TO_A_ROOM: Final = (5.5, 4.75)
"""What one step of a room's `at` measures, east and south."""


class Doorway(Struct, frozen=True):
    at: Point
    kind: DoorKind
    eastward: bool
    """Whether one walks through it east and west, or else north and south."""


class Footprint(Struct, frozen=True):
    blocks: tuple[Block, ...]
    columns: tuple[Point, ...] = ()
    water: tuple[Block, ...] = ()
    doors: tuple[Doorway, ...] = ()


class Route(Struct, frozen=True):
    corners: tuple[Point, ...]
    """From a square of the passage's first room to one of its second, by straight stretches."""
    doors: tuple[Doorway, ...] = ()
    nooks: tuple[Block, ...] = ()
    """Floor beside it that is seen in passing."""

    def mouth(self, first: bool) -> "Route":
        """All that can be seen of it from its first or second room: one step."""
        (x, y), (to_x, to_y) = self.corners[:2] if first else self.corners[:-3:-1]
        step = (x + (to_x > x) - (to_x < x), y + (to_y > y) - (to_y < y))
        return Route(((x, y), step), tuple([door for door in self.doors if door.at == step]))
