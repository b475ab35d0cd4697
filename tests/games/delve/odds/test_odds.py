from fractions import Fraction

from dicehall.catalog import manifest
from dicehall.games.delve.rules.combat.fights import Fight
from dicehall.games.delve.rules.combat.flight import Flee
from dicehall.games.delve.rules.combat.parley import Talk
from dicehall.games.delve.rules.exploration.travel import Go
from dicehall.games.delve.rules.model.hero import Figure
from tests.games.delve.rules.position import inside, lair, offer, trap


def odds(game, move):
    (found,) = manifest("delve").consult("en").odds(game.view, [move])
    return {stake.text: stake.chance for stake in found.stakes}, list(found.notes)


def test_a_blow_counts_the_bonus_and_the_archer_behind():
    game = inside("brute:fencing", "rogue:archery", hall=lair(strength=5))
    misses = Fraction(4, 6) * Fraction(3, 6)
    assert odds(game, Fight(Figure(0), 0)) == ({"slays": 1 - misses, "Ulfar loses a life": misses}, [])


def test_a_last_life_is_a_death_unless_a_bodyguard_steps_in():
    game = inside("rogue", "brute:bodyguard", hall=lair(strength=3, lives=2))
    game.set_lives(1, 3)
    stakes = {"wounds": Fraction(2, 3), "Pip dies": Fraction(1, 3)}
    assert odds(game, Fight(Figure(0), 0)) == (stakes, ["Unless a Bodyguard steps in"])


def test_a_bodyguard_hides_nobodys_risk_in_a_flight():
    game = inside("rogue", "sage", "brute:bodyguard", hall=lair())
    risks = {f"{hero.name} loses a life": Fraction(1, 3) for hero in game.heroes}
    stakes = {"all get away": Fraction(8, 27), **risks}
    assert odds(game, Flee("hall")) == (stakes, ["Unless a Bodyguard steps in"])


def test_an_obstacle_is_counted_past_a_bodyguard_and_past_the_offer_to_teleport():
    game = inside(
        "rogue", "sage:teleportation", "brute:bodyguard", ledge={"obstacle": {"difficulty": 3}}, hall={}
    )
    stakes, notes = odds(game, Go(0, game.exit("hall")))
    assert [stakes[f"{hero.name} loses a life"] for hero in game.heroes] == [Fraction(1, 3)] * 3
    assert "If nobody teleports across" in notes


def test_flight_and_talk():
    game = inside("brute", "rogue:acrobatics,cunning", hall=lair(parley=offer("peace", difficulty=5)))
    assert odds(game, Flee("hall"))[0]["all get away"] == Fraction(4, 6) * Fraction(5, 6)
    assert odds(game, Talk(1, 0))[0] == {"agreed": Fraction(1, 2), "refused for good": Fraction(1, 2)}


def test_an_obstacle_is_counted_but_not_the_room_beyond():
    game = inside("brute", ledge={"obstacle": {"difficulty": 3}}, hall=lair(trap=trap(difficulty=6)))
    stakes = {"all cross safely": Fraction(2, 3), "Ulfar loses a life": Fraction(1, 3)}
    assert odds(game, Go(0, game.exit("hall"))) == (stakes, ["Nobody knows what lies beyond"])


def test_going_back_risks_wanderers_and_going_out_risks_nothing():
    game = inside("brute", porch={}, hall={})
    assert odds(game, Go(0, game.exit("@outside"))) == ({}, [])
    game.go("hall")
    assert odds(game, Go(0, game.exit("porch"))) == ({"wanderers come": Fraction(1, 3)}, [])


def test_fighters_are_compared_by_their_chance_to_wound():
    game = inside("brute", "rogue:archery", hall=lair(strength=4, lives=2))
    covered, alone = (odds(game, Fight(Figure(hero), 0))[0] for hero in (0, 1))
    assert (next(iter(covered.items())), covered["slays"]) == (("wounds", 0.75), 0.25)
    assert next(iter(alone.items())) == ("wounds", 0.5)
