"""One game in progress. A move is played on a clone and committed, and only then does anyone hear of it.

Only this module assigns to a table's fields. Others write a `@locked` function that calls `Table.commit`.
"""

import asyncio
import dataclasses
from collections import Counter
from collections.abc import Awaitable, Callable, Coroutine, Iterable, Iterator, Mapping
from concurrent.futures import Executor
from contextlib import closing, contextmanager
from functools import partial, wraps
from typing import Concatenate, NamedTuple, ParamSpec, TypeVar

from msgspec.structs import replace
from sqlalchemy import Connection

from dicehall.catalog import manifest
from dicehall.engine import Event, Move, Refused, Seat
from dicehall.engine.pictures import mentioned_in, shown_by
from dicehall.tables.manual_dice import TypeRoll
from dicehall.tables.position import Position, position_of
from dicehall.tables.position_queue import PositionQueue
from dicehall.tables.storage.pictures import Holder, share
from dicehall.tables.storage.records import ChatMessage, MoveRecord, TableMeta
from dicehall.tables.storage.results import record_result
from dicehall.tables.storage.store import CHAT_SHOWN, Store, StoredTable, record_meta, record_move
from dicehall.tables.tutorial import GUIDED, TutorialProgress, path_of
from dicehall.tables.waiting import Waiting

P = ParamSpec("P")
T = TypeVar("T")

LOG_PAGE = 60
STAND_IN = "normal"
HINT_BOT = "hard"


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
    counter = position.counter(seat)
    if not counter.prompt <= step <= counter.step:
        raise Refused("stale-step", step=str(step))


def roll_answers(position: Position, seat: int | None) -> list[TypeRoll]:
    """The answers to a die that this seat owes. The first leaves it to the hall."""
    if (pending_roll := position.checkpoint.pending_roll) is None or pending_roll.seat != seat:
        return []
    return [TypeRoll(None), *map(TypeRoll, range(1, pending_roll.question.sides + 1))]


def locked(
    change: Callable[Concatenate["Table", P], Awaitable[T]],
) -> Callable[Concatenate["Table", P], Coroutine[None, None, T]]:
    """Makes every call of a function, whose first argument is a table, go through `Table.run_locked`."""

    @wraps(change)
    async def run(table: "Table", /, *args: P.args, **kwargs: P.kwargs) -> T:
        return await table.run_locked(partial(change, table, *args, **kwargs))

    return run


class Table:
    def __init__(
        self,
        stored: StoredTable,
        position: Position,
        chat: Iterable[ChatMessage],
        store: Store,
        writer: Executor,
        on_change: Callable[["Table"], None],
    ) -> None:
        self.setup, self.meta = stored.setup, stored.meta
        self.manifest = manifest(self.setup.game)
        self.position, self.store = position, store
        self.chat = tuple(chat)
        self.present: Counter[int | None] = Counter()
        """Open pages, by seat."""
        self.reissues: Counter[int | None] = Counter()
        """It rises when a seat's keys are revoked, so that its open pages can be turned away."""
        self.seat_requests: tuple[SeatRequest, ...] = ()
        self.gone = False
        self._writer, self._on_change = writer, on_change
        self._lock = asyncio.Lock()
        self._queues: set[PositionQueue] = set()

    @property
    def waiting(self) -> Waiting:
        return Waiting(self.setup, self.meta, self.position)

    @property
    def people(self) -> list[int]:
        return self.waiting.people

    @property
    def bots(self) -> dict[int, str]:
        """Which bot plays each seat that one does, stand-ins included."""
        stand_in, has_bot = STAND_IN if STAND_IN in self.manifest.bots else "random", self.waiting.has_bot
        return {n: Seat.parse(seat).bot or stand_in for n, seat in enumerate(self.setup.seats) if has_bot(n)}

    @locked
    async def submit(self, seat: int, step: int, move: str | Mapping[str, object]) -> Position:
        """A person's move: a listed id or a command, chosen when their step was `step`."""
        require_step(self.position, seat, step)
        if self.meta.occupants[seat].stand_in:
            raise Refused("bot-standing-in")
        if isinstance(move, str):
            return await self._play(seat, self._listed_move(seat, move))
        command = self.manifest.game.read_command(move)
        return await self._play(seat, command, await self._taking_pictures(seat, command))

    async def _taking_pictures(self, seat: int, command: Move) -> Callable[[Connection], None] | None:
        """A seat may name only what it has uploaded or been shown, or naming a hidden one would show it."""
        if not (named := mentioned_in(command)):
            return None
        own = Holder.seat(self.setup.id, seat)
        uploaded = await asyncio.to_thread(self.store.pictures.held_by, own)
        if named - uploaded - shown_by(self.position.observe(seat).view):
            raise Refused("no-such-picture")
        return lambda db: share(db, own, Holder("table", self.setup.id), named)

    @locked
    async def play(self, seat: int, pick: Callable[[Position], Move]) -> Position:
        """`pick` is given the position as it is once the lock is held, and may refuse."""
        return await self._play(seat, pick(self.position))

    def _listed_move(self, seat: int, id: str) -> Move:
        position = self.position
        for listed in (*position.observe(seat).moves, *roll_answers(position, seat)):
            if listed.id == id:
                return listed
        if position.checkpoint.pending_roll is not None:
            raise Refused("die-awaited")
        raise Refused("move-not-legal" if position.state.outcome is None else "game-is-over")

    async def _play(
        self, seat: int, move: Move, also: Callable[[Connection], None] | None = None
    ) -> Position:
        after, move_record = self._after(self.position, seat, move)
        meta, messages = self._votes_after(self.position, seat, after)
        await self.commit(meta, *messages, move=(after, move_record), also=also)
        return after

    def _votes_after(
        self, before: Position, mover: int, after: Position
    ) -> tuple[TableMeta, list[ChatMessage]]:
        """Playing on is a no. Only a move that the proposer sees counts, or the vote would give it away."""
        kept, messages, waiting = [], [], self.waiting._replace(position=after)
        for vote in self.meta.votes:
            if not self.waiting.has_bot(mover) and after.counter(vote.by) != before.counter(vote.by):
                if mover != vote.by and self.waiting.undecided(vote):
                    messages = [ChatMessage("played_on", mover, self.meta.occupants[mover].name)]
            elif vote.matter == "export" or (after.undo_point(vote.by) and waiting.undecided(vote)):
                kept.append(vote)
        return replace(self.meta, votes=tuple(kept)), messages

    def _after(self, before: Position, seat: int, move: Move) -> tuple[Position, MoveRecord]:
        game, seed, place = self.manifest.game, self.setup.seed, self.place_in_guide(before)
        if place and place.step and (place.step.seat, place.step.move) == (seat, move):
            return before.after(game, seed, seat, move, scripted=place.dice())
        occupants, bots, attendance = enumerate(self.meta.occupants), self.bots, before.state.attendance
        manual_rollers = [
            n for n, occupant in occupants if occupant.own_dice and n not in bots and attendance(n) == "here"
        ]
        return before.after(game, seed, seat, move, manual_rollers)

    @property
    def guided(self) -> bool:
        return GUIDED in self.setup.options

    def place_in_guide(self, position: Position) -> TutorialProgress | None:
        """The state is saved afresh, because one that an earlier release stored lacks the newer fields."""
        if not self.guided:
            return None
        return path_of(self.setup.game, self.setup.options).get(self.manifest.game.save(position.state))

    async def run_locked(self, change: Callable[[], Awaitable[T]]) -> T:
        """Make one change at a time, and then tell everyone."""
        # Shielded, or a caller who hangs up could leave a change committed but not swapped in.
        return await asyncio.shield(self._run_locked(change))

    async def _run_locked(self, change: Callable[[], Awaitable[T]]) -> T:
        async with self._lock:
            if self.gone:
                raise Refused("no-such-table")
            result = await change()
            self.notify()
            self._on_change(self)
            return result

    async def commit(
        self,
        meta: TableMeta,
        *messages: ChatMessage,
        move: tuple[Position, MoveRecord] | None = None,
        also: Callable[[Connection], T] | None = None,
        revoked_seat: int | None = None,
        must_save: bool = True,
    ) -> T | None:
        """Save a change in one transaction, and only then swap it in. Call it with the lock held.

        `also` joins the transaction, and its result is returned. `revoked_seat` is one whose keys it revokes.
        Without `must_save`, the change is swapped in even if the disk refuses it.
        """
        id, before, result = self.setup.id, self.position.checkpoint.state, None
        was_over = self.position.state.outcome is not None
        ends_or_resumes = move is not None and (move[0].state.outcome is not None) != was_over

        def save() -> T | None:
            with self.store.database.writing() as db:
                record_meta(db, id, meta, *messages)
                if move:
                    record_move(db, id, move[1], before, move[0].checkpoint)
                    if ends_or_resumes and not self.guided:
                        record_result(db, self.setup, meta, move[0].state, self.bots)
                return also(db) if also else None

        try:
            if move and meta == self.meta and not (messages or also or ends_or_resumes):
                # Most moves: they share commits.
                saved = self.store.append_soon(id, move[1], before, move[0].checkpoint)
                self._writer.submit(self.store.group_commit.commit)
                await asyncio.wrap_future(saved)
            else:
                result = await asyncio.wrap_future(self._writer.submit(save))
        except Refused:
            if must_save:
                raise
        self.position = move[0] if move else self.position
        if messages:
            self.chat = (*self.chat, *messages)[-CHAT_SHOWN:]
        self.meta = meta
        if revoked_seat is not None:
            self.reissues[revoked_seat] += 1
            self.seat_requests = tuple(each for each in self.seat_requests if each.seat != revoked_seat)
        return result

    async def reload(self) -> None:
        """Catch up with what a repair has stored. Call it with the lock held."""
        stored = await asyncio.to_thread(self.store.load, self.setup.id)
        position = await asyncio.to_thread(position_of, stored)
        self.chat = tuple(await asyncio.to_thread(self.store.chat, self.setup.id))
        self.meta, self.position = stored.meta, dataclasses.replace(position, rewound=True)

    def mark_deleted(self) -> None:
        self.gone = True

    def set_seat_requests(self, requests: Iterable[SeatRequest]) -> None:
        """They are never stored, so they need no commit."""
        self.seat_requests = tuple(requests)
        self.notify()

    def notify(self) -> None:
        for queue in self._queues:
            queue.put(self.position)

    @contextmanager
    def track_presence(self, seat: int | None) -> Iterator[None]:
        self.present[seat] += 1
        self.notify()
        try:
            yield
        finally:
            self.present -= Counter([seat])
            self.notify()

    @contextmanager
    def watch(self) -> Iterator[PositionQueue]:
        """The position now, then every later one, and the same again whenever anything else changes."""
        (queue := PositionQueue()).put(self.position)
        self._queues.add(queue)
        try:
            yield queue
        finally:
            self._queues.discard(queue)

    async def log(self, position: Position, seat: int | None, before: int | None = None) -> LogPage:
        now = position.counter(seat).step + 1
        return await asyncio.to_thread(self._read_log, position.viewer(seat), seat, min(before or now, now))

    def history(self, position: Position, seat: int | None) -> Iterator[Event]:
        """All that this viewer has seen, the oldest first. It reads the store, so keep it off the loop."""
        moves = self.store.history(self.setup.id, position.viewer(seat), position.counter(seat).step + 1)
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
