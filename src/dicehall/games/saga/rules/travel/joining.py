"""W7: parties join if both agree, once the earlier has lived through the time between."""

from dicehall.engine import Dice, Move
from dicehall.games.saga.rules import events
from dicehall.games.saga.rules.character.coins import funds, pay_together
from dicehall.games.saga.rules.deed import Deed
from dicehall.games.saga.rules.model.calendar import AWAKE_LIMIT, DAY, FULL_SLEEP, HOUR
from dicehall.games.saga.rules.model.hero import Hero
from dicehall.games.saga.rules.model.party import Joining, Party
from dicehall.games.saga.rules.state import Saga
from dicehall.games.saga.rules.story.here import here, people_here
from dicehall.games.saga.rules.travel.clock import POISON_EVERY, pass_time
from dicehall.games.saga.rules.travel.parties import beside, merge, swap_tidings
from dicehall.games.saga.rules.travel.sleep import lodging_fee, pitch_camp, sleep_through

_BEDTIME = DAY - FULL_SLEEP
"""Those who wait go to sleep after this long awake."""


class JoinParty(Deed, frozen=True):
    """The leader asks, or agrees. Bots always agree."""

    party: int

    def do(self, saga: Saga, party: Party, hero: Hero, dice: Dice) -> None:
        other = saga.parties[self.party]
        party.joining = Joining(other.id, clock := max(party.clock, other.clock))
        if saga.only_bots(other):
            other.joining = Joining(party.id, clock)


def is_willing(party: Party, other: Party) -> bool:
    """Its word does not cover a night that the other has added since."""
    word = party.joining
    return word is not None and word.party == other.id and other.clock < word.clock + FULL_SLEEP


def neighbours(saga: Saga, party: Party) -> list[Party]:
    """Those that it could join."""
    if len(saga.parties) == 1 or party.fight is not None or saga.out_of_days(party):
        return []
    return [other for other in beside(saga, party) if not saga.out_of_days(other)]


def join_moves(saga: Saga, party: Party, leader: int) -> list[Move]:
    return [JoinParty(leader, other.id) for other in neighbours(saga, party) if not is_willing(party, other)]


def reunite(saga: Saga, party: Party, dice: Dice) -> bool:
    """One step towards joining. Returns whether this party changed."""
    if len(saga.parties) == 1:
        return False
    for each in beside(saga, party):
        swap_tidings(party, each)
        if each.tokens and saga.out_of_days(each) and not saga.out_of_days(party):
            _take_over_tokens(saga, party, each)
            return True
    other = saga.parties.get(party.joining.party) if party.joining else None
    if other is None or (other.cell, other.room) != (party.cell, party.room):
        party.joining = None
    elif other in neighbours(saga, party) and is_willing(party, other) and is_willing(other, party):
        if party.clock < other.clock:
            _bide(saga, party, other, dice)
            return True
        if party.clock == other.clock and not saga.only_bots(party):
            merge(saga, party, other)
            return True
        saga.settle(other)
    return False


def _take_over_tokens(saga: Saga, party: Party, other: Party) -> None:
    """Or a party whose days have run out would take the story's end with it."""
    for id, count in other.tokens.items():
        party.tokens = {**party.tokens, id: party.tokens.get(id, 0) + count}
        saga.report(party, events.Got(None, saga.almanac.items[id].name, count))
        saga.report(other, events.HandedOver(saga.almanac.items[id].name, count))
    other.tokens, party.news = {}, party.news + 1


def _bide(saga: Saga, party: Party, other: Party, dice: Dice) -> None:
    """At most a night's length, so that wanderers, a ruling or a player in danger can come between."""
    gap, members = other.clock - party.clock, saga.members(party)
    awake = party.clock - min(hero.woke for hero in members)
    rounds = min(gap, FULL_SLEEP)
    ailing = [hero for hero in members if hero.poisoned is not None]
    poison = rounds // POISON_EVERY
    fading = any(2 * (hero.life - poison) < hero.attributes["life"] for hero in ailing)
    if not (awake >= _BEDTIME and gap >= FULL_SLEEP and _sleep(saga, party, other, dice)):
        if awake + rounds > AWAKE_LIMIT:
            rounds = min(gap, max(HOUR, AWAKE_LIMIT - awake))
        saga.report(party, events.Waited(rounds))
        pass_time(saga, party, rounds)
        exhausted = (hero for hero in members if party.clock - hero.woke > AWAKE_LIMIT)
        fading |= any(2 * hero.life < hero.attributes["life"] for hero in exhausted)
    if fading and rounds < gap and not saga.only_bots(party):
        party.joining = None


def _sleep(saga: Saga, party: Party, other: Party, dice: Dice) -> bool:
    """Returns whether they can (W9). Whoever comes back for bots pays what those cannot."""
    if not here(saga, party).settled:
        pitch_camp(saga, party, dice)
        return True
    hosts = [person for person in people_here(saga, party).values() if person.inn is not None]
    fee, own = min((lodging_fee(saga, party, host) for host in hosts), default=None), funds(saga, party)
    if fee is None or fee > own + (funds(saga, other) if saga.only_bots(party) else 0):
        return False
    pay_together(saga, party, min(fee, own))
    if fee > own:
        pay_together(saga, other, fee - own)
        saga.report(other, events.Paid(fee - own))
    sleep_through(saga, party, fee)
    return True
