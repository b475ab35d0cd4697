"""Which creatures a world has, on a ladder that runs from barn rats to the legends."""

from bisect import bisect_right
from collections.abc import Collection
from statistics import fmean
from typing import NamedTuple

from msgspec.structs import replace

from dicehall.games.saga.generator.levels.legends import legends
from dicehall.games.saga.rules.model.almanac import Creature

DANGERS = range(1, 6)

_CLIMBS = (4, 9, 15, 25, 40)
"""At each of these levels, the lowest rung drops out of the world and a higher one comes in."""


class _Norm(NamedTuple):
    """The average pack of wanderers on one rung."""

    attack: float
    defence: float
    life: float
    experience: float


def bestiary(creatures: dict[str, Creature], level: int) -> dict[str, Creature]:
    """Each has the numbers that it would need to live at its new danger in a world for beginners."""
    ladder = [{id: c for id, c in creatures.items() if c.haunts and c.danger == d} for d in DANGERS]
    climbed = bisect_right(_CLIMBS, level)
    if not (climbed and all(ladder)):  # An almanac with a rung missing keeps to its own creatures.
        return creatures
    ladder += legends().rungs
    return {
        id: _moved(creature, _norm(rung.values()), _norm(ladder[danger - 1].values()), danger)
        for danger, rung in zip(DANGERS, ladder[climbed:], strict=False)
        for id, creature in rung.items()
    }


def _norm(rung: Collection[Creature]) -> _Norm:
    return _Norm(
        fmean(fmean(blow.attack for blow in each.blows) for each in rung),
        fmean(each.defence for each in rung),
        fmean(each.life * each.pack for each in rung),
        max(1, fmean(each.experience * each.pack for each in rung)),
    )


def _moved(creature: Creature, old: _Norm, new: _Norm, danger: int) -> Creature:
    worth, shift = new.experience / old.experience, round(new.attack - old.attack)
    return replace(
        creature,
        blows=tuple(replace(blow, attack=max(0, blow.attack + shift)) for blow in creature.blows),
        breath=creature.breath and replace(creature.breath, attack=max(0, creature.breath.attack + shift)),
        defence=max(0, round(creature.defence + new.defence - old.defence)),
        life=max(1, round(creature.life * new.life / old.life)),
        experience=round(creature.experience * worth),
        coins=round(creature.coins * worth),
        danger=danger,
    )


def named_for(dragon: Creature, level: int) -> Creature:
    names = [each for each in legends().dragons if each.level <= level]
    return replace(dragon, name=names[-1].name, text=names[-1].text) if names else dragon
