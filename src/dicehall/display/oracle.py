"""How a game tells a seat its chances. An oracle gets that seat's view, and never the state."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import Any, Generic, NamedTuple

from typing_extensions import TypeVar

from dicehall.engine import Move
from dicehall.i18n.messages import Words

ViewT = TypeVar("ViewT", default=Any)
"""The game's own view. It may be left out."""


class Stake(NamedTuple):
    """One thing that a move may win or lose. A move's stakes can overlap, so they need not add up to 1."""

    chance: Fraction
    text: str
    good: bool


class Odds(NamedTuple):
    stakes: Sequence[Stake] = ()
    """The chief one first. There are none where a secret decides."""
    notes: Sequence[str] = ()
    """What the figures take for granted, or why there are none."""


class Oracle(ABC, Generic[ViewT]):
    def __init__(self, words: Words) -> None:
        self.words = words

    @abstractmethod
    def odds(self, view: ViewT, moves: Sequence[Move]) -> Iterator[Odds]:
        """For each move, worked out only when it is reached. Those of one that risks nothing are empty."""

    @abstractmethod
    def fortune(self, view: ViewT) -> float | None:
        """An estimate of the viewer's chance of winning a game that is not over, or else of seat 0's."""

    def weigh(self, view: ViewT, moves: Sequence[Move]) -> dict[str, Odds]:
        """By the id of each move that has any."""
        weighed = zip(moves, self.odds(view, moves) if moves else (), strict=True)
        return {move.id: odds for move, odds in weighed if odds.stakes or odds.notes}


def percent(words: Words, chance: Fraction | float, digits: int = 0) -> str:
    """Only what is certain is rounded to 0 or 100."""
    least = 10**-digits
    number = round(100 * float(chance), digits)
    kept = min(max(number, least), 100 - least) if 0 < chance < 1 else number
    bound = "under" if kept > number else "over" if kept < number else "no"
    return words("odds-percent", percent=round(kept, digits) if digits else int(kept), bound=bound)
