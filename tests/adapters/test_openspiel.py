import copy
import pickle
from random import Random

import numpy as np
import pyspiel
import pytest
from open_spiel.python.algorithms import ismcts, mcts

from dicehall.adapters.openspiel import load
from tests.adapters.workers import in_a_new_process


def positions(seed):
    """Each node of a random duel at which a player chooses."""
    state, random = load("duel").new_initial_state(), Random(seed)
    while not state.is_terminal():
        if state.is_chance_node():
            state.apply_action(random.choices(*zip(*state.chance_outcomes(), strict=True))[0])
        else:
            yield state.clone()
            state.apply_action(random.choice(state.legal_actions()))


@pytest.mark.parametrize(("games", "serialize"), [(1, False), pytest.param(5, True, marks=pytest.mark.slow)])
def test_it_passes_openspiels_own_test(games, serialize):
    pyspiel.random_sim_test(load("duel"), num_sims=games, serialize=serialize, verbose=False)


def test_a_resampled_state_has_the_same_information_and_other_secrets():
    random, seen = Random(1), set()
    for state, _ in zip(positions(1), range(120), strict=False):
        player = state.current_player()
        known, twin = (
            state.information_state_string(player),
            state.resample_from_infostate(player, random.random),
        )
        assert twin.information_state_string(player) == known
        assert twin.legal_actions() == state.legal_actions()
        assert twin.node.state.face_down != state.node.state.face_down
        assert known not in seen, "a player remembers, and so is never in the same information state twice"
        seen.add(known)


def test_a_state_comes_back_from_its_serialised_form():
    *_, (state, _) = zip(positions(2), range(10), strict=False)
    _, back = pyspiel.deserialize_game_and_state(pyspiel.serialize_game_and_state(state.get_game(), state))
    assert (str(back), back.legal_actions()) == (str(state), state.legal_actions())


def described(state):
    """With what follows its first action, which shows that it can be played on."""
    later = state.child(state.legal_actions()[0])
    knowledge = [
        (later.information_state_string(player), later.observation_tensor(player)) for player in (0, 1)
    ]
    return str(state), state.history(), state.move_number(), str(later), knowledge


def opening(game):
    return str(game), game.num_distinct_actions(), described(game.new_initial_state())


def all_described(states):
    return [described(state) for state in states], states


def test_a_game_goes_to_a_worker():
    assert in_a_new_process(opening, load("duel")) == opening(load("duel"))


def test_states_go_to_a_worker_that_has_not_loaded_their_game_and_come_back():
    mid_move = next(state for state in positions(2) if state.node.said)
    resampled = mid_move.resample_from_infostate(mid_move.current_player(), Random(1).random)
    states = [load("duel").new_initial_state().child(3), mid_move, resampled]
    there, back = in_a_new_process(all_described, states)
    assert there == [described(state) for state in states] == [described(state) for state in back]


@pytest.mark.parametrize(
    "copied", [copy.copy, copy.deepcopy, lambda state: pickle.loads(pickle.dumps(state))]
)
def test_a_copy_plays_on_without_its_original(copied):
    state = next(positions(2))
    before, twin = described(state), copied(state)
    assert described(twin) == before
    twin.apply_action(twin.legal_actions()[0])
    assert described(state) == before != described(twin)


def test_openspiels_ismcts_bot_can_play_it():
    state = next(state for state in positions(3) if len(state.legal_actions()) > 2)
    random = np.random.RandomState(1)
    evaluator = mcts.RandomRolloutEvaluator(1, random, max_length=20)
    bot = ismcts.ISMCTSBot(state.get_game(), evaluator, uct_c=2, max_simulations=8, random_state=random)
    assert bot.step(state) in state.legal_actions()


def test_a_co_operative_game_is_refused():
    with pytest.raises(ValueError, match="co-operative"):
        load("delve")
