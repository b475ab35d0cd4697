"""What a spell can be aimed at. A spell that could do nothing there is not offered."""

from collections.abc import Sequence
from itertools import product
from operator import attrgetter

from dicehall.games.duel.rules.exploration.items import WEAPONS
from dicehall.games.duel.rules.model.deeds import Aim, Bout, Casting, Deed, OrbThrow
from dicehall.games.duel.rules.model.finds import Item
from dicehall.games.duel.rules.model.pieces import FOES, Piece
from dicehall.games.duel.rules.model.runes import MONSTER_RUNES, Spell
from dicehall.games.duel.rules.state import Duel

_FIELD = attrgetter("field")
_TAKE_FIELDS = {
    ("attack", "fire"),
    ("transfer", "wall"),
    *product(("summon", "illusion"), ("fire", "wall", *MONSTER_RUNES)),
}


def aims(
    duel: Duel, caster: Piece, spell: Spell, within: int, steps: Sequence[int] = ()
) -> list[tuple[Aim, int]]:
    """Each aim no further off than that, with its distance. Give the caster's `steps` if they are at hand."""
    steps = steps or duel.distances(caster.field)
    found = []
    if takes_field(spell):
        for field in _fields(duel, caster, spell, within):
            if steps[field] <= within:
                found.append((Aim(None, field), steps[field]))
        return found
    for item in weapons(duel, caster, spell):
        for piece in duel.pieces.values():
            if steps[piece.field] <= within and can_touch(duel, caster, spell, piece, item):
                found.append((Aim(piece.id, None, item), steps[piece.field]))
    return found


def can_aim(duel: Duel, caster: Piece, spell: Spell, within: int, aim: Aim) -> bool:
    """Whether it is one of `aims`."""
    steps = duel.distances(caster.field)
    if takes_field(spell):
        field = aim.field
        return field is not None and steps[field] <= within and field in _fields(duel, caster, spell, within)
    if aim.piece is None or (piece := duel.pieces.get(aim.piece)) is None or steps[piece.field] > within:
        return False
    return aim.item in weapons(duel, caster, spell) and can_touch(duel, caster, spell, piece, aim.item)


def takes_field(spell: Spell) -> bool:
    return (spell.action, spell.target) in _TAKE_FIELDS


def weapons(duel: Duel, caster: Piece, spell: Spell) -> list[Item | None]:
    """M20: what Attack Item could use. Any other spell uses nothing."""
    if spell.action == "attack" and spell.target == "item":
        return [item for item in WEAPONS if duel.wields(caster, item)]
    return [None]


def can_touch(duel: Duel, caster: Piece, spell: Spell, piece: Piece, item: Item | None) -> bool:
    """Whether this spell can have this piece as its victim, range aside."""
    action = spell.action
    if action == "summon":
        return piece is caster and piece.life <= duel.full_life(piece)
    foe = piece.side in FOES[duel.allied][caster.side]
    if action == "defence":
        return not foe
    if spell.target == "mage" and (piece is caster or not piece.is_mage):
        return False
    if action == "heal":
        return not foe and piece.is_mage and piece.life < duel.full_life(piece)
    if action == "attack":
        return foe and (item != "powder" or piece.is_mage)
    if not foe and piece.side != caster.side:  # M58: an ally is left alone.
        return False
    match spell.subject:
        case "life" if action == "transfer":
            return foe
        case "fire" if action == "transfer":
            return foe and (piece.is_mage or piece.kind in ("dragon", "beast"))
        case "mage" if action == "transfer":
            return piece.field != caster.field
        case "item" if action == "transfer":
            return piece is not caster and bool(piece.items)
        case "monster" if action == "transfer":
            return foe and (piece.is_monster or (not piece.is_mage and piece.field != caster.field))
        case "rune":
            return foe and piece.is_mage
        case "item":
            return bool(piece.items)
        case "monster":
            return not piece.is_mage
    return True


def _fields(duel: Duel, caster: Piece, spell: Spell, within: int) -> Sequence[int]:
    if spell.is_fireball:
        return sorted(set(map(_FIELD, burnt(duel, caster, None))))
    anywhere = range(len(duel.content.fields)) if within else (caster.field,)
    if not duel.lasting:
        return () if spell.action == "transfer" else anywhere
    walls = [wall.field for wall in duel.lasting if wall.form == "wall" and wall.field is not None]
    if spell.action == "transfer":
        return [] if caster.field in walls else walls
    barred = walls if spell.target == "wall" else duel.walls()
    return [at for at in anywhere if at not in barred]


def burnt(duel: Duel, caster: Piece, field: int | None) -> list[Piece]:
    """M17, M58: whom the caster's fireball hurts on that field, or on any."""
    sides, pieces = (caster.side, *FOES[duel.allied][caster.side]), []
    for piece in duel.pieces.values():
        if (field is None or piece.field == field) and piece is not caster and piece.side in sides:
            pieces.append(piece)
    return pieces


def threatened(duel: Duel, deed: Deed) -> list[Piece]:
    """M9: the enemies that a deed is aimed at, as far as they can tell."""
    if deed.actor not in duel.pieces:  # A release in phase 3 resolves before it (M35).
        return []
    aimed_at: Sequence[Piece | None] = ()
    if isinstance(deed, Bout):
        aimed_at = [duel.pieces.get(deed.defender)]
    elif isinstance(deed, OrbThrow):
        aimed_at = [duel.pieces.get(deed.victim)]
    elif isinstance(deed, Casting) and deed.aim.piece is not None:
        aimed_at = [duel.pieces.get(deed.aim.piece)]
    elif isinstance(deed, Casting) and deed.aim.field is not None and deed.spell.is_fireball:
        aimed_at = duel.on(deed.aim.field)
        if duel.lasting and (lure := duel.bears(duel.pieces[deed.actor], "lure")) is not None:  # M22
            lurer = duel.pieces[lure.caster]
            aimed_at += [p for p in duel.on(lurer.field) if p is not lurer and p.field != deed.aim.field]
    foes, enemies = FOES[duel.allied][deed.side], []
    for piece in aimed_at:
        if piece is not None and piece.side in foes:
            enemies.append(piece)
    return enemies
