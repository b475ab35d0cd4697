"""Bouts, alone and in teams."""

import pytest

from dicehall.games.duel.rules.combat.fights import Attack
from dicehall.games.duel.rules.events import BoutFought
from tests.games.duel.rules.position import (
    GRUB,
    LINNET,
    LOSE,
    ODO,
    RAPTHUS,
    SCLEROTICUS,
    VESPER,
    WIN,
    at,
    duel,
)


def bonuses(game):
    return [bout.bonuses for bout in game.told(BoutFought)]


@pytest.mark.rule("M11")
@pytest.mark.parametrize(("dice", "lives"), [([5, 1], [5, 7]), ([4, 1], [5, 8]), ([3, 1], [4, 8])])
def test_each_adds_a_die_to_its_life_and_the_lower_loses_one(dice, lives):
    game = duel(odo=at(2), rapthus=at(2))
    game.play(Attack(ODO, RAPTHUS), dice=dice)
    assert (game.lives(ODO, RAPTHUS), game.power) == (lives, [6, 6])


@pytest.mark.rule("M11")
def test_only_enemies_on_one_field_can_fight_and_they_need_not():
    game = duel(odo=at(2), linnet=at(2), vesper=at(2), grub=at(3))
    assert game.actions(ODO) == [Attack(ODO, VESPER)]
    game.end_round()
    assert game.lives(ODO, LINNET, VESPER) == [5, 5, 5]


@pytest.mark.rule("M12")
@pytest.mark.parametrize("count", [1, 2, 3])
def test_each_attacker_beyond_the_first_adds_one_to_them_all(count):
    game = duel(scleroticus=at(2, life=5), odo=at(2), linnet=at(2), vesper=at(2), grub=at(2))
    ties = [1, count] * count
    game.play(*[Attack(mage, VESPER) for mage in range(count)], dice=ties)
    assert bonuses(game) == [(4 + count, 5)] * count
    assert game.lives(SCLEROTICUS, ODO, LINNET, VESPER, GRUB) == [5] * 5


@pytest.mark.rule("M12")
@pytest.mark.parametrize("count", [2, 3])
def test_each_defender_beyond_the_first_takes_one_off(count):
    game = duel(odo=at(2), rapthus=at(2, life=5), vesper=at(2), grub=at(2))
    ties = [count, 1] * count
    game.play(*[Attack(ODO, RAPTHUS + n) for n in range(count)], dice=ties)
    assert bonuses(game) == [(6 - count, 5)] * count
    assert game.lives(ODO, RAPTHUS, VESPER, GRUB) == [5] * 4


@pytest.mark.rule("M12")
def test_the_attacker_pairs_the_pieces_off_and_no_pair_fights_twice():
    game = duel(odo=at(2), linnet=at(2), vesper=at(2), grub=at(2))
    game.announce(Attack(ODO, GRUB), Attack(LINNET, VESPER))
    assert game.offered(Attack) == [Attack(ODO, VESPER), Attack(LINNET, GRUB)]
    game.play(dice=WIN + LOSE)
    assert (bonuses(game), game.lives(ODO, LINNET, VESPER, GRUB)) == ([(5, 5)] * 2, [5, 4, 5, 4])


@pytest.mark.rule("M12")
def test_each_bout_uses_current_life():
    game = duel(odo=at(2), linnet=at(2), vesper=at(2))
    game.play(Attack(ODO, VESPER), Attack(LINNET, VESPER), dice=[3, 3, 2, 3])
    assert (bonuses(game), game.lives(VESPER)) == ([(6, 5), (6, 4)], [3])


@pytest.mark.rule("M12")
def test_the_modifier_stays_when_a_partner_falls():
    game = duel(odo=at(2, life=1), linnet=at(2), vesper=at(2))
    game.play(Attack(ODO, VESPER), Attack(LINNET, VESPER), dice=[*LOSE, 3, 3])
    assert game.lives(ODO, LINNET, VESPER) == [0, 5, 4]
