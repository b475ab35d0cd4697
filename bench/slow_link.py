"""A phone's connection, as a proxy on loopback.

All that passes shares one line in each direction, packet by packet, headers and sockets included, and a new
connection costs a round trip. It leaves out TLS and TCP's slow start.
"""

import asyncio
import re
import threading
from contextlib import suppress
from typing import Self

DOWN_BITS, UP_BITS, ROUND_TRIP = 1_600_000, 750_000, 0.150
_PACKET = 1460
_REQUEST = re.compile(rb"(?:GET|POST) (\S+) HTTP/1\.1\r\n")


class _Direction:
    def __init__(self, bits: int) -> None:
        self.bits, self.free_at, self.bytes = bits, 0.0, 0

    def reserve(self, size: int, now: float) -> float:
        """When a packet that is handed over now has left."""
        self.bytes += size
        self.free_at = max(self.free_at, now) + 8 * size / self.bits
        return self.free_at


def _deliver(writer: asyncio.StreamWriter, packet: bytes) -> None:
    if not writer.is_closing():
        writer.write(packet)


class SlowLink:
    def __init__(self, port: int) -> None:
        self.requests: list[str] = []
        self.down, self._up = _Direction(DOWN_BITS), _Direction(UP_BITS)
        self._port, self._listening = port, threading.Event()
        self._thread = threading.Thread(target=lambda: asyncio.run(self._serve()))

    def __enter__(self) -> Self:
        self._thread.start()
        self._listening.wait()
        return self

    def __exit__(self, *_: object) -> None:
        self._loop.call_soon_threadsafe(self._stopped.set)
        self._thread.join()

    async def _serve(self) -> None:
        self._loop, self._stopped = asyncio.get_running_loop(), asyncio.Event()
        server = await asyncio.start_server(self._join, "127.0.0.1", 0)
        self.url = f"http://127.0.0.1:{server.sockets[0].getsockname()[1]}"
        self._listening.set()
        await self._stopped.wait()
        server.close()

    async def _join(self, from_phone: asyncio.StreamReader, to_phone: asyncio.StreamWriter) -> None:
        with suppress(OSError, asyncio.CancelledError):
            await asyncio.sleep(ROUND_TRIP)
            from_hall, to_hall = await asyncio.open_connection("127.0.0.1", self._port)
            await asyncio.gather(
                self._carry(from_phone, to_hall, self._up), self._carry(from_hall, to_phone, self.down)
            )

    async def _carry(
        self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter, way: _Direction
    ) -> None:
        loop = self._loop
        try:
            while packet := await reader.read(_PACKET):
                if way is self._up:
                    self.requests += [path.decode() for path in _REQUEST.findall(packet)]
                left = way.reserve(len(packet), loop.time())
                loop.call_at(left + ROUND_TRIP / 2, _deliver, writer, packet)
                # The next is queued a little early, so that a late timer leaves no gap on the line.
                await asyncio.sleep(left - loop.time() - 0.01)
        finally:
            loop.call_at(max(way.free_at, loop.time()) + ROUND_TRIP / 2 + 0.001, writer.close)
