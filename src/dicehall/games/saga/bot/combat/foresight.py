"""The `hard` bot's turn in a fight: what a move does to the foes, and to each friend's chance of dying."""

from collections.abc import Collection, Mapping

from dicehall.engine import Move
from dicehall.games.saga.bot.combat.odds import Odds, chance_of_losing
from dicehall.games.saga.bot.combat.risk import chance_of_death, foes_turn
from dicehall.games.saga.bot.combat.tactics import HARD, all_is_lost, rearm, valued, way_out
from dicehall.games.saga.bot.situation import Situation
from dicehall.games.saga.rules.combat.fighting import Attack, Flee, Hold
from dicehall.games.saga.rules.combat.magic import HARMFUL, Cast
from dicehall.games.saga.rules.model.fight import Who
from dicehall.games.saga.rules.view import SeenFight

_DEATH = 150
"""What a character is worth in points of life, with the levels and the blows that go with them."""
_LATER = 0.15
"""The weight of a death in the turn after next, which there is still time to prevent."""
_DOSE = 4
"""What a potion or a charge is worth, in points of life."""
_MOST_ATTACKS = 12
"""In a greater crowd the second turn costs more to work out than it tells."""


class Foresight:
    def __init__(self, now: Situation, fight: SeenFight) -> None:
        self.now, self.odds = now, Odds(now, fight.foes)
        self.hold = now.all(Hold)[0]
        self.hero = now.heroes[self.hold.hero]
        self.round = max(1, fight.round) if fight.party_first else fight.round + 1
        """The one in which the foes next strike."""
        self.dread = self._dread()

    def best(self) -> Move:
        now, odds, hero = self.now, self.odds, self.hero
        if all_is_lost(now, odds) and (escape := way_out(now, hero)):
            return escape
        if change := rearm(now, odds, hero):
            return change
        values: dict[Move, float] = {self.hold: 0, **{move: value for value, move in valued(now, odds, hero)}}
        moves: list[Attack | Cast | Flee] = [*now.all(Attack), *now.all(Cast), *now.all(Flee)]
        for move in moves:
            if move.hero == hero.id and (relief := self._relief(move)) > 0:
                values[move] = values.get(move, -_DOSE) + relief
        return max(values, key=values.__getitem__)

    def _dread(
        self,
        healed: Mapping[int, int] = {},
        shielded: Mapping[int, int] = {},
        felled: int | None = None,
        gone: Collection[int] = (),
    ) -> float:
        """What the deaths that the next two turns may bring would cost."""
        odds = self.odds
        heroes = [hero for hero in odds.heroes if hero.id not in gone]
        foes = [foe for foe in odds.foes if foe.who.id != felled]
        targets = max(1, len(heroes) + len(odds.hirelings))
        awake, later = [foe for foe in foes if not foe.stunned], foes_turn(foes, self.round + 1, targets)
        later = later if len(later) <= _MOST_ATTACKS else ()
        dread = 0.0
        for hero in heroes:
            sheet, soon = (
                self.now.sheets[hero.id],
                foes_turn(awake, self.round, targets, Who("hero", hero.id)),
            )
            life = min(hero.attributes["life"], hero.life + healed.get(hero.id, 0))
            defence = max(odds.defence(hero.id), sheet.defence.total + shielded.get(hero.id, 0))
            dread += (1 - _LATER) * chance_of_death(life, defence, sheet.defences, (soon,))
            dread += _LATER * chance_of_death(life, defence, sheet.defences, (soon, later))
        return _DEATH * dread

    def _relief(self, move: Attack | Cast | Flee) -> float:
        now, odds, sheet = self.now, self.odds, self.now.sheets[self.hero.id]
        if isinstance(move, Attack):
            return self._felling(move.foe, sheet.attack.total)
        if isinstance(move, Flee):
            return self._flight()
        effect, power, target = now.spell(move).effect, now.power(move), move.target
        if effect in HARMFUL:
            foes = [target.id] if target else [foe.who.id for foe in odds.foes]
            number = sheet.attributes["perception"] + power
            return sum(self._felling(foe, number, stuns=effect == "stun") for foe in foes)
        if effect not in ("heal", "shield") or (target and target.kind != "hero"):
            return 0
        helped = dict.fromkeys([target.id] if target else odds.friends, power)
        relief = self.dread - (
            self._dread(healed=helped) if effect == "heal" else self._dread(shielded=helped)
        )
        return relief * min(1, odds.rounds) + (_DOSE if move.source is None and odds.peril > HARD else 0)

    def _felling(self, id: int, number: int, stuns: bool = False) -> float:
        foe = next(foe for foe in self.odds.foes if foe.who.id == id)
        margin = number + self.odds.friends[self.hero.id].edge - foe.defence
        chance = chance_of_losing(1 if stuns else foe.life, margin, foe.defences > 0)
        if not chance or (stuns and foe.stunned):
            return 0
        return chance * (self.dread - self._dread(felled=id)) * (1 - _LATER if stuns else 1)

    def _flight(self) -> float:
        """Those who stay take the blows that were meant for the runaway, and take them for longer."""
        odds, chance = self.odds, self.odds.chance_of_flight(self.hero.id)
        burden = sum(odds.threats.values()) * odds.rounds / max(1, len(odds.heroes) - 1)
        return chance * (self.dread - self._dread(gone=[self.hero.id]) - burden)
