"""What the chronicle is made of. Content is a secret, so an event carries the names that it needs."""

from typing import ClassVar, Literal

from msgspec import Struct

from dicehall.engine import Event
from dicehall.games.saga.rules.model.almanac import Attribute, Habit, KnackEffect, SpellEffect, Terrain, Text
from dicehall.games.saga.rules.model.campaign import Cell, Trap
from dicehall.games.saga.rules.model.fight import Who
from dicehall.games.saga.rules.model.party import Role
from dicehall.games.saga.rules.model.things import Grade

Reason = Literal["quest_done", "all_dead", "out_of_days", "retired"]
Cause = Literal["blow", "hazard", "exhaustion", "poison"]
Lesson = Literal["craft", "profession", "spell"]


class Named(Struct, frozen=True, array_like=True):
    who: Who
    name: Text


class Roll(Struct, frozen=True, array_like=True):
    face: int
    bonus: int = 0
    need: int | None = None

    @property
    def total(self) -> int:
        return self.face + self.bonus

    @property
    def passed(self) -> bool:
        return self.need is None or self.total >= self.need


class News(Event, frozen=True, kw_only=True, omit_defaults=True):
    to: tuple[int, ...] | None = None
    """The seats that were there, if not everyone was."""
    renamings: int = 0
    """How many there had been, so that it can be told with the names of then."""
    halts: ClassVar[bool] = True
    """Whether a party that is on its way stops for it."""

    def seen_by(self, seat: int | None) -> bool:
        return self.to is None or seat in self.to


class Passing(News, frozen=True):
    halts = False


# Characters and parties


class Opened(News, frozen=True):
    title: Text
    text: Text


class RaceRolled(News, frozen=True):
    hero: int
    race: Text
    roll: Roll


class AttributeRolled(News, frozen=True):
    hero: int
    attribute: Attribute
    roll: Roll


class Joined(News, frozen=True):
    hero: int
    race: Text
    profession: Text | None


class Renamed(Passing, frozen=True):
    hero: int
    was: str


class Appointed(News, frozen=True):
    hero: int
    role: Role


class Parted(News, frozen=True):
    heroes: tuple[int, ...]


class Met(News, frozen=True):
    heroes: tuple[int, ...]
    waited: int


class Died(News, frozen=True):
    fallen: Named
    cause: Cause


class Wiped(News, frozen=True):
    pass


class Ended(News, frozen=True):
    reason: Reason


# The road and the clock


class Dawned(Passing, frozen=True):
    day: int


class Travelled(Passing, frozen=True):
    cells: tuple[Cell, ...]
    rounds: int


class Described(Passing, frozen=True):
    """For a party that draws its own map (W6): each cell in sight, and whether it has a road."""

    cell: Cell
    near: tuple[tuple[Cell, Terrain, bool], ...]


class Sighted(News, frozen=True):
    name: Text


class Neared(Passing, frozen=True):
    name: Text


class Revealed(News, frozen=True):
    name: Text


class Arrived(News, frozen=True):
    name: Text
    text: Text


class NoWay(News, frozen=True):
    pass


class Wearied(News, frozen=True):
    hero: int


class Waited(News, frozen=True):
    rounds: int


class Slept(News, frozen=True):
    rounds: int
    fee: int | None


class Woken(News, frozen=True):
    rounds: int


class Hurt(News, frozen=True):
    hero: int
    amount: int
    cause: Cause


class Sickened(Passing, frozen=True):
    hero: int
    amount: int


class WagePaid(Passing, frozen=True):
    name: Text
    wage: int


class HirelingLeft(News, frozen=True):
    name: Text
    unpaid: bool


# People and quests


class Asked(News, frozen=True):
    hero: int
    label: Text
    speaker: Text | None


class Answered(News, frozen=True):
    text: Text
    speaker: Text | None


class Happened(News, frozen=True):
    heading: Text
    text: Text


class QuestOffered(News, frozen=True):
    title: Text
    text: Text


class QuestTaken(News, frozen=True):
    title: Text
    text: Text
    forced: bool


class LeadFound(News, frozen=True):
    title: Text
    text: Text


class QuestDone(News, frozen=True):
    title: Text
    ending: Text
    main: bool


class QuestMissed(News, frozen=True):
    title: Text


class Forestalled(News, frozen=True):
    pass


class SplitProposed(News, frozen=True):
    hero: int
    shares: tuple[tuple[int, int], ...]


class SplitDeclined(News, frozen=True):
    hero: int


class Gained(Passing, frozen=True):
    hero: int
    experience: int
    source: Literal["kill", "quest", "month"]


class Levelled(News, frozen=True):
    hero: int
    level: int
    points: int


class Raised(News, frozen=True):
    """A whole level's points."""

    hero: int
    gains: tuple[tuple[Attribute, int], ...]


class Traded(News, frozen=True):
    hero: int
    person: Text
    bought: tuple[tuple[Text, int], ...]
    sold: tuple[tuple[Text, int], ...]
    cost: int


class Hired(News, frozen=True):
    name: Text
    wage: int


class Learned(News, frozen=True):
    hero: int
    lesson: Lesson
    name: Text
    rank: int = 0


class Paid(News, frozen=True):
    coins: int
    payers: tuple[int, ...] = ()
    """With none, the party paid together."""


class Earned(News, frozen=True):
    coins: int


# Things


class Got(News, frozen=True):
    """With no hero, it is the party's."""

    hero: int | None
    name: Text
    count: int
    broken: bool = False


class LeftLying(News, frozen=True):
    name: Text
    count: int


class HandedOver(News, frozen=True):
    name: Text
    count: int


class Gave(News, frozen=True):
    """With no name, it is coins."""

    hero: int
    taker: int
    name: Text | None
    count: int


class Dropped(News, frozen=True):
    hero: int
    name: Text
    count: int


class Equipped(News, frozen=True):
    hero: int
    name: Text
    worn: bool


class Broke(News, frozen=True):
    hero: int
    name: Text


class Repaired(News, frozen=True):
    hero: int
    name: Text
    grade: Grade


class Recharged(News, frozen=True):
    hero: int
    name: Text
    charge: int


class Made(News, frozen=True):
    hero: int
    name: Text
    count: int


# Places


class Entered(News, frozen=True):
    name: Text
    text: Text


class Returned(Passing, frozen=True):
    name: Text


class CameOut(News, frozen=True):
    name: Text


class Searched(News, frozen=True):
    hero: int
    roll: Roll


class SearchedThoroughly(News, frozen=True):
    hero: int
    total: int


class Teleported(News, frozen=True):
    site: Text | None


class FoundNothing(News, frozen=True):
    pass


class FoundDoor(News, frozen=True):
    pass


class LockTried(News, frozen=True):
    hero: int
    forced: bool
    roll: Roll


class Unlocked(News, frozen=True):
    key: Text | None


class Jammed(News, frozen=True):
    pass


class TrapTried(News, frozen=True):
    hero: int
    name: Text
    trap: Trap
    roll: Roll


class Hanging(News, frozen=True):
    hero: int
    rescuer: int


# Fights and magic


class Confronted(News, frozen=True):
    text: Text


class Attacked(News, frozen=True):
    foes: tuple[tuple[Text, int], ...]


class InitiativeRolled(News, frozen=True):
    hero: int
    roll: Roll


class SidesSet(News, frozen=True):
    party_first: bool
    volley: bool


class RoundBegan(News, frozen=True):
    round: int


class TookWing(News, frozen=True):
    name: Text


class Struck(News, frozen=True):
    """A defence with a face of 0 had no roll left (W16)."""

    by: Named
    at: Named
    weapon: Text | None
    attack: Roll
    defence: Roll
    wound: int
    stuns: bool = False


class UsedKnack(News, frozen=True):
    hero: int
    name: Text
    effect: KnackEffect
    strength: int
    target: Named | None


class Covered(News, frozen=True):
    by: Named
    friend: Named


class HabitShown(News, frozen=True):
    foe: Named
    habit: Habit
    strength: int
    target: Named | None = None


class Dazed(News, frozen=True):
    dazed: Named


class Held(News, frozen=True):
    hero: int
    guard: int = 0


class FleeTried(News, frozen=True):
    hero: int
    roll: Roll


class Endangered(News, frozen=True):
    hero: int


class Won(News, frozen=True):
    text: Text


class Retreated(News, frozen=True):
    pass


class Poisoned(News, frozen=True):
    hero: int


class Cursed(News, frozen=True):
    hero: int
    attribute: Attribute


class Used(News, frozen=True):
    hero: int
    effect: SpellEffect
    spell: Text
    source: Text | None
    potion: bool


class Healed(News, frozen=True):
    patient: Named
    amount: int


class Cured(News, frozen=True):
    hero: int
    curse: bool


class Refreshed(News, frozen=True):
    hero: int
    amount: int


# The game master's commands


class SecretlyTried(News, frozen=True):
    hero: int
    trap: Trap
    roll: Roll


class LockSet(News, frozen=True):
    name: Text
    strength: int
    resistance: int


class CoinsChanged(News, frozen=True):
    hero: int
    coins: int
    gained: bool


class Corrected(News, frozen=True):
    hero: int
    number: str
    value: int


class Moved(News, frozen=True):
    cell: Cell


class TimePassed(News, frozen=True):
    rounds: int


class Charted(News, frozen=True):
    cell: Cell
    hidden: bool


class ShopOpened(News, frozen=True):
    name: Text


class Written(News, frozen=True):
    name: Text


class Reshaped(News, frozen=True):
    cell: Cell


class SeatOpened(News, frozen=True):
    level: int


class Rostered(News, frozen=True):
    heroes: tuple[int, ...]
    how: Literal["safe", "tagging", "lent", "back", "retired"]
