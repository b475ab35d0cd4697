"""W10: can a party get away from where a teleport puts it? The ids and the map are known to be right."""

from collections.abc import Iterator

from dicehall.games.saga.formats.validation.findings import Doubt, Fault
from dicehall.games.saga.formats.validation.parts import parts
from dicehall.games.saga.formats.validation.walk import Walk
from dicehall.games.saga.rules.model.campaign import Campaign, Cell, Effect, Site
from dicehall.games.saga.rules.travel.teleports import destination


def one_way_trips(campaign: Campaign) -> Iterator[Fault]:
    spots = {
        place: part.what.partition("/")
        for place, part in parts(campaign)
        if isinstance(part, Effect) and part.kind == "teleport"
    }
    cells = {campaign.sites[id].at for id, _, _ in spots.values()}
    home, shores = campaign.sites[campaign.starts[0]].at, list[Walk]()
    for place, (id, _, room) in spots.items():
        site = campaign.sites[id]
        if (shore := next((each for each in shores if site.at in each), None)) is None:
            shores.append(shore := _walk(campaign, site.at))
        if home not in shore and all(cell in shore for cell in cells):
            yield Doubt(place, "book-teleport-strands", word=id)
        elif room and _is_shut_in(site, room):
            yield Doubt(place, "book-teleport-shuts-in", word=room)


def _walk(campaign: Campaign, start: Cell) -> Walk:
    walk = Walk(campaign.land, start)
    for change in campaign.changes:
        walk.change(change)
    return walk


def _is_shut_in(site: Site, room: str) -> bool:
    """A lock can defeat a party, and a secret door stay hidden from it."""
    rooms = [room]
    for inside in rooms:
        plain = (door for door in site.doors if inside in door.rooms and not (door.lock or door.secret))
        rooms += {beyond for door in plain for beyond in door.rooms}.difference(rooms)
    ways_out = (destination(topic) for id in rooms for topic in site.rooms[id].topics)
    return next(iter(site.rooms)) not in rooms and not any(ways_out)
