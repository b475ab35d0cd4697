"""One game in progress. A move is played on a clone and committed, and only then does anyone hear of it."""

import asyncio
from collections import Counter
from collections.abc import Awaitable, Callable, Iterable, Iterator, Mapping
from concurrent.futures import Executor
from contextlib import closing, contextmanager
from typing import Any, Literal, NamedTuple, TypeVar

from sqlalchemy import Connection

from dicehall.catalog import manifest
from dicehall.engine import Event, Move, Refused, Seat
from dicehall.tables.guiding import GUIDED, Place, path_of
from dicehall.tables.position import Position
from dicehall.tables.records import Company, Happening, Remark
from dicehall.tables.store import REMARKS_SHOWN, Store, Stored, record_company

T = TypeVar("T")

LOG_PAGE = 60
STAND_IN = "normal"


class LogPage(NamedTuple):
    entries: list[tuple[int, Event]]
    """Each event with the viewer's step, the oldest first."""
    cursor: int | None
    """Ask for the page before this step to get the earlier ones."""


class Vote(NamedTuple):
    """Something that needs every person's consent. It lasts until a person moves, or the table sleeps."""

    matter: Literal["takeback", "export"]
    by: int
    agreed: frozenset[int]


class Knock(NamedTuple):
    """A browser with an invitation asks the host for a seat that it says was its own."""

    id: str
    guest: str
    seat: int
    name: str


def insist_on_step(position: Position, seat: int, step: int) -> None:
    clock = position.clock(seat)
    if not clock.prompt <= step <= clock.step:
        raise Refused("stale-step", step=str(step))


class Table:
    def __init__(
        self,
        stored: Stored,
        position: Position,
        remarks: Iterable[Remark],
        store: Store,
        writer: Executor,
        moved: Callable[["Table"], None],
    ) -> None:
        self.charter, self.company = stored.charter, stored.company
        self.parts = manifest(self.charter.game)
        self.position, self.store = position, store
        self.remarks = tuple(remarks)
        self.present: Counter[int | None] = Counter()
        """Open pages, by seat."""
        self.reissues: Counter[int | None] = Counter()
        """It rises when a seat's keys are revoked, so that its open pages can be turned away."""
        self.vote: Vote | None = None
        self.knocks: tuple[Knock, ...] = ()
        self.gone = False
        self._writer, self._moved = writer, moved
        self._turn = asyncio.Lock()
        self._watchers: set[asyncio.Queue[Position]] = set()

    @property
    def people(self) -> list[int]:
        """The seats that were set for people, but for spare ones that are not in use."""
        attendance, seats = self.position.state.attendance, enumerate(self.charter.seats)
        return [n for n, seat in seats if not Seat.parse(seat).bot and attendance(n) != "unused"]

    @property
    def bots(self) -> dict[int, str]:
        """Which bot plays each seat that one does, stand-ins included."""
        stand_in = STAND_IN if STAND_IN in self.parts.bots else "random"
        return {
            number: Seat.parse(seat).bot or stand_in
            for number, (seat, chair) in enumerate(zip(self.charter.seats, self.company.chairs, strict=True))
            if chair.stand_in or Seat.parse(seat).bot or self.position.state.attendance(number) == "tagging"
        }

    async def submit(self, seat: int, step: int, move: str | Mapping[str, Any]) -> Position:
        """A person's move: a listed id or a command, chosen when their step was `step`."""

        def pick(position: Position) -> Move:
            insist_on_step(position, seat, step)
            if self.company.chairs[seat].stand_in:
                raise Refused("bot-standing-in")
            if not isinstance(move, str):
                return self.parts.game.read_command(move)
            for listed in position.sight(seat).moves:
                if listed.id == move:
                    return listed
            raise Refused("move-not-legal" if position.state.outcome is None else "game-is-over")

        return await self.play(seat, pick)

    async def play(self, seat: int, pick: Callable[[Position], Move]) -> Position:
        async def change() -> Position:
            before = self.position
            after, happening = self._after(before, seat, pick(before))
            saved = self.store.append_soon(self.charter.id, happening, before.mark.state, after.mark)
            self._writer.submit(self.store.batches.commit)
            await asyncio.wrap_future(saved)
            self.position = after
            # Only a move that the proposer can see may end a vote, or the vote would give it away.
            if (
                self.vote
                and seat not in self.bots
                and after.clock(self.vote.by) != before.clock(self.vote.by)
            ):
                self.vote = None
            return after

        return await self.in_turn(change)

    def _after(self, before: Position, seat: int, move: Move) -> tuple[Position, Happening]:
        game, seed, place = self.parts.game, self.charter.seed, self.place_in_guide(before)
        if place and place.step and (place.step.seat, place.step.move) == (seat, move):
            return before.after(game, seed, seat, move, scripted=place.dice())
        chairs, bots, attendance = enumerate(self.company.chairs), self.bots, before.state.attendance
        typists = [n for n, chair in chairs if chair.own_dice and n not in bots and attendance(n) == "here"]
        return before.after(game, seed, seat, move, typists)

    @property
    def guided(self) -> bool:
        return GUIDED in self.charter.options

    def place_in_guide(self, position: Position) -> Place | None:
        return path_of(self.charter.game).get(position.mark.state) if self.guided else None

    async def in_turn(self, change: Callable[[], Awaitable[T]]) -> T:
        """Make one change at a time, and then tell everyone. It must commit before it alters the table."""

        async def alone() -> T:
            async with self._turn:
                if self.gone:
                    raise Refused("no-such-table")
                result = await change()
                self.stir()
                self._moved(self)
                return result

        # Shielded, or a caller who hangs up could leave a change committed but not swapped in.
        return await asyncio.shield(alone())

    async def write(self, action: Callable[..., T], *arguments: object) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._writer, action, *arguments)

    async def commit(
        self, company: Company, *said: Remark, also: Callable[[Connection], T] | None = None
    ) -> T | None:
        """Change who sits here and add to what was said, in one transaction with whatever `also` does."""

        def write() -> T | None:
            with self.store.database.writing() as db:
                record_company(db, self.charter.id, company, *said)
                return also(db) if also else None

        result = await self.write(write)
        self.company, self.remarks = company, (*self.remarks, *said)[-REMARKS_SHOWN:]
        return result

    def stir(self) -> None:
        for watcher in self._watchers:
            watcher.put_nowait(self.position)

    @contextmanager
    def attend(self, seat: int | None) -> Iterator[None]:
        self.present[seat] += 1
        self.stir()
        try:
            yield
        finally:
            self.present -= Counter([seat])
            self.stir()

    @contextmanager
    def watch(self) -> Iterator[asyncio.Queue[Position]]:
        """The position now, then every later one, and the same again whenever the company changes."""
        queue: asyncio.Queue[Position] = asyncio.Queue()
        queue.put_nowait(self.position)
        self._watchers.add(queue)
        try:
            yield queue
        finally:
            self._watchers.discard(queue)

    async def log(self, position: Position, seat: int | None, before: int | None = None) -> LogPage:
        now = position.clock(seat).step + 1
        return await asyncio.to_thread(self._read_log, position.viewer(seat), seat, min(before or now, now))

    def history(self, position: Position, seat: int | None) -> Iterator[Event]:
        """All that this viewer has seen, the oldest first. It reads the store, so keep it off the loop."""
        moves = self.store.history(self.charter.id, position.viewer(seat), position.clock(seat).step + 1)
        for _, saved in reversed(list(moves)):
            yield from (event for event in self.parts.game.read_events(saved) if event.seen_by(seat))

    def _read_log(self, viewer: int, seat: int | None, before: int) -> LogPage:
        """Pages are cut by what this viewer sees, so their length tells nothing of the rest."""
        entries: list[tuple[int, Event]] = []
        with closing(self.store.history(self.charter.id, viewer, before)) as history:
            for step, saved in history:
                if events := [event for event in self.parts.game.read_events(saved) if event.seen_by(seat)]:
                    if len(entries) >= LOG_PAGE:
                        return LogPage(entries, entries[0][0])
                    entries[:0] = [(step, event) for event in events]
        return LogPage(entries, None)
