"""Kill a real hall at random moments of play, and check that it kept all that it had told anyone.

Usage: python -m bench.kills [KILLS]
"""

import asyncio
import json
import secrets
import sqlite3
import sys
import tempfile
from collections import Counter
from contextlib import AsyncExitStack, closing
from pathlib import Path
from random import Random

import httpx2 as httpx
from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed, InvalidMessage

from dicehall.catalog import manifests
from dicehall.tables.storage.database import FILE_NAME
from dicehall.web.deps import COOKIE
from tests.server import Server
from tests.web.wire import Reader

KILLS = 50
LONGEST_LIFE = 2.0
"""Seconds of play before a kill."""
SEATINGS = (["human", "human"], ["human", "bot:random"])
PATIENCE = 60


class Player:
    """One seat, and the latest that it has been told by any route."""

    def __init__(self, id: str, seat: dict) -> None:
        self.seat, self.token = seat["seat"], seat["token"]
        self.api, self.page = f"/api/tables/{id}", f"/tables/{id}/{self.seat}"
        self.cookie = {"Cookie": f"{COOKIE}={secrets.token_urlsafe(24)}"}
        self.bearer = {"Authorization": f"Bearer {self.token}"}
        self.step, self.report, self.said = 0, {"step": 0}, []
        self.answers: asyncio.Queue[dict] = asyncio.Queue()

    def told(self, answer: httpx.Response) -> dict:
        self.report = answer.raise_for_status().json()
        self.step = max(self.step, self.report["step"])
        return self.report

    async def look(self, http: httpx.AsyncClient) -> dict:
        return self.told(await http.get(self.api, headers=self.bearer))

    async def do(self, http: httpx.AsyncClient, action: str, **body: object) -> bool:
        return accepted(await http.post(f"{self.page}/{action}", headers=self.cookie, json=body))

    def open_socket(self, http: httpx.AsyncClient) -> connect:
        address = str(http.base_url.copy_with(scheme="ws", path=f"{self.page}/live"))
        return connect(address, additional_headers=self.cookie, max_size=None, proxy=None)

    async def listen(self, socket, tally: Counter) -> None:
        while True:
            message = json.loads(await socket.recv())
            if message.get("step", 0) > self.step:
                self.step = message["step"]
            tally["updates broadcast"] += "step" in message
            self.answers.put_nowait(message)

    async def check(self, http: httpx.AsyncClient) -> None:
        """A step is stored with its move and never reused, so a lost move or takeback would lower it."""
        step, last = self.step, self.report
        now = await self.look(http)
        assert now["step"] >= step, f"{self.page} was told of step {step}, and is now at {now['step']}"
        assert now["step"] > last["step"] or now == last, f"{self.page} differs at step {step}"
        async with self.open_socket(http) as socket:
            chat = Reader()(await socket.recv())["around"]["regions"]["chat"]
        assert all(line in chat for line in self.said[-20:]), f"{self.page} has lost chat"


def accepted(answer: httpx.Response) -> bool:
    """A bot's move can overtake a person's, which is no fault."""
    return answer.status_code not in (409, 422) and answer.raise_for_status().is_success


class Gathering:
    """One game and seating. When a table ends, they open another."""

    def __init__(self, game: str, seats: list[str], random: Random, tally: Counter) -> None:
        self.game, self.seats, self.random, self.tally = game, seats, random, tally
        self.players: list[Player] = []
        self.finished: list[Player] = []

    async def open(self, http: httpx.AsyncClient) -> None:
        answer = await http.post("/api/tables", json={"game": self.game, "seats": self.seats})
        opened = answer.raise_for_status().json()
        players = [Player(opened["id"], seat) for seat in opened["seats"] if seat["token"]]
        for player in players:
            assert (await http.get(f"/join/{player.token}", headers=player.cookie)).is_redirect
        self.finished += self.players
        self.players = players
        self.tally["tables"] += 1

    async def play(self, http: httpx.AsyncClient, under_way: asyncio.Event) -> None:
        while True:
            async with AsyncExitStack() as stack:
                sockets = {}
                for player in self.players:
                    sockets[player] = await stack.enter_async_context(player.open_socket(http))
                    await sockets[player].recv()
                    stack.callback(asyncio.create_task(self._listen(player, sockets[player])).cancel)
                under_way.set()
                while await self._act(http, sockets):
                    pass
            await self.open(http)

    async def _listen(self, player: Player, socket) -> None:
        try:
            await player.listen(socket, self.tally)
        except ConnectionClosed:
            player.answers.put_nowait({"refused": "closed"})

    async def _act(self, http: httpx.AsyncClient, sockets: dict) -> bool:
        """Returns whether the game goes on."""
        player, chance = self.random.choice(self.players), self.random.random()
        report = await player.look(http)
        if report["outcome"]:
            return False
        if chance < 0.1:
            if await player.do(http, "say", text=(line := secrets.token_hex(8))):
                player.said.append(line)
                self.tally["lines of chat"] += 1
        elif chance < 0.2:
            await self._take_back(http, player, report["step"])
        elif report["moves"]:
            move = {"step": report["step"], "move": self.random.choice(report["moves"])["id"]}
            await (
                self._post(http, player, move) if chance < 0.6 else self._send(sockets[player], player, move)
            )
        return True

    async def _take_back(self, http: httpx.AsyncClient, player: Player, step: int) -> None:
        if await player.do(http, "undo", step=step):
            for other in self.players:
                await other.do(http, "vote", matter="takeback", by=player.seat, yes=True)
            player.step = max(player.step, step + 1)
            self.tally["takebacks"] += 1

    async def _post(self, http: httpx.AsyncClient, player: Player, move: dict) -> None:
        if accepted(answer := await http.post(f"{player.api}/moves", headers=player.bearer, json=move)):
            player.told(answer)
            self.tally["moves over HTTP"] += 1

    async def _send(self, socket, player: Player, move: dict) -> None:
        player.answers = asyncio.Queue()
        await socket.send(json.dumps(move))
        while "refused" not in (message := await player.answers.get()):
            if message.get("step", 0) > move["step"]:
                self.tally["moves over sockets"] += 1
                return


async def play_until_killed(server: Server, http: httpx.AsyncClient, gatherings: list, life: float) -> None:
    under_way = [asyncio.Event() for _ in gatherings]
    tasks = [asyncio.create_task(each.play(http, on)) for each, on in zip(gatherings, under_way, strict=True)]
    async with asyncio.timeout(PATIENCE):
        for event in under_way:
            await event.wait()
        for task in (await asyncio.wait(tasks, timeout=life))[0]:
            task.result()  # It can only have failed.
        server.process.kill()
        # Whatever was already on its way still counts as told.
        for ending in await asyncio.gather(*tasks, return_exceptions=True):
            if not isinstance(ending, httpx.TransportError | ConnectionClosed | InvalidMessage | OSError):
                raise ending


async def run(folder: Path, kills: int, longest_life: float = LONGEST_LIFE) -> Counter:
    random, tally = Random(), Counter()
    gatherings = [Gathering(game, seats, random, tally) for game in manifests() for seats in SEATINGS]
    for left in range(kills, -1, -1):
        server = Server(folder).start()
        try:
            async with httpx.AsyncClient(base_url=server.url, timeout=PATIENCE, trust_env=False) as http:
                for each in gatherings:
                    for player in (*each.finished, *each.players):
                        await player.check(http)
                    if not each.players:
                        await each.open(http)
                if left:
                    await play_until_killed(server, http, gatherings, random.uniform(0.1, 1) * longest_life)
                    tally["kills"] += 1
        except BaseException as error:
            error.add_note(f"The hall wrote: {server.kill()}")
            raise
        complaints = server.kill()
        # A bot's process that is being started at that very moment complains that its parent has gone.
        assert not complaints or "spawn_main" in complaints, complaints
    with closing(sqlite3.connect(folder / FILE_NAME)) as db:
        assert db.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
    return tally


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as data:
        counts = asyncio.run(run(Path(data), int(sys.argv[1]) if sys.argv[1:] else KILLS))
    print(", ".join(f"{count} {what}" for what, count in sorted(counts.items())) + ": nothing lost")
