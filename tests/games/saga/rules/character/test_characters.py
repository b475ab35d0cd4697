"""Making a character, the sheet, carrying things, and dying."""

import pytest

from dicehall import Dice
from dicehall.engine import Refused
from dicehall.games.saga.rules import events
from dicehall.games.saga.rules.character.bag import Drop, Give, GiveCoins, PickUp, PickUpCoins, PutAway, Wear
from dicehall.games.saga.rules.character.creation import PickProfession, PickRace, TakeReady
from dicehall.games.saga.rules.model.campaign import Effect
from dicehall.games.saga.rules.model.party import Pile
from dicehall.games.saga.rules.model.things import Thing
from dicehall.games.saga.rules.town.lessons import BuyLesson
from dicehall.games.saga.rules.travel.sleep import Wait
from tests.games.saga.rules.position import ALMANAC, HOME, SAGA, campaign, flag, person, site, start, topic

DOOM = {"ann": person(topic("doom", Effect("hurt", amount=20)))}


@pytest.mark.rule("W1")
def test_a_chosen_race_is_rolled_by_its_form():
    game = start(party=["roll"])
    game.play(PickRace(0, "dwarf"), 1, 2, 3, 4, 5)
    game.play(PickProfession(0, None))
    rolled = {"strength": 3, "dexterity": 4, "mobility": 7, "perception": 5, "life": 21}
    assert game.hero.attributes == rolled | {"mags": 10, "body": 2}
    assert (game.hero.life, game.hero.mags, game.hero.coins) == (21, 10, 7)
    assert game.hero.worn == {"weapon": Thing("knife"), "armour": Thing("mail")}
    assert (game.hero.spells, game.hero.crafts) == (("ward",), {"repair": 1})


@pytest.mark.rule("W1")
@pytest.mark.parametrize(("face", "race"), list(enumerate(ALMANAC.races, 1)))
def test_a_d10_can_pick_the_race(face, race):
    game = start(party=["roll"])
    game.play(PickRace(0, None), face, 1, 1, 1, 1, 1)
    assert game.state.view(0).making.draft.race == race
    assert not game.offered(PickRace, TakeReady)


@pytest.mark.rule("W1")
def test_players_make_characters_at_once_and_are_offered_different_ready_ones():
    game = start(2, party=["roll", "roll"])
    assert game.state.to_act() == (0, 1)
    game.play(TakeReady(1))
    game.play(TakeReady(0))
    assert game.each("profession") == ["priest", "soldier"]


@pytest.mark.rule("W2")
def test_a_profession_adds_its_bonuses_and_changes_the_weapon():
    hero = start(party=["dwarf:soldier"]).hero
    assert (hero.attributes["strength"], hero.attributes["life"], hero.life) == (8, 24, 24)
    assert (hero.worn["weapon"], hero.worn["armour"], hero.bag) == (Thing("sword"), Thing("mail"), ())


@pytest.mark.rule("W2")
def test_one_profession_can_be_learned_later_for_a_fee_and_time():
    game = start(people={"ann": person(professions=("soldier", "priest"))})
    game.set(coins=29)
    assert not game.offered(BuyLesson)
    game.set(coins=100)
    game.play(BuyLesson(0, "ann", 30, "profession", "priest"))
    assert (game.hero.profession, game.hero.spells, game.hero.mags) == ("priest", ("heal",), 13)
    assert (game.hero.coins, game.clock) == (70, 40)
    assert not game.offered(BuyLesson)


@pytest.mark.rule("W3")
@pytest.mark.parametrize(
    ("worn", "bag", "load"),
    [
        (["maul"], [], 0),
        (["mail"], [], 2),
        (["mail", "buckler"], [], 3),
        ([], ["knife"], 0),
        ([], ["sword"], 1),
        (["mail"], ["sword", "knife", "mail"], 5),
    ],
)
def test_load_is_armour_and_half_the_bag(worn, bag, load):
    game = start()
    game.set(coins=10_000)
    game.carry(*worn, worn=True)
    game.carry(*bag)
    assert (game.sheet.load.total, game.sheet.mobility.total) == (load, 7 - 2 - load)


@pytest.mark.rule("W10")
def test_a_bag_has_a_limit_set_by_strength():
    gifts = topic("gifts", Effect("give", "anvil"), Effect("give", "anvil"), Effect("give", "pelt"))
    game = start(2, people={"ann": person(gifts)})
    game.ask("gifts")
    assert (game.sheet.bag_limit, game.bag(0), game.bag(1)) == (16, {"anvil": 1}, {"anvil": 1})
    assert game.seen().scene.pile == Pile(((Thing("pelt"), 1),))
    assert not game.offered(PickUp, Give)
    game.carry("ring")
    game.play(PickUp(0, Thing("pelt"), 1))
    assert game.seen().scene.pile == Pile()


def test_things_are_worn_put_away_given_and_dropped_without_multiplying():
    game = start(2)
    game.carry("mail", "mail")
    game.play(Wear(0, Thing("mail")))
    game.play(Give(0, Thing("mail"), 1))
    assert (game.hero.worn, game.bag(0), game.bag(1)) == ({"armour": Thing("mail")}, {}, {"mail": 1})
    game.play(PutAway(0, "armour"))
    game.play(Drop(0, Thing("mail")))
    assert (game.hero.worn, game.bag(0)) == ({}, {})
    assert game.seen().scene.pile == Pile(((Thing("mail"), 1),))


def test_what_lies_at_a_site_outlasts_the_site():
    sites = {"home": site(when=(flag("gone", negated=True),))}
    game = start(sites=sites, people={"ann": person(topic("leave", Effect("set", "gone")))})
    game.carry("sword")
    game.play(Drop(0, Thing("sword")))
    game.ask("leave")
    assert game.seen().scene.site is None
    assert game.offered(PickUp) == [PickUp(0, Thing("sword"), 1)]


def test_coins_can_be_given_to_a_companion():
    game = start(2)
    game.set(coins=5)
    for coins in (0, -1, 6, 10**30):
        assert game.refusal(GiveCoins(0, 1, coins)) == "bad-coins"
    for taker in (0, 2, -1):
        assert game.refusal(GiveCoins(0, taker, 1)) == "no-such-companion"
    assert game.refusal(GiveCoins(0, 1, 1), seat=1) == "not-your-character"
    game.play(GiveCoins(0, 1, 5))
    assert game.each("coins") == [0, 5]


@pytest.mark.rule("W4")
def test_one_life_is_enough():
    game = start(people=DOOM)
    game.set(life=21)
    game.ask("doom")
    assert game.hero.life == 1


@pytest.mark.rule("W4")
def test_the_dead_leave_their_things_and_a_newcomer_has_half_their_experience():
    game = start(2, people=DOOM)
    game.carry("sword", worn=True)
    game.set(coins=9, experience=1300)
    game.ask("doom")
    assert (list(game.heroes), game.state.to_act()) == ([1], (0, 1))
    assert game.seen(1).roles["leader"] == 1
    assert game.seen(1).scene.pile == Pile(((Thing("sword"), 1),), 9)
    game.play(TakeReady(0))
    assert (game.heroes[2].experience, game.heroes[2].points) == (650, (5, 5))
    game.play(PickUpCoins(2))
    assert game.each("coins") == [5, 4]


@pytest.mark.rule("W4")
def test_the_campaign_is_lost_with_the_last_character():
    game = start(people=DOOM)
    game.ask("doom")
    assert (game.state.outcome.winners, game.state.outcome.reason) == ((), "all_dead")


@pytest.mark.rule("W4")
def test_in_an_endless_campaign_newcomers_start_from_the_last_town():
    sites = {"home": site(kind="town"), "pit": site((2, 1), topics=DOOM["ann"].topics)}
    game = start(sites=sites, options={"endless": True})
    game.party.haste = 5
    game.walk((2, 1))
    game.ask("doom")
    assert game.told(events.Wiped)
    game.play(TakeReady(0))
    assert (game.party.cell, game.party.haste) == (HOME, 0)
    assert game.offered(Wait) == [Wait(1)]


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ({"seats": ["human"] * 7}, "seat-count"),
        ({"party": []}, "party-size"),
        ({"party": ["human"] * 7}, "party-size"),
        ({"party": ["ent"]}, "unknown-race"),
        ({"party": ["human:cook"]}, "unknown-profession"),
        ({"party": [{"seat": 1}]}, "seats-and-characters"),
        ({"party": ["human"], "seats": ["human", "human"]}, "seats-and-characters"),
        ({"content": "nowhere"}, "unknown-campaign"),
        ({"content": 7}, "not-a-word"),
        ({"generate": {}}, "campaign-or-generate"),
    ],
)
def test_a_table_that_makes_no_sense_is_refused(options, reason):
    with pytest.raises(Refused) as refused:
        SAGA.new(Dice(seed=1), **{"content": campaign()} | options)
    assert [each.key for each in getattr(refused.value, "problems", [refused.value])] == [reason]
