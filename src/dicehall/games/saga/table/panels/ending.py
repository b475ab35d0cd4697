"""How the campaign ended."""

from typing import NamedTuple

from dicehall.engine import Outcome
from dicehall.games.saga.rules.model.calendar import day_of
from dicehall.games.saga.table.panels.page import Page


class Ending(NamedTuple):
    outcome: Outcome
    tally: str
    seated: bool


def ending(page: Page) -> Ending | None:
    view, tally = page.view, ""
    if view.outcome is None:
        return None
    if view.party:
        done = sum(quest.state == "done" for quest in view.party.quests)
        tally = page.words("ending-tally", day=day_of(view.party.clock), quests=done)
    return Ending(view.outcome, tally, view.seat is not None)
