"""What time brings: exhaustion (W8), poison (W23), wages (W11) and the month's experience (W28)."""

from dicehall.games.saga.rules import events
from dicehall.games.saga.rules.character.coins import funds, pay_together
from dicehall.games.saga.rules.character.experience import MONTHLY, gain
from dicehall.games.saga.rules.combat.wounds import hurt, release, wound
from dicehall.games.saga.rules.model.calendar import AWAKE_LIMIT, DAY, FULL_SLEEP, HOUR, MONTH, WEARY, day_of
from dicehall.games.saga.rules.model.fight import Who
from dicehall.games.saga.rules.model.hero import Hero
from dicehall.games.saga.rules.model.party import Party
from dicehall.games.saga.rules.state import Saga

EXHAUSTION_EVERY = 3
POISON_EVERY = 10
FAINT = 5
"""From this little life, poison stops a party that is on its way."""


def _ticks(since: int, every: int, before: int, after: int) -> int:
    return max(0, after - since) // every - max(0, before - since) // every


def pass_time(saga: Saga, party: Party, rounds: int, asleep: bool = False) -> None:
    """Anyone may be dead afterwards. Fathoms left over are lost by standing still."""
    before = party.clock
    party.clock, party.spare = before + rounds, 0
    party.exposed += 0 if asleep else _ticks(0, HOUR, before, party.clock)
    for hero in saga.members(party):
        if not asleep:
            _tire(saga, party, hero, before)
        if hero.id in saga.heroes and hero.poisoned is not None:
            _drain(saga, party, hero, _ticks(hero.poisoned, POISON_EVERY, before, party.clock))
    if day_of(party.clock) > day_of(before):
        saga.report(party, events.Dawned(day_of(party.clock)))
        for _ in range(_ticks(0, DAY, before, party.clock)):
            _pay_wages(saga, party)
        _pay_months(saga, party, before)


def _tire(saga: Saga, party: Party, hero: Hero, before: int) -> None:
    if lost := _ticks(hero.woke + AWAKE_LIMIT, EXHAUSTION_EVERY, before, party.clock):
        hurt(saga, party, hero, lost, "exhaustion")
    elif before < hero.woke + WEARY <= party.clock:
        saga.report(party, events.Wearied(hero.id))


def _drain(saga: Saga, party: Party, hero: Hero, lost: int) -> None:
    if lost and hero.life - lost <= FAINT:
        hurt(saga, party, hero, lost, "poison")
    elif lost:
        saga.report(party, events.Sickened(hero.id, lost))
        wound(saga, party, Who("hero", hero.id), lost, "poison")


def _pay_wages(saga: Saga, party: Party) -> None:
    for hireling in party.hirelings:
        person = saga.content.people[hireling.person]
        if funds(saga, party) >= person.wage:
            pay_together(saga, party, person.wage)
            saga.report(party, events.WagePaid(person.name, person.wage))
        else:
            release(saga, party, hireling)
            saga.report(party, events.HirelingLeft(person.name, unpaid=True))


def _pay_months(saga: Saga, party: Party, before: int) -> None:
    if months := _ticks(0, MONTH, before, party.clock):
        for hero in saga.members(party):
            gain(saga, party, hero, MONTHLY * months, "month")


def wake_rested(saga: Saga, party: Party) -> None:
    """W8."""
    party.haste = 0
    for hero in saga.members(party):
        hero.woke, hero.mags = party.clock, hero.attributes["mags"]


def catch_up(saga: Saga, party: Party, clock: int) -> None:
    """The GM's gift: the time that is skipped costs nothing, and is a full sleep if it is long enough."""
    before, party.clock = party.clock, max(party.clock, clock)
    skipped = party.clock - before
    for hero in saga.members(party):
        hero.woke += skipped
    if skipped >= FULL_SLEEP:
        wake_rested(saga, party)
    _pay_months(saga, party, before)
