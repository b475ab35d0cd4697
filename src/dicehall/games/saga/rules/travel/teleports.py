"""W10: a site or a room that moves a party to another."""

from collections.abc import Mapping

from dicehall.games.saga.rules import events
from dicehall.games.saga.rules.model.campaign import Site, Topic
from dicehall.games.saga.rules.model.party import Party
from dicehall.games.saga.rules.state import Saga
from dicehall.games.saga.rules.story.here import site_at
from dicehall.games.saga.rules.travel.overland import spirit_away
from dicehall.games.saga.rules.travel.parties import meet
from dicehall.games.saga.rules.travel.sight import look_around

_LASTING = ("flag", "done", "day")
"""The conditions that hold for good once they hold."""


def destination(topic: Topic) -> str | None:
    """The `site` or `site/room` that it takes a party to."""
    return next((effect.what for effect in reversed(topic.effects) if effect.kind == "teleport"), None)


def destinations(sites: Mapping[str, Site]) -> list[str]:
    return [spot for id, site in sites.items() for spot in (id, *(f"{id}/{room}" for room in site.rooms))]


def teleport(saga: Saga, party: Party, spot: str) -> None:
    """It takes no time, and shows nothing of the land between."""
    id, _, room = spot.partition("/")
    if (site := saga.content.sites.get(id)) is None or not saga.members(party):
        return
    saga.close_trail(party)
    party.fight, party.leaving = None, False
    spirit_away(party, site.at)
    # A site whose conditions do not hold is not there, and the party stands on the bare ground.
    present = site_at(saga, party, site.at) == id
    saga.report(party, events.Teleported(site.name if present else None))
    if present and room in site.rooms:
        look_around(saga, party, 0)
        party.place, party.room = id, room
    meet(saga, party)


def lasting_teleports(site: Site, party: Party) -> dict[str, Topic]:
    """Those at a site that the party has used, and can count on again, by the site that each leads to."""
    return {
        spot.partition("/")[0]: topic
        for topic in site.topics
        if topic.id in party.asked and (spot := destination(topic)) and spot.partition("/")[0] in party.sites
        if topic.trap is None and all(need.kind in _LASTING and not need.negated for need in topic.when)
    }
