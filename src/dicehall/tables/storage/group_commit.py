"""Committing together the moves that wait for the writer, since a commit costs the same however full."""

from collections import deque
from collections.abc import Callable, Sequence
from concurrent.futures import Future

from sqlalchemy import Connection

from dicehall.tables.storage.database import Database

Change = Callable[[Connection], None]
_Waiting = tuple[Change, Future[None]]


class GroupCommit:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._waiting: deque[_Waiting] = deque()

    def add(self, change: Change) -> Future[None]:
        """From any thread. It is done once a `commit` has saved it, or failed to. It may be run twice."""
        saved: Future[None] = Future()
        saved.set_running_or_notify_cancel()
        self._waiting.append((change, saved))
        return saved

    def commit(self) -> None:
        """All that is waiting. Only the writer's thread calls this."""
        if batch := [self._waiting.popleft() for _ in range(len(self._waiting))]:
            self._commit(batch)

    def _commit(self, batch: Sequence[_Waiting]) -> None:
        begun = False
        try:
            with self._database.writing() as db:
                begun = True
                for change, _ in batch:
                    change(db)
        except Exception as error:
            if len(batch) == 1 or not begun:  # A locked database would keep each waiting in turn.
                for _, saved in batch:
                    saved.set_exception(error)
            else:  # One table's fault must not refuse the others' moves.
                for alone in batch:
                    self._commit([alone])
        else:
            for _, saved in batch:
                saved.set_result(None)
