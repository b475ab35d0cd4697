"""Sites and rooms that move a party."""

import pytest

from dicehall.engine.dice import SeededDice
from dicehall.games.saga.bot.normal import NormalBot
from dicehall.games.saga.formats.notation import read_effect, write_term
from dicehall.games.saga.formats.validation.story import dead_ends
from dicehall.games.saga.formats.validation.teleports import one_way_trips
from dicehall.games.saga.rules import events
from dicehall.games.saga.rules.combat.fighting import Attack
from dicehall.games.saga.rules.model.campaign import Effect, Encounter, Hazard, Lead, Lock, Need, Quest, Trap
from dicehall.games.saga.rules.model.chart import BLANK, letter_at
from dicehall.games.saga.rules.town.talk import Ask
from dicehall.games.saga.rules.travel.parties import GoApart
from dicehall.games.saga.rules.travel.places import GoOut, GoTo
from tests.games.saga.rules.position import FIRST, HOME, campaign, flag, place, room, site, start, topic

STRAIT = ("...~~~...",) * 3
ISLE = (7, 1)


def gate(to, *effects, **more):
    return topic(f"to {to}", *effects, Effect("teleport", to), **more)


def both_ways(*effects, **more):
    return {
        "home": site(topics=(gate("isle", *effects, **more),)),
        "isle": site(ISLE, topics=(gate("home"),)),
    }


def barrow(door=None, **crypt):
    rooms = {"porch": room(0), "hall": room(1), "crypt": room(2, **crypt)}
    return {"home": site(topics=(gate("barrow/crypt"),)), "barrow": place(ISLE, door, **rooms)}


@pytest.mark.rule("W10")
def test_a_teleport_moves_the_party_and_shows_nothing_of_the_land_between():
    game = start(land=STRAIT, sites=both_ways())
    game.ask("to isle")
    assert (game.party.cell, game.clock, len(game.told(events.Teleported, events.Arrived))) == (ISLE, 1, 2)
    assert [letter_at(game.party.chart, x, 1) for x in (4, 6)] == [BLANK, "."]


@pytest.mark.rule("W10")
def test_its_fare_is_paid_every_time_and_its_gift_given_once():
    fare = Effect("pay", amount=4), Effect("give", "pelt")
    game = start(land=STRAIT, sites=both_ways(*fare, when=(Need("coins", amount=4),)))
    game.set(coins=9)
    for _ in range(2):
        game.ask("to isle")
        assert not game.told(events.Forestalled)
        game.ask("to home")
    assert (game.party.cell, game.hero.coins, game.bag(), game.offered(Ask)) == (HOME, 1, {"pelt": 1}, [])


@pytest.mark.rule("W10")
def test_it_is_the_leaders_to_use_and_moves_and_informs_only_their_party():
    game = start(2, land=STRAIT, sites=both_ways())
    assert (len(game.offered(Ask)), game.offered(Ask, seat=1)) == (1, [])
    game.play(GoApart(1))
    game.ask("to isle")
    assert not any(event.seen_by(1) for event in game.events)
    assert (game.seen(1).cell, list(game.seen(1).sites), game.seen(1).sites["home"].teleports) == (
        HOME,
        ["home"],
        {},
    )
    assert list(game.seen(0).sites["home"].teleports) == ["isle"]
    game.ask("to isle", hero=1)
    assert [other.heroes for other in game.seen(1).neighbours] == [(0,)]


def test_arrivals_that_send_a_party_to_each_other_take_it_once_each():
    sites = {"ring": site((2, 1), arrivals=(gate("isle"),)), "isle": site(ISLE, arrivals=(gate("ring"),))}
    game = start(land=STRAIT, sites=sites)
    game.walk((2, 1))
    assert (game.party.cell, len(game.told(events.Teleported))) == ((2, 1), 2)


@pytest.mark.rule("W10")
def test_a_party_sent_into_a_room_meets_its_hazard_and_must_find_the_way_out():
    pit = Hazard("Pit", Trap("dexterity", 20, "", ""), (Effect("hurt", amount=3),))
    game = start(land=STRAIT, sites=barrow(hazard=pit))
    whole = game.hero.life
    game.ask("to barrow/crypt", 1)
    assert (game.party.room, game.hero.life, game.offered(GoOut)) == ("crypt", whole - 3, [])
    assert [each.name for each in game.seen().scene.plan.rooms if each.name] == ["Room 2"]
    game.play(GoTo(0, (1, 0)))
    game.play(GoTo(0, (0, 0)))
    game.play(GoOut(0))
    assert (game.party.cell, game.party.room) == (ISLE, None)


def test_a_site_that_is_not_there_is_neither_entered_nor_named():
    sites = barrow() | {"barrow": place(ISLE, when=(flag("raised"),), porch=room(0), crypt=room(1))}
    game = start(land=STRAIT, sites=sites)
    game.ask("to barrow/crypt")
    assert (game.party.cell, game.party.room, game.told(events.Teleported)[0].site) == (ISLE, None, None)


def test_a_fight_begins_where_the_party_ends_up_and_a_victory_can_send_it_on():
    rat = Encounter("", {"rat": 3}, effects=(Effect("teleport", "home"),))
    game = start(land=STRAIT, sites=both_ways(Effect("fight", "rat")), encounters={"rat": rat})
    game.ask("to isle", FIRST)
    assert (game.party.cell, len(game.foes)) == (ISLE, 1)
    game.play(Attack(0, 0), 10, 1)
    assert (game.party.cell, game.party.fight) == (HOME, None)


@pytest.mark.parametrize("typed", ["teleport barrow/crypt", "Teleport barrow / crypt"])
def test_it_is_written_as_a_site_or_a_sites_room(typed):
    assert write_term(read_effect(typed)) == "teleport barrow/crypt"


def findings(sites):
    written = campaign(STRAIT, sites=sites, opening=(Effect("force", "main"), Effect("set", "victory")))
    return [fault.key for fault in (*dead_ends(written), *one_way_trips(written))]


def test_check_takes_it_for_a_way_and_warns_where_there_is_none_back():
    assert findings(both_ways()) == []
    assert "book-site-cut-off" in findings(both_ways() | {"home": site()})
    assert findings(both_ways() | {"isle": site(ISLE)}) == ["book-teleport-strands"]
    locked = barrow({"lock": Lock(9, 9)}) | {"isle": site((8, 1), topics=(gate("home"),))}
    assert findings(locked) == ["book-teleport-shuts-in"]
    assert findings(barrow({"lock": Lock(9, 9)}, topics=(gate("home"),))) == []


@pytest.mark.parametrize("indoors", [False, True])
def test_a_bot_follows_a_quest_through_teleports(indoors):
    sites = both_ways() | (barrow() if indoors else {})
    sites["isle"] = site((8, 1), topics=(gate("home"),))
    sites["cove"] = site((8, 2), topics=(topic("dig", Effect("set", "dug")),))
    sites["hut"] = site((0, 0), topics=(topic("tell", Effect("set", "told"), when=(flag("dug"),)),))
    main = Quest("", "", (Lead("", (flag("dug"),), "cove"), Lead("", (flag("told"),), "hut")), 100, "")
    game = start(
        ["bot:normal"], land=STRAIT, sites=sites, quests={"main": main}, opening=(Effect("force", "main"),)
    )
    state, bot, dice = game.state, NormalBot(0), SeededDice(1)
    for _ in range(80):
        if state.outcome is None:
            state.play(0, bot.choose(state.view(0), state.moves(0)), dice)
    assert state.outcome.reason == "quest_done"
