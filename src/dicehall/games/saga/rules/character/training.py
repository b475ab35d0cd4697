"""W30: spending many levels' points at once, for a character who begins high."""

from collections import Counter
from collections.abc import Mapping

from msgspec.structs import replace

from dicehall.engine import Dice, Move
from dicehall.games.saga.rules import events
from dicehall.games.saga.rules.deed import Deed
from dicehall.games.saga.rules.model.almanac import Almanac, Attribute, Spell
from dicehall.games.saga.rules.model.hero import Hero
from dicehall.games.saga.rules.model.levels import MOST_TO_ONE, THRESHOLDS, points_for
from dicehall.games.saga.rules.model.party import Party
from dicehall.games.saga.rules.model.things import Items
from dicehall.games.saga.rules.state import Saga

Build = tuple[Attribute, ...]
"""In the order that one level's points are spent, as far as a grandmaster's."""

_FIGHTER: Build = (
    *("strength", "strength", "life", "dexterity", "perception"),
    *("life", "strength", "life", "dexterity", "perception"),
)
_ARCHER: Build = (
    *("dexterity", "dexterity", "life", "strength", "perception"),
    *("life", "dexterity", "life", "strength", "perception"),
)
_CASTER: Build = (
    *("perception", "perception", "life", "mags", "strength"),
    *("dexterity", "perception", "life", "life", "dexterity"),
)
_HEALER: Build = (
    *("strength", "mags", "life", "dexterity", "perception"),
    *("strength", "life", "strength", "life", "mags"),
)


def usual_build(hero: Hero, spells: Mapping[str, Spell], items: Items) -> Build:
    effects, weapon = {spells[id].effect for id in hero.spells}, hero.worn.get("weapon")
    if "harm" in effects:
        return _CASTER
    if weapon is not None and items[weapon.item].ammo:
        return _ARCHER
    return _HEALER if "heal" in effects else _FIGHTER


def train(hero: Hero, almanac: Almanac) -> Counter[Attribute]:
    """Returns where the points went."""
    build, gains, level = (
        usual_build(hero, almanac.spells, almanac.items),
        Counter[Attribute](),
        Counter(hero.raised),
    )
    for points in hero.points:
        before = level.copy()
        for attribute in build * MOST_TO_ONE:
            if level.total() < before.total() + points and level[attribute] < MOST_TO_ONE:
                level[attribute] += 1
        gains += level - before
        level.clear()
    hero.attributes = {name: value + gains[name] for name, value in hero.attributes.items()}
    hero.life, hero.mags = hero.life + gains["life"], hero.mags + gains["mags"]
    hero.points, hero.raised = (), ()
    return gains


def with_experience(hero: Hero, experience: int) -> Hero:
    """A new character, with every level's points yet to spend."""
    grown = replace(hero, experience=experience)
    grown.points = tuple(points_for(level + 1) for level in range(grown.level))
    return grown


def seasoned(hero: Hero, experience: int, almanac: Almanac) -> Hero:
    """The same, with those points spent."""
    train(grown := with_experience(hero, experience), almanac)
    return grown


def inheritance(saga: Saga, dead: Hero) -> int:
    """W4: a successor's experience. What the campaign gives any newcomer is not halved."""
    floor = min(dead.experience, THRESHOLDS[saga.content.level])
    return floor + (dead.experience - floor) // 2


class Train(Deed, frozen=True):
    def do(self, saga: Saga, party: Party, hero: Hero, dice: Dice) -> None:
        saga.report(party, events.Raised(hero.id, tuple(train(hero, saga.almanac).items())))


def training_moves(hero: Hero) -> list[Move]:
    return [Train(hero.id)] if hero.points[1:] else []
