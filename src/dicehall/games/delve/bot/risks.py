"""Rough prices, in lives. They rank choices, and are not the odds of anything."""

from collections.abc import Sequence
from math import inf

from dicehall.games.delve.rules.combat.flight import FLIGHT
from dicehall.games.delve.rules.model.content import Monster
from dicehall.games.delve.rules.model.hero import Figure
from dicehall.games.delve.rules.view import Foe, HeroView, RoomView

FOLLOWER_PRICE = 0.8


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


def prowess(hero: HeroView) -> float:
    """How far their lives go in a fight, beside those of a hero with no skill."""
    return 1 + hero.bonuses["combat"] / 2 + ("berserker" in hero.skills)


def life_price(hero: HeroView, lives: int) -> float:
    """What it costs the party if this hero, with so many lives, loses one."""
    if lives > 1:
        return 1 / lives + 0.4
    return 2.2 + hero.followers + sum(hero.charges.values()) / 2 + ("archery" in hero.skills)


def blow_price(group: Sequence[HeroView], room: RoomView, figure: Figure, foe: Foe) -> float:
    """What this figure is likely to lose for each of the foe's lives, less what a kill restores."""
    hero, strength = next(hero for hero in group if hero.id == figure.hero), foe.monster.strength
    covered = any("archery" in other.skills and (other is hero) == figure.follower for other in group)
    shot = chance(strength) if covered else 0
    if figure.follower:
        return FOLLOWER_PRICE * (1.01 - chance(strength)) / (chance(strength) + shot + 0.001)
    hit = chance(strength, hero.bonuses["combat"] + (hero.id in room.unseen))
    harm = 1 if "berserker" in hero.skills else hit
    loss, restored = life_price(hero, hero.lives), 0.0
    if foe.lives == 1 and hero.cursed:
        if hero.lives > 1:
            loss *= 1 - harm  # The next kill will give it back.
        if hero.lives < hero.max_lives:
            restored = hit * life_price(hero, hero.lives + 1)
    elif paladin := next((other for other in group if "paladin" in other.charges and not other.cursed), None):
        hurt = [
            ally for ally in group if ally is not paladin and not ally.cursed and ally.lives < ally.max_lives
        ]
        if hero is paladin and hurt and foe.lives == 1:
            restored = harm / 3
        elif hero is not paladin and not (hurt or hero.cursed):
            loss /= 4  # The Paladin's next kill will give it back.
    return ((1.01 - hit) * loss - restored) / (harm + shot + 0.001)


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
