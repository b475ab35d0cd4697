"""A report as text, JSON, xlsx and CSV."""

import json
import re

from dicehall.files.csv_writing import Value, write_csv
from dicehall.files.xlsx_writing import write_xlsx
from dicehall.i18n.messages import Words
from dicehall.lab.reports.report import Report, Row

FORMAT = "dicehall/report/1"

_COLUMNS = ("side", "section", "id", "name", "group", "unit", "value", "low", "high", "sample")
_PLACES = 6


def as_text(report: Report, words: Words) -> str:
    lines = [report.title]
    for chapter in report.chapters:
        heading = [words(f"lab-side.{chapter.side}")] if report.chapters[1:] else []
        lines += ["", *heading, *(f"- {finding}" for finding in chapter.findings)]
        lines += [f"  {fact}" for fact in chapter.facts]
    # An author's names must not reach a terminal as commands.
    return re.sub(r"[\0-\t\v-\x1f\x7f-\x9f]", " ", "\n".join([*lines, "", *report.cautions]))


def as_json(report: Report) -> str:
    chapters = [
        {
            "side": chapter.side,
            "findings": chapter.findings,
            "facts": chapter.facts,
            "sections": {
                section.id: {
                    "title": section.title,
                    "unit": section.unit,
                    "rows": list(map(_row, section.rows)),
                }
                for section in chapter.sections
            },
        }
        for chapter in report.chapters
    ]
    return json.dumps({**report.counts, "format": FORMAT, "title": report.title, "chapters": chapters})


def as_csv(report: Report) -> bytes:
    return write_csv(_table(report))


def as_xlsx(report: Report) -> bytes:
    return write_xlsx(_table(report), report.game)


def _table(report: Report) -> list[list[Value]]:
    table: list[list[Value]] = [list(_COLUMNS)]
    for chapter in report.chapters:
        for section in chapter.sections:
            for row in section.rows:
                cells = {"side": chapter.side, "section": section.id, "unit": section.unit, **_row(row)}
                table.append([cells[column] for column in _COLUMNS])
    return table


def _row(row: Row) -> dict[str, Value]:
    numbers = {name: round(number, _PLACES) for name, number in row.estimate._asdict().items()}
    return {"id": row.id, "name": row.name, "group": row.group, **numbers}
