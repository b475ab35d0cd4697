"""A visit to each person who is here: talk, services, the market and lessons."""

from collections.abc import Iterator
from typing import NamedTuple

from dicehall.games.saga.rules.model.hero import Hero
from dicehall.games.saga.rules.model.things import needs_repair
from dicehall.games.saga.rules.town.services import (
    TEMPLE_DOSE,
    BuyCharge,
    BuyHealing,
    BuyRepair,
    Hire,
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
        offers=[
            quest_card(page, each) for each in page.party.quests if spoke_last and each.state == "offered"
        ],
        topics=page.topics(person.topics),
        services=list(_services(page, person)),
        stalls=[stall(page, id, person, hero) for hero in hands] if person.sells else [],
        courses=subjects(page, person) if tabs["lessons"] else [],
    )


def _services(page: Page, person: SeenPerson) -> Iterator[Services]:
    words, names, choices = page.words, page.names, page.choices
    if person.beds is not None:
        lodge = first(move for move in choices.all(Lodge) if move.person == person.id)
        yield Services([page.action(lodge, "bed", words("lodge"), words("lodge.hint"), price=person.beds)])
    if hand := person.hireling:
        hire = first(move for move in choices.all(Hire) if move.person == person.id)
        note = words(
            "hire.hint",
            life=hand.life,
            attack=hand.blows[0].attack,
            defence=hand.defence,
            mobility=hand.mobility,
        )
        yield Services([page.action(hire, "clash", words("hire", wage=person.wage), note, price=person.wage)])
    if person.temple is not None:
        rates = words("temple-rates", fee=person.temple, dose=TEMPLE_DOSE)
        yield Services(list(_temple(page, person)), rates)
    if person.repairs:
        repairs = [
            page.action(
                move,
                "anvil",
                words(
                    "repair" if needs_repair(move.thing, 3) else "improve.thing",
                    thing=names.thing(move.thing),
                ),
                names.hero(move.hero),
                price=move.fee,
            )
            for move in choices.all(BuyRepair)
            if move.person == person.id
        ]
        yield Services(repairs, words("repair-rank", rank=person.repairs))


def _temple(page: Page, person: SeenPerson) -> Iterator[Action]:
    words, names, patients = page.words, page.names, set()
    for healing in page.choices.all(BuyHealing):
        if healing.person == person.id and healing.patient not in patients:
            patients.add(healing.patient)
            text = words("heal", patient=names.who(healing.patient), life=healing.life)
            yield page.action(healing, "heart", text, price=healing.fee)
    for charge in page.choices.all(BuyCharge):
        if charge.person == person.id:
            yield page.action(
                charge, "mags", words("recharge", thing=names.thing(charge.thing)), price=charge.fee
            )
