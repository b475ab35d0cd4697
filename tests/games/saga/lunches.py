"""A greedy search for a free lunch: a short loop of moves that gains something, at no cost or risk.

A loop ends with the same parties in the same places, and uses up nothing that the world has only once.
Any roll of a die counts as a risk, so what can be gained in a fight is left to the rules' own tests.
"""

from collections.abc import Iterator
from typing import NamedTuple

from dicehall.engine import Dice, Move, Refused
from dicehall.games.saga.rules.model.party import Hireling
from dicehall.games.saga.rules.model.things import Thing
from dicehall.games.saga.rules.story.here import people_here
from dicehall.games.saga.rules.town.market import Trade, offer_for

LIFE = 0.25
"""In coins, and less than any temple asks, so that honest healing is no gain."""
DEAREST = 30
"""The best haggling."""


class RiskError(Exception):
    pass


class NoDice(Dice):
    def roll(self, question):
        raise RiskError


class Gain(NamedTuple):
    worth: float
    experience: int
    mags: int
    cures: int
    nights: int

    @property
    def is_free(self) -> bool:
        return min(self) >= 0 and max(self) > 0


def _worth(saga) -> float:
    heroes, piles = saga.heroes.values(), saga.ground.values()
    stacks = [(thing, hero.owns(thing)) for hero in heroes for thing in hero.things()]
    stacks += [stack for pile in piles for stack in pile.stacks]
    counts: dict[Thing, int] = {}
    for thing, count in stacks:
        counts[thing] = counts.get(thing, 0) + count
    goods = sum(offer_for(thing, 1000, saga.almanac.items, DEAREST) * n for thing, n in counts.items()) / 1000
    hired: list[Hireling] = [each for party in saga.parties.values() for each in party.hirelings]
    return goods + sum(each.coins for each in (*heroes, *piles)) + LIFE * sum(each.life for each in hired)


def gain_of(before, after) -> Gain:
    both = [(hero, after.heroes[id]) for id, hero in before.heroes.items() if id in after.heroes]
    ailments = [[(h.poisoned is not None) + (h.curse is not None) for h in pair] for pair in both]
    return Gain(
        round(_worth(after) - _worth(before) + LIFE * sum(now.life - was.life for was, now in both), 2),
        sum(h.experience for h in after.heroes.values()) - sum(h.experience for h in before.heroes.values()),
        sum(h.mags for h in after.heroes.values()) - sum(h.mags for h in before.heroes.values()),
        sum(was - now for was, now in ailments),
        sum(now.woke > was.woke for was, now in both),
    )


def _shape(saga) -> tuple:
    parties = (
        (p.seats, p.cell, p.room, *sorted(h.person for h in p.hirelings)) for p in saga.parties.values()
    )
    return frozenset(parties), len(saga.heroes), len(saga.marks), len(saga.endings)


def _moves(saga) -> Iterator[tuple[int, Move]]:
    for seat in range(saga.seats):
        yield from ((seat, move) for move in saga.moves(seat))
    for hero in saga.heroes.values():
        for id, person in people_here(saga, saga.party_of(hero.seat)).items():
            yield from ((hero.seat, Trade(hero.id, id, buy=((item, 1),))) for item in person.sells)
            things = hero.things() if person.sells else ()
            yield from ((hero.seat, Trade(hero.id, id, sell=((each, hero.owns(each)),))) for each in things)


def free_lunch(saga, depth: int, width: int) -> tuple[list[Move], Gain] | None:
    """Of each length it follows only so many lines, the most gainful first, and one to each outcome."""
    lines, home, met = [(saga, [])], _shape(saga), set()
    for _ in range(depth):
        ranked = []
        for state, line in lines:
            for seat, move in _moves(state):
                try:
                    (after := state.clone()).play(seat, move, NoDice())
                except (RiskError, Refused):
                    continue
                gain, shape = gain_of(saga, after), _shape(after)
                if gain.is_free and shape == home:
                    return [*line, move], gain
                outcome = gain, shape, *((p.clock, p.joining) for p in after.parties.values())
                if outcome not in met and not after.outcome:
                    met.add(outcome)
                    ranked.append((sum(gain), after, [*line, move]))
        ranked.sort(key=lambda each: -each[0])
        lines = [(after, line) for _, after, line in ranked[:width]]
    return None
