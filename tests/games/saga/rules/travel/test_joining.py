"""W7: joining takes both parties' word, and the earlier one's time. Each party has its own day limit."""

import pytest

from dicehall.games.saga.bot.normal import NormalBot
from dicehall.games.saga.rules import events
from dicehall.games.saga.rules.combat.fighting import Attack
from dicehall.games.saga.rules.model.campaign import Effect
from dicehall.games.saga.rules.travel.joining import JoinParty
from dicehall.games.saga.rules.travel.overland import Plot
from dicehall.games.saga.rules.travel.parties import GoApart, Retire
from dicehall.games.saga.rules.travel.sleep import Camp, Wait
from tests.games.checked_dice import Drawn
from tests.games.saga.rules.position import FIRST, HOME, QUIET, SAGA, person, site, start
from tests.games.saga.rules.travel.test_parties import apart, seats_of

pytestmark = pytest.mark.rule("W7")
VILLAGE = {"sites": {"home": site(kind="village")}, "people": {"ann": person(inn=3)}}


def test_nobody_is_joined_unasked():
    game = apart()
    game.walk((2, 1), hero=1)
    game.set_clock(360, seat=1)
    game.walk((2, 1))
    assert (seats_of(game), game.clock, game.seen().neighbours[0].ahead) == ([(0,), (1,)], 2, 358)
    game.play(*game.offered(JoinParty, seat=1))
    assert (seats_of(game), game.clock, game.seen().neighbours[0].asking) == ([(0,), (1,)], 2, True)
    game.play(*game.offered(JoinParty))
    assert (seats_of(game), game.clock) == ([(0, 1)], 360)


def test_a_partys_word_lapses_when_it_walks_off_or_the_others_sleep():
    game = apart()
    game.play(*game.offered(JoinParty))
    game.play(Camp(1))
    game.play(*game.offered(JoinParty, seat=1))
    assert (seats_of(game), game.clock) == ([(0,), (1,)], 0)
    game.walk((2, 1), HOME, hero=1)
    game.play(*game.offered(JoinParty))
    assert seats_of(game) == [(0,), (1,)]


@pytest.mark.parametrize(("coins", "left", "woke"), [(10, 4, 240), (2, 2, 0)])
def test_the_earlier_party_pays_for_its_beds_or_does_not_sleep(coins, left, woke):
    game = apart(**VILLAGE)
    game.set(coins=coins)
    game.set_clock(240, seat=1)
    game.join()
    assert (seats_of(game), game.hero.coins, game.hero.woke) == ([(0, 1)], left, woke)


def test_poison_works_meanwhile_and_the_leader_is_asked_again_before_it_kills():
    game = apart()
    game.set(poisoned=0)
    game.set_clock(500, seat=1)
    game.join()
    assert (seats_of(game), game.clock, game.hero.life) == ([(0,), (1,)], 120, 8)
    assert game.offered(JoinParty)


def test_so_is_a_leader_who_can_find_no_bed():
    game = apart(**VILLAGE)
    game.set_clock(500, seat=1)
    game.join()
    assert (seats_of(game), game.clock, game.hero.life) == ([(0,), (1,)], 275, 9)


def test_wanderers_may_come_meanwhile_and_the_parties_join_after_the_fight():
    game = apart(danger=1)
    game.set_clock(30, seat=1)
    game.join(300, Drawn(1, of=1), FIRST)
    assert (seats_of(game), game.foes) == ([(0,), (1,)], [2])
    game.state = SAGA.restore(game.state.content, SAGA.save(game.state))
    game.play(Attack(0, 0), 10, 1)
    assert (seats_of(game), game.clock) == ([(0, 1)], 31)


def test_a_night_in_the_wild_is_risked_as_any_other():
    game = apart(danger=1)
    game.set_clock(90, rested=False)
    game.set_clock(120, seat=1)
    game.join(QUIET)
    assert (seats_of(game), game.hero.woke) == ([(0, 1)], 120)


@pytest.mark.rule("W28")
def test_a_month_that_is_waited_out_is_paid_once():
    game = apart()
    game.set_clock(3599, seat=1)
    game.play(Wait(1))
    game.join()
    assert game.each("experience") == [500, 500]


def test_whoever_comes_back_for_bots_pays_for_their_beds():
    game = start(["human", "bot:normal"], **VILLAGE)
    game.play(GoApart(0))
    game.set(coins=10)
    game.set_clock(120)
    game.walk((2, 1), HOME)
    assert (seats_of(game), game.each("coins"), game.heroes[1].woke) == ([(0, 1)], [7, 0], 120)


def test_bots_that_are_ahead_in_time_are_not_picked_up_unasked():
    game = start(["human", "bot:normal"])
    game.play(GoApart(0))
    game.set_clock(200, seat=1)
    game.walk((2, 1), HOME)
    assert (seats_of(game), game.clock) == ([(0,), (1,)], 4)


def test_a_stand_in_agrees():
    game = apart()
    game.play(*game.offered(JoinParty))
    game.play(NormalBot(0).choose(game.state.view(1), game.state.moves(1)))
    assert seats_of(game) == [(0, 1)]


def spent():
    game = apart(options={"days": 1}, opening=(Effect("give", "seal"),))
    game.walk((2, 1), hero=1)
    game.set_clock(119)
    game.play(Wait(0))
    return game


def test_one_partys_last_day_does_not_end_anothers():
    game = spent()
    assert (game.state.outcome, game.state.to_act(), game.state.moves(0)) == (None, (1,), ())
    assert game.refusal(Plot(0, (3, 3), go=True)) == "days-spent"
    game.set_clock(119, seat=1)
    game.play(Wait(1))
    assert game.state.outcome.reason == "out_of_days"


def test_those_who_still_have_time_can_fetch_the_tokens_or_close_the_campaign():
    game = spent()
    game.walk(HOME, hero=1)
    assert (game.seen(1).tokens, game.seen().tokens, game.offered(JoinParty, seat=1)) == ({"seal": 1}, {}, [])
    assert game.told(events.Got)
    game.play(Retire(1))
    assert game.state.outcome.reason == "retired"
