"""A bot is one small method. It gets its seat's view and moves, and never the state."""

from collections.abc import Sequence
from random import Random
from typing import Any, ClassVar

from dicehall.engine import Move


class Bot:
    """It keeps no memory between moves, so that a restart or another worker changes nothing."""

    looks: ClassVar[bool] = True
    """Whether it needs a view, which costs more to build than a move does to play."""

    def __init__(self, seed: int | None = None) -> None:
        self.random = Random(seed)

    def choose(self, view: Any, moves: Sequence[Move]) -> Move:
        """One of the moves, or a command, when the table waits for this seat."""
        raise NotImplementedError

    def volunteer(self, view: Any, moves: Sequence[Move]) -> Move | None:
        """A move to make although nobody is waiting for it, such as healing a friend."""
        return None


class RandomBot(Bot):
    looks = False

    def choose(self, view: Any, moves: Sequence[Move]) -> Move:
        return self.random.choice(moves)
