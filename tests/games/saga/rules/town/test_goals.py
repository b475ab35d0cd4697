"""A quest's step that is aimed at a site, a room, an encounter, a thing or a person."""

import pytest

from dicehall.games.saga.rules import events
from dicehall.games.saga.rules.gm.content_commands import AddQuest
from dicehall.games.saga.rules.gm.foe_commands import ChangeFoe
from dicehall.games.saga.rules.model.campaign import Effect, Encounter, Lead, Quest
from dicehall.games.saga.rules.story.marks import doers_of
from dicehall.games.saga.rules.travel.places import GoIn, GoTo
from tests.games.saga.rules.position import FIRST, HOME, flag, person, place, room, site, start, topic

pytestmark = pytest.mark.rule("W12")

EAST = HOME[0] + 1, HOME[1]


def questing(*leads, **plan):
    quests = {"job": Quest("Job", "", leads, 100, "")}
    return start(quests=quests, opening=(Effect("force", "job"),), **plan)


def cave(**cellar):
    return {"home": place(hall=room(0), cellar=room(1, **cellar))}


def is_done(game):
    return "job" in game.state.endings


def test_a_quest_aimed_at_a_room_is_not_finished_at_the_mouth():
    game = questing(Lead("Go", site="home", room="cellar"), sites=cave())
    game.play(GoIn(0))
    assert not is_done(game)
    game.play(GoTo(0, (1, 0)))
    assert is_done(game)


@pytest.mark.parametrize("goal", [{"site": "home", "room": "cellar"}, {"encounter": "den"}])
def test_a_held_room_must_be_won(goal):
    plan = {"sites": cave(encounter="den"), "encounters": {"den": Encounter("", {"wolf": 1})}}
    game = questing(Lead("Go", **goal), **plan)
    game.play(GoIn(0))
    game.play(GoTo(0, (1, 0)), FIRST)
    assert not is_done(game)
    game.state.gm, game.state.seats, game.state.automatic = 1, 2, game.state.rulings
    game.rule(ChangeFoe(0, 0, life=0))
    assert is_done(game)


def test_making_peace_settles_an_encounter_but_its_not_being_there_yet_does_not():
    plea = topic("plead", Effect("set", "peace"))
    den = Encounter("", {"wolf": 1}, (flag("awake"), flag("peace", negated=True)), (plea,))
    home = site(encounter="den", topics=(topic("shout", Effect("set", "awake")),))
    game = questing(Lead("Go", encounter="den"), sites={"home": home}, encounters={"den": den})
    game.ask("shout")
    assert not is_done(game)
    game.ask("plead")
    assert is_done(game)


def test_a_thing_is_a_goal_once_it_is_held():
    game = questing(Lead("Go", item="seal"), people={"ann": person(topic("gift", Effect("give", "seal")))})
    assert not is_done(game)
    game.ask("gift")
    assert is_done(game)


def test_going_back_to_someone_counts_only_in_its_turn():
    leads = Lead("Out", site="stones"), Lead("Back", site="home", person="ann")
    game = questing(*leads, sites={"stones": site(EAST)}, people={"ann": person()})
    assert game.party.quests == {"job": 0}
    game.walk(EAST)
    assert [each.text for each in game.told(events.LeadFound)] == ["Back"]
    assert doers_of(game.state, "step", "job") == (0,)
    game.walk(HOME)
    assert is_done(game)


def test_a_site_beside_a_condition_only_marks_the_map():
    people = {"ann": person(topic("deed", Effect("set", "done")))}
    game = questing(Lead("Go", (flag("done"),), "stones"), sites={"stones": site(EAST)}, people=people)
    game.ask("deed")
    assert is_done(game)


def test_a_gm_aims_a_quest_and_it_points_to_its_goal():
    game = start(gm=True, sites={"stones": site(EAST)}, people={"ann": person(site="stones")})
    game.rule(AddQuest("Ann", "Lost.", "Find her.", 100, site="home", goal="person ann"))
    assert game.state.content.quests["gm.0"].leads == (Lead("Find her.", site="stones", person="ann"),)
    assert game.refusal(AddQuest("A", "B", "C", 1, goal="room home/none"), game.state.gm)
