"""Can all that is written happen? The ids and the map are known to be right."""

from collections import Counter
from collections.abc import Iterator

from dicehall.files.problems import hint
from dicehall.games.saga.formats.notation import write_need
from dicehall.games.saga.formats.validation.findings import Doubt, Fault, Place
from dicehall.games.saga.formats.validation.parts import parts
from dicehall.games.saga.formats.validation.reach import Reach, needs_of
from dicehall.games.saga.formats.validation.walk import Walk
from dicehall.games.saga.rules.gm.additions import GM_DECIDES
from dicehall.games.saga.rules.model.campaign import (
    Campaign,
    Change,
    Effect,
    Lock,
    Need,
    Person,
    Quest,
    Room,
    Site,
    Topic,
)

_HINT_LIMIT = 100


def loose_ends(campaign: Campaign) -> Iterator[Fault]:
    """What is plain without playing: a thing is asked for that nothing anywhere provides, or the reverse."""
    everything = list(parts(campaign))
    made: dict[str, Place] = {}
    needed: dict[str, Place] = {}
    offered, fought = set(), set()
    for place, part in everything:
        match part:
            case Effect("set" | "learn", flag):
                made.setdefault(flag, place)
            case Need("flag", flag) if flag != GM_DECIDES.what:
                needed.setdefault(flag, place)
            case Change(flag):
                needed.setdefault(flag, (*place, "flag"))
            case Effect("offer" | "force", quest):
                offered.add(quest)
            case Effect("fight", encounter) | Site(encounter=encounter) | Room(encounter=encounter):
                fought.add(encounter)
    unset, idle = [flag for flag in needed if flag not in made], [flag for flag in made if flag not in needed]
    for number, flag in enumerate(unset):
        guess = hint(flag, made).get("guess") if number < _HINT_LIMIT else None
        yield Fault(needed[flag], "book-flag-never-set", word=flag, **({"guess": guess} if guess else {}))
    for flag in idle:
        yield Doubt(made[flag], "book-idle-flag", word=flag)
    public = {part.what for _, part in everything if isinstance(part, Effect) and part.kind == "set"}
    for number, change in enumerate(campaign.changes):
        if change.flag in made and change.flag not in public:  # The land is the same for every party.
            yield Fault(("changes", number, "flag"), "book-flag-never-set", word=change.flag)
    for id, each in campaign.quests.items():
        yield from _quest(id, each, id in offered or _is_the_gms(campaign, id))
    for id in campaign.encounters:
        if id not in fought:
            yield Doubt(("encounters", id), "book-idle-encounter", word=id)
    uses = Counter(part.id for _, part in everything if isinstance(part, Topic))
    for place, part in everything:
        if isinstance(part, Topic):
            if uses[part.id] > 1:
                yield Fault(place, "book-repeated-topic", word=part.id)
            if not part.trap and (part.failure or part.failure_effects):
                yield Doubt(place, "book-failure-without-trap")
        elif isinstance(part, Person):
            for craft in [craft for craft, rank in part.crafts.items() if rank == 1]:
                yield Doubt((*place, "crafts", craft), "book-beginner-teaches", word=craft)


def _is_the_gms(campaign: Campaign, quest: str) -> bool:
    """The GM gives it out and ends it. The main one must be playable without them."""
    leads = campaign.quests[quest].leads
    return quest != campaign.main_quest and bool(leads) and GM_DECIDES in leads[-1].until


def _quest(id: str, quest: Quest, offered: bool) -> Iterator[Fault]:
    if not offered:
        yield Fault(("quests", id), "book-never-offered", word=id)
    if not quest.leads:
        yield Fault(("quests", id, "leads"), "book-no-leads", word=id)
    if quest.experience < 1:
        yield Fault(("quests", id, "experience"), "book-no-experience", word=id)


def dead_ends(campaign: Campaign) -> Iterator[Fault]:
    """What no party can get to. Starts that are a walk apart are one and the same."""
    walks: list[Walk] = []
    told: set[tuple[Place, str]] = set()
    for number, start in enumerate(campaign.starts, 1):
        at = campaign.sites[start].at
        if not any(at in walk for walk in walks):
            if number < len(campaign.starts):
                walks.append(Walk(campaign.land, at))
            for fault in _unreached(campaign, Reach(campaign, start), start):
                if (fault.place, fault.key) not in told:
                    told.add((fault.place, fault.key))
                    yield fault


def _unreached(campaign: Campaign, reach: Reach, start: str) -> Iterator[Fault]:
    for id, site in campaign.sites.items():
        if ("cell", id) not in reach.facts:
            yield Fault(("sites", id, "at"), "book-site-cut-off", word=id, other=start)
        elif need := reach.unmet(site.when):
            yield _never(("sites", id, "when"), need)
    for id, quest in campaign.quests.items():
        if _is_the_gms(campaign, id):
            continue
        if ("quest", id) not in reach.facts:
            yield Fault(("quests", id), "book-offer-unreached", word=id)
            continue
        for number, lead in enumerate(quest.leads):
            place: Place = ("quests", id, "leads", number, *(["until"] if lead.until else []))
            if (need := reach.unmet(needs_of(lead))) and number == len(quest.leads) - 1:
                yield Fault(place, "book-endless-quest", word=id, need=write_need(need))
            elif need:
                yield _never(place, need)
    missed: set[str] = set()
    for place, part in parts(campaign):
        match part:
            case Need("has", item, _, False) | Effect("take", item) | Lock(key=str(item)):
                if ("has", item) not in reach.facts and item not in missed:
                    missed.add(item)
                    at = (*place, "key") if isinstance(part, Lock) else place
                    yield Fault(at, "book-item-unobtainable", word=item)
            case Topic(when=when) | Person(when=when) if need := reach.unmet(when):
                yield _never((*place, "when"), need)
    for id, encounter in campaign.encounters.items():
        if ("encounter", id) not in reach.facts and (need := reach.unmet(encounter.when)):
            yield _never(("encounters", id, "when"), need)


def _never(place: Place, need: Need) -> Doubt:
    return Doubt(place, "book-never-holds", need=write_need(need))
