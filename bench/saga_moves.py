"""What one move of Wayfarers costs a live table, early and late in a campaign on the largest world.

A move is timed from its submission to the seat's page update being ready to send: the rules, the commit to
disk, the views, the regions, their differences and the JSON. The `normal` bot chooses for the seat, untimed;
once it has no lead left it is sent to far cells, so that the map keeps growing.

A move's cost depends on what kind it is, and a busy machine drifts. So each figure is the median of 200
moves, and the moves around the 100th are played at a second, fresh table in turn with those around the
10,000th. Late moves include long journeys, which early ones do not, so the rest are also given alone.

The released main plays the same campaign by its own rules, with its own copy of this bench.
"""

import argparse
import asyncio
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path
from random import Random
from statistics import median, quantiles
from time import perf_counter

from bench import released
from dicehall.catalog import manifest
from dicehall.games.saga.rules.model.chart import BLANK
from dicehall.games.saga.rules.travel.overland import Go, HeadFor, Plot
from dicehall.games.saga.rules.travel.sleep import Wait
from dicehall.tables.hall import Hall
from dicehall.web.live.messages import encode
from dicehall.web.live.page_updates import PageUpdates
from dicehall.web.live.wire import Wire

SIZE, EARLY, LATE, WINDOW = 256, 100, 10_000, 200
OPTIONS = {"generate": {"size": SIZE, "seed": 1}, "endless": True, "seed": 1}
MOST_MS, MOST_GROWTH, MOST_BYTES = 50, 1.25, 2048
RELEASED = """
import asyncio, pathlib, sys
from bench import saga_moves
saga_moves.LATE = int(sys.argv[1])
asyncio.run(saga_moves.measure(pathlib.Path(sys.argv[2])))
"""


class Player:
    def __init__(self, table):
        self.table, self.random, self.wire = table, Random(1), Wire()
        self.bot = manifest("saga").bot("normal")(1)
        self.updates = PageUpdates(manifest("saga").present("en"), table, 0, "/table")

    def choose(self):
        view, moves, _ = self.table.position.observe(0)
        move = self.bot.choose(view, moves)
        if isinstance(move, Wait) and view.party.scene.plan is None:
            far = (self.random.randrange(SIZE), self.random.randrange(SIZE))
            return next((each for each in moves if isinstance(each, Go)), Plot(move.hero, far, go=True))
        return move

    async def show(self) -> None:
        encode(self.wire.update(await self.updates.update(self.table.position)))

    async def move(self, shown: bool = True) -> tuple[float, bool]:
        """Returns milliseconds, and whether it was a journey."""
        move, start = self.choose(), perf_counter()
        await self.table.play(0, lambda _: move)
        if shown:
            await self.show()
        return (perf_counter() - start) * 1000, isinstance(move, Go | HeadFor | Plot)


async def campaign(hall: Hall, moves: int) -> Player:
    player = Player((await hall.open_table("saga", ["human"], dict(OPTIONS))).table)
    for _ in range(moves):
        await player.move(shown=False)
    return player


def stored_bytes(folder: Path) -> int:
    with closing(sqlite3.connect(next(folder.glob("*.sqlite3")))) as db:
        return db.execute("PRAGMA page_count").fetchone()[0] * db.execute("PRAGMA page_size").fetchone()[0]


async def measure(folder: Path, moves: int) -> None:
    hall, played = Hall(folder), moves - WINDOW // 2
    young = await campaign(hall, 0)
    empty = stored_bytes(folder)
    old = await campaign(hall, played)
    growth = (stored_bytes(folder) - empty) / played
    for player in (young, old):
        await player.show()
    early, late = zip(*[(await young.move(), await old.move()) for _ in range(WINDOW)], strict=True)
    await hall.close()

    party = old.table.position.state.party_of(0)
    known = sum(letter != BLANK for chunk in party.chart.values() for letter in chunk)
    met = {True: "met", False: "MISSED"}
    print(f"Wayfarers on {SIZE}×{SIZE}; at the end {known:,} cells and {len(party.sites)} sites are known")
    medians = []
    for name, timed in ((f"around move {EARLY}", early), (f"around move {moves:,}", late)):
        times, rest = [ms for ms, _ in timed], [ms for ms, journey in timed if not journey]
        medians.append((median(times), median(rest)))
        verdict = f"≤{MOST_MS} ms: {met[median(times) <= MOST_MS]}"
        print(f"{name:20}median {median(times):5.1f} ms, p95 {quantiles(times, n=20)[-1]:5.1f} ms  {verdict}")
        print(f"{'':20}median {median(rest):5.1f} ms without its {len(times) - len(rest)} journeys")
    ratio, at_rest = (then / first for first, then in zip(*medians, strict=True))
    print(f"{'late against early':20}{ratio:.2f}×  ≤{MOST_GROWTH}×: {met[ratio <= MOST_GROWTH]}")
    print(f"{'':20}{at_rest:.2f}× without journeys")
    print(f"{'database growth':20}{growth:,.0f} bytes a move  ≤{MOST_BYTES:,}: {met[growth <= MOST_BYTES]}")


def main() -> None:
    parser = argparse.ArgumentParser(description="A move of Wayfarers, early and late in a campaign.")
    parser.add_argument("--moves", type=int, default=LATE, help="how late")
    parser.add_argument("--alone", action="store_true", help="without the released main")
    asked = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        asyncio.run(measure(Path(scratch), asked.moves))
    if not asked.alone:
        with tempfile.TemporaryDirectory() as scratch:
            print(f"\nAt {released.COMMIT}:", released.run("-c", RELEASED, str(asked.moves), scratch), end="")


if __name__ == "__main__":
    main()
