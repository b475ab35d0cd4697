"""What a party sees where it stands."""

from collections.abc import Iterable

from msgspec.structs import replace

from dicehall.games.saga.rules.character.gear import pile_here
from dicehall.games.saga.rules.model.almanac import Text
from dicehall.games.saga.rules.model.campaign import ROAD_LETTERS, Cell, Lock, Person, Topic
from dicehall.games.saga.rules.model.chart import TERRAINS
from dicehall.games.saga.rules.model.party import Party
from dicehall.games.saga.rules.state import Saga
from dicehall.games.saga.rules.story.conditions import pictured, told
from dicehall.games.saga.rules.story.here import Here, danger_at, handle, here, index, letter_of, people_here
from dicehall.games.saga.rules.story.marks import marked
from dicehall.games.saga.rules.town.lessons import syllabus
from dicehall.games.saga.rules.town.services import Service, life_for_hire, services
from dicehall.games.saga.rules.town.talk import failed_today, price_of_topic, shown, topics_of_spot
from dicehall.games.saga.rules.travel.locks import latches
from dicehall.games.saga.rules.travel.plan import known_ways, lock_on
from dicehall.games.saga.rules.travel.sleep import lodging_fee
from dicehall.games.saga.rules.travel.teleports import destination
from dicehall.games.saga.rules.view import (
    Exchange,
    Plan,
    Scene,
    SeenCreature,
    SeenDoor,
    SeenLock,
    SeenPerson,
    SeenRoom,
    SeenTopic,
)

_ANY_SUM = 10**9


def scene_of(saga: Saga, party: Party) -> Scene:
    at, letter = here(saga, party), letter_of(saga, party.cell)
    place, calm = at.room or at.site, party.fight is None and party.facing is None
    people = people_here(saga, party) if calm else {}
    locks = latches(saga, party).items()
    return Scene(
        terrain=TERRAINS[letter],
        road=letter in ROAD_LETTERS,
        danger=0 if at.settled else danger_at(saga, party.cell),
        site=at.site_id or None,
        name=place.name if place else None,
        text=told(saga, party, place.text, place.variants) if place else "",
        searched=party.searched.get(at.spot, 0),
        topics=_topics(saga, party, topics_of_spot(saga, party) if party.fight is None else ()),
        people=tuple(_person(saga, party, id, person) for id, person in people.items()),
        heard=tuple(_exchange(saga, id, passed) for id, passed in party.heard),
        locks=tuple(
            _lock(saga, key, to, lock, chest.name if chest else None) for to, (key, lock, chest) in locks
        ),
        pile=pile_here(saga, party),
        plan=_plan(saga, party, at),
    )


def _topics(saga: Saga, party: Party, topics: Iterable[Topic]) -> tuple[SeenTopic, ...]:
    return tuple(
        SeenTopic(
            *(handle(t), t.label, t.id in party.asked, t.trap, price_of_topic(t), failed_today(party, t)),
            teleports=destination(t) is not None,
        )
        for t in topics
    )


def _exchange(saga: Saga, id: str, passed: bool) -> Exchange:
    topic, person = index(saga.content).topics[id]
    return Exchange(person, topic.label, topic.reply if passed else topic.failure)


def _person(saga: Saga, party: Party, id: str, person: Person) -> SeenPerson:
    return SeenPerson(
        id=id,
        name=person.name,
        role=person.role,
        art=pictured(saga, party, person.art, person.variants),
        greeting=told(saga, party, person.greeting, person.variants),
        topics=_topics(saga, party, shown(saga, party, person.topics)),
        sells=person.sells,
        beds=None if person.inn is None else lodging_fee(saga, party, person),
        temple=person.temple,
        repairs=person.repairs,
        teaches=bool(person.crafts or person.spells or person.professions),
        lessons=tuple(
            each for hero in saga.members(party) for each in syllabus(hero, id, person, saga.almanac)
        ),
        hireling=None
        if person.hireling is None
        else replace(SeenCreature.of(saga.almanac.creatures[person.hireling]), life=life_for_hire(saga, id)),
        wage=person.wage,
        services=tuple(
            each
            for hero in saga.members(party)
            for each in services(saga, party, hero, id, person, _ANY_SUM)
            if isinstance(each, Service)
        ),
        offers=tuple(quest for quest in party.offers if _has_offered(party, person, quest)),
    )


def _has_offered(party: Party, person: Person, quest: str) -> bool:
    return any(
        (effect.kind, effect.what) == ("offer", quest)
        for topic in person.topics
        for tried, effects in ((party.asked, topic.effects), (party.failed, topic.failure_effects))
        if topic.id in tried
        for effect in effects
    )


def face_of_hireling(saga: Saga, party: Party, id: int) -> str:
    person = saga.content.people[next(each.person for each in party.hirelings if each.id == id)]
    return pictured(saga, party, person.art, person.variants)


def _lock(saga: Saga, key: str, to: Cell | None, lock: Lock, chest: Text | None = None) -> SeenLock:
    return SeenLock(to, chest, lock.strength, lock.resistance, marked(saga, "jammed", key))


def _plan(saga: Saga, party: Party, at: Here) -> Plan | None:
    if at.site is None or at.room is None:
        return None
    rooms: dict[Cell, SeenRoom] = {}
    doors: dict[str, SeenDoor] = {}
    for id, room in sorted(at.site.rooms.items(), key=lambda entry: entry[1].at):
        if (spot := f"{at.site_id}/{id}") not in party.visited:
            continue
        shut = room.chest is not None and not marked(saga, "opened", spot)
        stale = party.visited[spot] != party.news
        rooms[room.at] = SeenRoom(room.at, room.name, stale, party.searched.get(spot, 0), shut)
        for way in known_ways(party, at, id):
            rooms.setdefault(way.to, SeenRoom(way.to, None, True, 0, False))
            lock = lock_on(saga, way)
            seen = _lock(saga, way.key, way.to, lock) if lock else None
            doors.setdefault(way.key, SeenDoor((room.at, way.to), seen, way.door.secret is not None))
    entrance = next(iter(at.site.rooms.values())).at
    return Plan(at.room.at, entrance, tuple(rooms.values()), tuple(doors.values()))
