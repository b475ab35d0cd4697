"""M5: what the runes that a mage has shown say of its hand."""

from dicehall.games.duel.rules.model.pieces import ATTACK_RUNE, FIREBALL, TRANSFER_LIFE, Piece
from dicehall.games.duel.rules.model.runes import Rune, Spell
from dicehall.games.duel.rules.state import Duel, Hand

WOUNDING = (FIREBALL, ATTACK_RUNE, TRANSFER_LIFE)


def known_runes(duel: Duel, mage: Piece) -> Hand:
    """Its hand where that is seen, and otherwise what it has shown."""
    return duel.shown.get(mage.id, ()) if "unknown" in mage.runes else mage.runes


def is_known_to_hold(duel: Duel, mage: Piece, *runes: Rune) -> bool:
    return set(runes).issubset(known_runes(duel, mage))


def makes(runes: Hand, spell: Spell) -> bool:
    return spell.action in runes and spell.target in runes
