"""A whole table as one file. It holds every secret of the game, and no key."""

import json
from collections.abc import Collection, Mapping
from typing import Any

import msgspec
from msgspec import Struct, field
from msgspec.structs import replace

from dicehall.catalog import manifest
from dicehall.engine import Refused, Seat
from dicehall.engine.decoding import Damaged, decode, reading
from dicehall.files.pictures import Picture, read_returning_picture
from dicehall.tables.storage.keyring import create_key, give_operators
from dicehall.tables.storage.loading import check_playable
from dicehall.tables.storage.patches import pack, unpack
from dicehall.tables.storage.pictures import Holder, hold, read_bodies
from dicehall.tables.storage.records import (
    Access,
    ChatMessage,
    Checkpoint,
    Evening,
    Occupant,
    TableMeta,
    TableSetup,
)
from dicehall.tables.storage.rows import MoveRow, TableRecord, check_row, read_record, write_rows
from dicehall.tables.storage.schema import tables
from dicehall.tables.storage.store import (
    Store,
    new_table_id,
    read_chat,
    read_meta,
    record_meta,
)
from dicehall.tables.storage.text import NAME_LIMIT, clean_line
from dicehall.tables.storage.upgrading import upgraded

KIND, VERSION = "dicehall/table", 1
SUFFIX = ".dicehall"
SIZE_LIMIT = 200 * 2**20


class _Header(Struct):
    format: str
    records: int = 1
    """The game's own format."""


class Archive(_Header, kw_only=True):
    game: str
    seats: list[str]
    options: dict[str, Any]
    seed: int | None
    content: bytes
    opening: bytes
    names: list[str]
    chat: list[ChatMessage] = field(name="remarks")
    moves: list[MoveRow]
    notes: str = ""
    evenings: tuple[Evening, ...] = ()
    pictures: Mapping[str, bytes] = {}
    seat_notes: Mapping[int, str] = {}


def export_table(store: Store, table: str, notes_of: Collection[int] | None = None) -> bytes:
    """A file that is known to restore. Raises `Damaged` rather than make one that would not.

    It has the private notes of those seats or, as a backup, everyone's.
    """
    with store.database.reading() as db:  # One transaction, so a move made meanwhile is wholly in or out.
        record, meta, chat = read_record(db, table), read_meta(db, table), read_chat(db, table)
        pictures = read_bodies(db, Holder("table", table))
    if notes_of is not None:
        for_gm = any(Seat.parse(record.setup.seats[seat]).role == "gm" for seat in notes_of)
        own = {seat: notes for seat, notes in meta.seat_notes.items() if seat in notes_of}
        meta = replace(meta, notes=meta.notes if for_gm else "", seat_notes=own)
    data = encode(record, meta, chat, pictures)
    with reading("company"):
        archive = decode(data, Archive)
    _validate(archive)
    return data


def encode(
    record: TableRecord, meta: TableMeta, chat: list[ChatMessage], pictures: Mapping[str, bytes] = {}
) -> bytes:
    """As it stands, unchecked."""
    setup = record.setup
    archive = Archive(
        format=f"{KIND}/{VERSION}",
        records=record.format,
        game=setup.game,
        seats=setup.seats,
        options=setup.options,
        seed=setup.seed,
        content=pack(setup.content),
        opening=pack(setup.opening),
        names=[occupant.name for occupant in meta.occupants],
        notes=meta.notes,
        seat_notes=meta.seat_notes,
        evenings=meta.evenings,
        chat=[message for message in chat if message.kind != "rematch"],
        moves=record.rows,
        pictures=pictures,
    )
    return msgspec.json.encode(archive)


def restore_table(store: Store, data: bytes, most: int) -> tuple[str, str]:
    """Add it as a new table whose people's seats are all free. Returns its id and an invitation."""
    archive = _read(data)
    record, meta, chat = _checked(archive)
    id, pictures = record.setup.id, [_picture(*each) for each in archive.pictures.items()]
    with store.creating(record.setup, meta, most) as db:
        write_rows(db, record)
        db.execute(tables.update().where(tables.c.id == id).values(restored=True))
        hold(db, Holder("table", id), pictures)
        record_meta(db, id, meta, *chat)
        give_operators(db, key := create_key(db, Access(id, None), invites=True))
    return id, key


def unpacked(data: bytes) -> tuple[TableRecord, TableMeta, list[ChatMessage]]:
    """All that a file holds but its pictures, checked and in the current format."""
    return _checked(_read(data))


def _picture(id: str, body: bytes) -> Picture:
    try:
        picture = read_returning_picture(body)
    except Refused as refusal:
        raise Refused("table-file-damaged", cause=id) from refusal
    if picture.id != id:
        raise Refused("table-file-damaged", cause=id)
    return picture


def _checked(archive: Archive) -> tuple[TableRecord, TableMeta, list[ChatMessage]]:
    try:
        record, meta = _validate(archive)
    except Damaged as error:
        cause = str(error.details["cause"])
        where = f"move {error.details['move']}: " if error.details["part"] == "move" else ""
        raise Refused("table-file-damaged", cause=where + cause) from error
    messages = [
        each._replace(name=clean_line(each.name), text=clean_line(each.text)) for each in archive.chat
    ]
    return record, meta, messages


def _read(data: bytes) -> Archive:
    try:
        # An editor may have saved it with a byte-order mark, or in UTF-16.
        if (encoding := json.detect_encoding(data)) != "utf-8":
            data = data.decode(encoding).encode()
        header = msgspec.json.decode(data, type=_Header)
    except (msgspec.MsgspecError, UnicodeDecodeError, RecursionError) as error:
        cut_short = KIND.encode() in data[:200]
        raise Refused("table-file-damaged" if cut_short else "not-a-table-file", cause=str(error)) from error
    kind, _, version = header.format.rpartition("/")
    if kind != KIND:
        raise Refused("not-a-table-file")
    if version != str(VERSION):
        raise Refused("data-too-new")
    try:
        return decode(data, Archive)
    except (msgspec.MsgspecError, UnicodeDecodeError, RecursionError) as error:
        raise Refused("table-file-damaged", cause=str(error)) from error


def _validate(archive: Archive) -> tuple[TableRecord, TableMeta]:
    """Open every part of it before anything is written."""
    game_manifest, sitting = manifest(archive.game), [Seat.parse(seat) for seat in archive.seats]
    if archive.records > game_manifest.game.format:
        raise Refused("data-too-new")
    for seat in sitting:
        if seat.bot is not None:
            game_manifest.bot(seat.bot)
    with reading("content"):
        if archive.records < 1 or not archive.moves or not 0 <= (archive.seed or 0) < 2**63:
            raise ValueError("records, moves or seed")
        content, opening = unpack(archive.content), unpack(archive.opening)
        setup = TableSetup(
            new_table_id(), archive.game, archive.seats, archive.options, archive.seed, content, opening
        )
        record = upgraded(TableRecord(setup, archive.records, archive.moves))
    state = record.setup.opening
    for number, row in enumerate(record.rows):
        with reading("move", number):
            state = unpack(row.patch, state)
            game_manifest.game.read_events(row.events)
            check_row(row, number, len(sitting))
    with reading("company"):
        names = (clean_line(name)[:NAME_LIMIT] for name in archive.names)
        occupants = (Occupant(name, free=not seat.bot) for name, seat in zip(names, sitting, strict=True))
        meta = TableMeta(
            tuple(occupants),
            None,
            notes=archive.notes,
            seat_notes=archive.seat_notes,
            evenings=archive.evenings,
        )
        if not {message.seat for message in archive.chat} <= {None, *range(len(sitting))}:
            raise ValueError("seats")
    seats = check_playable(record.setup, Checkpoint(number, state, row.clocks, row.rolled)).seats
    with reading("move", number):
        if seats != len(sitting):
            raise ValueError("seats")
    return record, meta
