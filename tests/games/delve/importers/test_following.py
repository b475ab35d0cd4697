"""An imported map holds what its source says."""

import json
import re

import pytest
from msgspec.structs import replace

from bench.imported_maps import agreements
from dicehall.catalog import manifest
from dicehall.engine import Dice
from dicehall.games.delve.game import ThreeLives
from dicehall.games.delve.generator.dungeon import generate
from dicehall.games.delve.importers.contents import Contents, Foe, Loot, Prize, Quest
from dicehall.games.delve.importers.donjon_contents import read_contents
from dicehall.games.delve.importers.watabou_contents import read_note, read_story
from dicehall.games.delve.rules.model.content import POTION, Thing
from dicehall.games.delve.rules.model.room import Exit
from dicehall.games.delve.table.map.laid_open import laid_open
from dicehall.games.delve.table.names import Names
from dicehall.games.delve.table.room_numbers import key_rooms
from tests.games.delve.importers.test_importers import imported, rooms_of
from tests.games.delve.maps import fork, one_page, warren

PORCH, HALL, GOAL, CLOSET = (2.5, 0.5), (8, 4.5), (12.5, 4.5), (8, 8)


def noted(*notes):
    return [{"text": text, "pos": {"x": x, "y": y}} for text, (x, y) in notes]


@pytest.mark.parametrize("danger", ["gentle", "deadly"])
def test_the_story_names_the_goal_and_its_guardian_and_a_noted_potion_is_there(danger):
    story = "The Wick Wand is hidden here. Lately a sooty giant moth has made its nest here."
    notes = noted(("A coffin holding a healing potion.", HALL), ("A potion stands on a sill.", CLOSET))
    dungeon = imported(one_page(story=story, notes=notes), danger=danger)
    _, hall, goal, closet = rooms_of(dungeon)
    assert (dungeon.treasure.kind, dungeon.treasure.name) == ("relic", "The Wick Wand")
    assert {monster.name for monster in goal.monsters} == {"Sooty giant moth"}
    assert (hall.chest.finds, hall.chest.lock, closet.finds) == ((POTION,), None, (POTION,))


@pytest.mark.parametrize(
    ("story", "quest"),
    [
        ("Word is that Tallowmere, a famous ladle, is hidden here.", Quest(Prize("relic", "Tallowmere"))),
        ("Rumors say a cursed comb is still hidden here.", Quest(Prize("cursed", "The cursed comb"))),
        ("The cellar is rich with gold and spoons.", Quest(Prize("hoard", "The gold and spoons"))),
        ("Old Marta is held in the cellar.", Quest(Prize("captive", "Old Marta"))),
        ("For a year a pale newt has made its lair here.", Quest(Prize("trophy"), Foe("Pale newt"))),
        ("Now it is infested by wolves, which howl.", Quest(vermin=Foe("Wolf", 3))),
        ("Then a gang of ratmen found it.", Quest(vermin=Foe("Ratman", 3))),
        ("The cellar is hidden deep in the hills.", Quest()),
        ("It was squatted by a pale newt that never sleeps.", Quest(Prize("trophy"), Foe("Pale newt"))),
        ("It was squatted by a newt.", Quest(Prize("trophy"), Foe("Newt"))),
        ("The cellar was considered lost. It is situated in the hills.", Quest()),
    ],
)
def test_a_story_is_read(story, quest):
    assert read_story(story) == quest


@pytest.mark.parametrize(
    ("note", "loot", "dweller", "sight"),
    [
        ("A tin crown hidden under a slab.", [Loot("cache", ["charisma"])], None, ""),
        ("A dagger locked in a safe.", [Loot("chest", ["combat"], True)], None, ""),
        ("A statue of a cook with a sword.", [], None, "A statue of a cook with a sword."),
        ("A gold key on a hook.", [], None, ""),
        ("A tinker, sleeping by the wall.", [], "A tinker", "A tinker, sleeping by the wall."),
        ("A dull, covered with wax orb.", [Loot("finds", ["perception"])], None, ""),
        ("A tin bell, summons bees when rung.", [], None, "A tin bell."),
    ],
)
def test_a_note_is_read_and_players_are_told_only_what_they_see(note, loot, dweller, sight):
    read_note(note, room := Contents())
    assert (room.loot, room.dweller, room.sight) == (loot, dweller, sight)


def test_another_rule_set_s_monsters_are_read_without_their_statistics():
    found = read_contents({"monster": ["3 x Lid Golem (HD 2, AC 5 (shield)); hp 9, 7, 4"]}, "")
    assert found.foes == [Foe("Lid Golem", 3)]


@pytest.mark.parametrize("where", [PORCH, CLOSET, GOAL], ids=["open", "secret", "behind its door"])
def test_a_key_lies_where_it_is_noted_and_can_always_be_had(where):
    dungeon = imported(one_page(notes=noted(("A brass key on a nail.", where))))  # It allows no warning.
    room = rooms_of(dungeon)[[PORCH, HALL, GOAL, CLOSET].index(where)]
    assert Thing("key", "brass") in room.finds
    assert [way.lock for way in dungeon.passages if way.lock] == ["brass"]
    assert len(key_rooms(dungeon)["brass"]) == (1 if where == PORCH else 2)


@pytest.mark.parametrize("danger", ["gentle", "deadly"])
def test_every_room_of_a_stocked_map_agrees_with_it(danger):
    rooms = rooms_of(imported(data := warren(5, 4), danger=danger))
    assert list(agreements(json.loads(data), rooms)) == [True] * 20
    assert rooms[0].text == "A cracked fountain leans on the north wall."
    assert rooms[0].name["en"].endswith("of the Fountain") and rooms[0].name["cs"].endswith("s kašnou")
    assert list(dict.fromkeys(monster.name for monster in rooms[1].monsters)) == ["Kettle Imp", "Soot Rat"]
    assert (rooms[3].trap.name, POTION in rooms[4].finds, bool(rooms[5].cache)) == (
        "Swinging Ladle",
        True,
        True,
    )


def test_each_of_many_caves_has_a_cave_s_name_of_its_own():
    rooms = rooms_of(imported(warren(13, 11, walls="Natural Stone")))
    for language in ("en", "cs", "pl", "ru"):
        assert len({room.name[language] for room in rooms}) == 143
    assert {room.name["en"].split()[0] for room in rooms} <= {
        "Cave",
        "Cavern",
        "Grotto",
        "Hollow",
        "Den",
        "Cleft",
    }


def test_no_chest_needs_a_key_that_is_nowhere():
    notes = noted(("Gems locked in a safe.", HALL))
    dungeons = [imported(one_page(notes=notes), seed=str(seed)) for seed in range(4)]
    dungeons += [generate(size, None, "fair", 3, seed) for size in (6, 20) for seed in range(8)]
    chests = [(room.chest.lock, each) for each in dungeons for room in each.rooms.values() if room.chest]
    assert len([lock for lock, _ in chests if lock]) > 4
    assert [lock for lock, dungeon in chests if lock and lock not in key_rooms(dungeon)] == []


def test_exits_that_point_the_same_way_are_numbered():
    dungeon, shown = imported(fork()), manifest("delve").present("en", "")
    names = Names(shown.words, laid_open(dungeon))
    ways = [
        names.exit(Exit(dungeon.entrance, way.number)) for way in names.view.rooms[dungeon.entrance].exits
    ]
    assert sorted(ways) == ["east (1)", "east (2)", "east (3)", "west"]
    delve, dice = ThreeLives().new(Dice(seed=0), content=dungeon), Dice(seed=0)
    while not (walks := [shown.label(delve.view(0), move) for move in delve.moves(0)]).count("Go east (1)"):
        delve.play(0, delve.moves(0)[walks.index("Go in") if "Go in" in walks else 0], dice)
    assert {"Go east (2)", "Go east (3)"} < set(walks)


def test_a_portcullis_round_the_great_door_takes_the_same_key():
    plan = json.loads(one_page())
    rects = [*plan["rects"], {"x": 10, "y": 5, "w": 1, "h": 1}]
    doors = [*plan["doors"], {"x": 10, "y": 5, "dir": {"x": 1, "y": 0}, "type": 4}]
    dungeon = imported(one_page(rects=rects, doors=doors))
    assert [way.lock for way in dungeon.passages if way.lock] == ["iron", "iron"]


def test_a_description_is_not_quoted_again_and_a_dead_end_s_note_goes_to_the_nearest_room():
    rects = [*json.loads(one_page())["rects"], {"x": 14, "y": 4, "w": 5, "h": 1}]
    notes = noted(("A mosaic of bees.", HALL), ("A wet footprint.", (18.5, 4.5)))
    _, hall, goal, _ = rooms_of(imported(one_page(rects=rects, notes=notes)))
    assert (hall.text, hall.note) == ("A mosaic of bees.", None)
    assert goal.note == "> In a corridor nearby: A wet footprint."


def test_the_book_tells_where_each_numbered_exit_leads_and_where_the_treasure_is():
    dungeon = imported(fork())
    rooms = {id: replace(room, name="Cook's den") for id, room in dungeon.rooms.items()}
    delve = ThreeLives().new(Dice(seed=0), content=replace(dungeon, rooms=rooms), seats=["gm", "human"])
    book = manifest("delve").present("en", "").book(delve.view(delve.gm)).striptags()
    assert "The hoard: 4. Cook's den" in book
    assert sorted(re.findall(r"east \((\d)\), to \d\. Cook", book)) == ["1", "2", "3"]
