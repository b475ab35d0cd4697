"""An imported or generated dungeon in the editor."""

import json
import re

import pytest

from dicehall.engine import Refused
from dicehall.files.importing import Upload
from dicehall.games.delve.formats.squares import squares_of, stretches
from dicehall.games.delve.table.map.stonework import scaled
from dicehall.workshop import editing
from dicehall.workshop.importing import import_file
from tests.games.delve.maps import fork, one_page, warren

REF = editing.EditorRef("delve", "dicehall/dungeon/1", "en", "")
RESTOCK = {"op": "restock"}


def text_of(data, danger="fair"):
    return import_file(Upload(data, "map", {"danger": danger}), "en")[1].text


def edit(text, *operations):
    return editing.apply_edit(REF, text, operations, {})


def put(value, *at):
    return {"op": "set", "at": list(at), "value": value}


def dungeon_of(text):
    return REF.read(text).report.content


def lives(dungeon):
    rooms = dungeon.rooms.values()
    return sum(
        foe.strength**3 * n for room in rooms for foe, n in zip(room.monsters, room.lives, strict=True)
    )


def test_a_new_danger_says_that_it_waits_for_restock_which_gives_what_importing_would():
    changed = edit(text_of(warren(4, 3)), put("deadly", "danger"))
    assert "still stocked for “Fair”" in changed.regions["panel"]
    done = edit(changed.text, RESTOCK)
    assert "are stocked for “Deadly”" in done.regions["panel"]
    assert "own changes" not in done.regions["panel"]
    assert dungeon_of(done.text) == dungeon_of(text_of(warren(4, 3), "deadly"))


def test_restock_keeps_all_that_the_author_changed_added_or_removed():
    ids = list(dungeon_of(text := text_of(warren(4, 3))).rooms)[1:]
    own = edit(
        "# Tonight\n" + text,
        put("Ladle hall", "rooms", ids[0], "name"),
        put([{"name": "Cook", "strength": 2}], "rooms", ids[0], "monsters"),
        put(9, "rooms", ids[1], "monsters", 0, "lives"),
        put(2, "rooms", ids[3], "trap", "difficulty"),
        put(None, "rooms", ids[4], "monsters"),
        {"op": "demolish", "room": ids[2]},
    ).text
    for danger in ("deadly", "gentle", "hard"):
        done = edit(own, put(danger, "danger"), RESTOCK)
        before, after, own = dungeon_of(own), dungeon_of(done.text), done.text
        assert [after.rooms[ids[n]] for n in (0, 1, 3, 4)] == [before.rooms[ids[n]] for n in (0, 1, 3, 4)]
        assert (lives(after) < lives(before), lives(after) > lives(before)) == (
            danger == "gentle",
            danger != "gentle",
        )
        assert "own changes are kept: 4." in done.regions["panel"]
    assert own.startswith("# Tonight\n")


def test_a_generated_dungeon_is_restocked_and_a_written_one_says_that_danger_is_a_label():
    text, _ = editing.begin(REF, "generate", {"seed": "4", "danger": "gentle"})
    assert "own changes" not in edit(text).regions["panel"]
    assert lives(dungeon_of(edit(text, put("deadly", "danger"), RESTOCK).text)) > 3 * lives(dungeon_of(text))
    text, _ = editing.begin(REF, "thornwood", {})
    assert "only a label" in edit(text, put("deadly", "danger")).regions["panel"]
    with pytest.raises(Refused):
        edit(text, RESTOCK)


@pytest.mark.parametrize("data", [one_page(), fork()], ids=["bent", "shared"])
def test_each_passage_s_ring_has_a_square_of_its_own_corridor(data):
    board = edit(text := text_of(data)).regions["board"]
    rings = [
        tuple(map(json.loads, at.split()))
        for at in re.findall(r'"knob" transform="translate\((.*?)\)', board)
    ]
    assert len(set(rings)) == len(rings)
    for ring, passage in zip(rings, dungeon_of(text).passages[1:], strict=True):
        corners = passage.route.corners
        assert ring in map(scaled, squares_of(stretches(corners)) - {corners[0], corners[-1]})


def test_a_room_renamed_in_one_language_loses_our_name_in_the_others():
    dungeon = dungeon_of(text := text_of(warren(2, 2)))
    renamed = edit(text, put("Spíž", "rooms", dungeon.entrance, "name", "cs")).text
    assert dungeon_of(renamed).rooms[dungeon.entrance].name == {"cs": "Spíž"}
