import pytest

from dicehall.engine.pictures import shown_by
from dicehall.games.saga.rules.gm.picture_commands import (
    ClearScreen,
    HandOut,
    SetMap,
    SetPicture,
    WriteHandout,
)
from dicehall.games.saga.rules.model.campaign import Effect, Variant
from dicehall.games.saga.rules.model.pictures import Handout
from dicehall.games.saga.rules.story.handouts import HandedOut
from dicehall.games.saga.rules.travel.parties import GoApart
from dicehall.games.saga.rules.travel.places import GoIn
from tests.games.saga.rules.position import SAGA, flag, person, place, quest, room, start, topic

PICTURE = "pic_" + "a" * 32
LETTER = Handout("A letter", "Come.", PICTURE)


def held(game):
    return [[each.handout.title for each in game.state.view(seat).pictures.handouts] for seat in (0, 1, None)]


def test_a_handout_can_be_a_quests_reward():
    people = {"ann": person(topic("job", Effect("force", "job"), Effect("set", "finished")))}
    quests = {"job": quest("finished", rewards=(Effect("show", "letter"),))}
    game = start(2, people=people, quests=quests, handouts={"letter": LETTER})
    assert shown_by(game.state.view(0)) == set()
    game.ask("job")
    assert held(game) == [["A letter"]] * 3


def test_each_party_can_be_shown_it_and_joining_hands_nothing_over():
    game = start(
        2, people={"ann": person(topic("read", Effect("show", "letter")))}, handouts={"letter": LETTER}
    )
    game.play(GoApart(1))
    game.ask("read")
    assert held(game) == [["A letter"], [], []]
    assert [[event.seen_by(seat) for seat in (0, 1, None)] for event in game.told(HandedOut)] == [
        [True, False, False]
    ]
    game.ask("read", hero=1)
    game.join()
    assert held(game) == [["A letter"], ["A letter"], []]


def test_a_player_is_not_told_who_else_has_it():
    game = start(2, gm=True)
    game.rule(WriteHandout("Yours", to=(0,)))
    before = game.state.view(0)
    game.rule(HandOut("gm.0", to=(1,), screen=True))
    assert game.state.view(0) == before
    assert game.state.view(None).pictures.on_screen == Handout("Yours")
    game.rule(ClearScreen())
    assert game.state.view(None).pictures.on_screen is None


def test_one_can_be_written_now_and_shown_after_a_restart():
    game = start(2, gm=True)
    game.rule(WriteHandout(" A  page ", "One.\n\nTwo.\n", later=True))
    assert (held(game), game.events) == ([[], [], []], [])
    game.state = SAGA.restore(start().state.content, SAGA.save(game.state))
    game.rule(HandOut("gm.0"))
    assert game.state.view(1).pictures.handouts[0].handout == Handout("A page", "One.\n\nTwo.")


def test_a_picture_shows_when_its_subject_is_met():
    variant = Variant((flag("never", negated=True),), "Hm.", "guard")
    sites = {"home": place(hall=room(0), cellar=room(1))}
    game = start(gm=True, sites=sites, people={"ann": person(room="hall", variants=(variant,))})
    subjects = [
        ("site", "home"),
        ("person", "ann"),
        ("room", "home", "hall"),
        ("item", "sword"),
        ("creature", "rat"),
    ]
    pictures = [f"pic_{number:032}" for number in range(5)]
    for subject, picture in zip(subjects, pictures, strict=True):
        game.rule(SetPicture(*subject, picture=picture))
    game.rule(SetPicture("room", "home", "cellar", PICTURE))
    assert shown_by(game.state.view(0)) == {pictures[0]}
    game.play(GoIn(0))
    assert shown_by(game.state.view(0)) == set(pictures[1:3])
    game.carry("sword")
    game.state.automatic = game.state.rulings
    game.attacked("rat")
    assert shown_by(game.state.view(0)) == set(pictures[2:])
    for subject in subjects:
        game.rule(SetPicture(*subject))
    assert shown_by(game.state.view(0)) == set()


@pytest.mark.parametrize(
    ("command", "refusal"),
    [
        (WriteHandout(" "), "no-text"),
        (WriteHandout("A", picture="../x"), "no-such-picture"),
        (WriteHandout("A", to=(7,)), "unknown-word"),
        (HandOut("nothing"), "unknown-word"),
        (SetPicture("room", "home", "attic"), "unknown-word"),
        (SetPicture("person", "home"), "unknown-word"),
        (SetMap(PICTURE, left=50), "out-of-range"),
        (SetMap(PICTURE, top=float("nan")), "out-of-range"),
    ],
)
def test_what_makes_no_sense_is_refused(command, refusal):
    game = start(gm=True)
    assert game.refusal(command, game.state.gm) == refusal
    assert game.refusal(command, 0) == "only-gm"
