"""Summoned Life, fire, monsters and Walls, and the illusions of them."""

import pytest

from dicehall.games.duel.rules.combat.fights import Attack
from dicehall.games.duel.rules.events import SpellEnded
from dicehall.games.duel.rules.exploration.items import ThrowOrb
from dicehall.games.duel.rules.magic.casting import Cast
from dicehall.games.duel.rules.model.pieces import BEAST
from dicehall.games.duel.rules.phases.power import Pay
from dicehall.games.duel.rules.phases.tidying import Dismiss
from tests.games.duel.rules.position import (
    BLUE,
    FAILS,
    GRUB,
    LINNET,
    MONSTER,
    ODO,
    RED,
    VESPER,
    WORKS,
    at,
    cast,
    duel,
    release,
    spell,
    walk,
)


def walled(action="summon", **others):
    """Red's turn, with Odo's Wall on 6."""
    game = duel(odo=at(7, f"{action} wall reach"), **others)
    game.prepare(cast(ODO, f"{action} wall reach", field=6))
    return game


def is_exposed(game):
    return [ended.fate for ended in game.told(SpellEnded)] == ["exposed"] and not game.forms


@pytest.mark.rule("M27")
@pytest.mark.parametrize("life", [2, 5])
def test_summon_life_gives_the_caster_one(life):
    game = duel(odo=at(0, "summon life", life=life), linnet=at(0, life=1))
    assert game.aims(ODO, "summon life") == {ODO}
    game.play(cast(ODO, "summon life", ODO), dice=[WORKS])
    assert game.lives(ODO) == [life + 1]


@pytest.mark.rule("M27")
def test_summon_life_stops_at_one_above_starting_life():
    assert not duel(odo=at(0, "summon life", life=6)).actions(ODO)


@pytest.mark.rule("M28")
def test_summon_fire_is_a_fireball_on_the_casters_own_field():
    game = duel(odo=at(2, "summon fire"), linnet=at(2), vesper=at(2), grub=at(3))
    game.play(cast(ODO, "summon fire", field=2), dice=[WORKS])
    assert game.lives(ODO, LINNET, VESPER, GRUB) == [5, 4, 4, 5]


@pytest.mark.rule("M29", "M32")
@pytest.mark.parametrize("action", ["summon", "illusion"])
def test_a_monster_serves_while_one_power_a_turn_is_paid(action):
    game = duel(odo=at(0, f"{action} monster"))
    game.prepare(cast(ODO, f"{action} monster", field=0), then=BLUE)
    assert (game[MONSTER].life, game[MONSTER].side, game.phase, game.power) == (6, BLUE, 1, [5, 6])
    game.play(Pay(MONSTER, True))
    assert (game.power, game.reaches(MONSTER)) == ([4, 6], {1, 2})
    game.turn_of(BLUE)
    game.play(Pay(MONSTER, False))
    assert (MONSTER in game, game.power, game.runes(ODO)) == (False, [4, 6], f"{action} monster")


@pytest.mark.rule("M29")
@pytest.mark.parametrize(("source", "stays"), [(0, True), (1, False)])
def test_upkeep_is_paid_after_drawing_power(source, stays):
    game = duel(odo=at(0, "summon monster"), power=(1, 6), features={"source": source})
    game.prepare(cast(ODO, "summon monster", field=0), then=BLUE)
    game.to_phase(2)
    assert (MONSTER in game, game.power) == (stays, [0, 6])


@pytest.mark.rule("M29")
def test_a_monster_waits_for_its_owners_next_turn_and_never_searches():
    game = duel(odo=at(1, "summon monster suspend"), vesper=at(1), tokens={1: "wand"})
    game.prepare(cast(ODO, "summon monster suspend"), then=BLUE)
    game.play(release(ODO, "summon monster", field=1))
    assert (game.reaches(MONSTER), game.actions(MONSTER)) == (set(), [])
    game.turn_of(BLUE)
    assert game.actions(MONSTER) == [Attack(MONSTER, VESPER)]


@pytest.mark.rule("M29")
@pytest.mark.parametrize(("dice", "lives"), [([3, 3], [4, 6]), ([4, 3], [5, 6]), ([5, 3], [5, 0])])
def test_a_monster_goes_with_its_first_lost_fight(dice, lives):
    game = duel(odo=at(2, "summon monster"), vesper=at(2))
    game.prepare(cast(ODO, "summon monster", field=2))
    game.play(Attack(VESPER, MONSTER), dice=dice)
    assert game.lives(VESPER, MONSTER) == lives
    assert game.runes(ODO) == ("" if MONSTER in game else "summon monster")


@pytest.mark.rule("M29")
@pytest.mark.parametrize(
    ("move", "dice"),
    [
        (cast(ODO, "attack fire", field=2), [WORKS]),
        (cast(ODO, "attack rune", MONSTER), [WORKS]),
        (cast(ODO, "transfer life", MONSTER), [WORKS]),
        (ThrowOrb(ODO, MONSTER), [1]),
    ],
)
def test_any_wound_is_a_lost_fight_to_a_monster(move, dice):
    game = duel(odo=at(2, "attack transfer life fire rune orb"), monsters=[("dragon", RED, 2)])
    game.play(move, dice=dice)
    assert MONSTER not in game


@pytest.mark.rule("M30")
@pytest.mark.parametrize(("start", "path"), [(5, (6,)), (4, (5, 6))])
def test_trying_a_wall_costs_a_life_and_ends_the_move_but_leaves_the_action(start, path):
    game = walled(vesper=at(start, "summon life"))
    assert 7 not in game.reaches(VESPER)
    game.play(walk(VESPER, *path))
    assert (game[VESPER].field, game.lives(VESPER), game.forms) == (5, [4], ["wall"])
    assert (game.reaches(VESPER), bool(game.actions(VESPER))) == (set(), True)


@pytest.mark.rule("M30")
def test_a_wall_bars_its_own_side_and_all_spells_until_it_is_dismissed():
    game = walled(linnet=at(7, "attack fire"), vesper=at(5, "attack mage summon monster reach"))
    assert not game.aims(VESPER, "attack mage")
    assert not game.aims(VESPER, "summon monster reach") & {6, 7}
    game.turn_of(BLUE)
    assert (game.reaches(LINNET), game.aims(LINNET, "attack fire"), game.power[BLUE]) == (set(), {7}, 3)
    game.play(*game.later(6, Dismiss))
    game.turn_of(RED)
    assert game.aims(VESPER, "attack mage") == {ODO, LINNET}


@pytest.mark.rule("M30")
def test_a_wall_takes_effect_only_once_its_field_is_empty():
    game = duel(odo=at(6, "summon wall"), vesper=at(5, "attack fire"))
    game.prepare(cast(ODO, "summon wall", field=6))
    game.play(walk(VESPER, 6), cast(VESPER, "attack fire", field=6), dice=[WORKS])
    assert (game[VESPER].field, game.lives(ODO, VESPER)) == (6, [4, 5])
    game.turn_of(BLUE)
    game.play(walk(ODO, 7))
    game.turn_of(RED)
    assert not game.state.view(RED).walls
    game.play(walk(VESPER, 5))
    assert game.state.view(RED).walls == {6}


@pytest.mark.rule("M26", "M14")
def test_transfer_wall_takes_a_neighbouring_wall():
    game = walled(vesper=at(5, "transfer wall"), grub=at(4, "transfer wall"))
    assert (game.aims(VESPER, "transfer wall"), game.aims(GRUB, "transfer wall")) == ({6}, set())
    game.play(cast(VESPER, "transfer wall", field=6), dice=[WORKS])
    assert [(wall.form, wall.side, wall.field) for wall in game.state.lasting] == [("wall", RED, 5)]
    assert (game.runes(ODO), game.runes(VESPER), game.power[RED]) == ("summon wall reach", "", 4)
    game.turn_of(RED)
    game.play(walk(VESPER, 4))
    game.turn_of(BLUE)
    game.play(walk(ODO, 6, 5))
    assert (game[ODO].field, game.lives(ODO)) == (6, [4])


@pytest.mark.rule("M26", "M32")
def test_transfer_wall_exposes_an_illusion_and_gains_nothing():
    game = walled("illusion", vesper=at(5, "transfer wall"))
    game.play(cast(VESPER, "transfer wall", field=6), dice=[WORKS])
    assert is_exposed(game)


@pytest.mark.rule("M32")
def test_an_illusory_wall_vanishes_when_an_enemy_tries_it():
    game = walled("illusion", vesper=at(5))
    game.play(walk(VESPER, 6))
    assert is_exposed(game)
    assert (game[VESPER].field, game.lives(VESPER), game.runes(ODO)) == (6, [5], "illusion wall reach")


@pytest.mark.rule("M32")
@pytest.mark.parametrize(
    ("side", "move", "dice"),
    [
        (RED, walk(VESPER, 2), []),
        (RED, cast(VESPER, "attack fire", field=2), [WORKS]),
        (RED, cast(VESPER, "transfer life", MONSTER), [WORKS]),
        (RED, cast(VESPER, "transfer monster", MONSTER), [WORKS]),
        (RED, cast(VESPER, "hold monster", MONSTER), [WORKS]),
        (BLUE, walk(MONSTER, 3), []),
        (BLUE, cast(MONSTER, "attack fire", field=3), []),
    ],
)
def test_an_illusory_monster_vanishes_harmlessly_on_meeting_an_enemy_being_hit_or_casting(side, move, dice):
    game = duel(
        odo=at(1, "illusion dragon reach"), vesper=at(3, "attack transfer hold life fire monster", life=4)
    )
    game.prepare(cast(ODO, "illusion dragon reach", field=2), then=side)
    game.to_phase(2)
    game.play(move, dice=dice)
    assert is_exposed(game)
    assert (game.lives(MONSTER, VESPER), game.runes(ODO)) == ([0, 4], "illusion dragon reach")


@pytest.mark.rule("M32")
@pytest.mark.parametrize("target", ["monster", "wall"])
def test_an_illusion_made_beside_an_enemy_vanishes_at_once(target):
    game = duel(odo=at(2, f"illusion {target}"), vesper=at(2))
    game.play(cast(ODO, f"illusion {target}", field=2), dice=[WORKS])
    assert is_exposed(game)


@pytest.mark.rule("M32")
def test_an_illusion_outlasts_a_spell_that_fails():
    game = duel(odo=at(2, "illusion monster"), vesper=at(3, "attack fire"))
    game.prepare(cast(ODO, "illusion monster", field=2))
    game.play(cast(VESPER, "attack fire", field=2), dice=[FAILS])
    assert MONSTER in game


@pytest.mark.rule("M33")
def test_a_blaze_stops_the_first_enemy_and_takes_its_action():
    game = duel(
        odo=at(6, "illusion fire"), linnet=at(5), vesper=at(5, "summon life"), grub=at(5, "summon life")
    )
    game.prepare(cast(ODO, "illusion fire", field=6), then=BLUE)
    game.play(walk(ODO, 5), walk(LINNET, 6, 7))
    game.turn_of(RED)
    assert [blaze.spell for blaze in game.state.view(RED).lasting] == [spell("illusion fire")]
    assert (game.runes(ODO), 7 in game.reaches(VESPER)) == ("", False)
    game.play(walk(VESPER, 6))
    assert (game.lives(VESPER), game.actions(VESPER), game.runes(ODO)) == ([5], [], "illusion fire")
    game.play(walk(GRUB, 6))
    assert game.actions(GRUB, Cast)


@pytest.mark.rule("M33", "M23")
@pytest.mark.parametrize(("side", "caster", "victim"), [(BLUE, ODO, VESPER), (RED, VESPER, ODO)])
def test_a_mage_pulled_into_a_blaze_loses_its_next_action_whoever_began(side, caster, victim):
    game = duel(odo=at(1, "illusion fire transfer mage"), vesper=at(4, "illusion fire transfer mage"))
    game.turn_of(side)
    game.prepare(cast(caster, "illusion fire", field=game[caster].field), then=side)
    game.prepare(cast(caster, "transfer mage", victim), then=1 - side)
    assert not game.actions(victim)
    game.turn_of(1 - side)
    assert game.actions(victim)


@pytest.mark.rule("M33", "M57")
def test_a_blaze_costs_the_beast_its_fight_but_not_its_spell():
    game = duel(odo=at(2, "illusion fire"), beast=at(3))
    game.play(cast(ODO, "illusion fire", field=2), dice=[WORKS])
    game.end_round(dice=[1, WORKS])
    assert (game[BEAST].field, game.lives(ODO), game.forms) == (2, [4], [])
