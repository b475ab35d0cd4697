"""What the GM's commands share."""

from typing import Final

from msgspec.structs import replace

from dicehall.engine import Refused
from dicehall.engine.gm import GmCommand, require_one_of, require_text
from dicehall.games.delve.rules.exploration.settle import Settle
from dicehall.games.delve.rules.gm.additions import Rewrites, rewritten
from dicehall.games.delve.rules.model.content import CHECKS, OUTSIDE, Passage, RoomPlan, Thing
from dicehall.games.delve.rules.model.hero import Hero
from dicehall.games.delve.rules.state import Delve
from dicehall.games.delve.rules.turn import WhatNow

NAME_LIMIT: Final = 80
TEXT_LIMIT: Final = 2000
NUMBER_LIMIT: Final = 99
USUAL_NUMBER: Final = 4
"""The strength or difficulty that a form starts with."""


class Improvisation(GmCommand[Delve], frozen=True):
    """It waits for any open question, which might no longer make sense after it."""

    def validate_state(self, delve: Delve) -> None:
        if not isinstance(delve.agenda[-1], WhatNow):
            raise Refused("question-is-open")
        self.validate_fields(delve)

    def validate_fields(self, delve: Delve) -> None:
        raise NotImplementedError


def any_hero(delve: Delve, id: int) -> Hero:
    """Living or dead, unless another has taken their place."""
    heirless = [hero.id for hero in delve.heroes if all(other.heir_of != hero.id for other in delve.heroes)]
    require_one_of("hero", id, heirless)
    return delve.heroes[id]


def living_hero(delve: Delve, id: int) -> Hero:
    if not (hero := any_hero(delve, id)).lives:
        raise Refused("hero-is-dead", name=hero.name)
    return hero


def require_inside(delve: Delve, room: str) -> None:
    require_one_of("room", room, delve.content.rooms)
    if room == OUTSIDE:
        raise Refused("outside-is-safe")


def require_find(thing: Thing) -> None:
    require_one_of("thing", thing.kind, ("potion", "elixir", "boon", "key", "charm"))
    if thing.kind == "key":
        require_text(thing.name, NAME_LIMIT)
    else:
        require_one_of("thing", thing.name, CHECKS if thing.kind == "charm" else ("",))


def settle(delve: Delve, room: str) -> None:
    """After a command has changed who or what is there. Nobody stands apart in a fight."""
    if delve.rooms[room].lives:
        for hero in delve.present(room):
            hero.apart = False
    delve.then(Settle(room))


def write_room(delve: Delve, id: str, plan: RoomPlan) -> None:
    written = delve.rewrites or Rewrites()
    _adopt(delve, replace(written, rooms=written.rooms | {id: plan}))


def amend_room(delve: Delve, id: str, **changes: object) -> None:
    write_room(delve, id, replace(delve.content.rooms[id], **changes))


def write_passage(delve: Delve, number: int, passage: Passage) -> None:
    written = delve.rewrites or Rewrites()
    _adopt(delve, replace(written, passages=written.passages | {number: passage}))


def _adopt(delve: Delve, rewrites: Rewrites) -> None:
    delve.rewrites, delve.content = rewrites, rewritten(delve.content, rewrites)
