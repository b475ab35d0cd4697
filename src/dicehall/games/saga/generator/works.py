"""Works that would change the map near a settlement: where to begin, and the cells that change."""

from typing import NamedTuple

from dicehall.games.saga.generator.campaign_builder import CampaignBuilder
from dicehall.games.saga.generator.land import PAVED, UNPAVED


class Works(NamedTuple):
    cell: int
    letters: dict[int, str]


def plan_works(builder: CampaignBuilder, settlement: str, kind: str) -> Works | None:
    """A road can always be built. The other kinds need their ground."""
    if kind == "road":
        return _road(builder, settlement)
    danger = builder.danger(settlement)
    for cell in builder.outskirts(settlement):
        if builder.is_free(cell) and builder.country.wildness[cell] <= danger:
            letters = _bridge(builder, cell) if kind == "bridge" else _drained(builder, cell)
            if letters:
                return Works(cell, letters)
    return None


def _road(builder: CampaignBuilder, settlement: str) -> Works:
    land, cell = builder.land, builder.spot(settlement, ("hills", "forest"))
    route = builder.country.roads.route(builder.cells[settlement], cell)
    return Works(cell, {step: PAVED[land.terrain[step]] for step in route if step not in land.roads})


def _bridge(builder: CampaignBuilder, bank: int) -> dict[int, str]:
    """Only where it would save a long way round."""
    land = builder.land
    for river in land.sides(bank):
        if land.terrain[river] == "river" and land.passable(far := 2 * river - bank):
            if far in land.steps(bank, land.passable, 8):
                continue
            return {cell: PAVED[land.terrain[cell]] for cell in (bank, river, far)}
    return {}


def _drained(builder: CampaignBuilder, centre: int) -> dict[int, str]:
    land = builder.land
    if land.terrain[centre] != "marsh":
        return {}
    cells = land.steps(centre, lambda cell: land.terrain[cell] == "marsh" and cell not in land.roads, 3)
    return dict.fromkeys(cells, UNPAVED["farmland"]) if len(cells) >= 5 else {}
