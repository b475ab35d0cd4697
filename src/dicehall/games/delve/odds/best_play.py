"""A party's chance in a dungeon: exact where a budget allows, and otherwise simulated."""

from collections.abc import Callable
from typing import NamedTuple

from dicehall.engine import Dice
from dicehall.games.delve.bot.normal import NormalBot
from dicehall.games.delve.game import ThreeLives
from dicehall.games.delve.odds.solver import solve
from dicehall.games.delve.rules.state import Delve
from dicehall.lab.intervals import Estimate, share
from dicehall.lab.solver import Solution, TooManyStates
from dicehall.lab.trials import play_out

STATES, GAMES = 100_000, 2_000


class Chance(NamedTuple):
    estimate: Estimate
    solution: Solution[Delve] | None
    """With none, the figure is that of simulated games, and the best play does at least as well."""


def best_chance(
    start: Delve, states: int = STATES, games: int = GAMES, progress: Callable[[int], None] | None = None
) -> Chance:
    try:
        solution = solve(start, states, progress)
    except TooManyStates:
        return Chance(simulated(start, games), None)
    return Chance(Estimate(solution.win, solution.win, solution.win, 0), solution)


def simulated(start: Delve, games: int, out_of_time: Callable[[], bool] = lambda: False) -> Estimate:
    """The `normal` bot's, knowing what the party at the start knows.

    Out of time, it rests on the games that were finished, which may be none.
    """
    wins = 0
    for seed in range(games):
        delve, bots, dice = start.clone(), {0: NormalBot(seed)}, Dice(seed)
        for _ in range(ThreeLives.move_cap):
            if out_of_time():
                return share(wins, seed)
            play_out(delve, bots, dice, cap=1)
            if delve.outcome is not None:
                break
        wins += bool(delve.outcome and delve.outcome.winners)
    return share(wins, games)
