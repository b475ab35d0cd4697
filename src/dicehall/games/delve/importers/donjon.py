"""The JSON of donjon's random dungeon: a grid of bit masks, and a list of what is in each room."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from typing import Annotated

from pydantic import Field

from dicehall.files.document import Document
from dicehall.files.json_types import Json, JsonMap
from dicehall.files.operations import as_map
from dicehall.games.delve.formats.squares import Square
from dicehall.games.delve.importers.donjon_contents import read_contents
from dicehall.games.delve.importers.imported_map import (
    FLOOR_SQUARE_LIMIT,
    REACH,
    Chamber,
    Door,
    Export,
    ImportedMap,
    read_export,
)
from dicehall.games.delve.rules.model.content import Shape
from dicehall.games.delve.rules.model.floor_plan import DoorKind

_STEPS = {"north": (0, -1), "east": (1, 0), "south": (0, 1), "west": (-1, 0)}
_KINDS: dict[str, DoorKind] = {
    "secret": "secret",
    "portcullis": "portcullis",
    "locked": "door",
    "trapped": "door",
    "door": "door",
    "arch": "arch",
    "stair_up": "stairs",
    "stair_down": "stairs",
}

_Mask = Annotated[int, Field(ge=-(2**31), lt=2**32)]


class _Bits(Export):
    room: _Mask = 0x2
    corridor: _Mask = 0x4
    room_id: Annotated[int, Field(ge=1, lt=2**32)] = 0xFFC0
    arch: _Mask = 0x10000
    door: _Mask = 0x20000
    locked: _Mask = 0x40000
    trapped: _Mask = 0x80000
    secret: _Mask = 0x100000
    portcullis: _Mask = 0x200000
    stair_down: _Mask = 0x400000
    stair_up: _Mask = 0x800000


class _Mark(Export):
    row: int
    col: int


class _Door(_Mark):
    type: str = ""
    desc: str = ""
    secret: str = ""
    trap: str = ""


class _Egress(_Mark):
    dir: str = ""


class _Contents(Export):
    summary: str = ""
    inhabited: Json = None
    detail: Json = None


class _Room(Export):
    id: int | None = None
    shape: str = ""
    contents: _Contents = _Contents()
    doors: dict[str, list[_Door]] = {}


class _Feature(Export):
    detail: str = ""
    summary: str = ""
    marks: list[_Mark] = []


class _Settings(Export):
    name: str = ""
    bleed: Annotated[int, Field(ge=0, le=REACH)] = 0


class _Donjon(Export):
    cell_bit: _Bits = _Bits()
    cells: Annotated[list[Annotated[list[_Mask], Field(max_length=REACH)]], Field(max_length=REACH)]
    rooms: list[_Room | None]
    settings: _Settings = _Settings()
    details: JsonMap = {}
    egress: list[_Egress] = []
    corridor_features: dict[str, _Feature] = {}
    wandering_monsters: JsonMap = {}


def read_donjon(document: Document, words: Callable[..., str]) -> ImportedMap:
    export = read_export(_Donjon, document)
    bits, bleed = export.cell_bit, export.settings.bleed
    # Doors, stairs and marks are counted from inside the bleed, so the squares are too.
    cells = {
        (col - bleed, row - bleed): cell
        for row, line in enumerate(export.cells)
        for col, cell in enumerate(line)
        if cell & (bits.room | bits.corridor)
    }
    if len(cells) > FLOOR_SQUARE_LIMIT:
        raise document.problem(["cells"], "plan-too-large", limit=FLOOR_SQUARE_LIMIT)
    floors: dict[int, set[Square]] = defaultdict(set)
    doors: dict[Square, Door] = {}
    kinds = [(getattr(bits, name), kind) for name, kind in _KINDS.items()]
    for square, cell in cells.items():
        if cell & bits.room and cell & bits.room_id:
            floors[(cell & bits.room_id) // (bits.room_id & -bits.room_id)].add(square)
        elif kind := next((kind for bit, kind in kinds if cell & bit), None):
            doors[square] = Door(kind, bool(cell & (bits.locked | bits.portcullis)))

    rooms = {room.id or number: room for number, room in enumerate(export.rooms) if room}
    if lost := sorted(rooms.keys() - floors.keys()):
        raise document.problem(["cells"], "import-room-has-no-floor", word=str(lost[0]))
    chambers = [_chamber(rooms.get(id, _Room()), floors[id]) for id in sorted(floors)]
    for number, (id, chamber) in enumerate(zip(sorted(floors), chambers, strict=True), 1):
        if id != number:
            chamber.notes.insert(0, words("import-room-number", number=str(id)))
    for written in (door for room in rooms.values() for wall in room.doors.values() for door in wall):
        # A square has one bit, so only its words tell that a trapped or secret door is locked too.
        if re.search(r"\bLocked\b", written.desc) and (door := doors.get((written.col, written.row))):
            door.locked = True

    story = " ".join(_lines(export.details.pop("history", None)))
    source = ImportedMap(export.settings.name, story, chambers, set(cells), doors)
    source.gates = [_way_out(egress, source) for egress in export.egress]
    source.gates += [square for square, cell in cells.items() if cell & bits.stair_up]
    source.natural = "Natural" in str(export.details.get("walls"))
    source.notes = list(_lines(export.details))
    source.notes += (
        words("import-wanderer", text=line) for line in _lines(list(export.wandering_monsters.values()))
    )
    for feature in export.corridor_features.values():
        for mark in feature.marks:
            for line in _lines(feature.detail or feature.summary):
                source.note((mark.col, mark.row), line)
    return source


def _chamber(room: _Room, squares: set[Square]) -> Chamber:
    contents = room.contents.detail or (room.contents.summary != "Empty" and room.contents.summary)
    notes = list(_lines(contents))
    for wall, doors in room.doors.items():
        for door in doors:
            if door.type != "arch":
                notes += _lines({wall: "; ".join(filter(None, (door.desc, door.secret, door.trap)))})
    detail = {heading: list(_lines(text)) for heading, text in as_map(room.contents.detail).items()}
    found = read_contents(detail, " ".join(_lines(room.contents.inhabited)))
    shape: Shape | None = "round" if room.shape == "circle" else None if room.doors else "cave"
    return Chamber(squares, shape, notes, contents=found)


def _way_out(egress: _Egress, source: ImportedMap) -> Square:
    """The last square of the corridor that runs off the map."""
    (x, y), step = (egress.col, egress.row), _STEPS.get(egress.dir)
    while step and (x + step[0], y + step[1]) in source.corridors:
        x, y = x + step[0], y + step[1]
    return x, y


def _lines(value: Json) -> Iterator[str]:
    """Text of any shape, since each of donjon's rule sets has its own, under the export's own headings."""
    if isinstance(value, dict):
        for key, item in value.items():
            if lines := list(_lines(item)):
                yield f"{key.replace('_', ' ').capitalize()}: {lines[0]}"
                yield from lines[1:]
    elif isinstance(value, list):
        for item in value:
            yield from _lines(item)
    elif isinstance(value, str) and value.strip("- "):
        yield " ".join(value.split())
