"""How a fight is likely to go, by average blows."""

from collections.abc import Sequence
from functools import cache
from itertools import product
from statistics import fmean

from msgspec.structs import replace

from dicehall.games.saga.bot.situation import Situation
from dicehall.games.saga.rules.combat.blows import ATTACK_DIE, DEFENCE_DIE, loss
from dicehall.games.saga.rules.combat.magic import power_of
from dicehall.games.saga.rules.events import Roll
from dicehall.games.saga.rules.model.fight import Who
from dicehall.games.saga.rules.model.hero import Hero
from dicehall.games.saga.rules.view import Fighter, SeenCreature
from dicehall.games.saga.rules.views.foes import least_life


@cache
def losses(margin: int, rolls: bool) -> list[int]:
    faces = product(range(1, ATTACK_DIE + 1), range(1, DEFENCE_DIE + 1) if rolls else (0,))
    return [loss(margin + attack, defence) for attack, defence in faces]


@cache
def mean_loss(margin: int, rolls: bool = True, life: int | None = None) -> float:
    """Of one blow, whose attack number is `margin` above the defence number."""
    return fmean(lost if life is None else min(lost, life) for lost in losses(margin, rolls))


@cache
def chance_of_losing(life: int, margin: int, rolls: bool = True) -> float:
    return fmean(lost >= life for lost in losses(margin, rolls))


def creature(fighter: Fighter) -> SeenCreature:
    assert fighter.creature is not None
    return fighter.creature


class Odds:
    def __init__(self, now: Situation, foes: Sequence[Fighter]) -> None:
        self.now = now
        self.foes = [replace(foe, life=(foe.life + least_life(foe) + 1) // 2) for foe in foes if foe.life]
        """With the life that each probably has."""
        present = [friend for friend in now.party.friends if not friend.fled]
        self.friends = {friend.who.id: friend for friend in present if friend.who.kind == "hero"}
        self.hirelings = [friend for friend in present if friend.who.kind == "hireling"]
        self.heroes = [now.heroes[id] for id in self.friends]
        self.numbers = {hero.id: self._attack(hero) + self.friends[hero.id].edge for hero in self.heroes}
        """Each character's best attack number."""
        self.threats = {foe.who.id: self._threat(foe) for foe in self.foes}
        """The life that each foe takes in a round."""
        self.rounds, taken = 0.0, 0.0
        for foe in sorted(self.foes, key=lambda foe: foe.life / self.threats[foe.who.id]):
            self.rounds += foe.life / self.dealt(foe)
            taken += self.rounds * self.threats[foe.who.id]
        life = sum(friend.life for friend in (*self.friends.values(), *self.hirelings))
        self.peril = taken / life
        """The share of the party's life that winning would cost, with no healing."""
        self._life = life

    @property
    def doom(self) -> float:
        """The same with all its healing, which counts for half because each dose costs a blow."""
        return self.peril * self._life / (self._life + sum(map(self._healing, self.heroes)) / 2)

    def _healing(self, hero: Hero) -> int:
        spells = self.now.known(hero, "heal")
        cast = max((spell.strength * (hero.mags // max(1, spell.cost)) for spell in spells), default=0)
        return cast + sum(self.now.potions(hero, "heal"))

    def defence(self, id: int) -> int:
        return self.friends[id].defence if self.now.party.fight else self.now.sheets[id].defence.total

    def blow_at(self, id: int, foe: Fighter, bonus: int = 0) -> float:
        defence, rolls = self.defence(id) - bonus, self.now.sheets[id].defences > 0
        blows = creature(foe).blows
        return sum(mean_loss(blow.attack + foe.edge - defence, rolls) for blow in blows) / len(blows)

    def incoming(self, id: int, taker: int, guard: int = 0) -> float:
        """What the blows aimed at one character in the foes' next turn would cost whoever takes them."""
        lost, targets = 0.0, len(self.friends) + len(self.hirelings)
        for foe in (foe for foe in self.foes if not foe.stunned):
            lost += (foe.attacks - bool(foe.quarry)) / targets * self.blow_at(taker, foe, -guard)
            if foe.quarry == Who("hero", id):
                lost += self.blow_at(taker, foe, foe.fury - guard)
        return lost

    def worst_blow_at(self, id: int) -> int:
        hardest = max(
            blow.attack + foe.edge + foe.fury * (foe.quarry == Who("hero", id))
            for foe in self.foes
            for blow in creature(foe).blows
        )
        return loss(hardest + ATTACK_DIE, self.defence(id) + 1)

    def chance_of_flight(self, id: int) -> float:
        pursuit, sheet = max(creature(foe).pursuit for foe in self.foes), self.now.sheets[id]
        return sum(Roll(face, sheet.attributes["mobility"], pursuit).passed for face in range(1, 11)) / 10

    def _threat(self, foe: Fighter) -> float:
        return max(0.05, foe.attacks * sum(self.blow_at(id, foe) for id in self.friends) / len(self.friends))

    def wounding(self, foe: Fighter, number: int) -> float:
        """The life that a blow saves the party, and more for a kill, so that the party gangs up."""
        margin, rolls = number - foe.defence, foe.defences > 0
        share = mean_loss(margin, rolls, foe.life) / foe.life + 0.2 * chance_of_losing(
            foe.life, margin, rolls
        )
        return share * (self.threats[foe.who.id] + self._urging(foe)) * max(1, self.rounds)

    def _urging(self, foe: Fighter) -> float:
        """The part of the others' threat that would go with their leader."""
        if creature(foe).habit != "leads":
            return 0
        followers = sum(each.attacks for each in self.foes if each.name != foe.name)
        return 0.7 * followers * creature(foe).habit_strength

    def dealt(self, foe: Fighter) -> float:
        numbers = list(self.numbers.values())
        for hireling in self.hirelings:
            numbers += [creature(hireling).blows[0].attack] * hireling.attacks
        rolls = creature(foe).defences
        return max(0.1, sum(mean_loss(number - foe.defence, n < rolls) for n, number in enumerate(numbers)))

    def _attack(self, hero: Hero) -> int:
        now, sheet = self.now, self.now.sheets[hero.id]
        spells = (spell for spell in now.known(hero, "harm") if 2 * spell.cost <= hero.mags)
        magic = (sheet.attributes["perception"] + power_of(s, hero, None, now.view.crafts) for s in spells)
        return max([sheet.attack.total, *magic])
