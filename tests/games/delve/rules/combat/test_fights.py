"""Combat rolls, and what counts as winning a fight."""

import pytest

from dicehall.games.delve.rules.combat.fights import Blast, Fight
from dicehall.games.delve.rules.combat.flight import Flee
from dicehall.games.delve.rules.combat.parley import Talk
from dicehall.games.delve.rules.model.content import POTION
from dicehall.games.delve.rules.model.hero import Figure
from dicehall.games.delve.rules.party.free_moves import Give, Heal, UsePotion
from tests.games.delve.rules.position import (
    inside,
    lair,
    monster,
    offer,
    start,
)


@pytest.mark.rule("D13")
@pytest.mark.parametrize(("face", "lives", "foes"), [(3, [2, 3], [2]), (4, [3, 3], [1])])
def test_a_roll_costs_the_monster_or_the_fighter_one_life(face, lives, foes):
    game = inside("brute", "rogue", hall=lair(lives=2))
    game.fight(face)
    assert (game.lives, game.foes()) == (lives, foes)


@pytest.mark.rule("D13")
@pytest.mark.parametrize(("strength", "face", "foes"), [(2, 1, []), (8, 6, [1])])
def test_no_face_wins_or_loses_by_itself(strength, face, foes):
    game = inside("brute:fencing", hall=lair(strength))
    game.fight(face)
    assert game.foes() == foes


@pytest.mark.rule("D13")
def test_the_fighter_and_the_monster_are_picked_afresh_for_every_roll():
    game = inside("brute", "rogue", hall={"monsters": [monster(3, lives=2), monster(5, lives=2)]})
    game.fight(3)
    game.fight(4, hero=1, slot=1)
    game.fight(5, slot=1)
    assert (game.lives, game.foes()) == ([3, 2], [1, 1])
    game.fight(3, hero=1)
    assert game.offered(Fight) == [Fight(Figure(0), 1), Fight(Figure(1), 1)]


@pytest.mark.rule("D13")
def test_wounds_on_a_rooms_own_monsters_stay():
    game = inside("brute", hall={"monsters": [monster(), monster(lives=3)]})
    game.fight(6)
    game.fight(6, slot=1)
    game.play(Flee("hall"), 6)
    game.go("hall")
    assert game.foes() == [2]


@pytest.mark.rule("D14")
def test_a_fight_is_won_at_each_monsters_last_life_and_not_before():
    game = inside("brute:bloodthirst", hall={"monsters": [monster(lives=2), monster()]})
    game.set_lives(1)
    game.fight(6)
    assert game.lives == [1]
    game.fight(6)
    assert game.lives == [2]
    game.fight(6, slot=1)
    assert game.lives == [3]


@pytest.mark.rule("D14")
def test_only_who_takes_the_last_life_wins():
    game = inside("brute:bloodthirst", "rogue:vampirism", hall=lair(lives=2))
    game.set_lives(1, 1)
    game.fight(6)
    game.fight(6, hero=1)
    assert game.lives == [1, 2]


@pytest.mark.rule("D14", "D32", "D38")
def test_a_shot_can_win_a_fight():
    game = inside("brute:bloodthirst", "rogue:archery,vampirism", hall=lair())
    game.set_lives(1, 1)
    game.fight(6)
    assert game.lives == [1, 2]


@pytest.mark.rule("D14", "D24", "D26")
@pytest.mark.parametrize(("before", "after"), [(2, 2), (1, 0)])
def test_a_berserkers_kill_wins_only_if_they_are_still_alive(before, after):
    game = inside("brute:berserker,bloodthirst", "rogue", hall=lair())
    game.set_lives(before, 3)
    game.fight(1)
    assert (game.lives, game.foes()) == ([after, 3], [])


@pytest.mark.rule("D14")
@pytest.mark.parametrize(
    "master", ["brute:leadership,paladin", "rogue:pet,vampirism", "sage:minions,soulcatcher"]
)
def test_a_followers_kill_triggers_no_skill(master):
    game = inside(master, "brute", hall=lair())
    game.set_lives(1, 1)
    game.fight(6, follower=True)
    assert (game.lives, game.foes()) == ([1, 1], [])


CURSED = pytest.mark.parametrize("build", ["brute:bloodthirst", "rogue:vampirism", "sage:soulcatcher"])


@pytest.mark.rule("D26", "D38", "D47")
@CURSED
@pytest.mark.parametrize(("once_a_room", "lives"), [(False, 3), (True, 2)])
def test_the_house_rule_lets_a_curse_restore_once_a_room(build, once_a_room, lives):
    game = inside(build, hall=lair(count=2), once_a_room=once_a_room)
    game.set_lives(1)
    game.fight(6)
    game.fight(6, slot=1)
    assert game.lives == [lives]


@pytest.mark.rule("D26")
def test_once_a_room_starts_afresh_on_each_visit():
    game = inside("brute:bloodthirst", hall=lair(count=2), once_a_room=True)
    game.set_lives(1)
    game.fight(6)
    game.play(Flee("hall"), 6)
    game.go("hall")
    game.fight(6, slot=1)
    assert game.lives == [3]


@pytest.mark.rule("D26")
def test_once_a_room_is_not_used_up_by_a_win_that_restores_nothing():
    game = inside("brute:bloodthirst", hall=lair(count=2), once_a_room=True)
    game.fight(6)
    game.fight(1, slot=1)
    game.fight(6, slot=1)
    assert game.lives == [3]


@pytest.mark.rule("D26", "D38")
def test_once_a_room_counts_each_hero_apart_and_is_not_reset_by_a_newcomer():
    game = start("brute:bloodthirst", "rogue:vampirism", hall=lair(count=3), once_a_room=True)
    game.set_lives(1, 1)
    game.go_alone("hall")
    game.fight(6)
    game.go("hall", hero=1)
    game.fight(6, slot=1)
    game.fight(6, hero=1, slot=2)
    assert game.lives == [2, 2]


@pytest.mark.rule("D47")
def test_once_a_room_limits_charges_too():
    game = inside("sage:destruction,soulcatcher", hall=lair(count=3), once_a_room=True)
    game.play(Blast(0, 0))
    game.play(Blast(0, 1))
    assert (game.heroes[0].charges, game.foes()) == ({}, [1])


@pytest.mark.rule("D29")
def test_once_a_room_does_not_limit_a_paladin():
    game = inside("brute:paladin=2", "rogue", hall=lair(count=2), once_a_room=True)
    game.set_lives(3, 1)
    game.fight(6)
    game.fight(6, slot=1)
    assert game.lives == [3, 3]


@pytest.mark.rule("D26", "D38", "D47")
@CURSED
def test_nothing_else_heals_the_cursed(build):
    hall = lair(parley=offer("heal"))
    game = inside(build, "sage:healer", "brute:paladin", hall=hall)
    game.set_lives(1, 3, 3)
    game.carry(POTION)
    game.carry(POTION, hero=1)
    assert not game.offered(UsePotion, Heal)
    game.play(Talk(0, 0), 6)
    game.fight(6, hero=2)
    assert (game.lives, game.heroes[2].charges) == ([1, 3, 3], {"paladin": 1})


@pytest.mark.rule("D26", "D38", "D47")
@pytest.mark.parametrize(
    "build", ["brute:bloodthirst,paladin", "rogue:vampirism,medicine", "sage:soulcatcher,healer"]
)
def test_the_cursed_heal_nobody_but_may_hand_a_potion_over(build):
    game = inside(build, "brute", hall=lair())
    game.set_lives(3, 1)
    game.carry(POTION)
    assert not game.offered(UsePotion, Heal)
    game.fight(6)
    assert game.lives == [3, 1]
    game.play(Give(0, 1, POTION))
    game.play(UsePotion(1, 1))
    assert game.lives == [3, 2]
