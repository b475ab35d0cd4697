"""How the chance of winning rose and fell through a finished game, as one pair of eyes could judge it."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from dicehall.display.oracle import Oracle
from dicehall.tables.replay import Replay

POINTS, TURNS = 120, 4
_SWING = 0.1
"""The least change that is a turning point."""


class Point(NamedTuple):
    at: int
    """Its frame."""
    chance: float


def chart_points(replay: Replay, oracle: Oracle, score: float) -> Iterator[Point]:
    """Of frames spread evenly through the game. The last is the result, which needs no estimate."""
    last = len(replay) - 1
    places = sorted({last * number // POINTS for number in range(POINTS)} - {last})
    for at in places:
        if (chance := oracle.fortune(replay.frame(at).view)) is not None:
            yield Point(at, chance)
    yield Point(last, score)


def turning_points(points: list[Point]) -> list[tuple[Point, Point]]:
    """The greatest swings, each from and to, in the order of play."""
    swings = sorted(pairwise(points), key=lambda pair: -abs(pair[1].chance - pair[0].chance))
    return sorted((was, now) for was, now in swings[:TURNS] if abs(now.chance - was.chance) >= _SWING)
