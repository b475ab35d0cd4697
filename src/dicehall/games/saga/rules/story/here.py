"""What the land holds where a party stands."""

from collections import defaultdict
from hashlib import blake2b
from typing import NamedTuple

from dicehall.games.saga.rules.model.almanac import Terrain
from dicehall.games.saga.rules.model.campaign import Campaign, Cell, Person, Room, Site, Topic
from dicehall.games.saga.rules.model.chart import TERRAINS, around
from dicehall.games.saga.rules.model.party import Party
from dicehall.games.saga.rules.state import Saga
from dicehall.games.saga.rules.story.conditions import holds
from dicehall.games.saga.rules.story.marks import marked
from dicehall.games.saga.rules.travel.pace import FACTORS

SETTLEMENTS = ("town", "village")


def handle(topic: Topic) -> str:
    """What players know it by. Its id would tell whose it is, and how many come before it."""
    return blake2b(topic.id.encode(), digest_size=6).hexdigest()


class Index:
    """Ways into a campaign that would otherwise take a scan."""

    def __init__(self, campaign: Campaign) -> None:
        self.size = len(campaign.land[0]), len(campaign.land)
        self.sites: defaultdict[Cell, list[str]] = defaultdict(list)
        self.people: defaultdict[str, list[str]] = defaultdict(list)
        self.changes: defaultdict[Cell, list[tuple[str, str]]] = defaultdict(list)
        self.topics: dict[str, tuple[Topic, str | None]] = {}
        for id, site in campaign.sites.items():
            self.sites[site.at].append(id)
            for topics in (site.topics, *(room.topics for room in site.rooms.values())):
                self.topics |= {handle(topic): (topic, None) for topic in topics}
        for id, person in campaign.people.items():
            self.people[person.site if person.room is None else f"{person.site}/{person.room}"].append(id)
            self.topics |= {handle(topic): (topic, id) for topic in person.topics}
        for encounter in campaign.encounters.values():
            self.topics |= {handle(topic): (topic, None) for topic in encounter.topics}
        for change in campaign.changes:
            for cell in change.cells:
                self.changes[cell].append((change.flag, change.letter))


def index(campaign: Campaign) -> Index:
    if Index not in campaign.memo:
        campaign.memo[Index] = Index(campaign)
    found: Index = campaign.memo[Index]
    return found


def letter_of(saga: Saga, cell: Cell) -> str:
    for flag, letter in reversed(index(saga.content).changes.get(cell, ())):
        if flag in saga.flags:
            return letter
    return saga.content.land[cell[1]][cell[0]]


def letters_around(saga: Saga, cell: Cell, reach: int) -> dict[Cell, str]:
    found, land = index(saga.content), saga.content.land
    return {
        each: letter_of(saga, each) if each in found.changes else land[each[1]][each[0]]
        for each in around(cell, reach, found.size)
    }


def danger_at(saga: Saga, cell: Cell) -> int:
    return int(saga.content.danger[cell[1]][cell[0]])


def terrains_near(saga: Saga, cell: Cell) -> list[Terrain]:
    """Its own, and any water or peaks beside it."""
    beside = (TERRAINS[letter] for letter in letters_around(saga, cell, 1).values())
    return list(dict.fromkeys([TERRAINS[letter_of(saga, cell)], *(t for t in beside if t not in FACTORS)]))


def site_at(saga: Saga, party: Party, cell: Cell) -> str | None:
    """A place does not vanish from around those who are in it, nor turn into the one that succeeds it."""
    sites, listed = saga.content.sites, index(saga.content).sites.get(cell, [])
    if cell == party.cell and party.room is not None:
        return party.place if party.place in listed else listed[0]
    return next((id for id in listed if holds(saga, party, sites[id].when)), None)


class Here(NamedTuple):
    spot: str
    """`site`, `site/room` or, in the open, `x,y`."""
    site_id: str = ""
    site: Site | None = None
    room: Room | None = None

    @property
    def settled(self) -> bool:
        return self.site is not None and self.site.kind in SETTLEMENTS


def open_spot(cell: Cell) -> str:
    return "{},{}".format(*cell)


def here(saga: Saga, party: Party) -> Here:
    if (id := site_at(saga, party, party.cell)) is None:
        return Here(open_spot(party.cell))
    site = saga.content.sites[id]
    if party.room is None:
        return Here(id, id, site)
    return Here(f"{id}/{party.room}", id, site, site.rooms[party.room])


def people_here(saga: Saga, party: Party) -> dict[str, Person]:
    hired = {hireling.person for each in saga.parties.values() for hireling in each.hirelings}
    listed, people = index(saga.content).people.get(here(saga, party).spot, ()), saga.content.people
    return {
        id: people[id]
        for id in listed
        if id not in hired and not marked(saga, "dead", id) and holds(saga, party, people[id].when)
    }


def encounter_here(saga: Saga, party: Party) -> str | None:
    at = here(saga, party)
    posted = at.room.encounter if at.room else at.site.encounter if at.site else None
    if posted is not None and marked(saga, "beaten", f"{at.spot}:{posted}"):
        posted = None
    for id in (saga.lurking.get(at.spot), posted):
        if id is not None and holds(saga, party, saga.content.encounters[id].when):
            return id
    return None
