"""W14, W31: what is added to the d10 of an attack."""

from dicehall.games.saga.rules.character.sheet import Sheet
from dicehall.games.saga.rules.combat.knacks import UseKnack
from dicehall.games.saga.rules.combat.magic import Cast, power_of
from dicehall.games.saga.rules.model.almanac import Knack
from dicehall.games.saga.rules.model.fight import Who
from dicehall.games.saga.table.names import Names


def with_weapon(names: Names, hero: int) -> int:
    return Sheet(names.member(hero), names.view.items).attack.total + names.fighter(Who("hero", hero)).edge


def with_spell(names: Names, cast: Cast) -> int:
    view, caster = names.view, names.member(cast.hero)
    power = power_of(view.spells[cast.spell], caster, cast.source, view.crafts)
    perception = Sheet(caster, view.items).attributes["perception"]
    return perception + power + names.fighter(Who("hero", cast.hero)).edge


def knack_of(names: Names, move: UseKnack) -> Knack:
    return names.view.professions[names.member(move.hero).profession or ""].knacks[move.knack]


def with_knack(names: Names, move: UseKnack) -> int | None:
    """`None` for one that is no attack."""
    knack = knack_of(names, move)
    match knack.effect:
        case "lunge":
            return with_weapon(names, move.hero) + knack.strength
        case "sweep":
            return with_weapon(names, move.hero) - knack.strength
        case "distract":
            perception = Sheet(names.member(move.hero), names.view.items).attributes["perception"]
            return perception + knack.strength + names.fighter(Who("hero", move.hero)).edge
    return None
