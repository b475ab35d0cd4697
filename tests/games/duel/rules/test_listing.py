"""The short cuts in listing moves give what the long way gives."""

import pickle
from functools import cache
from random import Random

from msgspec.structs import replace

import dicehall
from dicehall.games.duel.rules.magic.aims import aims, can_aim
from dicehall.games.duel.rules.model.deeds import Aim
from dicehall.games.duel.rules.model.runes import RUNES, spells


@cache
def positions():
    """From duels rich enough in power for Walls, monsters and finds."""
    found = []
    for seed in range(6):
        dice, random = dicehall.Dice(seed), Random(seed)
        duel = dicehall.load("duel").new(dice, starting_power=40, income=True, master_life=15)
        while duel.outcome is None:
            found.append(duel.clone())
            seat = duel.to_act()[0]
            duel.play(seat, random.choice(duel.moves(seat)), dice)
    assert any(duel.walls() for duel in found) and any("secret_passage" in duel.features for duel in found)
    return found


def test_a_board_that_remembers_other_positions_lists_what_a_new_one_does():
    for duel in positions():
        twin = duel.clone()
        twin.content = replace(duel.content)
        assert not twin.content.memo
        twin.relist()
        assert [twin.moves(seat) for seat in (0, 1)] == [duel.moves(seat) for seat in (0, 1)]


def test_one_aim_is_allowed_exactly_when_it_is_among_all():
    for duel in [duel for duel in positions() if duel.walls()][::40] + positions()[::400]:
        caster = duel.pieces_of(duel.mover)[0]
        tried = [Aim(field=field) for field in range(len(duel.content.fields))]
        tried += [Aim(piece, item=item) for piece in range(len(duel.kinds)) for item in (None, "sword")]
        for spell in [spell for spell in spells(RUNES, True) if spell.overlay is None]:
            allowed = {aim for aim in tried if can_aim(duel, caster, spell, 3, aim)}
            assert allowed == {aim for aim, _ in aims(duel, caster, spell, 3)}.intersection(tried)


def test_a_duel_with_walls_can_go_to_a_worker():
    duel = next(duel for duel in positions() if duel.walls())
    steps = duel.distances(0)
    assert pickle.loads(pickle.dumps(duel)).distances(0) == steps
