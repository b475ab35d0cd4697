"""Seeded dungeons that any party can finish.

Rooms grow as a tree of plain passages, so the treasure is never only behind a secret. A key lies on the
floor of a room that can be reached without it, and a fall ends where no lock bars the way home.
"""

from abc import ABC, abstractmethod
from functools import cache
from random import Random
from typing import Any, NamedTuple, get_args

from dicehall.files.document import Document, read_document
from dicehall.games.delve.formats.built_in import CONTENT
from dicehall.games.delve.formats.reader import sound_dungeon
from dicehall.games.delve.generator.floor_plan import FloorPlan
from dicehall.games.delve.generator.hints import HINTS, hint_for
from dicehall.games.delve.rules.model.content import CHECKS, Danger, Dungeon, Party, Setting
from dicehall.games.delve.rules.model.fitting import fitted
from dicehall.games.delve.rules.model.hero import PARTY_LIMIT

LOCKS = ("iron", "brass", "silver", "bone", "copper", "jade")
THREAT = {1: 0.25, 2: 0.65, 3: 1.0}
"""By the size of the party. A lone hero has no archer or healer, so gets less than a third."""


class _Mix(NamedTuple):
    """How much of everything a danger brings. Shares are of the rooms."""

    lairs: float
    hazards: float
    potions: float
    strengths: tuple[int, ...]
    difficulties: tuple[int, ...]
    guardian: int
    """The lives of the treasure's guardian, against a party of three."""


MIXES: dict[Danger, _Mix] = {
    "gentle": _Mix(0.35, 0.15, 0.3, (3, 3, 3, 4), (3, 3, 4), 2),
    "fair": _Mix(0.5, 0.25, 0.2, (4, 4, 5, 5), (3, 4, 4), 4),
    "hard": _Mix(0.6, 0.3, 0.15, (4, 5, 5, 6), (4, 4, 5), 5),
    "deadly": _Mix(0.7, 0.35, 0.1, (5, 5, 5, 6), (4, 5, 5), 8),
}


def generate(size: int, setting: Setting | None, danger: Danger, party_size: int, seed: int) -> Dungeon:
    dungeon = sound_dungeon(Document.of(write(size, setting, danger, party_size, seed)))
    return fitted(dungeon, Party(party_size))


def write(size: int, setting: Setting | None, danger: Danger, party_size: int, seed: int) -> dict[str, Any]:
    """The dungeon as its file would hold it. A big party's is written for three, to be fitted."""
    if party_size > PARTY_LIMIT:
        return write(size, setting, danger, PARTY_LIMIT, seed) | {"made_for": {"heroes": PARTY_LIMIT}}
    random = Random(seed)
    by_chance: Setting = random.choice(get_args(Setting))
    return _GridStocker(random, FloorPlan(random, size), setting or by_chance, danger, party_size).document()


@cache
def lore(setting: Setting) -> dict[str, Any]:
    return read_document((CONTENT / "lore" / f"{setting}.yaml").read_bytes()).root


class Stocker(ABC):
    """Fills rooms, known by their numbers. A subclass knows how they are joined."""

    def __init__(
        self,
        random: Random,
        size: int,
        entrance: int,
        goal: int,
        setting: Setting,
        danger: Danger,
        party: int,
    ) -> None:
        self.random, self.setting, self.danger, self.party = random, setting, danger, party
        self.entrance, self.goal, self.lore, self.mix = entrance, goal, lore(setting), MIXES[danger]
        self.ids = [f"room{n}" for n in random.sample(range(100, 1000 if size < 900 else 10_000), size)]
        self.unused: list[dict[str, Any]] = []
        self.rooms = [{"finds": [], **self._looks(number)} for number in range(size)]
        self.keys: list[str] = []

    def document(self) -> dict[str, Any]:
        quest = self.random.choice(self.lore["quests"])
        self._guard_treasure(quest)
        self._lock_doors()
        self._fill_rooms()
        return {
            "format": "dicehall/dungeon/1",
            "title": self.random.choice(self.lore["titles"]),
            "text": quest["text"],
            "setting": self.setting,
            "danger": self.danger,
            "entrance": self.ids[self.entrance],
            "town": [self._offer(folk, "potion") for folk in self.random.sample(self.lore["town"], 1)],
            "rooms": dict(zip(self.ids, self.rooms, strict=True)),
            "passages": self._passages(),
        }

    def _looks(self, number: int) -> dict[str, Any]:
        """No room is described twice until all the descriptions are used."""
        if number == self.entrance:
            return dict(self.random.choice(self.lore["entrances"]))
        self.unused = self.unused or self.random.sample(self.lore["rooms"], len(self.lore["rooms"]))
        return dict(self.unused.pop())

    def _guard_treasure(self, quest: dict[str, Any]) -> None:
        lives = max(1, round(self.mix.guardian * THREAT[self.party]))
        guardian = {**quest["guardian"], "strength": max(self.mix.strengths), "lives": lives}
        self.rooms[self.goal] |= {**quest["room"], "treasure": quest["treasure"], "monsters": [guardian]}

    @abstractmethod
    def _lock_doors(self) -> None:
        """Lays down the keys, and lists them in `keys`."""

    @abstractmethod
    def _passages(self) -> list[dict[str, Any]]: ...

    @abstractmethod
    def _neighbours(self, room: int) -> list[int]:
        """By passages that are not secret."""

    @abstractmethod
    def _drops(self, room: int) -> set[int]:
        """The rooms nearby from which no lock bars the way home."""

    def _fill_rooms(self) -> None:
        size, mix, random = len(self.rooms), self.mix, self.random
        inner = [number for number in range(size) if number not in (self.entrance, self.goal)]
        # Nothing heals between fights, so a long dungeon must be emptier to be as dangerous as a short one.
        span = (size * 9) ** 0.5 - 2 if size > 9 else size - 2
        lairs = self._share(inner, span * mix.lairs * (0.25 + 0.3 * self.party))
        for number in lairs:
            self._lair(self.rooms[number])
        for number in self._share(inner, span * mix.hazards * (0.4 + 0.2 * self.party)):
            self._hazard(number)
        for number in self._share(inner, size * mix.potions):
            self.rooms[number]["finds"].append("potion")
        for number in self._share([n for n in inner if n not in lairs], size / 10):
            self.rooms[number]["parley"] = self._offer(random.choice(self.lore["dwellers"]), self._prize())
        for number in self._share(inner, size / 7):
            self.rooms[number]["cache"] = {"difficulty": self._difficulty() + 1, "finds": [self._prize()]}
        for number in self._share(inner, size / 9):
            lock = random.choice([*self.keys, None])
            self.rooms[number]["chest"] = {"lock": lock, "finds": [self._prize()]}
        for number in self._share(lairs, size / 10):
            self.rooms[number]["finds"].append("boon")

    def _lair(self, room: dict[str, Any]) -> None:
        strength = self.random.choice(self.mix.strengths)
        kind = dict(self.random.choice(self.lore["monsters"][str(strength)]))
        lives = self.random.randint(1, self.party if strength < 6 else 1) + (self.party == 3)
        if kind.pop("talks", None):
            room["parley"] = {"difficulty": self._difficulty() + 1, "gives": ["peace"]}
        # Foes of several lives are what tests the builds that beat any foe of one.
        toughness = {"lives": lives} if strength >= 5 else {"count": lives}
        room["monsters"] = [{**kind, "strength": strength, **toughness}]

    def _hazard(self, number: int) -> None:
        room = self.rooms[number]
        if self.random.random() < 0.6 or len(self._neighbours(number)) < 2:
            effect = "snare" if "monsters" in room and self.random.random() < 0.5 else "wound"
            name = self.random.choice(self.lore["traps"][effect])
            room["trap"] = {"name": name, "effect": effect, "difficulty": self._difficulty()}
            return
        drops = sorted(self._drops(number) - {self.goal})
        falls = bool(drops) and self.random.random() < 0.5
        room["obstacle"] = {
            "name": self.random.choice(self.lore["obstacles"]),
            "difficulty": min(4, self._difficulty()),
            "falls_to": self.ids[self.random.choice(drops)] if falls else None,
        }

    def _offer(self, folk: dict[str, Any], gift: object) -> dict[str, Any]:
        return {**folk, "difficulty": self._difficulty(), "gives": [gift]}

    def _prize(self) -> object:
        return self.random.choice(["potion", "potion", "elixir", *({"charm": check} for check in CHECKS)])

    def _difficulty(self) -> int:
        return self.random.choice(self.mix.difficulties)

    def _share(self, of: list[Any], amount: float) -> list[Any]:
        """So many of them, a fraction being a chance of one more."""
        return self.random.sample(of, min(len(of), int(amount + self.random.random())))


def _might(room: dict[str, Any]) -> float:
    (band,) = room["monsters"]
    return float(band.get("lives", 1) * band.get("count", 1) / (7 - band["strength"]))


def _swap_dwellers(one: dict[str, Any], other: dict[str, Any]) -> None:
    """Their traps go with them, since a snare needs monsters."""
    keys: list[str] = ["monsters", "parley", "trap"]
    taken = [{key: room.pop(key) for key in keys if key in room} for room in (one, other)]
    one |= taken[1]
    other |= taken[0]


class _GridStocker(Stocker):
    def __init__(self, random: Random, plan: FloorPlan, setting: Setting, danger: Danger, party: int) -> None:
        super().__init__(random, len(plan.cells), 0, plan.goal, setting, danger, party)
        self.plan = plan
        self.locks: dict[tuple[int, int], str] = {}
        self.rooms = [{"at": cell, **room} for cell, room in zip(plan.cells, self.rooms, strict=True)]

    def _lock_doors(self) -> None:
        plan = self.plan
        doors = [door for door in plan.passages if door not in plan.secret and 0 not in door]
        for name, door in zip(LOCKS, self._share(doors, len(plan.cells) // 7), strict=False):
            # The key needs no lock at all to reach, now or after later doors are locked.
            holders = {n for n, room in enumerate(self.rooms) if room["finds"]}
            open_rooms = plan.reach(barred={*self.locks, door})
            if holders <= open_rooms and (spots := sorted(open_rooms - {0, plan.goal, *door})):
                self.locks[door] = name
                self.rooms[self.random.choice(spots)]["finds"].append({"key": name})
        self.keys = list(self.locks.values())

    def _fill_rooms(self) -> None:
        """The worst lairs then move to where they are a choice: the short way, and a rich dead end."""
        super()._fill_rooms()
        plan, rooms = self.plan, self.rooms
        free = [number for number in range(1, len(rooms)) if number != plan.goal]
        keyless = [n for n in free if not any(isinstance(find, dict) for find in rooms[n]["finds"])]
        dead_ends = [n for n in keyless if len(plan.neighbours(n)) == 1]
        shortcuts = [n for n in plan.shortcuts(set(self.locks)) if n in keyless]
        for number in range(1, len(rooms)):
            rooms[number]["hint"] = hint_for(rooms[number])
        for kind, spots in (("shortcut", shortcuts), ("prize", dead_ends)):
            if spots and (lairs := [n for n in free if "monsters" in rooms[n]]):
                spot, worst = self.random.choice(spots), max(lairs, key=lambda n: _might(rooms[n]))
                _swap_dwellers(rooms[spot], rooms[worst])
                rooms[worst]["hint"] = hint_for(rooms[worst])
                rooms[spot]["hint"] = HINTS[kind]
                free.remove(spot)
                if kind == "prize":
                    rooms[spot]["finds"].append(self.random.choice(["elixir", "potion"]))

    def _passages(self) -> list[dict[str, Any]]:
        return [
            {
                "between": [self.ids[near], self.ids[far]],
                "lock": self.locks.get((near, far)),
                "secret": self._difficulty() if (near, far) in self.plan.secret else None,
            }
            for near, far in self.plan.passages
        ]

    def _neighbours(self, room: int) -> list[int]:
        return self.plan.neighbours(room)

    def _drops(self, room: int) -> set[int]:
        return self.plan.beside(room) & self.plan.reach(barred=set(self.locks))
