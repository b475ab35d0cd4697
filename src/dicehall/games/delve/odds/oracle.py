"""What a move puts at stake, as far as the first room that nobody has seen."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import partial
from random import Random

from dicehall.display.oracle import Odds, Oracle, Stake
from dicehall.engine import Event, Move
from dicehall.engine.branching import each_way
from dicehall.games.delve.bot.features import fortune
from dicehall.games.delve.bot.imagining import imagine
from dicehall.games.delve.odds.playout import play_through
from dicehall.games.delve.rules import events
from dicehall.games.delve.rules.combat.fights import Fight
from dicehall.games.delve.rules.combat.flight import Blink, Flee, Hold, Retreat
from dicehall.games.delve.rules.combat.parley import Talk
from dicehall.games.delve.rules.exploration.travel import Cross, Go, Jump, Land, Slip
from dicehall.games.delve.rules.state import Delve
from dicehall.games.delve.rules.view import DelveView

_RISKY = (Fight, Talk, Flee, Hold, Retreat, Blink, Go, Slip, Jump, Land, Cross)
_GAINS = ("flees", "crosses", "wounds", "slays", "agrees")
"""A button shows the first. Every fighter may wound, so that comes first and they can be compared."""
_LOSSES = ("wanderers", "falls", "snared", "hurt", "follower", "dies", "refuses")
_ORDER = (*_GAINS, *_LOSSES)


class DelveOracle(Oracle[DelveView]):
    def odds(self, view: DelveView, moves: Sequence[Move]) -> Iterator[Odds]:
        assert view.seat is not None
        delve = imagine(view, Random(0))  # Nothing that it invents is counted.
        for room in delve.rooms.values():
            room.cache_hidden = False
        for move in moves:
            yield self._odds(view, delve, move) if isinstance(move, _RISKY) else Odds()

    def fortune(self, view: DelveView) -> float:
        return fortune(view)

    def _odds(self, view: DelveView, delve: Delve, move: Move) -> Odds:
        assert view.seat is not None
        if isinstance(move, Jump | Land) and view.rooms[move.exit.room].exits[move.exit.number].to is None:
            return Odds(notes=[self.words("caveat-dark")])  # Even a room on the map may lie beyond it.
        found: defaultdict[tuple[str, int], Fraction] = defaultdict(Fraction)
        notes = set[str]()
        for chance, (told, caveats) in each_way(partial(play_through, delve, view.seat, move)):
            notes |= caveats
            for stake in set(_stakes(view, told)):
                found[stake] += chance
        if view.gm is not None and ("wanderers", 0) in found:
            notes.add("gm")
        stakes = [
            Stake(
                found[kind, id],
                self.words(f"stake-{kind}", hero=self.words.text(view.heroes[id].name)),
                kind in _GAINS,
            )
            for kind, id in sorted(found, key=lambda stake: (_ORDER.index(stake[0]), stake[1]))
        ]
        return Odds(stakes, [self.words(f"caveat-{note}") for note in sorted(notes)])


def _stakes(view: DelveView, told: list[Event]) -> Iterator[tuple[str, int]]:
    """Each with the hero whom it is about, or else 0."""
    tries = [event for event in told if isinstance(event, events.FlightTried | events.CrossingTried)]
    if tries and all(each.roll.passed for each in tries):
        yield "flees" if isinstance(tries[0], events.FlightTried) else "crosses", 0
    for event in told:
        match event:
            case events.Attacked(roll=roll) if roll is None or roll.passed:
                foe = next(foe for foe in view.rooms[event.room].foes if foe.slot == event.slot)
                yield "slays" if not event.left else "wounds", 0
                if foe.lives > 1:
                    yield "wounds", 0
            case events.Talked(roll=roll) if roll is not None:
                yield "agrees" if roll.passed else "refuses", 0
            case events.CrossingTried(hero=hero) if not event.roll.passed:
                if (obstacle := view.rooms[view.heroes[hero].room].obstacle) and obstacle.falls:
                    yield "falls", hero
            case events.WanderersRolled() if event.monsters:
                yield "wanderers", 0
            case events.Snared():
                yield "snared", 0
            case events.Wounded():
                yield "hurt" if event.left else "dies", event.hero
            case events.FollowerLost():
                yield "follower", 0
