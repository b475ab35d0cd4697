"""The Wayfarers bots play Emberwake on the same seeds. Each ± is a 95% interval."""

import argparse
import time
from collections import Counter
from statistics import fmean, median
from typing import NamedTuple

from bench.duel_balance import show, show_share
from dicehall import Dice
from dicehall.bots import turns
from dicehall.catalog import manifest
from dicehall.games.saga.rules import events
from dicehall.games.saga.rules.model.calendar import day_of

FIRST_SEED = 7000
"""The bots were tuned on seeds below 100."""


class Run(NamedTuple):
    reason: str
    days: int
    deaths: int
    slowest: float
    """The most processor time that one decision took."""


def play(name: str, size: int, seed: int) -> Run:
    wayfarers, dice = manifest("saga"), Dice(seed=seed)
    saga = wayfarers.game.new(dice, seats=[f"bot:{name}"] * size, party=["ready"] * size)
    bots = {seat: wayfarers.bot(name)(seed * size + seat) for seat in range(size)}
    deaths, slowest = 0, 0.0
    for _ in range(wayfarers.game.move_cap):
        if saga.outcome is not None:
            break
        for turn in turns(saga, bots):
            began = time.process_time()
            move = turn.put_to(bots[turn.seat])
            slowest = max(slowest, time.process_time() - began)
            if move is not None:
                told = saga.play(turn.seat, move, dice)
                deaths += sum(
                    isinstance(each, events.Died) and each.fallen.who.kind == "hero" for each in told
                )
                break
    reason = saga.outcome.reason if saga.outcome else "unfinished"
    return Run(reason, day_of(saga.parties[0].clock), deaths, slowest)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("bots", nargs="*", default=["hard", "normal", "easy"])
    parser.add_argument("--runs", type=int, default=40)
    parser.add_argument("--party", type=int, default=3)
    parser.add_argument("--seed", type=int, default=FIRST_SEED)
    asked = parser.parse_args()
    for name in asked.bots:
        runs = [play(name, asked.party, asked.seed + number) for number in range(asked.runs)]
        print(f"`{name}`, a party of {asked.party}, {asked.runs} runs")
        show_share("finish the campaign", (run.reason == "quest_done" for run in runs))
        print(
            "  ended by:", ", ".join(f"{why} {n}" for why, n in Counter(run.reason for run in runs).items())
        )
        show("deaths a campaign", f"{fmean(run.deaths for run in runs):.2f}")
        show("median days", f"{median(run.days for run in runs):g}")
        slowest = max(run.slowest for run in runs)
        show("slowest decision", f"{slowest:.2f} s", "1 s", slowest <= 1)


if __name__ == "__main__":
    main()
