import pytest

from tests.games.delve.best_play import best_chance, known_values

# The other rows take up to minutes each, and `make soak` checks them.
QUICK = [
    (dungeon, build, win)
    for dungeon, build, win in known_values()
    if dungeon in ("one-guard", "there-and-back") or (dungeon == "shrine" and "fencing" in build)
]


@pytest.mark.parametrize(("dungeon", "build", "win"), QUICK)
def test_best_play_under_these_rules_wins_as_often_as_other_solvers_found(dungeon, build, win):
    assert best_chance(dungeon, build) == pytest.approx(win, abs=1e-6)
