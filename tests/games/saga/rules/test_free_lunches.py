"""Nothing is gained without a cost or a risk."""

import pytest
from msgspec.structs import replace

from dicehall.games.saga.formats import built_in
from dicehall.games.saga.rules.character import creation
from dicehall.games.saga.rules.character.creation import PickProfession, PickRace, TakeReady
from dicehall.games.saga.rules.combat.fighting import Attack, Flee
from dicehall.games.saga.rules.model.campaign import Effect, Encounter
from dicehall.games.saga.rules.town import services
from dicehall.games.saga.rules.town.market import Trade
from dicehall.games.saga.rules.town.services import BuyHealing, Dismiss, Hire, Service
from dicehall.games.saga.rules.travel.overland import Step
from dicehall.games.saga.rules.travel.places import GoTo
from dicehall.games.saga.rules.travel.searching import Search
from dicehall.games.saga.rules.travel.sleep import Wait
from tests.games.checked_dice import Drawn
from tests.games.saga.lunches import free_lunch
from tests.games.saga.rules.position import FIRST, MISS, inside, person, site, start, topic


def village(seats=1):
    """A wounded hireling, coins to spend, and dangerous land all round."""
    people = {
        "ann": person(hireling="guard", wage=1),
        "bob": person(inn=3, temple=3, sells=("salve", "arrow")),
    }
    game = start(seats, danger=1, sites={"home": site(kind="village")}, people=people)
    game.set(coins=30, life=9)
    game.play(Hire(0, "ann"))
    game.party.hirelings = (replace(game.party.hirelings[0], life=2),)
    game.state.relist()
    return game


def at_deaths_door():
    game = village()
    game.play(Dismiss(0, "ann"))
    game.state.day_limit = None
    game.set(life=1, woke=-999)
    return game


def sleepy_pair():
    game = village(2)
    game.set_clock(90, rested=False)
    game.set(coins=0, life=20)
    game.set(1, mags=0)
    return game


PLANTED = [
    (village, services, "life_for_hire", lambda saga, id: 12, Hire),
    (at_deaths_door, creation, "arriving", lambda hero, vacancy, almanac: hero, TakeReady),
]


@pytest.mark.parametrize(("position", "module", "name", "fault", "last"), PLANTED)
def test_the_search_finds_a_planted_lunch_and_no_other(monkeypatch, position, module, name, fault, last):
    assert free_lunch(position().state, depth=3, width=12) is None
    monkeypatch.setattr(module, name, fault)
    line, _ = free_lunch(position().state, depth=3, width=12)
    assert isinstance(line[-1], last)


def emberwake():
    game = start(2, party=["ready"] * 2, options={"content": built_in.campaign("emberwake"), "endless": True})
    game.set(coins=200, life=9, poisoned=0, curse="strength")
    game.set(1, life=1, woke=-999)
    # Its villages stand in safe land, where a camp is free by W9.
    game.state.content = replace(
        game.state.content, danger=tuple("1" * len(r) for r in game.state.content.land)
    )
    game.state.relist()
    return game


@pytest.mark.slow
@pytest.mark.parametrize("position", [village, at_deaths_door, sleepy_pair, emberwake])
def test_a_long_search_finds_no_free_lunch(position):
    assert free_lunch(position().state, depth=10, width=40) is None


@pytest.mark.rule("W4")
@pytest.mark.parametrize(
    "moves", [[(TakeReady(0),)], [(PickRace(0, "dwarf"), *[3] * 5), (PickProfession(0, "soldier"),)]]
)
def test_a_successor_brings_nothing_of_value_and_leaves_nothing(moves):
    dooms = topic("doom", Effect("hurt", amount=99)), topic("again", Effect("hurt", amount=99))
    game = start(people={"ann": person(*dooms, sells=("salve",))}, options={"endless": True})
    game.set(mags=3)
    game.ask("doom")
    for move in moves:
        game.play(*move)
    heir = game.heroes[1]
    goods = tuple((thing, 1) for thing in heir.things())
    assert (heir.coins, heir.mags, heir.worn["weapon"].item) == (0, 3, "sword")
    assert Trade(1, "ann", sell=goods).cost(game.state.almanac.items, 30) == 0
    game.ask("again", hero=1)
    assert game.state.ground == {}


@pytest.mark.rule("W9", "W24")
@pytest.mark.parametrize(("move", "faces"), [(Wait(0), ()), (Search(0), (1,)), (GoTo(0, (1, 0)), ())])
def test_time_indoors_risks_wanderers(move, faces):
    for roll, fights in (((51,), False), ((50, Drawn(1, of=1), FIRST), True)):
        game = inside(danger=1)
        game.set_clock(4)
        game.play(move, *faces, *roll)
        assert (game.party.fight is not None) == fights


@pytest.mark.rule("W11")
def test_a_hireling_comes_back_with_their_wounds():
    game = village()
    game.play(Dismiss(0, "ann"))
    game.play(Hire(0, "ann"))
    assert game.party.hirelings[0].life == 2


@pytest.mark.rule("W19")
def test_hirelings_count_for_scaling_and_the_slain_stay_dead_when_the_party_flees():
    band = Encounter("", {"rat": 1, "ogre": 1})
    people = {"ann": person(hireling="guard")}
    game = start(sites={"den": site((2, 1), encounter="band")}, encounters={"band": band}, people=people)
    game.play(Hire(0, "ann"))
    game.play(Step(0, (2, 1)), FIRST)
    assert game.foes == [3, 27]
    game.party.hirelings = ()
    game.play(Attack(0, 0), 10, 1, *MISS)
    game.play(Flee(0), 10)
    game.play(Step(0, (2, 1)), FIRST)
    assert (game.foes, game.hero.experience) == ([13], 12)


@pytest.mark.rule("W23")
def test_a_temple_heals_wounds_alone():
    game = village()
    game.set(poisoned=0, curse="strength")
    assert {type(move) for move in game.offered(Service)} == {BuyHealing}
