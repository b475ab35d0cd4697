"""The rogue's skills. Lockpicking is tested with locks, and those that add to a check with finds."""

import pytest

from dicehall.games.delve.rules.combat.fights import Blast, Fight, HoldFire
from dicehall.games.delve.rules.combat.flight import Flee, Hold, Retreat
from dicehall.games.delve.rules.combat.parley import Talk
from dicehall.games.delve.rules.events import (
    Attacked,
    Sneaked,
)
from dicehall.games.delve.rules.exploration.travel import Slip
from dicehall.games.delve.rules.model.content import OUTSIDE, POTION, Thing
from dicehall.games.delve.rules.model.hero import Figure
from dicehall.games.delve.rules.party.arranging import Lead
from dicehall.games.delve.rules.party.boons import Learn
from dicehall.games.delve.rules.party.free_moves import DrinkElixir, Heal
from tests.games.delve.rules.position import (
    HOARD,
    Position,
    door,
    dungeon,
    inside,
    lair,
    monster,
    new_game,
    offer,
    start,
    trap,
)


def unseen(*builds, hall=None):
    """The first hero has led the way in, and passed the Stealth roll."""
    return inside(*builds, hall=hall or lair(lives=3), faces=[4])


@pytest.mark.rule("D31")
@pytest.mark.parametrize(("face", "missed"), [(3, False), (4, True), (6, True)])
def test_monsters_miss_a_stealthy_leader_on_four_to_six_whatever_the_bonuses(face, missed):
    game = inside("rogue:stealth,acrobatics,keen_eye", hall=lair(), faces=[face])
    assert bool(game.offered(Retreat)) == missed
    game.fight(3)
    assert game.foes() == ([] if missed else [1])


@pytest.mark.rule("D31")
def test_the_group_retreats_with_no_roll_and_stealth_is_rolled_on_every_entry():
    game = unseen("rogue:stealth", "brute")
    game.play(Retreat("hall"))
    assert (game.places, game.lives) == ([OUTSIDE] * 2, [3, 3])
    game.go("hall", 3)
    assert not game.offered(Retreat)


@pytest.mark.rule("D31")
def test_a_retreat_enters_the_room_behind_and_stealth_works_on_wanderers():
    game = inside("rogue:stealth", porch={}, hall=lair())
    game.go("hall", 4)
    game.play(Retreat("hall"), 1, 4)
    assert (game.places, game.offered(Retreat)) == (["porch"], [Retreat("porch")])
    game.fight(4)
    assert game.foes("porch") == []


@pytest.mark.rule("D31")
@pytest.mark.parametrize("leader", [Figure(1), Figure(0, True)], ids=["another hero", "the pet"])
def test_there_is_no_stealth_when_someone_else_leads(leader):
    game = start("rogue:stealth,pet", "brute", hall=lair())
    game.play(Lead(leader))
    game.go("hall")
    assert not game.told(Sneaked)


@pytest.mark.rule("D31")
@pytest.mark.parametrize(
    "party", [["rogue:stealth"], ["rogue:stealth", "brute"]], ids=["alone", "in company"]
)
def test_there_is_no_stealth_once_snared(party):
    game = inside(*party, hall=lair(trap=trap("snare")), faces=[1])
    assert not game.told(Sneaked)


@pytest.mark.rule("D31")
def test_a_wounding_trap_does_not_spoil_stealth():
    game = inside("rogue:stealth", hall=lair(trap=trap()), faces=[1, 4])
    assert (game.lives, game.offered(Retreat)) == ([2], [Retreat("hall")])


@pytest.mark.rule("D31")
def test_after_a_fall_there_is_no_retreat_but_still_the_bonus():
    game = inside(
        "rogue:stealth", bridge={"obstacle": {"difficulty": 4, "falls_to": "pit"}}, ledge={}, pit=lair()
    )
    game.go("ledge", 1, 4)
    assert not game.offered(Retreat)
    game.fight(3)
    assert game.foes("pit") == []


@pytest.mark.rule("D31")
def test_the_bonus_is_for_the_first_roll_only():
    game = unseen("rogue:stealth")
    game.fight(3)
    game.fight(3)
    assert (game.lives, game.foes()) == ([2], [2])


@pytest.mark.rule("D31")
@pytest.mark.parametrize(
    ("move", "faces", "foes"),
    [(Fight(Figure(1), 0), [3], [3]), (Fight(Figure(0, True), 0), [3], [3]), (Blast(1, 0), [], [2])],
    ids=["another hero", "the pet", "a charge"],
)
def test_the_roll_of_another_has_no_bonus_and_ends_both_offers(move, faces, foes):
    game = unseen("rogue:stealth,pet", "sage:destruction")
    game.play(move, *faces)
    assert not game.offered(Retreat)
    game.fight(3)
    assert game.foes() == foes


@pytest.mark.rule("D31", "D32")
def test_the_bonus_counts_for_a_shot_of_your_own():
    game = unseen("rogue:stealth,archery", "brute")
    game.fight(3, 3, hero=1)
    assert (game.lives, game.foes()) == ([3, 2], [2])


@pytest.mark.rule("D31", "D32")
def test_the_shot_of_another_archer_is_the_first_combat_roll():
    game = unseen("rogue:stealth", "rogue:archery")
    game.fight(3, 3)
    assert (game.lives, game.foes()) == ([2, 3], [3])


@pytest.mark.rule("D31")
def test_every_other_choice_stays_open_and_does_not_end_the_offers():
    game = unseen("rogue:stealth", "sage:invisibility", hall=lair(parley=offer("peace")))
    assert all(game.offered(kind) for kind in (Fight, Flee, Hold, Talk, Slip))
    game.play(Talk(0, 0), 1)
    game.play(Slip(1, game.exit(OUTSIDE)))
    game.play(Flee("hall"), 1)
    assert game.offered(Retreat)
    game.fight(3)
    assert game.foes() == []


@pytest.mark.rule("D31")
def test_the_bonus_does_not_outlast_the_visit():
    game = unseen("rogue:stealth")
    game.play(Retreat("hall"))
    game.go("hall", 1)
    game.fight(3)
    assert game.lives == [2]


@pytest.mark.rule("D31")
@pytest.mark.parametrize("fighter", [0, 1])
def test_two_rogues_who_crept_in_one_after_the_other_each_have_the_bonus(fighter):
    game = start("rogue:stealth", "rogue:stealth", hall=lair())
    game.go_alone("hall", 4)
    game.go("hall", 4, hero=1)
    game.fight(3, hero=fighter)
    assert game.foes() == []


@pytest.mark.rule("D32")
@pytest.mark.parametrize(
    ("faces", "lives", "foes"),
    [([3, 3], [2, 3], [2, 3]), ([3, 4], [3, 3], [2, 2]), ([4, 3], [2, 3], [2, 2]), ([4, 4], [3, 3], [2, 1])],
)
def test_a_shot_at_the_same_monster_risks_nothing_and_the_roll_follows_at_once(faces, lives, foes):
    game = inside("brute", "rogue:archery", hall={"monsters": [monster(2, lives=2), monster(lives=3)]})
    game.fight(*faces, slot=1)
    assert (game.lives, game.foes()) == (lives, foes)


@pytest.mark.rule("D32")
def test_there_is_a_shot_before_each_roll_and_none_is_rolled_after_a_kill():
    game = inside("brute", "rogue:archery", hall=lair(count=2))
    game.fight(1, 1)
    game.fight(4)
    assert (game.lives, game.foes()) == ([2, 3], [1])


@pytest.mark.rule("D32")
def test_a_shot_has_the_archers_bonuses_and_not_the_fighters():
    game = inside("brute:fencing", "rogue:archery", hall=lair())
    game.fight(3, 1)
    assert game.foes() == [1]
    game.carry(Thing("charm", "combat"), hero=1)
    game.fight(3)
    assert game.foes() == []


@pytest.mark.rule("D32", "D37")
def test_an_archer_shoots_past_their_own_pet():
    game = inside("rogue:archery,pet", hall=lair(lives=2))
    game.fight(4, 1, follower=True)
    assert (game.foes(), game.heroes[0].followers, game.lives) == ([1], 0, [3])


@pytest.mark.rule("D32")
@pytest.mark.parametrize("fighter", [Figure(0), Figure(1, True)], ids=["the archer", "another's pet"])
def test_there_is_no_shot_past_anyone_else(fighter):
    game = inside("rogue:archery", "rogue:pet", hall=lair())
    game.play(Fight(fighter, 0), 6)
    assert [event.attack for event in game.told(Attacked)] == ["blow"]


@pytest.mark.rule("D32")
def test_each_of_two_archers_shoots_once():
    game = inside("brute", "rogue:archery", "rogue:archery", hall=lair(lives=5))
    game.fight(4, 4, 4)
    assert game.foes() == [2]
    game.fight(4, 4)
    assert game.foes() == []


@pytest.mark.rule("D32")
def test_an_archer_may_hold_their_fire():
    game = inside("brute", "rogue:archery", hall=lair(lives=4))
    game.play(HoldFire(1, True))
    game.fight(4)
    game.play(HoldFire(1, False))
    game.fight(4, 4)
    assert game.foes() == [1]


@pytest.mark.rule("D32")
def test_a_dead_archer_does_not_shoot():
    game = inside("brute", "rogue:archery", hall=lair())
    game.set_lives(3, 1)
    game.fight(1, hero=1)
    game.fight(1)
    assert game.lives == [2, 0]


@pytest.mark.rule("D32", "D41")
@pytest.mark.parametrize(("shot", "charges"), [(3, {}), (4, {"destruction": 1})])
def test_a_killing_shot_saves_the_sages_charge(shot, charges):
    game = inside("sage:destruction", "rogue:archery", hall=lair())
    game.play(Blast(0, 0), shot)
    assert (game.foes(), game.heroes[0].charges) == ([], charges)


def tracks(game, room):
    """The monsters known to be behind each exit into the unseen."""
    exits = [exit for exit in game.view.rooms[room].exits if exit.to is None]
    return [exit.tracks and [(foe.name, foe.strength) for foe in exit.tracks] for exit in exits]


@pytest.mark.rule("D33")
@pytest.mark.parametrize("lock", [{}, {"lock": "iron"}], ids=["open", "locked"])
@pytest.mark.parametrize(("build", "known"), [("rogue:tracking", [("Ghoul", 5)] * 2), ("rogue", None)])
def test_tracking_tells_kind_number_and_strength_next_door(lock, build, known):
    passages = [door("porch", "hall", **lock)]
    game = inside(build, porch=HOARD, hall=lair(5, count=2), passages=passages)
    assert tracks(game, "porch") == [known]


@pytest.mark.rule("D33")
def test_tracking_works_from_outside():
    game = Position(new_game(["rogue:tracking,pet,cunning"], dungeon(hall=lair())))
    assert tracks(game, OUTSIDE) == [[("Ghoul", 4)]]


@pytest.mark.rule("D33")
def test_tracking_tells_nothing_else_and_reaches_one_room_only():
    plain = inside("rogue:tracking", porch={}, hall=lair(), crypt={})
    rich = inside("rogue:tracking", porch={}, hall=lair(lives=3, trap=trap(), finds=["potion"]), crypt=lair())
    assert (rich.view, rich.events) == (plain.view, plain.events)


@pytest.mark.rule("D12", "D33")
@pytest.mark.parametrize(("face", "known"), [(4, []), (5, [[("Ghoul", 4)]])])
def test_tracking_reaches_through_a_secret_passage_only_once_it_is_found(face, known):
    passages = [door("porch", "hall", secret=5)]
    game = inside("rogue:tracking", porch=HOARD, hall=lair(), passages=passages, faces=[face])
    assert tracks(game, "porch") == known


@pytest.mark.rule("D19", "D33")
@pytest.mark.parametrize("find", ["boon", "elixir"])
def test_tracking_works_as_soon_as_it_is_learned(find):
    game = inside("rogue", porch={"finds": [find]}, hall=lair())
    if find == "elixir":
        game.play(DrinkElixir(0))
    game.play(Learn(0, "tracking"))
    assert tracks(game, "porch") == [[("Ghoul", 4)]]


@pytest.mark.rule("D34")
@pytest.mark.parametrize(("face", "things"), [(3, ()), (4, (POTION,))])
def test_a_keen_eye_helps_to_find_secrets(face, things):
    game = inside("rogue:keen_eye", hall={"cache": {"difficulty": 5, "finds": ["potion"]}}, faces=[face])
    assert game.heroes[0].things == things


@pytest.mark.rule("D37", "D39")
def test_a_rogue_starts_with_one_pet_and_a_charge_for_each_level_of_medicine():
    (hero,) = new_game(["rogue:pet,medicine=2"]).heroes
    assert (hero.followers, hero.charges) == (1, {"medicine": 2})


@pytest.mark.rule("D39", "D40")
@pytest.mark.parametrize(("hero_class", "skill"), [("rogue", "medicine"), ("sage", "healer")])
def test_healing_is_for_others_one_life_at_a_time_and_one_a_level_in_all(hero_class, skill):
    game = inside(f"{hero_class}:{skill}=2", "brute", "brute", hall=lair())
    game.set_lives(1, 1, 1)
    assert game.offered(Heal) == [Heal(0, 1, skill), Heal(0, 2, skill)]
    game.play(Heal(0, 1, skill))
    game.play(Heal(0, 2, skill))
    assert game.lives == [1, 2, 2]
    game.fight(6)
    game.go("vault")
    assert not game.offered(Heal)
