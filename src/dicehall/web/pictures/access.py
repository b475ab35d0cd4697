"""The pictures that one visitor may see, and may therefore bring to a table or a file."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from contextlib import suppress
from typing import Annotated

from fastapi import Depends
from msgspec import Struct

from dicehall.display.pictures import Cutout
from dicehall.engine import Refused
from dicehall.engine.pictures import mentioned_in, shown_by
from dicehall.files.pictures import Picture
from dicehall.tables.storage.pictures import Holder, Quota
from dicehall.tables.storage.records import Access
from dicehall.tables.table import Table
from dicehall.web.deps import Visit, Visitor
from dicehall.web.people.identity import is_admitted
from dicehall.workshop.library import Library


class PictureAccess:
    def __init__(self, visit: Visitor) -> None:
        self.visit, self.store = visit, visit.hall.store.pictures
        self._shown: dict[Holder, set[str]] = {}

    async def allow(self, target: Holder, what: object) -> None:
        """Let a table, seat or file use the pictures that `what` names, as far as this visitor may see them.

        `what` is a text, content, a character: anything that can be stored.
        """
        for id in mentioned_in(what):
            if source := await self.source_of(id):
                await asyncio.to_thread(self.store.share, source, target, [id])

    async def add(self, holder: Holder, pictures: Sequence[Picture]) -> None:
        limits = self.visit.hall.limits
        quota = Quota(limits.pictures_held_mb, limits.pictures_each_mb, limits.pictures_mb)
        await asyncio.to_thread(self.store.add, holder, pictures, self.visit.person.ids, quota)

    async def source_of(self, id: str) -> Holder | None:
        """Where this visitor is shown the whole of it, if anywhere."""
        for held, holder in await self._holders(id):
            if holder not in self._shown:
                self._shown[holder] = await self._shown_at(holder)
            if held == id and id in self._shown[holder]:
                return holder
        return None

    async def uncovered(self, wanted: Cutout) -> str | None:
        """The picture's id, if this visitor has uncovered every cell of that cutout."""
        for id, holder in await self._holders(wanted.stem):
            if holder.kind == "table":
                async for table, view in self._views(holder.id):
                    if any(
                        each.covers(wanted) for each in self.visit.presenter(table.manifest).cutouts(view)
                    ):
                        return id
        return None

    async def _holders(self, start: str) -> list[tuple[str, Holder]]:
        return await asyncio.to_thread(self.store.holders, start)

    async def _shown_at(self, holder: Holder) -> set[str]:
        with suppress(Refused):
            if holder.kind == "table":
                return {id async for _, view in self._views(holder.id) for id in shown_by(view)}
            if holder.kind == "file":
                return await asyncio.to_thread(self._shown_in_file, holder)
            table, _, seat = holder.id.partition("/")
            if int(seat) in await self.visit.seats_at(table):
                return await asyncio.to_thread(self.store.held_by, holder)
        return set()

    def _shown_in_file(self, holder: Holder) -> set[str]:
        """One that its maker has taken out is theirs alone again."""
        library: Library = self.visit.connection.app.state.library
        person = self.visit.person
        if not is_admitted(person, self.visit.addresses):
            return set()
        record = library.record(holder.id, person.ids)
        return (
            self.store.held_by(holder) if record.owner in person.ids else mentioned_in(library.text(record))
        )

    async def _views(self, id: str) -> AsyncIterator[tuple[Table, Struct]]:
        """All that this visitor can look at there. Any key lets it watch, and the GM's opens every seat."""
        visit = self.visit
        held = [each for each, _ in await asyncio.to_thread(visit.hall.store.keys.held_by, visit.guest, id)]
        if not held:
            return
        table = await visit.hall.table(id)
        position = table.position
        seats = {None, *(each.seat for each in held)}
        if position.state.gm is not None and Access(id, position.state.gm) in held:
            seats.update(range(position.state.seats))
        for seat in seats:
            yield table, position.observe(seat).view
        for view in visit.connection.app.state.sent_frames.views(visit.guest, id):
            yield table, view


async def _pictures_of(visit: Visit) -> PictureAccess:
    return PictureAccess(visit)


MyPictures = Annotated[PictureAccess, Depends(_pictures_of)]
