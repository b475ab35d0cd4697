"""W28, W30: gaining experience, dividing a quest's, and spending a level's points."""

from collections import Counter
from collections.abc import Sequence
from typing import Literal

from msgspec.structs import replace

from dicehall.engine import Dice, Move, Refused
from dicehall.games.saga.rules import events
from dicehall.games.saga.rules.character.coins import even_shares
from dicehall.games.saga.rules.deed import Deed, FreeDeed
from dicehall.games.saga.rules.model.almanac import Attribute
from dicehall.games.saga.rules.model.hero import Hero
from dicehall.games.saga.rules.model.levels import MOST_TO_ONE, RAISABLE, points_for
from dicehall.games.saga.rules.model.party import Party, Reward
from dicehall.games.saga.rules.state import Saga

MONTHLY = 500


def gain(
    saga: Saga, party: Party, hero: Hero, amount: int, source: Literal["kill", "quest", "month"]
) -> None:
    before = hero.level
    hero.experience += amount
    saga.report(party, events.Gained(hero.id, amount, source))
    for level in range(before + 1, hero.level + 1):
        hero.points += (points_for(level),)
        saga.report(party, events.Levelled(hero.id, level, points_for(level)))


class Raise(Deed, frozen=True):
    attribute: Attribute

    def do(self, saga: Saga, party: Party, hero: Hero, dice: Dice) -> None:
        hero.attributes = {**hero.attributes, self.attribute: hero.attributes[self.attribute] + 1}
        hero.life += self.attribute == "life"
        hero.mags += self.attribute == "mags"
        left, *later = hero.points
        hero.points = (left - 1, *later) if left > 1 else tuple(later)
        hero.raised += (self.attribute,)
        if left == 1:
            saga.report(party, events.Raised(hero.id, tuple(Counter(hero.raised).items())))
            hero.raised = ()


def raises(hero: Hero) -> list[Move]:
    if not hero.points:
        return []
    return [Raise(hero.id, each) for each in RAISABLE if hero.raised.count(each) < MOST_TO_ONE]


def _pay(saga: Saga, party: Party, shares: Sequence[int]) -> None:
    reward, party.rewards = party.rewards[0], party.rewards[1:]
    for id, share in zip(reward.heroes, shares, strict=True):
        if id in saga.resting:  # Clones share those who are kept safe.
            saga.resting = {**saga.resting, id: saga.resting[id].copy()}
        if share and (hero := saga.heroes.get(id) or saga.resting.get(id)):
            gain(saga, party, hero, share, "quest")


def undecided(saga: Saga, party: Party, reward: Reward) -> list[Hero]:
    """One character of each seat in the party that has yet to accept the proposal."""
    members = {hero.id: hero for hero in saga.members(party)}
    seats = {members[id].seat: members[id] for id in reversed(reward.heroes) if id in members}
    return [hero for seat, hero in sorted(seats.items()) if seat not in reward.agreed]


def _agree(saga: Saga, party: Party, reward: Reward, hero: Hero) -> None:
    reward = replace(reward, agreed=(*reward.agreed, hero.seat))
    party.rewards = (reward, *party.rewards[1:])
    if not undecided(saga, party, reward):
        _pay(saga, party, reward.proposal)


class ShareEvenly(Deed, frozen=True):
    """It also turns a proposal down."""

    def do(self, saga: Saga, party: Party, hero: Hero, dice: Dice) -> None:
        reward = party.rewards[0]
        if reward.proposal:
            saga.report(party, events.SplitDeclined(hero.id))
        _pay(saga, party, even_shares(reward.experience, len(reward.heroes)))


class ProposeSplit(FreeDeed, frozen=True):
    shares: tuple[int, ...]
    """In the order of the reward's characters."""

    def validate_hero(self, saga: Saga, party: Party, hero: Hero) -> None:
        if party.fight is not None or not party.rewards or party.rewards[0].proposal:
            raise Refused("nothing-to-divide")
        reward, shares = party.rewards[0], self.shares
        if len(shares) != len(reward.heroes) or min(shares) < 0 or sum(shares) != reward.experience:
            raise Refused("bad-split", ways=len(reward.heroes), total=reward.experience)

    def do(self, saga: Saga, party: Party, hero: Hero, dice: Dice) -> None:
        reward = party.rewards[0]
        saga.report(party, events.SplitProposed(hero.id, tuple(zip(reward.heroes, self.shares, strict=True))))
        _agree(saga, party, replace(reward, proposal=self.shares), hero)


class AcceptSplit(Deed, frozen=True):
    def do(self, saga: Saga, party: Party, hero: Hero, dice: Dice) -> None:
        _agree(saga, party, party.rewards[0], hero)
