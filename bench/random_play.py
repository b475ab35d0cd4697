"""Random play and `clone()`, beside catanatron's four-player random game in the same run.

A decision is one pass of: list the moves, choose one at random, play it. Setting a game up is not timed,
for either side. They take short turns by processor time, so that a busy machine slows both, and medians
are reported. The released main runs this same file, beside a catanatron of its own.
"""

import argparse
import json
import platform
import random
from collections.abc import Callable
from importlib.metadata import version
from operator import truediv
from statistics import median
from time import process_time

from catanatron import Color, Game, RandomPlayer

import dicehall

SECONDS = 0.3
CLONED_AFTER = {"catanatron": 300, "delve": 60, "duel": 150}
"""Moves into a game: about a third of the way through catanatron's, and half way through ours."""

CASES = {
    "delve, first dungeon": ("delve", {}),
    "delve, largest dungeon": ("delve", {"content": "cinder-deep"}),
    "duel": ("duel", {}),
}
TARGETS = {"delve": (3.5, 1 / 3), "duel": (2.5, 1 / 2)}


def catanatron_game(seed: int) -> Game:
    return Game([RandomPlayer(color) for color in Color], seed=seed)


def catanatron_rate(seed: int) -> float:
    decisions, spent = 0, 0.0
    while spent < SECONDS:
        game = catanatron_game(seed := seed + 1)
        start = process_time()
        game.play()
        spent += process_time() - start
        decisions += len(game.state.actions)
    return decisions / spent


def play(state, dice, choose, limit: int) -> int:
    for played in range(limit):
        if state.outcome is not None:
            return played
        seat = state.to_act()[0]
        state.play(seat, choose(state.moves(seat)), dice)
    return limit


def our_rate(game_id: str, options: dict, seed: int) -> float:
    game, choose = dicehall.load(game_id), random.Random(seed).choice
    decisions, spent = 0, 0.0
    while spent < SECONDS:
        dice = dicehall.Dice(seed=(seed := seed + 1))
        state = game.new(dice, **options)
        start = process_time()
        decisions += play(state, dice, choose, game.move_cap)
        spent += process_time() - start
    return decisions / spent


def catanatron_copies() -> list[Callable]:
    games = [catanatron_game(seed) for seed in range(1, 21)]
    for game in games:
        for _ in range(CLONED_AFTER["catanatron"]):
            game.play_tick()
    return [game.copy for game in games]


def our_clones(game_id: str, options: dict) -> list[Callable]:
    clones = []
    for seed in range(20):
        dice = dicehall.Dice(seed=seed)
        state = dicehall.load(game_id).new(dice, **options)
        play(state, dice, random.Random(seed).choice, CLONED_AFTER[game_id])
        clones.append(state.clone)
    return clones


def microseconds(clones: list[Callable]) -> float:
    start = process_time()
    for clone in clones * 100:
        clone()
    return (process_time() - start) / (len(clones) * 100) * 1e6


def measure(rounds: int) -> dict[str, tuple[float, float, float, float]]:
    """Decisions a second and microseconds a clone, each followed by its ratio to the peer's."""
    peer = f"catanatron {version('catanatron')}"
    cloners = {peer: catanatron_copies()} | {name: our_clones(*case) for name, case in CASES.items()}
    rates = {name: [] for name in cloners}
    clones = {name: [] for name in cloners}
    for seed in range(0, rounds * 10**6, 10**6):
        for name in cloners:
            rates[name].append(catanatron_rate(seed) if name == peer else our_rate(*CASES[name], seed))
            clones[name].append(microseconds(cloners[name]))
    return {
        name: (
            median(rates[name]),
            median(map(truediv, rates[name], rates[peer])),
            median(clones[name]),
            median(map(truediv, clones[name], clones[peer])),
        )
        for name in cloners
    }


def report(title: str, figures: dict, judged: bool) -> None:
    print(f"\n{title:26}{'decisions/s':>12}{'× peer':>8}{'clone µs':>10}{'× peer':>8}")
    for name, (rate, faster, clone, cheaper) in figures.items():
        verdict = ""
        if judged and name in CASES:
            least, most = TARGETS[CASES[name][0]]
            met = {True: "met", False: "MISSED"}
            verdict = f"  play ≥{least}×: {met[faster >= least]}; clone ≤{most:.2f}×: {met[cheaper <= most]}"
        print(f"{name:26}{rate:12,.0f}{faster:8.2f}{clone:10.1f}{cheaper:8.2f}{verdict}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=25, help=f"turns of {SECONDS} s for each game")
    parser.add_argument("--json", action="store_true", help="print this Python's figures alone, as JSON")
    arguments = parser.parse_args()
    figures = measure(arguments.rounds)
    if arguments.json:
        print(json.dumps(figures))
        return
    from bench import released  # The released main has no such module.

    print(f"Python {platform.python_version()} on {platform.system()} {platform.machine()}")
    report("today", figures, judged=True)
    before = released.run("-P", __file__, "--json", "--rounds", str(arguments.rounds))
    report(released.COMMIT, json.loads(before), judged=False)


if __name__ == "__main__":
    main()
