"""Finding the way through a closed place, a door at a time, so that no room is passed unseen."""

from collections import deque
from collections.abc import Callable

from dicehall.engine import Move
from dicehall.games.saga.bot.prying import search
from dicehall.games.saga.bot.situation import Situation
from dicehall.games.saga.rules.model.campaign import Cell
from dicehall.games.saga.rules.travel.places import GoTo
from dicehall.games.saga.rules.view import Plan, SeenRoom

_PATIENCE = 30
"""About how many rooms it paces through, when the lead is here but nothing is left to try."""


def _is_held(room: SeenRoom) -> bool:
    """Every quiet room gets searched, so one that was entered and was not still has foes in it."""
    return room.name is not None and not room.searched


def _is_new(room: SeenRoom) -> bool:
    return room.name is None


def _toward(plan: Plan, start: Cell, wanted: Callable[[SeenRoom], bool]) -> Cell | None:
    """The first door on the way to the nearest such room, through rooms that are known to be quiet."""
    rooms = {room.at: room for room in plan.rooms}
    doors = [door.ends for door in plan.doors if door.lock is None]
    first, queue = {start: start}, deque([start])
    while queue:
        at = queue.popleft()
        for beyond in (end for ends in doors if at in ends for end in ends if end not in first):
            first[beyond] = beyond if at == start else first[at]
            if wanted(rooms[beyond]):
                return first[beyond]
            if rooms[beyond].searched:
                queue.append(beyond)
    return None


def side_rooms_left(plan: Plan) -> bool:
    """Whether backing off from here leaves somewhere new to go, which may hold a peaceful way."""
    here = next(room for room in plan.rooms if room.at == plan.at)
    return plan.at != plan.entrance and _is_held(here) and _toward(plan, plan.entrance, _is_new) is not None


def next_door(now: Situation, plan: Plan, has_lead: bool) -> Move | None:
    """Only a lead makes it face foes again, or go back to see what has changed."""
    wishes = (_is_new, _is_held, lambda room: room.stale) if has_lead else (_is_new,)
    for wanted in wishes:
        if (to := _toward(plan, plan.at, wanted)) is not None:
            return GoTo(now.leader, to)
    if has_lead and now.random.randrange(_PATIENCE):
        return search(now) or (now.random.choice(now.all(GoTo)) if now.all(GoTo) else None)
    return None
