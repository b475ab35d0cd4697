"""Which bot is asked next."""

from collections.abc import Iterator, Mapping, Sequence
from time import monotonic
from typing import NamedTuple

from msgspec import Struct

from dicehall.bots.bot import Bot
from dicehall.engine import Move, State


class Turn(NamedTuple):
    """All that a bot is told. It can be sent to another process."""

    seat: int
    view: Struct | None
    moves: Sequence[Move]
    waited_for: bool

    def put_to(self, bot: Bot, live: bool = False) -> Move | None:
        """If it is `live`, a person is waiting, so a search also stops by the clock."""
        bot.deadline = monotonic() + bot.patience if live else None
        return (bot.choose if self.waited_for else bot.volunteer)(self.view, self.moves)


def turns(state: State, bots: Mapping[int, Bot | type[Bot]]) -> Iterator[Turn]:
    """Volunteers come first, or the chance to help would pass. Play the first answer given."""
    waiting = state.to_act()
    for seat in (*(seat for seat in bots if seat not in waiting), *waiting):
        if seat in bots and (moves := state.moves(seat)):
            yield Turn(seat, state.view(seat) if bots[seat].looks else None, moves, seat in waiting)
