from random import Random

import pytest
from scipy.optimize import linprog

from dicehall.lab.value_iteration import LOST, WON, Values


def test_walking_in_circles_never_wins():
    moves = {2: [((3, 1.0),)], 3: [((2, 1.0),), ((WON, 0.25), (4, 0.75))], 4: [((5, 1.0),)], 5: [((4, 1.0),)]}
    values = Values(2, moves.pop)
    assert [values.wins[position] for position in range(2, 6)] == [0.25, 0.25, 0, 0]
    assert (values.lengths[2], values.lengths[3]) == (2, 1)


def test_a_length_counts_only_the_best_moves():
    moves = {2: [((WON, 0.9), (LOST, 0.1)), ((3, 1.0),)], 3: [((WON, 0.25), (2, 0.75))]}
    values = Values(2, moves.pop)
    assert (values.wins[2], values.lengths[2]) == (pytest.approx(1, abs=1e-12), pytest.approx(8, abs=0.01))


@pytest.mark.parametrize("seed", range(20))
def test_it_agrees_with_a_linear_program(seed):
    random, size = Random(seed), 40

    def move(position):
        near = range(max(0, position - 6), min(size, position + 3))
        return tuple(zip(random.choices(near, k=3), (1 / 6, 1 / 3, 1 / 2), strict=True))

    moves = {position: [move(position) for _ in range(random.randint(1, 3))] for position in range(2, size)}
    rows = [
        [sum(chance for to, chance in results if to == each) - (each == position) for each in range(size)]
        for position, listed in moves.items()
        for results in listed
    ]
    least = linprog([1] * size, rows, [0] * len(rows), bounds=[(0, 0), (1, 1), *[(0, 1)] * (size - 2)]).x
    wins = Values(size - 1, moves.pop).wins
    assert wins == pytest.approx({position: least[position] for position in wins}, abs=1e-7)
