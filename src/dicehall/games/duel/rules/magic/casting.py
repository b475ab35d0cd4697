"""M13, M35 to M39: announcing a spell, and resolving it."""

from functools import lru_cache

from msgspec.structs import replace

from dicehall.engine import Dice
from dicehall.games.duel.rules.choices import Step
from dicehall.games.duel.rules.combat.wounds import roll
from dicehall.games.duel.rules.events import Countered, Fizzled, MagicRolled
from dicehall.games.duel.rules.exploration.entering import land
from dicehall.games.duel.rules.exploration.items import use
from dicehall.games.duel.rules.magic import lasting
from dicehall.games.duel.rules.magic.aims import aims, can_aim, can_touch, weapons
from dicehall.games.duel.rules.magic.effects import Hit
from dicehall.games.duel.rules.model.deeds import Aim, Casting, Form, Lasting, Source
from dicehall.games.duel.rules.model.pieces import BREEDS, Piece
from dicehall.games.duel.rules.model.runes import Spell, priced
from dicehall.games.duel.rules.state import Duel, Hand


class Cast(Step, frozen=True):
    piece: int
    spell: Spell
    aim: Aim
    cost: int

    def run(self, duel: Duel, dice: Dice) -> None:
        caster = duel.pieces[self.piece]
        caster.spent = True
        duel.power[caster.side] -= self.cost
        source: Source = "runes" if caster.is_mage else "free"
        duel.announce(Casting(caster.side, caster.id, self.spell, self.aim, self.cost, source))


def may_cast(duel: Duel, mage: Piece) -> bool:
    """As far as the other side can tell."""
    if duel.power[mage.side] <= 0 or len(mage.runes) < 2:
        return False
    return not (duel.lasting and duel.is_held(mage, "rune"))


def affordable(duel: Duel, mage: Piece) -> list[tuple[Spell, int, int]]:
    """Each with its cost and range."""
    return _affordable(mage.runes, duel.house.transfer_rune, duel.power[mage.side])


@lru_cache(maxsize=1024)
def _affordable(runes: Hand, transfer_rune: bool, power: int) -> list[tuple[Spell, int, int]]:
    return [(spell, cost, near) for spell, cost, near in priced(runes, transfer_rune) if cost <= power]


def casts(duel: Duel, mage: Piece) -> list[Cast]:
    """In phase 3, by a mage who `may_cast`."""
    found: list[Cast] = []
    steps = duel.distances(mage.field)
    for spell, cost, near in affordable(duel, mage):
        overlay = spell.overlay
        if overlay is None:
            for aim, _ in aims(duel, mage, spell, near, steps):
                found.append(Cast(mage.id, spell, aim, cost))
        elif overlay == "suspend":
            found.append(Cast(mage.id, spell, Aim(), cost))
        elif overlay == "trap":
            for item in weapons(duel, mage, spell):
                found.append(Cast(mage.id, spell, Aim(None, None, item), cost))
        elif overlay == "reach" and (spare := duel.power[mage.side] - cost):
            for aim, distance in aims(duel, mage, spell, near + spare, steps):
                if distance > near:
                    found.append(Cast(mage.id, spell, aim, cost + distance - near))
    return found


def free_casts(duel: Duel, monster: Piece) -> list[Cast]:
    """M39."""
    return [
        Cast(monster.id, spell, aim, 0)
        for spell in BREEDS[monster.kind].free_spells
        for aim, _ in aims(duel, monster, spell, spell.range)
    ]


def still_holds(duel: Duel, caster: Piece, casting: Casting) -> bool:
    """M8: whether it has its runes, and its aim is there and in range."""
    spell, aim = casting.spell, casting.aim
    if caster.is_mage and (duel.is_held(caster, "rune") or not set(caster.runes).issuperset(spell.runes)):
        return False
    if aim.deed is not None:
        return aim.deed in duel.deeds
    return spell.is_prepared or can_aim(duel, caster, spell, casting.range, aim)


def resolve(duel: Duel, caster: Piece, casting: Casting, dice: Dice) -> None:
    if lasting.expose(duel, caster):  # M32
        return
    if casting.source != "released":
        magic = duel.magic(caster)
        face = roll(dice, "magic", caster, (magic + 1,), about=casting.spell)
        duel.tell(MagicRolled(casting.as_seen(), face, magic))
        if face > magic:
            return
    if casting.spell.is_prepared:
        _prepare(duel, caster, casting)
    elif casting.aim.deed is not None:
        _counter(duel, caster, casting.spell, casting.aim.deed)
    elif (hit := _hit(duel, caster, casting)) is not None:
        land(duel, hit, dice)


def _prepare(duel: Duel, caster: Piece, casting: Casting) -> None:
    """M35, M36."""
    spell, is_trap = casting.spell, casting.spell.overlay == "trap"
    form: Form = "trap" if is_trap else "suspended"
    prepared = Lasting(duel.next_number(), form, caster.side, caster.id, spell, spell.runes)
    field = caster.field if is_trap else None
    lasting.begin(duel, replace(prepared, field=field, cost=casting.cost, item=casting.aim.item))


def _counter(duel: Duel, caster: Piece, spell: Spell, number: int) -> None:
    """M34 cancels a Transfer, and M37 turns any spell round."""
    coming = duel.deeds[number]
    assert isinstance(coming, Casting)
    duel.tell(Countered(caster.id, coming, spell.overlay == "reflect"))
    if spell.overlay == "reflect":
        duel.deeds[number] = replace(coming, reflector=caster.id)
    else:
        del duel.deeds[number]


def _hit(duel: Duel, caster: Piece, casting: Casting) -> Hit | None:
    spell, aim = casting.spell, casting.aim
    victim = caster if aim.piece is None else duel.pieces[aim.piece]
    if aim.item is not None:
        use(duel, caster, aim.item, victim)
    if casting.reflector is None:
        field = victim.field if aim.field is None else aim.field
        parries = casting.answer and casting.source == "runes" and spell.overlay is None
        return Hit(caster, spell, spell.runes if caster.is_mage else (), victim, field, aim.item, parries)
    # M37. A fireball has no one victim, so whoever reflected it stands in.
    thrower = duel.pieces.get(casting.reflector) if spell.is_fireball else victim
    if thrower is not None and (spell.is_fireball or can_touch(duel, thrower, spell, caster, aim.item)):
        return Hit(thrower, spell, (), caster, caster.field, aim.item)
    duel.tell(Fizzled(spell.pair, caster.id))
    return None
