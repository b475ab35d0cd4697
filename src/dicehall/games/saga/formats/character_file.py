"""One character as a file, which holds whatever they need that the common almanac lacks."""

from collections.abc import Iterator
from typing import Annotated, Any

from msgspec import Struct, convert
from msgspec.structs import replace
from pydantic import AfterValidator, BeforeValidator, Field

from dicehall.engine.gm import require_text
from dicehall.engine.pictures import is_picture
from dicehall.files.document import Document
from dicehall.files.forms import Form, Trimmed, fill, one_of, pick
from dicehall.files.problems import Report, hint
from dicehall.files.serializing import dump
from dicehall.games.saga.formats import almanac_form as entries
from dicehall.games.saga.formats.almanac_form import EDITION, ByAttribute, Entries, Id, Rank, Several
from dicehall.games.saga.formats.reader import common_almanac
from dicehall.games.saga.formats.validation.entries import faulty_entries
from dicehall.games.saga.formats.validation.findings import Fault, Place
from dicehall.games.saga.formats.validation.names import unknown_names, unknown_pictures
from dicehall.games.saga.formats.writer import written
from dicehall.games.saga.rules.character.backstory import clean_backstory
from dicehall.games.saga.rules.character.luggage import Luggage
from dicehall.games.saga.rules.character.portraits import FACES
from dicehall.games.saga.rules.model.almanac import ATTRIBUTES, Almanac, Attribute
from dicehall.games.saga.rules.model.hero import NAME_LIMIT, Hero
from dicehall.games.saga.rules.model.levels import GRANDMASTER, MOST_TO_ONE, RAISABLE, points_for
from dicehall.games.saga.rules.model.things import SLOTS, Grade, Items, Thing, full_charge

CHARACTER = "dicehall/character/1"

_MOST_POINTS = points_for(GRANDMASTER)
Large = Annotated[int, Field(ge=0, le=10**9)]


class Character(Struct, frozen=True):
    hero: Hero
    almanac: Almanac
    """The common one, with the file's own entries."""


def _name(name: str) -> str:
    require_text(name, NAME_LIMIT)
    return " ".join(name.split())


def _portrait(word: str) -> str:
    return word if is_picture(word) else pick(word, FACES, "book-unknown-art")


class ThingForm(Form):
    item: Id
    count: Annotated[int, Field(ge=1, le=10**6)] = 1
    grade: Annotated[Grade, one_of(Grade)] = "sound"
    broken: bool = False
    charge: Annotated[int, Field(ge=0, le=9999)] | None = None
    """Full, if it is left out."""
    worthless: bool = False


Things = Several[
    Annotated[ThingForm, BeforeValidator(lambda thing: {"item": thing} if isinstance(thing, str) else thing)]
]


class OwnEntriesForm(Form):
    races: Entries[entries.RaceForm] = {}
    professions: Entries[entries.ProfessionForm] = {}
    creatures: Entries[entries.CreatureForm] = {}
    items: Entries[entries.ItemForm] = {}
    spells: Entries[entries.SpellForm] = {}
    crafts: Entries[entries.CraftForm] = {}


class CharacterForm(Form):
    format: str | None = None
    name: Annotated[str, Trimmed, AfterValidator(_name)]
    race: Id
    profession: Id | None = None
    look: Annotated[int, Field(ge=0, le=1)] = 0
    portrait: Annotated[str, AfterValidator(_portrait)] | None = None
    backstory: Annotated[str, AfterValidator(clean_backstory)] = ""
    experience: Large = 0
    attributes: ByAttribute[Annotated[int, Field(ge=-99, le=9999)]]
    points: Several[Annotated[int, Field(ge=1, le=_MOST_POINTS)]] = []
    raised: Several[Annotated[Attribute, one_of(RAISABLE)]] = []
    coins: Large = 0
    spells: Several[Id] = []
    crafts: Entries[Rank] = {}
    worn: Things = []
    bag: Things = []
    almanac: OwnEntriesForm = OwnEntriesForm()


def write_character(hero: Hero, almanac: Almanac) -> str:
    luggage = Luggage(almanac, common_almanac(EDITION))
    hero = luggage.carry(hero)
    whole, items = written(hero), {**common_almanac(EDITION).items, **luggage.additions.items}
    whole |= {
        "worn": [_written_thing(thing, 1, items) for thing in hero.worn.values()],
        "bag": [_written_thing(thing, count, items) for thing, count in hero.bag],
        "almanac": written(luggage.additions),
        "format": CHARACTER,
    }
    return dump({key: whole[key] for key in CharacterForm.model_fields if whole.get(key)})


def _written_thing(thing: Thing, count: int, items: Items) -> Any:
    fields = written(thing) | ({"count": count} if count > 1 else {})
    fields.pop("charge", None)
    if thing.charge < full_charge(thing, items):
        fields["charge"] = thing.charge
    return fields if len(fields) > 1 else thing.item


def read_character(document: Document) -> Report:
    form, faults = fill(CharacterForm, document)
    report = Report(problems=document.problems + [problem for _, problem in faults])
    if form is not None:
        almanac = _almanac(form.almanac)
        found = (
            list(_faulty_almanac(almanac)) or list(_unknown(form, almanac)) or list(_faulty(form, almanac))
        )
        report.problems += [document.problem(each.place, each.key, **each.details) for each in found]
        report.facts = {"title": form.name}
        report.content = None if report.problems else Character(_hero(form, almanac), almanac)
    report.problems.sort(key=lambda problem: problem.line)
    return report


def _almanac(form: OwnEntriesForm) -> Almanac:
    common = common_almanac(EDITION)
    own = convert(dict(form) | {"forage": {}, "ready": ()}, Almanac, from_attributes=True)
    tables = {table: getattr(common, table) | getattr(own, table) for table in OwnEntriesForm.model_fields}
    return replace(common, forage={}, ready=(), **tables)


def _faulty_almanac(almanac: Almanac) -> Iterator[Fault]:
    unknown = list(unknown_names(almanac))
    for fault in (*unknown, *unknown_pictures(almanac), *(() if unknown else faulty_entries(almanac))):
        if fault.place[:1] != ("races",) or "count" not in fault.details:  # Theirs may be an eleventh.
            yield Fault(("almanac", *fault.place), fault.key, **fault.details)


def _unknown(form: CharacterForm, almanac: Almanac) -> Iterator[Fault]:
    named: list[tuple[Place, str, str | None]] = [
        (("race",), "races", form.race),
        (("profession",), "professions", form.profession),
        *((("spells", number), "spells", id) for number, id in enumerate(form.spells)),
        *((("crafts", id), "crafts", id) for id in form.crafts),
        *((place, "items", thing.item) for place, thing in _things(form)),
    ]
    for place, table, id in named:
        if id is not None and id not in (known := getattr(almanac, table)):
            yield Fault(place, "book-unknown-id", table=table, word=id, **hint(id, known))


def _things(form: CharacterForm) -> Iterator[tuple[Place, ThingForm]]:
    return (
        ((key, number), thing) for key in ("worn", "bag") for number, thing in enumerate(getattr(form, key))
    )


def _faulty(form: CharacterForm, almanac: Almanac) -> Iterator[Fault]:
    for attribute in ATTRIBUTES:
        least = {"life": 1, "mags": 0}.get(attribute)
        if (value := form.attributes.get(attribute)) is None:
            yield Fault(("attributes",), "missing-key", field=attribute)
        elif least is not None and value < least:
            yield Fault(("attributes", attribute), "too-small", field=attribute, word=str(value), limit=least)
    too_many = not form.points or len(form.raised) + form.points[0] > _MOST_POINTS
    if form.raised and (too_many or max(map(form.raised.count, form.raised)) > MOST_TO_ONE):
        yield Fault(("raised",), "character-bad-raised")
    slots = set()
    for place, thing in _things(form):
        kind, full = (
            almanac.items[thing.item].kind,
            full_charge(Thing(thing.item, thing.grade), almanac.items),
        )
        if kind == "token":
            yield Fault(place, "character-token", word=thing.item)
        elif (thing.charge or 0) > full:
            yield Fault(place, "too-large", field="charge", word=str(thing.charge), limit=full)
        elif place[0] == "worn":
            if kind not in SLOTS or kind in slots or thing.count > 1:
                yield Fault(place, "character-cannot-wear", word=thing.item)
            slots.add(kind)


def _hero(form: CharacterForm, almanac: Almanac) -> Hero:
    def thing_of(each: ThingForm) -> Thing:
        thing = Thing(each.item, each.grade, each.broken, worthless=each.worthless)
        return replace(
            thing, charge=full_charge(thing, almanac.items) if each.charge is None else each.charge
        )

    attributes = {attribute: form.attributes[attribute] for attribute in ATTRIBUTES}
    plain = {
        key: value for key, value in form if key in Hero.__struct_fields__ and key not in ("worn", "bag")
    }
    given = {"id": 0, "seat": 0, "life": attributes["life"], "mags": attributes["mags"]}
    hero = convert(plain | given | {"attributes": attributes, "spells": [*dict.fromkeys(form.spells)]}, Hero)
    hero.worn = {SLOTS[almanac.items[each.item].kind]: thing_of(each) for each in form.worn}
    for each in form.bag:
        hero.stow(thing_of(each), each.count)
    return hero
