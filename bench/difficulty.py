"""How often the `normal` bot brings the ready party home from each written dungeon, and generated ones."""

import os
from typing import get_args

from dicehall.games.delve.dungeons.built_in import BUILT_IN
from dicehall.games.delve.rules.content import Danger
from dicehall.lab.simulation import Trial, simulate

GAMES = 1000


def main() -> None:
    cases = {id: {"content": id} for id in BUILT_IN}
    cases |= {f"generated, {danger}": {"generate": {"danger": danger}} for danger in get_args(Danger)}
    print(f"Wins of `normal` with the ready party, in {GAMES} games each")
    for name, options in cases.items():
        tally = simulate(Trial("delve", ["normal"], 1, options), GAMES, os.cpu_count() or 1)
        print(f"{name:22}{tally.wins[0] / GAMES:6.1%}  unfinished: {GAMES - tally.finished}")


if __name__ == "__main__":
    main()
