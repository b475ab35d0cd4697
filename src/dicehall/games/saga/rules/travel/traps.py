"""W27: traps, and those left hanging."""

from dicehall.engine import Dice, Move, Task
from dicehall.engine.gm import Ruling
from dicehall.games.saga.rules import events
from dicehall.games.saga.rules.events import Roll
from dicehall.games.saga.rules.model.almanac import Text
from dicehall.games.saga.rules.model.campaign import Hazard, Trap
from dicehall.games.saga.rules.model.hero import Hero
from dicehall.games.saga.rules.model.party import Party
from dicehall.games.saga.rules.stakes import Danger
from dicehall.games.saga.rules.state import Saga
from dicehall.games.saga.rules.story.effects import apply

USUAL_RESCUE = Trap("strength", 12, "", "")
"""For a GM who leaves someone hanging from a trap that names no rescue."""


def try_trap(
    saga: Saga, party: Party, hero: Hero, name: Text, trap: Trap, dice: Dice, hanging: Text | None = None
) -> Roll:
    bonus, danger = saga.sheet(hero).attributes[trap.attribute], Danger(name, trap.attribute, hanging)
    roll = saga.check(hero, "trap", bonus, trap.number, dice, trap.number + 1, about=danger)
    saga.report(party, events.TrapTried(hero.id, name, trap, roll))
    return roll


class Brave(Task[Saga], frozen=True):
    hero: int
    hazard: Hazard

    def run(self, saga: Saga, dice: Dice) -> None:
        if (hero := saga.heroes.get(self.hero)) is None:
            return
        party, hazard = saga.party_of(hero.seat), self.hazard
        roll = try_trap(saga, party, hero, hazard.name, hazard.trap, dice)
        if not roll.passed:
            apply(saga, party, hero, hazard.effects, dice)
        elif roll.total == hazard.trap.number and len(saga.members(party)) > 1:
            saga.then(WhetherHanging(hero.id, hazard))


class LeadInto(Task[Saga], frozen=True):
    """It falls to whoever leads by then, as the door may have killed the one who did."""

    party: int
    hazard: Hazard

    def run(self, saga: Saga, dice: Dice) -> None:
        if saga.members(party := saga.parties[self.party]):
            saga.then(Brave(saga.holder(party, "leader").id, self.hazard))


class WhetherHanging(Ruling[Saga], frozen=True):
    kind = "hanging"
    hero: int
    hazard: Hazard

    def answers(self, saga: Saga) -> list[Move]:
        named = self.hazard.rescue is not None
        return [RuleOnTie(self.hero, hanging, self.hazard) for hanging in (named, not named)]


class RuleOnTie(Move[Saga], frozen=True):
    hero: int
    hanging: bool
    hazard: Hazard

    @property
    def id(self) -> str:
        return f"{self.tag}:{self.hero}:{str(self.hanging).lower()}"

    def run(self, saga: Saga, dice: Dice) -> None:
        if not self.hanging:
            return
        hero, rescue = saga.heroes[self.hero], self.hazard.rescue or USUAL_RESCUE
        party = saga.party_of(hero.seat)
        others = (other for other in saga.members(party) if other is not hero)
        rescuer = max(others, key=lambda other: saga.sheet(other).attributes[rescue.attribute])
        saga.report(party, events.Hanging(hero.id, rescuer.id))
        if not try_trap(saga, party, rescuer, self.hazard.name, rescue, dice, hero.name).passed:
            apply(saga, party, hero, self.hazard.effects, dice)
