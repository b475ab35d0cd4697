"""Work that a page asks for, done so that no table and no other visitor waits for it.

Each kind has a queue of its own, in which a visitor has one turn at a time.
"""

import asyncio
import faulthandler
import gc
import signal
from collections import Counter, defaultdict
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable, Iterator
from contextlib import ExitStack, asynccontextmanager, contextmanager, suppress
from functools import partial
from typing import Literal, ParamSpec, TypeVar
from weakref import WeakValueDictionary

import anyio
from anyio import from_thread, to_process, to_thread
from anyio.from_thread import BlockingPortal
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect
from starlette.types import Receive

from dicehall.bots.workers import give_way
from dicehall.engine import Refused
from dicehall.lab.deadlines import deadline
from dicehall.tables.limits import Limits

P = ParamSpec("P")
T = TypeVar("T")

Kind = Literal["hints", "odds", "estimates", "files", "pages"]

_AT_ONCE: dict[Kind, int] = {"hints": 2, "odds": 2, "estimates": 2, "files": 2, "pages": 4}
_GRACE = 5
_STDERR = 2
_YOUNG_OBJECTS = 100_000
"""A large file is so many objects that, at Python's usual 700, collecting would take as long as reading."""


class WorkerPool:
    """Call it from the event loop."""

    def __init__(self, limits: Limits) -> None:
        self.limits = limits
        self._slots = {kind: asyncio.Semaphore(count) for kind, count in _AT_ONCE.items()}
        self._turns: WeakValueDictionary[tuple[Kind, str], asyncio.Lock] = WeakValueDictionary()
        self._queued: defaultdict[Kind, Counter[str]] = defaultdict(Counter)
        self._scopes: set[anyio.CancelScope] = set()
        self._closed = False
        self._files: BlockingPortal | None = None
        self._portals = ExitStack()

    async def run_in_process(self, kind: Kind, job: Callable[[], T]) -> T:
        """Files have workers of their own, which remember what they have read while others are estimating."""

        async def run() -> T:
            return await to_process.run_sync(job, cancellable=True, limiter=_no_limit())

        if kind != "files":
            return await run()
        # AnyIO keeps a pool of workers for each event loop.
        self._files = self._files or self._portals.enter_context(from_thread.start_blocking_portal())
        return await asyncio.wrap_future(self._files.start_task_soon(run))

    @asynccontextmanager
    async def turn(self, kind: Kind, guest: str, receive: Receive | None) -> AsyncIterator[None]:
        """Waits for it. The block is cancelled if the asker leaves, time runs out, or the hall closes."""
        own_turn, seconds = self._turns.setdefault((kind, guest), asyncio.Lock()), self.limits.work_seconds
        with self._place(kind, guest), self._cancellable(receive):
            async with own_turn, self._slots[kind]:
                with anyio.move_on_after(seconds) as counter:
                    yield
                if counter.cancelled_caught:
                    raise Refused("took-too-long", seconds=seconds)

    def close(self) -> None:
        self._closed = True
        for scope in self._scopes:
            scope.cancel()
        if self._files is not None:
            self._files.call(self._files.stop, True)
            self._files = None
        self._portals.close()

    @contextmanager
    def _place(self, kind: Kind, guest: str) -> Iterator[None]:
        queued = self._queued[kind]
        if queued[guest] >= self.limits.work_each:
            raise Refused("too-many-requests")
        if self._closed or queued.total() >= self.limits.back_room:
            raise Refused("hall-busy")
        queued[guest] += 1
        try:
            yield
        finally:
            queued -= Counter([guest])

    @contextmanager
    def _cancellable(self, receive: Receive | None) -> Iterator[None]:
        with anyio.CancelScope() as scope:
            self._scopes.add(scope)
            position_queue = asyncio.create_task(_cancel_on_disconnect(receive, scope)) if receive else None
            try:
                yield
            finally:
                self._scopes.remove(scope)
                if position_queue is not None:
                    position_queue.cancel()
        if scope.cancelled_caught:
            raise Refused("hall-busy") if self._closed else ClientDisconnect


class Work:
    """One visitor's, of one kind. It listens for their leaving, so read the request's body first."""

    def __init__(self, pool: WorkerPool, kind: Kind, guest: str, receive: Receive | None) -> None:
        self._turn = partial(pool.turn, kind, guest, receive)
        self._pool, self._kind = pool, kind
        self._seconds = pool.limits.work_seconds

    async def in_process(self, work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """At the lowest priority, in a worker that is killed to end it. It and its values must pickle."""
        job = partial(_as_worker, partial(work, *args, **kwargs), self._seconds)
        try:
            return await self._run(lambda: self._pool.run_in_process(self._kind, job))
        except (anyio.BrokenWorkerProcess, OSError) as error:
            raise Refused("hall-busy") from error

    async def in_thread(self, work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Only for what is soon done, because once begun it cannot be ended."""
        return await self._run(partial(to_thread.run_sync, partial(work, *args, **kwargs)))

    async def collect(self, items: Iterable[T], seconds: float | None = None) -> list[T]:
        """In a thread, which can be ended between items. After `seconds` it gives those that it has."""

        def gather() -> list[T]:
            found, out_of_time = [], deadline(seconds)
            for item in items:
                found.append(item)
                from_thread.check_cancelled()
                if out_of_time():
                    break
            return found

        return await self.in_thread(gather)

    async def _run(self, start: Callable[[], Awaitable[T]]) -> T:
        async with self._turn():
            return await start()


def _no_limit() -> anyio.CapacityLimiter:
    """AnyIO's own is shared by every kind, so a hint would wait for an estimate."""
    return anyio.CapacityLimiter(1)


async def _cancel_on_disconnect(receive: Receive, scope: anyio.CancelScope) -> None:
    with suppress(HTTPException):  # A body that nobody wanted has outgrown its limit.
        while (await receive())["type"] != "http.disconnect":
            pass
    scope.cancel()


def _as_worker(work: Callable[[], T], seconds: int) -> T:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the hall, which then ends this.
    give_way()
    gc.set_threshold(_YOUNG_OBJECTS)
    # With the hall killed, nothing else would end it.
    faulthandler.dump_traceback_later(seconds + _GRACE, file=_STDERR, exit=True)
    try:
        return work()
    finally:
        faulthandler.cancel_dump_traceback_later()
