"""The almanac's file, key by key. `docs/campaigns.md` describes it for authors."""

from typing import Annotated, TypeVar, get_args, get_type_hints

from pydantic import AfterValidator, BeforeValidator, Field, PlainValidator

from dicehall.engine import Refused
from dicehall.files.document import Map
from dicehall.files.forms import Form, Some, Words, fold, one_of, pick
from dicehall.games.saga.formats.notation import ID, read_roll
from dicehall.games.saga.formats.prose import Prose
from dicehall.games.saga.rules.model.almanac import (
    ATTRIBUTES,
    Attribute,
    Blow,
    CraftEffect,
    Creature,
    Habit,
    Healing,
    ItemKind,
    KnackEffect,
    Roll,
    Spell,
    SpellEffect,
    Terrain,
    Weights,
)

T = TypeVar("T")

ENTRY_LIMIT = 5000
EDITION = 2
"""Of the common almanac. A campaign names the one that it was written for, and keeps its numbers."""


def _id(id: str) -> str:
    if not ID.fullmatch(id):
        raise Refused("book-several-in-one" if "," in id else "book-bad-id", word=id[:80])
    return id


def _pair(value: object) -> object:
    if not isinstance(value, list) or len(value) != 2:
        raise Refused("not-a-pair")
    return value


def _three(value: object) -> object:
    if not isinstance(value, list) or len(value) != 3:
        raise Refused("book-three-ranks")
    return value


def _six(value: object) -> object:
    if not isinstance(value, list) or len(value) != 6:
        raise Refused("book-six-edges")
    return value


def _ready(value: object) -> object:
    return [value] if isinstance(value, list) and value and isinstance(value[0], str) else value


def word_of(struct: type, field: str) -> BeforeValidator:
    """One of the words that this field of the rules' own type allows."""
    allowed = get_type_hints(struct)[field]
    return one_of(get_args(allowed)[0] if type(None) in get_args(allowed) else allowed)


def _keyed_by(words: tuple[str, ...]) -> BeforeValidator:
    """Keys are put right in the document itself, so that a later problem still finds its line."""

    def tidy(value: object) -> object:
        if isinstance(value, Map):
            for key in list(value):
                if (folded := fold(key)) in words and folded not in value:
                    value[folded], value.lines[folded] = value.pop(key), value.lines.get(key, 0)
        return value

    return BeforeValidator(tidy)


def _attribute(word: object) -> Attribute:
    return pick(word, ATTRIBUTES, "book-unknown-attribute")


def _terrain(word: object) -> Terrain:
    terrain: Terrain = pick(word, get_args(Terrain), "book-unknown-terrain")
    return terrain


Id = Annotated[str, AfterValidator(_id)]
Art = Annotated[str, AfterValidator(fold)]
Pair = Annotated[tuple[T, T], BeforeValidator(_pair)]
Several = Annotated[Some[T], Field(max_length=200)]
OneOrMore = Annotated[Some[T], Field(min_length=1, max_length=200)]
Entries = Annotated[dict[Id, T], Field(max_length=ENTRY_LIMIT)]
TerrainName = Annotated[Terrain, PlainValidator(_terrain)]
ByTerrain = Annotated[dict[TerrainName, T], _keyed_by(get_args(Terrain))]
ByAttribute = Annotated[dict[Annotated[Attribute, PlainValidator(_attribute)], T], _keyed_by(ATTRIBUTES)]

Number = Annotated[int, Field(ge=1, le=99)]
Amount = Annotated[int, Field(ge=0, le=99)]
Might = Annotated[int, Field(ge=0, le=999)]
"""An attack or defence number, which must keep up with level 99."""
Edge = Annotated[int, Field(ge=-20, le=20)]
Coins = Annotated[int, Field(ge=0, le=100_000)]
Experience = Annotated[int, Field(ge=0, le=1_000_000)]
Rank = Annotated[int, Field(ge=1, le=3)]
Bonuses = ByAttribute[Annotated[int, Field(ge=-20, le=50)]]
Gift = Annotated[Healing, one_of(Healing)]


class RaceForm(Form):
    name: Words
    text: Prose = ""
    art: Art
    rolls: ByAttribute[Annotated[Roll, PlainValidator(read_roll)]]
    names: OneOrMore[Annotated[str, Field(min_length=1, max_length=40)]]
    items: Several[Id] = []
    coins: Coins = 0
    spells: Several[Id] = []
    crafts: Entries[Rank] = {}
    healing: Gift = "never"


class KnackForm(Form):
    name: Words
    effect: Annotated[KnackEffect, one_of(KnackEffect)]
    strength: Amount


class ProfessionForm(Form):
    name: Words
    text: Prose = ""
    art: Art
    fee: Coins
    bonuses: Bonuses = {}
    items: Several[Id] = []
    spells: Several[Id] = []
    crafts: Entries[Rank] = {}
    healing: Gift = "never"
    knacks: Annotated[Some[KnackForm], Field(max_length=8)] = []


class BlowForm(Form):
    name: Words
    attack: Might
    effect: Annotated[str, word_of(Blow, "effect")] | None = None


class CreatureForm(Form):
    name: Words
    art: Art
    life: Annotated[int, Field(ge=1, le=9999)]
    blows: OneOrMore[BlowForm]
    defence: Might
    experience: Experience
    text: Prose = ""
    attacks: Annotated[int, Field(ge=1, le=10)] = 1
    defences: Annotated[int, Field(ge=0, le=10)] = 1
    initiative: Annotated[int, Field(ge=1, le=11)] = 5
    pursuit: Number = 12
    breath: BlowForm | None = None
    carries: Annotated[str, word_of(Creature, "carries")] | None = None
    mobility: Number = 5
    haunts: Several[TerrainName] = []
    danger: Annotated[int, Field(ge=1, le=5)] = 1
    pack: Annotated[int, Field(ge=1, le=12)] = 1
    coins: Coins = 0
    hide: Id | None = None
    lone: bool = False
    habit: Annotated[Habit, one_of(Habit)] | None = None
    habit_strength: Amount = 0


class SpellForm(Form):
    name: Words
    text: Prose = ""
    effect: Annotated[SpellEffect, one_of(SpellEffect)]
    target: Annotated[str, word_of(Spell, "target")]
    cost: Number
    strength: Amount = 0
    fee: Coins = 0


class ItemForm(Form):
    name: Words
    art: Art
    kind: Annotated[ItemKind, one_of(ItemKind)]
    price: Coins = 0
    weight: Amount = 0
    text: Prose = ""
    strength: Amount = 0
    ammo: Id | None = None
    two_handed: bool = False
    bundle: Number = 1
    spell: Id | None = None
    charge: Annotated[int, Field(ge=0, le=999)] = 0
    bonuses: Bonuses = {}
    bends_into: Id | None = None
    creature: Id | None = None


class CraftForm(Form):
    name: Words
    text: Prose = ""
    effect: Annotated[CraftEffect, one_of(CraftEffect)]
    ranks: Annotated[tuple[Amount, Amount, Amount], BeforeValidator(_three)]
    fee: Coins


class FindForm(Form):
    number: Number
    item: Id | None = None
    coins: Coins = 0
    broken: bool = False
    craft: Id | None = None
    rank: Rank = 1
    handout: Id | None = None


class WeightsForm(Form):
    defence_from: Annotated[str, word_of(Weights, "defence_from")] = "dexterity"
    defence_base: Amount = 0
    defence_per_level: Annotated[int, Field(ge=0, le=9)] = 0
    guard: Amount = 0
    lone_edges: Annotated[tuple[Edge, Edge, Edge, Edge, Edge, Edge], BeforeValidator(_six)] = (
        Weights().lone_edges
    )
    wanderers: Annotated[int, Field(ge=0, le=300)] = 100


class EntriesForm(Form):
    """What a campaign may add to the almanac, or replace in it."""

    format: str | None = None
    """Whoever chose this reader has checked it."""
    races: Entries[RaceForm] = {}
    professions: Entries[ProfessionForm] = {}
    creatures: Entries[CreatureForm] = {}
    items: Entries[ItemForm] = {}
    spells: Entries[SpellForm] = {}
    crafts: Entries[CraftForm] = {}
    forage: ByTerrain[Several[FindForm]] = {}
    weights: WeightsForm = WeightsForm()


class AlmanacForm(EntriesForm):
    title: Words
    ready: Annotated[list[Pair[Id]], BeforeValidator(_ready), Field(min_length=1, max_length=100)]
