"""Small maps of our own, in the formats of other tools."""

import json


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
