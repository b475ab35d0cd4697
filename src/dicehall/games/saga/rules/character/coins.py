"""Each character has their own coins. The bots' are common, and the party's fees fall on everyone."""

from collections.abc import Sequence
from typing import NamedTuple

from dicehall.games.saga.rules.model.hero import Hero
from dicehall.games.saga.rules.model.party import Party
from dicehall.games.saga.rules.state import Saga


class Purse(NamedTuple):
    backers: Sequence[Hero]
    """Whose coins these are, in the order that they are spent."""

    @property
    def coins(self) -> int:
        return sum(each.coins for each in self.backers)


def purse_of(members: Sequence[Hero], bots: Sequence[int], buyer: Hero | None = None) -> Purse:
    """What a character may spend on themselves or, with none, what the party may spend on its fees.

    It takes only what a view shows, so that bots, hints and the shop get the rules' own answer.
    """
    if buyer is None:
        return Purse(members)
    others = (each for each in members if each.id != buyer.id)
    return Purse([buyer, *(each for each in others if each.seat == buyer.seat or each.seat in bots)])


def funds(saga: Saga, party: Party, buyer: Hero | None = None) -> int:
    return purse_of(saga.members(party), saga.bots, buyer).coins


def spend(saga: Saga, party: Party, buyer: Hero, coins: int) -> tuple[int, ...]:
    """Returns who paid. A negative sum is a gain."""
    payers = []
    for each in purse_of(saga.members(party), saga.bots, buyer).backers:
        if paid := min(each.coins, coins):
            each.coins, coins = each.coins - paid, coins - paid
            payers.append(each.id)
    return tuple(payers)


def pay_together(saga: Saga, party: Party, coins: int) -> None:
    """In equal shares, as far as each can."""
    poorest_first = sorted(saga.members(party), key=lambda hero: hero.coins)
    for place, hero in enumerate(poorest_first):
        paid = min(hero.coins, coins // (len(poorest_first) - place))
        hero.coins, coins = hero.coins - paid, coins - paid


def even_shares(total: int, ways: int) -> list[int]:
    return [total // ways + (place < total % ways) for place in range(ways)]


def share_out(saga: Saga, party: Party, coins: int) -> None:
    members = saga.members(party)
    for hero, share in zip(members, even_shares(coins, len(members)), strict=True):
        hero.coins += share
