"""The mages, the deal, and handing the runes out."""

from collections import Counter

import pytest
from msgspec.structs import replace

from dicehall.engine import Refused
from dicehall.engine.dice import SeededDice
from dicehall.games.duel.rules.combat.fights import Attack
from dicehall.games.duel.rules.events import HandShown
from dicehall.games.duel.rules.exploration.items import Drink
from dicehall.games.duel.rules.exploration.searching import Search
from dicehall.games.duel.rules.model.finds import FINDS
from dicehall.games.duel.rules.model.runes import RUNE_TOKENS
from dicehall.games.duel.rules.setup.dealing import HandOut, Redeal
from tests.games.duel.rules.dice import DuelDice
from tests.games.duel.rules.position import (
    BLUE,
    BOARD,
    GAME,
    LINNET,
    MONSTER,
    ODO,
    RED,
    VESPER,
    WIN,
    Position,
    at,
    cast,
    dealt,
    duel,
)

ELEVEN_SPECIALS = replace(BOARD, specials=tuple(range(11)))
PLAIN_RUNES = """defence attack transfer summon heal illusion hold life fire rune mage item monster wall
    suspend trap interrupt reflect reach"""
THE_FINDS = """talisman wand elixir water_of_life secret_passage pitfall fire_armour curse sword orb ring
    source fountain spear powder beast"""
BOX = Counter(f"{PLAIN_RUNES} {PLAIN_RUNES} dragon demon golem wraith {THE_FINDS}".split())


def holding(runes):
    """Blue has these runes, and others that make no spell with them."""
    state = dealt()
    hand = (*runes.split(), *["hold"] * 15)[:15]
    state.hands = hand, state.hands[RED]
    state.relist()
    return state


def shares(hand):
    return HandOut(hand[:7], hand[7:11], hand[11:])


@pytest.mark.rule("M2", "M4", "M60")
def test_the_defaults():
    view = GAME.new(SeededDice(1), content=BOARD).view(BLUE)
    side = [("master", 8, 5), ("apprentice", 5, 3), ("apprentice", 5, 3)]
    assert [(mage.kind, mage.life, mage.magic) for mage in view.pieces.values()] == side * 2
    assert (view.power, view.house.beast_wakes) == ((6, 6), 30)
    switches = ("income", "beast_in_play", "open_hands", "transfer_rune", "draining_ring")
    assert not any(getattr(view.house, switch) for switch in switches)


@pytest.mark.rule("M2")
@pytest.mark.parametrize(("life", "magic"), [(4, 3), (3, 3), (2, 2), (1, 1)])
def test_magic_is_never_above_life(life, magic):
    assert duel(odo=at(0, life=life)).state.view(RED).pieces[ODO].magic == magic


@pytest.mark.rule("M2")
def test_magic_returns_as_life_does():
    game = duel(odo=at(0, "summon monster elixir", life=1))
    game.play(cast(ODO, "summon monster", field=0), dice=[2])
    assert MONSTER not in game
    game.turn_of(BLUE)
    game.play(Drink(ODO, "elixir"), cast(ODO, "summon monster", field=0), dice=[1, 2])
    assert MONSTER in game


@pytest.mark.rule("M2")
@pytest.mark.parametrize(("side", "searcher"), [(BLUE, LINNET), (RED, VESPER)])
def test_a_fallen_mage_ends_its_spells_and_leaves_all_it_had_to_anyone(side, searcher):
    game = duel(odo=at(3, "summon monster heal wand", life=1), linnet=at(3), vesper=at(3))
    game.prepare(cast(ODO, "summon monster", field=3))
    game.play(Attack(VESPER, ODO), dice=WIN)
    assert (ODO in game, MONSTER in game, game.forms) == (False, False, [])
    assert sorted(game.state.view(None).face_up[3]) == ["heal", "monster", "summon", "wand"]
    game.turn_of(side)
    game.play(Search(searcher))
    assert (game.runes(searcher), game[searcher].items) == ("summon heal monster", ("wand",))
    assert not game.state.face_up


@pytest.mark.rule("M2")
@pytest.mark.parametrize(("things", "left"), [("wand", {3: ("wand",)}), ("", {})])
def test_a_fallen_mage_with_no_runes_leaves_only_items(things, left):
    game = duel(odo=at(3), vesper=at(3, things, life=1))
    game.play(Attack(ODO, VESPER), dice=WIN)
    assert (VESPER in game, game.state.face_up) == (False, left)


@pytest.mark.rule("M3")
def test_the_tokens_in_the_box():
    assert (len(RUNE_TOKENS), len(FINDS)) == (42, 16)
    assert Counter(RUNE_TOKENS + FINDS) == BOX


@pytest.mark.rule("M3", "M4")
def test_the_deal():
    ever_left_over = Counter()
    for seed in range(80):
        state = dealt(seed, ELEVEN_SPECIALS)
        assert [len(hand) for hand in state.hands] == [15, 15]
        assert not set(sum(state.hands, ())) & set(FINDS)
        assert {at: len(pair) for at, pair in state.face_down.items()} == dict.fromkeys(range(11), 2)
        used = Counter(sum([*state.hands, *state.face_down.values()], ()))
        assert used <= BOX
        assert (BOX - used).total() == 6
        ever_left_over += BOX - used
    assert {"beast", "sword", "attack", "dragon"} <= set(ever_left_over)


@pytest.mark.rule("M4")
@pytest.mark.parametrize(("face", "first"), [(1, BLUE), (2, RED)])
def test_the_sides_hand_out_their_runes_and_draw_who_begins(face, first):
    state = dealt()
    hands = state.hands
    assert state.to_act() == (BLUE, RED)
    state.play(RED, state.moves(RED)[0], DuelDice())
    state.play(BLUE, state.moves(BLUE)[0], DuelDice(face))
    for side in (BLUE, RED):
        mages = state.pieces_of(side)
        assert [len(mage.runes) for mage in mages] == [7, 4, 4]
        assert Counter(rune for mage in mages for rune in mage.runes) == Counter(hands[side])
        assert {mage.field for mage in mages} == {BOARD.starts[side]}
    game, turns = Position(state), []
    for _ in range(4):
        turns.append((state.round, game.seat))
        game.turn_of(1 - game.seat)
    assert turns == [(1, first), (1, 1 - first), (2, first), (2, 1 - first)]


@pytest.mark.rule("M4")
def test_a_player_may_hand_the_runes_out_in_any_way_but_only_once():
    state = dealt()
    chosen = shares(state.hands[RED])
    assert chosen not in state.moves(RED)
    state.play(RED, chosen, DuelDice())
    assert [mage.runes for mage in state.pieces_of(RED)] == [chosen.master, chosen.first, chosen.second]
    with pytest.raises(Refused, match="runes handed out"):
        state.play(RED, chosen, DuelDice())


@pytest.mark.rule("M4")
@pytest.mark.parametrize(
    ("wrong", "refusal"),
    [
        (lambda hand: HandOut(hand[:8], hand[8:11], hand[11:]), "wrong shares"),
        (lambda hand: HandOut(hand[:7], hand[7:11], hand[12:]), "wrong shares"),
        (lambda hand: shares(("unknown", *hand[1:])), "not your runes"),
        (lambda hand: shares(hand[:1] * 15), "not your runes"),
    ],
)
def test_a_wrong_handing_out_is_refused_and_changes_nothing(wrong, refusal):
    state = dealt()
    before = GAME.save(state)
    with pytest.raises(Refused, match=refusal):
        state.play(BLUE, wrong(state.hands[BLUE]), DuelDice())
    assert GAME.save(state) == before


@pytest.mark.rule("M4")
@pytest.mark.parametrize(
    ("runes", "may"),
    [
        ("attack fire", False),
        ("attack rune", False),
        ("attack mage", False),
        ("transfer life", False),
        ("summon fire", False),
        ("summon monster", False),
        ("summon wraith", False),
        ("attack item life", True),
        ("illusion dragon fire", True),
        ("summon life wall", True),
    ],
)
def test_only_a_hand_with_no_wounding_spell_and_no_monster_may_be_dealt_again(runes, may):
    assert (Redeal() in holding(runes).moves(BLUE)) == may


@pytest.mark.rule("M4")
def test_a_new_deal_shows_the_hand_and_shares_the_same_thirty_again():
    state = holding("heal life")
    thirty, shown, tokens = Counter(sum(dealt().hands, ())), state.hands[BLUE], dict(state.face_down)
    state.play(RED, state.moves(RED)[0], DuelDice())
    events = state.play(BLUE, Redeal(), DuelDice())
    assert HandShown(BLUE, shown) in [event for event in events if event.seen_by(RED)]
    assert state.hands != dealt().hands
    assert (Counter(sum(state.hands, ())), state.face_down) == (thirty, tokens)
    assert state.to_act() == (BLUE, RED)
    assert not any(mage.runes for mage in state.pieces.values())


@pytest.mark.rule("M4")
def test_each_player_gets_one_new_deal():
    state = holding("heal life")
    harmless = state.hands[BLUE]
    state.play(BLUE, Redeal(), DuelDice())
    second, state.hands = state.hands, (harmless, harmless)
    state.relist()
    assert Redeal() not in state.moves(BLUE)
    state.play(RED, Redeal(), DuelDice())
    assert state.hands not in (second, (harmless, harmless))
