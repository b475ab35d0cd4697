"""The party's map, or the plan of the place that it is in."""

from typing import NamedTuple

from dicehall.games.saga.rules.model.campaign import ROAD_LETTERS, Cell
from dicehall.games.saga.rules.model.chart import TERRAINS
from dicehall.games.saga.rules.model.party import Pin
from dicehall.games.saga.rules.story.journal import PIN_LIMIT
from dicehall.games.saga.rules.travel.overland import Go
from dicehall.games.saga.rules.travel.places import GoTo
from dicehall.games.saga.rules.travel.sleep import Wait
from dicehall.games.saga.rules.view import Plan, SeenRoom
from dicehall.games.saga.table.choices import first
from dicehall.games.saga.table.gm.rulings import charted_path
from dicehall.games.saga.table.map.chart import CELL
from dicehall.games.saga.table.map.regions import middle
from dicehall.games.saga.table.panels.page import Chip, Page, move_id

_ACROSS, _DOWN = 190, 140
"""From one room's middle to the next."""
_TOKENS = ((0, 4, 13.5, 12), (-13, -5, 11.5, 10), (13, -5, 11.5, 10))
_LONG_NAME = 19


class Token(NamedTuple):
    face: str
    x: int
    y: int
    rim: float
    radius: int


class Pawn(NamedTuple):
    at: Cell
    tokens: list[Token]
    """From the back to the front."""


class Pens(NamedTuple):
    hero: int
    grounds: list[tuple[str, str]]
    """Each letter and its name, for a party that draws its own map."""
    limit: int = PIN_LIMIT


class Map(NamedTuple):
    cell: int
    size: Cell
    extent: Cell
    paper: Cell
    focus: Cell
    leader: int | None
    """If this seat may set the course."""
    goal: Cell
    veil: str | None
    course: list[Cell]
    go: str | None
    pins: list[tuple[Pin, Cell]]
    others: list[tuple[str, Cell]]
    pawn: Pawn
    pens: Pens | None


class RoomMark(NamedTuple):
    room: SeenRoom
    at: Cell
    unknown: bool
    current: bool
    entrance: bool
    squeezed: bool
    enter: Chip | None


class FloorPlan(NamedTuple):
    name: str
    viewport: tuple[int, int, int, int]
    focus: Cell
    passages: list[tuple[str, bool]]
    """Each one's path, and whether it is secret."""
    rooms: list[RoomMark]
    locks: list[Cell]
    pawn: Pawn


class Board(NamedTuple):
    map: Map | None = None
    plan: FloorPlan | None = None
    cell: int = CELL


def board(page: Page) -> Board:
    if page.view.party is None:
        return Board()
    plan = page.party.scene.plan
    return Board(plan=_plan(page, plan)) if plan else Board(map=_map(page))


def _pawn(page: Page, x: int, y: int) -> Pawn:
    shown = zip(page.own_first(page.party.heroes), _TOKENS, strict=False)
    return Pawn((x, y), [Token(page.names.face(hero), *place) for hero, place in shown][::-1])


def _map(page: Page) -> Map:
    view, party, behind = page.view, page.party, page.view.behind
    (x, y), width, height = middle(party.cell), view.size[0] * CELL, view.size[1] * CELL
    others = (
        [each for each in behind.parties if each.party != behind.following and each.heroes] if behind else []
    )
    return Map(
        cell=CELL,
        size=view.size,
        extent=(width, height),
        paper=(width + 48, height + 40),
        focus=(x, y),
        leader=party.roles["leader"] if page.choices.one(Wait) else None,
        goal=party.course[-1] if party.course else party.cell,
        veil=charted_path(behind.charted) if behind and not behind.painted else None,
        course=[middle(cell) for cell in party.course],
        go=move_id(page.choices.one(Go)),
        pins=[(pin, middle(pin.at)) for pin in party.pins],
        others=[(page.names.heroes(each.heroes), middle(each.cell)) for each in others],
        pawn=_pawn(page, x, y + (8 if party.scene.site else 0)),
        pens=_pens(page),
    )


def _pens(page: Page) -> Pens | None:
    words, hero = page.words, page.party.roles["cartographer"]
    if hero not in page.party.hands or page.view.rolling:
        return None
    grounds = [
        (letter, words("ground", terrain=words(f"terrain-{terrain}"), road=letter in ROAD_LETTERS))
        for letter, terrain in TERRAINS.items()
        if page.view.draw_it_yourself
    ]
    return Pens(hero, grounds)


def _plan(page: Page, plan: Plan) -> FloorPlan:
    party, behind = page.party, page.view.behind
    site_x, site_y = middle(party.cell)

    def point(at: Cell) -> Cell:
        """The entrance lies where the place is on the map, so the camera has no way to go."""
        return site_x + (at[0] - plan.entrance[0]) * _ACROSS, site_y + (at[1] - plan.entrance[1]) * _DOWN

    rooms = [
        RoomMark(
            room,
            point(room.at),
            unknown=behind is not None and room.at not in behind.entered,
            current=room.at == plan.at,
            entrance=room.at == plan.entrance,
            squeezed=len(page.text(room.name)) > _LONG_NAME,
            enter=page.offer(first(move for move in page.choices.all(GoTo) if move.to == room.at)),
        )
        for room in plan.rooms
    ]
    passages, locks = [], []
    for door in plan.doors:
        (x1, y1), (x2, y2) = map(point, door.ends)
        passages.append((f"M{x1} {y1}L{x2} {y2}", door.secret))
        if door.lock:
            locks.append(((x1 + x2) // 2 - 17, (y1 + y2) // 2 - 17))
    xs, ys = [room.at[0] for room in rooms], [room.at[1] for room in rooms]
    viewport = min(xs) - 110, min(ys) - 110, max(xs) - min(xs) + 220, max(ys) - min(ys) + 220
    (x, y), name = point(plan.at), page.text(party.sites[party.scene.site or ""].name)
    return FloorPlan(name, viewport, (x, y), passages, rooms, locks, _pawn(page, x, y + 8))
