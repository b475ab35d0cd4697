"""The best chance of winning, by trying every move and roll of the real rules.

The figures in `cases/values.tsv` come from two other solvers, so matching them checks the rules.
"""

import csv
from pathlib import Path

import dicehall
from dicehall.catalog import read_content
from dicehall.engine.branching import branches

CASES = Path(__file__).parent / "cases"


def known_values():
    with (CASES / "values.tsv").open(encoding="utf-8") as file:
        return [
            (row["dungeon"], row["build"], float(row["win"])) for row in csv.DictReader(file, delimiter="\t")
        ]


def best_chance(dungeon, build):
    _, report = read_content((CASES / f"{dungeon}.yaml").read_bytes())
    start = dicehall.load("delve").new(dicehall.Dice(seed=0), content=report.content, party=[build])
    values, numbers, choices, queue = [0.0, 1.0], {}, {}, []

    def number(state):
        if state.outcome:
            return 1 if state.outcome.winners else 0
        if (key := state.key()) not in numbers:
            numbers[key] = len(values)
            values.append(0.0)
            queue.append((numbers[key], state))
        return numbers[key]

    first = number(start)
    while queue:
        at, state = queue.pop()
        choices[at] = [
            [(float(branch.chance), number(branch.state)) for branch in branches(state, 0, move)]
            for move in state.moves(0)
        ]
    latest_first = sorted(choices.items(), reverse=True)
    change = 1.0
    while change > 1e-10:
        change = 0.0
        for at, moves in latest_first:
            best = max(sum(chance * values[to] for chance, to in move) for move in moves)
            change, values[at] = max(change, best - values[at]), best
    return values[first]
