"""The best chance of winning a game that is played together, with nothing hidden but the dice.

Every position is reached by playing the real rules with branching dice. A game says only which positions
are worth the same, by giving them equal keys.
"""

from __future__ import annotations

from array import array
from collections.abc import Callable, Hashable, Iterator
from typing import TYPE_CHECKING, Final, Generic, NamedTuple, TypeVar

from dicehall.engine import Move, State
from dicehall.engine.branching import Branch, branches

if TYPE_CHECKING:
    from numpy import float64
    from numpy.typing import NDArray

S = TypeVar("S", bound=State)

_LOST: Final = 0
_WON: Final = 1
_SETTLED: Final = 1e-13
"""A sweep that moves no chance by more than this is the last."""
_AS_GOOD: Final = 1e-10


class TooManyStates(Exception):
    """The game has more positions than the budget allows."""


class Step(NamedTuple, Generic[S]):
    state: S
    seat: int
    move: Move
    result: Branch[S]
    win: float
    """The chance of winning after that result."""


class Solution(Generic[S]):
    """Raises `TooManyStates` past `budget` positions. `progress` hears how many have been found."""

    def __init__(
        self,
        start: S,
        key: Callable[[S], Hashable],
        budget: int,
        progress: Callable[[int], None] | None = None,
    ) -> None:
        self._start, self._key = start, key
        graph = _Graph(start, key, budget, progress)
        self._numbers = graph.numbers
        self._wins, self._lengths = graph.evaluate()
        self.states = len(graph.numbers)
        self.win = self.chance(start)

    def chance(self, state: S) -> float:
        """Of winning from a position that the start can lead to."""
        return float(self._wins[self._number(state)])

    def worth(self, state: S, seat: int, move: Move) -> float:
        """The chance of winning after this move."""
        return sum(float(branch.chance) * self.chance(branch.state) for branch in branches(state, seat, move))

    def best(self, state: S) -> tuple[int, Move]:
        """Of the moves that win most often, the one that ends the game soonest: dawdling loses nothing."""
        options = []
        for seat, move in _moves(state):
            try:
                results = [(float(b.chance), self._number(b.state)) for b in branches(state, seat, move)]
            except KeyError:  # The position that stood for this one had no such move, and was no worse.
                continue
            win = sum(chance * self._wins[to] for chance, to in results)
            options.append((win, sum(chance * self._lengths[to] for chance, to in results), seat, move))
        enough = max(win for win, *_ in options) - _AS_GOOD
        return min((option for option in options if option[0] >= enough), key=lambda option: option[1])[2:]

    def line(self) -> Iterator[Step[S]]:
        """Best play, with each roll falling the likeliest way that leads somewhere new and is not a loss."""
        state, seen = self._start, {_LOST}
        while state.outcome is None and self.chance(state) > 0:
            seen.add(self._number(state))
            seat, move = self.best(state)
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


def _ending(state: State) -> int:
    return _WON if state.outcome and state.outcome.winners else _LOST


def _moves(state: State) -> Iterator[tuple[int, Move]]:
    return ((seat, move) for seat in range(state.seats) for move in state.moves(seat))


class _Graph(Generic[S]):
    """A sparse matrix with a row for each move and a column for each position. No state is kept."""

    def __init__(
        self, start: S, key: Callable[[S], Hashable], budget: int, progress: Callable[[int], None] | None
    ) -> None:
        self.numbers: dict[Hashable, int] = {}
        self._key, self._budget = key, budget
        self._unexplored: list[tuple[int, S]] = []
        self._chances, self._columns, self._row_starts = array("d"), array("i"), array("i", [0])
        self._owners, self._first_rows = array("i"), array("i")
        """The positions in the order explored, and where the rows of each begin."""
        for ending in (_LOST, _WON):
            self._add(ending, [((ending, 1.0),)])
        self._number(start)
        while self._unexplored:  # Depth first, so that few states wait in memory.
            self._explore(*self._unexplored.pop())
            if progress and not len(self._owners) % 256:
                progress(len(self.numbers))

    def _number(self, state: S) -> int:
        if state.outcome is not None:
            return _ending(state)
        fresh = len(self.numbers) + 2
        if (number := self.numbers.setdefault(self._key(state), fresh)) == fresh:
            if len(self.numbers) > self._budget:
                raise TooManyStates
            self._unexplored.append((number, state))
        return number

    def _explore(self, number: int, state: S) -> None:
        rows: dict[tuple[tuple[int, float], ...], None] = {}
        for seat, move in _moves(state):
            row = tuple([(self._number(b.state), float(b.chance)) for b in branches(state, seat, move)])
            if any(to != number for to, _ in row):
                rows[row] = None
        self._add(number, list(rows) or [((_LOST, 1.0),)])

    def _add(self, number: int, rows: list[tuple[tuple[int, float], ...]]) -> None:
        self._owners.append(number)
        self._first_rows.append(len(self._row_starts) - 1)
        for row in rows:
            for to, chance in row:
                self._columns.append(to)
                self._chances.append(chance)
            self._row_starts.append(len(self._columns))

    def evaluate(self) -> tuple[NDArray[float64], NDArray[float64]]:
        """For each position, the best chance, and the fewest moves that it takes on average to get it."""
        import numpy as np
        from scipy.sparse import csr_array

        owners, first_rows = np.asarray(self._owners), np.asarray(self._first_rows)
        rows = len(self._row_starts) - 1
        matrix = csr_array((self._chances, self._columns, self._row_starts), shape=(rows, len(owners)))

        # Rising from nothing, so that walking in circles never counts as winning.
        wins, change = np.zeros(len(owners)), 1.0
        wins[_WON] = 1
        while change > _SETTLED:
            best = np.maximum.reduceat(matrix @ wins, first_rows)
            change, wins[owners] = (best - wins[owners]).max(), best

        worse = matrix @ wins < np.repeat(wins[owners], np.diff(first_rows, append=rows)) - _AS_GOOD
        costs, going_on = np.where(worse, np.inf, 1.0), wins[owners] > _AS_GOOD
        going_on[_WON] = False
        lengths, change = np.zeros(len(owners)), 1.0
        while change > 1e-3:
            least = np.where(going_on, np.minimum.reduceat(costs + matrix @ lengths, first_rows), 0)
            change, lengths[owners] = (least - lengths[owners]).max(), least
        return wins.clip(0, 1), lengths
