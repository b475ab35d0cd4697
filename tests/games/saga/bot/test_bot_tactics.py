"""Bots use knacks when they are better, leave a person their kills, and remember a beating."""

import pytest

from dicehall.games.saga.bot.easy import EasyBot
from dicehall.games.saga.bot.hard import HardBot
from dicehall.games.saga.bot.normal import NormalBot
from dicehall.games.saga.rules.combat.fighting import Attack, Flee, Hold
from dicehall.games.saga.rules.combat.knacks import UseKnack
from dicehall.games.saga.rules.model.fight import Who
from dicehall.games.saga.rules.travel.overland import HeadFor
from tests.games.saga.bot.test_bot import BOT, HEALER, HUNTER, OPEN_LAND, WARRIOR, Table


def company(*seats, **options):
    return Table(*seats or ("human", BOT, BOT), **options).go(OPEN_LAND)


def wounded_by_the_person(table):
    foe = table.fight(HUNTER, bear=1).foes[0]
    foe.life, foe.wounded_by = 3, (WARRIOR,)
    table.party.blows_seen = ("bear/life", "bear/defence")
    for hero in table.heroes.values():
        hero.attributes, hero.life = {**hero.attributes, "life": 60}, 60
    return foe


@pytest.mark.parametrize("kind", [EasyBot, NormalBot, HardBot])
def test_a_bot_leaves_a_person_the_foe_that_they_have_wounded(kind):
    table = company()
    table.bots[HUNTER] = kind(1)
    wounded_by_the_person(table)
    assert table.step() in (Hold(HUNTER), UseKnack(HUNTER, 1))


@pytest.mark.parametrize("why", ["shared", "in danger", "its own", "the person has fled"])
def test_it_kills_when_that_costs_the_person_nothing_or_saves_a_life(why):
    table = company(share_kills=why == "shared")
    foe = wounded_by_the_person(table)
    if why == "in danger":
        table.heroes[WARRIOR].life = 12
        table.heroes[HUNTER].bag = tuple(each for each in table.heroes[HUNTER].bag if each[1] > 1)
    elif why == "its own":
        foe.wounded_by = (HUNTER,)
    elif why == "the person has fled":
        table.party.fight.fled = (WARRIOR,)
    assert table.step() == (Flee(HUNTER) if why == "the person has fled" else Attack(HUNTER, 0))


def test_a_warrior_covers_the_friend_whom_a_foe_has_wound_up_against():
    table = company(BOT, BOT, BOT)
    table.heroes[HUNTER].life = 20
    table.fight(WARRIOR, crocodile=1).foes[0].quarry = Who("hero", HUNTER)
    table.grow(3000)
    assert table.step() == UseKnack(WARRIOR, 0, Who("hero", HUNTER))


def test_a_healer_who_can_hardly_wound_a_foe_heartens_a_friend():
    table = company(BOT, BOT, BOT)
    table.grow(6000)
    table.fight(HEALER, armour=1)
    table.party.blows_seen = ("armour/defence",)
    assert isinstance(table.step(), UseKnack)


def test_successors_do_not_walk_back_into_the_fight_that_beat_the_party():
    table = Table(endless=True)
    table.only_quests("cuckoo")
    table.grow(3000)
    for hero in table.heroes.values():
        hero.life = 1
    table.go("eyrie")
    while table.party.fight is not None or table.saga.vacancies:
        table.step()
    assert table.party.routs["eyrie"].foes == {"wyvern": 1}
    table.grow(3000)
    moves = [table.step() for _ in range(60)]
    assert not any(isinstance(move, HeadFor) and move.site == "eyrie" for move in moves)
