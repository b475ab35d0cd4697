"""Small dungeons, and in `values.tsv` the best chances in them, on which two other solvers agree."""

import csv
from functools import cache
from pathlib import Path

from dicehall.catalog import read_file
from dicehall.games.delve.odds.best_play import STATES
from dicehall.games.delve.odds.solver import informed, solve

CASES = Path(__file__).parent


def known_values():
    with (CASES / "values.tsv").open(encoding="utf-8") as file:
        return [
            (row["dungeon"], row["build"], float(row["win"])) for row in csv.DictReader(file, delimiter="\t")
        ]


@cache
def case(name):
    return read_file(CASES / f"{name}.yaml")[1].content


def solved(name, build):
    return solve(informed(case(name), [build]), STATES)
