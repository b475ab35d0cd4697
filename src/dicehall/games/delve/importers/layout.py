"""Where an imported map is entered, and where its treasure lies."""

from collections import defaultdict
from collections.abc import Callable, Iterator

from dicehall.games.delve.importers.imported_map import ImportedMap
from dicehall.games.delve.importers.tracing import Link, trace, way_in

_GATES_TRIED = 16


class Layout:
    """The rooms of a sketch, by their numbers there, and the links between them."""

    def __init__(self, source: ImportedMap) -> None:
        self.source, self.links = source, trace(source)
        self.of: dict[int, list[Link]] = defaultdict(list)
        for link in self.links:
            for end in link.ends:
                self.of[end].append(link)
        self.way_in, self.entrance = self._entrance()
        self.goal = self._goal()
        self.plain_secrets = {link for link in self._way_to(self.goal) if link.secret}
        """Those that stand between the heroes and the treasure, and so must be found for sure."""

    def walk(self, start: int, passable: Callable[[Link], bool]) -> dict[int, Link | None]:
        """The rooms that can be reached, the nearest first, each with the link that leads into it."""
        rooms: dict[int, Link | None] = {start: None}
        for room in (queue := [start]):
            for link in self.of[room]:
                if (beyond := sum(link.ends) - room) not in rooms and passable(link):
                    rooms[beyond] = link
                    queue.append(beyond)
        return rooms

    def _openly(self, start: int) -> dict[int, Link | None]:
        return self.walk(start, lambda link: not link.secret)

    def _entrance(self) -> tuple[Link | None, int]:
        """The way in is never barred, so a gate that is not, and that leads to most rooms, is best."""
        ways = list(filter(None, (way_in(self.source, gate) for gate in self.source.gates[:_GATES_TRIED])))
        if ways:
            best = max(ways, key=lambda way: (not way.secret, len(self._openly(way.ends[0])), not way.locked))
            return best, best.ends[0]
        largest: dict[int, Link | None] = {}
        counted: set[int] = set()
        for room in range(len(self.source.chambers)):
            if room not in counted:
                counted.update(rooms := self._openly(room))
                largest = max(largest, rooms, key=len)
        return None, max(largest, key=lambda room: max(y for _, y in self.source.chambers[room].squares))

    def _goal(self) -> int:
        """The original's own, or else the best guarded far room, by open ways if they lead to enough."""
        every, openly = self.walk(self.entrance, lambda _: True), self._openly(self.entrance)
        if self.source.goal in every and self.source.goal != self.entrance:
            return self.source.goal
        rooms = list(openly if len(openly) > max(1, len(every) / 5) else every)

        def merit(room: int) -> tuple[bool, bool, float]:
            found = self.source.chambers[room].contents
            return bool(found.foes), bool(found.prize or found.loot), found.might

        return max(reversed(rooms[len(rooms) * 2 // 3 :]), key=merit)

    def _way_to(self, goal: int) -> Iterator[Link]:
        """With the fewest secret doors."""
        came_by = self._openly(self.entrance)
        fresh = list(came_by)
        while goal not in came_by:
            hidden = [(sum(link.ends) - room, link) for room in fresh for link in self.of[room]]
            fresh = []
            for beyond, link in hidden:
                if beyond not in came_by:
                    came_by |= (rooms := self._openly(beyond) | {beyond: link})
                    fresh += rooms
        while (way := came_by[goal]) is not None:
            yield way
            goal = sum(way.ends) - goal
