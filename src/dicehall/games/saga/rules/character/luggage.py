"""What a character needs of one almanac to be played with another."""

from collections import defaultdict
from collections.abc import Mapping
from itertools import count
from typing import Any

from msgspec.structs import replace

from dicehall.games.saga.rules.gm.additions import Additions
from dicehall.games.saga.rules.model.almanac import Almanac
from dicehall.games.saga.rules.model.hero import Hero
from dicehall.games.saga.rules.model.things import Stacks, Thing, added

_KIT = {"items": "items", "spells": "spells", "crafts": "crafts"}
_TABLE_OF_FIELD: Mapping[str, Mapping[str, str]] = {
    "races": _KIT,
    "professions": _KIT,
    "creatures": {"hide": "items"},
    "items": {"ammo": "items", "spell": "spells", "bends_into": "items", "creature": "creatures"},
}
_IDENTITY = ("name", "kind", "effect", "carries")
"""Entries that agree in these are one thing, and each almanac gives it its own numbers."""


class Luggage:
    """Whatever `there` lacks comes along from `home`, under a new id if its own means something else."""

    def __init__(self, home: Almanac, there: Almanac) -> None:
        self.home, self.there = home, there
        self._ids: dict[tuple[str, str], str] = {}
        self._packed: defaultdict[str, dict[str, Any]] = defaultdict(dict)

    @property
    def additions(self) -> Additions:
        """For all who have been carried so far."""
        tables: dict[str, Any] = dict(self._packed)
        return Additions(**tables)

    def carry(self, hero: Hero) -> Hero:
        bag: Stacks = ()
        for thing, number in hero.bag:
            bag = added(bag, self._thing(thing), number)
        return replace(
            hero,
            race=self._id("races", hero.race),
            profession=hero.profession and self._id("professions", hero.profession),
            worn={slot: self._thing(thing) for slot, thing in hero.worn.items()},
            bag=bag,
            spells=self._ids_in("spells", hero.spells),
            crafts=self._ids_in("crafts", hero.crafts),
        )

    def _thing(self, thing: Thing) -> Thing:
        return replace(thing, item=self._id("items", thing.item), wounds=0)

    def _ids_in(self, table: str, named: Any) -> Any:
        if isinstance(named, Mapping):
            return {self._id(table, id): value for id, value in named.items()}
        if isinstance(named, tuple):
            return tuple(self._id(table, id) for id in named)
        return named and self._id(table, named)

    def _id(self, table: str, id: str) -> str:
        if (table, id) not in self._ids:
            self._pack(table, id)
        return self._ids[table, id]

    def _pack(self, table: str, id: str) -> None:
        ours, theirs = getattr(self.home, table), getattr(self.there, table)
        entry, new, numbers = ours[id], id, count(2)
        while not _is_same(entry, theirs[new]) if new in theirs else new != id and new in ours:
            new = f"{id[:50]}_{next(numbers)}"
        self._ids[table, id] = new
        if new not in theirs:
            fields = _TABLE_OF_FIELD.get(table, {})
            changes = {field: self._ids_in(of, getattr(entry, field)) for field, of in fields.items()}
            # A mount's kind must not begin to wander in a land that never had it.
            self._packed[table][new] = replace(
                entry, **changes, **{"haunts": ()} if table == "creatures" else {}
            )


def _is_same(one: object, other: object) -> bool:
    return all(getattr(one, field, None) == getattr(other, field, None) for field in _IDENTITY)
