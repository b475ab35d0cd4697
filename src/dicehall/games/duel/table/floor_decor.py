"""Finding places for plaques, numbers and furniture that hide no field's middle, door or border."""

from collections.abc import Iterator, Sequence
from math import dist, hypot
from typing import NamedTuple
from unicodedata import east_asian_width

from dicehall.games.duel.formats.geometry import Box, Segment, depth
from dicehall.games.duel.rules.model.board import Board, Point

_SHELF = 17
"""How far a wall and its shelves reach into a field."""
_STANDING_ROOM = 34
_RUG = 62
_PLAQUE_HEIGHT = 26
_WINDOW = 34
_LARGE = frozenset({"desk", "table", "map_table", "orrery", "telescope", "catalogue", "bookcase", "ladder"})
_SMALL = frozenset({"books", "scrolls", "cat", "candles"})


class Spot(NamedTuple):
    x: int
    y: int
    radius: int


class Plaque(NamedTuple):
    text: str
    x: int
    y: int
    width: int

    @staticmethod
    def of(text: str, point: Point = (0, 0)) -> "Plaque":
        """The width is a guess, as only the browser knows the font. It fits the letters to it."""
        width = 2 * round(sum(map(_letter_width, text)) / 2) + 20
        return Plaque(text, round(point[0]), round(point[1]), width)

    @property
    def box(self) -> Box:
        across, down = self.width / 2, _PLAQUE_HEIGHT / 2
        return Box(self.x - across, self.y - down, self.x + across, self.y + down)

    def distance(self, x: float, y: float) -> float:
        across, down = abs(x - self.x) - self.width / 2, abs(y - self.y) - _PLAQUE_HEIGHT / 2
        return hypot(across if across > 0 else 0, down if down > 0 else 0)


class Decor:
    """Each thing placed keeps later ones away, so ask for the most important first."""

    def __init__(
        self,
        board: Board,
        walls: Sequence[list[Segment]],
        openings: Sequence[list[Segment]],
        doors: list[Segment],
        signs: list[Plaque],
    ) -> None:
        self.board, self.walls, self.openings = board, walls, openings
        self.boxes = [Box.round(field.outline) for field in board.fields]
        self.building = Box.holding(self.boxes)
        self.plaques = list(signs)
        self.doors = [_spot(door.middle, 36) for door in doors]
        self.taken = self.doors + [
            _spot(field.middle, _RUG if number in board.starts else _STANDING_ROOM)
            for number, field in enumerate(board.fields)
        ]

    def plaque(self, room: int, name: str) -> Plaque:
        fields, blank = self._fields(room), Plaque.of(name)
        box, grounds = Box.holding([self.boxes[field] for field in fields]), self.building.grown(32)
        spots, others = self._near(box.grown(blank.width / 2))
        borders = [
            point for field in fields for line in self.openings[field] for point in _along(line, 0, 24)
        ]

        def harm(plaque: Plaque) -> float:
            hidden = sum(over for x, y, radius in spots if (over := radius + 4 - plaque.distance(x, y)) > 0)
            crowded = sum(plaque.box.meets(other.box, 8) for other in others)
            jutting = not grounds.holds(plaque.box[:2]) or not grounds.holds(plaque.box[2:])
            return 20 * hidden + 500 * crowded + 30 * jutting + abs(plaque.x - box.middle[0]) / 12

        def doubt(plaque: Plaque) -> float:
            """Of which room it names, and of where the fields under it end."""
            left, top, right, bottom = plaque.box
            under = [self._room_at((x, y)) for x in (left, plaque.x, right) for y in (top, bottom)]
            covered = sum(1 if other == room else 14 for other in under if other is not None)
            return covered + 3 * sum(plaque.distance(*point) == 0 for point in borders)

        walls = [wall for field in fields for wall in self.walls[field]]
        points = [point for wall in walls for aside in (-6, 14, 30) for point in _along(wall, aside, 30)]
        tries = sorted((Plaque(name, round(x), round(y), blank.width) for x, y in points + borders), key=harm)
        self.plaques.append(min(tries[:30], key=lambda plaque: harm(plaque) + doubt(plaque)))
        return self.plaques[-1]

    def number(self, field: int) -> Spot:
        """Above and to the left of the middle, if there is space."""
        x, y = self.board.fields[field].middle
        points = [point for line in self.openings[field] for point in _along(line, 15, 12)]
        points += [point for wall in self.walls[field] for point in _along(wall, _SHELF + 13, 12)]
        points.sort(key=lambda point: dist(point, (x - 30, y - 40)))
        near = self._near(self.boxes[field])
        spots = (_spot(point, 12) for point in points)
        spot = next((spot for spot in spots if self._fits(spot, field, near, 0)), _spot((x - 20, y - 20), 12))
        self.taken.append(spot)
        return spot

    def furnish(self, room: int) -> Iterator[tuple[str, Spot]]:
        """Against the walls and spread out, as large as fits. What fits nowhere is left out."""
        placed: list[Point] = []
        for picture in self.board.rooms[room].furniture:
            radii = (27, 23, 19) if picture in _LARGE else (17, 14) if picture in _SMALL else (22, 19, 16)
            if spot := next(filter(None, (self._place(room, radius, placed) for radius in radii)), None):
                placed.append((spot.x, spot.y))
                self.taken.append(spot)
                yield picture, spot

    def windows(self, outer_walls: list[Segment]) -> Iterator[Segment]:
        placed: list[Point] = [(door.x, door.y) for door in self.doors]
        for wall in outer_walls:
            clear = all(plaque.distance(*wall.middle) > _WINDOW for plaque in self.plaques)
            if (
                clear
                and wall.length > _WINDOW + 20
                and all(dist(wall.middle, other) > 90 for other in placed)
            ):
                placed.append(wall.middle)
                yield wall.centred(_WINDOW)

    def cobwebs(self) -> Iterator[Segment]:
        """The walls that start in a square corner which nothing else wanted."""
        for field, walls in enumerate(self.walls):
            spots, _ = self._near(self.boxes[field])
            for wall in walls:
                before = [wall.locate(other.start) for other in walls if dist(other.end, wall.start) < 1]
                square = any(abs(along) < 1 < aside for along, aside in before)
                x, y = wall.at(_SHELF + 10, _SHELF + 10)
                if square and all(hypot(x - spot.x, y - spot.y) > spot.radius + 8 for spot in spots):
                    yield wall

    def shrubs(self, outer_walls: list[Segment]) -> Iterator[Spot]:
        """They grow in the nooks of the outer wall."""
        planted, grounds = [door._replace(radius=60) for door in self.doors], self.building.grown(-8)
        for wall in outer_walls:
            for x, y in _along(wall, -34, 47) + _along(wall, -72, 47):
                radius = 22 + round(x + 3 * y) % 14
                apart = (hypot(x - a, y - b) > 0.8 * (radius + other) for a, b, other in planted)
                if grounds.holds((x, y)) and all(apart) and self._room_at((x, y)) is None:
                    planted.append(_spot((x, y), radius))
                    yield planted[-1]

    def _fields(self, room: int) -> list[int]:
        return [number for number, field in enumerate(self.board.fields) if field.room == room]

    def _room_at(self, point: Point) -> int | None:
        for field, box in zip(self.board.fields, self.boxes, strict=True):
            if box.holds(point) and depth(field.outline, point) >= 0:
                return field.room
        return None

    def _near(self, box: Box) -> tuple[list[Spot], list[Plaque]]:
        reach = box.grown(_RUG)
        spots = [spot for spot in self.taken if reach.holds((spot.x, spot.y))]
        return spots, [plaque for plaque in self.plaques if reach.meets(plaque.box)]

    def _place(self, room: int, radius: int, placed: list[Point]) -> Spot | None:
        places = []
        for field in self._fields(room):
            near, middle = self._near(self.boxes[field]), self.board.fields[field].middle
            for wall in self.walls[field]:
                for point in _along(wall, radius + _SHELF - 5, 9):
                    if (apart := dist(point, middle)) >= _STANDING_ROOM + radius:
                        merit = apart + min([dist(point, other) for other in placed], default=0) / 3
                        places.append((merit, point, field, near))
        places.sort(key=lambda place: -place[0])
        spots = ((_spot(point, radius), field, near) for _, point, field, near in places)
        return next((spot for spot, field, near in spots if self._fits(spot, field, near, 6)), None)

    def _fits(self, spot: Spot, field: int, near: tuple[list[Spot], list[Plaque]], lean: int) -> bool:
        """`lean` is how far it may stand in front of the shelves."""
        x, y, radius = spot
        return (
            all(hypot(x - a, y - b) >= radius + other for a, b, other in near[0])
            and all(plaque.distance(x, y) >= radius for plaque in near[1])
            and depth(self.board.fields[field].outline, (x, y)) >= radius
            and all(wall.distance((x, y)) >= radius + _SHELF - lean for wall in self.walls[field])
        )


def _letter_width(letter: str) -> float:
    if east_asian_width(letter) == "W":
        return 19
    return 5.5 if letter in " 'ijlt.," else 14 if letter.isupper() else 9.8


def _along(line: Segment, aside: float, stride: float) -> list[Point]:
    """An odd number of points, so that one is halfway."""
    steps = int(min(line.length / stride, 30)) | 1
    (x, y), (to_x, to_y) = line.at(0, aside), line.at(line.length, aside)
    shares = ((step + 0.5) / steps for step in range(steps))
    return [(x + (to_x - x) * share, y + (to_y - y) * share) for share in shares]


def _spot(point: Point, radius: int) -> Spot:
    return Spot(round(point[0]), round(point[1]), radius)
