"""Foes, locks, hazards and loot that fit a danger."""

from collections.abc import Collection

from dicehall.games.saga.generator.draft import Draft
from dicehall.games.saga.generator.lore import Entry
from dicehall.games.saga.rules.model.almanac import Creature, Find
from dicehall.games.saga.rules.model.campaign import Effect, Hazard, Lock, Trap

_BAND = {1: 70, 2: 150, 3: 280, 4: 480, 5: 850}
"""The experience that an ordinary fight is worth, which is the almanac's best measure of how hard it is."""
_GUARD = {1: 130, 2: 280, 3: 520, 4: 850, 5: 1300}
_PRIZE = {1: 45, 2: 100, 3: 170, 4: 240, 5: 330}
_PERISHABLE = ("herb", "mushroom", "fish")


def foes(draft: Draft, danger: int, kinds: Collection[str], *, guard: bool = False) -> dict[str, int]:
    """Of one of those kinds, or if none fits, of any that wanders on dry land."""
    worth = (_GUARD if guard else _BAND)[danger]

    def misfit(creature: Creature) -> float:
        too_wild = creature.danger > danger + guard
        return max(0, creature.experience / worth - 1.2, 0.25 - creature.experience / worth) + too_wild

    creatures = draft.almanac.creatures
    fitting = [kind for kind in kinds if kind in creatures and not misfit(creatures[kind])]
    if not fitting:
        wild = [kind for kind, creature in creatures.items() if {*creature.haunts} - {"sea", "lake", "river"}]
        least = min(misfit(creatures[kind]) for kind in wild or creatures)
        fitting = [kind for kind in wild or creatures if misfit(creatures[kind]) == least]
    return _band(draft, draft.chance.pick(fitting), worth)


def guard_of(draft: Draft, kind: str, danger: int) -> dict[str, int]:
    """As `foes`, for a story that is about this very creature."""
    if kind in draft.almanac.creatures:
        return _band(draft, kind, _GUARD[danger])
    return foes(draft, danger, (), guard=True)


def _band(draft: Draft, kind: str, worth: int) -> dict[str, int]:
    return {kind: max(1, min(4, int(worth / max(1, draft.almanac.creatures[kind].experience) + 0.35)))}


def lock(draft: Draft, danger: int, key: str | None = None) -> Lock:
    return Lock(4 + 2 * danger + draft.chance.between(0, 3), 6 + 2 * danger + draft.chance.between(0, 3), key)


def trap(draft: Draft, words: Entry, danger: int) -> Trap:
    number = 8 + danger * 3 // 2 + draft.chance.between(0, 2)
    return Trap(words["attribute"], number, *words["outcomes"].split("/"))


def hazard(draft: Draft, hazards: list[Entry], danger: int) -> Hazard:
    # Poison and curses wait until a party can afford their cures.
    words = draft.dealer.deal([words for words in hazards if danger > 1 or "also" not in words])
    effects = [Effect("hurt", amount=1 + danger + draft.chance.between(0, 2))]
    if "also" in words:
        effects.append(Effect(words["also"]))
    rescue = trap(draft, words["rescue"], danger) if "rescue" in words else None
    return Hazard(words["name"], trap(draft, words, danger), tuple(effects), rescue)


def prize(draft: Draft, danger: int, kinds: Collection[str] = ()) -> tuple[Effect, ...]:
    """A thing worth having, or nothing if the almanac has none of those kinds."""
    item = _item(draft, kinds or ("weapon", "armour", "shield", "tool", "magic"), _PRIZE[danger])
    return (Effect("give", item),) if item else ()


def purse(draft: Draft, danger: int) -> Effect:
    return Effect("earn", amount=5 * draft.chance.between(4 + 4 * danger, 6 + 7 * danger))


def find(draft: Draft, danger: int) -> Find:
    number = 9 + danger + draft.chance.between(0, 4)
    if draft.chance.one_in(6) and (weapon := _item(draft, ("weapon", "armour"), _PRIZE[danger])):
        return Find(number, weapon, broken=True)
    if not draft.chance.one_in(3) and (item := _item(draft, ("potion", "goods"), 6 + 13 * danger)):
        return Find(number, item)
    return Find(number, coins=draft.chance.between(3, 12) * danger)


def _item(draft: Draft, kinds: Collection[str], price: int) -> str | None:
    hides = {creature.hide for creature in draft.almanac.creatures.values()}
    off = {
        name: abs(item.price - price)
        for name, item in draft.almanac.items.items()
        if item.kind in kinds and name not in hides and item.art not in _PERISHABLE
    }
    near = sorted(off, key=off.__getitem__)[: 3 * len(kinds)]
    return draft.dealer.deal(near) if near else None
