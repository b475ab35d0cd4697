"""What a spell can be aimed at. A spell that could do nothing there is not offered."""

from itertools import product

from dicehall.games.duel.rules.exploration.items import WEAPONS
from dicehall.games.duel.rules.model.deeds import Aim, Bout, Casting, Deed, OrbThrow
from dicehall.games.duel.rules.model.finds import Item
from dicehall.games.duel.rules.model.pieces import Piece
from dicehall.games.duel.rules.model.runes import MONSTER_RUNES, Spell
from dicehall.games.duel.rules.state import Duel

_TAKE_FIELDS = {
    ("attack", "fire"),
    ("transfer", "wall"),
    *product(("summon", "illusion"), ("fire", "wall", *MONSTER_RUNES)),
}


def aims(duel: Duel, caster: Piece, spell: Spell, within: int) -> list[tuple[Aim, int]]:
    """Each aim no further off than that, with its distance."""
    steps = duel.distances(caster.field)
    found = []
    if takes_field(spell):
        for field in _fields(duel, caster, spell, within):
            if steps[field] <= within:
                found.append((Aim(field=field), steps[field]))
        return found
    for item in weapons(duel, caster, spell):
        for piece in duel.pieces.values():
            if steps[piece.field] <= within and can_touch(duel, caster, spell, piece, item):
                found.append((Aim(piece.id, None, item), steps[piece.field]))
    return found


def takes_field(spell: Spell) -> bool:
    return (spell.action, spell.target) in _TAKE_FIELDS


def weapons(duel: Duel, caster: Piece, spell: Spell) -> list[Item | None]:
    """M20: what Attack Item could use. Any other spell uses nothing."""
    if spell.action == "attack" and spell.target == "item":
        return [item for item in WEAPONS if duel.wields(caster, item)]
    return [None]


def can_touch(duel: Duel, caster: Piece, spell: Spell, piece: Piece, item: Item | None) -> bool:
    """Whether this spell can have this piece as its victim, range aside."""
    foe, subject = duel.are_foes(caster.side, piece.side), spell.subject
    if spell.action == "defence":
        return not foe
    if spell.action == "summon":
        return piece is caster and piece.life <= duel.full_life(piece)
    if subject == "mage" and (piece is caster or not piece.is_mage):
        return False
    if spell.action == "heal":
        return piece.is_mage and not foe and piece.life < duel.full_life(piece)
    if not foe and piece.side != caster.side:  # M58: an ally is left alone.
        return False
    match spell.action, subject:
        case "attack", _:
            return foe and (item != "powder" or piece.is_mage)
        case "transfer", "life":
            return foe
        case "transfer", "fire":
            return foe and (piece.is_mage or piece.kind in ("dragon", "beast"))
        case "transfer", "mage":
            return piece.field != caster.field
        case "transfer", "item":
            return piece is not caster and bool(piece.items)
        case "transfer", "monster":
            return foe and (piece.is_monster or (not piece.is_mage and piece.field != caster.field))
        case _, "rune":
            return foe and piece.is_mage
        case _, "item":
            return bool(piece.items)
        case _, "monster":
            return not piece.is_mage
    return True


def _fields(duel: Duel, caster: Piece, spell: Spell, within: int) -> list[int]:
    if spell.is_fireball:
        return sorted({piece.field for piece in burnt(duel, caster, None)})
    walls = [wall.field for wall in duel.lasting if wall.form == "wall" and wall.field is not None]
    if spell.action == "transfer":
        return [] if caster.field in walls else walls
    barred = walls if spell.target == "wall" else duel.walls()
    return [at for at in (range(len(duel.content.fields)) if within else [caster.field]) if at not in barred]


def burnt(duel: Duel, caster: Piece, field: int | None) -> list[Piece]:
    """M17, M58: whom the caster's fireball hurts on that field, or on any."""
    return [
        piece
        for piece in duel.pieces.values()
        if field in (None, piece.field)
        and piece is not caster
        and (piece.side == caster.side or duel.are_foes(caster.side, piece.side))
    ]


def threatened(duel: Duel, deed: Deed) -> list[Piece]:
    """M9: the enemies that a deed is aimed at, as far as they can tell."""
    if deed.actor not in duel.pieces:  # A release in phase 3 resolves before it (M35).
        return []
    aimed_at: list[Piece | None] = []
    if isinstance(deed, Bout):
        aimed_at = [duel.pieces.get(deed.defender)]
    elif isinstance(deed, OrbThrow):
        aimed_at = [duel.pieces.get(deed.victim)]
    elif isinstance(deed, Casting) and deed.aim.piece is not None:
        aimed_at = [duel.pieces.get(deed.aim.piece)]
    elif isinstance(deed, Casting) and deed.aim.field is not None and deed.spell.is_fireball:
        aimed_at += duel.on(deed.aim.field)
        if duel.lasting and (lure := duel.bears(duel.pieces[deed.actor], "lure")) is not None:  # M22
            lurer = duel.pieces[lure.caster]
            aimed_at += [p for p in duel.on(lurer.field) if p is not lurer and p.field != deed.aim.field]
    return [piece for piece in aimed_at if piece is not None and duel.are_foes(deed.side, piece.side)]
