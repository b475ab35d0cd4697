"""CSV that a spreadsheet opens as it was meant: in UTF-8, and with text that is never taken for a formula."""

import csv
import io
import re
from collections.abc import Iterable

Value = str | int | float | None

_RISKY = r"['\s]*[=+\-@＝＋－＠]"
"""What starts a formula. Apostrophes before it count too, so that adding one can always be undone."""


def write_csv(rows: Iterable[Iterable[Value]]) -> bytes:
    """Numbers stay numbers. Excel needs the byte-order mark to know the encoding."""
    text = io.StringIO()
    # Quoted, a semicolon cannot start a new cell in a country whose spreadsheets split on it.
    csv.writer(text, quoting=csv.QUOTE_NONNUMERIC).writerows(map(_guarded, row) for row in rows)
    return text.getvalue().encode("utf-8-sig")


def unguarded(cell: str) -> str:
    """The text as it was before `write_csv` put an apostrophe in front."""
    return cell[1:] if re.match(f"'{_RISKY}", cell) else cell


def _guarded(value: Value) -> Value:
    return f"'{value}" if isinstance(value, str) and re.match(_RISKY, value) else value
