"""What things are worth to a character: wearing, passing on, picking up and throwing away."""

from dicehall.engine import Move
from dicehall.games.saga.bot.situation import Situation
from dicehall.games.saga.rules.character.bag import Drop, Give, PickUp, PickUpCoins, Wear
from dicehall.games.saga.rules.character.crafts import BendPick, Mend
from dicehall.games.saga.rules.model.hero import Hero
from dicehall.games.saga.rules.model.things import SLOTS, Thing, count_of, price_of, repaired, strength_of

BETTER = 0.25
"""The least gain in `prowess` that is worth any trouble."""


def prowess(now: Situation, hero: Hero) -> float:
    """In points of attack. The bag is left out, so that loot does not sway a choice of gear."""
    light = hero.copy()
    light.bag = tuple(
        (thing, 1)
        for thing, _ in hero.bag
        if now.items[thing.item].kind == "ammo" or now.items[thing.item].bonuses
        if now.items[thing.item].kind not in SLOTS
    )
    sheet = now.sheet(light)
    caster, mobility = bool(now.known(hero, "harm")), sheet.mobility.total
    return (
        (sheet.attack.total - sheet.bag_weight % 2 / 2 + 0.6 * sheet.ranged) * (0.4 if caster else 1)
        + sheet.attributes["perception"] * (0.9 if caster else 0.05)
        + 1.6 * (sheet.defence.total + sheet.attributes[sheet.defending] % 2 / 2)
        + 0.1 * mobility
        + 0.6 * min(mobility, 3)
    )


def _outclassed(now: Situation, thing: Thing, worn: Thing | None) -> bool:
    """A quick answer for most of a market's wares: it is better in no way."""
    if worn is None or worn.broken:
        return False
    new, old = now.items[thing.item], now.items[worn.item]
    return (
        strength_of(thing, now.items) <= strength_of(worn, now.items)
        and (new.kind == "weapon" or new.weight >= old.weight)
        and (new.ammo, new.bonuses) == (old.ammo, old.bonuses)
        and new.two_handed >= old.two_handed
    )


def gain(now: Situation, hero: Hero, thing: Thing, with_ammo: bool = False) -> float:
    """From having it, and wearing it if it is worn."""
    item = now.items[thing.item]
    if thing.broken or item.kind == "mount" or not (item.kind in SLOTS or item.bonuses):
        return 0
    if item.kind in SLOTS and _outclassed(now, thing, hero.worn.get(SLOTS[item.kind])):
        return 0
    equipped = hero.copy()
    equipped.stow(thing)
    if item.kind in SLOTS:
        equipped.wear(SLOTS[item.kind], thing)
    if with_ammo and item.ammo:
        equipped.stow(Thing(item.ammo))
    if hero is not now.heroes[hero.id]:
        return prowess(now, equipped) - prowess(now, hero)
    if hero.id not in now.prowess:
        now.prowess[hero.id] = prowess(now, hero)
    return prowess(now, equipped) - now.prowess[hero.id]


def worth_mending(now: Situation, hero: Hero, thing: Thing, rank: int) -> bool:
    whole = repaired(thing, rank, now.items)
    return now.items[thing.item].kind == "magic" or gain(now, hero, whole, with_ammo=True) > BETTER


def is_spare(now: Situation, hero: Hero, thing: Thing) -> bool:
    """Of no use to them but to sell."""
    kind = now.items[thing.item].kind
    if kind in ("weapon", "armour", "shield"):
        return gain(now, hero, thing, with_ammo=True) <= BETTER
    return kind in ("goods", "mount") or thing.broken


def wear(now: Situation) -> Move | None:
    gains = [(gain(now, now.heroes[move.hero], move.thing), move) for move in now.all(Wear)]
    best, move = max(gains, key=lambda pair: pair[0], default=(0, None))
    return move if best > BETTER else None


def pick_up(now: Situation) -> Move | None:
    """What a person has put down is not a companion's, unless it is shot for the companion's own bow."""
    for move in now.all(PickUp):
        hero, item = now.heroes[move.hero], now.items[move.thing.item]
        weapon = hero.worn.get("weapon")
        if weapon and now.items[weapon.item].ammo == move.thing.item:
            return move
        if now.follows_person or item.kind == "ammo":
            continue
        if gain(now, hero, move.thing, with_ammo=True) > BETTER or not _is_ballast(now, move.thing):
            return move
    return now.first(PickUpCoins)


def _is_ballast(now: Situation, thing: Thing) -> bool:
    """Weight spoils every blow (W14), so a stronger party is choosier."""
    return price_of(thing, now.items) < now.items[thing.item].weight * 8 * (1 + now.level)


def tidy(now: Situation) -> Move | None:
    """Among bots, each thing goes where it does most good."""
    for mend in now.all(Mend):
        if worth_mending(now, now.heroes[mend.hero], mend.thing, mend.rank):
            return mend
    for hero in now.own:
        for thing, _ in hero.bag:
            if move := _pass_on(now, hero, thing):
                return move
    return next((bend for bend in now.all(BendPick) if now.sheets[bend.hero].lockpick is None), None)


def _pass_on(now: Situation, hero: Hero, thing: Thing) -> Move | None:
    item = now.items[thing.item]
    if item.kind not in (*SLOTS, "goods", "ammo") or not count_of(hero.bag, thing):
        return None
    others = [other for other in now.party.heroes if other is not hero]
    if item.kind == "ammo":
        archers = [each for each in now.party.heroes if thing.item in ammo_for(now, each)]
        return now.offered(Give(hero.id, thing, archers[0].id)) if archers and hero not in archers else None
    if item.kind == "mount":
        walker = next((other for other in others if "mount" not in other.worn), None)
        return now.offered(Give(hero.id, thing, walker.id)) if walker else None
    if not is_spare(now, hero, thing):
        return None
    for other in others:
        if gain(now, other, thing, with_ammo=True) > BETTER:
            return now.offered(Give(hero.id, thing, other.id))
    burdened = now.sheets[hero.id].bag_weight > 1 and not any(person.sells for person in now.scene.people)
    return now.offered(Drop(hero.id, thing)) if burdened and _is_ballast(now, thing) else None


def ammo_for(now: Situation, hero: Hero) -> list[str]:
    """What the weapons that they mean to use shoot."""
    return [
        ammo
        for thing in hero.things()
        if (ammo := now.items[thing.item].ammo) and not thing.broken
        if thing == hero.worn.get("weapon") or not is_spare(now, hero, thing)
    ]
