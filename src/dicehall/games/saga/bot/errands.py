"""Where the party should go next."""

from collections.abc import Iterable, Iterator

from dicehall.games.saga.bot.care import help_needed
from dicehall.games.saga.bot.equipment import ammo_for
from dicehall.games.saga.bot.shopping import worth_a_trip
from dicehall.games.saga.bot.situation import Situation
from dicehall.games.saga.rules.model.calendar import MONTH
from dicehall.games.saga.rules.story.here import SETTLEMENTS
from dicehall.games.saga.rules.travel.pace import STRAIGHT
from dicehall.games.saga.rules.travel.routes import fathoms_between
from dicehall.games.saga.rules.view import SeenParty, SeenQuest, SeenSite

_ON_THE_WAY, _NEAR, _FAR = 3, 8, 24
"""In cells."""
_AT_THE_END = 4
"""The danger from which the land says no more than the quest does, as in a world for a high level."""
_CELLS_A_LEVEL = 25
"""How much further it goes for a quest that is a level easier."""


def cells_to(now: Situation, site: SeenSite) -> float:
    return fathoms_between(now.party.cell, site.at) / STRAIGHT


def nerve(now: Situation) -> int:
    """The level of work that it takes on. After a month it is impatient, as no better turns up."""
    return now.level + 1 + (now.party.clock >= MONTH)


def _leads(now: Situation) -> list[tuple[SeenQuest, SeenSite]]:
    sites = now.party.sites
    leads = [(q, sites[q.site]) for q in now.party.quests if q.site is not None and q.site in sites]
    return sorted(leads, key=lambda lead: _CELLS_A_LEVEL * lead[0].level + _detour(now, lead[1]))


def _detour(now: Situation, site: SeenSite) -> float:
    """A party holds to its course, or two errands could draw it to and fro."""
    return 0 if now.party.course[-1:] == (site.at,) else cells_to(now, site)


def _nearest(now: Situation, sites: Iterable[SeenSite], within: float = 1000) -> list[SeenSite]:
    return sorted((s for s in sites if _detour(now, s) <= within), key=lambda site: _detour(now, site))


def has_lead(now: Situation, site: SeenSite) -> bool:
    """One that it dares to follow."""
    return any(quest.site == site.id and _dares(now, quest, site) for quest in now.party.quests)


def is_held(party: SeenParty, site: SeenSite) -> bool:
    """Every quiet site gets searched, so one that was reached and was not still has foes at it."""
    return site.visited and (not site.searched or site.id in party.routed_by) and site.kind == "landmark"


def _dares(now: Situation, quest: SeenQuest, site: SeenSite) -> bool:
    """The main quest's level is that of its end, so its earlier steps are judged by the land."""
    if not quest.main:
        return quest.level <= nerve(now)
    if site.danger is None:
        return True
    return (quest.level if site.danger >= _AT_THE_END else min(quest.level, site.danger + 1)) < nerve(now)


def _unexplored(now: Situation, site: SeenSite) -> bool:
    safe = site.danger is not None and site.danger < now.level
    return not site.visited or (site.kind == "place" and not site.entered and safe)


def needs(now: Situation) -> list[SeenSite]:
    """A cure, arrows or a newcomer's gear, which come before any quest."""
    affordable = {
        ammo
        for hero in now.provided_for
        for ammo in ammo_for(now, hero)
        if not now.sheets[hero.id].ammo and now.items[ammo].price <= now.shopping_purse(hero).coins
    }
    markets = [site for site in now.party.sites.values() if affordable.intersection(site.wares)]
    if not markets and len(now.view.names) > len(now.heroes) + len(now.view.elsewhere):
        markets = worth_a_trip(now)
    return [site for site in _nearest(now, help_needed(now) or markets) if site is not now.site]


def errands(now: Situation) -> Iterator[SeenSite]:
    """The most pressing first, and the main quest after the rest."""
    sites = now.party.sites.values()
    leads = [(quest, site) for quest, site in _leads(now) if _dares(now, quest, site)]
    pending = [(q, site) for q, site in leads if site.stale or site.kind == "place" or not site.searched]
    yield from (site for quest, site in pending if site is now.site and not quest.main)
    yield from _nearest(
        now, (site for site in sites if not site.visited and site.kind != "place"), _ON_THE_WAY
    )
    yield from (site for quest, site in pending if not quest.main)
    yield from _nearest(now, (site for site in worth_a_trip(now) if site is not now.site), _FAR)
    yield from (site for quest, site in pending if quest.level <= now.level or site.kind in SETTLEMENTS)
    yield from _nearest(now, (site for site in sites if _unexplored(now, site)), _NEAR)
    yield from (site for _, site in (*pending, *leads))
    yield from _nearest(now, (site for site in sites if not site.visited and site.kind in SETTLEMENTS))
    yield from _nearest(now, (site for site in sites if _unexplored(now, site)), _FAR)


def last_resorts(now: Situation) -> Iterator[SeenSite]:
    """When the map has no blank left within reach."""
    yield from _nearest(now, (site for site in now.party.sites.values() if site.stale))
