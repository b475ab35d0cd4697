"""The written dungeons, and the generator's."""

from itertools import product
from typing import get_args

import pytest
from msgspec.structs import replace

from dicehall.catalog import read_content
from dicehall.games.delve.formats.built_in import BUILT_IN, CONTENT, built_in
from dicehall.games.delve.generator.dungeon import generate
from dicehall.games.delve.generator.hints import HINTS
from dicehall.games.delve.rules.model.content import OUTSIDE, Danger, Party, Setting, TreasureKind
from dicehall.lab.simulation import Trial, simulate


def walk(dungeon, start, keys=()):
    """The rooms and keys that a hero with no skill or luck can reach from here."""
    rooms, keys = {start}, set(keys)
    while True:
        keys |= {find.name for id in rooms for find in dungeon.rooms[id].finds if find.kind == "key"}
        ways = [p for p in dungeon.passages if p.secret is None and p.lock in {None, *keys}]
        more = rooms | {end for passage in ways if rooms & set(passage.ends) for end in passage.ends}
        if more == rooms:
            return rooms, keys
        rooms = more


def assert_can_be_finished(dungeon):
    rooms, keys = walk(dungeon, OUTSIDE)
    assert dungeon.treasure.room in rooms
    assert dungeon.treasure.lock in {None, *keys}
    for plan in dungeon.rooms.values():
        assert all(monster.strength <= 6 for monster in plan.monsters)
        if plan.obstacle:
            assert plan.obstacle.difficulty <= 6
            assert plan.obstacle.falls_to is None or OUTSIDE in walk(dungeon, plan.obstacle.falls_to)[0]


def test_the_written_dungeons_cover_every_setting_and_treasure():
    dungeons = [built_in(id) for id in BUILT_IN]
    assert {path.stem for path in CONTENT.glob("*.yaml")} == set(BUILT_IN)
    assert {dungeon.setting for dungeon in dungeons} == set(get_args(Setting))
    assert {dungeon.treasure.kind for dungeon in dungeons} == set(get_args(TreasureKind))


@pytest.mark.parametrize("id", BUILT_IN)
def test_a_written_dungeon_is_sound_has_loops_and_tests_the_cursed_builds(id):
    report = read_content((CONTENT / f"{id}.yaml").read_bytes())[1]
    dungeon = report.content
    assert report.warnings == []
    assert_can_be_finished(dungeon)
    assert 6 <= report.facts["rooms"] <= 15
    assert sum(passage.secret is None for passage in dungeon.passages) >= len(dungeon.rooms)
    assert all(plan.text for id, plan in dungeon.rooms.items() if id != OUTSIDE)
    assert any(max(plan.lives, default=0) > 1 for plan in dungeon.rooms.values())
    assert {id for id, plan in dungeon.rooms.items() if not plan.hint} == {OUTSIDE, dungeon.entrance}
    assert dungeon.made_for == Party(3)


def test_the_first_is_gentle_and_the_last_is_not():
    first, last = (simulate(Trial("delve", ["normal"], 1, {"content": BUILT_IN[n]}), 40) for n in (0, -1))
    assert first.wins[0] >= 38
    assert 3 <= last.wins[0] <= 22


@pytest.mark.parametrize(("size", "danger"), list(product([4, 7, 14, 30, 60], get_args(Danger))))
def test_a_generated_dungeon_can_always_be_finished(size, danger):
    for seed in range(24):
        dungeon = generate(size, None, danger, seed % 3 + 1, seed)
        assert len(dungeon.rooms) == size + 1
        assert walk(dungeon, OUTSIDE)[0] == set(dungeon.rooms)
        assert_can_be_finished(dungeon)


def test_generated_hints_are_true_and_most_dungeons_have_a_short_way_or_a_prize_to_weigh():
    choices = 0
    for seed in range(40):
        dungeon = generate(9, None, "fair", 3, seed)
        for id, plan in dungeon.rooms.items():
            if plan.hint in (HINTS["quiet"], HINTS["friend"], HINTS["obstacle"]):
                assert not plan.monsters
            elif plan.hint in (HINTS["shortcut"], HINTS["prize"]):
                around = replace(dungeon, passages=tuple(p for p in dungeon.passages if id not in p.ends))
                assert plan.monsters
                assert dungeon.treasure.room in walk(around, OUTSIDE)[0]
        choices += any(plan.hint in (HINTS["shortcut"], HINTS["prize"]) for plan in dungeon.rooms.values())
    assert choices >= 30


def test_the_generator_repeats_and_heeds_what_it_is_asked_for():
    def threat(danger, party):
        dungeons = [generate(12, "swamp", danger, party, seed) for seed in range(20)]
        assert {dungeon.setting for dungeon in dungeons} == {"swamp"}
        return sum(sum(plan.lives) for dungeon in dungeons for plan in dungeon.rooms.values())

    assert (
        generate(9, None, "fair", 3, 1) == generate(9, None, "fair", 3, 1) != generate(9, None, "fair", 3, 2)
    )
    assert threat("gentle", 3) < threat("fair", 3) < threat("hard", 3) < threat("deadly", 3)
    assert threat("fair", 1) < threat("fair", 2) < threat("fair", 3) < threat("fair", 5)
