"""The spells of the Transfer rune, and those of Hold, its counter. Transfer Wall is with the Walls."""

import pytest

from dicehall.games.duel.rules.combat.fights import Attack
from dicehall.games.duel.rules.combat.theft import Take
from dicehall.games.duel.rules.events import BeastStayed
from dicehall.games.duel.rules.exploration.items import Drink, ThrowOrb
from dicehall.games.duel.rules.exploration.searching import Search
from dicehall.games.duel.rules.magic.casting import Cast
from dicehall.games.duel.rules.model.pieces import BEAST, WILD
from dicehall.games.duel.rules.phases.answers import Answer
from dicehall.games.duel.rules.phases.power import Pay
from dicehall.games.duel.rules.phases.tidying import Dismiss, GiveItem, GiveRune
from tests.games.checked_dice import Drawn
from tests.games.duel.rules.position import (
    BLUE,
    FAILS,
    GRUB,
    LINNET,
    MONSTER,
    ODO,
    RED,
    SCLEROTICUS,
    VESPER,
    WIN,
    WORKS,
    answer,
    at,
    cast,
    duel,
)


@pytest.mark.rule("M21")
@pytest.mark.parametrize(("before", "after"), [(3, 4), (4, 5), (5, 5), (6, 6)])
def test_transfer_life_passes_one_life_but_not_above_starting_life(before, after):
    game = duel(odo=at(0, "transfer life", life=before), vesper=at(1))
    game.play(cast(ODO, "transfer life", VESPER), dice=[WORKS])
    assert game.lives(ODO, VESPER) == [after, 4]


@pytest.mark.rule("M22")
def test_transfer_fire_draws_the_victims_next_fireball_and_spares_its_caster():
    game = duel(odo=at(0, "transfer fire"), grub=at(0), linnet=at(5), vesper=at(3, "attack fire"))
    fireball = cast(VESPER, "attack fire", field=5)
    game.prepare(cast(ODO, "transfer fire", VESPER))
    game.play(fireball, dice=[FAILS])
    assert game.runes(ODO) == ""
    game.turn_of(RED)
    game.play(fireball, dice=[WORKS])
    assert (game.lives(ODO, GRUB, LINNET), game.runes(ODO)) == ([5, 4, 5], "transfer fire")
    game.turn_of(RED)
    game.play(fireball, dice=[WORKS])
    assert game.lives(ODO, GRUB, LINNET) == [5, 4, 4]


@pytest.mark.rule("M22")
def test_transfer_fire_leaves_other_casters_fireballs_alone():
    game = duel(odo=at(0, "transfer fire"), linnet=at(5), vesper=at(3), grub=at(3, "attack fire"))
    game.prepare(cast(ODO, "transfer fire", VESPER))
    game.play(cast(GRUB, "attack fire", field=5), dice=[WORKS])
    assert (game.lives(LINNET), game.forms) == ([4], ["lure"])


@pytest.mark.rule("M23")
@pytest.mark.parametrize("victim", [LINNET, VESPER])
def test_transfer_mage_pulls_a_friend_or_a_foe(victim):
    game = duel(odo=at(0, "transfer mage"), linnet=at(5), vesper=at(5), monsters=[("monster", RED, 5)])
    assert game.aims(ODO, "transfer mage") == {LINNET, VESPER}
    game.play(cast(ODO, "transfer mage", victim), dice=[WORKS])
    assert {piece.id for piece in game.state.on(0)} == {ODO, victim}


@pytest.mark.rule("M24")
def test_transfer_item_takes_one_chosen_item():
    game = duel(odo=at(0, "transfer item"), vesper=at(4, "heal sword wand"), grub=at(4, "heal"))
    assert game.aims(ODO, "transfer item") == {VESPER}
    game.play(cast(ODO, "transfer item", VESPER), dice=[WORKS])
    assert (game.seat, [move.item for move in game.offered()]) == (BLUE, ["sword", "wand"])
    game.play(Take(ODO, VESPER, "wand"))
    assert (game[ODO].items, game[VESPER].items) == (("wand",), ("sword",))


@pytest.mark.rule("M25")
def test_transfer_monster_pulls_it_and_makes_it_the_casters_own():
    game = duel(odo=at(2, "summon golem"), vesper=at(3, "transfer monster"))
    game.prepare(cast(ODO, "summon golem", field=2))
    game.play(cast(VESPER, "transfer monster", MONSTER), dice=[WORKS])
    assert (game[MONSTER].side, game[MONSTER].field) == (RED, 3)
    assert (game.runes(ODO), game.runes(VESPER)) == ("summon golem", "")
    game.turn_of(RED)
    game.play(Pay(MONSTER, True))
    assert (game.power, game.reaches(MONSTER)) == ([5, 4], {2, 4})
    game.play(*game.later(6, Dismiss))
    assert MONSTER not in game


@pytest.mark.rule("M25", "M8")
def test_a_monster_that_changes_sides_drops_its_attack():
    game = duel(vesper=at(2, "transfer monster interrupt"), monsters=[("monster", BLUE, 2)])
    game.play(Attack(MONSTER, VESPER), answer(VESPER, "transfer monster interrupt", MONSTER), dice=[WORKS])
    assert (game[MONSTER].side, game.lives(VESPER)) == (RED, [5])


@pytest.mark.rule("M25")
def test_the_beast_is_only_pulled():
    game = duel(odo=at(2, "transfer monster"), beast=at(3))
    game.play(cast(ODO, "transfer monster", BEAST), dice=[WORKS, 3])
    assert (game[BEAST].side, game[BEAST].field, game.runes(ODO)) == (WILD, 2, "transfer monster")


@pytest.mark.rule("M34")
@pytest.mark.parametrize("target", ["life", "mage", "item", "monster"])
@pytest.mark.parametrize("face", [WORKS, FAILS])
def test_hold_in_phase_4_cancels_a_transfer_and_does_no_more(target, face):
    game = duel(
        odo=at(1, f"transfer {target}"),
        vesper=at(2, "wand"),
        grub=at(3, f"hold {target}"),
        monsters=[("monster", RED, 2)],
    )
    game.play(
        cast(ODO, f"transfer {target}", MONSTER if target == "monster" else VESPER),
        answer(GRUB, f"hold {target}", against=ODO),
        dice=[WORKS] if face == WORKS else [FAILS, WORKS],
    )
    now = game[VESPER].life, game[VESPER].field, game[VESPER].items, game[MONSTER].side
    assert (now == (5, 2, ("wand",), RED)) == (face == WORKS)
    assert "hold" not in game.forms


@pytest.mark.rule("M34")
@pytest.mark.parametrize(
    ("coming", "runes", "field"),
    [("transfer mage", "hold life", 2), ("transfer mage", "hold mage", 4), ("attack mage", "hold mage", 2)],
)
def test_hold_answers_only_a_transfer_of_the_same_rune_whose_victim_is_in_range(coming, runes, field):
    game = duel(odo=at(1, coming), vesper=at(2), grub=at(field, runes))
    game.threaten(cast(ODO, coming, VESPER))
    assert not game.offered(Answer)


@pytest.mark.rule("M34")
@pytest.mark.parametrize(("target", "victim"), [("mage", VESPER), ("monster", MONSTER)])
def test_a_held_piece_neither_moves_nor_is_moved_through_its_next_turn(target, victim):
    game = duel(
        odo=at(1, f"hold {target}"),
        linnet=at(3, f"transfer {target}"),
        scleroticus=at(2),
        vesper=at(2),
        monsters=[("monster", RED, 2)],
    )
    game.play(
        cast(ODO, f"hold {target}", victim), cast(LINNET, f"transfer {target}", victim), dice=[WORKS] * 2
    )
    assert (game[victim].field, game[victim].side, game.runes(ODO)) == (2, RED, f"hold {target}")
    game.turn_of(RED)
    assert (game.reaches(victim), game.actions(victim)) == (set(), [Attack(victim, SCLEROTICUS)])
    game.turn_of(BLUE)
    assert not game.forms
    game.turn_of(RED)
    assert game.reaches(victim)


@pytest.mark.rule("M34")
def test_a_hold_on_a_friend_lasts_through_the_rivals_turn():
    game = duel(odo=at(1, "hold mage"), linnet=at(2), vesper=at(5, "transfer mage"))
    game.prepare(cast(ODO, "hold mage", LINNET))
    game.play(cast(VESPER, "transfer mage", LINNET), dice=[WORKS])
    game.turn_of(BLUE)
    assert game[LINNET].field == 2
    assert game.reaches(LINNET)


@pytest.mark.rule("M34", "M57")
def test_a_held_beast_stays_for_one_turn():
    game = duel(odo=at(1, "hold monster"), beast=at(2))
    game.play(cast(ODO, "hold monster", BEAST), dice=[WORKS, 1])
    game.end_round(dice=[1, FAILS])
    assert (game[BEAST].field, game.told(BeastStayed), game.forms) == (2, [BeastStayed("held")], [])


@pytest.mark.rule("M34")
@pytest.mark.parametrize(
    ("things", "move", "dice", "lives"),
    [
        ("attack fire", cast(VESPER, "attack fire", field=2), [WORKS], [3, 4]),
        ("attack rune", cast(VESPER, "attack rune", ODO), [WORKS, Drawn(1, of=2)], [3, 4]),
        ("attack mage", cast(VESPER, "attack mage", ODO), [WORKS, *WIN], [3, 4]),
        ("attack item spear", cast(VESPER, "attack item", ODO, item="spear"), [WORKS], [3, 4]),
        ("transfer life", cast(VESPER, "transfer life", ODO), [WORKS], [3, 4]),
        ("", Attack(VESPER, ODO), WIN, [2, 4]),
        ("orb", ThrowOrb(VESPER, ODO), [2], [1, 4]),
    ],
)
def test_hold_life_stops_wounds_by_spells_and_no_others(things, move, dice, lives):
    game = duel(odo=at(2, "hold life", life=3), vesper=at(2, things, life=4))
    game.prepare(cast(ODO, "hold life", ODO))
    game.play(move, dice=dice)
    assert game.lives(ODO, VESPER) == lives


@pytest.mark.rule("M34")
@pytest.mark.parametrize(
    ("runes", "on"), [("heal life", VESPER), ("summon life", VESPER), ("transfer life", ODO)]
)
def test_hold_life_stops_healing_by_spells_but_not_by_drinking(runes, on):
    game = duel(odo=at(2, "hold life"), vesper=at(2, f"{runes} elixir", life=1))
    game.prepare(cast(ODO, "hold life", VESPER))
    game.play(Drink(VESPER, "elixir"), cast(VESPER, runes, on), dice=[1, WORKS])
    assert game.lives(VESPER) == [2]


@pytest.mark.rule("M34")
def test_hold_rune_stops_casting_and_exchanging_runes():
    game = duel(odo=at(1, "hold rune"), vesper=at(2, "attack fire wand"), grub=at(2, "heal"))
    game.prepare(cast(ODO, "hold rune", VESPER))
    assert not game.actions(VESPER, Cast)
    assert game.later(6, GiveRune, GiveItem) == [GiveItem(VESPER, GRUB, "wand")]
    game.turn_of(RED)
    assert game.actions(VESPER, Cast)
    assert game.later(6, GiveRune)


@pytest.mark.rule("M34", "M37")
def test_hold_rune_as_an_interruption_stops_the_spell_that_was_announced():
    game = duel(odo=at(2, "attack fire"), vesper=at(2, "hold rune interrupt"))
    game.play(cast(ODO, "attack fire", field=2), answer(VESPER, "hold rune interrupt", ODO), dice=[WORKS])
    assert game.lives(VESPER) == [5]


@pytest.mark.rule("M34")
def test_held_items_do_nothing():
    everything = "talisman fire_armour wand sword spear orb elixir ring powder attack item"
    game = duel(odo=at(2, "hold item"), linnet=at(1, "attack fire"), vesper=at(2, everything, life=4))
    game.play(cast(ODO, "hold item", VESPER), cast(LINNET, "attack fire", field=2), dice=[WORKS, 1, WORKS])
    game.turn_of(RED)
    assert (game.lives(ODO, VESPER), game.offered(Drink)) == ([4, 3], [])
    assert game.actions(VESPER) == [Attack(VESPER, ODO)]
    game[VESPER].life = 4
    assert game.state.view(RED).pieces[VESPER].magic == 3
    game.announce(Attack(VESPER, ODO))
    game.play(dice=[3, 3])
    assert game.lives(ODO, VESPER) == [4, 4]


@pytest.mark.rule("M34")
def test_held_items_do_not_change_hands():
    game = duel(
        odo=at(0, "hold item"),
        linnet=at(0, "transfer item"),
        vesper=at(1, "wand"),
        grub=at(1, "sword"),
        tokens={1: "orb heal"},
    )
    game.play(cast(ODO, "hold item", VESPER), cast(LINNET, "transfer item", VESPER), dice=[WORKS] * 2)
    game.turn_of(RED)
    game.play(Search(VESPER))
    assert (game[VESPER].items, game.state.face_up) == (("wand",), {1: ("orb",)})
    assert game.offered(GiveItem, GiveRune) == [GiveRune(VESPER, GRUB, "heal")]
