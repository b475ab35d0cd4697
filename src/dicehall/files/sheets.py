"""CSV and xlsx as rows of text, and the table that lies somewhere in them."""

import csv
import io
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from dicehall.files.csv_writing import unguarded
from dicehall.files.problems import Problem
from dicehall.files.rows import TITLE_ROWS, Row, cell_text, limited
from dicehall.files.text import text_of
from dicehall.files.workbooks import is_workbook, read_workbook

__all__ = ["Sheet", "is_workbook", "read_sheets"]


class Sheet(NamedTuple):
    name: str
    """Only a workbook's have one."""
    header: Row | None
    rows: list[Row]


class _Header(NamedTuple):
    """The likelier of two is the greater."""

    headings: int = 0
    width: int = 0
    from_top: int = 0
    """Negative, so that the first of equals wins."""


def read_sheets(data: bytes, is_heading: Callable[[str], bool]) -> list[Sheet]:
    """Those that hold anything, from a workbook or UTF-8.

    A header is the row near the top with most headings, and at least two. If no sheet has one, any row of
    words over a row with a number will do, so that its author can be asked what they mean.
    """
    if is_workbook(data):
        pages = [(name, rows) for name, rows in read_workbook(data) if rows]
        for name, rows in pages if len(pages) > 1 else ():
            for row in rows:
                row.sheet = name
    else:
        text = text_of(data)
        separator = max(",;\t|", key=lambda each: _header(_top(text, each), is_heading))
        if not _header(_top(text, separator), is_heading).width:
            return [Sheet("", None, [])]
        pages = [("", limited(_records(text, separator)))]
    headers = [_header(rows, is_heading) for _, rows in pages]
    needed = 2 if any(header.headings >= 2 for header in headers) else 0
    return [
        Sheet(name, rows[-header.from_top], rows[1 - header.from_top :])
        if header.width and header.headings >= needed
        else Sheet(name, None, rows)
        for (name, rows), header in zip(pages, headers, strict=True)
    ]


def _header(rows: list[Row], is_heading: Callable[[str], bool]) -> _Header:
    best = _Header()
    for number, row in enumerate(rows[:TITLE_ROWS]):
        cells = row.own_cells().values()
        below = [cell for other in rows[number + 1 : number + 2] for cell in other.cells]
        over_numbers = any(map(str.isdigit, below)) and not any(map(str.isdigit, cells))
        if (headings := sum(map(is_heading, cells))) >= 2 or (over_numbers and len(cells) >= 2):
            best = max(best, _Header(headings, len(cells), -number))
    return best


def _top(text: str, separator: str) -> list[Row]:
    """Enough rows to find a header in. The separator may be the wrong one, so damage is no fault yet."""
    rows: list[Row] = []
    with suppress(Problem):
        rows.extend(islice(_records(text, separator), TITLE_ROWS + 1))
    return rows


def _records(text: str, separator: str) -> Iterator[Row]:
    lines = io.StringIO(text + "\n\n").readlines()
    reader, line = csv.reader(lines, delimiter=separator, skipinitialspace=True), 1
    try:
        for cells in reader:
            if reader.line_num > line:
                # A quotation mark that was left open would swallow the next rows.
                list(csv.reader(lines[line - 1 : reader.line_num], reader.dialect, strict=True))
            if any(cells := [unguarded(cell_text(cell)) for cell in cells]):
                yield Row(line, cells)
            line = reader.line_num + 1
    except csv.Error as error:
        raise Problem(line, "sheet-bad-quote") from error
