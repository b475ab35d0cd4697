"""One game in progress. A move is played on a clone and committed, and only then does anyone hear of it."""

import asyncio
from collections import Counter
from collections.abc import Awaitable, Callable, Iterable, Iterator, Mapping
from concurrent.futures import Executor
from contextlib import closing, contextmanager
from typing import Any, NamedTuple, TypeVar

from msgspec.structs import replace
from sqlalchemy import Connection

from dicehall.catalog import manifest
from dicehall.engine import Event, Move, Refused, Seat
from dicehall.tables.manual_dice import TypeRoll
from dicehall.tables.position import Position
from dicehall.tables.storage.records import Company, MoveRecord, Remark
from dicehall.tables.storage.store import REMARKS_SHOWN, Store, Stored, record_company, record_move
from dicehall.tables.tutorial import GUIDED, Place, path_of
from dicehall.tables.waiting import Waiting
from dicehall.tables.watcher import Watcher

T = TypeVar("T")

LOG_PAGE = 60
STAND_IN = "normal"


class LogPage(NamedTuple):
    entries: list[tuple[int, Event]]
    """Each event with the viewer's step, the oldest first."""
    cursor: int | None
    """Ask for the page before this step to get the earlier ones."""


class SeatRequest(NamedTuple):
    """A browser with an invitation asks the host for a seat that it says was its own."""

    id: str
    guest: str
    seat: int
    name: str


def require_step(position: Position, seat: int, step: int) -> None:
    clock = position.clock(seat)
    if not clock.prompt <= step <= clock.step:
        raise Refused("stale-step", step=str(step))


def rolls_of(position: Position, seat: int | None) -> list[TypeRoll]:
    """The answers to a die that this seat owes. The first leaves it to the hall."""
    if (asked := position.checkpoint.asked) is None or asked.seat != seat:
        return []
    return [TypeRoll(None), *map(TypeRoll, range(1, asked.question.sides + 1))]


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
        self.setup, self.company = stored.setup, stored.company
        self.manifest = manifest(self.setup.game)
        self.position, self.store = position, store
        self.remarks = tuple(remarks)
        self.present: Counter[int | None] = Counter()
        """Open pages, by seat."""
        self.reissues: Counter[int | None] = Counter()
        """It rises when a seat's keys are revoked, so that its open pages can be turned away."""
        self.seat_requests: tuple[SeatRequest, ...] = ()
        self.gone = False
        self._writer, self._moved = writer, moved
        self._turn = asyncio.Lock()
        self._watchers: set[Watcher] = set()

    @property
    def waiting(self) -> Waiting:
        return Waiting(self.setup, self.company, self.position)

    @property
    def people(self) -> list[int]:
        return self.waiting.people

    @property
    def bots(self) -> dict[int, str]:
        """Which bot plays each seat that one does, stand-ins included."""
        stand_in, has_bot = STAND_IN if STAND_IN in self.manifest.bots else "random", self.waiting.has_bot
        return {n: Seat.parse(seat).bot or stand_in for n, seat in enumerate(self.setup.seats) if has_bot(n)}

    async def submit(self, seat: int, step: int, move: str | Mapping[str, Any]) -> Position:
        """A person's move: a listed id or a command, chosen when their step was `step`."""

        def pick(position: Position) -> Move:
            require_step(position, seat, step)
            if self.company.chairs[seat].stand_in:
                raise Refused("bot-standing-in")
            if not isinstance(move, str):
                return self.manifest.game.read_command(move)
            for listed in (*position.sight(seat).moves, *rolls_of(position, seat)):
                if listed.id == move:
                    return listed
            if position.checkpoint.asked is not None:
                raise Refused("die-awaited")
            raise Refused("move-not-legal" if position.state.outcome is None else "game-is-over")

        return await self.play(seat, pick)

    async def play(self, seat: int, pick: Callable[[Position], Move]) -> Position:
        async def change() -> Position:
            before = self.position
            after, move_record = self._after(before, seat, pick(before))
            company, said = self._votes_after(before, seat, after)
            record = self.setup.id, move_record, before.checkpoint.state, after.checkpoint
            if company == self.company:
                saved = self.store.append_soon(*record)
                self._writer.submit(self.store.group_commit.commit)
                await asyncio.wrap_future(saved)
            else:
                await self.commit(company, *said, also=lambda db: record_move(db, *record))
            self.position = after
            return after

        return await self.in_turn(change)

    def _votes_after(self, before: Position, mover: int, after: Position) -> tuple[Company, list[Remark]]:
        """Playing on is a no. Only a move that the proposer sees counts, or the vote would give it away."""
        kept, said, waiting = [], [], self.waiting._replace(position=after)
        for vote in self.company.votes:
            if not self.waiting.has_bot(mover) and after.clock(vote.by) != before.clock(vote.by):
                if mover != vote.by and self.waiting.undecided(vote):
                    said = [Remark("played_on", mover, self.company.chairs[mover].name)]
            elif vote.matter == "export" or (after.back(vote.by) and waiting.undecided(vote)):
                kept.append(vote)
        return replace(self.company, votes=tuple(kept)), said

    def _after(self, before: Position, seat: int, move: Move) -> tuple[Position, MoveRecord]:
        game, seed, place = self.manifest.game, self.setup.seed, self.place_in_guide(before)
        if place and place.step and (place.step.seat, place.step.move) == (seat, move):
            return before.after(game, seed, seat, move, scripted=place.dice())
        chairs, bots, attendance = enumerate(self.company.chairs), self.bots, before.state.attendance
        typists = [n for n, chair in chairs if chair.own_dice and n not in bots and attendance(n) == "here"]
        return before.after(game, seed, seat, move, typists)

    @property
    def guided(self) -> bool:
        return GUIDED in self.setup.options

    def place_in_guide(self, position: Position) -> Place | None:
        """The state is saved afresh, because one that an earlier release stored lacks the newer fields."""
        return path_of(self.setup.game).get(self.manifest.game.save(position.state)) if self.guided else None

    async def in_turn(self, change: Callable[[], Awaitable[T]]) -> T:
        """Make one change at a time, and then tell everyone. It must commit before it alters the table."""

        async def alone() -> T:
            async with self._turn:
                if self.gone:
                    raise Refused("no-such-table")
                result = await change()
                self.notify()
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
                record_company(db, self.setup.id, company, *said)
                return also(db) if also else None

        result = await self.write(write)
        self.company, self.remarks = company, (*self.remarks, *said)[-REMARKS_SHOWN:]
        return result

    def notify(self) -> None:
        for watcher in self._watchers:
            watcher.put(self.position)

    @contextmanager
    def attend(self, seat: int | None) -> Iterator[None]:
        self.present[seat] += 1
        self.notify()
        try:
            yield
        finally:
            self.present -= Counter([seat])
            self.notify()

    @contextmanager
    def watch(self) -> Iterator[Watcher]:
        """The position now, then every later one, and the same again whenever the company changes."""
        (watcher := Watcher()).put(self.position)
        self._watchers.add(watcher)
        try:
            yield watcher
        finally:
            self._watchers.discard(watcher)

    async def log(self, position: Position, seat: int | None, before: int | None = None) -> LogPage:
        now = position.clock(seat).step + 1
        return await asyncio.to_thread(self._read_log, position.viewer(seat), seat, min(before or now, now))

    def history(self, position: Position, seat: int | None) -> Iterator[Event]:
        """All that this viewer has seen, the oldest first. It reads the store, so keep it off the loop."""
        moves = self.store.history(self.setup.id, position.viewer(seat), position.clock(seat).step + 1)
        for _, saved in reversed(list(moves)):
            yield from (event for event in self.manifest.game.read_events(saved) if event.seen_by(seat))

    def _read_log(self, viewer: int, seat: int | None, before: int) -> LogPage:
        """Pages are cut by what this viewer sees, so their length tells nothing of the rest."""
        entries: list[tuple[int, Event]] = []
        with closing(self.store.history(self.setup.id, viewer, before)) as history:
            for step, saved in history:
                if events := [
                    event for event in self.manifest.game.read_events(saved) if event.seen_by(seat)
                ]:
                    if len(entries) >= LOG_PAGE:
                        return LogPage(entries, entries[0][0])
                    entries[:0] = [(step, event) for event in events]
        return LogPage(entries, None)
