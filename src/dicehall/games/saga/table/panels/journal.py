"""The scribe's journal, as it lies on the desk."""

from functools import partial
from typing import NamedTuple

from dicehall.games.saga.rules.story.journal import NOTE_LIMIT, AcceptQuest
from dicehall.games.saga.rules.travel.overland import HeadFor
from dicehall.games.saga.table.panels.ending import won_quest
from dicehall.games.saga.table.panels.epitaphs import Memorial, memorial
from dicehall.games.saga.table.panels.page import Art, Cached, Entry, Page
from dicehall.games.saga.table.panels.quests import QuestCard, Way, quest_card, top_level, way_to
from dicehall.games.saga.table.volumes import ToldVolume, told_volumes


class Journal(NamedTuple):
    scribe: int
    scribe_name: str
    quests: Cached[list[QuestCard]]
    tokens: list[Entry]
    notes: list[tuple[str, str]]
    """When each was written, and its text."""
    may_strike: bool
    may_write: bool
    places: Cached[list[Way]]
    retiring: int | None
    """The leader, if this seat may end the campaign."""
    fallen: list[Memorial]
    victorious: bool
    """The main quest is won, and play goes on."""
    volumes: list[ToldVolume]
    note_limit: int = NOTE_LIMIT


def journal(page: Page) -> Journal:
    party, names, items, playing = page.party, page.names, page.view.items, page.view.outcome is None
    scribe, leader = party.roles["scribe"], party.roles["leader"]
    here = [site.id for site in party.sites.values() if site.at == party.cell]
    ways = page.site_marks, here, leader, page.choices.one(HeadFor) is None  # All that a `Way` depends on.
    quests = ways, party.quests, page.choices.all(AcceptQuest), page.why_not(leaders=True), top_level(page)
    may_end = leader in party.hands if page.view.gm is None else page.view.seat == page.view.gm
    return Journal(
        scribe,
        names.hero(scribe),
        quests=Cached("quests", quests, partial(_quests, page)),
        tokens=[
            Entry(
                Art("things", items[id].art), names.counted(items[id].name, count), page.text(items[id].text)
            )
            for id, count in party.tokens.items()
        ],
        notes=[(names.moment(note.round), note.text) for note in party.notes],
        may_strike=scribe in party.hands,
        may_write=scribe in party.hands and playing,
        places=Cached("places", ways, partial(_places, page)),
        retiring=leader if may_end and playing else None,
        fallen=[memorial(names, dead) for dead in party.fallen],
        victorious=playing and page.view.day_limit is None and won_quest(page) is not None,
        volumes=told_volumes(names),
    )


def _quests(page: Page) -> list[QuestCard]:
    quests = sorted(page.party.quests, key=lambda quest: ("offered", "open", "done").index(quest.state))
    return [quest_card(page, quest) for quest in quests]


def _places(page: Page) -> list[Way]:
    return [way_to(page, site) for site in page.party.sites.values() if site.at != page.party.cell]
