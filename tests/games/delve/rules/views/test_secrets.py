"""Caches and secret passages."""

from random import Random

import pytest

from dicehall import Dice
from dicehall.engine.dice import RecordingDice
from dicehall.games.delve.rules.combat.flight import Flee
from dicehall.games.delve.rules.events import (
    SecretFound,
)
from dicehall.games.delve.rules.exploration.travel import Go
from dicehall.games.delve.rules.model.content import OUTSIDE, POTION
from tests.games.delve.rules.dice import DelveDice
from tests.games.delve.rules.position import (
    HOARD,
    NO_WANDERERS,
    door,
    inside,
    lair,
    start,
    trap,
)

CACHE = {"cache": {"difficulty": 5, "finds": ["potion"]}}
LOOP = [door("hall", "crypt", secret=5), ["hall", "stairs"], ["stairs", "crypt"]]


def ways(game, room):
    return len(game.view.rooms[room].exits)


@pytest.mark.rule("D12")
@pytest.mark.parametrize(("face", "things"), [(4, ()), (5, (POTION,))])
def test_a_cache_is_checked_for_unasked(face, things):
    assert inside("brute", hall=CACHE, faces=[face]).heroes[0].things == things


@pytest.mark.rule("D12")
def test_each_hero_has_a_check_and_followers_have_none():
    game = inside("brute:leadership", "rogue", "sage", hall=CACHE, faces=[1, 1, 5])
    assert [event.hero for event in game.told(SecretFound)] == [2]
    assert game.heroes[0].things == (POTION,)


@pytest.mark.rule("D12")
def test_a_hero_gets_one_check_only_but_a_latecomer_gets_their_own():
    game = start("brute", "rogue", hall=CACHE)
    game.go_alone("hall", 1)
    game.go(OUTSIDE)
    game.go_alone("hall", NO_WANDERERS)
    game.go("hall", 5, hero=1)
    assert [event.hero for event in game.told(SecretFound)] == [1]


@pytest.mark.rule("D12")
def test_the_check_waits_until_no_monster_is_there():
    game = inside("brute", "rogue", hall=lair(**CACHE))
    game.play(Flee("hall"), 1, 6)
    game.fight(6, 1)
    game.go("hall", 5, hero=1)
    assert game.heroes[0].things == (POTION,)


@pytest.mark.rule("D12")
def test_a_cache_is_emptied_once():
    game = start("brute", "rogue", hall=CACHE)
    game.go_alone("hall", 6)
    game.go("hall", hero=1)
    assert [hero.things for hero in game.heroes] == [(POTION,), ()]


@pytest.mark.rule("D12")
def test_a_cache_and_a_passage_are_checked_for_separately():
    game = inside("brute", hall=CACHE, stairs={}, crypt=HOARD, passages=LOOP, faces=[5, 4])
    assert len(game.told(SecretFound)) == 1


@pytest.mark.rule("D12")
def test_a_passage_once_found_is_open_from_both_ends():
    game = inside("brute", hall={}, stairs={}, crypt=HOARD, passages=LOOP, faces=[5])
    game.go("stairs")
    game.go("crypt")
    game.go("hall", NO_WANDERERS)
    game.go("crypt", NO_WANDERERS)
    assert game.places == ["crypt"]


@pytest.mark.rule("D12")
@pytest.mark.parametrize(("face", "exits"), [(4, (2, 1)), (5, (3, 2))])
def test_a_passage_missed_at_one_end_has_a_check_at_the_other(face, exits):
    game = inside("brute", hall={}, stairs={}, crypt=HOARD, passages=LOOP, faces=[4])
    game.go("stairs")
    game.go("crypt", face)
    assert (ways(game, "hall"), ways(game, "crypt")) == exits


def twins(difficulty):
    """One dungeon with a cache and a secret passage, and the same with neither."""
    rooms = {"hall": {}, "stairs": lair(lives=2), "vault": HOARD}
    passages = [["hall", "stairs"], ["stairs", "vault"]]
    secrets = {
        "hall": {"cache": {"difficulty": difficulty, "finds": ["elixir"]}},
        "nook": lair(),
        "passages": [door("hall", "nook", secret=difficulty), *passages],
    }
    party = ["rogue:tracking", "sage:foresight,teleportation"]
    return start(*party, **rooms | secrets), start(*party, **rooms, passages=passages)


@pytest.mark.rule("D12")
def test_a_failed_check_leaves_no_trace():
    secret, plain = twins(5)
    secret.go("hall", 4, 4, 4, 4)
    plain.go("hall")
    assert secret.events == plain.events
    assert secret.view == plain.view
    assert secret.state.view(None) == plain.state.view(None)
    assert secret.state.moves(0) == plain.state.moves(0)


@pytest.mark.rule("D12")
@pytest.mark.parametrize("seed", range(10))
def test_failed_checks_do_not_show_in_later_play_or_later_rolls(seed):
    secret, plain = (game.state for game in twins(9))
    secret_dice, plain_dice, chooser = Dice(seed=seed), Dice(seed=seed), Random(seed)
    for _ in range(60):
        if plain.outcome:
            break
        move = chooser.choice(plain.moves(0))
        assert secret.play(0, move, secret_dice) == plain.play(0, move, plain_dice)
        assert (secret.view(0), secret.moves(0)) == (plain.view(0), plain.moves(0))


@pytest.mark.rule("D12")
def test_players_with_real_dice_are_not_asked_to_roll_for_a_secret():
    game = start("brute", hall={**CACHE, "trap": trap()})
    dice = RecordingDice(DelveDice(6, 1))
    game.state.play(0, Go(0, game.exit("hall")), dice)
    assert [question.hidden for question, _ in dice.rolls] == [False, True]
