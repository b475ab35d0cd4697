"""Adding to a running campaign, and changing what the players have not seen. They are told nothing."""

from typing import Literal

from msgspec.structs import replace

from dicehall.engine import Dice, Refused
from dicehall.engine.forms import (
    CellInput,
    Checkbox,
    NumberInput,
    Select,
    TextArea,
    TextInput,
    WordSelect,
    form,
)
from dicehall.engine.gm import GmCommand, require_between, require_one_of, require_text
from dicehall.engine.text import trimmed
from dicehall.games.saga.art import PEOPLE, SITES
from dicehall.games.saga.rules import events
from dicehall.games.saga.rules.gm.additions import RESHAPED, Additions
from dicehall.games.saga.rules.gm.command import (
    NAME_LIMIT,
    NEVER,
    PARTY_IN_VIEW,
    TEXT_LIMIT,
    WARES_LIMIT,
    ForParty,
    add,
    new_id,
    require_no_ruling,
    tell_gm,
)
from dicehall.games.saga.rules.gm.room_commands import with_room
from dicehall.games.saga.rules.model.campaign import (
    Cell,
    Change,
    Encounter,
    Lead,
    Person,
    Quest,
    Site,
    Topic,
)
from dicehall.games.saga.rules.model.chart import BLANK, TERRAINS, letter_at
from dicehall.games.saga.rules.model.fight import FOE_LIMIT
from dicehall.games.saga.rules.model.party import Party
from dicehall.games.saga.rules.state import Saga
from dicehall.games.saga.rules.story.goals import aimed, possible_goals
from dicehall.games.saga.rules.story.here import here, index, open_spot
from dicehall.games.saga.rules.story.journal import require_map


def is_charted(saga: Saga, cell: Cell) -> bool:
    return any(letter_at(party.chart, *cell) != BLANK for party in saga.parties.values())


def is_known(saga: Saga, site: str) -> bool:
    return any(site in party.sites for party in saga.parties.values())


@form(
    "user-plus",
    Select("site", "sites", default_source="current_site"),
    TextInput("name"),
    TextInput("role"),
    TextArea("greeting"),
    TextInput("question", optional=True),
    TextInput("answer", optional=True),
    Select("art", "faces", default_source="fresh_face"),
    order=190,
)
class AddPerson(GmCommand[Saga], frozen=True):
    site: str
    name: str
    role: str
    greeting: str
    art: str = PEOPLE[0]
    question: str = ""
    answer: str = ""

    def validate_state(self, saga: Saga) -> None:
        require_one_of("site", self.site, saga.content.sites)
        require_one_of("art", self.art, PEOPLE)
        for name in (self.name, self.role):
            require_text(name, NAME_LIMIT)
        require_text(self.greeting, TEXT_LIMIT)
        for text in (self.question, self.answer):
            require_text(text, TEXT_LIMIT, may_be_empty=not (self.question or self.answer))

    def run(self, saga: Saga, dice: Dice) -> None:
        id = new_id(saga)
        topics = (Topic(id, self.question, self.answer),) if self.question else ()
        person = Person(self.name, self.role, self.art, self.site, self.greeting, topics=topics)
        add(saga, Additions(people={id: person}))
        tell_gm(saga, events.Written(self.name))


@form(
    "store",
    PARTY_IN_VIEW,
    TextInput("name", label="trader"),
    Select("sells", "wares", multiple=True),
    order=120,
)
class OpenShop(ForParty, frozen=True):
    """A trader, who stays where the party now stands."""

    name: str
    sells: tuple[str, ...]

    def validate_party(self, saga: Saga, party: Party) -> None:
        require_text(self.name, NAME_LIMIT)
        require_between("sells", len(self.sells), 1, WARES_LIMIT)
        for id in self.sells:
            require_one_of(
                "sells", id, [each for each, item in saga.almanac.items.items() if item.kind != "token"]
            )

    def do(self, saga: Saga, party: Party, dice: Dice) -> None:
        site = here(saga, party).site_id or here(saga, party).spot
        trader = Person(self.name, "", "pedlar", site, "", party.room, sells=tuple(dict.fromkeys(self.sells)))
        add(saga, Additions(people={new_id(saga): trader}))
        saga.report(party, events.ShopOpened(self.name))


@form(
    "castle",
    CellInput("at", label="cell"),
    TextInput("name"),
    TextArea("text", label="description"),
    WordSelect("kind", "site-kind-"),
    WordSelect("art", "site-art-", SITES),
    order=200,
)
class AddSite(GmCommand[Saga], frozen=True):
    at: Cell
    name: str
    text: str
    art: str = SITES[0]
    kind: Literal["landmark", "place", "village", "town"] = "landmark"
    """A `place` starts with one room, its entrance."""

    def validate_state(self, saga: Saga) -> None:
        require_no_ruling(saga)
        require_map(saga, self.at)
        require_text(self.name, NAME_LIMIT)
        require_text(self.text, TEXT_LIMIT)
        require_one_of("art", self.art, SITES)
        if any(saga.content.sites[id].when != NEVER for id in index(saga.content).sites.get(self.at, ())):
            raise Refused("cell-has-site")

    def run(self, saga: Saga, dice: Dice) -> None:
        site = Site(self.name, self.text, self.art, self.at, self.kind)
        if self.kind == "place":
            site = with_room(site, self.name, self.text)
        add(saga, Additions(sites={new_id(saga): site}))
        tell_gm(saga, events.Written(self.name))
        for party in saga.parties.values():
            if party.cell == self.at and saga.members(party):
                saga.settle(party)


@form(
    "notebook-pen",
    TextInput("title"),
    TextArea("text", label="description"),
    TextInput("lead"),
    Select("goal", "goals"),
    Select("site", "sites_or_nowhere"),
    NumberInput("experience", 200, label="each"),
    order=210,
)
class AddQuest(GmCommand[Saga], frozen=True):
    """The GM gives it out and, unless it has a goal, says when it is done."""

    title: str
    text: str
    lead: str
    experience: int
    site: str | None = None
    goal: str | None = None
    """Such as `room barrow/tomb` or `person maud`."""

    def validate_state(self, saga: Saga) -> None:
        require_text(self.title, NAME_LIMIT)
        for text in (self.text, self.lead):
            require_text(text, TEXT_LIMIT)
        require_between("experience", self.experience, 1, 100_000)
        require_one_of("site", self.site, (None, *saga.content.sites))
        require_one_of("goal", self.goal, (None, *map(" ".join, possible_goals(saga.content))))

    def run(self, saga: Saga, dice: Dice) -> None:
        lead = Lead(self.lead, NEVER, self.site)
        if goal := next((each for each in possible_goals(saga.content) if " ".join(each) == self.goal), None):
            lead = aimed(saga.content, lead, goal)
        quest = Quest(self.title, self.text, (lead,), self.experience, self.text)
        add(saga, Additions(quests={new_id(saga): quest}))
        tell_gm(saga, events.Written(self.title))


@form(
    "tent",
    TextArea("text", label="description"),
    Select("creature", "creatures"),
    NumberInput("count"),
    CellInput("at", label="waiting_at", optional=True),
    order=180,
)
class PrepareEncounter(GmCommand[Saga], frozen=True):
    """To be sprung later, or left waiting at a cell. Like any, it is scaled to the party's size."""

    text: str
    creature: str
    count: int = 1
    at: Cell | None = None

    def validate_state(self, saga: Saga) -> None:
        require_text(self.text, TEXT_LIMIT)
        require_one_of("creature", self.creature, saga.almanac.creatures)
        require_between("count", self.count, 1, FOE_LIMIT)
        if self.at is not None:
            require_map(saga, self.at)
            if any(party.cell == self.at for party in saga.parties.values()):
                raise Refused("party-is-there")

    def run(self, saga: Saga, dice: Dice) -> None:
        id = new_id(saga)
        add(saga, Additions(encounters={id: Encounter(self.text, {self.creature: self.count})}))
        if self.at is not None:
            saga.lurking = {
                **saga.lurking,
                next(iter(index(saga.content).sites.get(self.at, ())), open_spot(self.at)): id,
            }
        tell_gm(saga, events.Written(self.text))


@form("mountain", CellInput("at", label="cell"), Select("letter", "grounds"), order=220)
class Reshape(GmCommand[Saga], frozen=True):
    at: Cell
    letter: str

    def validate_state(self, saga: Saga) -> None:
        require_map(saga, self.at)
        require_one_of("letter", self.letter, TERRAINS)
        if is_charted(saga, self.at):
            raise Refused("already-seen")

    def run(self, saga: Saga, dice: Dice) -> None:
        saga.flags = {**saga.flags, RESHAPED: True}
        add(saga, Additions(changes=(Change(RESHAPED, (self.at,), self.letter),)))
        tell_gm(saga, events.Reshaped(self.at))


@form(
    "eraser",
    Select("site", "unseen_sites"),
    TextInput("name", optional=True),
    TextArea("text", label="description", optional=True),
    CellInput("to", label="moved_to", optional=True),
    Checkbox("remove"),
    order=230,
)
class RewriteSite(GmCommand[Saga], frozen=True):
    """What is left empty stays as it was."""

    site: str
    name: str = ""
    text: str = ""
    to: Cell | None = None
    remove: bool = False

    def validate_state(self, saga: Saga) -> None:
        require_one_of("site", self.site, saga.content.sites)
        require_text(self.name, NAME_LIMIT, may_be_empty=True)
        require_text(self.text, TEXT_LIMIT, may_be_empty=True)
        if is_known(saga, self.site) or not saga.parties:
            raise Refused("already-seen")
        if self.remove and any(
            lead.site == self.site for q in saga.content.quests.values() for lead in q.leads
        ):
            raise Refused("quest-needs-site")
        if self.to is not None:
            require_map(saga, self.to)
            if is_charted(saga, self.to):
                raise Refused("already-seen")
            if index(saga.content).sites.get(self.to):
                raise Refused("cell-has-site")

    def run(self, saga: Saga, dice: Dice) -> None:
        was = saga.content.sites[self.site]
        site = replace(
            was,
            name=trimmed(self.name) or was.name,
            text=trimmed(self.text) or was.text,
            at=self.to or was.at,
        )
        add(saga, Additions(sites={self.site: replace(site, when=NEVER) if self.remove else site}))
        tell_gm(saga, events.Written(site.name))
