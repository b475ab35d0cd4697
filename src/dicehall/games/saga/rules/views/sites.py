"""What a party knows of each site. It may know hundreds, and a move changes one or two."""

from collections.abc import Mapping

from dicehall.games.saga.rules.memo import latest
from dicehall.games.saga.rules.model.almanac import Item
from dicehall.games.saga.rules.model.campaign import Campaign
from dicehall.games.saga.rules.model.party import Party
from dicehall.games.saga.rules.story.here import SETTLEMENTS, handle, index
from dicehall.games.saga.rules.travel.teleports import destination, lasting_teleports
from dicehall.games.saga.rules.view import SeenSite


def seen_sites(campaign: Campaign, party: Party, all_knowing: bool) -> Mapping[str, SeenSite]:
    teleports = {
        id: {to: handle(topic) for to, topic in lasting_teleports(campaign.sites[id], party).items()}
        for id in latest(campaign, None, _with_teleports)
        if id in party.visited
    }
    known = party.sites, party.visited, party.news, party.searched, teleports
    # Two parties' sites may be equal and yet be in another order, which their moves follow.
    return latest(campaign, (party.id, all_knowing), _sites, tuple(party.sites), *known)


def _with_teleports(campaign: Campaign) -> list[str]:
    return [id for id, site in campaign.sites.items() if any(map(destination, site.topics))]


def _sites(
    campaign: Campaign,
    order: tuple[str, ...],
    arts: Mapping[str, str],
    visited: Mapping[str, int],
    news: int,
    searched: Mapping[str, int],
    teleports: Mapping[str, Mapping[str, str]],
) -> dict[str, SeenSite]:
    entrances, sites = latest(campaign, None, _entrances), {}
    for id in order:
        if id in visited:
            known = visited[id] != news, searched.get(id, 0), entrances[id] in visited, teleports.get(id)
            sites[id] = latest(campaign, id, _visited, id, arts[id], *known)
        else:
            sites[id] = latest(campaign, id, _heard_of, id, arts[id])
    return sites


def _entrances(campaign: Campaign) -> dict[str, str]:
    return {id: f"{id}/{next(iter(site.rooms), '')}" for id, site in campaign.sites.items()}


def _heard_of(campaign: Campaign, id: str, art: str) -> SeenSite:
    site = campaign.sites[id]
    return SeenSite(id, site.name, art, site.kind, site.at, visited=False, stale=True)


def _visited(
    campaign: Campaign,
    id: str,
    art: str,
    stale: bool,
    searched: int,
    entered: bool,
    teleports: Mapping[str, str] | None,
) -> SeenSite:
    site = campaign.sites[id]
    known = id, site.name, art, site.kind, site.at, True, stale, searched
    if site.kind in SETTLEMENTS:
        return SeenSite(*known, False, 0, *latest(campaign, id, _amenities, id), teleports or {})
    return SeenSite(*known, entered, int(campaign.danger[site.at[1]][site.at[0]]), teleports=teleports or {})


def _amenities(campaign: Campaign, id: str) -> tuple[int | None, dict[str, Item], int | None]:
    """Only of those whom every visitor meets: who else is there now may be news."""
    listed = () if campaign.sites[id].encounter else index(campaign).people.get(id, ())
    people = [campaign.people[each] for each in listed if not campaign.people[each].when]
    temple = min((person.temple for person in people if person.temple is not None), default=None)
    items = campaign.almanac.items
    wares = {ware: items[ware] for person in people for ware in person.sells}
    cures = {id for id, spell in campaign.almanac.spells.items() if spell.effect == "cure_poison"}
    prices = (item.price for item in wares.values() if item.kind == "potion" and item.spell in cures)
    return temple, wares, min(prices, default=None)
