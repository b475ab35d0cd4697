"""How the campaign ended or, at an endless table, that its main quest is won."""

from typing import NamedTuple

from dicehall.engine import Outcome
from dicehall.games.saga.rules.model.calendar import day_of
from dicehall.games.saga.rules.view import SeenQuest
from dicehall.games.saga.table import figures
from dicehall.games.saga.table.figures import Figure
from dicehall.games.saga.table.panels.epitaphs import Memorial, memorial
from dicehall.games.saga.table.panels.page import Page

_MOURNED = 6


class Survivor(NamedTuple):
    figure: Figure
    name: str
    level: int


class Ending(NamedTuple):
    outcome: Outcome | None
    """`None` while play goes on."""
    quest: SeenQuest | None
    """The main one, if it is done."""
    tally: str
    survivors: list[Survivor]
    fallen: list[Memorial]
    seated: bool
    leads_on: bool = False
    """This seat may be the one that takes the party on. Only the hall knows who the host is."""


def won_quest(page: Page) -> SeenQuest | None:
    quests = page.view.party.quests if page.view.party else ()
    return next((quest for quest in quests if quest.main and quest.state == "done"), None)


def ending(page: Page) -> Ending | None:
    view, party, quest = page.view, page.view.party, won_quest(page)
    if view.outcome is None and (quest is None or view.day_limit is not None):
        return None
    if party is None:
        return Ending(view.outcome, None, "", [], [], view.seat is not None)
    done = sum(each.state == "done" for each in party.quests)
    return Ending(
        view.outcome,
        quest,
        page.words("ending-tally", day=day_of(party.clock), quests=done),
        [Survivor(figures.of_hero(page.goods, hero), hero.name, hero.level) for hero in party.heroes],
        [memorial(page.names, dead) for dead in party.fallen[-_MOURNED:]],
        view.seat is not None,
        leads_on=view.seat is not None and view.gm in (None, view.seat),
    )
