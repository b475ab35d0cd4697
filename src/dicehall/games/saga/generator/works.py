"""Works that would change the map near a settlement: where to begin, and the cells that change."""

from typing import NamedTuple

from dicehall.games.saga.generator.draft import Draft
from dicehall.games.saga.generator.land import PAVED, UNPAVED


class Works(NamedTuple):
    cell: int
    letters: dict[int, str]


def plan_works(draft: Draft, settlement: str, kind: str) -> Works | None:
    """A road can always be built. The other kinds need their ground."""
    if kind == "road":
        return _road(draft, settlement)
    danger = draft.danger(settlement)
    for cell in draft.outskirts(settlement):
        if draft.is_free(cell) and draft.country.wildness[cell] <= danger:
            letters = _bridge(draft, cell) if kind == "bridge" else _drained(draft, cell)
            if letters:
                return Works(cell, letters)
    return None


def _road(draft: Draft, settlement: str) -> Works:
    land, cell = draft.land, draft.spot(settlement, ("hills", "forest"))
    route = draft.country.roads.route(draft.cells[settlement], cell)
    return Works(cell, {step: PAVED[land.terrain[step]] for step in route if step not in land.roads})


def _bridge(draft: Draft, bank: int) -> dict[int, str]:
    """Only where it would save a long way round."""
    land = draft.land
    for river in land.sides(bank):
        if land.terrain[river] == "river" and land.passable(far := 2 * river - bank):
            if far in land.steps(bank, land.passable, 8):
                continue
            return {cell: PAVED[land.terrain[cell]] for cell in (bank, river, far)}
    return {}


def _drained(draft: Draft, centre: int) -> dict[int, str]:
    land = draft.land
    if land.terrain[centre] != "marsh":
        return {}
    cells = land.steps(centre, lambda cell: land.terrain[cell] == "marsh" and cell not in land.roads, 3)
    return dict.fromkeys(cells, UNPAVED["farmland"]) if len(cells) >= 5 else {}
