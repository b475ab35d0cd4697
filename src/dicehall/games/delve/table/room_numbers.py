"""The numbers that rooms go by in the GM's book and on paper."""

from dicehall.games.delve.rules.model.content import OUTSIDE, Dungeon


def room_numbers(dungeon: Dungeon) -> dict[str, int]:
    """The village is 0. A true floor plan keeps its original's order, and others go as they are reached."""
    order = dict.fromkeys([OUTSIDE])
    if dungeon.rooms[dungeon.entrance].footprint is None:
        for id in (queue := list(order)):
            beyond = (dungeon.passages[number].beyond(id) for number in dungeon.rooms[id].passages)
            fresh = dict.fromkeys(room for room in beyond if room not in order)
            order |= fresh
            queue += fresh
    return {id: number for number, id in enumerate(order | dict.fromkeys(dungeon.rooms))}


def key_rooms(dungeon: Dungeon) -> dict[str, list[str]]:
    """Where each key can be had."""
    found: dict[str, list[str]] = {}
    for id, room in dungeon.rooms.items():
        stowed = (thing for part in (room.cache, room.chest) if part for thing in part.finds)
        for thing in dict.fromkeys(
            (*room.finds, *stowed, *(gift for each in room.parleys for gift in each.gives))
        ):
            if thing.kind == "key":
                found.setdefault(thing.name, []).append(id)
    return found
