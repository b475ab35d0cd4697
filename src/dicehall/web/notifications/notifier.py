"""Deciding when to call someone: a table has waited a little for them, and they are not looking at it."""

import asyncio
import logging
from collections import Counter
from collections.abc import Coroutine, Iterable

from dicehall.engine import Refused
from dicehall.tables.hall import Hall
from dicehall.tables.storage.notifications import CallRecord, NotificationStore
from dicehall.tables.table import Table
from dicehall.tables.waiting import Waiting
from dicehall.web.addresses import Addresses
from dicehall.web.notifications.sender import Sender
from dicehall.web.notifications.turns import awaited_vote, is_due

TRIES = 4
"""For a message that no service took. Each waits twice as long as the last."""
_RESUMED_DAYS = 30
"""A table that has been idle for longer calls nobody when the hall starts or moves."""
_log = logging.getLogger(__name__)


class Notifier:
    def __init__(self, hall: Hall, addresses: Addresses) -> None:
        self.store = NotificationStore(hall.store.database)
        self.sender = Sender(hall, addresses, self.store)
        self._hall, self._addresses, self._wait = hall, addresses, hall.limits.call_seconds
        self._looking: Counter[tuple[str, int]] = Counter()
        self._timers: dict[tuple[str, int], asyncio.Task[None]] = {}
        self._tasks: set[asyncio.Task[None]] = set()
        self._closed = False
        hall.listeners.append(self._table_changed)

    def start(self) -> None:
        self._spawn(self._follow_address())

    async def close(self) -> None:
        """A call that is still waiting is made after the next start."""
        self._closed = True
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    def start_looking(self, table: Table, seats: Iterable[int]) -> None:
        self._looking.update((table.setup.id, seat) for seat in seats)
        self._table_changed(table)

    def stop_looking(self, table: Table, seen: dict[int, int]) -> None:
        """`seen` has the last step that was shown for each of the seats."""
        self._looking -= Counter((table.setup.id, seat) for seat in seen)
        if seen and len(table.people) > 1:
            self._spawn(self._hall.run_on_writer(self.store.note_seen, table.setup.id, seen))
        self._table_changed(table)

    def _table_changed(self, table: Table) -> None:
        """It runs after every move, so it only sets and clears timers."""
        if len(people := table.people) < 2:
            return
        called = set() if table.gone else _called(table.waiting)
        for seat in people:
            key = (table.setup.id, seat)
            if seat in called and key not in self._looking:
                if key not in self._timers and (timer := self._spawn(self._wait_and_call(*key))):
                    self._timers[key] = timer
            elif timer := self._timers.pop(key, None):
                timer.cancel()

    async def _wait_and_call(self, id: str, seat: int, tried: int = 0) -> None:
        await asyncio.sleep(self._wait * 2**tried)
        del self._timers[id, seat]
        await self._call(id, seat, tried)

    async def _call(self, id: str, seat: int, tried: int = 0) -> None:
        holders = await asyncio.to_thread(self.store.holders, id)
        people = holders.get(seat, set())
        subscriptions = await asyncio.to_thread(self.store.subscriptions, people)
        subscriptions = [each for each in subscriptions if self.sender.origin_for(each)]
        chat = await asyncio.to_thread(self.store.group_chat)
        if not people or not (subscriptions or chat):
            return
        waiting = await asyncio.to_thread(self._read, id)
        occupants = waiting.meta.occupants
        others = {each for each in waiting.people if not occupants[each].free and holders.get(each) != people}
        if not others:  # Alone, or all at one screen.
            return
        # Someone with several seats is called once, to the first of them that is waited for.
        seats = sorted(each for each in _called(waiting) if holders.get(each) == people)
        if seats[:1] != [seat] or (id, seat) in self._looking:
            return
        before, is_new = await self._hall.run_on_writer(self._record_call, waiting, seat, others)
        if before is None:
            return
        sends = [self.sender.push_turn(each, waiting, seat) for each in subscriptions]
        sends += [self.sender.chat_turn(chat, waiting, seat)] if chat and is_new else []
        if sends and not any(await asyncio.gather(*sends)):
            await self._hall.run_on_writer(self.store.save_call, id, seat, before)
            retry = tried + 1 < TRIES and (id, seat) not in self._timers
            if retry and (timer := self._spawn(self._wait_and_call(id, seat, tried + 1))):
                self._timers[id, seat] = timer

    def _record_call(self, waiting: Waiting, seat: int, others: set[int]) -> tuple[CallRecord | None, bool]:
        """The record that it replaced if a call is to be made, and whether that is this turn's first.

        It runs on the writer and before anything is sent, so that neither a race nor a crash can call twice.
        """
        id, position, public = waiting.setup.id, waiting.position, self._addresses.public or ""
        last = self.store.last_call(id, seat)
        is_new = is_due(waiting, seat, last, self.store.moves_since(id, seat, last.number), others)
        link_is_dead = bool(public and (last.step or last.vote) and last.address != public)
        if not (is_new or link_is_dead):
            return None, False
        record = last._replace(address=public)
        if vote := awaited_vote(waiting, seat):
            record = record._replace(vote=vote)
        elif is_new:
            step, number = position.counter(seat).step, position.checkpoint.number
            record = record._replace(step=step, number=number, answered=False)
        self.store.save_call(id, seat, record)
        return last, is_new

    def _read(self, id: str) -> Waiting:
        stored, position = self._hall.read(id)
        return Waiting(stored.setup, stored.meta, position)

    async def _follow_address(self) -> None:
        """Catches up after a start, and again whenever a new address has held for a while."""
        settled: str | None = ""
        while True:
            public = self._addresses.public
            await asyncio.sleep(self._wait)
            if public == self._addresses.public != settled:
                settled = public
                await _logging_faults(self._resume_calls())
                if public:
                    self._spawn(self._announce(public))

    async def _resume_calls(self) -> None:
        for id in await asyncio.to_thread(self.store.tables_to_resume, _RESUMED_DAYS * 86400):
            await _logging_faults(self._resume(id))

    async def _resume(self, id: str) -> None:
        waiting = await asyncio.to_thread(self._read, id)
        if any(wait.bot for wait in waiting.waits()):
            await self._hall.table(id)  # Bots play only once it is awake, and a person may be next.
        seats = [seat for seat in _called(waiting) if (id, seat) not in self._timers]
        await asyncio.gather(*(self._call(id, seat) for seat in seats))

    async def _announce(self, public: str) -> None:
        """To those whom no call has brought the new address."""
        for tried in range(TRIES):
            await asyncio.sleep(self._wait * 2**tried)
            if public != self._addresses.public:
                return
            sends = [
                self.sender.push_moved(each)
                for each in await asyncio.to_thread(self.store.subscriptions)
                if self.sender.origin_for(each) == public != each.told
            ]
            if all(await asyncio.gather(*sends, self._announce_in_chat(public))):
                return

    async def _announce_in_chat(self, public: str) -> bool:
        chat = await asyncio.to_thread(self.store.group_chat)
        if chat is None or chat.told == public:
            return True
        if sent := await self.sender.chat_moved(chat):
            await self._hall.run_on_writer(self.store.note_chat_told, public)
        return sent

    def _spawn(self, job: Coroutine[None, None, None]) -> asyncio.Task[None] | None:
        if self._closed:
            job.close()
            return None
        self._tasks.add(task := asyncio.create_task(_logging_faults(job)))
        task.add_done_callback(self._tasks.discard)
        task.add_done_callback(lambda _: job.close())  # It may have been cancelled before it began.
        return task


def _called(waiting: Waiting) -> set[int]:
    return {wait.seat for wait in waiting.waits() if not wait.bot}


async def _logging_faults(job: Coroutine[None, None, None]) -> None:
    try:
        await job
    except Refused:
        pass  # A deleted or damaged table, or a full disk. Its pages say so.
    except Exception:
        _log.exception("A call could not be made")
