"""W8, W9: sleeping and waiting."""

from dicehall.engine import Dice, Move, Question
from dicehall.engine.gm import Ruling
from dicehall.games.saga.rules import events
from dicehall.games.saga.rules.character.coins import pay_together
from dicehall.games.saga.rules.deed import Deed
from dicehall.games.saga.rules.model.calendar import FULL_SLEEP, HOUR
from dicehall.games.saga.rules.model.campaign import Person
from dicehall.games.saga.rules.model.hero import Hero
from dicehall.games.saga.rules.model.party import Party
from dicehall.games.saga.rules.state import Saga
from dicehall.games.saga.rules.travel.clock import pass_time, wake_rested
from dicehall.games.saga.rules.travel.wanderers import (
    NIGHTLY,
    SendWanderers,
    draw_prowler,
    prowlers,
)

_HOUR_OF_ATTACK = Question("night_attack", FULL_SLEEP // HOUR - 1, hidden=True)


def sleep_through(saga: Saga, party: Party, fee: int | None = None) -> None:
    party.warded = False
    saga.report(party, events.Slept(FULL_SLEEP, fee))
    pass_time(saga, party, FULL_SLEEP, asleep=True)
    wake_rested(saga, party)


class Wait(Deed, frozen=True):
    def do(self, saga: Saga, party: Party, hero: Hero, dice: Dice) -> None:
        saga.report(party, events.Waited(HOUR))
        pass_time(saga, party, HOUR)


def pitch_camp(saga: Saga, party: Party, dice: Dice) -> None:
    if party.warded:
        sleep_through(saga, party)
    else:
        saga.then(WhoComesByNight(party.id, draw_prowler(saga, party, NIGHTLY, dice)))


class Camp(Deed, frozen=True):
    def do(self, saga: Saga, party: Party, hero: Hero, dice: Dice) -> None:
        pitch_camp(saga, party, dice)


class WhoComesByNight(Ruling[Saga], frozen=True):
    kind = "night"
    party: int
    creature: str | None

    def answers(self, saga: Saga) -> list[Move]:
        creatures = (self.creature, None, *prowlers(saga, saga.parties[self.party]))
        return [PassNight(self.party, creature) for creature in creatures]


class PassNight(Move[Saga], frozen=True):
    party: int
    creature: str | None

    def run(self, saga: Saga, dice: Dice) -> None:
        party = saga.parties[self.party]
        if self.creature is None:
            sleep_through(saga, party)
            return
        rounds = HOUR * dice.roll(_HOUR_OF_ATTACK)
        pass_time(saga, party, rounds, asleep=True)
        saga.report(party, events.Woken(rounds))
        saga.then(SendWanderers(self.party, self.creature))


def lodging_fee(saga: Saga, party: Party, host: Person) -> int:
    """Hirelings find their own beds."""
    return (host.inn or 0) * len(saga.members(party))


class Lodge(Deed, frozen=True):
    person: str

    def do(self, saga: Saga, party: Party, hero: Hero, dice: Dice) -> None:
        fee = lodging_fee(saga, party, saga.content.people[self.person])
        pay_together(saga, party, fee)
        sleep_through(saga, party, fee)
