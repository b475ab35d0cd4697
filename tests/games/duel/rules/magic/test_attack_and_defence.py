"""The spells of the Attack, Defence and Heal runes."""

import pytest

from dicehall.games.duel.rules.combat.fights import Attack
from dicehall.games.duel.rules.combat.theft import Take
from dicehall.games.duel.rules.exploration.items import ThrowOrb, ThrowPowder
from dicehall.games.duel.rules.magic.casting import Cast
from dicehall.games.duel.rules.model.pieces import BEAST
from dicehall.games.duel.rules.phases.answers import Answer
from tests.games.checked_dice import Drawn
from tests.games.duel.rules.position import (
    BLUE,
    FAILS,
    GRUB,
    LINNET,
    LOSE,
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
)

# The Defence, what Vesper has, what Red does to Odo, the dice if it is stopped, and those added if it is not.
THREATS = {
    "fireball": ("fire", "attack fire", cast(VESPER, "attack fire", field=2), [WORKS], []),
    "summoned fire": ("fire", "summon fire", cast(VESPER, "summon fire", field=2), [WORKS], []),
    "attack rune": ("rune", "attack rune", cast(VESPER, "attack rune", ODO), [WORKS], [Drawn(1, of=2)]),
    "hold rune": ("rune", "hold rune", cast(VESPER, "hold rune", ODO), [WORKS], []),
    "attack mage": ("mage", "attack mage", cast(VESPER, "attack mage", ODO), [WORKS], WIN),
    "hold mage": ("mage", "hold mage", cast(VESPER, "hold mage", ODO), [WORKS], []),
    "pull": ("mage", "", cast(GRUB, "transfer mage", ODO), [WORKS], []),
    "bout with a mage": ("mage", "", Attack(VESPER, ODO), WIN, []),
    "attack item": ("item", "attack item orb", cast(VESPER, "attack item", ODO, item="orb"), [WORKS], [1]),
    "transfer item": ("item", "transfer item", cast(VESPER, "transfer item", ODO), [WORKS], []),
    "hold item": ("item", "hold item", cast(VESPER, "hold item", ODO), [WORKS], []),
    "orb": ("item", "orb", ThrowOrb(VESPER, ODO), [], [1]),
    "spear": ("item", "spear", Attack(VESPER, ODO), [3, 3], []),
    "bout with a monster": ("monster", "", Attack(MONSTER, ODO), WIN, []),
}
each_threat = pytest.mark.parametrize(
    ("target", "things", "threat", "dice", "more"), THREATS.values(), ids=THREATS
)


def besieged(defence, things):
    return duel(
        odo=at(2, f"{defence} wand"),
        vesper=at(2, things),
        grub=at(5, "transfer mage"),
        monsters=[("monster", RED, 2)],
    )


def is_untouched(game):
    odo = game[ODO]
    return (odo.life, odo.field, len(odo.runes), odo.items, game.forms) == (5, 2, 2, ("wand",), [])


@pytest.mark.rule("M16")
@each_threat
def test_a_ward_cancels_one_effect_and_ends(target, things, threat, dice, more):
    game = besieged(f"defence {target}", things)
    game.prepare(cast(ODO, f"defence {target}", ODO))
    assert (game.forms, game.runes(ODO)) == (["ward"], "")
    game.play(threat, dice=dice)
    assert is_untouched(game)


@pytest.mark.rule("M16")
@each_threat
@pytest.mark.parametrize("face", [WORKS, FAILS])
def test_a_defence_in_phase_4_cancels_it_if_it_works(target, things, threat, dice, more, face):
    game = besieged(f"defence {target}", things)
    game.turn_of(RED)
    game.play(threat, answer(ODO, f"defence {target}", ODO), dice=[face, *dice, *more * (face == FAILS)])
    assert is_untouched(game) == (face == WORKS)
    assert game.power[BLUE] == (4 if target == "mage" else 5)


@pytest.mark.rule("M16")
@each_threat
def test_only_a_defence_that_could_help_is_offered_in_phase_4(target, things, threat, dice, more):
    game = besieged("defence fire rune mage item monster", things)
    game.turn_of(RED)
    game.threaten(threat)
    helpful = {target, "mage"} if things == "spear" else {target}
    assert {move.spell.target for move in game.offered(Answer)} == helpful


@pytest.mark.rule("M16", "M20")
@pytest.mark.parametrize(("runes", "bout"), [("defence item", []), ("defence mage", WIN)])
def test_either_of_two_defences_answers_the_sword_at_range(runes, bout):
    game = duel(odo=at(0, "attack item sword"), vesper=at(2, runes))
    sword = cast(ODO, "attack item", VESPER, item="sword")
    game.play(sword, answer(VESPER, runes, VESPER), dice=[WORKS, WORKS, *bout])
    assert game.lives(VESPER) == [5]


@pytest.mark.rule("M16")
def test_a_ward_lasts_through_other_harm_and_bouts_that_are_won():
    game = duel(odo=at(2, "defence mage"), vesper=at(2), grub=at(0, "attack fire"))
    game.prepare(cast(ODO, "defence mage", ODO))
    game.play(cast(GRUB, "attack fire", field=2), Attack(VESPER, ODO), dice=[WORKS, *LOSE])
    game.end_round()
    assert (game.lives(ODO), game.forms) == ([4], ["ward"])


@pytest.mark.rule("M16")
def test_a_defence_covers_one_piece_on_the_casters_field_against_one_effect():
    game = duel(
        odo=at(2, "defence fire"),
        linnet=at(2),
        scleroticus=at(3),
        vesper=at(0, "attack fire"),
        grub=at(0, "attack fire"),
        rapthus=at(2),
    )
    assert game.aims(ODO, "defence fire") == {ODO, LINNET}
    game.turn_of(RED)
    fireballs = [cast(mage, "attack fire", field=2) for mage in (VESPER, GRUB)]
    game.play(*fireballs, answer(ODO, "defence fire", LINNET), dice=[WORKS] * 3)
    assert game.lives(ODO, LINNET) == [3, 4]


@pytest.mark.rule("M16")
def test_a_defence_from_phase_4_does_not_outlast_phase_5():
    game = duel(odo=at(0, "attack fire"), vesper=at(2, "defence fire"))
    game.play(cast(ODO, "attack fire", field=2), answer(VESPER, "defence fire", VESPER), dice=[WORKS, FAILS])
    assert (game.forms, game.runes(VESPER)) == ([], "defence fire")


@pytest.mark.rule("M16", "M55")
def test_defence_item_stops_the_powder():
    game = duel(odo=at(2, "defence item wand"), vesper=at(2, "powder"))
    game.prepare(cast(ODO, "defence item", ODO), then=BLUE)
    game.play(Attack(ODO, VESPER), ThrowPowder(VESPER, ODO, True), dice=WIN)
    assert (game[ODO].items, game[VESPER].items, game.lives(VESPER)) == (("wand",), (), [4])


@pytest.mark.rule("M16", "M57")
def test_defence_monster_cancels_a_bout_lost_to_the_beast():
    game = duel(odo=at(2, "defence monster"), beast=at(2))
    game.end_round(answer(ODO, "defence monster", ODO), dice=[1, WORKS, FAILS, *WIN])
    assert game.lives(ODO) == [5]


@pytest.mark.rule("M17")
def test_a_fireball_burns_everyone_on_the_field_but_its_caster():
    game = duel(odo=at(2, "attack fire"), linnet=at(2), rapthus=at(2), vesper=at(2), grub=at(3))
    assert game.aims(ODO, "attack fire") == {2, 3}
    game.play(cast(ODO, "attack fire", field=2), dice=[WORKS])
    assert game.lives(ODO, LINNET, RAPTHUS, VESPER, GRUB) == [5, 4, 7, 4, 5]


@pytest.mark.rule("M17", "M39")
def test_a_dragon_that_burns_its_summoner_still_burns_the_rest():
    game = duel(odo=at(2, "summon dragon", life=1), vesper=at(2))
    game.prepare(cast(ODO, "summon dragon", field=2), then=BLUE)
    game.to_phase(2)
    game.play(cast(MONSTER, "attack fire", field=2), dice=[WORKS])
    assert game.lives(ODO, MONSTER, VESPER) == [0, 0, 4]


@pytest.mark.rule("M18")
@pytest.mark.parametrize(("face", "left"), [(1, "life wall"), (2, "heal wall"), (3, "heal life")])
def test_attack_rune_takes_a_life_and_destroys_a_random_rune(face, left):
    game = duel(odo=at(0, "attack rune"), vesper=at(2, "heal life wall"))
    game.play(cast(ODO, "attack rune", VESPER), dice=[WORKS, Drawn(face, of=3)])
    assert (game.lives(VESPER), game.runes(VESPER), game.runes(ODO)) == ([4], left, "attack rune")


@pytest.mark.rule("M18")
def test_attack_rune_wounds_a_mage_with_no_runes():
    game = duel(odo=at(0, "attack rune"), vesper=at(2))
    game.play(cast(ODO, "attack rune", VESPER), dice=[WORKS])
    assert game.lives(VESPER) == [4]


@pytest.mark.rule("M18")
@pytest.mark.parametrize(("face", "left", "stays"), [(1, "", True), (3, "summon heal", False)])
def test_losing_a_rune_of_a_lasting_spell_ends_it(face, left, stays):
    game = duel(odo=at(0, "summon monster heal"), vesper=at(2, "attack rune"))
    game.prepare(cast(ODO, "summon monster", field=0))
    game.play(cast(VESPER, "attack rune", ODO), dice=[WORKS, Drawn(face, of=3)])
    assert (game.runes(ODO), MONSTER in game) == (left, stays)


@pytest.mark.rule("M18", "M2")
def test_the_destroyed_rune_does_not_fall_with_its_mage():
    game = duel(odo=at(0, "attack rune"), vesper=at(2, "heal life", life=1))
    game.play(cast(ODO, "attack rune", VESPER), dice=[WORKS, Drawn(1, of=2)])
    assert game.state.face_up == {2: ("life",)}


@pytest.mark.rule("M19")
@pytest.mark.parametrize(("dice", "life"), [([4, 3], 4), ([3, 3], 5), (LOSE, 5)])
def test_attack_mage_is_a_bout_at_range_that_risks_nothing(dice, life):
    game = duel(odo=at(0, "attack mage"), vesper=at(5))
    game.play(cast(ODO, "attack mage", VESPER), dice=[WORKS, *dice])
    assert game.lives(ODO, VESPER) == [5, life]


@pytest.mark.rule("M19")
def test_attack_mage_is_only_for_enemy_mages():
    game = duel(
        odo=at(0, "attack mage"), linnet=at(1), vesper=at(1), beast=at(1), monsters=[("golem", RED, 1)]
    )
    assert game.aims(ODO, "attack mage") == {VESPER}


@pytest.mark.rule("M20")
@pytest.mark.parametrize(
    ("item", "dice", "life", "kept"),
    [
        ("orb", [WORKS, 3], 2, False),
        ("orb", [FAILS], 5, True),
        ("spear", [WORKS], 4, True),
        ("sword", [WORKS, 3, 3], 4, True),
        ("sword", [WORKS, 2, 3], 5, True),
        ("sword", [WORKS, *LOSE], 5, True),
    ],
)
def test_attack_item_uses_a_weapon_at_range(item, dice, life, kept):
    game = duel(odo=at(0, f"attack item {item}"), vesper=at(4))
    game.play(cast(ODO, "attack item", VESPER, item=item), dice=dice)
    assert (game.lives(ODO, VESPER), item in game[ODO].items) == ([5, life], kept)


@pytest.mark.rule("M20")
@pytest.mark.parametrize(
    ("taken", "dice", "items", "runes"),
    [("wand", [], ("wand",), "attack item"), (None, [Drawn(2, of=2)], (), "attack life item")],
)
def test_attack_item_with_the_powder_takes_a_chosen_item_or_a_random_rune(taken, dice, items, runes):
    game = duel(odo=at(0, "attack item powder"), vesper=at(4, "heal life orb wand"))
    game.play(cast(ODO, "attack item", VESPER, item="powder"), Take(ODO, VESPER, taken), dice=[WORKS, *dice])
    assert (game[ODO].items, game.runes(ODO), game.lives(VESPER)) == (items, runes, [5])
    assert len(game[VESPER].items + game[VESPER].runes) == 3


@pytest.mark.rule("M20")
def test_the_sword_reaches_any_piece_and_other_items_are_no_weapons():
    others = {"vesper": at(1), "beast": at(1), "monsters": [("monster", RED, 1)]}
    assert not duel(odo=at(0, "attack item wand elixir talisman"), **others).actions(ODO, Cast)
    game = duel(odo=at(0, "attack item sword"), **others)
    assert game.aims(ODO, "attack item") == {VESPER, BEAST, MONSTER}
    game.play(cast(ODO, "attack item", MONSTER, item="sword"), dice=[WORKS, 4, 3])
    assert MONSTER not in game


@pytest.mark.rule("M31")
@pytest.mark.parametrize(
    ("runes", "patient"), [("heal life", ODO), ("heal life", LINNET), ("heal mage", LINNET)]
)
def test_healing_restores_one_life(runes, patient):
    game = duel(odo=at(0, runes, life=3), linnet=at(1, life=3))
    game.play(cast(ODO, runes, patient), dice=[WORKS])
    assert (game.lives(patient), sum(game.lives(ODO, LINNET))) == ([4], 7)


@pytest.mark.rule("M31")
def test_whom_each_healing_spell_is_for():
    game = duel(
        odo=at(0, "heal life mage", life=3), linnet=at(1, life=3), scleroticus=at(1), vesper=at(1, life=1)
    )
    assert (game.aims(ODO, "heal life"), game.aims(ODO, "heal mage")) == ({ODO, LINNET}, {LINNET})


@pytest.mark.rule("M31")
def test_healing_stops_at_starting_life():
    game = duel(odo=at(0, "heal life"), linnet=at(0, "heal life", life=4))
    game.play(cast(ODO, "heal life", LINNET), cast(LINNET, "heal life", LINNET), dice=[WORKS])
    assert game.lives(LINNET) == [5]
