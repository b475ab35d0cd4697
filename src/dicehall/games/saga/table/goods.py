"""What a thing is, and what having it would change on a character's sheet."""

from typing import NamedTuple
from zlib import crc32

from dicehall.games.saga.rules.character.sheet import Sheet
from dicehall.games.saga.rules.model.almanac import Spell
from dicehall.games.saga.rules.model.hero import Hero
from dicehall.games.saga.rules.model.things import SLOTS, Thing, full_charge, new_thing, strength_of
from dicehall.games.saga.rules.town.market import asking_price, offer_for
from dicehall.games.saga.rules.travel.pace import Pace
from dicehall.games.saga.table.names import Names


class Change(NamedTuple):
    number: str
    by: int


class Ware(NamedTuple):
    """A line of the market."""

    thing: Thing
    lot: int
    """How many change hands for each click."""
    prices: list[int]
    """For none, one lot, two and so on."""
    changes: list[Change]


_MOST_LOTS = 9


def outfit(hero: Hero) -> tuple[object, ...]:
    """All that their numbers depend on, for the facts of a `Cached`."""
    return hero.bag, hero.worn, hero.attributes, hero.curse, hero.level


class Goods:
    def __init__(self, names: Names) -> None:
        self.names, self.view, self.words = names, names.view, names.words
        self._numbers: dict[int, dict[str, int]] = {}

    def sheet(self, hero: Hero) -> Sheet:
        return Sheet(hero, self.view.items, self.view.weights)

    def pace(self, sheet: Sheet) -> Pace:
        mount = sheet.hero.worn.get("mount")
        carries = self.view.mounts[self.view.items[mount.item].creature or ""].carries if mount else None
        return Pace.of([(sheet.mobility.total, carries or "walking")])

    def numbers(self, hero: Hero) -> dict[str, int]:
        sheet = self.sheet(hero)
        fighting = {"attack": sheet.attack.total, "defence": sheet.defence.total, "defences": sheet.defences}
        return fighting | {"speed": self.pace(sheet).speed}

    def _changes(self, hero: Hero, changed: Hero) -> list[Change]:
        if hero.id not in self._numbers:
            self._numbers[hero.id] = self.numbers(hero)
        before, after = self._numbers[hero.id], self.numbers(changed)
        return [Change(name, after[name] - before[name]) for name in before if after[name] != before[name]]

    def if_carried(self, hero: Hero, thing: Thing, count: int = 1) -> list[Change]:
        (changed := hero.copy()).stow(thing, count)
        return self._changes(hero, changed)

    def if_worn(self, hero: Hero, thing: Thing, new: bool = False) -> list[Change]:
        """A bow is judged as if there were something to shoot."""
        changed, item = hero.copy(), self.view.items[thing.item]
        changed.stow(thing, new)
        changed.wear(SLOTS[item.kind], thing)
        if item.ammo is not None and not changed.owns(Thing(item.ammo)):
            changed.stow(Thing(item.ammo))
        return self._changes(hero, changed)

    def wares(self, hero: Hero, sells: tuple[str, ...]) -> list[Ware]:
        wares = []
        for id in sells:
            item, thing = self.view.items[id], new_thing(id, self.view.items)
            price = asking_price(item, self.names.party.haggling)
            changes = self.if_worn(hero, thing, new=True) if item.kind in SLOTS else []
            if item.kind not in SLOTS and (item.weight or item.bonuses):
                changes = self.if_carried(hero, thing, item.bundle)
            wares.append(Ware(thing, item.bundle, [price * lots for lots in range(_MOST_LOTS + 1)], changes))
        return wares

    def saleable(self, hero: Hero) -> list[Ware]:
        """Ammunition goes all at once."""
        wares, items = [], self.view.items
        for thing in hero.things():
            owned = hero.owns(thing)
            lot = owned if items[thing.item].bundle > 1 else 1
            counts = range(0, owned + 1, lot)
            wares.append(
                Ware(thing, lot, [offer_for(thing, n, items, self.names.party.haggling) for n in counts], [])
            )
        return wares

    def fingerprint(self, hero: Hero) -> int:
        return crc32(repr((hero.bag, hero.worn)).encode())

    def facts(self, thing: Thing) -> str:
        items, words = self.view.items, self.words
        item, facts = items[thing.item], []
        if item.strength and not thing.broken:
            facts.append(words(f"fact-{item.kind}", strength=strength_of(thing, items)))
        if item.ammo is not None:
            facts.append(words("fact-ammo", ammo=self.names.item(item.ammo).lower()))
        if item.two_handed:
            facts.append(words("fact-two-handed"))
        facts += [f"{words(f'attribute-{name}').lower()} {bonus:+}" for name, bonus in item.bonuses.items()]
        if item.spell is not None:
            facts.append(self.effect(self.view.spells[item.spell]))
        if item.charge:
            facts.append(words("fact-charge", charge=thing.charge, full=full_charge(thing, items)))
        if item.creature is not None:
            facts.append(words(f"fact-{self.view.mounts[item.creature].carries}"))
        if item.weight:
            facts.append(words("fact-weight", weight=item.weight))
        return " · ".join(facts)

    def effect(self, spell: Spell) -> str:
        return self.words(
            f"effect-{spell.effect}", strength=spell.strength, all=spell.target in ("party", "place")
        )

    def spell_facts(self, spell: Spell) -> str:
        return self.words("spell-facts", cost=spell.cost, effect=self.effect(spell))
