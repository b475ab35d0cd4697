"""Whole duels invented from one seat's view."""

from collections import Counter
from itertools import islice
from random import Random

import pytest

import dicehall
from dicehall.games.duel.bot.imagining import sample
from dicehall.games.duel.rules.model.finds import FINDS
from dicehall.games.duel.rules.model.runes import RUNE_TOKENS
from tests.games.duel.rigged import any_move, rigged_play
from tests.games.duel.rules.position import BLUE, FAILS, ODO, RED, WORKS, at, cast, dealt
from tests.games.duel.rules.position import duel as position


def tokens_of(duel):
    held = [token for piece in duel.pieces.values() for token in duel.all_runes(piece) + piece.items]
    return Counter([*held, *sum([*duel.hands, *duel.face_down.values(), *duel.face_up.values()], ())])


def check_samples(seed, moves):
    random = Random(seed)
    for state, seat, move, _ in islice(rigged_play(seed), moves):
        viewer = random.choice([seat, seat, BLUE, RED, None])
        twin = sample(view := state.view(viewer), random)
        assert twin.view(viewer) == view
        assert viewer is None or twin.moves(viewer) == state.moves(viewer)
        if move is not None:
            twin.play(*any_move(twin, random), dicehall.Dice(seed=seed))
            assert state.view(viewer) == view


@pytest.mark.parametrize("seed", range(3))
def test_a_sample_gives_the_same_view_and_moves_and_can_be_played(seed):
    check_samples(seed, 150)


@pytest.mark.slow
def test_so_do_samples_of_many_whole_duels():
    for seed in range(3, 80):
        check_samples(seed, None)


@pytest.mark.parametrize("seed", [0, 1, *(pytest.param(n, marks=pytest.mark.slow) for n in range(2, 60))])
def test_with_every_secret_laid_open_a_sample_goes_on_as_the_duel_does(seed):
    for state, seat, move, _ in rigged_play(seed):
        # No view says that a side has ended its turn early.
        if move is not None and not state.hurried:
            real, twin = state.clone(), sample(state.revealed(), Random(0))
            told = [duel.play(seat, move, dicehall.Dice(seed=1)) for duel in (real, twin)]
            assert [event.tag for event in told[0]] == [event.tag for event in told[1]]
            assert (twin.pieces, twin.to_act(), twin.turn) == (real.pieces, real.to_act(), real.turn)


def test_what_is_invented_differs_and_comes_from_the_box():
    state = dealt()
    for _ in range(3):
        twins = [sample(state.view(BLUE), Random(seed)) for seed in range(5)]
        assert all(tokens_of(twin) <= Counter(RUNE_TOKENS + FINDS) for twin in twins)
        assert all(tokens_of(twin).total() == tokens_of(state).total() for twin in twins)
        assert len({tuple(twin.face_down.values()) for twin in twins}) == len(twins)
        seat = state.to_act()[-1]
        state.play(seat, state.moves(seat)[0], dicehall.Dice(seed=1))


def test_an_invented_hand_remembers_the_runes_that_were_shown():
    def holds_it():
        twins = [sample(game.state.view(RED), Random(seed)) for seed in range(40)]
        return sum({"attack", "fire"} <= set(twin.pieces[ODO].runes) for twin in twins)

    game = position(odo=at(2, "attack fire wall"), vesper=at(3))
    assert holds_it() < 5
    game.play(cast(ODO, "attack fire", field=3), dice=[FAILS])
    assert holds_it() > 25


@pytest.mark.parametrize(
    ("runes", "field", "shown"),
    [("illusion dragon", 2, ("summon", "dragon")), ("attack fire suspend", None, ("suspend",))],
)
def test_only_what_the_rival_was_told_is_remembered(runes, field, shown):
    game = position(odo=at(2, runes))
    game.play(cast(ODO, runes, field=field), dice=[WORKS])
    assert game.state.view(RED).shown == {ODO: shown}
