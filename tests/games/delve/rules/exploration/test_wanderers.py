"""Monsters that wander into cleared rooms."""

import pytest

from dicehall.games.delve.rules.combat.flight import Flee, Hold
from dicehall.games.delve.rules.events import (
    WanderersRolled,
)
from dicehall.games.delve.rules.exploration.tracks import Foresee
from dicehall.games.delve.rules.model.content import ELIXIR, OUTSIDE
from dicehall.games.delve.rules.model.hero import Figure
from tests.games.delve.rules.position import (
    inside,
    lair,
    start,
    trap,
)


def come_back(face, *builds):
    game = inside(*builds, hall={})
    game.go(OUTSIDE)
    game.go("hall", face)
    return game


@pytest.mark.rule("D18")
@pytest.mark.parametrize(
    ("face", "foes"), [(1, [(5, 1)]), (2, [(4, 1), (4, 1)]), (3, []), (4, []), (5, []), (6, [])]
)
def test_a_one_brings_one_of_strength_five_and_a_two_brings_two_of_four(face, foes):
    game = come_back(face, "brute", "rogue")
    assert [(foe.monster.strength, foe.lives) for foe in game.view.rooms["hall"].foes] == foes


@pytest.mark.rule("D18")
def test_a_room_whose_monsters_were_killed_is_cleared_and_wanderers_have_their_own_strength():
    game = inside("brute", hall=lair(strength=2, lives=2))
    game.fight(2)
    game.fight(2)
    game.go(OUTSIDE)
    game.go("hall", 1)
    game.fight(4)
    assert (game.lives, game.foes()) == ([2], [1])
    game.fight(5)
    assert game.foes() == []


@pytest.mark.rule("D18")
@pytest.mark.parametrize("build", ["brute", "sage:foresight"])
def test_there_is_no_roll_on_a_first_entry_even_if_the_room_was_foreseen(build):
    game = start(build, hall={})
    for move in game.offered(Foresee):
        game.play(move)
    game.go("hall")
    assert not game.told(WanderersRolled)


@pytest.mark.rule("D18")
def test_there_is_no_roll_while_the_room_has_its_own_monsters():
    game = inside("brute", hall=lair(count=2))
    game.fight(6)
    game.play(Flee("hall"), 6)
    game.go("hall")
    assert not game.told(WanderersRolled)


@pytest.mark.rule("D18")
def test_there_is_no_roll_in_a_room_with_an_obstacle():
    game = inside("brute", hall={"obstacle": {"difficulty": 4}})
    game.go(OUTSIDE)
    game.go("hall")
    assert not game.told(WanderersRolled)


@pytest.mark.rule("D18")
def test_there_is_no_roll_when_another_hero_is_there():
    game = inside("brute", "rogue", hall={})
    game.go_alone(OUTSIDE)
    game.go("hall")
    assert not game.told(WanderersRolled)


@pytest.mark.rule("D18")
def test_a_dead_hero_does_not_keep_wanderers_off_and_they_guard_what_was_dropped():
    game = start("brute", "rogue", hall={"trap": trap()})
    game.set_lives(1, 3)
    game.carry(ELIXIR)
    game.go_alone("hall", 1)
    game.go("hall", 1, hero=1)
    assert (game.foes(), game.heroes[1].things) == ([1], ())
    game.fight(5, hero=1)
    assert game.heroes[1].things == (ELIXIR,)


@pytest.mark.rule("D18")
def test_wanderers_stay_while_any_hero_does_and_are_gone_after():
    game = come_back(2, "brute", "rogue")
    game.play(Flee("hall"), 6, 1)
    assert game.foes() == [1, 1]
    game.play(Flee("hall"), 6)
    assert game.foes() == []
    game.go("hall", 3)
    assert game.foes() == []


@pytest.mark.rule("D18")
def test_wanderers_are_gone_when_the_last_hero_there_dies():
    game = come_back(1, "brute", "rogue")
    game.set_lives(1, 3)
    game.play(Hold(Figure(0)), 1)
    assert (game.lives, game.foes()) == ([0, 3], [])


@pytest.mark.rule("D10", "D18")
def test_a_fall_into_a_cleared_room_rolls_for_wanderers():
    game = inside("brute", hall={}, bridge={"obstacle": {"difficulty": 4, "falls_to": "hall"}})
    game.go("bridge")
    game.go("vault", 1, 1)
    assert (game.places, game.foes(), game.offered(Flee)) == (["hall"], [1], [])
