"""What a person holds at a table, and so what they may do there."""

from collections import Counter
from typing import Annotated, NamedTuple

from fastapi import Depends

from dicehall.engine import Refused
from dicehall.tables import seats
from dicehall.tables.hall import CreatedTable
from dicehall.tables.storage.pictures import Holder
from dicehall.tables.storage.records import Access
from dicehall.tables.table import Table
from dicehall.web.deps import Visit, Visitor
from dicehall.web.pictures.access import PictureAccess


class Participant(NamedTuple):
    table: Table
    place: int | None
    held: list[int]
    """All the seats that this person holds there."""
    hosting: bool
    reissues: Counter[int | None]
    """The table's count from before `held` was read."""

    @property
    def seat(self) -> int:
        if self.place is None:
            raise Refused("only-watching")
        return self.place

    @property
    def own_seat(self) -> int:
        """Not one that is open to them only as the GM."""
        if self.seat not in self.held:
            raise Refused("notes-are-private")
        return self.seat

    def require_host(self) -> None:
        if not self.hosting:
            raise Refused("not-host")

    def require_gm(self) -> None:
        if self.place is None or self.place != self.table.position.state.gm:
            raise Refused("only-gm")

    def require_keys(self) -> None:
        if any(self.table.reissues[seat] != self.reissues[seat] for seat in self.held):
            raise Refused("link-revoked")


async def _participant(id: str, place: str, visit: Visit) -> Participant:
    table, seat = await visit.seated(id, place)
    reissues = table.reissues.copy()
    held = await visit.seats_at(id)
    if seat is not None and seat not in held and table.position.state.gm not in held:
        raise Refused("link-revoked")
    return Participant(table, seat, held, table.meta.host in held or await visit.is_operator(), reissues)


CurrentParticipant = Annotated[Participant, Depends(_participant)]


async def claim_seats(visit: Visitor, opened: CreatedTable) -> str:
    """This person takes every seat that has a key, and goes to the first. Their pictures come with them."""
    setup = opened.table.setup
    await PictureAccess(visit).allow(Holder("table", setup.id), setup.content + setup.opening)
    for key in opened.keys.values():
        await visit.hall.claim(visit.guest, key)
    if (name := visit.person.name) and len(opened.keys) == 1 < len(opened.table.people):
        await seats.rename(opened.table, min(opened.keys), name)
    address = visit.address(Access(opened.table.setup.id, min(opened.keys)))
    return address + (
        "#invite" if any(opened.table.meta.occupants[seat].free for seat in opened.table.people) else ""
    )
