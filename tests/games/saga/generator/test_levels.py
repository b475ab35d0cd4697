"""Worlds for seasoned characters."""

from functools import cache

import pytest
from msgspec.structs import replace

import dicehall
from dicehall.catalog import read_content
from dicehall.files.serializing import dump
from dicehall.games.saga.formats.built_in import almanac
from dicehall.games.saga.formats.validation.checks import validate
from dicehall.games.saga.formats.writer import written_campaign
from dicehall.games.saga.generator.levels.legends import legends
from dicehall.games.saga.generator.world import generate
from dicehall.games.saga.rules.character.creation import TakeReady
from dicehall.games.saga.rules.model.levels import THRESHOLDS, level_of

LEVELS = [1, 5, 10, 20, 37, 50, 99]


@cache
def made(level):
    return generate(32, level, almanac(), level)


@pytest.mark.parametrize("level", LEVELS)
def test_a_world_is_sound_and_its_file_reads_back_the_same(level):
    world = made(level)
    assert validate(world) == ([], [])
    back = read_content(dump(written_campaign(world)).encode())[1]
    assert (back.problems, back.content.level, back.content.almanac) == ([], level, world.almanac)


@pytest.mark.parametrize("level", LEVELS)
def test_every_ready_character_can_wound_its_first_creatures_and_fears_its_dragon(level):
    saga = dicehall.load("saga").new(dicehall.Dice(seed=1), content=made(level), party=["ready"] * 3)
    creatures = saga.almanac.creatures
    for hero in saga.heroes.values():
        sheet = saga.sheet(hero)
        assert (hero.level, hero.points) == (level, ())
        assert all(
            sheet.attack.total >= c.defence - 2 for c in creatures.values() if c.haunts and c.danger == 1
        )
        assert creatures["dragon"].blows[0].attack > sheet.defence.total + 10


@pytest.mark.parametrize("level", [5, 10, 20, 37, 50])
def test_a_world_pays_about_six_levels(level):
    world = made(level)
    foes = (foe for encounter in world.encounters.values() for foe in encounter.foes.items())
    fights = sum(world.almanac.creatures[kind].experience * count for kind, count in foes) // 3
    reached = level_of(THRESHOLDS[level] + fights + sum(quest.experience for quest in world.quests.values()))
    assert level + 6 <= reached <= level + 8


def test_the_highest_worlds_have_only_legends_in_the_wilds_and_sell_their_gear():
    world = made(50)
    wild = {id for id, creature in world.almanac.creatures.items() if creature.haunts}
    assert wild == {id for rung in legends().rungs for id in rung}
    home = {id for person in world.people.values() if person.site == world.starts[0] for id in person.sells}
    assert home >= {*legends().outfits[-1].arms, legends().outfits[-1].potion}


def test_a_player_who_takes_the_ready_character_gets_the_one_that_was_shown():
    dice = dicehall.Dice(seed=1)
    saga = dicehall.load("saga").new(dice, content=made(20), party=["roll"])
    shown = saga.view(0).making.ready
    saga.play(0, TakeReady(0), dice)
    assert saga.heroes[0] == shown
    assert (shown.level, saga.almanac.items[shown.worn["weapon"].item].name) == (20, "Comet sword")


def test_an_almanac_with_a_danger_missing_still_gets_a_world():
    common = almanac()
    creatures = {id: each for id, each in common.creatures.items() if each.danger != 3 or not each.haunts}
    world = generate(32, 1, replace(common, creatures=creatures), 30)
    assert (validate(world), "moon_wolf" in world.almanac.creatures) == (([], []), False)


def test_no_legend_has_the_id_of_a_common_entry():
    common, ours = almanac(), legends()
    assert not ours.items.keys() & common.items and not ours.spells.keys() & common.spells
    assert not {id for rung in ours.rungs for id in rung} & common.creatures.keys()
