"""How often the `normal` bot brings the ready party home from each written dungeon, and generated ones."""

import argparse
from typing import get_args

import msgspec

from dicehall.files.atomic_write import write_over
from dicehall.games.delve.formats.built_in import BUILT_IN
from dicehall.games.delve.formats.ratings import FILE, Rating
from dicehall.games.delve.rules.model.content import Danger
from dicehall.games.delve.studies.ratings import GAMES, fingerprint, rated_trial
from dicehall.lab.executors import cores
from dicehall.lab.simulation import simulate
from dicehall.lab.study import estimate
from dicehall.lab.trials import Trial


def wins(name: str, trial: Trial) -> int:
    tally = simulate(trial, GAMES, cores())
    rate, unfinished = estimate(tally, "win:0"), GAMES - tally.finished
    print(f"{name:22}{rate.value:6.1%}  {rate.low:.1%} to {rate.high:.1%}  unfinished: {unfinished}")
    return tally.wins[0]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--write", action="store_true", help="store the written dungeons' as their ratings")
    asked = parser.parse_args()
    print(f"Wins of `normal` with the ready party, in {GAMES} games each, with 95% intervals")
    rated = {id: Rating(wins(id, rated_trial(id)), GAMES, fingerprint(id)) for id in BUILT_IN}
    if asked.write:
        write_over(FILE, msgspec.json.format(msgspec.json.encode(rated)) + b"\n")
        return
    for danger in get_args(Danger):
        wins(f"generated, {danger}", Trial("delve", ["normal"], 1, {"generate": {"danger": danger}}))


if __name__ == "__main__":
    main()
