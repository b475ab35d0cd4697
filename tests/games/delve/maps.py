"""Small maps of our own, in the formats of other tools."""

import json
import re


def one_page(**changes):
    """A porch, a bent corridor to a hall, a locked door to the goal, and a secret closet."""
    rooms = [(1, -1, 3, 3), (6, 3, 4, 3), (11, 3, 3, 3), (7, 7, 2, 2)]
    corridors = [
        (0, 0, 1, 1),
        (4, 0, 1, 1),
        (5, 0, 3, 1),
        (7, 1, 1, 1),
        (7, 2, 1, 1),
        (10, 4, 1, 1),
        (7, 6, 1, 1),
    ]
    rects = [dict(zip("xywh", rect, strict=True)) for rect in rooms + corridors]
    rects[2] |= {"ending": True, "rotunda": True}
    doors = [(0, 0, 1, 0, 3), (4, 0, 1, 0, 1), (7, 2, 0, 1, 2), (10, 4, 1, 0, 5), (7, 6, 0, 1, 6)]
    page = {
        "version": "1.2.7",
        "title": "Tallow Vault",
        "story": "The candles never go out.",
        "rects": rects,
        "doors": [{"x": x, "y": y, "dir": {"x": dx, "y": dy}, "type": type} for x, y, dx, dy, type in doors],
        "notes": [{"text": "A wax hand holds a key.", "ref": "1", "pos": {"x": 2.5, "y": 0.5}}],
        "columns": [{"x": 7, "y": 4}],
        "water": [{"x": 8, "y": 8}],
    }
    return json.dumps(page | changes, indent=1).encode()


def donjon():
    """Digits are rooms, `.` is corridor, `L` a locked door, `S` a secret one, and `U` the stairs up."""
    plan = ["           ", " 111 222   ", " 111L222.. ", " 111 222 S ", " .       33", " U       33"]
    masks = {" ": 0, ".": 4, "L": 4 | 0x40000, "S": 4 | 0x100000, "U": 4 | 0x800000}
    cells = [[masks[each] if each in masks else 2 | int(each) << 6 for each in row] for row in plan]
    rooms = [None, {"id": 1, "contents": {"summary": "Nine kettles"}}, {"id": 2}, {"id": 3}]
    return json.dumps({"cells": cells, "rooms": rooms, "settings": {"name": "Kettle Pit"}}).encode()


_STOCK = [
    {"room_features": "A cracked fountain leans on the north wall"},
    {
        "monster": [
            "Kettle Imp (cr 1/2, bk 12) and 3 x Soot Rat (cr 1/8, bk 3); easy, 200 xp",
            "--",
            "Treasure: 9 sp",
        ]
    },
    {},
    {"trap": ["Swinging Ladle: DC 12 to find;\n    +4 to hit, 1d6 damage"]},
    {
        "monster": [
            "Lid Golem (cr 3, bk 40); deadly, 900 xp",
            "--",
            "Treasure: 2 x Potion of Healing (common, bk 9)",
        ]
    },
    {"hidden_treasure": ["Hidden (DC 20 to find) Locked Tin Chest (DC 15 to unlock)", "--", "300 cp, 20 gp"]},
    {"monster": ["2 x Steam Hound (cr 1, bk 7); hard, 400 xp", "--", "Treasure: 4 gp; 7 cp"]},
]


def warren(across, down, **details):
    """A stocked donjon map: a grid of rooms, each with a door to the next east and south. Some are locked."""
    cells = [[0] * (4 * across + 1) for _ in range(4 * down + 1)]
    rooms = [None]
    for number in range(across * down):
        row, col = 4 * (number // across) + 1, 4 * (number % across) + 1
        for line in cells[row : row + 3]:
            line[col : col + 3] = [2 | (number + 1) << 6] * 3
        if col + 4 < 4 * across:
            cells[row + 1][col + 3] = 4 | (0x40000 if number % 5 == 2 else 0x20000)
        if (row + 4 < 4 * down and number % 2 == 0) or (row + 4 < 4 * down and col == 1):
            cells[row + 3][col + 1] = 4 | (0x100000 if number % 6 == 2 and col > 1 else 0x10000)
        contents = {"detail": (detail := _STOCK[number % len(_STOCK)])}
        if "monster" in detail:
            contents["inhabited"] = re.sub(r" \(.*?\)|;.*", "", detail["monster"][0])
        doors = {"east": [{"row": row + 1, "col": col + 3, "type": "arch"}]}
        rooms.append({"id": number + 1, "contents": contents, "doors": doors})
    cells[0][2] = 4 | 0x800000
    details = {"history": "Tinkers dug it, and left the stove on.", **details}
    return json.dumps(
        {"cells": cells, "rooms": rooms, "settings": {"name": "The Warren"}, "details": details}
    ).encode()


def fork():
    """A donjon map whose first room has one door east, on a winding corridor to three more."""
    plan = ["     ...22", "     .    ", " 111 .    ", "U111D...33", " 111 .    ", "     .    ", "     ...44"]
    masks = {" ": 0, ".": 4, "D": 4 | 0x20000, "U": 4 | 0x800000}
    cells = [[masks[each] if each in masks else 2 | int(each) << 6 for each in row] for row in plan]
    rooms = [None, {"id": 1}, {"id": 2}, {"id": 3}, {"id": 4, "contents": {"detail": _STOCK[4]}}]
    return json.dumps({"cells": cells, "rooms": rooms}).encode()
