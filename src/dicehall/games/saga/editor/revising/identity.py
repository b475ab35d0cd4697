"""Making a file speak of its entries and topics as the table does, so that play is remembered rightly."""

from collections.abc import Callable, Iterator, Mapping
from hashlib import blake2b
from typing import Any

from msgspec import Struct
from msgspec.json import encode
from msgspec.structs import asdict, replace

from dicehall.files.merging.matching import Likeness, match, table_ids, unused
from dicehall.games.saga.formats.almanac_form import EDITION
from dicehall.games.saga.formats.local_names import with_names_in
from dicehall.games.saga.formats.reader import common_almanac
from dicehall.games.saga.formats.validation.names import TABLE_OF_FIELD, TABLE_OF_KIND
from dicehall.games.saga.rules.gm.additions import ALMANAC_TABLES, STORY_TABLES, entries
from dicehall.games.saga.rules.model.almanac import Almanac
from dicehall.games.saga.rules.model.campaign import Campaign, Door, Effect, Lead, Need, Person, Site, Topic
from dicehall.i18n.languages import languages

Ids = Mapping[str, Mapping[str, str]]
"""For each table, and for the rooms of each site, what each id becomes."""

RENAMABLE = (*STORY_TABLES, "creatures", "items", "spells", "crafts", "professions")
_TOPIC: list[Likeness] = [
    lambda topic: replace(topic, id=""),
    lambda topic: (topic.label, topic.reply),
    lambda topic: (topic.label, topic.effects),
    lambda topic: topic.effects and (topic.when, topic.effects),
    lambda topic: topic.label,
    lambda topic: topic.effects,
    lambda topic: topic.reply,
]


def name_of(entry: Any) -> Any:
    return getattr(entry, "name", None) or getattr(entry, "title", None) or entry.text


_ENTRY: list[Likeness] = [
    name_of,
    lambda entry: getattr(entry, "greeting", None) or getattr(entry, "text", ""),
]


def rooms_key(site: str) -> str:
    return f"rooms/{site}"


def ids_at_table(file: Campaign, base: Campaign, table: Campaign, aliases: Ids) -> dict[str, dict[str, str]]:
    """Rooms are listed under the table's id of their site."""
    ids = {
        name: table_ids(
            aliases.get(name, {}), entries(base, name) | entries(table, name), entries(file, name), _ENTRY
        )
        for name in RENAMABLE
    }
    for id, site in file.sites.items():
        key, ours = rooms_key(ids["sites"][id]), ids["sites"][id]
        rooms = {
            n: r for each in (base, table) if ours in each.sites for n, r in each.sites[ours].rooms.items()
        }
        ids[key] = table_ids(aliases.get(key, {}), rooms, site.rooms, _ENTRY)
    return ids


def renamed(campaign: Campaign, ids: Ids, table_id: Callable[[str], str]) -> Campaign:
    """With every mention too. `table_id` gives the id under which a site's rooms are listed."""
    if all(old == new for table in ids.values() for old, new in table.items()):
        return campaign

    def new(table: str, id: Any) -> Any:
        if isinstance(id, dict):
            return {new(table, key): value for key, value in id.items()}
        return (
            tuple(new(table, each) for each in id)
            if isinstance(id, tuple)
            else ids.get(table, {}).get(id, id)
        )

    def room(site: str, id: Any) -> Any:
        return new(rooms_key(table_id(site)), id)

    def walk(part: Any) -> Any:
        if isinstance(part, dict):
            return {key: walk(value) for key, value in part.items()}
        if isinstance(part, tuple):
            return tuple(map(walk, part))
        if not isinstance(part, Struct):
            return part
        fields = {name: walk(value) for name, value in asdict(part).items()}
        for name, table in TABLE_OF_FIELD.get(type(part), {}).items():
            fields[name] = new(table, fields[name])
        if isinstance(part, Need | Effect) and part.kind in TABLE_OF_KIND:
            id, slash, inside = part.what.partition("/")
            fields["what"] = new(TABLE_OF_KIND[part.kind], id) + slash + room(id, inside)
        elif isinstance(part, Person | Lead):
            fields["room"] = room(part.site or "", part.room)
        elif isinstance(part, Campaign | Almanac):
            if isinstance(part, Campaign):
                fields["sites"] = {id: indoors(id, site) for id, site in fields["sites"].items()}
            fields |= {table: new(table, fields[table]) for table in RENAMABLE if table in fields}
        return type(part)(**fields)

    def indoors(id: str, site: Site) -> Site:
        doors: tuple[Door, ...] = tuple(replace(door, rooms=room(id, door.rooms)) for door in site.doors)
        return replace(site, rooms=room(id, site.rooms), doors=doors)

    result: Campaign = walk(campaign)
    return result


def _topic_lists(campaign: Campaign) -> Iterator[tuple[str, tuple[Topic, ...]]]:
    for id, site in campaign.sites.items():
        yield f"site.{id}", site.topics
        yield f"arrival.{id}", site.arrivals
        yield from ((f"room.{id}.{name}", room.topics) for name, room in site.rooms.items())
    yield from ((f"person.{id}", person.topics) for id, person in campaign.people.items())
    yield from ((f"encounter.{id}", each.topics) for id, each in campaign.encounters.items())


def topic_ids(campaign: Campaign) -> set[str]:
    return {topic.id for _, topics in _topic_lists(campaign) for topic in topics}


def with_known_topics(file: Campaign, *earlier: Campaign) -> Campaign:
    """A file numbers its topics by position, so each is recognised by what it says and does."""
    known: dict[str, dict[str, Topic]] = {}
    for campaign in earlier:
        for owner, topics in _topic_lists(campaign):
            for topic in topics:
                known.setdefault(owner, {}).setdefault(topic.id, topic)
    lists = {
        owner: {(owner, n): each for n, each in enumerate(topics)} for owner, topics in _topic_lists(file)
    }
    ids: dict[tuple[str, int], str] = {}
    used: set[str] = set()
    for owner, written in lists.items():
        free = {id: topic for id, topic in known.get(owner, {}).items() if id not in used}
        ids |= (found := match(free, written, _TOPIC))
        used.update(found.values())
    spare = {id: topic for each in known.values() for id, topic in each.items() if id not in used}
    strays = {place: topic for each in lists.values() for place, topic in each.items() if place not in ids}
    ids |= match(spare, strays, [lambda topic: topic.effects and (topic.label, topic.effects)])  # Moved.
    used |= spare.keys()
    for place, topic in strays.items():
        if place not in ids:
            sign = blake2b(encode(replace(topic, id="")), digest_size=4).hexdigest()
            ids[place] = unused(f"{place[0]}.{sign}", used)
            used.add(ids[place])

    def own(owner: str) -> tuple[Topic, ...]:
        return tuple(replace(topic, id=ids[place]) for place, topic in lists[owner].items())

    sites = {
        id: replace(
            site,
            topics=own(f"site.{id}"),
            arrivals=own(f"arrival.{id}"),
            rooms={name: replace(room, topics=own(f"room.{id}.{name}")) for name, room in site.rooms.items()},
        )
        for id, site in file.sites.items()
    }
    people = {id: replace(each, topics=own(f"person.{id}")) for id, each in file.people.items()}
    encounters = {id: replace(each, topics=own(f"encounter.{id}")) for id, each in file.encounters.items()}
    return replace(file, sites=sites, people=people, encounters=encounters)


def in_edition_of(file: Campaign, base: Campaign) -> Campaign:
    """A table keeps the common almanac that it began with, and the language of its characters' names."""
    editions = [common_almanac(edition) for edition in range(1, EDITION + 1)]
    localised = [with_names_in(file, language).almanac.races for language in languages()]
    tables: dict[str, Any] = {}
    for table in (*ALMANAC_TABLES, "forage"):
        tables[table] = new = dict(entries(file, table))
        for id, ours in entries(base, table).items():
            common = [getattr(edition, table).get(id) for edition in editions]
            if table == "races" and id in new:
                if any(races[id].names == ours.names for races in localised):
                    new[id] = replace(new[id], names=ours.names)
                common = [each and replace(each, names=ours.names) for each in common]
            if ours in common and (id not in new or new[id] in common):
                new[id] = ours
    return replace(file, almanac=replace(file.almanac, **tables, ready=base.almanac.ready))
