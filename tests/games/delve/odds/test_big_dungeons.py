"""What `dicehall solve` says of a dungeon with too many positions to visit."""

import json

import pytest
from msgspec.structs import replace

from dicehall.games.delve.formats.built_in import BUILT_IN, built_in
from dicehall.games.delve.odds import best_play
from dicehall.games.delve.odds.best_play import STATES, best_chance, worked_out
from dicehall.games.delve.odds.raid import Raid, stops
from dicehall.games.delve.odds.rehearsal import endings, won
from dicehall.games.delve.odds.size import has_more_positions
from dicehall.games.delve.odds.solver import informed, solve
from dicehall.games.delve.rules.state import Delve
from dicehall.lab.intervals import share
from dicehall.lab.solver import Solution
from tests.games.delve.cases import CASES, case
from tests.games.delve.odds.test_known_values import run

PAIR = ["brute:bodyguard,paladin,grace", "rogue:archery,stealth,cunning"]
SMALL = [
    ("one-guard", PAIR),
    ("there-and-back", ["sage:foresight=3"]),
    ("there-and-back", ["rogue:stealth,pet,vampirism"]),
]


def test_the_first_dungeon_is_exact_for_the_ready_party():
    result = json.loads(run(BUILT_IN[0], "--json").stdout)
    assert (result["exact"], result["tolerance"]) == (True, 1e-6)
    assert 1 - 1e-6 <= result["win"] <= 1
    assert len(result["line"]) == 12


def test_a_proof_that_falls_short_is_only_a_bound():
    asked = (BUILT_IN[0], "--states", 5000, "--games", 5)
    result = json.loads(run(*asked, "--json").stdout)
    assert result["exact"] is False
    assert 0.99 < result["at_least"] < 1 - 1e-6


def test_a_sure_thing_says_how_exact_it_is(monkeypatch):
    monkeypatch.setattr(best_play, "has_more_positions", lambda *_: True)
    said = run(CASES / "one-guard.yaml", "--party", "sage:destruction=3", "--party", PAIR[0]).stdout
    assert "exact to one in a million" in said


@pytest.mark.parametrize(("dungeon", "party"), SMALL)
def test_no_raid_beats_the_best_play_and_the_rough_count_errs_low(dungeon, party):
    start = informed(case(dungeon), party)
    best = solve(start, STATES)
    assert 0 < worked_out(start, Raid(stops(start.content)), STATES).win <= best.win + 1e-12
    assert not has_more_positions(start, best.states)


def test_a_raids_chance_is_that_of_unmerged_positions_and_of_play():
    start = informed(case("shrine"), ["sage:healer,hypnosis,minions", "rogue:cunning,tracking,medicine"])
    raid = Raid(stops(start.content))
    win = worked_out(start, raid, STATES).win
    naive = Solution(start, Delve.key, STATES, moves=lambda at: [(0, m)] if (m := raid.choose(at)) else [])
    assert win == pytest.approx(naive.win, abs=1e-12)
    played = share(sum(map(won, endings(start, raid, range(400)))), 400, among=100)
    assert played.low < win < played.high < 1


@pytest.mark.parametrize("dungeon", BUILT_IN)
def test_a_party_of_three_is_known_at_once_to_be_too_much(dungeon):
    assert has_more_positions(informed(built_in(dungeon), ()), STATES)


def test_rooms_that_cannot_be_reached_are_not_counted():
    dungeon = built_in(BUILT_IN[-1])
    shut = replace(dungeon, passages=tuple(replace(way, lock="lost") for way in dungeon.passages))
    chance = best_chance(informed(shut, ["brute:endurance=3"] * 2))
    assert (chance.estimate, chance.solution.win) == (None, 0)


def test_with_no_time_an_estimate_says_how_little_it_rests_on(monkeypatch):
    monkeypatch.setattr(best_play, "deadline", lambda _: lambda: True)
    result = json.loads(run(BUILT_IN[-1], "--json").stdout)
    assert (result["exact"], result["games"]) == (False, 1)
    assert result["high"] - result["low"] > 0.75


def test_a_raid_with_no_key_does_not_keep_going_back_to_the_cage():
    start = informed(built_in(BUILT_IN[0]), ["brute:endurance=2,fencing"] * 2)
    assert start.content.treasure.lock
    assert sum(map(won, endings(start, Raid(), range(20)))) >= 15
