"""A character's file."""

from pathlib import Path

import pytest
from msgspec.structs import astuple

from dicehall.catalog import manifest, read_content
from dicehall.games.saga.formats.built_in import almanac
from dicehall.games.saga.formats.character_file import CharacterForm, write_character
from dicehall.games.saga.generator.world import generate
from dicehall.games.saga.rules.character.creation import ready_made
from dicehall.games.saga.rules.character.training import seasoned
from dicehall.games.saga.rules.model.hero import Hero
from dicehall.games.saga.rules.model.levels import THRESHOLDS
from dicehall.games.saga.rules.model.things import Thing

WREN = (Path(__file__).parent / "wren.yaml").read_text(encoding="utf-8")


def read(text):
    return read_content(text.encode(), characters=True)[1]


def test_it_is_read_as_written_and_written_back_the_same():
    hero, entries = astuple(read(WREN).content)
    assert (hero.name, hero.level, hero.life, hero.points, hero.coins) == ("Wrzósek", 4, 27, (2,), 1250)
    assert hero.worn == {"weapon": Thing("moth_bow"), "armour": Thing("leather", "fine")}
    assert hero.bag == ((Thing("moths"), 14), (Thing("fire_wand", charge=12), 1), (Thing("rope"), 1))
    again = write_character(hero, entries)
    assert (astuple(read(again).content), "Rope" in again) == ((hero, entries), False)


@pytest.mark.parametrize("build", almanac().ready, ids=str)
def test_a_grandmaster_with_the_gear_of_their_world_comes_back_whole(build):
    entries = generate(32, 1, almanac(), 50).almanac
    hero = seasoned(ready_made(0, 0, *build, entries), THRESHOLDS[50], entries)
    back, theirs = astuple(read(write_character(hero, entries)).content)
    assert back == hero
    assert [theirs.items[thing.item] for thing in back.things()] == [
        entries.items[t.item] for t in hero.things()
    ]


def test_an_empty_wand_does_not_come_back_full():
    hero, entries = astuple(read(WREN.replace("charge: 12", "charge: 0")).content)
    assert read(write_character(hero, entries)).content.hero.owns(Thing("fire_wand", charge=0))


@pytest.mark.parametrize(
    ("old", "new", "line", "told"),
    [
        ("character/1", "character/2", 1, "dicehall/character/1"),
        ("Wrzósek", "W" * 25, 2, "24"),
        ("sylvan", "silvan", 3, "sylvan"),
        ("life: 27, ", "", 6, "life"),
        ("life: 27", "life: 0", 6, "1"),
        ("points: [2]", "points: [9]", 8, "`raised` does not fit"),
        ("coins: 1250", "coins: -3", 9, "coins"),
        ("  - moth_bow", "  - rope", 13, "cannot be worn"),
        ("item: leather", "item: sword", 14, "cannot be worn"),
        ("charge: 12", "charge: 41", 17, "40"),
        ("  - rope", "  - roap", 18, "rope"),
        ("ammo: moths", "ammo: rope", 21, "rope"),
        ("art: bow", "art: bough", 21, "bough"),
        ("kind: weapon, strength: 5, ammo: moths", "kind: token", 13, "belongs to a quest"),
    ],
)
def test_a_fault_is_told_on_its_line(old, new, line, told):
    report = read(WREN.replace(old, new))
    (problem,) = report.problems
    assert (report.content, problem.line) == (None, line)
    assert told in manifest("saga").words("en").explain(problem)[0]


def test_all_that_a_character_has_is_in_the_file_or_is_meant_to_stay_behind():
    stays = {"id", "seat", "life", "mags", "woke", "poisoned", "curse"}
    assert set(Hero.__struct_fields__) - set(CharacterForm.model_fields) == stays
