"""A whole table as one file. It holds every secret of the game, and no key."""

from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from dicehall.catalog import manifest
from dicehall.engine import Refused, Seat
from dicehall.engine.decoding import Damaged, decode, reading
from dicehall.tables.storage.keyring import create_key, give_operators
from dicehall.tables.storage.loading import check_playable
from dicehall.tables.storage.patches import pack, unpack
from dicehall.tables.storage.records import Access, Chair, Checkpoint, Company, Evening, Remark, TableSetup
from dicehall.tables.storage.rows import Record, Row, check_row, read_record, write_rows
from dicehall.tables.storage.store import (
    Store,
    new_table_id,
    read_company,
    read_remarks,
    record_company,
)
from dicehall.tables.storage.text import NAME_LIMIT, clean_line
from dicehall.tables.storage.upgrading import upgraded

KIND, VERSION = "dicehall/table", 1
SUFFIX = ".dicehall"
SIZE_LIMIT = 200 * 2**20


class _Label(Struct):
    format: str
    records: int = 1
    """The game's own format."""


class Archive(_Label, kw_only=True):
    game: str
    seats: list[str]
    options: dict[str, Any]
    seed: int | None
    content: bytes
    opening: bytes
    names: list[str]
    remarks: list[Remark]
    moves: list[Row]
    notes: str = ""
    evenings: tuple[Evening, ...] = ()


def export_table(store: Store, table: str, with_notes: bool = True) -> bytes:
    """A file that is known to restore. Raises `Damaged` rather than make one that would not."""
    with store.database.reading() as db:  # One transaction, so a move made meanwhile is wholly in or out.
        record, company, remarks = read_record(db, table), read_company(db, table), read_remarks(db, table)
    data = encode(record, company if with_notes else replace(company, notes=""), remarks)
    with reading("company"):
        parcel = decode(data, Archive)
    _prove(parcel)
    return data


def encode(record: Record, company: Company, remarks: list[Remark]) -> bytes:
    """As it stands, unchecked."""
    setup = record.setup
    parcel = Archive(
        format=f"{KIND}/{VERSION}",
        records=record.format,
        game=setup.game,
        seats=setup.seats,
        options=setup.options,
        seed=setup.seed,
        content=pack(setup.content),
        opening=pack(setup.opening),
        names=[chair.name for chair in company.chairs],
        notes=company.notes,
        evenings=company.evenings,
        remarks=[remark for remark in remarks if remark.kind != "rematch"],
        moves=record.rows,
    )
    return msgspec.json.encode(parcel)


def restore_table(store: Store, data: bytes, most: int) -> tuple[str, str]:
    """Add it as a new table whose people's seats are all free. Returns its id and an invitation."""
    record, company, remarks = unpacked(data)
    id = record.setup.id
    with store.creating(record.setup, company, most) as db:
        write_rows(db, record)
        record_company(db, id, company, *remarks)
        give_operators(db, key := create_key(db, Access(id, None), invites=True))
    return id, key


def unpacked(data: bytes) -> tuple[Record, Company, list[Remark]]:
    """All that a file holds, checked and in the current format."""
    parcel = _read(data)
    try:
        record, company = _prove(parcel)
    except Damaged as error:
        cause = str(error.details["cause"])
        where = f"move {error.details['move']}: " if error.details["part"] == "move" else ""
        raise Refused("table-file-damaged", cause=where + cause) from error
    said = [each._replace(name=clean_line(each.name), text=clean_line(each.text)) for each in parcel.remarks]
    return record, company, said


def _read(data: bytes) -> Archive:
    data = data.removeprefix(b"\xef\xbb\xbf")
    try:
        label = msgspec.json.decode(data, type=_Label)
    except (msgspec.MsgspecError, UnicodeDecodeError, RecursionError) as error:
        cut_short = KIND.encode() in data[:200]
        raise Refused("table-file-damaged" if cut_short else "not-a-table-file", cause=str(error)) from error
    kind, _, version = label.format.rpartition("/")
    if kind != KIND:
        raise Refused("not-a-table-file")
    if version != str(VERSION):
        raise Refused("data-too-new")
    try:
        return decode(data, Archive)
    except (msgspec.MsgspecError, UnicodeDecodeError, RecursionError) as error:
        raise Refused("table-file-damaged", cause=str(error)) from error


def _prove(parcel: Archive) -> tuple[Record, Company]:
    """Open every part of it before anything is written."""
    parts, sitting = manifest(parcel.game), [Seat.parse(seat) for seat in parcel.seats]
    if parcel.records > parts.game.format:
        raise Refused("data-too-new")
    for seat in sitting:
        if seat.bot is not None:
            parts.bot(seat.bot)
    with reading("content"):
        if parcel.records < 1 or not parcel.moves or not 0 <= (parcel.seed or 0) < 2**63:
            raise ValueError("records, moves or seed")
        content, opening = unpack(parcel.content), unpack(parcel.opening)
        setup = TableSetup(
            new_table_id(), parcel.game, parcel.seats, parcel.options, parcel.seed, content, opening
        )
        record = upgraded(Record(setup, parcel.records, parcel.moves))
    state = record.setup.opening
    for number, row in enumerate(record.rows):
        with reading("move", number):
            state = unpack(row.patch, state)
            parts.game.read_events(row.events)
            check_row(row, number, len(sitting))
    with reading("company"):
        names = (clean_line(name)[:NAME_LIMIT] for name in parcel.names)
        chairs = (Chair(name, free=not seat.bot) for name, seat in zip(names, sitting, strict=True))
        company = Company(tuple(chairs), None, notes=parcel.notes, evenings=parcel.evenings)
        if not {remark.seat for remark in parcel.remarks} <= {None, *range(len(sitting))}:
            raise ValueError("seats")
    seats = check_playable(record.setup, Checkpoint(number, state, row.clocks, row.rolled)).seats
    with reading("move", number):
        if seats != len(sitting):
            raise ValueError("seats")
    return record, company
