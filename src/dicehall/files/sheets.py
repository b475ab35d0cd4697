"""CSV and xlsx as rows of text, and the table that lies somewhere in them."""

import csv
import io
import re
import warnings
import zipfile
from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from typing import Any, NamedTuple
from unicodedata import normalize

from dicehall.engine.text import trimmed
from dicehall.files.csv_writing import unguarded
from dicehall.files.document import CONTROL
from dicehall.files.problems import Problem
from dicehall.files.text import SIZE_LIMIT, decode

ROW_LIMIT, COLUMN_LIMIT, SHEET_LIMIT = 10_000, 100, 30
UNPACKED_LIMIT = 32 * 2**20
_TITLE_ROWS = 20
"""How far down a header is looked for."""
_ZIP, _OLD_EXCEL = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"


class Row(NamedTuple):
    line: int
    cells: list[str]


class Sheet(NamedTuple):
    name: str
    """Only a workbook's have one."""
    header: Row | None
    rows: list[Row]


def is_workbook(data: bytes) -> bool:
    return data.startswith((_ZIP, _OLD_EXCEL))


def read_sheets(data: bytes, is_heading: Callable[[str], bool]) -> list[Sheet]:
    """Those that hold anything. A header is the row near the top with most headings, and at least two."""

    def headings(row: Row) -> int:
        return sum(map(is_heading, row.cells))

    def best(rows: Iterable[Row]) -> int:
        return max(map(headings, islice(rows, _TITLE_ROWS)), default=0)

    def sheet(name: str, rows: list[Row]) -> Sheet:
        if (most := best(rows)) < 2:
            return Sheet(name, None, rows)
        at = next(number for number, row in enumerate(rows) if headings(row) == most)
        return Sheet(name, rows[at], rows[at + 1 :])

    if is_workbook(data):
        return [sheet(name, rows) for name, rows in _workbook(data) if rows]
    text = decode(data)
    separator = max(",;\t|", key=lambda each: best(_lines(text, each, strict=False)))
    if best(_lines(text, separator, strict=False)) < 2:
        return [Sheet("", None, [])]
    return [sheet("", _limited(_lines(text, separator, strict=True)))]


def _lines(text: str, separator: str, strict: bool) -> Iterator[Row]:
    # The csv module takes a space after a closing quote for damage.
    text = re.sub(rf'(?<=") +(?=[{separator}\n]|\Z)(?![^"\n]*"(?:[{separator}\n]|\Z))', "", text[:SIZE_LIMIT])
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=strict)
    line = 1
    try:
        for cells in reader:
            if any(cells := [unguarded(_text(cell)) for cell in cells]):
                yield Row(line, cells)
            line = reader.line_num + 1
    except csv.Error as error:
        if strict:
            raise Problem(line, "sheet-bad-quote") from error


def _limited(rows: Iterable[Row]) -> list[Row]:
    kept = list(islice(rows, ROW_LIMIT + 1))
    if len(kept) > ROW_LIMIT or any(any(row.cells[COLUMN_LIMIT:]) for row in kept):
        raise Problem(0, "sheet-too-large", rows=ROW_LIMIT, columns=COLUMN_LIMIT)
    return kept


def _workbook(data: bytes) -> list[tuple[str, list[Row]]]:
    from openpyxl import load_workbook

    if len(data) > SIZE_LIMIT:
        raise Problem(0, "file-too-big", megabytes=SIZE_LIMIT // 2**20)
    try:
        # Python unpacks no more of a member than it declares, so the declared sizes can be trusted.
        if sum(member.file_size for member in zipfile.ZipFile(io.BytesIO(data)).infolist()) > UNPACKED_LIMIT:
            raise Problem(0, "workbook-too-big", megabytes=UNPACKED_LIMIT // 2**20)
        with warnings.catch_warnings(action="ignore"):  # Of styles and extensions, which are not read.
            book = load_workbook(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
            shown = [page for page in book.worksheets if page.sheet_state == "visible"]
            if len(shown) > SHEET_LIMIT:
                raise Problem(0, "workbook-too-many-sheets", limit=SHEET_LIMIT)
            return [(_text(page.title), _limited(_cells(page))) for page in shown]
    except Problem:
        raise
    except Exception as error:  # Damage comes up from the zip, the XML or the cells, as almost anything.
        raise Problem(0, "workbook-unreadable") from error


def _cells(page: Any) -> Iterator[Row]:
    page.reset_dimensions()  # Some programs write a wrong size, which would cut the table short.
    for line, values in enumerate(page.iter_rows(values_only=True), 1):
        if line > 2**20:
            raise Problem(0, "sheet-too-large", rows=ROW_LIMIT, columns=COLUMN_LIMIT)
        if values.count(None) < len(values) and any(cells := list(map(_text, values[: 2 * COLUMN_LIMIT]))):
            yield Row(line, cells)


def _text(value: object) -> str:
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    text = "" if value is None else CONTROL.sub("", str(value))
    return trimmed(normalize("NFC", text).replace("\xa0", " "))
