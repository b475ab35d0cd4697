"""Seeded boards that are fair by M1.

Half a library is drawn and turned about the centre, so both sides get the same. Doors are then tried until
the walks are the right length, and the reader has the last word.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import cache
from random import Random
from typing import Any

from dicehall.files.document import Document, read_document
from dicehall.games.duel.formats import fairness
from dicehall.games.duel.formats.borders import Borders
from dicehall.games.duel.formats.built_in import CONTENT
from dicehall.games.duel.formats.geometry import half_turn
from dicehall.games.duel.formats.reader import read_board
from dicehall.games.duel.generator.floor_plan import FloorPlan
from dicehall.games.duel.rules.model.board import FAR, Board, Field

_DOOR_PAIRS = 8
_DOOR_WALL = 70
"""With less, a door stands tight against the shelves of a corner."""
_NEAR = range(2, 5)

_Door = tuple[int, int]


def generate(seed: int) -> Board:
    return _fair(seed)[1]


def write(seed: int) -> dict[str, Any]:
    """The board as its file would hold it."""
    return _fair(seed)[0]


def _fair(seed: int) -> tuple[dict[str, Any], Board]:
    for draft in _drafts(Random(seed)):
        report = read_board(Document.of(draft))
        if not report.problems and not report.warnings:
            break
    return draft, report.content


def _drafts(random: Random) -> Iterator[dict[str, Any]]:
    """Boards as a file would hold them, without end. Nearly always the first is fair."""
    while True:
        plan = FloorPlan(random)
        if (
            plan.starts
            and 2 * len(plan.outlines) + 1 in fairness.FIELDS
            and (draft := _Builder(random, plan).draft())
        ):
            yield draft


@cache
def _lore() -> dict[str, Any]:
    return read_document((CONTENT / "lore" / "rooms.yaml").read_bytes()).root


class _Builder:
    """Fields and rooms are numbered so that each one's opposite is as far from the end of the list."""

    def __init__(self, random: Random, plan: FloorPlan) -> None:
        self.random, self.wings = random, plan.wings[::-1]
        half = [(room, outline) for room, wing in enumerate(self.wings) for outline in wing.fields]
        self.heart, self.centre = len(self.wings) - 1, len(half)
        turned = [(2 * self.heart - room, half_turn(outline)) for room, outline in reversed(half)]
        self.rooms, self.outlines = zip(*half, (self.heart, plan.centre), *turned, strict=True)
        self.fields = range(len(self.outlines))
        self.borders = Borders(self.outlines)
        self.touching = [self.borders.touching(field) for field in self.fields]
        self.starts = [self.outlines.index(start) for start in plan.starts]
        # An exit leads out of the building, not into one of its courtyards.
        courts = plan.grounds.grown(-130)
        ways = {field: self.borders.way_out(field) for field in range(self.centre)}
        self.porches = [field for field, way in ways.items() if way and not courts.holds(way.middle)]

    def draft(self) -> dict[str, Any] | None:
        doorways = self._doorways()
        for _ in range(30):
            doors, starts = self._doors(doorways), self._both(self.random.choice(self.starts))
            graph = self._graph(doors, starts)
            walks = [graph.distances(start) for start in starts]
            if (
                len(doors) not in fairness.DOORS
                or FAR in walks[0]
                or walks[0][starts[1]] not in fairness.START_STEPS
            ):
                continue
            steps = {field: sorted(walk[field] for walk in walks) for field in range(self.centre)}
            exit = max(self.porches, key=steps.__getitem__)
            if (
                steps.pop(exit)[0] >= fairness.EXIT_STEPS
                and (specials := self._specials(graph, steps))
                and not fairness.lone_doors(graph)
            ):
                return self._document(doors, starts, exit, specials)
        return None

    def _both(self, field: int) -> tuple[int, int]:
        return field, 2 * self.centre - field

    def _doorways(self) -> dict[tuple[int, int], list[_Door]]:
        """By the rooms that they join, leaving out the opposites."""
        doorways = defaultdict(list)
        for one in self.fields:
            for other in self.touching[one]:
                rooms = self.rooms[one], self.rooms[other]
                wide = any(wall.length >= _DOOR_WALL for wall in self.borders.between(one, other))
                if wide and rooms[0] < rooms[1] and sum(rooms) < 2 * self.heart:
                    doorways[rooms].append((one, other))
        return doorways

    def _doors(self, doorways: dict[tuple[int, int], list[_Door]]) -> list[_Door]:
        """Bricks up walls at random, but leaves every room two ways out."""
        joined = self.random.sample(list(doorways), len(doorways))
        wings = {rooms: [min(room, 2 * self.heart - room) for room in rooms] for rooms in joined}
        ways = Counter(wing for pair in wings.values() for wing in pair)
        for rooms in list(joined):
            if len(joined) > _DOOR_PAIRS and all(ways[wing] > 2 for wing in wings[rooms]):
                joined.remove(rooms)
                ways.subtract(wings[rooms])
        half = [self.random.choice(doorways[rooms]) for rooms in joined]
        return [door for one, other in half for door in zip(self._both(one), self._both(other), strict=True)]

    def _graph(self, doors: list[_Door], starts: tuple[int, int]) -> Board:
        """Just enough of a board to walk on."""
        links = [
            [other for other in self.touching[f] if self.rooms[other] == self.rooms[f]] for f in self.fields
        ]
        for one, other in doors:
            links[one].append(other)
            links[other].append(one)
        fields = tuple(Field(self.rooms[f], (), (0, 0), tuple(links[f]), ()) for f in self.fields)
        return Board("", (), fields, self.centre, starts, (), ())

    def _specials(self, graph: Board, steps: dict[int, list[int]]) -> list[int] | None:
        """Two or three near each start, the rest where both sides can hope to be first, and none adjacent."""
        fields = self.random.sample(list(steps), len(steps))
        near = [field for field in fields if steps[field][0] in _NEAR]
        far = [field for field in fields if steps[field][0] > _NEAR[-1]]
        far.sort(key=lambda field: steps[field][1] - steps[field][0])
        specials = [self.centre]
        for choices, pairs in ((near, self.random.choice((2, 3))), (far, 5)):
            for field in choices:
                if len(specials) <= 2 * pairs and not set(graph.fields[field].links) & set(specials):
                    specials += self._both(field)
            if len(specials) <= 2 * pairs:
                return None
        return specials

    def _document(
        self, doors: list[_Door], starts: tuple[int, int], exit: int, specials: list[int]
    ) -> dict[str, Any]:
        lore = {kind: self.random.sample(entries, len(entries)) for kind, entries in _lore().items()}
        kinds = [wing.kind for wing in self.wings + self.wings[-2::-1]]
        rooms = [{**lore[kind].pop(), "fields": {}} for kind in kinds]
        for field in self.fields:
            rooms[self.rooms[field]]["fields"][field] = self.outlines[field]
        return {
            "title": lore["title"].pop(),
            "rooms": dict(enumerate(rooms)),
            "doors": doors,
            "centre": self.centre,
            "starts": sorted(starts, key=lambda field: min(self.outlines[field])),
            "exits": self._both(exit),
            "specials": specials,
        }
