"""Roads that take the easy way, share what is already built, and cross water squarely."""

from heapq import heappop, heappush

from dicehall.games.saga.generator.chance import Chance
from dicehall.games.saga.generator.land import BARRIERS, Land
from dicehall.games.saga.generator.terrain import noise
from dicehall.games.saga.rules.model.almanac import Terrain

_COSTS: dict[Terrain, float] = {
    "plain": 1,
    "farmland": 1,
    "waste": 1.4,
    "forest": 1.5,
    "hills": 1.9,
    "snow": 2.2,
    "marsh": 3,
    "peak": 5,
    "river": 3,
}
_BUILT = 0.6


class RoadBuilder:
    def __init__(self, land: Land, chance: Chance) -> None:
        self.land = land
        # Uneven going bends a road that would otherwise cross a plain as if ruled.
        self.going = [1.5 + value * 0.9 for value in noise(land.size, 3.3, chance)]

    def route(self, start: int, goal: int) -> list[int]:
        """The goal must be one that can be reached without crossing a lake or the sea."""
        land, terrain, size = self.land, self.land.terrain, self.land.size
        costs, before, done = {start: 0.0}, {start: start}, set()
        heap = [(0.0, start)]
        while (cell := heappop(heap)[1]) != goal:
            if cell in done:
                continue
            done.add(cell)
            for index, near in enumerate(land.around(cell)):
                if terrain[near] not in _COSTS or near in done:
                    continue
                step = _BUILT if near in land.roads else _COSTS[terrain[near]] * self.going[near]
                if index >= 4:
                    corner = cell + near % size - cell % size
                    square = terrain[cell], terrain[near], terrain[corner], terrain[cell + near - corner]
                    if not BARRIERS.isdisjoint(square):
                        continue
                    step *= 1.42
                if (cost := costs[cell] + step) < costs.get(near, 1e9):
                    costs[near], before[near] = cost, cell
                    heappush(heap, (cost + land.distance(near, goal) * 0.8, near))
        route = [goal]
        while route[-1] != start:
            route.append(before[route[-1]])
        return route[::-1]

    def join(self, cells: list[int]) -> None:
        """Two are joined unless a third lies between them, which connects all and leaves a few loops."""
        apart = {one: {other: self.land.distance(one, other) for other in cells} for one in cells}
        pairs = sorted((apart[one][other], one, other) for one in cells for other in cells if one < other)
        for distance, one, other in pairs:
            if all(max(apart[one][third], apart[other][third]) >= distance for third in cells):
                self.land.roads.update(self.route(one, other))
