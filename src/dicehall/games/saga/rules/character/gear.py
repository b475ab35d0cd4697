"""Things coming to a party, and left on the ground."""

from dicehall.games.saga.rules import events
from dicehall.games.saga.rules.model.hero import Hero
from dicehall.games.saga.rules.model.party import Party, Pile
from dicehall.games.saga.rules.model.things import Items, Stacks, Thing, added
from dicehall.games.saga.rules.state import Saga
from dicehall.games.saga.rules.story.here import here, open_spot
from dicehall.games.saga.rules.story.marks import credit


def _floor(saga: Saga, party: Party) -> str:
    """Outdoors it is the cell, so that things outlast a site that comes or goes."""
    return open_spot(party.cell) if party.room is None else here(saga, party).spot


def pile_here(saga: Saga, party: Party) -> Pile:
    return saga.ground.get(_floor(saga, party)) or Pile()


def lay_down(saga: Saga, party: Party, stacks: Stacks, coins: int = 0) -> None:
    """Negative numbers take from the ground."""
    spot, pile = _floor(saga, party), pile_here(saga, party)
    lying = pile.stacks
    for thing, count in stacks:
        lying = added(lying, thing, count)
    ground = {**saga.ground, spot: Pile(lying, pile.coins + coins)}
    saga.ground = {each: pile for each, pile in ground.items() if pile.stacks or pile.coins}


def take_in(hero: Hero, thing: Thing, count: int, items: Items) -> None:
    """Someone on foot rides a new mount at once."""
    hero.stow(thing, count)
    if items[thing.item].kind == "mount" and "mount" not in hero.worn:
        hero.wear("mount", thing)


def receive(saga: Saga, party: Party, finder: Hero, thing: Thing, count: int) -> None:
    """It goes to the finder, or to whoever can take it, or it stays on the ground."""
    item = saga.almanac.items[thing.item]
    if item.kind == "token":
        party.tokens = {**party.tokens, thing.item: party.tokens.get(thing.item, 0) + count}
        credit(saga, party, "has", thing.item)
        saga.report(party, events.Got(None, item.name, count))
        return
    takers = [hero for hero in (finder, *saga.members(party)) if saga.sheet(hero).has_room(thing, count)]
    if item.kind == "mount" and count > 1:
        for _ in range(count):
            receive(saga, party, finder, thing, 1)
    elif takers:
        taker = min(takers, key=lambda hero: item.kind == "mount" and "mount" in hero.worn)
        take_in(taker, thing, count, saga.almanac.items)
        saga.report(party, events.Got(taker.id, item.name, count, thing.broken))
    else:
        lay_down(saga, party, ((thing, count),))
        saga.report(party, events.LeftLying(item.name, count))


def hand_over(saga: Saga, party: Party, id: str, count: int, owners: list[Hero] | None = None) -> None:
    left = count - min(count, party.tokens.get(id, 0))
    tokens = {each: held - count if each == id else held for each, held in party.tokens.items()}
    party.tokens = {each: held for each, held in tokens.items() if held > 0}
    for hero in owners or saga.members(party):
        for thing in [thing for thing in hero.things() if thing.item == id]:
            if taken := min(left, hero.owns(thing)):
                hero.part_with(thing, taken)
                left -= taken
    if left < count:
        saga.report(party, events.HandedOver(saga.almanac.items[id].name, count - left))
