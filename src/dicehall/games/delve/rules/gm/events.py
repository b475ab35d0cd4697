"""What the GM's commands tell. Unlike the rest of a delve, some of it is for the GM alone."""

from typing import Literal

from dicehall.engine import Event
from dicehall.games.delve.rules.events import Roll
from dicehall.games.delve.rules.model.content import Check, Monster, Thing

RoomChange = Literal["revealed", "hidden", "described", "trapped", "stocked", "emptied", "added", "calmed"]
WayChange = Literal["locked", "opened", "revealed", "hidden"]


class GmEvent(Event, frozen=True, kw_only=True):
    only: int | None = None
    """The GM's seat, if the players must not know."""

    def seen_by(self, seat: int | None) -> bool:
        return self.only is None or seat == self.only


class MonstersSent(GmEvent, frozen=True):
    room: str
    monsters: tuple[Monster, ...]


class CheckMade(GmEvent, frozen=True):
    hero: int
    check: Check
    roll: Roll


class Confiscated(GmEvent, frozen=True):
    hero: int
    thing: Thing


class Corrected(GmEvent, frozen=True):
    hero: int
    number: str
    was: int
    now: int


class SkillSet(GmEvent, frozen=True):
    hero: int
    skill: str
    level: int


class Recruited(GmEvent, frozen=True):
    hero: int
    heir_of: int


class RoomChanged(GmEvent, frozen=True):
    room: str
    change: RoomChange


class WayChanged(GmEvent, frozen=True):
    """Named from an end that the players know, if there is one."""

    room: str
    heading: int
    change: WayChange
    lock: str = ""


class Revised(GmEvent, frozen=True):
    saved: bool
    """The file was changed to match the table, rather than the reverse."""
