"""Does every id name something, and every `art` a picture?"""

from collections.abc import Collection, Iterator

from msgspec import Struct

from dicehall.engine.pictures import is_picture
from dicehall.files.problems import hint
from dicehall.games.saga import art
from dicehall.games.saga.formats.validation.findings import Fault, Place
from dicehall.games.saga.formats.validation.parts import parts
from dicehall.games.saga.rules.model.almanac import Almanac, Creature, Find, Item, Profession, Race
from dicehall.games.saga.rules.model.campaign import (
    Campaign,
    Door,
    Effect,
    Encounter,
    Lead,
    Lock,
    Need,
    Person,
    Room,
    Site,
    Variant,
)

_HINT_LIMIT = 100
"""Each hint searches a whole table, which a huge broken file could make slow."""

_KIT = {"items": "items", "spells": "spells", "crafts": "crafts"}
TABLE_OF_FIELD: dict[type, dict[str, str]] = {
    Race: _KIT,
    Profession: _KIT,
    Creature: {"hide": "items"},
    Item: {"ammo": "items", "spell": "spells", "bends_into": "items", "creature": "creatures"},
    Find: {"item": "items", "craft": "crafts", "handout": "handouts"},
    Encounter: {"foes": "creatures"},
    Person: {
        "site": "sites",
        "sells": "items",
        "crafts": "crafts",
        "professions": "professions",
        "spells": "spells",
        "hireling": "creatures",
    },
    Lock: {"key": "items"},
    Room: {"encounter": "encounters"},
    Site: {"encounter": "encounters"},
    Lead: {"site": "sites", "encounter": "encounters", "item": "items", "person": "people"},
    Campaign: {"starts": "sites", "main_quest": "quests"},
}
TABLE_OF_KIND = {
    **dict.fromkeys(("has", "give", "take"), "items"),
    **dict.fromkeys(("quest", "done", "offer", "force"), "quests"),
    "craft": "crafts",
    "race": "races",
    "profession": "professions",
    **dict.fromkeys(("reveal", "teleport"), "sites"),
    "fight": "encounters",
    "teach": "spells",
    "show": "handouts",
}
PICTURES: dict[str | int, tuple[str, ...]] = {
    "races": art.RACES,
    "professions": art.PROFESSIONS,
    "creatures": art.CREATURES,
    "items": art.ITEMS,
    "people": art.PEOPLE,
    "sites": art.SITES,
}
OWN_ART = ("people", "creatures", "items")
"""Their `art` may be the author's own picture."""


def unknown_names(content: Almanac | Campaign) -> Iterator[Fault]:
    hints = 0
    for place, table, id, known in mentions(content):
        if id not in known:
            hints += 1
            advice = hint(id, known) if hints <= _HINT_LIMIT else {}
            yield Fault(place, "book-unknown-id", table=table, word=id, **advice)


def unknown_pictures(content: Almanac | Campaign) -> Iterator[Fault]:
    for place, part in parts(content):
        picture = getattr(part, "art", None)
        if picture is None or (is_picture(picture) and place[0] in OWN_ART):
            continue
        if isinstance(part, Variant) and (place[0] == "quests" or place[2] == "rooms"):
            yield Fault((*place, "art"), "book-no-picture-here")
        elif picture not in (known := PICTURES[place[0]]):
            yield Fault((*place, "art"), "book-unknown-art", word=picture, **hint(picture, known))


def mentions(content: Almanac | Campaign) -> Iterator[tuple[Place, str, str, Collection[str]]]:
    """Each id that is used: where, the table that should hold it, the id, and the ids in that table."""
    almanac = content.almanac if isinstance(content, Campaign) else content
    sites = content.sites if isinstance(content, Campaign) else {}
    for place, part in parts(content):
        for at, table, id in _ids(place, part):
            yield at, table, id, getattr(almanac if hasattr(almanac, table) else content, table, ())
        if isinstance(part, Door):
            for room in part.rooms:
                yield (*place, "rooms"), "rooms", room, sites[str(place[1])].rooms
        elif isinstance(part, Person | Lead) and part.room and part.site and part.site in sites:
            yield (*place, "room"), "rooms", part.room, sites[part.site].rooms
        elif isinstance(part, Effect) and part.kind == "teleport":
            site, _, room = part.what.partition("/")
            if room and site in sites:
                yield place, "rooms", room, sites[site].rooms


def _ids(place: Place, part: Struct) -> Iterator[tuple[Place, str, str]]:
    if isinstance(part, Need | Effect) and part.kind in TABLE_OF_KIND:
        yield place, TABLE_OF_KIND[part.kind], part.what.partition("/")[0]
    if isinstance(part, Almanac):
        for number, (race, profession) in enumerate(part.ready):
            yield ("ready", number), "races", race
            yield ("ready", number), "professions", profession
    for field, table in TABLE_OF_FIELD.get(type(part), {}).items():
        value = getattr(part, field)
        if isinstance(value, str):
            yield (*place, field), table, value
        else:
            for number, id in enumerate(value or ()):
                yield (*place, field, id if isinstance(value, dict) else number), table, id
