"""What people do for a fee: healing (W22), repair (W21) and hire (W11)."""

from msgspec.structs import replace

from dicehall.engine import Dice, Move
from dicehall.games.saga.rules import events
from dicehall.games.saga.rules.character.coins import pay_together, spend
from dicehall.games.saga.rules.character.crafts import repair
from dicehall.games.saga.rules.combat.wounds import friends, heal, release, wounds_of
from dicehall.games.saga.rules.deed import Deed
from dicehall.games.saga.rules.model.calendar import SHIFT
from dicehall.games.saga.rules.model.campaign import Person
from dicehall.games.saga.rules.model.fight import Who
from dicehall.games.saga.rules.model.hero import Hero
from dicehall.games.saga.rules.model.party import Hireling, Party
from dicehall.games.saga.rules.model.things import Thing, can_improve, full_charge, needs_repair
from dicehall.games.saga.rules.state import Saga
from dicehall.games.saga.rules.travel.clock import pass_time

TEMPLE_DOSE = 10
HIRELING_LIMIT = 3


class Service(Deed, frozen=True):
    """The fee is part of the move, so that a player sees it and a changed one is refused."""

    person: str
    fee: int

    def do(self, saga: Saga, party: Party, hero: Hero, dice: Dice) -> None:
        payers = spend(saga, party, hero, self.fee)
        saga.report(party, events.Paid(self.fee, payers or (hero.id,)))
        pass_time(saga, party, self.serve(saga, party, hero))

    def serve(self, saga: Saga, party: Party, hero: Hero) -> int:
        """Returns the rounds that it takes."""
        raise NotImplementedError


class BuyHealing(Service, frozen=True):
    patient: Who
    life: int

    def serve(self, saga: Saga, party: Party, hero: Hero) -> int:
        heal(saga, party, self.patient, self.life)
        return 1


class BuyCure(Service, frozen=True):
    """No temple offers it (W23). Stored tables have it among their moves."""

    curse: bool


class BuyCharge(Service, frozen=True):
    thing: Thing

    def serve(self, saga: Saga, party: Party, hero: Hero) -> int:
        charge = full_charge(self.thing, saga.almanac.items)
        hero.alter(self.thing, replace(self.thing, charge=charge))
        saga.report(party, events.Recharged(hero.id, saga.almanac.items[self.thing.item].name, charge))
        return 1


class BuyRepair(Service, frozen=True):
    thing: Thing

    def serve(self, saga: Saga, party: Party, hero: Hero) -> int:
        repair(saga, party, hero, self.thing, saga.content.people[self.person].repairs)
        return SHIFT


def services(saga: Saga, party: Party, hero: Hero, id: str, person: Person, funds: int) -> list[Move]:
    items, offered = saga.almanac.items, list[Service]()
    if (rate := person.temple) is not None:
        for who in friends(saga, party):
            if who.kind == "hireling" or who.id == hero.id:
                life = wounds_of(saga, party, who)
                if life := min(life, funds * TEMPLE_DOSE // rate if rate else life):
                    offered.append(BuyHealing(hero.id, id, -(-life * rate // TEMPLE_DOSE), who, life))
        for thing in hero.things():
            if not thing.broken and (lack := full_charge(thing, items) - thing.charge) > 0:
                offered.append(BuyCharge(hero.id, id, lack, thing))
    for thing in hero.things():
        if needs_repair(thing, person.repairs) or can_improve(thing, person.repairs, items):
            offered.append(BuyRepair(hero.id, id, 1 + items[thing.item].price * person.repairs // 8, thing))
    return [service for service in offered if service.fee <= funds]


def life_for_hire(saga: Saga, id: str) -> int:
    whole = saga.almanac.creatures[saga.content.people[id].hireling or ""].life
    return max(1, whole - saga.hireling_wounds.get(id, 0))


class Hire(Deed, frozen=True):
    """The first day's wage is paid at once, and the next at each dawn."""

    person: str

    def do(self, saga: Saga, party: Party, hero: Hero, dice: Dice) -> None:
        person = saga.content.people[self.person]
        saga.serial += 1
        life = life_for_hire(saga, self.person)
        party.hirelings += (Hireling(saga.serial, self.person, person.hireling or "", life),)
        pay_together(saga, party, person.wage)
        saga.report(party, events.Hired(person.name, person.wage))
        pass_time(saga, party, 1)


class Dismiss(Deed, frozen=True):
    person: str

    def do(self, saga: Saga, party: Party, hero: Hero, dice: Dice) -> None:
        release(saga, party, next(each for each in party.hirelings if each.person == self.person))
        saga.report(party, events.HirelingLeft(saga.content.people[self.person].name, unpaid=False))
