"""As much of a faulty file as can be drawn, so that the map stays while it is being mended."""

from collections import deque

from msgspec.json import encode
from msgspec.structs import replace

from dicehall.files.document import Document, Place
from dicehall.files.forms import fill
from dicehall.files.json_types import JsonMap
from dicehall.files.operations import as_map, listed
from dicehall.files.serializing import plain
from dicehall.games.delve.formats.floor_builder import plan_problems
from dicehall.games.delve.formats.form import ROOM_LIMIT, DungeonForm, RoomNames, TreasureForm
from dicehall.games.delve.formats.reader import build
from dicehall.games.delve.rules.model.content import Dungeon

_ROUNDS = 4
"""Dropping one part may spoil another, as when a passage loses its room."""


_last: deque[tuple[bytes, Dungeon | None]] = deque(maxlen=1)
"""The values last asked about, with the answer. One edit may ask several times."""


def recall(data: JsonMap, dungeon: Dungeon) -> None:
    """All of a sound file can be drawn, and the reader has built it already."""
    _last.append((encode(data), dungeon))


def partial_dungeon(data: JsonMap) -> Dungeon | None:
    """`None` if there is not even a room."""
    try:
        values = encode(data)
    except UnicodeEncodeError:  # Half a character, from an operation before this one.
        return _salvaged(data)
    for known, dungeon in list(_last):
        if known == values:
            return dungeon
    _last.append((values, dungeon := _salvaged(data)))
    return dungeon


def _salvaged(data: JsonMap) -> Dungeon | None:
    data = plain(data)
    rooms: JsonMap = {id: as_map(room) for id, room in list(as_map(data.get("rooms")).items())[:ROOM_LIMIT]}
    data["rooms"], data["passages"] = rooms, listed(data.get("passages"))
    for _ in range(_ROUNDS):
        if not rooms:
            break
        data.setdefault("title", "?")
        data.setdefault("entrance", next(iter(rooms)))
        document = Document.of(data)
        form, faults = fill(DungeonForm, document, RoomNames(list(rooms)))
        if form is not None:
            return _built(form, document)
        for place, _problem in faults:
            _drop(data, place)
        data["passages"] = [passage for passage in listed(data.get("passages")) if passage is not None]
    return None


def _drop(data: JsonMap, place: Place) -> None:
    rooms, passages = as_map(data.get("rooms")), listed(data.get("passages"))
    match place:
        case ("rooms", str(id), "[key]"):
            rooms.pop(id, None)
        case ("rooms", str(id), str(key), *_):
            as_map(rooms.get(id)).pop(key, None)
        case ("passages", int(number), str(key), *_) if key in as_map(passages[number]):
            del as_map(passages[number])[key]
        case ("passages", int(number), *_):
            passages[number] = None
        case (str(key), *_):
            data.pop(key, None)


def _built(form: DungeonForm, document: Document) -> Dungeon:
    if faults := {problem.key for problem in plan_problems(form, document)}:
        form.way_in = form.byways = None
        for passage in form.passages:
            passage.route = None
        for room in form.rooms.values() if "plan-too-large" in faults else ():
            room.floor = []
    holders = [room for room in form.rooms.values() if room.treasure]
    for room in holders[1:]:
        room.treasure = None
    if holders:
        return build(form)
    form.rooms[form.entrance].treasure = TreasureForm(kind="hoard")
    dungeon = build(form)
    return replace(dungeon, treasure=replace(dungeon.treasure, room=""))
