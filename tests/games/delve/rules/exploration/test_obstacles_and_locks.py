"""Getting past obstacles, falling, and opening locks."""

import pytest

from dicehall.games.delve.rules.exploration.locks import Unlock
from dicehall.games.delve.rules.exploration.travel import Go
from dicehall.games.delve.rules.model.content import OUTSIDE, POTION, TREASURE, Thing
from dicehall.games.delve.rules.model.room import Exit
from tests.games.delve.rules.position import (
    HOARD,
    NO_WANDERERS,
    door,
    inside,
    lair,
    trap,
)

LEDGE = {"obstacle": {"difficulty": 4}}
IRON = Thing("key", "iron")


def on_the_bridge(*builds, pit):
    bridge = {"obstacle": {"difficulty": 4, "falls_to": "pit"}}
    passages = [["bridge", "hall"], ["hall", "pit"]]
    return inside(*builds, bridge=bridge, hall={}, pit=pit, passages=passages)


def at_the_lock(what, *builds, room=None):
    """A party in the hall, and the thing there that has an iron lock."""
    locked = {
        "door": {"hall": {}, "vault": HOARD, "passages": [door("hall", "vault", lock="iron")]},
        "chest": {"hall": {"chest": {"lock": "iron", "finds": ["potion"]}}},
        "cage": {"hall": {"treasure": {"kind": "captive", "lock": "iron"}}},
    }[what]
    game = inside(*builds, **{**locked, "hall": locked["hall"] | (room or {})})
    return game, game.exit("vault") if what == "door" else what


def is_open(game, target):
    if isinstance(target, Exit):
        return Go(0, target) in game.offered(Go)
    return (POTION if target == "chest" else TREASURE) in game.heroes[0].things


every_lock = pytest.mark.parametrize("what", ["door", "chest", "cage"])


@pytest.mark.rule("D10")
def test_entering_and_turning_back_need_no_roll():
    game = inside("brute", ledge=LEDGE)
    game.go(OUTSIDE)
    assert (game.places, game.lives) == ([OUTSIDE], [3])


@pytest.mark.rule("D10")
def test_each_hero_rolls_and_one_who_fails_is_hurt_but_gets_across():
    game = inside("brute", "rogue", ledge=LEDGE, hall={})
    game.go("hall", 3, 4)
    assert (game.places, game.lives) == (["hall", "hall"], [2, 3])


@pytest.mark.rule("D10")
def test_it_is_rolled_every_time_in_either_direction():
    game = inside("brute", ledge=LEDGE, hall={})
    game.go("hall", 4)
    game.go("ledge")
    game.go(OUTSIDE, 3)
    game.go("ledge")
    game.go("hall", 3, NO_WANDERERS)
    assert game.lives == [1]


@pytest.mark.rule("D10")
def test_in_a_merged_group_only_those_who_came_another_way_roll():
    game = inside("brute", "rogue", ledge=LEDGE, hall={})
    game.go_alone("hall", 6)
    game.go("ledge")
    game.go(OUTSIDE, 1)
    assert (game.places, game.lives) == ([OUTSIDE, OUTSIDE], [2, 3])


@pytest.mark.rule("D10")
def test_a_fall_costs_nothing_and_splits_the_party():
    game = on_the_bridge("brute:leadership", "rogue", pit={})
    game.go("hall", 3, 4)
    assert (game.places, game.lives, game.heroes[0].followers) == (["pit", "hall"], [3, 3], 1)


@pytest.mark.rule("D8", "D10")
def test_those_who_fall_enter_together_and_one_of_them_meets_the_trap():
    game = on_the_bridge("brute", "rogue", "sage", pit={"trap": trap(), "finds": ["potion"]})
    game.go("hall", 6, 1, 1, 1)
    assert (game.places, game.lives) == (["hall", "pit", "pit"], [3, 2, 3])
    assert game.heroes[1].things == (POTION,)


@pytest.mark.rule("D10")
def test_one_who_fell_onto_an_obstacle_rolls_for_every_way_out():
    game = on_the_bridge("brute", pit=LEDGE)
    game.go("hall", 1)
    game.go("hall", 1)
    assert (game.places, game.lives) == (["hall"], [2])


@pytest.mark.rule("D8", "D10")
def test_where_a_fall_leads_is_not_shown():
    game = on_the_bridge("brute", pit={})
    game.go("hall", 6)
    assert game.view.rooms["bridge"].obstacle.falls
    assert "pit" not in repr((game.view, game.events, game.state.moves(0))).lower()


@pytest.mark.rule("D10")
def test_a_hero_killed_crossing_drops_everything_on_the_near_side():
    game = inside("brute", "rogue", ledge={**LEDGE, **HOARD}, hall={})
    game.set_lives(1, 3)
    game.go("hall", 1, 6)
    assert (game.view.rooms["ledge"].floor, game.heroes[1].things) == ((TREASURE,), ())
    game.go("ledge", hero=1)
    assert game.heroes[1].things == (TREASURE,)


@pytest.mark.rule("D6", "D10")
def test_a_carrier_killed_on_the_last_crossing_does_not_win():
    game = inside("brute", ledge=LEDGE, hall=HOARD)
    game.go("hall", 6)
    game.go("ledge")
    game.set_lives(1)
    game.go(OUTSIDE, 1)
    assert game.state.outcome.winners == ()


@pytest.mark.rule("D11")
@every_lock
def test_a_lock_stays_shut_to_the_wrong_key(what):
    game, target = at_the_lock(what, "brute")
    game.carry(Thing("key", "brass"))
    assert not game.offered(Unlock)
    assert not is_open(game, target)


@pytest.mark.rule("D11")
@every_lock
def test_a_lock_opens_to_its_key_whoever_in_the_group_has_it(what):
    game, target = at_the_lock(what, "brute", "sage:destruction")
    game.carry(IRON, hero=1)
    assert game.offered(Unlock) == [Unlock(1, target, "key")]
    game.play(Unlock(1, target, "key"))
    assert is_open(game, target)
    assert game.heroes[1].charges == {"destruction": 1}


@pytest.mark.rule("D11", "D30")
@every_lock
def test_lockpicking_opens_any_lock_with_no_roll(what):
    game, target = at_the_lock(what, "rogue:lockpicking")
    game.play(Unlock(0, target, "lockpicking"))
    assert is_open(game, target)
    assert not game.offered(Unlock)


@pytest.mark.rule("D11", "D41")
@every_lock
def test_one_destruction_charge_opens_a_lock(what):
    game, target = at_the_lock(what, "sage:destruction=2")
    game.play(Unlock(0, target, "destruction"))
    assert is_open(game, target)
    assert game.heroes[0].charges == {"destruction": 1}


@pytest.mark.rule("D11")
@every_lock
def test_no_lock_opens_while_a_monster_is_there(what):
    game, _ = at_the_lock(what, "rogue:lockpicking", "sage:destruction", room=lair())
    game.carry(IRON)
    assert not game.offered(Unlock)
    game.fight(6)
    assert game.offered(Unlock)


@pytest.mark.rule("D11")
def test_a_lock_opens_for_good_and_for_everyone():
    game, exit = at_the_lock("door", "rogue:lockpicking", "brute")
    game.play(Unlock(0, exit, "lockpicking"))
    game.go_alone(OUTSIDE)
    game.go("vault", hero=1)
    game.go("hall", NO_WANDERERS, hero=1)
    assert game.places == [OUTSIDE, "hall"]


@pytest.mark.rule("D11")
def test_a_key_in_another_room_is_no_use():
    game, _ = at_the_lock("door", "brute", "rogue")
    game.carry(IRON, hero=1)
    game.go_alone(OUTSIDE, hero=1)
    assert not game.offered(Unlock)


@pytest.mark.rule("D8", "D11")
def test_a_locked_chest_does_not_show_what_it_holds():
    game, _ = at_the_lock("chest", "brute")
    assert game.view.rooms["hall"].chest.shut
    assert "potion" not in repr((game.view, game.events))
