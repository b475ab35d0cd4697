"""An imported map as a dungeon file that any party can finish: its floor, passages, keys and notes."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable
from itertools import cycle

from dicehall.files.forms import TEXT_LIMIT
from dicehall.files.json_types import JsonMap
from dicehall.files.problems import Problem
from dicehall.games.delve.formats.squares import Square, blocks_of, corners_of
from dicehall.games.delve.generator.dungeon import LOCKS
from dicehall.games.delve.importers.contents import mentions
from dicehall.games.delve.importers.furnishing import Furnisher
from dicehall.games.delve.importers.layout import Layout
from dicehall.games.delve.importers.tracing import Link, share_out
from dicehall.games.delve.rules.model.content import QUOTE, Setting

_HEADING = re.compile(r"^(\[\w+\]|Room features:) .")
_KEYS_AT_ONCE = 2
"""So that one key does not open a whole dungeon."""


class MapStocker(Furnisher):
    def __init__(self, layout: Layout, seed: int, setting: Setting, party: int) -> None:
        self.locks: dict[Link, str] = {}
        self.warnings: list[Problem] = []
        super().__init__(layout, seed, setting, party)

    def file(self, untitled: str, words: Callable[..., str]) -> JsonMap:
        source, layout = self.source, self.layout
        byways = share_out(source, [*layout.links, *filter(None, [layout.way_in])])
        stocked = self.document()
        strays = self._stray_remarks()
        for number, (room, chamber) in enumerate(zip(self.rooms, source.chambers, strict=True)):
            # What the room's description already says in full is not quoted again.
            notes = [
                note
                for note in chamber.notes
                if _HEADING.sub("", note).rstrip(".") not in chamber.contents.sight
            ]
            notes += (words("import-stray-note", text=text) for text in strays[number])
            room |= {
                "shape": chamber.shape,
                "note": self._note(notes),
                "floor": blocks_of(chamber.squares),
                "columns": chamber.columns,
                "water": blocks_of(chamber.water),
            }
        floor: JsonMap = {"floor": blocks_of(byways), "doors": self._doors(sorted(byways), True)}
        return {
            **stocked,
            "title": (source.title or untitled or stocked["title"])[:TEXT_LIMIT],
            "text": source.story[:TEXT_LIMIT] or (None if self.tells_all else stocked["text"]),
            "note": self._note(source.notes),
            "way_in": self._route(layout.way_in, secret=False) if layout.way_in else None,
            "byways": floor if byways else None,
        }

    def _stray_remarks(self) -> dict[int, list[str]]:
        """Notes on corridors that no passage takes, by the nearest room."""
        source, strays = self.source, defaultdict[int, list[str]](list)
        walked = set[Square]().union(*(link.walk for link in self.layout.links))
        nearest = dict(source.chamber_at)
        for square in (queue := sorted(nearest)) if source.remarks else ():
            fresh = dict.fromkeys(
                (each for each in source.around(square) if each not in nearest), nearest[square]
            )
            nearest |= fresh
            queue += fresh
        for square, texts in source.remarks.items():
            if square not in walked:
                strays[nearest.get(square, self.entrance)] += texts
        return strays

    def _lock_doors(self) -> None:
        """Each key lies where the heroes can go with the keys before it, and no secret but a plain one."""
        layout, held = self.layout, set[str]()

        def barred(link: Link) -> bool:
            return link.locked and link not in self.locks

        def known(link: Link) -> bool:
            return not link.secret or link in layout.plain_secrets

        def reach() -> set[int]:
            return set(layout.walk(self.entrance, lambda link: known(link) and not barred(link)))

        self.unlocked = rooms = reach()
        great, own_key, noted = self._great_door()
        names = cycle(spare := [name for name in LOCKS if name != own_key])
        while waiting := list(filter(barred, layout.links)):
            near = [link for link in waiting if known(link) and not rooms.isdisjoint(link.ends)]
            doors = [link for link in near if link not in great]
            if great and great[0] in waiting and (not doors or not rooms.isdisjoint(noted)):
                if rooms.isdisjoint(noted) and near:  # The original's own is behind a secret, or this door.
                    self.rooms[self._key_room(rooms, great)]["finds"].append({"key": own_key})
                self.locks |= dict.fromkeys(great, own_key)
            else:
                if not doors or len(held) == len(spare):  # All the keys can be had, so any will do.
                    doors = [link for link in waiting if link not in great]
                keys = [name for _, name in zip(doors[:_KEYS_AT_ONCE], names, strict=False)]
                for name in keys:
                    if name not in held:
                        held.add(name)
                        self.rooms[self._key_room(rooms, doors)]["finds"].append({"key": name})
                self.locks.update(zip(doors, cycle(keys)))
            rooms = reach()
        self.keys = sorted(held)

    def _great_door(self) -> tuple[list[Link], str, list[int]]:
        """The locked double door and any other locked way round it. Its key lies where the original's do."""
        chambers, doors = self.source.chambers, self.source.doors
        noted = [number for number, chamber in enumerate(chambers) if chamber.contents.has_key]
        double = {square for square, door in doors.items() if door.kind == "double" and door.locked}
        great = next((link for link in self.layout.links if not double.isdisjoint(link.walk)), None)
        if great is None or not noted:
            return [], "", []
        notes = " ".join(note for number in noted for note in chambers[number].notes)
        name = next((name for name in LOCKS if mentions(notes, f"{name} key")), LOCKS[0])
        for number in noted:
            self.rooms[number]["finds"].append({"key": name})
        sides = (self.layout.walk(end, lambda link: not link.locked) for end in great.ends)
        behind = next((side for side in sides if self.goal in side and self.entrance not in side), {})
        others = [
            link for link in self.layout.links if link.locked and not behind.keys().isdisjoint(link.ends)
        ]
        return [great, *others], name, noted

    def _key_room(self, rooms: set[int], doors: list[Link]) -> int:
        """Where the original has a key or someone to carry one, and best not right at the lock."""
        at_locks = {end for link in doors for end in link.ends}

        def merit(room: int) -> tuple[bool, ...]:
            found, empty = self.source.chambers[room].contents, not self.rooms[room]["finds"]
            inner = room not in (self.goal, self.entrance)
            return empty, found.has_key, inner, found.has_coins, room != self.goal, room not in at_locks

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
        note = "\n".join(QUOTE + line for text in dict.fromkeys(lines) for line in text.splitlines())
        if len(note) <= TEXT_LIMIT:
            return note
        self.warnings.append(
            Problem(0, "import-note-cut", word=note.removeprefix(QUOTE)[:30], limit=TEXT_LIMIT)
        )
        return note[: TEXT_LIMIT - 1] + "…"
