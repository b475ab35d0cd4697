"""Edits of the largest files, today and in the released main, on real servers on loopback.

Each is timed from the request to the answer, which the page then shows. Like the page, the bench says which
regions it has, and asks for the slow ones (a dungeon's chance) whenever that question is not already open.
"""

import argparse
import asyncio
import sys
import tempfile
from collections.abc import Iterator
from itertools import count, islice
from statistics import median
from time import perf_counter

import httpx2
import psutil

from bench import released
from dicehall.files.serializing import dump
from tests.games.delve.grid import grid_dungeon
from tests.server import Server

PAUSE = 0.5
"""Seconds between edits."""


def strokes(cells: int) -> Iterator[dict]:
    for turn in count():
        brush = ("lake", "road", "peak")[turn % 3]
        yield {"op": "paint", "brush": brush, "cells": [[cells // 3 + turn % 20, cells // 2 + turn // 20]]}


def changes(rooms: int) -> Iterator[dict]:
    for turn in count():
        room = f"r{rooms // 2 + turn}"
        yield {"op": "set", "at": ["rooms", room, "name"], "value": f"Pantry {turn}"}
        yield {"op": "append", "at": ["rooms", room, "monsters"], "value": {"name": "Imp", "strength": 3}}
        yield {"op": "dig", "beside": f"r{turn + 1}", "by": [0, -1]}
        yield {"op": "demolish", "room": f"room{rooms + 1}"}


async def edit(client: httpx2.AsyncClient, address: str, operations: Iterator[dict]) -> list[float]:
    """Returns seconds."""
    page, seconds, slow = {"revision": "", "have": {}, "view": {}}, [], None
    for sent in ([], *([each] for each in operations)):
        began = perf_counter()
        answer = (
            (await client.post(f"{address}/edit", json=page | {"operations": sent})).raise_for_status().json()
        )
        seconds.append(perf_counter() - began)
        assert not sent or answer["undo"], f"{sent} changed nothing"
        have, view = {name: sum for name, sum, _ in answer["regions"]}, page["view"] | answer["view"]
        page = {"revision": answer["revision"], "have": have, "view": view}
        if "chance" in "".join(html or "" for name, _, html in answer["regions"] if name == "tools") or (
            slow and slow.done()
        ):
            slow = asyncio.create_task(client.post(f"{address}/slow", json={"view": view}))
        await asyncio.sleep(PAUSE)
    if slow:
        slow.cancel()
    return seconds[1:]


async def work(url: str, cells: int, rooms: int, edits: int) -> list[list[float]]:
    async with httpx2.AsyncClient(base_url=url, trust_env=False, timeout=300) as client:
        world = {"game": "saga", "format": "dicehall/campaign/1", "start": "generate", "seed": "1"}
        made = await client.post("/workshop/new", json=world | {"size": str(cells)})
        painting = await edit(
            client, made.raise_for_status().json()["address"], islice(strokes(cells), edits)
        )
        rooms -= 1  # One is dug.
        made = await client.post("/workshop/upload", content=dump(grid_dungeon(rooms)))
        address = made.raise_for_status().json()["address"]
        return [painting, await edit(client, address, islice(changes(rooms), edits))]


def measure(asked: argparse.Namespace, edits: int, **where) -> list[list[float]]:
    with tempfile.TemporaryDirectory() as scratch:
        server = Server(scratch, **where).start()
        try:
            return asyncio.run(work(server.url, asked.cells, asked.rooms, edits))
        finally:
            workers = psutil.Process(server.process.pid).children(recursive=True)
            for worker in workers:
                worker.kill()
            print(server.kill(), end="", file=sys.stderr)


def main() -> None:
    parser = argparse.ArgumentParser(description="Edits of the largest files.")
    parser.add_argument("--cells", type=int, default=256, help="across the campaign's map")
    parser.add_argument("--rooms", type=int, default=2000)
    parser.add_argument("--edits", type=int, default=12, help="of each file; the released main makes four")
    parser.add_argument("--alone", action="store_true", help="without the released main")
    asked = parser.parse_args()
    now = measure(asked, asked.edits)
    then = None if asked.alone else measure(asked, 4, python=released.python(), env=released.environment())
    print(f"load {psutil.getloadavg()[0]:.1f}")
    names = f"painting a cell at {asked.cells} by {asked.cells}", f"an edit at {asked.rooms:,} rooms"
    for number, (name, most) in enumerate(zip(names, (0.2, 0.5), strict=True)):
        usual, before = (
            median(now[number]),
            f" ({median(then[number]):.2f} at {released.COMMIT})" if then else "",
        )
        met = "met" if usual <= most else "MISSED"
        print(f"{name:32} median {usual:.2f} s{before}, longest {max(now[number]):.2f} s  ≤{most} s: {met}")


if __name__ == "__main__":
    main()
