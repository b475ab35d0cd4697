"""Are the "costliest choices" of a delve really mistakes? The solver prices each one that the review names.

The player is `normal` with a share of random moves, in the dungeons of the known values. The map is revealed
to the player and the review, as it is to the solver, so that all three judge from the same knowledge.
"""

import argparse
from random import Random
from statistics import fmean

from msgspec.structs import replace

from dicehall import Dice
from dicehall.bots.review import Decision, review
from dicehall.engine import Move
from dicehall.games.delve.bot.normal import NormalBot
from dicehall.games.delve.odds.best_play import STATES
from dicehall.games.delve.odds.judge import DelveJudge
from dicehall.games.delve.odds.solver import informed, solve
from dicehall.games.delve.rules.state import Delve
from tests.games.delve.cases import case, known_values

STRAYS, MOVES, REAL = 0.25, 60, 0.005


def verdicts(name: str, build: str, seed: int) -> list[tuple[float, float, float]]:
    """For each choice named: the review's cost, what its better move truly gains, and what the best would."""
    delve, dice, random, bot = informed(case(name), [build]), Dice(seed), Random(seed), NormalBot(seed)
    decisions: list[Decision] = []
    before: list[Delve] = []
    while delve.outcome is None and len(decisions) < MOVES:
        moves = delve.moves(0)
        move: Move = random.choice(moves) if random.random() < STRAYS else bot.choose(delve.view(0), moves)
        decisions.append(Decision(len(decisions), replace(delve.revealed(), seat=0), moves, move))
        before.append(delve.clone())
        delve.play(0, move, dice)
    found = []
    for mistake in review(DelveJudge(), 0, decisions).mistakes:
        solution = solve((then := before[mistake.decision.number]).clone(), STATES)
        played = solution.worth(then, 0, mistake.decision.played)
        found.append((mistake.cost, solution.worth(then, 0, mistake.better) - played, solution.win - played))
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=44)
    parser.add_argument("--seed", type=int, default=1000)
    asked, known = parser.parse_args(), known_values()
    games = enumerate(Random(asked.seed).sample(known, asked.games), asked.seed)
    named = [each for seed, (name, build, _) in games for each in verdicts(name, build, seed)]
    print(f"{len(named)} choices were named in {asked.games} games")
    print(f"  {sum(best >= REAL for _, _, best in named)} were mistakes of half a point or more")
    print(f"  for {sum(gain >= REAL for _, gain, _ in named)}, the better move was that much better")
    print(f"  the cost was off by {100 * fmean(abs(said - gain) for said, gain, _ in named):.1f} points")


if __name__ == "__main__":
    main()
