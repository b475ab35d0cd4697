"""Learning a craft (W20), a profession (W2) or a spell (W22)."""

from dicehall.engine import Dice, Move
from dicehall.games.saga.rules import events
from dicehall.games.saga.rules.character.creation import take_up
from dicehall.games.saga.rules.deed import Deed
from dicehall.games.saga.rules.events import Lesson
from dicehall.games.saga.rules.model.almanac import Almanac
from dicehall.games.saga.rules.model.calendar import HOUR
from dicehall.games.saga.rules.model.campaign import Person
from dicehall.games.saga.rules.model.hero import Hero
from dicehall.games.saga.rules.model.party import Party
from dicehall.games.saga.rules.state import Saga
from dicehall.games.saga.rules.town.services import Service
from dicehall.games.saga.rules.travel.clock import pass_time

LENGTHS: dict[Lesson, int] = {"craft": 2 * HOUR, "spell": 2 * HOUR, "profession": 8 * HOUR}
TEACHES_UP_TO = {0: 0, 1: 0, 2: 1, 3: 3}
HEALING = ("heal", "cure_poison", "cure_curse")


def has_gift(hero: Hero, almanac: Almanac) -> bool:
    """W22."""
    by_calling = hero.profession is not None and almanac.professions[hero.profession].healing != "never"
    return by_calling or almanac.races[hero.race].healing != "never"


def can_learn_spell(hero: Hero, id: str, almanac: Almanac) -> bool:
    return id not in hero.spells and (almanac.spells[id].effect not in HEALING or has_gift(hero, almanac))


def learn_spell(saga: Saga, party: Party, hero: Hero, id: str) -> None:
    hero.spells += (id,)
    saga.report(party, events.Learned(hero.id, "spell", saga.almanac.spells[id].name))


def _learn_craft(saga: Saga, party: Party, hero: Hero, id: str) -> None:
    hero.crafts = {**hero.crafts, id: hero.crafts.get(id, 0) + 1}
    saga.report(party, events.Learned(hero.id, "craft", saga.almanac.crafts[id].name, hero.crafts[id]))


class BuyLesson(Service, frozen=True):
    lesson: Lesson
    subject: str

    def serve(self, saga: Saga, party: Party, hero: Hero) -> int:
        if self.lesson == "craft":
            _learn_craft(saga, party, hero, self.subject)
        elif self.lesson == "spell":
            learn_spell(saga, party, hero, self.subject)
        else:
            take_up(hero, self.subject, saga.almanac)
            saga.report(
                party, events.Learned(hero.id, "profession", saga.almanac.professions[self.subject].name)
            )
        return LENGTHS[self.lesson]


def syllabus(hero: Hero, id: str, person: Person, almanac: Almanac) -> list[BuyLesson]:
    """All that this teacher could teach them next, whatever they can pay."""
    lessons = [
        BuyLesson(hero.id, id, almanac.crafts[craft].fee * (hero.crafts.get(craft, 0) + 1), "craft", craft)
        for craft, rank in person.crafts.items()
        if hero.crafts.get(craft, 0) < TEACHES_UP_TO[rank]
    ]
    for spell in person.spells:
        if can_learn_spell(hero, spell, almanac):
            lessons.append(BuyLesson(hero.id, id, almanac.spells[spell].fee, "spell", spell))
    for calling in person.professions if hero.profession is None else ():
        lessons.append(BuyLesson(hero.id, id, almanac.professions[calling].fee, "profession", calling))
    return lessons


class Study(Deed, frozen=True):
    """From a companion, for nothing."""

    craft: str

    def do(self, saga: Saga, party: Party, hero: Hero, dice: Dice) -> None:
        _learn_craft(saga, party, hero, self.craft)
        pass_time(saga, party, LENGTHS["craft"])


def studies(members: list[Hero], hero: Hero) -> list[Move]:
    taught = (
        craft
        for teacher in members
        for craft, rank in teacher.crafts.items()
        if hero.crafts.get(craft, 0) < TEACHES_UP_TO[rank]
    )
    return [Study(hero.id, craft) for craft in dict.fromkeys(taught)]
