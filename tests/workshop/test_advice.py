"""Problems are told by the names on the screen, and their buttons mend them."""

import re
from html import unescape

import pytest

from dicehall.catalog import manifest
from dicehall.games.delve import art as delve_art
from dicehall.games.duel.formats.form import FURNITURE
from dicehall.games.saga.formats.validation.names import PICTURES
from dicehall.i18n.languages import languages
from dicehall.workshop import editing
from tests.workshop.test_editors import EDITORS, begin

CELLAR = """format: dicehall/dungeon/1
title: Cellar
entrance: room1
rooms:
  room1: {name: Porch, at: [0, 0]}
  room2: {name: Pantry, at: [1, 0]}
  room6: {name: Vault, at: [2, 0], treasure: {kind: hoard}}
passages:
  - {between: [room1, room2]}
  - {between: [room2, room6]}
"""


def put(*at, value=None):
    return {"op": "set", "at": list(at), "value": value}


def check(kind, text, operations, said):
    """Each of the problem's buttons is tried."""
    ref = EDITORS[kind]
    broken = editing.apply_edit(ref, text, operations, {})
    (fault,) = [link.fault for link in broken.faults if said in link.fault.message]
    assert fault.fixes
    for fix in fault.fixes:
        mended = editing.apply_edit(ref, broken.text, fix.operations, {})
        assert [link.fault.message for link in mended.faults if said in link.fault.message] == []
        assert mended.summary.problems == 0
    return fault


@pytest.mark.parametrize(
    ("operation", "said"),
    [
        (put("passages", 1), "nothing leads from “Porch” to the treasure in “Vault”"),
        (put("rooms", "room6", "treasure"), "no room has the treasure"),
        (put("rooms", "room1", "treasure", "kind", value="hoard"), "the treasure is already in “Porch”"),
        (put("rooms", "room6", "at", value=[1, 0]), "room “Pantry” is already at this spot"),
        (put("passages", 1, "lock", value="Old Iron"), "there is no key “"),
        (put("rooms", "room2", "chest", value={"lock": "tin", "finds": "potion"}), "there is no key “tin”"),
        (put("rooms", "room2", "finds", value={"key": "tin"}), "no lock is called “tin”"),
        (put("rooms", "room2", "trap", "difficulty", value=500), "“Number to reach”"),
        (put("rooms", "room2", "nmae", value="x"), "nmae"),
    ],
)
def test_a_dungeons_problem(operation, said):
    fault = check("dungeon", CELLAR, [operation], said)
    assert not re.search(r"room\d|\{", fault.message)


def test_the_files_text_keeps_its_ids():
    assert "`room1`" in check("dungeon", CELLAR, [put("passages", 1)], "nothing leads").written


@pytest.mark.parametrize(
    ("operations", "said"),
    [
        (
            [
                {"op": "paint", "cells": [[1, 1]], "brush": "sea"},
                put("sites", "the_old_stones", "at", value=[1, 1]),
            ],
            "stands in water",
        ),
        (
            [put("sites", "home", "name", value="Upwick"), {"op": "dig", "site": "home", "cell": [0, 0]}],
            "“Upwick” has rooms",
        ),
        (
            [{"op": "enter", "table": "quests", "name": "Lost cat", "site": "home"}, put("opening", 1)],
            "starts the quest “Lost cat”",
        ),
        (
            [
                {"op": "enter", "table": "quests", "name": "Lost cat", "site": "home"},
                put("quests", "lost_cat", "leads"),
            ],
            "“Lost cat” needs steps",
        ),
        (
            [
                {"op": "enter", "table": "quests", "name": "Lost cat", "site": "home"},
                put("quests", "lost_cat", "experience", value=0),
            ],
            "“Lost cat” must pay",
        ),
        ([{"op": "enter", "table": "encounters", "name": "Ambush"}], "nobody ever meets"),
    ],
)
def test_a_campaigns_problem(operations, said):
    assert "`" not in check("campaign", begin("campaign", "blank"), operations, said).message


def test_a_board_with_no_doors_is_still_drawn_and_gets_them_back():
    ref = EDITORS["board"]
    edited = editing.apply_edit(ref, begin("board", "generate"), [put("doors")], {})
    assert 'id="board"' in edited.regions["board"]
    assert re.fullmatch(r"no walk leads from “.+ \d+” to “.+ \d+”", edited.faults[0].fault.message)
    while edited.summary.problems:
        before = edited.summary.problems
        edited = editing.apply_edit(ref, edited.text, edited.faults[0].fault.fixes[0].operations, {})
        assert edited.summary.problems < before


@pytest.mark.parametrize("language", languages())
def test_every_picture_has_a_name(language):
    pictures = {
        "delve": (*delve_art.MONSTERS, *delve_art.FOLK, *delve_art.PROPS),
        "duel": FURNITURE,
        "saga": [name for names in PICTURES.values() for name in names],
    }
    for game, names in pictures.items():
        assert set(names) == set(manifest(game).words(language).attributes("picture-name"))


def test_a_gallery_is_in_the_readers_language():
    ref = EDITORS["dungeon"]._replace(language="pl")
    assert 'aria-label="Beczka"' in unescape(
        editing.apply_edit(ref, CELLAR, [], {"room": "room1"}).regions["panel"]
    )
