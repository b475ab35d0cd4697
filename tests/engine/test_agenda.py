import pytest

from dicehall.engine import Refused, ScriptedDice
from tests.engine import bluff
from tests.engine.bluff import Answer, BluffGame, Stake


def staked(first, second, *faces):
    state = BluffGame().new(ScriptedDice())
    state.play(1, Stake(1, second), ScriptedDice())
    state.play(0, Stake(0, first), ScriptedDice(*faces))
    return state


def test_two_seats_are_waited_for_at_once_and_may_answer_in_any_order():
    state = BluffGame().new(ScriptedDice())
    assert state.to_act() == (0, 1)
    state.play(1, Stake(1, 2), ScriptedDice())
    assert (state.to_act(), state.moves(1)) == ((0,), ())


def test_a_question_that_guards_a_secret_is_asked_even_with_one_answer():
    assert staked(1, 2, 1).moves(1) == (Answer(False),)


def test_any_other_question_with_one_answer_answers_itself(monkeypatch):
    monkeypatch.setattr(bluff.Reaction, "always_asks", False)
    assert staked(1, 2, 1, 6).outcome.winners == (0,)


def test_nothing_can_be_played_after_the_end():
    state = staked(1, 2, 1)
    state.play(1, Answer(False), ScriptedDice(6))
    with pytest.raises(Refused, match="game is over"):
        state.play(1, Answer(False), ScriptedDice(6))
