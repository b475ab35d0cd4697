"""Every game's guided start, and its board in words."""

from importlib import import_module
from random import Random

import pytest

from dicehall.catalog import manifests
from dicehall.engine import Command, Dice
from dicehall.tables.tutorial import TutorialProgress, guide_of, path_of
from dicehall.web.live.tutorial_card import guide_card

pytestmark = pytest.mark.parametrize("game", manifests())


def test_a_guide_is_legal_at_every_step_and_ends_with_the_learner_to_move(game):
    parts, guide = manifests()[game], guide_of(game)
    state = parts.game.new(Dice(guide.seed), seats=guide.seats, **guide.options)
    for number, step in enumerate(guide.steps):
        assert isinstance(step.move, Command) or step.move in state.moves(step.seat)
        card = guide_card(parts.present("en"), path_of(game)[parts.game.save(state)], 0)
        assert ("Do it for me" in card) == (step.seat == 0)
        state.play(step.seat, step.move, TutorialProgress(guide, number).dice())
    assert state.to_act() == (0,)
    assert "the dice are real" in guide_card(parts.present("en"), path_of(game)[parts.game.save(state)], 0)


def test_the_board_in_words_follows_the_game(game):
    parts, random, dice, told = manifests()[game], Random(2), Dice(seed=2), set()
    state = parts.game.new(dice, **import_module(f"tests.games.{game}.conformance").options(random))
    for _ in range(120):
        if state.outcome is None:
            seat = random.choice([seat for seat in range(state.seats) if state.moves(seat)])
            state.play(seat, random.choice(state.moves(seat)), dice)
            told.add(repr(list(parts.present("en").in_words(state.view(random.choice([seat, None]))))))
    assert len(told) > 3
