"""A visit to each person who is here: talk, services, the market and lessons."""

from collections.abc import Iterator
from typing import NamedTuple

from dicehall.games.saga.rules.model.hero import Hero
from dicehall.games.saga.rules.model.things import needs_repair
from dicehall.games.saga.rules.town.services import (
    HIRELING_LIMIT,
    TEMPLE_DOSE,
    BuyCharge,
    BuyHealing,
    BuyRepair,
    Hire,
    Service,
)
from dicehall.games.saga.rules.travel.sleep import Lodge
from dicehall.games.saga.rules.view import Exchange, SeenPerson
from dicehall.games.saga.table.choices import first
from dicehall.games.saga.table.panels.lessons import Subject, subjects
from dicehall.games.saga.table.panels.market import Stall, stall
from dicehall.games.saga.table.panels.page import Action, Page
from dicehall.games.saga.table.panels.quests import QuestCard, quest_card


class Services(NamedTuple):
    actions: list[Action]
    hint: str = ""


class Visit(NamedTuple):
    id: str
    person: SeenPerson
    tabs: list[str]
    heard: list[Exchange]
    spoke_last: bool
    offers: list[QuestCard]
    topics: list[Action]
    services: list[Services]
    stalls: list[Stall]
    courses: list[Subject]


def people(page: Page) -> list[Visit]:
    party = page.party
    hands = page.own_first(
        sorted((h for h in party.heroes if h.id in party.hands), key=lambda hero: hero.seat)
    )
    return [_visit(page, visit_id(n, person), person, hands) for n, person in enumerate(party.scene.people)]


def visit_id(place: int, person: SeenPerson) -> str:
    return f"person-{place}-{person.id}"


def _visit(page: Page, id: str, person: SeenPerson, hands: list[Hero]) -> Visit:
    heard = page.party.scene.heard
    spoke_last = bool(heard) and heard[-1].person == person.id
    tabs = {"talk": True, "market": bool(person.sells and hands), "lessons": bool(person.teaches and hands)}
    return Visit(
        id,
        person,
        tabs=[tab for tab, shown in tabs.items() if shown],
        heard=[exchange for exchange in heard if exchange.person == person.id],
        spoke_last=spoke_last,
        offers=[quest_card(page, each) for each in page.party.quests if each.id in person.offers],
        topics=page.topics(person.topics),
        services=list(_services(page, person)),
        stalls=[stall(page, id, person, hero) for hero in hands] if person.sells else [],
        courses=subjects(page, person) if tabs["lessons"] else [],
    )


def _services(page: Page, person: SeenPerson) -> Iterator[Services]:
    words, choices = page.words, page.choices
    if person.beds is not None:
        lodge = first(move for move in choices.all(Lodge) if move.person == person.id)
        why = page.why_not(person.beds, leaders=True)
        beds = page.action(lodge, "bed", words("lodge"), words("lodge.hint"), price=person.beds, why=why)
        yield Services([beds])
    if hand := person.hireling:
        hire = first(move for move in choices.all(Hire) if move.person == person.id)
        note = words(
            "hire.hint",
            life=hand.life,
            attack=hand.blows[0].attack,
            defence=hand.defence,
            mobility=hand.mobility,
        )
        full = len(page.party.wages) >= HIRELING_LIMIT
        own = words("unavailable.hirelings", limit=HIRELING_LIMIT) if full else ""
        why, text = page.why_not(person.wage, leaders=True, own=own), words("hire", wage=person.wage)
        yield Services([page.action(hire, "clash", text, note, price=person.wage, why=why)])
    if person.temple is not None:
        rates = words("temple-rates", fee=person.temple, dose=TEMPLE_DOSE)
        yield Services(list(_temple(page, person)), rates)
    if person.repairs:
        repairs = [
            _repair(page, each)
            for each in person.services
            if isinstance(each, BuyRepair) and each.hero in page.party.hands
        ]
        yield Services(repairs, words("repair-rank", rank=person.repairs))


def _repair(page: Page, repair: BuyRepair) -> Action:
    key = "repair" if needs_repair(repair.thing, 3) else "improve.thing"
    text = page.words(key, thing=page.names.thing(repair.thing))
    return _service(page, repair, "anvil", text, page.names.hero(repair.hero))


def _service(page: Page, service: Service, picture: str, text: str, note: str = "") -> Action:
    """It is shown even if it cannot be had now."""
    if service in page.choices.all(type(service), service.hero):
        return page.action(service, picture, text, note, price=service.fee)
    why = page.why_not(service.fee, page.names.member(service.hero))
    return page.action(None, picture, text, price=service.fee, why=f"{note} · {why}" if note else why)


def _temple(page: Page, person: SeenPerson) -> Iterator[Action]:
    """As much healing as can be paid for, or else all that is needed."""
    words, names, patients = page.words, page.names, set()
    wanted = [each for each in person.services if each.hero in page.party.hands]
    for each in (*page.choices.all(BuyHealing), *wanted):
        if isinstance(each, BuyHealing) and each.person == person.id and each.patient not in patients:
            patients.add(each.patient)
            yield _service(
                page, each, "heart", words("heal", patient=names.who(each.patient), life=each.life)
            )
        elif isinstance(each, BuyCharge):
            yield _service(page, each, "mags", words("recharge", thing=names.thing(each.thing)))
