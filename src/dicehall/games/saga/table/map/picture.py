"""The GM's picture as the map: whole on their own screen, and for a party the cells that it has charted."""

from functools import lru_cache
from typing import NamedTuple

from dicehall.display.pictures import BLOCK, WHOLE, Cutout, Fit, cutouts_of
from dicehall.games.saga.rules.model.campaign import Campaign, Cell
from dicehall.games.saga.rules.model.chart import BLANK, CHUNK, chunk_corner
from dicehall.games.saga.rules.view import SagaView
from dicehall.games.saga.table.map.chart import CELL


class MapPicture(NamedTuple):
    fit: Fit
    whole: str | None = None
    outdated: tuple[Cell, ...] = ()
    """Left out of the whole, so that the terrain shows through."""
    parts: tuple[Cutout, ...] = ()
    cell: int = CELL
    block: int = BLOCK * CELL + 1
    """A little over, or a hairline would show between two."""
    unit: int = WHOLE


def whole_map(campaign: Campaign) -> MapPicture | None:
    if (drawn := campaign.map) is None:
        return None
    return MapPicture(Fit(len(campaign.land[0]), len(campaign.land), *drawn.margins), drawn.picture)


def map_picture(view: SagaView) -> MapPicture | None:
    if (land := view.pictures.land) is None or view.party is None:
        return None
    if view.behind is not None:
        whole = None if view.behind.painted else whole_map(view.behind.campaign)
        return whole and whole._replace(outdated=land.outdated)
    fit, chunks = Fit(*view.size, *land.margins), sorted(view.party.chart.items())
    parts = (part for chunk in chunks for part in _parts(land.stem, fit, land.outdated, *chunk))
    return MapPicture(fit, parts=tuple(parts))


@lru_cache(maxsize=1024)
def _parts(stem: str, fit: Fit, outdated: tuple[Cell, ...], number: int, letters: str) -> list[Cutout]:
    left, top = chunk_corner(number)
    seen = {(left + at % CHUNK, top + at // CHUNK) for at, letter in enumerate(letters) if letter != BLANK}
    return cutouts_of(stem, fit, seen.difference(outdated))
