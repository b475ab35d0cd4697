"""What the GM's commands share."""

from msgspec.structs import replace

from dicehall.engine import Dice, Refused
from dicehall.engine.forms import Hidden
from dicehall.engine.gm import GmCommand, Ruling, require_one_of
from dicehall.games.saga.rules.events import News
from dicehall.games.saga.rules.gm.additions import Additions, amended
from dicehall.games.saga.rules.model.hero import Hero
from dicehall.games.saga.rules.model.party import Party
from dicehall.games.saga.rules.state import Saga

NAME_LIMIT, TEXT_LIMIT = 60, 2000
PARTY_IN_VIEW = Hidden("party", "party_in_view")
"""What the form of a `ForParty` starts with."""


def require_no_ruling(saga: Saga) -> None:
    """The question that is open would no longer make sense."""
    if isinstance(saga.agenda[-1], Ruling):
        raise Refused("answer-first")


def tell_gm(saga: Saga, news: News) -> None:
    assert saga.gm is not None
    saga.tell(replace(news, to=(saga.gm,)))


def new_id(saga: Saga) -> str:
    """Players may see it, so it is counted apart from all else. No file can use it."""
    added = saga.additions or Additions()
    parts = (added.creatures, added.sites, added.people, added.encounters, added.quests)
    return f"gm.{sum(map(len, parts))}"


def add(saga: Saga, new: Additions) -> None:
    saga.additions = (saga.additions or Additions()).joined(new)
    saga.content = amended(saga.content, saga.additions)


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
