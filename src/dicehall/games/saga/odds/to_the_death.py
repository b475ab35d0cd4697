"""Two fighters trade blows until one is dead.

The rules give what a turn's attacks take, which is the same in every round. All that is left is to follow
both lives down.
"""

from collections.abc import Sequence
from operator import mul
from typing import NamedTuple

from dicehall.games.saga.odds.rolls import losses


class Side(NamedTuple):
    life: int
    attack: int
    defence: int
    attacks: int = 1
    defences: int = 1


class Ending(NamedTuple):
    first: dict[int, float]
    """The chance that whoever strikes first wins with each amount of life left."""
    second: dict[int, float]
    rounds: float
    """On average."""


def to_the_death(first: Side, second: Side) -> Ending | None:
    """`None` if nobody can be hurt."""
    dealt, taken = _turn(first, second), _turn(second, first)
    if len(dealt) == len(taken) == 1:
        return None
    misses, missed = dealt[0], taken[0]
    again = 1 / (1 - misses * missed)
    hits, hurts = dealt[:0:-1], taken[:0:-1]
    # For each pair of losses, how often each side is expected to begin a turn there. A list holds those that
    # the next one can be reached from, the oldest first, and starts with a 0 for each that does not exist.
    seconds_turns = [[0.0] * len(hurts) for _ in range(second.life)]
    ending, rounds = Ending({}, {}, 0), 0.0
    for lost in range(first.life):
        firsts_turns = [0.0] * len(hits)
        for wounds, column in enumerate(seconds_turns):
            was_hurt = sum(map(mul, column[lost:], hurts)) if lost else float(not wounds)
            has_hit = sum(map(mul, firsts_turns[wounds:], hits))
            turns = (was_hurt + missed * has_hit) * again
            firsts_turns.append(turns)
            column.append(has_hit + misses * turns)
        rounds += sum(firsts_turns)
        if kills := _kills(firsts_turns, dealt):
            ending.first[first.life - lost] = kills
    for wounds, column in enumerate(seconds_turns):
        if kills := _kills(column, taken):
            ending.second[second.life - wounds] = kills
    return ending._replace(rounds=rounds)


def _kills(turns: Sequence[float], spread: Sequence[float]) -> float:
    """The last of `turns` is against 1 life, the one before against 2, and so on."""
    return sum(turns[-life] * sum(spread[life:]) for life in range(1, len(spread)))


def _turn(by: Side, at: Side) -> list[float]:
    """The chance of each loss from 0 up, in all of one turn's attacks. W16: defence rolls run out."""
    total = [1.0]
    for number in range(by.attacks):
        blow = losses(by.attack, at.defence, number < at.defences)
        before, total = total, [0.0] * (min(at.life, len(total) - 1 + max(blow)) + 1)
        for lost, chance in blow.items():
            for earlier, share in enumerate(before):
                total[min(at.life, earlier + lost)] += share * float(chance)
    return total
