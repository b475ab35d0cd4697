"""How strong the first three ready characters are at each level, and what that asks of a creature."""

from collections.abc import Sequence
from functools import cache
from itertools import product
from statistics import fmean
from typing import NamedTuple

from msgspec.structs import replace

from dicehall.games.saga.generator.levels.outfits import outfitted
from dicehall.games.saga.rules.character.creation import ready_made
from dicehall.games.saga.rules.character.sheet import Sheet
from dicehall.games.saga.rules.character.training import seasoned
from dicehall.games.saga.rules.combat.blows import ATTACK_DIE, DEFENCE_DIE, loss
from dicehall.games.saga.rules.model.almanac import Almanac, Attribute, Blow, Creature
from dicehall.games.saga.rules.model.fight import WRITTEN_FOR
from dicehall.games.saga.rules.model.levels import THRESHOLDS, level_of

ATTACK_LIMIT, LIFE_LIMIT = 999, 9999


class Figures(NamedTuple):
    attack: float
    defence: float
    life: float
    strength: float
    dexterity: float
    perception: float


def party_at(almanac: Almanac, experience: int, gear_level: int) -> list[Figures]:
    """Between two levels it is between their figures, as some of a party are ahead and some behind."""
    level = min(level_of(experience), len(THRESHOLDS) - 2)
    low, high = THRESHOLDS[level], THRESHOLDS[level + 1]
    share, almanac = min(1, (experience - low) / (high - low)), outfitted(almanac, gear_level)
    party = []
    for race, profession in almanac.ready[:WRITTEN_FOR]:
        ends = zip(*(_figures(almanac, race, profession, each) for each in (low, high)), strict=True)
        party.append(Figures(*(before + share * (after - before) for before, after in ends)))
    return party


def _figures(almanac: Almanac, race: str, profession: str, experience: int) -> Figures:
    hero = seasoned(ready_made(0, 0, race, profession, almanac), experience, almanac)
    sheet, spells = Sheet(hero, almanac.items, almanac.weights), (almanac.spells[id] for id in hero.spells)
    own = sheet.attributes
    attack = max(
        [sheet.attack.total, *(own["perception"] + s.strength for s in spells if s.effect == "harm")]
    )
    return Figures(
        attack, sheet.defence.total, own["life"], own["strength"], own["dexterity"], own["perception"]
    )


@cache
def _mean_loss(margin: int) -> float:
    faces = product(range(1, ATTACK_DIE + 1), range(1, DEFENCE_DIE + 1))
    return fmean(loss(margin + attack, defence) for attack, defence in faces)


def _blow(margin: float) -> float:
    """The life that it takes on average, and a little even where it can take none."""
    whole, part = divmod(margin, 1)
    return 0.01 + (1 - part) * _mean_loss(int(whole)) + part * _mean_loss(int(whole) + 1)


class Growth(NamedTuple):
    """From a party at some point in a world for beginners, to one at the same point in a higher world."""

    before: Sequence[Figures]
    after: Sequence[Figures]

    def gain(self, figure: Attribute | str) -> int:
        """The party's mean. Mobility and the rest do not grow."""
        if figure not in Figures._fields:
            return 0
        return round(fmean(getattr(b, figure) - getattr(a, figure) for a, b in zip(*self, strict=True)))

    @property
    def hardiness(self) -> float:
        return fmean(each.life for each in self.after) / fmean(each.life for each in self.before)

    def foe(self, creature: Creature, ferocity: float) -> Creature:
        """It lasts as many rounds as before, and each blow takes `ferocity` times the same share of life.

        Its defence keeps pace with the weakest of the party only, so that everyone can still wound it.
        """
        defence = creature.defence + round(min(b.attack - a.attack for a, b in zip(*self, strict=True)))
        before = sum(_blow(each.attack - creature.defence) for each in self.before)
        after = sum(_blow(each.attack - defence) for each in self.after)
        return replace(
            creature,
            defence=min(ATTACK_LIMIT, defence),
            life=min(LIFE_LIMIT, max(1, round(creature.life * after / before))),
            blows=tuple(self._matched(blow, ferocity) for blow in creature.blows),
            breath=creature.breath and self._matched(creature.breath, ferocity),
            habit_strength=min(99, round(creature.habit_strength * self.hardiness)),
        )

    def _matched(self, blow: Blow, ferocity: float) -> Blow:
        def share(attack: int, party: Sequence[Figures]) -> float:
            return sum(_blow(attack - each.defence) / each.life for each in party)

        wanted, attack = ferocity * share(blow.attack, self.before), blow.attack
        while (
            attack < ATTACK_LIMIT and share(attack, self.after) + share(attack + 1, self.after) < 2 * wanted
        ):
            attack += 1
        return replace(blow, attack=attack)

    def friend(self, creature: Creature) -> Creature:
        """A hireling or a mount grows as the characters do."""
        attack, defence = self.gain("attack"), self.gain("defence")
        return replace(
            creature,
            blows=tuple(replace(b, attack=min(ATTACK_LIMIT, b.attack + attack)) for b in creature.blows),
            defence=min(ATTACK_LIMIT, creature.defence + defence),
            life=min(LIFE_LIMIT, round(creature.life * self.hardiness)),
        )
