"""Experience, its division, and levels."""

import pytest

from dicehall.games.saga.rules import events
from dicehall.games.saga.rules.character.experience import AcceptSplit, ProposeSplit, Raise, ShareEvenly
from dicehall.games.saga.rules.combat.fighting import Attack
from dicehall.games.saga.rules.model.levels import level_of
from dicehall.games.saga.rules.model.party import Reward
from dicehall.games.saga.rules.travel.sleep import Wait
from tests.games.saga.rules.position import errand, start

_TABLE = """
    0 200 600 1000 3000 6000 10000 15000 20000 25000
    30000 35000 40000 45000 50000 57500 65000 72500 80000 90000
    100000 110000 120000 130000 140000 150000 160000 170000 180000 190000
    200000 220000 240000 260000 280000 300000 350000 400000 450000 500000
    550000 600000 650000 700000 750000 800000 850000 900000 950000 1000000
    1050000 1100000 1150000 1200000 1250000 1300000 1350000 1400000 1450000 1500000
    1550000 1600000 1650000 1700000 1750000 1800000 1850000 1900000 1950000 2000000
    2050000 2100000 2150000 2200000 2250000 2300000 2350000 2400000 2450000 2500000
    2550000 2600000 2650000 2700000 2750000 2800000 2850000 2900000 2950000 3000000
    3050000 3100000 3150000 3200000 3250000 3300000 3350000 3400000 3450000 3500000
"""
LEVELS = [int(figure) for figure in _TABLE.split()]


def after_a_rat(experience):
    """It is worth 20."""
    game = start()
    game.set(experience=experience)
    game.attacked("rat")
    game.play(Attack(0, 0), 10, 1)
    return game


def raisable(game):
    return {move.attribute for move in game.offered(Raise)}


@pytest.mark.rule("W28")
def test_everyone_gets_500_each_month():
    game = start(2)
    game.set_clock(3590)
    earned = []
    for _ in range(3):
        game.play(Wait(0))
        earned.append(game.each("experience"))
    assert earned == [[0, 0], [500, 500], [500, 500]]


@pytest.mark.rule("W28")
def test_a_quests_experience_is_shared_evenly():
    game = errand(3)
    game.play(ShareEvenly(0))
    assert game.each("experience") == [100, 100, 100]


@pytest.mark.rule("W28")
@pytest.mark.parametrize(("answer", "shares"), [(AcceptSplit, [0, 250, 50]), (ShareEvenly, [100] * 3)])
def test_another_split_needs_everyone_to_accept_it(answer, shares):
    game = errand(3)
    game.play(ProposeSplit(1, (0, 250, 50)))
    assert game.state.to_act() == (0, 2)
    assert game.refusal(ProposeSplit(0, (300, 0, 0))) == "nothing-to-divide"
    game.play(AcceptSplit(0))
    assert game.each("experience") == [0, 0, 0]
    game.play(answer(2))
    assert game.each("experience") == shares


@pytest.mark.rule("W28")
def test_one_player_divides_as_they_like_among_their_own():
    game = errand(1, party=["human", "human"])
    game.play(ProposeSplit(0, (1, 199)))
    assert game.each("experience") == [1, 199]
    assert game.refusal(ProposeSplit(0, (1, 199))) == "nothing-to-divide"


@pytest.mark.parametrize("shares", [(), (200,), (100, 101), (-1, 201), (100, 100, 0), (10**30, 200 - 10**30)])
def test_a_split_must_add_up(shares):
    assert errand().refusal(ProposeSplit(0, shares)) == "bad-split"


@pytest.mark.rule("W29")
def test_each_level_starts_exactly_at_its_row_of_the_table():
    assert [level_of(experience) for experience in LEVELS] == list(range(100))
    assert [level_of(experience - 1) for experience in LEVELS[1:]] == list(range(99))


@pytest.mark.rule("W29")
def test_there_is_no_level_after_99():
    hero = after_a_rat(3_549_990).hero
    assert (hero.level, hero.points) == (99, ())


@pytest.mark.rule("W30")
@pytest.mark.parametrize(("level", "points"), [(1, 5), (19, 5), (20, 7), (49, 7), (50, 10), (99, 10)])
def test_a_level_gives_5_points_a_masters_7_and_a_grandmasters_10(level, points):
    assert after_a_rat(LEVELS[level] - 21).hero.points == ()
    game = after_a_rat(LEVELS[level] - 20)
    assert (game.hero.level, game.hero.points) == (level, (points,))
    for _ in range(points):
        game.play(game.offered(Raise)[0])
    assert not game.offered(Raise)


@pytest.mark.rule("W30")
def test_several_levels_at_once_each_have_their_own_cap_of_3():
    game = errand(1)
    game.set(experience=500)
    game.party.rewards = (Reward("job", (0,), 2500),)
    game.play(ShareEvenly(0))
    assert [event.level for event in game.told(events.Levelled)] == [2, 3, 4]
    for _ in range(3):
        assert raisable(game) == {"strength", "dexterity", "mobility", "perception", "life", "mags"}
        for _ in range(3):
            game.play(Raise(0, "strength"))
        assert "strength" not in raisable(game)
        game.play(Raise(0, "life"))
        game.play(Raise(0, "mags"))
    assert (game.hero.attributes["strength"], game.hero.life, game.hero.mags) == (15, 23, 13)
    assert (raisable(game), game.clock) == (set(), 1)
