import re
from itertools import islice

import pytest

import dicehall
from dicehall.catalog import manifest
from dicehall.display.rulebook import rulebook
from dicehall.engine import Event
from dicehall.engine.values import family
from dicehall.games.duel import rules
from dicehall.games.duel.rules.combat.fights import Attack
from dicehall.games.duel.rules.ending import Resign
from dicehall.games.duel.rules.events import BoutFought, Confided
from dicehall.games.duel.rules.model.finds import FINDS
from dicehall.games.duel.rules.model.pieces import MASTERS
from dicehall.games.duel.rules.model.runes import RUNES, spells
from dicehall.games.duel.rules.phases.answers import Answer
from dicehall.games.duel.table.composer import caster
from dicehall.games.duel.table.labels import button
from dicehall.games.duel.table.names import Names
from dicehall.games.duel.table.story import Story
from tests.games.duel.rigged import GAME, rigged_play
from tests.games.duel.rules import position
from tests.games.duel.rules.position import BLUE, LOSE, MONSTER, ODO, RED, VESPER, WIN, WORKS, at, cast

PARTS = manifest("duel")
PRESENTER = PARTS.present("en")
CLAUSES = rulebook(PARTS.folder, PRESENTER.words).clauses


def test_the_rulebook_has_every_clause():
    assert {f"M{number}" for number in range(1, 61)} == CLAUSES


def test_the_story_can_tell_every_kind_of_event():
    told = vars(Story)["beat"].dispatcher.registry
    assert set(family(Event, rules.__name__)) - {Confided} <= set(told)


def test_every_spell_rune_and_find_has_its_words():
    names = Names(PRESENTER.words, GAME.new(dicehall.Dice(seed=1)).view(0))
    every_spell = {*spells(RUNES), *spells(RUNES, transfer_rune=True)}
    assert all(names.spell(spell) and names.effect(spell) for spell in every_spell)
    assert len({names.token(token) for token in RUNES + FINDS}) == len(RUNES + FINDS)


def effect(move):
    """Answers that differ only in runes that do nothing share a button."""
    if not isinstance(move, Answer):
        return move
    spell = move.spell
    return move.piece, move.aim, spell.overlay == "reflect" or (spell.action, spell.subject, spell.overlay)


@pytest.mark.parametrize("seed", range(4))
def test_eventful_duels_are_told_and_every_move_is_on_the_page(seed):
    for step, (duel, seat, move, happened) in enumerate(rigged_play(seed)):
        view, moves = duel.view(seat), duel.moves(seat) if move else ()
        for event in happened:
            beat = PRESENTER.beat(view, event)
            assert beat.text[0].isupper()
            assert beat.clause in {None, *CLAUSES}
        if step % 20 and move and view.choice.phase in (2, 3, 6):
            continue
        page = "".join(PRESENTER.regions(view, moves, "/table").values())
        on_page = set(re.findall(r'data-move="([^"]+)"', page))
        assert on_page <= {move.id for move in moves}
        assert {effect(m) for m in moves if m.id in on_page} == {effect(m) for m in moves}
        assert all(PRESENTER.label(view, move) for move in moves)


@pytest.mark.parametrize(
    ("fields", "seats", "invited"),
    [
        ({"opponent": ["normal"], "side": ["1"]}, ["bot:normal", "human"], ()),
        ({"opponent": ["screen"]}, ["human", "human"], ()),
        ({"opponent": ["link"], "side": ["1"]}, ["human", "human"], (0,)),
    ],
)
def test_the_form_seats_the_players(fields, seats, invited):
    setup = PRESENTER.read_setup(fields)
    assert (setup.seats, setup.invited) == (seats, invited)


def test_the_forms_house_rules_and_generated_board_reach_the_duel():
    fields = {"income": ["on"], "beast_never": ["on"], "beast_wakes": ["30"], "master_life": [" 9 "]}
    options = PRESENTER.read_setup(fields | {"board": ["generated"], "board_seed": [""]}).options
    duel = GAME.new(dicehall.Dice(seed=1), **options)
    assert (duel.house.income, duel.house.beast_wakes, duel.pieces[0].life) == (True, None, 9)
    assert duel.content != GAME.new(dicehall.Dice(seed=1)).content


def note_on(game, move):
    return button(Names(PRESENTER.words, game.state.view(BLUE)), move).note


@pytest.mark.parametrize("attacks", [True, False])
def test_a_monster_is_shown_to_lose_to_the_spear_whatever_the_dice(attacks):
    holder, side = ("odo", RED) if attacks else ("vesper", BLUE)
    game = position.duel(monsters=[("dragon", side, 2)], **{holder: at(2, "spear")})
    attack = Attack(ODO, MONSTER) if attacks else Attack(MONSTER, VESPER)
    assert "Dragon loses whatever the dice say" in note_on(game, attack)
    game.play(attack, dice=LOSE if attacks else WIN)
    beat = PRESENTER.beat(game.state.view(BLUE), *game.told(BoutFought))
    assert "Dragon loses whatever the dice say" in beat.text
    assert (beat.clause, beat.throw.good, beat.throw.against.good) == ("M54", attacks, not attacks)


def test_an_attack_warns_of_the_spear_unless_a_ward_would_stop_it():
    game = position.duel(odo=at(2, "defence item"), vesper=at(2, "spear"))
    assert "The Spear takes 1 Life from Odo" in note_on(game, Attack(ODO, VESPER))
    game.play(cast(ODO, "defence item", ODO), dice=[WORKS])
    assert note_on(game, Attack(ODO, VESPER)) == "5 against 5"


@pytest.mark.parametrize(("seat", "name"), [(BLUE, "Scleroticus"), (RED, "Rapthus")])
def test_the_ending_says_who_resigned_even_when_nobody_wins(seat, name):
    game = position.duel(beast=at(5))
    game.state.allied = True
    del game.state.pieces[MASTERS[1 - seat]]
    game.send(seat, Resign())
    view = game.state.view(None)
    assert game.result == ((), "resigned")
    assert f"{name} concedes" in PRESENTER.beat(view, game.events[-1]).text
    assert view.resigning_side == seat


def test_the_composer_says_that_transfer_mage_cannot_interrupt():
    view = position.duel(odo=at(2, "transfer mage interrupt")).state.view(BLUE)
    plain, interrupting = caster(Names(PRESENTER.words, view), view.pieces[ODO], []).faces
    assert (plain.possible, interrupting.possible) == (True, False)
    assert "nobody to pull" in interrupting.lines[0][0]


def test_what_a_page_has_shown_before_makes_no_difference_to_what_it_shows_now():
    """Not even another seat's view."""
    used = PARTS.present("en")
    for duel, *_ in islice(rigged_play(0), 120):
        for seat in (BLUE, BLUE, RED, None, BLUE):
            seen = duel.view(seat), () if seat is None else duel.moves(seat), "/table"
            assert used.regions(*seen) == PARTS.present("en").regions(*seen)


@pytest.mark.parametrize("overlay", ["interrupt", "suspend"])
@pytest.mark.parametrize("friend", [3, 0])
def test_a_fireball_in_answer_warns_if_it_burns_a_friend(overlay, friend):
    game = position.duel(scleroticus=at(3, f"attack fire {overlay}"), odo=at(friend), vesper=at(3))
    if overlay == "suspend":
        game.prepare(cast(MASTERS[BLUE], "attack fire suspend"))
    else:
        game.turn_of(RED)
    game.threaten(Attack(VESPER, MASTERS[BLUE]))
    names = Names(PRESENTER.words, game.state.view(BLUE))
    (shown,) = (button(names, m) for m in game.offered() if hasattr(m, "aim") and m.aim.field == 3)
    assert shown.risky == ("burns your own side" in shown.note) == (friend == 3)
