"""Floors as sets of squares, and as the blocks and corners that files hold."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import TypeVar

N = TypeVar("N", int, float)

Square = tuple[int, int]

STEPS: tuple[Square, ...] = ((0, -1), (1, 0), (0, 1), (-1, 0))


def squares_of(blocks: Iterable[tuple[N, N, int, int]]) -> set[tuple[N, N]]:
    return {(x + dx, y + dy) for x, y, width, height in blocks for dx in range(width) for dy in range(height)}


def stretches(corners: Sequence[tuple[N, N]]) -> Iterator[tuple[N, N, int, int]]:
    """A route as blocks."""
    for (x, y), (to_x, to_y) in pairwise(corners):
        yield min(x, to_x), min(y, to_y), round(abs(to_x - x)) + 1, round(abs(to_y - y)) + 1


def blocks_of(squares: Iterable[Square]) -> list[tuple[int, int, int, int]]:
    """Few blocks that cover these squares and no others."""
    left, blocks = set(squares), []
    for x, y in sorted(left, key=lambda square: square[::-1]):
        if (x, y) in left:
            width = height = 1
            while (x + width, y) in left:
                width += 1
            while all((x + dx, y + height) in left for dx in range(width)):
                height += 1
            blocks.append((x, y, width, height))
            left -= squares_of(blocks[-1:])
    return blocks


def corners_of(walk: Sequence[Square]) -> list[Square]:
    """The ends of a walk from square to square, and where it turns."""
    turns = (b for a, b, c in zip(walk, walk[1:], walk[2:], strict=False) if a[0] != c[0] and a[1] != c[1])
    return [walk[0], *turns, walk[-1]]


def middle(blocks: Sequence[tuple[N, N, int, int]]) -> tuple[float, float]:
    """Of the largest block, unless the floor is solid around the middle of them all."""
    left, top = min(block[0] for block in blocks), min(block[1] for block in blocks)
    right, bottom = max(x + w - 1 for x, _, w, _ in blocks), max(y + h - 1 for _, y, _, h in blocks)
    x, y, floor = (left + right) / 2, (top + bottom) / 2, squares_of(blocks)
    near = (left + (right - left) // 2 - 1, top + (bottom - top) // 2 - 1, 3, 3)
    if squares_of([near]) <= floor:
        return x, y
    left, top, width, height = max(blocks, key=lambda block: (min(*block[2:], 3), block[2] * block[3]))
    return left + (width - 1) / 2, top + (height - 1) / 2
