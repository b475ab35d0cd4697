"""Who may do what. One prompt stands for every party, so that no party waits for another."""

from collections.abc import Mapping

from dicehall.engine import Dice, Move, Offers, Prompt, Task
from dicehall.engine.gm import Ruling
from dicehall.games.saga.rules import events
from dicehall.games.saga.rules.character.bag import bag_moves
from dicehall.games.saga.rules.character.coins import funds
from dicehall.games.saga.rules.character.crafts import craft_moves
from dicehall.games.saga.rules.character.creation import creation_moves, join, vacancy_of
from dicehall.games.saga.rules.character.experience import AcceptSplit, ShareEvenly, raises, undecided
from dicehall.games.saga.rules.character.training import training_moves
from dicehall.games.saga.rules.combat.encounters import is_engaged
from dicehall.games.saga.rules.combat.fighting import fight_moves
from dicehall.games.saga.rules.combat.knacks import knack_moves
from dicehall.games.saga.rules.combat.magic import casts
from dicehall.games.saga.rules.combat.standoff import BackOff, Charge
from dicehall.games.saga.rules.gm.additions import amended
from dicehall.games.saga.rules.gm.answers import offer_answers
from dicehall.games.saga.rules.gm.roster_commands import present
from dicehall.games.saga.rules.model.campaign import Person
from dicehall.games.saga.rules.model.fight import Fight
from dicehall.games.saga.rules.model.hero import Hero
from dicehall.games.saga.rules.model.party import Party
from dicehall.games.saga.rules.state import Saga
from dicehall.games.saga.rules.story.here import SETTLEMENTS, here, people_here
from dicehall.games.saga.rules.story.journal import AcceptQuest
from dicehall.games.saga.rules.town.lessons import studies, syllabus
from dicehall.games.saga.rules.town.services import HIRELING_LIMIT, Dismiss, Hire, services
from dicehall.games.saga.rules.town.talk import open_topics, talk_moves
from dicehall.games.saga.rules.travel.joining import join_moves
from dicehall.games.saga.rules.travel.locks import lock_moves
from dicehall.games.saga.rules.travel.overland import travel_moves
from dicehall.games.saga.rules.travel.parties import company_moves
from dicehall.games.saga.rules.travel.places import place_moves
from dicehall.games.saga.rules.travel.searching import Search, SearchThoroughly
from dicehall.games.saga.rules.travel.sleep import Camp, Lodge, Wait, lodging_fee


class WhereToStart(Ruling[Saga], frozen=True):
    """W5."""

    kind = "start"

    def answers(self, saga: Saga) -> list[Move]:
        settlements = (
            id for id, site in saga.content.sites.items() if site.kind in SETTLEMENTS and not site.when
        )
        return [StartAt(site) for site in (*saga.content.starts, *settlements)]


class StartAt(Move[Saga], frozen=True):
    site: str

    def run(self, saga: Saga, dice: Dice) -> None:
        cell = saga.content.sites[self.site].at
        saga.parties[0] = Party(0, tuple(present(saga)), cell, cell)
        saga.tell(events.Opened(saga.content.title, saga.content.text))


class Gather(Task[Saga], frozen=True):
    """The characters that were made beforehand."""

    def run(self, saga: Saga, dice: Dice) -> None:
        saga.content = amended(saga.content, saga.additions)  # With what they have brought.
        made, saga.heroes = saga.heroes, {}
        for hero in made.values():
            join(saga, hero)
        saga.settle(saga.parties[0])


class Play(Prompt[Saga], frozen=True):
    repeats = True
    always_asks = True

    def offers(self, saga: Saga) -> Offers:
        moves: dict[int, list[Move]] = {}
        waiting: set[int] = set()
        for party in saga.parties.values():
            moves |= {seat: [] for seat in party.seats}
            waiting |= (asked := offer_answers(saga, party, moves))
            if party.fight is not None:
                waiting |= asked or _offer_fight(saga, party, party.fight, moves)
                continue
            if saga.members(party) and not asked:
                waiting |= (_offer_reward if party.rewards else _offer_peace)(saga, party, moves)
            for seat in party.seats:
                if (vacancy := vacancy_of(saga, seat)) is not None:
                    moves[seat][:0] = creation_moves(saga, vacancy)
                    waiting.add(seat)
        return Offers(tuple(sorted(waiting)), moves)


def _offer_fight(saga: Saga, party: Party, fight: Fight, moves: dict[int, list[Move]]) -> set[int]:
    """W13: one after another, in whatever order they are ready. Bots go last, or would take every kill."""
    heroes = [saga.heroes[id] for id in fight.to_act]
    heroes = [hero for hero in heroes if hero.seat not in saga.bots] or heroes
    for hero in heroes:
        moves[hero.seat] += fight_moves(saga, party, hero)
        if fight.round:
            moves[hero.seat] += knack_moves(saga, party, hero) + casts(saga, party, hero)
    return {hero.seat for hero in heroes}


def _offer_reward(saga: Saga, party: Party, moves: dict[int, list[Move]]) -> set[int]:
    reward = party.rewards[0]
    asked = undecided(saga, party, reward) if reward.proposal else []
    for hero in asked:
        moves[hero.seat] += [AcceptSplit(hero.id), ShareEvenly(hero.id)]
    if not asked:
        asked = [leader := saga.holder(party, "leader")]
        moves[leader.seat].append(ShareEvenly(leader.id))
    return {hero.seat for hero in asked}


def _offer_peace(saga: Saga, party: Party, moves: dict[int, list[Move]]) -> set[int]:
    """Only the leader is waited for. Bots do not lead while there is anyone to wait for."""
    if saga.out_of_days(party):
        return set()
    leader, topics = saga.holder(party, "leader"), open_topics(saga, party)
    leads = leader.seat not in saga.bots or all(seat in saga.bots for seat in present(saga))
    if not leads or (leader.seat in saga.bots and any(each.seat in party.seats for each in saga.vacancies)):
        return set()
    moves[leader.seat] += _leaders_moves(saga, party, leader.id) + join_moves(saga, party, leader.id)
    people = people_here(saga, party)
    personal = {hero.id: _personal_moves(saga, party, hero, people) for hero in saga.members(party)}
    for seat in party.seats:
        hands = saga.hands(seat)
        moves[seat] += talk_moves(topics, hands, leads=seat == leader.seat)
        for hero in hands:
            moves[seat] += personal[hero.id]
            if hero.seat not in saga.bots and party.facing is None:
                moves[seat] += company_moves(saga, party, hero)
    return {leader.seat}


def _leaders_moves(saga: Saga, party: Party, leader: int) -> list[Move]:
    if party.facing is not None:
        return [BackOff(leader)] if is_engaged(saga, party) else [Charge(leader), BackOff(leader)]
    moves: list[Move] = [Wait(leader), *(AcceptQuest(leader, quest) for quest in party.offers)]
    if not here(saga, party).settled:  # W9
        moves.append(Camp(leader))
    coins = funds(saga, party)
    for id, person in people_here(saga, party).items():
        if person.inn is not None and lodging_fee(saga, party, person) <= coins:
            moves.append(Lodge(leader, id))
        if person.hireling is not None and person.wage <= coins and len(party.hirelings) < HIRELING_LIMIT:
            moves.append(Hire(leader, id))
    moves += [Dismiss(leader, hireling.person) for hireling in party.hirelings]
    moves += place_moves(saga, party, leader)
    return moves + (travel_moves(saga, party, leader) if party.room is None else [])


def _personal_moves(saga: Saga, party: Party, hero: Hero, people: Mapping[str, Person]) -> list[Move]:
    moves = raises(hero) + training_moves(hero)
    if party.facing is not None:
        return moves
    moves += [Search(hero.id), SearchThoroughly(hero.id)]
    moves += lock_moves(saga, party, hero) + casts(saga, party, hero)
    means = funds(saga, party, hero)
    for id, person in people.items():
        if person.temple is not None or person.repairs:
            moves += services(saga, party, hero, id, person, means)
        moves += [lesson for lesson in syllabus(hero, id, person, saga.almanac) if lesson.fee <= means]
    moves += studies(saga.members(party), hero) + craft_moves(saga, party, hero)
    return moves + bag_moves(saga, party, hero)
