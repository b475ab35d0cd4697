"""Wearing, giving, dropping and picking up."""

from dicehall.engine import Dice, Move, Refused
from dicehall.games.saga.rules import events
from dicehall.games.saga.rules.character.coins import share_out
from dicehall.games.saga.rules.character.gear import lay_down, pile_here, take_in
from dicehall.games.saga.rules.character.sheet import Sheet
from dicehall.games.saga.rules.combat.fighting import CHANGING
from dicehall.games.saga.rules.deed import Deed, FreeDeed, require_peace
from dicehall.games.saga.rules.model.hero import Hero
from dicehall.games.saga.rules.model.party import Party, Pile
from dicehall.games.saga.rules.model.things import SLOTS, Items, Slot, Thing
from dicehall.games.saga.rules.state import Saga
from dicehall.games.saga.rules.travel.clock import pass_time


def handful(thing: Thing, count: int, items: Items) -> int:
    """How many change hands at once: a bundle, or what is left of one."""
    return min(count, items[thing.item].bundle)


class Wear(Deed, frozen=True):
    """W17: changing weapons takes its time outside a fight too."""

    thing: Thing

    def do(self, saga: Saga, party: Party, hero: Hero, dice: Dice) -> None:
        item = saga.almanac.items[self.thing.item]
        hero.wear(SLOTS[item.kind], self.thing)
        saga.report(party, events.Equipped(hero.id, item.name, worn=True))
        pass_time(saga, party, CHANGING if item.kind == "weapon" else 1)


class PutAway(Deed, frozen=True):
    slot: Slot

    def do(self, saga: Saga, party: Party, hero: Hero, dice: Dice) -> None:
        saga.report(
            party, events.Equipped(hero.id, saga.almanac.items[hero.worn[self.slot].item].name, False)
        )
        hero.wear(self.slot, None)


class Drop(Deed, frozen=True):
    thing: Thing

    def do(self, saga: Saga, party: Party, hero: Hero, dice: Dice) -> None:
        count = handful(self.thing, hero.owns(self.thing), saga.almanac.items)
        hero.part_with(self.thing, count)
        if not self.thing.worthless:  # W4: or a friend could die to arm the party.
            lay_down(saga, party, ((self.thing, count),))
        saga.report(party, events.Dropped(hero.id, saga.almanac.items[self.thing.item].name, count))


class Give(Deed, frozen=True):
    thing: Thing
    taker: int

    def do(self, saga: Saga, party: Party, hero: Hero, dice: Dice) -> None:
        items = saga.almanac.items
        count = handful(self.thing, hero.owns(self.thing), items)
        hero.part_with(self.thing, count)
        take_in(saga.heroes[self.taker], self.thing, count, items)
        saga.report(party, events.Gave(hero.id, self.taker, items[self.thing.item].name, count))


class GiveCoins(FreeDeed, frozen=True):
    taker: int
    coins: int

    def validate_hero(self, saga: Saga, party: Party, hero: Hero) -> None:
        require_peace(party)
        if all(each.id != self.taker or each is hero for each in saga.members(party)):
            raise Refused("no-such-companion")
        if not 1 <= self.coins <= hero.coins:
            raise Refused("bad-coins", most=hero.coins)

    def do(self, saga: Saga, party: Party, hero: Hero, dice: Dice) -> None:
        hero.coins -= self.coins
        saga.heroes[self.taker].coins += self.coins
        saga.report(party, events.Gave(hero.id, self.taker, None, self.coins))


class PickUp(Deed, frozen=True):
    thing: Thing
    count: int

    def do(self, saga: Saga, party: Party, hero: Hero, dice: Dice) -> None:
        items = saga.almanac.items
        lay_down(saga, party, ((self.thing, -self.count),))
        take_in(hero, self.thing, self.count, items)
        saga.report(party, events.Got(hero.id, items[self.thing.item].name, self.count, self.thing.broken))


class PickUpCoins(Deed, frozen=True):
    def do(self, saga: Saga, party: Party, hero: Hero, dice: Dice) -> None:
        coins = pile_here(saga, party).coins
        lay_down(saga, party, (), -coins)
        share_out(saga, party, coins)
        saga.report(party, events.Earned(coins))


def load_up(hero: Hero, pile: Pile, items: Items) -> list[tuple[Thing, int]]:
    """Puts in their bag all that fits, and returns how many of each that was."""
    taken = []
    for thing, count in pile.stacks:
        sheet = Sheet(hero, items)
        if fits := next((n for n in range(count, 0, -1) if sheet.has_room(thing, n)), 0):
            take_in(hero, thing, fits, items)
            taken.append((thing, fits))
    return taken


class PickUpAll(Deed, frozen=True):
    """As much as their bag holds. The coins are shared."""

    def do(self, saga: Saga, party: Party, hero: Hero, dice: Dice) -> None:
        items, pile = saga.almanac.items, pile_here(saga, party)
        for thing, count in load_up(hero, pile, items):
            lay_down(saga, party, ((thing, -count),))
            saga.report(party, events.Got(hero.id, items[thing.item].name, count, thing.broken))
        if pile.coins:
            PickUpCoins(hero.id).do(saga, party, hero, dice)


def bag_moves(saga: Saga, party: Party, hero: Hero) -> list[Move]:
    items, id, sheet, pile = saga.almanac.items, hero.id, saga.sheet(hero), pile_here(saga, party)
    others = [saga.sheet(other) for other in saga.members(party) if other is not hero]
    moves: list[Move] = [PickUpCoins(id)] if pile.coins else []
    for thing, count in pile.stacks:
        for taken in (count, handful(thing, count, items)):
            if sheet.has_room(thing, taken):
                moves.append(PickUp(id, thing, taken))
                break
    if len(moves) > 1:
        moves.append(PickUpAll(id))
    for thing, _ in hero.bag:
        if (slot := SLOTS.get(items[thing.item].kind)) and not thing.broken and hero.worn.get(slot) != thing:
            moves.append(Wear(id, thing))
    moves += [PutAway(id, slot) for slot, thing in hero.worn.items() if sheet.has_room(thing)]
    for thing, owned in hero.belongings().items():
        count = handful(thing, owned, items)
        for other in () if thing.worthless else others:
            if other.has_room(thing, count):
                moves.append(Give(id, thing, other.hero.id))
        moves.append(Drop(id, thing))
    return moves
