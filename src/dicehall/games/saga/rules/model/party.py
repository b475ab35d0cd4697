"""Those who travel together, and all that they know. Fields are replaced, never changed in place."""

from collections.abc import Mapping
from typing import Literal

from msgspec import Struct

from dicehall.games.saga.rules.model.campaign import Cell
from dicehall.games.saga.rules.model.chart import Chart
from dicehall.games.saga.rules.model.epitaph import Epitaph
from dicehall.games.saga.rules.model.fight import Fight
from dicehall.games.saga.rules.model.things import Stacks

Role = Literal["leader", "scribe", "cartographer"]
ROLES: tuple[Role, ...] = ("leader", "scribe", "cartographer")


class Hireling(Struct, frozen=True):
    id: int
    person: str
    creature: str
    life: int


class Pile(Struct, frozen=True):
    """What lies on the ground."""

    stacks: Stacks = ()
    coins: int = 0


class Reward(Struct, frozen=True):
    """W28: a quest's experience, until it is divided."""

    quest: str
    heroes: tuple[int, ...]
    experience: int
    proposal: tuple[int, ...] = ()
    agreed: tuple[int, ...] = ()
    """Seats."""


class Joining(Struct, frozen=True):
    """W7: a party's word that it will join another."""

    party: int
    clock: int
    """The later of their two clocks when it was given."""


class Rout(Struct, frozen=True):
    """A set encounter that a party could not beat."""

    encounter: str
    foes: Mapping[str, float]
    """Those who were left, for a party of three."""
    news: int


class Note(Struct, frozen=True):
    round: int
    text: str


class Pin(Struct, frozen=True):
    at: Cell
    text: str


class Party(Struct, omit_defaults=True):
    id: int
    seats: tuple[int, ...]
    """A seat's characters always stay together."""
    cell: Cell
    haven: Cell
    """The last town or village that it stood in."""
    clock: int = 0
    roles: Mapping[Role, int] = {}
    hirelings: tuple[Hireling, ...] = ()
    tokens: Mapping[str, int] = {}
    """Things that belong to a quest, which nobody can lose."""

    came_from: Cell | None = None
    place: str | None = None
    """The closed place that it last went into."""
    room: str | None = None
    """In the closed place at `cell`."""
    last_room: str | None = None
    spare: int = 0
    """Fathoms left over from the last cell (W10)."""
    course: tuple[Cell, ...] = ()
    """The cells ahead or, in a closed place, the rooms ahead by their places on its plan."""
    going: bool = False
    leaving: bool = False
    trail: tuple[Cell, ...] = ()
    """The cells passed since the chronicle last said so, and the one before them."""
    set_out: int = 0
    haste: int = 0
    warded: bool = False

    fight: Fight | None = None
    facing: str | None = None
    """An encounter that has not come to blows."""
    rewards: tuple[Reward, ...] = ()
    heard: tuple[tuple[str, bool], ...] = ()
    """The last topics tried here, and whether each went well."""

    chart: Chart = {}
    painted: Chart = {}
    sites: Mapping[str, str] = {}
    """The picture of each that it knows of, as last seen."""
    visited: Mapping[str, int] = {}
    """What `news` was when it last stood at each site, or in each `site/room`."""
    news: int = 0
    """How often it has changed the world or moved a quest on, so that old haunts may have more to tell."""
    searched: Mapping[str, int] = {}
    """The best search so far, at the same spots."""
    doors: tuple[str, ...] = ()
    """The secret ones found."""
    asked: Mapping[str, bool] = {}
    offers: tuple[str, ...] = ()
    quests: Mapping[str, int] = {}
    """How many leads of each have been followed."""
    notes: tuple[Note, ...] = ()
    pins: tuple[Pin, ...] = ()
    learned: tuple[str, ...] = ()
    """The flags that hold for this party alone (W12)."""
    failed: Mapping[str, int] = {}
    """The round in which it last failed at each topic."""
    missed: tuple[str, ...] = ()
    """The quests that others finished without it."""
    joining: Joining | None = None
    exposed: int = 0
    """The hours for which wanderers have yet to be rolled (W9)."""
    unmourned: Mapping[int, int] = {}
    """Those who died elsewhere without its knowing, and whose they were."""
    strangers: tuple[int, ...] = ()
    """Those who were made elsewhere without its knowing."""
    fallen: tuple[Epitaph, ...] = ()
    """The last of the dead that it knows of, the earliest first."""
    blows_seen: tuple[str, ...] = ()
    """Each `creature/number` of a weapon that has been used on it (W14)."""
    routs: Mapping[str, Rout] = {}
    """The last at each site, until it beats them."""

    def copy(self) -> "Party":
        twin: Party = self.__copy__()  # type: ignore[attr-defined]
        twin.fight = self.fight and self.fight.copy()
        return twin
