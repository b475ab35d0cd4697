"""Giving a character a name and a face."""

from msgspec.structs import replace

from dicehall.engine import Command, Dice, Refused
from dicehall.engine.gm import require_text
from dicehall.engine.text import trimmed
from dicehall.games.saga.rules import events
from dicehall.games.saga.rules.deed import FreeDeed
from dicehall.games.saga.rules.model.hero import NAME_LIMIT, Hero
from dicehall.games.saga.rules.model.party import Party
from dicehall.games.saga.rules.state import Saga

RENAMINGS_LIMIT = 1000


def _tidied(name: str) -> str:
    return " ".join(trimmed(name).split())


def _validate_name(saga: Saga, hero: int, name: str) -> None:
    require_text(name, NAME_LIMIT)
    if len(saga.former_names) >= RENAMINGS_LIMIT and _tidied(name) != saga.names[hero]:
        raise Refused("renamed-too-often", limit=RENAMINGS_LIMIT)


def _renamed(saga: Saga, hero: Hero, name: str, look: bool) -> Hero:
    if (name := _tidied(name)) != hero.name:
        saga.former_names += ((hero.id, hero.name),)
    saga.names = (*saga.names[: hero.id], name, *saga.names[hero.id + 1 :])
    return replace(hero, name=name, look=int(look))


class Rename(FreeDeed, frozen=True):
    name: str
    look: bool = False
    """The race's second face."""

    def validate_hero(self, saga: Saga, party: Party, hero: Hero) -> None:
        _validate_name(saga, self.hero, self.name)

    def do(self, saga: Saga, party: Party, hero: Hero, dice: Dice) -> None:
        saga.heroes[hero.id] = _renamed(saga, hero, self.name, self.look)
        if saga.names[hero.id] != hero.name:
            saga.report(party, events.Renamed(hero.id, hero.name))


class NameDraft(Command[Saga], frozen=True):
    """The same, for one who is still being made."""

    hero: int
    name: str
    look: bool = False

    def validate(self, saga: Saga, seat: int) -> None:
        if not any(each.draft and (each.seat, each.draft.id) == (seat, self.hero) for each in saga.vacancies):
            raise Refused("not-your-character")
        _validate_name(saga, self.hero, self.name)

    def run(self, saga: Saga, dice: Dice) -> None:
        saga.vacancies = tuple(
            replace(each, draft=_renamed(saga, each.draft, self.name, self.look))
            if each.draft and each.draft.id == self.hero
            else each
            for each in saga.vacancies
        )
