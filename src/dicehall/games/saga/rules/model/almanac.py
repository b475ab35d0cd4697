"""What any campaign is made of: races, professions, creatures, items, spells and crafts, each under an id."""

from collections.abc import Mapping
from typing import Literal, get_args

from msgspec import Struct

Text = str | dict[str, str]
"""An author's words: a string, or a map of language to string."""

Attribute = Literal["strength", "dexterity", "mobility", "perception", "life", "mags", "body"]
ATTRIBUTES: tuple[Attribute, ...] = get_args(Attribute)

RACES = 10

Terrain = Literal[
    "plain", "farmland", "forest", "hills", "marsh", "waste", "snow", "peak", "lake", "river", "sea"
]

Healing = Literal["never", "learns", "born"]
"""W22. A character has the better of their race's and their profession's."""


class Roll(Struct, frozen=True):
    """`base` + one die of that many sides, or no die at 0."""

    base: int
    sides: int = 0


class Race(Struct, frozen=True):
    """W1."""

    name: Text
    text: Text
    art: str
    rolls: dict[Attribute, Roll]
    names: tuple[str, ...]
    """For a character who is given none. They go with the race's two faces by turns."""
    items: tuple[str, ...] = ()
    """The first weapon, armour and shield are put on. An id given twice is two of it."""
    coins: int = 0
    spells: tuple[str, ...] = ()
    crafts: dict[str, int] = {}
    healing: Healing = "never"


KnackEffect = Literal[
    "cover",  # They take a friend's blows, at + `strength` defence, while they have more life.
    "aim",  # + `strength` to their own next attack or spell.
    "aid",  # The same for a friend's.
    "lunge",  # An attack at + `strength`, and twice that off their defence until their next turn.
    "sweep",  # An attack at - `strength` on a foe, and on the next in line.
    "expose",  # `strength` off a foe's defence number, until the fight ends.
    "hinder",  # `strength` off a foe's attack numbers, until the fight ends.
    "distract",  # As a `stun` spell of that `strength`. No foe falls for it twice.
]


class Knack(Struct, frozen=True):
    """W17: what a profession can do with its attack, at no cost."""

    name: Text
    effect: KnackEffect
    strength: int


class Profession(Struct, frozen=True):
    """W2. A weapon, armour or shield among its items takes the place of the race's."""

    name: Text
    text: Text
    art: str
    fee: int
    bonuses: dict[Attribute, int] = {}
    items: tuple[str, ...] = ()
    spells: tuple[str, ...] = ()
    crafts: dict[str, int] = {}
    healing: Healing = "never"
    knacks: tuple[Knack, ...] = ()


Habit = Literal[
    "winds_up",  # Every third round it only picks a victim, and its next blow has + `habit_strength`.
    "stalks",  # Its first blow is at whoever has least life, + `habit_strength` if they are down to half.
    "avenges",  # Its first blow is at whoever wounded it last, + `habit_strength`.
    "curls",  # Once wounded, it has + `habit_strength` defence for the rest of the party's turn.
    "leads",  # While it stands, other kinds of creature attack at + `habit_strength`.
]
"""W14: how the automatic GM plays a creature."""


class Blow(Struct, frozen=True):
    """One of a creature's weapons."""

    name: Text
    attack: int
    effect: Literal["poison", "curse", "break"] | None = None
    """It comes with one wound in three."""


class Creature(Struct, frozen=True):
    name: Text
    art: str
    life: int
    blows: tuple[Blow, ...]
    defence: int
    experience: int
    text: Text = ""
    attacks: int = 1
    defences: int = 1
    initiative: int = 5
    pursuit: int = 12
    """W17: fleeing takes mobility + d10 of at least this."""
    breath: Blow | None = None
    """W18: it is a dragon."""
    carries: Literal["riding", "flying"] | None = None
    mobility: int = 5
    """A hireling's mobility number."""
    haunts: tuple[Terrain, ...] = ()
    """Where it wanders. With none, it is met only where a campaign puts it."""
    danger: int = 1
    """It wanders where the land's danger is this, or up to 1 more."""
    pack: int = 1
    """How many wander together against a party of three."""
    coins: int = 0
    hide: str | None = None
    """The item that a skinner gets from it."""
    lone: bool = False
    """W19: a larger party meets a tougher one, and never more of them."""
    habit: Habit | None = None
    habit_strength: int = 0


SpellEffect = Literal[
    "harm",  # W31: an attack at perception + strength.
    "stun",  # The same attack, but if it would wound, the creature loses its next turn instead.
    "heal",  # `strength` life.
    "cure_poison",
    "cure_curse",
    "refresh",  # `strength` mags.
    "shield",  # + `strength` to the defence number, until the fight ends.
    "might",  # + `strength` to the attack number, until the fight ends.
    "vanish",  # The whole party gets away from a fight.
    "haste",  # + `strength` to the party's speed, until it next sleeps.
    "ward",  # Nothing attacks the party's next sleep.
    "farsight",  # The map fills in for `strength` cells around.
    "unlock",  # Opens each lock here whose resistance is at most `strength`.
    "mend",  # Repairs a character's first broken thing, as a master would.
    "teleport",  # To a town or village that the party has been to.
]


class Spell(Struct, frozen=True):
    """W31. For `harm` and `stun`, `place` is every foe."""

    name: Text
    text: Text
    effect: SpellEffect
    target: Literal["self", "creature", "party", "place"]
    cost: int
    strength: int = 0
    fee: int = 0
    """To learn it. `heal` and the cures need the gift of healing too."""


ItemKind = Literal["weapon", "armour", "shield", "ammo", "tool", "potion", "magic", "mount", "goods", "token"]
"""`goods` are only for selling. A `token` belongs to a quest: it cannot be sold, dropped or lost."""


class Item(Struct, frozen=True):
    name: Text
    art: str
    kind: ItemKind
    price: int = 0
    weight: int = 0
    text: Text = ""
    strength: int = 0
    """A weapon's strength, the defence of armour or a shield, or a lockpick's tool bonus."""
    ammo: str | None = None
    """It is a ranged weapon, and uses this up."""
    two_handed: bool = False
    bundle: int = 1
    """How many come at once, when it is bought or found. Price and weight are a bundle's."""
    spell: str | None = None
    """A potion's effect, which is free and uses it up, or what a magic item casts from its charge."""
    charge: int = 0
    bonuses: dict[Attribute, int] = {}
    """While it is in hand or worn or, for a tool or magic item, carried. Never to life or mags."""
    bends_into: str | None = None
    """W26: the lockpick that can be made from it."""
    creature: str | None = None
    """The mount that is bought."""


CraftEffect = Literal[
    "skinning",  # The chance in 10 of getting a slain creature's hide.
    "foraging",  # Added to searches in the open, where some finds also need a rank.
    "repair",  # W21. The numbers are unused.
    "locks",  # Added to picking a lock.
    "haggling",  # Percent off what is bought, and on what is sold.
    "scouting",  # Percent fewer wanderers and night attacks.
    "fletching",  # Arrows or bolts made in a shift, in a forest.
    "lore",  # Added to the strength of the character's `harm`, `stun` and `heal` spells.
]


class Craft(Struct, frozen=True):
    """W20."""

    name: Text
    text: Text
    effect: CraftEffect
    ranks: tuple[int, int, int]
    """The effect's number for a beginner, a master and a grandmaster."""
    fee: int
    """For the first lesson. The second costs twice that, and the third three times."""


class Find(Struct, frozen=True):
    """W24: found on perception + d10 of at least `number`."""

    number: int
    item: str | None = None
    coins: int = 0
    broken: bool = False
    craft: str | None = None
    rank: int = 1
    """Only someone with this much of that craft knows it for what it is."""
    handout: str | None = None


class Weights(Struct, frozen=True):
    """The numbers that our rulings leave to the almanac. The defaults are those of its first edition."""

    defence_from: Literal["dexterity", "weakest"] = "dexterity"
    """W15: half of this attribute counts. `weakest` is the least of strength, dexterity and perception."""
    defence_base: int = 0
    defence_per_level: int = 0
    guard: int = 0
    """W17: added to the defence of a character who holds back, until their next turn."""
    lone_edges: tuple[int, int, int, int, int, int] = (-2, 0, 0, 0, 0, 0)
    """W19: added to a lone creature's attack numbers against a party of one, two and so on."""
    wanderers: int = 100
    """W9: how often they come, in percent."""


def native_races(races: Mapping[str, Race]) -> dict[str, Race]:
    """W1: those of the d10. Any after them came with a character from another campaign."""
    return dict(list(races.items())[:RACES])


class Almanac(Struct, frozen=True):
    races: dict[str, Race]
    """Ten, in the order of the d10."""
    professions: dict[str, Profession]
    creatures: dict[str, Creature]
    items: dict[str, Item]
    spells: dict[str, Spell]
    crafts: dict[str, Craft]
    forage: dict[Terrain, tuple[Find, ...]]
    """What a search of that terrain, or beside that water, may turn up: the hardest find that it reaches."""
    ready: tuple[tuple[str, str], ...]
    """The race and profession of each ready character. The first three make a sound party."""
    weights: Weights = Weights()
