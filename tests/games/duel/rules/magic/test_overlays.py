"""Suspend, Trap, Interrupt, Reflect and Reach."""

import pytest

from dicehall.games.duel.rules.choices import DONE
from dicehall.games.duel.rules.combat.fights import Attack
from dicehall.games.duel.rules.combat.theft import Take
from dicehall.games.duel.rules.events import Fizzled, Lapsed, MagicRolled, TrapSprung
from dicehall.games.duel.rules.magic.casting import Cast
from dicehall.games.duel.rules.model.pieces import BEAST
from dicehall.games.duel.rules.phases.answers import Answer
from dicehall.games.duel.rules.phases.resolving import Release
from tests.games.checked_dice import Drawn
from tests.games.duel.rules.position import (
    BLUE,
    FAILS,
    GRUB,
    LINNET,
    LOSE,
    MONSTER,
    ODO,
    RED,
    VESPER,
    WIN,
    WORKS,
    answer,
    at,
    cast,
    duel,
    release,
    spell,
    walk,
)

MIRROR = "heal life reflect"


def with_a_fireball_ready(then, **others):
    game = duel(odo=at(0, "attack fire suspend"), **others)
    game.prepare(cast(ODO, "attack fire suspend"), then)
    return game


def trapped(runes, item=None, **others):
    """Red's turn. Odo has left this trap on 2, and stands on 0."""
    game = duel(odo=at(2, f"{runes} trap {item or ''}", life=4), **others)
    game.prepare(cast(ODO, f"{runes} trap", item=item), then=BLUE)
    game.play(walk(ODO, 1, 0))
    game.turn_of(RED)
    return game


def reflected(runes, dice, things="", **aim):
    """Odo casts this at Vesper or her field, and she reflects it."""
    game = duel(odo=at(1, f"{runes} {things}", life=4), vesper=at(2, f"{MIRROR} wand", life=4))
    game.play(cast(ODO, runes, **aim or {"on": VESPER}), answer(VESPER, MIRROR, against=ODO), dice=dice)
    return game


@pytest.mark.rule("M35")
@pytest.mark.parametrize(("face", "forms", "runes"), [(3, ["suspended"], ""), (4, [], "attack fire suspend")])
def test_a_suspended_spell_is_paid_and_rolled_for_at_once(face, forms, runes):
    game = duel(odo=at(0, "attack fire suspend"), vesper=at(2))
    game.play(cast(ODO, "attack fire suspend"), dice=[face])
    assert (game.power, game.forms, game.runes(ODO), game.lives(VESPER)) == ([4, 6], forms, runes, [5])


@pytest.mark.rule("M35")
@pytest.mark.parametrize("phase", [1, 2, 3, 6])
def test_a_release_in_the_owners_turn_is_free_and_resolves_at_once(phase):
    game = duel(odo=at(0, "attack fire suspend"), linnet=at(0, "summon monster"), vesper=at(3), grub=at(4))
    game.play(cast(ODO, "attack fire suspend"), cast(LINNET, "summon monster", field=0), dice=[WORKS] * 2)
    game.turn_of(BLUE)
    game.to_phase(phase)
    power = list(game.power)
    assert {move.aim.field for move in game.offered(Release)} == {0, 3}
    game.announce(release(ODO, "attack fire", field=3), DONE)
    assert (game.lives(VESPER), game.power, game.runes(ODO)) == ([4], power, "attack fire suspend")
    assert game.phase == phase
    assert phase == 6 or game.actions(ODO, Cast)


@pytest.mark.rule("M35")
def test_a_release_after_the_rivals_phase_2_comes_before_their_actions():
    game = with_a_fireball_ready(RED, vesper=at(4, "attack fire", life=1), grub=at(7, "summon life"))
    game.play(walk(VESPER, 3), release(ODO, "attack fire", field=3))
    assert game.asked[-2:] == [(BLUE, 2), (RED, 4)]
    assert (VESPER in game, game.seat, game.phase) == (False, RED, 3)


@pytest.mark.rule("M35")
def test_the_victims_side_may_answer_a_release():
    game = with_a_fireball_ready(BLUE, vesper=at(2, "defence fire"))
    game.play(release(ODO, "attack fire", field=2), answer(VESPER, "defence fire", VESPER), dice=[WORKS])
    assert (game.lives(VESPER), game.forms) == ([5], [])


@pytest.mark.rule("M35", "M9")
def test_a_release_in_phase_4_comes_first_cannot_be_answered_and_leaves_the_mages_reaction():
    game = duel(odo=at(0, "attack fire suspend defence mage"), vesper=at(0, "defence fire"))
    game.prepare(cast(ODO, "attack fire suspend"))
    game.play(
        Attack(VESPER, ODO),
        release(ODO, "attack fire", field=0),
        answer(ODO, "defence mage", ODO),
        dice=[WORKS, 4, 3],
    )
    assert (RED, 4) not in game.asked
    assert game.lives(ODO, VESPER) == [5, 4]


@pytest.mark.rule("M35", "M8")
@pytest.mark.parametrize("things", ["defence mage", "powder"])
def test_an_attacker_who_falls_to_a_release_in_phase_3_threatens_nobody(things):
    game = duel(odo=at(0, "attack fire suspend"), linnet=at(2, life=1), vesper=at(2, f"{things} fire_armour"))
    game.prepare(cast(ODO, "attack fire suspend"), then=BLUE)
    game.play(Attack(LINNET, VESPER), release(ODO, "attack fire", field=2))
    assert (game.lives(LINNET, VESPER), len(game.told(Lapsed))) == ([0, 5], 1)


@pytest.mark.rule("M35", "M34")
def test_a_mage_under_hold_rune_releases_nothing():
    game = with_a_fireball_ready(RED, vesper=at(1, "hold rune"))
    game.prepare(cast(VESPER, "hold rune", ODO), then=BLUE)
    assert (game.forms, game.offered(Release)) == (["suspended", "hold"], [])


@pytest.mark.rule("M36")
@pytest.mark.parametrize(("face", "fields"), [(3, [2]), (4, [])])
def test_a_trap_is_paid_and_rolled_for_and_left_on_the_casters_field(face, fields):
    game = duel(odo=at(2, "attack fire trap"))
    game.play(cast(ODO, "attack fire trap"), dice=[face])
    assert (game.power, [trap.field for trap in game.state.lasting]) == ([4, 6], fields)
    assert bool(game.runes(ODO)) == (not fields)


@pytest.mark.rule("M36")
def test_a_trap_stops_the_first_enemy_and_goes_off_with_no_phase_4():
    game = trapped("attack fire", vesper=at(3, "defence fire"), grub=at(3))
    assert 1 not in game.reaches(VESPER)
    game.announce(walk(VESPER, 2))
    assert (game.lives(VESPER), game.phase, game.runes(ODO)) == ([4], 2, "attack fire trap")
    game.play(walk(GRUB, 2, 1))
    assert (game.lives(VESPER, GRUB), game.power) == ([4, 5], [4, 6])


@pytest.mark.rule("M36")
def test_friends_pass_a_trap_and_stand_on_it():
    game = trapped("attack fire", linnet=at(3))
    game.turn_of(BLUE)
    game.play(walk(LINNET, 2, 1), walk(ODO, 1, 2))
    assert (game.lives(ODO, LINNET), game.forms) == ([4, 5], ["trap"])


@pytest.mark.rule("M36")
@pytest.mark.parametrize(
    ("runes", "item", "dice", "happened"),
    [
        (
            "attack rune",
            None,
            [Drawn(1, of=2)],
            lambda game: (game.lives(VESPER), game.runes(VESPER)) == ([4], "life"),
        ),
        ("attack mage", None, WIN, lambda game: game.lives(VESPER) == [4]),
        ("attack item", "orb", [3], lambda game: (game.lives(VESPER), game[ODO].items) == ([2], ())),
        ("transfer life", None, [], lambda game: game.lives(ODO, VESPER) == [5, 4]),
        ("transfer fire", None, [], lambda game: game.forms == ["lure"]),
        ("transfer mage", None, [], lambda game: game[VESPER].field == 0),
        ("transfer item", None, [], lambda game: game[ODO].items == ("wand",)),
        ("summon fire", None, [], lambda game: game.lives(VESPER) == [4]),
        ("summon golem", None, [], lambda game: (game[MONSTER].field, game.runes(ODO)) == (2, "trap")),
        ("summon wall", None, [], lambda game: [wall.field for wall in game.state.lasting] == [2]),
        ("illusion fire", None, [], lambda game: not game.actions(VESPER)),
        ("illusion monster", None, [], lambda game: MONSTER not in game and not game.forms),
        ("hold rune", None, [], lambda game: game.state.is_held(game[VESPER], "rune")),
        ("hold monster", None, [], lambda game: game.told(Fizzled) and not game.forms),
    ],
)
def test_what_each_trap_does_however_far_off_its_caster_is(runes, item, dice, happened):
    game = trapped(runes, item, vesper=at(3, "summon life wand"))
    game.announce(walk(VESPER, 2), dice=dice)
    assert game.told(TrapSprung)
    assert happened(game)


@pytest.mark.rule("M36", "M20")
def test_a_trap_whose_weapon_has_been_taken_is_wasted():
    game = trapped("attack item", "orb", vesper=at(3), grub=at(3, "transfer item"))
    game.prepare(cast(GRUB, "transfer item", ODO))
    game.play(walk(VESPER, 2))
    assert (game.lives(VESPER), game.forms, game[GRUB].items) == ([5], [], ("orb",))


@pytest.mark.rule("M36")
@pytest.mark.parametrize(("life", "left"), [(3, []), (1, ["trap"])])
def test_every_trap_on_a_field_goes_off_while_the_victim_lives(life, left):
    game = duel(odo=at(2, "attack rune trap"), linnet=at(2, "attack rune trap"), vesper=at(3, life=life))
    game.play(cast(ODO, "attack rune trap"), cast(LINNET, "attack rune trap"), dice=[WORKS] * 2)
    game.turn_of(RED)
    game.play(walk(VESPER, 2))
    assert (game.lives(VESPER), game.forms) == ([max(0, life - 2)], left)


@pytest.mark.rule("M36")
def test_only_spells_that_take_a_victim_or_a_field_can_be_traps():
    runes = "defence attack transfer summon heal illusion hold life fire rune mage item monster wall"
    traps = [move.spell for move in duel(odo=at(0, f"{runes} trap sword")).actions(ODO) if move.spell.overlay]
    assert {f"{trap.action} {trap.target}" for trap in traps} == {
        *(f"attack {target}" for target in ("fire", "rune", "mage", "item")),
        *(f"transfer {target}" for target in ("life", "fire", "mage", "item", "monster")),
        *(f"hold {target}" for target in ("life", "rune", "mage", "item", "monster")),
        *(
            f"{action} {target}"
            for action in ("summon", "illusion")
            for target in ("fire", "monster", "wall")
        ),
    }


@pytest.mark.rule("M36", "M23", "M46")
def test_being_pulled_is_entering_but_not_moving():
    game = duel(odo=at(1, "attack fire trap transfer mage"), vesper=at(5), features={"pitfall": 1})
    game.prepare(cast(ODO, "attack fire trap"), then=BLUE)
    game.play(cast(ODO, "transfer mage", VESPER), dice=[WORKS])
    assert game.lives(ODO, VESPER) == [5, 4]


@pytest.mark.rule("M36", "M38")
def test_a_monster_summoned_onto_a_trap_sets_it_off():
    game = trapped("transfer monster", vesper=at(3, "summon monster reach"))
    game.play(cast(VESPER, "summon monster reach", field=2), dice=[WORKS])
    assert (game[MONSTER].side, game[MONSTER].field) == (BLUE, 0)
    assert game.runes(VESPER) == "summon monster reach"


@pytest.mark.rule("M36", "M57")
def test_a_trap_stops_the_beast():
    game = duel(odo=at(2, "attack fire trap"), linnet=at(0, "transfer mage"), beast=at(3))
    game.play(cast(ODO, "attack fire trap"), cast(LINNET, "transfer mage", ODO), dice=[WORKS] * 2)
    game.end_round(dice=[3, 1, Drawn(1, of=2), FAILS])
    assert (game[BEAST].field, game.lives(BEAST)) == (2, [9])


@pytest.mark.rule("M37")
def test_interrupt_casts_a_spell_in_phase_4_at_range_0():
    game = duel(odo=at(2, life=1), linnet=at(3), vesper=at(2, "attack fire interrupt"))
    game.threaten(Attack(ODO, VESPER))
    assert [(move.spell.overlay, move.aim.field) for move in game.offered(Answer)] == [("interrupt", 2)]
    game.play(answer(VESPER, "attack fire interrupt", field=2), dice=[WORKS])
    assert (game.lives(ODO, VESPER), game.power, len(game.told(Lapsed))) == ([0, 5], [6, 5], 1)


@pytest.mark.rule("M37", "M16", "M34")
def test_without_them_only_a_plain_defence_or_hold_is_cast_in_phase_4():
    game = duel(
        odo=at(2, "transfer item"), vesper=at(2, "defence attack transfer hold item suspend trap reach orb")
    )
    game.threaten(cast(ODO, "transfer item", VESPER))
    assert [move.spell for move in game.offered(Answer)] == [spell("defence item"), spell("hold item")]


@pytest.mark.rule("M37")
def test_interrupt_and_reflect_are_no_use_in_phase_3():
    game = duel(odo=at(2, "attack fire interrupt reflect"), vesper=at(2))
    assert [move.spell for move in game.actions(ODO, Cast)] == [spell("attack fire")]


@pytest.mark.rule("M37")
@pytest.mark.parametrize(
    ("dice", "lives"), [([WORKS, WORKS], [3, 4]), ([FAILS, WORKS], [4, 3]), ([WORKS, FAILS], [4, 4])]
)
def test_a_reflected_fireball_lands_on_its_caster_and_the_pair_that_carried_it_does_nothing(dice, lives):
    game = reflected("attack fire", dice, field=2)
    assert (game.lives(ODO, VESPER), game.power) == (lives, [5, 4])
    assert [roll.casting.actor for roll in game.told(MagicRolled)] == [VESPER, ODO]


@pytest.mark.rule("M37")
@pytest.mark.parametrize(
    ("runes", "item", "dice", "happened"),
    [
        (
            "attack rune",
            None,
            [Drawn(1, of=2)],
            lambda game: (game.lives(ODO), game.runes(ODO)) == ([3], "rune"),
        ),
        ("attack mage", None, WIN, lambda game: game.lives(ODO, VESPER) == [3, 4]),
        ("attack mage", None, LOSE, lambda game: game.lives(ODO, VESPER) == [4, 4]),
        ("attack item", "orb", [2], lambda game: (game.lives(ODO), game[ODO].items) == ([2], ())),
        ("attack item", "spear", [], lambda game: game.lives(ODO, VESPER) == [3, 4]),
        ("attack item", "sword", [4, 3], lambda game: game.lives(ODO, VESPER) == [3, 4]),
        (
            "attack item",
            "powder",
            [Drawn(1, of=2)],
            lambda game: (game.runes(ODO), len(game[VESPER].runes)) == ("item", 4),
        ),
        ("transfer life", None, [], lambda game: game.lives(ODO, VESPER) == [3, 5]),
        ("transfer fire", None, [], lambda game: game.state.bears(game[ODO], "lure").caster == VESPER),
        ("transfer mage", None, [], lambda game: (game[ODO].field, game[VESPER].field) == (2, 2)),
        ("transfer item", None, [], lambda game: game.told(Fizzled) and game[VESPER].items == ("wand",)),
    ],
)
def test_a_reflected_spell_swaps_its_caster_and_victim(runes, item, dice, happened):
    assert happened(reflected(runes, [WORKS, WORKS, *dice], item or "", on=VESPER, item=item))


@pytest.mark.rule("M37", "M24")
def test_whoever_reflects_transfer_item_chooses_the_item():
    game = reflected("transfer item", [WORKS, WORKS], "orb sword")
    game.play(Take(VESPER, ODO, "sword"))
    assert (game.asked, game[VESPER].items) == ([(RED, 5)], ("wand", "sword"))


@pytest.mark.rule("M37", "M34")
@pytest.mark.parametrize("target", ["life", "rune", "mage", "item"])
def test_a_reflected_hold_holds_its_caster_through_their_next_turn(target):
    game = reflected(f"hold {target}", [WORKS, WORKS], "orb")
    game.turn_of(BLUE)
    assert [game.state.is_held(game[mage], target) for mage in (ODO, VESPER)] == [True, False]
    game.turn_of(RED)
    assert not game.forms


@pytest.mark.rule("M37")
@pytest.mark.parametrize("action", ["transfer", "hold"])
def test_a_reflected_spell_for_monsters_fizzles(action):
    game = duel(odo=at(1, f"{action} monster"), vesper=at(2, MIRROR), monsters=[("monster", RED, 2)])
    game.play(cast(ODO, f"{action} monster", MONSTER), answer(VESPER, MIRROR, against=ODO), dice=[WORKS] * 2)
    assert (game[MONSTER].side, game[ODO].field, game.forms) == (RED, 1, [])


@pytest.mark.rule("M37")
def test_reflect_guards_a_friend_on_the_field_whatever_the_range_and_against_one_spell():
    game = duel(
        odo=at(0, "transfer life reach"),
        linnet=at(3, "attack fire"),
        vesper=at(4, life=3),
        grub=at(4, MIRROR, life=3),
    )
    game.play(
        cast(ODO, "transfer life reach", VESPER),
        cast(LINNET, "attack fire", field=4),
        answer(GRUB, MIRROR, against=ODO),
        dice=[WORKS] * 3,
    )
    assert (game.lives(ODO, LINNET, VESPER, GRUB), game.power) == ([4, 5, 3, 2], [1, 4])


@pytest.mark.rule("M37", "M28")
def test_a_reflected_fireball_burns_all_on_its_casters_field_but_whoever_reflected_it():
    game = duel(odo=at(2, "summon fire"), linnet=at(2), vesper=at(2, MIRROR), grub=at(2))
    game.play(cast(ODO, "summon fire", field=2), answer(VESPER, MIRROR, against=ODO), dice=[WORKS] * 2)
    assert game.lives(ODO, LINNET, VESPER, GRUB) == [4, 4, 5, 4]


@pytest.mark.rule("M37", "M26")
@pytest.mark.parametrize("pair", ["heal life", "transfer wall"])
def test_reflect_guards_no_other_field_whichever_pair_carries_it(pair):
    game = duel(odo=at(0, "attack fire"), vesper=at(2, f"{pair} reflect"), grub=at(3, f"{pair} reflect"))
    game.threaten(cast(ODO, "attack fire", field=2))
    assert [move.piece for move in game.offered(Answer)] == [VESPER]


@pytest.mark.rule("M37")
def test_reflect_answers_no_fight():
    game = duel(odo=at(2), vesper=at(2, MIRROR))
    game.threaten(Attack(ODO, VESPER))
    assert not game.offered(Answer)


@pytest.mark.rule("M37", "M57")
@pytest.mark.parametrize(("dispel", "life"), [(3, 9), (4, 10)])
def test_the_beasts_spell_can_be_reflected_and_it_may_dispel_that(dispel, life):
    game = duel(odo=at(0, MIRROR), beast=at(4))
    game.end_round(answer(ODO, MIRROR, against=BEAST), dice=[4, WORKS, WORKS, dispel])
    assert game.lives(ODO, BEAST) == [5, life]


@pytest.mark.rule("M38")
@pytest.mark.parametrize(("power", "costs"), [(1, {}), (2, {4: 2}), (3, {4: 2}), (4, {4: 2, 6: 4})])
def test_reach_costs_one_power_for_each_extra_field(power, costs):
    game = duel(odo=at(0, "attack fire reach"), rapthus=at(3), vesper=at(4), grub=at(6), power=(power, 6))
    assert {move.aim.field: move.cost for move in game.actions(ODO) if move.spell.overlay} == costs


@pytest.mark.rule("M38")
def test_a_spell_with_reach_lands_that_far_off():
    game = duel(odo=at(0, "attack fire reach"), grub=at(6))
    game.play(cast(ODO, "attack fire reach", field=6), dice=[WORKS])
    assert (game.lives(GRUB), game.power) == ([4], [2, 6])


@pytest.mark.rule("M38")
@pytest.mark.parametrize("runes", ["summon monster", "illusion monster", "illusion fire"])
def test_reach_picks_the_field_of_a_summon_or_illusion(runes):
    game = duel(odo=at(0, f"{runes} reach"), power=(3, 6))
    assert game.aims(ODO, f"{runes} reach") == {1, 2}
    game.play(cast(ODO, f"{runes} reach", field=2), dice=[WORKS])
    made = game[MONSTER] if MONSTER in game else game.state.lasting[0]
    assert (made.field, game.power) == (2, [0, 6])
