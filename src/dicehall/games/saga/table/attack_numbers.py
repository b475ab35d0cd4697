"""W14, W31: what is added to the d10 of an attack."""

from dicehall.games.saga.rules.character.sheet import Sheet
from dicehall.games.saga.rules.combat.magic import Cast, power_of
from dicehall.games.saga.rules.model.fight import Who
from dicehall.games.saga.table.names import Names


def with_weapon(names: Names, hero: int) -> int:
    return Sheet(names.member(hero), names.view.items).attack.total + names.fighter(Who("hero", hero)).edge


def with_spell(names: Names, cast: Cast) -> int:
    view, caster = names.view, names.member(cast.hero)
    power = power_of(view.spells[cast.spell], caster, cast.source, view.crafts)
    perception = Sheet(caster, view.items).attributes["perception"]
    return perception + power + names.fighter(Who("hero", cast.hero)).edge
