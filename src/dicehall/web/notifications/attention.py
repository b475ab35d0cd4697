"""Whether someone is looking at one open page. A live socket does not show that."""

import asyncio

from dicehall.tables.table import Table
from dicehall.web.notifications.notifier import Notifier

SILENT_SECONDS = 40
"""A page reports every 15 s. A phone may be locked before its page can say so, and then falls silent."""


class Attention:
    def __init__(self, notifier: Notifier, table: Table, seats: list[int]) -> None:
        self._notifier, self._table, self._seats = notifier, table, seats
        self._expiry: asyncio.TimerHandle | None = None

    def report(self, visible: bool) -> None:
        if not visible:
            return self.close()
        if self._expiry is None:
            self._notifier.start_looking(self._table, self._seats)
        else:
            self._expiry.cancel()
        self._expiry = asyncio.get_running_loop().call_later(SILENT_SECONDS, self._stop, self._steps())
        return None

    def close(self) -> None:
        self._stop(self._steps())

    def _steps(self) -> dict[int, int]:
        return {seat: self._table.position.counter(seat).step for seat in self._seats}

    def _stop(self, seen: dict[int, int]) -> None:
        if self._expiry is not None:
            self._expiry.cancel()
            self._expiry = None
            self._notifier.stop_looking(self._table, seen)
