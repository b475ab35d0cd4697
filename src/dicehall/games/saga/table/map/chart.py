"""One chunk of the party's chart, in ink and watercolour."""

from collections import defaultdict
from math import atan2, degrees

from markupsafe import Markup

from dicehall.games.saga.rules.model.almanac import Terrain
from dicehall.games.saga.rules.model.campaign import ROAD_LETTERS, Cell
from dicehall.games.saga.rules.model.chart import CHUNK, TERRAINS
from dicehall.games.saga.table.map.chart_lines import links, middle, mouth, stretch, through
from dicehall.games.saga.table.map.chart_shapes import (
    CELL,
    Bend,
    jitter,
    offset,
    outline,
    outside,
    scatter,
    trace,
)

__all__ = ["CELL", "CHUNK", "draw_chunk", "stamp"]

WASHES: tuple[Terrain, ...] = ("plain", "farmland", "waste", "marsh", "hills", "forest", "snow", "peak")
STAMPS: dict[Terrain, tuple[str | None, ...]] = {
    "plain": ("grass1", "grass2", None, None, None),
    "farmland": ("furrows1", "furrows2", "furrows3"),
    "forest": ("trees1", "trees2", "trees3", "trees4"),
    "hills": ("hills1", "hills2", "hills3"),
    "marsh": ("reeds1", "reeds2"),
    "waste": ("dunes1", "dunes2"),
    "snow": ("drifts1", "drifts2"),
    "peak": ("peaks1", "peaks2", "peaks3"),
    "lake": ("ripples", None),
    "river": (None,),
    "sea": ("waves1", "waves2", None, None, None, None),
}
CORNERS = ((-1, -1), (1, -1), (-1, 1), (1, 1))


def stamp(terrain: Terrain) -> str:
    """The id of a symbol that stands for this terrain in a legend. It fills `viewBox="0 0 48 48"`."""
    return f"stamp-{terrain}"


def draw_chunk(left: int, top: int, rows: tuple[str, ...]) -> Markup:
    """`rows` has the chunk with a margin of one cell, and a space for each cell that is not known."""
    chunk = _Chunk(left, top, rows)
    if not chunk.own:
        return Markup()
    return Markup(f'{chunk.paint()}{chunk.rivers()}{chunk.highways()}<g data-stamps="">{chunk.stamps()}</g>')


def _path(name: str, data: str) -> str:
    return f'<path class="ink-{name}" d="{data}"/>' if data else ""


class _Chunk:
    def __init__(self, left: int, top: int, rows: tuple[str, ...]) -> None:
        self.left, self.top = left, top
        self.terrain: dict[Cell, Terrain] = {}
        self.regions: defaultdict[Terrain, set[Cell]] = defaultdict(set)
        self.roads: set[Cell] = set()
        for y, row in enumerate(rows, top - 1):
            for x, letter in enumerate(row, left - 1):
                if letter != " ":
                    self.terrain[x, y] = TERRAINS[letter]
                    self.regions[TERRAINS[letter]].add((x, y))
                    if letter in ROAD_LETTERS:
                        self.roads.add((x, y))
        self.own = [(x, y) for x, y in self.terrain if 0 <= x - left < CHUNK and 0 <= y - top < CHUNK]
        self.water = self.regions["sea"] | self.regions["lake"]

    def bends(self, cells: set[Cell]) -> list[Bend]:
        return [bend for curve in outline(cells, self.left, self.top) for bend in curve]

    def shows(self, bend: Bend) -> bool:
        x, y = bend.after[0]
        return 0 <= x - self.left <= CHUNK and 0 <= y - self.top <= CHUNK

    def paint(self) -> str:
        """The tints and coasts, which run on into the margin and are cut off at the chunk's border."""
        regions = self.regions | {"plain": self.regions["plain"] | self.regions["river"]}
        parts = [_path(f"wash ink-{name}", trace(self.bends(regions[name]))) for name in WASHES]
        shore = self.bends(self.water)
        parts.append(_path("water", trace(shore)))
        parts.append(self.blooms())
        coast = [
            bend
            for bend in shore
            if self.shows(bend)
            and outside(bend.before) in self.terrain
            and outside(bend.after) in self.terrain
        ]
        parts.append(_path("shallows", trace(offset(bend, 4) for bend in coast)))
        parts.append(_path("ripple", trace(offset(bend, 8) for bend in coast)))
        parts.append(_path("coast", trace(coast)))
        x, y, side = self.left * CELL, self.top * CELL, CHUNK * CELL
        body = "".join(parts)
        if fade := self.fade():
            name = f"ink-fade-{self.left}-{self.top}"
            body = f'<mask id="{name}">{fade}</mask><g mask="url(#{name})">{body}</g>'
        box = f'x="{x}" y="{y}" width="{side}" height="{side}" viewBox="{x} {y} {side} {side}"'
        return f"<svg {box}>{body}</svg>"

    def blooms(self) -> str:
        """Paler patches, as where water has dried in a wash."""
        dabs: tuple[list[str], list[str]] = [], []
        for x, y in self.terrain:
            bits = scatter(x, y, 3)
            if bits >> 30 == 0:
                (jx, jy), (dx, dy) = jitter(bits, 14), jitter(bits >> 13, 14)
                dabs[bits >> 29].append(f"M{x * CELL + 24 + jx} {y * CELL + 24 + jy}l{dx * 2} {dy}")
        return _path("bloom-wide", "".join(dabs[0])) + _path("bloom-thin", "".join(dabs[1]))

    def fade(self) -> str:
        """A mask that thins the paint towards the unknown, in uneven dabs."""
        known = self.bends(set(self.terrain))
        edge = [bend for bend in known if self.shows(bend)]
        if not edge:
            return ""
        dabs: tuple[list[str], list[str]] = [], []
        for (sx, sy), (cx, cy), (ex, ey), _, ((x, y), (dx, dy)) in edge:
            for salt, (a, b) in enumerate(((9, 1), (4, 4), (1, 9))):
                bits = scatter(x, y, 4 + salt + 3 * dx + 9 * dy)
                jx, jy = jitter(bits, 9)
                c = 16 - a - b
                px, py = (a * sx + c * cx + b * ex) // 16, (a * sy + c * cy + b * ey) // 16
                dabs[bits >> 20 & 1].append(f"M{px + jx} {py + jy}h0")
        return (
            _path("known", trace(known))
            + _path("fade-wide", "".join(dabs[0]))
            + _path("fade-edge", trace(edge))
            + _path("fade-thin", "".join(dabs[1]))
        )

    def rivers(self) -> str:
        rivers = self.regions["river"]
        if not rivers:
            return ""
        wet = rivers | self.water
        courses, mouths = [], []
        for cell in self.own:
            x, y = cell
            if cell in rivers:
                courses.append(stretch(cell, links(cell, wet), pinned=cell in self.roads, overrun=14))
            elif cell in self.water:
                mouths += [mouth(cell, (dx, dy)) for dx, dy in links(cell, wet) if (x + dx, y + dy) in rivers]
        course = "".join(courses)
        return _path("banks", course) + _path("stream", course + "".join(mouths))

    def highways(self) -> str:
        stretches, bridges = [], []
        for cell in self.own:
            if cell not in self.roads:
                continue
            ways = links(cell, self.roads)
            bridged = self.terrain[cell] in ("river", "lake")
            stretches.append(stretch(cell, ways, pinned=bridged))
            if bridged:
                (ax, ay), (bx, by) = through(ways) if len(ways) > 1 else ((ways or [(1, 0)])[0], (0, 0))
                x, y = middle(cell)
                turn = f"translate({x} {y}) rotate({degrees(atan2(ay - by, ax - bx)):.0f})"
                bridges.append(f'<use href="#stamp-bridge" transform="{turn}"/>')
        course = "".join(stretches)
        return _path("roadbed", course) + _path("road", course) + "".join(bridges)

    def stamps(self) -> str:
        parts = []
        for cell in self.own:
            x, y = cell
            bits = scatter(x, y, 2)
            choices = STAMPS[self.terrain[cell]]
            name = choices[(bits >> 16) % len(choices)]
            if name is None:
                continue
            if cell in self.roads:
                parts.append(self.wayside(cell, name))
            else:
                jx, jy = jitter(bits, 4)
                parts.append(f'<use href="#stamp-{name}" x="{x * CELL + jx}" y="{y * CELL + jy}"/>')
        return "".join(parts)

    def wayside(self, cell: Cell, name: str) -> str:
        """A stamp at half size, in the corner that the road leaves most room in."""
        ways = links(cell, self.roads) or [(1, 0)]
        cx, cy = min(
            CORNERS, key=lambda corner: sorted((corner[0] * x + corner[1] * y for x, y in ways))[::-1]
        )
        x, y = cell[0] * CELL + 12 + 14 * cx, cell[1] * CELL + 12 + 14 * cy
        return f'<use href="#stamp-{name}" transform="translate({x} {y}) scale(.5)"/>'
