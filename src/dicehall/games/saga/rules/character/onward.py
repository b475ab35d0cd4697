"""Characters who come from another campaign: a whole party at the start, or one in the course of play."""

from statistics import fmean

from msgspec import Struct
from msgspec.structs import replace

from dicehall.engine import Dice, Refused
from dicehall.engine.admission import Admission
from dicehall.games.saga.rules.character.coins import even_shares
from dicehall.games.saga.rules.character.creation import enrol, join, vacancy_of
from dicehall.games.saga.rules.character.luggage import Luggage
from dicehall.games.saga.rules.character.ownership import owner_of
from dicehall.games.saga.rules.deed import require_peace
from dicehall.games.saga.rules.gm.additions import Additions
from dicehall.games.saga.rules.gm.command import add, require_no_ruling
from dicehall.games.saga.rules.model.almanac import Almanac
from dicehall.games.saga.rules.model.calendar import day_of
from dicehall.games.saga.rules.model.hero import PARTY_LIMIT, Hero
from dicehall.games.saga.rules.model.levels import THRESHOLDS, level_of, points_for
from dicehall.games.saga.rules.model.pictures import Given
from dicehall.games.saga.rules.model.vacancy import Vacancy
from dicehall.games.saga.rules.model.volume import Volume
from dicehall.games.saga.rules.state import Saga
from dicehall.games.saga.rules.story.quests import ending_of


class Travellers(Struct, frozen=True):
    """All that goes on to the next campaign. Hirelings, tokens and the map belong to the land, and stay."""

    almanac: Almanac
    heroes: tuple[Hero, ...]
    vacancies: tuple[Vacancy, ...]
    bots: tuple[int, ...]
    seats: tuple[int, ...]
    """Those that are in use."""
    volumes: tuple[Volume, ...]
    handouts: tuple[Given, ...]

    @property
    def level(self) -> int:
        """That of a world that fits them."""
        levels = [hero.level for hero in self.heroes]
        levels += [level_of(each.experience) for each in self.vacancies if each.successor]
        return round(fmean(levels or [0]))


def rested(hero: Hero) -> Hero:
    """The way from one campaign to the next is long enough to mend anyone."""
    whole = hero.attributes
    return replace(hero, life=whole["life"], mags=whole["mags"], woke=0, poisoned=None, curse=None)


def travellers(saga: Saga) -> Travellers:
    """Those who are apart, absent or lent come too, each with their own player."""
    living = sorted({**saga.resting, **saga.heroes}.items())
    heroes = {id: replace(rested(hero), seat=owner_of(saga, hero)) for id, hero in living}
    for reward in (reward for party in saga.parties.values() for reward in party.rewards):
        for id, share in zip(reward.heroes, even_shares(reward.experience, len(reward.heroes)), strict=True):
            if id in heroes:
                _pay(heroes[id], share)
    return Travellers(
        almanac=saga.almanac,
        heroes=tuple(hero for hero in heroes.values() if saga.attendance(hero.seat) != "unused"),
        vacancies=tuple(replace(vacancy, draft=None) for vacancy in saga.vacancies),
        bots=tuple(seat for seat in saga.bots if saga.attendance(seat) != "tagging"),
        seats=tuple(seat for seat in range(saga.seats) if saga.attendance(seat) != "unused"),
        volumes=(*saga.volumes, _volume(saga)) if saga.parties else saga.volumes,
        handouts=saga.handouts,
    )


def _pay(hero: Hero, experience: int) -> None:
    before = hero.level
    hero.experience += experience
    hero.points += tuple(points_for(level + 1) for level in range(before, hero.level))


def _volume(saga: Saga) -> Volume:
    """The parties pool what they know, as when they join (W5)."""
    parties, quests, main = saga.parties.values(), saga.content.quests, saga.content.main_quest
    notes = dict.fromkeys(note for party in parties for note in party.notes)
    fallen = {each.hero: each.name for party in parties for each in party.fallen}
    return Volume(
        title=saga.content.title,
        days=day_of(max(party.clock for party in parties)),
        quests=tuple(quests[id].title for id in saga.endings if id in quests),
        ending=ending_of(saga, main) if main in saga.endings else "",
        fallen=tuple(fallen.values()),
        notes=tuple(sorted(notes, key=lambda note: note.round)),
    )


def begin_with(saga: Saga, come: Travellers) -> None:
    """For a campaign that has yet to start, and has their seats."""
    luggage = Luggage(come.almanac, saga.almanac)
    for id, hero in enumerate(come.heroes):
        saga.heroes[id] = enrol(saga, replace(luggage.carry(hero), id=id))
    saga.additions = None if luggage.additions == Additions() else luggage.additions
    least = THRESHOLDS[saga.content.level]
    saga.vacancies = tuple(
        each if each.successor or each.experience >= least else Vacancy(each.seat, least, newcomer=True)
        for each in come.vacancies
    )
    saga.bots, saga.volumes = come.bots, come.volumes
    saga.absences = {seat: "unused" for seat in range(saga.seats) if seat not in come.seats}
    saga.handouts = tuple(replace(given, earlier=True) for given in come.handouts)


class BringCharacter(Admission[Saga], frozen=True):
    """In place of one that their seat has yet to make or, failing that, beside its others."""

    character: Hero
    luggage: Additions

    def validate(self, saga: Saga, seat: int) -> None:
        require_no_ruling(saga)
        if seat != self.character.seat or not any(seat in party.seats for party in saga.parties.values()):
            raise Refused("character-needs-a-seat")
        require_peace(saga.party_of(seat))
        everyone = len(saga.heroes) + len(saga.resting) + len(saga.vacancies)
        if vacancy_of(saga, seat) is None and everyone >= PARTY_LIMIT:
            raise Refused("party-size", limit=PARTY_LIMIT)

    def run(self, saga: Saga, dice: Dice) -> None:
        if self.luggage != Additions():
            add(saga, self.luggage)
        hero = replace(self.character, id=len(saga.names))
        if (vacancy := vacancy_of(saga, hero.seat)) is not None:
            place = saga.vacancies.index(vacancy)
            saga.vacancies = saga.vacancies[:place] + saga.vacancies[place + 1 :]
        join(saga, enrol(saga, hero))
        saga.settle(saga.party_of(hero.seat))
