"""The grid of a world in the making, and how a party gets about on it."""

from collections.abc import Callable
from dataclasses import dataclass, field
from math import sqrt

from dicehall.games.saga.rules.model.almanac import Terrain
from dicehall.games.saga.rules.model.campaign import LETTERS, ROAD_LETTERS, Cell

BARRIERS: frozenset[Terrain] = frozenset({"peak", "lake", "river", "sea"})
UNPAVED = {terrain: letter for letter, terrain in LETTERS.items()}
PAVED = {terrain: letter for letter, terrain in ROAD_LETTERS.items()}


@dataclass
class Land:
    """A cell is its index, row by row. The rim is all sea, so dry land always has eight neighbours."""

    size: int
    terrain: list[Terrain]
    roads: set[int] = field(default_factory=set)

    def at(self, cell: int) -> Cell:
        return cell % self.size, cell // self.size

    def distance(self, one: int, other: int) -> float:
        dx, dy = one % self.size - other % self.size, one // self.size - other // self.size
        return sqrt(dx * dx + dy * dy)

    def sides(self, cell: int) -> tuple[int, int, int, int]:
        return cell - 1, cell + 1, cell - self.size, cell + self.size

    def around(self, cell: int) -> tuple[int, ...]:
        above, below = cell - self.size, cell + self.size
        return cell - 1, cell + 1, above, below, above - 1, above + 1, below - 1, below + 1

    def passable(self, cell: int) -> bool:
        return self.terrain[cell] not in BARRIERS or cell in self.roads

    def unfenced(self, cell: int) -> bool:
        """Passable, or it would be with a bridge."""
        return self.terrain[cell] == "river" or self.passable(cell)

    def steps(self, start: int, enters: Callable[[int], bool], most: int = 10_000) -> dict[int, int]:
        """How many straight steps away each cell is, nearest first. Diagonal steps could only shorten it."""
        steps = {start: 0}
        queue = [start]
        for cell in queue:
            count = steps[cell] + 1
            if count > most:
                break
            for near in self.sides(cell):
                if near not in steps and enters(near):
                    steps[near] = count
                    queue.append(near)
        return steps

    def beside(self, cell: int, terrain: Terrain) -> bool:
        return any(self.terrain[near] == terrain for near in self.sides(cell))

    def rows(self) -> tuple[str, ...]:
        return self.fold(
            "".join((PAVED if cell in self.roads else UNPAVED)[t] for cell, t in enumerate(self.terrain))
        )

    def fold(self, letters: str) -> tuple[str, ...]:
        return tuple(letters[start : start + self.size] for start in range(0, len(letters), self.size))
