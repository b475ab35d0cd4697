"""W5: the whole land, for the GM to pick the start on."""

from collections.abc import Sequence
from typing import NamedTuple

from dicehall.engine import Move
from dicehall.games.saga.rules.model.campaign import Campaign, Cell, Site
from dicehall.games.saga.rules.model.chart import Chart, inked
from dicehall.games.saga.rules.play import StartAt
from dicehall.games.saga.table.map.chart import CELL
from dicehall.games.saga.table.map.regions import middle


class StartMap(NamedTuple):
    cell: int
    size: Cell
    focus: Cell
    sites: list[tuple[Site, Cell, str | None]]
    """Each with its place on the paper, and the move that starts there."""
    chart: Chart


def start_map(campaign: Campaign, moves: Sequence[Move]) -> StartMap | None:
    if not (starts := {move.site: move.id for move in moves if isinstance(move, StartAt)}):
        return None
    land = {(x, y): letter for y, row in enumerate(campaign.land) for x, letter in enumerate(row)}
    shown = ((id, site) for id, site in campaign.sites.items() if id in starts or not site.when)
    return StartMap(
        CELL,
        (len(campaign.land[0]), len(campaign.land)),
        middle(campaign.sites[next(iter(starts))].at),
        [(site, middle(site.at), starts.get(id)) for id, site in shown],
        inked({}, land),
    )
