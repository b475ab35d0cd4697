"""An xlsx file's visible sheets, as the person who saved it saw them."""

import io
import warnings
import zipfile
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import IO, Any
from xml.etree.ElementTree import iterparse

from dicehall.files.problems import Problem
from dicehall.files.rows import COLUMN_LIMIT, ROW_LIMIT, Row, cell_text, limited, too_large
from dicehall.files.text import check_size

SHEET_LIMIT = 30
UNPACKED_LIMIT = 32 * 2**20
_ZIP, _OLD_EXCEL = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_WIDEST = 2 * COLUMN_LIMIT
"""Enough to notice that a sheet is too wide."""


@dataclass
class _Markup:
    """What openpyxl leaves out when it streams a sheet. Loaded whole, one huge merged range would hang it."""

    merged: list[tuple[int, ...]] = field(default_factory=list)
    """Left, top, right and bottom, from 1."""
    unsaved: dict[int, set[int]] = field(default_factory=dict)
    """By line, the columns from 0 whose formula has no saved result."""


def is_workbook(data: bytes) -> bool:
    return data.startswith((_ZIP, _OLD_EXCEL))


def read_workbook(data: bytes) -> list[tuple[str, list[Row]]]:
    from openpyxl import load_workbook

    check_size(data)
    try:
        # Python unpacks no more of a member than it declares, so the declared sizes can be trusted.
        if sum(member.file_size for member in zipfile.ZipFile(io.BytesIO(data)).infolist()) > UNPACKED_LIMIT:
            raise Problem(0, "workbook-too-big", megabytes=UNPACKED_LIMIT // 2**20)
        with warnings.catch_warnings(action="ignore"):  # Of styles and extensions, which are not read.
            book = load_workbook(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
            shown = [page for page in book.worksheets if page.sheet_state == "visible"]
            if len(shown) > SHEET_LIMIT:
                raise Problem(0, "workbook-too-many-sheets", limit=SHEET_LIMIT)
            return [(cell_text(page.title), _rows(page)) for page in shown]
    except Problem:
        raise
    except Exception as error:  # Damage comes up from the zip, the XML or the cells, as almost anything.
        raise Problem(0, "workbook-unreadable") from error


def _rows(page: Any) -> list[Row]:
    rows = {row.line: row for row in limited(_filled_rows(page))}
    with page._get_source() as source:
        markup = _markup(source)
    for line, columns in markup.unsaved.items():
        rows.setdefault(line, Row(line, [])).unsaved.update(columns)
    ordered = limited(rows[line] for line in sorted(rows))
    _spread(ordered, markup.merged)
    return ordered


def _filled_rows(page: Any) -> Iterator[Row]:
    page.reset_dimensions()  # Some programs write a wrong size, which would cut the table short.
    for line, values in enumerate(page.iter_rows(values_only=True), 1):
        if line > 2**20:
            raise too_large()
        if values.count(None) < len(values) and any(cells := list(map(cell_text, values[:_WIDEST]))):
            yield Row(line, cells)


def _markup(source: IO[bytes]) -> _Markup:
    from openpyxl.utils.cell import coordinate_to_tuple, range_boundaries

    found, line = _Markup(), 0
    for _, element in iterparse(source):
        if element.tag.endswith("}mergeCell"):
            found.merged.append(tuple(bound or 1 for bound in range_boundaries(element.attrib["ref"])))
        elif element.tag.endswith("}row"):
            line, column = int(float(element.get("r", line + 1))), 0
            for cell in element:
                column = coordinate_to_tuple(cell.attrib["r"])[1] if "r" in cell.attrib else column + 1
                if cell.find("{*}f") is None or column > _WIDEST:
                    continue
                result = cell.findtext("{*}v", cell.findtext("{*}is"))
                # Only a formula that gives text can have an empty result.
                if result is None or (not result and cell.get("t") not in ("str", "inlineStr")):
                    found.unsaved.setdefault(line, set()).add(column - 1)
            element.clear()
    return found


def _spread(rows: list[Row], merged: list[tuple[int, ...]]) -> None:
    """A merged cell's value holds for every cell that it covers, in the rows that hold anything."""
    lines, covered = [row.line for row in rows], 0
    for left, top, right, bottom in merged:
        under = rows[bisect_left(lines, top) : bisect_right(lines, bottom)]
        columns = range(left - 1, min(right, COLUMN_LIMIT))
        if (covered := covered + len(under) * max(len(columns), 1)) > 2 * ROW_LIMIT * COLUMN_LIMIT:
            raise too_large()
        if not under or under[0].line != top or not columns:
            continue
        value, unsaved = under[0].cell(columns[0]), columns[0] in under[0].unsaved
        for row in under:
            row.cells.extend([""] * (columns.stop - len(row.cells)))
            row.cells[columns.start : columns.stop] = [value] * len(columns)
            row.unsaved.update(columns if unsaved else ())
            row.continued.update(columns[1:])
