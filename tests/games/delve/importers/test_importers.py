import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dicehall.catalog import manifest, read_content
from dicehall.files.importing import Upload
from dicehall.games.delve.formats.squares import squares_of
from dicehall.games.delve.rules.model.content import OUTSIDE
from dicehall.lab.simulation import Trial, simulate
from dicehall.workshop.importing import import_file
from tests.cli.test_commands import run
from tests.games.delve.maps import donjon, one_page


def imported(data, **options):
    _, result = import_file(Upload(data, "map", options), "en")
    _, report = read_content(result.text.encode())
    assert (report.problems, report.warnings) == ([], [])
    return report.content


def rooms_of(dungeon):
    return [room for id, room in dungeon.rooms.items() if id != OUTSIDE]


def test_one_page_dungeon_keeps_its_plan_words_and_doors():
    dungeon = imported(one_page())
    porch, hall, goal, closet = rooms_of(dungeon)
    assert (dungeon.title, dungeon.text) == ("Tallow Vault", "The candles never go out.")
    assert [room.footprint.blocks[0][2:] for room in (porch, hall, goal, closet)] == [
        (3, 3),
        (4, 3),
        (3, 3),
        (2, 2),
    ]
    assert (dungeon.rooms[dungeon.entrance], dungeon.rooms[dungeon.treasure.room]) == (porch, goal)
    assert (porch.note, goal.shape) == ("> [1] A wax hand holds a key.", "round")
    assert (len(hall.footprint.columns), len(closet.footprint.water)) == (1, 1)
    bent, locked, secret = (dungeon.passages[room.passages[-1]] for room in (porch, goal, closet))
    assert (len(bent.route.corners), bent.lock, bent.secret) == (3, None, None)
    assert locked.lock in [find.name for find in porch.finds if find.kind == "key"]
    assert secret.secret > 1


def test_donjon_keeps_its_rooms_notes_and_doors():
    dungeon = imported(donjon())
    first, second, third = rooms_of(dungeon)
    assert (dungeon.title, dungeon.rooms[dungeon.entrance]) == ("Kettle Pit", first)
    assert "Nine kettles" in first.note
    assert [(bool(way.lock), bool(way.secret)) for way in dungeon.passages[1:]] == [
        (True, False),
        (False, True),
    ]
    assert [len(squares_of((0, 0, *b[2:]) for b in room.footprint.blocks)) for room in (second, third)] == [
        9,
        4,
    ]


@pytest.mark.parametrize("data", [one_page(), donjon()], ids=["one page", "donjon"])
def test_bots_finish_it_and_danger_and_seed_decide_the_stock(data):
    gentle, deadly = (imported(data, danger=danger) for danger in ("gentle", "deadly"))
    easy, hard = (simulate(Trial("delve", ["normal"], 1, {"content": each}), 30) for each in (gentle, deadly))
    assert easy.finished == hard.finished == 30
    assert easy.wins[0] > hard.wins[0]
    assert imported(data, seed="2") == imported(data, seed="2") != imported(data, seed="3")


def test_a_secret_door_before_the_treasure_is_always_found():
    doors = json.loads(one_page())["doors"]
    doors[3]["type"] = 6
    dungeon = imported(one_page(doors=doors))
    assert dungeon.passages[dungeon.rooms[dungeon.treasure.room].passages[0]].secret == 1


def test_the_command_writes_a_file_that_passes_check_and_never_over_another(tmp_path):
    (source := tmp_path / "vault.json").write_bytes(one_page().decode().encode("utf-16"))
    assert "4 rooms" in run("import", source).stdout
    written = (out := tmp_path / "vault.yaml").read_bytes()
    assert run("check", out).exit_code == 0
    assert run("import", source, "-o", out, "--seed", 2).exit_code == 2
    source.write_bytes(one_page(doors=[{"x": 0}]))
    failed = run("import", source, "-o", out, "--force")
    assert (failed.exit_code, out.read_bytes()) == (2, written)
    assert "`y`" in failed.stderr


@pytest.mark.parametrize("examples", [60, pytest.param(3000, marks=pytest.mark.slow)])
def test_a_damaged_map_gives_a_sound_dungeon_or_problems_that_can_be_told(examples):
    scraps = st.sampled_from([None, "x", -1, 0, 1, 2, 5, 6, 4.5, 66, 10**12, [], {}, [[]], True])

    @settings(max_examples=examples, deadline=None, derandomize=True, database=None)
    @given(st.sampled_from([one_page(), donjon()]), st.randoms(), st.lists(scraps, min_size=1, max_size=3))
    def check(data, random, damage):
        whole = json.loads(data)
        for scrap in damage:
            node = whole
            while (
                isinstance(node[key := random.choice(keys(node))], dict | list)
                and node[key]
                and random.random() < 0.9
            ):
                node = node[key]
            node[key] = json.loads(json.dumps(scrap))
        _, result = import_file(Upload(json.dumps(whole).encode(), "map"), "en")
        if isinstance(result, list):
            assert [manifest("delve").words("en").explain(problem) for problem in result]
        else:
            assert read_content(result.text.encode())[1].problems == []

    def keys(node):
        return list(node) if isinstance(node, dict) else range(len(node))

    check()
