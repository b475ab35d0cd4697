"""A line of the story stays true: for every reader, and whatever happens afterwards."""

import re

import pytest
from msgspec.structs import replace

import dicehall
from dicehall.catalog import manifest
from dicehall.engine.gm import Declare, Narrate, RollTyped
from dicehall.games.delve.rules.gm.sheet_commands import BringIn
from dicehall.games.saga.rules.character.creation import TakeReady
from dicehall.games.saga.rules.character.naming import RENAMINGS_LIMIT, Rename
from dicehall.games.saga.rules.events import Paid
from dicehall.games.saga.rules.gm.sheet_commands import Adjust
from dicehall.games.saga.rules.town.services import BuyHealing
from tests.games.saga.rules.gm.test_gm_commands import mastered
from tests.games.saga.rules.position import person, start

SAGA, DELVE = manifest("saga"), manifest("delve")
GM = 2


def lines(parts, state, events, seat=GM, language="en"):
    beats = (parts.present(language).line(state.view(seat), event) for event in events)
    return [f"{beat.text} {beat.aside}".strip() for beat in beats]


def speak(state):
    dice = dicehall.Dice(seed=1)
    return [
        *state.play(0, Declare(0, "I jump"), dice),
        *state.play(GM, Narrate("Psst", to=(0,)), dice),
        RollTyped(0, 6, 4, state.characters(0)),
    ]


def said_by(name):
    return [
        f"{name} tries something: I jump",
        f"Psst Heard only by {name} and the GM.",
        f"{name} rolls a d6 by hand: 4.",
    ]


def unrecorded(events):
    return [replace(event, characters=None) for event in events]


def test_a_wayfarers_line_keeps_the_name_of_a_character_who_has_since_been_replaced():
    game = mastered()
    name, first = game.hero.name, speak(game.state)
    assert lines(SAGA, game.state, unrecorded(first)) == said_by(name)
    game.rule(Adjust(0, "life", -999))
    between = speak(game.state)
    game.play(TakeReady(0))
    assert lines(SAGA, game.state, first) == said_by(name)
    assert lines(SAGA, game.state, between + unrecorded(first)) == said_by("Player 1") * 2
    assert lines(SAGA, game.state, speak(game.state)) == said_by(game.heroes[2].name)
    assert said_by(name)[0] in SAGA.present("en").journal(game.state.view(0), first)


def test_a_three_lives_line_keeps_the_name_of_a_hero_who_has_since_been_replaced():
    dice = dicehall.Dice(seed=1)
    state = DELVE.game.new(dice, seats=["human", "human", "gm", "human"])
    name, first = state.heroes[0].name, speak(state)
    state.heroes[0].lives = 0
    BringIn(0, "Heir", state.heroes[0].look, beside=1, picks=0).run(state, dice)
    state.advance(dice)
    assert lines(DELVE, state, first + unrecorded(first)) == said_by(name) * 2
    assert lines(DELVE, state, speak(state)) == said_by("Heir")


def test_lines_keep_the_names_of_then_through_renamings():
    game, story = mastered(), []
    first = game.hero.name
    for name in ("Bea", "Cid", "Cid"):
        game.rule(Adjust(0, "coins", 5))
        story += game.events
        game.play(Rename(0, name))
        story += game.events
    assert lines(SAGA, game.state, story) == [
        f"{first} gains 5 coins.",
        f"{first} is now called Bea.",
        "Bea gains 5 coins.",
        "Bea is now called Cid.",
        "Cid gains 5 coins.",
    ]


def test_past_the_limit_a_character_can_change_their_face_but_not_their_name():
    game = mastered()
    game.state.former_names = ((0, "Ann"),) * RENAMINGS_LIMIT
    assert game.refusal(Rename(0, "Bea")) == "renamed-too-often"
    game.play(Rename(0, game.hero.name, look=True))
    assert game.hero.look == 1


@pytest.mark.parametrize(
    ("coins", "told"),
    [(35, "{0} pays 35 coins."), (0, "{2} pays 35 coins."), (5, "{0} and {2} pay 35 coins.")],
)
def test_a_fee_is_told_to_everyone_with_those_who_paid_it(coins, told):
    game = start(["human", "human", "bot:normal"], people={"ann": person(temple=35)})
    game.set(0, coins=coins, life=game.hero.life - 10)
    game.set(2, coins=50)
    game.play(*game.offered(BuyHealing))
    for seat in (0, 1, None):
        assert lines(SAGA, game.state, game.told(Paid), seat) == [told.format(*game.state.names)]


@pytest.mark.parametrize(
    ("language", "told"),
    [
        ("en", "The party pays 35 coins."),
        ("cs", "Družina platí 35 mincí."),
        ("pl", "Drużyna płaci 35 monet."),
        ("ru", "Отряд платит 35 монет."),
    ],
)
def test_a_fee_with_no_payers_is_the_partys(language, told):
    assert lines(SAGA, mastered().state, [Paid(35)], language=language) == [told]


@pytest.mark.parametrize("parts", [SAGA, DELVE], ids=["saga", "delve"])
@pytest.mark.parametrize(
    ("language", "you"),
    [
        ("en", r"your?|yours|yourselves"),
        ("cs", r"vy|vás|vám|vámi|vaš\w+|\w+íte|\w+áte|(ne)?jste"),
        ("pl", r"(?<!\$)was|wam|wami|wasz\w*|ciebie|twoi\w+|\w+(acie|ecie|icie)(?<!trakcie)"),
        ("ru", r"вы|вас|вам|вами|ваш\w*"),
    ],
)
def test_no_line_says_you_because_the_gm_spectators_and_absent_players_read_it_too(parts, language, you):
    story = (parts.folder / "locales" / language / "story.ftl").read_text(encoding="utf-8")
    assert [found[0] for found in re.finditer(rf"\b({you})\b", story, re.IGNORECASE)] == []
