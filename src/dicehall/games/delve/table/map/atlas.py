"""The map, drawn a room at a time, so that a move redraws only the rooms that it changed.

A small map is one region. A large one has a region for each sector, which `sectors.js` shows when in sight.
"""

from collections.abc import Hashable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice
from typing import Any, Final, NamedTuple

from markupsafe import Markup

from dicehall.display.render_cache import joined
from dicehall.engine import Move
from dicehall.games.delve.rules.model.content import OUTSIDE
from dicehall.games.delve.rules.view import DelveView, RoomView
from dicehall.games.delve.table.choices import Choices
from dicehall.games.delve.table.map.chart import (
    CLEARANCE,
    Box,
    Chart,
    Places,
    Sector,
    box_around,
    box_of_all,
    byways_chart,
    centre_of,
    merged,
    room_chart,
    sector_of,
)
from dicehall.games.delve.table.map.pieces import room_pieces

SMALL_MAP: Final = 100
"""Rooms."""
_WALKS: Final = 30
"""How many of a large map's rooms, the nearest first, lead a step towards themselves when clicked."""
_FEW_MOVED: Final = 16
_LAYER: Final = Markup('<g data-layer="{}">{}</g>')

Macros = Any
"""Those of `map/rooms.html`."""


class DrawnRoom(NamedTuple):
    view: RoomView
    classes: str
    chart: Chart
    box: Box
    reach: Box
    """Its passages too."""
    floor: Markup
    contents: Markup
    doors: Markup


class DrawnSector(NamedTuple):
    markup: Markup
    box: Box


class Atlas(NamedTuple):
    """A drawing, and all that it was drawn from. It is never changed, so threads can share it."""

    style: tuple[object, ...]
    known: frozenset[str]
    peopled: set[str]
    steps: dict[str, Move]
    places: Places
    rooms: dict[str, DrawnRoom]
    box: Box
    layers: dict[str, Markup] | None
    """Of a small map."""
    sectors: dict[Sector, DrawnSector]
    """Of a large one."""


@dataclass
class _Slot:
    atlas: Atlas | None = None


@lru_cache(maxsize=16)
def _slot(viewer: Hashable) -> _Slot:
    """A large map outlasts its page, so that a reload or a lost connection does not draw it all again."""
    return _Slot()


def region_of(sector: Sector) -> str:
    return "sector-{}_{}".format(*sector)


def regions_at(view: DelveView, id: str) -> list[str]:
    """Those that show this room and the ways to it."""
    if len(view.rooms) <= SMALL_MAP or id not in view.rooms:
        return ["board"]
    near = [id, *_beyond(view.rooms[id])]
    return ["board", *dict.fromkeys(region_of(sector_of(centre_of(view.rooms[each]))) for each in near)]


def redrawn(last: Atlas | None, choices: Choices, macros: Macros, viewer: Hashable) -> Atlas:
    """The same as drawing it afresh, whatever was drawn last. The GM's drawing is never a player's start."""
    view, names = choices.view, choices.names
    eyes = names.words.language, view.behind is not None, view.revealed
    style = *eyes, view.setting, view.treasure, names.treasure(), view.byways
    slot = _slot((viewer, eyes)) if len(view.rooms) > SMALL_MAP else _Slot()
    last = last or slot.atlas
    slot.atlas = atlas = _draw(last if last and last.style == style else None, choices, macros, style)
    return atlas


def layers_of(rooms: Iterable[DrawnRoom], macros: Macros, steps: Mapping[str, Move]) -> dict[str, Markup]:
    """Each goes over all of the one before, or a wall would cross the next room's passage."""
    rooms = list(rooms)
    chart = merged(room.chart for room in rooms)
    corridors = "".join(corridor.outline for corridor in chart.corridors)
    return {
        "footpath": macros.footpath(chart),
        "walls": macros.walls(chart, corridors),
        "paving": macros.paving(chart),
        "corridors": macros.corridors(corridors),
        "veils": macros.veils(chart),
        "fog": macros.fog(chart),
        "floors": macros.floors(rooms, steps),
        "doorways": macros.doorways(chart),
        "contents": Markup("".join(room.contents for room in rooms)),
        "doors": Markup("".join(room.doors for room in rooms)),
        "unfound": macros.unfound(chart),
    }


def sector_markup(reach: Box, rooms: int, layers: Mapping[str, Markup]) -> Markup:
    """Inert until `sectors.js` lays its layers on the map."""
    head = Markup('<template data-sector="{}" data-rooms="{}"><svg>').format(list(reach), rooms)
    parts = (_LAYER.format(name, layer) for name, layer in layers.items() if layer)
    return joined([head, *parts, Markup("</svg></template>")])


def _draw(last: Atlas | None, choices: Choices, macros: Macros, style: tuple[object, ...]) -> Atlas:
    view, large = choices.view, len(choices.view.rooms) > SMALL_MAP
    known, peopled = view.behind.known if view.behind else frozenset(), {hero.room for hero in view.heroes}
    steps = dict(islice(choices.towards.items(), _WALKS if large else None))
    kept = last.rooms if last else {}
    changed = {
        id
        for id, room in view.rooms.items()
        if (was := kept.get(id)) is None or (was.view is not room and was.view != room)
    }
    places, moved = _places(last, view, changed)
    stale = changed | peopled
    if last:
        stale |= {*last.peopled, *_touched(last, view, moved, known ^ last.known)} & view.rooms.keys()
    rooms = {id: kept[id] if id not in stale else _room(choices, macros, id, places) for id in view.rooms}
    if not large:
        box, layers = (
            box_of_all(room.box for room in rooms.values()),
            layers_of(rooms.values(), macros, steps),
        )
        return Atlas(style, known, peopled, steps, places, rooms, box, layers, {})

    sectors = last.sectors.copy() if last else {}
    turned = steps.items() ^ (last.steps if last else {}).items()
    for id in {*(id for id in stale if rooms[id] != kept.get(id)), *dict(turned)} & rooms.keys():
        sectors.pop(sector_of(places.centres[id]), None)
    for sector, ids in places.sectors.items():
        if last is None or sector not in sectors or ids != last.places.sectors[sector]:
            sectors[sector] = _sector([rooms[id] for id in ids], macros, steps)
    sectors = {sector: sectors[sector] for sector in places.sectors}
    box = box_of_all(sector.box for sector in sectors.values())
    return Atlas(style, known, peopled, steps, places, rooms, box, None, sectors)


def _places(last: Atlas | None, view: DelveView, changed: set[str]) -> tuple[Places, set[tuple[int, int]]]:
    """With the points where a room has come or gone."""
    was = last.places.centres if last else {}
    now = {id: centre_of(view.rooms[id]) for id in changed}
    moved = {point for id, centre in now.items() if centre != was.get(id) for point in (centre, was.get(id))}
    if last and not moved and list(was) == list(view.rooms):
        return last.places, set()
    moved |= {was[id] for id in was.keys() - view.rooms.keys()}
    places = Places({id: now.get(id) or was[id] for id in view.rooms})
    return places, {point for point in moved if point}


def _touched(
    last: Atlas, view: DelveView, moved: set[tuple[int, int]], learned: Iterable[str]
) -> Iterator[str]:
    """Rooms that are as they were, but whose passages now bend, end or are veiled otherwise."""
    for id in learned:
        if id in view.rooms:
            yield from (id, *_beyond(view.rooms[id]))
    if len(moved) > _FEW_MOVED:
        yield from view.rooms
        return
    for x, y in moved:
        for id, room in last.rooms.items():
            west, north, east, south = room.reach
            if west - CLEARANCE <= x <= east + CLEARANCE and north - CLEARANCE <= y <= south + CLEARANCE:
                yield id


def _beyond(room: RoomView) -> list[str]:
    return [way.to for way in room.exits if way.to is not None]


def _room(choices: Choices, macros: Macros, id: str, places: Places) -> DrawnRoom:
    view, room = choices.view, choices.view.rooms[id]
    chart = room_chart(view, room, places)
    if id == OUTSIDE:
        chart = merged([chart, byways_chart(view)])
    box, ground = chart.box, chart.grounds[id]
    ends = [*map(places.centres.__getitem__, _beyond(room)), *chart.halfway.values()]
    classes = " lit" * bool(view.present(id)) + " unknown" * bool(view.behind and id not in view.behind.known)
    return DrawnRoom(
        room,
        classes,
        chart,
        box,
        box_around([box[:2], box[2:], *ends]),
        macros.floor(id, ground),
        macros.contents(id, classes, places.centres[id], ground, room_pieces(choices, room)),
        macros.doors(chart.doors),
    )


def _sector(rooms: list[DrawnRoom], macros: Macros, steps: Mapping[str, Move]) -> DrawnSector:
    layers = layers_of(rooms, macros, steps) | {"overview": macros.overview(rooms)}
    reach = box_of_all(room.reach for room in rooms)
    return DrawnSector(sector_markup(reach, len(rooms), layers), box_of_all(room.box for room in rooms))
