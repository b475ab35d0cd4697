"""Fleeing, and holding the monsters while others flee."""

import pytest

from dicehall.games.delve.rules.combat.fights import Blast, Fight
from dicehall.games.delve.rules.combat.flight import Blink, Flee, Hold
from dicehall.games.delve.rules.combat.wounds import Guard
from dicehall.games.delve.rules.exploration.travel import Jump
from dicehall.games.delve.rules.model.content import OUTSIDE, POTION
from dicehall.games.delve.rules.model.hero import Figure
from dicehall.games.delve.rules.party.free_moves import Give
from tests.games.delve.rules.position import (
    NO_WANDERERS,
    door,
    inside,
    lair,
)


def pincer():
    """Two heroes in the hall, who came from the east and from the west."""
    passages = [["porch", "east"], ["porch", "west"], ["east", "hall"], ["west", "hall"]]
    game = inside("brute", "rogue", porch={}, east={}, west={}, hall=lair(), passages=passages)
    game.go_alone("east")
    game.go("hall")
    game.go("west", hero=1)
    game.go("hall", hero=1)
    return game


def after_a_fall(*builds):
    """The first hero has fallen into the pit; any other has crossed to the stairs beside it."""
    bridge = {"obstacle": {"difficulty": 4, "falls_to": "pit"}}
    game = inside(*builds, bridge=bridge, stairs={}, pit=lair())
    game.go("stairs", *[1, 6][: len(builds)])
    return game


@pytest.mark.rule("D15")
@pytest.mark.parametrize(("face", "lives", "foes"), [(3, [3, 2, 3], [2]), (4, [3, 3, 3], [1])])
def test_one_holds_with_one_combat_roll_and_the_others_leave_with_none(face, lives, foes):
    game = inside("brute", "rogue", "sage", hall=lair(lives=2))
    game.play(Hold(Figure(1)), face)
    assert (game.places, game.lives, game.foes()) == ([OUTSIDE, "hall", OUTSIDE], lives, foes)
    game.play(Flee("hall"), 3)
    assert game.places == [OUTSIDE] * 3


@pytest.mark.rule("D15")
def test_no_group_moves_until_the_holder_has_rolled():
    game = inside("brute", "rogue", hall=lair(count=2))
    game.play(Hold(Figure(0)))
    assert list(game.state.moves(0)) == [Fight(Figure(0), 0), Fight(Figure(0), 1)]
    game.fight(1, slot=1)
    game.go("hall", hero=1)
    assert game.places == ["hall", "hall"]


@pytest.mark.rule("D15")
def test_the_holder_rolls_even_when_the_others_run_into_wanderers():
    game = inside("brute", "rogue", porch={}, hall=lair())
    game.go("hall")
    game.play(Hold(Figure(0)), 1, 3)
    assert (game.foes("porch"), game.lives) == ([1], [2, 3])


@pytest.mark.rule("D15", "D25", "D32")
@pytest.mark.parametrize("helper", ["rogue:archery", "brute:bodyguard"])
def test_those_who_have_left_cannot_help_the_holder(helper):
    game = inside("sage", helper, hall=lair())
    game.play(Hold(Figure(0)), 1)
    assert game.lives == [2, 3]


@pytest.mark.rule("D15", "D41")
def test_the_holder_may_win_the_roll_with_destruction():
    game = inside("sage:destruction", "brute", hall=lair())
    game.play(Hold(Figure(0)))
    game.play(Blast(0, 0))
    assert (game.foes(), game.places) == ([], ["hall", OUTSIDE])


@pytest.mark.rule("D15")
def test_a_follower_may_stay_instead_and_is_lost():
    game = inside("sage:minions=2", "brute", hall=lair())
    game.play(Hold(Figure(0, True)))
    assert (game.places, game.heroes[0].followers, game.foes()) == ([OUTSIDE] * 2, 1, [1])


@pytest.mark.rule("D15")
def test_a_lone_hero_has_nobody_to_hold_for():
    assert inside("rogue:pet", hall=lair()).offered(Hold) == [Hold(Figure(0, True))]


@pytest.mark.rule("D15")
def test_each_flees_to_the_room_that_they_came_from():
    game = pincer()
    game.play(Flee("hall"), 3, 3, NO_WANDERERS, NO_WANDERERS)
    assert game.places == ["east", "west"]


@pytest.mark.rule("D15")
def test_one_covered_by_a_holder_goes_their_own_way_back():
    game = pincer()
    game.play(Hold(Figure(0)), NO_WANDERERS, 1)
    assert game.places == ["hall", "west"]


@pytest.mark.rule("D15")
def test_a_second_flight_leads_back_to_the_room_just_fled():
    game = inside("brute", porch={}, hall=lair())
    game.go("hall")
    game.play(Flee("hall"), 3, 1)
    game.play(Flee("porch"), 3)
    assert game.places == ["hall"]


@pytest.mark.rule("D16")
def test_each_rolls_against_three_and_who_fails_is_hurt_and_still_in_the_fight():
    game = inside("brute", "rogue", hall=lair(strength=6))
    game.play(Flee("hall"), 2, 3)
    assert (game.places, game.lives) == (["hall", OUTSIDE], [2, 3])
    assert game.offered(Fight, Flee) == [Fight(Figure(0), 0), Flee("hall")]


@pytest.mark.rule("D16")
def test_a_failed_flight_can_kill():
    game = inside("brute", hall=lair())
    game.set_lives(1)
    game.play(Flee("hall"), 2)
    assert game.state.outcome.reason == "dead"


@pytest.mark.rule("D16", "D18")
def test_flight_enters_a_room_like_any_other():
    game = inside("brute", "rogue", porch={}, hall=lair())
    game.go("hall")
    game.play(Flee("hall"), 6, 6, 2)
    assert (game.places, game.foes("porch")) == (["porch", "porch"], [1, 1])


@pytest.mark.rule("D10", "D16")
def test_flight_goes_back_so_it_crosses_no_obstacle():
    game = inside("brute", hall=lair(obstacle={"difficulty": 6}))
    game.play(Flee("hall"), 3)
    assert (game.places, game.lives) == ([OUTSIDE], [3])


@pytest.mark.rule("D16")
def test_after_a_fall_there_is_no_room_to_flee_to():
    game = after_a_fall("sage:minions")
    assert game.places == ["pit"]
    assert not game.offered(Flee, Hold)


@pytest.mark.rule("D16")
def test_a_rescuer_can_flee_but_the_fallen_stay():
    game = after_a_fall("brute", "rogue")
    game.go("pit", hero=1)
    assert game.offered(Hold) == [Hold(Figure(0))]
    game.play(Flee("pit"), 6, NO_WANDERERS)
    assert (game.places, game.lives) == (["pit", "stairs"], [3, 3])


@pytest.mark.rule("D16", "D45")
@pytest.mark.parametrize(("lock", "can_flee"), [({}, True), ({"lock": "iron"}, False)])
def test_there_is_no_flight_when_the_passage_behind_is_locked(lock, can_flee):
    passages = [["porch", "gallery"], door("gallery", "hall", **lock)]
    game = inside("sage:teleportation=2,minions", porch={}, gallery={}, hall=lair(), passages=passages)
    game.play(Jump(0, game.exit("gallery")))
    assert game.places == ["hall"]
    assert [bool(game.offered(kind)) for kind in (Flee, Hold, Blink)] == [can_flee] * 3


@pytest.mark.rule("D16", "D20")
def test_who_got_out_is_gone_before_the_caught_are_wounded():
    game = inside("sage", "brute:bodyguard", "rogue", hall=lair())
    game.carry(POTION)
    game.play(Flee("hall"), 1, 1, 6)
    assert game.offered(Guard)
    assert [give.to for give in game.offered(Give)] == [1]


@pytest.mark.rule("D16", "D29")
def test_a_paladin_caught_in_flight_cannot_heal_an_ally_who_got_out():
    game = inside("brute:berserker,paladin", "rogue", hall=lair())
    game.set_lives(3, 2)
    game.play(Flee("hall"), 1, 6)
    assert (game.foes(), game.lives) == ([], [2, 2])
