"""W24: the rooms and doors of a closed place, as far as a party knows them."""

from collections import deque
from typing import NamedTuple

from dicehall.games.saga.rules.model.campaign import Cell, Door, Lock
from dicehall.games.saga.rules.model.party import Party
from dicehall.games.saga.rules.state import Saga
from dicehall.games.saga.rules.story.here import Here
from dicehall.games.saga.rules.story.marks import marked


class Way(NamedTuple):
    """A door, seen from one side."""

    key: str
    door: Door
    beyond: str
    to: Cell


def all_ways(at: Here, room: str) -> list[Way]:
    assert at.site is not None
    return [
        Way(f"{at.site_id}#{number}", door, beyond, at.site.rooms[beyond].at)
        for number, door in enumerate(at.site.doors)
        if room in door.rooms
        for beyond in door.rooms
        if beyond != room
    ]


def known_ways(party: Party, at: Here, room: str) -> list[Way]:
    """In the order of the plan, because the file's order would hint at what is missing."""
    known = (way for way in all_ways(at, room) if way.door.secret is None or way.key in party.doors)
    return sorted(known, key=lambda way: way.to)


def lock_on(saga: Saga, way: Way) -> Lock | None:
    return None if marked(saga, "opened", way.key) else way.door.lock


def walks(saga: Saga, party: Party, at: Here) -> dict[str, tuple[Cell, ...]]:
    """The way to each room that can be reached through known rooms and open doors."""
    assert party.room is not None
    found: dict[str, tuple[Cell, ...]] = {party.room: ()}
    queue = deque([party.room])
    while queue:
        for way in known_ways(party, at, room := queue.popleft()):
            if way.beyond not in found and lock_on(saga, way) is None:
                found[way.beyond] = (*found[room], way.to)
                if f"{at.site_id}/{way.beyond}" in party.visited:
                    queue.append(way.beyond)
    return found
