"""Bots in people's seats, which must keep to what those seats may spend and do."""

import pytest

import dicehall
from dicehall.bots import turns
from dicehall.catalog import manifest
from dicehall.games.saga.bot.errands import needs
from dicehall.games.saga.bot.situation import Situation
from dicehall.games.saga.bot.ways import sketch
from dicehall.games.saga.rules.character.coins import purse_of
from dicehall.games.saga.rules.gm.roster_commands import MarkAbsent
from dicehall.games.saga.rules.model.chart import around, inked
from dicehall.games.saga.rules.town.market import Trade
from dicehall.games.saga.rules.travel.overland import Step
from dicehall.games.saga.rules.travel.parties import TakeRole
from tests.games.saga.rules.position import HOME, start

SAGA = manifest("saga")
BOT = "bot:normal"


def campaign(*seats, **options):
    dice = dicehall.Dice(seed=1)
    return SAGA.game.new(dice, seats=seats, party=["ready"] * 3, **options), dice


def play(saga, dice, level, steps):
    """Every seat has a bot, and a move that is refused fails the test."""
    bots = {seat: SAGA.bot(level)(seat) for seat in range(saga.seats)}
    for _ in range(steps):
        answers = ((turn.seat, turn.put_to(bots[turn.seat])) for turn in turns(saga, bots))
        seat, move = next(answer for answer in answers if answer[1] is not None)
        saga.play(seat, move, dice)
        yield move
        if saga.outcome is not None:
            return


def situation(saga):
    view = saga.view(0)
    return Situation(view, view.party, saga.moves(0), None, waited_for=True)


def test_a_character_may_spend_their_seats_coins_and_the_bots_and_the_party_everyones():
    game = start(["human", "human", BOT], party=["human"] * 4)
    for hero, coins in enumerate((1, 10, 100, 1000)):
        game.set(hero, coins=coins)
    members = list(game.heroes.values())
    purses = [purse_of(members, game.state.bots, buyer).coins for buyer in (*members, None)]
    assert purses == [1101, 110, 100, 1101, 1111]


def test_a_stand_in_leads_two_people_without_being_refused():
    saga, dice = campaign("human", "human", "human")
    moves = list(play(saga, dice, "normal", 300))
    assert any(isinstance(move, Trade) for move in moves)
    assert saga.party_of(0).clock > 200


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
@pytest.mark.parametrize("third", ["human", BOT, "tagging"])
def test_a_poor_stand_in_does_not_shop_with_a_rich_companions_coins(level, third):
    saga, dice = campaign("human", "human", BOT if third == BOT else "human", "gm")
    while saga.moves(3):
        saga.play(3, saga.moves(3)[0], dice)
    if third == "tagging":
        saga.play(3, MarkAbsent(2, "tagging"), dice)
    for hero, coins in zip(saga.heroes.values(), (0, 5000, 60), strict=True):
        hero.coins, hero.life = coins, hero.life // 2
    saga.relist()
    home = saga.party_of(0).cell
    assert any(saga.party_of(0).cell != home for _ in play(saga, dice, level, 80))


@pytest.mark.parametrize(("third", "goes"), [("human", False), (BOT, True)])
def test_a_stand_in_makes_a_trip_for_arrows_only_if_a_bot_will_buy_them(third, goes):
    saga, _ = campaign("human", "human", third)
    saga.heroes[2].bag, saga.heroes[2].coins = (), 30
    saga.party_of(0).cell = (13, 22)
    saga.relist()
    assert bool(needs(situation(saga))) == goes


def test_a_stand_in_takes_the_pen_only_when_the_drawing_would_lead_it_into_a_lake():
    game = start(2, land=("........", "..o.....", "........"), options={"draw_it_yourself": True})
    game.play(TakeRole(1, "cartographer"))
    assert Step(0, (2, 1)) not in game.state.moves(0)
    assert sketch(situation(game.state)) == TakeRole(0, "cartographer")
    game.party.painted = inked({}, {(2, 1): "o"})
    assert sketch(situation(game.state)) is None


def test_a_stand_in_does_not_paint_over_a_drawing_that_serves():
    game = start(2, options={"draw_it_yourself": True})
    game.party.painted = inked({}, dict.fromkeys(around(HOME, 1, (8, 5)), "f"))
    assert sketch(situation(game.state)) is None
