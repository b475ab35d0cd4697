"""Gear for a level: what a world has for sale, and what its new characters bring."""

from typing import TypeVar

from msgspec.structs import replace

from dicehall.games.saga.generator.levels.legends import Outfit, legends
from dicehall.games.saga.rules.model.almanac import Almanac, Profession, Race

Kit = TypeVar("Kit", Race, Profession)

_AHEAD = 5
"""A world has the gear of the levels that will be reached in it."""


def wealth(level: int) -> float:
    """What a world's coins and prices are multiplied by."""
    return 1 + min(level, 60) / 10


def with_gear(almanac: Almanac, level: int) -> Almanac:
    """An almanac's own entry keeps its id, and one that has no arrows gets no bows."""
    known = [each for each in legends().outfits if each.level <= level + _AHEAD]
    ids = {id for each in known for id in (*each.arms, each.potion, each.treasure, each.heal, each.harm)}
    items = {
        id: item
        for id, item in legends().items.items()
        if id in ids and (item.ammo is None or item.ammo in almanac.items)
    }
    spells = {id: spell for id, spell in legends().spells.items() if id in ids}
    return replace(almanac, items=items | almanac.items, spells=spells | almanac.spells)


def outfit_for(level: int) -> Outfit | None:
    return next((each for each in reversed(legends().outfits) if each.level <= level), None)


def arms_on_sale(almanac: Almanac, level: int, danger: int) -> list[str]:
    """Those of its own level are sold everywhere, so that a party from a lesser world can catch up."""
    outfits = (outfit_for(level), outfit_for(level + _AHEAD) if danger > 2 else None) if level else ()
    return [id for each in outfits if each for id in each.arms if id in almanac.items]


def outfitted(almanac: Almanac, level: int) -> Almanac:
    """Each race and profession brings that level's kind of whatever it brought before."""
    if (outfit := outfit_for(level)) is None:
        return almanac
    races = {id: _refitted(race, outfit, almanac) for id, race in almanac.races.items()}
    professions = {id: _refitted(each, outfit, almanac) for id, each in almanac.professions.items()}
    return replace(almanac, races=races, professions=professions)


def _refitted(kit: Kit, outfit: Outfit, almanac: Almanac) -> Kit:
    items = tuple(_better(id, outfit, almanac) for id in kit.items)
    greater = {"heal": outfit.heal, "harm": outfit.harm}
    spells = (greater.get(almanac.spells[id].effect) for id in kit.spells)
    learned: list[str] = [id for id in spells if id is not None and id in almanac.spells]
    if isinstance(kit, Profession):  # Or learning it would be the cheapest way to its gear.
        worth = [sum(almanac.items[id].price for id in ids) for ids in (kit.items, items)]
        kit = replace(kit, fee=kit.fee + max(0, worth[1] - worth[0]))
    return replace(kit, items=items, spells=tuple(dict.fromkeys((*kit.spells, *learned))))


def _better(id: str, outfit: Outfit, almanac: Almanac) -> str:
    item, bow = almanac.items[id], almanac.items.get(outfit.bow)
    match item.kind:
        case "weapon":
            new = outfit.bow if item.ammo else outfit.staff if item.art == "staff" else outfit.blade
        case "ammo" if bow and bow.ammo:
            new = bow.ammo
        case "armour":
            new = outfit.armour
        case "shield":
            new = outfit.shield
        case "potion" if almanac.spells[item.spell or ""].effect == "heal":
            new = outfit.potion
        case _:
            new = id
    return new if new in almanac.items else id
