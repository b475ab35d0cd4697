"""A spreadsheet's row, whichever kind of file it came from."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import islice
from unicodedata import normalize

from dicehall.engine.text import trimmed
from dicehall.files.document import CONTROL
from dicehall.files.problems import Problem

ROW_LIMIT, COLUMN_LIMIT = 5000, 100
TITLE_ROWS = 20
"""How far down a header is looked for. These come on top of the limit."""

_ERROR = re.compile(r"#[^\W\d][\w/]{1,20}[!?]|#(N/A|N/D|Н/Д|NENÍ_K_DISPOZICI)|#{4,}|Err:\d{3}")
"""`#REF!` and its like, which a CSV has in the language of the program that saved it."""


@dataclass
class Row:
    line: int
    cells: list[str]
    unsaved: set[int] = field(default_factory=set)
    """The columns whose formula has no saved result."""
    continued: set[int] = field(default_factory=set)
    """The columns that are merged with the one to their left."""
    sheet: str = ""
    """Its sheet's name, where a workbook has several."""

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    def own_cells(self) -> dict[int, str]:
        """Those that hold anything, with a merged one only at its left edge."""
        return {at: cell for at, cell in enumerate(self.cells) if cell and at not in self.continued}

    def fault(self, column: int) -> Problem | None:
        """Why this cell's text is not what its author meant."""
        if column in self.unsaved:
            return Problem(self.line, "sheet-unsaved-formula", cell=self._address(column))
        if _ERROR.fullmatch(cell := self.cell(column)) and (cell == cell.upper() or cell[0] != "#"):
            return Problem(self.line, "sheet-error-value", cell=self._address(column), word=cell)
        return None

    def _address(self, column: int) -> str:
        from openpyxl.utils import get_column_letter

        return f"{self.sheet}!" * bool(self.sheet) + f"{get_column_letter(column + 1)}{self.line}"


def cell_text(value: object) -> str:
    if isinstance(value, float):
        value = f"{value:.15g}"  # As a spreadsheet shows it: 0.1 * 3 * 10 is 3.
    text = "" if value is None else CONTROL.sub("", str(value))
    return trimmed(normalize("NFC", text).replace("\xa0", " "))


def limited(rows: Iterable[Row]) -> list[Row]:
    kept = list(islice(rows, ROW_LIMIT + TITLE_ROWS + 1))
    if len(kept) > ROW_LIMIT + TITLE_ROWS or any(any(row.cells[COLUMN_LIMIT:]) for row in kept):
        raise too_large()
    return kept


def too_large() -> Problem:
    return Problem(0, "sheet-too-large", rows=ROW_LIMIT, columns=COLUMN_LIMIT)
