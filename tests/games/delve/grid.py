"""A dungeon of any size, with something of every kind in it."""

from math import isqrt
from random import Random

from dicehall.files.serializing import dump


def grid_dungeon(size, seed=0):
    """Rooms on a square grid. Each is joined to the one west or north of it, and some to both."""
    random, side, rooms, passages = Random(seed), isqrt(size - 1) + 1, {}, []
    for number in range(size):
        y, x = divmod(number, side)
        room = rooms[f"r{number}"] = {
            "name": f"{random.choice(('Damp', 'Low', 'Old', 'Quiet'))} vault {number}",
            "text": "Water drips somewhere below, and the air smells of mould.",
            "at": [x, y],
        }
        if number > 2:
            room |= random.choice(_contents(random, number))
        before = [f"r{other}" for other, there in ((number - 1, x), (number - side, y)) if there]
        random.shuffle(before)
        passages += [[other, f"r{number}"] for other in before[:1]]
        if before[1:] and (more := random.choice([{"secret": 4}, {"lock": "iron"}, *[None] * 8])):
            passages.append({"between": [before[1], f"r{number}"], **more})
    rooms["r0"]["finds"] = [{"key": "iron"}]
    rooms[f"r{size - 1}"]["treasure"] = {"kind": "relic"}
    about = {"format": "dicehall/dungeon/1", "title": "The Warren", "entrance": "r0"}
    return about | {"rooms": rooms, "passages": passages}


def _contents(random, number):
    return [
        {},
        {"monsters": [{"name": "Rat", "strength": 2, "count": 2}]},
        {"monsters": [{"name": f"Goblin of clan {number % 50}", "strength": random.randint(2, 4)}]},
        {"trap": {"difficulty": 3}},
        {"finds": ["potion"], "note": "They were here before."},
        {"chest": {"finds": ["elixir"]}},
        {"cache": {"difficulty": 4, "finds": ["potion"]}},
    ]


GM_AND_PLAYER = {"gm": "on", "seed": "1"} | {
    f"hero{number}-{field}": value
    for number in range(3)
    for field, value in (("player", "you"), ("class", "brute"), ("brute-pick", ["endurance"] * 3))
}
"""The form of a new table, whose opener has the GM's seat, 0, and a player's, 1."""


def as_upload(size):
    return {"content": ("warren.yaml", dump(grid_dungeon(size)).encode())}
