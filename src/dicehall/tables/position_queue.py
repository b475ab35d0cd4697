"""The positions that one open page has yet to be sent."""

import asyncio
from collections import deque

from dicehall.tables.position import Position

BACKLOG = 100


class FellBehind(Exception):
    """The page must connect again, and start from the position as it is then."""


class PositionQueue:
    def __init__(self) -> None:
        self._waiting: deque[Position] = deque()
        self._news = asyncio.Event()
        self._behind = False

    def __len__(self) -> int:
        return len(self._waiting)

    def put(self, position: Position) -> None:
        if self._behind or (self._waiting and self._waiting[-1] is position):
            return
        self._waiting.append(position)
        if len(self._waiting) > BACKLOG:
            self._behind = True
            self._waiting.clear()
        self._news.set()

    async def get(self) -> Position:
        while not (self._waiting or self._behind):
            self._news.clear()
            await self._news.wait()
        if self._behind:
            raise FellBehind
        return self._waiting.popleft()
