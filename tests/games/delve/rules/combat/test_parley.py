"""Talking to dwellers, and to townsfolk before the delve."""

import pytest

from dicehall.games.delve.rules.combat.fights import Blast, Fight
from dicehall.games.delve.rules.combat.flight import Flee
from dicehall.games.delve.rules.combat.parley import Hypnotise, TakeHealing, Talk
from dicehall.games.delve.rules.exploration.travel import Go
from dicehall.games.delve.rules.model.content import OUTSIDE, POTION, Thing
from dicehall.games.delve.rules.model.hero import Figure
from dicehall.games.delve.rules.party.arranging import Part
from tests.games.delve.rules.position import (
    NO_WANDERERS,
    inside,
    lair,
    offer,
    start,
)

GUARDS = lair(count=2, lives=2, parley=offer("peace"), finds=["potion"])


@pytest.mark.rule("D17")
def test_peace_removes_the_monsters_for_good():
    game = inside("brute", hall=GUARDS)
    game.play(Talk(0, 0), 4)
    assert (game.foes(), game.heroes[0].things) == ([], (POTION,))
    game.go(OUTSIDE)
    game.go("hall", NO_WANDERERS)
    assert game.foes() == []


@pytest.mark.rule("D17")
def test_the_party_has_one_try_and_failure_costs_nothing_more():
    game = inside("brute", "rogue", hall=GUARDS)
    assert game.offered(Talk) == [Talk(0, 0), Talk(1, 0)]
    game.play(Talk(1, 0), 3)
    assert (game.foes(), game.lives, game.offered(Talk)) == ([2, 2], [3, 3], [])
    game.play(Flee("hall"), 6, 6)
    game.go("hall")
    assert not game.offered(Talk)


@pytest.mark.rule("D14", "D17")
def test_peace_is_not_winning_a_fight():
    game = inside("brute:bloodthirst", hall=GUARDS)
    game.set_lives(1)
    game.play(Talk(0, 0), 6)
    assert (game.foes(), game.lives) == ([], [1])


@pytest.mark.rule("D17")
@pytest.mark.parametrize(
    ("move", "faces"),
    [
        (Fight(Figure(0), 0), [1]),
        (Fight(Figure(0), 0), [6]),
        (Fight(Figure(0, True), 0), [1]),
        (Blast(0, 0), []),
    ],
    ids=["missed", "hit", "by a follower", "won by a charge"],
)
def test_a_combat_roll_ends_all_talk_for_good(move, faces):
    game = inside("sage:destruction,hypnosis,minions", hall=GUARDS)
    game.play(move, *faces)
    assert not game.offered(Talk, Hypnotise)
    game.play(Flee("hall"), 6)
    game.go("hall")
    assert not game.offered(Talk, Hypnotise)


@pytest.mark.rule("D17", "D32")
def test_a_shot_ends_all_talk():
    game = inside("brute", "rogue:archery", hall=lair(count=2, parley=offer("peace")))
    game.fight(6)
    assert (game.foes(), game.offered(Talk)) == ([1], [])


@pytest.mark.rule("D17")
def test_flight_is_no_combat_roll_so_the_offer_stands():
    game = inside("brute", hall=GUARDS)
    game.play(Flee("hall"), 1)
    game.play(Flee("hall"), 6)
    game.go("hall")
    assert game.offered(Talk) == [Talk(0, 0)]


@pytest.mark.rule("D8", "D17")
@pytest.mark.parametrize(("face", "things"), [(3, ()), (4, (POTION, Thing("charm", "combat")))])
def test_a_friendly_dweller_gives_once(face, things):
    game = inside("brute", hall={"parley": offer("potion", {"charm": "combat"})})
    assert game.offered(Go)
    game.play(Talk(0, 0), face)
    assert (game.heroes[0].things, game.offered(Talk)) == (things, [])


@pytest.mark.rule("D17")
def test_a_gift_without_peace_leaves_the_monsters():
    game = inside("brute", hall=lair(parley=offer("potion")))
    game.play(Talk(0, 0), 6)
    assert (game.heroes[0].things, game.foes()) == ((POTION,), [1])


@pytest.mark.rule("D17")
def test_healing_is_one_life_for_one_hero_in_the_room():
    game = start("brute", "rogue", "sage", hall={"parley": offer("heal")})
    game.set_lives(1, 1, 1)
    game.play(Part(2))
    game.go("hall")
    assert game.offered(Talk) == [Talk(0, 0), Talk(1, 0)]
    game.play(Talk(0, 0), 4)
    assert game.offered(TakeHealing) == [TakeHealing(0), TakeHealing(1)]
    game.play(TakeHealing(1))
    assert (game.lives, game.offered(TakeHealing)) == ([1, 2, 1], [])


@pytest.mark.rule("D17", "D18")
def test_wanderers_interrupt_an_offer_but_fighting_them_does_not_end_it():
    game = inside("sage:hypnosis", hall={"parley": offer("potion")})
    game.go(OUTSIDE)
    game.go("hall", 1)
    assert not game.offered(Talk, Hypnotise)
    game.fight(5)
    assert game.offered(Talk, Hypnotise) == [Talk(0, 0), Hypnotise(0, 0)]


@pytest.mark.rule("D17")
def test_each_offer_in_town_has_its_own_try():
    game = start("brute", hall={}, town=[offer("elixir"), offer("potion", difficulty=5)])
    game.play(Talk(0, 0), 3)
    assert game.offered(Talk) == [Talk(0, 1)]
    game.play(Talk(0, 1), 5)
    assert (game.heroes[0].things, game.offered(Talk)) == ((POTION,), [])


@pytest.mark.rule("D17")
def test_the_town_closes_when_the_first_hero_goes_in():
    game = start("brute", "rogue", hall={}, town=[offer("potion")])
    assert game.offered(Talk)
    game.go_alone("hall")
    assert not game.offered(Talk)
    game.go(OUTSIDE)
    assert not game.offered(Talk)
