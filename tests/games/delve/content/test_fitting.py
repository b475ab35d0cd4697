"""A dungeon that says whom it was made for, and the parties that it is fitted to."""

import pytest
from msgspec.structs import replace

import dicehall
from dicehall.catalog import manifest, read_content
from dicehall.engine import Refused
from dicehall.games.delve.formats.built_in import BUILT_IN, built_in
from dicehall.games.delve.rules.model.content import POTION, Party, Thing
from dicehall.games.delve.rules.model.fitting import fitted
from dicehall.games.delve.rules.model.wanderers import wanderers
from tests.games.delve.cases import CASES
from tests.games.delve.rules.position import dungeon, inside, lair, monster, new_game

BRUTE = "brute:endurance=3"
CHARM = {"charm": "combat"}
PLAIN = dungeon(
    hall=lair(strength=4, count=5, finds=[CHARM], chest={"finds": [CHARM, {"charm": "agility"}]}),
    den={"monsters": [monster(6, 5) | {"unique": True}, monster(4)]},
)
FITTING = replace(PLAIN, made_for=Party(3))


def test_a_dungeon_that_does_not_ask_is_the_same_for_everyone():
    veteran = {"build": f"{BRUTE},fencing", "veteran": True, "things": [CHARM]}
    assert new_game([veteran], PLAIN).content == PLAIN


@pytest.mark.parametrize(
    ("heroes", "hall", "den"), [(1, 1, (1,)), (2, 3, (3, 1)), (3, 5, (5, 1)), (5, 7, (7, 1, 1))]
)
def test_a_band_changes_in_number_and_a_named_foe_in_lives(heroes, hall, den):
    rooms = new_game([BRUTE] * heroes, FITTING, big_party=True).content.rooms
    assert (rooms["hall"].lives, rooms["den"].lives) == ((1,) * hall, den)


def test_veterans_meet_stronger_foes_and_no_second_charm_of_combat():
    veteran = {"build": f"{BRUTE},fencing", "veteran": True, "things": [CHARM]}
    content = new_game([veteran] * 3, FITTING).content
    hall, den = content.rooms["hall"], content.rooms["den"]
    assert content.made_for == Party(3, 12, True)
    assert [foe.strength for foe in hall.monsters] == [5] * 7
    assert (den.monsters[0].strength, den.lives[0]) == (6, 13)
    assert (hall.finds, hall.chest.finds) == ((POTION,), (POTION, Thing("charm", "agility")))


@pytest.mark.parametrize("party", [Party(1), Party(5, 999, True)])
@pytest.mark.parametrize("id", BUILT_IN)
def test_no_party_empties_a_room_or_meets_what_it_cannot_hit(id, party):
    written, made = built_in(id), fitted(built_in(id), party)
    assert fitted(made, party) == made
    for id, plan in made.rooms.items():
        assert bool(plan.monsters) == bool(written.rooms[id].monsters)
        assert all(foe.strength <= 6 for foe in plan.monsters)
        assert all(plan.lives)


def test_the_file_asks_with_made_for_and_is_told_of_a_wrong_number():
    crypt = (CASES / "flooded-crypt.yaml").read_bytes()
    assert read_content(crypt + b"\nmade_for: {heroes: 2}")[1].content.made_for == Party(2)
    (problem,) = read_content(crypt + b"\nmade_for: {heroes: 6}")[1].problems
    assert "5" in manifest("delve").words("en").explain(problem)[0]


def test_more_than_three_heroes_need_the_house_rule():
    game = dicehall.load("delve")
    with pytest.raises(Refused):
        new_game([BRUTE] * 4)
    with pytest.raises(Refused):
        new_game([BRUTE] * 6, big_party=True)
    state = game.new(dicehall.Dice(1), seats=["human"] * 5, big_party=True)
    assert [hero.seat for hero in state.heroes] == [0, 1, 2, 3, 4]


def test_no_two_heroes_share_a_name_and_a_face():
    dwarf = {"build": BRUTE, "look": "dwarf"}
    assert len({hero.name for hero in new_game([dwarf] * 5, big_party=True).heroes}) == 5
    assert len({hero.look for hero in new_game([dwarf | {"name": "Bo"}] * 3).heroes}) == 3
    first, second = new_game([dwarf, dwarf | {"name": "Borin"}]).heroes
    assert first.name != second.name == "Borin"
    with pytest.raises(Refused):
        new_game([dwarf | {"name": "Bo"}] * 5, big_party=True)


def test_a_hint_shows_at_the_door_until_the_room_is_seen():
    game = inside("brute", porch={}, hall={"hint": "Snoring."}, den={"hint": "Dripping."})
    assert [exit.hint for exit in game.view.rooms["porch"].exits] == [None, "Snoring."]
    assert "Dripping" not in repr(game.view)
    game.go("hall")
    assert "Snoring" not in repr(game.view)


def test_wanderers_differ_from_room_to_room_in_nothing_but_looks():
    bands = {wanderers("forest", f"room{number}", 2) for number in range(20)}
    assert len(bands) == 3
    assert {tuple(foe.strength for foe in band) for band in bands} == {(4, 4)}
