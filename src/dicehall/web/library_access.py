"""The library, as one visitor may use it."""

import asyncio
from collections.abc import Callable
from typing import Annotated, Any, NamedTuple, TypeVar

from fastapi import Depends

from dicehall.catalog import Manifest, manifest, manifests
from dicehall.files.importing import Upload
from dicehall.files.problems import Faulty, Problem
from dicehall.web.deps import Visit, Visitor
from dicehall.workshop.editing import FAULTS_SHOWN, Desk
from dicehall.workshop.importing import import_file
from dicehall.workshop.library import Card, Keys, Label, Library, keys_of
from dicehall.workshop.reading import admit, is_ours, report_of

T = TypeVar("T")

_SMALL = 200_000
"""Letters. Such a file is read in a moment, and should not queue behind large ones."""


class Entry(NamedTuple):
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


class LibraryAccess:
    def __init__(self, visit: Visitor, keys: Keys) -> None:
        self.visit, self.keys = visit, keys
        self.library: Library = visit.connection.app.state.library

    async def entries(self, game: str | None = None, linked: str = "") -> list[Entry]:
        """The visitor's own files, those shared with everyone, and the one that a link led to."""
        cards = await asyncio.to_thread(self.library.shelf, self.keys)
        if linked and all(card.id != linked for card in cards):
            cards.insert(0, await self.card(linked))
        games = manifests() if game is None else [game]
        return [self.entry(card) for card in cards if card.label.game in games]

    def entry(self, card: Card) -> Entry:
        label, editor = card.label, self.desk(card.label).editor()
        words = manifest(label.game).words(self.visit.words.language)
        return Entry(
            id=card.id,
            game=label.game,
            format=label.format,
            title=words.text(label.title) or words("workshop-untitled"),
            kind=words(f"editor-{editor.kind}" if editor else "game"),
            icon=editor.icon if editor else "file-text",
            own=card.owner in self.keys,
            sharing=card.sharing,
            problems=label.problems,
        )

    async def card(self, id: str, *, to_change: bool = False) -> Card:
        card = await asyncio.to_thread(self.library.card, id, self.keys, to_change=to_change)
        self.visit.turn_to(manifest(card.label.game))
        return card

    async def text(self, card: Card) -> str:
        return await asyncio.to_thread(self.library.text, card)

    async def content(self, id: str, only: Manifest | None = None) -> tuple[Card, Any]:
        """What the game's reader makes of that file. One with problems is refused, with their lines."""
        card = await self.card(id)
        if only is not None and only.id != card.label.game:
            raise Problem(0, "other-games-file")
        text = await self.text(card)
        report = await self.work(len(text), report_of, text, card.label)
        if report.problems:
            raise on_lines(self.visit, report.problems)
        return card, report.content

    async def bring(self, upload: Upload) -> tuple[Card, list[str]]:
        """Keep a file, ours or another tool's. The answer must be `visit.remembered`, or it has no owner."""
        data, notes = upload.data, list[str]()
        try:
            if not await self.work(len(data), is_ours, data):
                text, notes = await self.imported(upload)
                data = text.encode()
            text, label = await self.work(len(data), admit, data)
        except Problem as problem:
            raise on_lines(self.visit, [problem]) from problem
        return await self.keep(text, label), notes

    async def imported(self, upload: Upload) -> tuple[str, list[str]]:
        """The text of a file of ours, and what to tell whoever brought it."""
        visit = self.visit
        game, result = await visit.work("files").in_process(import_file, upload, visit.words.language)
        if game is not None:
            visit.turn_to(manifest(game))
        if isinstance(result, list):
            raise on_lines(visit, result)
        warnings = [visit.words("check-warning", problem=_on_line(visit, each)) for each in result.warnings]
        return result.text, [result.summary, *warnings]

    async def keep(self, text: str, label: Label) -> Card:
        return await asyncio.to_thread(self.library.add, self.keys, text, label)

    def address(self, card: Card) -> str:
        return f"{self.visit.root}/workshop/{card.id}"

    def desk(self, label: Label) -> Desk:
        return Desk(label.game, label.format, self.visit.words.language, self.visit.root)

    async def work(self, size: int, work: Callable[..., T], *args: Any, outlives_request: bool = False) -> T:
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


def _on_line(visit: Visitor, problem: Problem) -> str:
    return visit.words.explain(on_lines(visit, [problem]))[0]


async def library_of(visit: Visit) -> LibraryAccess:
    return LibraryAccess(visit, keys_of(visit.guest, await visit.is_operator()))


MyLibrary = Annotated[LibraryAccess, Depends(library_of)]
