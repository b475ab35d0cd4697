"""A place on the map for every room whose author gave it none."""

from collections import defaultdict, deque
from collections.abc import Iterator, Mapping, Sequence
from itertools import count
from math import dist, gcd

from dicehall.games.delve.rules.model.content import OUTSIDE, Passage

Spot = tuple[float, float]
Cell = tuple[int, int]

_AROUND: tuple[Cell, ...] = ((0, -1), (1, 0), (-1, 0), (0, 1), (1, -1), (-1, -1), (1, 1), (-1, 1))
_DOORSTEPS: tuple[Cell, ...] = ((0, 1), (-1, 0), (0, -1), (1, 0), (-1, 1), (1, 1), (-1, -1), (1, -1))


def lay_out(entrance: str, given: Mapping[str, Spot | None], passages: Sequence[Passage]) -> dict[str, Spot]:
    """The entrance is put at (0, 0), so that a place tells nothing of how far the dungeon reaches."""
    x, y = given[entrance] or (0, 0)
    spots: dict[str, Spot] = {id: (at[0] - x, at[1] - y) for id, at in given.items() if at}
    spots.setdefault(entrance, (0, 0))
    taken = {_cell(spot) for spot in spots.values()}
    for passage in passages:
        if all(end in spots for end in passage.ends):
            taken.update(_between(*(_cell(spots[end]) for end in passage.ends)))
    spots[OUTSIDE] = doorstep = next(c for c in (*_DOORSTEPS, *_free((0, 0), taken)) if c not in taken)
    taken.add(doorstep)

    # Secret passages come last, so that they never bend the rooms that all can see.
    for with_secrets in (False, True):
        joined: dict[str, list[str]] = defaultdict(list)
        for passage in passages:
            if with_secrets or passage.secret is None:
                for end in passage.ends:
                    joined[end].append(passage.beyond(end))
        _spread(deque(spots), joined, spots, taken)
    for id in given:
        if id not in spots:  # Reached only by a fall, if at all.
            spots[id] = cell = _free((0, 0), taken)[0]
            taken.add(cell)
            _spread(deque([id]), joined, spots, taken)
    return {id: (float(x), float(y)) for id, (x, y) in spots.items()}


def _spread(
    queue: deque[str], joined: Mapping[str, list[str]], spots: dict[str, Spot], taken: set[Cell]
) -> None:
    while queue:
        here = queue.popleft()
        for id in joined[here]:
            if id not in spots:
                anchors = [_cell(spots[other]) for other in joined[id] if other in spots]
                spots[id] = cell = min(
                    _free(_cell(spots[here]), taken), key=lambda cell: _awkwardness(cell, anchors, taken)
                )
                taken.add(cell)
                taken.update(crossed for anchor in anchors for crossed in _between(cell, anchor))
                queue.append(id)


def _awkwardness(cell: Cell, anchors: list[Cell], taken: set[Cell]) -> float:
    """Long passages are bad, those through other rooms are worse, and a crowded spot leaves no way on."""
    crossings = sum(crossed in taken for anchor in anchors for crossed in _between(cell, anchor))
    crowd = sum((cell[0] + dx, cell[1] + dy) in taken for dx, dy in _AROUND[:4])
    return sum(dist(cell, anchor) for anchor in anchors) + 5 * crossings + 0.1 * crowd


def _free(near: Cell, taken: set[Cell]) -> list[Cell]:
    """The free cells of the nearest ring that has any."""
    x, y = near
    for radius in count(1):
        edge = range(-radius, radius + 1)
        ring = (
            _AROUND if radius == 1 else [c for e in edge for r in (-radius, radius) for c in ((e, r), (r, e))]
        )
        if free := [cell for dx, dy in ring if (cell := (x + dx, y + dy)) not in taken]:
            return free
    raise AssertionError


def _between(start: Cell, end: Cell) -> Iterator[Cell]:
    dx, dy = end[0] - start[0], end[1] - start[1]
    steps = gcd(dx, dy)
    for step in range(1, steps):
        yield start[0] + dx * step // steps, start[1] + dy * step // steps


def _cell(spot: Spot) -> Cell:
    return round(spot[0]), round(spot[1])
