"""Whom a table is waiting for, and for what. Whatever calls a player or a bot to the table asks here."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from dicehall.engine import Seat
from dicehall.tables.position import Position
from dicehall.tables.storage.records import TableMeta, TableSetup, Vote


class Wait(NamedTuple):
    seat: int
    what: Literal["vote", "die", "ruling", "move"]
    bot: bool
    """A bot will see to it, so nobody need be called."""


class Waiting(NamedTuple):
    """It needs only what is stored, so a sleeping table can be asked too."""

    setup: TableSetup
    meta: TableMeta
    position: Position

    @property
    def people(self) -> list[int]:
        """The seats that were set for people, but for spare ones that are not in use."""
        attendance, seats = self.position.state.attendance, enumerate(self.setup.seats)
        return [n for n, seat in seats if not Seat.parse(seat).bot and attendance(n) != "unused"]

    def has_bot(self, seat: int) -> bool:
        """Its own, a stand-in, or one that takes an absent player's character along."""
        standing_in = self.meta.occupants[seat].stand_in or self.position.state.attendance(seat) == "tagging"
        return standing_in or Seat.parse(self.setup.seats[seat]).bot is not None

    def undecided(self, vote: Vote) -> list[int]:
        """Bots and empty seats do not mind a takeback. A copy holds absent players' secrets too."""
        voters = self.people
        if vote.matter == "takeback":
            occupants, attendance = self.meta.occupants, self.position.state.attendance
            voters = [
                n for n in voters if not (occupants[n].free or self.has_bot(n)) and attendance(n) == "here"
            ]
        return [seat for seat in voters if seat not in vote.agreed]

    def waits(self) -> Iterator[Wait]:
        """Votes come first, because playing on ends them."""
        for vote in self.meta.votes:
            yield from (Wait(seat, "vote", False) for seat in self.undecided(vote))
        state, rolling = self.position.state, self.position.checkpoint.pending_roll is not None
        for seat in state.to_act():
            yield Wait(
                seat, "die" if rolling else "ruling" if seat == state.gm else "move", self.has_bot(seat)
            )

    def calls(self, seat: int | None) -> bool:
        """Whether the person in that seat has something to do."""
        return any(wait.seat == seat and not wait.bot for wait in self.waits())
