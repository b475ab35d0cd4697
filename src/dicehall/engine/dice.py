"""Rules ask a `Question`; the kind of dice decides where the answer comes from."""

from __future__ import annotations

import secrets
from collections import deque
from collections.abc import Iterable, Sequence
from hashlib import shake_128
from struct import unpack
from typing import Any, TypeVar

from msgspec import Struct

from dicehall.engine.values import Refused

T = TypeVar("T")

_BLOCK = 64
"""Seeded rolls drawn from one hash. Changing it would change every seeded game."""


class Question(Struct, frozen=True, gc=False):
    """One roll of one die. A game's subclass may add what is at stake, which is shown but never stored."""

    why: str
    sides: int = 6
    seat: int | None = None
    """Who rolls; `None` is the game master."""
    cuts: tuple[int, ...] | None = None
    """The faces at which the result changes: "at least 4" is `(4,)`. `None` if every face matters."""
    hidden: bool = False

    def bands(self) -> list[range]:
        """The runs of faces that the rules treat alike."""
        cuts = range(2, self.sides + 1) if self.cuts is None else self.cuts
        starts = [1, *(cut for cut in cuts if 1 < cut <= self.sides)]
        return [range(low, high) for low, high in zip(starts, [*starts[1:], self.sides + 1], strict=True)]

    def plain(self) -> Question:
        """As it is stored."""
        return Question(self.why, self.sides, self.seat, self.cuts, self.hidden)

    def accept(self, face: int) -> int:
        if not 1 <= face <= self.sides:
            raise Refused("no-such-face", sides=self.sides, face=face)
        return face


class Dice:
    """`Dice()` rolls from the operating system's randomness; `Dice(seed=1)` repeats exactly.

    >>> Dice(seed=1).roll(Question("example")) == Dice(seed=1).roll(Question("example"))
    True
    """

    def __new__(cls, *args: Any, **kwargs: Any) -> Dice:
        if cls is not Dice:
            return super().__new__(cls)
        seed = args[0] if args else kwargs.get("seed")
        return super().__new__(SystemDice if seed is None else SeededDice)

    def __init__(self, seed: int | None = None) -> None:
        pass

    def roll(self, question: Question) -> int:
        raise NotImplementedError

    def shuffled(self, items: Iterable[T], why: str) -> list[T]:
        """A shuffle is a run of hidden rolls, so every kind of dice can make one."""
        deck = list(items)
        for last in range(len(deck) - 1, 0, -1):
            other = self.roll(Question(why, last + 1, hidden=True)) - 1
            deck[last], deck[other] = deck[other], deck[last]
        return deck


class SystemDice(Dice):
    def roll(self, question: Question) -> int:
        return secrets.randbelow(question.sides) + 1


class SeededDice(Dice):
    """Each face comes from a hash of the seed and a count, so `rolled` is all it takes to resume.

    Hidden rolls have their own count: whether one was made never shows in the open ones.
    """

    def __init__(self, seed: int, rolled: Sequence[int] = (0, 0)) -> None:
        self.seed = seed
        self.rolled = list(rolled)
        self._blocks: list[tuple[int, ...]] = [(), ()]

    def roll(self, question: Question) -> int:
        stream = 1 if question.hidden else 0
        count = self.rolled[stream]
        self.rolled[stream] = count + 1
        place = count % _BLOCK
        if not place or not self._blocks[stream]:
            digest = shake_128(b"%d/%d/%d" % (self.seed, stream, count // _BLOCK)).digest(8 * _BLOCK)
            self._blocks[stream] = unpack(f"<{_BLOCK}Q", digest)
        return self._blocks[stream][place] % question.sides + 1


class ScriptedDice(Dice):
    """Returns the given faces in order, hidden rolls included."""

    def __init__(self, *faces: int) -> None:
        self.faces = deque(faces)

    def roll(self, question: Question) -> int:
        if not self.faces:
            raise RollNeeded(question)
        return question.accept(self.faces.popleft())


class RollNeeded(Exception):
    """The dice have no answer to this question yet."""

    def __init__(self, question: Question) -> None:
        super().__init__(question)
        self.question = question


class AskingDice(Dice):
    """Real dice on a real table: the given seats type their open rolls, and `others` makes the rest.

    `faces` holds every roll of the task in hand, typed or not, so running it again cannot reroll one.
    """

    def __init__(self, seats: Iterable[int | None], others: Dice, faces: Iterable[int] = ()) -> None:
        self.seats = frozenset(seats)
        self.others = others
        self.faces = list(faces)
        self.pending: Question | None = None
        self.told = 0
        """How many events of the task in hand have been given out, so that none is told twice."""
        self._used = 0

    def roll(self, question: Question) -> int:
        if self._used == len(self.faces):
            if not question.hidden and question.seat in self.seats:
                self.pending, self._used = question, 0
                raise RollNeeded(question)
            self.faces.append(self.others.roll(question))
        self._used += 1
        return self.faces[self._used - 1]

    def answer(self, face: int) -> None:
        if self.pending is None:
            raise Refused("no-roll-asked")
        self.faces.append(self.pending.accept(face))
        self.pending = None

    def task_done(self) -> None:
        self.faces, self.told, self._used = [], 0, 0


class RecordingDice(Dice):
    """Keeps what other dice rolled."""

    def __init__(self, dice: Dice) -> None:
        self.dice = dice
        self.rolls: list[tuple[Question, int]] = []

    def roll(self, question: Question) -> int:
        face = self.dice.roll(question)
        self.rolls.append((question.plain(), face))
        return face
