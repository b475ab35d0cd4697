"""The named set-ups, and the Beast that sleeps on."""

import pytest

import dicehall
from dicehall.engine import Refused
from dicehall.games.duel import manifest
from dicehall.games.duel.formats.built_in import built_in
from dicehall.games.duel.options import house_rules
from dicehall.games.duel.rules.exploration.searching import Search
from dicehall.games.duel.rules.model.pieces import BEAST
from tests.games.duel.rules.position import GAME, ODO, RED, at, duel


@pytest.mark.rule("M2")
@pytest.mark.parametrize(
    ("options", "fields", "life", "sleeps", "income"),
    [
        ({}, 57, 6, 0, False),
        ({"setup": "Masters"}, 57, 6, 15, False),
        ({"setup": "masters", "beast_sleeps": 0, "master_life": 8}, 57, 8, 0, False),
        ({"setup": "masters", "content": "winter"}, 27, 5, 15, True),
        (manifest.quick_options, 27, 5, 10, True),
        ({**manifest.quick_options, "content": built_in("samhelin")}, 57, 6, 0, False),
    ],
)
def test_what_is_given_comes_before_the_setup_and_that_before_the_board(
    options, fields, life, sleeps, income
):
    state = GAME.new(dicehall.Dice(seed=1), **options)
    assert state.house == house_rules(options)
    assert (len(state.content.fields), state.pieces[0].life) == (fields, life)
    assert (state.house.beast_sleeps, state.house.income) == (sleeps, income)


def test_an_unknown_setup_is_refused():
    with pytest.raises(Refused):
        house_rules({"setup": "long"})


@pytest.mark.parametrize("name", ["classic", "masters", "short"])
def test_the_form_shows_a_setups_rules_plays_them_and_offers_them_again(name):
    presenter, picked = manifest.present("en"), "written" if name == "classic" else name
    shown = presenter.setup_values(None, {"board": [picked]})
    sent = {key: ["on" if value is True else value] for key, value in shown.items() if value}
    state = GAME.new(dicehall.Dice(seed=1), **presenter.read_setup(sent | {"board": [picked]}).options)
    assert state.house == house_rules({"setup": name})
    form = presenter.setup_form(state.view(0))
    assert f'value="{picked}" checked' in form and "data-own" not in form


@pytest.mark.rule("M56")
@pytest.mark.parametrize(("sleeps", "wakes", "due"), [(3, 30, 3), (1, 30, 1), (9, 2, 2), (3, "never", 3)])
def test_a_beast_found_early_sleeps_on_and_wakes_in_its_lair(sleeps, wakes, due):
    game = duel(odo=at(1), tokens={1: "beast"}, beast_sleeps=sleeps, beast_wakes=wakes)
    game.play(Search(ODO))
    while BEAST not in game:
        assert game.state.view(RED).lair == 1 and game.state.round <= due
        game.end_round()
    assert (game.state.round, game[BEAST].field, game.state.lair) == (due + 1, 1, None)


@pytest.mark.rule("M56")
def test_a_beast_found_later_wakes_at_once():
    game = duel(odo=at(1), tokens={1: "beast"}, beast_sleeps=1)
    game.end_round()
    game.play(Search(ODO))
    assert BEAST in game
