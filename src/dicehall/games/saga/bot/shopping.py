"""Markets, smiths and teachers. Needs come first, and then whatever gives most for its price."""

from collections.abc import Iterator
from typing import NamedTuple

from dicehall.engine import Move
from dicehall.games.saga.bot.equipment import BETTER, ammo_for, gain, is_spare, worth_mending
from dicehall.games.saga.bot.growth import lesson_gain
from dicehall.games.saga.bot.situation import Situation
from dicehall.games.saga.rules.model.almanac import SpellEffect
from dicehall.games.saga.rules.model.hero import Hero
from dicehall.games.saga.rules.model.things import SLOTS, Thing, new_thing, strength_of
from dicehall.games.saga.rules.town.market import BASKET_LIMIT, Trade, asking_price, offer_for
from dicehall.games.saga.rules.town.services import BuyCharge, BuyRepair
from dicehall.games.saga.rules.view import SeenPerson, SeenSite

QUIVER = 40
_RESERVE = 10
"""Coins a head that are kept for beds and temples."""
_FAIR = 1 / 400
"""The least gain for a coin."""
_RIDING = 0.6


class Basket:
    """One character's business with one trader, which is valid after each addition."""

    def __init__(self, now: Situation, hero: Hero, trader: SeenPerson) -> None:
        self.now, self.before, self.trader = now, hero, trader
        self.coins = now.shopping_purse(hero).coins
        self.trade = Trade(hero.id, trader.id, wear=True)
        self.after = hero

    def add(self, buy: tuple[str, ...] = (), sell: tuple[tuple[Thing, int], ...] = (), keep: int = 0) -> bool:
        items, old = self.now.items, self.trade
        bought = dict(old.buy)
        for id in buy:
            bought[id] = bought.get(id, 0) + 1
        trade = Trade(old.hero, old.person, tuple(bought.items()), old.sell + sell, wear=True)
        if max(bought.values(), default=0) > BASKET_LIMIT:
            return False
        if buy and trade.cost(items, self.now.party.haggling) > self.coins - keep:
            return False
        trade.exchange(after := self.before.copy(), items)
        sheet = self.now.sheet(after)
        if sheet.bag_weight > max(sheet.bag_limit, self.now.sheets[after.id].bag_weight):
            return False
        self.trade, self.after = trade, after
        return True

    def add_gear(self, id: str, keep: int) -> bool:
        """With something to shoot from it, and what it replaces in part exchange."""
        item = self.now.items[id]
        old = self.after.worn.get(SLOTS[item.kind]) if item.kind in SLOTS else None
        if old is not None and old not in self.before.worn.values():
            return False
        shot = (item.ammo,) * 2 if item.ammo and _count(self.after, item.ammo) < QUIVER else ()
        return self.add((id, *shot), ((old, 1),) if old else (), keep)

    @property
    def move(self) -> Move | None:
        return self.trade if self.trade.buy or self.trade.sell else None


class _Bargain(NamedTuple):
    value: float
    """The gain for each coin."""
    hero: int
    move: Move | None


def shop(now: Situation) -> Move | None:
    traders = [person for person in now.scene.people if person.sells]
    for hero in now.own:
        for trader in traders:
            basket = Basket(now, hero, trader)
            _provide(basket)
            if now.follows_person:
                _treat(basket)
            if basket.move is not None:
                return basket.move
    if now.follows_person or not now.scene.people:
        return None
    return _repair(now) or _invest(now, traders)


def worth_a_trip(now: Situation) -> list[SeenSite]:
    """The markets that could arm someone far better, as a newcomer needs."""
    sites, buyers = now.party.sites.values(), [(hero, _to_spare(now, hero)) for hero in now.provided_for]
    wares = {
        id: item for site in sites for id, item in site.wares.items() if item.kind in ("weapon", "armour")
    }
    wanted = {
        id
        for id, item in wares.items()
        if not item.ammo
        if any(2 * item.price <= coins and _is_far_better(now, hero, id) for hero, coins in buyers)
    }
    return [site for site in sites if not wanted.isdisjoint(site.wares)]


def _reserve(now: Situation, hero: Hero) -> int:
    return _RESERVE * len(now.shopping_purse(hero).backers)


def _to_spare(now: Situation, hero: Hero) -> int:
    return now.shopping_purse(hero).coins - _reserve(now, hero)


def _is_far_better(now: Situation, hero: Hero, id: str) -> bool:
    item = now.items[id]
    worn = hero.worn.get(SLOTS[item.kind])
    stronger = item.strength >= 2 + (strength_of(worn, now.items) if worn else 0)
    return stronger and gain(now, hero, Thing(id)) > max(1.5, _FAIR * item.price)


def _count(hero: Hero, id: str) -> int:
    return sum(count for thing, count in hero.bag if thing.item == id)


def _stocked(basket: Basket, effect: SpellEffect) -> list[str]:
    """The trader's potions for that, the strongest first."""
    items, spells = basket.now.items, basket.now.view.spells
    bottles = {id: spells[items[id].spell or ""] for id in basket.trader.sells if items[id].kind == "potion"}
    return sorted(
        (id for id in bottles if bottles[id].effect == effect), key=lambda id: -bottles[id].strength
    )


def _cures_needed(hero: Hero) -> Iterator[SpellEffect]:
    if hero.poisoned is not None:
        yield "cure_poison"
    if hero.curse is not None:
        yield "cure_curse"


def _provide(basket: Basket) -> None:
    now, hero = basket.now, basket.before
    for thing, count in hero.bag:
        unwanted = now.items[thing.item].kind == "goods" if now.follows_person else is_spare(now, hero, thing)
        if unwanted and offer_for(thing, count, now.items, now.party.haggling):
            basket.add(sell=((thing, count),))
    for effect in _cures_needed(hero):
        if not now.potions(basket.after, effect) and not any(now.known(h, effect) for h in now.party.heroes):
            any(basket.add((id,)) for id in _stocked(basket, effect))
    for ammo in ammo_for(now, hero):
        while ammo in basket.trader.sells and _count(basket.after, ammo) < QUIVER and basket.add((ammo,)):
            pass
    keep = _reserve(now, hero)
    wanted = 1 if now.follows_person else min(10 + 2 * hero.level**2, 3 * hero.attributes["life"])
    while sum(now.potions(basket.after, "heal")) < wanted:
        if not any(basket.add((id,), keep=keep) for id in _stocked(basket, "heal")):
            break
    covered = now.follows_person or any(now.known(each, "cure_poison") for each in now.party.heroes)
    for id in _stocked(basket, "cure_poison"):
        if not covered and not now.potions(basket.after, "cure_poison"):
            basket.add((id,), keep=keep)


def _upgrades(now: Situation, hero: Hero, trader: SeenPerson, coins: int) -> Iterator[tuple[float, str]]:
    for id in trader.sells:
        item = now.items[id]
        if (price := asking_price(item, now.party.haggling)) > coins:
            continue
        if item.ammo and item.ammo not in trader.sells:
            continue
        better = gain(now, hero, new_thing(id, now.items), with_ammo=True)
        if better > 2 * BETTER and better >= _FAIR * price:
            yield better / max(1, price), id


def _treat(basket: Basket) -> None:
    """All that a companion wants goes in its one basket, so that it does not keep a person waiting."""
    while True:
        coins = basket.coins - basket.trade.cost(basket.now.items, basket.now.party.haggling) - _RESERVE
        wishes = sorted(_upgrades(basket.now, basket.after, basket.trader, coins), reverse=True)
        if not any(basket.add_gear(id, _RESERVE) for _, id in wishes):
            return


def _repair(now: Situation) -> Move | None:
    smiths = {person.id: person.repairs for person in now.scene.people}
    for repair in sorted(now.all(BuyRepair), key=lambda repair: -smiths[repair.person]):
        if worth_mending(now, now.heroes[repair.hero], repair.thing, smiths[repair.person]):
            return repair
    charges = (each for each in now.all(BuyCharge) if each.fee > 8)
    return next((each for each in charges if 4 * each.fee <= now.purse(now.heroes[each.hero]).coins), None)


def _invest(now: Situation, traders: list[SeenPerson]) -> Move | None:
    """The purse is common, so each seat waits while another's bargain is better."""
    own = _bargains(now, traders, now.own)
    if (best := max(own, key=lambda bargain: (bargain.value, -bargain.hero), default=None)) is None:
        return None
    rivals = _bargains(now, traders, [hero for hero in now.candidates if hero.seat != now.view.seat])
    return None if any((each.value, -each.hero) > (best.value, -best.hero) for each in rivals) else best.move


def _bargains(now: Situation, traders: list[SeenPerson], heroes: list[Hero]) -> Iterator[_Bargain]:
    spare = {hero.id: _to_spare(now, hero) for hero in heroes}
    for lesson in (lesson for person in now.scene.people for lesson in person.lessons):
        open_to_us = lesson.hero in spare and lesson.fee <= spare[lesson.hero]
        if open_to_us and (value := lesson_gain(now, lesson) / max(1, lesson.fee)) >= _FAIR:
            yield _Bargain(value, lesson.hero, now.offered(lesson))
    for hero in heroes:
        coins = spare[hero.id]
        for trader in traders:
            for value, id in (*_upgrades(now, hero, trader, coins), *_mounts(now, hero, trader, coins)):
                if (basket := Basket(now, hero, trader)).add_gear(id, _reserve(now, hero)):
                    yield _Bargain(value, hero.id, basket.move)


def _mounts(now: Situation, hero: Hero, trader: SeenPerson, coins: int) -> Iterator[tuple[float, str]]:
    """A party goes as fast as its slowest (W10), so they pay only if everyone can have one."""
    walkers = sum("mount" not in each.worn for each in now.party.heroes)
    for id in trader.sells if "mount" not in hero.worn else ():
        price = asking_price(now.items[id], now.party.haggling)
        if now.items[id].kind == "mount" and walkers * price <= coins and price <= _RIDING / _FAIR:
            yield _RIDING / max(1, price), id
