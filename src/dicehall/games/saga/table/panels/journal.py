"""The scribe's journal, as it lies on the desk."""

from typing import NamedTuple

from dicehall.games.saga.rules.model.almanac import Text
from dicehall.games.saga.rules.model.campaign import Cell
from dicehall.games.saga.rules.story.journal import NOTE_LIMIT
from dicehall.games.saga.rules.travel.overland import HeadFor
from dicehall.games.saga.rules.view import SeenQuest
from dicehall.games.saga.table.panels.ending import won_quest
from dicehall.games.saga.table.panels.epitaphs import Memorial, memorial
from dicehall.games.saga.table.panels.page import Art, Entry, Page
from dicehall.games.saga.table.panels.quests import QuestCard, quest_card
from dicehall.games.saga.table.volumes import ToldVolume, told_volumes

_UNDONE = ("offered", "open")


class Journal(NamedTuple):
    scribe: int
    scribe_name: str
    quests: list[QuestCard]
    """Those that are not done."""
    done: list[SeenQuest]
    tokens: list[Entry]
    notes: list[tuple[str, str]]
    """When each was written, and its text."""
    may_strike: bool
    may_write: bool
    places: list[tuple[Text, Cell]]
    leader: int | None
    """If this seat may set a course."""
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
    leading = leader if page.choices.one(HeadFor) else None
    places = [(site.name, site.at) for site in party.sites.values() if site.at != party.cell]
    may_end = leader in party.hands if page.view.gm is None else page.view.seat == page.view.gm
    return Journal(
        scribe,
        names.hero(scribe),
        quests=[quest_card(page, each) for state in _UNDONE for each in party.quests if each.state == state],
        done=[quest for quest in party.quests if quest.state == "done"],
        tokens=[
            Entry(
                Art("things", items[id].art), names.counted(items[id].name, count), page.text(items[id].text)
            )
            for id, count in party.tokens.items()
        ],
        notes=[(names.moment(note.round), note.text) for note in party.notes],
        may_strike=scribe in party.hands,
        may_write=scribe in party.hands and playing,
        places=places,
        leader=leading,
        retiring=leader if may_end and playing else None,
        fallen=[memorial(names, dead) for dead in party.fallen],
        victorious=playing and page.view.day_limit is None and won_quest(page) is not None,
        volumes=told_volumes(names),
    )
