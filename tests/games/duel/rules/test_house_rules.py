"""Each house rule, and options that are refused."""

import pytest
from msgspec.structs import replace

from dicehall.engine import Refused
from dicehall.engine.dice import SeededDice
from dicehall.games.duel.rules.events import Announced, RunePassed
from dicehall.games.duel.rules.model.pieces import BEAST
from dicehall.games.duel.rules.model.runes import OVERLAYS
from tests.games.checked_dice import Drawn
from tests.games.duel.rules.position import (
    BLUE,
    BOARD,
    GAME,
    LINNET,
    ODO,
    RED,
    VESPER,
    WORKS,
    answer,
    at,
    cast,
    dealt,
    duel,
    spell,
)


def test_income_adds_one_power_in_each_phase_1():
    game = duel(income=True, power=(0, 0))
    game.turn_of(RED)
    assert game.power == [0, 1]
    game.turn_of(BLUE)
    assert game.power == [1, 1]


@pytest.mark.parametrize("on", [False, True])
def test_the_beast_may_be_kept_in_play(on):
    board = replace(BOARD, specials=tuple(range(11)))
    deals = [sum(dealt(seed, board, beast_in_play=on).face_down.values(), ()) for seed in range(30)]
    assert {(len(tokens), tokens.count("beast")) for tokens in deals} == {(22, 1), (22, int(on))}


@pytest.mark.parametrize(("round", "awake"), [(2, [False, True, True]), ("never", [False] * 3)])
def test_the_beast_may_wake_in_another_round_or_never(round, awake):
    game, seen = duel(beast_wakes=round), []
    for number in (1, 2, 30):
        game.state.round = number
        game.end_round()
        seen.append(BEAST in game)
    assert seen == awake


@pytest.mark.parametrize("seat", [RED, None])
def test_open_hands_show_runes_and_spells_but_no_face_down_token(seat):
    views = []
    for token in ("wand", "orb"):
        game = duel(open_hands=True, odo=at(0, "illusion wall heal"), tokens={1: token})
        game.play(cast(ODO, "illusion wall", field=0), dice=[WORKS])
        views.append(view := game.state.view(seat))
    assert (view.pieces[ODO].runes, view.lasting[0].spell) == (("heal",), spell("illusion wall"))
    assert views[0] == views[1]


@pytest.mark.parametrize("seat", [BLUE, RED, None])
def test_open_hands_veil_nothing_in_the_story(seat):
    game = duel(
        open_hands=True, odo=at(0, "illusion wall"), linnet=at(1, "attack rune"), vesper=at(2, "heal")
    )
    game.play(
        cast(ODO, "illusion wall", field=0),
        cast(LINNET, "attack rune", VESPER),
        dice=[WORKS, WORKS, Drawn(1, of=1)],
    )
    told = [event for event in game.told(Announced, RunePassed) if event.seen_by(seat)]
    assert (told[0].deed.spell, told[-1].rune) == (spell("illusion wall"), "heal")


def test_arrange_for_me_knows_which_transfer_is_allowed():
    hand = ("transfer", "fire", "rune", *OVERLAYS, *OVERLAYS, "trap", "trap")
    for on, target in ((False, "fire"), (True, "rune")):
        state = dealt(transfer_rune=on)
        state.hands = (hand, state.hands[RED])
        state.relist()
        assert {"transfer", "fire", "rune"} & set(state.moves(BLUE)[0].master) == {"transfer", target}


def test_transfer_rune_takes_the_place_of_transfer_fire():
    game = duel(
        transfer_rune=True, odo=at(0, "transfer fire rune"), vesper=at(2, "heal life"), grub=at(3, "heal")
    )
    assert (game.aims(ODO, "transfer fire"), game.aims(ODO, "transfer rune")) == (set(), {VESPER})
    game.play(cast(ODO, "transfer rune", VESPER), dice=[WORKS, Drawn(2, of=2)])
    assert (game.runes(ODO), game.runes(VESPER), game.lives(VESPER)) == (
        "transfer life fire rune",
        "heal",
        [5],
    )


def test_transfer_rune_changes_no_other_pair():
    game = duel(transfer_rune=True, odo=at(0, "attack fire life"), vesper=at(1))
    assert [move.spell for move in game.actions(ODO)] == [spell("attack fire")]


@pytest.mark.parametrize(
    "reply", [answer(VESPER, "defence rune", VESPER), answer(VESPER, "hold rune", against=ODO)]
)
def test_transfer_rune_is_stopped_by_defence_or_hold(reply):
    game = duel(transfer_rune=True, odo=at(0, "transfer rune"), vesper=at(2, "defence hold rune"))
    game.play(cast(ODO, "transfer rune", VESPER), reply, dice=[WORKS] * (1 if reply.against else 2))
    assert game.runes(VESPER) == "defence hold rune"


@pytest.mark.parametrize(("before", "face", "after"), [(6, 1, 4), (6, 2, 5), (6, 3, 6), (6, 6, 9), (1, 1, 0)])
def test_the_ring_may_drain_power_but_not_below_nothing(before, face, after):
    game = duel(draining_ring=True, odo=at(0, "ring"), power=(before, 6))
    game.turn_of(BLUE, dice=[face])
    assert game.power == [after, 6]


def test_other_life_magic_and_power():
    numbers = {"master_life": 12, "master_magic": 6, "apprentice_life": 2, "apprentice_magic": 1}
    view = dealt(starting_power=9, **numbers).view(None)
    side = [(12, 12, 6), (2, 2, 1), (2, 2, 1)]
    assert [(mage.life, mage.full_life, mage.magic) for mage in view.pieces.values()] == side * 2
    assert view.power == (9, 9)


@pytest.mark.parametrize(
    "options",
    [
        {"master_life": 0},
        {"master_life": 21},
        {"apprentice_life": "many"},
        {"master_magic": 7},
        {"apprentice_magic": -1},
        {"starting_power": -1},
        {"starting_power": 41},
        {"beast_wakes": 0},
        {"beast_wakes": 61},
        {"beast_wakes": "soon"},
        {"income": "perhaps"},
        {"incme": True},
        {"content": 7},
        {"content": "no-such-library"},
        {"content": BOARD, "generate": {"seed": 1}},
        {"generate": {"seed": -1}},
        {"seats": ["human"]},
        {"seats": ["human"] * 3},
    ],
    ids=lambda options: " ".join(options),
)
def test_a_bad_option_is_refused(options):
    with pytest.raises(Refused):
        GAME.new(SeededDice(1), **options)


@pytest.mark.parametrize(
    "data",
    [
        {"type": "auto_pass"},
        {"type": "auto_pass", "on": "yes"},
        {"type": "resign", "side": 1},
        {"type": "hand_out", "master": ["sword"], "first": [], "second": []},
        {"type": "walk", "piece": 1, "path": [2]},
    ],
)
def test_a_malformed_command_is_refused(data):
    with pytest.raises(Refused):
        GAME.read_command(data)
