"""Generated worlds for high levels, as three `normal` bots play them. Each ± is a 95% interval."""

import argparse
import os
from collections import Counter
from functools import partial
from itertools import count
from statistics import fmean, median
from typing import NamedTuple

import dicehall
from bench.duel_balance import show, show_share
from dicehall.bots.workers import worker_pool
from dicehall.games.saga.rules import events
from dicehall.games.saga.rules.character.onward import Travellers, travellers
from dicehall.games.saga.rules.model.levels import GRANDMASTER, MASTER
from dicehall.lab.trials import Trial, play_out, start

SEED = 3
"""The worlds were tuned on other seeds."""
LEVELS = (10, 20, 50)
_MOST_WORLDS = 20


class Record(NamedTuple):
    reason: str
    deaths: int
    party: Travellers


def play(options: dict[str, object], seed: int, number: int) -> Record:
    saga, bots, dice, _ = start(Trial("saga", ["normal"] * 3, seed, options), number)
    told: list[object] = []
    play_out(saga, bots, dice, dicehall.load("saga").move_cap, told.extend)
    deaths = sum(isinstance(event, events.Died) and event.fallen.who.kind == "hero" for event in told)
    return Record(saga.outcome.reason if saga.outcome else "unfinished", deaths, travellers(saga))


def one_world(size: int, level: int, seed: int, number: int) -> tuple[str, int, int]:
    record = play({"generate": {"size": size, "level": level}, "party": ["ready"] * 3}, seed, number)
    return record.reason, record.deaths, record.party.level


def career(size: int, seed: int, number: int) -> list[int]:
    """The party's level after each world. It is taken on when the dragon is dead, or it is, or time is up."""
    options: dict[str, object] = {"party": ["ready"] * 3}
    levels: list[int] = []
    for world in count():
        party = play(options | {"generate": {"size": size}}, seed, number * _MOST_WORLDS + world).party
        options = {"travellers": party}
        levels.append(party.level)
        if party.level >= GRANDMASTER or len(levels) == _MOST_WORLDS:
            break
    return levels


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("levels", nargs="*", type=int, default=LEVELS)
    parser.add_argument("--runs", type=int, default=100, help="at each level")
    parser.add_argument("--careers", type=int, default=5, help="parties that go from world to world")
    parser.add_argument("--size", type=int, default=64)
    parser.add_argument("--seed", type=int, default=SEED)
    parser.add_argument("--workers", type=int, default=os.cpu_count() or 1)
    asked = parser.parse_args()
    with worker_pool(asked.workers) as pool:
        for level in asked.levels if asked.runs else ():
            print(f"Worlds for level {level}, {asked.runs} runs")
            runs = list(pool.map(partial(one_world, asked.size, level, asked.seed), range(asked.runs)))
            won = [reason == "quest_done" for reason, _, _ in runs]
            show_share("finish the campaign", won, "45–85%", lambda share: 0.45 <= share <= 0.85)
            print("  ended by:", ", ".join(f"{why} {n}" for why, n in Counter(r[0] for r in runs).items()))
            show("deaths a campaign", f"{fmean(deaths for _, deaths, _ in runs):.2f}")
            reached = [run[2] for run, finished in zip(runs, won, strict=True) if finished]
            show("median level at a win", f"{median(reached or [0]):g}")
        if not asked.careers:
            return
        print(f"{asked.careers} parties that go from world to world")
        careers = list(pool.map(partial(career, asked.size, asked.seed), range(asked.careers)))
        for levels in careers:
            print("  levels:", *levels)
        for rank, level, most in (("master", MASTER, 4), ("grandmaster", GRANDMASTER, 12)):
            firsts = ((n for n, reached in enumerate(levels, 1) if reached >= level) for levels in careers)
            worlds = median(next(first, float("inf")) for first in firsts)
            show(f"median worlds to {rank}", f"{worlds:g}", f"{most} or fewer", worlds <= most)


if __name__ == "__main__":
    main()
