"""With a person in the GM's seat, each ruling is theirs, and the automatic answer comes first."""

import pytest

from dicehall.engine.values import family
from dicehall.games.saga.rules import events
from dicehall.games.saga.rules.character.naming import Rename
from dicehall.games.saga.rules.combat.foes import Assail, SetSides
from dicehall.games.saga.rules.deed import Ruling
from dicehall.games.saga.rules.model.almanac import Find
from dicehall.games.saga.rules.model.campaign import Effect, Hazard, Trap
from dicehall.games.saga.rules.model.fight import Who
from dicehall.games.saga.rules.play import StartAt
from dicehall.games.saga.rules.travel.searching import Search, TurnUp
from dicehall.games.saga.rules.travel.sleep import Camp, PassNight, Wait
from dicehall.games.saga.rules.travel.wanderers import SendWanderers
from tests.games.checked_dice import Drawn
from tests.games.saga.rules.position import FIRST, HOME, MISS, QUIET, SAGA, SECOND, inside, room, site, start


def answers(game):
    """It is put to the GM alone, and survives being saved."""
    state = SAGA.restore(game.state.content, SAGA.save(game.state))
    assert state.to_act() == (state.gm,)
    assert not any(state.moves(seat) for seat in range(state.gm))
    moves = state.moves(state.gm)
    assert len({move.id for move in moves}) == len(moves)
    return list(moves)


def test_these_are_all_the_rulings():
    names = {kind.__name__ for kind in family(Ruling, SAGA.package)} - {"Ruling"}
    in_fights, outside = {"WhoStrikesFirst", "WhichBlow"}, {"WhereToStart", "WhoWanders", "WhoComesByNight"}
    assert names == in_fights | outside | {"WhatIsFound", "WhetherHanging"}


@pytest.mark.rule("W5")
def test_the_gm_picks_the_start():
    plan = {"sites": {"port": site((6, 3))}, "starts": ("home", "port")}
    assert start(**plan).party.cell == HOME
    game = start(gm=True, **plan)
    assert answers(game) == [StartAt("home"), StartAt("port")]
    game.rule(StartAt("port"))
    assert (game.party.cell, game.party.seats, game.state.to_act()) == ((6, 3), (0,), (0,))


@pytest.mark.rule("W13")
@pytest.mark.parametrize(("face", "first"), [(FIRST, True), (SECOND, False)])
def test_the_gm_says_who_strikes_first(face, first):
    game = start(gm=True)
    game.attacked("rat", faces=[face])
    assert answers(game) == [SetSides(0, first), SetSides(0, not first)]
    game.rule(SetSides(0, not first), *MISS * first)
    assert len(game.told(events.Struck)) == first


@pytest.mark.rule("W14")
def test_the_gm_picks_a_creatures_weapon_and_target():
    game = start(2, gm=True)
    game.attacked("knight", faces=[SECOND])
    game.rule(SetSides(0, False), Drawn(3, of=4))
    assert (answers(game)[0], len(answers(game))) == (Assail(0, 0, 0, Who("hero", 1)), 4)
    game.rule(Assail(0, 0, 1, Who("hero", 0)), 1, 1)
    assert game.each("life") == [16, 20]


def test_the_gm_sends_wanderers_or_holds_them_back():
    game = start(gm=True, danger=2)
    game.play(Wait(0), 1, Drawn(2, of=2))
    assert answers(game) == [SendWanderers(0, creature) for creature in ("wolf", None, "rat")]
    game.rule(SendWanderers(0, None))
    game.play(Wait(0), QUIET)
    assert answers(game)[0] == SendWanderers(0, None)
    game.rule(SendWanderers(0, "rat"), FIRST)
    assert [foe.creature for foe in game.party.fight.foes] == ["rat"]


@pytest.mark.rule("W9")
def test_the_gm_says_who_comes_by_night():
    game = start(gm=True, danger=1)
    game.play(Camp(0), 1, Drawn(1, of=1))
    assert answers(game) == [PassNight(0, "rat"), PassNight(0, None)]
    game.rule(PassNight(0, None))
    assert (game.hero.woke, game.party.fight) == (30, None)


@pytest.mark.rule("W24")
def test_the_gm_says_what_a_search_finds():
    game = inside(gm=True, rooms={"hall": room(0, finds=(Find(30, "ring"),))})
    game.play(Search(0), 2)
    assert answers(game) == [TurnUp(0, 7), TurnUp(0, 0), TurnUp(0, 30)]
    game.rule(TurnUp(0, 30))
    assert game.bag() == {"ring": 1}


@pytest.mark.rule("W27")
@pytest.mark.parametrize(
    ("rescue", "faces", "life"), [(Trap("strength", 9, "", ""), (), 20), (None, (5,), 16)]
)
def test_the_gm_says_whether_a_tie_leaves_someone_hanging(rescue, faces, life):
    hazard = Hazard("Ledge", Trap("dexterity", 11, "", ""), (Effect("hurt", amount=4),), rescue)
    game = inside(2, gm=True, rooms={"hall": room(0, hazard=hazard)}, faces=[5])
    usual, other = answers(game)
    assert (usual.hanging, other.hanging) == (rescue is not None, rescue is None)
    game.rule(other, *faces)
    assert game.hero.life == life


def test_commands_wait_for_a_ruling_and_the_gm_plays_no_character():
    game = start(gm=True)
    assert game.refusal(Rename(0, "Tom"), seat=1) == "not-your-character"
    game.attacked("rat")
    assert game.refusal(Rename(0, "Tom")) == "gm-is-ruling"
