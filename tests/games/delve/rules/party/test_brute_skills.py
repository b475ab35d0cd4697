"""The brute's skills. Those that only add to a check are in `test_finds.py`."""

import pytest

from dicehall.games.delve.rules.combat.flight import Flee
from dicehall.games.delve.rules.combat.wounds import Guard, Mend, StandBy
from dicehall.games.delve.rules.model.content import OUTSIDE, TREASURE
from dicehall.games.delve.rules.party.arranging import Part
from tests.games.delve.rules.position import (
    HOARD,
    inside,
    lair,
    monster,
    new_game,
    start,
    trap,
)

PAIR = {"monsters": [monster(lives=2), monster(lives=2)]}


def guard(game, *faces):
    (move,) = game.offered(Guard)
    game.play(move, *faces)


def stand_by(game):
    (move,) = game.offered(StandBy)
    game.play(move)


@pytest.mark.rule("D21", "D28", "D29")
@pytest.mark.parametrize(
    ("picks", "lives", "followers", "charges"),
    [
        ("endurance=3", 6, 0, {}),
        ("endurance=2,leadership", 5, 1, {}),
        ("endurance,paladin=2", 4, 0, {"paladin": 2}),
        ("leadership=3", 3, 3, {}),
        ("paladin=3", 3, 0, {"paladin": 3}),
    ],
)
def test_each_level_brings_a_life_a_soldier_or_a_charge(picks, lives, followers, charges):
    (hero,) = new_game([f"brute:{picks}"]).heroes
    assert (hero.lives, hero.max_lives, hero.followers, hero.charges) == (lives, lives, followers, charges)


@pytest.mark.rule("D23", "D35")
@pytest.mark.parametrize("build", ["brute:grace", "rogue:acrobatics"])
@pytest.mark.parametrize(("face", "place"), [(1, "hall"), (2, OUTSIDE)])
def test_agility_helps_in_flight(build, face, place):
    game = inside(build, hall=lair())
    game.play(Flee("hall"), face)
    assert game.places == [place]


@pytest.mark.rule("D24")
@pytest.mark.parametrize(("face", "lives"), [(1, [2]), (6, [3])])
def test_the_monster_that_wounds_a_berserker_loses_one_life(face, lives):
    game = inside("brute:berserker", hall=PAIR)
    game.fight(face, slot=1)
    assert (game.lives, game.foes()) == (lives, [2, 1])


@pytest.mark.rule("D24")
def test_a_berserkers_last_life_counts_and_the_survivors_get_the_room():
    game = inside("brute:berserker", "rogue", hall=lair(**HOARD))
    game.set_lives(1, 3)
    game.fight(1)
    assert (game.lives, game.foes(), game.heroes[1].things) == ([0, 3], [], (TREASURE,))


@pytest.mark.rule("D24")
def test_a_failed_flight_wounds_the_first_living_monster():
    game = inside("brute:berserker", hall={"monsters": [monster(), monster(lives=3), monster(lives=3)]})
    game.fight(6)
    game.play(Flee("hall"), 1)
    assert (game.lives, game.foes()) == ([2], [2, 3])


@pytest.mark.rule("D16", "D24")
def test_two_berserkers_caught_by_one_monster_are_both_wounded():
    game = inside("brute:berserker", "brute:berserker", hall=lair())
    game.play(Flee("hall"), 1, 1)
    assert (game.lives, game.foes(), game.places) == ([2, 2], [], ["hall", "hall"])


@pytest.mark.rule("D24")
@pytest.mark.parametrize("effect", ["wound", "snare"])
def test_traps_and_snares_do_not_enrage(effect):
    game = inside("brute:berserker", hall=lair(trap=trap(effect)), faces=[1])
    assert (game.lives, game.foes()) == ([2], [1])


@pytest.mark.rule("D24")
def test_the_wounds_of_others_do_not_enrage():
    game = inside("brute:berserker,leadership", "rogue", hall=lair())
    game.fight(1, follower=True)
    game.fight(1, hero=1)
    assert game.foes() == [1]


@pytest.mark.rule("D24", "D25")
def test_a_blow_taken_as_bodyguard_wounds_the_monster_that_struck():
    game = inside("rogue", "brute:berserker,bodyguard", hall=PAIR)
    game.fight(1, slot=1)
    guard(game)
    assert (game.lives, game.foes()) == ([3, 2], [2, 1])


@pytest.mark.rule("D24", "D25")
def test_a_trap_taken_as_bodyguard_does_not_enrage():
    game = inside("rogue", "brute:berserker,bodyguard", hall=lair(trap=trap()), faces=[1])
    guard(game)
    assert (game.lives, game.foes()) == ([3, 2], [1])


@pytest.mark.rule("D24", "D25")
def test_a_berserker_who_is_shielded_loses_no_life_and_so_takes_none():
    game = inside("brute:berserker", "brute:bodyguard", hall=lair())
    game.fight(1)
    guard(game)
    assert (game.lives, game.foes()) == ([3, 2], [1])


@pytest.mark.rule("D25")
@pytest.mark.parametrize(("answer", "lives"), [(guard, [3, 2]), (stand_by, [2, 3])])
def test_a_bodyguard_may_take_a_blow_or_not(answer, lives):
    game = inside("rogue", "brute:bodyguard", hall=lair())
    game.fight(1)
    assert game.lives == [3, 3]
    answer(game)
    assert game.lives == lives


@pytest.mark.rule("D10", "D25")
def test_a_bodyguard_may_take_the_wound_of_an_obstacle():
    game = inside("rogue", "brute:bodyguard", ledge={"obstacle": {"difficulty": 4}}, hall={})
    game.go("hall", 1, 1)
    guard(game)
    assert (game.lives, game.places) == ([3, 1], ["hall", "hall"])


@pytest.mark.rule("D16", "D25")
def test_a_bodyguard_who_is_caught_too_may_take_both_wounds_of_a_flight():
    game = inside("rogue", "brute:bodyguard", hall=lair())
    game.play(Flee("hall"), 1, 1)
    guard(game)
    assert (game.lives, game.places) == ([3, 1], ["hall", "hall"])


@pytest.mark.rule("D16", "D25")
def test_a_bodyguard_who_is_out_is_no_longer_in_the_room():
    game = inside("rogue", "brute:bodyguard", hall=lair())
    game.play(Flee("hall"), 1, 6)
    assert (game.lives, game.offered(Guard)) == ([2, 3], [])


@pytest.mark.rule("D25")
def test_a_bodyguard_may_give_their_last_life_and_then_guards_no_more():
    game = inside("rogue", "brute:bodyguard", hall=lair())
    game.set_lives(3, 1)
    game.fight(1)
    guard(game)
    game.fight(1)
    assert game.lives == [2, 0]


@pytest.mark.rule("D25")
def test_a_bodyguard_does_not_shield_followers_or_themselves():
    game = inside("brute:bodyguard", "rogue:pet", hall=lair())
    game.fight(1, hero=1, follower=True)
    game.fight(1)
    assert (game.lives, game.heroes[1].followers, game.offered(Guard)) == ([2, 3], 0, [])


@pytest.mark.rule("D25")
def test_a_loss_is_redirected_once_at_most():
    game = inside("brute:bodyguard", "brute:bodyguard", "brute:bodyguard", hall=lair())
    game.fight(1)
    guard(game)
    assert (game.lives, game.offered(Guard)) == ([3, 2, 3], [])


@pytest.mark.rule("D25")
def test_a_second_bodyguard_is_asked_when_the_first_declines():
    game = inside("rogue", "brute:bodyguard", "brute:bodyguard", hall=lair())
    game.fight(1)
    stand_by(game)
    guard(game)
    assert game.lives == [3, 3, 2]


@pytest.mark.rule("D29")
def test_a_paladins_win_restores_one_life_to_one_ally_for_one_charge():
    game = inside("brute:paladin", "rogue", "sage", hall=lair(count=2))
    game.set_lives(1, 1, 1)
    game.fight(6)
    assert game.offered(Mend) == [Mend(0, 1), Mend(0, 2)]
    game.play(Mend(0, 2))
    game.fight(6, slot=1)
    assert (game.lives, game.offered(Mend)) == ([1, 1, 2], [])


@pytest.mark.rule("D29")
def test_a_paladin_keeps_the_charge_when_no_ally_in_the_room_is_hurt():
    game = start("brute:paladin", "rogue", "sage", hall=lair())
    game.set_lives(1, 3, 1)
    game.play(Part(2))
    game.go("hall")
    game.fight(6)
    assert (game.lives, game.heroes[0].charges) == ([1, 3, 1], {"paladin": 1})


@pytest.mark.rule("D29")
def test_a_paladin_needs_a_win_of_their_own():
    game = inside("brute:paladin", "rogue", hall=lair(lives=2))
    game.set_lives(3, 1)
    game.fight(6)
    game.fight(6, hero=1)
    assert game.lives == [3, 1]


@pytest.mark.rule("D14", "D24", "D25", "D29")
@pytest.mark.parametrize(("before", "after"), [(2, [2, 1]), (1, [1, 0])])
def test_a_paladin_who_kills_by_shielding_mends_the_ward_if_still_alive(before, after):
    game = inside("rogue", "brute:paladin,berserker,bodyguard", hall=lair())
    game.set_lives(1, before)
    game.fight(1)
    guard(game)
    assert (game.lives, game.foes()) == (after, [])
