"""Start-up and the front page with 10,000 idle tables stored, against a browser's own few alone.

The idle tables are copies of real ones, each with its own moves, keys and visitor. Start-up is timed from
the command to the first front page. The two halls take turns, so that a busy machine slows both, and
medians are reported.
"""

import asyncio
import secrets
import tempfile
from pathlib import Path
from shutil import copytree
from statistics import median
from time import perf_counter

import httpx2
import psutil
from sqlalchemy import select

from dicehall.catalog import manifests
from dicehall.tables.hall import Hall
from dicehall.tables.storage.keyring import create_key
from dicehall.tables.storage.records import Access
from dicehall.tables.storage.schema import moves, tables
from dicehall.tables.storage.store import Store, new_table_id
from dicehall.web.deps import COOKIE
from tests.server import Server

IDLE, OWN_OF_EACH_GAME, MOVES, STARTS, PAGES = 10_000, 2, 20, 7, 30
MOST = 1.5
GUEST = secrets.token_urlsafe(24)


async def open_own(folder: Path) -> list[str]:
    hall, ids = Hall(folder), []
    for parts in list(manifests().values()) * OWN_OF_EACH_GAME:
        table, keys, _ = await hall.open_table(parts.id, None, {"seed": len(ids)})
        await hall.claim(GUEST, keys[0])
        bot = parts.bot("normal")(1)
        while table.position.checkpoint.number < MOVES and (waiting := table.position.state.to_act()):
            move = bot.choose(*table.position.observe(waiting[0])[:2])
            await table.play(waiting[0], lambda _, move=move: move)
        ids.append(table.setup.id)
    await hall.close()
    return ids


def add_idle(folder: Path) -> None:
    store = Store(folder)
    with store.database.writing() as db:
        models = [
            (row, db.execute(select(moves).where(moves.c.table_id == row["id"])).mappings().all())
            for row in db.execute(select(tables)).mappings().all()
        ]
        for number in range(IDLE):
            id, (row, story) = new_table_id(), models[number % len(models)]
            db.execute(tables.insert(), {**row, "id": id})
            db.execute(moves.insert(), [{**move, "table_id": id} for move in story])
            create_key(db, Access(id, 0), guest=secrets.token_urlsafe(24))
    store.close()


def visit(folder: Path, own: list[str]) -> tuple[float, float]:
    """Milliseconds to the first front page, and for each later one."""
    with httpx2.Client(cookies={COOKIE: GUEST}, trust_env=False, timeout=60) as client:
        times, start = [], perf_counter()
        server = Server(folder).start()
        try:
            for _ in range(1 + PAGES):
                page = client.get(server.url).raise_for_status().text
                times.append((perf_counter() - start) * 1000)
                assert f"All tables ({len(own)})" in page and any(id in page for id in own)
                start = perf_counter()
        finally:
            complaints = server.kill()
    assert not complaints, complaints
    return times[0], median(times[1:])


def measure(few: Path, many: Path) -> None:
    own = asyncio.run(open_own(few))
    add_idle(copytree(few, many))
    size = sum(file.stat().st_size for file in many.iterdir()) / 1e6
    rounds = [(visit(few, own), visit(many, own)) for _ in range(STARTS)]
    print(f"{len(own)} tables, and with {IDLE:,} more ({size:.0f} MB); load {psutil.getloadavg()[0]:.1f}")
    for place, name in enumerate(("start-up", "front page")):
        alone, among = (median(each[hall][place] for each in rounds) for hall in (0, 1))
        verdict = "met" if among / alone <= MOST else "MISSED"
        print(f"{name:12}{alone:8.1f} ms {among:8.1f} ms  {among / alone:.2f}×  ≤{MOST}×: {verdict}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        measure(Path(scratch) / "few", Path(scratch) / "many")
