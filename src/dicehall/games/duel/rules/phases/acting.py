"""Phase 3: what a side's pieces can announce."""

from dicehall.engine import Dice, Move
from dicehall.games.duel.rules.choices import Step
from dicehall.games.duel.rules.combat.fights import Attack, attacks
from dicehall.games.duel.rules.exploration.items import ThrowOrb
from dicehall.games.duel.rules.exploration.searching import Search, holds_tokens
from dicehall.games.duel.rules.magic.casting import Cast, casts, free_casts, may_cast
from dicehall.games.duel.rules.model.deeds import Leaving, Searching
from dicehall.games.duel.rules.model.pieces import BEAST, Piece
from dicehall.games.duel.rules.state import Duel


class Leave(Step, frozen=True):
    """M59."""

    piece: int

    def run(self, duel: Duel, dice: Dice) -> None:
        master = duel.pieces[self.piece]
        master.spent = True
        duel.announce(Leaving(master.side, master.id, master.field))


def actions(duel: Duel, pieces: list[Piece], contested: set[int]) -> tuple[list[Move], bool]:
    """The moves, and whether a mage may have a spell as far as the other side can tell."""
    moves: list[Move] = []
    could_cast = False
    for piece in pieces:
        if piece.fresh:
            continue
        if piece.field in contested:
            moves += attacks(duel, piece)
        if piece.spent:
            continue
        if piece.id >= BEAST:
            moves += free_casts(duel, piece)
            continue
        if holds_tokens(duel, piece.field) and not _is_claimed(duel, piece.field):
            moves.append(Search(piece.id))
        if piece.field in contested and duel.wields(piece, "orb"):
            moves += [ThrowOrb(piece.id, foe.id) for foe in duel.foes_beside(piece)]
        if BEAST in duel.pieces and piece.field in duel.content.exits and _may_leave(duel, piece):
            moves.append(Leave(piece.id))
        if may_cast(duel, piece):
            could_cast = True
            moves += casts(duel, piece)
    return moves, could_cast


def strikes_beast(duel: Duel, move: Move) -> bool:
    match move:
        case Attack(defender=victim) | ThrowOrb(victim=victim):
            return victim == BEAST
        case Cast(spell=spell, aim=aim):
            return aim.piece == BEAST or (spell.is_fireball and aim.field == duel.pieces[BEAST].field)
    return False


def _is_claimed(duel: Duel, field: int) -> bool:
    return any(isinstance(deed, Searching) and deed.field == field for deed in duel.deeds.values())


def _may_leave(duel: Duel, mage: Piece) -> bool:
    return mage.kind == "master" and not duel.is_pinned(mage)
