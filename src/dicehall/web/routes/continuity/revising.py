"""Updating a table from the GM's file, and saving to it what they have improvised."""

import asyncio
from collections.abc import Collection
from contextlib import suppress
from typing import Annotated, Literal

from fastapi import APIRouter, Form
from starlette.responses import Response

from dicehall.display.revising import Plan
from dicehall.engine import Move, Refused, State
from dicehall.files.merging.changes import Side
from dicehall.files.problems import Problem
from dicehall.tables.position import Position
from dicehall.tables.storage.pictures import Holder
from dicehall.tables.storage.records import Access
from dicehall.web.file_names import source_mark
from dicehall.web.library_access import LibraryAccess, ListedFile, MyLibrary, is_about_the_file
from dicehall.web.pictures.access import MyPictures, PictureAccess
from dicehall.web.table_access import CurrentParticipant, Participant
from dicehall.workshop import revising
from dicehall.workshop.library import FileRecord, revision
from dicehall.workshop.reading import identify

router = APIRouter(prefix="/tables/{id}/{place}/workshop")

Action = Literal["update", "save"]
_NEW = "new"
"""In place of a file's id."""


class _Revision:
    """One request of the GM's, about one file."""

    def __init__(self, action: Action, me: Participant, access: LibraryAccess) -> None:
        self.action, self.me, self.table, self.access = action, me, me.table, access
        self.to: Side = "table" if action == "update" else "file"
        self.comparison = revising.comparison_of(me.table.manifest)
        me.require_gm()
        access.visit.use_words_of(me.table.manifest)
        self.files: list[ListedFile] = []
        self.record: FileRecord | None = None
        self.text: str | None = None
        self.picked = ""

    async def open(self, id: str) -> None:
        """With no id, the table's own file if the GM may use it so."""
        game, options = self.table.manifest, self.table.setup.options
        self.files = [
            each
            for each in await self.access.entries(game.id)
            if each.format == revising.format_of(game) and (each.own or self.action == "update")
        ]
        mark = self.comparison.source(self.table.position.state) or options.get("source")
        usual = next((each.id for each in self.files if source_mark(each.id) == mark), _NEW)
        self.picked = id or usual
        if self.picked == _NEW:
            self.picked = _NEW if self.action == "save" else ""
            return
        self.record = await self.access.record(self.picked, to_change=self.action == "save")
        if self.record.summary.format != revising.format_of(game):
            raise Problem(0, "other-games-file")
        self.text = await self.access.text(self.record)
        await self.access.content(self.picked)

    def _plan(self, state: State, chosen: Collection[str] | None) -> Plan:
        language = self.access.visit.words.language
        return revising.plan(self.table.manifest, state, self.text, self.to, language, chosen)

    async def plan(self, state: State, chosen: Collection[str] | None = None) -> Plan:
        return await self.access.visit.work("pages").in_thread(self._plan, state, chosen)

    async def update(self, chosen: Collection[str], pictures: PictureAccess) -> Plan:
        assert self.record is not None
        seen, source = self.table.position, source_mark(self.record.id)
        plan = await self.plan(seen.state, chosen)
        await pictures.allow(Holder("table", self.table.setup.id), self.text)

        def command(now: Position) -> Move:
            nonlocal plan
            self.me.require_keys()
            plan = plan if now is seen else self._plan(now.state, chosen)
            return plan.command(source)

        await self.table.play(self.me.seat, command)
        return plan

    async def save(self, chosen: Collection[str], pictures: PictureAccess) -> Plan:
        access, seen = self.access, self.table.position
        if seen.checkpoint.pending_roll is not None:
            raise Refused("die-awaited")
        plan = await self.plan(seen.state, chosen)
        text, summary = await access.visit.work("pages").in_thread(
            lambda: identify(plan.comparison.text(plan.made).encode())
        )
        self.me.require_keys()
        if self.record is None or self.text is None:
            self.record = await access.add(text, summary)  # A numbered title would be a change.
        else:
            await asyncio.to_thread(
                access.library.save, self.record.id, access.owners, revision(self.text), text, summary
            )
        await pictures.allow(Holder("file", self.record.id), text)
        source = source_mark(self.record.id)

        def command(now: Position) -> Move:
            if now.state.content != seen.state.content:
                raise Refused("changed-elsewhere")
            return plan.command(source)

        # The file is saved. Without this note, the next comparison knows what is in both by its name.
        with suppress(Refused):
            await self.table.play(self.me.seat, command)
        return plan

    def page(self, plan: Plan | None, refusal: Refused | None = None, done: bool = False) -> Response:
        visit = self.access.visit
        page = visit.page(
            "table/revising.html",
            200 if refusal is None else 409,
            action=self.action,
            address=visit.address(Access(self.table.setup.id, self.me.seat)),
            files=self.files,
            picked=self.picked,
            editor=self.record and self.access.address(self.record),
            was="" if self.text is None else revision(self.text),
            plan=plan,
            done=done,
            reasons=visit.words.explain(refusal) if refusal else [],
        )
        return visit.with_cookie(page)

    async def preview(self, id: str, refusal: Refused | None = None) -> Response:
        try:
            await self.open(id)
            return self.page(await self.plan(self.table.position.state) if self.picked else None, refusal)
        except Refused as fault:
            if not is_about_the_file(fault) and fault.key != "revising-unsound":
                raise
            return self.page(None, fault)


@router.get("/{action}")
async def preview(action: Action, me: CurrentParticipant, access: MyLibrary, file: str = "") -> Response:
    return await _Revision(action, me, access).preview(file)


@router.post("/{action}")
async def carry_out(
    action: Action,
    me: CurrentParticipant,
    access: MyLibrary,
    pictures: MyPictures,
    file: Annotated[str, Form()],
    was: Annotated[str, Form()] = "",
    take: Annotated[tuple[str, ...], Form()] = (),
) -> Response:
    """`was` is the revision of the file that was previewed, and `take` the keys of the ticked rows."""
    job = _Revision(action, me, access)
    try:
        await job.open(file)
        if not job.picked or was != ("" if job.text is None else revision(job.text)):
            raise Refused("revising-stale")
        return job.page(await (job.update if action == "update" else job.save)(take, pictures), done=True)
    except Refused as refusal:
        return await job.preview(file, refusal)
