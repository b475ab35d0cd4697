"""The processes in which the hall's bots think: one as a rule, and more only while the others are stuck."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from time import monotonic

from dicehall.bots.process import Problem, Thinker
from dicehall.engine import Move

MOST = 4
SLOW = 0.5
"""Seconds of one thought, after which others no longer wait for it."""
SPARE_KEPT = 60


class Thinkers:
    def __init__(self) -> None:
        self._idle: list[Thinker] = []
        self._busy: set[Thinker] = set()
        self._threads = ThreadPoolExecutor(MOST, "thinker")
        self._queue, self._freed = asyncio.Lock(), asyncio.Event()
        self._tidying: asyncio.TimerHandle | None = None

    async def solve(self, problem: Problem) -> Move | None:
        """First come, first served. The wait does not count as thinking."""
        async with self._queue:
            self._busy.add(thinker := await self._next_free())
        loop = asyncio.get_running_loop()
        try:
            return await loop.run_in_executor(self._threads, thinker.solve, problem)
        except asyncio.CancelledError:
            thinker.end()
            raise
        finally:
            self._busy.remove(thinker)
            if not thinker.ended:
                self._idle.append(thinker)
            if self._idle[1:] and self._tidying is None:
                self._tidying = loop.call_later(SPARE_KEPT, self._retire, 1)
            self._freed.set()

    def close(self) -> None:
        """Once nobody is waiting for an answer."""
        self._retire(keep=0)
        self._threads.shutdown()

    async def _next_free(self) -> Thinker:
        while True:
            while self._idle:
                if (thinker := self._idle.pop()).is_sound():
                    return thinker
            long_ago = monotonic() - SLOW
            if len(self._busy) < MOST and all((since := t.since) and since < long_ago for t in self._busy):
                return Thinker()
            self._freed.clear()
            with suppress(TimeoutError):
                async with asyncio.timeout(SLOW / 2):
                    await self._freed.wait()

    def _retire(self, keep: int) -> None:
        if self._tidying is not None:
            self._tidying.cancel()
            self._tidying = None
        while len(self._idle) > keep:
            self._idle.pop(0).end()
