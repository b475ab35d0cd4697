"""Is the map well drawn, and does each site and room have a proper place on it?"""

from collections import Counter
from collections.abc import Iterator

from dicehall.games.saga.formats.validation.findings import Fault, Place
from dicehall.games.saga.rules.model.campaign import LETTERS, Campaign, Cell, Site
from dicehall.games.saga.rules.model.chart import TERRAINS

LAND_LIMIT = 256

_WATER = {letter for letter, terrain in LETTERS.items() if terrain in ("lake", "river", "sea")}
_FEW = 5


def faulty_land(campaign: Campaign) -> Iterator[Fault]:
    land, danger = campaign.land, campaign.danger
    # The commonest width is the one meant, even when it is the first row that is wrong.
    width = Counter(map(len, land)).most_common(1)[0][0] if land else 0
    if not 0 < width <= LAND_LIMIT or len(land) > LAND_LIMIT:
        yield Fault(("land",), "book-land-size", width=width, height=len(land), limit=LAND_LIMIT)
        return
    yield from list(_rows("land", land, width, "".join(TERRAINS)))[:_FEW]
    if len(danger) != len(land):
        yield Fault(("danger",), "book-danger-rows", count=len(danger), limit=len(land))
    elif all(len(row) == width for row in land):
        yield from list(_rows("danger", danger, width, "012345"))[:_FEW]


def _rows(field: str, rows: tuple[str, ...], width: int, letters: str) -> Iterator[Fault]:
    for y, row in enumerate(rows):
        if strange := [x for x, letter in enumerate(row) if letter not in letters]:
            x = strange[0]
            yield Fault((field, y), "book-bad-letter", field=field, word=row[x], at=_written((x, y)))
        elif len(row) != width:
            yield Fault((field, y), "book-ragged", field=field, count=len(row), limit=width)


def misplaced(campaign: Campaign) -> Iterator[Fault]:
    """The land is known to be well drawn."""
    dried: set[Cell] = set()
    for number, change in enumerate(campaign.changes):
        if change.letter not in TERRAINS:
            yield Fault(("changes", number, "letter"), "book-bad-change", word=change.letter)
        elif change.letter not in _WATER:
            dried.update(change.cells)
        for index, cell in enumerate(change.cells):
            yield from _off_the_map(("changes", number, "cells", index), cell, campaign)
    taken: dict[Cell, str] = {}
    for id, site in campaign.sites.items():
        place, (x, y) = ("sites", id, "at"), site.at
        if outside := _off_the_map(place, site.at, campaign):
            yield from outside
        elif campaign.land[y][x] in _WATER and (site.at not in dried or id in campaign.starts):
            yield Fault(place, "book-on-water", word=id, at=_written(site.at))
        if not site.when and taken.setdefault(site.at, id) != id:
            yield Fault(place, "book-cell-taken", word=id, other=taken[site.at])


def _off_the_map(place: Place, cell: Cell, campaign: Campaign) -> list[Fault]:
    corner = len(campaign.land[0]) - 1, len(campaign.land) - 1
    if 0 <= cell[0] <= corner[0] and 0 <= cell[1] <= corner[1]:
        return []
    return [Fault(place, "book-off-the-map", at=_written(cell), corner=_written(corner))]


def faulty_rooms(id: str, site: Site) -> Iterator[Fault]:
    """The doors are known to name rooms that exist."""
    place = ("sites", id)
    if (site.kind == "place") != bool(site.rooms):
        yield Fault((*place, "kind"), "book-rooms-in-the-open" if site.rooms else "book-no-rooms", word=id)
    taken: dict[Cell, str] = {}
    for name, room in site.rooms.items():
        if taken.setdefault(room.at, name) != name:
            yield Fault((*place, "rooms", name, "at"), "book-rooms-overlap", word=name, other=taken[room.at])
    beyond: dict[str, set[str]] = {name: set() for name in site.rooms}
    for number, door in enumerate(site.doors):
        one, other = door.rooms
        (x, y), (far_x, far_y) = site.rooms[one].at, site.rooms[other].at
        if other in beyond[one]:
            yield Fault((*place, "doors", number), "book-repeated-door", word=one, other=other)
        elif one == other or abs(x - far_x) + abs(y - far_y) > 1:
            yield Fault((*place, "doors", number), "book-door-apart", word=one, other=other)
        beyond[one].add(other)
        beyond[other].add(one)
    entered = list(site.rooms)[:1]
    for name in entered:
        entered += beyond[name].difference(entered)
    for name in site.rooms:
        if name not in entered:
            yield Fault((*place, "rooms", name), "book-room-cut-off", word=name, other=entered[0])


def _written(cell: Cell) -> str:
    return f"[{cell[0]}, {cell[1]}]"
