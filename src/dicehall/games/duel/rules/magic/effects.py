"""M16 to M34: what a spell does. The action rune picks the rule, and the target rune its object."""

from collections.abc import Callable
from typing import NamedTuple, cast

from dicehall.engine import Dice
from dicehall.games.duel.rules.combat.fights import fight_at_range
from dicehall.games.duel.rules.combat.theft import lose_rune, rob
from dicehall.games.duel.rules.combat.wounds import heal, resists, wound_by_spell
from dicehall.games.duel.rules.events import Appeared, FireballLanded, Fizzled, Pulled, Shielded, Struck
from dicehall.games.duel.rules.exploration.items import orb_loss
from dicehall.games.duel.rules.magic import lasting
from dicehall.games.duel.rules.magic.aims import burnt
from dicehall.games.duel.rules.model.deeds import Form, Lasting
from dicehall.games.duel.rules.model.finds import Item
from dicehall.games.duel.rules.model.pieces import Kind, Piece
from dicehall.games.duel.rules.model.runes import Rune, Spell
from dicehall.games.duel.rules.state import Duel


class Hit(NamedTuple):
    """A spell that has worked, with all about its overlay settled."""

    caster: Piece
    spell: Spell
    runes: tuple[Rune, ...]
    """Those that it keeps if it lasts."""
    victim: Piece
    """The caster, for a spell that takes a field."""
    field: int
    item: Item | None = None
    parries: bool = False
    """M16: cast in phase 4 with no overlay."""


Effect = Callable[[Duel, Hit, Dice], Piece | None]
"""It returns the piece that it has put on a field, if any."""


def take_effect(duel: Duel, hit: Hit, dice: Dice) -> Piece | None:
    if hit.spell.is_fireball:
        return _fireball(duel, hit, dice)
    if hit.victim is not hit.caster:
        duel.tell(Struck(hit.caster.id, hit.spell.pair, hit.victim.id))
    if duel.are_foes(hit.caster.side, hit.victim.side) and resists(duel, hit.victim, hit.spell, dice):
        return None
    return _EFFECTS[hit.spell.action](duel, hit, dice)


def _last(duel: Duel, hit: Hit, form: Form, piece: int | None = None, field: int | None = None) -> None:
    number, caster = duel.next_number(), hit.caster
    runes = () if form == "parry" else hit.runes
    lasting.begin(duel, Lasting(number, form, caster.side, caster.id, hit.spell, runes, piece, field))


def _fireball(duel: Duel, hit: Hit, dice: Dice) -> Piece | None:
    """M17, M28, and M22's lure."""
    caster, field, spared = hit.caster, hit.field, None
    if (lure := duel.bears(caster, "lure")) is not None and duel.are_foes(lure.side, caster.side):
        lasting.lift(duel, lure)
        field, spared = duel.pieces[lure.caster].field, lure.caster
    duel.tell(FireballLanded(caster.id, field, spared))
    # Monsters burn first, while whoever summoned them still stands.
    for piece in sorted(burnt(duel, caster, field), key=lambda piece: not piece.is_monster):
        if piece.id != spared and not resists(duel, piece, hit.spell, dice):
            wound_by_spell(duel, piece, 1, "fire", caster.side, dice)
    return None


def _defence(duel: Duel, hit: Hit, dice: Dice) -> None:
    """M16."""
    _last(duel, hit, "parry" if hit.parries else "ward", hit.victim.id)


def _attack(duel: Duel, hit: Hit, dice: Dice) -> None:
    caster, victim = hit.caster, hit.victim
    if hit.spell.target == "rune":  # M18. The rune goes first, or it would fall with a dying mage.
        lose_rune(duel, victim, None, dice)
        wound_by_spell(duel, victim, 1, "spell", caster.side, dice)
    elif hit.item == "orb":  # M20
        wound_by_spell(duel, victim, orb_loss(caster, victim, dice), "orb", caster.side, dice)
    elif hit.item == "spear":
        wound_by_spell(duel, victim, 1, "spear", caster.side, dice)
    elif hit.item == "powder":
        rob(duel, caster, victim, runes_too=True)
    else:  # M19. The Sword's +1 is counted with its holder, unless the spell was reflected.
        fight_at_range(duel, caster, victim, hit.item == "sword" and "sword" not in caster.items, dice)


def _transfer(duel: Duel, hit: Hit, dice: Dice) -> Piece | None:
    caster, victim = hit.caster, hit.victim
    match hit.spell.subject:
        case "life":  # M21
            if wound_by_spell(duel, victim, 1, "spell", caster.side, dice) and caster.id in duel.pieces:
                heal(duel, caster, 1, "spell")
        case "fire":  # M22
            _last(duel, hit, "lure", victim.id)
        case "rune":  # The house rule.
            lose_rune(duel, victim, caster, dice)
        case "item":  # M24
            rob(duel, caster, victim, runes_too=False)
        case "wall":  # M26
            wall = next(wall for wall in duel.lasting if wall.form == "wall" and wall.field == hit.field)
            lasting.end(duel, wall, "exposed" if wall.is_illusion else "used")
            if not wall.is_illusion:
                _last(duel, hit, "wall", field=caster.field)
        case _:
            return _pull(duel, hit)
    return None


def _pull(duel: Duel, hit: Hit) -> Piece | None:
    """M23, M25."""
    caster, victim = hit.caster, hit.victim
    if duel.is_pinned(victim):
        duel.tell(Shielded(victim.id, "hold"))
        return None
    entered, victim.field = victim.field != caster.field, caster.field
    duel.tell(Pulled(victim.id, victim.field, caster.side if victim.is_monster else None))
    if victim.is_monster:
        if (summons := duel.bears(victim, "monster")) is not None:
            lasting.lift(duel, summons)
        victim.side, victim.fresh = caster.side, True
        _last(duel, hit, "monster", victim.id)
    return victim if entered else None


def _conjure(duel: Duel, hit: Hit, dice: Dice) -> Piece | None:
    """An Illusion does as a Summon does until it is exposed (M32), but for its blaze."""
    match hit.spell.subject:
        case "life":  # M27
            heal(duel, hit.caster, 1, "spell", above=1)
        case "fire":  # M33
            _last(duel, hit, "blaze", field=hit.field)
        case "wall":  # M30. Only a trap can come to a field that has one already.
            if any(wall.form == "wall" and wall.field == hit.field for wall in duel.lasting):
                duel.tell(Fizzled(hit.spell.as_seen().pair, hit.caster.id))
            else:
                _last(duel, hit, "wall", field=hit.field)
        case _:  # M29
            monster = lasting.add_monster(duel, cast(Kind, hit.spell.target), hit.caster.side, hit.field)
            duel.tell(Appeared(monster.id, monster.kind, monster.side, monster.field, "summoned"))
            _last(duel, hit, "monster", monster.id)
            return monster
    return None


def _heal(duel: Duel, hit: Hit, dice: Dice) -> None:
    """M31."""
    heal(duel, hit.victim, 1, "spell")


def _hold(duel: Duel, hit: Hit, dice: Dice) -> None:
    """M34. The other side is the victim's or, on a friend, the rival's."""
    caster, victim = hit.caster, hit.victim
    until = (1 - caster.side if victim.side == caster.side else victim.side), duel.turn
    hold = Lasting(duel.next_number(), "hold", caster.side, caster.id, hit.spell, (), victim.id, until=until)
    lasting.begin(duel, hold)


_EFFECTS: dict[Rune, Effect] = {
    "defence": _defence,
    "attack": _attack,
    "transfer": _transfer,
    "summon": _conjure,
    "heal": _heal,
    "illusion": _conjure,
    "hold": _hold,
}
