"""Rough prices, in lives. They rank choices, and are not the odds of anything."""

from collections.abc import Sequence
from math import inf

from dicehall.games.delve.rules.combat.flight import FLIGHT
from dicehall.games.delve.rules.model.content import Monster
from dicehall.games.delve.rules.view import HeroView, RoomView


def chance(difficulty: int, bonus: int = 0) -> float:
    return min(6, max(0, 7 - difficulty + bonus)) / 6


def reserves(group: Sequence[HeroView]) -> int:
    """The lives that a group can spend."""
    potions = sum(thing.kind == "potion" for hero in group for thing in hero.things)
    return potions + sum(hero.lives + hero.followers for hero in group)


def fight_price(group: Sequence[HeroView], foes: Sequence[tuple[Monster, int]]) -> float:
    """The lives that beating these monsters, each with so many lives, is likely to cost."""
    bonus = max(hero.bonuses["combat"] for hero in group)
    archer = len(group) > 1 and any("archery" in hero.skills for hero in group)
    rage = any("berserker" in hero.skills for hero in group)
    prices = []
    for monster, lives in foes:
        hit = chance(monster.strength, bonus)
        shot = chance(monster.strength) if archer else 0
        price = 1 - hit if rage else (1 - hit) * (1 - shot / 2) / (hit + shot) if hit + shot else inf
        prices += [price] * lives
    blasts = sum(hero.charges.get("destruction", 0) for hero in group)
    return sum(sorted(prices, reverse=True)[blasts:])


def room_price(group: Sequence[HeroView], room: RoomView) -> float:
    return fight_price(group, [(foe.monster, foe.lives) for foe in room.foes]) if room.foes else 0


def tracks_price(group: Sequence[HeroView], tracks: Sequence[Monster]) -> float:
    """Tracks do not tell lives, but the strong mostly have several."""
    return fight_price(group, [(monster, 2 if monster.strength >= 5 else 1) for monster in tracks])


def flight_price(group: Sequence[HeroView]) -> float:
    return sum(1 - chance(FLIGHT, hero.bonuses["agility"]) for hero in group)


def is_keeper(monster: Monster) -> bool:
    """A mighty foe with a name mostly keeps the treasure or its key, so there is no use in avoiding it."""
    return monster.unique and monster.strength >= 6


def crossing_price(group: Sequence[HeroView], room: RoomView) -> float:
    if room.obstacle is None:
        return 0
    return sum(1 - chance(room.obstacle.difficulty, hero.bonuses["agility"]) for hero in group)
