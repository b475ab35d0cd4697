from itertools import islice
from random import Random

import pytest

import dicehall
from dicehall.games.delve.bot.imagining import imagine
from dicehall.games.delve.rules.model.content import TREASURE
from tests.games.delve import conformance
from tests.games.delve.rules.position import HOARD, door, inside, lair

SEEDS = [*range(10), *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(10, 400))]


def positions(seed):
    """Those of a random game in which a player is waited for."""
    random, dice = Random(seed), dicehall.Dice(seed=seed)
    options = (conformance.options if seed % 4 else conformance.mastered)(random)
    state = dicehall.load("delve").new(dice, **options)
    for _ in range(80):
        if state.outcome:
            return
        if state.gm not in state.to_act():
            yield state
        seat = random.choice(state.to_act())
        state.play(seat, random.choice(state.moves(seat)), dice)


@pytest.mark.parametrize("seed", SEEDS)
def test_an_imagined_delve_looks_the_same_offers_the_same_moves_and_plays_on(seed):
    random, dice = Random(seed), dicehall.Dice(seed=seed)
    for state in positions(seed):
        seat = state.to_act()[0]
        twin = imagine(state.view(seat), random)
        assert twin.view(seat) == state.view(seat)
        assert all(set(twin.moves(other)) == set(state.moves(other)) for other in range(state.seats))
        for _ in range(5):
            if not twin.outcome:
                twin.play(seat := twin.to_act()[0], random.choice(twin.moves(seat)), dice)


@pytest.mark.parametrize("seed", SEEDS[5:])
def test_a_revealed_view_leaves_nothing_to_invent(seed):
    for state in islice(positions(seed), 0, None, 10):
        twin = imagine(state.revealed(), Random(seed))
        assert twin.revealed() == state.revealed()


def test_a_treasure_with_no_door_left_to_hide_behind_is_put_behind_a_secret():
    game = inside("brute", faces=[1], hall={}, vault=HOARD, passages=[door("hall", "vault", secret=6)])
    dungeon = imagine(game.view, Random(1)).content
    assert dungeon.treasure.room not in game.view.rooms
    assert any(passage.secret for passage in dungeon.passages)


def test_a_treasure_in_hand_is_not_invented_again():
    game = inside("brute", hall=HOARD, den=lair())
    twin = imagine(game.view, Random(1))
    assert twin.heroes[0].things == (TREASURE,)
    assert not any(TREASURE in twin.see(id).floor for id in twin.content.rooms)
