"""A page that stops reading is dropped, and holds nothing meanwhile."""

import asyncio

import pytest

from dicehall.tables import position_queue
from dicehall.web.app import create_app
from dicehall.web.live import socket
from tests.tables.test_votes import play
from tests.web.pages import Visitor

pytestmark = pytest.mark.anyio


@pytest.fixture
async def stalled(tmp_path):
    app = create_app(tmp_path)
    async with app.router.lifespan_context(app):
        table, keys, _ = await app.state.hall.open_table("delve", ["human"], {})
        await (visitor := Visitor(app)).get(f"/join/{keys[0]}")
        page = await visitor.open(table, 0)
        page.reading.clear()
        yield table, page
        await page.close()


async def test_a_page_that_takes_nothing_in_is_dropped(stalled, monkeypatch):
    table, page = stalled
    monkeypatch.setattr(socket, "SEND_SECONDS", 0.01)
    await play(table, 0, "lead")
    await asyncio.wait_for(page.served, 30)
    assert (table.present, table._queues) == ({}, set())


async def test_what_it_has_missed_is_let_go_and_it_must_connect_again(stalled, monkeypatch):
    table, page = stalled
    monkeypatch.setattr(position_queue, "BACKLOG", 3)
    for _ in range(8):
        await play(table, 0, "lead")
    assert [len(each) for each in table._queues] == [0]
    page.reading.set()
    await asyncio.wait_for(page.served, 30)
    assert not table.present
