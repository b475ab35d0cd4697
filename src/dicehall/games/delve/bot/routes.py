"""The cheapest known way from a room to wherever a group should go next."""

from collections.abc import Callable, Sequence
from heapq import heappop, heappush
from math import inf
from typing import NamedTuple

from dicehall.games.delve.bot.risks import chance, crossing_price, is_keeper, room_price, tracks_price
from dicehall.games.delve.rules.model.content import OUTSIDE, TREASURE, Thing
from dicehall.games.delve.rules.view import DelveView, ExitView, HeroView, RoomView

_STEP = 0.3
"""Wanderers make even an empty room cost something."""
_UNKNOWN = 1.0


class Route(NamedTuple):
    price: float
    exits: tuple[ExitView, ...]
    """Empty when the goal is the room itself."""


class Scout:
    """Plans for one group. It enters no room whose monsters cost `limit` lives or more."""

    def __init__(
        self, view: DelveView, group: Sequence[HeroView], limit: float = inf, blasting: bool = False
    ) -> None:
        self.view, self.group, self.limit = view, group, limit
        self.things = {thing for hero in group for thing in hero.things}
        self.opens_all = any(
            "lockpicking" in hero.skills or (blasting and "destruction" in hero.charges) for hero in group
        )

    def opens(self, lock: str | None) -> bool:
        return lock is None or self.opens_all or Thing("key", lock) in self.things

    def plan(self, start: str) -> Route | None:
        """Home with the treasure; else to the others, to the treasure, or to whatever is still unknown."""
        if TREASURE in self.things:
            return self.search(start, lambda room: room.id == OUTSIDE) or self.explore(start)
        ours = {hero.id for hero in self.group}
        others = {hero.room for hero in self.view.heroes if hero.lives and hero.id not in ours} - {start}
        return (
            (self.search(start, lambda room: room.id in others) if others else None)
            or self.search(start, lambda room: TREASURE in room.floor or self._opens_cage(room))
            or self.explore(start)
        )

    def explore(self, start: str) -> Route | None:
        return self.search(start, self._is_worth_a_visit, unknown=True)

    def search(self, start: str, is_goal: Callable[[RoomView], bool], unknown: bool = False) -> Route | None:
        queue: list[tuple[float, int, str | None, tuple[ExitView, ...]]] = [(0, 0, start, ())]
        done: set[str] = set()
        pushed = 0
        while queue:
            price, _, id, exits = heappop(queue)
            if id is None or is_goal(self.view.rooms[id]):
                return Route(price, exits)
            if id in done:
                continue
            done.add(id)
            for exit in self.view.rooms[id].exits:
                if exit.to not in done and (unknown or exit.to is not None) and self.opens(exit.lock):
                    toll = self._toll(self.view.rooms[id], exit, turning_back=not exits)
                    if toll < inf:
                        pushed += 1
                        heappush(queue, (price + toll, pushed, exit.to, (*exits, exit)))
        return None

    def _toll(self, room: RoomView, exit: ExitView, turning_back: bool) -> float:
        crossing = crossing_price(self.group, room)
        if turning_back and all(hero.room == room.id and hero.came_by == exit.number for hero in self.group):
            crossing = 0
        elif room.obstacle and not any(
            chance(room.obstacle.difficulty, h.bonuses["agility"]) for h in self.group
        ):
            crossing = inf if room.obstacle.falls else crossing
        if exit.to is not None:
            beyond = self.view.rooms[exit.to]
            monsters, fight = tuple(foe.monster for foe in beyond.foes), room_price(self.group, beyond)
        elif exit.tracks is not None:
            monsters, fight = exit.tracks, tracks_price(self.group, exit.tracks)
        else:
            return _STEP + crossing + _UNKNOWN
        if fight >= self.limit:
            return inf
        if exit.to is None or not self.view.rooms[exit.to].entered:
            # An easy room is no likelier to lead on, so a glimpse only warns off, or lures to a keeper.
            fight = 0 if any(map(is_keeper, monsters)) else max(fight - _UNKNOWN, _UNKNOWN)
        return _STEP + crossing + fight

    def _opens_cage(self, room: RoomView) -> bool:
        return room.cage is not None and self.opens(room.cage)

    def _is_worth_a_visit(self, room: RoomView) -> bool:
        chest = room.chest is not None and room.chest.shut and self.opens(room.chest.lock)
        return not room.entered or bool(room.floor) or chest
