"""One particular item, and what wear and repair have made of it (W21)."""

from collections.abc import Mapping
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from dicehall.games.saga.rules.model.almanac import Item

Items = Mapping[str, Item]
Grade = Literal["sound", "patched", "fine"]
Slot = Literal["weapon", "armour", "shield", "mount"]
SLOTS: dict[str, Slot] = {"weapon": "weapon", "armour": "armour", "shield": "shield", "mount": "mount"}
"""Where each kind of item is worn, if it is."""


class Thing(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    item: str
    grade: Grade = "sound"
    broken: bool = False
    charge: int = 0
    wounds: int = 0
    """A mount's."""
    worthless: bool = False
    """A successor brought it, so no trader pays for it and nobody else can have it (W4)."""


Stacks = tuple[tuple[Thing, int], ...]


def new_thing(id: str, items: Items, broken: bool = False) -> Thing:
    return Thing(id, broken=broken, charge=items[id].charge)


def _graded(original: int, grade: Grade) -> int:
    if grade == "fine" and original:
        return original + max(1, original // 4)
    return original // 2 if grade == "patched" else original


def strength_of(thing: Thing, items: Items) -> int:
    """A beginner's repair weakens only weapons."""
    item = items[thing.item]
    if thing.broken:
        return 0
    if item.kind == "weapon" or (item.kind in ("armour", "shield") and thing.grade == "fine"):
        return _graded(item.strength, thing.grade)
    return item.strength


def full_charge(thing: Thing, items: Items) -> int:
    return _graded(items[thing.item].charge, thing.grade)


def price_of(thing: Thing, items: Items) -> int:
    """A bundle's."""
    price = 0 if thing.worthless else _graded(items[thing.item].price, thing.grade)
    return price // 4 if thing.broken else price


def needs_repair(thing: Thing, rank: int) -> bool:
    return rank > 0 and (thing.broken or (rank == 3 and thing.grade == "patched"))


def can_improve(thing: Thing, rank: int, items: Items) -> bool:
    """W21: a grandmaster's work on a sound thing, where it would do more than raise the price."""
    item = items[thing.item]
    gains = item.charge or (item.strength and item.kind in ("weapon", "armour", "shield"))
    return rank == 3 and thing.grade == "sound" and not thing.broken and bool(gains)


def repaired(thing: Thing, rank: int, items: Items) -> Thing:
    """W21: a master gives back what it was before it broke, even if that was already patched."""
    grade: Grade = "patched" if rank == 1 else "fine" if rank == 3 else thing.grade
    whole = replace(thing, grade=grade, broken=False)
    full = full_charge(whole, items)
    return replace(whole, charge=full if rank == 3 else min(thing.charge, full))


def weight_of(stacks: Stacks, items: Items) -> int:
    """Part of a bundle weighs as much as a whole one."""
    return sum(items[thing.item].weight * -(-count // items[thing.item].bundle) for thing, count in stacks)


def count_of(stacks: Stacks, thing: Thing) -> int:
    return sum(count for each, count in stacks if each == thing)


def added(stacks: Stacks, thing: Thing, count: int = 1) -> Stacks:
    """A negative count takes away."""
    counts = dict(stacks)
    counts[thing] = counts.get(thing, 0) + count
    return tuple(stack for stack in counts.items() if stack[1] > 0)
