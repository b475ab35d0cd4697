"""The six phases: moving, announcing, answering, resolving and tidying up."""

import pytest

from dicehall.engine import Refused
from dicehall.games.duel.rules.choices import DONE, END_TURN
from dicehall.games.duel.rules.combat.fights import Attack
from dicehall.games.duel.rules.events import BoutFought, Lapsed, MagicRolled, Searched
from dicehall.games.duel.rules.exploration.items import ThrowPowder
from dicehall.games.duel.rules.exploration.searching import Search
from dicehall.games.duel.rules.phases.answers import Answer
from dicehall.games.duel.rules.phases.power import Pay
from dicehall.games.duel.rules.phases.tidying import Dismiss, GiveItem, GiveRune
from dicehall.games.duel.rules.phases.walking import Walk
from dicehall.games.duel.rules.turn import AutoPass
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
    walk,
)

FIREBALL = cast(ODO, "attack fire", field=2)


@pytest.mark.rule("M6")
def test_the_phases_come_in_order():
    game = duel(
        odo=at(0, "transfer item"), linnet=at(0, "summon monster"), vesper=at(2, "heal life orb wand")
    )
    game.prepare(cast(LINNET, "summon monster", field=0), then=BLUE)
    game.announce(Pay(MONSTER, True), cast(ODO, "transfer item", VESPER))
    asked = game.asked
    game.turn_of(RED, dice=[WORKS])
    assert list(dict.fromkeys(asked + game.asked)) == [
        (RED if phase == 4 else BLUE, phase) for phase in range(1, 7)
    ]


@pytest.mark.rule("M6")
def test_there_is_no_income():
    game = duel(power=(2, 0))
    game.end_round()
    game.end_round()
    assert game.power == [2, 0]


@pytest.mark.rule("M6", "M13")
def test_a_spell_is_dismissed_in_its_owners_phase_6_and_gives_back_its_runes_but_no_power():
    game = duel(odo=at(0, "summon monster"))
    game.prepare(cast(ODO, "summon monster", field=0))
    assert not game.later(6, Dismiss)
    game.turn_of(BLUE)
    game.play(Pay(MONSTER, True))
    assert not game.offered(Dismiss) + game.later(3, Dismiss)
    game.play(*game.later(6, Dismiss))
    assert (MONSTER in game, game.runes(ODO), game.power) == (False, "summon monster", [4, 6])


@pytest.mark.rule("M6")
def test_ending_the_turn_gives_up_the_phases_that_are_left():
    game = duel(odo=at(0, "attack fire"), linnet=at(0, "summon life"), vesper=at(2))
    game.play(END_TURN)
    assert (game.seat, game.phase) == (RED, 2)
    game.turn_of(BLUE)
    game.play(FIREBALL, END_TURN, dice=[WORKS])
    assert (game.lives(VESPER), game.seat, game.phase) == ([4], RED, 2)


@pytest.mark.rule("M7")
def test_a_piece_moves_up_to_two_fields_and_doors_cost_nothing_more():
    assert duel(odo=at(2)).reaches(ODO) == {0, 1, 3, 4, 8, 9}


@pytest.mark.rule("M7")
def test_two_pieces_move_and_each_only_once():
    game = duel(scleroticus=at(0), odo=at(0), linnet=at(0))
    game.play(walk(ODO, 1))
    assert {move.piece for move in game.offered(Walk)} == {SCLEROTICUS, LINNET}
    game.play(walk(LINNET, 1, 2))
    assert [game[mage].field for mage in (SCLEROTICUS, ODO, LINNET)] == [0, 1, 2]
    assert not game.reaches(SCLEROTICUS)


@pytest.mark.rule("M7")
@pytest.mark.parametrize(("start", "path", "acts"), [(2, (), True), (1, (2,), True), (0, (1, 2), False)])
def test_a_piece_that_moved_two_fields_does_not_act(start, path, acts):
    game = duel(odo=at(start, "attack fire"), vesper=at(2), tokens={2: "wand"})
    if path:
        game.play(walk(ODO, *path))
    assert {move.tag for move in game.actions(ODO)} == ({"attack", "cast", "search"} if acts else set())


@pytest.mark.rule("M7")
def test_every_piece_may_take_one_action():
    game = duel(
        scleroticus=at(2, "attack fire"),
        odo=at(2, "attack fire"),
        linnet=at(2, "attack fire"),
        vesper=at(2),
        tokens={2: "wand"},
        monsters=[("monster", BLUE, 2)],
    )
    game.announce(FIREBALL, Attack(SCLEROTICUS, VESPER), Search(LINNET))
    assert game.offered() == [DONE, END_TURN, Attack(MONSTER, VESPER)]


@pytest.mark.rule("M7")
def test_an_enemy_ends_a_move_and_a_friend_does_not():
    assert duel(odo=at(5), vesper=at(6), linnet=at(4)).reaches(ODO) == {6, 4, 3, 10}
    assert duel(odo=at(7), vesper=at(7)).reaches(ODO) == {6, 5}


@pytest.mark.rule("M7")
def test_a_move_that_is_not_listed_is_refused():
    game = duel(odo=at(0), vesper=at(7))
    for seat, move in ((BLUE, walk(ODO, 1, 2, 3)), (BLUE, walk(VESPER, 6)), (RED, walk(VESPER, 6))):
        with pytest.raises(Refused, match="move not legal"):
            game.send(seat, move)


@pytest.mark.rule("M8")
def test_phase_3_only_announces_and_pays():
    game = duel(odo=at(0, "attack fire"), vesper=at(2, "heal life"))
    game.threaten(FIREBALL)
    assert (game.power, game.lives(VESPER)) == ([5, 6], [5])


@pytest.mark.rule("M8")
def test_reactions_resolve_first_and_then_spells_fights_and_searches_each_as_announced():
    game = duel(
        scleroticus=at(2),
        odo=at(2, "summon life"),
        linnet=at(2, "summon life"),
        vesper=at(2, "summon life interrupt"),
        tokens={2: "wand"},
        monsters=[("monster", BLUE, 2), ("wraith", BLUE, 2)],
    )
    game.play(
        Search(SCLEROTICUS),
        Attack(MONSTER + 1, VESPER),
        cast(LINNET, "summon life", LINNET),
        Attack(MONSTER, VESPER),
        cast(ODO, "summon life", ODO),
        answer(VESPER, "summon life interrupt", VESPER),
        dice=[FAILS] * 3 + WIN * 2,
    )
    kinds = MagicRolled, BoutFought, Searched
    assert [type(event) for event in game.told(*kinds)] == [MagicRolled] * 3 + [BoutFought] * 2 + [Searched]
    assert [roll.casting.actor for roll in game.told(MagicRolled)] == [VESPER, LINNET, ODO]
    assert [bout.attacker for bout in game.told(BoutFought)] == [MONSTER + 1, MONSTER]


@pytest.mark.rule("M8")
def test_an_action_lapses_when_its_actor_or_target_is_gone():
    game = duel(
        scleroticus=at(1, "attack rune"),
        odo=at(0, "attack fire"),
        linnet=at(2, life=1),
        vesper=at(2, life=1),
        tokens={2: "wand"},
    )
    game.play(Search(LINNET), FIREBALL, cast(SCLEROTICUS, "attack rune", VESPER), dice=[WORKS])
    assert [lapsed.deed.actor for lapsed in game.told(Lapsed)] == [SCLEROTICUS, LINNET]
    assert (game.power, game.state.face_down) == ([4, 6], {2: ("wand",)})


@pytest.mark.rule("M8")
def test_an_action_lapses_when_its_target_is_out_of_range():
    game = duel(scleroticus=at(7, "transfer mage"), odo=at(2, "attack rune"), linnet=at(3), vesper=at(3))
    game.play(
        cast(SCLEROTICUS, "transfer mage", VESPER),
        cast(ODO, "attack rune", VESPER),
        Attack(LINNET, VESPER),
        dice=[WORKS],
    )
    assert [lapsed.deed.actor for lapsed in game.told(Lapsed)] == [ODO, LINNET]


@pytest.mark.rule("M8")
def test_a_spell_lapses_when_a_reaction_destroys_one_of_its_runes():
    game = duel(odo=at(2, "attack fire"), vesper=at(2, "attack rune interrupt"))
    game.play(FIREBALL, answer(VESPER, "attack rune interrupt", ODO), dice=[WORKS, Drawn(2, of=2)])
    assert (game.runes(ODO), game.lives(ODO, VESPER)) == ("attack", [4, 5])


@pytest.mark.rule("M9")
@pytest.mark.parametrize(
    ("things", "power", "asked"),
    [("defence mage", 2, True), ("wall wall", 1, True), ("defence mage", 0, False), ("powder", 0, True)],
)
def test_phase_4_needs_power_or_the_powder_but_no_answer(things, power, asked):
    game = duel(odo=at(2), vesper=at(2, things), power=(6, power))
    game.play(Attack(ODO, VESPER), dice=WIN)
    assert ((RED, 4) in game.asked) == asked


@pytest.mark.rule("M9")
def test_a_suspended_spell_earns_a_phase_4_even_with_nothing_to_aim_at():
    game = duel(odo=at(2, "heal life suspend"), vesper=at(2), power=(2, 6))
    game.prepare(cast(ODO, "heal life suspend"))
    game.threaten(Attack(VESPER, ODO))
    assert (game.seat, game.power[BLUE], game.offered()) == (BLUE, 0, [DONE])


@pytest.mark.rule("M9")
def test_there_is_a_phase_4_although_nothing_hostile_was_announced():
    game = duel(
        odo=at(2, "summon life"), linnet=at(2), vesper=at(2, "attack fire interrupt"), tokens={2: "wand"}
    )
    game.play(cast(ODO, "summon life", ODO), Search(LINNET), dice=[WORKS])
    assert (RED, 4) in game.asked


@pytest.mark.rule("M9")
def test_each_mage_gets_one_reaction():
    game = duel(odo=at(2), vesper=at(2, "defence mage powder"), grub=at(2, "defence mage"))
    game.threaten(Attack(ODO, VESPER))
    assert game.offered(ThrowPowder)
    game.announce(answer(VESPER, "defence mage", VESPER))
    assert {move.piece for move in game.offered(Answer, ThrowPowder)} == {GRUB}


@pytest.mark.rule("M9")
@pytest.mark.parametrize(
    ("runes", "switches", "asked"),
    [("wall wall", [True], False), ("defence fire", [True], True), ("wall wall", [True, False], True)],
)
def test_pass_for_me_skips_a_phase_4_with_no_answer(runes, switches, asked):
    game = duel(odo=at(0, "attack fire"), vesper=at(2, runes))
    for on in switches:
        game.send(RED, AutoPass(on))
    game.play(FIREBALL, dice=[WORKS])
    assert ((RED, 4) in game.asked) == asked


@pytest.mark.rule("M9")
def test_pass_for_me_is_one_seats_own_and_takes_effect_at_once():
    game = duel(odo=at(0, "attack fire"), vesper=at(2, "wall wall"))
    game.send(BLUE, AutoPass(True))
    game.threaten(FIREBALL)
    assert [game.state.view(seat).auto_pass for seat in (BLUE, RED, None)] == [True, False, False]
    game.send(RED, AutoPass(True), dice=[WORKS])
    assert game.lives(VESPER) == [4]


@pytest.mark.rule("M9")
@pytest.mark.parametrize("on", [False, True])
def test_pass_for_me_covers_phase_3(on):
    game = duel(odo=at(0, "wall wall"))
    game.send(BLUE, AutoPass(on))
    assert game.later(3) == ([] if on else [DONE, END_TURN])


@pytest.mark.rule("M10")
def test_mages_on_one_field_exchange_runes_and_items_in_phase_6():
    game = duel(odo=at(2, "attack sword"), linnet=at(2, "fire"))
    assert not game.offered(GiveRune, GiveItem)
    game.play(GiveRune(ODO, LINNET, "attack"), GiveRune(LINNET, ODO, "fire"), GiveItem(ODO, LINNET, "sword"))
    assert game.asked[-3:] == [(BLUE, 6)] * 3
    assert (game.runes(ODO), game[ODO].items) == ("fire", ())
    assert (game.runes(LINNET), game[LINNET].items) == ("attack", ("sword",))


@pytest.mark.rule("M10", "M29")
@pytest.mark.parametrize(
    "others",
    [
        {"linnet": at(3)},
        {"linnet": at(2), "vesper": at(2)},
        {"linnet": at(2), "beast": at(2)},
        {"linnet": at(2), "monsters": [("monster", RED, 2)]},
        {"monsters": [("monster", BLUE, 2)]},
    ],
)
def test_an_exchange_needs_another_mage_there_and_no_enemy(others):
    assert not duel(odo=at(2, "attack sword"), **others).later(6, GiveRune, GiveItem)
