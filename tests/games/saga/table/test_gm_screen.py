"""What the game master's page shows of the parties."""

import pytest

import dicehall
from dicehall.catalog import manifest
from dicehall.games.saga.rules.gm.encounter_commands import StartFight
from dicehall.games.saga.rules.gm.world_commands import Focus
from dicehall.games.saga.rules.story.journal import Paint
from tests.games.saga.rules.character.test_lending import comings_and_goings

SAGA = manifest("saga")
PRESENTER = SAGA.present("en")


def regions(state, seat):
    return PRESENTER.regions(state.view(seat), state.moves(seat), "/table")


def land(state, seat):
    return {name: html for name, html in regions(state, seat).items() if name.startswith("chunk-")}


@pytest.mark.rule("W6")
def test_their_drawing_has_only_what_the_players_drew_and_know():
    dice = dicehall.Dice(seed=1)
    state = SAGA.game.new(dice, seats=["human", "gm"], draw_it_yourself=True)
    while state.moves(1):
        state.play(1, state.moves(1)[0], dice)
    assert land(state, 0) == {}
    state.play(0, Paint(0, ((1, 1),), "f"), dice)
    assert len(land(state, 1)) > 1
    state.play(1, Focus(0, painted=True), dice)
    assert (land(state, 1), list(land(state, 0))) == (land(state, 0), ["chunk-0"])
    assert state.view(1).party.sites == state.view(0).party.sites


@pytest.mark.parametrize("seed", range(2))
def test_through_splits_and_rejoins_the_gm_is_shown_every_ruling_and_every_line(seed):
    rulings, counts = 0, set()
    for state, told in comings_and_goings(seed, 200):
        view, answers = state.view(state.gm), state.moves(state.gm)
        assert all(PRESENTER.line(view, event).text for event in told if event.seen_by(state.gm))
        assert view.behind.following in state.parties
        counts.add(len(state.parties))
        if answers or any(event.tag in ("met", "parted", "rostered") for event in told):
            asked = regions(state, state.gm)["ruling"]
            assert asked.count("data-move=") == len(answers)
            assert all(f'data-move="{answer.id}"' in asked for answer in answers)
            rulings += bool(answers)
    assert rulings
    assert len(counts) > 1


def fight_begun_by_the_gm():
    dice = dicehall.Dice(seed=1)
    state = SAGA.game.new(dice, seats=["human", "gm"], party=["ready"])
    while state.moves(1):
        state.play(1, state.moves(1)[0], dice)
    return state, state.play(1, StartFight(0, "wolf", 3), dice), dice


def test_a_fight_has_no_volley_until_the_gm_says_who_strikes_first():
    state, _, dice = fight_begun_by_the_gm()
    page = "".join(regions(state, 0).values())
    assert "Who strikes first?" in page and "volley" not in page and "are fighting" not in page
    state.play(1, state.moves(1)[0], dice)
    assert "Who strikes first?" not in "".join(regions(state, 0).values())


@pytest.mark.rule("W15")
def test_a_d10_is_not_drawn_as_a_d6():
    state, told, dice = fight_begun_by_the_gm()
    while not any(event.tag == "struck" and event.defence.face for event in told):
        seat = state.to_act()[0]
        told += state.play(
            seat,
            SAGA.bot("normal")(0).choose(state.view(seat), state.moves(seat))
            if seat == 0
            else state.moves(1)[0],
            dice,
        )
    throws = {
        e.tag: PRESENTER.beat(state.view(0), e).throw
        for e in told
        if e.tag in ("initiative_rolled", "struck")
    }
    assert (throws["initiative_rolled"].sides, throws["struck"].sides, throws["struck"].against.sides) == (
        10,
        10,
        6,
    )
