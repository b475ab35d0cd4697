"""What the duel's `hard` bot has learned, and how."""

from itertools import islice
from random import Random

import numpy as np
import pytest

from bench.duel_training import Model, School
from dicehall.games.duel.bot.hard import HardBot
from dicehall.games.duel.bot.imagining import imagine
from dicehall.games.duel.bot.learned.features import features
from dicehall.games.duel.bot.learned.schooled import SchooledBot
from dicehall.games.duel.bot.learned.value import fortune, trained
from dicehall.games.duel.rules.combat.fights import Attack
from dicehall.games.duel.rules.magic.casting import Cast
from tests.games.duel.bot.test_bot import choice
from tests.games.duel.conformance import disguise
from tests.games.duel.rigged import rigged_play
from tests.games.duel.rules.position import BLUE, RAPTHUS, RED, SCLEROTICUS, at, duel


def positions():
    states = (state for seed in range(3) for state, *_ in islice(rigged_play(seed), 0, 200, 20))
    return [features(state, turn_over=False) for state in states if state.round and not state.outcome]


def test_the_packed_network_agrees_with_the_one_that_is_fitted():
    seen = positions()
    names = sorted({name for sides in seen for found in sides for name in found})
    model = Model(names, np.random.default_rng(0))
    model.layers["direct"] += np.linspace(-0.3, 0.3, len(names), dtype=np.float32)
    network = model.network()
    packed = [1 / (1 + np.exp(-network.lead(sides))) for sides in seen]
    assert np.ptp(packed) > 0.2
    assert packed == pytest.approx(model.chances(model.table(seen)), abs=0.005)


def test_the_value_favours_no_seat():
    for sides in positions():
        assert trained().network.lead(sides) == -trained().network.lead(sides[::-1])


def test_the_value_rises_with_a_masters_life_and_arms():
    chances = [
        fortune(duel(scleroticus=at(0, things, life=life), rapthus=at(7, life=4)).state, BLUE)
        for things, life in (("", 1), ("", 3), ("", 6), ("sword spear", 6))
    ]
    assert chances == sorted(chances) and chances[0] < 0.4 and chances[-1] > 0.6


def test_training_repeats_from_its_seed(tmp_path):
    def weights(seed):
        school = School(seed)
        for _ in range(2):
            school.play(2)
            school.fit()
        school.save(tmp_path / "weights.json")
        return (tmp_path / "weights.json").read_bytes()

    assert weights(1) == weights(1) != weights(2)


@pytest.mark.parametrize("shown", [False, True])
def test_it_holds_its_fire_from_a_master_who_has_shown_reflect(shown):
    game = duel(scleroticus=at(3, "attack fire", life=3), rapthus=at(5, "defence fire reflect"), power=(6, 9))
    game.state.show(RAPTHUS, *("defence", "fire", "reflect") * shown)
    game.to_phase(3)
    assert isinstance(choice(game.state, bot=SchooledBot), Cast) != shown


def test_it_takes_the_last_life_when_it_can():
    game = duel(scleroticus=at(3, "spear", life=2), rapthus=at(3, life=1))
    game.to_phase(3)
    assert choice(game.state, bot=HardBot) == Attack(SCLEROTICUS, RAPTHUS)


def test_a_spectator_and_both_seats_can_be_given_a_chance():
    state = duel(scleroticus=at(0, "attack fire"), rapthus=at(7, "heal life", life=2)).state
    assert all(0.5 < fortune(imagine(state.view(seat)), BLUE) < 1 for seat in (None, BLUE, RED))


@pytest.mark.parametrize("seed", range(2))
def test_no_secret_changes_its_move(seed):
    for state, seat, _, _ in islice(rigged_play(seed), 0, 120, 15):
        if seat is not None:
            twin = disguise(state, state, seat, Random(seed))
            assert choice(twin, seat, HardBot) == choice(state, seat, HardBot)
