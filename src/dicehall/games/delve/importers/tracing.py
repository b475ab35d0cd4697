"""From corridors to passages.

A corridor may join many rooms, and a passage joins two. Every pair would be far too many, so each corridor
gives the shortest passages that still join its rooms, going round locked and secret doors where it can.
"""

from collections.abc import Hashable, Iterator
from dataclasses import dataclass, field
from heapq import heapify, heappop, heappush

from dicehall.games.delve.formats.squares import Square
from dicehall.games.delve.importers.imported_map import ImportedMap

_LOCKED, _SECRET = 10**6, 10**12
"""What a door costs, against 1 for a step: more than any way round it."""
_NOOK_DEPTH = 2


@dataclass(eq=False)
class Link:
    walk: list[Square]
    """Every square, from one in a room (or the gate) to one in another."""
    ends: tuple[int, ...]
    locked: bool
    secret: bool
    nooks: set[Square] = field(default_factory=set)


class _Search:
    """Finds the cheapest walk to each square of corridor from any of some starts, each with a label."""

    def __init__(self, source: ImportedMap, starts: list[tuple[Square, Square, Hashable]]) -> None:
        """A start is a square to come from, the first square of corridor, and the label."""
        self.cost: dict[Square, int] = {}
        self.label: dict[Square, Hashable] = {}
        self._back: dict[Square, Square] = {}
        queue = [(_toll(source, first), first, back, n) for n, (back, first, _) in enumerate(starts)]
        heapify(queue)
        while queue:
            cost, square, back, start = heappop(queue)
            if square not in self.cost:
                self.cost[square], self.label[square], self._back[square] = cost, starts[start][2], back
                for onward in source.around(square):
                    if onward in source.corridors and onward not in self.cost:
                        heappush(queue, (cost + _toll(source, onward), onward, square, start))

    def walk(self, square: Square) -> list[Square]:
        """From its start to here."""
        walk = [square]
        while self._back.get(walk[-1], walk[-1]) != walk[-1]:
            walk.append(self._back[walk[-1]])
        return walk[::-1]


def _toll(source: ImportedMap, square: Square) -> int:
    door = source.doors.get(square)
    return 1 if door is None else 1 + _LOCKED * door.locked + _SECRET * (door.kind == "secret")


def _link(source: ImportedMap, walk: list[Square]) -> Link:
    doors = [source.doors[square] for square in walk if square in source.doors]
    ends = tuple(source.chamber_at[end] for end in (walk[0], walk[-1]) if end in source.chamber_at)
    return Link(walk, ends, any(d.locked for d in doors), any(d.kind == "secret" for d in doors))


def trace(source: ImportedMap) -> list[Link]:
    """A minimum spanning tree over the doors of each corridor, by Mehlhorn's method."""
    mouths = list(_mouths(source))
    search = _Search(source, mouths)
    joins = [(search.cost[first], first, inside, label) for inside, first, label in mouths]
    joins += [
        (cost + search.cost[other], square, other, search.label[other])
        for square, cost in search.cost.items()
        for other in source.around(square)
        if other in search.cost and square < other and search.label[square] != search.label[other]
    ]
    joined: dict[Hashable, Hashable] = {}
    links = list(_side_by_side(source))
    for _, square, other, label in sorted(joins, key=lambda join: join[:3]):
        if (near := _root(joined, search.label[square])) != (far := _root(joined, label)):
            joined[near] = far
            links.append(_link(source, search.walk(square) + search.walk(other)[::-1]))
    return [link for link in links if link.ends[0] != link.ends[1]]


def _root(joined: dict[Hashable, Hashable], label: Hashable) -> Hashable:
    while label in joined:
        joined[label] = joined.get(joined[label], joined[label])
        label = joined[label]
    return label


def _mouths(source: ImportedMap) -> Iterator[tuple[Square, Square, Hashable]]:
    """Each door of a room has its own label. In a cave, all that opens on one corridor is one mouth."""
    corridor_of: dict[Square, Square] = {}
    for first in sorted(source.corridors):
        ahead = [first]
        while ahead:
            if (square := ahead.pop()) in source.corridors and square not in corridor_of:
                corridor_of[square] = first
                ahead += source.around(square)
        for inside in source.around(first):
            if inside in source.chamber_at:
                is_door = first in source.doors
                yield inside, first, (source.chamber_at[inside], first if is_door else corridor_of[first])


def _side_by_side(source: ImportedMap) -> Iterator[Link]:
    """Caves that open straight into each other."""
    steps: dict[tuple[int, int], list[list[Square]]] = {}
    for square, near in sorted(source.chamber_at.items()):
        for other in source.around(square):
            if (far := source.chamber_at.get(other, near)) > near:
                steps.setdefault((near, far), []).append([square, other])
    return (_link(source, walks[len(walks) // 2]) for walks in steps.values())


def way_in(source: ImportedMap, gate: Square) -> Link | None:
    """From a gate to the room that is easiest to reach."""
    if gate not in source.corridors:
        return None
    search = _Search(source, [(gate, gate, None)])
    for square in search.cost:  # They are in order of cost.
        for inside in source.around(square):
            if inside in source.chamber_at:
                return _link(source, [*search.walk(square), inside])
    return None


def share_out(source: ImportedMap, links: list[Link]) -> set[Square]:
    """Gives each link the floor that is seen from it in passing. Returns the corridors that are left."""
    left = source.corridors.difference(*(link.walk for link in links))
    for link in sorted(links, key=lambda link: (link.secret, link.locked)):
        edge = [square for square in link.walk if square in source.corridors]
        for _ in range(_NOOK_DEPTH):
            edge = [
                s for square in edge for s in source.around(square) if s in left and s not in source.doors
            ]
            link.nooks.update(edge)
            left.difference_update(edge)
    return left
