"""Boons, elixirs, potions and charms, and the skills that add to a check."""

import pytest

from dicehall.games.delve.rules.combat.fights import Blast
from dicehall.games.delve.rules.combat.parley import Talk
from dicehall.games.delve.rules.combat.wounds import StandBy
from dicehall.games.delve.rules.exploration.tracks import Foresee
from dicehall.games.delve.rules.model.content import ELIXIR, OUTSIDE, POTION, TREASURE, Thing
from dicehall.games.delve.rules.party.arranging import Part
from dicehall.games.delve.rules.party.boons import Bless, Learn
from dicehall.games.delve.rules.party.free_moves import DrinkElixir, Give, Heal, UsePotion
from tests.games.delve.rules.position import (
    HOARD,
    NO_WANDERERS,
    inside,
    lair,
    new_game,
    offer,
    start,
    trap,
)

SHRINE = {"finds": ["boon"]}


def passes(check, build, face, *things):
    """Whether this hero makes a check of this kind against 5."""
    hall = {
        "combat": lair(5),
        "agility": {"obstacle": {"difficulty": 5}},
        "perception": {"trap": trap(difficulty=5)},
        "charisma": {"parley": offer("potion", difficulty=5)},
    }[check]
    game = start(build, hall=hall)
    game.carry(*things)
    game.go("hall", *[face] * (check == "perception"))
    if check == "combat":
        game.fight(face)
    elif check == "agility":
        game.go("vault", face)
    elif check == "charisma":
        game.play(Talk(0, 0), face)
        return POTION in game.heroes[0].things
    return game.lives == [3]


def lowest_faces(build, *things):
    checks = ("combat", "agility", "perception", "charisma")
    return {check: min(f for f in range(1, 7) if passes(check, build, f, *things)) for check in checks}


UNAIDED = {"combat": 5, "agility": 5, "perception": 5, "charisma": 5}


@pytest.mark.rule("D22", "D23", "D27", "D34", "D35", "D36")
@pytest.mark.parametrize(
    ("build", "check"),
    [
        ("brute:fencing", "combat"),
        ("brute:grace", "agility"),
        ("brute:nobility", "charisma"),
        ("rogue:keen_eye", "perception"),
        ("rogue:acrobatics", "agility"),
        ("rogue:cunning", "charisma"),
    ],
)
def test_a_skill_adds_one_to_its_own_kind_of_check(build, check):
    assert lowest_faces(build) == UNAIDED | {check: 4}


@pytest.mark.rule("D20")
@pytest.mark.parametrize("check", UNAIDED)
def test_a_charm_adds_one_to_its_own_kind_of_check(check):
    assert lowest_faces("sage", Thing("charm", check)) == UNAIDED | {check: 4}


@pytest.mark.rule("D20")
def test_charms_add_up_with_each_other_and_with_a_skill():
    charm = Thing("charm", "combat")
    assert lowest_faces("brute:fencing", charm, charm) == UNAIDED | {"combat": 2}


@pytest.mark.rule("D20")
def test_a_charm_helps_only_its_carrier_and_can_change_hands_in_a_fight():
    charm = Thing("charm", "combat")
    game = inside("brute", "rogue", hall=lair(lives=2))
    game.carry(charm, hero=1)
    game.fight(3)
    game.play(Give(1, 0, charm))
    game.fight(3)
    game.fight(3, hero=1)
    assert (game.lives, game.foes()) == ([2, 2], [1])


@pytest.mark.rule("D20")
@pytest.mark.parametrize(("on", "lives"), [(0, [2, 1]), (1, [1, 2])])
def test_a_potion_restores_one_life_to_a_hero_in_the_room(on, lives):
    game = inside("brute", "rogue", hall=lair())
    game.set_lives(1, 1)
    game.carry(POTION, POTION)
    game.play(UsePotion(0, on))
    assert (game.lives, game.heroes[0].things) == (lives, (POTION,))


@pytest.mark.rule("D20", "D39", "D40")
@pytest.mark.parametrize("build", ["rogue:medicine", "sage:healer"])
def test_nothing_passes_between_rooms(build):
    game = start(build, "brute", hall={})
    game.set_lives(3, 1)
    game.carry(POTION)
    assert len(game.offered(UsePotion, Heal, Give)) == 3
    game.go_alone("hall")
    assert not game.offered(UsePotion, Heal, Give)


@pytest.mark.rule("D20")
def test_an_item_can_be_used_at_any_choice_and_the_choice_stays_open():
    game = inside("brute:bodyguard", "rogue", hall=lair())
    game.set_lives(3, 1)
    game.carry(POTION)
    game.fight(1, hero=1)
    game.play(UsePotion(0, 1))
    game.play(*game.offered(StandBy))
    assert game.lives == [3, 1]


@pytest.mark.rule("D6", "D20")
def test_the_treasure_can_be_handed_over():
    game = inside("brute", "rogue", hall=HOARD)
    game.play(Give(0, 1, TREASURE))
    game.go_alone(OUTSIDE, hero=1)
    assert (game.state.outcome.winners, game.state.outcome.got_out) == ((0,), (1,))


@pytest.mark.rule("D19")
def test_a_boon_gives_one_pick_at_once_to_one_hero_in_the_room():
    game = start("brute", "rogue", "sage", hall=SHRINE)
    game.play(Part(2))
    game.go("hall")
    assert list(game.state.moves(0)) == [Bless(0), Bless(1)]
    game.play(Bless(1))
    game.play(Learn(1, "stealth"))
    assert [hero.skills for hero in game.heroes] == [{}, {"stealth": 1}, {}]
    assert [hero.things for hero in game.heroes] == [(), (), ()]
    game.go(OUTSIDE)
    game.go("hall", NO_WANDERERS)
    assert not game.offered(Bless, Learn)


@pytest.mark.rule("D19")
def test_a_pick_is_from_the_class_list_and_within_the_levels():
    game = inside("brute:endurance=3,fencing,paladin=2", hall=SHRINE)
    skills = "grace berserker bodyguard bloodthirst nobility leadership paladin"
    assert {move.skill for move in game.offered(Learn)} == set(skills.split())


@pytest.mark.rule("D19")
def test_a_new_level_of_endurance_brings_one_life():
    game = start("brute:endurance", hall=SHRINE)
    game.set_lives(2)
    game.go("hall")
    game.play(Learn(0, "endurance"))
    assert (game.lives, game.heroes[0].max_lives) == ([3], 5)


@pytest.mark.rule("D19", "D26")
def test_a_new_level_brings_its_life_even_to_the_cursed():
    game = inside("brute:bloodthirst", hall=SHRINE)
    game.play(Learn(0, "endurance"))
    assert game.lives == [4]


@pytest.mark.rule("D19")
def test_a_new_level_brings_its_own_charges_and_not_the_spent_ones():
    game = start("sage:foresight", hall=SHRINE)
    game.play(Foresee(0, game.exit("hall")))
    game.go("hall")
    game.play(Learn(0, "foresight"))
    assert game.heroes[0].charges == {"foresight": 3}


@pytest.mark.rule("D19")
def test_a_new_level_brings_its_own_follower_and_not_the_lost_ones():
    game = inside("sage:minions", hall=lair(**SHRINE))
    game.fight(1, follower=True)
    game.fight(6)
    game.play(Learn(0, "minions"))
    assert game.heroes[0].followers == 1


@pytest.mark.rule("D17", "D19")
def test_a_spirit_may_give_a_boon_to_someone_other_than_the_speaker():
    game = inside("brute", "sage", hall={"parley": offer("boon")})
    game.play(Talk(0, 0), 6)
    game.play(Bless(1))
    game.play(Learn(1, "hypnosis"))
    assert game.heroes[1].charges == {"hypnosis": 1}


@pytest.mark.rule("D19", "D20")
def test_an_elixir_is_carried_handed_over_and_drunk_in_a_fight():
    game = inside("brute", "sage", porch={"finds": ["elixir"]}, hall=lair())
    game.go("hall")
    game.play(Give(0, 1, ELIXIR))
    game.play(DrinkElixir(1))
    game.play(Learn(1, "destruction"))
    game.play(Blast(1, 0))
    assert (game.foes(), game.heroes[1].things) == ([], ())


@pytest.mark.rule("D4", "D19")
def test_a_veteran_keeps_extra_picks_and_things():
    (hero,) = new_game([{"build": "brute:endurance=3,fencing", "veteran": True, "things": ["potion"]}]).heroes
    assert (hero.lives, hero.bonus("combat"), hero.things) == (6, 1, (POTION,))
