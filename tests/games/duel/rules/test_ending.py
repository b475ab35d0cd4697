"""Winning, escaping, and the end of the last round."""

import pytest

from dicehall.engine import Refused
from dicehall.games.duel.rules.alliance import AnswerOffer, OfferAlliance
from dicehall.games.duel.rules.combat.fights import Attack
from dicehall.games.duel.rules.ending import Resign
from dicehall.games.duel.rules.exploration.searching import Search
from dicehall.games.duel.rules.model.pieces import BEAST
from dicehall.games.duel.rules.phases.acting import Leave
from dicehall.games.duel.rules.turn import AutoPass
from tests.games.duel.rules.dice import DuelDice
from tests.games.duel.rules.position import (
    BLUE,
    BOARD,
    FAILS,
    GRUB,
    LINNET,
    LOSE,
    ODO,
    RAPTHUS,
    RED,
    SCLEROTICUS,
    VESPER,
    WIN,
    WORKS,
    Position,
    at,
    cast,
    dealt,
    duel,
    walk,
)

ALLY = OfferAlliance(), AnswerOffer(True)
FIREBALL = cast(ODO, "attack fire", field=2)


def after_blue_has_left(**others):
    game = duel(**{"scleroticus": at(0, life=4), "beast": at(12)} | others)
    game.play(Leave(SCLEROTICUS))
    return game


def last_round(game):
    game.state.round = 60
    game.end_round()
    return game.result


@pytest.mark.rule("M59")
@pytest.mark.parametrize(("life", "result"), [(1, ((BLUE,), "master")), (2, None)])
def test_taking_the_other_masters_last_life_wins(life, result):
    game = duel(odo=at(0, "attack fire"), rapthus=at(2, life=life), vesper=at(2, life=1))
    game.play(FIREBALL, dice=[WORKS])
    assert game.result == result


@pytest.mark.rule("M59")
@pytest.mark.parametrize(
    ("move", "dice"), [(FIREBALL, [WORKS]), (Search(SCLEROTICUS), [1]), (Attack(SCLEROTICUS, VESPER), LOSE)]
)
def test_a_masters_death_from_any_cause_loses(move, dice):
    game = duel(scleroticus=at(2, life=1), odo=at(0, "attack fire"), vesper=at(2), tokens={2: "pitfall"})
    game.play(move, dice=dice)
    assert game.result == ((RED,), "master")


@pytest.mark.rule("M59")
def test_the_rival_wins_at_once_with_the_rest_unresolved():
    game = duel(scleroticus=at(2, life=1), odo=at(2), rapthus=at(2, life=1))
    game.play(Attack(SCLEROTICUS, RAPTHUS), Attack(ODO, RAPTHUS), dice=LOSE)
    assert game.result == ((RED,), "master")


@pytest.mark.rule("M59")
@pytest.mark.parametrize(("move", "dice"), [(FIREBALL, [WORKS]), (Attack(SCLEROTICUS, RAPTHUS), LOSE)])
def test_both_masters_dying_at_once_is_a_draw(move, dice):
    game = duel(scleroticus=at(2, "spear", life=1), odo=at(0, "attack fire"), rapthus=at(2, life=1))
    game.play(move, dice=dice)
    assert game.result == ((), "both_fell")


@pytest.mark.rule("M59")
@pytest.mark.parametrize(("first", "winners"), [((), (BLUE,)), (ALLY, (BLUE, RED))])
def test_whoever_takes_the_beasts_last_life_wins_with_any_ally(first, winners):
    game = duel(odo=at(2), beast=at(2, life=1))
    game.play(*first, Attack(ODO, BEAST), dice=WIN)
    assert game.result == (winners, "beast")


@pytest.mark.rule("M59")
def test_the_beast_may_fall_in_its_own_attack():
    game = duel(vesper=at(2), beast=at(2, life=1))
    game.end_round(dice=[1, FAILS, *LOSE])
    assert game.result == ((RED,), "beast")


@pytest.mark.rule("M59")
def test_a_fireball_that_kills_the_beast_and_its_casters_master_loses():
    game = duel(scleroticus=at(2, life=1), odo=at(0, "attack fire"), beast=at(2, life=1))
    game.play(FIREBALL, dice=[WORKS, 1])
    assert game.result == ((RED,), "master")


@pytest.mark.rule("M59")
@pytest.mark.parametrize(("slayer", "winners"), [(VESPER, (RED,)), (ODO, (BLUE, RED))])
def test_an_ally_whose_master_has_fallen_wins_only_by_slaying_the_beast(slayer, winners):
    game = duel(
        scleroticus=at(0, life=1), odo=at(5), vesper=at(5), beast=at(5, life=1), features={"pitfall": 1}
    )
    game.play(*ALLY, walk(SCLEROTICUS, 1), dice=[1])
    assert (SCLEROTICUS in game, game.result) == (False, None)
    game.play(Attack(slayer, BEAST), dice=WIN)
    assert game.result == (winners, "beast")


@pytest.mark.rule("M59")
def test_nobody_wins_when_both_allies_have_lost_their_masters():
    game = duel(scleroticus=at(0, life=1), rapthus=at(0, life=1), beast=at(7), features={"pitfall": 1})
    game.play(*ALLY, walk(SCLEROTICUS, 1), dice=[1])
    game.turn_of(RED)
    game.play(walk(RAPTHUS, 1), dice=[1])
    assert game.result == ((), "both_fell")


@pytest.mark.rule("M59")
def test_only_a_master_on_an_exit_may_leave_as_an_action_while_the_beast_is_awake():
    assert duel(scleroticus=at(0), odo=at(7), beast=at(4)).later(3, Leave) == [Leave(SCLEROTICUS)]
    assert not duel(scleroticus=at(0)).later(3, Leave)
    game = duel(scleroticus=at(2), odo=at(7, "summon life"), beast=at(4))
    assert not game.later(3, Leave)
    game.play(walk(SCLEROTICUS, 1, 0))
    assert not game.later(3, Leave)


@pytest.mark.rule("M59", "M34")
def test_a_held_master_cannot_leave():
    game = duel(odo=at(1, "hold mage"), rapthus=at(0), beast=at(7))
    game.prepare(cast(ODO, "hold mage", RAPTHUS))
    assert not game.later(3, Leave)


@pytest.mark.rule("M59")
def test_leaving_takes_the_side_and_its_spells_off_the_board_and_the_rival_plays_on():
    game = duel(scleroticus=at(0), odo=at(3, "summon monster"), linnet=at(4, "summon wall"), beast=at(12))
    spells = cast(ODO, "summon monster", field=3), cast(LINNET, "summon wall", field=4)
    game.play(Leave(SCLEROTICUS), *spells, dice=[WORKS] * 2)
    assert (set(game.state.pieces), game.forms, game.state.face_up) == (
        {RAPTHUS, VESPER, GRUB, BEAST},
        [],
        {},
    )
    game.end_round()
    assert (game.result, game.seat, game.offered(OfferAlliance)) == (None, RED, [])


@pytest.mark.rule("M59")
def test_an_escape_stands_if_the_rival_dies_or_time_runs_out():
    game = after_blue_has_left(rapthus=at(2, life=1), features={"pitfall": 1})
    game.play(walk(RAPTHUS, 1), dice=[1])
    assert game.result == last_round(after_blue_has_left()) == ((BLUE,), "escape")


@pytest.mark.rule("M59")
def test_slaying_the_beast_beats_an_escape():
    game = after_blue_has_left(vesper=at(5), beast=at(5, life=1))
    game.play(Attack(VESPER, BEAST), dice=WIN)
    assert game.result == ((RED,), "beast")


@pytest.mark.rule("M59", "M60")
@pytest.mark.parametrize(("life", "winners"), [(3, (BLUE,)), (4, ()), (5, (RED,))])
def test_when_both_leave_the_comparison_decides(life, winners):
    game = after_blue_has_left(rapthus=at(7, life=life))
    game.play(Leave(RAPTHUS))
    assert game.result == (winners, "compared")


@pytest.mark.rule("M60")
def test_a_beast_still_asleep_after_round_30_wakes_on_the_centre_field():
    game = duel()
    for _ in range(29):
        game.end_round()
    game.turn_of(RED)
    assert (game.state.round, BEAST in game) == (30, False)
    game.end_round()
    assert (game[BEAST].field, game[BEAST].life) == (BOARD.centre, 10)


@pytest.mark.rule("M60")
def test_the_duel_ends_after_round_60():
    game = duel()
    for _ in range(59):
        game.end_round()
    assert (game.state.round, game.result) == (60, None)
    game.end_round()
    assert game.result == ((), "compared")


@pytest.mark.rule("M60")
@pytest.mark.parametrize(
    ("lives", "winners"),
    [
        ((8, 1, 7, 5), (BLUE,)),
        ((7, 4, 7, 5), (RED,)),
        ((7, 4, 7, 4), ()),
        ((9, 4, 8, 5), (RED,)),
        ((8, 6, 8, 5), ()),
    ],
)
def test_the_masters_life_is_compared_and_then_all_the_mages_with_nothing_above_starting_life(lives, winners):
    names = "scleroticus", "odo", "rapthus", "vesper"
    places = {name: at(3, life=life) for name, life in zip(names, lives, strict=True)}
    assert last_round(duel(**places, monsters=[("dragon", BLUE, 0)])) == (winners, "compared")


@pytest.mark.rule("M60")
@pytest.mark.parametrize(
    ("action", "wall", "winner"), [("summon", 5, RED), ("summon", 3, BLUE), ("illusion", 5, BLUE)]
)
def test_a_master_cut_off_by_their_own_walls_loses_the_comparison(action, wall, winner):
    game = duel(scleroticus=at(7), odo=at(4, f"{action} wall reach"), rapthus=at(0, life=1))
    game.play(cast(ODO, f"{action} wall reach", field=wall), dice=[WORKS])
    assert last_round(game) == ((winner,), "compared")


@pytest.mark.rule("M60")
@pytest.mark.parametrize("seat", [BLUE, RED])
def test_a_player_may_resign_at_any_time_and_nothing_follows(seat):
    for game in (Position(dealt()), duel()):
        game.send(seat, Resign())
        assert (game.result, game.state.to_act()) == (((1 - seat,), "resigned"), ())
        with pytest.raises(Refused, match="game is over"):
            game.state.play(1 - seat, Resign(), DuelDice())


@pytest.mark.parametrize("command", [Resign(), AutoPass(True)])
@pytest.mark.parametrize("seat", [2, -1, None])
def test_only_a_seat_can_send_a_command(seat, command):
    with pytest.raises(Refused, match="move not legal"):
        duel().send(seat, command)
