"""Whose a character is. `Hero.seat` says only who plays them just now, which may be a borrower."""

from dicehall.games.saga.rules.model.hero import Hero
from dicehall.games.saga.rules.state import Saga


def owner_of(saga: Saga, hero: Hero) -> int:
    return saga.lent.get(hero.id, hero.seat)


def owned_by(saga: Saga, seat: int) -> list[Hero]:
    """The living, whether they are in play, lent or kept safe."""
    living = {**saga.heroes, **saga.resting}
    return [hero for _, hero in sorted(living.items()) if owner_of(saga, hero) == seat]


def lend(saga: Saga, hero: Hero, borrower: int) -> None:
    """One who is lent on still goes back to their owner."""
    saga.lent = {**saga.lent, hero.id: owner_of(saga, hero)}
    hero.seat = borrower


def end_loan(saga: Saga, hero: Hero) -> None:
    hero.seat = owner_of(saga, hero)
    saga.lent = {id: owner for id, owner in saga.lent.items() if id != hero.id}
