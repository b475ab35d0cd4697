"""The Dragon, the Demon, the Golem and the Wraith."""

import pytest

from dicehall.games.duel.rules.combat.fights import Attack
from dicehall.games.duel.rules.magic.casting import Cast
from dicehall.games.duel.rules.phases.power import Pay
from tests.games.duel.rules.position import (
    BLUE,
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
    spell,
    walk,
)

pytestmark = pytest.mark.rule("M39")


def owning(kind, field, **others):
    return duel(monsters=[(kind, BLUE, field)], **others)


@pytest.mark.parametrize(
    ("kind", "life", "magic"), [("dragon", 9, 4), ("demon", 7, 4), ("golem", 8, 0), ("wraith", 6, 0)]
)
def test_each_is_summoned_and_paid_for_like_any_monster(kind, life, magic):
    game = duel(odo=at(0, f"summon {kind}"))
    game.prepare(cast(ODO, f"summon {kind}", field=0), then=BLUE)
    game.play(Pay(MONSTER, True))
    seen = game.state.view(RED).pieces[MONSTER]
    assert (seen.kind, seen.life, seen.magic, game.power) == (kind, life, magic, [4, 6])


@pytest.mark.parametrize("rune", ["dragon", "demon", "golem", "wraith"])
def test_each_rune_serves_as_a_monster_rune_in_any_spell(rune):
    game = duel(odo=at(2, f"defence transfer hold {rune}"), monsters=[("monster", RED, 2)])
    assert game.aims(ODO, f"transfer {rune}") == game.aims(ODO, f"hold {rune}") == {MONSTER}
    game.turn_of(RED)
    game.play(Attack(MONSTER, ODO), answer(ODO, f"defence {rune}", ODO), dice=[WORKS, *WIN])
    assert game.lives(ODO) == [5]


@pytest.mark.parametrize(
    ("kind", "fields"),
    [
        ("monster", {1, 2, 4, 5, 8, 10}),
        ("wraith", {1, 2, 4, 5, 8, 10}),
        ("dragon", {1, 2, 4, 5}),
        ("demon", {1, 2, 4, 5, 8, 9, 10}),
        ("golem", {2, 4}),
    ],
)
def test_where_each_can_go(kind, fields):
    assert owning(kind, 3).reaches(MONSTER) == fields


def test_a_door_is_the_dragons_whole_move():
    assert owning("dragon", 2).reaches(MONSTER) == {0, 1, 3, 4, 8}


@pytest.mark.parametrize(
    ("kind", "path", "acts"),
    [
        ("monster", (3, 4), False),
        ("demon", (3, 4), False),
        ("demon", (3,), True),
        ("dragon", (3, 4), True),
        ("dragon", (8,), True),
        ("wraith", (3, 4), True),
        ("golem", (3,), True),
    ],
)
def test_how_far_each_moves_and_still_acts(kind, path, acts):
    game = owning(kind, 2, vesper=at(path[-1]))
    game.play(walk(MONSTER, *path))
    assert bool(game.actions(MONSTER, Attack)) == acts


def test_the_demon_passes_a_wall_unhurt_but_does_not_stop_in_it():
    game = duel(odo=at(7, "summon wall reach"), monsters=[("demon", RED, 5)])
    game.prepare(cast(ODO, "summon wall reach", field=6))
    assert 6 not in game.reaches(MONSTER)
    game.play(walk(MONSTER, 6, 7))
    assert (game[MONSTER].field, game.forms) == (7, ["wall"])


@pytest.mark.parametrize(
    ("kind", "spells"),
    [
        ("dragon", ["attack fire"]),
        ("demon", ["attack rune", "transfer life"]),
        ("golem", []),
        ("wraith", []),
        ("monster", []),
    ],
)
def test_the_free_spells(kind, spells):
    casts = owning(kind, 2, vesper=at(3), power=(0, 6)).actions(MONSTER, Cast)
    assert [(move.spell, move.cost) for move in casts] == [(spell(runes), 0) for runes in spells]


@pytest.mark.parametrize(("face", "life"), [(4, 4), (5, 5)])
@pytest.mark.parametrize(
    ("kind", "move"),
    [
        ("dragon", cast(MONSTER, "attack fire", field=2)),
        ("demon", cast(MONSTER, "attack rune", VESPER)),
        ("demon", cast(MONSTER, "transfer life", VESPER)),
    ],
)
def test_a_free_spell_needs_its_magic_roll_and_is_the_pieces_action(kind, move, face, life):
    game = owning(kind, 2, odo=at(7, "summon life"), vesper=at(2))
    game.announce(move)
    assert not game.actions(MONSTER)
    game.play(dice=[face])
    assert (game.lives(VESPER), game.power) == ([life], [6, 6])
    assert game[MONSTER].life == {"dragon": 9, "demon": 7}[kind]


@pytest.mark.parametrize(("face", "life"), [(4, 8), (5, 0)])
@pytest.mark.parametrize(
    ("move", "dice"), [(Attack(ODO, MONSTER), WIN), (cast(ODO, "attack fire", field=2), [WORKS])]
)
def test_the_golem_dies_of_a_lost_fight_only_on_five_or_six(move, dice, face, life):
    game = duel(odo=at(2, "attack fire"), monsters=[("golem", RED, 2)])
    game.play(move, dice=[*dice, face])
    assert game.lives(MONSTER) == [life]
