"""The long checks. `games` plays random games on generated dungeons; `values` solves every known case."""

import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from random import Random

import dicehall
from tests.games.delve.best_play import best_chance, known_values
from tests.games.delve.conformance import options

GAMES = 10_000


def random_game(seed: int) -> tuple[str, int]:
    """Any party and seating. Any seat with a move may act, and every state is viewed."""
    random, dice, game = Random(seed), dicehall.Dice(seed=seed), dicehall.load("delve")
    while "generate" not in (chosen := options(random)):
        pass
    state = game.new(dice, **chosen)
    for moves in range(game.move_cap):
        if state.outcome:
            return state.outcome.reason, moves
        assert state.to_act(), f"dead end in game {seed}"
        seat = random.choice([seat for seat in range(state.seats) if state.moves(seat)])
        state.view(seat)
        state.play(seat, random.choice(state.moves(seat)), dice)
    return "unfinished at the cap", game.move_cap


def games(pool: ProcessPoolExecutor) -> None:
    results = list(pool.map(random_game, range(GAMES), chunksize=100))
    endings = dict(Counter(ending for ending, _ in results))
    print(f"{GAMES} random games, {sum(moves for _, moves in results)} moves, no error: {endings}")


def values(pool: ProcessPoolExecutor) -> None:
    dungeons, builds, wins = zip(*known_values(), strict=True)
    found = pool.map(best_chance, dungeons, builds)
    wrong = [row for row in zip(dungeons, builds, wins, found, strict=True) if abs(row[2] - row[3]) > 1e-6]
    print(f"{len(wins) - len(wrong)} of {len(wins)} known values match to 1e-6")
    if wrong:
        sys.exit(f"Wrong: {wrong}")


if __name__ == "__main__":
    with ProcessPoolExecutor() as workers:
        for name in sys.argv[1:] or ["games", "values"]:
            {"games": games, "values": values}[name](workers)
