"""How a fight is likely to go, by average blows."""

from collections.abc import Sequence
from functools import cache
from itertools import product
from statistics import fmean

from dicehall.games.saga.bot.situation import Situation
from dicehall.games.saga.rules.combat.blows import ATTACK_DIE, DEFENCE_DIE, loss
from dicehall.games.saga.rules.combat.magic import power_of
from dicehall.games.saga.rules.model.hero import Hero
from dicehall.games.saga.rules.view import Fighter, SeenCreature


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
        self.foes = [foe for foe in foes if foe.life]
        present = [friend for friend in now.party.friends if not friend.fled]
        self.friends = {friend.who.id: friend for friend in present if friend.who.kind == "hero"}
        self.hirelings = [friend for friend in present if friend.who.kind == "hireling"]
        self.heroes = [now.heroes[id] for id in self.friends]
        self.threats = {foe.who.id: self._threat(foe) for foe in self.foes}
        """The life that each foe takes in a round."""
        self.rounds, taken = 0.0, 0.0
        for foe in sorted(self.foes, key=lambda foe: foe.life / self.threats[foe.who.id]):
            self.rounds += foe.life / self._dealt(foe)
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
        return max(self.friends[id].defence, self.now.sheets[id].defence.total)

    def blow_at(self, id: int, foe: Fighter) -> float:
        defence, rolls = self.defence(id), self.now.sheets[id].defences > 0
        blows = creature(foe).blows
        return sum(mean_loss(blow.attack + foe.edge - defence, rolls) for blow in blows) / len(blows)

    def worst_blow_at(self, id: int) -> int:
        hardest = max(blow.attack + foe.edge for foe in self.foes for blow in creature(foe).blows)
        return loss(hardest + ATTACK_DIE, self.defence(id) + 1)

    def _threat(self, foe: Fighter) -> float:
        return max(0.05, foe.attacks * sum(self.blow_at(id, foe) for id in self.friends) / len(self.friends))

    def _dealt(self, foe: Fighter) -> float:
        numbers = [self._attack(hero) + self.friends[hero.id].edge for hero in self.heroes]
        for hireling in self.hirelings:
            numbers += [creature(hireling).blows[0].attack] * hireling.attacks
        rolls = creature(foe).defences
        return max(0.1, sum(mean_loss(number - foe.defence, n < rolls) for n, number in enumerate(numbers)))

    def _attack(self, hero: Hero) -> int:
        now, sheet = self.now, self.now.sheets[hero.id]
        spells = (spell for spell in now.known(hero, "harm") if 2 * spell.cost <= hero.mags)
        magic = (sheet.attributes["perception"] + power_of(s, hero, None, now.view.crafts) for s in spells)
        return max([sheet.attack.total, *magic])
