"""The clock, sleep and the road."""

import pytest

from dicehall.games.saga.rules import events
from dicehall.games.saga.rules.combat.fighting import Attack
from dicehall.games.saga.rules.model.calendar import DAY, HOUR, MONTH, SHIFT, day_of, hour_of
from dicehall.games.saga.rules.model.campaign import Change, Effect
from dicehall.games.saga.rules.model.chart import letter_at
from dicehall.games.saga.rules.travel.overland import Go, HeadFor, Plot, Step
from dicehall.games.saga.rules.travel.sleep import Camp, Lodge, Wait
from tests.games.checked_dice import Drawn
from tests.games.saga.rules.position import FIRST, HOME, QUIET, inside, person, site, start, topic

CHAT = {"ann": person(topic("weather"))}


def band(letter):
    """Home is on plain ground, and all to the east of it is this."""
    return [".." + letter * 6] * 5


@pytest.mark.rule("W7")
def test_the_measures_of_time():
    assert (HOUR, DAY, DAY // SHIFT, MONTH // DAY) == (5, 120, 40, 30)
    assert [(day_of(n), hour_of(n)) for n in (0, 5, 90, 119, 120)] == [(1, 6), (1, 7), (1, 0), (1, 5), (2, 6)]


def test_a_campaign_ends_after_its_last_day():
    game = start(people=CHAT, options={"days": 2})
    game.set_clock(238)
    game.ask("weather")
    assert game.state.outcome is None
    game.ask("weather")
    assert (game.state.outcome.winners, game.state.outcome.reason) == ((), "out_of_days")


@pytest.mark.rule("W8")
def test_the_first_life_goes_in_round_243_and_another_every_third():
    game = start(people=CHAT)
    game.set_clock(239, rested=False)
    lives = {}
    for _ in range(7):
        game.ask("weather")
        lives[game.clock] = game.hero.life
    assert lives == {240: 20, 241: 20, 242: 20, 243: 19, 244: 19, 245: 19, 246: 18}


@pytest.mark.rule("W8", "W22")
def test_a_full_sleep_stops_the_loss_and_restores_mags_but_no_life():
    game = start()
    game.set_clock(250, rested=False)
    game.set(life=9, mags=1)
    game.play(Camp(0))
    game.play(Wait(0))
    assert (game.clock, game.hero.woke, game.hero.life, game.hero.mags) == (285, 280, 9, 10)


@pytest.mark.rule("W8", "W9")
def test_a_broken_sleep_does_not_reset_the_count():
    game = start(danger=1)
    game.set_clock(250, rested=False)
    game.set(mags=1)
    game.play(Camp(0), 250, Drawn(1, of=1), 5, FIRST)
    assert (game.clock, game.hero.woke, game.hero.life, game.hero.mags) == (275, 0, 20, 1)
    game.play(Attack(0, 0), 10, 1)
    assert (game.clock, game.hero.life) == (276, 19)


@pytest.mark.rule("W8")
def test_a_party_on_its_way_stops_to_be_warned():
    game = start()
    game.set_clock(197, rested=False)
    game.play(Plot(0, (7, 1), go=True))
    assert (game.party.cell, len(game.told(events.Wearied))) == ((3, 1), 1)
    game.play(Go(0))
    assert game.party.cell == (7, 1)


@pytest.mark.rule("W8", "W4")
def test_a_leader_who_drops_dead_on_the_road_stops_the_party():
    game = start(2)
    game.set(life=1, woke=-240)
    game.play(Plot(0, (7, 1), go=True))
    assert (list(game.heroes), game.party.cell) == ([1], (3, 1))
    assert game.offered(Go, seat=1) == [Go(1)]


@pytest.mark.rule("W9", "W20")
@pytest.mark.parametrize(("rank", "chance"), [(0, 250), (1, 200), (2, 150), (3, 100)])
def test_sleep_in_the_open_risks_an_attack_and_a_scout_lessens_it(rank, chance):
    game = start(danger=1)
    game.set(crafts={"scouting": rank} if rank else {})
    game.play(Camp(0), chance + 1)
    assert game.told(events.Slept)
    game.play(Camp(0), chance, Drawn(1, of=1), 1, FIRST)
    assert (game.clock, len(game.foes)) == (35, 1)


@pytest.mark.rule("W9")
@pytest.mark.parametrize("kind", ["town", "village"])
def test_in_a_settlement_one_sleeps_only_at_an_inn_for_a_fee(kind):
    game = start(2, danger=1, sites={"home": site(kind=kind)}, people={"ann": person(inn=3)})
    game.set(coins=5)
    assert not game.offered(Camp, Lodge)
    game.set(1, coins=2)
    game.play(Lodge(0, "ann"))
    assert (game.clock, game.each("woke"), game.each("coins")) == (30, [30, 30], [1, 0])


@pytest.mark.parametrize(("letter", "chance"), [(".", 50), ("=", 30)])
def test_wanderers_come_by_the_hour_and_less_often_to_a_road(letter, chance):
    game = start(land=[letter * 8] * 5, danger=1)
    game.play(Wait(0), chance + 1)
    assert game.party.fight is None
    game.play(Wait(0), chance, Drawn(1, of=1), FIRST)
    assert game.offered(Attack)


def test_a_journey_rolls_for_wanderers_once_an_hour():
    game = start(danger=1)
    game.play(Plot(0, (6, 1), go=True), QUIET, QUIET)
    assert (game.party.cell, game.clock) == ((6, 1), 10)


@pytest.mark.rule("W10")
@pytest.mark.parametrize(
    ("mount", "off_road", "on_road"), [((), 5, 7), (("horse",), 10, 12), (("griffin",), 15, 15)]
)
def test_speed_is_the_mobility_number_times_the_gait_plus_the_road(mount, off_road, on_road):
    game = start()
    game.carry(*mount, worn=True)
    assert (game.seen().pace.speed_on("."), game.seen().pace.speed_on("=")) == (off_road, on_road)


@pytest.mark.rule("W10")
@pytest.mark.parametrize(("mobility", "speed"), [(-5, 3), (2, 3), (3, 3), (4, 6), (5, 7)])
def test_a_party_goes_as_fast_as_its_slowest_even_if_that_one_flies(mobility, speed):
    game = start(2)
    game.carry("griffin", worn=True)
    game.train(0, mobility=mobility)
    game.train(1, mobility=9)
    assert (game.seen().pace.speed, game.seen().pace.flying) == (speed, False)


@pytest.mark.rule("W10")
@pytest.mark.parametrize(
    ("letter", "straight", "diagonal"),
    [(".", 10, 14), (",", 10, 14), ("f", 15, 21), ("w", 15, 21), ("h", 20, 28), ("s", 20, 28), ("m", 25, 35)],
)
def test_a_cell_is_10_fathoms_or_14_times_its_terrain(letter, straight, diagonal):
    game = start(land=band(letter))
    game.train(mobility=3)
    game.walk((2, 1))
    assert game.clock == straight
    game.walk((3, 2))
    assert game.clock == straight + diagonal


@pytest.mark.rule("W10")
def test_fathoms_left_over_carry_into_the_next_cell_unless_the_party_stands_still():
    game = start(land=band("M"))
    clocks = []
    for x in range(2, 6):
        game.walk((x, 1))
        clocks.append(game.clock)
    assert clocks == [2, 3, 5, 6]
    game.play(Wait(0))
    assert game.party.spare == 0


@pytest.mark.rule("W10")
@pytest.mark.parametrize("letter", "or~^")
def test_only_fliers_cross_water_and_peaks(letter):
    game = start(land=band(letter))
    game.carry("horse", worn=True)
    assert Step(0, (2, 1)) not in game.offered(Step)
    game.carry("griffin", worn=True)
    game.walk((2, 1), (3, 1), (4, 1))
    assert game.clock == 2


def test_whoever_loses_their_wings_over_water_can_wade_out():
    game = start(land=band("o"))
    game.carry("griffin", worn=True)
    game.walk((2, 1), (3, 1))
    game.set(worn={})
    game.play(HeadFor(0, "home"))
    assert game.party.cell == HOME


def test_a_course_shows_its_time_before_the_party_sets_out():
    game = start()
    game.play(Plot(0, (2, 2)))
    assert (game.seen().course, game.seen().course_rounds, game.clock) == (((2, 2),), 3, 0)
    game.play(Plot(0, HOME))
    assert not game.offered(Go)


def test_a_course_into_the_unknown_finds_its_way_round():
    game = start(land=["....o...", "....o...", "....o...", "....o...", "........"])
    game.play(Plot(0, (6, 1), go=True))
    assert game.party.cell == (6, 1)
    assert (4, 4) in game.told(events.Travelled)[0].cells


def test_a_course_over_a_bridge_that_has_gone_comes_to_nothing():
    land = ["..r.....", "..R.....", "..r....."]
    people = {"ann": person(topic("burn", Effect("set", "burnt")))}
    game = start(land=land, people=people, changes=(Change("burnt", ((2, 1),), "r"),))
    game.play(Plot(0, (3, 1)))
    game.ask("burn")
    assert letter_at(game.party.chart, 2, 1) == "r"
    game.play(Go(0))
    assert (game.party.cell, game.party.course, len(game.told(events.NoWay))) == (HOME, (), 1)


def test_only_the_leader_plots_a_course_and_only_outdoors_and_at_peace():
    game = start(2)
    assert game.refusal(Plot(1, (2, 1))) == "not-your-role"
    assert game.refusal(Plot(0, (-1, 10**30))) == "off-the-map"
    assert inside().refusal(Plot(0, (2, 1))) == "indoors"
    game.attacked("rat")
    assert game.refusal(Plot(0, (2, 1))) == "not-now"
