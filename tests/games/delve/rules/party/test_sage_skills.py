"""The sage's skills. Healer is tested with the rogue's Medicine."""

import pytest

from dicehall.games.delve.rules.combat.fights import Blast
from dicehall.games.delve.rules.combat.flight import Blink, Flee
from dicehall.games.delve.rules.combat.parley import Hypnotise, Talk
from dicehall.games.delve.rules.combat.wounds import Feed, Guard
from dicehall.games.delve.rules.exploration.tracks import Foresee
from dicehall.games.delve.rules.exploration.travel import Cross, Go, Jump, Land, Slip
from dicehall.games.delve.rules.model.content import OUTSIDE, POTION
from dicehall.games.delve.rules.party.arranging import Part
from tests.games.delve.rules.position import (
    HOARD,
    door,
    inside,
    lair,
    monster,
    new_game,
    offer,
    start,
    trap,
)

LEDGE = {"obstacle": {"difficulty": 4}}


def jump(game, over, *faces):
    game.play(Jump(0, game.exit(over)), *faces)


@pytest.mark.rule("D40", "D41", "D42", "D44", "D45", "D46")
@pytest.mark.parametrize(
    ("skill", "each"),
    [
        ("healer", 1),
        ("destruction", 1),
        ("invisibility", 1),
        ("foresight", 2),
        ("teleportation", 1),
        ("hypnosis", 1),
    ],
)
def test_each_level_brings_its_charges(skill, each):
    assert new_game([f"sage:{skill}=3"]).heroes[0].charges == {skill: 3 * each}
    assert new_game([f"sage:{skill},minions=2"]).heroes[0].charges == {skill: each}


@pytest.mark.rule("D43")
@pytest.mark.parametrize(("picks", "minions"), [("minions,healer=2", 1), ("minions=3", 3)])
def test_each_level_brings_a_minion(picks, minions):
    assert new_game([f"sage:{picks}"]).heroes[0].followers == minions


@pytest.mark.rule("D41")
def test_destruction_wins_one_roll_and_the_charge_does_not_come_back():
    game = inside("sage:destruction", hall=lair(strength=9, lives=2))
    game.play(Blast(0, 0))
    assert (game.foes(), game.lives) == ([1], [3])
    game.play(Flee("hall"), 6)
    game.go("hall")
    assert not game.offered(Blast)


@pytest.mark.rule("D41")
def test_a_charge_cannot_undo_a_roll():
    game = inside("sage:destruction,teleportation,invisibility", hall=lair())
    game.fight(1)
    assert game.lives == [2]
    game.play(Flee("hall"), 1)
    assert game.lives == [1]


@pytest.mark.rule("D42")
@pytest.mark.parametrize("to", [OUTSIDE, "crypt"])
def test_invisibility_takes_the_sage_and_followers_either_way_with_nothing(to):
    game = inside("sage:invisibility,minions", "brute", hall=lair(finds=["potion"], **HOARD), crypt={})
    game.fight(1)
    game.play(Slip(0, game.exit(to)))
    sage = game.heroes[0]
    assert (game.places, sage.followers, sage.things, sage.charges) == ([to, "hall"], 1, (), {})
    assert game.foes() == [1]


@pytest.mark.rule("D42")
def test_invisibility_needs_a_fight_a_charge_and_an_open_passage():
    passages = [["porch", "hall"], door("hall", "crypt", lock="iron"), door("hall", "nook", secret=2)]
    game = inside("sage:invisibility", porch={}, hall=lair(), crypt={}, nook={}, passages=passages)
    assert not game.offered(Slip)
    game.go("hall")
    assert game.offered(Slip) == [Slip(0, game.exit("porch"))]
    game.play(Slip(0, game.exit("porch")), 1)
    assert (game.foes("porch"), game.offered(Slip)) == ([1], [])


@pytest.mark.rule("D10", "D42")
@pytest.mark.parametrize(("to", "faces", "lives"), [("crypt", [3], 2), ("crypt", [4], 3), (OUTSIDE, [], 3)])
def test_an_obstacle_still_applies_to_the_invisible(to, faces, lives):
    game = inside("sage:invisibility", hall=lair(**LEDGE), crypt={})
    game.play(Slip(0, game.exit(to)), *faces)
    assert (game.places, game.lives) == ([to], [lives])


@pytest.mark.rule("D24", "D25", "D42")
def test_a_berserker_who_takes_the_wound_of_an_obstacle_is_not_enraged():
    game = inside("sage:invisibility", "brute:berserker,bodyguard", hall=lair(**LEDGE), crypt={})
    game.play(Slip(0, game.exit("crypt")), 1)
    game.play(*game.offered(Guard))
    assert (game.places, game.lives, game.foes()) == (["crypt", "hall"], [3, 2], [1])


@pytest.mark.rule("D42")
def test_invisibility_gets_out_of_a_fight_after_a_fall():
    bridge = {"obstacle": {"difficulty": 4, "falls_to": "pit"}}
    game = inside("sage:invisibility", bridge=bridge, stairs={}, pit=lair())
    game.go("stairs", 1)
    game.play(Slip(0, game.exit("stairs")))
    assert game.places == ["stairs"]


@pytest.mark.rule("D9", "D42")
def test_slipping_away_leaves_the_snared_to_tear_free():
    game = inside("brute", "sage:invisibility", hall=lair(trap=trap("snare")), faces=[1])
    game.play(Slip(1, game.exit(OUTSIDE)))
    assert (game.places, game.lives) == (["hall", OUTSIDE], [2, 3])


@pytest.mark.rule("D44")
def test_foresight_shows_a_room_and_its_trap_which_is_still_rolled():
    game = start("sage:foresight", hall=lair(lives=2, trap=trap(), finds=["potion"]))
    game.play(Foresee(0, game.exit("hall")))
    hall = game.view.rooms["hall"]
    assert (game.foes(), hall.floor, hall.trap.difficulty, len(hall.exits)) == ([2], (POTION,), 4, 2)
    assert (game.places, game.heroes[0].charges) == ([OUTSIDE], {"foresight": 1})
    assert not game.offered(Foresee)
    game.go("hall", 3)
    assert game.lives == [2]


@pytest.mark.rule("D44")
def test_foresight_shows_no_cache_or_secret_passage():
    hall = {**HOARD, "cache": {"difficulty": 1, "finds": ["elixir"]}}
    game = start("sage:foresight", hall=hall, nook={}, passages=[door("hall", "nook", secret=1)])
    game.play(Foresee(0, game.exit("hall")))
    assert len(game.view.rooms["hall"].exits) == 1
    assert "elixir" not in repr((game.view, game.events))


@pytest.mark.rule("D44")
def test_foresight_looks_through_locks_but_not_secret_passages_until_its_charges_run_out():
    passages = [door("hall", "east", lock="iron"), ["hall", "west"], door("hall", "nook", secret=6)]
    game = inside("sage:foresight", hall={}, east={}, west={}, nook={}, passages=passages, faces=[1])
    assert len(game.offered(Foresee)) == 3
    game.play(Foresee(0, game.exit("east")))
    game.play(Foresee(0, game.exit("west")))
    assert (set(game.view.rooms), game.offered(Foresee)) == ({OUTSIDE, "hall", "east", "west"}, [])


@pytest.mark.rule("D45")
def test_a_jump_takes_the_group_over_a_room_that_stays_unseen():
    game = inside("sage:teleportation", "brute", "rogue", porch={}, hall=lair(trap=trap()), crypt={})
    game.play(Part(2))
    jump(game, "hall")
    assert (game.places, game.heroes[0].charges) == (["crypt", "crypt", "porch"], {})
    assert "hall" not in game.view.rooms
    assert not game.offered(Jump)


@pytest.mark.rule("D11", "D45")
def test_a_jump_ignores_the_locks_and_obstacles_of_the_first_two_rooms():
    passages = [door("porch", "hall", lock="iron"), door("hall", "crypt", lock="brass")]
    game = inside("sage:teleportation", porch=LEDGE, hall=LEDGE, crypt={}, passages=passages)
    jump(game, "hall")
    assert (game.places, game.lives, game.offered(Go)) == (["crypt"], [3], [])


@pytest.mark.rule("D10", "D45")
@pytest.mark.parametrize(("to", "faces", "lives"), [("hall", [], 3), ("vault", [1], 2)])
def test_the_obstacle_of_the_landing_room_counts_from_the_room_jumped_over(to, faces, lives):
    game = inside("sage:teleportation", porch={}, hall={}, ledge=LEDGE)
    jump(game, "hall")
    game.go(to, *faces)
    assert (game.places, game.lives) == ([to], [lives])


@pytest.mark.rule("D16", "D45")
def test_a_jump_may_land_among_monsters_and_flight_leads_into_the_room_jumped_over():
    game = inside("sage:teleportation=2", porch={}, hall={"trap": trap()}, crypt=lair(trap=trap()))
    jump(game, "hall", 1)
    assert (game.lives, game.foes("crypt"), game.offered(Jump)) == ([2], [1], [])
    game.play(Flee("crypt"), 3, 1)
    assert (game.places, game.lives) == (["hall"], [1])


@pytest.mark.rule("D45")
def test_a_jump_neither_starts_nor_ends_outside():
    game = start("sage:teleportation", porch={}, hall={})
    assert not game.offered(Jump)
    game.go("porch")
    assert game.offered(Jump) == [Jump(0, game.exit("hall"))]
    game.go("hall")
    assert game.offered(Jump) == [Jump(0, game.exit("vault"))]


@pytest.mark.rule("D18", "D45")
def test_a_jump_over_a_known_room_rolls_for_wanderers_only_where_it_lands():
    game = inside("sage:teleportation", porch={}, hall={}, crypt={})
    game.go("hall")
    game.go("crypt")
    jump(game, "hall", 1)
    assert (game.places, game.foes("porch")) == (["porch"], [1])


@pytest.mark.rule("D45")
@pytest.mark.parametrize(("choice", "place"), [(0, "east"), (1, "west")])
def test_over_an_unexplored_room_the_sage_pays_first_then_picks_a_visible_passage(choice, place):
    passages = [
        ["porch", "hall"],
        door("hall", "nook", secret=1),
        ["hall", "east"],
        door("hall", "west", lock="iron"),
    ]
    game = inside("sage:teleportation", porch={}, hall={}, nook={}, east={}, west={}, passages=passages)
    assert not game.view.landings
    jump(game, "hall")
    assert (game.heroes[0].charges, len(game.state.moves(0))) == ({}, 2)
    shown = repr((game.view, game.state.moves(0)))
    assert [room for room in ("hall", "nook", "east", "west") if room in shown] == []
    game.play(game.offered(Land)[choice])
    assert game.places == [place]


@pytest.mark.rule("D45")
def test_with_no_other_visible_passage_the_jump_lands_in_the_room_itself():
    passages = [door("porch", "hall", lock="iron"), door("hall", "nook", secret=1)]
    game = inside("sage:teleportation", porch={}, hall=lair(), nook={}, passages=passages)
    jump(game, "hall")
    assert (game.places, game.heroes[0].charges, game.offered(Flee)) == (["hall"], {}, [])


@pytest.mark.rule("D45")
def test_one_charge_wins_the_whole_groups_flight():
    game = inside("brute", "sage:teleportation=2", "rogue", hall=lair())
    game.play(Blink(1))
    assert (game.places, game.heroes[1].charges) == ([OUTSIDE] * 3, {"teleportation": 1})


@pytest.mark.rule("D9", "D45")
def test_teleportation_does_not_let_the_snared_flee():
    game = inside("brute", "sage:teleportation", hall=lair(trap=trap("snare")), faces=[1])
    game.play(Blink(1))
    assert (game.places, game.lives) == (["hall", OUTSIDE], [2, 3])


@pytest.mark.rule("D45")
@pytest.mark.parametrize(
    ("teleporter", "faces", "lives", "charges"),
    [(1, [], [3, 3], {}), (None, [1, 1], [2, 2], {"teleportation": 1})],
)
def test_one_charge_may_win_the_whole_groups_crossing_before_any_roll(teleporter, faces, lives, charges):
    game = inside("brute", "sage:teleportation", ledge=LEDGE, hall={})
    game.go("hall")
    (cross,) = [move for move in game.offered(Cross) if move.teleporter == teleporter]
    game.play(cross, *faces)
    assert (game.places, game.lives, game.heroes[1].charges) == (["hall"] * 2, lives, charges)


@pytest.mark.rule("D45")
def test_a_sage_who_stays_behind_cannot_carry_others_across():
    game = inside("brute", "sage:teleportation", ledge=LEDGE, hall={})
    game.go_alone("hall", 1)
    assert (game.places, game.lives) == (["hall", "ledge"], [2, 3])


@pytest.mark.rule("D46")
def test_hypnosis_wins_one_charisma_check_for_one_charge():
    town = [offer("potion", difficulty=9)]
    game = start("sage:hypnosis=2", hall=lair(parley=offer("peace", difficulty=9)), town=town)
    game.play(Hypnotise(0, 0))
    assert not game.offered(Talk, Hypnotise)
    game.go("hall")
    game.play(Hypnotise(0, 0))
    assert (game.heroes[0].things, game.foes(), game.heroes[0].charges) == ((POTION,), [], {})


@pytest.mark.rule("D17", "D46")
def test_hypnosis_cannot_follow_a_failed_try():
    game = inside("sage:hypnosis", hall=lair(parley=offer("peace")))
    game.play(Talk(0, 0), 1)
    assert not game.offered(Hypnotise)


@pytest.mark.rule("D47")
@pytest.mark.parametrize(
    ("skill", "lives", "charges"),
    [
        (None, 3, {"foresight": 1, "hypnosis": 1}),
        ("destruction", 2, {"foresight": 1, "hypnosis": 1, "destruction": 1}),
        ("foresight", 2, {"foresight": 2, "hypnosis": 1}),
    ],
)
def test_a_soulcatcher_regains_a_life_or_one_spent_charge(skill, lives, charges):
    game = start("sage:soulcatcher,destruction,foresight,hypnosis", hall=lair())
    game.set_lives(2)
    game.play(Foresee(0, game.exit("hall")))
    game.go("hall")
    game.play(Blast(0, 0))
    assert set(game.offered(Feed)) == {Feed(0), Feed(0, "destruction"), Feed(0, "foresight")}
    game.play(Feed(0, skill))
    assert (game.lives, game.heroes[0].charges, game.offered(Feed)) == ([lives], charges, [])


@pytest.mark.rule("D47")
def test_destruction_with_soulcatcher_beats_monsters_of_one_life_for_nothing_but_not_of_two():
    game = inside(
        "sage:soulcatcher,destruction", hall={"monsters": [monster(9, count=2), monster(9, lives=2)]}
    )
    for slot in range(3):
        game.play(Blast(0, slot))
    assert (game.foes(), game.heroes[0].charges) == ([1], {})


@pytest.mark.rule("D47")
def test_a_soulcatcher_regains_no_minion_and_no_charge_that_was_not_spent():
    game = inside("sage:soulcatcher,minions,destruction", hall=lair())
    game.fight(1, follower=True)
    game.fight(6)
    assert (game.heroes[0].followers, game.heroes[0].charges, game.lives) == (0, {"destruction": 1}, [3])


@pytest.mark.rule("D45")
def test_a_second_passage_back_to_the_start_is_not_somewhere_to_land():
    game = inside("sage:teleportation", porch={}, hall={}, passages=[["porch", "hall"], ["porch", "hall"]])
    game.play(game.offered(Jump)[0])
    assert game.places == ["hall"]
