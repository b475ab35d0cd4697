"""Seeded choices that are the same on any machine.

Python promises a stable sequence only for `Random.random`, so all else is made from that.
"""

from collections.abc import Iterable, Sequence
from random import Random
from typing import TypeVar

T = TypeVar("T")


class Chance:
    def __init__(self, seed: int, purpose: str) -> None:
        self.fraction = Random(f"{purpose} {seed}").random

    def between(self, low: int, high: int) -> int:
        """Both ends are included."""
        return low + int(self.fraction() * (high - low + 1))

    def one_in(self, count: int) -> bool:
        return self.fraction() * count < 1

    def pick(self, options: Sequence[T]) -> T:
        return options[int(self.fraction() * len(options))]

    def shuffled(self, options: Iterable[T]) -> list[T]:
        return sorted(options, key=lambda _: self.fraction())

    def some(self, options: Iterable[T], count: int) -> list[T]:
        """Up to that many, in their own order."""
        listed = list(options)
        return [listed[index] for index in sorted(self.shuffled(range(len(listed)))[:count])]
