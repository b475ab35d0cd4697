"""Sets a dungeon's numbers for a danger, and leaves who and what is where.

The file's `stocked` holds a checksum of each part as we last wrote it. A part that no longer matches is its
author's, and is never touched.
"""

import json
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import product
from typing import NamedTuple
from zlib import crc32

from dicehall.files.json_types import Json, JsonMap
from dicehall.files.operations import as_map, listed, value_at
from dicehall.files.serializing import plain
from dicehall.games.delve.formats.form import StockedForm, StockedRoomForm
from dicehall.games.delve.generator.dungeon import MIXES, THREAT, lore
from dicehall.games.delve.rules.model.content import Danger, Setting

PARTS = ("monsters", "trap", "obstacle", "parley", "cache")

_COST = {2: 0.03, 3: 0.09, 4: 0.25, 5: 0.55, 6: 1.2}
"""About the lives that a party loses to take one from a monster of each strength."""
_ASIDE = 0.55
"""How often a party enters a room that is not on its way to the treasure."""
_HAZARD, _WANDERERS = 0.25, 0.1
"""The lives lost to a trap or an obstacle, and to wanderers for each room entered."""
_CHARM, _ELIXIR = 0.5, 0.15
"""How much more a party can bear with a charm of combat, or with one more pick."""
_CROWD, _MOST_LIVES = 4, 12


class _Toll(NamedTuple):
    """The lives that a delve should cost a party of three. `bench/imported_maps.py` measures the result."""

    lives: float
    per_potion: float
    guardian: float


_TOLLS: dict[Danger, _Toll] = {
    "gentle": _Toll(1.5, 0.3, 0.5),
    "fair": _Toll(6.0, 1.0, 2.4),
    "hard": _Toll(11.5, 1.5, 5.0),
    "deadly": _Toll(17.0, 2.1, 8.5),
}


class Lair(NamedTuple):
    might: float
    """Against the dungeon's other lairs."""
    heads: Sequence[int]
    """How many there are of each kind, before the danger thins them out."""


class _Band(NamedTuple):
    strength: int
    lives: int
    heads: int


def lairs_in(data: JsonMap) -> dict[str, Lair]:
    """As they stand in a file of our own making."""
    lairs = {}
    for id, room in as_map(data["rooms"]).items():
        if bands := [_band(as_map(monster)) for monster in listed(value_at(room, ["monsters"]))]:
            lairs[id] = Lair(round(_cost(bands), 2), [band.heads for band in bands])
    return lairs


def record(data: JsonMap, lairs: Mapping[str, Lair], danger: Danger, party_size: int) -> StockedForm:
    """Marks all that is in the rooms as ours."""
    rooms = {}
    for id, room in as_map(data["rooms"]).items():
        if sums := {part: _checksum(written) for part in PARTS if (written := value_at(room, [part]))}:
            lair = lairs.get(id, Lair(1, []))
            rooms[id] = StockedRoomForm(might=lair.might, heads=list(lair.heads), sums=sums)
    stocked = StockedForm(danger=danger, party_size=party_size, rooms=rooms)
    _write(data, stocked)
    return stocked


def edited_rooms(data: JsonMap, stocked: StockedForm) -> Iterator[str]:
    """Those with a part that the author has added, changed or removed."""
    for id, room in as_map(data.get("rooms")).items():
        sums = {part: _checksum(written) for part in PARTS if (written := value_at(room, [part]))}
        if sums != (stocked.rooms[id].sums if id in stocked.rooms else {}):
            yield id


def restock(data: JsonMap, stocked: StockedForm, danger: Danger, setting: Setting) -> None:
    rooms = {id: as_map(room) for id, room in as_map(data.get("rooms")).items()}
    marks = {id: stocked.rooms[id] for id in rooms if id in stocked.rooms}
    ours = [
        (id, part)
        for id, mark in marks.items()
        for part in PARTS
        if mark.sums.get(part) == _checksum(rooms[id].get(part))
    ]
    fitted = dict(_fit_lairs(data, rooms, marks, danger, stocked.party_size))
    for id, part in ours:
        room, difficulties = rooms[id], MIXES[danger].difficulties
        if part == "monsters":
            kinds = zip(listed(room[part]), fitted.get(id, ()), strict=False)
            if monsters := [_monster(as_map(kind), band, setting, id) for kind, band in kinds]:
                room[part] = [*monsters, *listed(room[part])[len(monsters) :]]
        else:
            difficulty = difficulties[crc32(f"{id} {part}".encode()) % len(difficulties)]
            harder = part == "cache" or (part == "parley" and "monsters" in marks[id].sums)
            as_map(room[part])["difficulty"] = (
                min(difficulty, 4) if part == "obstacle" else difficulty + harder
            )
        marks[id].sums[part] = _checksum(room[part])
    data["danger"] = danger
    _write(data, StockedForm(danger=danger, party_size=stocked.party_size, rooms=marks))


def _write(data: JsonMap, stocked: StockedForm) -> None:
    rooms = {id: room.model_dump(exclude_defaults=True) for id, room in stocked.rooms.items()}
    data["stocked"] = plain({"danger": stocked.danger, "party_size": stocked.party_size, "rooms": rooms})


def _checksum(part: Json) -> str:
    def given(value: Json) -> Json:
        if isinstance(value, dict):
            return {key: given(item) for key, item in value.items() if item is not None}
        return [given(item) for item in value] if isinstance(value, list) else value

    return f"{crc32(json.dumps(given(plain(part)), sort_keys=True).encode()):08x}"


def _fit_lairs(
    data: JsonMap, rooms: dict[str, JsonMap], marks: dict[str, StockedRoomForm], danger: Danger, party: int
) -> Iterator[tuple[str, list[_Band]]]:
    """Shares the toll out by might. What one lair takes too much or too little passes to those after it."""
    goal = next((id for id, room in rooms.items() if room.get("treasure")), "")
    visits, toll = _visits(data, rooms, goal), _TOLLS[danger]
    left, edge = toll.lives * THREAT[party], 1.0
    for id, room in rooms.items():
        finds = [*listed(room.get("finds")), *listed(value_at(room, ["chest", "finds"]))]
        healing = finds.count("potion") * toll.per_potion * THREAT[party]
        hazards = bool(room.get("trap")) + bool(room.get("obstacle"))
        left += visits[id] * (healing - hazards * _HAZARD - _WANDERERS)
        if id != goal:
            edge += visits[id] * (finds.count({"charm": "combat"}) * _CHARM + finds.count("elixir") * _ELIXIR)
    left *= edge
    lairs = {id: mark for id, mark in marks.items() if mark.heads}
    guardian = lairs.pop(goal, None)
    kept = toll.guardian * THREAT[party] if guardian else 0
    might = sum(mark.might * visits[id] for id, mark in lairs.items())
    for id, mark in lairs.items():
        # No lair outdoes the guardian.
        share = min(max(left - kept, 0) * mark.might / might, toll.guardian * THREAT[party] * 0.75)
        yield id, (bands := _fit(share, mark.heads, danger))
        left, might = left - _cost(bands) * visits[id], might - mark.might * visits[id]
    if guardian:
        yield goal, _fit(max(left, kept), guardian.heads, danger)


def _visits(data: JsonMap, rooms: dict[str, JsonMap], goal: str) -> dict[str, float]:
    """About how likely a party is to enter each room."""
    ids = {id.casefold(): id for id in rooms}
    beside: dict[str, list[str]] = defaultdict(list)
    for passage in listed(data.get("passages")):
        ends = [ids.get(str(end).casefold(), "") for end in listed(as_map(passage).get("between", passage))]
        for end in ends:
            beside[end] += ends
    came_from = {ids.get(str(data.get("entrance")).casefold(), ""): ""}
    for room in (queue := list(came_from)):
        fresh = dict.fromkeys((each for each in beside[room] if each not in came_from), room)
        came_from |= fresh
        queue += fresh
    visits = dict.fromkeys(rooms, _ASIDE)
    while goal:
        visits[goal], goal = 1, came_from.get(goal, "")
    return visits


def _fit(cost: float, heads: Sequence[int], danger: Danger) -> list[_Band]:
    """The first kind leads, and the others are a step weaker."""
    usual, cost = sum(MIXES[danger].strengths) / len(MIXES[danger].strengths), max(cost, _COST[2])

    def bands(strength: int, lives: int, crowd: int) -> list[_Band]:
        rest = (_Band(max(2, strength - 1), 1, min(count, crowd)) for count in heads[1:])
        return [_Band(strength, lives, min(heads[0], crowd)), *rest]

    def misfit(tried: list[_Band]) -> float:
        missing = sum(min(count, _CROWD) - band.heads for count, band in zip(heads, tried, strict=True))
        rolls = tried[0].lives * tried[0].heads
        odd = abs(tried[0].strength - usual) * 0.05 + missing * 0.3 + (tried[0].lives - 1) * 0.04
        return abs(_cost(tried) - cost) / cost + odd + max(0, rolls - _CROWD) * 0.02

    crowds = range(1, min(max(heads), _CROWD) + 1)
    return min((bands(*each) for each in product(_COST, range(1, _MOST_LIVES + 1), crowds)), key=misfit)


def _cost(bands: Sequence[_Band]) -> float:
    return sum(_COST[band.strength] * band.lives * band.heads for band in bands)


def _band(monster: JsonMap) -> _Band:
    return _Band(*(int(str(monster.get(key, 1))) for key in ("strength", "lives", "count")))


def _monster(old: JsonMap, band: _Band, setting: Setting, room: str) -> JsonMap:
    """One of our own stock gives way to one that is known to be that strong, and as ready to talk."""
    stock = lore(setting)["monsters"]
    kind = {key: value for key, value in old.items() if key not in ("strength", "lives", "count")}
    known = [each for kinds in stock.values() for each in kinds if each["name"] == old.get("name")]
    if known and not old.get("unique") and "art" not in old.keys() - known[0].keys():
        peers = [
            each for each in stock[str(max(3, band.strength))] if each.get("talks") or "talks" not in known[0]
        ]
        if peers and known[0] not in peers:
            kind = {
                key: value
                for key, value in peers[crc32(room.encode()) % len(peers)].items()
                if key != "talks"
            }
    numbers = {"strength": band.strength, "lives": band.lives, "count": band.heads}
    return kind | {key: number for key, number in numbers.items() if number > 1}
