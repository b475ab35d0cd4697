"""Which seat is offered which move."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from dicehall.engine import Move, Offers

if TYPE_CHECKING:
    from dicehall.games.delve.rules.state import Delve


class HeroMove(Move, frozen=True):
    """A move that one hero makes, or makes for their group."""

    hero: int


def deal_own(delve: Delve, offers: Offers, moves: Sequence[HeroMove]) -> None:
    """A hero's own moves go to their seat. A person may also order a bot companion to make one."""
    if delve.seats == 1:
        offers.moves[0] += moves
        return
    for move in moves:
        hero = delve.heroes[move.hero]
        offers.moves.setdefault(hero.seat, []).append(move)
        if hero.seat in delve.bots and (person := commander(delve, hero.room)) is not None:
            offers.moves.setdefault(person, []).append(move)


def commander(delve: Delve, room: str) -> int | None:
    """The person whom bots in this room obey: one who is there, or else any with a living hero."""
    seat = delve.leader(delve.present(room) + delve.living())
    return None if seat in delve.bots else seat
