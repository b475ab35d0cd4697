"""Losing and regaining Life, and what may spare a piece."""

from typing import Literal

from dicehall.engine import Dice
from dicehall.games.duel.rules.ending import Judge
from dicehall.games.duel.rules.events import Fell, Harm, Healed, Shielded, Wounded
from dicehall.games.duel.rules.magic import lasting
from dicehall.games.duel.rules.model.deeds import Lasting
from dicehall.games.duel.rules.model.pieces import BEAST, WILD, Piece
from dicehall.games.duel.rules.model.runes import Rune, Spell
from dicehall.games.duel.rules.stakes import About, Stake
from dicehall.games.duel.rules.state import Duel


def roll(
    dice: Dice, why: str, by: Piece, cuts: tuple[int, ...] | None = None, sides: int = 6, about: About = None
) -> int:
    """A piece's die is rolled by its side."""
    return dice.roll(Stake(why, sides, None if by.side == WILD else by.side, cuts, False, by.id, about))


def wound(duel: Duel, piece: Piece, loss: int, cause: Harm, by: int | None, dice: Dice) -> None:
    """`by` is the side that did it. M29: to a monster, any wound is one lost fight."""
    if piece.is_monster:
        if not lasting.expose(duel, piece) and not _golem_stands(duel, piece, dice):
            _fall(duel, piece, cause)
        return
    # M59: the Beast's last Life must be taken by somebody.
    loss = min(loss, piece.life - (piece.id == BEAST and by is None))
    piece.life -= loss
    duel.tell(Wounded(piece.id, loss, piece.life, cause))
    if not piece.life:
        if piece.id == BEAST:
            duel.slaying_side = by
        _fall(duel, piece, cause)
        duel.then(Judge())


def heal(
    duel: Duel, piece: Piece, gain: int, cause: Literal["spell", "elixir", "water_of_life"], above: int = 0
) -> None:
    """Up to starting Life, or to that much `above` it."""
    if cause == "spell" and duel.is_held(piece, "life"):
        duel.tell(Shielded(piece.id, "hold"))
    elif (gain := min(gain, duel.full_life(piece) + above - piece.life)) > 0:
        piece.life += gain
        duel.tell(Healed(piece.id, gain, piece.life, cause))


def ward_on(duel: Duel, piece: Piece, against: Rune) -> Lasting | None:
    """The one that would not have lasted goes first."""
    return duel.bears(piece, "parry", against) or duel.bears(piece, "ward", against)


def is_warded(duel: Duel, piece: Piece, against: Rune) -> bool:
    """M16: a Defence cancels one effect, and ends."""
    if (ward := ward_on(duel, piece, against)) is not None:
        lasting.lift(duel, ward)
        duel.tell(Shielded(piece.id, "ward"))
    return ward is not None


def ward_against(spell: Spell) -> Rune | None:
    """M16: the target rune of the Defence that stops this hostile spell."""
    if spell.is_fireball or spell.subject in ("rune", "mage", "item"):
        return spell.subject
    return None


def resists(duel: Duel, piece: Piece, spell: Spell, dice: Dice) -> bool:
    """Whether a hostile spell comes to nothing. A Defence is tried last, since trying it ends it."""
    if lasting.expose(duel, piece):
        return True
    if spell.is_fireball and duel.wields(piece, "fire_armour"):  # M47
        duel.tell(Shielded(piece.id, "fire_armour"))
        return True
    if duel.wields(piece, "talisman") and _saved(duel, piece, "talisman", 5, dice):  # M41
        return True
    if piece.id == BEAST and _saved(duel, piece, "dispel", 4, dice):  # M57
        return True
    against = ward_against(spell)
    return against is not None and is_warded(duel, piece, against)


def wound_by_spell(duel: Duel, piece: Piece, loss: int, cause: Harm, by: int, dice: Dice) -> bool:
    """M34: Hold Life stops it. Returns whether it went through."""
    if duel.is_held(piece, "life"):
        duel.tell(Shielded(piece.id, "hold"))
        return False
    wound(duel, piece, loss, cause, by, dice)
    return True


def _saved(duel: Duel, piece: Piece, by: Literal["talisman", "dispel"], least: int, dice: Dice) -> bool:
    face = roll(dice, by, piece, (least,))
    duel.tell(Shielded(piece.id, by, face >= least, face))
    return face >= least


def _golem_stands(duel: Duel, piece: Piece, dice: Dice) -> bool:
    """M39."""
    if piece.kind != "golem":
        return False
    face = roll(dice, "golem", piece, (5,))
    duel.tell(Shielded(piece.id, "golem", face < 5, face))
    return face < 5


def _fall(duel: Duel, piece: Piece, cause: Harm) -> None:
    """M2: what a mage held stays face up on the field."""
    duel.tell(Fell(piece.id, cause))
    lasting.remove(duel, piece)
    if piece.runes or piece.items:
        duel.face_up[piece.field] = (*duel.face_up.get(piece.field, ()), *piece.items, *piece.runes)
