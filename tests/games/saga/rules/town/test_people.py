"""Talk, trade, hire and quests."""

import pytest

from dicehall.games.saga.rules import events
from dicehall.games.saga.rules.character.experience import ShareEvenly
from dicehall.games.saga.rules.combat.fighting import Hold
from dicehall.games.saga.rules.model.campaign import Effect, Lead, Need, Quest, Trap, Variant
from dicehall.games.saga.rules.model.things import Thing
from dicehall.games.saga.rules.story.journal import AcceptQuest
from dicehall.games.saga.rules.town.market import Trade
from dicehall.games.saga.rules.town.services import Dismiss, Hire
from dicehall.games.saga.rules.town.talk import Ask
from dicehall.games.saga.rules.travel.parties import GoApart
from dicehall.games.saga.rules.travel.sleep import Wait
from tests.games.checked_dice import Drawn
from tests.games.saga.rules.position import ALMANAC, flag, person, quest, site, start, topic

WARES = ("sword", "knife", "arrow", "anvil", "horse", "wire", "pick")
SWORD = Thing("sword")


def market(seats=1, coins=100):
    game = start(seats, people={"ann": person(sells=WARES), "bob": person()})
    game.set(coins=coins)
    return game


def hired(coins):
    game = start(people={"ann": person(hireling="guard", wage=4)})
    game.set(coins=coins)
    game.play(Hire(0, "ann"))
    return game


@pytest.mark.rule("W11")
def test_a_question_takes_a_round_and_what_it_brings_comes_once():
    game = start(people={"ann": person(topic("weather"), topic("alms", Effect("earn", amount=5)))})
    game.ask("weather")
    assert (game.clock, [event.text for event in game.told(events.Answered)]) == (
        1,
        ["The answer to weather"],
    )
    game.ask("alms")
    assert (game.clock, game.hero.coins, len(game.offered(Ask))) == (2, 5, 1)


def test_a_topic_that_was_failed_can_be_tried_again_the_next_day():
    dare = topic("dare", Effect("set", "won"), trap=Trap("strength", 12, "won", "lost"))
    game = start(people={"ann": person(dare)})
    game.set_clock(115)
    game.ask("dare", 5)
    assert (game.state.flags, game.offered(Ask)) == ({}, [])
    game.play(Wait(0))
    game.ask("dare", 6)
    assert "won" in game.state.flags


def test_a_topic_with_a_price_is_shown_but_barred_without_the_coins():
    toll = topic("toll", Effect("pay", amount=5), when=(Need("coins", amount=5),))
    game = start(2, people={"ann": person(toll)})
    game.set(coins=4)
    assert ([each.price for each in game.seen().scene.people[0].topics], game.offered(Ask)) == ([5], [])
    game.set(1, coins=1)
    game.ask("toll")
    assert game.each("coins") == [0, 0]


@pytest.mark.parametrize(
    ("need", "holds"),
    [
        (Need("race", "dwarf"), True),
        (Need("race", "elf"), False),
        (Need("profession", "soldier"), True),
        (Need("profession", "priest"), False),
        (Need("craft", "repair"), True),
        (Need("craft", "repair", 2), False),
        (Need("has", "sword"), True),
        (Need("has", "sword", 2), False),
        (Need("day", amount=1), True),
        (Need("day", amount=2), False),
        (Need("quest", "main"), True),
        (Need("done", "main"), False),
        (flag("never", negated=True), True),
    ],
)
def test_a_topic_is_there_only_while_its_conditions_hold(need, holds):
    people = {"ann": person(topic("it", when=(need,)))}
    game = start(party=["human", "dwarf:soldier"], people=people, opening=(Effect("force", "main"),))
    assert bool(game.offered(Ask)) == holds


@pytest.mark.rule("W11")
def test_trading_takes_three_rounds_however_much_changes_hands():
    game = market()
    game.play(Trade(0, "ann", (("knife", 1),)))
    assert (game.clock, game.hero.coins) == (3, 96)
    game.play(Trade(0, "ann", (("sword", 1), ("arrow", 2)), ((Thing("knife"), 1),), wear=True))
    assert (game.clock, game.hero.coins, game.bag(), game.hero.worn) == (
        6,
        48,
        {"arrow": 20},
        {"weapon": SWORD},
    )


@pytest.mark.rule("W20")
@pytest.mark.parametrize(("rank", "asked", "offered"), [(1, 36, 22), (2, 32, 24), (3, 28, 26)])
def test_the_best_haggler_speaks_for_everyone(rank, asked, offered):
    game = market(2)
    game.set(1, crafts={"haggling": rank})
    game.play(Trade(0, "ann", (("sword", 1),)))
    assert game.hero.coins == 100 - asked
    game.play(Trade(0, "ann", sell=((SWORD, 1),)))
    assert game.hero.coins == 100 - asked + offered


@pytest.mark.parametrize("haggling", [0, 30, 34, 50, 90])
def test_selling_back_never_makes_a_profit(haggling):
    for id, item in ALMANAC.items.items():
        trade = Trade(0, "ann", ((id, 3),), ((Thing(id), 3 * item.bundle),))
        assert trade.cost(ALMANAC.items, haggling) >= 0


def test_the_coins_of_bots_are_common_and_those_of_people_are_not():
    game = market(["human", "human", "bot:normal"], coins=10)
    game.set(1, coins=100)
    game.set(2, coins=29)
    assert game.refusal(Trade(0, "ann", (("sword", 1),))) == "too-dear"
    game.set(2, coins=31)
    game.play(Trade(0, "ann", (("sword", 1),)))
    assert game.each("coins") == [0, 100, 1]


@pytest.mark.parametrize(
    ("trade", "reason"),
    [
        (Trade(0, "nobody", (("sword", 1),)), "no-trader"),
        (Trade(0, "bob", (("sword", 1),)), "no-trader"),
        (Trade(0, "ann"), "empty-basket"),
        (Trade(0, "ann", (("sword", -1),)), "empty-basket"),
        (Trade(0, "ann", sell=((SWORD, -1),)), "empty-basket"),
        (Trade(0, "ann", (("wire", 10**30),)), "basket-too-big"),
        (Trade(0, "ann", (("wire", 1),) * 100), "basket-too-big"),
        (Trade(0, "ann", (("wand", 1),)), "not-for-sale"),
        (Trade(0, "ann", (("unheard of", 1),)), "not-for-sale"),
        (Trade(0, "ann", sell=((SWORD, 1), (SWORD, 1))), "not-yours-to-sell"),
        (Trade(0, "ann", sell=((Thing("sword", "fine"), 1),)), "not-yours-to-sell"),
        (Trade(0, "ann", sell=((Thing("unheard of"), 1),)), "not-yours-to-sell"),
        (Trade(0, "ann", (("horse", 2),)), "too-dear"),
        (Trade(0, "ann", (("anvil", 1),)), "too-heavy"),
    ],
)
def test_a_bad_basket_is_refused(trade, reason):
    game = market()
    game.carry("sword")
    assert game.refusal(trade) == reason


@pytest.mark.rule("W11")
def test_a_hireling_draws_a_wage_each_dawn_and_leaves_unpaid():
    game = hired(coins=11)
    assert (game.hero.coins, game.seen().pace.speed, game.offered(Hire)) == (7, 3, [])
    for clock, hirelings in ((119, 1), (239, 0)):
        game.set_clock(clock)
        game.play(Wait(0))
        assert (game.hero.coins, len(game.party.hirelings)) == (3, hirelings)
    assert game.told(events.HirelingLeft)[0].unpaid


@pytest.mark.rule("W11", "W19")
def test_a_hireling_fights_and_their_kills_earn_nothing():
    game = hired(coins=8)
    game.attacked("rat")
    game.play(Hold(0), 3, 1)
    assert (game.party.fight, game.hero.experience) == (None, 0)
    game.play(Dismiss(0, "ann"))
    assert game.offered(Hire)


def test_a_hireling_who_is_killed_stays_dead():
    game = hired(coins=8)
    game.attacked("ogre")
    game.play(Hold(0), 1, 6, Drawn(2, of=2), 10, 1)
    assert (game.party.hirelings, "dead:ann" in game.state.marks) == ((), True)


def commission(how, seats=1, **more):
    topics = [topic("job", Effect(how, "job")), *(topic(name, Effect("set", name)) for name in "abc")]
    return start(seats, people={"ann": person(*topics)}, quests={"job": quest("a", "b", "c", **more)})


def journal(game, seat=0):
    return [(each.state, each.lead) for each in game.seen(seat).quests]


@pytest.mark.rule("W12")
def test_an_offered_quest_waits_to_be_accepted_and_a_forced_one_does_not():
    offered, forced = commission("offer"), commission("force")
    offered.ask("job")
    forced.ask("job")
    assert (journal(offered), journal(forced)) == ([("offered", "")], [("open", "See to a")])
    offered.play(AcceptQuest(0, "job"))
    assert journal(offered) == journal(forced)


@pytest.mark.rule("W12")
def test_a_quest_follows_its_leads_and_pays_experience_money_and_things():
    rewards = (Effect("earn", amount=30), Effect("give", "wand"))
    game = commission("force", rewards=rewards, variants=(Variant((flag("a", True),), "A short cut."),))
    game.ask("job")
    game.ask("b")
    assert journal(game) == [("open", "See to c")]
    game.ask("c")
    game.play(ShareEvenly(0))
    game.ask("a")
    assert journal(game) == [("done", "A short cut.")]
    assert (game.hero.experience, game.hero.coins, game.bag()) == (100, 30, {"wand": 1})


@pytest.mark.rule("W12")
def test_only_the_first_party_to_finish_a_quest_is_paid():
    game = commission("force", 2)
    game.ask("job")
    game.play(GoApart(1))
    game.ask("c")
    game.play(Wait(1))
    assert (journal(game, 1), game.seen(1).reward) == ([("done", "")], None)


def test_a_lead_marks_its_site_and_a_token_is_the_partys_until_it_is_taken():
    post = Quest("Post", "", (Lead("Deliver it", (flag("posted"),), "mill"),), 10, "")
    people = {"ann": person(topic("post", Effect("take", "seal"), when=(Need("has", "seal"),)))}
    opening = (Effect("give", "seal"), Effect("force", "post"))
    game = start(sites={"mill": site((7, 4))}, quests={"post": post}, people=people, opening=opening)
    assert (game.seen().sites["mill"].at, game.seen().tokens, game.bag()) == ((7, 4), {"seal": 1}, {})
    game.ask("post")
    assert game.seen().tokens == {}


@pytest.mark.parametrize(("endless", "reason"), [(False, "quest_done"), (True, None)])
def test_the_main_quest_ends_a_campaign_that_is_not_endless(endless, reason):
    arrival = topic("dawn", Effect("force", "main"), Effect("set", "victory"))
    game = start(sites={"home": site(arrivals=(arrival,))}, options={"endless": endless})
    game.play(ShareEvenly(0))
    assert (game.state.outcome and game.state.outcome.reason) == reason
