"""How well each game's estimate of winning foretells the games of `normal` bots.

`python -m bench.win_chart fit [GAME]...` plays other games, and writes the weights that fit them best. The
duel's estimate is the value of its `hard` bot, which `bench.duel_training` writes.
"""

import json
import sys
from collections.abc import Iterable
from functools import partial
from operator import itemgetter
from random import Random
from typing import Any

import numpy as np
from scipy.optimize import minimize
from scipy.special import expit

from dicehall.bots import turns
from dicehall.bots.evaluation import Features
from dicehall.bots.workers import worker_pool
from dicehall.catalog import manifest
from dicehall.engine import Dice
from dicehall.files.atomic_write import write_over
from dicehall.games.delve.bot import features as delve
from dicehall.games.delve.formats.built_in import BUILT_IN
from dicehall.games.delve.studies.builds import every_build
from dicehall.games.duel.bot.imagining import imagine
from dicehall.games.duel.bot.learned.value import fortune
from dicehall.games.duel.rules.turn import Moving
from dicehall.games.saga.bot import features as saga
from dicehall.lab.executors import cores

WEIGHTS = {"delve": delve.WEIGHTS, "saga": saga.WEIGHTS}
FITTED, CHECKED = {"delve": 3000, "saga": 100}, {"delve": 600, "duel": 300, "saga": 50}
"""How many games are played."""
FIRST_CHECKED = 10**6
SHRINK = 2.0
"""Draws each weight towards 0."""
HINDSIGHT = 0.7
"""The λ of TD(λ): a position is fitted partly to the estimates that follow it, which are less noisy."""

Played = tuple[list[Features], float]
"""Seat 0's features through one game, and its score: 1 for a win, and ½ for a draw or a shared win."""


def options(game: str, random: Random) -> dict[str, Any]:
    if game == "duel":
        return {"seats": ["bot:normal"] * 2}
    if game == "saga":  # The ready three nearly always win, which teaches little.
        size = random.randint(1, 4)
        return {"seats": ["bot:normal"], "party": ["ready"] * size}
    chosen = {"seats": ["bot:normal"], "party": random.sample(list(every_build()), random.randint(1, 3))}
    if random.random() < 0.3:
        return chosen | {"content": random.choice(BUILT_IN)}
    danger, size = random.choice(["gentle", "fair", "hard", "deadly"]), random.randint(4, 12)
    return chosen | {"generate": {"danger": danger, "size": size, "seed": random.randrange(10**6)}}


def features_of(game: str, state: Any, number: int) -> Features:
    if game == "duel":
        begins = isinstance(state.agenda[-1], Moving) and not state.moved
        return {"chance": fortune(imagine(state.view(0)), 0)} if begins else {}
    if game == "delve":
        return delve.features(state.view(0)) if number % 2 == 0 else {}
    return saga.features(state.view(0)) if number % 10 == 0 else {}


def play(game: str, seed: int) -> Played:
    parts, dice, random, kept = manifest(game), Dice(seed), Random(seed), []
    state = parts.game.new(dice, **options(game, random))
    bots = {seat: parts.bot("normal")(seed + seat) for seat in range(state.seats)}
    for number in range(parts.game.move_cap):
        if state.outcome is not None:
            break
        kept.append(features_of(game, state, number))
        for turn in turns(state, bots):
            if (move := turn.put_to(bots[turn.seat])) is not None:
                state.play(turn.seat, move, dice)
                break
    winners = state.outcome.winners if state.outcome else ()
    score = 0.5 if len(winners) != 1 and not parts.game.cooperative else float(0 in winners)
    return list(filter(None, kept)), score


def fit(played: Iterable[Played]) -> dict[str, float]:
    games = [game for game in played if game[0]]
    names = sorted({name for positions, _ in games for features in positions for name in features})
    table = np.array(
        [[features.get(name, 0) for name in names] for positions, _ in games for features in positions]
    )
    ends = np.cumsum([len(positions) for positions, _ in games])
    targets = np.repeat([score for _, score in games], np.diff(ends, prepend=0))

    def loss(weights: Any) -> tuple[float, Any]:
        leads = table @ weights
        misfit = (np.logaddexp(0, leads) - targets * leads).sum() + SHRINK * weights @ weights
        return misfit, table.T @ (expit(leads) - targets) + 2 * SHRINK * weights

    weights = np.zeros(len(names))
    for _ in range(4):
        weights = minimize(loss, weights, jac=True, method="L-BFGS-B").x
        said, last = expit(table @ weights), set(ends - 1)
        for place in reversed(range(len(targets))):
            if place not in last:
                targets[place] = HINDSIGHT * targets[place + 1] + (1 - HINDSIGHT) * said[place + 1]
    return {name: round(float(weight), 3) for name, weight in zip(names, weights, strict=True)}


def check(game: str, played: Iterable[Played]) -> None:
    chance = WEIGHTS[game].chance if game in WEIGHTS else itemgetter("chance")
    rows = [(chance(features), score, 1 / len(kept)) for kept, score in played for features in kept]
    said, scores, shares = np.array(rows).T
    usual = np.average(scores, weights=shares)
    ours, flat = (np.average((guess - scores) ** 2, weights=shares) for guess in (said, usual))
    print(f"{game}: mean squared error {ours:.3f}, against {flat:.3f} for always saying {usual:.0%}")
    for fifth in range(5):
        if (band := np.minimum(said * 5, 4).astype(int) == fifth).any():
            mean, won = (np.average(each[band], weights=shares[band]) for each in (said, scores))
            print(f"  said {mean:4.0%}, scored {won:4.0%}, in {band.sum()} positions")


def main() -> None:
    games = FITTED if "fit" in sys.argv else CHECKED
    with worker_pool(cores()) as pool:
        for game in [name for name in sys.argv[1:] if name != "fit"] or games:
            if games is FITTED:
                weights = fit(pool.map(partial(play, game), range(games[game]), chunksize=5))
                write_over(WEIGHTS[game].path, json.dumps(weights, indent=0).encode() + b"\n")
            else:
                check(game, pool.map(partial(play, game), range(FIRST_CHECKED, FIRST_CHECKED + games[game])))


if __name__ == "__main__":
    main()
