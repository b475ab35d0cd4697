"""W10: how fast a party goes, and how long a way takes."""

from collections.abc import Iterable, Sequence
from typing import Literal

from msgspec import Struct

from dicehall.games.saga.rules.model.almanac import Terrain
from dicehall.games.saga.rules.model.campaign import ROAD_LETTERS, Cell
from dicehall.games.saga.rules.model.chart import BLANK, TERRAINS, Chart, letter_at

Gait = Literal["walking", "riding", "flying"]

MULTIPLIERS: dict[Gait, int] = {"walking": 1, "riding": 2, "flying": 3}
ROAD_BONUS = 2
STRAIGHT, DIAGONAL = 10, 14
FACTORS: dict[Terrain, float] = {
    "plain": 1,
    "farmland": 1,
    "forest": 1.5,
    "waste": 1.5,
    "hills": 2,
    "snow": 2,
    "marsh": 2.5,
}
"""The rest are for fliers only."""
STRANDED = 4
"""The factor for those who must wade or clamber out, having lost their wings or their bridge."""
GUESSED = 1.5
"""What an unknown cell is taken to be."""


def walkable(letter: str) -> bool:
    return letter == BLANK or letter in ROAD_LETTERS or TERRAINS[letter] in FACTORS


class Pace(Struct, frozen=True):
    speed: int
    """Fathoms a round, off the road."""
    flying: bool = False

    @staticmethod
    def of(members: Iterable[tuple[int, Gait]], haste: int = 0) -> "Pace":
        """From each member's mobility number and gait. A flier follows the ground unless all can fly."""
        everyone = list(members) or [(1, "walking")]
        flying = all(gait == "flying" for _, gait in everyone)
        slowest = min(max(1, mobility) * MULTIPLIERS[gait] for mobility, gait in everyone)
        return Pace(slowest + haste, flying)

    def speed_on(self, letter: str) -> int:
        return self.speed + (ROAD_BONUS if letter in ROAD_LETTERS and not self.flying else 0)

    def factor(self, letter: str) -> float:
        if self.flying or letter in ROAD_LETTERS:
            return 1
        return GUESSED if letter == BLANK else FACTORS.get(TERRAINS[letter], STRANDED)

    def can_step(self, here: str, there: str) -> bool:
        return self.flying or walkable(there) or not walkable(here)

    def stride(self, start: Cell, end: Cell, letter: str, spare: int) -> tuple[int, int]:
        """The rounds that it takes to enter the next cell, and the fathoms left over."""
        length = STRAIGHT if start[0] == end[0] or start[1] == end[1] else DIAGONAL
        need, speed = int(length * self.factor(letter)) - spare, self.speed_on(letter)
        rounds = max(0, -(-need // speed))
        return rounds, rounds * speed - need

    def rounds(self, chart: Chart, start: Cell, course: Sequence[Cell], spare: int = 0) -> int:
        total = 0
        for cell in course:
            rounds, spare = self.stride(start, cell, letter_at(chart, *cell), spare)
            total, start = total + rounds, cell
        return total
