"""W24: searching a room, a site or the open land."""

from collections.abc import Mapping

from dicehall.engine import Dice, Move
from dicehall.engine.gm import Ruling
from dicehall.games.saga.rules import events
from dicehall.games.saga.rules.character.coins import share_out
from dicehall.games.saga.rules.character.gear import receive
from dicehall.games.saga.rules.character.sheet import Sheet, skill_in
from dicehall.games.saga.rules.deed import Deed
from dicehall.games.saga.rules.events import Roll
from dicehall.games.saga.rules.model.almanac import Craft, Find, Text
from dicehall.games.saga.rules.model.calendar import MONTH, SHIFT
from dicehall.games.saga.rules.model.hero import Hero
from dicehall.games.saga.rules.model.party import Party
from dicehall.games.saga.rules.model.things import new_thing
from dicehall.games.saga.rules.stakes import Stake
from dicehall.games.saga.rules.state import Saga
from dicehall.games.saga.rules.story.handouts import hand_to_party
from dicehall.games.saga.rules.story.here import Here, here, terrains_near
from dicehall.games.saga.rules.story.marks import mark, marked
from dicehall.games.saga.rules.travel.clock import pass_time
from dicehall.games.saga.rules.travel.plan import all_ways

BEST_FACE = 10
THOROUGH_SHIFTS = 3


def search_bonus(sheet: Sheet, crafts: Mapping[str, Craft], indoors: bool) -> int:
    return sheet.attributes["perception"] + (0 if indoors else skill_in(sheet.hero, "foraging", crafts))


class Search(Deed, frozen=True):
    def do(self, saga: Saga, party: Party, hero: Hero, dice: Dice) -> None:
        at = here(saga, party)
        bonus = search_bonus(saga.sheet(hero), saga.almanac.crafts, at.room is not None)
        roll = Roll(dice.roll(Stake("search", 10, hero.seat, who=hero.name, bonus=bonus)), bonus)
        saga.report(party, events.Searched(hero.id, roll))
        _find(saga, party, hero, roll.total)


class SearchThoroughly(Search, frozen=True):
    """It finds all that the best roll would."""

    def do(self, saga: Saga, party: Party, hero: Hero, dice: Dice) -> None:
        total = BEST_FACE + search_bonus(saga.sheet(hero), saga.almanac.crafts, party.room is not None)
        saga.report(party, events.SearchedThoroughly(hero.id, total))
        pass_time(saga, party, (THOROUGH_SHIFTS - 1) * SHIFT)  # The last passes with the finding.
        if hero.id in saga.heroes:
            _find(saga, party, hero, total)


def _find(saga: Saga, party: Party, hero: Hero, total: int) -> None:
    if (at := here(saga, party)).site is not None:
        party.searched = {**party.searched, at.spot: max(total, party.searched.get(at.spot, 0))}
    saga.then(WhatIsFound(hero.id, total))


def _written(saga: Saga, at: Here) -> dict[str, Find]:
    finds = at.room.finds if at.room else at.site.finds if at.site else ()
    keyed = {f"{at.spot}#{number}": find for number, find in enumerate(finds)}
    return {key: find for key, find in keyed.items() if not marked(saga, "found", key)}


def _wild(saga: Saga, party: Party, at: Here) -> list[Find]:
    """A cell yields once a month."""
    if at.room or at.settled or party.clock < saga.foraged.get(at.spot, -MONTH) + MONTH:
        return []
    return [
        find for terrain in terrains_near(saga, party.cell) for find in saga.almanac.forage.get(terrain, ())
    ]


def _doors(party: Party, at: Here) -> dict[str, int]:
    ways = all_ways(at, party.room) if party.room is not None else []
    return {
        way.key: way.door.secret for way in ways if way.door.secret is not None and way.key not in party.doors
    }


def hidden_here(saga: Saga, party: Party) -> list[tuple[int, Text | None]]:
    """For the GM: each number that finds something, and the item if it is one."""
    at = here(saga, party)
    finds = (*_written(saga, at).values(), *_wild(saga, party, at))
    named = [(find.number, _name(saga, find)) for find in finds]
    return [*named, *((number, None) for number in _doors(party, at).values())]


def _name(saga: Saga, find: Find) -> Text | None:
    if find.item:
        return saga.almanac.items[find.item].name
    return saga.content.handouts[find.handout].title if find.handout else None


class WhatIsFound(Ruling[Saga], frozen=True):
    """The GM may count the search as better or worse than it was."""

    kind = "search"
    hero: int
    total: int

    def answers(self, saga: Saga) -> list[Move]:
        party = saga.party_of(saga.heroes[self.hero].seat)
        totals = sorted({0, *(number for number, _ in hidden_here(saga, party))})
        return [TurnUp(self.hero, total) for total in (self.total, *totals)]


class TurnUp(Move[Saga], frozen=True):
    hero: int
    total: int

    def run(self, saga: Saga, dice: Dice) -> None:
        hero = saga.heroes[self.hero]
        party = saga.party_of(hero.seat)
        at = here(saga, party)
        doors = [key for key, number in _doors(party, at).items() if number <= self.total]
        written = {key: find for key, find in _written(saga, at).items() if self._reaches(saga, party, find)}
        wild = [find for find in _wild(saga, party, at) if self._reaches(saga, party, find)]
        for key in doors:
            party.doors += (key,)
            saga.report(party, events.FoundDoor())
        for key, find in written.items():
            mark(saga, party, "found", key)
            _take(saga, party, hero, find)
        if wild and not written:
            fresh = {spot: when for spot, when in saga.foraged.items() if when + MONTH > party.clock}
            saga.foraged = {**fresh, at.spot: party.clock}
            _take(saga, party, hero, max(wild, key=lambda find: find.number))
        if not (doors or written or wild):
            saga.report(party, events.FoundNothing())
        party.news += bool(written)
        pass_time(saga, party, SHIFT)

    def _reaches(self, saga: Saga, party: Party, find: Find) -> bool:
        known = find.craft is None or any(
            h.crafts.get(find.craft, 0) >= find.rank for h in saga.members(party)
        )
        return known and find.number <= self.total


def _take(saga: Saga, party: Party, hero: Hero, find: Find) -> None:
    items = saga.almanac.items
    if find.item is not None:
        receive(saga, party, hero, new_thing(find.item, items, find.broken), items[find.item].bundle)
    if find.handout is not None:
        hand_to_party(saga, party, find.handout)
    if find.coins:
        share_out(saga, party, find.coins)
        saga.report(party, events.Earned(find.coins))
