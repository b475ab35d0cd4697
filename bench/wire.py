"""Bytes on the wire for a move, for each seat, today and in the released main.

Two people's seats play seeded games as `normal` would, on a real server on loopback. Each has a socket that
offers compression as a browser does. All that it receives after its first update is counted, frames and all,
and divided by the moves that the seat was told of.
"""

import argparse
import asyncio
import json
import subprocess
import sys
import tempfile
from pathlib import Path

import httpx2
from websockets.asyncio.client import ClientConnection, connect

from bench import released
from tests.server import Server

GAMES = {
    "delve": [{"content": "thornwood", "seed": 11}, {"content": "barrow-of-kings", "seed": 12}],
    "duel": [{"seed": 11}],
    "saga": [{"party": ["ready"] * 3, "seed": 11}],
}
MOST_MOVES, MOST_BYTES = 400, 1000
_PLANNER = Path(__file__).with_name("bot_moves.py")


class Counting(ClientConnection):
    received = updates = step = 0

    def data_received(self, data: bytes) -> None:
        self.received += len(data)
        super().data_received(data)

    async def reach(self, step: int) -> None:
        while self.step < step:
            if heard := json.loads(await self.recv()).get("step"):
                self.step, self.updates = heard, self.updates + 1


async def open_page(client: httpx2.AsyncClient, link: str) -> Counting:
    """Its socket, once the first update has come."""
    page = (await client.get(link)).raise_for_status()
    headers = {name: page.request.headers[name] for name in ("cookie", "accept-language")}
    address = f"{page.url.copy_with(scheme='ws')}/live"
    socket = await connect(
        address, additional_headers=headers, create_connection=Counting, proxy=None, max_size=None
    )
    await socket.reach(1)
    return socket


async def sit(client: httpx2.AsyncClient, link: str) -> Counting:
    client.cookies.clear()
    socket = await open_page(client, link)
    socket.received = socket.updates = 0
    return socket


async def play(url: str, game: str, options: dict, moves: list, language: str) -> tuple[int, int]:
    """Returns the bytes and the updates of both seats."""
    async with httpx2.AsyncClient(
        base_url=url,
        headers={"accept-language": language},
        follow_redirects=True,
        trust_env=False,
        timeout=120,
    ) as client:
        asked = {"game": game, "seats": ["human", "human"], "options": options}
        table = (await client.post("/api/tables", json=asked)).raise_for_status().json()
        sockets = [await sit(client, seat["url"]) for seat in table["seats"]]
        keys = [{"authorization": f"Bearer {seat['token']}"} for seat in table["seats"]]

        async def catch_up(seat: int) -> int:
            step = (await client.get(f"/api/tables/{table['id']}", headers=keys[seat])).json()["step"]
            await sockets[seat].reach(step)
            return step

        last = None
        for seat, move in moves:
            step = sockets[seat].step if seat == last else await catch_up(seat)
            await sockets[seat].send(json.dumps({"step": step, "move": move}))
            await asyncio.wait_for(sockets[seat].reach(step + 1), 120)
            last = seat
        for seat, socket in enumerate(sockets):
            await catch_up(seat)
            await socket.close()
    return sum(each.received for each in sockets), sum(each.updates for each in sockets)


def measure(games: list[str], languages: list[str], python, env) -> dict[tuple[str, str], float]:
    figures = {}
    with tempfile.TemporaryDirectory() as scratch:
        server = Server(scratch, "--limit", "messages=100000", python=python, env=env).start()
        try:
            for game in games:
                planning = (
                    [python, _PLANNER, game, json.dumps(each), str(MOST_MOVES)] for each in GAMES[game]
                )
                plans = [json.loads(subprocess.check_output(command, env=env)) for command in planning]
                for language in languages:
                    tables = zip(GAMES[game], plans, strict=True)
                    counts = [asyncio.run(play(server.url, game, *table, language)) for table in tables]
                    received, updates = map(sum, zip(*counts, strict=True))
                    figures[game, language] = received / updates
        finally:
            print(server.kill(), end="", file=sys.stderr)
    return figures


def main() -> None:
    parser = argparse.ArgumentParser(description="Bytes on the wire for a move.")
    parser.add_argument("--games", nargs="+", default=list(GAMES), choices=GAMES)
    parser.add_argument("--languages", nargs="+", default=["en", "ru"])
    parser.add_argument("--alone", action="store_true", help="without the released main")
    asked = parser.parse_args()
    today = measure(asked.games, asked.languages, sys.executable, None)
    then = (
        {}
        if asked.alone
        else measure(asked.games, asked.languages, released.python(), released.environment())
    )
    for (game, language), size in today.items():
        before = f"  ({then[game, language]:,.0f} at {released.COMMIT})" if then else ""
        verdict = "met" if size <= MOST_BYTES else "MISSED"
        print(f"{game:6}{language}  {size:6,.0f} bytes  ≤{MOST_BYTES:,}: {verdict}{before}")


if __name__ == "__main__":
    main()
