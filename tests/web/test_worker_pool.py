"""Work that visitors start. The endless jobs here would hang a test that failed to end them."""

import asyncio
import itertools
import os
import sys
import threading
import time

import pytest
from starlette.requests import ClientDisconnect

from dicehall.engine import Refused
from dicehall.files.document import read_document
from dicehall.files.problems import Problem
from dicehall.tables.limits import Limits
from dicehall.web.worker_pool import Work, WorkerPool

pytestmark = pytest.mark.anyio


def endless(note):
    note.with_suffix(".new").write_text(str(os.getpid()))
    note.with_suffix(".new").rename(note)
    time.sleep(3600)


def is_running(pid):
    if sys.platform == "win32":
        pytest.skip("Signal 0 is not a question on Windows.")
    try:
        os.kill(pid, 0)
    except ProcessLookupError:
        return False
    return True


class Asker:
    def __init__(self, room, kind, guest="someone"):
        self.left = asyncio.Event()
        self.work = Work(room, kind, guest, self._receive)

    async def _receive(self):
        await self.left.wait()
        return {"type": "http.disconnect"}

    async def start_endless(self, note):
        self.task = asyncio.create_task(self.work.in_process(endless, note))
        while not note.exists():
            assert not self.task.done()
            await asyncio.sleep(0.02)
        self.pid = int(note.read_text())
        return self


@pytest.fixture
async def room():
    yield (room := WorkerPool(Limits(back_room=3, work_each=2)))
    room.close()


async def test_a_refusal_is_passed_on_and_a_dead_worker_is_replaced(room):
    work = Asker(room, "files").work
    with pytest.raises(Problem) as raised:
        await work.in_process(read_document, b"a: 1\nb: *c")
    assert (raised.value.line, raised.value.key, raised.value.details) == (2, "unknown-alias", {"word": "c"})
    with pytest.raises(Refused, match="hall busy"):
        await work.in_process(os._exit, 1)
    assert await work.in_process(os.getpid) != os.getpid()


async def test_estimates_hold_up_no_hint_and_are_killed_when_the_asker_leaves_or_the_hall_closes(
    room, tmp_path
):
    one, two = [await Asker(room, "estimates", name).start_endless(tmp_path / name) for name in "ab"]
    assert await Asker(room, "hints", "a").work.in_process(abs, -1) == 1

    one.left.set()
    with pytest.raises(ClientDisconnect):
        await one.task
    assert (is_running(one.pid), is_running(two.pid)) == (False, True)
    assert await Asker(room, "estimates", "c").work.in_process(abs, -1) == 1

    room.close()
    with pytest.raises(Refused, match="hall busy"):
        await two.task
    assert not is_running(two.pid)


async def test_work_is_stopped_past_its_budget():
    room = WorkerPool(Limits(work_seconds=1))
    with pytest.raises(Refused, match="took too long"):
        await Asker(room, "files").work.in_process(time.sleep, 3600)
    with pytest.raises(Refused, match="took too long"):
        await Asker(room, "pages").work.collect(time.sleep(0.01) for _ in itertools.count())


async def test_a_thread_is_ended_between_items_or_gives_those_that_it_has(room):
    asker = Asker(room, "odds")
    assert await asker.work.collect(itertools.count(), seconds=0) == [0]
    loop = asyncio.get_running_loop()
    with pytest.raises(ClientDisconnect):
        await asker.work.collect(loop.call_soon_threadsafe(asker.left.set) for _ in itertools.count())


async def test_one_visitor_has_one_turn_at_a_time_and_a_crowd_is_turned_away(room):
    gate, ran = threading.Event(), []

    async def ask(guest, work, *args):
        asker = Asker(room, "pages", guest)
        asker.task = asyncio.create_task(asker.work.in_thread(work, *args))
        await asyncio.sleep(0)
        return asker

    try:
        first, second = await ask("greedy", gate.wait), await ask("greedy", ran.append, "second")
        with pytest.raises(Refused, match="too many requests"):
            await (await ask("greedy", ran.append, "third")).task
        await (await ask("modest", ran.append, "modest")).task
        last = await ask("late", gate.wait)
        with pytest.raises(Refused, match="hall busy"):
            await (await ask("too late", ran.append, "too late")).task
        assert await Asker(room, "odds", "too late").work.in_thread(abs, -1) == 1
        second.left.set()
        with pytest.raises(ClientDisconnect):
            await second.task
    finally:
        gate.set()
    await asyncio.gather(first.task, last.task)
    assert ran == ["modest"]
