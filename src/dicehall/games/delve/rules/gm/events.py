"""What the GM's commands tell. Unlike the rest of a delve, some of it is for the GM alone."""

from typing import Literal

from dicehall.engine import Event
from dicehall.games.delve.rules.events import Roll
from dicehall.games.delve.rules.model.content import Check, Monster, Thing

RoomChange = Literal["revealed", "hidden", "described", "trapped", "stocked", "emptied", "added", "calmed"]
WayChange = Literal["locked", "opened", "revealed", "hidden"]


class Decreed(Event, frozen=True, kw_only=True):
    only: int | None = None
    """The GM's seat, if the players must not know."""

    def seen_by(self, seat: int | None) -> bool:
        return self.only is None or seat == self.only


class MonstersSent(Decreed, frozen=True):
    room: str
    monsters: tuple[Monster, ...]


class CheckMade(Decreed, frozen=True):
    hero: int
    check: Check
    roll: Roll


class Confiscated(Decreed, frozen=True):
    hero: int
    thing: Thing


class Corrected(Decreed, frozen=True):
    hero: int
    number: str
    was: int
    now: int


class SkillSet(Decreed, frozen=True):
    hero: int
    skill: str
    level: int


class Recruited(Decreed, frozen=True):
    hero: int
    heir_of: int


class RoomChanged(Decreed, frozen=True):
    room: str
    change: RoomChange


class WayChanged(Decreed, frozen=True):
    """Named from an end that the players know, if there is one."""

    room: str
    heading: int
    change: WayChange
    lock: str = ""
