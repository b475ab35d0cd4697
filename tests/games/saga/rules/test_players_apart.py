"""What a party is told, offered, carries and is paid is its own."""

import pytest

from dicehall.games.saga.formats import built_in
from dicehall.games.saga.formats.validation.holding import unheld
from dicehall.games.saga.rules import events
from dicehall.games.saga.rules.character.creation import TakeReady
from dicehall.games.saga.rules.character.experience import ShareEvenly
from dicehall.games.saga.rules.combat.fighting import Attack, Hold
from dicehall.games.saga.rules.combat.standoff import BackOff, Charge
from dicehall.games.saga.rules.model.campaign import Effect, Encounter, Lead, Need, Quest, Trap
from dicehall.games.saga.rules.story.here import handle
from dicehall.games.saga.rules.town.talk import Ask
from dicehall.games.saga.rules.travel.overland import Step
from dicehall.games.saga.rules.travel.parties import GoApart
from dicehall.games.saga.rules.travel.sleep import Wait
from tests.games.checked_dice import Drawn
from tests.games.saga.rules.position import FIRST, HOME, campaign, flag, person, quest, site, start, topic
from tests.games.saga.rules.travel.test_parties import DOOM, apart, den

FETCH = topic("fetch", Effect("give", "seal"), Effect("set", "found"))
SHOW = topic("show", Effect("take", "seal"), Effect("set", "shown"), when=(flag("found"),))


def can_ask(game, id, seat=0):
    return any(move.topic == handle(topic(id)) for move in game.offered(Ask, seat=seat))


@pytest.mark.rule("W12")
def test_only_the_holder_hands_a_token_over_even_where_the_campaign_asks_for_a_flag():
    game = apart(people={"ann": person(FETCH, SHOW)})
    game.ask("fetch")
    assert [can_ask(game, "show", seat) for seat in (0, 1)] == [True, False]


@pytest.mark.parametrize(
    ("item", "when", "warned"),
    [
        ("seal", (flag("found"),), True),
        ("seal", (), True),
        ("pelt", (flag("found"),), True),
        ("seal", (flag("found"), Need("has", "seal")), False),
        ("pelt", (), False),
    ],
)
def test_check_catches_a_flag_that_stands_for_holding_a_thing(item, when, warned):
    fetch = topic("fetch", Effect("give", item), Effect("set", "found"))
    written = campaign(people={"ann": person(fetch, topic("show", Effect("take", item), when=when))})
    assert [fault.place for fault in unheld(written)] == [("people", "ann", "topics", 1)] * warned


@pytest.mark.rule("W12")
def test_each_party_is_offered_a_quest_but_a_gift_is_given_once():
    effects = Effect("set", "asked"), Effect("earn", amount=9), Effect("offer", "job")
    people = {"ann": person(topic("job", *effects, when=(flag("asked", negated=True),)))}
    game = apart(people=people, quests={"job": quest("done")})
    game.ask("job", hero=1)
    assert (can_ask(game, "job", seat=1), game.party.offers) == (False, ())
    game.ask("job")
    assert (game.party.offers, game.each("coins"), can_ask(game, "job")) == (("job",), [0, 9], False)
    assert game.told(events.Forestalled)


@pytest.mark.rule("W12")
def test_in_emberwake_one_players_asking_around_leaves_the_other_every_offer():
    game = start(2, options={"content": built_in.campaign("emberwake")})
    game.play(GoApart(1))
    for seat in (1, 0):
        for move in game.offered(Ask, seat=seat):
            game.play(move)
        assert set(game.state.party_of(seat).offers) == {"nobody_home", "plum_cake", "the_magistrate"}


@pytest.mark.rule("W12")
def test_what_is_learned_is_a_partys_own_until_it_joins_another():
    people = {"ann": person(topic("word", Effect("learn", "word")), topic("say", when=(flag("word"),)))}
    game = apart(people=people)
    game.ask("word", hero=1)
    assert (can_ask(game, "say", seat=1), can_ask(game, "say"), can_ask(game, "word")) == (True, False, True)
    game.join()
    assert (can_ask(game, "say"), can_ask(game, "word")) == (True, False)


@pytest.mark.rule("W11")
def test_one_partys_failure_does_not_bar_another():
    game = apart(people={"ann": person(topic("plead", trap=Trap("perception", 12, "", "")))})
    game.ask("plead", 1, hero=1)
    assert [can_ask(game, "plead", seat) for seat in (0, 1)] == [True, False]


@pytest.mark.rule("W28")
def test_whoever_did_a_step_is_paid_wherever_they_are_and_a_bystander_is_told_the_truth():
    topics = (
        topic("job", Effect("force", "job")),
        *(topic(id, Effect("set", id)) for id in ("deed", "report")),
    )
    job = quest("deed", "report", rewards=(Effect("earn", amount=45),))
    game = start(3, people={"ann": person(*topics)}, quests={"job": job})
    game.ask("job")
    game.play(GoApart(1))
    game.play(GoApart(2))
    game.ask("deed")
    game.walk((2, 1))
    game.ask("report", hero=1)
    assert [event.to for event in game.told(events.QuestDone)] == [(1,), (0,)]
    game.play(ShareEvenly(1))
    game.play(Wait(2))
    assert (game.each("experience"), game.each("coins")) == ([100, 100, 0], [22, 23, 0])
    assert (game.told(events.QuestDone), len(game.told(events.QuestMissed))) == ([], 1)


@pytest.mark.rule("W28")
def test_beating_the_foes_where_a_lead_points_is_a_step():
    job = Quest("", "", (Lead("", (flag("done"),), "den"),), 100, "")
    people = {"ann": person(topic("job", Effect("force", "job"), Effect("set", "done")))}
    game = apart(**den(), people=people, quests={"job": job})
    game.play(Step(0, (2, 1)), FIRST)
    game.play(Attack(0, 0), 10, 1)
    game.ask("job", hero=1)
    assert game.hero.experience == 20 + 100


@pytest.mark.rule("W19")
def test_one_party_fights_an_encounter_at_a_time_and_its_dead_are_dead_for_all():
    game = apart(**den())
    game.play(Step(0, (2, 1)), FIRST)
    game.play(Step(1, (2, 1)))
    assert (game.seen(1).standoff.engaged, game.offered(Charge, BackOff, seat=1)) == (True, [BackOff(1)])
    game.play(Attack(0, 0), 10, 1)
    assert (game.seen(1).standoff, game.each("coins"), game.each("experience")) == (None, [50, 0], [20, 0])


@pytest.mark.rule("W19")
def test_a_third_of_a_dragon_pays_a_third():
    lair = {
        "sites": {"den": site((2, 1), encounter="it")},
        "encounters": {"it": Encounter("", {"dragon": 1})},
    }
    game = apart(**lair)
    game.train(strength=99)
    game.play(Step(0, (2, 1)), FIRST)
    game.play(Attack(0, 0), 10, 1)
    game.walk((2, 1), hero=1)
    assert (game.each("experience"), game.seen(1).fight) == ([990, 0], None)


@pytest.mark.rule("W5")
def test_a_distant_death_is_news_only_on_meeting():
    game = apart(people=DOOM)
    game.walk((2, 1))
    before = [game.state.view(seat) for seat in (0, None)]
    game.ask("doom", hero=1)
    assert [game.state.view(seat) for seat in (0, None)] == before
    game.play(TakeReady(1))
    assert [game.state.view(seat) for seat in (0, None)] == before
    game.walk(HOME)
    assert (game.state.view(0).elsewhere, game.state.view(0).names) == ((2,), game.state.names)


@pytest.mark.rule("W14")
def test_a_creatures_other_weapons_are_known_once_they_are_used():
    game = start()
    game.attacked("knight")
    assert [blow.name for blow in game.seen().fight.foes[0].creature.blows] == ["fist"]
    game.play(Hold(0), Drawn(2, of=2), 1, 6)
    assert [blow.name for blow in game.seen().fight.foes[0].creature.blows] == ["fist", "lance"]


@pytest.mark.rule("W14")
def test_poison_and_breath_are_not_seen_at_first_sight():
    adder, dragon = start(), start()
    adder.attacked("adder")
    dragon.attacked("dragon")
    assert adder.seen().fight.foes[0].creature.blows[0].effect is None
    assert dragon.seen().fight.foes[0].creature.breath is None
    adder.play(Hold(0), 1, 6)
    assert adder.seen().fight.foes[0].creature.blows[0].effect == "poison"
