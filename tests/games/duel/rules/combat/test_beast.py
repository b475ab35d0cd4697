"""The Beast's turn, and joining forces against it."""

import pytest

from dicehall.games.duel.rules.alliance import AnswerOffer, OfferAlliance
from dicehall.games.duel.rules.choices import DONE
from dicehall.games.duel.rules.combat.fights import Attack
from dicehall.games.duel.rules.events import BeastStayed, BoutFought, TurnBegan
from dicehall.games.duel.rules.exploration.searching import Search
from dicehall.games.duel.rules.magic.casting import Cast
from dicehall.games.duel.rules.model.pieces import BEAST, WILD
from tests.games.checked_dice import Drawn
from tests.games.duel.rules.position import (
    BLUE,
    FAILS,
    GRUB,
    LINNET,
    MONSTER,
    ODO,
    RAPTHUS,
    RED,
    VESPER,
    WIN,
    WORKS,
    answer,
    at,
    cast,
    duel,
    walk,
)

NO_SPELL = [1, FAILS]
"""The Beast picks a fireball, and fails its Magic roll."""
ALLY = OfferAlliance(), AnswerOffer(True)


@pytest.mark.rule("M57")
def test_the_beast_plays_after_both_players():
    game = duel(odo=at(1), tokens={1: "beast"})
    game.play(Search(ODO))
    assert (game.seat, game.lives(ODO)) == (RED, [5])
    game.end_round(dice=NO_SPELL + WIN)
    assert (game.told(TurnBegan), game.lives(ODO)) == ([TurnBegan(WILD, 1), TurnBegan(BLUE, 2)], [4])


@pytest.mark.rule("M57")
@pytest.mark.parametrize(
    ("start", "odo", "vesper", "end"), [(4, 0, 7, 6), (3, 0, 7, 1), (8, 0, 7, 2), (9, 0, 13, 8), (1, 9, 7, 2)]
)
def test_it_moves_as_the_dragon_toward_the_nearest_enemy(start, odo, vesper, end):
    game = duel(beast=at(start), odo=at(odo), vesper=at(vesper))
    game.end_round(dice=NO_SPELL)
    assert game[BEAST].field == end


@pytest.mark.rule("M57")
@pytest.mark.parametrize(("face", "end"), [(1, 2), (2, 6)])
def test_a_tie_between_enemies_is_drawn(face, end):
    game = duel(beast=at(4), odo=at(1), vesper=at(7))
    game.end_round(dice=[Drawn(face, of=2), *NO_SPELL])
    assert game[BEAST].field == end


@pytest.mark.rule("M57")
@pytest.mark.parametrize(("face", "end"), [(1, 8), (2, 10)])
def test_a_tie_between_ways_is_drawn(face, end):
    game = duel(beast=at(9), odo=at(3))
    game.end_round(dice=[Drawn(face, of=2), *NO_SPELL])
    assert game[BEAST].field == end


@pytest.mark.rule("M57", "M12")
def test_it_attacks_everyone_on_its_field_with_the_penalty():
    game = duel(beast=at(3), odo=at(2), rapthus=at(2), monsters=[("monster", RED, 2)])
    game.end_round(dice=[1, Drawn(1, of=3), FAILS, *WIN, 1, 2, *WIN])
    assert [bout.bonuses for bout in game.told(BoutFought)] == [(8, 5), (8, 8), (7, 6)]
    assert (game[BEAST].field, game.lives(ODO, RAPTHUS, MONSTER, BEAST)) == (2, [4, 8, 0, 9])


@pytest.mark.rule("M57")
@pytest.mark.parametrize(
    ("dice", "lives", "runes"),
    [
        ([1, Drawn(1, of=2), 5], [4, 4, 8], "heal"),
        ([3, Drawn(1, of=2), 5], [4, 4, 8], "heal"),
        ([4, Drawn(1, of=2), 5, Drawn(1, of=1)], [4, 5, 8], ""),
        ([5, Drawn(2, of=2), 5], [5, 4, 8], "heal"),
        ([6, Drawn(1, of=2), 5], [4, 5, 9], "heal"),
        ([1, Drawn(1, of=2), 6], [5, 5, 8], "heal"),
    ],
)
def test_a_die_picks_its_spell_another_its_victim_and_a_third_is_its_magic_roll(dice, lives, runes):
    game = duel(beast=at(3, life=8), odo=at(0, "heal"), vesper=at(0), grub=at(7))
    game.end_round(dice=dice)
    assert (game.lives(ODO, VESPER, BEAST), game.runes(ODO)) == (lives, runes)


@pytest.mark.rule("M57")
def test_it_casts_even_when_it_fights():
    game = duel(beast=at(2), odo=at(2))
    game.end_round(dice=[1, WORKS, *WIN])
    assert game.lives(ODO) == [3]


@pytest.mark.rule("M57")
@pytest.mark.parametrize(
    ("start", "dice", "life"), [(6, [], 5), (5, [3, WORKS], 4), (5, [4], 5), (4, [4, WORKS], 4), (4, [6], 5)]
)
def test_its_spells_keep_their_range(start, dice, life):
    game = duel(beast=at(start), odo=at(0))
    game.end_round(dice=dice)
    assert game.lives(ODO) == [life]


@pytest.mark.rule("M57", "M2")
def test_its_magic_falls_with_its_life():
    game = duel(beast=at(4, life=2), odo=at(0))
    game.end_round(dice=[1, 3])
    assert game.lives(ODO) == [5]


@pytest.mark.rule("M57")
def test_each_side_that_it_threatens_gets_a_phase_4():
    game = duel(beast=at(4), odo=at(0, "defence fire"), vesper=at(0, "defence fire"))
    answers = answer(ODO, "defence fire", ODO), answer(VESPER, "defence fire", VESPER)
    game.end_round(*answers, dice=[1, Drawn(1, of=2), WORKS, FAILS, WORKS])
    assert game.lives(ODO, VESPER) == [5, 4]


@pytest.mark.rule("M57")
@pytest.mark.parametrize(("face", "life"), [(3, 9), (4, 10)])
def test_it_dispels_on_four_to_six_and_only_for_itself(face, life):
    game = duel(beast=at(2), odo=at(0, "attack fire"), vesper=at(2))
    game.play(cast(ODO, "attack fire", field=2), dice=[WORKS, face])
    assert game.lives(BEAST, VESPER) == [life, 4]


@pytest.mark.rule("M57", "M30", "M32")
@pytest.mark.parametrize("action", ["summon", "illusion"])
def test_a_wall_stops_it_and_with_nobody_in_reach_it_stays_put(action):
    game = duel(beast=at(4), odo=at(7, f"{action} wall reach"))
    game.play(cast(ODO, f"{action} wall reach", field=6), dice=[WORKS])
    game.end_round()
    assert (game[BEAST].field, game.told(BeastStayed)) == (4, [BeastStayed("walled_off")])


@pytest.mark.rule("M57", "M30")
def test_it_goes_round_a_wall():
    game = duel(beast=at(4), odo=at(2, "summon wall reach"))
    game.play(cast(ODO, "summon wall reach", field=3), dice=[WORKS])
    game.end_round(dice=NO_SPELL)
    assert (game[BEAST].field, game.lives(BEAST)) == (10, [10])


@pytest.mark.rule("M58")
def test_an_alliance_needs_the_beast_awake_and_is_offered_once_a_turn():
    assert not duel().offered(OfferAlliance)
    game = duel(beast=at(5))
    game.play(OfferAlliance(), AnswerOffer(False))
    assert game.asked == [(BLUE, 2), (RED, 2)]
    assert (game.state.allied, game.offered(OfferAlliance)) == (False, [])
    game.turn_of(RED)
    game.play(*ALLY)
    game.turn_of(BLUE)
    assert (game.state.allied, game.offered(OfferAlliance)) == (True, [])


@pytest.mark.rule("M58")
def test_allies_cannot_harm_each_other():
    runes = "attack transfer hold life rune mage item monster orb"
    game = duel(
        beast=at(13), odo=at(2, runes), vesper=at(2, "wand"), grub=at(3), monsters=[("golem", RED, 2)]
    )
    game.play(*ALLY)
    assert 4 in game.reaches(ODO)
    assert {move.aim.piece for move in game.actions(ODO)} == {ODO}


@pytest.mark.rule("M58", "M17")
def test_a_fireball_spares_an_ally():
    game = duel(beast=at(2), odo=at(0, "attack fire"), linnet=at(2), vesper=at(2))
    game.play(*ALLY, cast(ODO, "attack fire", field=2), dice=[WORKS, 1])
    assert game.lives(BEAST, LINNET, VESPER) == [9, 4, 5]


@pytest.mark.rule("M58", "M22")
def test_transfer_fire_leaves_an_allys_fireball_alone():
    game = duel(beast=at(5), odo=at(0, "transfer fire"), vesper=at(3, "attack fire"))
    game.prepare(cast(ODO, "transfer fire", VESPER))
    game.play(*ALLY, cast(VESPER, "attack fire", field=5), dice=[WORKS, 1, *NO_SPELL, *WIN])
    assert game.lives(BEAST) == [9]


@pytest.mark.rule("M58", "M36", "M30")
def test_an_allys_traps_and_walls_do_no_harm():
    game = duel(beast=at(0), odo=at(4, "attack fire trap"), linnet=at(7, "summon wall reach"), vesper=at(5))
    game.play(
        *ALLY, cast(ODO, "attack fire trap"), cast(LINNET, "summon wall reach", field=6), dice=[WORKS] * 2
    )
    game.turn_of(RED)
    assert game.reaches(VESPER) == {4, 3, 10}
    game.announce(walk(VESPER, 4))
    assert (game.lives(VESPER), game.forms) == ([5], ["trap", "wall"])


@pytest.mark.rule("M58", "M12")
def test_allies_attack_the_beast_as_one_team_and_each_piece_once_a_round():
    game = duel(beast=at(2), odo=at(2), linnet=at(2), vesper=at(2), grub=at(2))
    game.play(*ALLY, Attack(ODO, BEAST), Attack(VESPER, BEAST), dice=[6, 1] * 2)
    assert [bout.bonuses for bout in game.told(BoutFought)] == [(6, 10), (6, 9)]
    game.turn_of(RED)
    game.to_phase(3)
    assert game.offered(Attack) == [Attack(GRUB, BEAST)]
    game.announce(DONE)
    assert (game.seat, game.offered(Attack)) == (BLUE, [Attack(LINNET, BEAST)])


@pytest.mark.rule("M58")
def test_in_the_others_phase_3_an_ally_may_only_strike_at_the_beast():
    game = duel(beast=at(2), vesper=at(1, "attack summon life fire rune"), grub=at(0), tokens={1: "wand"})
    game.play(*ALLY)
    game.to_phase(3)
    assert (game.seat, game.offered(Search)) == (RED, [])
    assert [(move.aim.field, move.aim.piece) for move in game.offered(Cast)] == [(2, None), (None, BEAST)]
    game.play(cast(VESPER, "attack rune", BEAST), dice=[WORKS, 1])
    assert (game.lives(BEAST), game.power) == ([9], [6, 5])
