"""Fighting, editing, moving and removing a person. A field that is `None` stays as it was."""

from msgspec.structs import replace

from dicehall.engine import Dice, Refused
from dicehall.engine.forms import Counts, Hidden, Select, TextArea, TextInput, WordSelect, form
from dicehall.engine.gm import GmCommand, require_between, require_one_of
from dicehall.games.saga.art import PEOPLE
from dicehall.games.saga.rules import events
from dicehall.games.saga.rules.combat.foes import begin_fight
from dicehall.games.saga.rules.gm.additions import Additions
from dicehall.games.saga.rules.gm.command import (
    NEVER,
    PARTY_IN_VIEW,
    WARES_LIMIT,
    ForParty,
    add,
    new_id,
    require_change,
    require_no_ruling,
    require_room_for_foes,
    set_presence,
    tell_gm,
    unmark,
)
from dicehall.games.saga.rules.gm.events import PersonWent
from dicehall.games.saga.rules.gm.wording import require_variant, require_words, reworded
from dicehall.games.saga.rules.model.fight import Foe
from dicehall.games.saga.rules.model.party import Party
from dicehall.games.saga.rules.state import Saga
from dicehall.games.saga.rules.story.here import here, people_here
from dicehall.games.saga.rules.story.marks import marked

_CLICKED = Hidden("person", "person")


def _require_free(saga: Saga, id: str) -> None:
    """Neither in a party's pay nor in a fight."""
    require_one_of("person", id, saga.content.people)
    for party in saga.parties.values():
        foes = party.fight.foes if party.fight else ()
        if any(each.person == id for each in party.hirelings) or any(f.life and f.person == id for f in foes):
            raise Refused("person-is-busy")


@form(
    "pencil",
    _CLICKED,
    Hidden("variant", "variant"),
    TextArea("note", optional=True),
    TextInput("name"),
    TextInput("role", optional=True),
    TextArea("greeting", optional=True),
    WordSelect("art", "face-", PEOPLE),
    Counts("sells", "wares", label="on_sale", ticks=True),
    order=10,
    on="person",
)
class EditPerson(GmCommand[Saga], frozen=True):
    person: str
    variant: int = -1
    """Which of their greetings this is, if not the usual one."""
    note: str | None = None
    name: str | None = None
    role: str | None = None
    greeting: str | None = None
    art: str | None = None
    sells: dict[str, int] | None = None
    """1 puts a thing on sale, and 0 takes it off."""

    def validate_state(self, saga: Saga) -> None:
        require_one_of("person", self.person, saga.content.people)
        require_change(self.note, self.name, self.role, self.greeting, self.art, self.sells)
        require_variant(self.variant, saga.content.people[self.person])
        require_words(self.name, self.greeting, self.note, role=self.role)
        require_one_of("art", self.art, (None, *PEOPLE))
        wares = [id for id, item in saga.almanac.items.items() if item.kind != "token"]
        for id in self.sells or ():
            require_one_of("sells", id, wares)
        if self.sells:
            require_between("sells", len(self._wares(saga)), 0, WARES_LIMIT)

    def _wares(self, saga: Saga) -> tuple[str, ...]:
        stock = dict.fromkeys(saga.content.people[self.person].sells, 1) | (self.sells or {})
        return tuple(id for id, sold in stock.items() if sold)

    def run(self, saga: Saga, dice: Dice) -> None:
        was = saga.content.people[self.person]
        person = reworded(was, self.variant, self.greeting, name=self.name, role=self.role, note=self.note)
        person = replace(person, art=self.art or was.art, sells=self._wares(saga))
        add(saga, Additions(people={self.person: person}))
        tell_gm(saga, events.Written(person.name))


@form(
    "swords",
    PARTY_IN_VIEW,
    _CLICKED,
    Select("creature", "creatures", label="fights_like", default_source="fights_like"),
    order=5,
    on="person",
    when="is_met",
)
class FightPerson(ForParty, frozen=True):
    """Under their own name, with a creature's numbers. If they fall, they are dead for good."""

    person: str
    creature: str

    def validate_party(self, saga: Saga, party: Party) -> None:
        _require_free(saga, self.person)
        if self.person not in people_here(saga, party):
            raise Refused("person-not-here")
        require_one_of("creature", self.creature, saga.almanac.creatures)
        require_room_for_foes(party, 1)

    def do(self, saga: Saga, party: Party, dice: Dice) -> None:
        person, like = saga.content.people[self.person], saga.almanac.creatures[self.creature]
        creature = replace(like, name=person.name, text=person.role, haunts=(), hide=None)
        id = next((id for id, each in saga.almanac.creatures.items() if each == creature), new_id(saga))
        add(saga, Additions(creatures={id: creature}))
        foe = Foe(id, like.life, like.life, like.attacks, person=self.person)
        if party.fight is None:
            begin_fight(saga, party, [foe], dice)
        else:
            party.fight.foes.append(foe)
            saga.report(party, events.Attacked(((person.name, 1),)))


class _Placing(GmCommand[Saga], frozen=True):
    """Only a party that sees them come or go is told."""

    person: str

    def validate_state(self, saga: Saga) -> None:
        require_no_ruling(saga)
        _require_free(saga, self.person)
        self.validate_place(saga)

    def run(self, saga: Saga, dice: Dice) -> None:
        parties = [party for party in saga.parties.values() if saga.members(party)]
        before = [self.person in people_here(saga, party) for party in parties]
        self.place(saga)
        name = saga.content.people[self.person].name
        tell_gm(saga, events.Written(name))
        for party, was_here in zip(parties, before, strict=True):
            if was_here != (self.person in people_here(saga, party)):
                saga.report(party, PersonWent(name, not was_here))

    def is_gone(self, saga: Saga) -> bool:
        return NEVER[0] in saga.content.people[self.person].when or marked(saga, "dead", self.person)

    def validate_place(self, saga: Saga) -> None:
        raise NotImplementedError

    def place(self, saga: Saga) -> None:
        raise NotImplementedError


@form(
    "move",
    _CLICKED,
    Select("spot", "spots", label="site", default_source="party_spot"),
    order=20,
    on="person",
    when="is_about",
)
class MovePerson(_Placing, frozen=True):
    spot: str
    """`site`, `site/room`, or the `x,y` where a party stands in the open."""

    def validate_place(self, saga: Saga) -> None:
        id, _, room = self.spot.partition("/")
        site, was = saga.content.sites.get(id), saga.content.people[self.person]
        if site is None or (room and room not in site.rooms):
            require_one_of("spot", self.spot, [here(saga, party).spot for party in saga.parties.values()])
        if (was.site, was.room or "") == (id, room):
            raise Refused("changes-nothing")

    def place(self, saga: Saga) -> None:
        site, _, room = self.spot.partition("/")
        person = replace(saga.content.people[self.person], site=site, room=room or None)
        add(saga, Additions(people={self.person: person}))


@form("user-x", _CLICKED, order=30, on="person", when="is_about")
class RemovePerson(_Placing, frozen=True):
    def validate_place(self, saga: Saga) -> None:
        if self.is_gone(saga):
            raise Refused("changes-nothing")

    def place(self, saga: Saga) -> None:
        set_presence(saga, self.person, False)


@form("user-check", _CLICKED, order=40, on="person", when="is_gone")
class RestorePerson(_Placing, frozen=True):
    """One who was removed, fled or died."""

    def validate_place(self, saga: Saga) -> None:
        if not self.is_gone(saga):
            raise Refused("changes-nothing")

    def place(self, saga: Saga) -> None:
        unmark(saga, f"dead:{self.person}")
        set_presence(saga, self.person, True)
