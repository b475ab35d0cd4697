"""The numbers on a character sheet, each with the sum that gives it."""

from collections.abc import Mapping
from operator import itemgetter
from typing import NamedTuple

from dicehall.games.saga.rules.model.almanac import Attribute, Craft, CraftEffect, Weights
from dicehall.games.saga.rules.model.hero import Hero
from dicehall.games.saga.rules.model.things import Items, Thing, added, strength_of, weight_of

CURSE = 2
_NUMBER = itemgetter(1)


class Sum(NamedTuple):
    terms: tuple[tuple[str, int], ...]

    @property
    def total(self) -> int:
        return sum(map(_NUMBER, self.terms))


class Sheet:
    """It is worked out once, so make a new one after the character changes."""

    def __init__(self, hero: Hero, items: Items, weights: Weights | None = None) -> None:
        """Only `defence` needs the weights."""
        self.hero, self.items, self.weights = hero, items, weights
        self.attributes: dict[Attribute, int] = dict(hero.attributes)
        carried = [thing for thing, _ in hero.bag if items[thing.item].kind in ("tool", "magic")]
        for id in {thing.item for thing in (*hero.worn.values(), *carried) if not thing.broken}:
            for attribute, bonus in items[id].bonuses.items():
                self.attributes[attribute] += bonus
        if hero.curse is not None:
            self.attributes[hero.curse] -= CURSE
        self.bag_weight = weight_of(hero.bag, items)

    @property
    def bag_limit(self) -> int:
        """W10."""
        return 4 + 2 * self.attributes["strength"]

    @property
    def load(self) -> Sum:
        """W3."""
        return Sum((("armour_weight", self._armour_weight), ("half_bag", self.bag_weight // 2)))

    @property
    def _armour_weight(self) -> int:
        armour, shield, items = self.hero.worn.get("armour"), self.hero.worn.get("shield"), self.items
        return (items[armour.item].weight if armour else 0) + (items[shield.item].weight if shield else 0)

    @property
    def mobility(self) -> Sum:
        """W3: the mobility number."""
        return Sum((("mobility", self.attributes["mobility"]), *self._burden))

    @property
    def defences(self) -> int:
        """W16: how many defence rolls in a round."""
        return max(0, self.mobility.total)

    @property
    def weapon(self) -> Thing | None:
        """The one in hand, unless it is broken or has nothing to shoot."""
        weapon = self.hero.worn.get("weapon")
        if weapon is None or weapon.broken or (self.items[weapon.item].ammo and not self.ammo):
            return None
        return weapon

    @property
    def ammo(self) -> Thing | None:
        weapon = self.hero.worn.get("weapon")
        wanted = weapon and self.items[weapon.item].ammo
        return next((thing for thing, _ in self.hero.bag if thing.item == wanted), None) if wanted else None

    @property
    def ranged(self) -> bool:
        return self.weapon is not None and self.ammo is not None

    @property
    def attack(self) -> Sum:
        """W14."""
        attribute: Attribute = "dexterity" if self.ranged else "strength"
        weapon = strength_of(self.weapon, self.items) if self.weapon else 0
        return Sum(((attribute, self.attributes[attribute]), ("weapon", weapon), *self._burden))

    @property
    def defence(self) -> Sum:
        """W15. A shield needs a free hand."""
        worn, items, weapon = self.hero.worn, self.items, self.weapon
        armour = strength_of(worn["armour"], items) if "armour" in worn else 0
        free = weapon is None or not items[weapon.item].two_handed
        shield = strength_of(worn["shield"], items) if "shield" in worn and free else 0
        return Sum((*self._wariness, ("armour", armour), ("shield", shield)))

    @property
    def defending(self) -> Attribute:
        """The attribute, half of which counts for defence."""
        assert self.weights is not None
        rivals: tuple[Attribute, ...] = ("dexterity", "strength", "perception")
        return (
            min(rivals, key=self.attributes.__getitem__)
            if self.weights.defence_from == "weakest"
            else "dexterity"
        )

    @property
    def _wariness(self) -> list[tuple[str, int]]:
        """The part of the defence number that the almanac sets."""
        weights = self.weights
        assert weights is not None
        terms = [(f"half_{weights.defence_from}", self.attributes[self.defending] // 2)]
        if weights.defence_per_level:
            terms.append(("level", weights.defence_per_level * self.hero.level))
        return [*terms, ("base", weights.defence_base)] if weights.defence_base else terms

    @property
    def lockpick(self) -> Thing | None:
        """W26: the best one in the bag."""
        tools = (thing for thing, _ in self.hero.bag if self.items[thing.item].kind == "tool")
        picks = [thing for thing in tools if strength_of(thing, self.items)]
        return max(picks, key=lambda pick: strength_of(pick, self.items), default=None)

    def has_room(self, thing: Thing, count: int = 1) -> bool:
        if not (each := self.items[thing.item].weight) or self.bag_weight + each * count <= self.bag_limit:
            return True
        weight = weight_of(added(self.hero.bag, thing, count), self.items)
        return weight <= max(self.bag_limit, self.bag_weight)

    @property
    def _burden(self) -> tuple[tuple[str, int], ...]:
        return ("body", -self.attributes["body"]), ("load", -self._armour_weight - self.bag_weight // 2)


def rank_in(hero: Hero, effect: CraftEffect, crafts: Mapping[str, Craft]) -> int:
    return max((rank for id, rank in hero.crafts.items() if crafts[id].effect == effect), default=0)


def skill_in(hero: Hero, effect: CraftEffect, crafts: Mapping[str, Craft]) -> int:
    """W20: the number that their rank gives."""
    known = (crafts[id].ranks[rank - 1] for id, rank in hero.crafts.items() if crafts[id].effect == effect)
    return max(known, default=0)
