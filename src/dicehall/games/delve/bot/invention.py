"""A guess at what lies in the dark: rooms stocked roughly as a dungeon for a party of this size would be."""

from random import Random
from typing import Any, Final

from dicehall.games.delve.rules.model.content import (
    BOON,
    CHECKS,
    ELIXIR,
    PEACE,
    POTION,
    Cache,
    Monster,
    Parley,
    Thing,
    Trap,
)

_PRIZES: Final = (POTION, POTION, POTION, ELIXIR, *(Thing("charm", check) for check in CHECKS))
_STRENGTHS: Final = (3, 4, 4, 4, 5, 5, 5, 6)


class Inventor:
    def __init__(self, random: Random, party: int) -> None:
        self.random, self.party = random, party

    def difficulty(self) -> int:
        return self.random.choice((3, 4, 4, 5))

    def prize(self) -> tuple[Thing, ...]:
        return (self.random.choice(_PRIZES),)

    def cache(self) -> Cache | None:
        return Cache(self.difficulty() + 1, self.prize()) if self._happens(0.15) else None

    def room(self, tracks: tuple[Monster, ...] | None, guarded: bool) -> dict[str, Any]:
        """Fields of a `RoomPlan`. Tracks tell who lives there, but not how many lives they have."""
        monsters = self._monsters(guarded) if tracks is None else tracks
        lives = [self._lives(monster, guarded) for monster in monsters]
        gift = (PEACE,) if monsters else self.prize()
        finds = self.prize() if self._happens(0.3) else (BOON,) if self._happens(0.1) else ()
        return {
            "monsters": monsters,
            "lives": tuple(lives),
            "trap": Trap(self.difficulty()) if self._happens(0.25) else None,
            "parleys": (Parley(self.difficulty(), gift),) if not guarded and self._happens(0.25) else (),
            "finds": finds,
            "cache": self.cache(),
        }

    def _monsters(self, guarded: bool) -> tuple[Monster, ...]:
        if guarded:
            return (Monster("?", self.random.choice((5, 5, 6))),)
        if not self._happens(0.25 + 0.1 * self.party):
            return ()
        strength = self.random.choice(_STRENGTHS)
        return (Monster("?", strength),) * (self.random.randint(1, self.party) if strength < 5 else 1)

    def _lives(self, monster: Monster, guarded: bool) -> int:
        return self.random.randint(1, self.party) + guarded if monster.strength >= 5 else 1

    def _happens(self, chance: float) -> bool:
        return self.random.random() < chance
