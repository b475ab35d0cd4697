"""Updating a table of Three Lives from its file, and saving back to it."""

import pytest

from dicehall.files.importing import Upload
from dicehall.games.delve.formats.built_in import BUILT_IN
from dicehall.workshop.importing import import_file
from tests.games.delve import maps
from tests.workshop.revising.conftest import Sitting

CELLAR = """\
format: dicehall/dungeon/1
title: The Cellar
entrance: stair
rooms:
  stair: {text: Steep., finds: potion}  # Keep this easy.
  pantry: {}
  hall: {}
  vault:
    # The prize.
    treasure: {kind: hoard}
passages:
  - [vault, pantry]
  - [stair, hall]
  - [hall, vault]
"""
SEEN = "The heroes have already seen it. Change it with your tools at the table."


@pytest.fixture
def cellar():
    sitting = Sitting("delve", CELLAR)
    sitting.gm("relocate", heroes=[0, 1, 2], room="stair")
    return sitting


def ways(sitting, room):
    return [sitting.content.passages[number].beyond(room) for number in sitting.state.rooms[room].exits]


def test_unseen_rooms_come_go_and_change_and_no_player_can_tell(cellar):
    before = [cellar.state.view(seat) for seat in (1, None)]
    cellar.replace("  pantry: {}", "  crypt: {monsters: {name: Ghoul, strength: 4}}")
    cellar.replace("  - [vault, pantry]\n", "")
    cellar.text += "  - [hall, crypt]\n"
    cellar.replace("hall: {}", "hall: {trap: {difficulty: 3}}")
    events = cellar.update()
    assert set(cellar.content.rooms) == {"@outside", "stair", "hall", "vault", "crypt"}
    assert (cellar.content.rooms["hall"].trap.difficulty, ways(cellar, "stair")) == (3, ["@outside", "hall"])
    assert [cellar.state.view(seat) for seat in (1, None)] == before
    assert [event.seen_by(seat) for event in events for seat in (0, 1, None)] == [True, False, False]
    assert cellar.rows() == cellar.rows("file") == []


def test_a_seen_room_gets_new_words_and_ways_but_no_new_finds(cellar):
    cellar.replace("text: Steep., finds: potion", "text: Slimy., finds: [elixir, potion]")
    cellar.text += "  - {between: [stair, pantry], lock: iron}\n"
    assert ("Room: Stair", SEEN) in cellar.rows()
    cellar.update()
    room = cellar.state.rooms["stair"]
    assert (cellar.content.rooms["stair"].text, room.floor, room.locked) == ("Slimy.", (), (2,))
    assert ways(cellar, "stair") == ["@outside", "hall", "pantry"]


def test_a_renamed_room_is_the_same_room(cellar):
    cellar.replace("stair", "steps")
    cellar.update()
    assert ("steps" in cellar.content.rooms, cellar.content.rooms["stair"].name) == (False, "Steps")
    assert cellar.rows() == []


def test_the_treasure_is_not_cut_off_by_half_an_edit(cellar):
    cellar.replace("[hall, vault]", "[hall, pantry]")
    plan = cellar.plan()
    removal = [row.key for row in plan.rows if row.changes[0].file is None]
    half = type(plan)(plan.comparison, "table", cellar.parts.words("en"), removal)
    assert not half.made
    assert any("“Vault” would be cut off" in row.reason for row in half.rows)


def test_what_both_changed_is_told_until_the_gm_chooses(cellar):
    cellar.gm("describe_room", room="hall", text="Mine.")
    cellar.replace("hall: {}", "hall: {text: Theirs.}")
    cellar.update()
    assert (cellar.content.rooms["hall"].text, cellar.rows()) == ("Mine.", [("Room: Hall", "clash")])
    cellar.save(everything=True)
    assert ("Theirs." in cellar.text, cellar.rows()) == (False, [])


def improvise(sitting):
    unseen = next(id for id in sitting.content.rooms if id not in sitting.state.rooms)
    sitting.gm("add_room", room=unseen, name="Зал стражи", text="Dusty.", secret=4)
    new = list(sitting.content.rooms)[-1]
    sitting.gm("set_trap", room=new, difficulty=5, effect="snare")
    sitting.gm("place_find", room=unseen, thing={"kind": "key", "name": "brass"})
    sitting.gm("set_lock", passage=2, lock="brass")


def test_all_that_was_improvised_is_saved_beside_the_files_comments_and_edits(cellar):
    improvise(cellar)
    undone = cellar.state.clone()
    cellar.replace("The Cellar", "The Undercroft")
    cellar.save()
    filed = cellar.parsed.report.content
    assert all(each in cellar.text for each in ("# Keep this easy.", "# The prize.", "  hall: {}\n"))
    assert (filed.rooms["зал_стражи"].trap.effect, filed.passages[2].lock) == ("snare", "brass")
    assert (cellar.rows(), cellar.rows("file")) == ([("Title", "plain")], [])
    cellar.state = undone
    assert (cellar.rows(), cellar.rows("file")) == ([("Title", "plain")], [])


def imported(source):
    return import_file(Upload(name="map", data=source), "en")[1].text


@pytest.mark.parametrize("options", [*({"content": id} for id in BUILT_IN), {"generate": {"seed": 2}}])
def test_a_table_with_no_file_makes_one_that_has_nothing_new_for_it(options):
    sitting = Sitting("delve", None, **options)
    improvise(sitting)
    sitting.save()
    assert "зал_стражи" in sitting.text
    assert sitting.rows() == sitting.rows("file") == []


@pytest.mark.parametrize("anew", [False, True])
@pytest.mark.parametrize("source", [maps.one_page, maps.donjon])
def test_a_true_floor_plan_survives_saving(source, anew):
    sitting = Sitting("delve", imported(source()))
    improvise(sitting)
    sitting.text = None if anew else sitting.text
    sitting.save()
    assert "зал_стражи" in sitting.text
    assert sitting.rows() == sitting.rows("file") == []


def test_a_dungeon_that_was_fitted_to_its_party_is_updated_and_saved_to_scale():
    rats = "pantry: {monsters: {name: Rat, strength: 2, count: 10}}"
    text = CELLAR.replace("pantry: {}", rats) + "made_for: {heroes: 3}\n"
    sitting = Sitting("delve", text, party=["brute:endurance,endurance,fencing"])
    assert (len(sitting.content.rooms["pantry"].monsters), sitting.rows()) == (2, [])
    sitting.replace("count: 10", "count: 15")
    sitting.update()
    assert len(sitting.content.rooms["pantry"].monsters) == 3
    sitting.gm("invent_fight", room="hall", name="Bat", strength=3, lives=1, count=2)
    sitting.save()
    filed = sitting.parsed.report.content
    assert [len(filed.rooms[id].monsters) for id in ("pantry", "hall")] == [15, 5]
    assert {bat.strength for bat in filed.rooms["hall"].monsters} == {4}  # In place of twice as many.
    assert sitting.rows() == sitting.rows("file") == []


def test_it_can_be_saved_after_the_end(cellar):
    improvise(cellar)
    cellar.state.end("escaped")
    cellar.state.agenda.clear()
    cellar.state.relist()
    cellar.save()
    assert ("зал_стражи" in cellar.text, cellar.state.outcome.reason) == (True, "escaped")
