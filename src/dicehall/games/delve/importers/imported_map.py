"""A dungeon as another tool drew it: squares of floor, with no list of what leads where."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import TypeVar

from pydantic import ConfigDict

from dicehall.files.document import Document
from dicehall.files.forms import Form, fill
from dicehall.files.problems import Faulty, Problem
from dicehall.games.delve.formats.form import ROOM_LIMIT
from dicehall.games.delve.formats.squares import STEPS, Square
from dicehall.games.delve.importers.contents import Contents, Quest
from dicehall.games.delve.rules.model.content import Shape
from dicehall.games.delve.rules.model.floor_plan import DoorKind

F = TypeVar("F", bound="Export")

REACH = 2000
"""How far from zero another tool's squares may lie."""
FLOOR_SQUARE_LIMIT = 200_000
"""Squares of floor. The largest real exports have about 6,000."""


class Export(Form):
    """Another tool may add keys in any release, and most of them only say how to draw."""

    model_config = ConfigDict(extra="ignore")


def read_export(form: type[F], document: Document) -> F:
    filled, faults = fill(form, document)
    if filled is None or document.problems:
        raise Faulty([*document.problems, *(problem for _, problem in faults)])
    return filled


@dataclass
class Chamber:
    squares: set[Square]
    shape: Shape | None = None
    notes: list[str] = field(default_factory=list)
    columns: list[tuple[float, float]] = field(default_factory=list)
    water: set[Square] = field(default_factory=set)
    contents: Contents = field(default_factory=Contents)


@dataclass
class Door:
    kind: DoorKind | None
    """A plain gap has none."""
    locked: bool = False
    steps: frozenset[Square] = frozenset(STEPS)
    """The ways that one can walk through it."""


@dataclass
class ImportedMap:
    title: str
    story: str
    chambers: list[Chamber]
    corridors: set[Square]
    """All the floor outside the chambers, doors included."""
    doors: dict[Square, Door]
    gates: list[Square] = field(default_factory=list)
    """Where one can come in, the likeliest first."""
    goal: int | None = None
    notes: list[str] = field(default_factory=list)
    remarks: dict[Square, list[str]] = field(default_factory=dict)
    """Notes on squares of corridor."""
    quest: Quest = field(default_factory=Quest)
    natural: bool = False
    """Its rooms are caves, whatever their shape."""

    def __post_init__(self) -> None:
        if not self.chambers:
            raise Problem(0, "import-no-rooms")
        if len(self.chambers) > ROOM_LIMIT:
            raise Problem(0, "import-too-many-rooms", limit=ROOM_LIMIT)
        self.chamber_at = {square: n for n, chamber in enumerate(self.chambers) for square in chamber.squares}
        self.corridors = self.corridors - self.chamber_at.keys()
        self.doors = {square: door for square, door in self.doors.items() if square in self.corridors}

    def around(self, square: Square) -> Iterator[Square]:
        """The floor that is one step away."""
        for step in STEPS:
            other = square[0] + step[0], square[1] + step[1]
            doors = (self.doors[each] for each in (square, other) if each in self.doors)
            if (other in self.corridors or other in self.chamber_at) and all(step in d.steps for d in doors):
                yield other

    def note(self, square: Square, text: str) -> None:
        if square in self.chamber_at:
            self.chambers[self.chamber_at[square]].notes.append(text)
        else:
            self.remarks.setdefault(square, []).append(text)
