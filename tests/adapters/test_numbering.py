"""Moves as words, and views as features."""

import sys
from hashlib import sha256
from importlib import import_module
from itertools import islice, pairwise
from random import Random

import pytest

import dicehall
from dicehall.adapters.numbering import numbering
from tests.games.delve import conformance as delves
from tests.games.duel.rigged import rigged_play


def random_delve(seed):
    random, dice = Random(seed), dicehall.Dice(seed=seed)
    state = dicehall.load("delve").new(dice, **delves.options(random))
    while state.outcome is None:
        yield state
        seat = random.choice(state.to_act())
        state.play(seat, random.choice(state.moves(seat)), dice)


PLAYS = {"duel": lambda seed: (state for state, *_ in rigged_play(seed)), "delve": random_delve}


@pytest.mark.parametrize("game", PLAYS)
@pytest.mark.parametrize(("games", "moves"), [(3, 60), pytest.param(80, 600, marks=pytest.mark.slow)])
def test_every_listed_move_has_words_of_its_own_and_every_fact_a_place(game, games, moves):
    numbers = numbering(game)
    for seed in range(games):
        for state in islice(PLAYS[game](seed), moves):
            for seat in state.to_act():
                worded = sorted(words for words, _ in numbers.partial(state, seat).options)
                assert all(one != other[: len(one)] for one, other in pairwise(worded))
                assert numbers.vector(state.view(seat), ()).any()


def test_a_move_is_chosen_a_word_at_a_time_and_words_with_no_choice_are_skipped():
    numbers, dice = numbering("duel"), dicehall.Dice(seed=1)
    state = dicehall.load("duel").new(dice)
    for seat in (0, 1):
        state.play(seat, state.moves(seat)[0], dice)
    partial = numbers.partial(state, state.active).after(numbers.actions.index("walk"))
    mages = ["own:master", "own:first_apprentice", "own:second_apprentice"]
    assert [numbers.actions[action] for action in partial.legal()] == mages
    partial = partial.after(partial.legal()[0])
    field = partial.legal()[0]
    walk = partial.after(field).move
    assert (walk.piece, f"field:{walk.path[-1]}") == (3 * state.active, numbers.actions[field])

    numbers, state = numbering("delve"), dicehall.load("delve").new(dice)
    assert numbers.partial(state, 0).after(numbers.actions.index("go")).move.tag == "go"


@pytest.mark.parametrize(
    ("game", "actions", "features", "digest"),
    [("duel", 149, 3358, "020a6e062d65"), ("delve", 101, 743, "ddd202780d32")],
)
def test_released_numbers_keep_their_meaning(game, actions, features, digest):
    numbers = numbering(game)
    assert len(set(numbers.features)) == len(numbers.features)
    assert len(numbers.actions) == actions
    assert sha256(" ".join(numbers.features[:features]).encode()).hexdigest()[:12] == digest


def test_a_game_with_no_encoding_names_those_that_have_one():
    with pytest.raises(ValueError, match="these have one: delve, duel"):
        numbering("saga")


@pytest.mark.parametrize(("extra", "module"), [("pettingzoo", "gymnasium"), ("openspiel", "pyspiel")])
def test_a_missing_extra_says_what_to_install(extra, module, monkeypatch):
    monkeypatch.setitem(sys.modules, module, None)
    monkeypatch.delitem(sys.modules, f"dicehall.adapters.{extra}", raising=False)
    with pytest.raises(ModuleNotFoundError, match=rf'pip install "\.\[{extra}\]"'):
        import_module(f"dicehall.adapters.{extra}")
