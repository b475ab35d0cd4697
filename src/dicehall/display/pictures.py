"""A picture that lies under a grid, and the parts of it that one viewer has uncovered."""

from collections.abc import Iterable
from typing import NamedTuple

BLOCK = 8
"""Cells along a cutout's side. A step redraws only the cutouts that it touches."""
WHOLE = 100


class Fit(NamedTuple):
    """How a picture is stretched over a grid. Its margins, in per cent, are left outside."""

    columns: int
    rows: int
    left: float = 0.0
    top: float = 0.0
    right: float = 0.0
    bottom: float = 0.0

    @property
    def inside(self) -> tuple[float, float, float, float]:
        """An SVG `viewBox` for the picture drawn `WHOLE` units square."""
        return self.left, self.top, WHOLE - self.left - self.right, WHOLE - self.top - self.bottom


class Cutout(NamedTuple):
    """Some cells of one block. It says exactly which pixels, so its address never means any others."""

    stem: str
    fit: Fit
    column: int
    row: int
    """Of the block's first cell."""
    mask: int
    """A bit for each cell, row by row."""

    @property
    def path(self) -> str:
        return f"/pictures/{self.stem}/part/" + "_".join(map(str, (*self.fit, *self[2:])))

    @classmethod
    def parse(cls, stem: str, written: str) -> "Cutout":
        """The last step of a `path`. Raises `ValueError`."""
        columns, rows, left, top, right, bottom, column, row, mask = written.split("_")
        fit = Fit(int(columns), int(rows), float(left), float(top), float(right), float(bottom))
        return cls(stem, fit, int(column), int(row), int(mask))

    def covers(self, other: "Cutout") -> bool:
        return self[:-1] == other[:-1] and not other.mask & ~self.mask

    def cells(self) -> list[tuple[int, int]]:
        """Counted from the block's first."""
        return [(bit % BLOCK, bit // BLOCK) for bit in range(BLOCK**2) if self.mask >> bit & 1]


def cutouts_of(stem: str, fit: Fit, cells: Iterable[tuple[int, int]]) -> list[Cutout]:
    masks: dict[tuple[int, int], int] = {}
    for x, y in cells:
        block = x - x % BLOCK, y - y % BLOCK
        masks[block] = masks.get(block, 0) | 1 << (y % BLOCK * BLOCK + x % BLOCK)
    return [Cutout(stem, fit, *block, mask) for block, mask in sorted(masks.items())]
