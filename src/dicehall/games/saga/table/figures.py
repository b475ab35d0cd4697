"""How someone of the party is drawn at full length: their face, on a body that wears what they do."""

from typing import NamedTuple

from dicehall.engine.pictures import is_picture
from dicehall.games.saga.rules.model.almanac import Item
from dicehall.games.saga.rules.model.hero import Hero
from dicehall.games.saga.rules.view import Fighter
from dicehall.games.saga.table.goods import Goods

_CLOTHES = ("tunic", "leather", "mail", "plate", "robe")
_CLOAKS = 6


class Figure(NamedTuple):
    face: str
    cloak: int
    clothes: str
    weapon: str | None
    shield: str | None = None
    ranged: bool = False


def _held(item: Item) -> str:
    """Someone's own picture of it could not be put in a hand."""
    if not is_picture(item.art):
        return item.art
    return "shield" if item.kind == "shield" else "bow" if item.ammo else "sword"


def of_hero(goods: Goods, hero: Hero) -> Figure:
    sheet, items = goods.sheet(hero), goods.view.items
    worn = {slot: items[thing.item] for slot, thing in hero.worn.items() if not thing.broken}
    weapon = items[sheet.weapon.item] if sheet.weapon else None
    armour, shield = worn.get("armour"), worn.get("shield")
    return Figure(
        goods.names.face(hero),
        hero.id % _CLOAKS,
        armour.art if armour and armour.art in _CLOTHES else _CLOTHES[0],
        _held(weapon) if weapon else None,
        _held(shield) if shield and not (weapon and weapon.two_handed) else None,
        sheet.ranged,
    )


def of_foe(foe: Fighter) -> Figure | None:
    """Only a person is drawn so. A creature has its own picture."""
    return Figure(foe.portrait, _CLOAKS, "tunic", "club") if foe.portrait else None


def of_hireling(hireling: Fighter) -> Figure:
    return Figure(hireling.portrait, _CLOAKS, "leather", "spear")
