"""What a GM has written into a running campaign. The campaign itself is frozen, so play goes on in a copy."""

from collections.abc import Mapping
from typing import Any

from msgspec import Struct
from msgspec.structs import asdict, replace

from dicehall.games.saga.rules.model.almanac import (
    Almanac,
    Craft,
    Creature,
    Find,
    Item,
    Profession,
    Race,
    Spell,
    Terrain,
    Text,
)
from dicehall.games.saga.rules.model.campaign import (
    Campaign,
    Change,
    Effect,
    Encounter,
    Need,
    Person,
    Quest,
    Site,
)
from dicehall.games.saga.rules.model.pictures import Handout, LandMap

_ORIGINAL, _LATEST = "original", "latest"
ALMANAC_TABLES = ("creatures", "items", "spells", "crafts", "races", "professions")
STORY_TABLES = ("sites", "people", "encounters", "quests", "handouts")
GM_DECIDES = Need("flag", "gm.never")
"""It never holds, so only the GM can end a quest that waits for it."""
RESHAPED = "gm.reshaped"
"""The flag of the GM's changes to the land."""


class Outline(Struct, frozen=True, omit_defaults=True):
    """What a campaign has one of. Each that is given replaces its own."""

    title: Text | None = None
    text: Text | None = None
    land: tuple[str, ...] | None = None
    danger: tuple[str, ...] | None = None
    starts: tuple[str, ...] | None = None
    opening: tuple[Effect, ...] | None = None
    main_quest: str | None = None
    level: int | None = None
    changes: tuple[Change, ...] | None = None


class Filed(Struct, frozen=True):
    """The GM's file, as far as the table has taken it in or written it."""

    source: str
    """The hall's mark of that file."""
    aliases: Mapping[str, Mapping[str, str]]
    """For each kind of entry, the table's id for each that the file calls otherwise."""
    edits: "Additions"
    """They lie under the GM's own."""


class Additions(Struct, frozen=True, omit_defaults=True):
    """An id that the campaign already has replaces its own."""

    creatures: Mapping[str, Creature] = {}
    sites: Mapping[str, Site] = {}
    people: Mapping[str, Person] = {}
    encounters: Mapping[str, Encounter] = {}
    quests: Mapping[str, Quest] = {}
    changes: tuple[Change, ...] = ()
    items: Mapping[str, Item] = {}
    handouts: Mapping[str, Handout] = {}
    maps: tuple[LandMap | None, ...] = ()
    """At most one, which replaces the campaign's map or takes it away."""
    # These come with characters from other campaigns, as may items and a mount's creature.
    spells: Mapping[str, Spell] = {}
    crafts: Mapping[str, Craft] = {}
    races: Mapping[str, Race] = {}
    professions: Mapping[str, Profession] = {}
    # These come with an update from a file.
    forage: Mapping[Terrain, tuple[Find, ...]] = {}
    outline: Outline | None = None
    removed: tuple[tuple[str, str], ...] = ()
    """The kind and the id of each entry that is gone."""
    filed: Filed | None = None

    def joined(self, new: "Additions") -> "Additions":
        tables = {
            name: {**getattr(self, name), **getattr(new, name)} for name in (*ALMANAC_TABLES, *STORY_TABLES)
        }
        return replace(self, **tables, changes=self.changes + new.changes, maps=new.maps or self.maps)


def entries(campaign: Campaign, table: str) -> dict[str, Any]:
    found: dict[str, Any] = getattr(campaign if table in STORY_TABLES else campaign.almanac, table)
    return found


def original(campaign: Campaign) -> Campaign:
    """As the table began with it, whichever copy is given."""
    first: Campaign = campaign.memo.get(_ORIGINAL, campaign)
    return first


def as_filed(campaign: Campaign, added: Additions | None) -> Campaign:
    """Without what the GM has written at the table and not saved."""
    first = original(campaign)
    return _overlaid(first, added.filed.edits) if added and added.filed else first


def amended(campaign: Campaign, added: Additions | None) -> Campaign:
    """From the original, whichever copy is given, so that an undone addition is gone."""
    first = original(campaign)
    if added is None:
        return first
    copy: Campaign
    known, copy = first.memo.get(_LATEST, (None, first))
    if known != added:
        copy = _overlaid(as_filed(first, added), added)
        copy.memo[_ORIGINAL], first.memo[_LATEST] = first, (added, copy)
    return copy


def _overlaid(campaign: Campaign, added: Additions) -> Campaign:
    def laid(old: Campaign | Almanac, tables: tuple[str, ...]) -> dict[str, Any]:
        new = {table: dict(getattr(old, table)) for table in tables}
        for table, id in added.removed:
            new.get(table, {}).pop(id, None)
        return {table: new[table] | dict(getattr(added, table)) for table in tables}

    given = {name: value for name, value in asdict(added.outline or Outline()).items() if value is not None}
    changes = (*given.pop("changes", campaign.changes), *added.changes)
    return replace(
        campaign,
        **given,
        **laid(campaign, STORY_TABLES),
        almanac=replace(campaign.almanac, **laid(campaign.almanac, (*ALMANAC_TABLES, "forage"))),
        changes=changes,
        map=added.maps[0] if added.maps else campaign.map,
    )


def difference(old: Campaign, new: Campaign) -> Additions:
    """What makes the one into the other."""
    tables: dict[str, Any] = {}
    removed: list[tuple[str, str]] = []
    for table in (*ALMANAC_TABLES, *STORY_TABLES, "forage"):
        was, now = entries(old, table), entries(new, table)
        tables[table] = {id: entry for id, entry in now.items() if not _is_same(was.get(id), entry)}
        removed += ((table, id) for id in was if id not in now)
    outline = {
        name: getattr(new, name)
        for name in Outline.__struct_fields__
        if getattr(old, name) != getattr(new, name)
    }
    return Additions(
        **tables,
        maps=() if old.map == new.map else (new.map,),
        outline=Outline(**outline) if outline else None,
        removed=tuple(removed),
    )


def _is_same(old: object, new: object) -> bool:
    """The order of a site's rooms says which is its entrance."""
    return old == new and list(getattr(old, "rooms", ())) == list(getattr(new, "rooms", ()))
