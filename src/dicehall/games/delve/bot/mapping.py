"""A whole dungeon that fits the party's map: what is on it is kept, and the rest is invented."""

from collections import defaultdict
from collections.abc import Iterator
from math import cos, dist, radians, sin
from random import Random
from typing import Any, Final

from dicehall.games.delve.bot.invention import Inventor
from dicehall.games.delve.rules.exploration.travel import WhereToLand
from dicehall.games.delve.rules.model.content import (
    OUTSIDE,
    Chest,
    Dungeon,
    Monster,
    Obstacle,
    Passage,
    RoomPlan,
    Text,
    Thing,
    Treasure,
)
from dicehall.games.delve.rules.view import DelveView, ExitView, RoomView

Spot = tuple[float, float]

_USUAL_SIZE: Final = 10
_SLAIN: Final = Monster("?", 1)
"""Keeps the slot of a monster that is dead."""


class Mapmaker:
    """`exits` gives the passage behind each seen exit, and `found` the secret ones that are open."""

    def __init__(self, view: DelveView, random: Random) -> None:
        self.view, self.random = view, random
        self.inventor = Inventor(random, len(view.party()))
        self.passages: list[Passage] = []
        self.found: list[int] = []
        self.exits: dict[str, dict[int, int]] = {id: {} for id in view.rooms}
        self._ways: dict[str, list[int]] = defaultdict(list)
        self._dark: dict[str, Spot] = {}
        """The invented rooms."""
        self._tracks: dict[str, tuple[Monster, ...] | None] = {}
        self._hints: dict[str, Text | None] = {}
        self._jumped: str | None = None

    def draw(self) -> Dungeon:
        view = self.view
        if isinstance(view.prompt, WhereToLand):
            self._draw_jump(view.prompt)
        for room, exit in self._loose_ends():
            if exit.to is None:
                self._open(room, exit, self._room_behind(room, exit))
            else:
                self._join(room, exit, view.rooms[exit.to])
        for id, exits in self.exits.items():
            self._ways[id] = [exits[number] for number in sorted(exits)]
        treasure = self._treasure()
        self._connect()
        plans = {id: self._seen(room) for id, room in view.rooms.items()}
        plans |= {id: self.inventor.room(self._tracks.get(id), id == treasure.room) for id in self._dark}
        self._hide_keys(plans)
        spots = {id: room.at for id, room in view.rooms.items()} | self._dark
        for id, room in view.rooms.items():
            if known := room.obstacle:
                below = known.falls_to or (self._pit(id, spots) if known.falls else None)
                plans[id]["obstacle"] = Obstacle(known.difficulty, below, known.name)
        rooms = {
            id: RoomPlan(
                **{"name": "?", **plan},
                at=spots[id],
                passages=tuple(self._ways[id]),
                hint=self._hints.get(id),
            )
            for id, plan in plans.items()
        }
        entrance = self.passages[self.exits[OUTSIDE][0]].beyond(OUTSIDE)
        return Dungeon(view.title, view.setting, entrance, treasure, rooms, tuple(self.passages), view.text)

    # Passages.

    def _loose_ends(self) -> Iterator[tuple[RoomView, ExitView]]:
        for room in self.view.rooms.values():
            for exit in room.exits:
                if exit.number not in self.exits[room.id]:
                    yield room, exit

    def _dig(self, near: str, far: str, lock: str | None = None, secret: int | None = None) -> int:
        self.passages.append(Passage((near, far), lock, secret))
        for end in (near, far):
            self._ways[end].append(len(self.passages) - 1)
        return len(self.passages) - 1

    def _open(self, room: RoomView, exit: ExitView, to: str) -> int:
        secret = exit.unfound or (self.inventor.difficulty() if exit.secret else None)
        passage = self.exits[room.id][exit.number] = self._dig(room.id, to, exit.lock, secret)
        if exit.secret and exit.unfound is None:
            self.found.append(passage)
        return passage

    def _join(self, room: RoomView, exit: ExitView, far: RoomView) -> None:
        passage = self._open(room, exit, far.id)
        for back in far.exits:
            alike = (back.lock, back.secret, back.unfound) == (exit.lock, exit.secret, exit.unfound)
            if alike and back.to == room.id and back.number not in self.exits[far.id]:
                self.exits[far.id][back.number] = passage
                return

    def _invent(self, spot: Spot, behind: ExitView | None = None) -> str:
        id = f"@dark{len(self._dark)}"
        self._dark[id] = spot
        self._tracks[id], self._hints[id] = (behind.tracks, behind.hint) if behind else (None, None)
        return id

    def _room_behind(self, room: RoomView, exit: ExitView) -> str:
        """Exits that point at one spot lead to one room."""
        spot = _step(room.at, exit.heading)
        for id, there in self._dark.items():
            alike = (self._tracks[id], self._hints[id]) == (exit.tracks, exit.hint)
            if dist(spot, there) < 0.01 and alike and id != self._jumped:
                return id
        return self._invent(spot, exit)

    def _draw_jump(self, jump: WhereToLand) -> None:
        """Over an unseen room, the landings are numbered as its passages are."""
        room = self.view.rooms[jump.exit.room]
        exit = room.exits[jump.exit.number]
        if exit.to is not None:
            return
        spot = _step(room.at, exit.heading)
        over = self._jumped = self._invent(spot, exit)
        ways = [self._open(room, exit, over)] * (self.view.landings[-1].number + 2)
        for landing in self.view.landings:
            beyond = _step(spot, landing.heading)
            facing = (
                self._open(other, back, over)
                for other, back in self._loose_ends()
                if back.to is None
                and back.hint == exit.hint
                and other is not room
                and dist(other.at, beyond) < 0.01
                and dist(_step(other.at, back.heading), spot) < 0.01
            )
            ways[landing.number] = next(facing, None) or self._dig(over, self._invent(beyond))
        self._ways[over] = ways if len(set(ways[:-1])) == len(self.view.landings) else ways[:-1]

    def _connect(self) -> None:
        """A fall or a jump leaves a gap in the map, which unseen rooms must fill."""
        home = self._reach(OUTSIDE)
        for id in self._spare():
            if id not in home and (near := [other for other in self._spare() if other in home]):
                self._dig(min(near, key=lambda other: dist(self._dark[other], self._dark[id])), id)
                home = self._reach(OUTSIDE)

    def _reach(self, start: str, locks: bool = True) -> dict[str, None]:
        reached, ahead = {start: None}, [start]
        while ahead:
            for way in self._ways[here := ahead.pop()]:
                passage = self.passages[way]
                if (far := passage.beyond(here)) not in reached and (locks or passage.lock is None):
                    reached[far] = None
                    ahead.append(far)
        return reached

    def _spare(self) -> list[str]:
        """The invented rooms that may be given more passages."""
        return [id for id in self._dark if id != self._jumped]

    # What the rooms hold.

    def _treasure(self) -> Treasure:
        view = self.view
        seen = next((room for room in view.rooms.values() if room.has_treasure), None)
        if seen or view.carrier():
            return Treasure(
                view.treasure, view.treasure_name, seen.id if seen else OUTSIDE, seen.cage if seen else None
            )
        if not self._spare():
            near = self.random.choice([room for id, room in view.rooms.items() if id != OUTSIDE])
            self._dig(near.id, self._invent(_step(near.at, 45)), secret=self.inventor.difficulty())
        last = self.random.choice(self._spare())
        for _ in range(self.random.randint(0, max(1, _USUAL_SIZE - len(view.rooms) - len(self._dark)))):
            near_id = self.random.choice(self._spare()[-3:])
            last = self._invent(_step(self._dark[near_id], self.random.randrange(0, 360, 90)))
            self._dig(near_id, last)
        return Treasure(view.treasure, view.treasure_name, last)

    def _seen(self, room: RoomView) -> dict[str, Any]:
        own = {} if room.wanderers else {foe.slot: foe for foe in room.foes}
        foes = [own.get(slot) for slot in range(max(own, default=-1) + 1)]
        offers = list(room.parleys.values())
        chest, revealed = room.chest, self.view.revealed
        return {
            "name": room.name,
            "text": room.text,
            "shape": room.shape,
            "props": room.props,
            "trap": room.trap,
            "monsters": tuple(foe.monster if foe else _SLAIN for foe in foes),
            "lives": tuple(foe.max_lives if foe else 1 for foe in foes),
            "parleys": tuple(
                room.parleys.get(n, offers[0]) for n in range(max(room.parleys, default=-1) + 1)
            ),
            "cache": room.cache if revealed or room.id == OUTSIDE else self.inventor.cache(),
            "chest": chest and Chest(chest.lock, room.in_chest if revealed else self.inventor.prize()),
        }

    def _hide_keys(self, plans: dict[str, dict[str, Any]]) -> None:
        """A door or a cage usually has a key, in a room that can be reached without one."""
        rooms = self.view.rooms.values()
        locks = [passage.lock for passage in self.passages] + [room.cage for room in rooms]
        known = {thing for hero in self.view.heroes for thing in hero.things}
        known.update(thing for room in rooms for thing in room.floor)
        if spots := [id for id in self._reach(OUTSIDE, locks=False) if id in self._dark]:
            for lock in dict.fromkeys(filter(None, locks)):
                if (key := Thing("key", lock)) not in known:
                    plans[self.random.choice(spots)]["finds"] += (key,)

    def _pit(self, above: str, spots: dict[str, Spot]) -> str:
        others = [id for id in spots if id not in (above, OUTSIDE)]
        near = sorted(others, key=lambda id: dist(spots[id], spots[above]))[:4]
        return self.random.choice(near or [OUTSIDE])


def _step(spot: Spot, heading: int) -> Spot:
    """One room further on, which on a diagonal is the corner of the square."""
    east, south = cos(radians(heading)), sin(radians(heading))
    scale = max(abs(east), abs(south))
    return spot[0] + east / scale, spot[1] + south / scale
