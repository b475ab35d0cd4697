"""Foes, locks, hazards and loot that fit a danger."""

from collections.abc import Collection

from dicehall.games.saga.generator.campaign_builder import CampaignBuilder
from dicehall.games.saga.generator.levels.outfits import wealth
from dicehall.games.saga.generator.lore import Entry
from dicehall.games.saga.rules.model.almanac import Creature, Find
from dicehall.games.saga.rules.model.campaign import Effect, Hazard, Lock, Trap

_BAND = {1: 70, 2: 150, 3: 280, 4: 480, 5: 850}
"""The experience that an ordinary fight is worth, which is the almanac's best measure of how hard it is."""
_GUARD = {1: 130, 2: 280, 3: 520, 4: 850, 5: 1300}
_PRIZE = {1: 45, 2: 100, 3: 170, 4: 240, 5: 330}
_PERISHABLE = ("herb", "mushroom", "fish")


def foes(
    builder: CampaignBuilder, danger: int, kinds: Collection[str], *, guard: bool = False
) -> dict[str, int]:
    """Of one of those kinds, or if none fits, of any that wanders on dry land."""
    worth = (_GUARD if guard else _BAND)[danger]

    def misfit(creature: Creature) -> float:
        too_wild = creature.danger > danger + guard
        return max(0, creature.experience / worth - 1.2, 0.25 - creature.experience / worth) + too_wild

    creatures = builder.bestiary
    fitting = [kind for kind in kinds if kind in creatures and not misfit(creatures[kind])]
    if not fitting:
        wild = [kind for kind, creature in creatures.items() if {*creature.haunts} - {"sea", "lake", "river"}]
        least = min(misfit(creatures[kind]) for kind in wild or creatures)
        fitting = [kind for kind in wild or creatures if misfit(creatures[kind]) == least]
    return _band(builder, builder.chance.pick(fitting), worth)


def guard_of(builder: CampaignBuilder, kind: str, danger: int) -> dict[str, int]:
    """As `foes`, for a story that is about this very creature."""
    if kind in builder.almanac.creatures:
        return _band(builder, kind, _GUARD[danger])
    return foes(builder, danger, (), guard=True)


def _band(builder: CampaignBuilder, kind: str, worth: int) -> dict[str, int]:
    return {kind: max(1, min(4, int(worth / max(1, builder.almanac.creatures[kind].experience) + 0.35)))}


def lock(builder: CampaignBuilder, danger: int, key: str | None = None) -> Lock:
    return Lock(
        4 + 2 * danger + builder.chance.between(0, 3), 6 + 2 * danger + builder.chance.between(0, 3), key
    )


def trap(builder: CampaignBuilder, words: Entry, danger: int) -> Trap:
    number = 8 + danger * 3 // 2 + builder.chance.between(0, 2)
    return Trap(words["attribute"], number, *words["outcomes"].split("/"))


def hazard(builder: CampaignBuilder, hazards: list[Entry], danger: int) -> Hazard:
    # Poison and curses wait until a party can afford their cures.
    words = builder.dealer.deal([words for words in hazards if danger > 1 or "also" not in words])
    effects = [Effect("hurt", amount=1 + danger + builder.chance.between(0, 2))]
    if "also" in words:
        effects.append(Effect(words["also"]))
    rescue = trap(builder, words["rescue"], danger) if "rescue" in words else None
    return Hazard(words["name"], trap(builder, words, danger), tuple(effects), rescue)


def prize(builder: CampaignBuilder, danger: int, kinds: Collection[str] = ()) -> tuple[Effect, ...]:
    """A thing worth having, or nothing if the almanac has none of those kinds."""
    item = _item(builder, kinds or ("weapon", "armour", "shield", "tool", "magic"), _PRIZE[danger])
    return (Effect("give", item),) if item else ()


def purse(builder: CampaignBuilder, danger: int) -> Effect:
    return Effect("earn", amount=5 * builder.chance.between(4 + 4 * danger, 6 + 7 * danger))


def find(builder: CampaignBuilder, danger: int) -> Find:
    number = 9 + danger + builder.chance.between(0, 4)
    if builder.chance.one_in(6) and (weapon := _item(builder, ("weapon", "armour"), _PRIZE[danger])):
        return Find(number, weapon, broken=True)
    if not builder.chance.one_in(3) and (item := _item(builder, ("potion", "goods"), 6 + 13 * danger)):
        return Find(number, item)
    return Find(number, coins=builder.chance.between(3, 12) * danger)


def _item(builder: CampaignBuilder, kinds: Collection[str], price: int) -> str | None:
    hides = {creature.hide for creature in builder.almanac.creatures.values()}
    off = {
        name: abs(item.price - price * wealth(builder.level))
        for name, item in builder.almanac.items.items()
        if item.kind in kinds and name not in hides and item.art not in _PERISHABLE
    }
    near = sorted(off, key=off.__getitem__)[: 3 * len(kinds)]
    return builder.dealer.deal(near) if near else None
