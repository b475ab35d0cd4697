"""A site's or a room's words, foes and finds. A field that is `None` stays as it was."""

from msgspec.structs import replace

from dicehall.engine import Dice, Refused
from dicehall.engine.forms import Counts, Hidden, NumberInput, Select, TextArea, TextInput, WordSelect, form
from dicehall.engine.gm import GmCommand, require_between, require_one_of
from dicehall.engine.text import trimmed
from dicehall.games.saga.art import SITES
from dicehall.games.saga.rules import events
from dicehall.games.saga.rules.gm.additions import Additions
from dicehall.games.saga.rules.gm.command import add, new_id, require_change, require_no_ruling, tell_gm
from dicehall.games.saga.rules.gm.wording import require_variant, require_words, reworded
from dicehall.games.saga.rules.model.almanac import Find
from dicehall.games.saga.rules.model.campaign import Encounter, Room, Site
from dicehall.games.saga.rules.model.fight import FOE_LIMIT
from dicehall.games.saga.rules.model.party import Party
from dicehall.games.saga.rules.state import Saga
from dicehall.games.saga.rules.story.here import here
from dicehall.games.saga.rules.story.marks import marked

SPOT = Hidden("spot", "spot")
_FINDS_LIMIT = 20


class ForSpot(GmCommand[Saga], frozen=True):
    """It rewrites the whole site. Players learn of it only by being there."""

    spot: str
    """`site` or `site/room`."""

    @property
    def site_id(self) -> str:
        return self.spot.partition("/")[0]

    @property
    def room_id(self) -> str:
        return self.spot.partition("/")[2]

    def entry(self, saga: Saga) -> Site | Room:
        site = saga.content.sites[self.site_id]
        return site.rooms[self.room_id] if self.room_id else site

    def parties_at(self, saga: Saga) -> list[Party]:
        parties = saga.parties.values()
        return [party for party in parties if saga.members(party) and here(saga, party).spot == self.spot]

    def validate_state(self, saga: Saga) -> None:
        require_no_ruling(saga)
        site = saga.content.sites.get(self.site_id)
        rooms = (f"{self.site_id}/{id}" for id in site.rooms) if site else ()
        require_one_of("spot", self.spot, (self.site_id, *rooms) if site else ())
        self.validate_entry(saga, self.entry(saga))

    def run(self, saga: Saga, dice: Dice) -> None:
        site, entry = saga.content.sites[self.site_id], self.rewritten(saga, self.entry(saga))
        if isinstance(entry, Room):
            entry = replace(site, rooms=site.rooms | {self.room_id: entry})
        add(saga, Additions(sites={self.site_id: entry}))
        tell_gm(saga, events.Written(self.entry(saga).name))
        for party in self.parties_at(saga):
            saga.settle(party)

    def validate_entry(self, saga: Saga, entry: Site | Room) -> None:
        raise NotImplementedError

    def rewritten(self, saga: Saga, entry: Site | Room) -> Site | Room:
        """The entry or, from a room, the whole site if more than the room changes."""
        raise NotImplementedError


_WORDS = (
    *(SPOT, Hidden("variant", "variant"), TextArea("note", optional=True), TextInput("name")),
    TextArea("text", label="description", optional=True),
)


@form("pencil", *_WORDS, WordSelect("art", "site-art-", SITES), order=10, on="spot", when="is_site")
@form("pencil", *_WORDS, order=10, on="spot", key="edit_room", when="is_room")
class EditPlace(ForSpot, frozen=True):
    variant: int = -1
    """Which of its texts this is, if not the usual one."""
    note: str | None = None
    name: str | None = None
    text: str | None = None
    art: str | None = None

    def validate_entry(self, saga: Saga, entry: Site | Room) -> None:
        require_change(self.note, self.name, self.text, self.art)
        require_variant(self.variant, entry)
        require_words(self.name, self.text, self.note)
        require_one_of("art", self.art, (None, *SITES) if isinstance(entry, Site) else (None,))

    def rewritten(self, saga: Saga, entry: Site | Room) -> Site | Room:
        pictured = {"art": self.art} if self.art else {}
        return reworded(entry, self.variant, self.text, name=self.name, note=self.note, **pictured)


@form(
    "swords",
    SPOT,
    Counts("foes", "creatures"),
    TextArea("text", label="on_meeting", optional=True),
    order=20,
    on="spot",
)
class PostFoes(ForSpot, frozen=True):
    """The encounter that waits here, or a new one if that is beaten. It is scaled to the party's size."""

    foes: dict[str, int] | None = None
    """The counts that change."""
    text: str | None = None

    def _waiting(self, saga: Saga) -> str | None:
        id = self.entry(saga).encounter
        return None if id is None or marked(saga, "beaten", f"{self.spot}:{id}") else id

    def _encounter(self, saga: Saga) -> Encounter:
        id = self._waiting(saga)
        was = Encounter("", {}) if id is None else saga.content.encounters[id]
        foes = {kind: count for kind, count in (was.foes | (self.foes or {})).items() if count}
        return replace(was, foes=foes, text=was.text if self.text is None else trimmed(self.text))

    def validate_entry(self, saga: Saga, entry: Site | Room) -> None:
        require_change(self.foes, self.text)
        require_words(None, self.text)
        for kind, count in (self.foes or {}).items():
            require_one_of("foes", kind, saga.almanac.creatures)
            require_between("foes", count, 0, FOE_LIMIT)
        encounter = self._encounter(saga)
        if self.foes:
            require_between("foes", sum(encounter.foes.values()), 0, FOE_LIMIT)
        if any(party.fight is not None for party in self.parties_at(saga)):
            raise Refused("fight-is-on")
        if not encounter.foes and self._waiting(saga) is None:
            raise Refused("changes-nothing")
        leads = (lead for quest in saga.content.quests.values() for lead in quest.leads)
        is_goal = any(lead.encounter == self._waiting(saga) for lead in leads if lead.encounter)
        if not encounter.foes and (encounter.effects or encounter.topics or is_goal):
            raise Refused("story-needs-foes")

    def rewritten(self, saga: Saga, entry: Site | Room) -> Site | Room:
        was, encounter = self._waiting(saga), self._encounter(saga)
        if not encounter.foes:
            return replace(entry, encounter=None)
        id = new_id(saga) if was is None or _postings(saga, was) > 1 else was
        add(saga, Additions(encounters={id: replace(encounter, text=encounter.text or entry.name)}))
        renamed = {f"{self.spot}:{was}": f"{self.spot}:{id}"}  # W19: its dead stay dead.
        saga.slain = {renamed.get(key, key): dead for key, dead in saga.slain.items()}
        for party in self.parties_at(saga):
            if was is not None and party.facing == was:
                party.facing = id
        return replace(entry, encounter=id)


def _postings(saga: Saga, encounter: str) -> int:
    sites = saga.content.sites.values()
    spots: list[Site | Room] = [*sites, *(room for site in sites for room in site.rooms.values())]
    return sum(spot.encounter == encounter for spot in spots) + list(saga.lurking.values()).count(encounter)


@form(
    "search",
    SPOT,
    Select("item", "items_or_nothing"),
    NumberInput("coins"),
    NumberInput("number", 10, label="search_number"),
    order=40,
    on="spot",
)
class HideFind(ForSpot, frozen=True):
    """W24."""

    number: int
    item: str | None = None
    coins: int = 0

    def validate_entry(self, saga: Saga, entry: Site | Room) -> None:
        require_between("number", self.number, 1, 99)
        require_one_of("item", self.item, (None, *saga.almanac.items))
        require_between("coins", self.coins, 0 if self.item else 1, 100_000)
        if len(entry.finds) >= _FINDS_LIMIT:
            raise Refused("no-room-for-more", limit=_FINDS_LIMIT)

    def rewritten(self, saga: Saga, entry: Site | Room) -> Site | Room:
        return replace(entry, finds=(*entry.finds, Find(self.number, self.item, self.coins)))


@form("search-x", SPOT, Select("find", "finds"), order=50, on="spot")
class RemoveFind(ForSpot, frozen=True):
    find: int

    def validate_entry(self, saga: Saga, entry: Site | Room) -> None:
        left = [n for n in range(len(entry.finds)) if not marked(saga, "found", f"{self.spot}#{n}")]
        require_one_of("find", self.find, left)

    def rewritten(self, saga: Saga, entry: Site | Room) -> Site | Room:
        # What has been found is remembered by its position, and those after this one move up.
        later = range(self.find + 1, len(entry.finds))
        moved = {f"found:{self.spot}#{n}": f"found:{self.spot}#{n - 1}" for n in later}
        saga.marks = {moved.get(key, key): when for key, when in saga.marks.items()}
        return replace(entry, finds=entry.finds[: self.find] + entry.finds[self.find + 1 :])
