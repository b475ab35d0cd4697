"""What can happen in a delve. The party shares all it knows, so every seat sees every event.

A hidden roll that fails tells no event at all (D12).
"""

from typing import Literal

from msgspec import Struct

from dicehall.engine import Event
from dicehall.games.delve.rules.model.content import Monster, Parley, Text, Thing, Trap
from dicehall.games.delve.rules.model.hero import Figure
from dicehall.games.delve.rules.model.room import Container, Exit

Way = Literal["walk", "flight", "retreat", "fall", "jump", "slip", "decree"]
Attack = Literal["blow", "shot", "blast", "rage"]
Cause = Literal["fight", "flight", "trap", "snare", "obstacle", "decree"]
Opener = Literal["key", "lockpicking", "destruction"]
Secret = Literal["cache", "passage"]
Reason = Literal["escaped", "dead", "gave_up"]


class Roll(Struct, frozen=True, gc=False):
    face: int
    bonus: int
    difficulty: int

    @property
    def passed(self) -> bool:
        return self.face + self.bonus >= self.difficulty


class Began(Event, frozen=True):
    pass


class Entered(Event, frozen=True):
    heroes: tuple[int, ...]
    front: Figure
    room: str
    way: Way
    first: bool


class TrapMet(Event, frozen=True):
    figure: Figure
    trap: Trap
    roll: Roll


class Snared(Event, frozen=True):
    figure: Figure


class Freed(Event, frozen=True):
    figure: Figure


class MonstersMet(Event, frozen=True):
    monsters: tuple[Monster, ...]


class WanderersRolled(Event, frozen=True):
    face: int | None
    """None when the GM set the die aside."""
    monsters: tuple[Monster, ...]


class Sneaked(Event, frozen=True):
    hero: int
    roll: Roll


class Attacked(Event, frozen=True):
    figure: Figure
    attack: Attack
    room: str
    slot: int
    monster: Monster
    roll: Roll | None
    """None when it was won without one."""
    left: int
    """The monster's lives afterwards."""


class Wounded(Event, frozen=True):
    hero: int
    cause: Cause
    left: int


class Died(Event, frozen=True):
    hero: int
    followers: int


class FollowerLost(Event, frozen=True):
    hero: int


class Shielded(Event, frozen=True):
    hero: int
    ward: int


class Healed(Event, frozen=True):
    hero: int
    source: str
    """A skill, `potion` or `gift`."""
    by: int


class Recharged(Event, frozen=True):
    hero: int
    skill: str


class Held(Event, frozen=True):
    figure: Figure


class FlightTried(Event, frozen=True):
    hero: int
    roll: Roll


class CrossingTried(Event, frozen=True):
    hero: int
    obstacle: Text | None
    roll: Roll


class Teleported(Event, frozen=True):
    hero: int
    use: Literal["jump", "flight", "obstacle"]


class Talked(Event, frozen=True):
    hero: int
    parley: Parley
    monster: Monster | None
    roll: Roll | None
    """None under Hypnosis."""


class PeaceMade(Event, frozen=True):
    pass


class Took(Event, frozen=True):
    hero: int
    things: tuple[Thing, ...]


class Gave(Event, frozen=True):
    hero: int
    to: int
    thing: Thing


class Opened(Event, frozen=True):
    hero: int
    what: Container | Literal["door"]
    opener: Opener | None
    lock: str | None


class SecretFound(Event, frozen=True):
    hero: int
    what: Secret
    roll: Roll


class Blessed(Event, frozen=True):
    pass


class Learned(Event, frozen=True):
    hero: int
    skill: str
    level: int


class Tracked(Event, frozen=True):
    hero: int
    exit: Exit
    monsters: tuple[Monster, ...]
    heading: int | None = None
    """The exit's number may not last: a GM can hide a passage again."""


class Foresaw(Event, frozen=True):
    hero: int
    room: str


class Ended(Event, frozen=True):
    reason: Reason
    heroes: tuple[int, ...]
