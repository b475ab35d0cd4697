"""The whole land, for looking back on a campaign that is over."""

from msgspec.structs import replace

from dicehall.games.saga.rules.model.chart import Chart, inked
from dicehall.games.saga.rules.model.party import Party
from dicehall.games.saga.rules.state import Saga
from dicehall.games.saga.rules.story.conditions import pictured
from dicehall.games.saga.rules.story.here import here, index, letter_of, site_at
from dicehall.games.saga.rules.travel.plan import all_ways
from dicehall.games.saga.rules.view import SagaView
from dicehall.games.saga.rules.views.view_builder import look


def revealed(saga: Saga) -> SagaView:
    """It follows the first party that has a living member."""
    party = next((party for party in saga.parties.values() if saga.members(party)), None)
    return look(saga, None, all_knowing=True) if party is None else laid_open(saga, party)


def laid_open(saga: Saga, followed: Party) -> SagaView:
    twin = saga.clone()
    party = twin.parties[followed.id]
    twin.draw_it_yourself, party.chart = False, _whole_chart(saga)
    _mark_sites(twin, party)
    _open_rooms(twin, party)
    view = look(twin, party.seats[0], all_knowing=True)
    assert view.party is not None
    return replace(view, seat=None, making=None, party=replace(view.party, hands=()))


def _whole_chart(saga: Saga) -> Chart:
    campaign = saga.content
    if _whole_chart not in campaign.memo:
        land = {(x, y): letter for y, row in enumerate(campaign.land) for x, letter in enumerate(row)}
        campaign.memo[_whole_chart] = inked({}, land)
    changed = {cell: letter_of(saga, cell) for cell in index(campaign).changes}
    return inked(campaign.memo[_whole_chart], changed)


def _mark_sites(saga: Saga, party: Party) -> None:
    """Of those that take turns in one cell, the one that is there now, or else the first."""
    sites = dict(party.sites)
    for cell, listed in index(saga.content).sites.items():
        id = site_at(saga, party, cell)
        if id is None and listed and sites.keys().isdisjoint(listed):
            id = listed[0]
        if id is not None:
            site = saga.content.sites[id]
            sites[id] = pictured(saga, party, site.art, site.variants)
    party.sites = sites


def _open_rooms(saga: Saga, party: Party) -> None:
    """Indoors the plan takes the map's place."""
    at = here(saga, party)
    if at.site is not None and at.room is not None:
        party.visited = {**{f"{at.site_id}/{id}": party.news for id in at.site.rooms}, **party.visited}
        party.doors = tuple(way.key for id in at.site.rooms for way in all_ways(at, id))
