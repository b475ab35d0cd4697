"""The map, the scribe and the cartographer, and parties that part and meet."""

import pytest

from dicehall.games.saga.rules import events
from dicehall.games.saga.rules.character.experience import ShareEvenly
from dicehall.games.saga.rules.character.naming import Rename
from dicehall.games.saga.rules.combat.fighting import Attack
from dicehall.games.saga.rules.combat.standoff import Charge
from dicehall.games.saga.rules.model.campaign import Effect, Encounter
from dicehall.games.saga.rules.model.chart import BLANK, letter_at
from dicehall.games.saga.rules.model.party import Note, Pin
from dicehall.games.saga.rules.story.journal import (
    NOTES_LIMIT,
    PINS_LIMIT,
    Paint,
    SetPin,
    StrikeNote,
    WriteNote,
)
from dicehall.games.saga.rules.travel.joining import JoinParty
from dicehall.games.saga.rules.travel.overland import Plot, Step
from dicehall.games.saga.rules.travel.parties import GoApart, Retire, TakeRole
from dicehall.games.saga.rules.travel.sleep import Wait
from tests.games.saga.rules.position import HOME, flag, person, quest, site, start, topic

BY_HAND = {"draw_it_yourself": True}
DOOM = {"ann": person(topic("doom", Effect("hurt", amount=20)))}


def known(game, seat=0):
    chart = game.seen(seat).chart
    return {(x, y) for x in range(8) for y in range(5) if letter_at(chart, x, y) != BLANK}


def block(width, height):
    return {(x, y) for x in range(width) for y in range(height)}


def apart(seats=2, **plan):
    game = start(seats, **plan)
    game.play(GoApart(1))
    return game


def seats_of(game):
    return sorted(party.seats for party in game.state.parties.values())


@pytest.mark.rule("W5")
def test_the_map_starts_blank_and_fills_in_one_cell_around():
    game = start()
    assert (game.state.view(0).size, known(game)) == ((8, 5), block(3, 3))
    game.walk((2, 1))
    assert known(game) == block(4, 3)


@pytest.mark.rule("W5")
def test_hills_and_wings_show_two_cells():
    assert known(start(land=["h" * 8] * 5)) == block(4, 4)
    game = start()
    game.carry("griffin", worn=True)
    game.walk((2, 1))
    assert known(game) == block(5, 4)


@pytest.mark.rule("W5")
def test_there_are_eight_directions_and_the_leader_picks_one():
    game = start(2)
    assert {move.to for move in game.offered(Step)} == block(3, 3) - {HOME}
    assert (game.offered(Step, seat=1), game.state.to_act()) == ([], (0,))


@pytest.mark.rule("W5")
def test_each_party_knows_only_what_it_saw_until_they_meet():
    game = apart(sites={"mill": site((4, 1))})
    game.walk((2, 1), (3, 1), hero=1)
    assert game.told(events.Sighted)
    assert not any(event.seen_by(0) or event.seen_by(None) for event in game.events)
    game.play(WriteNote(1, "A mill"))
    assert (known(game), list(game.seen().sites), game.seen().notes) == (block(3, 3), ["home"], ())
    assert game.state.to_act() == (0, 1)
    game.walk((2, 1), (3, 1))
    game.join()
    assert (seats_of(game), known(game)) == ([(0, 1)], block(5, 3))
    assert game.seen().notes == (Note(4, "A mill"),)


def test_bots_left_alone_wait_and_the_person_keeps_the_tokens():
    game = start(["human", "bot:normal"], opening=(Effect("give", "seal"),))
    game.play(GoApart(0))
    assert (game.state.to_act(), game.state.moves(1)) == ((0,), ())
    assert (game.party.tokens, game.state.party_of(1).tokens) == ({"seal": 1}, {})
    game.walk((2, 1), HOME)
    assert (seats_of(game), game.party.tokens) == ([(0, 1)], {"seal": 1})


def test_bots_lead_only_when_no_person_plays():
    assert start(["bot:normal", "human"]).state.to_act() == (1,)
    assert start(["bot:normal", "bot:normal"]).state.to_act() == (0,)


def test_a_leader_acts_for_bots_outside_fights_only():
    game = start(["human", "human", "bot:normal"])
    assert [game.seen(seat).hands for seat in range(3)] == [(0, 2), (1,), (2,)]
    game.attacked("rat")
    assert game.offered(Attack) == [Attack(0, 0)]


def test_bots_follow_the_only_person_with_them_into_another_party():
    game = apart(["human", "human", "bot:normal"])
    game.join()
    assert seats_of(game) == [(0, 1, 2)]


def test_a_player_who_is_making_a_character_is_not_left_behind():
    game = apart(3, people=DOOM)
    game.ask("doom")
    game.join(asker=2)
    assert (seats_of(game), game.told(events.Wiped)) == ([(0, 1, 2)], [])


def test_one_person_can_change_parties_and_what_they_bring_counts_at_once():
    people = {"ann": person(topic("job", Effect("force", "job")), topic("do", Effect("set", "done")))}
    game = apart(3, people=people, quests={"job": quest("done")})
    game.ask("job", hero=1)
    game.ask("do")
    game.play(GoApart(0))
    game.play(JoinParty(0, game.state.party_of(1).id))
    game.play(JoinParty(1, game.party.id))
    assert seats_of(game) == [(0, 1), (2,)]
    assert game.seen().quests[0].state == "done"


@pytest.mark.rule("W28")
def test_a_reward_stays_with_those_who_earned_it_when_others_arrive():
    people = {"ann": person(topic("job", Effect("force", "job"), Effect("set", "done")))}
    game = apart(people=people, quests={"job": quest("done")})
    game.walk((2, 1))
    game.ask("job", hero=1)
    game.walk(HOME)
    game.play(*game.offered(ShareEvenly, seat=1))
    game.join()
    assert game.each("experience") == [0, 100]


def test_the_end_waits_for_the_reward_of_another_party():
    people = {"ann": person(topic("win", Effect("force", "main"), Effect("set", "victory")))}
    game = apart(people=people)
    game.ask("win")
    game.play(Wait(1))
    assert game.state.outcome is None
    game.play(ShareEvenly(0))
    assert game.state.outcome.winners == (0, 1)


def den(*topics):
    rats = Encounter("", {"rat": 3}, (flag("peace", True),), topics, effects=(Effect("earn", amount=50),))
    return {"sites": {"den": site((2, 1), encounter="rats")}, "encounters": {"rats": rats}}


def test_a_party_that_comes_upon_a_standoff_can_share_it():
    game = apart(**den(topic("plead")))
    game.walk((2, 1), hero=1)
    game.walk((2, 1))
    game.join()
    assert (seats_of(game), game.party.facing) == ([(0, 1)], "rats")


def test_there_is_nobody_to_charge_once_another_party_has_made_peace():
    game = apart(**den(topic("plead")), people={"ann": person(topic("treaty", Effect("set", "peace")))})
    game.walk((2, 1))
    game.ask("treaty", hero=1)
    game.play(Charge(0))
    assert (game.party.fight, game.party.facing) == (None, None)


def test_the_leader_closes_the_campaign_only_with_everyone_there():
    assert apart().refusal(Retire(0)) == "not-together"
    game = start(2)
    assert game.refusal(Retire(1)) == "not-your-role"
    game.play(Retire(0))
    assert game.state.outcome.reason == "retired"
    assert game.refusal(Retire(0)) == "game-is-over"


@pytest.mark.rule("W6")
def test_a_party_picks_its_scribe_and_cartographer_and_a_lone_player_is_both():
    game = start(2)
    game.play(TakeRole(1, "scribe"))
    assert game.refusal(WriteNote(0, "Mine")) == "not-your-role"
    assert game.refusal(SetPin(1, HOME, "Mine")) == "not-your-role"
    game.play(WriteNote(1, " Rain "))
    game.play(SetPin(0, (7, 4), "Here be  dragons"))
    assert (game.seen().notes, game.seen(1).pins) == ((Note(0, "Rain"),), (Pin((7, 4), "Here be dragons"),))
    assert game.refusal(StrikeNote(0, 0)) == "not-your-role"
    game.play(GoApart(1))
    assert [set(game.seen(seat).roles.values()) for seat in (0, 1)] == [{0}, {1}]
    game.play(StrikeNote(0, 0))
    game.play(SetPin(0, (7, 4), ""))
    assert (game.seen().notes, game.seen().pins) == ((), ())
    assert game.seen(1).notes == (Note(0, "Rain"),)


@pytest.mark.rule("W6")
def test_a_map_drawn_by_hand_keeps_its_mistakes():
    game = start(land=["..o....."] * 5, options=BY_HAND)
    assert known(game) == set()
    assert ((2, 1), "lake", False) in game.told(events.Described)[0].near
    game.play(Paint(0, (HOME, (2, 1), (3, 1)), "="))
    assert known(game) == {HOME, (2, 1), (3, 1)}
    game.play(Plot(0, (3, 1), go=True))
    assert (game.party.cell, len(game.told(events.NoWay))) == (HOME, 1)


@pytest.mark.parametrize(
    ("command", "reason"),
    [
        (Rename(0, " \n"), "no-text"),
        (Rename(0, "x" * 25), "text-too-long"),
        (Rename(0, "a\x00"), "not-plain-text"),
        (WriteNote(0, ""), "no-text"),
        (WriteNote(0, "x" * 1001), "text-too-long"),
        (WriteNote(0, "\ud800"), "not-plain-text"),
        (StrikeNote(0, 0), "no-such-note"),
        (StrikeNote(0, -1), "no-such-note"),
        (SetPin(0, (8, 0), "x"), "off-the-map"),
        (SetPin(0, (0, -1), "x"), "off-the-map"),
        (SetPin(0, HOME, "x" * 41), "text-too-long"),
        (Paint(0, (HOME,), "?"), "bad-paint"),
        (Paint(0, (HOME,), ""), "bad-paint"),
        (Paint(0, (HOME,) * 401, "."), "bad-paint"),
        (Paint(0, ((10**30, 0),), "."), "off-the-map"),
        (Rename(9, "Nobody"), "not-your-character"),
    ],
)
def test_what_cannot_be_written_is_refused(command, reason):
    assert start(options=BY_HAND).refusal(command, seat=0) == reason


def test_the_journal_and_the_map_hold_only_so_much():
    game = start()
    game.party.notes = (Note(0, "x"),) * NOTES_LIMIT
    game.party.pins = tuple(Pin((n, 0), "x") for n in range(PINS_LIMIT))
    assert game.refusal(WriteNote(0, "y")) == "journal-full"
    assert game.refusal(SetPin(0, HOME, "y")) == "map-full"
    assert game.refusal(Paint(0, (HOME,), ".")) == "map-draws-itself"
    game.play(SetPin(0, (0, 0), "y"))
    assert game.party.pins[-1] == Pin((0, 0), "y")


def test_a_character_can_be_renamed_even_in_a_fight():
    game = start()
    game.attacked("rat")
    game.play(Rename(0, " Old  Tom", look=True))
    assert (game.hero.name, game.hero.look, game.state.names) == ("Old Tom", 1, ("Old Tom",))
    assert game.offered(Attack)


@pytest.mark.rule("W4")
def test_a_bot_leader_waits_for_a_fallen_companions_successor():
    game = start(["bot:normal"] * 2)
    game.set(1, life=1, woke=-999)
    game.play(Wait(0))
    assert game.state.to_act() == (1,)
