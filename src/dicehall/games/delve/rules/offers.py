"""Which seat is offered which move."""

from collections.abc import Sequence

from dicehall.engine import Move, Offers
from dicehall.games.delve.rules.model.hero import Hero
from dicehall.games.delve.rules.state import Delve


class HeroMove(Move[Delve], frozen=True):
    """A move that one hero makes, or makes for their group."""

    hero: int


def deal(
    delve: Delve, offers: Offers, group: list[Hero], shared: list[Move], own: list[HeroMove], stuck: bool
) -> None:
    """What a group shares goes to its leader, whom the table waits for if there is anything to do."""
    if delve.seats == 1:
        moves = offers.moves[0]
        moves += shared
        moves += own
        if not stuck:
            offers.waiting = (0,)
        return
    seat = delve.leader(group)
    offers.moves.setdefault(seat, []).extend(shared)
    deal_own(delve, offers, own)
    if seat in delve.bots and (person := commander(delve, group[0].room)) is not None:
        # Bots on their own may act, but the table waits for the person, who may also order them.
        offers.moves.setdefault(person, []).extend(shared)
        seat = person
    if not stuck and seat not in offers.waiting and offers.moves[seat]:
        offers.waiting += (seat,)


def deal_own(delve: Delve, offers: Offers, moves: Sequence[HeroMove]) -> None:
    """A hero's own moves go to their seat. A person may also order a bot companion to make one."""
    if delve.seats == 1:
        offers.moves[0].extend(moves)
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
