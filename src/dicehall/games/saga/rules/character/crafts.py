"""What characters make and mend for themselves (W20, W21, W26)."""

from dicehall.engine import Dice, Move
from dicehall.games.saga.rules import events
from dicehall.games.saga.rules.character.sheet import rank_in, skill_in
from dicehall.games.saga.rules.deed import Deed
from dicehall.games.saga.rules.model.calendar import SHIFT
from dicehall.games.saga.rules.model.chart import TERRAINS
from dicehall.games.saga.rules.model.hero import Hero
from dicehall.games.saga.rules.model.party import Party
from dicehall.games.saga.rules.model.things import Thing, can_improve, needs_repair, new_thing, repaired
from dicehall.games.saga.rules.state import Saga
from dicehall.games.saga.rules.story.here import letter_of
from dicehall.games.saga.rules.travel.clock import pass_time


def repair(saga: Saga, party: Party, owner: Hero, thing: Thing, rank: int) -> None:
    whole = repaired(thing, rank, saga.almanac.items)
    owner.alter(thing, whole)
    saga.report(party, events.Repaired(owner.id, saga.almanac.items[thing.item].name, whole.grade))


class Mend(Deed, frozen=True):
    """The owner has it done by the party's best hand."""

    thing: Thing
    rank: int

    def do(self, saga: Saga, party: Party, hero: Hero, dice: Dice) -> None:
        repair(saga, party, hero, self.thing, self.rank)
        pass_time(saga, party, SHIFT)


class BendPick(Deed, frozen=True):
    thing: Thing

    def do(self, saga: Saga, party: Party, hero: Hero, dice: Dice) -> None:
        items = saga.almanac.items
        pick = items[self.thing.item].bends_into or ""
        hero.alter(self.thing, new_thing(pick, items))
        saga.report(party, events.Made(hero.id, items[pick].name, 1))
        pass_time(saga, party, 1)


class Fletch(Deed, frozen=True):
    ammo: str

    def do(self, saga: Saga, party: Party, hero: Hero, dice: Dice) -> None:
        count = skill_in(hero, "fletching", saga.almanac.crafts)
        hero.stow(Thing(self.ammo), count)
        saga.report(party, events.Made(hero.id, saga.almanac.items[self.ammo].name, count))
        pass_time(saga, party, SHIFT)


def craft_moves(saga: Saga, party: Party, hero: Hero) -> list[Move]:
    items, crafts, members = saga.almanac.items, saga.almanac.crafts, saga.members(party)
    rank = max(rank_in(each, "repair", crafts) for each in members)
    moves: list[Move] = []
    for thing in hero.things():
        if needs_repair(thing, rank) or can_improve(thing, rank, items):
            moves.append(Mend(hero.id, thing, rank))
        if items[thing.item].bends_into is not None and not thing.broken:
            moves.append(BendPick(hero.id, thing))
    count = skill_in(hero, "fletching", crafts)
    if count and party.room is None and TERRAINS[letter_of(saga, party.cell)] == "forest":
        wanted = dict.fromkeys(items[thing.item].ammo for each in members for thing in each.things())
        sheet = saga.sheet(hero)
        moves += [Fletch(hero.id, ammo) for ammo in wanted if ammo and sheet.has_room(Thing(ammo), count)]
    return moves
