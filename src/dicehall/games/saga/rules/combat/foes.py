"""The creatures' side of a fight: who strikes first (W13), with what and at whom (W14), and dragons (W18)."""

from collections import Counter
from collections.abc import Mapping

from dicehall.engine import Dice, Move, Question, Task
from dicehall.engine.gm import Ruling
from dicehall.games.saga.rules import events
from dicehall.games.saga.rules.combat.blows import fight_of, foe_strikes
from dicehall.games.saga.rules.combat.encounters import scaled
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
        if foe.wary:
            saga.report(party, events.Dazed(named(saga, party, who)))
        elif fight.aloft(creature_of(saga, party, who)):
            tasks += [Breathe(party.id, id, at) for at in friends(saga, party) if at.kind != "mount"]
        else:
            tasks += [TakeAim(party.id, id)] * foe.attacks
    saga.then(*tasks)


def _targets(saga: Saga, party: Party) -> list[Who]:
    """Nobody, once no character is left in the fight."""
    targets = friends(saga, party)
    return targets if targets and targets[0].kind == "hero" else []


def _show_blow(party: Party, foe: int, blow: int | str) -> None:
    if (key := f"{fight_of(party).foes[foe].creature}/{blow}") not in party.blows_seen:
        party.blows_seen += (key,)


class TakeAim(Task[Saga], frozen=True):
    """The automatic GM lets the dice pick."""

    party: int
    foe: int

    def run(self, saga: Saga, dice: Dice) -> None:
        party = saga.parties[self.party]
        if not (targets := _targets(saga, party)):
            return
        mounts = [who for who in targets if who.kind == "mount"]
        odds = [who for who in targets if who.kind != "mount"]
        if mounts:
            odds = [*odds * _MOUNT_ODDS, mounts[(fight_of(party).round + self.foe) % len(mounts)]]
        blows = len(creature_of(saga, party, Who("foe", self.foe)).blows)
        ways = len(odds) * blows
        target, blow = divmod(dice.roll(Question("aim", ways, hidden=True)) - 1 if ways > 1 else 0, blows)
        saga.then(WhichBlow(self.party, self.foe, blow, odds[target]))


class WhichBlow(Ruling[Saga], frozen=True):
    kind = "blow"
    party: int
    foe: int
    blow: int
    at: Who

    def answers(self, saga: Saga) -> list[Move]:
        party = saga.parties[self.party]
        blows = range(len(creature_of(saga, party, Who("foe", self.foe)).blows))
        choices = [(self.blow, self.at), *((blow, at) for blow in blows for at in _targets(saga, party))]
        return [Assail(self.party, self.foe, blow, at) for blow, at in choices]


class Assail(Move[Saga], frozen=True):
    party: int
    foe: int
    blow: int
    at: Who

    def run(self, saga: Saga, dice: Dice) -> None:
        party = saga.parties[self.party]
        blow = creature_of(saga, party, Who("foe", self.foe)).blows[self.blow]
        _show_blow(party, self.foe, self.blow)
        foe_strikes(saga, party, self.foe, blow, self.at, dice)


class Breathe(Task[Saga], frozen=True):
    party: int
    foe: int
    at: Who

    def run(self, saga: Saga, dice: Dice) -> None:
        party = saga.parties[self.party]
        breath = creature_of(saga, party, Who("foe", self.foe)).breath
        if breath is not None and self.at in _targets(saga, party):
            _show_blow(party, self.foe, "breath")
            foe_strikes(saga, party, self.foe, breath, self.at, dice)
