"""A table as a workbook, which opens in columns whatever a country's spreadsheets split CSV on."""

import io
from collections.abc import Iterable

from dicehall.files.csv_writing import Value

XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
_WIDEST = 40


def write_xlsx(rows: Iterable[Iterable[Value]], title: str) -> bytes:
    """The first row is the header. Numbers stay numbers, and text is never a formula."""
    from openpyxl import Workbook
    from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE
    from openpyxl.styles import Font

    book, file = Workbook(), io.BytesIO()
    page = book.worksheets[0]
    page.title, page.freeze_panes = title, "A2"
    for line, row in enumerate(rows, 1):
        for column, value in enumerate(row, 1):
            if isinstance(value, str):
                page.cell(line, column, ILLEGAL_CHARACTERS_RE.sub("", value)).data_type = "s"
            elif value is not None:
                page.cell(line, column, value)
    for cells in page.columns:
        cells[0].font = Font(bold=True)
        longest = max(len(str(cell.value or "")) for cell in cells)
        page.column_dimensions[cells[0].column_letter].width = min(longest + 3, _WIDEST)
    book.save(file)
    return file.getvalue()
