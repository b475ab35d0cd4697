"""What each seat is told. Two duels that differ only in a secret must look alike from outside."""

import pytest

from dicehall.games.duel.rules.choices import DONE
from dicehall.games.duel.rules.events import Announced, RunePassed, Searched
from dicehall.games.duel.rules.exploration.searching import Search
from dicehall.games.duel.rules.phases.power import Pay
from dicehall.games.duel.rules.phases.tidying import GiveRune
from tests.games.checked_dice import Drawn
from tests.games.duel.rules.position import (
    BLUE,
    FAILS,
    LINNET,
    MONSTER,
    ODO,
    RED,
    SCLEROTICUS,
    VESPER,
    WORKS,
    Position,
    at,
    cast,
    dealt,
    duel,
    release,
    spell,
    walk,
)

pytestmark = pytest.mark.rule("M5")


def assert_only_blue_can_tell(one, other):
    for seat in (RED, None):
        assert one.seen_by(seat) == other.seen_by(seat)
    assert one.state.moves(RED) == other.state.moves(RED)
    assert one.asked == other.asked
    assert one.seen_by(BLUE) != other.seen_by(BLUE)


@pytest.mark.parametrize("seat", [RED, None])
def test_what_is_public(seat):
    game = duel(odo=at(2, "attack fire heal wand", life=3), vesper=at(3, "heal life"), power=(4, 2))
    game.threaten(cast(ODO, "attack fire", field=3))
    events, view = game.seen_by(seat)
    odo = view.pieces[ODO]
    assert (odo.field, odo.life, odo.items, odo.runes, view.power) == (
        2,
        3,
        ("wand",),
        ("unknown",) * 3,
        (3, 2),
    )
    (deed,) = view.deeds.values()
    assert (deed.spell, deed.aim.field) == (spell("attack fire"), 3)
    assert [event.deed for event in events if isinstance(event, Announced)] == [deed]


def test_the_deal_and_the_handing_out_are_secret():
    games = [Position(dealt(seed)) for seed in (1, 2)]
    assert games[0].state.face_down != games[1].state.face_down
    assert games[0].state.view(None) == games[1].state.view(None)
    for game in games:
        assert game.state.view(BLUE).hand == game.state.hands[BLUE]
        game.state.hands = game.state.hands[BLUE], games[0].state.hands[RED]
        game.state.relist()
        game.send(BLUE, game.state.moves(BLUE)[0])
    assert_only_blue_can_tell(*games)


@pytest.mark.parametrize("seat", [BLUE, RED, None])
def test_face_down_tokens_are_secret_until_a_search_shows_them_to_all(seat):
    one, other = (duel(odo=at(1), tokens={1: "wand heal", 6: rest}) for rest in ("beast orb", "curse fire"))
    for game in (one, other):
        game.play(Search(ODO))
    assert one.seen_by(seat) == other.seen_by(seat)
    events, view = one.seen_by(seat)
    assert (Searched(ODO, 1, ("wand", "heal")) in events, view.face_down) == (True, (6,))


@pytest.mark.parametrize("overlay", ["suspend", "trap"])
@pytest.mark.parametrize("face", [WORKS, FAILS])
def test_a_prepared_spell_shows_only_its_caster_overlay_and_cost(overlay, face):
    games = []
    for runes, item in (("attack item", "orb"), ("summon dragon", None)):
        games.append(
            game := duel(odo=at(2, f"{runes} {overlay} orb"), linnet=at(7, "heal life"), vesper=at(3))
        )
        game.announce(cast(ODO, f"{runes} {overlay}", item=item if overlay == "trap" else None))
    assert_only_blue_can_tell(*games)
    (deed,) = game.state.view(RED).deeds.values()
    assert (deed.actor, deed.spell, deed.cost) == (ODO, spell(f"unknown unknown {overlay}"), 2)
    for game in games:
        game.turn_of(RED, dice=[face])
    assert_only_blue_can_tell(*games)
    seen = [(held.caster, held.spell, held.cost, held.field) for held in game.state.view(RED).lasting]
    assert seen == [(ODO, deed.spell, 2, 2 if overlay == "trap" else None)] * (face == WORKS)
    for game in games:
        game.end_round()
    assert_only_blue_can_tell(*games)


@pytest.mark.rule("M32")
@pytest.mark.parametrize("target", ["monster", "dragon", "wall"])
def test_an_illusion_passes_for_a_summon(target):
    games = []
    for action in ("illusion", "summon"):
        games.append(game := duel(odo=at(0, f"{action} {target} reach"), vesper=at(3, "attack fire")))
        game.play(cast(ODO, f"{action} {target} reach", field=2), dice=[WORKS])
    assert_only_blue_can_tell(*games)
    for side in (RED, BLUE):
        for game in games:
            game.turn_of(side)
        assert_only_blue_can_tell(*games)
    for game in games:
        game.play(*([] if target == "wall" else [Pay(MONSTER, True), walk(MONSTER, 1)]), DONE)
    assert_only_blue_can_tell(*games)
    for game in games:
        game.play(*[move for move in game.later(6) if move.tag == "dismiss"])
    assert_only_blue_can_tell(*games)


@pytest.mark.rule("M32", "M35")
def test_a_released_illusion_passes_for_a_summon():
    games = []
    for action in ("illusion", "summon"):
        games.append(game := duel(odo=at(0, f"{action} monster suspend")))
        game.prepare(cast(ODO, f"{action} monster suspend"), then=BLUE)
        game.play(release(ODO, f"{action} monster", field=0))
    assert_only_blue_can_tell(*games)


def test_which_rune_is_destroyed_is_secret():
    games = []
    for face in (1, 2):
        games.append(game := duel(odo=at(0, "heal life wall"), vesper=at(2, "attack rune")))
        game.turn_of(RED)
        game.play(cast(VESPER, "attack rune", ODO), dice=[WORKS, Drawn(face, of=3)])
    assert_only_blue_can_tell(*games)
    assert [event.rune for event in game.told(RunePassed) if event.seen_by(BLUE)] == ["life"]


@pytest.mark.rule("M10")
def test_which_rune_is_handed_over_is_secret():
    games = []
    for rune in ("heal", "life"):
        games.append(game := duel(odo=at(0, "heal life"), linnet=at(0)))
        game.play(GiveRune(ODO, LINNET, rune))
    assert_only_blue_can_tell(*games)


@pytest.mark.rule("M9")
def test_being_asked_in_phases_3_and_4_shows_no_hand():
    games = []
    for runes in ("defence fire", "wall wall"):
        games.append(game := duel(odo=at(0, runes), vesper=at(2, "attack fire")))
        game.turn_of(RED)
    assert_only_blue_can_tell(*games)
    for game in games:
        game.threaten(cast(VESPER, "attack fire", field=0))
    assert_only_blue_can_tell(*games)


@pytest.mark.rule("M35")
@pytest.mark.parametrize("phase", [2, 3])
def test_a_phase_stays_open_for_a_suspended_spell_whether_or_not_it_has_an_aim(phase):
    games = []
    for runes in ("attack fire suspend", "heal life suspend"):
        games.append(game := duel(scleroticus=at(0, runes), vesper=at(3), power=(2, 6)))
        del game.state.pieces[ODO], game.state.pieces[LINNET]
        game.prepare(cast(SCLEROTICUS, runes), then=BLUE)
        game.announce(walk(SCLEROTICUS, 1))
        game.to_phase(phase)
    assert_only_blue_can_tell(*games)


def test_the_hands_are_shown_once_the_duel_is_over():
    game = duel(odo=at(0, "attack fire"), rapthus=at(2, life=1))
    game.play(cast(ODO, "attack fire", field=2), dice=[WORKS])
    assert game.state.view(RED).pieces[ODO].runes == ("attack", "fire")
