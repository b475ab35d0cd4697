"""A dungeon taken apart for comparing, and put together again."""

from collections import Counter
from collections.abc import Collection, Mapping
from math import dist
from typing import Any

from msgspec.structs import asdict, replace

from dicehall.files.merging.changes import Branch
from dicehall.games.delve.rules.gm.content_commands import free_spot
from dicehall.games.delve.rules.model.content import Dungeon, Passage, RoomPlan, Treasure
from dicehall.games.delve.rules.model.floor_plan import Point

CROWDED = 0.5
"""Rooms that are nearer than this are drawn over each other."""
_SAME_SPOT = 0.01


def tree_of(dungeon: Dungeon) -> Branch:
    """A passage goes by the rooms that it joins."""
    tree = Branch((name, getattr(dungeon, name)) for name in Dungeon.__struct_fields__)
    tree["treasure"], tree["rooms"], tree["passages"] = (
        Branch(asdict(dungeon.treasure).items()),
        Branch(),
        Branch(),
    )
    for id, plan in dungeon.rooms.items():
        tree["rooms"][id] = room = Branch(asdict(plan).items())
        room["monsters"] = tuple(zip(plan.monsters, room.pop("lives"), strict=True))
        del room["passages"]
    seen = Counter[tuple[str, ...]]()
    for way in dungeon.passages:
        seen[ends := tuple(sorted(way.ends))] += 1
        tree["passages"][*ends, seen[ends]] = Branch(asdict(way).items())
    return tree


def dungeon_of(tree: Branch) -> Dungeon:
    passages = tuple(Passage(**way) for way in tree["passages"].present().values())
    exits: dict[str, list[int]] = {}
    for number, way in enumerate(passages):
        for end in way.ends:
            exits.setdefault(end, []).append(number)
    rooms = {}
    for id, room in tree["rooms"].present().items():
        monsters, lives = (tuple(each[part] for each in room["monsters"]) for part in (0, 1))
        rooms[id] = RoomPlan(
            **room | {"monsters": monsters, "lives": lives, "passages": tuple(exits.get(id, ()))}
        )
    fields: dict[Any, Any] = tree | {
        "treasure": Treasure(**tree["treasure"]),
        "rooms": rooms,
        "passages": passages,
    }
    return Dungeon(**fields)


def renamed(dungeon: Dungeon, ids: Mapping[str, str]) -> Dungeon:
    def new(id: str) -> str:
        return ids.get(id, id)

    def room(plan: RoomPlan) -> RoomPlan:
        if plan.obstacle is None or plan.obstacle.falls_to is None:
            return plan
        return replace(plan, obstacle=replace(plan.obstacle, falls_to=new(plan.obstacle.falls_to)))

    return replace(
        dungeon,
        entrance=new(dungeon.entrance),
        treasure=replace(dungeon.treasure, room=new(dungeon.treasure.room)),
        rooms={new(id): room(plan) for id, plan in dungeon.rooms.items()},
        passages=tuple(replace(way, ends=(new(way.ends[0]), new(way.ends[1]))) for way in dungeon.passages),
    )


def laid_out_as(file: Dungeon, placed: Collection[str], known: Dungeon) -> tuple[Dungeon, Point]:
    """With how far it was slid, since moving the entrance moves a file's zero.

    Rooms that their author has not `placed` stay where the table has them, however the file lays them out.
    """
    slides = Counter[Point]()
    if not any(plan.footprint for plan in file.rooms.values()):
        for id in (id for id in file.rooms if id in placed and id in known.rooms):
            (x, y), (to_x, to_y) = file.rooms[id].at, known.rooms[id].at
            slides[round(to_x - x, 3), round(to_y - y, 3)] += 1
    east, south = max([(0.0, 0.0), *slides], key=lambda slide: slides[slide])
    rooms: dict[str, RoomPlan] = {}
    for id, plan in file.rooms.items():
        at, was = (plan.at[0] + east, plan.at[1] + south), known.rooms.get(id)
        if was is not None and (id not in placed or dist(at, was.at) < _SAME_SPOT):
            at = was.at
        rooms[id] = replace(plan, at=at)
    for id in (id for id in file.rooms if id not in placed and id not in known.rooms):
        every = known.rooms | rooms
        if any(other != id and dist(plan.at, rooms[id].at) < CROWDED for other, plan in every.items()):
            rooms[id] = replace(rooms[id], at=free_spot(replace(file, rooms=every), id))
    return replace(file, rooms=rooms), (east, south)
