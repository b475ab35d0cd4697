"""W10: crossing the land."""

from dicehall.engine import Dice, Move, Refused
from dicehall.games.saga.rules import events
from dicehall.games.saga.rules.deed import Deed, FreeDeed, require_peace
from dicehall.games.saga.rules.model.campaign import Cell
from dicehall.games.saga.rules.model.chart import BLANK, around, letter_at
from dicehall.games.saga.rules.model.hero import Hero
from dicehall.games.saga.rules.model.party import Party
from dicehall.games.saga.rules.state import Saga
from dicehall.games.saga.rules.story.here import index, letter_of
from dicehall.games.saga.rules.story.journal import require_map
from dicehall.games.saga.rules.travel.clock import pass_time
from dicehall.games.saga.rules.travel.pace import walkable
from dicehall.games.saga.rules.travel.parties import meet
from dicehall.games.saga.rules.travel.routes import DIRECTIONS, find_route
from dicehall.games.saga.rules.travel.sight import look_around, map_of, pace_of
from dicehall.games.saga.rules.travel.wanderers import risk_wanderers


def _route(saga: Saga, party: Party, goal: Cell) -> tuple[Cell, ...] | None:
    return find_route(map_of(saga, party), index(saga.content).size, pace_of(saga, party), party.cell, goal)


def _set_course(saga: Saga, party: Party, goal: Cell) -> None:
    course = _route(saga, party, goal)
    party.course = course or ()
    if course is None:
        saga.report(party, events.NoWay())


class Plot(FreeDeed, frozen=True):
    """Lay a course for all to see, and perhaps set out on it. To the party's own cell, it is rubbed out."""

    to: Cell
    go: bool = False

    def validate_hero(self, saga: Saga, party: Party, hero: Hero) -> None:
        if (leader := saga.holder(party, "leader")).seat != hero.seat:
            raise Refused("not-your-role", role="leader", name=leader.name)
        require_peace(party)
        require_map(saga, self.to)
        if party.room is not None:
            raise Refused("indoors")

    def do(self, saga: Saga, party: Party, hero: Hero, dice: Dice) -> None:
        _set_course(saga, party, self.to)
        party.going = self.go and bool(party.course)


class Go(Deed, frozen=True):
    """Along the course, until something happens."""

    def do(self, saga: Saga, party: Party, hero: Hero, dice: Dice) -> None:
        party.going = True


class Step(Deed, frozen=True):
    to: Cell

    def do(self, saga: Saga, party: Party, hero: Hero, dice: Dice) -> None:
        party.course, party.going = (self.to,), True


class HeadFor(Deed, frozen=True):
    site: str

    def do(self, saga: Saga, party: Party, hero: Hero, dice: Dice) -> None:
        _set_course(saga, party, saga.content.sites[self.site].at)
        party.going = bool(party.course)


def travel_moves(saga: Saga, party: Party, leader: int) -> list[Move]:
    (x, y), (width, height), pace = party.cell, index(saga.content).size, pace_of(saga, party)
    underfoot, sites = letter_of(saga, party.cell), saga.content.sites
    beside = [(x + east, y + south) for east, south in DIRECTIONS]
    on_map = [cell for cell in beside if 0 <= cell[0] < width and 0 <= cell[1] < height]
    return [
        *([Go(leader)] if party.course else []),
        *(Step(leader, cell) for cell in on_map if pace.can_step(underfoot, letter_of(saga, cell))),
        *(HeadFor(leader, id) for id in party.sites if sites[id].at != party.cell),
    ]


def stride(saga: Saga, party: Party, dice: Dice) -> None:
    """Into the next cell of the course."""
    pace, cell, goal, since = pace_of(saga, party), party.course[0], party.course[-1], party.clock
    if not pace.can_step(letter_of(saga, party.cell), letter := letter_of(saga, cell)):
        _set_course(saga, party, goal)
        if party.course[:1] == (cell,):  # Their own map is wrong.
            party.course = ()
            saga.report(party, events.NoWay())
        return
    if not party.trail:
        party.trail, party.set_out = (party.cell,), since
    rounds, spare = pace.stride(party.cell, cell, letter, party.spare)
    party.trail, party.course, known = (*party.trail, cell), party.course[1:], party.chart
    move_to(party, cell)
    pass_time(saga, party, rounds)
    party.spare = spare
    if not saga.members(party):
        return
    look_around(saga, party)
    learned = party.chart is not known and not saga.draw_it_yourself
    if learned and any(letter_at(known, *ahead) == BLANK for ahead in party.course):
        _set_course(saga, party, goal)
    meet(saga, party)
    risk_wanderers(saga, party, dice)


def move_to(party: Party, cell: Cell) -> None:
    party.came_from, party.cell, party.heard = party.cell, cell, ()


def spirit_away(party: Party, cell: Cell) -> None:
    move_to(party, cell)
    party.came_from = party.room = party.last_room = party.facing = None
    party.course, party.going = (), False


def fall_back(saga: Saga, party: Party) -> None:
    """The way that the party came."""
    party.facing, party.course, party.heard = None, (), ()
    if party.room is not None:
        party.room, party.last_room = party.last_room, None
    else:
        beside = (cell for cell in around(party.cell, 1, index(saga.content).size) if cell != party.cell)
        move_to(party, party.came_from or max(beside, key=lambda cell: walkable(letter_of(saga, cell))))
    meet(saga, party)
