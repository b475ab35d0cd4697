"""W5-W7: parties part, meet, and pick who does what."""

from dicehall.engine import Dice, Move, Refused
from dicehall.games.saga.rules import events
from dicehall.games.saga.rules.character.mourning import pool_memories
from dicehall.games.saga.rules.deed import Deed, FreeDeed
from dicehall.games.saga.rules.model.chart import pooled
from dicehall.games.saga.rules.model.hero import Hero
from dicehall.games.saga.rules.model.party import ROLES, Joining, Party, Role
from dicehall.games.saga.rules.state import Saga


class TakeRole(Deed, frozen=True):
    role: Role

    def do(self, saga: Saga, party: Party, hero: Hero, dice: Dice) -> None:
        party.roles = {**party.roles, self.role: hero.id}
        saga.report(party, events.Appointed(hero.id, self.role))


def _split_off(saga: Saga, party: Party, seat: int) -> Party:
    """They keep all that they know. Tokens and hirelings stay behind, unless no person's character does."""
    saga.serial += 1
    apart = party.copy()
    apart.id, apart.seats, apart.course = saga.serial, (seat,), ()
    apart.joining = None
    party.seats = tuple(other for other in party.seats if other != seat)
    bare = party if all(hero.seat in saga.bots for hero in saga.members(party)) else apart
    bare.tokens, bare.hirelings = {}, ()
    saga.parties[apart.id] = apart
    return apart


class GoApart(Deed, frozen=True):
    """With the seat's other characters. Bots that are left to themselves wait where they are."""

    def do(self, saga: Saga, party: Party, hero: Hero, dice: Dice) -> None:
        saga.report(party, events.Parted(tuple(h.id for h in saga.members(party) if h.seat == hero.seat)))
        saga.settle(_split_off(saga, party, hero.seat))


def beside(saga: Saga, party: Party) -> list[Party]:
    return [
        other
        for other in saga.parties.values()
        if other is not party and (other.cell, other.room) == (party.cell, party.room)
        if other.fight is None and saga.members(other)
    ]


def meet(saga: Saga, party: Party) -> None:
    """On coming to a cell or a room. Bots that were left there are picked up, if that costs no time."""
    if saga.only_bots(party) or not saga.members(party):
        return
    for other in beside(saga, party):
        party.going = False
        if saga.only_bots(other) and other.clock <= party.clock:
            party.joining, other.joining = Joining(other.id, party.clock), Joining(party.id, party.clock)


def swap_tidings(party: Party, other: Party) -> None:
    """Of who has died, and who has come in their place."""
    party.unmourned = other.unmourned = {id: s for id, s in party.unmourned.items() if id in other.unmourned}
    party.strangers = other.strangers = tuple(id for id in party.strangers if id in other.strangers)


def merge(saga: Saga, party: Party, other: Party) -> None:
    """Their clocks agree."""
    party.joining = None
    party.roles = {**party.roles, **other.roles}
    party.seats = tuple(sorted((*party.seats, *other.seats)))
    party.hirelings += other.hirelings
    party.rewards += other.rewards
    party.tokens = {
        id: party.tokens.get(id, 0) + other.tokens.get(id, 0) for id in {**party.tokens, **other.tokens}
    }
    _pool_knowledge(party, other)
    del saga.parties[other.id]
    if saga.focus == other.id:
        saga.focus = party.id
    saga.report(party, events.Met(tuple(hero.id for hero in saga.members(party)), 0))


def _pool_knowledge(party: Party, other: Party) -> None:
    party.chart, party.painted = pooled(party.chart, other.chart), pooled(party.painted, other.painted)
    party.sites = {**other.sites, **party.sites}
    party.visited = {**other.visited, **party.visited}
    party.asked = {**other.asked, **party.asked}
    party.news = max(party.news, other.news) + 1
    party.learned = tuple(dict.fromkeys(party.learned + other.learned))
    party.blows_seen = tuple(dict.fromkeys(party.blows_seen + other.blows_seen))
    party.routs = {**other.routs, **party.routs}
    party.failed = {**party.failed, **{id: max(n, party.failed.get(id, 0)) for id, n in other.failed.items()}}
    party.missed = tuple(
        id
        for id in dict.fromkeys(party.missed + other.missed)
        if all(id in each.missed or id not in each.quests for each in (party, other))
    )
    swap_tidings(party, other)
    pool_memories(party, other)
    party.searched = {
        **party.searched,
        **{at: max(n, party.searched.get(at, 0)) for at, n in other.searched.items()},
    }
    party.quests = {**party.quests, **{id: max(n, party.quests.get(id, 0)) for id, n in other.quests.items()}}
    party.offers = tuple(id for id in dict.fromkeys(party.offers + other.offers) if id not in party.quests)
    party.doors = tuple(dict.fromkeys(party.doors + other.doors))
    party.notes = tuple(sorted(dict.fromkeys(party.notes + other.notes), key=lambda note: note.round))
    party.pins = tuple({pin.at: pin for pin in other.pins + party.pins}.values())


def company_moves(saga: Saga, party: Party, hero: Hero) -> list[Move]:
    """For a character that a person plays."""
    moves: list[Move] = [TakeRole(hero.id, role) for role in ROLES if saga.holder(party, role) is not hero]
    first = next(each for each in saga.members(party) if each.seat == hero.seat)
    if first is hero and any(each.seat != hero.seat for each in saga.members(party)):
        moves.append(GoApart(hero.id))
    return moves


class Retire(FreeDeed, frozen=True):
    """Close the campaign for everyone. That is the GM's to do or, with none, the leader's."""

    mid_roll = True

    def validate(self, saga: Saga, seat: int) -> None:
        if saga.gm is None:
            super().validate(saga, seat)
        elif seat != saga.gm:
            raise Refused("only-gm-ends")

    def validate_hero(self, saga: Saga, party: Party, hero: Hero) -> None:
        if (leader := saga.holder(party, "leader")).seat != hero.seat:
            raise Refused("not-your-role", role="leader", name=leader.name)
        if any(
            seat not in saga.bots
            for other in saga.parties.values()
            if other is not party and not saga.out_of_days(other)
            for seat in other.seats
        ):
            raise Refused("not-together")

    def run(self, saga: Saga, dice: Dice) -> None:
        saga.end("retired")
