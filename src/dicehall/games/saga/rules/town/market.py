"""W11: trading."""

from collections import Counter

from dicehall.engine import Dice, Refused
from dicehall.games.saga.rules import events
from dicehall.games.saga.rules.character.coins import funds, spend
from dicehall.games.saga.rules.character.gear import take_in
from dicehall.games.saga.rules.character.sheet import Sheet, skill_in
from dicehall.games.saga.rules.deed import FreeDeed, require_peace
from dicehall.games.saga.rules.model.almanac import Item
from dicehall.games.saga.rules.model.hero import Hero
from dicehall.games.saga.rules.model.party import Party
from dicehall.games.saga.rules.model.things import SLOTS, Items, Stacks, Thing, new_thing, price_of
from dicehall.games.saga.rules.state import Saga
from dicehall.games.saga.rules.story.here import people_here
from dicehall.games.saga.rules.travel.clock import pass_time

TRADING = 3
BASKET_LIMIT = 99


def haggling_of(saga: Saga, party: Party) -> int:
    """The best haggler speaks for everyone."""
    return max((skill_in(hero, "haggling", saga.almanac.crafts) for hero in saga.members(party)), default=0)


def asking_price(item: Item, haggling: int) -> int:
    return -(-item.price * (100 - haggling) // 100)


def offer_for(thing: Thing, count: int, items: Items, haggling: int) -> int:
    """Half its price, and never more than it would cost to buy back."""
    item = items[thing.item]
    offered = price_of(thing, items) * (100 + haggling) * count // (200 * item.bundle)
    return (
        offered
        if thing.grade == "fine"
        else min(offered, asking_price(item, haggling) * count // item.bundle)
    )


class Trade(FreeDeed, frozen=True):
    person: str
    buy: tuple[tuple[str, int], ...] = ()
    """Items, and how many bundles of each."""
    sell: Stacks = ()
    wear: bool = False
    """Put on the weapon, armour, shield or mount that is bought, before leaving the stall."""

    def cost(self, items: Items, haggling: int) -> int:
        bought = sum(asking_price(items[id], haggling) * count for id, count in self.buy)
        return bought - sum(offer_for(thing, count, items, haggling) for thing, count in self.sell)

    def exchange(self, hero: Hero, items: Items) -> None:
        """The goods alone."""
        for thing, count in self.sell:
            hero.part_with(thing, count)
        for id, count in self.buy:
            thing = new_thing(id, items)
            take_in(hero, thing, count * items[id].bundle, items)
            if self.wear and (slot := SLOTS.get(items[id].kind)) and hero.worn.get(slot) != thing:
                hero.wear(slot, thing)

    def validate_hero(self, saga: Saga, party: Party, hero: Hero) -> None:
        require_peace(party)
        items, person = saga.almanac.items, people_here(saga, party).get(self.person)
        if person is None or not person.sells:
            raise Refused("no-trader")
        if not (self.buy or self.sell) or any(count < 1 for _, count in (*self.buy, *self.sell)):
            raise Refused("empty-basket")
        if len(self.buy) > BASKET_LIMIT or any(count > BASKET_LIMIT for _, count in self.buy):
            raise Refused("basket-too-big", limit=BASKET_LIMIT)
        if any(id not in person.sells for id, _ in self.buy):
            raise Refused("not-for-sale")
        selling: Counter[Thing] = Counter()
        for thing, count in self.sell:
            selling[thing] += count
        if any(hero.owns(thing) < count for thing, count in selling.items()):
            raise Refused("not-yours-to-sell")
        if (short := self.cost(items, haggling_of(saga, party)) - funds(saga, party, hero)) > 0:
            raise Refused("too-dear", short=short)
        self.exchange(laden := hero.copy(), items)
        after = Sheet(laden, items)
        if after.bag_weight > max(after.bag_limit, saga.sheet(hero).bag_weight):
            raise Refused("too-heavy", weight=after.bag_weight, limit=after.bag_limit)

    def do(self, saga: Saga, party: Party, hero: Hero, dice: Dice) -> None:
        items = saga.almanac.items
        cost = self.cost(items, haggling_of(saga, party))
        spend(saga, party, hero, cost)
        self.exchange(hero, items)
        bought = tuple((items[id].name, count * items[id].bundle) for id, count in self.buy)
        sold = tuple((items[thing.item].name, count) for thing, count in self.sell)
        saga.report(party, events.Traded(hero.id, saga.content.people[self.person].name, bought, sold, cost))
        pass_time(saga, party, TRADING)
