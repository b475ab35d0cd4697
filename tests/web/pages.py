"""Visitors and their open pages, in the hall's own event loop, so that a test can tell when all is quiet."""

import asyncio
import json
import re
import secrets

import httpx2

from dicehall.web.deps import COOKIE
from tests.web.wire import Reader


async def until(done):
    async with asyncio.timeout(60):
        while not done():
            await asyncio.sleep(0.001)


class Visitor:
    def __init__(self, app, language="en"):
        self.app = app
        self.headers = {"cookie": f"{COOKIE}={secrets.token_hex(16)}", "accept-language": language}

    async def request(self, method, address, **request):
        transport = httpx2.ASGITransport(self.app)
        async with httpx2.AsyncClient(transport=transport, base_url="http://localhost") as client:
            return await client.request(method, address, headers=self.headers, **request)

    async def get(self, address):
        return await self.request("GET", address)

    async def do(self, table, place, action, /, **body):
        return await self.request("POST", f"/tables/{table.setup.id}/{place}/{action}", json=body)

    async def open(self, table, seat):
        page = Page(self, table, seat)
        await page.caught_up()
        return page


class Page:
    """It keeps what the socket sends, as the page's script does."""

    def __init__(self, visitor, table, seat):
        self.table, self.seat, self.step, self.refusals = table, seat, None, []
        self.regions, self.around, self.lines = {}, {"regions": {}}, []
        self.reading, self._said = asyncio.Event(), asyncio.Queue()
        self.reading.set()
        self._read = Reader()
        self._said.put_nowait({"type": "websocket.connect"})
        scope = {
            "type": "websocket",
            "scheme": "ws",
            "path": f"/tables/{table.setup.id}/{'watch' if seat is None else seat}/live",
            "query_string": b"",
            "headers": [
                (k.encode(), v.encode()) for k, v in {"host": "localhost", **visitor.headers}.items()
            ],
            "client": ("127.0.0.1", 1),
        }
        self.served = asyncio.create_task(visitor.app(scope, self._said.get, self._hear))

    async def _hear(self, sent):
        await self.reading.wait()
        message = self._read(sent.get("text", "{}"))
        if "refused" in message:
            self.refusals.append(message["refused"])
        if around := message.get("around"):
            self.around |= around | {"regions": self.around["regions"] | around.get("regions", {})}
        if "step" in message:
            self.step = message["step"]
            regions = self.regions | message["regions"]
            self.regions = {name: html for name, html in regions.items() if html is not None}
            if "log" in message:
                self.lines = _lines(message["log"])
            self.lines += _lines("".join(beat["line"] for beat in message["beats"]))

    async def caught_up(self):
        def current():
            return self.step == self.table.position.counter(self.seat).step and not any(self.table._queues)

        await until(lambda: self.served.done() or current())
        assert not self.served.done(), self.served.result() or "the hall has closed the socket"

    async def play(self, move):
        """Returns the refusal, if there is one."""
        step = self.step
        self._said.put_nowait({"type": "websocket.receive", "text": json.dumps({"step": step, "move": move})})
        await until(lambda: self.step != step or self.refusals or self.served.done())
        return self.refusals.pop() if self.refusals else None

    async def close(self):
        self._said.put_nowait({"type": "websocket.disconnect", "code": 1000})
        await self.served

    @property
    def html(self):
        return "".join([*self.regions.values(), *self.around["regions"].values()])


def _lines(html):
    return [" ".join(line.split()) for line in re.findall(r'<li class="line.*?</li>', html, re.DOTALL)]
