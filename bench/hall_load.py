"""Two hundred duels at once, on a real server that this starts on loopback and stops.

Each table is a different seeded game between `normal` bots, worked out beforehand and stored up to a point,
so that the tables are spread evenly from the handing out of runes to the end. Each seat then does what a
browser does: opens its link and page, holds a compressed socket, and pings it. A table moves at an even
pace from a random offset. For each pace the server starts cold, and every move is counted. The released main
then runs its own copy of this bench.

A move is timed from when it was due, however late it was sent, to the arrival of the opponent's update.
One that the opponent cannot see is timed to the mover's own update, which also follows the commit.
"""

import argparse
import asyncio
import json
import shutil
import sys
import tempfile
from collections import defaultdict
from contextlib import suppress
from pathlib import Path
from random import Random
from statistics import median, quantiles
from time import perf_counter
from typing import NamedTuple

import httpx2
import msgspec
import psutil
from websockets.asyncio.client import connect

from bench import released
from dicehall.catalog import manifest
from dicehall.tables.hall import Hall
from dicehall.tables.storage.store import record_move
from tests.server import Server

TABLES, MOVES, PING = 200, 30, 15
MOST_MS = {2: 30, 2 / 3: 100}
"""The target for the p99, by the seconds between a table's moves."""
PATIENCE = 120
"""Seconds after the last move was due, when a server that has fallen behind is given up on."""
RELEASED = """
import asyncio, pathlib, shutil, tempfile
from bench import hall_load as bench
with tempfile.TemporaryDirectory() as scratch:
    plans = asyncio.run(bench.prepare(pathlib.Path(scratch, "stored"), {tables}, {moves}))
    for bench.PACE in {paces}:
        server = bench.Server(shutil.copytree(f"{{scratch}}/stored", f"{{scratch}}/{{bench.PACE}}")).start()
        try:
            asyncio.run(bench.drive(server, plans))
        finally:
            server.kill()
"""


class Planned(NamedTuple):
    seat: int
    message: str
    witness: int
    """The opponent, unless the move is hidden from them."""
    steps: list[int]
    """Each seat's, after the move."""


class Plan(NamedTuple):
    keys: dict[int, str]
    moves: list[Planned]


class Heard(msgspec.Struct):
    step: int = 0
    refused: str = ""
    closed: str = ""


async def plan(hall: Hall, seed: int, stage: float, count: int) -> Plan:
    """`count` moves from around that fraction of a game, with all before them stored."""
    game_manifest = manifest("duel")
    table, keys, _ = await hall.open_table("duel", ["human", "human"], {"seed": seed})
    bot, position, story = game_manifest.bot("normal")(seed), table.position, []
    while position.state.outcome is None:
        before, seat = position, position.state.to_act()[0]
        move = bot.choose(before.observe(seat).view, before.observe(seat).moves)
        position, move_record = before.after(game_manifest.game, seed, seat, move)
        step, steps = before.counter(seat).step, [position.counter(each).step for each in (0, 1)]
        witness = seat if position.counter(1 - seat) == before.counter(1 - seat) else 1 - seat
        sent = move.id if move in before.observe(seat).moves else msgspec.to_builtins(move)
        planned = Planned(seat, json.dumps({"step": step, "move": sent}), witness, steps)
        story.append((planned, (move_record, before.checkpoint.state, position.checkpoint)))
    if len(story) < count:
        return await plan(hall, seed + 1_000_000, stage, count)
    first = min(max(0, round(stage * len(story) - count / 2)), len(story) - count)
    with hall.store.database.writing() as db:
        for _, record in story[:first]:
            record_move(db, table.setup.id, *record)
    return Plan(keys, [planned for planned, _ in story[first : first + count]])


async def prepare(folder: Path, tables: int, count: int) -> list[Plan]:
    hall = Hall(folder)
    plans = [await plan(hall, seed, (seed + 0.5) / tables, count) for seed in range(tables)]
    await hall.close()
    return plans


class Browser:
    def __init__(self, socket):
        self.socket = socket
        self.arrivals = defaultdict(asyncio.get_running_loop().create_future)
        """When each step came."""

    @classmethod
    async def open(cls, client: httpx2.AsyncClient, key: str):
        client.cookies.clear()
        page = (await client.get(f"/join/{key}")).raise_for_status()
        cookie = "; ".join(f"{name}={value}" for name, value in client.cookies.items())
        socket = await connect(
            f"{page.url.copy_with(scheme='ws')}/live",
            origin=str(client.base_url).rstrip("/"),
            additional_headers={"Cookie": cookie},
            proxy=None,
            ping_interval=None,
        )
        browser = cls(socket)
        await browser.hear()
        return browser

    async def hear(self) -> None:
        message = await self.socket.recv(decode=False)
        heard = msgspec.json.decode(message, type=Heard)
        if heard.refused or heard.closed:
            raise RuntimeError(heard.refused or heard.closed)
        if heard.step:
            self.arrivals[heard.step].set_result(perf_counter())

    async def listen(self) -> None:
        while True:
            await self.hear()

    async def ping(self, offset: float) -> None:
        await asyncio.sleep(offset)
        while True:
            await self.socket.send("ping")
            await asyncio.sleep(PING)


async def play(browsers: list[Browser], moves: list[Planned], start: float, pace: float) -> list[float]:
    """Returns milliseconds. Like a person, a seat moves only when it has seen the move before."""
    delays = []
    for number, move in enumerate(moves):
        due = start + number * pace
        await asyncio.sleep(due - perf_counter())
        await browsers[move.seat].socket.send(move.message)
        arrived = [await browser.arrivals[step] for browser, step in zip(browsers, move.steps, strict=True)]
        delays.append((arrived[move.witness] - due) * 1000)
    return delays


def peak_mb(process: psutil.Process) -> float:
    """Where the system keeps no peak, the size now: the server seldom gives memory back."""
    with suppress(OSError):
        return int(Path(f"/proc/{process.pid}/status").read_text().split("VmHWM:")[1].split()[0]) * 1024 / 1e6
    memory = process.memory_info()
    return getattr(memory, "peak_wset", memory.rss) / 1e6


async def drive(server: Server, plans: list[Plan], pace: float) -> None:
    process, random = psutil.Process(server.process.pid), Random(1)
    async with httpx2.AsyncClient(
        base_url=server.url, follow_redirects=True, trust_env=False, timeout=PATIENCE
    ) as client:
        pairs = [[await Browser.open(client, key) for key in each.keys.values()] for each in plans]
    browsers = [browser for pair in pairs for browser in pair]
    async with asyncio.timeout(len(plans[0].moves) * pace + PATIENCE), asyncio.TaskGroup() as group:
        chores = [group.create_task(browser.listen()) for browser in browsers]
        chores += [group.create_task(browser.ping(random.uniform(0, PING))) for browser in browsers]
        start, spent = perf_counter(), sum(process.cpu_times()[:2])
        games = [
            group.create_task(play(pair, each.moves, start + random.uniform(0, pace), pace))
            for pair, each in zip(pairs, plans, strict=True)
        ]
        delays = [delay for game in games for delay in await game]
        seconds, spent = perf_counter() - start, sum(process.cpu_times()[:2]) - spent
        for chore in chores:
            chore.cancel()

    hidden = sum(move.witness == move.seat for each in plans for move in each.moves)
    print(f"{len(plans)} duels, {len(delays):,} moves in {seconds:.0f} s; load {psutil.getloadavg()[0]:.1f}")
    print(f"{hidden} moves were hidden from the opponent, and are timed to the mover's own update")
    print(f"delay: median {median(delays):.1f} ms, longest {max(delays):.0f} ms")
    p99, most = quantiles(delays, n=100, method="inclusive")[-1], MOST_MS[pace]
    print(f"p99 to the opponent   {p99:7.1f} ms  ≤{most} ms: {'met' if p99 <= most else 'MISSED'}")
    print(f"server CPU a move     {spent / len(delays) * 1000:7.1f} ms, to be a third of what it was")
    print(f"server peak memory    {peak_mb(process):7.1f} MB")
    await asyncio.gather(*(browser.socket.close() for browser in browsers))


def main() -> None:
    parser = argparse.ArgumentParser(description="Many duels at once, on a server of its own.")
    parser.add_argument("--tables", type=int, default=TABLES)
    parser.add_argument("--moves", type=int, default=MOVES, choices=range(2, 101), metavar="2-100")
    parser.add_argument("--alone", action="store_true", help="without the released main")
    asked = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        plans = asyncio.run(prepare(Path(scratch, "stored"), asked.tables, asked.moves))
        for pace in MOST_MS:
            server = Server(shutil.copytree(Path(scratch, "stored"), Path(scratch, str(pace)))).start()
            try:
                asyncio.run(drive(server, plans, pace))
            finally:
                print(server.kill(), end="", file=sys.stderr)
    if not asked.alone:
        script = RELEASED.format(tables=asked.tables, moves=asked.moves, paces=list(MOST_MS))
        print(f"\n{released.COMMIT}, with the targets of its day:\n{released.run('-c', script)}")


if __name__ == "__main__":
    main()
