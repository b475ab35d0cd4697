"""What all spells share: the runes, the cost, the roll, the range and the forbidden pairs."""

import pytest

from dicehall.engine import Refused
from dicehall.games.duel.rules.magic.casting import Cast
from dicehall.games.duel.rules.model.deeds import Aim
from dicehall.games.duel.rules.phases.tidying import GiveRune
from tests.games.duel.rules.position import (
    BLUE,
    FAILS,
    LINNET,
    ODO,
    RED,
    SCLEROTICUS,
    VESPER,
    WORKS,
    at,
    cast,
    duel,
    spell,
)

ACTIONS = ("defence", "attack", "transfer", "summon", "heal", "illusion", "hold")
TARGETS = ("life", "fire", "rune", "mage", "item", "monster", "wall")
FORBIDDEN = [
    *("defence life", "defence wall"),
    *("attack life", "attack monster", "attack wall"),
    "transfer rune",
    *("summon rune", "summon mage", "summon item"),
    *("heal fire", "heal rune", "heal item", "heal monster", "heal wall"),
    *("illusion life", "illusion rune", "illusion mage", "illusion item"),
    *("hold fire", "hold wall"),
]
COST_AND_RANGE = {
    "defence fire": (1, 0),
    "defence rune": (1, 0),
    "defence mage": (2, 0),
    "defence item": (1, 0),
    "defence monster": (1, 0),
    "attack fire": (1, 3),
    "attack rune": (1, 2),
    "attack mage": (2, 5),
    "attack item": (1, 4),
    "transfer life": (1, 1),
    "transfer fire": (1, 3),
    "transfer mage": (2, 5),
    "transfer item": (1, 4),
    "transfer monster": (1, 1),
    "transfer wall": (2, 1),
    "summon life": (1, 0),
    "summon fire": (1, 0),
    "summon monster": (1, 0),
    "summon wall": (2, 0),
    "heal life": (1, 1),
    "heal mage": (2, 5),
    "illusion fire": (1, 0),
    "illusion monster": (1, 0),
    "illusion wall": (2, 0),
    "hold life": (1, 1),
    "hold rune": (1, 1),
    "hold mage": (2, 1),
    "hold item": (1, 1),
    "hold monster": (1, 1),
}


def targets_at(distance, runes):
    """Odo has these runes, and something for any spell to be aimed at is that far off."""
    return duel(
        odo=at(0, f"{runes} sword"),
        linnet=at(distance, life=1),
        vesper=at(distance, "heal wand"),
        monsters=[("monster", RED, distance)],
    )


@pytest.mark.rule("M13")
@pytest.mark.parametrize(
    ("caster", "face", "life"), [(ODO, 3, 4), (ODO, 4, 5), (SCLEROTICUS, 5, 4), (SCLEROTICUS, 6, 5)]
)
def test_a_spell_works_up_to_the_casters_magic_and_is_paid_for_either_way(caster, face, life):
    game = duel(scleroticus=at(0, "attack fire"), odo=at(0, "attack fire"), vesper=at(2))
    game.play(cast(caster, "attack fire", field=2), dice=[face])
    assert (game.lives(VESPER), game.power, game.runes(caster)) == ([life], [5, 6], "attack fire")


@pytest.mark.rule("M13")
def test_the_caster_must_hold_every_rune():
    game = duel(odo=at(0, "attack reach"), linnet=at(0, "fire suspend"), vesper=at(2))
    assert not game.later(3, Cast)


@pytest.mark.rule("M13")
def test_a_spell_takes_at_most_one_overlay():
    game = duel(odo=at(0, "attack fire suspend trap reach"), vesper=at(2), grub=at(4))
    assert {" ".join(move.spell.runes[2:]) for move in game.actions(ODO)} == {"", "suspend", "trap", "reach"}


@pytest.mark.rule("M13")
@pytest.mark.parametrize(("power", "targets"), [(0, set()), (1, {"fire"}), (2, {"fire", "mage"})])
def test_a_spell_needs_its_whole_cost(power, targets):
    game = duel(odo=at(0, "attack fire mage"), vesper=at(2), power=(power, 6))
    assert {move.spell.target for move in game.actions(ODO)} == targets


@pytest.mark.rule("M13")
def test_a_lasting_spell_keeps_its_runes_but_not_their_twins():
    game = duel(odo=at(0, "defence defence fire rune"), linnet=at(0))
    game.play(cast(ODO, "defence fire", ODO), dice=[WORKS])
    assert {move.rune for move in game.offered(GiveRune)} == {"defence", "rune"}
    game.turn_of(BLUE)
    assert {move.spell for move in game.actions(ODO)} == {spell("defence rune")}


@pytest.mark.rule("M13")
def test_a_lasting_spell_that_fails_keeps_nothing():
    game = duel(odo=at(0, "summon wall"))
    game.play(cast(ODO, "summon wall", field=0), dice=[FAILS])
    assert (game.runes(ODO), game.forms) == ("summon wall", [])


@pytest.mark.rule("M13", "M14")
@pytest.mark.parametrize("runes", [runes for runes in COST_AND_RANGE if runes != "transfer wall"])
def test_the_cost_and_range_of_each_spell(runes):
    """Transfer Wall needs a Wall, and is tested with them."""
    cost, limit = COST_AND_RANGE[runes]

    def costs(distance):
        game = targets_at(distance, runes)
        return {
            move.cost
            for move in game.actions(ODO, Cast)
            if distance == (move.aim.field if move.aim.piece is None else game[move.aim.piece].field)
        }

    assert (costs(limit), costs(limit + 1)) == ({cost}, set())


@pytest.mark.rule("M13", "M14")
@pytest.mark.parametrize(
    ("overlay", "cost", "limit"), [("suspend", 2, 3), ("trap", 2, 0), ("interrupt", 1, 0), ("reflect", 2, 0)]
)
def test_the_cost_and_range_of_a_fireball_with_each_overlay(overlay, cost, limit):
    overlaid = spell(f"attack fire {overlay}")
    assert (overlaid.cost, overlaid.range) == (cost, limit)


@pytest.mark.rule("M14")
def test_distance_is_the_shortest_walk_through_doors():
    game = duel(odo=at(3, "attack rune"), vesper=at(8), grub=at(9))
    assert game.aims(ODO, "attack rune") == {VESPER}


@pytest.mark.rule("M14", "M30", "M32")
@pytest.mark.parametrize("action", ["summon", "illusion"])
def test_distance_goes_round_a_wall(action):
    game = duel(linnet=at(2, f"{action} wall reach"), odo=at(4), vesper=at(2, "attack fire mage"))
    game.prepare(cast(LINNET, f"{action} wall reach", field=3))
    assert (game.aims(VESPER, "attack fire"), game.aims(VESPER, "attack mage")) == ({2}, {ODO, LINNET})


@pytest.mark.rule("M15")
def test_twenty_forbidden_pairs_leave_twenty_nine_spells():
    game = duel(odo=at(0, " ".join((*ACTIONS, *TARGETS, "suspend"))))
    offered = {" ".join(move.spell.runes[:2]) for move in game.actions(ODO) if move.spell.overlay}
    assert (len(FORBIDDEN), len(offered)) == (20, 29)
    assert offered == {f"{a} {t}" for a in ACTIONS for t in TARGETS} - set(FORBIDDEN) == set(COST_AND_RANGE)


@pytest.mark.rule("M15", "M39")
@pytest.mark.parametrize("runes", [*FORBIDDEN, "attack dragon", "heal golem"])
def test_a_forbidden_pair_is_refused_with_any_overlay_or_none(runes):
    game = targets_at(0, f"{runes} suspend trap interrupt reflect reach")
    game[VESPER].runes = ("attack", "fire")
    game.to_phase(3)
    assert not game.offered(Cast)
    with pytest.raises(Refused, match="move not legal"):
        game.send(BLUE, Cast(ODO, spell(runes), Aim(VESPER), spell(runes).cost))
    game.turn_of(RED)
    game.threaten(cast(VESPER, "attack fire", field=0))
    assert [move.tag for move in game.offered()] == ["done"]
