"""A party's best chance in a dungeon: exact where a budget allows, and otherwise estimated."""

from collections.abc import Callable
from contextlib import suppress
from typing import Final, NamedTuple

from dicehall.engine import Move
from dicehall.games.delve.odds.raid import Raid, stops
from dicehall.games.delve.odds.rehearsal import best_raid, endings, looks_safe, won
from dicehall.games.delve.odds.size import has_more_positions
from dicehall.games.delve.odds.solver import solve
from dicehall.games.delve.rules.merging import Merger
from dicehall.games.delve.rules.state import Delve
from dicehall.lab.deadlines import deadline
from dicehall.lab.intervals import Estimate, share
from dicehall.lab.solver import Solution, TooManyStates

STATES, GAMES = 100_000, 2_000
TOLERANCE: Final = 1e-6
"""How far from the best chance a figure may be, and still be called exact."""
_CHOOSING_SECONDS, _SECONDS = 3, 6
"""For choosing how to play, and for the whole estimate."""

Progress = Callable[[int], None] | None


class Chance(NamedTuple):
    estimate: Estimate | None = None
    """From simulated games, if the figure is not exact. The best play does at least as well."""
    solution: Solution[Delve] | None = None
    """The best play or, if `bounded`, one that it equals or beats."""
    bounded: bool = False


def best_chance(
    start: Delve, states: int = STATES, games: int | None = None, progress: Progress = None
) -> Chance:
    """With no number of games, it plays as many as there is time for, up to `GAMES`."""
    if not has_more_positions(start, states):
        with suppress(TooManyStates):
            return Chance(solution=solve(start, states, progress))
    # No play wins more than always, so one that loses less than the tolerance is that near the best.
    proof = surest_raid(start, states, progress) if looks_safe(start) else None
    exact = proof is not None and proof.win >= 1 - TOLERANCE
    return Chance(None if exact else _estimate(start, games), proof, bounded=proof is not None)


def _estimate(start: Delve, games: int | None) -> Estimate:
    out_of_time = deadline(None if games else _SECONDS)
    raid = best_raid(start, deadline(None if games else _CHOOSING_SECONDS))
    results = []
    for ending in endings(start, raid, range(games or GAMES)):
        results.append(won(ending))
        if out_of_time():
            break
    return share(sum(results), len(results))


def surest_raid(start: Delve, budget: int, progress: Progress = None) -> Solution[Delve] | None:
    """Adds each stop that helps, until a raid is certain within the tolerance or the budget is spent."""
    best: Solution[Delve] | None = None
    chosen: tuple[str, ...] = ()
    with suppress(TooManyStates):
        for more in [(), *((stop,) for stop in stops(start.content))]:
            tried = worked_out(start, Raid(chosen + more), budget, progress)
            budget -= tried.states
            if best is None or tried.win > best.win:
                best, chosen = tried, chosen + more
            if best.win >= 1 - TOLERANCE:
                break
    return best


def worked_out(start: Delve, raid: Raid, budget: int, progress: Progress = None) -> Solution[Delve]:
    """A position in which the raid has no move counts as lost, so its chance is never too high."""

    def moves(delve: Delve) -> list[tuple[int, Move]]:
        return [] if (move := raid.choose(delve)) is None else [(0, move)]

    return Solution(start, Merger(start), budget, progress, moves)


def simulated(start: Delve, games: int, out_of_time: Callable[[], bool] = lambda: False) -> Estimate:
    """The `normal` bot's, knowing what the party at the start knows.

    Out of time, it rests on the games that were finished, which may be none.
    """
    results = [won(ending) for ending in endings(start, None, range(games), out_of_time)]
    return share(sum(results), len(results))
