"""What a GM has written into a running campaign. The campaign itself is frozen, so play goes on in a copy."""

from collections.abc import Mapping
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from dicehall.games.saga.rules.model.almanac import Almanac, Craft, Creature, Item, Profession, Race, Spell
from dicehall.games.saga.rules.model.campaign import Campaign, Change, Encounter, Person, Quest, Site
from dicehall.games.saga.rules.model.pictures import Handout, LandMap

_ORIGINAL, _LATEST = "original", "latest"
_ALMANAC = ("creatures", "items", "spells", "crafts", "races", "professions")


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

    def joined(self, new: "Additions") -> "Additions":
        return Additions(
            **_entries(self, new),
            sites={**self.sites, **new.sites},
            people={**self.people, **new.people},
            encounters={**self.encounters, **new.encounters},
            quests={**self.quests, **new.quests},
            changes=self.changes + new.changes,
            handouts={**self.handouts, **new.handouts},
            maps=new.maps or self.maps,
        )


def _entries(old: Almanac | Additions, new: Additions) -> dict[str, Any]:
    return {table: {**getattr(old, table), **getattr(new, table)} for table in _ALMANAC}


def amended(campaign: Campaign, added: Additions | None) -> Campaign:
    """From the original, whichever copy is given, so that an undone addition is gone."""
    original: Campaign = campaign.memo.get(_ORIGINAL, campaign)
    if added is None:
        return original
    copy: Campaign
    known, copy = original.memo.get(_LATEST, (None, original))
    if known != added:
        copy = replace(
            original,
            almanac=replace(original.almanac, **_entries(original.almanac, added)),
            sites={**original.sites, **added.sites},
            people={**original.people, **added.people},
            encounters={**original.encounters, **added.encounters},
            quests={**original.quests, **added.quests},
            changes=(*original.changes, *added.changes),
            handouts={**original.handouts, **added.handouts},
            map=added.maps[0] if added.maps else original.map,
        )
        copy.memo[_ORIGINAL], original.memo[_LATEST] = original, (added, copy)
    return copy
