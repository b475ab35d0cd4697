"""W5, W6: the map fills in."""

from dicehall.games.saga.rules import events
from dicehall.games.saga.rules.character.sheet import Sheet
from dicehall.games.saga.rules.memo import latest
from dicehall.games.saga.rules.model.campaign import ROAD_LETTERS, Campaign
from dicehall.games.saga.rules.model.chart import BLANK, TERRAINS, Chart, inked, letter_at
from dicehall.games.saga.rules.model.hero import Hero
from dicehall.games.saga.rules.model.party import Party
from dicehall.games.saga.rules.state import Saga
from dicehall.games.saga.rules.story.conditions import pictured
from dicehall.games.saga.rules.story.here import index, letter_of, letters_around, site_at
from dicehall.games.saga.rules.travel.pace import Gait, Pace


def gait_of(saga: Saga, hero: Hero) -> Gait:
    if (mount := hero.worn.get("mount")) is None:
        return "walking"
    return saga.almanac.creatures[saga.almanac.items[mount.item].creature or ""].carries or "walking"


def _mobility(campaign: Campaign, hero: Hero) -> int:
    return Sheet(hero, campaign.almanac.items).mobility.total


def pace_of(saga: Saga, party: Party) -> Pace:
    members = [
        (latest(saga.content, hero.id, _mobility, hero.copy()), gait_of(saga, hero))
        for hero in saga.members(party)
    ]
    members += [
        (saga.almanac.creatures[hireling.creature].mobility, "walking") for hireling in party.hirelings
    ]
    return Pace.of(members, party.haste)


def map_of(saga: Saga, party: Party) -> Chart:
    """The one that the players see and steer by."""
    return party.painted if saga.draw_it_yourself else party.chart


def look_around(saga: Saga, party: Party, reach: int | None = None) -> None:
    if reach is None:
        flying = all(gait_of(saga, hero) == "flying" for hero in saga.members(party)) and not party.hirelings
        reach = 2 if flying or TERRAINS[letter_of(saga, party.cell)] == "hills" else 1
    land = index(saga.content)
    seen = letters_around(saga, party.cell, reach)
    before, party.chart = party.chart, inked(party.chart, seen)
    if saga.draw_it_yourself and party.chart is not before:
        near = tuple((cell, TERRAINS[letter], letter in ROAD_LETTERS) for cell, letter in seen.items())
        saga.report(party, events.Described(party.cell, near))
    for cell in seen:
        if cell in land.sites:
            present = site_at(saga, party, cell)
            gone = [id for id in land.sites[cell] if id != present and id in party.visited]
            if gone:
                party.sites = {id: art for id, art in party.sites.items() if id not in gone}
            if present is not None:
                _notice(saga, party, present)


def _notice(saga: Saga, party: Party, id: str) -> None:
    site = saga.content.sites[id]
    if id not in party.sites and site.at != party.cell:
        saga.report(party, (events.Neared if site.at in party.course else events.Sighted)(site.name))
    if party.sites.get(id) != (art := pictured(saga, party, site.art, site.variants)):
        party.sites = {**party.sites, id: art}


def note_changes(saga: Saga, party: Party, flag: str) -> None:
    """Those who change the land know of it, as far as they have charted it."""
    cells = (cell for change in saga.content.changes if change.flag == flag for cell in change.cells)
    party.chart = inked(
        party.chart, {c: letter_of(saga, c) for c in cells if letter_at(party.chart, *c) != BLANK}
    )


def reveal(saga: Saga, party: Party, id: str) -> None:
    """Only where it is: not the way there."""
    if id not in party.sites:
        site = saga.content.sites[id]
        party.sites = {**party.sites, id: site.art}
        saga.report(party, events.Revealed(site.name))
