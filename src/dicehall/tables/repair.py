"""Naming what is damaged in a stored table, and putting it right when its host asks."""

from contextlib import suppress
from hashlib import sha256
from typing import Literal, NamedTuple

import msgspec
from msgspec.structs import replace
from sqlalchemy import Connection, LargeBinary, cast, select

from dicehall.engine import Refused, Seat
from dicehall.engine.decoding import Damaged
from dicehall.tables.storage import archive, backups
from dicehall.tables.storage.backups import Backup
from dicehall.tables.storage.loading import content_of
from dicehall.tables.storage.patches import pack
from dicehall.tables.storage.pictures import Holder, read_bodies
from dicehall.tables.storage.records import ChatMessage, Checkpoint, Occupant, TableMeta, TableSetup
from dicehall.tables.storage.rows import TableRecord, read_record, write_rows
from dicehall.tables.storage.salvage import Salvage, first_fault, padded, salvage
from dicehall.tables.storage.schema import chat, keys, tables
from dicehall.tables.storage.store import (
    CHAT_KINDS,
    Store,
    default_meta,
    read_chat,
    read_meta,
    read_setup,
    record_meta,
    replace_setup,
    require_current,
)

Source = Literal["position", "backup"]


class Findings(NamedTuple):
    damage: Damaged | None
    """The first that was found."""
    ways: dict[Source, Salvage] = {}
    backup: Backup | None = None
    record: TableRecord | None = None
    """As it is stored, damage and all."""


def examine(store: Store, table: str, in_memory: Checkpoint | None = None) -> Findings:
    """Reads all of it. If it is being played, its position is known whatever has become of its rows."""
    with store.database.reading() as db:
        require_current(db, table)
        backup, damage = backups.latest_good(store, table), None
        try:
            setup = read_setup(db, table)
            content_of(setup.game, setup.content)
        except Damaged as error:
            if backup is None:
                return Findings(error)
            setup, damage = backup.record.setup, error
        record = read_record(db, table, setup)
        try:
            read_meta(db, table)
            read_chat(db, table)
        except Damaged as error:
            damage = damage or error
    if (damage := damage or first_fault(record)) is None:
        return Findings(None)
    known = {in_memory.number: pack(in_memory.state)} if in_memory else {}
    ways: dict[Source, Salvage | None] = {
        "position": salvage(
            record._replace(snapshots={**record.snapshots, **known}), backup.record if backup else None
        ),
        "backup": salvage(padded(backup.record, len(record.rows))) if backup else None,
    }
    return Findings(damage, {source: way for source, way in ways.items() if way}, backup, record)


def repair(store: Store, table: str, source: Source, seat: int | None, in_memory: Checkpoint | None) -> None:
    """In place, so that everyone keeps their seat and link. What it replaces is kept beside the backups."""
    found = examine(store, table, in_memory)
    if (way := found.ways.get(source)) is None or found.record is None:
        raise Refused("nothing-to-repair")
    setup = way.record.setup
    with store.database.writing() as db:
        meta = _recovered_meta(db, setup, found.backup)
        damaged = archive.encode(found.record, meta, read_chat(db, table, skip_damaged=True))
        name = f"damaged-{sha256(damaged).hexdigest()[:8]}"
        backups.keep(store, setup, name + archive.SUFFIX, damaged)
        try:
            read_meta(db, table)
        except Damaged:
            backups.keep(store, setup, f"{name}.txt", _saved_meta(db, table))
        db.execute(chat.delete().where(chat.c.table_id == table, chat.c.kind.not_in(CHAT_KINDS)))
        replace_setup(db, setup)
        write_rows(db, way.record)
        messages = ChatMessage("repaired", seat, "" if seat is None else meta.occupants[seat].name)
        record_meta(db, table, replace(meta, votes=()), messages)


def salvaged_file(store: Store, way: Salvage, backup: Backup | None) -> bytes:
    """The table itself stays as it is."""
    setup = way.record.setup
    with store.database.reading() as db:
        meta, messages = _recovered_meta(db, setup, backup), read_chat(db, setup.id, skip_damaged=True)
        data = archive.encode(way.record, meta, messages, read_bodies(db, Holder("table", setup.id)))
    archive.unpacked(data)  # Proves that it restores.
    return data


def _saved_meta(db: Connection, table: str) -> bytes:
    return db.scalar(select(cast(tables.c.company, LargeBinary)).where(tables.c.id == table)) or b""


def _recovered_meta(db: Connection, setup: TableSetup, backup: Backup | None) -> TableMeta:
    """Its own if that can be had. Or else the keys say who is seated, and the backup has names and notes."""
    with suppress(msgspec.MsgspecError, UnicodeDecodeError):
        meta = msgspec.json.decode(_saved_meta(db, setup.id), type=TableMeta)
        if len(meta.occupants) == len(setup.seats):
            return meta
    usual = default_meta(setup.seats)
    held = set(db.scalars(select(keys.c.seat).where(keys.c.table_id == setup.id)))
    was = backup.meta if backup else usual
    occupants = (
        Occupant(occupant.name, free=n not in held and not Seat.parse(seat).bot)
        for n, (occupant, seat) in enumerate(zip(was.occupants, setup.seats, strict=True))
    )
    return replace(was, occupants=tuple(occupants), host=usual.host if usual.host in held else None)
