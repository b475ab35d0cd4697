"""How the chance of winning rose and fell through a finished game, as one pair of eyes could judge it."""

from itertools import pairwise
from typing import Any, NamedTuple

from dicehall.display.oracle import Oracle
from dicehall.tables.replay import Replay

POINTS, TURNS = 120, 4
_SWING = 0.1
"""The least change that is a turning point."""


class Point(NamedTuple):
    at: int
    """Its frame."""
    chance: float


def fortunes(replay: Replay, oracle: Oracle, score: float) -> list[Point]:
    """Of frames spread evenly through the game. The last is the result, which needs no estimate."""
    last = len(replay) - 1
    places = sorted({last * number // POINTS for number in range(POINTS)} - {last})
    views: list[tuple[int, Any]] = [(at, replay.frame(at).view) for at in places]
    judged = ((at, oracle.fortune(view)) for at, view in views)
    return [*(Point(at, chance) for at, chance in judged if chance is not None), Point(last, score)]


def turning_points(points: list[Point]) -> list[tuple[Point, Point]]:
    """The greatest swings, each from and to, in the order of play."""
    swings = sorted(pairwise(points), key=lambda pair: -abs(pair[1].chance - pair[0].chance))
    return sorted((was, now) for was, now in swings[:TURNS] if abs(now.chance - was.chance) >= _SWING)
