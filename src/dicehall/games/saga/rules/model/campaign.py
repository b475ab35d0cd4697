"""A land, and all that is written in it. It is a secret: players get only what they have met."""

from collections.abc import Hashable
from functools import cached_property
from typing import Any, Literal

from msgspec import Struct

from dicehall.games.saga.rules.model.almanac import Almanac, Attribute, Find, Terrain, Text
from dicehall.games.saga.rules.model.pictures import Handout, LandMap

Cell = tuple[int, int]
"""East and south, from 0."""

LETTERS: dict[str, Terrain] = {
    ".": "plain",
    ",": "farmland",
    "f": "forest",
    "h": "hills",
    "m": "marsh",
    "w": "waste",
    "s": "snow",
    "^": "peak",
    "o": "lake",
    "r": "river",
    "~": "sea",
}
ROAD_LETTERS: dict[str, Terrain] = {
    "=": "plain",
    ";": "farmland",
    "F": "forest",
    "H": "hills",
    "M": "marsh",
    "W": "waste",
    "S": "snow",
    "A": "peak",
    "O": "lake",
    "R": "river",
}
"""The same with a road, which over water is a bridge and among peaks a pass."""


class Need(Struct, frozen=True):
    """One condition. Where there are several, all must hold."""

    kind: Literal["flag", "has", "coins", "craft", "race", "profession", "quest", "done", "day"]
    """`has`, `craft`, `race` and `profession` are met by anyone in the party, and `coins` by all together.
    `quest` holds while that one is under way, `done` once it is finished, and `day` from that day on."""
    what: str = ""
    amount: int = 1
    negated: bool = False


class Effect(Struct, frozen=True):
    kind: Literal[
        "set",  # A flag. Flags are the world's memory, and are never cleared.
        "learn",  # A flag that holds for this party alone, and for any that it joins.
        "give",  # `amount` of an item.
        "take",
        "earn",  # `amount` coins, shared out.
        "pay",
        "offer",  # A quest, which the party may accept then or later.
        "force",  # A quest, accepted or not.
        "reveal",  # Where a site is.
        "fight",  # An encounter. Any effects after this one happen first.
        "teleport",  # The whole party, to a `site` or a `site/room`.
        "teach",  # A spell, to all who can learn it.
        "show",  # A handout, which the party keeps.
        "heal",  # `amount` life, to the whole party.
        # These four strike whoever acted or failed the trap.
        "hurt",
        "poison",
        "curse",
        "break",
    ]
    what: str = ""
    amount: int = 1


class Trap(Struct, frozen=True):
    """W27: `dexterity/11 crossed/fell`."""

    attribute: Attribute
    number: int
    success: str
    failure: str


class Hazard(Struct, frozen=True):
    name: Text
    trap: Trap
    effects: tuple[Effect, ...]
    """On a failure. Whoever fails still gets past."""
    rescue: Trap | None = None


class Topic(Struct, frozen=True):
    """Something to ask a person, to do at a site or in a room, or to try before a fight."""

    id: str
    """Unique in the campaign."""
    label: Text
    reply: Text
    when: tuple[Need, ...] = ()
    """It is shown only while these hold. One that lacks only coins is shown, but barred."""
    effects: tuple[Effect, ...] = ()
    """They happen once. A topic that has none can be asked again, as can a teleport. Any other is gone."""
    trap: Trap | None = None
    """The character who asks must pass it. After a failure it can be tried again on the next day."""
    failure: Text = ""
    failure_effects: tuple[Effect, ...] = ()


class Variant(Struct, frozen=True):
    """Other words, and perhaps another picture, while its conditions hold. The last that holds is used."""

    when: tuple[Need, ...]
    text: Text
    art: str | None = None


class Encounter(Struct, frozen=True):
    """It waits at a site or in a room until it is beaten, or its conditions no longer hold."""

    text: Text
    foes: dict[str, int]
    """How many of each creature face a party of three. Others meet more or fewer, or tougher or frailer."""
    when: tuple[Need, ...] = ()
    topics: tuple[Topic, ...] = ()
    """With any, the party may try them, attack or back off. A topic makes peace by ending `when`."""
    victory: Text = ""
    effects: tuple[Effect, ...] = ()
    """On victory."""


class Person(Struct, frozen=True):
    name: Text
    role: Text
    art: str
    site: str
    greeting: Text
    room: str | None = None
    when: tuple[Need, ...] = ()
    variants: tuple[Variant, ...] = ()
    """Greetings that remember what the party has done."""
    topics: tuple[Topic, ...] = ()
    sells: tuple[str, ...] = ()
    """Whoever sells also buys, at half price."""
    inn: int | None = None
    """The fee for a bed."""
    temple: int | None = None
    """The fee for healing 10 life."""
    repairs: int = 0
    """Their rank at repair."""
    crafts: dict[str, int] = {}
    """Their own rank in each that they teach (W20)."""
    professions: tuple[str, ...] = ()
    spells: tuple[str, ...] = ()
    hireling: str | None = None
    """The creature whose numbers they fight with."""
    wage: int = 0
    note: Text = ""
    """For the GM alone."""


class Lock(Struct, frozen=True):
    """W25."""

    strength: int
    resistance: int
    key: str | None = None


class Chest(Struct, frozen=True):
    name: Text
    lock: Lock
    effects: tuple[Effect, ...]


class Room(Struct, frozen=True):
    name: Text
    text: Text
    at: Cell
    """On the place's own plan, where neighbours are 1 apart."""
    variants: tuple[Variant, ...] = ()
    hazard: Hazard | None = None
    """The leader meets it on first entering."""
    encounter: str | None = None
    topics: tuple[Topic, ...] = ()
    finds: tuple[Find, ...] = ()
    chest: Chest | None = None
    picture: str | None = None
    note: Text = ""
    """For the GM alone."""


class Door(Struct, frozen=True):
    rooms: tuple[str, str]
    lock: Lock | None = None
    secret: int | None = None
    """It is found by a search that reaches this number."""
    hazard: Hazard | None = None
    """Everyone meets it, the first time that the party crosses."""


class Site(Struct, frozen=True):
    name: Text
    text: Text
    art: str
    at: Cell
    kind: Literal["town", "village", "place", "landmark"]
    """A `place` is closed, and has rooms. The first is its entrance."""
    when: tuple[Need, ...] = ()
    """It exists only while these hold."""
    variants: tuple[Variant, ...] = ()
    encounter: str | None = None
    topics: tuple[Topic, ...] = ()
    arrivals: tuple[Topic, ...] = ()
    """Each happens unasked and once, when the party is here and its conditions hold. The label heads it."""
    finds: tuple[Find, ...] = ()
    rooms: dict[str, Room] = {}
    doors: tuple[Door, ...] = ()
    picture: str | None = None
    """Shown on arriving. From afar a site has only its `art`."""
    note: Text = ""
    """For the GM alone."""


class Lead(Struct, frozen=True):
    """One step of a quest. It is done when its goals and its `until` all hold."""

    text: Text
    until: tuple[Need, ...] = ()
    site: str | None = None
    """Where to go. It is marked on the map, and is the goal of a step that has no other."""
    room: str | None = None
    """Of that site, to stand in."""
    encounter: str | None = None
    """To win, or make peace with."""
    item: str | None = None
    """To hold."""
    person: str | None = None
    """To meet."""


class Quest(Struct, frozen=True):
    """W12. The journal shows the lead after the last one that is done; the last ends it."""

    title: Text
    text: Text
    leads: tuple[Lead, ...]
    experience: int
    """For each character."""
    ending: Text
    variants: tuple[Variant, ...] = ()
    """Other endings, for other ways of doing it."""
    rewards: tuple[Effect, ...] = ()
    level: int = 0
    """The level that it is meant for, which the journal shows."""


class Change(Struct, frozen=True):
    """Once this flag is set, these cells are of that letter."""

    flag: str
    cells: tuple[Cell, ...]
    letter: str


class Campaign(Struct, frozen=True, dict=True):
    title: Text
    text: Text
    """Read out at the start."""
    almanac: Almanac
    land: tuple[str, ...]
    """A letter for each cell, row by row."""
    danger: tuple[str, ...]
    """A digit for each cell, from 0 (no wanderers) to 5."""
    starts: tuple[str, ...]
    """The sites where the GM may start the party, the usual one first."""
    opening: tuple[Effect, ...]
    main_quest: str
    sites: dict[str, Site]
    people: dict[str, Person]
    encounters: dict[str, Encounter]
    quests: dict[str, Quest]
    changes: tuple[Change, ...] = ()
    handouts: dict[str, Handout] = {}
    map: LandMap | None = None
    level: int = 0
    """That of a new character."""

    @cached_property
    def memo(self) -> dict[Hashable, Any]:
        """Shared by all the games played in it: what follows from it alone, and `rules/memo.py`'s answers."""
        return {}
