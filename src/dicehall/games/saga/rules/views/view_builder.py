"""Building a seat's view up from what its party has met."""

from dicehall.games.saga.rules.character.creation import (
    begin_as,
    christened,
    next_ready,
    ready_made,
    vacancy_of,
)
from dicehall.games.saga.rules.character.ownership import owned_by
from dicehall.games.saga.rules.combat.blows import guard_of
from dicehall.games.saga.rules.combat.wounds import creature_of, named, wounds_of
from dicehall.games.saga.rules.model.almanac import Item
from dicehall.games.saga.rules.model.campaign import Campaign
from dicehall.games.saga.rules.model.fight import Foe, Who, muster
from dicehall.games.saga.rules.model.hero import Hero
from dicehall.games.saga.rules.model.party import ROLES, Party
from dicehall.games.saga.rules.state import Saga
from dicehall.games.saga.rules.story.here import SETTLEMENTS, danger_at, index
from dicehall.games.saga.rules.story.quests import ending_of
from dicehall.games.saga.rules.town.market import haggling_of
from dicehall.games.saga.rules.travel.sight import map_of, pace_of
from dicehall.games.saga.rules.view import (
    Fighter,
    Making,
    SagaView,
    SeenCreature,
    SeenFight,
    SeenParty,
    SeenQuest,
    SeenSite,
    Standoff,
)
from dicehall.games.saga.rules.views.scene import scene_of


def look(saga: Saga, seat: int | None) -> SagaView:
    almanac, parties = saga.almanac, list(saga.parties.values())
    playing = [party for party in parties if seat in party.seats] or (parties if len(parties) == 1 else [])
    party = playing[0] if playing else None
    seen = _party(saga, party, seat) if party and saga.members(party) else None
    free = party is not None and seat in party.seats and party.fight is None
    making = _making(saga, seat) if seat is not None and free else None
    items, spells = _in_sight(saga, seen, making)
    mounts = (almanac.items[id].creature for id in items)
    return SagaView(
        seat=seat,
        title=saga.content.title,
        text=saga.content.text,
        size=index(saga.content).size,
        bots=saga.bots,
        names=saga.names,
        former_names=saga.former_names,
        elsewhere=tuple(id for id, hero in saga.heroes.items() if not (party and hero.seat in party.seats)),
        waiting=tuple(each for each in saga.to_act() if each == saga.gm or (party and each in party.seats)),
        day_limit=saga.day_limit,
        draw_it_yourself=saga.draw_it_yourself,
        outcome=saga.outcome,
        party=seen,
        making=making,
        races=almanac.races,
        professions=almanac.professions,
        crafts=almanac.crafts,
        items={id: almanac.items[id] for id in items},
        spells={id: almanac.spells[id] for id in spells},
        mounts={id: SeenCreature.of(almanac.creatures[id]) for id in mounts if id},
        gm=saga.gm,
        rolling=saga.rolling,
        players={
            each: tuple(hero.id for hero in owned_by(saga, each))
            for each in range(saga.seats)
            if each != saga.gm and saga.attendance(each) != "unused"
        },
    )


def _in_sight(saga: Saga, seen: SeenParty | None, making: Making | None) -> tuple[list[str], list[str]]:
    heroes: list[Hero] = []
    items: list[str] = []
    spells: list[str] = []
    if making is not None:
        heroes += [making.ready, *filter(None, [making.draft]), *making.callings.values()]
    if seen is not None:
        heroes += seen.heroes
        items += [*seen.tokens, *(thing.item for thing, _ in seen.scene.pile.stacks)]
        for person in seen.scene.people:
            items += person.sells
            spells += [lesson.subject for lesson in person.lessons if lesson.lesson == "spell"]
    items += [thing.item for hero in heroes for thing in hero.things()]
    items += [ammo for id in items if (ammo := saga.almanac.items[id].ammo)]
    spells += [id for hero in heroes for id in hero.spells]
    return items, spells + [spell for id in items if (spell := saga.almanac.items[id].spell)]


def _making(saga: Saga, seat: int) -> Making | None:
    if (vacancy := vacancy_of(saga, seat)) is None:
        return None
    almanac, draft = saga.almanac, vacancy.draft
    ready = christened(saga, ready_made(len(saga.names), seat, *next_ready(saga, seat), almanac))
    callings = {id: begin_as(draft, id, almanac) for id in almanac.professions} if draft else {}
    return Making(ready, draft, callings, vacancy.experience, vacancy.newcomer)


def _party(saga: Saga, party: Party, seat: int | None) -> SeenParty:
    members, pace, chart = saga.members(party), pace_of(saga, party), map_of(saga, party)
    course, people = party.course if party.room is None else (), saga.content.people
    everyone = [
        *(Who("hero", hero.id) for hero in members),
        *(Who("hireling", hireling.id) for hireling in party.hirelings),
        *(Who("mount", hero.id) for hero in members if "mount" in hero.worn),
    ]
    return SeenParty(
        heroes=tuple(hero.copy() for hero in members),
        hands=tuple(hero.id for hero in saga.hands(seat)) if seat is not None and seat in party.seats else (),
        roles={role: saga.holder(party, role).id for role in ROLES},
        friends=tuple(_friend(saga, party, who) for who in everyone),
        wages={each.id: (each.person, people[each.person].wage) for each in party.hirelings},
        tokens=party.tokens,
        clock=party.clock,
        cell=party.cell,
        pace=pace,
        haste=party.haste,
        warded=party.warded,
        haggling=haggling_of(saga, party),
        course=course,
        course_rounds=pace.rounds(chart, party.cell, course, party.spare),
        chart=chart,
        sites={id: _site(saga, party, id, art) for id, art in party.sites.items()},
        pins=party.pins,
        notes=party.notes,
        quests=tuple(_quest(saga, party, id) for id in (*party.quests, *party.offers)),
        scene=scene_of(saga, party),
        fight=_fight(saga, party),
        standoff=_standoff(saga, party),
        reward=party.rewards[0] if party.rewards and party.fight is None else None,
    )


def _site(saga: Saga, party: Party, id: str, art: str) -> SeenSite:
    site = saga.content.sites[id]
    if id not in party.visited:
        return SeenSite(id, site.name, art, site.kind, site.at, visited=False, stale=True)
    known = id, site.name, art, site.kind, site.at, True, party.visited[id] != party.news
    searched = party.searched.get(id, 0)
    if site.kind in SETTLEMENTS:
        return SeenSite(*known, searched, False, 0, *_amenities(saga.content, id))
    entered = f"{id}/{next(iter(site.rooms), '')}" in party.visited
    return SeenSite(*known, searched, entered, danger_at(saga, site.at))


def _amenities(campaign: Campaign, id: str) -> tuple[int | None, dict[str, Item]]:
    """Only of those whom every visitor meets: who else is there now may be news."""
    if (key := (_amenities, id)) not in campaign.memo:
        listed = () if campaign.sites[id].encounter else index(campaign).people.get(id, ())
        people = [campaign.people[each] for each in listed if not campaign.people[each].when]
        temple = min((person.temple for person in people if person.temple is not None), default=None)
        items = campaign.almanac.items
        campaign.memo[key] = temple, {ware: items[ware] for person in people for ware in person.sells}
    found: tuple[int | None, dict[str, Item]] = campaign.memo[key]
    return found


def _quest(saga: Saga, party: Party, id: str) -> SeenQuest:
    quest, followed = saga.content.quests[id], party.quests.get(id)
    known = id, quest.title, quest.text, quest.level, quest.experience, id == saga.content.main_quest
    if followed is None:
        return SeenQuest(*known, "offered", "", None)
    if followed == len(quest.leads):
        return SeenQuest(*known, "done", ending_of(saga, id), None)
    return SeenQuest(*known, "open", quest.leads[followed].text, quest.leads[followed].site)


def _friend(saga: Saga, party: Party, who: Who) -> Fighter:
    creature = None if who.kind == "hero" else SeenCreature.of(creature_of(saga, party, who))
    full = creature.life if creature else saga.heroes[who.id].attributes["life"]
    known = who, named(saga, party, who).name, creature, full - wounds_of(saga, party, who), full
    if (fight := party.fight) is None:
        return Fighter(*known)
    return Fighter(
        *known,
        *guard_of(saga, party, who),
        edge=fight.might.get(who.key, 0),
        fled=who.kind != "hireling" and who.id in fight.fled,
        changing=who.kind == "hero" and fight.changing.get(who.id, -1) >= fight.round,
    )


def _foe(saga: Saga, party: Party, id: int, foe: Foe) -> Fighter:
    who, creature, fight = Who("foe", id), saga.almanac.creatures[foe.creature], party.fight
    guard = guard_of(saga, party, who) if fight else (creature.defence, creature.defences)
    aloft = fight is not None and fight.aloft(creature)
    return Fighter(
        who,
        creature.name,
        SeenCreature.of(creature),
        foe.life,
        foe.full_life,
        *guard,
        foe.attacks,
        foe.edge,
        foe.stunned,
        aloft,
    )


def _fight(saga: Saga, party: Party) -> SeenFight | None:
    if (fight := party.fight) is None:
        return None
    foes = tuple(_foe(saga, party, id, foe) for id, foe in enumerate(fight.foes))
    return SeenFight(fight.round, foes, fight.to_act, fight.encounter is None, fight.party_first)


def _standoff(saga: Saga, party: Party) -> Standoff | None:
    if party.facing is None:
        return None
    encounter = saga.content.encounters[party.facing]
    foes = muster(encounter.foes, len(saga.members(party)), saga.almanac.creatures)
    return Standoff(encounter.text, tuple(_foe(saga, party, id, foe) for id, foe in enumerate(foes)))
