"""The shape and dressing of a room, around its own centre. The same room always looks the same."""

from functools import lru_cache
from math import atan2, cos, degrees, hypot, pi, radians, sin
from random import Random
from typing import NamedTuple

from dicehall.games.delve.rules.model.content import Setting, Shape

_HALF_SIZES: dict[Shape, tuple[int, int]] = {
    "square": (112, 88),
    "hall": (128, 80),
    "round": (102, 102),
    "cave": (122, 98),
}
USUAL_PROPS = {
    "dungeon": ("rubble", "bones", "barrel", "puddle", "brazier", "pillar"),
    "castle": ("banner", "candles", "barrel", "statue", "table", "shelf"),
    "forest": ("bush", "stump", "mushrooms", "flowers", "rock", "log"),
    "swamp": ("reeds", "reeds", "log", "mushrooms", "dead-tree", "puddle"),
    "village": ("flowers", "bush"),
}
_BORDERS = {
    "forest": (("tree-a", "tree-b", "pine"), 20, 58),
    "swamp": (("reeds", "lilies", "reeds", "willow", "lilies"), 13, 42),
    "village": (("tree-a", "bush", "tree-b"), 11, 50),
}
"""What grows around an open place: its kinds, how many, and how big."""
_CORNERS = ((-1, -1), (1, -1), (1, 1), (-1, 1))


class Sprite(NamedTuple):
    art: str
    x: int
    y: int
    size: int


class Ground(NamedTuple):
    outline: str
    half_width: int
    half_height: int
    boxy: bool
    props: tuple[Sprite, ...]
    border: tuple[Sprite, ...]
    scale: float = 1
    """Of the pieces, which shrink to fit a small room."""
    extent: tuple[int, int, int, int] = (-128, -123, 128, 108)
    """How far it reaches west, north, east and south."""
    columns: tuple[tuple[int, int], ...] = ()
    water: str = ""

    def reach(self, heading: float) -> float:
        """How far the floor extends from the centre, that way."""
        dx, dy = abs(cos(radians(heading))) / self.half_width, abs(sin(radians(heading))) / self.half_height
        return 1 / (max(dx, dy) if self.boxy else hypot(dx, dy))


@lru_cache(maxsize=4096)
def ground(
    setting: Setting | str, id: str, shape: Shape | None, props: tuple[str, ...], headings: tuple[float, ...]
) -> Ground:
    random = Random(f"{setting}/{id}")
    shape = shape or ("cave" if setting in _BORDERS else "square")
    width, height = _HALF_SIZES[shape]
    boxy = shape in ("square", "hall")
    if boxy:
        outline = f"M{-width} {-height}H{width}V{height}H{-width}Z"
    else:
        outline = _blob(random, width, height, 0.07 if shape == "cave" else 0)

    inset = (width - 25, height - 26) if boxy else (width * 0.62, height * 0.55)
    dressing = [
        # A cobweb is drawn for the top left corner, so it is placed first.
        Sprite(art, round(x * inset[0]), round(y * inset[1]), 46)
        for art, (x, y) in zip(
            sorted(props or random.sample(USUAL_PROPS[setting], 2), key=lambda art: art != "cobweb"),
            _CORNERS if len(props) > 2 else (_CORNERS[0], _CORNERS[random.randint(1, 2)]),
            strict=False,
        )
    ]
    if setting == "village":
        dressing += [Sprite("house-a", -78, -42, 84), Sprite("house-b", 80, -36, 80)]

    border = []
    kinds, count, size = _BORDERS.get(setting, ((), 0, 0))
    for number in range(count):
        angle, out = 2 * pi * (number + random.random() / 2) / count, random.uniform(14, 26)
        x, y = (width + out) * cos(angle), (height + out) * sin(angle)
        plant = Sprite(random.choice(kinds), round(x), round(y), round(size * random.uniform(0.8, 1.2)))
        if all(abs((degrees(atan2(y, x)) - heading + 180) % 360 - 180) > 19 for heading in headings):
            border.append(plant)
    return Ground(outline, width, height, boxy, tuple(dressing), tuple(sorted(border, key=lambda s: s.y)))


def _blob(random: Random, width: int, height: int, roughness: float) -> str:
    """A closed curve through the midpoints of a ring of points."""
    ring = []
    for number in range(16):
        angle, stretch = number * pi / 8, 1.02 + random.uniform(-roughness, roughness)
        ring.append((width * stretch * cos(angle), height * stretch * sin(angle)))
    curves = [
        (x, y, (x + nx) / 2, (y + ny) / 2)
        for (x, y), (nx, ny) in zip(ring, [*ring[1:], ring[0]], strict=True)
    ]
    start = f"M{curves[-1][2]:.0f} {curves[-1][3]:.0f}"
    return start + "".join("Q{:.0f} {:.0f} {:.0f} {:.0f}".format(*curve) for curve in curves) + "Z"
