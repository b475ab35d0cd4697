"""Doors and walls, as the plan's own buttons change them."""

import json
import re

import pytest

from dicehall.engine import Refused
from dicehall.games.duel.formats import fairness
from dicehall.workshop import editing
from tests.workshop.test_editors import EDITORS, begin

BOARD = EDITORS["board"]


def buttons(text, kind, **view):
    plan = editing.apply_edit(BOARD, text, [], view).regions["board"]
    return [each for each in map(json.loads, re.findall(r"data-op='(.*?)'", plan)) if each["op"] == kind]


def after(text, operation):
    text = editing.apply_edit(BOARD, text, [operation], {}).text
    return text, BOARD.read(text).report.content


@pytest.fixture(scope="module")
def text():
    return begin("board", "samhelin")


@pytest.fixture(scope="module")
def board(text):
    return BOARD.read(text).report.content


def largest_room(text):
    rooms = BOARD.read(text).data["rooms"]
    return max(rooms, key=lambda id: len(rooms[id]["fields"]))


@pytest.mark.parametrize(("view", "added"), [({}, 2), ({"one-half": "on"}, 1)])
def test_a_door_is_added_and_walled_up_again(text, board, view, added):
    door = next(each for each in buttons(text, "door", tool="doors", **view) if each["open"])
    opened, changed = after(text, door)
    assert len(changed.doors()) == len(board.doors()) + added
    assert bool(fairness.measure(changed).unmatched) == (added == 1)
    assert after(opened, door | {"open": False})[0] == text


def test_a_field_is_walled_off_and_taken_in_again(text, board):
    room = largest_room(text)
    partition = buttons(text, "partition", tool="walls", room=room)[0]
    walled, changed = after(text, partition)
    assert (len(changed.rooms), len(changed.doors())) == (len(board.rooms) + 2, len(board.doors()) + 2)
    assert not fairness.measure(changed).unmatched
    annexes = buttons(walled, "annex", tool="walls", room=room)
    _, again = after(walled, next(each for each in annexes if each["field"] == partition["field"]))
    assert (again.rooms, len(again.doors())) == (board.rooms, len(board.doors()))
    assert {field.middle: field.room for field in again.fields} == {f.middle: f.room for f in board.fields}


@pytest.mark.parametrize("ends", [["nowhere", "else"], None])
def test_a_door_needs_a_wall(text, ends):
    one_room = list(BOARD.read(text).data["rooms"][largest_room(text)]["fields"])[:2]
    with pytest.raises(Refused, match="bad operation"):
        after(text, {"op": "door", "between": ends or one_room, "open": True})
