"""The JSON of Watabou's One Page Dungeon: rectangles, and the doors between them."""

import re
from math import floor
from typing import Annotated

from pydantic import Field

from dicehall.files.document import Document
from dicehall.files.problems import Problem
from dicehall.games.delve.formats.squares import STEPS, Square, squares_of
from dicehall.games.delve.importers.imported_map import (
    FLOOR_SQUARE_LIMIT,
    REACH,
    Chamber,
    Door,
    Export,
    ImportedMap,
    read_export,
)
from dicehall.games.delve.importers.watabou_contents import read_note, read_story
from dicehall.games.delve.rules.model.floor_plan import DoorKind

_ENTRANCE, _PORTCULLIS, _SPECIAL = 3, 4, 5
_KINDS: dict[int, DoorKind | None] = {
    0: None,
    2: "arch",
    _ENTRANCE: "stairs",
    _PORTCULLIS: "portcullis",
    _SPECIAL: "double",
    6: "secret",
    8: "stairs",
    9: "stairs",
}
"""Any other type is a door."""

_Whole = Annotated[int, Field(ge=-REACH, le=REACH)]
_Fraction = Annotated[float, Field(ge=-REACH, le=REACH)]


class _Cell(Export):
    x: _Whole
    y: _Whole


class _Spot(Export):
    x: _Fraction
    y: _Fraction

    @property
    def square(self) -> Square:
        return floor(self.x), floor(self.y)


class _Rect(_Cell):
    w: Annotated[int, Field(ge=1, le=REACH)]
    h: Annotated[int, Field(ge=1, le=REACH)]
    rotunda: bool = False
    ending: bool = False

    @property
    def block(self) -> tuple[int, int, int, int]:
        return self.x, self.y, self.w, self.h


class _Door(_Cell):
    dir: _Cell
    type: int = 1


class _Note(Export):
    text: str = ""
    ref: str = ""
    pos: _Spot


class _OnePage(Export):
    title: str = ""
    story: str = ""
    rects: list[_Rect]
    doors: list[_Door]
    notes: list[_Note] = []
    columns: list[_Spot] = []
    water: list[_Spot] = []


def read_watabou(document: Document) -> ImportedMap:
    page = read_export(_OnePage, document)
    if sum(rect.w * rect.h for rect in page.rects) > FLOOR_SQUARE_LIMIT:
        raise document.problem(["rects"], "plan-too-large", limit=FLOOR_SQUARE_LIMIT)
    chambers, goal = _chambers(page.rects)
    doors = _doors(page.doors, document)
    corridors = squares_of(rect.block for rect in page.rects) | doors.keys()
    gates = [(door.x, door.y) for door in page.doors if door.type == _ENTRANCE]
    source = ImportedMap(page.title, page.story, chambers, corridors, doors, gates[:1], goal)

    for note in sorted(page.notes, key=lambda note: (len(note.ref), note.ref)):
        if note.text:
            source.note(note.pos.square, f"[{note.ref}] {note.text}" if note.ref else note.text)
            if note.pos.square in source.chamber_at:
                read_note(note.text, chambers[source.chamber_at[note.pos.square]].contents)
    source.quest = read_story(page.story)
    _open_keyless(page.doors, source)
    for column in page.columns:
        if column.square in source.chamber_at:
            chambers[source.chamber_at[column.square]].columns.append(
                (round(column.x, 2), round(column.y, 2))
            )
    for square in {water.square for water in page.water} & source.chamber_at.keys():
        chambers[source.chamber_at[square]].water.add(square)
    return source


def _chambers(rects: list[_Rect]) -> tuple[list[Chamber], int | None]:
    """And which of them is the goal. A rectangle that is repeated is one room."""
    chambers: list[Chamber] = []
    numbers: dict[Square, int] = {}
    goal = None
    for rect in rects:
        if min(rect.w, rect.h) > 1:
            if squares := {square for square in squares_of([rect.block]) if square not in numbers}:
                numbers |= dict.fromkeys(squares, len(chambers))
                chambers.append(Chamber(squares))
            number = numbers[min(squares, default=(rect.x, rect.y))]
            if rect.rotunda:
                chambers[number].shape = "round"
            if rect.ending:
                goal = number
    return chambers, goal


def _doors(written: list[_Door], document: Document) -> dict[Square, Door]:
    doors: dict[Square, Door] = {}
    for number, each in enumerate(written):
        if (step := (each.dir.x, each.dir.y)) not in STEPS:
            raise Problem(document.find(["doors", number, "dir"])[1], "import-bad-direction")
        steps = frozenset({step, (-step[0], -step[1])})
        door = Door(_KINDS.get(each.type, "door"), each.type in (_PORTCULLIS, _SPECIAL), steps)
        if other := doors.get((each.x, each.y)):  # Of two on one square, the harder to pass counts.
            kind = max(other, door, key=lambda d: (d.kind == "secret", d.locked, d.kind is not None)).kind
            door = Door(kind, door.locked or other.locked, steps | other.steps)
        doors[each.x, each.y] = door
    return doors


def _open_keyless(written: list[_Door], source: ImportedMap) -> None:
    """The special door is locked, unless the note before it describes it with no keyhole."""
    for each in written:
        behind = source.chamber_at.get((each.x - each.dir.x, each.y - each.dir.y))
        if each.type == _SPECIAL and behind is not None and (door := source.doors.get((each.x, each.y))):
            notes = " ".join(source.chambers[behind].notes)
            if re.search(r"\b(door|gate)\b", notes) and not re.search(r"keyhole|\block", notes):
                door.locked = False
