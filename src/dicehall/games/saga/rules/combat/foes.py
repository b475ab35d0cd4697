"""The creatures' side of a fight: who strikes first (W13), with what and at whom (W14), and dragons (W18)."""

from collections import Counter
from collections.abc import Mapping

from dicehall.engine import Dice, Move, Question, Task
from dicehall.engine.gm import Ruling
from dicehall.games.saga.rules import events
from dicehall.games.saga.rules.combat.blows import covered_by, fight_of, find_out, foe_strikes
from dicehall.games.saga.rules.combat.encounters import scaled
from dicehall.games.saga.rules.combat.habits import WIND_UP_EVERY, quarry_of, show_habit
from dicehall.games.saga.rules.combat.wounds import creature_of, friends, named
from dicehall.games.saga.rules.model.fight import Fight, Foe, Who
from dicehall.games.saga.rules.model.party import Party
from dicehall.games.saga.rules.state import Saga

_MOUNT_ODDS = 4
"""Each character or hireling is this many times as likely a target as one of the mounts."""


def attack_party(
    saga: Saga, party: Party, written: Mapping[str, float], dice: Dice, encounter: str | None = None
) -> None:
    begin_fight(saga, party, scaled(saga, party, written), dice, encounter)


def begin_fight(saga: Saga, party: Party, foes: list[Foe], dice: Dice, encounter: str | None = None) -> None:
    creatures, leader = saga.almanac.creatures, saga.holder(party, "leader")
    party.fight, party.facing = Fight(foes, encounter), None
    counts = Counter(foe.creature for foe in foes)
    saga.report(party, events.Attacked(tuple((creatures[id].name, count) for id, count in counts.items())))
    roll = saga.check(leader, "initiative", 0, max(creatures[id].initiative for id in counts), dice)
    saga.report(party, events.InitiativeRolled(leader.id, roll))
    saga.then(WhoStrikesFirst(party.id, roll.passed))


class WhoStrikesFirst(Ruling[Saga], frozen=True):
    kind = "initiative"
    party: int
    party_first: bool

    def answers(self, saga: Saga) -> list[Move]:
        return [SetSides(self.party, first) for first in (self.party_first, not self.party_first)]


class SetSides(Move[Saga], frozen=True):
    party: int
    party_first: bool

    def run(self, saga: Saga, dice: Dice) -> None:
        party = saga.parties[self.party]
        fight = fight_of(party)
        fight.party_first = self.party_first
        if self.party_first:  # W17: the free volley.
            fight.to_act = tuple(hero.id for hero in saga.members(party) if saga.sheet(hero).ranged)
        saga.report(party, events.SidesSet(self.party_first, bool(fight.to_act)))


def foes_turn(saga: Saga, party: Party) -> None:
    fight = fight_of(party)
    tasks: list[Task] = []
    for id in fight.standing():
        foe, who = fight.foes[id], Who("foe", id)
        foe.wary, foe.stunned = foe.stunned, False
        creature = creature_of(saga, party, who)
        if foe.wary:
            foe.quarry = None
            saga.report(party, events.Dazed(named(saga, party, who)))
        elif fight.aloft(creature):
            tasks += [Breathe(party.id, id, at) for at in friends(saga, party) if at.kind != "mount"]
        elif creature.habit == "winds_up" and fight.round % WIND_UP_EVERY == 1:
            tasks.append(WindUp(party.id, id))
        else:
            tasks += [TakeAim(party.id, id, first=not number) for number in range(foe.attacks)]
    saga.then(*tasks)


def _targets(saga: Saga, party: Party) -> list[Who]:
    """Nobody, once no character is left in the fight."""
    targets = friends(saga, party)
    return targets if targets and targets[0].kind == "hero" else []


class WindUp(Task[Saga], frozen=True):
    party: int
    foe: int

    def run(self, saga: Saga, dice: Dice) -> None:
        party = saga.parties[self.party]
        if victims := [who for who in _targets(saga, party) if who.kind != "mount"]:
            face = dice.roll(Question("aim", len(victims), hidden=True)) if victims[1:] else 1
            fight_of(party).foes[self.foe].quarry = victims[face - 1]
            show_habit(saga, party, Who("foe", self.foe), victims[face - 1])


class TakeAim(Task[Saga], frozen=True):
    """The automatic GM lets the dice pick, unless a habit does."""

    party: int
    foe: int
    first: bool = False
    """Of its turn."""

    def run(self, saga: Saga, dice: Dice) -> None:
        party = saga.parties[self.party]
        if not (targets := _targets(saga, party)):
            return
        foe = fight_of(party).foes[self.foe]
        quarry, fury = quarry_of(saga, party, foe) if self.first else (None, 0)
        foe.quarry, targets = None, [quarry] if quarry else targets
        mounts = [who for who in targets if who.kind == "mount"]
        odds = [who for who in targets if who.kind != "mount"]
        if mounts:
            odds = [*odds * _MOUNT_ODDS, mounts[(fight_of(party).round + self.foe) % len(mounts)]]
        blows = len(creature_of(saga, party, Who("foe", self.foe)).blows)
        ways = len(odds) * blows
        target, blow = divmod(dice.roll(Question("aim", ways, hidden=True)) - 1 if ways > 1 else 0, blows)
        saga.then(WhichBlow(self.party, self.foe, blow, odds[target], fury))


class WhichBlow(Ruling[Saga], frozen=True):
    kind = "blow"
    party: int
    foe: int
    blow: int
    at: Who
    fury: int = 0
    """What a habit adds, if the GM keeps that target."""

    def answers(self, saga: Saga) -> list[Move]:
        party = saga.parties[self.party]
        blows = range(len(creature_of(saga, party, Who("foe", self.foe)).blows))
        choices = [(self.blow, self.at), *((blow, at) for blow in blows for at in _targets(saga, party))]
        return [Assail(self.party, self.foe, blow, at, self.fury * (at == self.at)) for blow, at in choices]


class Assail(Move[Saga], frozen=True):
    party: int
    foe: int
    blow: int
    at: Who
    fury: int = 0

    def run(self, saga: Saga, dice: Dice) -> None:
        party, by, at, cover = saga.parties[self.party], Who("foe", self.foe), self.at, 0
        fight, creature = fight_of(party), creature_of(saga, party, by)
        find_out(party, self.foe, self.blow)
        if self.fury and creature.habit != "winds_up":  # That was told a round ago.
            show_habit(saga, party, by, at)
        if (
            guard := next((id for id in fight.covers if covered_by(saga, fight, id) == at), None)
        ) is not None:
            at, cover = Who("hero", guard), fight.covers[guard][1]
            saga.report(party, events.Covered(named(saga, party, at), named(saga, party, self.at)))
        foe_strikes(saga, party, self.foe, creature.blows[self.blow], at, dice, self.fury, cover)


class Breathe(Task[Saga], frozen=True):
    party: int
    foe: int
    at: Who

    def run(self, saga: Saga, dice: Dice) -> None:
        party = saga.parties[self.party]
        breath = creature_of(saga, party, Who("foe", self.foe)).breath
        if breath is not None and self.at in _targets(saga, party):
            find_out(party, self.foe, "breath")
            foe_strikes(saga, party, self.foe, breath, self.at, dice)
