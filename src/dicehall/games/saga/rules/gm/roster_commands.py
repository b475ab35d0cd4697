"""Players who join, leave, or miss an evening."""

from typing import Literal

from msgspec.structs import replace

from dicehall.engine import Dice, Refused
from dicehall.engine.forms import (
    Hidden,
    NumberInput,
    Select,
    WordSelect,
    form,
)
from dicehall.engine.gm import GmCommand, require_between, require_one_of
from dicehall.engine.state import Attendance
from dicehall.games.saga.rules import events
from dicehall.games.saga.rules.character.creation import vacancy_of
from dicehall.games.saga.rules.character.ownership import end_loan, lend, owned_by, owner_of
from dicehall.games.saga.rules.gm.command import require_no_ruling
from dicehall.games.saga.rules.gm.events import HandedOn
from dicehall.games.saga.rules.model.hero import Hero
from dicehall.games.saga.rules.model.levels import THRESHOLDS
from dicehall.games.saga.rules.model.party import Party
from dicehall.games.saga.rules.model.vacancy import Vacancy
from dicehall.games.saga.rules.state import Saga
from dicehall.games.saga.rules.travel.clock import catch_up
from dicehall.games.saga.rules.travel.parties import merge


def present(saga: Saga) -> list[int]:
    return [seat for seat in range(saga.seats) if seat != saga.gm and saga.attendance(seat) == "here"]


def _mark(saga: Saga, seat: int, attendance: Attendance) -> None:
    saga.absences = {each: was for each, was in {**saga.absences, seat: attendance}.items() if was != "here"}
    for party in saga.parties.values():  # Characters change parties now, and bring their tidings.
        party.unmourned, party.strangers = {}, ()


def _validate_level(level: int) -> None:
    require_between("level", level, 0, len(THRESHOLDS) - 1)


def _validate_leaver(saga: Saga, seat: int) -> None:
    require_no_ruling(saga)
    require_one_of("seat", seat, present(saga))
    if present(saga) == [seat]:
        raise Refused("last-player")


def _company_for(saga: Saga, seat: int) -> Party:
    """A party left with no player goes to the others, so that all it knows and carries stays in play."""
    party, staying = saga.party_of(seat), [each for each in present(saga) if each != seat]
    people = [each for each in staying if each not in saga.bots] or staying
    if set(people).isdisjoint(party.seats):
        host = saga.party_of(people[0])
        catch_up(saga, party, host.clock)
        for hero in saga.members(party):  # Those who stay lose no time by it.
            _change_clock(hero, party, host)
        merge(saga, host, party)
        return host
    return party


def _withdraw(saga: Saga, seat: int, party: Party) -> None:
    party.seats = tuple(each for each in party.seats if each != seat)
    _carry_on(saga, party)


def _carry_on(saga: Saga, party: Party) -> None:
    """A party whose players are all making characters has not been wiped out by one more leaving."""
    if saga.members(party) or party.fight is not None:
        saga.settle(party)


def _played_by(saga: Saga, seat: int) -> list[Hero]:
    return [hero for hero in saga.heroes.values() if hero.seat == seat]


def _keep_safe(saga: Saga, hero: Hero) -> None:
    saga.resting = {**saga.resting, hero.id: saga.heroes.pop(hero.id)}


def _change_clock(hero: Hero, left: Party, joined: Party) -> None:
    """W7: they have been awake, and poisoned, for just as long by the other party's clock."""
    hero.woke += joined.clock - left.clock
    if hero.poisoned is not None:
        hero.poisoned += joined.clock - left.clock


@form("users", Hidden("party", "following"), NumberInput("level"), order=260, when="has_spare_seat")
class AddPlayer(GmCommand[Saga], frozen=True):
    """They take a spare seat by the table's invitation, and make their character there."""

    party: int
    level: int = 0

    def validate_state(self, saga: Saga) -> None:
        require_no_ruling(saga)
        require_one_of("party", self.party, saga.parties)
        _validate_level(self.level)
        if "unused" not in saga.absences.values():
            raise Refused("no-seat-left")

    def run(self, saga: Saga, dice: Dice) -> None:
        # Those never used come first, because a retired player still holds the key to theirs.
        seat, party = (
            next(each for each, was in saga.absences.items() if was == "unused"),
            saga.parties[self.party],
        )
        _mark(saga, seat, "here")
        party.seats = tuple(sorted((*party.seats, seat)))
        saga.vacancies += (Vacancy(seat, THRESHOLDS[self.level], newcomer=True),)
        saga.report(party, events.SeatOpened(self.level))


@form("chevrons-up", Select("seat", "players_making_characters"), NumberInput("level", 0), order=270)
class SetLevel(GmCommand[Saga], frozen=True):
    """Of the character that a seat is about to make."""

    seat: int
    level: int

    def validate_state(self, saga: Saga) -> None:
        _validate_level(self.level)
        if vacancy_of(saga, self.seat) is None:
            raise Refused("nobody-to-make")

    def run(self, saga: Saga, dice: Dice) -> None:
        experience = THRESHOLDS[self.level]
        saga.vacancies = tuple(
            replace(v, experience=experience) if v.seat == self.seat else v for v in saga.vacancies
        )


@form("handshake", Select("hero", "heroes"), Select("seat", "present_people", label="new_owner"), order=265)
class HandOver(GmCommand[Saga], frozen=True):
    """For good. It spares a player making a character, and one who is left with none makes another."""

    hero: int
    seat: int

    def validate_state(self, saga: Saga) -> None:
        require_no_ruling(saga)
        require_one_of("hero", self.hero, saga.heroes)
        require_one_of("seat", self.seat, [seat for seat in present(saga) if seat not in saga.bots])
        hero = saga.heroes[self.hero]
        if owner_of(saga, hero) == self.seat:
            raise Refused("changes-nothing")
        if self.seat not in (party := saga.party_of(hero.seat)).seats:
            raise Refused("not-in-one-party")
        if party.fight is not None or party.rewards:
            raise Refused("not-now")

    def run(self, saga: Saga, dice: Dice) -> None:
        hero = saga.heroes[self.hero]
        party, giver = saga.party_of(hero.seat), owner_of(saga, hero)
        end_loan(saga, hero)
        hero.seat, spared = self.seat, vacancy_of(saga, self.seat)
        saga.vacancies = tuple(vacancy for vacancy in saga.vacancies if vacancy is not spared)
        saga.report(party, HandedOn(hero.id))
        if not owned_by(saga, giver) and vacancy_of(saga, giver) is None:
            is_a_bots = giver in saga.bots and saga.attendance(giver) == "here"
            if is_a_bots and not _played_by(saga, giver):  # Nobody is waiting to play that seat.
                saga.bots = tuple(seat for seat in saga.bots if seat != giver)
                _mark(saga, giver, "unused")
                _withdraw(saga, giver, saga.party_of(giver))
            else:
                saga.vacancies += (Vacancy(giver, THRESHOLDS[hero.level], newcomer=True),)
        saga.settle(party)


@form("door-open", Select("seat", "present_players"), order=280)
class RetirePlayer(GmCommand[Saga], frozen=True):
    """A character that they had borrowed is kept safe for its owner."""

    seat: int

    def validate_state(self, saga: Saga) -> None:
        if saga.absences.get(self.seat) in ("away", "tagging"):
            raise Refused("bring-back-first")
        _validate_leaver(saga, self.seat)

    def run(self, saga: Saga, dice: Dice) -> None:
        party = _company_for(saga, self.seat)
        own = tuple(hero.id for hero in owned_by(saga, self.seat))
        saga.report(party, events.Rostered(own, "retired"))
        saga.heroes = {id: hero for id, hero in saga.heroes.items() if id not in own}
        if borrowed := _played_by(saga, self.seat):
            saga.report(party, events.Rostered(tuple(hero.id for hero in borrowed), "safe"))
        for hero in borrowed:
            end_loan(saga, hero)
            _keep_safe(saga, hero)
        saga.vacancies = tuple(vacancy for vacancy in saga.vacancies if vacancy.seat != self.seat)
        saga.bots = tuple(seat for seat in saga.bots if seat != self.seat)
        _mark(saga, self.seat, "unused")
        _withdraw(saga, self.seat, party)


@form(
    "user-minus",
    Select("seat", "present_players"),
    WordSelect("how", "absence-"),
    Select("borrower", "present_players"),
    order=240,
)
class MarkAbsent(GmCommand[Saga], frozen=True):
    seat: int
    how: Literal["safe", "tagging", "lent"] = "safe"
    borrower: int | None = None

    def validate_state(self, saga: Saga) -> None:
        _validate_leaver(saga, self.seat)
        if self.seat in saga.bots:
            raise Refused("changes-nothing")
        if self.how == "lent" and (self.borrower == self.seat or self.borrower not in present(saga)):
            raise Refused("no-borrower")

    def run(self, saga: Saga, dice: Dice) -> None:
        party = _company_for(saga, self.seat)
        played = _played_by(saga, self.seat)
        saga.report(party, events.Rostered(tuple(hero.id for hero in played), self.how))
        _mark(saga, self.seat, "tagging" if self.how == "tagging" else "away")
        if self.how == "tagging":
            saga.bots += (self.seat,)
            _carry_on(saga, party)
            return
        if self.how == "lent" and self.borrower is not None:
            host = saga.party_of(self.borrower)
            for hero in played:
                lend(saga, hero, self.borrower)
                _change_clock(hero, party, host)
            if host is not party:
                _carry_on(saga, host)
        else:
            for hero in played:
                _keep_safe(saga, hero)
        _withdraw(saga, self.seat, party)


@form("user-check", Hidden("party", "following"), Select("seat", "absent_players"), order=250)
class WelcomeBack(GmCommand[Saga], frozen=True):
    """A character who was kept safe comes back rested, to this party."""

    seat: int
    party: int

    def validate_state(self, saga: Saga) -> None:
        require_no_ruling(saga)
        require_one_of("seat", self.seat, [seat for seat, was in saga.absences.items() if was != "unused"])
        require_one_of("party", self.party, saga.parties)

    def run(self, saga: Saga, dice: Dice) -> None:
        seat, tagged = self.seat, saga.absences[self.seat] == "tagging"
        party = saga.party_of(seat) if tagged else saga.parties[self.party]
        party.seats, saga.bots = tuple(sorted({*party.seats, seat})), tuple(b for b in saga.bots if b != seat)
        _mark(saga, seat, "here")
        for id, hero in saga.resting.items():
            if seat in (owner_of(saga, hero), hero.seat):
                saga.heroes[id] = replace(hero, woke=party.clock, mags=hero.attributes["mags"])
                if owner_of(saga, hero) == seat:
                    end_loan(saga, saga.heroes[id])
        saga.resting = {id: hero for id, hero in saga.resting.items() if id not in saga.heroes}
        changed = {party.id: party}
        for hero in owned_by(saga, seat):
            left = saga.party_of(hero.seat)
            changed[left.id] = left
            _change_clock(hero, left, party)
            end_loan(saga, hero)
        # An earlier release gave a lent character's successor to the borrower, and such tables are stored.
        if not owned_by(saga, seat) and vacancy_of(saga, seat) is None:
            saga.vacancies += (Vacancy(seat),)
        saga.report(party, events.Rostered(tuple(hero.id for hero in _played_by(saga, seat)), "back"))
        for each in changed.values():
            _carry_on(saga, each)
