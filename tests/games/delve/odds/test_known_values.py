"""The solver, against the values that two other solvers agree on. `make bench` checks all 44."""

import json

import pytest
from typer.testing import CliRunner

from dicehall.cli import app
from dicehall.games.delve.odds.solver import informed, solve
from dicehall.games.delve.rules.state import Delve
from dicehall.lab.solver import Solution
from tests.games.delve.cases import CASES, case, known_values, solved

QUICK = [
    (dungeon, build, win)
    for dungeon, build, win in known_values()
    if dungeon in ("one-guard", "there-and-back") or "fencing,grace" in build
]


def run(*arguments):
    return CliRunner().invoke(app, ["solve", *map(str, arguments)], catch_exceptions=False)


@pytest.mark.parametrize(("dungeon", "build", "win"), QUICK)
def test_best_play_under_these_rules_wins_as_often_as_other_solvers_found(dungeon, build, win):
    assert solved(dungeon, build).win == pytest.approx(win, abs=1e-6)


@pytest.mark.parametrize(
    ("dungeon", "party"),
    [
        ("there-and-back", ["rogue:stealth,pet,vampirism"]),
        ("one-guard", ["brute:bodyguard,paladin,grace", "rogue:archery,stealth,cunning"]),
    ],
)
def test_merging_positions_changes_no_chance(dungeon, party):
    start = informed(case(dungeon), party, once_a_room=True)
    merged, naive = solve(start, 10**5), Solution(start, Delve.key, 10**5)
    assert merged.win == pytest.approx(naive.win, abs=1e-9)
    assert merged.states < naive.states


def test_the_command_gives_the_chance_and_the_opening():
    asked = (CASES / "one-guard.yaml", "--party", "brute:fencing,grace,nobility")
    result = json.loads(run(*asked, "--json").stdout)
    assert (result["win"], result["exact"]) == (pytest.approx(0.6875), True)
    assert [step["move"].partition(":")[0] for step in result["line"]][:2] == ["go", "fight"]
    assert "68.75%" in run(*asked).stdout


def test_past_its_budget_it_simulates_and_says_so():
    asked = (CASES / "there-and-back.yaml", "--party", "brute:endurance=3", "--states", 20, "--games", 200)
    result = json.loads(run(*asked, "--json").stdout)
    assert result["exact"] is False
    assert result["low"] < result["win"] < result["high"]
    assert result["low"] < 0.506194837 < result["high"] + 0.1
    assert result["games"] == 200
    assert "not exact" in run(*asked).stdout


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [(["nowhere.yaml"], "no such file"), ([CASES / "shrine.yaml", "--party", "brute:fencng"], "fencing")],
)
def test_bad_input_is_refused(arguments, cause):
    result = run(*arguments)
    assert (result.exit_code, result.stdout) == (2, "")
    assert cause in result.stderr
