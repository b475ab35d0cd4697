"""The whole dungeon, for the GM, and for looking back on a delve that is over."""

from msgspec.structs import replace

from dicehall.games.delve.rules.state import Delve
from dicehall.games.delve.rules.view import DelveView, RoomView
from dicehall.games.delve.rules.views.view_builder import look


def revealed(delve: Delve) -> DelveView:
    twin = delve.clone()
    # In the dungeon's own order, so that a room keeps its element from one position to the next.
    twin.rooms = {id: twin.see(id) for id in delve.content.rooms}
    for id, room in twin.rooms.items():
        for passage in delve.content.rooms[id].passages:
            if passage not in room.exits:  # After the known ones, which events name by number.
                twin.show_exit(room, passage)
    view = look(twin, None)
    rooms = {id: _opened(twin, room) for id, room in view.rooms.items()}
    return replace(view, rooms=rooms, revealed=True, byways=delve.content.byways)


def _opened(delve: Delve, room: RoomView) -> RoomView:
    plan = delve.content.rooms[room.id]
    return replace(
        room,
        obstacle=room.obstacle and plan.obstacle and replace(room.obstacle, falls_to=plan.obstacle.falls_to),
        cache=plan.cache if delve.rooms[room.id].cache_hidden else None,
        in_chest=plan.chest.finds if plan.chest and room.chest and room.chest.shut else (),
    )
