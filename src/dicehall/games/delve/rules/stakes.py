"""What hangs on a check, for a player who rolls it by hand."""

from typing import Literal

from msgspec import Struct

from dicehall.engine import Question
from dicehall.games.delve.rules.model.content import Monster, Obstacle, Parley, Trap
from dicehall.games.delve.rules.model.hero import HEROES, Figure


class Shot(Struct, frozen=True, gc=False):
    at: Monster


Challenge = Monster | Shot | Trap | Obstacle | Parley | Literal["flight", "stealth", "called"]
"""A `called` check is the GM's."""


class Stake(Question, frozen=True, gc=False):
    figure: Figure = HEROES[0]
    bonus: int = 0
    difficulty: int = 0
    against: Challenge = "called"
