"""The time of day, in the table's bar."""

from typing import NamedTuple

from dicehall.games.saga.rules.model.calendar import DAWN, hour_of
from dicehall.games.saga.table.panels.page import Page

_DUSK = 20


class Clock(NamedTuple):
    daylight: bool
    moment: str


def clock(page: Page) -> Clock | None:
    party = page.view.party
    return Clock(DAWN <= hour_of(party.clock) < _DUSK, page.names.moment(party.clock)) if party else None
