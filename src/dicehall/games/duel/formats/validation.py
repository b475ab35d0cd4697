"""Can this board be drawn and played? Works out its fields, links and roles, and notes what is wrong."""

from collections.abc import Collection
from typing import NamedTuple

from dicehall.files.document import Document, Place
from dicehall.files.forms import fold
from dicehall.files.problems import Problem, hint
from dicehall.games.duel.formats.borders import DOOR_WIDTH, Borders
from dicehall.games.duel.formats.form import BoardForm, FieldForm
from dicehall.games.duel.formats.geometry import (
    Box,
    Outline,
    depth,
    half_turn,
    intrusion,
    knot,
    roomiest,
    tidy,
)
from dicehall.games.duel.rules.model.board import Field, Point

ROLES = {"starts": 2, "exits": 2, "specials": 11, "centre": 1}
CLEARANCE = 42
"""The radius that pieces need round a field's middle."""
_AMPLE = 90
"""The width to advise. It has some to spare, because a middle is not found exactly."""
PLAIN_BORDER = 30
"""A shorter open border can vanish behind the shelves at its ends."""


class Plot(NamedTuple):
    """A field whose outline is sound."""

    id: str
    place: Place
    room: int
    outline: Outline
    middle: Point


class BoardValidator:
    """`struck` has the places of parts left out as faulty. What merely follows from those is not told."""

    def __init__(self, form: BoardForm, document: Document, struck: Collection[Place]) -> None:
        self.form, self.document, self.struck = form, document, struck
        self.problems: list[Problem] = []
        self.warnings: list[Problem] = []
        self.ids = {fold(str(at[3])): str(at[3]) for at in struck if at[0] == "rooms" and len(at) > 3}
        self.plots: list[Plot] = []
        self._lay_out()
        self.numbers = {plot.id: number for number, plot in enumerate(self.plots)}
        self.borders = Borders([plot.outline for plot in self.plots])
        self.doors: dict[frozenset[int], Place] = {}
        for index, door in enumerate(form.doors):
            if door:
                self._hang(door, ("doors", index))
        self.fields = tuple(map(self._field, range(len(self.plots))))
        if not self.problems and not any(at[0] == "doors" or "fields" in at for at in struck):
            self._walk()
        self.roles = self._assign_roles()

    def _fault(self, place: Place, key: str, **details: object) -> None:
        self.problems.append(self.document.problem(place, key, **details))

    def _known(self, name: str, place: Place) -> str | None:
        if fold(name) not in self.ids:
            self._fault(place, "board-unknown-field", word=name, **hint(name, self.ids.values()))
        return self.ids.get(fold(name))

    def _number(self, name: str, place: Place) -> int | None:
        return self.numbers.get(self._known(name, place) or "")

    def _lay_out(self) -> None:
        written: dict[str, tuple[Place, int, FieldForm]] = {}
        for room, (room_id, plan) in enumerate(self.form.rooms.items()):
            for id, field in plan.fields.items():
                place: Place = ("rooms", room_id, "fields", id)
                if (first := self.ids.get(fold(id), "")) in written:
                    self._fault(
                        place, "repeated-key", word=id, first=str(self.document.find(written[first][0])[1])
                    )
                else:
                    self.ids[fold(id)], written[id] = id, (place, room, field)
        drawn = {
            id: self._shape(id, at, field.corners) for id, (at, _, field) in written.items() if field.corners
        }
        for id, (place, room, field) in written.items():
            shape = drawn.get(id)
            if field.opposite and (model := self._known(field.opposite, place)) in written:
                if model not in drawn:
                    self._fault(place, "board-opposite-has-no-corners", word=model)
                elif shape := drawn[model]:
                    shape = half_turn(shape[0]), half_turn((shape[1],))[0]
            if shape and self._is_clear(plot := Plot(id, place, room, *shape)):
                self.plots.append(plot)

    def _shape(self, id: str, place: Place, corners: list[Point]) -> tuple[Outline, Point] | None:
        outline = tidy(corners)
        if len(outline) > 3 and (spot := knot(outline)):
            self._fault(place, "board-knot", word=id, at=_written(spot))
        elif len(outline) < 3 or depth(outline, middle := roomiest(outline)) < CLEARANCE:
            self._fault(place, "board-tiny-field", word=id, limit=_AMPLE)
        else:
            return outline, middle
        return None

    def _is_clear(self, plot: Plot) -> bool:
        box = Box.round(plot.outline)
        for other in self.plots:
            if box.meets(Box.round(other.outline), -1) and (spot := _overlap(plot, other)):
                self._fault(plot.place, "board-overlap", word=plot.id, other=other.id, at=_written(spot))
                return False
        return True

    def _hang(self, door: tuple[str, str], place: Place) -> None:
        one, other = (self._number(name, place) for name in door)
        if one is None or other is None:
            return
        ends, names = frozenset((one, other)), {"word": door[0], "other": door[1]}
        if self.plots[one].room == self.plots[other].room:
            self._fault(place, "board-door-in-one-room", **names)
        elif ends in self.doors:
            self._fault(
                place, "board-repeated-door", first=str(self.document.find(self.doors[ends])[1]), **names
            )
        elif self.borders.doorway(one, other):
            self.doors[ends] = place
        elif other in self.borders.touching(one):
            self._fault(place, "board-door-too-narrow", limit=DOOR_WIDTH, **names)
        else:
            beyond = [self.plots[field] for field in self.borders.touching(one)]
            choices = [plot.id for plot in beyond if plot.room != self.plots[one].room]
            self._fault(place, "board-door-apart", **names, **{"choices": choices} if choices else {})

    def _field(self, number: int) -> Field:
        plot = self.plots[number]
        links, across = [], []
        for other in self.borders.touching(number):
            if self.plots[other].room == plot.room:
                links.append(other)
                if other < number and self.borders.length(number, other) < PLAIN_BORDER:
                    details = {"word": plot.id, "other": self.plots[other].id, "limit": PLAIN_BORDER}
                    self.warnings.append(self.document.problem(plot.place, "board-faint-border", **details))
            elif frozenset((number, other)) in self.doors:
                links.append(other)
            else:
                across.append(other)
        return Field(plot.room, plot.outline, plot.middle, tuple(links), tuple(across))

    def _walk(self) -> None:
        """One problem for each part that is cut off from the largest."""
        parts: list[list[int]] = []
        for field in range(len(self.fields)):
            if all(field not in part for part in parts):
                parts.append(part := [field])
                for reached in part:
                    part += [beyond for beyond in self.fields[reached].links if beyond not in part]
        main, *islands = sorted(parts, key=len, reverse=True)
        for island in islands:
            plot = self.plots[island[0]]
            self._fault(plot.place, "board-cut-off", word=plot.id, other=self.plots[main[0]].id)

    def _assign_roles(self) -> dict[str, list[int]]:
        roles: dict[str, list[int]] = {role: [] for role in ROLES}
        for role, count in ROLES.items():
            names: list[str] = getattr(self.form, role)
            if len(names) != count and all(place[0] != role for place in self.struck):
                self._fault((role,), "board-role-count", field=role, limit=count, count=len(names))
            for index, name in enumerate(names):
                if (field := self._number(name, place := (role, index))) is None:
                    continue
                held = next((other for other in ROLES if field in roles[other]), None)
                if held and (held, role) != ("specials", "centre"):
                    self._fault(place, "board-role-clash", word=name, other=held)
                elif role == "exits" and not self.borders.way_out(field):
                    self._fault(place, "board-exit-indoors", word=name, limit=DOOR_WIDTH)
                roles[role].append(field)
        return roles


def _overlap(one: Plot, other: Plot) -> Point | None:
    if depth(other.outline, one.middle) > 0:
        return one.middle
    return intrusion(one.outline, other.outline) or intrusion(other.outline, one.outline)


def _written(point: Point) -> str:
    return f"[{round(point[0])}, {round(point[1])}]"
