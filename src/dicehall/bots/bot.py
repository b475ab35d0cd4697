"""A bot is one small method. It gets its seat's view and moves, and never the state."""

from collections.abc import Iterator, Sequence
from random import Random
from time import monotonic
from typing import Any, ClassVar, Generic

from typing_extensions import TypeVar

from dicehall.engine import Move

ViewT = TypeVar("ViewT", default=Any)
"""The game's own view. It may be left out."""


class Bot(Generic[ViewT]):
    """It keeps no memory between moves, so that a restart or another worker changes nothing."""

    looks: ClassVar[bool] = True
    """Whether it needs a view, which costs more to build than a move does to play."""
    patience: ClassVar[float] = 1.0
    """The seconds that one choice may take while a person waits. A turn should take about one in all."""
    deadline: float | None = None
    """By `time.monotonic`. With none, as in tests and the lab, the same seed gives the same choices."""

    def __init__(self, seed: int | None = None) -> None:
        self.random = Random(seed)

    def choose(self, view: ViewT, moves: Sequence[Move]) -> Move:
        """One of the moves, or a command, when the table waits for this seat."""
        raise NotImplementedError

    def volunteer(self, view: ViewT, moves: Sequence[Move]) -> Move | None:
        """A move to make although nobody is waiting for it, such as healing a friend."""
        return None

    def budget(self, iterations: int) -> Iterator[int]:
        """Counts off a search's iterations, and stops early at the deadline. There is always a first."""
        for done in range(iterations):
            if done and self.out_of_time():
                return
            yield done

    def out_of_time(self) -> bool:
        return self.deadline is not None and monotonic() >= self.deadline


class RandomBot(Bot[object]):
    looks = False

    def choose(self, view: object, moves: Sequence[Move]) -> Move:
        return self.random.choice(moves)
