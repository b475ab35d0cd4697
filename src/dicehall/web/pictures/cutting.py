"""Drawing a cutout. Cells are copied one by one onto nothing, so no hidden pixel is in it, even blurred."""

import asyncio
from collections.abc import Callable
from functools import lru_cache
from io import BytesIO
from typing import TYPE_CHECKING

from dicehall.display.pictures import BLOCK, WHOLE, Cutout, Fit
from dicehall.files.pictures import as_webp

if TYPE_CHECKING:
    from PIL.Image import Image

_CELL_PIXELS = 128
"""At most."""


class Cutter:
    """It remembers a few blocks, since a party walks about in one for a while and a map is slow to open."""

    def __init__(self, body_of: Callable[[str], bytes]) -> None:
        self._body_of, self._lock = body_of, asyncio.Lock()
        self._whole = lru_cache(1)(self._open)
        self._block = lru_cache(12)(self._draw_block)
        self._cutout = lru_cache(64)(self._draw_cutout)

    async def cut(self, id: str, cutout: Cutout) -> bytes:
        """One at a time, so that a large map does not take every thread."""
        async with self._lock:
            return await asyncio.to_thread(self._cutout, id, cutout)

    def _draw_cutout(self, id: str, cutout: Cutout) -> bytes:
        from PIL import Image

        block = self._block(id, cutout.fit, cutout.column, cutout.row)
        side, shown = block.width // BLOCK, Image.new("RGBA", block.size)
        for x, y in cutout.cells():
            box = x * side, y * side, (x + 1) * side, (y + 1) * side
            shown.paste(block.crop(box), box)
        return as_webp(shown)

    def _open(self, id: str) -> "Image":
        from PIL import Image

        return Image.open(BytesIO(self._body_of(id)), formats=["WEBP"]).convert("RGBA")

    def _draw_block(self, id: str, fit: Fit, column: int, row: int) -> "Image":
        from PIL import Image

        whole, (left, top, width, height) = self._whole(id), fit.inside
        xs = _edges(whole.width, left, width, fit.columns)[column : column + BLOCK + 1]
        ys = _edges(whole.height, top, height, fit.rows)[row : row + BLOCK + 1]
        side = min(_CELL_PIXELS, max(1, xs[1] - xs[0], ys[1] - ys[0]))
        block = Image.new("RGBA", (side * BLOCK, side * BLOCK))
        for y in range(len(ys) - 1):
            for x in range(len(xs) - 1):
                cell = whole.crop((xs[x], ys[y], max(xs[x + 1], xs[x] + 1), max(ys[y + 1], ys[y] + 1)))
                block.paste(cell.resize((side, side)), (x * side, y * side))
        return block


def _edges(pixels: int, margin: float, inside: float, cells: int) -> list[int]:
    return [round(pixels * (margin + inside * cell / cells) / WHOLE) for cell in range(cells + 1)]
