"""From a filled form to the types that the rules use."""

from functools import lru_cache
from math import ceil, dist
from typing import TypeVar

from msgspec import convert
from msgspec.structs import asdict, replace

from dicehall.games.saga.formats.almanac_form import AlmanacForm, EntriesForm
from dicehall.games.saga.formats.campaign_form import CampaignForm, LandForm
from dicehall.games.saga.rules.model.almanac import Almanac
from dicehall.games.saga.rules.model.campaign import Campaign, Cell, Encounter, Person, Room, Site, Topic

Owner = TypeVar("Owner", Person, Encounter, Room, Site)

_SAFE_CELLS = 2
_NARROWEST_BELT = 5
"""So that a small land does not have trolls an hour from home."""


def bind_almanac(form: AlmanacForm) -> Almanac:
    return convert(form, Almanac, from_attributes=True)


def bind_campaign(form: CampaignForm, common: Almanac) -> Campaign:
    tables = EntriesForm.model_fields.keys() - {"format", "weights"}
    entries = {table: getattr(common, table) | getattr(form, table) for table in tables}
    weights = asdict(common.weights) | form.weights.model_dump(exclude_unset=True)
    start = form.sites.get(form.starts[0])
    given = {
        "almanac": entries | {"ready": common.ready, "weights": weights},
        "danger": form.danger or growing_danger(form.land, start.at if start else (0, 0)),
    }
    campaign = convert(dict(form) | given, Campaign, from_attributes=True)
    return replace(
        campaign,
        sites={id: _site(id, site) for id, site in campaign.sites.items()},
        people={id: _owner(person, f"person.{id}") for id, person in campaign.people.items()},
        encounters={id: _owner(each, f"encounter.{id}") for id, each in campaign.encounters.items()},
    )


def repainted(campaign: Campaign, form: LandForm) -> Campaign:
    start = campaign.sites.get(campaign.starts[0])
    danger = form.danger or growing_danger(form.land, start.at if start else (0, 0))
    return replace(campaign, land=tuple(form.land), danger=tuple(danger))


def growing_danger(land: list[str], home: Cell) -> list[str]:
    return list(_belts(tuple(map(len, land)), home))


@lru_cache(maxsize=4)
def _belts(widths: tuple[int, ...], home: Cell) -> tuple[str, ...]:
    farthest = max(dist(home, (x, y)) for x in (0, widths[0] - 1) for y in (0, len(widths) - 1))
    belt = max(_NARROWEST_BELT, (farthest - _SAFE_CELLS) / 5)
    return tuple(
        "".join(str(min(5, ceil((dist(home, (x, y)) - _SAFE_CELLS) / belt))) for x in range(width))
        for y, width in enumerate(widths)
    )


def _site(id: str, site: Site) -> Site:
    return replace(
        _owner(site, f"site.{id}"),
        arrivals=_numbered(site.arrivals, f"arrival.{id}"),
        rooms={name: _owner(room, f"room.{id}.{name}") for name, room in site.rooms.items()},
    )


def _owner(owner: Owner, name: str) -> Owner:
    return replace(owner, topics=_numbered(owner.topics, name))


def _numbered(topics: tuple[Topic, ...], owner: str) -> tuple[Topic, ...]:
    """An id has no dot of its own, so these cannot clash."""
    return tuple(replace(topic, id=f"{owner}.{number}") for number, topic in enumerate(topics))
