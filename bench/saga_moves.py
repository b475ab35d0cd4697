"""What one move of Wayfarers costs a live table, early and late in a campaign on the largest world.

A move is timed from its submission to the seat's page update being ready to send: the rules, the commit to
disk, the views, the regions and the JSON. The `normal` bot chooses for the seat, untimed; once it has no
lead left it is sent to far cells, so that the map keeps growing.

A move's cost depends on what kind it is, and a busy machine drifts. So each figure is the median of 200
moves, and the moves around the 100th are played at a second, fresh table in turn with those around the
10,000th.
"""

import asyncio
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path
from random import Random
from statistics import median, quantiles
from time import perf_counter

from dicehall.catalog import manifest
from dicehall.games.saga.rules.model.chart import BLANK
from dicehall.games.saga.rules.travel.overland import Go, Plot
from dicehall.games.saga.rules.travel.sleep import Wait
from dicehall.tables.hall import Hall
from dicehall.web.live.messages import encode
from dicehall.web.live.page_updates import PageUpdates

SIZE, EARLY, LATE, WINDOW = 256, 100, 10_000, 200
OPTIONS = {"generate": {"size": SIZE, "seed": 1}, "endless": True, "seed": 1}
MOST_MS, MOST_GROWTH, MOST_BYTES = 50, 1.5, 2048


class Player:
    def __init__(self, table):
        self.table, self.random = table, Random(1)
        self.bot = manifest("saga").bot("normal")(1)
        self.updates = PageUpdates(manifest("saga").present("en"), table, 0, "/table")

    def choose(self):
        view, moves, _ = self.table.position.observe(0)
        move = self.bot.choose(view, moves)
        if isinstance(move, Wait) and view.party.scene.plan is None:
            far = (self.random.randrange(SIZE), self.random.randrange(SIZE))
            return next((each for each in moves if isinstance(each, Go)), Plot(move.hero, far, go=True))
        return move

    async def move(self, shown: bool = True) -> float:
        """Returns milliseconds."""
        move, start = self.choose(), perf_counter()
        position = await self.table.play(0, lambda _: move)
        if shown:
            encode(await self.updates.update(position))
        return (perf_counter() - start) * 1000


def stored_bytes(folder: Path) -> int:
    with closing(sqlite3.connect(next(folder.glob("*.sqlite3")))) as db:
        return db.execute("PRAGMA page_count").fetchone()[0] * db.execute("PRAGMA page_size").fetchone()[0]


async def measure(folder: Path) -> None:
    hall = Hall(folder)
    old = Player((await hall.open_table("saga", ["human"], dict(OPTIONS))).table)
    empty, played = stored_bytes(folder), LATE - WINDOW // 2
    for _ in range(played):
        await old.move(shown=False)
    growth = (stored_bytes(folder) - empty) / played
    young = Player((await hall.open_table("saga", ["human"], dict(OPTIONS))).table)
    for player in (young, old):
        await player.updates.update(player.table.position)
    early, late = zip(*[(await young.move(), await old.move()) for _ in range(WINDOW)], strict=True)
    await hall.close()

    party = old.table.position.state.party_of(0)
    known = sum(letter != BLANK for chunk in party.chart.values() for letter in chunk)
    met = {True: "met", False: "MISSED"}
    print(f"Wayfarers on {SIZE}×{SIZE}; at the end {known:,} cells and {len(party.sites)} sites are known")
    for name, times in ((f"around move {EARLY}", early), (f"around move {LATE:,}", late)):
        verdict = f"≤{MOST_MS} ms: {met[median(times) <= MOST_MS]}"
        print(f"{name:20}median {median(times):5.1f} ms, p95 {quantiles(times, n=20)[-1]:5.1f} ms  {verdict}")
    ratio = median(late) / median(early)
    print(f"{'late against early':20}{ratio:.2f}×  ≤{MOST_GROWTH}×: {met[ratio <= MOST_GROWTH]}")
    print(f"{'database growth':20}{growth:,.0f} bytes a move  ≤{MOST_BYTES:,}: {met[growth <= MOST_BYTES]}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        asyncio.run(measure(Path(scratch)))
