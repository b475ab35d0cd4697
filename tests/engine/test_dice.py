from collections import Counter
from fractions import Fraction

import pytest

from dicehall.engine import (
    AskingDice,
    Dice,
    Question,
    Refused,
    RollNeeded,
    ScriptedDice,
    SeededDice,
    SystemDice,
)
from dicehall.engine.branching import BranchingDice, branches
from tests.engine.bluff import Answer, BluffGame, Stake

D6, HIDDEN = Question("test", seat=0), Question("test", seat=0, hidden=True)
FACES = [2, 6, 3, 6, 1, 4, 4, 3, 4, 1, 4, 1]


def roll(dice, count, question=D6):
    return [dice.roll(question) for _ in range(count)]


def test_dice_without_a_seed_are_the_systems_and_show_every_face():
    assert isinstance(Dice(), SystemDice)
    assert set(roll(Dice(), 500)) == {1, 2, 3, 4, 5, 6}


def test_a_seed_gives_these_faces_on_every_machine_and_in_every_release():
    assert roll(Dice(seed=1), 12) == FACES
    assert roll(Dice(2), 12) != FACES


def test_seeded_dice_are_fair():
    counts = Counter(roll(Dice(seed=0), 12_000))
    assert all(1850 < counts[face] < 2150 for face in range(1, 7))


@pytest.mark.parametrize("made", [0, 5, 64, 70])
def test_seeded_dice_resume_from_their_counts(made):
    dice = Dice(seed=3)
    roll(dice, made)
    assert roll(SeededDice(3, dice.rolled), 70) == roll(dice, 70)


def test_hidden_rolls_and_shuffles_leave_the_open_ones_alone():
    dice = Dice(seed=1)
    assert roll(dice, 12, HIDDEN) != FACES
    assert sorted(deck := dice.shuffled(range(20), "deal")) == list(range(20)) != deck
    assert roll(dice, 12) == FACES


def test_scripted_dice_give_their_faces_and_no_others():
    dice = ScriptedDice(2, 7)
    assert dice.roll(D6) == 2
    with pytest.raises(Refused, match="no such face"):
        dice.roll(D6)
    with pytest.raises(RollNeeded):
        dice.roll(D6)


def test_asking_dice_ask_only_for_their_seats_open_rolls_and_never_reroll_the_rest():
    dice = AskingDice([0], ScriptedDice(1, 2))

    def task():
        return [dice.roll(question) for question in (HIDDEN, Question("test", seat=1), D6)]

    with pytest.raises(RollNeeded):
        task()
    with pytest.raises(Refused):
        dice.answer(7)
    assert dice.pending == D6
    dice.answer(5)
    assert task() == [1, 2, 5]


@pytest.mark.parametrize(("need", "chances"), [(5, ["2/3", "1/3"]), (1, ["1"]), (7, ["1"]), (-2, ["1"])])
def test_branching_dice_split_only_where_the_result_changes(need, chances):
    question, first = Question("test", cuts=(need,)), BranchingDice()
    first.roll(question)
    others = [BranchingDice(path) for path in first.forks]
    assert all(dice.roll(question) >= need for dice in others)
    assert [str(dice.chance) for dice in (first, *others)] == chances


def test_branches_give_the_exact_odds_of_a_move():
    state = BluffGame().new(ScriptedDice())
    state.play(0, Stake(0, 1), ScriptedDice())
    state.play(1, Stake(1, 3), ScriptedDice(2))
    wins = sum(
        branch.chance for branch in branches(state, 1, Answer(False)) if branch.state.outcome.winners == (0,)
    )
    assert wins == Fraction(1, 3)
    assert state.outcome is None
