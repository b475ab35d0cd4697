"""The best chance of winning a game that is played together, with nothing hidden but the dice.

Every position is reached by playing the real rules with branching dice. A game says only which positions
are worth the same, by giving them equal keys.
"""

from collections.abc import Callable, Hashable, Iterable, Iterator
from typing import Generic, NamedTuple, TypeVar

from dicehall.engine import Move, State
from dicehall.engine.branching import Branch, branches
from dicehall.lab.value_iteration import AS_GOOD, LOST, WON, Results, Values

S = TypeVar("S", bound=State)


class TooManyStates(Exception):
    """The game has more positions than the budget allows."""


class Step(NamedTuple, Generic[S]):
    state: S
    seat: int
    move: Move
    result: Branch[S]
    win: float
    """The chance of winning after that result."""


def every_move(state: State) -> Iterable[tuple[int, Move]]:
    return ((seat, move) for seat in range(state.seats) for move in state.moves(seat))


class Solution(Generic[S]):
    """The best play that keeps to `moves`. With some left out, the very best wins at least as often.

    Raises `TooManyStates` past `budget` positions. `progress` hears how many have been found.
    """

    def __init__(
        self,
        start: S,
        key: Callable[[S], Hashable],
        budget: int,
        progress: Callable[[int], None] | None = None,
        moves: Callable[[S], Iterable[tuple[int, Move]]] = every_move,
    ) -> None:
        self._start, self._key, self._moves = start, key, moves
        self._budget, self._progress = budget, progress
        self._numbers: dict[Hashable, int] = {}
        self._unexplored: dict[int, S] = {}
        values = Values(self._discover(start), self._explore)
        self._wins, self._lengths = values.wins, values.lengths
        self.states = len(self._numbers)
        self.win = self.chance(start)

    def chance(self, state: S) -> float:
        """Of winning from a position that the start can lead to."""
        return self._wins[self._number(state)]

    def worth(self, state: S, seat: int, move: Move) -> float:
        """The chance of winning after this move."""
        return sum(float(branch.chance) * self.chance(branch.state) for branch in branches(state, seat, move))

    def best(self, state: S) -> tuple[int, Move] | None:
        """Of the moves that win most often, the one that ends the game soonest: dawdling loses nothing."""
        options = []
        for seat, move in self._moves(state):
            try:
                results = [(float(b.chance), self._number(b.state)) for b in branches(state, seat, move)]
            except KeyError:  # The position that stood for this one had no such move, and was no worse.
                continue
            win = sum(chance * self._wins[to] for chance, to in results)
            options.append((win, sum(chance * self._lengths[to] for chance, to in results), seat, move))
        if not options:
            return None
        enough = max(win for win, *_ in options) - AS_GOOD
        return min((option for option in options if option[0] >= enough), key=lambda option: option[1])[2:]

    def line(self) -> Iterator[Step[S]]:
        """Best play, with each roll falling the likeliest way that leads somewhere new and is not a loss."""
        state, seen = self._start, {LOST}
        while state.outcome is None and self.chance(state) > 0 and (best := self.best(state)):
            seen.add(self._number(state))
            seat, move = best
            results = [
                b
                for b in branches(state, seat, move)
                if self._number(b.state) not in seen and self.chance(b.state)
            ]
            if not results:
                return
            result = max(results, key=lambda branch: (branch.chance, self.chance(branch.state)))
            yield Step(state, seat, move, result, self.chance(result.state))
            state = result.state

    def _number(self, state: S) -> int:
        return self._numbers[self._key(state)] if state.outcome is None else _ending(state)

    def _discover(self, state: S) -> int:
        if state.outcome is not None:
            return _ending(state)
        fresh = len(self._numbers) + WON + 1
        if (number := self._numbers.setdefault(self._key(state), fresh)) == fresh:
            if len(self._numbers) > self._budget:
                raise TooManyStates
            if self._progress and not fresh % 256:
                self._progress(len(self._numbers))
            self._unexplored[number] = state
        return number

    def _explore(self, number: int) -> list[Results]:
        state = self._unexplored.pop(number)
        moves = dict.fromkeys(
            tuple([(self._discover(b.state), float(b.chance)) for b in branches(state, seat, move)])
            for seat, move in self._moves(state)
        )
        return [results for results in moves if any(to != number for to, _ in results)]


def _ending(state: State) -> int:
    return WON if state.outcome and state.outcome.winners else LOST
