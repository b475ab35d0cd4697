"""M1: the library. Rooms and fields are known by their place in the board's lists."""

from collections.abc import Callable, Hashable, Sequence
from functools import cached_property, lru_cache
from typing import Any, Literal

from msgspec import Struct

from dicehall.games.duel.rules.model.house import HouseRules

Point = tuple[float, float]
Text = str | dict[str, str]
"""An author's words: a string, or a map of language to string."""
Flooring = Literal[
    "boards",
    "parquet",
    "flagstones",
    "slate",
    "marble",
    "tiles",
    "red_carpet",
    "green_carpet",
    "blue_carpet",
    "stars",
]

FAR = 999
"""The distance to a field that no walk reaches."""
NO_WALLS: frozenset[int] = frozenset()
_UNSTATED = HouseRules(master_life=8)
"""What a stored board that names no rules was made for. One that is read from a file names them all."""


class Room(Struct, frozen=True):
    name: Text
    text: Text | None = None
    floor: Flooring = "boards"
    furniture: tuple[str, ...] = ()
    """Pictures to stand along its walls. They are no part of the rules."""


class Field(Struct, frozen=True):
    room: int
    outline: tuple[Point, ...]
    middle: Point
    """Where pieces stand."""
    links: tuple[int, ...]
    """The fields one step away. A link to another room is a door."""
    across: tuple[int, ...]
    """The fields that touch this one across a room's wall, where there is no door."""


class Board(Struct, frozen=True, dict=True, omit_defaults=True):
    title: Text
    rooms: tuple[Room, ...]
    fields: tuple[Field, ...]
    centre: int
    starts: tuple[int, int]
    exits: tuple[int, ...]
    specials: tuple[int, ...]
    house: HouseRules = _UNSTATED
    """Those that its maker meant it for. A table may choose others."""

    def is_door(self, one: int, other: int) -> bool:
        return self.fields[one].room != self.fields[other].room

    def doors(self) -> list[tuple[int, int]]:
        links = ((one, other) for one, field in enumerate(self.fields) for other in field.links)
        return [(one, other) for one, other in links if one < other and self.is_door(one, other)]

    def distances(self, start: int, walls: frozenset[int] = NO_WALLS) -> Sequence[int]:
        """M14: the shortest walk to each field. It may end at a Wall, but not pass through one."""
        if walls:
            return self._measure_lately(start, walls)
        steps: Sequence[int] | None = self.memo.get(start)
        if steps is None:
            steps = self.memo[start] = self._measure(start, walls)
        return steps

    @cached_property
    def memo(self) -> dict[Hashable, Any]:
        """What follows from the board alone, worked out once for all the games played on it."""
        return {}

    @cached_property
    def _measure_lately(self) -> Callable[[int, frozenset[int]], Sequence[int]]:
        """Walls can stand in too many ways for `memo`, but they stay for a while."""
        return lru_cache(maxsize=64)(self._measure)

    def _measure(self, start: int, walls: frozenset[int]) -> Sequence[int]:
        steps, queue = [FAR] * len(self.fields), [start]
        steps[start] = 0
        for field in queue:
            for beyond in self.fields[field].links:
                if steps[beyond] == FAR:
                    steps[beyond] = steps[field] + 1
                    if beyond not in walls:
                        queue.append(beyond)
        return tuple(steps)
