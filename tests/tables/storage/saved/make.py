"""Write this release's fixtures: a database, and an exported table of each game.

Usage: python -m tests.tables.storage.saved.make [FOLDER]

They are named after the schema's revision and each game's format. Every later release must open them, so
files that are already there are never written over.
"""

import asyncio
import sqlite3
import sys
import tempfile
from contextlib import closing
from pathlib import Path
from random import Random

from dicehall.catalog import manifest
from dicehall.tables import seats, votes
from dicehall.tables.hall import Hall
from dicehall.tables.storage import archive
from dicehall.tables.storage.database import FILE_NAME
from dicehall.tables.storage.store import SNAPSHOT_EVERY

CONTENT = {"delve": {"content": "thornwood"}, "duel": {}, "saga": {"generate": {"size": 32, "seed": 1}}}
ENDINGS = {"delve": {"type": "give_up"}, "duel": {"type": "resign"}}
NAMES = ("Силач", "Źródło")


async def play(table, moves, random):
    """Never a move that ends the game, if there is another."""
    for _ in range(moves):
        position = table.position
        seat = random.choice(position.state.to_act())
        for move in random.sample(position.observe(seat).moves, len(position.observe(seat).moves)):
            if position.after(table.manifest.game, table.setup.seed, seat, move)[0].state.outcome is None:
                await table.submit(seat, position.counter(seat).step, move.id)
                break


async def finish(table, random):
    if (ending := ENDINGS.get(table.setup.game)) is not None:
        await table.submit(0, table.position.counter(0).step, ending)
    while table.position.state.outcome is None:
        seat = table.position.state.to_act()[0]
        move = random.choice(table.position.observe(seat).moves)
        await table.submit(seat, table.position.counter(seat).step, move.id)


async def gather(hall, game, moves, random, **options):
    """Two named people, who have talked and taken a move back."""
    opened = await hall.open_table(game, ["human"] * 2, {"seed": 1, **CONTENT[game], **options}, free=[1])
    table = opened.table
    await hall.claim("host", opened.keys[0])
    await seats.rename(table, 0, NAMES[0])
    await seats.sit(table, 1, NAMES[1], "friend")
    await seats.say(table, 1, "Šperhák <script>", hall.limits.text)
    await play(table, moves, random)
    seat = next(seat for seat in table.people if table.position.undo_point(seat))
    await votes.take_back(table, seat, table.position.counter(seat).step, table.people)
    await play(table, 2, random)
    return table


async def fill(folder):
    """Returns each game's exported table."""
    hall, random, exported = Hall(folder), Random(1), {}
    await hall._bots.close()  # So that each bot is saved with its move still to make.
    for game in CONTENT:
        long = await gather(hall, game, SNAPSHOT_EVERY + 2, random)
        exported[game] = archive.export_table(hall.store, long.setup.id)
        await seats.stand_in(await gather(hall, game, 4, random), 1, True)
        await finish(await gather(hall, game, 4, random, **({} if game in ENDINGS else {"days": 1})), random)
        await hall.open_table(game, ["human", "bot:normal"], CONTENT[game])
    await hall.close()
    return exported


def make(into):
    with tempfile.TemporaryDirectory() as folder:
        exported = asyncio.run(fill(Path(folder)))
        with closing(sqlite3.connect(Path(folder) / FILE_NAME)) as db:
            formats = "-".join(str(manifest(game).game.format) for game in CONTENT)
            stem = f"format-{formats}-schema-{db.execute('SELECT * FROM alembic_version').fetchone()[0]}"
            if (database := into / f"{stem}.sqlite3").exists():
                sys.exit(f"{database} is already there.")
            db.execute("VACUUM INTO ?", [str(database)])
    for game, data in exported.items():
        (into / f"{stem}-{game}{archive.SUFFIX}").write_bytes(data)
    return sorted(into.glob(f"{stem}*"))


if __name__ == "__main__":
    for path in make(Path(sys.argv[1]) if sys.argv[1:] else Path(__file__).parent):
        print(f"{path}: {path.stat().st_size // 1024} KB")
