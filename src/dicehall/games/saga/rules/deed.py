"""A character's moves."""

from dicehall.engine import Command, Dice, Move, Refused
from dicehall.engine.gm import Ruling
from dicehall.games.saga.rules.model.hero import Hero
from dicehall.games.saga.rules.model.party import Party
from dicehall.games.saga.rules.state import Saga


class Deed(Move[Saga], frozen=True):
    """What a character does, alone or as the leader."""

    hero: int

    def run(self, saga: Saga, dice: Dice) -> None:
        hero = saga.heroes[self.hero]
        party = saga.party_of(hero.seat)
        saga.settle(party)
        self.do(saga, party, hero, dice)

    def do(self, saga: Saga, party: Party, hero: Hero, dice: Dice) -> None:
        raise NotImplementedError


class FreeDeed(Deed, Command[Saga], frozen=True):
    """One that is validated instead of listed."""

    def validate(self, saga: Saga, seat: int) -> None:
        if isinstance(saga.agenda[-1], Ruling):
            raise Refused("gm-is-ruling")
        if seat == saga.gm or all(hero.id != self.hero for hero in saga.hands(seat)):
            raise Refused("not-your-character")
        party = saga.party_of(seat)
        if saga.out_of_days(party) and party.fight is None and not party.rewards:
            raise Refused("days-spent")
        self.validate_hero(saga, party, saga.heroes[self.hero])

    def validate_hero(self, saga: Saga, party: Party, hero: Hero) -> None:
        """Raise `Refused` unless they may."""
        raise NotImplementedError


def require_peace(party: Party) -> None:
    if party.fight is not None or party.facing is not None or party.rewards:
        raise Refused("not-now")
