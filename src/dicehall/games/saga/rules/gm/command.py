"""What the GM's commands share."""

from collections.abc import Container
from itertools import count

from msgspec.structs import replace

from dicehall.engine import Dice, Refused
from dicehall.engine.forms import Hidden
from dicehall.engine.gm import GmCommand, Ruling, require_between, require_one_of, require_text
from dicehall.games.saga.rules.events import News
from dicehall.games.saga.rules.gm.additions import GM_DECIDES, STORY_TABLES, Additions, amended
from dicehall.games.saga.rules.model.campaign import Effect
from dicehall.games.saga.rules.model.fight import FOE_LIMIT
from dicehall.games.saga.rules.model.hero import Hero
from dicehall.games.saga.rules.model.party import Party
from dicehall.games.saga.rules.state import Saga
from dicehall.games.saga.rules.travel.teleports import destinations

NAME_LIMIT, TEXT_LIMIT = 60, 2000
WARES_LIMIT, _EFFECTS_LIMIT = 60, 10
NEVER = (GM_DECIDES,)
"""The condition of what the GM has removed."""
PARTY_IN_VIEW = Hidden("party", "party_in_view")
"""What the form of a `ForParty` starts with."""


def require_no_ruling(saga: Saga) -> None:
    """The question that is open would no longer make sense."""
    if isinstance(saga.agenda[-1], Ruling):
        raise Refused("answer-first")


def require_change(*fields: object) -> None:
    """Of a form that sends only what was changed."""
    if all(field is None or field == {} for field in fields):
        raise Refused("changes-nothing")


def require_effects(saga: Saga, effects: tuple[Effect, ...]) -> None:
    campaign, almanac = saga.content, saga.almanac
    known: dict[str, Container[str]] = {
        "give": almanac.items,
        "take": almanac.items,
        "offer": campaign.quests,
        "force": campaign.quests,
        "reveal": campaign.sites,
        "teleport": destinations(campaign.sites),
        "fight": campaign.encounters,
        "teach": almanac.spells,
        "show": campaign.handouts,
    }
    require_between("effects", len(effects), 0, _EFFECTS_LIMIT)
    for effect in effects:
        require_between(effect.kind, effect.amount, 1, 99 if effect.kind == "give" else 100_000)
        require_text(effect.what, NAME_LIMIT, may_be_empty=True)
        if effect.kind in known:
            require_one_of(effect.kind, effect.what, known[effect.kind])


def require_room_for_foes(party: Party, count: int) -> None:
    require_between("count", count, 1, FOE_LIMIT - (len(party.fight.standing()) if party.fight else 0))


def tell_gm(saga: Saga, news: News) -> None:
    assert saga.gm is not None
    saga.tell(replace(news, to=(saga.gm,)))


def new_id(saga: Saga) -> str:
    """Players may see it, so it is counted apart from all else. No file can use it."""
    added = saga.additions or Additions()
    parts = (added.creatures, added.sites, added.people, added.encounters, added.quests)
    return free_id(saga, sum(map(len, parts)))


def free_id(saga: Saga, first: int) -> str:
    """Those that have been saved to the GM's file are no longer counted, but are still in use."""
    filed = saga.additions.filed if saga.additions else None
    layers = (saga.additions, filed.edits) if saga.additions and filed else ()
    taken = {id for layer in layers for table in ("creatures", *STORY_TABLES) for id in getattr(layer, table)}
    return next(id for number in count(first) if (id := f"gm.{number}") not in taken)


def add(saga: Saga, new: Additions) -> None:
    saga.additions = (saga.additions or Additions()).joined(new)
    saga.content = amended(saga.content, saga.additions)


def set_presence(saga: Saga, id: str, present: bool) -> None:
    """A person keeps their own conditions, for when they are brought back."""
    person = saga.content.people[id]
    when = tuple(need for need in person.when if need not in NEVER) + (() if present else NEVER)
    if when != person.when:
        add(saga, Additions(people={id: replace(person, when=when)}))


def unmark(saga: Saga, *keys: str) -> None:
    saga.marks = {key: when for key, when in saga.marks.items() if key not in keys}


class ForParty(GmCommand[Saga], frozen=True):
    party: int

    def validate_state(self, saga: Saga) -> None:
        require_no_ruling(saga)
        if self.party not in saga.parties or not saga.members(saga.parties[self.party]):
            raise Refused("no-such-party")
        self.validate_party(saga, saga.parties[self.party])

    def run(self, saga: Saga, dice: Dice) -> None:
        saga.settle(party := saga.parties[self.party])
        self.do(saga, party, dice)

    def validate_party(self, saga: Saga, party: Party) -> None:
        raise NotImplementedError

    def do(self, saga: Saga, party: Party, dice: Dice) -> None:
        raise NotImplementedError


class ForHero(GmCommand[Saga], frozen=True):
    hero: int

    def validate_state(self, saga: Saga) -> None:
        require_no_ruling(saga)
        require_one_of("hero", self.hero, saga.heroes)
        self.validate_hero(saga, saga.heroes[self.hero])

    def run(self, saga: Saga, dice: Dice) -> None:
        hero = saga.heroes[self.hero]
        saga.settle(party := saga.party_of(hero.seat))
        self.do(saga, party, hero, dice)

    def validate_hero(self, saga: Saga, hero: Hero) -> None:
        raise NotImplementedError

    def do(self, saga: Saga, party: Party, hero: Hero, dice: Dice) -> None:
        raise NotImplementedError
