"""All of a table's moves at once, for exporting, upgrading and repairing it."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from itertools import chain, repeat
from typing import Any, NamedTuple

import msgspec
from msgspec import Struct
from sqlalchemy import Connection, LargeBinary, cast, insert, select

from dicehall.engine.decoding import Damaged, reading
from dicehall.tables.storage.patches import pack, unpack
from dicehall.tables.storage.records import StepCounter, TableSetup, UndoPoint
from dicehall.tables.storage.schema import moves
from dicehall.tables.storage.store import SNAPSHOT_EVERY, read_format, read_pending_roll, read_setup


class MoveRow(Struct, array_like=True):
    """A row of `moves`, so its fields have the columns' names."""

    seat: int | None
    move: bytes | None
    rolls: bytes
    events: bytes
    patch: bytes
    clocks: list[StepCounter]
    rolled: list[int]
    backs: list[UndoPoint | None] | None
    withdrawn: bool
    asked: bytes | None = None


class TableRecord(NamedTuple):
    setup: TableSetup
    format: int
    rows: list[MoveRow]
    snapshots: Mapping[int, bytes] = {}
    """As the database has them. They let a chain of patches go on past a damaged one."""


def read_record(db: Connection, table: str, setup: TableSetup | None = None) -> TableRecord:
    """Damaged rows come as they are. One that is missing comes empty, which no check passes."""
    # As bytes, or one bad value would stop the whole query.
    query = select(moves.c.number, *(cast(column, LargeBinary).label(column.name) for column in moves.c[2:]))
    found = {row.number: row for row in db.execute(query.where(moves.c.table_id == table))}
    rows = [_row(found[n]._mapping if n in found else {}) for n in range(max(found, default=0) + 1)]
    snapshots = {number: row.snapshot for number, row in found.items() if row.snapshot is not None}
    return TableRecord(setup or read_setup(db, table), read_format(db, table)[1], rows, snapshots)


def _row(columns: Mapping[Any, Any]) -> MoveRow:
    def parsed(name: str, kind: Any, otherwise: Any) -> Any:
        with suppress(msgspec.MsgspecError, UnicodeDecodeError):
            return msgspec.json.decode(columns.get(name) or b"null", type=kind)
        return otherwise

    return MoveRow(
        seat=parsed("seat", int | None, -1),
        move=columns.get("move"),
        rolls=columns.get("rolls") or b"",
        events=columns.get("events") or b"",
        patch=columns.get("patch") or b"",
        clocks=parsed("clocks", list[StepCounter], []),
        rolled=parsed("rolled", list[int], []),
        backs=parsed("backs", list[UndoPoint | None] | None, [UndoPoint(-1, False, False)]),
        withdrawn=columns.get("withdrawn") == b"1",
        asked=columns.get("asked"),
    )


def check_row(row: MoveRow, number: int, seats: int) -> None:
    """All but its patch and its events."""
    read_pending_roll(row.asked)
    backs = row.backs or [None] * seats
    fits = (len(row.clocks), len(backs), len(row.rolled)) == (seats + 1, seats, 2)
    if not fits or row.seat not in (None, *range(seats)):
        raise ValueError("seats")
    if any(undo_point and undo_point.to not in range(number) for undo_point in backs):
        raise ValueError("takeback")


def states(record: TableRecord, backup: TableRecord | None = None) -> Iterator[bytes | None]:
    """The state after each row, or `None` where it cannot be had, even from the backup."""
    state: bytes | None = record.setup.opening
    spares = chain(states(backup) if backup else (), repeat(None))
    for (number, row), spare in zip(enumerate(record.rows), spares, strict=False):
        state = None if state is None else try_unpack(row.patch, state)
        if state is None and number in record.snapshots:
            state = try_unpack(record.snapshots[number])
        yield (state := state or spare)


def try_unpack(packed: bytes, before: bytes | None = None) -> bytes | None:
    with suppress(Damaged), reading("move"):
        return unpack(packed, before)
    return None


def write_rows(db: Connection, record: TableRecord) -> None:
    """In place of any that the table has."""
    id = record.setup.id
    rows = [
        msgspec.structs.asdict(row)
        | {
            "table_id": id,
            "number": number,
            "snapshot": None if state is None or number % SNAPSHOT_EVERY else pack(state),
        }
        for number, (row, state) in enumerate(zip(record.rows, states(record), strict=True))
    ]
    db.execute(moves.delete().where(moves.c.table_id == id))
    db.execute(insert(moves), rows)
