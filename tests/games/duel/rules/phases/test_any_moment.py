"""Phase 4 after any action, releases at any moment, and the rulings that hang on their timing."""

import pytest

from dicehall.engine import Refused
from dicehall.games.duel.rules.alliance import AnswerOffer, OfferAlliance
from dicehall.games.duel.rules.choices import DONE
from dicehall.games.duel.rules.combat.fights import Attack
from dicehall.games.duel.rules.events import Lapsed
from dicehall.games.duel.rules.exploration.searching import Search
from dicehall.games.duel.rules.model.pieces import BEAST, WILD
from dicehall.games.duel.rules.phases.acting import Leave
from dicehall.games.duel.rules.phases.resolving import Release
from dicehall.games.duel.rules.phases.tidying import Exchange, Gift
from tests.games.duel.rules.position import (
    BLUE,
    GRUB,
    LINNET,
    ODO,
    RAPTHUS,
    RED,
    SCLEROTICUS,
    VESPER,
    WIN,
    WORKS,
    answer,
    at,
    cast,
    duel,
    release,
)


@pytest.mark.rule("M9")
def test_interrupt_stops_an_escape():
    game = duel(scleroticus=at(0), vesper=at(0, "hold mage interrupt"), beast=at(7))
    game.play(Leave(SCLEROTICUS), answer(VESPER, "hold mage interrupt", on=SCLEROTICUS), dice=[WORKS])
    assert SCLEROTICUS in game and not game.state.escaped


@pytest.mark.rule("M9")
@pytest.mark.rule("M35")
def test_a_suspended_spell_stops_a_heal():
    game = duel(scleroticus=at(2, "heal life", life=4), vesper=at(3, "hold life suspend"))
    game.turn_of(RED)
    game.prepare(cast(VESPER, "hold life suspend"), then=BLUE)
    heal, hold = cast(SCLEROTICUS, "heal life", on=SCLEROTICUS), release(VESPER, "hold life", on=SCLEROTICUS)
    game.play(heal, hold, dice=[WORKS])
    assert game.lives(SCLEROTICUS) == [4]


@pytest.mark.rule("M9")
@pytest.mark.parametrize("runes", ["summon life interrupt", "wall wall trap"])
@pytest.mark.parametrize("field", [1, 5])
@pytest.mark.parametrize(("item", "power", "asked"), [("", 1, True), ("powder", 0, True), ("", 0, False)])
def test_a_search_opens_phase_4_on_public_facts_whatever_the_hand(runes, field, item, power, asked):
    game = duel(odo=at(1), vesper=at(field, f"{runes} {item}"), tokens={1: "sword"}, power=(6, power))
    game.play(Search(ODO))
    assert game.asked.count((RED, 4)) == asked


@pytest.mark.rule("M9")
def test_one_pass_covers_all_that_a_turn_announces():
    game = duel(odo=at(1), scleroticus=at(0, "summon life"), vesper=at(7), tokens={1: "sword"})
    game.play(Search(ODO), cast(SCLEROTICUS, "summon life", on=SCLEROTICUS), dice=[WORKS])
    assert game.asked.count((RED, 4)) == 1


@pytest.mark.rule("M9")
def test_interrupt_works_far_from_any_enemy():
    game = duel(odo=at(1), vesper=at(7, "summon life interrupt"), tokens={1: "sword"})
    game.play(Search(ODO), answer(VESPER, "summon life interrupt", on=VESPER), dice=[WORKS])
    assert game.lives(VESPER) == [6]


@pytest.mark.rule("M9")
def test_a_turn_with_no_action_has_no_phase_4():
    game = duel(odo=at(1), vesper=at(1, "summon life interrupt"))
    game.turn_of(RED)
    assert (RED, 4) not in game.asked


@pytest.mark.rule("M9")
@pytest.mark.rule("M22")
def test_a_lured_fireball_may_be_answered_where_it_will_land():
    game = duel(
        odo=at(3, "transfer fire"), linnet=at(3, "defence fire"), vesper=at(5, "attack fire"), grub=at(6)
    )
    game.prepare(cast(ODO, "transfer fire", on=VESPER))
    game.play(
        cast(VESPER, "attack fire", field=6), answer(LINNET, "defence fire", on=LINNET), dice=[WORKS] * 2
    )
    assert game.lives(ODO, LINNET, GRUB) == [5, 5, 5]


@pytest.mark.rule("M33")
def test_a_mage_pulled_into_a_blaze_loses_the_action_it_announced():
    game = duel(
        scleroticus=at(2, "attack fire"),
        rapthus=at(4, "transfer mage suspend"),
        vesper=at(4, "illusion fire"),
    )
    game.turn_of(RED)
    game.play(
        cast(RAPTHUS, "transfer mage suspend"), cast(VESPER, "illusion fire", field=4), dice=[WORKS] * 2
    )
    game.turn_of(BLUE)
    game.play(cast(SCLEROTICUS, "attack fire", field=4), release(RAPTHUS, "transfer mage", on=SCLEROTICUS))
    assert (game.lives(RAPTHUS, VESPER), len(game.told(Lapsed)), game.state.dazzled) == ([8, 5], 1, ())


@pytest.mark.rule("M35")
def test_a_spell_may_be_released_once_the_beast_has_moved_and_before_it_strikes():
    game = duel(odo=at(2, "attack fire suspend"), beast=at(7, life=1))
    game.prepare(cast(ODO, "attack fire suspend"))
    while game.state.active != WILD:
        game.announce(DONE)
    assert (game[BEAST].field, game.phase, game.state.deeds) == (5, 2, {})
    game.play(release(ODO, "attack fire", field=5), dice=[1])
    assert game.result == ((BLUE,), "beast")


@pytest.mark.rule("M35")
def test_a_spell_may_be_released_when_offered_an_alliance():
    game = duel(odo=at(2, "attack fire suspend"), vesper=at(3), beast=at(14))
    game.prepare(cast(ODO, "attack fire suspend"))
    game.announce(OfferAlliance())
    game.announce(*game.offered(Release), DONE)
    assert game.lives(VESPER) == [4] and AnswerOffer(True) in game.offered()


@pytest.mark.rule("M58")
def test_a_piece_that_joined_its_allys_attack_walks_only_one_field_that_round():
    game = duel(rapthus=at(3), vesper=at(3), beast=at(3))
    game.announce(OfferAlliance(), AnswerOffer(True))
    game.play(Attack(RAPTHUS, BEAST), dice=WIN)
    game.turn_of(RED)
    assert (game.reaches(RAPTHUS), game.reaches(VESPER)) == ({2, 4}, {1, 2, 4, 5, 8, 10})
    game[BEAST].field = 14
    game[GRUB].field = 12
    game.end_round()
    game.turn_of(RED)
    assert 1 in game.reaches(RAPTHUS)


@pytest.mark.rule("M60")
@pytest.mark.parametrize(("hides_in", "winner"), [(55, BLUE), (56, RED), (59, RED)])
def test_hiding_behind_a_wall_in_any_of_the_last_five_rounds_loses(hides_in, winner):
    game = duel(scleroticus=at(0), odo=at(1, "summon wall"), rapthus=at(7, life=2))
    game.state.round = hides_in
    game.play(cast(ODO, "summon wall", field=1), dice=[WORKS])
    game[ODO].field = 0
    game.end_round()
    assert game.state.view(RED).hid == ()
    game.state.lasting = ()
    game.state.relist()
    while game.result is None:
        game.end_round()
    assert game.result == ((winner,), "compared")


@pytest.mark.rule("M10")
def test_several_runes_and_items_are_exchanged_in_one_move():
    game = duel(scleroticus=at(3, "heal"), odo=at(3, "attack fire sword"))
    game.to_phase(6)
    gifts = [Gift(ODO, SCLEROTICUS, thing) for thing in ("attack", "fire", "sword")]
    game.send(BLUE, Exchange((*gifts, Gift(SCLEROTICUS, ODO, "heal"))))
    assert (game.runes(SCLEROTICUS), game[SCLEROTICUS].items, game.runes(ODO)) == (
        "attack fire",
        ("sword",),
        "heal",
    )
    assert (game.seat, game.phase) == (BLUE, 6)


@pytest.mark.rule("M10")
@pytest.mark.parametrize(
    ("seat", "phase", "gifts"),
    [
        (BLUE, 6, []),
        (BLUE, 6, [Gift(ODO, SCLEROTICUS, "fire")] * 2),
        (BLUE, 6, [Gift(ODO, SCLEROTICUS, "fire"), Gift(ODO, LINNET, "attack")]),
        (BLUE, 6, [Gift(99, ODO, "fire")]),
        (BLUE, 2, [Gift(ODO, SCLEROTICUS, "fire")]),
        (RED, 6, [Gift(ODO, SCLEROTICUS, "fire")]),
    ],
)
def test_an_exchange_with_any_fault_changes_nothing(seat, phase, gifts):
    game = duel(scleroticus=at(3), odo=at(3, "attack fire"), linnet=at(4))
    game.to_phase(phase)
    with pytest.raises(Refused, match="cannot exchange"):
        game.send(seat, Exchange(tuple(gifts)))
    assert game.runes(ODO) == "attack fire"
