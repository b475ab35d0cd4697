"""Raising a finished world's numbers to its level."""

from typing import Any

from msgspec import Struct
from msgspec.structs import asdict, replace

from dicehall.games.saga.generator.levels.bestiary import DANGERS
from dicehall.games.saga.generator.levels.outfits import outfitted, wealth
from dicehall.games.saga.generator.levels.yardstick import Growth, party_at
from dicehall.games.saga.generator.lore import lore
from dicehall.games.saga.rules.model.almanac import Almanac, Creature, Find, Knack
from dicehall.games.saga.rules.model.campaign import Campaign, Effect, Lock, Person, Quest, Trap
from dicehall.games.saga.rules.model.levels import THRESHOLDS, level_of

LEVELS = range(len(THRESHOLDS))

_EARNED = dict(zip(DANGERS, (300, 1100, 2600, 4300, 6000), strict=True))
"""The experience that each character has, in a world for beginners, while facing each danger."""
_YIELD, _LEVELS_A_WORLD = 7500, 6
"""What they have when they leave it is worth this many levels in any other."""
_FEROCITY = {0: 1.0, 10: 1.24, 20: 1.15, 50: 1.1, 99: 1.1}
"""By level. It makes up for what the yardstick leaves out, such as healing, and was tuned with bots."""
_KEENER = 3
"""The most that is added to pursuit numbers, since seasoned characters have boots and cloaks."""
_NUMBER_LIMIT = 99


def fitted(campaign: Campaign, level: int) -> Campaign:
    fitting, almanac = _Fitting(campaign.almanac, level), campaign.almanac
    parts = {
        name: fitting.part(getattr(campaign, name)) for name in ("sites", "people", "encounters", "quests")
    }
    creatures = {id: fitting.creature(id, creature) for id, creature in almanac.creatures.items()}
    almanac = outfitted(replace(almanac, creatures=creatures), level)
    almanac = replace(
        almanac,
        races={id: replace(race, coins=fitting.coins(race.coins)) for id, race in almanac.races.items()},
        professions=fitting.part(almanac.professions),
    )
    return replace(campaign, almanac=almanac, level=level, **parts)


def _ferocity(level: int) -> float:
    low, high = max(n for n in _FEROCITY if n < level), min(n for n in _FEROCITY if n >= level)
    return _FEROCITY[low] + (_FEROCITY[high] - _FEROCITY[low]) * (level - low) / (high - low)


class _Fitting:
    def __init__(self, almanac: Almanac, level: int) -> None:
        self.level = level
        first = min(level, LEVELS[-1] - _LEVELS_A_WORLD)
        self.pay = (THRESHOLDS[first + _LEVELS_A_WORLD] - THRESHOLDS[first]) / _YIELD
        self.growth = {
            danger: Growth(
                party_at(almanac, earned, level_of(earned)),
                party_at(almanac, self.earned(earned), max(level, level_of(earned))),
            )
            for danger, earned in _EARNED.items()
        }
        self.usual = self.growth[DANGERS[1]]
        """For locks, traps and finds, which come in every danger."""

    def earned(self, by_a_beginner: int) -> int:
        return THRESHOLDS[self.level] + round(self.pay * by_a_beginner)

    def experience(self, amount: int) -> int:
        return int(round(amount * self.pay, -1))

    def coins(self, amount: int) -> int:
        return round(amount * wealth(self.level))

    def number(self, number: int, attribute: str) -> int:
        return min(_NUMBER_LIMIT, number + self.usual.gain(attribute))

    def creature(self, id: str, creature: Creature) -> Creature:
        growth = self.growth[creature.danger]
        is_friend = creature.carries or id in lore("folk")["hirelings"]
        grown = growth.friend(creature) if is_friend else growth.foe(creature, _ferocity(self.level))
        pursuit = min(_NUMBER_LIMIT, creature.pursuit + min(_KEENER, self.level // 3))
        return replace(
            grown,
            pursuit=pursuit,
            experience=self.experience(creature.experience),
            coins=self.coins(creature.coins),
        )

    def part(self, part: Any) -> Any:
        """With all that lies within it."""
        if isinstance(part, dict):
            return {key: self.part(value) for key, value in part.items()}
        if isinstance(part, tuple):
            return tuple(map(self.part, part))
        return self._own(replace(part, **self.part(asdict(part)))) if isinstance(part, Struct) else part

    def _own(self, part: Struct) -> Struct:
        hardiness = self.usual.hardiness
        match part:
            case Trap():
                return replace(part, number=self.number(part.number, part.attribute))
            case Lock():
                strength, resistance = (
                    self.number(part.strength, "strength"),
                    self.number(part.resistance, "dexterity"),
                )
                return replace(part, strength=strength, resistance=resistance)
            case Find():
                return replace(
                    part, number=self.number(part.number, "perception"), coins=self.coins(part.coins)
                )
            case Effect("hurt" | "heal"):
                return replace(part, amount=round(part.amount * hardiness))
            case Effect("earn"):
                return replace(part, amount=self.coins(part.amount))
            case Knack() if part.effect not in ("sweep", "distract"):  # Those two are not counted in life.
                return replace(part, strength=min(_NUMBER_LIMIT, round(part.strength * hardiness)))
            case Person():
                return replace(part, inn=part.inn and self.coins(part.inn), wage=self.coins(part.wage))
            case Quest():
                level = level_of(self.earned(THRESHOLDS[part.level]))
                return replace(part, experience=self.experience(part.experience), level=level)
        return part
