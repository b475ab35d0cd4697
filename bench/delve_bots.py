"""How near the bots of Three Lives come to the best play, over the known values. Each ± is a 95% interval.

With the dungeon revealed, each choice is charged with the chance that it gives away, as the solver knows it.
That has the same mean as counting wins, without the noise of the dice. Blind games are simply counted.
"""

import sys
from math import sqrt
from statistics import fmean, variance
from time import process_time

from msgspec.structs import replace

from dicehall import Dice
from dicehall.bots.workers import worker_pool
from dicehall.catalog import manifest
from dicehall.games.delve.odds.best_play import STATES
from dicehall.games.delve.odds.solver import informed, solve
from dicehall.lab.executors import cores
from dicehall.lab.simulation import Trial, simulate
from dicehall.lab.trials import seed_of
from tests.games.delve.cases import case, known_values, solved

REVEALED, BLIND = 4, 10
"""Games of each row."""
BOTS = ("hard", "normal", "easy")
TARGET = 0.05

Figure = tuple[float, float]
"""A mean, and its variance."""


def row(known: tuple[str, str, float]) -> tuple[dict[tuple[str, str], Figure], float]:
    """With the most processor time that one choice took."""
    (name, build, _), figures, slowest = known, {}, 0.0
    whole = solved(name, build)
    for kind in BOTS:
        scores = []
        for seed in range(REVEALED):
            delve, dice, bot = informed(case(name), [build]), Dice(seed), manifest("delve").bot(kind)(seed)
            solution, score = whole, whole.win
            while delve.outcome is None:
                view = replace(delve.revealed(), seat=0) if kind == "hard" else delve.view(0)
                began = process_time()
                move = bot.choose(view, delve.moves(0))
                slowest = max(slowest, process_time() - began)
                try:
                    score -= solution.chance(delve) - solution.worth(delve, 0, move)
                except KeyError:  # The position that the solver merged this one with had no such move.
                    solution = solve(delve.clone(), STATES)
                    score -= solution.win - solution.worth(delve, 0, move)
                delve.play(0, move, dice)
            scores.append(score)
        figures[kind, "revealed"] = fmean(scores), variance(scores) / REVEALED
        trial = Trial("delve", [kind], seed_of(name, build), {"content": case(name), "party": [build]})
        won = simulate(trial, BLIND).wins[0] / BLIND
        figures[kind, "blind"] = won, won * (1 - won) / (BLIND - 1)
    return figures, slowest


def main() -> None:
    known = known_values()
    with worker_pool(cores()) as pool:
        rows = list(pool.map(row, known))
    best = fmean(win for _, _, win in known)
    print(f"The solver wins {best:.1%} on average. The slowest choice took {max(t for _, t in rows):.2f} s")
    for key in rows[0][0]:
        means, variances = zip(*(figures[key] for figures, _ in rows), strict=True)
        print(f"{key[0]:8}{key[1]:10}{fmean(means):6.1%} ± {196 * sqrt(sum(variances)) / len(rows):.1f}")
    if best - fmean(figures["hard", "revealed"][0] for figures, _ in rows) > TARGET:
        sys.exit(f"`hard` is more than {100 * TARGET:.0f} points behind the solver.")


if __name__ == "__main__":
    main()
