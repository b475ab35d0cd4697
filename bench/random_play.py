"""Random play and `clone()`, beside catanatron's four-player random game in the same run.

A decision is one pass of: list the moves, choose one at random, play it. Setting a game up is not timed,
for either side. They take short turns by processor time, so that a busy machine slows both, and medians
are reported. Today's code and the released main each run this file in a process of their own.
"""

import argparse
import json
import platform
import random
import sys
from collections import defaultdict
from collections.abc import Callable, Iterator
from importlib.metadata import version
from itertools import count
from operator import truediv
from pathlib import Path
from statistics import median
from subprocess import PIPE, Popen
from time import process_time

from catanatron import Color, Game, RandomPlayer

import dicehall

PEER = ("catanatron", version("catanatron"))
SECONDS = 0.3
SEEDS_A_TURN = 10**6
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


def our_turns() -> Iterator[dict[str, tuple[float, float]]]:
    """Each case's decisions a second and microseconds a clone."""
    clones = {name: our_clones(*case) for name, case in CASES.items()}
    for seed in count(0, SEEDS_A_TURN):
        yield {name: (our_rate(*case, seed), microseconds(clones[name])) for name, case in CASES.items()}


def worker(python: str | Path, environment: dict[str, str] | None) -> Popen:
    return Popen([python, "-P", __file__, "--worker"], stdin=PIPE, stdout=PIPE, env=environment, text=True)


def measure(rounds: int) -> dict[tuple[str, str], list[tuple[float, float]]]:
    """Every turn's figures, by version and case."""
    from bench import released  # The released main has no such module.

    turns, copies = defaultdict(list), catanatron_copies()
    with worker(sys.executable, None) as today, worker(released.python(), released.environment()) as before:
        for seed in range(0, rounds * SEEDS_A_TURN, SEEDS_A_TURN):
            turns[PEER].append((catanatron_rate(seed), microseconds(copies)))
            for release, process in (("today", today), (released.COMMIT, before)):
                print(file=process.stdin, flush=True)
                for name, figures in json.loads(process.stdout.readline()).items():
                    turns[name, release].append(figures)
    return turns


def report(turns: dict[tuple[str, str], list[tuple[float, float]]]) -> None:
    print(f"Python {platform.python_version()} on {platform.system()} {platform.machine()}")
    print(f"{'':32}{'decisions/s':>12}{'× peer':>8}{'clone µs':>10}{'× peer':>8}")
    peers_rates, peers_clones = zip(*turns[PEER], strict=True)
    for (name, release), figures in turns.items():
        rates, clones = zip(*figures, strict=True)
        faster, cheaper = median(map(truediv, rates, peers_rates)), median(map(truediv, clones, peers_clones))
        verdict = ""
        if release == "today":
            least, most = TARGETS[CASES[name][0]]
            met = {True: "met", False: "MISSED"}
            verdict = f"  play ≥{least}×: {met[faster >= least]}; clone ≤{most:.2f}×: {met[cheaper <= most]}"
        row = f"{median(rates):12,.0f}{faster:8.2f}{median(clones):10.1f}{cheaper:8.2f}"
        print(f"{name:24}{release:8}{row}{verdict}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=25, help=f"turns of {SECONDS} s for each game")
    parser.add_argument("--worker", action="store_true", help="take a turn for each line of input, as JSON")
    arguments = parser.parse_args()
    if arguments.worker:
        for _, turn in zip(sys.stdin, our_turns(), strict=False):
            print(json.dumps(turn), flush=True)
    else:
        report(measure(arguments.rounds))


if __name__ == "__main__":
    main()
