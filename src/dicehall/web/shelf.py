"""The library, as one visitor may use it."""

import asyncio
from collections.abc import Callable
from typing import Annotated, Any, NamedTuple, ParamSpec, TypeVar

from fastapi import Depends

from dicehall.catalog import Manifest, manifest, manifests
from dicehall.files.problems import Faulty, Problem
from dicehall.web.visit import Visit, Visitor
from dicehall.workshop.editing import Desk
from dicehall.workshop.library import Card, Keys, Label, Library, keys_of
from dicehall.workshop.reading import admit, report_of

P = ParamSpec("P")
T = TypeVar("T")

_SMALL = 200_000
"""Letters. Such a file is read in a moment, and should not queue behind the back room's long jobs."""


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


class Shelf:
    def __init__(self, visit: Visitor, keys: Keys) -> None:
        self.visit, self.keys = visit, keys
        self.library: Library = visit.connection.app.state.library

    async def entries(self, game: str | None = None) -> list[Entry]:
        """The visitor's own files, and those shared with everyone."""
        cards = await asyncio.to_thread(self.library.shelf, self.keys)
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

    async def table_options(self, id: str, only: Manifest | None = None) -> dict[str, Any]:
        card, content = await self.content(id, only)
        editor = self.desk(card.label).editor()
        return await asyncio.to_thread(editor.table_options, content) if editor else {"content": content}

    async def add(self, data: bytes) -> Card:
        """Keep a file of one of our formats. The answer must be `visit.remembered`, or it has no owner."""
        try:
            text, label = await self.work(len(data), admit, data)
        except Problem as problem:
            raise on_lines(self.visit, [problem]) from problem
        return await self.keep(text, label)

    async def keep(self, text: str, label: Label) -> Card:
        return await asyncio.to_thread(self.library.add, self.keys, text, label)

    def address(self, card: Card) -> str:
        return f"{self.visit.root}/workshop/{card.id}"

    def desk(self, label: Label) -> Desk:
        return Desk(label.game, label.format, self.visit.words.language, self.visit.root)

    async def work(self, size: int, work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        if size <= _SMALL:
            return await asyncio.to_thread(work, *args, **kwargs)
        return await self.visit.back_room.run(work, *args, **kwargs)


def on_lines(visit: Visitor, problems: list[Problem]) -> Faulty:
    told = [(str(problem.line or 1), visit.words.explain(problem)[0]) for problem in problems]
    return Faulty([Problem(0, "file-problem", line=line, problem=text) for line, text in told])


async def shelf_of(visit: Visit) -> Shelf:
    return Shelf(visit, keys_of(visit.guest, await visit.is_operator()))


MyShelf = Annotated[Shelf, Depends(shelf_of)]
