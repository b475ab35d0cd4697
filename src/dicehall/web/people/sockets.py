"""Whose each open socket is, so that a person who loses their rights loses their open pages too."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager


class Disconnected(Exception):
    pass


class OpenSockets:
    def __init__(self) -> None:
        self._owners: dict[asyncio.Timeout, str] = {}

    @asynccontextmanager
    async def held_by(self, person: str) -> AsyncIterator[None]:
        """What runs inside is cancelled by `disconnect`."""
        deadline = asyncio.timeout(None)
        try:
            async with deadline:
                self._owners[deadline] = person
                yield
        except TimeoutError:
            if deadline.expired():
                raise Disconnected from None
            raise
        finally:
            self._owners.pop(deadline, None)

    def disconnect(self, person: str) -> None:
        """A page that still has the right connects again by itself."""
        for deadline in [each for each, owner in self._owners.items() if owner == person]:
            del self._owners[deadline]
            deadline.reschedule(0)
