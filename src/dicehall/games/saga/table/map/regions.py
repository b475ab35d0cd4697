"""A map as regions of the page, one for each chunk, so that a step sends only what it uncovered."""

from collections.abc import Iterable
from functools import lru_cache

from markupsafe import Markup

from dicehall.games.saga.rules.model.campaign import Cell
from dicehall.games.saga.rules.model.chart import Chart, chunk_number
from dicehall.games.saga.table.map.chart import CELL

_SIGHT = (-2, 2)
"""Cells from a traveller to the farthest that they uncover."""
_HOLDER = Markup('<template id="chunk-{}" data-chunk="{}"></template>')
"""`static/chart/laying.js` draws it when it comes into sight."""


def middle(cell: Cell) -> Cell:
    return cell[0] * CELL + CELL // 2, cell[1] * CELL + CELL // 2


def chunk_regions(chart: Chart) -> dict[str, Markup]:
    return dict(map(_region, chart, chart.values()))


def regions_near(cells: Iterable[Cell]) -> list[str]:
    """Those of the land and the sites that a traveller through these cells sees."""
    near = {chunk_number(x + east, y + south) for x, y in cells for east in _SIGHT for south in _SIGHT}
    return [f"{kind}-{number}" for number in sorted(near) for kind in ("chunk", "sites")]


@lru_cache(maxsize=4096)
def _region(number: int, letters: str) -> tuple[str, Markup]:
    return f"chunk-{number}", _HOLDER.format(number, letters)
