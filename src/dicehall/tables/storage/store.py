"""Tables in SQLite. It stores what happened, and resumes from patches without running any rule."""

import secrets
import time
from collections.abc import Generator, Iterator, Sequence
from concurrent.futures import Future
from contextlib import contextmanager, suppress
from hashlib import sha256
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple, get_args

import msgspec
from sqlalchemy import Connection, bindparam, func, select
from sqlalchemy.dialects.sqlite import insert

from dicehall.catalog import manifest, manifests
from dicehall.engine import Refused, Seat
from dicehall.engine.decoding import Damaged, decode, reading
from dicehall.tables.storage.database import Database
from dicehall.tables.storage.group_commit import GroupCommit
from dicehall.tables.storage.keyring import Keyring, revoke
from dicehall.tables.storage.patches import pack, unpack
from dicehall.tables.storage.people import People
from dicehall.tables.storage.pictures import Pictures, release_table
from dicehall.tables.storage.records import (
    ChatKind,
    ChatMessage,
    Checkpoint,
    MoveRecord,
    Occupant,
    PendingRoll,
    StepCounter,
    TableMeta,
    TableSetup,
    UndoPoint,
)
from dicehall.tables.storage.schema import chat, contents, moves, tables

SNAPSHOT_EVERY = 50
CHAT_SHOWN = 200
CHAT_KINDS = get_args(ChatKind)

# Building a statement costs more than running it, and these run for every move.
_ADD_MOVE = moves.insert()
_TOUCH = tables.update().where(tables.c.id == bindparam("table"))


class StoredTable(NamedTuple):
    setup: TableSetup
    checkpoint: Checkpoint
    meta: TableMeta


def new_table_id() -> str:
    return secrets.token_hex(6)


def default_meta(seats: Sequence[str]) -> TableMeta:
    """A GM is the host, or a player could replace the GM's link."""
    people = (number for number, seat in enumerate(seats) if not Seat.parse(seat).bot)
    return TableMeta((Occupant(),) * len(seats), seats.index("gm") if "gm" in seats else next(people, None))


class Store:
    def __init__(self, folder: Path, alone: bool = True) -> None:
        self.database = Database(folder, alone)
        self.keys = Keyring(self.database)
        self.people = People(self.database)
        self.pictures = Pictures(self.database)
        self.group_commit = GroupCommit(self.database)

    def close(self) -> None:
        self.database.close()

    @contextmanager
    def creating(self, setup: TableSetup, meta: TableMeta, most: int) -> Iterator[Connection]:
        """The caller adds its moves and keys, in the same transaction."""
        with self.database.writing() as db:
            if db.execute(select(func.count()).select_from(tables)).scalar_one() >= most:
                raise Refused("too-many-tables", limit=most)
            db.execute(insert(tables).values(**_setup_row(db, setup), played_at=time.time()))
            record_meta(db, setup.id, meta)
            yield db

    def append_soon(
        self, table: str, move_record: MoveRecord, before: bytes, checkpoint: Checkpoint
    ) -> Future[None]:
        """With the next of the `group_commit`."""
        return self.group_commit.add(lambda db: record_move(db, table, move_record, before, checkpoint))

    def delete(self, table: str) -> None:
        with self.database.writing() as db:
            revoke(db, table)
            for part in (moves, chat):
                db.execute(part.delete().where(part.c.table_id == table))
            db.execute(tables.delete().where(tables.c.id == table))
            _drop_unused_content(db)
            release_table(db, table)

    def load(self, table: str) -> StoredTable:
        with self.database.reading() as db:
            return read_table(db, table)

    def host(self, table: str) -> int | None:
        """Even of a table that will not open."""
        with self.database.reading() as db:
            read_format(db, table)
            with suppress(Damaged):
                return read_meta(db, table).host
            with suppress(Damaged), reading("company"):
                seats = db.execute(select(tables.c.seats).where(tables.c.id == table)).scalar_one()
                return default_meta(seats).host
        return None

    def checkpoint(self, table: str, number: int) -> Checkpoint:
        with self.database.reading() as db:
            return _read_checkpoint(db, table, number)

    def latest(self, count: int) -> list[tuple[str, float]]:
        """The tables last played, and when."""
        query = select(tables.c.id, tables.c.played_at).order_by(tables.c.played_at.desc()).limit(count)
        with self.database.reading() as db:
            return [(id, played_at) for id, played_at in db.execute(query)]

    def chat(self, table: str) -> list[ChatMessage]:
        """The last few, the oldest first."""
        with self.database.reading() as db:
            return read_chat(db, table, CHAT_SHOWN)

    def history(self, table: str, viewer: int, before: int) -> Generator[tuple[int, bytes], None, None]:
        """Standing moves' events, the latest first, with that viewer's step, from below the step given."""
        step = moves.c.clocks[viewer, 0].as_integer()
        query = select(step, moves.c.events).where(
            moves.c.table_id == table, step < before, ~moves.c.withdrawn
        )
        with self.database.reading() as db:
            for row in db.execute(query.order_by(moves.c.number.desc())):
                yield row[0], row[1]

    def stops(self, table: str, viewer: int | None) -> list[int]:
        """The opening, and each standing move that this viewer noticed. With no viewer, all of them."""
        step = moves.c.number if viewer is None else moves.c.clocks[viewer, 0].as_integer()
        stands = ~moves.c.withdrawn & moves.c.move.is_not(None)
        query = select(moves.c.number, step, stands).where(moves.c.table_id == table).order_by(moves.c.number)
        with self.database.reading() as db:
            rows = db.execute(query).all()
        return [0, *(now[0] for was, now in pairwise(rows) if now[2] and now[1] != was[1])]

    def events(self, table: str, numbers: Sequence[int]) -> list[bytes]:
        query = select(moves.c.events).where(moves.c.table_id == table, moves.c.number.in_(numbers))
        with self.database.reading() as db:
            return list(db.scalars(query.order_by(moves.c.number)))


def read_table(db: Connection, table: str) -> StoredTable:
    setup = read_setup(db, table)
    require_current(db, table)
    last = db.execute(select(func.max(moves.c.number)).where(moves.c.table_id == table)).scalar_one()
    return StoredTable(setup, _read_checkpoint(db, table, last or 0), read_meta(db, table))


def read_format(db: Connection, table: str) -> tuple[str, int]:
    """Its game, and the format that it is stored in."""
    row = db.execute(select(tables.c.game, tables.c.format).where(tables.c.id == table)).first()
    if row is None:
        raise Refused("no-such-table")
    if row.game in manifests() and row.format > manifest(row.game).game.format:
        raise Refused("data-too-new")
    return row.game, row.format


def require_current(db: Connection, table: str) -> None:
    game, format = read_format(db, table)
    if format < manifest(game).game.format:
        raise Refused("table-not-upgraded")


def read_setup(db: Connection, table: str) -> TableSetup:
    read_format(db, table)
    with reading("content"):
        row = db.execute(select(tables, contents.c.body).join(contents).where(tables.c.id == table)).one()
        return TableSetup(
            table, row.game, row.seats, row.options, row.seed, unpack(row.body), unpack(row.opening)
        )


def read_meta(db: Connection, table: str) -> TableMeta:
    with reading("company"):
        saved, seats = db.execute(select(tables.c.company, tables.c.seats).where(tables.c.id == table)).one()
        meta = decode(saved, TableMeta)
        if len(meta.occupants) != len(seats):
            raise ValueError("chairs")
        return meta


def _read_checkpoint(db: Connection, table: str, number: int) -> Checkpoint:
    start = number - number % SNAPSHOT_EVERY
    mine = moves.c.table_id == table
    query = select(moves.c.number, moves.c.patch, moves.c.snapshot).where(mine)
    rows = {row.number: row for row in db.execute(query.where(moves.c.number.between(start, number)))}
    with reading("move", start):
        state = unpack(rows[start].snapshot)
    for each in range(start + 1, number + 1):
        with reading("move", each):
            state = unpack(rows[each].patch, state)
    with reading("move", number):
        last = db.execute(select(moves).where(mine, moves.c.number == number)).one()
        undo_points = [undo_point and UndoPoint(*undo_point) for undo_point in last.backs or ()]
        counters = [StepCounter(*counter) for counter in last.clocks]
        return Checkpoint(number, state, counters, last.rolled, undo_points, read_pending_roll(last.asked))


def replace_setup(db: Connection, setup: TableSetup) -> None:
    """For an upgrade or a repair. It must be in the game's current format."""
    db.execute(tables.update().where(tables.c.id == setup.id).values(**_setup_row(db, setup)))
    _drop_unused_content(db)


def _setup_row(db: Connection, setup: TableSetup) -> dict[str, object]:
    """Stores the content. Any copy that is there is written over, in case it is damaged."""
    content, body = sha256(setup.content).hexdigest(), pack(setup.content)
    adding = insert(contents).values(hash=content, body=body)
    db.execute(adding.on_conflict_do_update(["hash"], set_={"body": body}, where=contents.c.body != body))
    format = manifest(setup.game).game.format
    return setup._asdict() | {"content": content, "opening": pack(setup.opening), "format": format}


def _drop_unused_content(db: Connection) -> None:
    db.execute(contents.delete().where(contents.c.hash.not_in(select(tables.c.content))))


def read_pending_roll(saved: bytes | None) -> PendingRoll | None:
    return decode(saved, PendingRoll) if saved else None


def read_chat(
    db: Connection, table: str, limit: int | None = None, skip_damaged: bool = False
) -> list[ChatMessage]:
    query = select(*(chat.c[name] for name in ChatMessage._fields)).where(chat.c.table_id == table)
    messages = [ChatMessage(*row) for row in db.execute(query.order_by(chat.c.id.desc()).limit(limit))][::-1]
    sound = [message for message in messages if message.kind in CHAT_KINDS]
    if sound != messages and not skip_damaged:
        raise Damaged("company", cause="unknown kind of remark")
    return sound


def record_move(
    db: Connection, table: str, move_record: MoveRecord, before: bytes, checkpoint: Checkpoint
) -> None:
    db.execute(
        _ADD_MOVE,
        {
            **move_record._asdict(),
            "table_id": table,
            "number": checkpoint.number,
            "patch": pack(checkpoint.state, before),
            "snapshot": None if checkpoint.number % SNAPSHOT_EVERY else pack(checkpoint.state),
            "clocks": checkpoint.counters,
            "rolled": checkpoint.rolled,
            "backs": checkpoint.undo_points,
            "asked": checkpoint.pending_roll and msgspec.json.encode(checkpoint.pending_roll),
        },
    )
    db.execute(_TOUCH, {"table": table, "played_at": time.time()})


def withdraw_moves(db: Connection, table: str, span: range) -> None:
    """They stay, because later patches build on them, but are no longer part of the story."""
    among = moves.c.number.between(span.start, span.stop - 1)
    db.execute(moves.update().where(moves.c.table_id == table, among).values(withdrawn=True))


def record_meta(db: Connection, table: str, meta: TableMeta, *messages: ChatMessage) -> None:
    db.execute(tables.update().where(tables.c.id == table).values(company=msgspec.json.encode(meta)))
    for message in messages:
        db.execute(insert(chat), {"table_id": table, **message._asdict()})
