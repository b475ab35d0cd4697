"""Which moves told the party nothing new, and so may be taken back unasked."""

from collections.abc import Hashable

from dicehall.engine import Move
from dicehall.games.delve.rules.exploration.travel import Jump, Land
from dicehall.games.delve.rules.view import DelveView, RoomView


def harmless(before: DelveView, move: Move, after: DelveView) -> bool:
    if after.outcome is not None:
        return False
    # D45: even a jump that ends on known ground shows how the room between is joined.
    if isinstance(move, Jump | Land) and before.rooms[move.exit.room].exits[move.exit.number].to is None:
        return False
    # D12: a look around counts whether or not there was anything to roll for.
    if [hero.looked_in for hero in before.heroes] != [hero.looked_in for hero in after.heroes]:
        return False
    was, now = before.rooms, after.rooms
    return was.keys() == now.keys() and all(
        was[id] is room or _of_room(was[id]) == _of_room(room) for id, room in now.items()
    )


def _of_room(room: RoomView) -> Hashable:
    return room.entered, room.chest, tuple(exit.tracks is not None for exit in room.exits)
