"""A sketch as a dungeon file that any party can finish: where to come in, the treasure, and the keys."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from itertools import cycle
from random import Random

from dicehall.files.forms import TEXT_LIMIT
from dicehall.files.json_types import JsonMap
from dicehall.files.problems import Problem
from dicehall.games.delve.formats.squares import Square, blocks_of, corners_of
from dicehall.games.delve.generator.dungeon import LOCKS, Stocker
from dicehall.games.delve.importers.imported_map import ImportedMap
from dicehall.games.delve.importers.tracing import Link, share_out, trace, way_in
from dicehall.games.delve.rules.model.content import Danger, Setting

_GATES_TRIED = 16
_KEYS_AT_ONCE = 2
"""So that one key does not open a whole dungeon."""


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
        """The original's own, or else the farthest room, by open ways if they lead to enough of them."""
        every, openly = self.walk(self.entrance, lambda _: True), self._openly(self.entrance)
        if self.source.goal in every and self.source.goal != self.entrance:
            return self.source.goal
        return list(openly if len(openly) > max(1, len(every) / 5) else every)[-1]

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


class MapStocker(Stocker):
    def __init__(self, layout: Layout, seed: int, setting: Setting, danger: Danger, party: int) -> None:
        self.layout, self.source = layout, layout.source
        self.locks: dict[Link, str] = {}
        self.warnings: list[Problem] = []
        size = len(self.source.chambers)
        super().__init__(Random(seed), size, layout.entrance, layout.goal, setting, danger, party)

    def file(self, untitled: str, words: Callable[..., str]) -> JsonMap:
        source, layout = self.source, self.layout
        byways = share_out(source, [*layout.links, *filter(None, [layout.way_in])])
        stocked = self.document()
        for room, chamber in zip(self.rooms, source.chambers, strict=True):
            room |= {
                "shape": chamber.shape,
                "note": self._note(chamber.notes),
                "floor": blocks_of(chamber.squares),
                "columns": chamber.columns,
                "water": blocks_of(chamber.water),
            }
        walked = set[Square]().union(*(link.walk for link in layout.links))
        strays = [
            words("import-stray-note", east=str(x), south=str(y), text=text)
            for (x, y), texts in source.remarks.items()
            if (x, y) not in walked
            for text in texts
        ]
        floor: JsonMap = {"floor": blocks_of(byways), "doors": self._doors(sorted(byways), True)}
        return {
            **stocked,
            "title": (source.title or untitled or stocked["title"])[:TEXT_LIMIT],
            "text": source.story[:TEXT_LIMIT] or stocked["text"],
            "note": self._note([*source.notes, *strays]),
            "way_in": self._route(layout.way_in, secret=False) if layout.way_in else None,
            "byways": floor if byways else None,
        }

    def _lock_doors(self) -> None:
        """Each key lies where the heroes can go with the keys before it, and no secret but a plain one."""
        layout, names, held = self.layout, cycle(LOCKS), set[str]()

        def barred(link: Link) -> bool:
            return link.locked and link not in self.locks

        def known(link: Link) -> bool:
            return not link.secret or link in layout.plain_secrets

        self.unlocked = rooms = set(layout.walk(self.entrance, lambda link: known(link) and not barred(link)))
        while waiting := list(filter(barred, layout.links)):
            doors = [link for link in waiting if known(link) and not rooms.isdisjoint(link.ends)]
            if not doors or len(held) == len(LOCKS):  # All the keys can be had, so any will do.
                doors = waiting
            keys = [name for _, name in zip(doors[:_KEYS_AT_ONCE], names, strict=False)]
            for name in keys:
                if name not in held:
                    held.add(name)
                    self.rooms[self._key_room(rooms, doors)]["finds"].append({"key": name})
            self.locks.update(zip(doors, cycle(keys)))
            rooms = set(layout.walk(self.entrance, lambda link: known(link) and not barred(link)))
        self.keys = sorted(held)

    def _key_room(self, rooms: set[int], doors: list[Link]) -> int:
        """Where the original has a key, if it can be, and best not right at the lock."""
        at_locks = {end for link in doors for end in link.ends}

        def merit(room: int) -> tuple[bool, ...]:
            hinted, empty = self.source.chambers[room].has_key, not self.rooms[room]["finds"]
            return empty, hinted, room != self.goal, room != self.entrance, room not in at_locks

        return max(self.random.sample(sorted(rooms), len(rooms)), key=merit)

    def _passages(self) -> list[JsonMap]:
        return [
            {
                "between": [self.ids[end] for end in link.ends],
                "lock": self.locks.get(link),
                "secret": link.secret and (1 if link in self.layout.plain_secrets else self._difficulty()),
                "note": self._note(
                    text for square in link.walk for text in self.source.remarks.get(square, ())
                ),
                **self._route(link, link.secret),
            }
            for link in self.layout.links
        ]

    def _neighbours(self, room: int) -> list[int]:
        return [sum(link.ends) - room for link in self.layout.of[room] if not link.secret]

    def _drops(self, room: int) -> set[int]:
        return self.unlocked.intersection(self._neighbours(room))

    def _route(self, link: Link, secret: bool) -> JsonMap:
        doors = self._doors(link.walk, secret)
        return {"route": corners_of(link.walk), "doors": doors, "nooks": blocks_of(link.nooks)}

    def _doors(self, squares: Iterable[Square], secret: bool) -> list[JsonMap]:
        kinds = (
            (square, self.source.doors[square].kind) for square in squares if square in self.source.doors
        )
        plain = ("door",) if secret else ("door", "secret")
        return [{"at": square, "kind": None if kind in plain else kind} for square, kind in kinds if kind]

    def _note(self, lines: Iterable[str]) -> str:
        note = "\n".join(dict.fromkeys(lines))
        if len(note) <= TEXT_LIMIT:
            return note
        self.warnings.append(Problem(0, "import-note-cut", word=note[:30], limit=TEXT_LIMIT))
        return note[: TEXT_LIMIT - 1] + "…"
