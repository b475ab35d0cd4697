"""What a party writes down: the quests that it is given (W12), and its own notes, names and map (W6)."""

from dicehall.engine import Dice, Refused
from dicehall.engine.gm import require_text
from dicehall.engine.text import trimmed
from dicehall.games.saga.rules import events
from dicehall.games.saga.rules.deed import Deed, FreeDeed
from dicehall.games.saga.rules.model.campaign import Cell
from dicehall.games.saga.rules.model.chart import BLANK, TERRAINS, inked
from dicehall.games.saga.rules.model.hero import Hero
from dicehall.games.saga.rules.model.party import Note, Party, Pin, Role
from dicehall.games.saga.rules.state import Saga
from dicehall.games.saga.rules.story.here import index
from dicehall.games.saga.rules.travel.sight import reveal

NOTE_LIMIT, NOTES_LIMIT = 1000, 500
PIN_LIMIT, PINS_LIMIT = 40, 300
STROKE_LIMIT = 400


def offer_quest(saga: Saga, party: Party, id: str) -> None:
    if id not in party.quests and id not in party.offers and id not in saga.endings:
        party.offers += (id,)
        saga.report(party, events.QuestOffered(saga.content.quests[id].title, saga.content.quests[id].text))


def take_quest(saga: Saga, party: Party, id: str, forced: bool) -> None:
    if id not in party.quests and id not in saga.endings:
        quest = saga.content.quests[id]
        party.offers = tuple(other for other in party.offers if other != id)
        saga.report(party, events.QuestTaken(quest.title, quest.text, forced))
        note_lead(saga, party, id, 0)


def note_lead(saga: Saga, party: Party, id: str, number: int) -> None:
    quest = saga.content.quests[id]
    party.quests, party.news = {**party.quests, id: number}, party.news + 1
    saga.report(party, events.LeadFound(quest.title, quest.leads[number].text))
    if (site := quest.leads[number].site) is not None:
        reveal(saga, party, site)


class AcceptQuest(Deed, frozen=True):
    quest: str

    def do(self, saga: Saga, party: Party, hero: Hero, dice: Dice) -> None:
        party.offers = tuple(other for other in party.offers if other != self.quest)
        take_quest(saga, party, self.quest, forced=False)


def _require_role(saga: Saga, party: Party, hero: Hero, role: Role) -> None:
    if (holder := saga.holder(party, role)).seat != hero.seat:
        raise Refused("not-your-role", role=role, name=holder.name)


def require_map(saga: Saga, cell: Cell) -> None:
    width, height = index(saga.content).size
    if not (0 <= cell[0] < width and 0 <= cell[1] < height):
        raise Refused("off-the-map")


class WriteNote(FreeDeed, frozen=True):
    text: str

    def validate_hero(self, saga: Saga, party: Party, hero: Hero) -> None:
        _require_role(saga, party, hero, "scribe")
        require_text(self.text, NOTE_LIMIT)
        if len(party.notes) >= NOTES_LIMIT:
            raise Refused("journal-full", limit=NOTES_LIMIT)

    def do(self, saga: Saga, party: Party, hero: Hero, dice: Dice) -> None:
        party.notes += (Note(party.clock, trimmed(self.text)),)


class StrikeNote(FreeDeed, frozen=True):
    number: int

    def validate_hero(self, saga: Saga, party: Party, hero: Hero) -> None:
        _require_role(saga, party, hero, "scribe")
        if self.number not in range(len(party.notes)):
            raise Refused("no-such-note")

    def do(self, saga: Saga, party: Party, hero: Hero, dice: Dice) -> None:
        party.notes = (*party.notes[: self.number], *party.notes[self.number + 1 :])


class SetPin(FreeDeed, frozen=True):
    at: Cell
    text: str
    """With none, the pin is pulled out."""

    def validate_hero(self, saga: Saga, party: Party, hero: Hero) -> None:
        _require_role(saga, party, hero, "cartographer")
        require_text(self.text, PIN_LIMIT, may_be_empty=True)
        require_map(saga, self.at)
        if trimmed(self.text) and sum(pin.at != self.at for pin in party.pins) >= PINS_LIMIT:
            raise Refused("map-full", limit=PINS_LIMIT)

    def do(self, saga: Saga, party: Party, hero: Hero, dice: Dice) -> None:
        party.pins = tuple(pin for pin in party.pins if pin.at != self.at)
        if text := " ".join(trimmed(self.text).split()):
            party.pins += (Pin(self.at, text),)


class Paint(FreeDeed, frozen=True):
    """Nothing checks it against the land."""

    cells: tuple[Cell, ...]
    letter: str

    def validate_hero(self, saga: Saga, party: Party, hero: Hero) -> None:
        if not saga.draw_it_yourself:
            raise Refused("map-draws-itself")
        _require_role(saga, party, hero, "cartographer")
        if self.letter not in (*TERRAINS, BLANK) or len(self.cells) > STROKE_LIMIT:
            raise Refused("bad-paint", limit=STROKE_LIMIT)
        for cell in self.cells:
            require_map(saga, cell)

    def do(self, saga: Saga, party: Party, hero: Hero, dice: Dice) -> None:
        party.painted = inked(party.painted, dict.fromkeys(self.cells, self.letter))
