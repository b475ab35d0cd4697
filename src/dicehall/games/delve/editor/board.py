"""The editor's map: the table's own, with a handle on each room and a knob on each passage."""

from collections import defaultdict
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import NamedTuple

from markupsafe import Markup

from dicehall.display.editor import EditorState
from dicehall.display.render_cache import RenderCache
from dicehall.display.templating import environment
from dicehall.games.delve.editor import handles
from dicehall.games.delve.rules.model.content import Dungeon
from dicehall.games.delve.table.choices import Choices
from dicehall.games.delve.table.map.atlas import region_of, sector_markup
from dicehall.games.delve.table.map.chart import CELL, Sector, box_around, merged, sector_of
from dicehall.games.delve.table.map.laid_open import laid_open
from dicehall.games.delve.table.names import Names
from dicehall.games.delve.table.presenter import DelvePresenter
from dicehall.i18n.messages import Words

_MARGIN = 264
"""Ground for a new room on every side, so that choosing a room never changes the bounds."""


class Handle(NamedTuple):
    id: str
    element: str
    name: str
    centre: tuple[int, int]
    outline: str
    true_floor: bool
    flaw: tuple[int, int] | None
    """Where it is marked as faulty, if it is."""
    chosen: bool


class Knob(NamedTuple):
    number: int
    middle: tuple[int, int]
    ends: tuple[str, str]
    chosen: bool


@cache
def _macros(words: Words) -> RenderCache:
    return RenderCache(environment(Path(__file__).parents[1], words), ["editor/handles.html"])


class Board:
    def __init__(self, presenter: DelvePresenter, draft: EditorState[Dungeon], dungeon: Dungeon) -> None:
        self._presenter, self._entrance = presenter, dungeon.entrance
        self._choices = Choices(Names(presenter.words, laid_open(dungeon)), ())
        self._atlas = presenter.atlas(self._choices, f"editor {dungeon.title}")
        self._chart = merged(room.chart for room in self._atlas.rooms.values())
        self._faulty = {fault.place[:2] for fault in draft.faults}
        written = (id for id in draft.entries(["rooms"]) if id in dungeon.rooms)
        self.rooms = {id: presenter.words.text(dungeon.rooms[id].name) for id in written}
        """Each one's name."""
        self.ways = list(handles.ways(draft.items(["passages"]), self._chart))

    def regions(self, room: str | None, way: handles.Way | None) -> Mapping[str, Markup]:
        """With this room or passage chosen."""
        atlas, macros, beside = self._atlas, _macros(self._presenter.words), room or self._entrance
        rooms = tuple(self._handle(id, id == room) for id in self.rooms)
        knobs = tuple(
            Knob(each.number, each.middle, (self.rooms[each.ends[0]], self.rooms[each.ends[1]]), each is way)
            for each in self.ways
        )
        sectors = {region_of(sector): drawn.markup for sector, drawn in atlas.sectors.items()}
        if layers := atlas.layers:
            layers = layers | {"handles": macros.rooms(rooms), "knobs": macros.passages(knobs)}
        else:
            sectors |= self._sectors(rooms, knobs)
        board = self._presenter.board(
            self._choices,
            atlas,
            "editor/board.html",
            layers=layers,
            bounds=atlas.box.bounds(_MARGIN),
            focus=[way.middle if way and not room else self._chart.centres[beside]],
            scales="0.15 0.4",
            plots=list(handles.plots(beside, self._chart)),
            beside=beside,
            sectors=sectors,
            CELL=CELL,
        )
        patterns = self._presenter.render("floors.html", setting=self._choices.view.setting)
        return {"board": patterns + board, **sectors}

    def _handle(self, id: str, chosen: bool) -> Handle:
        ground, names = self._chart.grounds[id], self._choices.names
        flaw = (ground.half_width, -ground.half_height) if ("rooms", id) in self._faulty else None
        centre, true_floor = self._chart.centres[id], names.view.rooms[id].footprint is not None
        return Handle(id, names.room_id(id), self.rooms[id], centre, ground.outline, true_floor, flaw, chosen)

    def _sectors(self, rooms: tuple[Handle, ...], knobs: tuple[Knob, ...]) -> dict[str, Markup]:
        parts: dict[Sector, tuple[list[Handle], list[Knob]]] = defaultdict(lambda: ([], []))
        for room in rooms:
            parts[sector_of(room.centre)][0].append(room)
        for knob in knobs:
            parts[sector_of(knob.middle)][1].append(knob)
        regions, macros = {}, _macros(self._presenter.words)
        for sector, (its_rooms, its_knobs) in parts.items():
            boxes = [self._atlas.rooms[room.id].box for room in its_rooms]
            corners = [corner for box in boxes for corner in (box[:2], box[2:])]
            reach = box_around([*corners, *(knob.middle for knob in its_knobs)])
            layers = {"handles": macros.rooms(tuple(its_rooms)), "knobs": macros.passages(tuple(its_knobs))}
            regions[f"{region_of(sector)}-handles"] = sector_markup(reach, 0, layers)
        return regions
