"""A campaign's file, key by key. `docs/campaigns.md` describes it for authors."""

from typing import Annotated, ClassVar

from pydantic import BeforeValidator, Field, PlainValidator

from dicehall.engine import Refused
from dicehall.files.forms import Form, Words
from dicehall.games.saga.formats.almanac_form import (
    EDITION,
    ENTRY_LIMIT,
    Amount,
    Art,
    Coins,
    Entries,
    EntriesForm,
    Experience,
    FindForm,
    Id,
    Number,
    OneOrMore,
    Pair,
    Rank,
    Several,
    word_of,
)
from dicehall.games.saga.formats.notation import read_effect, read_need, read_trap
from dicehall.games.saga.formats.picture_forms import HandoutForm, MapForm, PictureId
from dicehall.games.saga.formats.prose import Prose
from dicehall.games.saga.rules.model.campaign import Effect, Need, Site, Trap


def _rows(value: object) -> list[str]:
    rows = value.splitlines() if isinstance(value, str) else value
    if not isinstance(rows, list) or not rows or not all(isinstance(row, str) for row in rows):
        raise Refused("book-not-rows")
    return [row.strip() for row in rows]


def _cells(value: object) -> object:
    return [value] if isinstance(value, list) and value and not isinstance(value[0], list) else value


def _listed(value: object) -> object:
    return [value] if isinstance(value, dict) else value


def _doors(value: object) -> object:
    return _cells(value) if isinstance(value, list) and not isinstance((value or [0])[0], dict) else value


def _door(value: object) -> object:
    return {"rooms": value} if isinstance(value, list) else value


Rows = Annotated[list[str], PlainValidator(_rows)]
Cell = Pair[Annotated[int, Field(ge=-9999, le=9999)]]
WrittenNeed = Annotated[Need, PlainValidator(read_need)]
WrittenEffect = Annotated[Effect, PlainValidator(read_effect)]
WrittenTrap = Annotated[Trap, PlainValidator(read_trap)]
Needs = Several[WrittenNeed]
Effects = Several[WrittenEffect]


class HazardForm(Form):
    name: Words
    trap: WrittenTrap
    effects: Effects
    rescue: WrittenTrap | None = None


class TopicForm(Form):
    id: ClassVar[str] = ""
    """Given later, from its owner and position."""
    label: Words
    reply: Prose = ""
    when: Needs = []
    effects: Effects = []
    trap: WrittenTrap | None = None
    failure: Words = ""
    failure_effects: Effects = []


class VariantForm(Form):
    when: OneOrMore[WrittenNeed]
    text: Prose = ""
    art: Art | None = None


class EncounterForm(Form):
    text: Prose = ""
    foes: Annotated[dict[Id, Annotated[int, Field(ge=1, le=20)]], Field(min_length=1, max_length=20)]
    when: Needs = []
    topics: Several[TopicForm] = []
    victory: Words = ""
    effects: Effects = []


class PersonForm(Form):
    name: Words
    role: Prose = ""
    art: Art
    site: Id
    greeting: Prose = ""
    room: Id | None = None
    when: Needs = []
    variants: Several[VariantForm] = []
    topics: Several[TopicForm] = []
    sells: Several[Id] = []
    inn: Coins | None = None
    temple: Coins | None = None
    repairs: Annotated[int, Field(ge=0, le=3)] = 0
    crafts: Entries[Rank] = {}
    professions: Several[Id] = []
    spells: Several[Id] = []
    hireling: Id | None = None
    wage: Coins = 0
    note: Words = ""


class LockForm(Form):
    strength: Amount
    resistance: Amount
    key: Id | None = None


class ChestForm(Form):
    name: Words
    lock: LockForm
    effects: Effects


class RoomForm(Form):
    name: Words
    text: Prose = ""
    at: Pair[Annotated[int, Field(ge=-50, le=50)]]
    variants: Several[VariantForm] = []
    hazard: HazardForm | None = None
    encounter: Id | None = None
    topics: Several[TopicForm] = []
    finds: Several[FindForm] = []
    chest: ChestForm | None = None
    picture: PictureId | None = None
    note: Words = ""


class DoorForm(Form):
    rooms: Pair[Id]
    lock: LockForm | None = None
    secret: Number | None = None
    hazard: HazardForm | None = None


class SiteForm(Form):
    name: Words
    text: Prose = ""
    art: Art
    at: Cell
    kind: Annotated[str, word_of(Site, "kind")]
    when: Needs = []
    variants: Several[VariantForm] = []
    encounter: Id | None = None
    topics: Several[TopicForm] = []
    arrivals: Several[TopicForm] = []
    finds: Several[FindForm] = []
    rooms: Annotated[dict[Id, RoomForm], Field(max_length=100)] = {}
    doors: Annotated[Several[Annotated[DoorForm, BeforeValidator(_door)]], BeforeValidator(_doors)] = []
    picture: PictureId | None = None
    note: Words = ""


class LeadForm(Form):
    """Validation asks for a goal."""

    text: Words
    until: Needs = []
    site: Id | None = None
    room: Id | None = None
    encounter: Id | None = None
    item: Id | None = None
    person: Id | None = None


class QuestForm(Form):
    """Validation asks for leads and experience, since it can say why they matter."""

    title: Words
    text: Prose = ""
    leads: Several[LeadForm] = []
    experience: Experience = 0
    ending: Prose = ""
    variants: Several[VariantForm] = []
    rewards: Effects = []
    level: Amount = 0


class ChangeForm(Form):
    flag: Id
    cells: Annotated[list[Cell], BeforeValidator(_cells), Field(min_length=1, max_length=ENTRY_LIMIT)]
    letter: str


class LandForm(Form):
    """The map alone, as `CampaignForm` has it."""

    land: Rows
    danger: Rows | None = None


class CampaignForm(EntriesForm):
    edition: Annotated[int, Field(ge=1, le=EDITION)] = 1
    title: Words
    text: Prose = ""
    land: Rows
    danger: Rows | None = None
    starts: OneOrMore[Id]
    opening: Effects = []
    main_quest: Id
    level: Amount = 0
    sites: Entries[SiteForm]
    people: Entries[PersonForm] = {}
    encounters: Entries[EncounterForm] = {}
    quests: Entries[QuestForm]
    changes: Annotated[list[ChangeForm], BeforeValidator(_listed), Field(max_length=ENTRY_LIMIT)] = []
    handouts: Entries[HandoutForm] = {}
    map: MapForm | None = None
