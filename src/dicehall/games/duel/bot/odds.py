"""The chances of single rolls."""

from functools import cache
from itertools import product

from dicehall.games.duel.rules.combat.wounds import ward_against
from dicehall.games.duel.rules.model.pieces import BEAST, Piece
from dicehall.games.duel.rules.model.runes import Spell
from dicehall.games.duel.rules.state import Duel

FACES = range(1, 7)
MEAN_D3 = 2
PAST_TALISMAN, PAST_BEAST, GOLEM_FALLS = 4 / 6, 3 / 6, 2 / 6
PAST_WARD = 0.4
"""A Defence always stops the blow, but wearing it out is worth something."""


@cache
def wins_bout(lead: int) -> float:
    """M11, for a piece that is this much the stronger."""
    return sum(ours + lead > theirs for ours, theirs in product(FACES, FACES)) / len(FACES) ** 2


def works(duel: Duel, caster: Piece) -> float:
    """M13."""
    return min(1, duel.magic(caster) / len(FACES))


def lands(duel: Duel, victim: Piece, spell: Spell) -> float:
    """That a hostile spell which has worked is not resisted."""
    if victim.id == BEAST:
        return PAST_BEAST
    if spell.is_fireball and duel.wields(victim, "fire_armour"):
        return 0
    chance = PAST_TALISMAN if duel.wields(victim, "talisman") else 1
    if duel.lasting and (against := ward_against(spell)) and duel.bears(victim, "ward", against):
        return chance * PAST_WARD
    return chance
