"""Each check of the conformance suite fails on a toy game that is broken in its way, and says why."""

from itertools import count

import pytest

from dicehall.engine import Offers, Outcome, Question, State
from dicehall.testing import CHECKS, Hooks, conformance
from tests.engine import bluff
from tests.engine.bluff import Answer, Bluff, BluffGame, DrawLuck, Reaction, Seen, Staked

GAME = bluff.manifest.game
RUNS = count()


def wait_for_both(prompt, state):
    return Offers((0, 1), {1: [Answer(False)]})


def crown_a_stranger(move, state, dice):
    state.outcome = Outcome((2,), "shown")


def begin_for_anyone(state, seat, move):
    State.begin(state, next((each for each in (0, 1) if move in state.moves(each)), seat), move)


def restore_without_luck(game, content, saved):
    state = super(BluffGame, game).restore(content, saved)
    state.luck = 0
    return state


def show_the_first_stake(state, seat):
    return Seen(state.stakes[0], None)


def tell_the_first_stake(task, state, dice):
    state.tell(Staked(1, state.stakes[0]))


def read_a_face_within_its_band(task, state, dice):
    state.luck = dice.roll(Question("luck", cuts=(4,)))


def draw_luck_without_dice(task, state, dice):
    state.luck = next(RUNS)


FAULTS = [
    (conformance.there_are_no_dead_ends, Reaction, "offers", wait_for_both, "a seat with no move"),
    (conformance.a_finished_game_has_no_moves_and_real_winners, Answer, "run", crown_a_stranger, "a winner"),
    (conformance.only_listed_moves_are_accepted, Bluff, "begin", begin_for_anyone, "is not listed"),
    (conformance.clones_are_independent, Bluff, "clone", State.clone, "changed the original"),
    (conformance.saving_and_loading_changes_nothing, BluffGame, "restore", restore_without_luck, "loading"),
    (conformance.secrets_stay_secret, Bluff, "view", show_the_first_stake, "a secret reaches"),
    (conformance.secrets_stay_secret, DrawLuck, "run", tell_the_first_stake, "seat 1 in the events"),
    (conformance.branching_dice_cover_every_outcome, DrawLuck, "run", read_a_face_within_its_band, "cuts"),
    (conformance.typed_dice_give_the_same_game, DrawLuck, "run", draw_luck_without_dice, "typed dice"),
]


@pytest.mark.parametrize(("check", "owner", "method", "broken", "message"), FAULTS)
def test_a_broken_game_is_caught(check, owner, method, broken, message, monkeypatch):
    monkeypatch.setattr(owner, method, broken)
    with pytest.raises(AssertionError, match=message) as caught:
        check(GAME, bluff.HOOKS)
    assert "seed" in caught.value.__notes__[0]


def test_every_check_is_shown_to_catch_something():
    assert {check for check, *_ in FAULTS} == set(CHECKS)


def test_a_game_with_a_secret_event_needs_a_disguise():
    with pytest.raises(AssertionError, match=r"Staked.* need a disguise"):
        conformance.secrets_stay_secret(GAME, Hooks())


def test_a_game_with_a_hidden_roll_needs_a_disguise(monkeypatch):
    monkeypatch.setattr(Staked, "seen_by", lambda event, seat: True)
    with pytest.raises(AssertionError, match=r"'luck' is hidden.* need a disguise"):
        conformance.secrets_stay_secret(GAME, Hooks())


def test_hooks_cannot_ask_for_no_games():
    with pytest.raises(ValueError, match="at least 1"):
        Hooks(games=0)
