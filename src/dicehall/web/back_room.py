"""Seconds of work that a page asks for, done in other processes so that no table waits."""

import asyncio
import os
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import contextmanager
from typing import ParamSpec, TypeVar

from dicehall.bots.workers import worker_pool
from dicehall.engine import Refused
from dicehall.tables.limits import Limits

P = ParamSpec("P")
T = TypeVar("T")

_MOST_WORKERS = 4


class BackRoom:
    """Its workers start when they are first needed, and run at the lowest priority."""

    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._pool: ProcessPoolExecutor | None = None
        self._waiting = 0
        self._served: set[str] = set()

    @contextmanager
    def serving(self, guest: str) -> Iterator[None]:
        """One at a time for each visitor, so that nobody fills the room alone."""
        if guest in self._served:
            raise Refused("too-many-requests")
        self._served.add(guest)
        try:
            yield
        finally:
            self._served.remove(guest)

    async def run(self, work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """The work must end by itself, and it and its values must pickle."""
        if self._waiting >= self._limits.back_room:
            raise Refused("hall-busy")
        pool = self._pool = self._pool or worker_pool(min(os.cpu_count() or 1, _MOST_WORKERS))
        self._waiting += 1
        try:
            return await asyncio.wrap_future(pool.submit(work, *args, **kwargs))
        except BrokenExecutor as error:
            if self._pool is pool:
                self._pool = None
            raise Refused("hall-busy") from error
        finally:
            self._waiting -= 1

    def close(self) -> None:
        if self._pool is not None:
            self._pool.shutdown(wait=False, cancel_futures=True)
