"""Quests, and the ways to where they lead."""

from typing import NamedTuple

from dicehall.games.saga.rules.story.journal import AcceptQuest
from dicehall.games.saga.rules.travel.overland import HeadFor
from dicehall.games.saga.rules.view import SeenQuest, SeenSite
from dicehall.games.saga.table.choices import first
from dicehall.games.saga.table.panels.page import Chip, Page


class Way(NamedTuple):
    site: SeenSite
    here: bool
    leader: int | None
    """If this seat may set a course for it."""


class QuestCard(NamedTuple):
    quest: SeenQuest
    hard: bool
    accept: Chip | None
    way: Way | None
    why: str
    """Why an offer cannot be accepted."""


def way_to(page: Page, site: SeenSite) -> Way:
    here = site.at == page.party.cell
    return Way(site, here, page.party.roles["leader"] if not here and page.choices.one(HeadFor) else None)


def top_level(page: Page) -> int:
    return max(hero.level for hero in page.party.heroes)


def quest_card(page: Page, quest: SeenQuest) -> QuestCard:
    site = page.party.sites.get(quest.site or "")
    accept = first(move for move in page.choices.all(AcceptQuest) if move.quest == quest.id)
    hard = not quest.main and quest.state != "done" and quest.level > top_level(page)
    why = page.why_not(leaders=True) if quest.state == "offered" and accept is None else ""
    way = way_to(page, site) if site else None
    return QuestCard(quest, hard, page.offer(accept, page.words("accept")), way, why)


def leads(page: Page) -> list[QuestCard]:
    """Offers first, and then the easiest."""
    quests = (quest for quest in page.party.quests if quest.state != "done")
    return [quest_card(page, each) for each in sorted(quests, key=lambda q: (q.state != "offered", q.level))]


def tracker(page: Page) -> list[QuestCard] | None:
    """The leads that lie over the map."""
    party = page.party
    return None if party.fight or party.standoff or party.scene.plan else leads(page) or None
