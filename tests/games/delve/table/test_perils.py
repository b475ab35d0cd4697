"""What buttons say of where they lead, and of what may go wrong."""

from fractions import Fraction

import pytest

from dicehall.catalog import manifest
from dicehall.engine.branching import branches
from dicehall.games.delve.rules.combat.fights import Fight
from dicehall.games.delve.rules.combat.flight import Flee
from dicehall.games.delve.rules.exploration.travel import Go, Jump
from dicehall.games.delve.rules.model.content import Thing
from dicehall.games.delve.table.perils import deaths, may_strand
from tests.games.delve.rules.position import HOARD, NO_WANDERERS, door, inside, lair


def scene(game):
    return manifest("delve").present("en").regions(game.view, game.state.moves(0), "/t")["scene"]


@pytest.mark.parametrize("lives", [1, 2])
def test_the_chance_of_dying_is_what_the_rules_give(lives):
    game = inside("rogue:stealth,archery", "brute:fencing", "rogue:archery", faces=[6], hall=lair(5, lives))
    game.set_lives(1, 1, 1)
    for move in game.offered(Fight, Flee):
        results = list(branches(game.state, 0, move))
        real = {id: sum(r.chance for r in results if not r.state.heroes[id].lives) for id in range(3)}
        assert deaths(game.view, move) == {id: chance for id, chance in real.items() if chance} != {}


def test_only_a_last_life_is_warned_of():
    game = inside("brute:fencing", hall=lair(5))
    assert "dies" not in scene(game)
    game.set_lives(1)
    assert "Ulfar dies: 50%" in scene(game)


def test_an_obstacle_is_a_risk_only_onwards():
    game = inside("brute", hall={"obstacle": {"difficulty": 3}})
    game.set_lives(1)
    assert deaths(game.view, Go(0, game.exit("vault"))) == {0: Fraction(1, 3)}
    assert deaths(game.view, Go(0, game.exit("@outside"))) == {}


def test_a_flight_and_a_jump_name_where_they_lead():
    game = inside("sage:teleportation", porch={}, hall={}, den=lair())
    assert "Leads to: somewhere unexplored" in scene(game)
    game.go("hall")
    game.go("den")
    assert "Leads to: Hall" in scene(game)
    game.play(Flee("den"), 6, NO_WANDERERS)
    game.go("porch", NO_WANDERERS)
    assert "Leads to: Den" in scene(game)


def test_a_last_jump_past_a_lock_is_warned_of_unless_the_lock_can_be_opened():
    plan = {"porch": {}, "hall": {}, "vault": HOARD}
    plan["passages"] = [["porch", "hall"], door("hall", "vault", lock="iron")]

    def strands(*builds, things=()):
        game = inside(*builds, **plan)
        game.go("hall")
        game.go("porch", NO_WANDERERS)
        game.carry(*things)
        warned = may_strand(game.view, Jump(0, game.exit("hall")))
        assert warned == ("no way out" in scene(game))
        return warned

    assert strands("sage:teleportation")
    assert not strands("sage:teleportation=2")
    assert not strands("sage:teleportation", "rogue:lockpicking")
    assert not strands("sage:teleportation", things=[Thing("key", "iron")])
