"""Running a game's upgrade steps over all that is stored of a table."""

import logging
from collections.abc import Callable, Sequence
from typing import Any

import msgspec
from msgspec.structs import replace
from sqlalchemy import select

from dicehall.catalog import manifest, manifests
from dicehall.engine import Upgrade
from dicehall.tables.storage.database import copy_database
from dicehall.tables.storage.patches import pack
from dicehall.tables.storage.rows import MoveRow, TableRecord, read_record, states, write_rows
from dicehall.tables.storage.schema import tables
from dicehall.tables.storage.store import Store, replace_setup

_log = logging.getLogger(__name__)


def upgrade_tables(store: Store) -> None:
    """Each wholly or not at all, so one that fails is left as it was and does not close the hall."""
    with store.database.reading() as db:
        stored = db.execute(select(tables.c.id, tables.c.game, tables.c.format)).all()
    old = [row for row in stored if row.game in manifests() and row.format < manifest(row.game).game.format]
    if old:
        version = "-".join(sorted({f"{row.game}-{row.format}" for row in old}))
        copy_database(store.database.folder, version, again=False)
    for id, *_ in old:
        try:
            with store.database.writing() as db:
                record = upgraded(read_record(db, id))
                replace_setup(db, record.setup)
                write_rows(db, record)
        except Exception:
            _log.exception("Table %s could not be upgraded", id)


def upgraded(record: TableRecord) -> TableRecord:
    """In the game's current format. What is damaged stays as it is, to be repaired like any other damage."""
    game = manifest(record.setup.game).game
    if not (steps := game.upgrades[record.format - 1 :]):
        return record
    setup = record.setup._replace(
        content=_rewrite(record.setup.content, steps, lambda step, content: step.content(content)),
        opening=_rewrite(record.setup.opening, steps, _state),
    )
    rows, snapshots = [], {}
    before: bytes | None = setup.opening
    for number, (row, old) in enumerate(zip(record.rows, states(record), strict=True)):
        state = old and _rewrite(old, steps, _state)
        if state and before is None:
            snapshots[number] = pack(state)
        rows.append(_row(row, steps, pack(state, before) if state else b""))
        before = state
    return TableRecord(setup, game.format, rows, snapshots)


def _row(row: MoveRow, steps: Sequence[Upgrade], patch: bytes) -> MoveRow:
    return replace(
        row,
        patch=patch,
        move=row.move and _rewrite(row.move, steps, lambda step, move: step.task(move)),
        events=_rewrite(row.events, steps, _events),
        rolls=_rewrite(row.rolls, steps, _rolls),
        asked=row.asked and _rewrite(row.asked, steps, lambda step, asked: step.question(asked["question"])),
    )


def _rewrite(saved: bytes, steps: Sequence[Upgrade], apply: Callable[[Upgrade, Any], None]) -> bytes:
    try:
        data = msgspec.json.decode(saved)
    except (msgspec.DecodeError, UnicodeDecodeError):
        return saved
    for step in steps if data is not None else ():
        apply(step, data)
    return msgspec.json.encode(data)


def _state(step: Upgrade, state: Any) -> None:
    for task in state["agenda"]:
        step.task(task)
    step.state(state)


def _events(step: Upgrade, events: Any) -> None:
    for event in events:
        step.event(event)


def _rolls(step: Upgrade, rolls: Any) -> None:
    for question, _ in rolls:
        step.question(question)
