"""The library, as one visitor may use it."""

import asyncio
from collections import Counter
from collections.abc import Callable
from time import time
from typing import Annotated, Any, NamedTuple, TypeVar

from babel.dates import format_timedelta
from fastapi import Depends

from dicehall.catalog import Manifest, manifest, manifests
from dicehall.engine import Refused
from dicehall.files.importing import Upload
from dicehall.files.problems import Faulty, Problem
from dicehall.web.deps import Visit, Visitor
from dicehall.workshop.editing import EditorRef
from dicehall.workshop.faults import FAULTS_SHOWN
from dicehall.workshop.importing import import_file, in_utf8
from dicehall.workshop.library import FileRecord, FileSummary, Library, OwnerIds
from dicehall.workshop.reading import identify, is_ours, report_of

T = TypeVar("T")

_SMALL = 200_000
"""Letters. Such a file is read in a moment, and should not queue behind large ones."""


class ListedFile(NamedTuple):
    """A file as a page lists it."""

    id: str
    game: str
    format: str
    title: str
    kind: str
    icon: str
    own: bool
    sharing: str
    problems: int
    changed: str
    """How long ago, in words."""


class LibraryAccess:
    def __init__(self, visit: Visitor) -> None:
        self.visit = visit
        self.library: Library = visit.connection.app.state.library

    @property
    def owners(self) -> OwnerIds:
        return self.visit.person.ids

    async def entries(self, game: str | None = None, linked: str = "") -> list[ListedFile]:
        """The visitor's own files, those shared with everyone, and the one that a link led to."""
        records = await asyncio.to_thread(self.library.visible_to, self.owners)
        if linked and all(record.id != linked for record in records):
            records.insert(0, await self.record(linked))
        games = manifests() if game is None else [game]
        return await asyncio.to_thread(self._listed, [each for each in records if each.summary.game in games])

    def _listed(self, records: list[FileRecord]) -> list[ListedFile]:
        """Files with one title are each tagged, in the same way in every list."""
        entries, words = list(map(self.entry, records)), self.visit.words
        titles = Counter((each.game, each.title) for each in entries)
        return [
            each._replace(title=words("file-tagged", title=each.title, tag=each.id[:4]))
            if titles[each.game, each.title] > 1
            else each
            for each in entries
        ]

    def entry(self, record: FileRecord) -> ListedFile:
        summary, editor = record.summary, self.editor_ref(record.summary).editor()
        words = manifest(summary.game).words(self.visit.words.language)
        return ListedFile(
            id=record.id,
            game=summary.game,
            format=summary.format,
            title=words.text(summary.title) or words("workshop-untitled"),
            kind=words(f"editor-{editor.kind}" if editor else "game"),
            icon=editor.icon if editor else "file-text",
            own=record.owner in self.owners,
            sharing=record.sharing,
            problems=summary.problems,
            changed=format_timedelta(
                min(int(self.library.changed_at(record) - time()), -1),
                add_direction=True,
                locale=words.language,
            ),
        )

    async def record(self, id: str, *, to_change: bool = False) -> FileRecord:
        record = await asyncio.to_thread(self.library.record, id, self.owners, to_change=to_change)
        self.visit.use_words_of(manifest(record.summary.game))
        return record

    async def text(self, record: FileRecord) -> str:
        return await asyncio.to_thread(self.library.text, record)

    async def content(self, id: str, only: Manifest | None = None) -> tuple[FileRecord, Any]:
        """What the game's reader makes of that file. One with problems is refused, with their lines."""
        record = await self.record(id)
        if only is not None and only.id != record.summary.game:
            raise Problem(0, "other-games-file")
        text = await self.text(record)
        report = await self.work(len(text), report_of, text, record.summary)
        if report.problems:
            raise on_lines(self.visit, report.problems)
        return record, report.content

    async def add_upload(self, upload: Upload) -> tuple[FileRecord, list[str]]:
        """Keep a file, ours or another tool's. The answer must be `visit.with_cookie`, or it has no owner."""
        notes = list[str]()
        try:
            data = (await self.work(len(upload.data), in_utf8, upload, self.visit.words.language)).data
            if not await self.work(len(data), is_ours, data):
                text, notes = await self.imported(upload)
                data = text.encode()
            text, summary = await self.work(len(data), identify, data)
        except Problem as problem:
            raise on_lines(self.visit, [problem]) from problem
        return await self.add(text, summary), notes

    async def imported(self, upload: Upload) -> tuple[str, list[str]]:
        """The text of a file of ours, and what to tell whoever brought it."""
        visit = self.visit
        game, result = await visit.work("files").in_process(import_file, upload, visit.words.language)
        if game is not None:
            visit.use_words_of(manifest(game))
        if isinstance(result, list):
            raise on_lines(visit, [*result, *result.warnings])
        warnings = [visit.words("check-warning", problem=_on_line(visit, each)) for each in result.warnings]
        return result.text, [result.summary, *warnings]

    async def add(self, text: str, summary: FileSummary) -> FileRecord:
        await self.visit.enrol()
        return await asyncio.to_thread(self.library.add, self.owners, text, summary)

    def address(self, record: FileRecord) -> str:
        return f"{self.visit.root}/workshop/{record.id}"

    def editor_ref(self, summary: FileSummary) -> EditorRef:
        return EditorRef(summary.game, summary.format, self.visit.words.language, self.visit.root)

    async def work(
        self, size: int, work: Callable[..., T], *args: object, outlives_request: bool = False
    ) -> T:
        if size <= _SMALL:
            return await self.visit.work("pages", outlives_request=outlives_request).in_thread(work, *args)
        return await self.visit.work("files", outlives_request=outlives_request).in_process(work, *args)


def on_lines(visit: Visitor, problems: list[Problem]) -> Faulty:
    told = [(problem, visit.words.explain(problem)[0]) for problem in problems[:FAULTS_SHOWN]]
    return Faulty(
        [
            Problem(0, "file-problem", line=str(each.line), problem=text) if each.line else each
            for each, text in told
        ]
    )


def is_about_the_file(refusal: Refused) -> bool:
    """Rather than about the hall, which may be too busy to read it."""
    return isinstance(refusal, Faulty | Problem) or refusal.key in ("not-in-library", "other-games-file")


def _on_line(visit: Visitor, problem: Problem) -> str:
    return visit.words.explain(on_lines(visit, [problem]))[0]


async def library_of(visit: Visit) -> LibraryAccess:
    return LibraryAccess(visit)


MyLibrary = Annotated[LibraryAccess, Depends(library_of)]
