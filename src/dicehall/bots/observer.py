"""How a game puts its views and moves as numbers, for bots that learn."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from random import Random
from typing import ClassVar, Generic

from dicehall.bots.bot import ViewT
from dicehall.engine import Move, State

MORE = "more"
"""The action that counts past the last of a numbered run of actions."""

Facts = Iterator[tuple[str, float]]


class Observer(ABC, Generic[ViewT]):
    """A number is a place in `actions` or `features`. Trained bots depend on those, so they never change."""

    actions: ClassVar[tuple[str, ...]]
    """The words in which moves are put."""
    features: ClassVar[tuple[str, ...]]
    largest_die: ClassVar[int] = 6
    """The most faces that a roll or a shuffle can have, with the default options."""

    @abstractmethod
    def words(self, view: ViewT, move: Move) -> tuple[str, ...]:
        """Some of `actions`, the verb first. No listed move's words may be, or begin, those of another."""

    @abstractmethod
    def facts(self, view: ViewT) -> Facts:
        """Some of `features`, with values from 0 to 1. The rest are 0, and one given twice adds up."""

    @abstractmethod
    def sample(self, view: ViewT, random: Random) -> State:
        """A whole state that fits the view, with what is unseen invented."""


def named(kind: str, names: Iterable[object]) -> tuple[str, ...]:
    return tuple(f"{kind}:{name}" for name in names)


def counted(kind: str, number: int, run: int) -> tuple[str, ...]:
    """The words for a number that may outgrow its run of actions.

    >>> counted("exit", 9, run=8)
    ('more', 'exit:1')
    """
    return (*[MORE] * (number // run), f"{kind}:{number % run}")
