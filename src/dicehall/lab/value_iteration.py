"""The best chance of reaching `WON` in a Markov decision process, by topological value iteration.

Most moves cannot be taken back, so positions fall into small groups that lead to one another. A group is
settled as soon as all that lies past it is, and its moves are then forgotten.
"""

from collections.abc import Callable, Iterator
from typing import Final

Results = tuple[tuple[int, float], ...]
"""Of one move: the positions that it can lead to, each with its chance."""

LOST: Final = 0
WON: Final = 1
AS_GOOD: Final = 1e-10
"""Moves whose chances are this close differ only by rounding."""
_SETTLED: Final = 1e-14
"""A sweep that moves no chance by more than this is the last."""
_LONG: Final = 1e4
"""A length to come down from. Any would do, but one that is too short has to creep up round every circle."""


class Values:
    """`explore` lists a position's moves, and is asked once for each. One with none is lost."""

    def __init__(self, start: int, explore: Callable[[int], list[Results]]) -> None:
        self.wins = {LOST: 0.0, WON: 1.0}
        self.lengths = {LOST: 0.0, WON: 0.0}
        """The fewest moves that it takes, on average, to get the best chance."""
        if start not in self.wins:
            for group in self._groups(start, explore):
                self._settle_wins(group)
                self._settle_lengths(group)

    def _groups(
        self, start: int, explore: Callable[[int], list[Results]]
    ) -> Iterator[dict[int, list[Results]]]:
        """The strongly connected components, the last in play first, by Gabow's path-based search."""
        unsettled: list[tuple[int, list[Results]]] = []
        places: dict[int, int] = {}
        group_starts: list[int] = []
        path: list[tuple[int, Iterator[int]]] = []

        def enter(position: int) -> None:
            moves, place = explore(position), len(unsettled)
            places[position] = place
            unsettled.append((position, moves))
            group_starts.append(place)
            path.append((place, (to for results in moves for to, _ in results)))

        enter(start)
        while path:
            place, onward = path[-1]
            for to in onward:
                if to in places:
                    while group_starts[-1] > places[to]:
                        group_starts.pop()
                elif to not in self.wins:
                    enter(to)
                    break
            else:
                path.pop()
                if group_starts[-1] == place:
                    group = dict(reversed(unsettled[group_starts.pop() :]))
                    del unsettled[place:]
                    for position in group:
                        del places[position]
                    yield group

    def _settle_wins(self, group: dict[int, list[Results]]) -> None:
        """They rise from nothing, so that none is ever too high, and walking in circles never wins."""
        wins, circling = self.wins, []
        for position, moves in group.items():
            parts = [_split(results, group, wins) for results in moves]
            wins[position] = min(1.0, max((known for known, _ in parts), default=0.0))
            if parts := [part for part in parts if part[1]]:
                circling.append((position, parts))
        rising = True
        while rising:
            rising = False
            for position, parts in circling:
                before = best = wins[position]
                for win, within in parts:
                    for to, chance in within:
                        win += chance * wins[to]
                    if win > best:
                        best = win
                if best > before:
                    wins[position] = best = min(1.0, best)
                    rising = rising or best - before > _SETTLED

    def _settle_lengths(self, group: dict[int, list[Results]]) -> None:
        wins, lengths, hopeful = self.wins, self.lengths, []
        for position, moves in group.items():
            lengths[position] = 0.0
            if (enough := wins[position] - AS_GOOD) > 0:
                lengths[position] = _LONG
                best = [move for move in moves if sum([chance * wins[to] for to, chance in move]) >= enough]
                hopeful.append((position, [_split(results, group, lengths) for results in best]))
        changing = True
        while changing:
            changing = False
            for position, parts in hopeful:
                least = _LONG
                for length, within in parts:
                    for to, chance in within:
                        length += chance * lengths[to]
                    if length < least:
                        least = length
                changing = changing or abs(least + 1 - lengths[position]) > 1e-3
                lengths[position] = least + 1


def _split(
    results: Results, group: dict[int, list[Results]], values: dict[int, float]
) -> tuple[float, list[tuple[int, float]]]:
    """What the results that leave the group are worth, and those that stay in it."""
    known, within = 0.0, []
    for result in results:
        if result[0] in group:
            within.append(result)
        else:
            known += result[1] * values[result[0]]
    return known, within
