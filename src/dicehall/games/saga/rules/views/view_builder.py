"""Building a seat's view up from what its party has met."""

from dicehall.games.saga.rules.character.creation import (
    arriving,
    begin_as,
    born,
    christened,
    ready_for,
    vacancy_of,
)
from dicehall.games.saga.rules.combat.blows import covered_by, edge_of, guard_of
from dicehall.games.saga.rules.combat.encounters import is_engaged, scaled, survivors
from dicehall.games.saga.rules.combat.wounds import creature_of, named, wounds_of
from dicehall.games.saga.rules.model.fight import Who
from dicehall.games.saga.rules.model.hero import Hero
from dicehall.games.saga.rules.model.party import ROLES, Party
from dicehall.games.saga.rules.state import Saga
from dicehall.games.saga.rules.story.here import index
from dicehall.games.saga.rules.story.quests import ending_of
from dicehall.games.saga.rules.town.market import haggling_of
from dicehall.games.saga.rules.travel.joining import is_willing, neighbours
from dicehall.games.saga.rules.travel.sight import map_of, pace_of
from dicehall.games.saga.rules.view import (
    Fighter,
    Making,
    Neighbour,
    SagaView,
    SeenCreature,
    SeenFight,
    SeenParty,
    SeenQuest,
    Standoff,
)
from dicehall.games.saga.rules.views.foes import routed_by, seen_foes
from dicehall.games.saga.rules.views.pictures import pictures_of
from dicehall.games.saga.rules.views.roll_call import RollCall
from dicehall.games.saga.rules.views.scene import face_of_hireling, scene_of
from dicehall.games.saga.rules.views.sites import seen_sites


def look(saga: Saga, seat: int | None, all_knowing: bool = False) -> SagaView:
    almanac, parties = saga.almanac, list(saga.parties.values())
    playing = [party for party in parties if seat in party.seats] or (parties if len(parties) == 1 else [])
    party = playing[0] if playing else None
    seen = _party(saga, party, seat, all_knowing) if party and saga.members(party) else None
    free = party is not None and seat in party.seats and party.fight is None
    making = _making(saga, seat) if seat is not None and free else None
    items, spells = _in_sight(saga, seen, making)
    mounts = (almanac.items[id].creature for id in items)
    # A spectator knows no more than any of the parties.
    roll = RollCall(saga, [] if all_knowing or saga.outcome else playing or parties)
    return SagaView(
        seat=seat,
        title=saga.content.title,
        text=saga.content.text,
        size=index(saga.content).size,
        bots=saga.bots,
        names=roll.names(),
        former_names=roll.former_names(),
        elsewhere=roll.elsewhere(party),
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
        weights=almanac.weights,
        share_kills=saga.share_kills,
        gm=saga.gm,
        pictures=pictures_of(saga, party if seen else None, seat, all_knowing),
        volumes=saga.volumes,
        rolling=saga.rolling,
        players={
            each: roll.played_by(each)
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
    ready = christened(saga, ready_for(saga, vacancy))
    callings = {id: begin_as(draft, id, almanac) for id in almanac.professions} if draft else {}
    ready, draft = arriving(ready, vacancy, almanac), draft and arriving(draft, vacancy, almanac)
    callings = {id: arriving(hero, vacancy, almanac) for id, hero in callings.items()}
    looks = {
        id: christened(saga, born(len(saga.names), seat, id, ready.attributes, almanac)).look
        for id in almanac.races
    }
    own = [each for each in saga.party_of(seat).fallen if each.seat == seat and vacancy.successor]
    awaited = sum(each.seat == seat and each.successor for each in saga.vacancies)
    after = own[-awaited:][0] if own else None
    return Making(ready, draft, callings, vacancy.experience, vacancy.newcomer, looks, after)


def _party(saga: Saga, party: Party, seat: int | None, all_knowing: bool) -> SeenParty:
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
        sites=seen_sites(saga.content, party, all_knowing),
        pins=party.pins,
        notes=party.notes,
        quests=tuple(_quest(saga, party, id) for id in (*party.quests, *party.offers)),
        scene=scene_of(saga, party),
        fight=_fight(saga, party, all_knowing),
        routed_by=routed_by(saga, party) if party.fight is None else {},
        standoff=_standoff(saga, party, all_knowing),
        reward=party.rewards[0] if party.rewards and party.fight is None else None,
        neighbours=tuple(_neighbour(saga, party, other) for other in neighbours(saga, party)),
        fallen=party.fallen,
    )


def _neighbour(saga: Saga, party: Party, other: Party) -> Neighbour:
    heroes = tuple(hero.id for hero in saga.members(other) if hero.id not in party.strangers)
    ahead = other.clock - party.clock
    return Neighbour(other.id, heroes, ahead, asking=is_willing(other, party), asked=is_willing(party, other))


def _quest(saga: Saga, party: Party, id: str) -> SeenQuest:
    quest, followed = saga.content.quests[id], party.quests.get(id)
    known = id, quest.title, quest.text, quest.level, quest.experience, id == saga.content.main_quest
    if followed is None:
        return SeenQuest(*known, "offered", "", None)
    if followed == len(quest.leads):
        return SeenQuest(*known, "done", "" if id in party.missed else ending_of(saga, id), None)
    return SeenQuest(*known, "open", quest.leads[followed].text, quest.leads[followed].site)


def _friend(saga: Saga, party: Party, who: Who) -> Fighter:
    creature = None if who.kind == "hero" else SeenCreature.of(creature_of(saga, party, who))
    full = creature.life if creature else saga.heroes[who.id].attributes["life"]
    known = who, named(saga, party, who).name, creature, full - wounds_of(saga, party, who), full
    face = face_of_hireling(saga, party, who.id) if who.kind == "hireling" else ""
    if (fight := party.fight) is None:
        return Fighter(*known, portrait=face)
    return Fighter(
        *known,
        *guard_of(saga, party, who),
        edge=edge_of(saga, fight, who),
        covers=covered_by(saga, fight, who.id) if who.kind == "hero" else None,
        portrait=face,
        fled=who.kind != "hireling" and who.id in fight.fled,
        changing=who.kind == "hero" and fight.changing.get(who.id, -1) >= fight.round,
    )


def _fight(saga: Saga, party: Party, all_knowing: bool) -> SeenFight | None:
    if (fight := party.fight) is None:
        return None
    foes = seen_foes(saga, party, fight.foes, all_knowing)
    return SeenFight(fight.round, foes, fight.to_act, fight.encounter is None, fight.party_first)


def _standoff(saga: Saga, party: Party, all_knowing: bool) -> Standoff | None:
    if party.facing is None:
        return None
    foes = scaled(saga, party, survivors(saga, party, party.facing))
    seen = seen_foes(saga, party, foes, all_knowing)
    return Standoff(saga.content.encounters[party.facing].text, seen, is_engaged(saga, party))
