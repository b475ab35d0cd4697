"""What a seat may know. `views/` builds it."""

from collections.abc import Mapping
from typing import Literal

from msgspec import Struct

from dicehall.engine import Outcome
from dicehall.engine.state import Attendance
from dicehall.games.saga.rules.model.almanac import (
    Blow,
    Craft,
    Creature,
    Habit,
    Item,
    Profession,
    Race,
    Spell,
    Terrain,
    Text,
    Weights,
)
from dicehall.games.saga.rules.model.campaign import Campaign, Cell, Trap
from dicehall.games.saga.rules.model.chart import Chart
from dicehall.games.saga.rules.model.epitaph import Epitaph
from dicehall.games.saga.rules.model.fight import Who
from dicehall.games.saga.rules.model.hero import Hero
from dicehall.games.saga.rules.model.party import Note, Pile, Pin, Reward, Role
from dicehall.games.saga.rules.model.pictures import SeenPictures
from dicehall.games.saga.rules.model.volume import Volume
from dicehall.games.saga.rules.town.lessons import BuyLesson
from dicehall.games.saga.rules.town.services import Service
from dicehall.games.saga.rules.travel.pace import Pace


class SeenCreature(Struct, frozen=True):
    """How it looks, fights and moves. What it has on it, what it is worth and where it lives are the GM's."""

    name: Text
    art: str
    text: Text
    life: int
    blows: tuple[Blow, ...]
    breath: Blow | None
    attacks: int
    defence: int
    defences: int
    initiative: int
    pursuit: int
    mobility: int
    carries: Literal["riding", "flying"] | None
    habit: Habit | None
    habit_strength: int

    @classmethod
    def of(cls, creature: Creature) -> "SeenCreature":
        return cls(*(getattr(creature, name) for name in cls.__struct_fields__))


class SeenTopic(Struct, frozen=True):
    id: str
    label: Text
    asked: bool
    trap: Trap | None
    price: int
    failed_today: bool
    teleports: bool = False


class Exchange(Struct, frozen=True):
    person: str | None
    label: Text
    reply: Text


class SeenPerson(Struct, frozen=True):
    id: str
    name: Text
    role: Text
    art: str
    greeting: Text
    topics: tuple[SeenTopic, ...]
    sells: tuple[str, ...]
    beds: int | None
    """The fee for the whole party."""
    temple: int | None
    repairs: int
    teaches: bool
    lessons: tuple[BuyLesson, ...]
    """What each character could learn next, with or without the coins."""
    hireling: SeenCreature | None
    wage: int
    services: tuple[Service, ...] = ()
    """What each character could have done here, with or without the coins."""
    offers: tuple[str, ...] = ()
    """The quests that they have offered, and that the party has yet to accept."""


class SeenSite(Struct, frozen=True):
    id: str
    name: Text
    art: str
    kind: Literal["town", "village", "place", "landmark"]
    at: Cell
    visited: bool
    stale: bool
    """The party has had news since it last stopped there, or never has."""
    searched: int = 0
    entered: bool = False
    """Whether the party has been inside a closed place."""
    danger: int | None = None
    """Once visited."""
    temple: int | None = None
    """The lowest fee that the party has met in a town or village."""
    wares: Mapping[str, Item] = {}
    """What it has seen for sale there."""
    antidote: int | None = None
    """The lowest price among those of a potion against poison."""
    teleports: Mapping[str, str] = {}
    """The sites that the party knows it can be taken to from here, and by which topic."""


class SeenLock(Struct, frozen=True):
    """W25: the GM tells the players its numbers."""

    to: Cell | None
    """Where its door leads, or `None` for a chest."""
    chest: Text | None
    strength: int
    resistance: int
    jammed: bool


class SeenRoom(Struct, frozen=True):
    at: Cell
    name: Text | None
    """`None` until it has been entered."""
    stale: bool
    searched: int
    chest: bool
    """One that is still shut."""


class SeenDoor(Struct, frozen=True):
    ends: tuple[Cell, Cell]
    lock: SeenLock | None
    secret: bool


class Plan(Struct, frozen=True):
    at: Cell
    entrance: Cell
    rooms: tuple[SeenRoom, ...]
    doors: tuple[SeenDoor, ...]


class Scene(Struct, frozen=True):
    """Where the party stands."""

    terrain: Terrain
    road: bool
    danger: int
    site: str | None
    name: Text | None
    """The room's, or the site's."""
    text: Text
    searched: int
    """The best search so far, at a site or in a room."""
    topics: tuple[SeenTopic, ...]
    people: tuple[SeenPerson, ...]
    heard: tuple[Exchange, ...]
    locks: tuple[SeenLock, ...]
    pile: Pile
    plan: Plan | None
    """Inside a closed place."""


class Fighter(Struct, frozen=True):
    """Anyone, on either side, as the numbers stand now."""

    who: Who
    name: Text
    creature: SeenCreature | None
    """`None` for a character."""
    life: int
    full_life: int
    defence: int = 0
    defences: int = 0
    """Rolls left in this round."""
    attacks: int = 1
    edge: int = 0
    """Added to its next attack number: by a spell, a knack or a leader, or for the party's size."""
    stunned: bool = False
    aloft: bool = False
    fled: bool = False
    changing: bool = False
    gone: Literal["fled", "yielded"] | None = None
    """A foe that left the fight alive."""
    portrait: str = ""
    """A hireling's, or that of a person who fights as a foe."""
    covers: Who | None = None
    """The friend whose blows this character would take now."""
    quarry: Who | None = None
    """Whom a foe's habit will make it go for."""
    fury: int = 0
    """What the habit adds to its first blow at them."""
    wounded_by: tuple[int, ...] = ()
    """The characters who have wounded a foe."""
    guessed: tuple[Literal["life", "defence", "attack"], ...] = ()
    """A foe's numbers that are only sized up: life is the most that it can be, and the rest are within 1."""


class SeenFight(Struct, frozen=True):
    round: int
    foes: tuple[Fighter, ...]
    to_act: tuple[int, ...]
    wandering: bool
    party_first: bool = True


class Standoff(Struct, frozen=True):
    text: Text
    foes: tuple[Fighter, ...]
    engaged: bool = False
    """Another party is fighting them."""


class Neighbour(Struct, frozen=True):
    """W7: another party in the same cell or room."""

    party: int
    heroes: tuple[int, ...]
    ahead: int
    """By how many rounds its clock is the later."""
    asking: bool
    asked: bool


class SeenQuest(Struct, frozen=True):
    id: str
    title: Text
    text: Text
    level: int
    experience: int
    main: bool
    state: Literal["offered", "open", "done"]
    lead: Text
    """Or its ending."""
    site: str | None


class SeenParty(Struct, frozen=True):
    heroes: tuple[Hero, ...]
    hands: tuple[int, ...]
    """Those whom this seat acts for outside a fight."""
    roles: Mapping[Role, int]
    friends: tuple[Fighter, ...]
    """The characters, hirelings and mounts."""
    wages: Mapping[int, tuple[str, int]]
    """Each hireling's person and wage."""
    tokens: Mapping[str, int]
    clock: int
    cell: Cell
    pace: Pace
    haste: int
    warded: bool
    haggling: int
    course: tuple[Cell, ...]
    course_rounds: int
    chart: Chart
    sites: Mapping[str, SeenSite]
    pins: tuple[Pin, ...]
    notes: tuple[Note, ...]
    quests: tuple[SeenQuest, ...]
    scene: Scene
    fight: SeenFight | None
    standoff: Standoff | None
    reward: Reward | None
    neighbours: tuple[Neighbour, ...] = ()
    routed_by: Mapping[str, tuple[Fighter, ...]] = {}
    """The foes that drove it from each site, as it would find them again."""
    fallen: tuple[Epitaph, ...] = ()


class Making(Struct, frozen=True):
    """A character that this seat has to make."""

    ready: Hero
    draft: Hero | None
    callings: Mapping[str, Hero]
    """The draft as each profession would make it."""
    experience: int
    newcomer: bool = False
    looks: Mapping[str, int] = {}
    """Which of its two faces each race would give."""
    after: Epitaph | None = None
    """Whose place they take."""


class Abroad(Struct, frozen=True):
    party: int
    seats: tuple[int, ...]
    heroes: tuple[int, ...]
    cell: Cell


class Behind(Struct, frozen=True):
    """For the GM alone."""

    campaign: Campaign
    following: int | None
    painted: bool
    """The map on show is the one that the party has painted."""
    charted: Chart
    """What the party that is followed has seen, and likewise its `known` sites and the rooms `entered`."""
    known: tuple[str, ...]
    entered: tuple[Cell, ...]
    parties: tuple[Abroad, ...]
    unseen: tuple[str, ...]
    """The sites that no party knows of."""
    absences: Mapping[int, Attendance]
    making: tuple[int, ...]
    finished: tuple[str, ...]
    rulings: Mapping[str, bool]
    """Whether each kind is automatic."""
    ruling: str | None
    finds: tuple[tuple[int, Text | None], ...]
    """What a search that waits for a ruling could turn up."""
    room: str | None = None
    """The one that the followed party is in."""
    marks: Mapping[str, int] = {}
    wordings: Mapping[str, int] = {}
    """The variant that the followed party would get, of each `person-ID` and `spot-SITE/ROOM`."""
    awake: Mapping[int, int] = {}
    """For how many rounds each living character has been."""
    heroes: Mapping[int, Hero] = {}
    """Those of every party."""


class SagaView(Struct, frozen=True):
    seat: int | None
    title: Text
    text: Text
    size: Cell
    bots: tuple[int, ...]
    names: tuple[str, ...]
    """Of every character that there has been, by id."""
    elsewhere: tuple[int, ...]
    """The characters who are not with this party, and are alive as far as it knows."""
    waiting: tuple[int, ...]
    day_limit: int | None
    draw_it_yourself: bool
    outcome: Outcome | None
    party: SeenParty | None
    """`None` while it has no living member, and for a spectator while the players are apart."""
    making: Making | None
    races: Mapping[str, Race]
    professions: Mapping[str, Profession]
    crafts: Mapping[str, Craft]
    items: Mapping[str, Item]
    """Those that are in sight, and likewise the spells and mounts."""
    spells: Mapping[str, Spell]
    mounts: Mapping[str, SeenCreature]
    gm: int | None = None
    players: Mapping[int, tuple[int, ...]] = {}
    """The living characters of each seat that is in use."""
    behind: Behind | None = None
    pictures: SeenPictures = SeenPictures()
    rolling: bool = False
    """Play has stopped for a die that someone, in any party, rolls by hand."""
    former_names: tuple[tuple[int, str], ...] = ()
    """Each character who was renamed and the name that they gave up, in order."""
    weights: Weights = Weights()
    share_kills: bool = False
    volumes: tuple[Volume, ...] = ()
