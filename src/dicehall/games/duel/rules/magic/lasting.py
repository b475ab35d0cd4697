"""Spells that last, and pieces that come and go with them."""

from dicehall.games.duel.rules.events import Fate, SpellEnded, SpellLasts
from dicehall.games.duel.rules.model.deeds import Lasting
from dicehall.games.duel.rules.model.pieces import BREEDS, Kind, Piece, without
from dicehall.games.duel.rules.state import Duel


def begin(duel: Duel, spell: Lasting) -> None:
    """M13: its runes are unavailable until it ends."""
    caster = duel.pieces[spell.caster]
    caster.runes = without(caster.runes, *spell.runes)
    duel.lasting += (spell,)
    duel.tell(SpellLasts(spell.as_seen()))


def lift(duel: Duel, spell: Lasting) -> None:
    """Give its runes back, and leave its monster where it is."""
    duel.lasting = without(duel.lasting, spell)
    if spell.runes:
        duel.pieces[spell.caster].learn(*spell.runes)


def end(duel: Duel, spell: Lasting, fate: Fate) -> None:
    lift(duel, spell)
    duel.tell(SpellEnded(spell.as_seen(), fate))
    if spell.form == "monster" and spell.piece is not None:
        remove(duel, duel.pieces[spell.piece])


def numbered(duel: Duel, number: int) -> Lasting | None:
    return next((spell for spell in duel.lasting if spell.number == number), None)


def add_monster(duel: Duel, kind: Kind, side: int, field: int) -> Piece:
    monster = Piece(len(duel.kinds), side, kind, field, BREEDS[kind].life, fresh=True)
    duel.pieces[monster.id] = monster
    duel.kinds += (kind,)
    return monster


def remove(duel: Duel, piece: Piece) -> None:
    """M2: take it off the board, with the spells that lie on it and the lasting ones that it cast."""
    for spell in duel.lasting:
        if spell not in duel.lasting:  # It lay on a monster that has just gone.
            continue
        if spell.piece == piece.id:
            lift(duel, spell)
        elif spell.caster == piece.id and spell.form != "hold":
            end(duel, spell, "broken")
    del duel.pieces[piece.id]


def expose(duel: Duel, piece: Piece) -> bool:
    """M32: if it is an illusion, it vanishes."""
    spell = duel.bears(piece, "monster")
    if spell is None or not spell.is_illusion:
        return False
    end(duel, spell, "exposed")
    return True


def expose_those_met(duel: Duel) -> None:
    """M32: an illusion vanishes on sharing a field with an enemy."""
    met = []
    for spell in duel.lasting:
        if spell.is_illusion:
            field = spell.field if spell.piece is None else duel.pieces[spell.piece].field
            if any(p.field == field and duel.are_foes(spell.side, p.side) for p in duel.pieces.values()):
                met.append(spell)
    for spell in met:
        end(duel, spell, "exposed")
