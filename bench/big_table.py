"""A GM's moves in a huge dungeon, today and in the released main, on real servers on loopback.

The GM and one player each hold a socket. A move's cost is the processor time of the server's main thread,
which is its event loop, and of all its threads. Another table pings its own socket throughout.
"""

import argparse
import asyncio
import json
import sys
import tempfile
from itertools import islice
from time import perf_counter

import httpx2
import psutil

from bench import released
from bench.wire import Counting, open_page
from tests.games.delve.grid import GM_AND_PLAYER, as_upload
from tests.server import Server

MOST_MS = 20


def commands(rooms: int):
    """They speak, edit, reveal and move, near the heroes and far from them."""
    for turn in range(rooms // 8):
        far = rooms // 2 + 3 * turn
        yield {"type": "narrate", "text": f"A bell tolls {turn} times."}
        yield {"type": "reveal_room", "room": f"r{far}"}
        yield {"type": "set_trap", "room": f"r{far + 1}", "difficulty": 3}
        yield {"type": "relocate", "heroes": [0, 1, 2], "room": f"r{1 + turn % 2}"}
        yield {"type": "add_room", "room": f"r{far + 2}", "name": f"Closet {turn}"}
        yield {"type": "set_lock", "passage": far, "lock": "iron"}


class Bystander:
    def __init__(self, socket: Counting) -> None:
        self.socket, self.waits = socket, [0.0]

    async def ping(self) -> None:
        while True:
            began = perf_counter()
            await self.socket.send("ping")
            await self.socket.recv()
            self.waits.append(perf_counter() - began)
            await asyncio.sleep(0.05)

    async def longest_ms(self) -> float:
        """Since it was last asked, and until the ping that is under way has come back."""
        asked = len(self.waits)
        while len(self.waits) == asked:
            await asyncio.sleep(0.01)
        waits, self.waits = self.waits, [0.0]
        return max(waits) * 1000


def seconds_spent(process: psutil.Process) -> tuple[float, float]:
    loop = min(process.threads(), key=lambda thread: thread.id != process.pid)
    return loop.user_time + loop.system_time, sum(process.cpu_times()[:2])


async def play(server: Server, rooms: int, moves: int) -> dict[str, float]:
    process, figures = psutil.Process(server.process.pid), {}
    async with httpx2.AsyncClient(
        base_url=server.url,
        headers={"accept-language": "en"},
        follow_redirects=True,
        trust_env=False,
        timeout=300,
    ) as client:

        async def seats(size: int) -> list[str]:
            opened = await client.post("/games/delve/new", data=GM_AND_PLAYER, files=as_upload(size))
            table = opened.raise_for_status().json()["address"].rpartition("/")[0]
            return [f"{table}/0", f"{table}/1"]

        bystander = Bystander(await open_page(client, (await seats(4))[0]))
        gms_page, players_page = await seats(rooms)
        pinging, began = asyncio.create_task(bystander.ping()), perf_counter()
        gm = await open_page(client, gms_page)
        figures["the GM's page and first update, s"] = perf_counter() - began
        figures["another table's longest wait meanwhile, ms"] = await bystander.longest_ms()
        player = await open_page(client, players_page)

        async def decree(command: object) -> None:
            await gm.send(json.dumps({"step": gm.step, "move": command}))
            await asyncio.wait_for(gm.reach(gm.step + 1), 120)

        listening = asyncio.create_task(player.reach(sys.maxsize))
        await decree({"type": "delegate", "kind": "all", "automatic": True})
        await bystander.longest_ms()
        gm.received, before = 0, seconds_spent(process)
        for command in islice(commands(rooms), moves):
            await decree(command)
        figures["another table's longest wait during the moves, ms"] = await bystander.longest_ms()
        for name, now, was in zip(
            ("the event loop", "all threads"), seconds_spent(process), before, strict=True
        ):
            figures[f"a move, {name}, ms"] = (now - was) / moves * 1000
        figures["a move, sent to the GM, KB"] = gm.received / moves / 1000
        for task in (pinging, listening):
            task.cancel()
    return figures


def measure(rooms: int, moves: int, **where) -> dict[str, float]:
    with tempfile.TemporaryDirectory() as scratch:
        server = Server(scratch, "--limit", "messages=100000", **where).start()
        try:
            return asyncio.run(play(server, rooms, moves))
        finally:
            print(server.kill(), end="", file=sys.stderr)


def main() -> None:
    parser = argparse.ArgumentParser(description="A GM's moves in a huge dungeon.")
    parser.add_argument("--rooms", type=int, default=2000)
    parser.add_argument("--moves", type=int, default=60, help="the released main makes a fifth as many")
    parser.add_argument("--alone", action="store_true", help="without the released main")
    asked, then = parser.parse_args(), {}
    now = measure(asked.rooms, asked.moves)
    if not asked.alone:
        fewer = max(6, asked.moves // 5)
        then = measure(asked.rooms, fewer, python=released.python(), env=released.environment())
    print(f"{asked.rooms:,} rooms; load {psutil.getloadavg()[0]:.1f}")
    for name, figure in now.items():
        print(f"{name:52}{figure:8,.1f}" + (f"  ({then[name]:,.1f} at {released.COMMIT})" if then else ""))
    met = now["a move, the event loop, ms"] <= MOST_MS
    print(f"the event loop within {MOST_MS} ms: {'met' if met else 'MISSED'}")


if __name__ == "__main__":
    main()
