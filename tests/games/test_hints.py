"""Odds and the bots' choices, in every game, come from a seat's view alone."""

from importlib import import_module
from random import Random

import pytest

from dicehall import Dice
from dicehall.catalog import manifests

POSITIONS, EVERY = 120, 6


def positions(parts, hooks, seed):
    """Of a game that is played sensibly, so that it comes to blows. Each has a twin with other secrets."""
    random, dice, bot = Random(seed), Dice(seed), parts.bot("normal")(seed)
    state = parts.game.new(dice, **hooks.options(random))
    for number in range(POSITIONS):
        if state.outcome is not None:
            return
        seat = state.to_act()[0]
        if number % EVERY == 0:
            yield state, hooks.disguise(state, state, seat, random), seat
        state.play(seat, bot.choose(state.view(seat), state.moves(seat)), dice)


@pytest.fixture(params=manifests())
def game(request):
    return manifests()[request.param], import_module(f"tests.games.{request.param}.conformance")


def test_no_secret_changes_the_odds(game):
    oracle, stakes = game[0].consult("en"), []
    for seed in range(6):
        for state, twin, seat in positions(*game, seed):
            odds = oracle.weigh(state.view(seat), state.moves(seat))
            assert oracle.weigh(twin.view(seat), twin.moves(seat)) == odds
            assert 0 <= (oracle.fortune(state.view(seat)) or 0) <= 1
            stakes += [stake for each in odds.values() for stake in each.stakes]
    assert stakes
    assert all(0 <= stake.chance <= 1 for stake in stakes)


@pytest.mark.parametrize("name", ["easy", "hard"])
def test_no_secret_changes_a_bots_choice_and_a_hint_can_name_it(game, name):
    parts, presenter = game[0], game[0].present("en")
    for state, twin, seat in positions(*game, seed=1):
        move, other = (parts.bot(name)(7).choose(each.view(seat), each.moves(seat)) for each in (state, twin))
        assert move == other
        assert presenter.label(state.view(seat), move)
        twin.play(seat, move, Dice(1))


def test_a_hint_can_name_every_choice_of_a_whole_game(game):
    parts, dice = game[0], Dice(2)
    state = parts.game.new(dice, seats=["human"] * parts.game.default_seats, **parts.quick_options)
    bot, presenter = parts.bot("normal")(2), parts.present("en")
    for _ in range(400):
        if state.outcome is None:
            view = state.view(seat := state.to_act()[0])
            move = bot.choose(view, state.moves(seat))
            assert presenter.label(view, move)
            state.play(seat, move, dice)
