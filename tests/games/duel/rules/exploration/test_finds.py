"""Searching, and the sixteen finds."""

import pytest

from dicehall.games.duel.rules.combat.fights import Attack
from dicehall.games.duel.rules.combat.theft import Take
from dicehall.games.duel.rules.exploration.items import Drink, ThrowOrb, ThrowPowder
from dicehall.games.duel.rules.exploration.searching import Search
from dicehall.games.duel.rules.model.pieces import BEAST
from tests.games.checked_dice import Drawn
from tests.games.duel.rules.position import (
    BLUE,
    GRUB,
    LINNET,
    LOSE,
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
    walk,
)

PORTABLE = "talisman wand elixir water_of_life fire_armour sword orb ring spear powder"
FIREBALL = cast(ODO, "attack fire", field=2)


def searched(tokens, dice=(), odo=None, **others):
    game = duel(odo=odo or at(1), tokens={1: tokens}, **others)
    game.play(Search(ODO), dice=dice)
    return game


@pytest.mark.rule("M40")
@pytest.mark.parametrize("item", PORTABLE.split())
def test_a_search_turns_up_every_token_and_items_and_runes_are_carried_off(item):
    game = searched(f"{item} heal")
    assert (game[ODO].items, game.runes(ODO)) == ((item,), "heal")
    assert not game.state.view(BLUE).face_down


@pytest.mark.rule("M40")
def test_a_search_needs_tokens_on_the_mages_own_field_and_one_searcher_is_enough():
    game = duel(scleroticus=at(2), odo=at(1), linnet=at(1, "summon life"), tokens={1: "wand heal"})
    assert game.later(3, Search) == [Search(ODO), Search(LINNET)]
    game.announce(Search(ODO))
    assert not game.offered(Search)
    game.turn_of(BLUE)
    assert not game.later(3, Search)


@pytest.mark.rule("M40")
@pytest.mark.parametrize("rune", ["monster", "dragon", "demon", "golem", "wraith"])
def test_a_monster_rune_is_real_on_five_or_six_and_serves_the_rival_for_nothing(rune):
    game = searched(rune, [4])
    assert (game.runes(ODO), MONSTER in game) == (rune, False)
    game = searched(rune, [5])
    assert (game[MONSTER].kind, game[MONSTER].side, game[MONSTER].field) == (rune, RED, 1)
    game.turn_of(RED)
    assert Attack(MONSTER, ODO) in game.actions(MONSTER)
    assert (game.power, game.runes(ODO), game.state.face_up) == ([6, 6], "", {})


@pytest.mark.rule("M41")
@pytest.mark.parametrize(("face", "life"), [(4, 4), (5, 5)])
@pytest.mark.parametrize("move", [FIREBALL, cast(ODO, "transfer life", VESPER)])
def test_the_talisman_stops_a_spell_on_five_or_six(move, face, life):
    game = duel(odo=at(1, "attack transfer life fire"), vesper=at(2, "talisman"))
    game.play(move, dice=[WORKS, face])
    assert (game.lives(VESPER), game[VESPER].items) == ([life], ("talisman",))


@pytest.mark.rule("M41")
def test_the_talisman_lets_a_friends_healing_through_but_not_a_friends_fireball():
    game = duel(odo=at(1, "attack fire"), scleroticus=at(1, "heal life"), linnet=at(2, "talisman", life=3))
    game.play(cast(SCLEROTICUS, "heal life", LINNET), FIREBALL, dice=[WORKS, WORKS, 5])
    assert game.lives(LINNET) == [4]


@pytest.mark.rule("M41", "M47", "M16")
@pytest.mark.parametrize(
    ("items", "dice", "forms"),
    [("fire_armour talisman", [], ["ward"]), ("talisman", [5], ["ward"]), ("talisman", [4], [])],
)
def test_armour_protects_first_and_then_the_talisman_and_a_ward_is_spent_last(items, dice, forms):
    game = duel(odo=at(2, f"defence fire {items}"), vesper=at(0, "attack fire"))
    game.prepare(cast(ODO, "defence fire", ODO))
    game.play(cast(VESPER, "attack fire", field=2), dice=[WORKS, *dice])
    assert (game.lives(ODO), game.forms) == ([5], forms)


@pytest.mark.rule("M42")
@pytest.mark.parametrize(
    ("life", "face", "works"), [(5, 4, True), (5, 5, False), (3, 3, True), (3, 4, False)]
)
def test_the_wand_adds_one_magic_still_capped_by_life(life, face, works):
    game = duel(odo=at(0, "attack fire wand", life=life), vesper=at(2))
    game.play(FIREBALL, dice=[face])
    assert (game.lives(VESPER), game.power) == ([5 - works], [5, 6])


@pytest.mark.rule("M43", "M44")
@pytest.mark.parametrize("phase", [2, 3, 6])
@pytest.mark.parametrize(
    ("item", "before", "dice", "after"),
    [("elixir", 1, [1], 2), ("elixir", 1, [3], 4), ("elixir", 7, [3], 8), ("water_of_life", 1, [], 8)],
)
def test_a_drink_restores_life_once_and_is_free(item, before, dice, after, phase):
    game = duel(scleroticus=at(2, item, life=before), vesper=at(2))
    game.to_phase(phase)
    game.announce(Drink(SCLEROTICUS, item), dice=dice)
    assert (game.lives(SCLEROTICUS), game[SCLEROTICUS].items, game.power) == ([after], (), [6, 6])
    assert phase == 6 or game.actions(SCLEROTICUS, Attack)


@pytest.mark.rule("M43", "M44")
def test_nobody_drinks_unhurt_or_in_the_rivals_turn():
    game = duel(odo=at(2, "elixir water_of_life"), vesper=at(2, "heal life elixir water_of_life", life=1))
    assert not game.offered(Drink)
    game.threaten(Attack(ODO, VESPER))
    assert not game.offered(Drink)


@pytest.mark.rule("M45")
def test_the_secret_passage_is_one_step_to_any_other_special_field_for_any_mage():
    game = searched("secret_passage", linnet=at(0), vesper=at(1), monsters=[("wraith", RED, 1)])
    game.turn_of(RED)
    assert (game.reaches(VESPER), game.reaches(MONSTER)) == ({0, 2, 3, 8, 6, 5, 7, 9, 10}, {0, 2, 3, 8})
    game.play(walk(VESPER, 6))
    game.turn_of(BLUE)
    assert game.reaches(LINNET) == {1}  # The Wraith stops her.
    game.play(walk(ODO, 6))
    assert game.actions(ODO) == [Attack(ODO, VESPER)]
    game.turn_of(RED)
    assert game.reaches(VESPER) == {4, 5, 7}


@pytest.mark.rule("M45")
def test_the_passage_can_be_a_second_step():
    assert duel(odo=at(0)).reaches(ODO) == {1, 2}
    assert duel(odo=at(0), features={"secret_passage": 1}).reaches(ODO) == {1, 2, 6, 9}


@pytest.mark.rule("M46")
@pytest.mark.parametrize("face", [1, 3])
def test_the_pitfall_wounds_its_finder_and_whoever_later_ends_a_move_there(face):
    game = searched("pitfall", [face], linnet=at(0), scleroticus=at(0), vesper=at(1))
    game.turn_of(BLUE)
    game.play(walk(LINNET, 1), dice=[2])
    assert game.lives(ODO, LINNET, VESPER) == [5 - face, 3, 5]


@pytest.mark.rule("M46")
def test_the_pitfall_spares_whoever_passes_and_kills_a_monster():
    game = duel(odo=at(0), monsters=[("monster", BLUE, 0)], features={"pitfall": 1})
    game.play(walk(ODO, 1, 2), walk(MONSTER, 1), dice=[1])
    assert game.lives(ODO, MONSTER) == [5, 0]


@pytest.mark.rule("M46", "M2")
@pytest.mark.parametrize("tokens", ["pitfall wand", "wand pitfall"])
def test_what_lay_with_the_pitfall_stays_when_it_kills_the_finder(tokens):
    game = searched(tokens, [2], odo=at(1, "heal", life=2))
    assert (ODO in game, sorted(game.state.face_up[1])) == (False, ["heal", "wand"])


@pytest.mark.rule("M46", "M57")
@pytest.mark.parametrize(("before", "after"), [(10, 7), (2, 1)])
def test_the_pitfall_wounds_the_beast_but_never_takes_its_last_life(before, after):
    game = duel(odo=at(7), beast=at(0, life=before), features={"pitfall": 2})
    game.end_round(dice=[3])
    assert game.lives(BEAST) == [after]


@pytest.mark.rule("M47")
@pytest.mark.parametrize(
    ("move", "life"),
    [
        (FIREBALL, 5),
        (cast(ODO, "summon fire", field=2), 5),
        (cast(MONSTER, "attack fire", field=2), 5),
        (cast(ODO, "attack rune", VESPER), 4),
    ],
)
def test_fire_armour_stops_any_fireball_and_nothing_else(move, life):
    game = duel(
        odo=at(2, "attack summon fire rune"), vesper=at(2, "fire_armour"), monsters=[("dragon", BLUE, 0)]
    )
    game.play(move, dice=[WORKS])
    assert (game.lives(VESPER), game[VESPER].items) == ([life], ("fire_armour",))


@pytest.mark.rule("M48")
@pytest.mark.parametrize(("face", "power"), [(1, 3), (4, 0), (6, 0)])
def test_the_curse_takes_a_die_of_power_once(face, power):
    game = searched("curse", [face], power=(4, 6))
    game.turn_of(BLUE)
    assert (game.power, game[ODO].items, game.actions(ODO)) == ([power, 6], (), [])


@pytest.mark.rule("M49")
@pytest.mark.parametrize(
    ("move", "dice", "lives"),
    [
        (Attack(ODO, VESPER), [3, 3], [5, 4]),
        (Attack(ODO, VESPER), [2, 3], [5, 5]),
        (Attack(VESPER, ODO), [3, 3], [5, 4]),
        (cast(ODO, "attack mage", VESPER), [WORKS, 3, 3], [5, 4]),
        (cast(VESPER, "attack mage", ODO), [WORKS, 4, 3], [5, 5]),
    ],
)
def test_the_sword_adds_one_in_every_bout(move, dice, lives):
    game = duel(odo=at(2, "attack mage sword"), vesper=at(2, "attack mage"))
    if move.piece == VESPER:
        game.turn_of(RED)
    game.play(move, dice=dice)
    assert game.lives(ODO, VESPER) == lives


@pytest.mark.rule("M50")
@pytest.mark.parametrize("face", [1, 3])
def test_the_orb_is_an_action_that_wounds_an_enemy_on_the_field_once(face):
    game = duel(odo=at(2, "orb"), linnet=at(2), vesper=at(2, "talisman"), grub=at(3))
    assert game.actions(ODO, ThrowOrb) == [ThrowOrb(ODO, VESPER)]
    game.announce(ThrowOrb(ODO, VESPER))
    assert not game.actions(ODO)
    game.play(dice=[face])
    assert (game.lives(VESPER), game[ODO].items, game.power) == ([5 - face], (), [6, 6])


@pytest.mark.rule("M50", "M8")
def test_an_orb_that_is_taken_first_is_not_thrown():
    game = duel(odo=at(2, "orb"), vesper=at(2, "transfer item interrupt"))
    game.play(ThrowOrb(ODO, VESPER), answer(VESPER, "transfer item interrupt", ODO), dice=[WORKS])
    assert (game.lives(VESPER), game[VESPER].items) == ([5], ("orb",))


@pytest.mark.rule("M51")
@pytest.mark.parametrize(("face", "power"), [(1, 6), (3, 6), (4, 7), (5, 8), (6, 9)])
def test_the_ring_adds_a_die_less_three_in_its_owners_phase_1(face, power):
    game = duel(odo=at(0, "ring"))
    game.turn_of(RED)
    game.turn_of(BLUE, dice=[face])
    assert game.power == [power, 6]


@pytest.mark.rule("M52", "M53")
@pytest.mark.parametrize(
    ("find", "dice", "gain"), [("source", [], 1), ("fountain", [1], 1), ("fountain", [3], 3)]
)
def test_the_source_and_the_fountain_feed_each_side_with_a_mage_there(find, dice, gain):
    game = searched(find, linnet=at(1), vesper=at(2), monsters=[("monster", RED, 1)])
    game.turn_of(RED)
    assert game.power == [6, 6]
    game.play(walk(VESPER, 1))
    game.turn_of(BLUE, dice=dice)
    game.turn_of(RED, dice=dice)
    assert game.power == [6 + gain, 6 + gain]


@pytest.mark.rule("M54")
@pytest.mark.parametrize(("dice", "lives"), [(WIN, [5, 3]), ([3, 3], [5, 4]), (LOSE, [4, 4])])
@pytest.mark.parametrize("attacks", [True, False])
def test_the_spear_takes_a_life_whatever_the_result(dice, lives, attacks):
    game = duel(odo=at(2, "spear"), vesper=at(2))
    if attacks:
        game.play(Attack(ODO, VESPER), dice=dice)
    else:
        game.turn_of(RED)
        game.play(Attack(VESPER, ODO), dice=dice[::-1])
    assert game.lives(ODO, VESPER) == lives


@pytest.mark.rule("M54")
@pytest.mark.parametrize(("kind", "more", "life"), [("dragon", [], 0), ("golem", [4], 8), ("golem", [5], 0)])
def test_monsters_lose_the_fight_against_the_spear(kind, more, life):
    game = duel(vesper=at(2, "spear"), monsters=[(kind, BLUE, 2)])
    game.play(Attack(MONSTER, VESPER), dice=WIN + more)
    assert game.lives(VESPER, MONSTER) == [5, life]
    game = duel(odo=at(2, "spear"), monsters=[(kind, RED, 2)])
    game.play(Attack(ODO, MONSTER), dice=LOSE + more)
    assert game.lives(ODO, MONSTER) == [5, life]


@pytest.mark.rule("M54")
@pytest.mark.parametrize(("dice", "lives"), [(LOSE, [7, 9]), (WIN, [8, 8])])
def test_the_beast_just_loses_the_one(dice, lives):
    game = duel(scleroticus=at(2, "spear"), beast=at(2))
    game.play(Attack(SCLEROTICUS, BEAST), dice=dice)
    assert game.lives(SCLEROTICUS, BEAST) == lives


@pytest.mark.rule("M54", "M19")
def test_the_spear_is_no_part_of_a_bout_at_range():
    game = duel(odo=at(0, "attack mage spear"), vesper=at(2))
    game.play(cast(ODO, "attack mage", VESPER), dice=[WORKS, *LOSE])
    assert game.lives(VESPER) == [5]


@pytest.mark.rule("M55")
@pytest.mark.parametrize(("refuse", "bout", "life"), [(True, [], 5), (False, WIN, 4)])
@pytest.mark.parametrize(
    ("taken", "dice", "items", "runes"), [("wand", [], ("wand",), ""), (None, [Drawn(2, of=2)], (), "life")]
)
def test_the_powder_robs_an_attacker_once_and_may_refuse_the_fight(
    taken, dice, items, runes, refuse, bout, life
):
    game = duel(odo=at(2, "heal life wand"), vesper=at(2, "powder"))
    game.play(
        Attack(ODO, VESPER), ThrowPowder(VESPER, ODO, refuse), Take(VESPER, ODO, taken), dice=dice + bout
    )
    assert (game[VESPER].items, game.runes(VESPER), game.lives(VESPER)) == (items, runes, [life])
    assert len(game[ODO].items + game[ODO].runes) == 2


@pytest.mark.rule("M55")
def test_from_a_mage_with_no_runes_the_powder_takes_an_item():
    game = duel(odo=at(2, "wand"), vesper=at(2, "powder"))
    game.play(Attack(ODO, VESPER), ThrowPowder(VESPER, ODO, True))
    assert game[VESPER].items == ("wand",)


@pytest.mark.rule("M55")
def test_the_powder_refuses_only_the_fight_with_whoever_it_blinds():
    game = duel(odo=at(2), vesper=at(2, "powder"), monsters=[("monster", BLUE, 2)])
    game.play(Attack(MONSTER, VESPER), Attack(ODO, VESPER), ThrowPowder(VESPER, MONSTER, True), dice=[3, 3])
    assert (game.lives(VESPER), game[VESPER].items) == ([4], ())


@pytest.mark.rule("M55")
def test_the_powder_answers_only_a_fight_with_its_own_holder():
    game = duel(odo=at(2, "attack fire"), linnet=at(2), vesper=at(2, "powder"), grub=at(2, "heal life"))
    game.threaten(FIREBALL, Attack(LINNET, GRUB))
    assert not game.offered(ThrowPowder)


@pytest.mark.rule("M56")
def test_the_beast_wakes_where_it_is_found():
    game = searched("beast wand")
    seen = game.state.view(RED).pieces[BEAST]
    assert (seen.field, seen.life, seen.magic, game[ODO].items) == (1, 10, 5, ("wand",))


@pytest.mark.rule("M56", "M60")
def test_its_token_does_nothing_once_the_beast_is_awake():
    game = searched("beast", beast=at(7, life=4))
    assert (game[BEAST].field, game[BEAST].life) == (7, 4)
