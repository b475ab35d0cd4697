"""Does each step of a quest have an ending, and is that where the step points? Its ids are right."""

from collections import defaultdict
from collections.abc import Iterator

from dicehall.games.saga.formats.validation.findings import Doubt, Fault, Place
from dicehall.games.saga.formats.validation.parts import parts
from dicehall.games.saga.rules.model.almanac import Find
from dicehall.games.saga.rules.model.campaign import Campaign, Effect, Lead, Need, Room, Site
from dicehall.games.saga.rules.story.goals import goals_of

_ANYWHERE = ""


def stray_steps(campaign: Campaign) -> Iterator[Fault]:
    sources = _Sources(campaign)
    for id, quest in campaign.quests.items():
        for number, lead in enumerate(quest.leads):
            place: Place = ("quests", id, "leads", number)
            facts = {"word": id, "number": number + 1}
            if lead.room and not lead.site:
                yield Fault((*place, "room"), "book-room-without-site", **facts)
            elif not (lead.until or goals_of(lead)):
                yield Fault(place, "book-no-goal", **facts)
            elif lead.site is None:
                continue
            elif (ends := sources.sites_of(lead)) and ends.isdisjoint((lead.site, _ANYWHERE)):
                yield Doubt((*place, "site"), "book-step-astray", site=lead.site, other=min(ends), **facts)
            elif lead is quest.leads[-1] and _ends_at_the_mouth(id, lead, campaign.sites[lead.site]):
                yield Doubt((*place, "site"), "book-ends-outside", site=lead.site, **facts)


def _ends_at_the_mouth(quest: str, lead: Lead, site: Site) -> bool:
    """By coming to a closed place, or by a topic outside it that asks for nothing but the quest."""
    if goals := goals_of(lead):
        return bool(site.rooms) and goals[0][0] == "site"
    return bool(site.rooms) and any(
        topic.when == (Need("quest", quest),)
        and topic.trap is None
        and lead.until == tuple(Need("flag", each.what) for each in topic.effects if each.kind == "set")
        for topic in site.topics
    )


class _Sources:
    """Where each flag is raised, each thing is got and each encounter is met."""

    def __init__(self, campaign: Campaign) -> None:
        self._campaign = campaign
        self._places: defaultdict[tuple[str, str], list[Place]] = defaultdict(list)
        for place, part in parts(campaign):
            match part:
                case Effect("set" | "learn", flag):
                    self._places["flag", flag].append(place)
                case Effect("give", item) | Find(item=str(item)):
                    self._places["has", item].append(place)
                case Effect("fight", id) | Site(encounter=str(id)) | Room(encounter=str(id)):
                    self._places["encounter", id].append(place)
        for id, person in campaign.people.items():
            self._places["person", id].append(("people", id))
            for item in person.sells:
                self._places["has", item].append(("people", id))

    def sites_of(self, lead: Lead) -> set[str]:
        """Any one part of its ending may be what the step points at."""
        wanted: list[tuple[str, str]] = [(need.kind, need.what) for need in lead.until if not need.negated]
        wanted += (("has" if kind == "item" else kind, what) for kind, what in goals_of(lead))
        sites = {site for key in wanted for place in self._places.get(key, ()) for site in self._sites(place)}
        return sites | {lead.site} if lead.room and lead.site else sites

    def _sites(self, place: Place, follow: bool = True) -> Iterator[str]:
        match place:
            case ("sites", str(id), *_):
                yield id
            case ("people", str(id), *_):
                yield self._campaign.people[id].site
            case ("encounters", str(id), *_) if follow:
                for each in self._places.get(("encounter", id), ()):
                    yield from self._sites(each, follow=False)
            case _:
                yield _ANYWHERE
