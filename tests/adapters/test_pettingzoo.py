from copy import deepcopy
from functools import partial
from random import Random

import pytest
from pettingzoo.test import api_test, seed_test

import dicehall
from dicehall.adapters.pettingzoo import env
from dicehall.catalog import manifest
from tests.adapters.workers import in_a_new_process
from tests.games.duel.conformance import disguise

TABLES = pytest.mark.parametrize(("game", "seats"), [("duel", None), ("delve", None), ("delve", 3)])


def play(table, choose):
    """Returns each agent's reward, and whether the game was cut short."""
    endings = {}
    for agent in table.agent_iter():
        _, reward, over, cut_short, _ = table.last(observe=False)
        endings[agent] = (reward, cut_short)
        table.step(None if over or cut_short else choose(agent))
    return endings


# It warns of any observation that holds a mask, except in its own games.
@pytest.mark.filterwarnings("ignore:Observation (is not a NumPy array|space for each agent probably)")
@pytest.mark.parametrize("cycles", [30, pytest.param(3000, marks=pytest.mark.slow)])
@TABLES
def test_it_passes_pettingzoos_own_tests(game, seats, cycles):
    api_test(env(game, seats), num_cycles=cycles)
    seed_test(partial(env, game, seats), num_cycles=cycles)


def test_the_games_own_bots_can_play_and_the_winner_is_rewarded():
    table = env("duel")
    table.reset(seed=1)
    bots = {"player_0": manifest("duel").bot("random")(1), "player_1": manifest("duel").bot("normal")(1)}
    assert play(table, lambda agent: table.action_of(bots[agent])) == {
        "player_0": (-1, False),
        "player_1": (1, False),
    }
    assert table.game_state.outcome.winners == (1,)


def play_on(table, steps):
    seen, random = [], Random(1)
    for agent in table.agent_iter(steps):
        observed, reward, over, cut_short, _ = table.last()
        seen.append((agent, observed["observation"].tobytes(), reward))
        table.step(None if over or cut_short else random.choice(observed["action_mask"].nonzero()[0]))
    return seen


@pytest.mark.parametrize("game", ["duel", "delve"])
def test_a_table_in_play_goes_on_alike_in_a_worker_and_as_a_copy(game):
    table = env(game)
    table.reset(seed=1)
    play_on(table, 9)
    dicehall.load(game).read_events(b"[]")  # From now on the game holds a decoder, which does not pickle.
    assert in_a_new_process(play_on, table, 40) == play_on(deepcopy(table), 40) == play_on(table, 40)


def test_a_party_shares_its_reward():
    table, bot = env("delve", seats=2), manifest("delve").bot("normal")(1)
    table.reset(seed=1)
    assert play(table, lambda agent: table.action_of(bot)) == {"player_0": (1, False), "player_1": (1, False)}


def test_a_game_that_goes_on_too_long_is_truncated(monkeypatch):
    table = env("delve")
    table.reset(seed=1)
    monkeypatch.setattr(dicehall.load("delve"), "move_cap", 1)
    assert play(table, lambda agent: table.action_names.index("go")) == {"player_0": (0, True)}


def test_an_observation_holds_no_secret_and_no_word_of_the_rivals():
    table, bot = env("duel"), manifest("duel").bot("normal")(1)
    table.reset(seed=2)
    for _ in range(60):
        table.step(table.action_of(bot))
        waiter = 1 - table.possible_agents.index(table.agent_selection)
        state, seen = table.game_state, table.observe(f"player_{waiter}")
        table.unwrapped.game_state = disguise(state, state, waiter, Random(1))
        assert (table.observe(f"player_{waiter}")["observation"] == seen["observation"]).all()
        assert not seen["action_mask"].any() and not seen["observation"][: len(table.action_names)].any()
        table.unwrapped.game_state = state


def test_an_illegal_action_is_refused_and_changes_nothing():
    table = env("duel", render_mode="ansi")
    table.reset(seed=1)
    with pytest.raises(ValueError, match="not legal now"):
        table.step(table.action_names.index("walk"))
    assert table.render() == "player_0:\nhand_out"


def test_options_reach_the_game_and_bad_ones_are_refused_at_once():
    table = env("duel", starting_power=9)
    table.reset()
    assert table.game_state.power == [9, 9]
    with pytest.raises(dicehall.Refused):
        env("duel", starting_powder=9)
