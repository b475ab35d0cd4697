"""The processes in which the hall's bots think: one as a rule, and more only while the others are stuck."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from time import monotonic

from dicehall.bots.process import BotJob, BotProcess
from dicehall.engine import Move

MOST = 4
SLOW = 0.5
"""Seconds of one thought, after which others no longer wait for it."""
SPARE_KEPT = 60


class BotPool:
    def __init__(self) -> None:
        self._idle: list[BotProcess] = []
        self._busy: set[BotProcess] = set()
        self._threads = ThreadPoolExecutor(MOST, "thinker")
        self._queue, self._freed = asyncio.Lock(), asyncio.Event()
        self._tidying: asyncio.TimerHandle | None = None

    async def solve(self, problem: BotJob) -> Move | None:
        """First come, first served. The wait does not count as thinking."""
        async with self._queue:
            self._busy.add(bot_process := await self._next_free())
        loop = asyncio.get_running_loop()
        try:
            return await loop.run_in_executor(self._threads, bot_process.solve, problem)
        except asyncio.CancelledError:
            bot_process.end()
            raise
        finally:
            self._busy.remove(bot_process)
            if not bot_process.ended:
                self._idle.append(bot_process)
            if self._idle[1:] and self._tidying is None:
                self._tidying = loop.call_later(SPARE_KEPT, self._retire, 1)
            self._freed.set()

    def close(self) -> None:
        """Once nobody is waiting for an answer."""
        self._retire(keep=0)
        self._threads.shutdown()

    async def _next_free(self) -> BotProcess:
        while True:
            while self._idle:
                if (bot_process := self._idle.pop()).is_sound():
                    return bot_process
            long_ago = monotonic() - SLOW
            if len(self._busy) < MOST and all((since := t.since) and since < long_ago for t in self._busy):
                return BotProcess()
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
