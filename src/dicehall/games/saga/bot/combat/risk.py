"""The exact chance that the foes' next turns kill a character (W14-W16, W18)."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from dicehall.games.saga.bot.combat.odds import creature, losses
from dicehall.games.saga.rules.model.fight import WING_EVERY, Who
from dicehall.games.saga.rules.view import Fighter


class Swing(NamedTuple):
    """One attack of a foe's."""

    numbers: tuple[int, ...]
    """The attack numbers that the GM picks from."""
    aim: float
    """The chance that it comes at any one character."""


Turn = tuple[Swing, ...]


def foes_turn(foes: Iterable[Fighter], round: int, targets: int, at: Who | None = None) -> Turn:
    """As it comes `at` one character, given whom the foes' habits have picked."""
    swings: list[Swing] = []
    for foe in foes:
        beast = creature(foe)
        if beast.breath is not None and round % WING_EVERY == 0:
            swings.append(Swing((beast.breath.attack + foe.edge,), 1))
        else:
            numbers = tuple(blow.attack + foe.edge for blow in beast.blows)
            if foe.quarry is not None and foe.quarry == at:
                swings.append(Swing(tuple(number + foe.fury for number in numbers), 1))
            swings += [Swing(numbers, 1 / targets)] * (foe.attacks - bool(foe.quarry and at))
    return tuple(swings)


def chance_of_death(life: int, defence: int, rolls: int, turns: tuple[Turn, ...]) -> float:
    """If nobody heals them, and no foe falls meanwhile."""
    return sum(chance for lost, chance in _wounds(defence, rolls, turns).items() if lost >= life)


@lru_cache(4096)
def _wounds(defence: int, rolls: int, turns: tuple[Turn, ...]) -> dict[int, float]:
    if not turns:
        return {0: 1}
    ways = {(lost, rolls): chance for lost, chance in _wounds(defence, rolls, turns[:-1]).items()}
    for swing in turns[-1]:
        after: defaultdict[tuple[int, int], float] = defaultdict(float)
        for (lost, left), chance in ways.items():
            after[lost, left] += chance * (1 - swing.aim)
            for more, share in _blow(swing.numbers, defence, left > 0):
                after[lost + more, max(0, left - 1)] += chance * swing.aim * share
        ways = {way: chance for way, chance in after.items() if chance}
    totals: defaultdict[int, float] = defaultdict(float)
    for (lost, _), chance in ways.items():
        totals[lost] += chance
    return totals


@lru_cache(4096)
def _blow(numbers: tuple[int, ...], defence: int, rolled: bool) -> list[tuple[int, float]]:
    counts = Counter(lost for number in numbers for lost in losses(number - defence, rolled))
    return [(lost, count / counts.total()) for lost, count in counts.items()]
