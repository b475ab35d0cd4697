"""W24: going through a closed place. Each door takes a round."""

from dicehall.engine import Dice, Move
from dicehall.games.saga.rules import events
from dicehall.games.saga.rules.deed import Deed
from dicehall.games.saga.rules.model.campaign import Cell
from dicehall.games.saga.rules.model.hero import Hero
from dicehall.games.saga.rules.model.party import Party
from dicehall.games.saga.rules.state import Saga
from dicehall.games.saga.rules.story.conditions import told
from dicehall.games.saga.rules.story.here import Here, here
from dicehall.games.saga.rules.story.marks import mark, marked
from dicehall.games.saga.rules.travel.clock import pass_time
from dicehall.games.saga.rules.travel.parties import meet
from dicehall.games.saga.rules.travel.plan import known_ways, walks
from dicehall.games.saga.rules.travel.traps import Brave, LeadInto


def _entrance(at: Here) -> str:
    assert at.site is not None
    return next(iter(at.site.rooms))


class GoIn(Deed, frozen=True):
    def do(self, saga: Saga, party: Party, hero: Hero, dice: Dice) -> None:
        at = here(saga, party)
        party.place, party.course = at.site_id, ()
        _enter(saga, party, _entrance(at))


class GoTo(Deed, frozen=True):
    """A room is named by its place on the plan, which gives nothing away."""

    to: Cell

    def do(self, saga: Saga, party: Party, hero: Hero, dice: Dice) -> None:
        ways = walks(saga, party, here(saga, party)).values()
        party.course, party.going, party.leaving = next(w for w in ways if w[-1:] == (self.to,)), True, False


class GoOut(Deed, frozen=True):
    def do(self, saga: Saga, party: Party, hero: Hero, dice: Dice) -> None:
        at = here(saga, party)
        party.course, party.going, party.leaving = walks(saga, party, at)[_entrance(at)], True, True


def place_moves(saga: Saga, party: Party, leader: int) -> list[Move]:
    at = here(saga, party)
    if party.room is None:
        return [GoIn(leader)] if at.site is not None and at.site.rooms else []
    known = walks(saga, party, at)
    ways = sorted((way for way in known.values() if way), key=lambda way: (len(way), way))
    # A party that was teleported in has yet to find the way out.
    can_leave = _entrance(at) in known and f"{at.site_id}/{_entrance(at)}" in party.visited
    return [*(GoTo(leader, way[-1]) for way in ways), *([GoOut(leader)] if can_leave else [])]


def walk_on(saga: Saga, party: Party) -> None:
    """Through the next door, or out."""
    at = here(saga, party)
    assert party.room is not None
    assert at.site is not None
    if not party.course:
        party.room = party.last_room = None
        party.leaving, party.heard = False, ()
        saga.report(party, events.CameOut(at.site.name))
        pass_time(saga, party, 1)
        meet(saga, party)
        return
    way = next(way for way in known_ways(party, at, party.room) if way.to == party.course[0])
    party.course = party.course[1:]
    _enter(saga, party, way.beyond)
    if way.door.hazard is not None and not marked(saga, "hazard", way.key):
        mark(saga, party, "hazard", way.key)
        saga.then(*(Brave(hero.id, way.door.hazard) for hero in saga.members(party)))


def _enter(saga: Saga, party: Party, id: str) -> None:
    party.last_room, party.room, party.heard = party.room, id, ()
    _look_round_the_room(saga, party)


def appear_in_room(saga: Saga, party: Party, dice: Dice) -> bool:
    """Returns whether a teleport has just brought the party to a room that is new to it."""
    if party.room is None or here(saga, party).spot in party.visited:
        return False
    _look_round_the_room(saga, party)
    return True


def _look_round_the_room(saga: Saga, party: Party) -> None:
    at = here(saga, party)
    room = at.room
    assert room is not None
    if at.spot not in party.visited:
        saga.report(party, events.Entered(room.name, told(saga, party, room.text, room.variants)))
    elif not party.course and not party.leaving:
        saga.report(party, events.Returned(room.name))
    party.visited = {**party.visited, at.spot: party.news}
    pass_time(saga, party, 1)
    meet(saga, party)
    if room.hazard is not None and not marked(saga, "hazard", at.spot) and saga.members(party):
        mark(saga, party, "hazard", at.spot)
        saga.then(LeadInto(party.id, room.hazard))
