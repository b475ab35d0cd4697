"""Branching dice: run the rules once for each outcome, with its probability."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator
from fractions import Fraction
from typing import Generic, NamedTuple, TypeVar

from dicehall.engine.agenda import Move
from dicehall.engine.dice import Dice, Question
from dicehall.engine.state import State
from dicehall.engine.values import Event

S = TypeVar("S", bound=State)
T = TypeVar("T")
H = TypeVar("H", bound=Hashable)


class BranchingDice(Dice):
    """Follows `path`, then takes the first band of each new roll and notes the others in `forks`.

    A band is rolled as its lowest face.
    """

    def __init__(self, path: tuple[int, ...] = ()) -> None:
        self.path = path
        self.forks: list[tuple[int, ...]] = []
        self._rolled = 0
        self._ways = self._out_of = 1

    def roll(self, question: Question) -> int:
        bands = question.bands()
        if self._rolled == len(self.path):
            self.forks += [(*self.path, other) for other in range(1, len(bands))]
            self.path += (0,)
        band = bands[self.path[self._rolled]]
        self._rolled += 1
        self._ways *= len(band)
        self._out_of *= question.sides
        return band[0]

    @property
    def chance(self) -> Fraction:
        return Fraction(self._ways, self._out_of)


def each_way(rule: Callable[[Dice], T]) -> Iterator[tuple[Fraction, T]]:
    """What a rule returns for each way that its dice can fall. It must start afresh each time it is run."""
    paths: list[tuple[int, ...]] = [()]
    while paths:
        dice = BranchingDice(paths.pop())
        result = rule(dice)
        paths += dice.forks
        yield dice.chance, result


def chances(rule: Callable[[Dice], Iterable[H]]) -> dict[H, Fraction]:
    """How likely the rule is to return each fact, among others or alone.

    >>> chances(lambda dice: ["six"] * (dice.roll(Question("example")) == 6))
    {'six': Fraction(1, 6)}
    """
    found: defaultdict[H, Fraction] = defaultdict(Fraction)
    for chance, facts in each_way(lambda dice: dict.fromkeys(rule(dice))):
        for fact in facts:
            found[fact] += chance
    return dict(found)


class Branch(NamedTuple, Generic[S]):
    chance: Fraction
    state: S
    events: list[Event]


def branches(state: S, seat: int, move: Move) -> Iterator[Branch[S]]:
    """Every way that a move can go, up to the next decision. The chances add up to 1.

    The result holds whatever secrets `state` does. `state` itself is left as it was.
    """

    def play(dice: Dice) -> tuple[S, list[Event]]:
        twin = state.clone()
        return twin, twin.play(seat, move, dice)

    return (Branch(chance, *result) for chance, result in each_way(play))
