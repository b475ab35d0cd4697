"""Making a sound record out of what can still be read of a damaged one. Nothing here is stored."""

from collections import deque
from collections.abc import Callable, Iterator
from itertools import chain, repeat, zip_longest
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from dicehall.catalog import manifest
from dicehall.engine.decoding import Damaged, reading
from dicehall.tables.storage.loading import check_playable
from dicehall.tables.storage.patches import pack
from dicehall.tables.storage.records import Checkpoint, StepCounter, TableSetup
from dicehall.tables.storage.rows import MoveRow, TableRecord, check_row, states, try_unpack
from dicehall.tables.storage.store import SNAPSHOT_EVERY

_POSITIONS_TRIED = 100
"""From the end. Opening every position of a long game would take too long."""
_LOST = MoveRow(None, None, b"[]", b"[]", b"", [], [], None, withdrawn=True)


class Salvage(NamedTuple):
    record: TableRecord
    last: int
    """The move that the game goes on from."""
    lost: int
    """How many moves came after it."""


def first_fault(record: TableRecord) -> Damaged | None:
    before, number = record.setup.opening, 0
    for number, row in enumerate(record.rows):
        state = try_unpack(row.patch, before)
        if state is None or not (_is_sound(record.setup, row, number) and _has_story(record.setup, row)):
            return Damaged("move", number)
        if number % SNAPSHOT_EVERY == 0 and try_unpack(record.snapshots.get(number, b"")) != state:
            return Damaged("move", number)
        before = state
    return None if _opens(record.setup, record.rows[-1], before) else Damaged("move", number)


def padded(backup: TableRecord, length: int) -> TableRecord:
    """With the moves since counted as lost, because move numbers and steps only ever rise."""
    return backup._replace(rows=[*backup.rows, *repeat(_LOST, length - len(backup.rows))])


def salvage(record: TableRecord, backup: TableRecord | None = None) -> Salvage | None:
    """Up to the last position that can be had. The backup makes good whatever it also holds."""
    setup, rows = record.setup, _made_good(record, backup.rows if backup else [])
    record = record._replace(rows=rows)

    def positions() -> Iterator[tuple[int, MoveRow, bytes | None]]:
        for number, (row, state) in enumerate(zip(rows, states(record, backup), strict=True)):
            yield number, row, state if _is_sound(setup, row, number) else None

    standing = ((n, row, state) for n, row, state in positions() if state and not row.withdrawn)
    for last, row, state in reversed(deque(standing, _POSITIONS_TRIED)):
        if _opens(setup, row, state):
            return Salvage(_rebuilt(record, positions, last), last, len(rows) - 1 - last)
    return None


def _made_good(record: TableRecord, spares: list[MoveRow]) -> list[MoveRow]:
    rows = []
    for number, (row, spare) in enumerate(zip_longest(record.rows, spares)):
        if row is None:
            row = spare
        elif not (_is_sound(record.setup, row, number) and _has_story(record.setup, row)):
            withdrawn = row.withdrawn or bool(spare and spare.withdrawn)
            row = replace(spare or row, withdrawn=withdrawn)
        rows.append(row if _has_story(record.setup, row) else replace(row, events=b"[]"))
    return rows


def _rebuilt(
    record: TableRecord, positions: Callable[[], Iterator[tuple[int, MoveRow, bytes | None]]], last: int
) -> TableRecord:
    """A run of lost positions is folded into the move after it, so a replay or an undo steps over it."""
    good = next((replace(row, backs=None), state) for _, row, state in positions() if state)
    before = record.setup.opening
    rows: list[MoveRow] = []
    folded: set[int] = set()
    untold: list[bytes] = []

    def add(row: MoveRow, state: bytes) -> None:
        nonlocal before
        backs = row.backs and [
            None if undo_point and undo_point.to in folded else undo_point for undo_point in row.backs
        ]
        rows.append(replace(row, patch=pack(state, before), backs=backs))
        before = state

    for number, row, state in positions():
        in_gap = number - 1 in folded
        if state is None or number > last or (in_gap and row.withdrawn):
            untold += [] if row.withdrawn else [row.events]
            folded.add(number)
            add(replace(good[0], seat=None, move=None, rolls=b"[]", events=b"[]", withdrawn=True), good[1])
            continue
        if in_gap:
            row, untold = replace(row, move=row.move or b"null", events=_joined([*untold, row.events])), []
        add(row, state)
        good = good if row.withdrawn else (row, state)
    if after := len(rows) - 1 - last:  # It ends as a takeback does.
        clocks = [
            StepCounter(counter.step + after + 1, counter.step + after + 1) for counter in good[0].clocks
        ]
        rolled = max(row.rolled for row in record.rows if len(row.rolled) == len(good[0].rolled))
        add(replace(rows[-1], clocks=clocks, rolled=rolled, withdrawn=False), good[1])
    return TableRecord(record.setup, record.format, rows)


def _joined(stories: list[bytes]) -> bytes:
    return msgspec.json.encode(list(chain.from_iterable(map(msgspec.json.decode, stories))))


def _is_sound(setup: TableSetup, row: MoveRow, number: int) -> bool:
    return _succeeds(lambda: check_row(row, number, len(setup.seats)))


def _has_story(setup: TableSetup, row: MoveRow) -> bool:
    return _succeeds(lambda: manifest(setup.game).game.read_events(row.events))


def _opens(setup: TableSetup, row: MoveRow, state: bytes) -> bool:
    return _succeeds(lambda: check_playable(setup, Checkpoint(0, state, row.clocks, row.rolled)))


def _succeeds(read: Callable[[], object]) -> bool:
    try:
        with reading("move"):
            read()
    except Damaged:
        return False
    return True
