"""Where people have settled, and how wild the land grows away from home."""

from bisect import bisect
from dataclasses import dataclass
from itertools import pairwise
from math import sqrt

from dicehall.games.saga.generator.chance import Chance
from dicehall.games.saga.generator.land import Land
from dicehall.games.saga.generator.roads import RoadBuilder
from dicehall.games.saga.generator.terrain import noise
from dicehall.games.saga.rules.model.almanac import Terrain

_FARTHEST_DRAGON = 140
_DANGER_EDGES = (0.26, 0.48, 0.7, 0.96)
"""Where each danger gives way to the next, as shares of the way to the dragon."""
_HALTS = (0.37, 0.59, 0.8)
_SOIL: dict[Terrain, float] = {"plain": 3, "forest": 1.8, "hills": 1.5, "waste": 0.6, "marsh": 0.4, "snow": 0}


@dataclass
class Country:
    land: Land
    roads: RoadBuilder
    wildness: list[int]
    """The danger of each cell, before roads and settlements lower it."""
    halts: list[int]
    """Home, and the three settlements on the way from it to the dragon."""
    settlements: list[int]
    """The halts come first."""
    towns: set[int]

    def danger(self) -> tuple[str, ...]:
        digits = self.wildness.copy()
        for cell in self.land.roads:
            digits[cell] = max(1, digits[cell] - 1)
        for cell in self.settlements:
            digits[cell] = 0
        return self.land.fold("".join(map(str, digits)))


def settle(land: Land, chance: Chance) -> Country:
    mainland = _mainland(land)
    appeal = {
        cell: _appeal(land, cell) + chance.fraction() * 1.5
        for cell in chance.some(mainland, 5000)
        if land.terrain[cell] in _SOIL
    }
    # Off centre, so that even a small land has somewhere far away.
    middle = land.size * (land.size + 1) // 2
    home = max(
        appeal, key=lambda cell: appeal[cell] + min(0.32, land.distance(cell, middle) / land.size) * 14
    )
    distances = sorted(land.distance(home, cell) for cell in appeal)
    reach = min(_FARTHEST_DRAGON, distances[len(distances) * 97 // 100])
    edges = [edge * reach for edge in _DANGER_EDGES]
    wildness = [
        1 + bisect(edges, land.distance(home, cell) * (1 + ragged * 0.08))
        for cell, ragged in enumerate(noise(land.size, 3 + land.size / 20, chance))
    ]
    roads = RoadBuilder(land, chance)
    halts = _halts(land, roads.route(home, _frontier(land, home, reach, list(appeal), chance)), reach, appeal)
    settlements = _spread(land, halts, appeal, len(mainland))
    towns = {halts[0], halts[2], *settlements[5::4]}
    for cell in settlements:
        _plough(land, cell, (1.9 if cell in towns else 1.3) + land.size / 110, chance)
    for one, other in pairwise(halts):
        land.roads.update(roads.route(one, other))
    roads.join(settlements)
    return Country(land, roads, wildness, halts, settlements, towns)


def _mainland(land: Land) -> list[int]:
    """The largest stretch that no sea or lake divides."""
    seen: set[int] = set()
    largest: list[int] = []
    for cell in range(len(land.terrain)):
        if cell not in seen and land.passable(cell):
            stretch = land.steps(cell, lambda near: land.terrain[near] not in ("sea", "lake"))
            seen.update(stretch)
            largest = max(largest, list(stretch), key=len)
    return largest


def _appeal(land: Land, cell: int) -> float:
    water = land.beside(cell, "river") * 1.4 + land.beside(cell, "lake") + land.beside(cell, "sea") * 0.8
    hemmed = sum(not land.unfenced(near) for near in land.around(cell))
    bleak = sum(land.terrain[near] in ("snow", "waste") for near in land.around(cell))
    return _SOIL[land.terrain[cell]] + water - max(0, hemmed - 3) - bleak * 0.5


def _frontier(land: Land, home: int, reach: float, cells: list[int], chance: Chance) -> int:
    """A cell about that far from home, and not by way of a long walk round a bay."""
    steps = land.steps(home, lambda near: land.terrain[near] not in ("sea", "lake"))

    def misfit(cell: int) -> float:
        off = abs(land.distance(home, cell) / reach - 1) * 8 + max(0, steps[cell] / reach - 1.45) * 3
        return (
            off
            - land.beside(cell, "peak") * 1.2
            - (land.terrain[cell] == "hills") * 0.5
            + chance.fraction() * 0.5
        )

    return min(cells, key=misfit)


def _halts(land: Land, way: list[int], reach: float, appeal: dict[int, float]) -> list[int]:
    halts = [way[0]]
    for share in _HALTS:
        mark = min(way, key=lambda cell: abs(land.distance(way[0], cell) - share * reach))
        steps = land.steps(mark, lambda near: land.terrain[near] not in ("sea", "lake"), 6 + land.size // 16)
        scores = {
            cell: appeal.get(cell, 0)
            - abs(land.distance(way[0], cell) / reach - share) * 30
            + min(4 + land.size / 32, *(land.distance(cell, halt) for halt in halts))
            for cell in steps
            if land.terrain[cell] in _SOIL and cell not in halts
        }
        halts.append(max(scores, key=scores.__getitem__))
    return halts


def _spread(land: Land, halts: list[int], appeal: dict[int, float], area: int) -> list[int]:
    count = land.size * 11 // 64
    spacing = sqrt(area / count) * 0.72
    settlements = halts.copy()
    best = sorted(appeal, key=lambda cell: -appeal[cell])
    while len(settlements) < count:
        for cell in best:
            if len(settlements) < count and all(
                land.distance(cell, other) > spacing for other in settlements
            ):
                settlements.append(cell)
        spacing *= 0.8
    return settlements


def _plough(land: Land, centre: int, radius: float, chance: Chance) -> None:
    for cell in land.steps(centre, land.unfenced, int(radius * 2)):
        cleared = {"plain": 1.15, "forest": 0.85, "hills": 0.6, "marsh": 0.5}.get(land.terrain[cell])
        if cleared and land.distance(cell, centre) <= radius * cleared * (0.7 + chance.fraction() * 0.6):
            land.terrain[cell] = "farmland"
