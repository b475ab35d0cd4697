"""The whole dungeon, for the GM, and for looking back on a delve that is over."""

from msgspec.structs import replace

from dicehall.games.delve.rules.exploration.travel import WhereToLand
from dicehall.games.delve.rules.state import Delve
from dicehall.games.delve.rules.view import DelveView, RoomView
from dicehall.games.delve.rules.views.recent import room_views
from dicehall.games.delve.rules.views.view_builder import room_view, view_with


def revealed(delve: Delve) -> DelveView:
    # In the dungeon's own order, so that a room keeps its element from one position to the next.
    view = view_with(delve, None, room_views(delve, delve.content.rooms, _opened))
    if isinstance(view.prompt, WhereToLand):
        ways = view.rooms[delve.beyond(view.prompt.exit)].exits
        view = replace(view, landings=tuple(ways[landing.number] for landing in view.landings))
    return replace(view, revealed=True, byways=delve.content.byways)


def _opened(delve: Delve, id: str) -> RoomView:
    plan, twin = delve.content.rooms[id], delve.__copy__()  # type: ignore[attr-defined]
    twin.rooms = {id: replace(delve.rooms[id])} if id in delve.rooms else {}
    room = twin.see(id)
    for passage in plan.passages:
        if passage not in room.exits:  # After the known ones, which events name by number.
            twin.show_exit(room, passage)
    view = room_view(delve, room, delve.content.rooms)
    return replace(
        view,
        obstacle=view.obstacle and plan.obstacle and replace(view.obstacle, falls_to=plan.obstacle.falls_to),
        cache=plan.cache if room.cache_hidden else None,
        in_chest=plan.chest.finds if plan.chest and view.chest and view.chest.shut else (),
    )
