"""Teaches the duel's `hard` bot by self-play, and writes its `weights.json`.

Two things are learned from the same games. The style: two opposite variations of it play one deal, and it
moves toward the one that does better (SPSA). They meet each other in the first generation, and `normal`
afterwards. The value: after each generation, a small network is fitted to every turn so far, by TD(λ).
"""

import argparse
import json
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from random import Random
from typing import NamedTuple

import msgspec
import numpy as np
from numpy.typing import NDArray

from dicehall.bots.workers import worker_pool
from dicehall.files.atomic_write import write_over
from dicehall.games.duel.bot.imagining import imagine
from dicehall.games.duel.bot.learned.features import Sides, features
from dicehall.games.duel.bot.learned.schooled import SchooledBot
from dicehall.games.duel.bot.learned.value import UNIT, WEIGHTS, Network, Training, fortune
from dicehall.games.duel.bot.style import Style
from dicehall.games.duel.rules.phases.walking import Walk
from dicehall.games.duel.rules.turn import BeginTurn
from dicehall.lab.executors import cores
from dicehall.lab.trials import Trial, seed_of, start

SEED = 100
"""No bench measures on it."""
GENERATIONS = (2000, 1200, 1200, 1200)
"""The games in each. The first has no value to go by."""
SETUPS = ("classic",) * 8 + ("masters", "short")
STRAYS = 0.02
"""The share of walks that are random, so that the value knows bad fields too."""

FIRST_STYLE = Style(remembers=True, escaping=1.3)
FIRST_TRUST = {"trust_in_fields": 1.2, "trust_in_lives": 1.5, "trust_in_power": 0.7, "trust_in_leaving": 2.0}
FIRST_TRUST |= {
    "caution": 1.0,
    "slaying": 0.5,
    "nerve": 0.8,
    "rivalry": 0.6,
    "escaping": 1.0,
    "boldness": 1.3,
}
"""Where the style sets out from once there is a value."""
SPREAD, SPREADS = 0.5, {"boldness": 0.2, "content_to_share": 0.15, "escaping": 0.35, "thrift": 0.35}
"""How far a variation is from the style, as a logarithm."""
PAIRS_A_STEP = 25
STRIDE, STRIDE_HALVES_AFTER = 0.035, 900
"""How far one game moves the style, in spreads, and the games after which that has halved."""

HIDDEN = 32
HINDSIGHT = 0.5
"""The λ of TD(λ): a position is fitted partly to the estimates that follow it, which are less noisy."""
EPOCHS, BATCH, RATE, SHRINK = 14, 512, 0.004, 1e-3

Array = NDArray[np.float32]


class Played(NamedTuple):
    positions: list[Sides]
    score: float
    """Side 0's."""


class Pairing(NamedTuple):
    seed: int
    number: int
    rivals: tuple[Training, Training]


def play_pair(pairing: Pairing) -> list[Played]:
    """Once there is a value, each meets `normal`: against itself alone it forgets to race for the Beast."""
    seed, number, rivals = pairing
    if rivals[0].network.rows:
        normal, seat = Training(Style(), rivals[0].network), number % 2
        games = [play(seed, number, (normal, each) if seat else (each, normal)) for each in rivals]
        return [Played([sides[::-1] for sides in g.positions], 1 - g.score) if seat else g for g in games]
    return [play(seed, number, seated) for seated in (rivals, rivals[::-1])]


def play(seed: int, number: int, seated: Sequence[Training]) -> Played:
    """It is watched by a seat, by a spectator or with hands open, since the value serves all three."""
    random = Random(seed_of(seed, number))
    duel, _, dice, _ = start(Trial("duel", ["normal"], seed, {"setup": random.choice(SETUPS)}), number)
    bots = [SchooledBot(random.getrandbits(32), training) for training in seated]
    watcher, positions = random.choice([0, 1, 0, 1, None, "open"]), []
    while duel.outcome is None:
        moves = duel.moves(seat := duel.to_act()[0])
        walks = [move for move in moves if isinstance(move, Walk)]
        strays = walks and random.random() < STRAYS
        duel.begin(seat, random.choice(walks) if strays else bots[seat].choose(duel.view(seat), moves))
        while duel.busy:
            if isinstance(duel.agenda[-1], BeginTurn) and duel.turn and duel.pieces_of(duel.active):
                seen = duel if watcher == "open" else imagine(duel.view(watcher))
                positions.append(features(seen, turn_over=True))
            duel.advance(dice, tasks=1)
    return Played(positions, fortune(duel, 0))


def varied(style: Style, shifts: dict[str, float]) -> Style:
    """Each shift is in spreads."""
    factors = {name: float(np.exp(SPREADS.get(name, SPREAD) * shift)) for name, shift in shifts.items()}
    return msgspec.structs.replace(style, **{n: getattr(style, n) * factor for n, factor in factors.items()})


class School:
    def __init__(self, seed: int) -> None:
        self.seed, self.style, self.network = seed, FIRST_STYLE, Network({}, [], [])
        self.games: list[Played] = []

    def play(self, games: int, share_out: Callable[..., Iterable[list[Played]]] = map) -> None:
        for done in range(0, games // 2, PAIRS_A_STEP):
            self._step(min(PAIRS_A_STEP, games // 2 - done), share_out)

    def fit(self) -> None:
        if not self.network.rows:
            self.style = msgspec.structs.replace(self.style, **FIRST_TRUST)
        self.network = fit(self.games, np.random.default_rng(self.seed)).network()

    def save(self, path: Path) -> None:
        network = {"rows": self.network.rows, "bias": self.network.bias, "out": self.network.out}
        style = {
            n: round(v, 3) if type(v) is float else v for n, v in msgspec.to_builtins(self.style).items()
        }
        text = json.dumps({"style": style, "network": network})
        write_over(path, text.replace("], ", "],\n").replace("}, ", "},\n").encode() + b"\n")

    def _step(self, pairs: int, share_out: Callable[..., Iterable[list[Played]]]) -> None:
        first = len(self.games) // 2
        names = [
            name for name, value in msgspec.to_builtins(self.style).items() if value and value is not True
        ]
        signs = np.random.default_rng([self.seed, first]).choice([-1, 1], (pairs, len(names)))

        def variation(shifts: Array) -> Training:
            return Training(varied(self.style, dict(zip(names, shifts, strict=True))), self.network)

        pairings = [Pairing(self.seed, first + n, (variation(s), variation(-s))) for n, s in enumerate(signs)]
        played = list(share_out(play_pair, pairings))
        margins = np.array([one.score - other.score for one, other in played])
        self.style = variation(
            2 * STRIDE / (1 + len(self.games) / STRIDE_HALVES_AFTER) * margins @ signs
        ).style
        self.games += [game for pair in played for game in pair]


class Model:
    """A `Network` while it is being fitted. A table is by position, side and feature."""

    def __init__(self, names: list[str], random: np.random.Generator) -> None:
        self.names = names
        shapes = {"own": (len(names), HIDDEN), "rival": (len(names), HIDDEN), "bias": HIDDEN, "out": HIDDEN}
        self.layers = {
            name: random.normal(0, 0.1, shape).astype(np.float32) for name, shape in shapes.items()
        }
        self.layers["direct"] = np.zeros(len(names), np.float32)

    def table(self, positions: Sequence[Sides]) -> Array:
        cells = (found.get(name, 0) for sides in positions for found in sides for name in self.names)
        return np.fromiter(cells, np.float32).reshape(len(positions), 2, -1)

    def chances(self, table: Array) -> Array:
        ratings = table @ self.layers["direct"] + self._hidden(table) @ self.layers["out"]
        return (1 + np.tanh((ratings[:, 0] - ratings[:, 1]) / 2)) / 2

    def slopes(self, table: Array, targets: Array) -> dict[str, Array]:
        """Of the mean cross-entropy, by layer."""
        misses = (self.chances(table) - targets) / len(table)
        signed = np.stack([misses, -misses], axis=1)
        hidden, flat = self._hidden(table), table.reshape(2 * len(table), -1)
        inner = signed[:, :, None] * self.layers["out"] * (hidden > 0)
        return {
            "own": flat.T @ inner.reshape(len(flat), -1),
            "rival": flat.T @ inner[:, ::-1].reshape(len(flat), -1),
            "bias": inner.sum((0, 1)),
            "out": signed.ravel() @ hidden.reshape(len(flat), -1),
            "direct": signed.ravel() @ flat,
        }

    def network(self) -> Network:
        """Without the units that have shrunk to nothing."""
        own, rival, bias, out, direct = (np.rint(UNIT * layer).astype(int) for layer in self.layers.values())
        kept = out != 0
        rows = np.column_stack([own[:, kept], rival[:, kept], direct]).tolist()
        return Network(dict(zip(self.names, rows, strict=True)), bias[kept].tolist(), out[kept].tolist())

    def _hidden(self, table: Array) -> Array:
        flat, shape = table.reshape(2 * len(table), -1), (len(table), 2, -1)
        own, rival = ((flat @ self.layers[name]).reshape(shape) for name in ("own", "rival"))
        return np.maximum(own + rival[:, ::-1] + self.layers["bias"], 0)


def fit(games: Sequence[Played], random: np.random.Generator) -> Model:
    """By Adam, at a rate that falls to nothing."""
    positions = [sides for game in games for sides in game.positions]
    model = Model(sorted({name for sides in positions for found in sides for name in found}), random)
    table = model.table(positions)
    means, squares = ({name: np.zeros_like(layer) for name, layer in model.layers.items()} for _ in range(2))
    steps, batches = 0, -(-len(table) // BATCH)
    for epoch in range(EPOCHS):
        targets = _targets(games, model.chances(table), HINDSIGHT if epoch else 1)
        for batch in np.array_split(random.permutation(len(table)), batches):
            rate = RATE * (1 - steps / (EPOCHS * batches))
            steps += 1
            for name, slope in model.slopes(table[batch], targets[batch]).items():
                slope += SHRINK * model.layers[name]
                means[name] += 0.1 * (slope - means[name])
                squares[name] += 0.01 * (slope**2 - squares[name])
                size = np.sqrt(squares[name] / (1 - 0.99**steps)) + 1e-8
                model.layers[name] -= rate * means[name] / size
    return model


def _targets(games: Sequence[Played], said: Array, hindsight: float) -> Array:
    targets, estimates = [], said.tolist()
    for game in reversed(games):
        target = game.score
        for _ in game.positions:
            targets.append(target)
            target = hindsight * target + (1 - hindsight) * estimates.pop()
    return np.array(targets[::-1], np.float32)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=SEED)
    parser.add_argument("--generations", type=int, nargs="+", default=GENERATIONS, metavar="GAMES")
    parser.add_argument("--workers", type=int, default=cores())
    parser.add_argument("--out", type=Path, default=WEIGHTS)
    asked = parser.parse_args()
    school = School(asked.seed)
    with worker_pool(asked.workers) as pool:
        for games in asked.generations:
            school.play(games, pool.map)
            school.fit()
            print(f"{len(school.games)} games: {school.style}", flush=True)
    school.save(asked.out)


if __name__ == "__main__":
    main()
