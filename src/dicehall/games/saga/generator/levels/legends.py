"""The creatures and gear of `content/lore/legends.yaml`."""

from functools import cache

from msgspec import Struct, convert

from dicehall.games.saga.generator.lore import lore
from dicehall.games.saga.rules.model.almanac import Creature, Item, Spell, Text


class Outfit(Struct, frozen=True, forbid_unknown_fields=True):
    """Ids of things, and of the spells `heal` and `harm`."""

    level: int
    blade: str
    bow: str
    staff: str
    armour: str
    shield: str
    potion: str
    heal: str
    harm: str
    treasure: str = ""

    @property
    def arms(self) -> tuple[str, ...]:
        return self.blade, self.bow, self.staff, self.armour, self.shield


class Dragon(Struct, frozen=True, forbid_unknown_fields=True):
    level: int
    name: Text
    text: Text


class Legends(Struct, frozen=True, forbid_unknown_fields=True):
    rungs: tuple[dict[str, Creature], ...]
    dragons: tuple[Dragon, ...]
    outfits: tuple[Outfit, ...]
    items: dict[str, Item]
    spells: dict[str, Spell]


@cache
def legends() -> Legends:
    return convert(lore("legends"), Legends, strict=False)
