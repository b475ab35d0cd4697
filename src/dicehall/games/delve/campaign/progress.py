"""A campaign between two delves: who is on the roster, and where they have been."""

from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from dicehall.engine.decoding import reading
from dicehall.games.delve.formats.built_in import BUILT_IN, built_in
from dicehall.games.delve.options import KEEPSAKES
from dicehall.games.delve.rules.model.content import Text, Thing
from dicehall.games.delve.rules.model.skills import STARTING_PICKS, HeroClass
from dicehall.games.delve.rules.state import Result
from dicehall.games.delve.rules.view import DelveView, HeroView


class Member(Struct, frozen=True):
    name: str
    hero_class: HeroClass
    look: str
    skills: dict[str, int]
    things: tuple[Thing, ...] = ()
    delves: int = 0
    seat: int | None = None
    """Who played them in the last delve, if they went."""
    straggling: bool = False
    """They were left inside, and are home only after the next delve."""


class Grave(Struct, frozen=True):
    name: str
    look: str
    where: Text


class Visit(Struct, frozen=True):
    dungeon: str | None
    """Its id, if it is on the map."""
    won: bool


class Progress(Struct, frozen=True):
    """Tables store it as they begin, so a new field needs a default."""

    roster: tuple[Member, ...] = ()
    """Those at home."""
    away: tuple[int, ...] = ()
    """How many delves each hero of the party has behind them."""
    graves: tuple[Grave, ...] = ()
    visits: tuple[Visit, ...] = ()

    @property
    def cleared(self) -> set[str]:
        return {visit.dungeon for visit in self.visits if visit.won and visit.dungeon}

    @property
    def complete(self) -> bool:
        return self.cleared >= set(BUILT_IN)

    @property
    def open(self) -> list[str]:
        """The likeliest last: all that is not cleared, as far as the road has been followed."""
        places = [BUILT_IN.index(v.dungeon) + v.won for v in self.visits if v.dungeon in BUILT_IN]
        return [id for id in BUILT_IN[: max(places, default=0) + 1] if id not in self.cleared]


def progress_after(view: DelveView, stored: Any) -> Progress:
    """`stored` is what the table began with, which for a first delve is `None`."""
    with reading("content"):
        before = msgspec.convert(stored or {}, Progress)
    result, delves = view.outcome, dict(enumerate(before.away))
    assert isinstance(result, Result)
    # A GM may have left a hero fewer picks than anyone may set out with.
    fit = [hero for hero in view.heroes if hero.lives and sum(hero.skills.values()) >= STARTING_PICKS]
    back = [_member(hero, delves.get(hero.id, 0) + 1, hero.id in result.got_out) for hero in fit]
    rested = [replace(member, seat=None, straggling=False) for member in before.roster]
    graves = [Grave(hero.name, hero.look, view.title) for hero in view.heroes if not hero.lives]
    place = next((id for id in BUILT_IN if built_in(id).title == view.title), None)
    visit = Visit(place, bool(result.winners))
    return Progress((*back, *rested), (), (*before.graves, *graves), (*before.visits, visit))


def _member(hero: HeroView, delves: int, got_out: bool) -> Member:
    things = tuple(thing for thing in hero.things if got_out and thing.kind in KEEPSAKES)
    return Member(hero.name, hero.hero_class, hero.look, hero.skills, things, delves, hero.seat, not got_out)
